//! The stored layout of everything in a replay.
//!
//! A released layout never changes. A new variant takes a new number, and anything more takes a new
//! format, whose `legacy` reader gets a copy of what was here.

use super::codec::{Stored, layouts, read, read_bytes, write_bytes};
use crate::protocol::*;
use crate::sim::*;

// Formats 1 and 2 have these layouts too.
layouts! {
    struct Tick { 0 }
    struct Length { 0 }
    struct Speed { 0 }
    struct Accel { 0 }
    struct PlayerId { 0 }
    struct ItemId { 0 }
    struct OrnamentId { 0 }
    struct MemberId { 0 }
    struct Point { x, y }
    struct Velocity { x, y }
    struct Axis { position, velocity, acceleration }
    struct Meter { level, per_tick }
    struct Movement { direction, run }
    struct Round { phase, began, ends, draw_seed }
    struct WindUp { release, velocity }
    struct Item { id, kind, origin, x, y, state }
    struct ItemState { parachute, landings }
    struct Event { tick, item, kind, at, what }
    struct Ornament { at, velocity, hold }
    struct Emote { player, name }
    struct SeatInfo { player, member, name, look, colour, bot, ready, connected, wins }
    struct Look { seed, choices }
    struct Standing { place, score, seat, card }
    struct Scorecard { catches, steals, hits_dealt, hits_taken, best_streak, scores }

    enum Direction { 0 => Still, 1 => Left, 2 => Right }
    enum Phase { 0 => Lobby, 1 => Countdown, 2 => Playing, 3 => Results }
    enum BotStrength { 0 => Easy, 1 => Normal, 2 => Hard }
    enum Help { 0 => None, 1 => WiderRing, 2 => NoHits, 3 => Adaptive }
    enum Team { 0 => Suns, 1 => Moons }
    enum Origin { 0 => Sky, 1 => Spilled { by }, 2 => Thrown { by, expires } }
    enum Hold { 0 => Loose, 1 => Hung, 2 => Dragged(by), 3 => Carried(by) }
    enum Slide {
        0 => Upright, 1 => Crouching { until, direction }, 2 => Gliding { since, direction },
        3 => Rising { until },
    }
    enum Happening {
        0 => Caught { by, rival }, 1 => Hit { player, thrower, spilled }, 2 => Broke, 3 => Vanished,
        4 => Bounced { landing }, 5 => Thrown { by }, 6 => Deflected { ornament }, 7 => Turned { by },
        8 => Bowled { player, by, spilled }, 9 => Delivered { by, gifts },
        10 => Bonus { by, points }, 11 => Passed { from, to }, 12 => SetDown { by, height },
        13 => Toppled { player }, 14 => Hung { by, hook }, 15 => KnockedOff { by, hook },
        16 => TreeLit { by, team }, 17 => Snatched { from, by }, 18 => Burst { player, lost },
        19 => Out { player },
    }
    enum ItemKind {
        0 => Gift, 1 => Bundle, 2 => Coal, 3 => Ornament, 4 => Golden, 5 => Power(power), 6 => Parcel,
    }
}

// The world, and its frames.
layouts! {
    struct World { tick, round, players, items, mode }
    struct Player { id, x, y, stamina, movement, facing, slide, status, help, team, load_speed }
    struct PlayerStatus {
        score, exhausted, staggered_until, immune_until, held, wind_up, power, slow_from, rearm_at,
        ids_given, gift_until, favour, is_out,
    }
    struct Hands { score, held, gift_until, wind_up, ids_given }
    struct Catch {}
    struct Parcel {}
    struct Teams { scores }
    struct Delivery { sacks }
    struct Together { broken, breaks_allowed, passes }
    struct Tower { heights }
    struct Trim { teams, hooks, lit }
    struct Dodge { lives, is_paid, is_decided }
    struct Counts { 0 }
    struct Hook { 0 }
    struct Delta { ticks, changes }

    enum Power { 0 => Magnet, 1 => Net, 2 => Umbrella }
    enum ModeState {
        0 => Catch(state), 1 => Teams(state), 2 => Delivery(state), 3 => Together(state),
        4 => Tower(state), 5 => Trim(state), 6 => Parcel(state), 7 => Dodge(state),
    }
    enum Change {
        0 => Round(round), 2 => PlayerRemoved(id), 3 => PlayerX(id, offset), 4 => PlayerY(id, offset),
        5 => PlayerStamina(id, stamina), 8 => ItemAdded(item), 9 => ItemRemoved(id),
        10 => ItemX(id, offset), 11 => ItemY(id, offset), 12 => ItemState(id, state),
        // Formats 1 and 2 have those above too, and other layouts under 1, 6 and 7.
        13 => Mode(state), 14 => PlayerAdded(player), 15 => PlayerMovement(id, movement, facing),
        16 => PlayerSlide(id, slide), 17 => PlayerScore(id, score), 18 => PlayerStatus(id, status),
        19 => PlayerRole(id, team, help), 20 => PlayerLoad(id, speed), 21 => PlayerHands(id, hands),
    }
}

// The rules. Playback never steps, but rings, shadows and mechanisms are drawn from them.
layouts! {
    struct Rules {
        mode, arena, twist, moving, items, catching, throwing, spawning, sliding, footing, hits,
        powers, help, specials,
    }
    struct MoveRules {
        walk_speed, run_speed, acceleration, jump_speed, gravity, stamina_full, stamina_drain_per_tick,
        stamina_refill_per_tick, stamina_unlock, jump_stamina, slowed_percent,
    }
    struct ItemRules {
        radius, gravity, parachute_speed, bounce_percent, rest_speed, rolling_friction, coal_is_steady,
    }
    struct CatchRules {
        half_width, bottom, top, contest_range, bundle_value, stagger_ticks, immune_ticks,
        spill_sideways, spill_upwards,
    }
    struct ThrowRules {
        wind_up_ticks, max_speed, gravity, release_height, lifetime_ticks, body_half_width,
        body_height, deflect_percent, missile, pass_ticks,
    }
    struct SpawnRules {
        base_per_minute, per_player_per_minute, opening_percent, closing_percent, downpour_percent,
        downpour_ticks, bundle_percent, coal_percent, ornament_percent, parachute_percent,
        hidden_ticks, sight_margin, staple,
    }
    struct SlideRules {
        crouch_ticks, harmless_ticks, rise_ticks, speed, friction, end_speed, stamina, reach, height,
    }
    struct FootingRules { air_grip, ice_grip }
    struct HitRules { knock_back, lead_per_extra_spill, coal_reach, pass_platforms }
    struct PowerRules { percent, favour_the_last, lasts_ticks, magnet_reach, magnet_speed, net_reach }
    struct HelpRules { reach, stops_hits, adapts }
    struct SpecialRules { golden_percent, golden_value, extra_bounces, rearm_ticks, drop_span, timetable }
    struct Timetable { flight_ticks, parked_ticks, express_ticks }
    struct TwistInfo { name, dark }

    struct Arena {
        name, title, line, theme, width, sky, platforms, chimneys, chutes, bells, wind, changes,
        stops, trails, breaks_per_minute, document,
    }
    struct Platform { left, right, y, ice, belt, trampoline, lift, thirds, reached }
    struct Thirds { 0 }
    struct Bell { at }
    struct Lift { outward, leg_ticks, offset_ticks }
    struct Chimney { foot, rise, cycle }
    struct Chute { x, gifts, cycle }
    struct Wind { speed, gust_ticks, cycle }
    struct Cycle { ticks, offset_ticks }

    enum Mode {
        0 => Classic, 1 => Catch, 2 => Teams, 3 => Delivery, 4 => Together, 5 => Tower, 6 => Trim,
        7 => Parcel, 8 => Dodge,
    }
}

// The cup.
layouts! {
    struct Choice { rounds, mode, modes, arena, arenas, twist, difficulty, catch_up }
    struct CupTable { round, rounds, is_over, rows, teams, breakdowns }
    struct CupRow { player, name, colour, bot, help, points, gained, place, place_before, times_last, award }
    struct ScoreBreakdown { player, extra, spilled, head_start }
    struct SkyGift { item, from, name }
    struct HeatInfo { number, of, is_final, bonus, is_on_screen }
    struct Headcount { people, waiting, unready, spectators }
    struct Award { kind, count }

    enum Difficulty { 0 => Easy, 1 => Normal, 2 => Hard }
}

/// Formats 1 and 2 have this layout too. Their count of spectators was never shown, and is skipped.
impl Stored for RoomInfo {
    fn write(&self, bytes: &mut Vec<u8>) {
        ((self.public, self.host), (self.round_seconds, (self.bot_strength, 0_u8))).write(bytes);
        self.seats.write(bytes);
        self.standings.write(bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let ((public, host), (round_seconds, (bot_strength, _))): (_, (_, (_, u8))) = read(bytes)?;
        Some(Self {
            public,
            host,
            round_seconds,
            bot_strength,
            seats: read(bytes)?,
            standings: read(bytes)?,
        })
    }
}

/// Who was in charge makes no difference to a replay.
impl Stored for PartyInfo {
    fn write(&self, bytes: &mut Vec<u8>) {
        (self.count, self.heat).write(bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some(Self { count: read(bytes)?, heat: read(bytes)?, ..Self::default() })
    }
}

impl Stored for Theme {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.name().to_owned().write(bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Self::named(&String::read(bytes)?)
    }
}

/// As in a link, with a format of its own.
impl Stored for ArenaDocument {
    fn write(&self, bytes: &mut Vec<u8>) {
        write_bytes(&self.to_bytes(), bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Self::from_bytes(read_bytes(bytes)?).ok()
    }
}

impl Stored for AwardKind {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.name().to_owned().write(bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let name: String = read(bytes)?;
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }
}

/// What a server offers is of no use once the round has been played.
impl Stored for GameInfo {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.choice.write(bytes);
        self.cup.write(bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some(Self { choice: read(bytes)?, cup: read(bytes)?, offers: Offers::default() })
    }
}

/// Replays get passed around, so the token, which would give the seat away, is never stored.
impl Stored for Welcome {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.room.to_string().write(bytes);
        self.member.write(bytes);
        self.you.write(bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let room = String::read(bytes)?.parse().ok()?;
        Some(Self {
            room,
            member: read(bytes)?,
            you: read(bytes)?,
            people: Default::default(),
            resume: ResumeToken([0; 16]),
        })
    }
}
