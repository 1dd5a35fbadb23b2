//! The rules and the cup, which format 2 has as JSON.

use serde_json::Value;

use crate::protocol::*;
use crate::sim::*;

trait FromJson: Sized {
    fn from_json(json: &Value) -> Option<Self>;
}

fn get<T: FromJson>(json: &Value) -> Option<T> {
    T::from_json(json)
}

/// Reads each field from the key of its name, unless the format has it otherwise.
macro_rules! objects {
    ($json:ident; $($name:ident { $($field:ident $(= $value:expr)?),* $(,)? })*) => {$(
        impl FromJson for $name {
            fn from_json($json: &Value) -> Option<Self> {
                Some(Self { $($field: objects!(@ $json $field $($value)?)),* })
            }
        }
    )*};
    (@ $json:ident $field:ident) => { get(&$json[stringify!($field)])? };
    (@ $json:ident $field:ident $value:expr) => { $value };
}

objects! { json;
    Rules {
        mode = Mode::named(json["mode"].as_str()?)?, arena, twist, items, catching, throwing,
        spawning, sliding, footing, hits, powers, specials,
        moving = MoveRules { slowed_percent: get(&json["delivery"]["heavy_speed_percent"])?, ..get(&json["moving"])? },
        help = HelpRules { reach: get(&json["powers"]["help_reach"])?, stops_hits: true, adapts: false },
    }
    MoveRules {
        walk_speed, run_speed, acceleration, jump_speed, gravity, stamina_full, stamina_drain_per_tick,
        stamina_refill_per_tick, stamina_unlock, jump_stamina, slowed_percent = 0,
    }
    ItemRules { radius, gravity, parachute_speed, bounce_percent, rest_speed, rolling_friction, coal_is_steady = false }
    CatchRules {
        half_width, bottom, top, contest_range, bundle_value, stagger_ticks, immune_ticks,
        spill_sideways, spill_upwards,
    }
    ThrowRules {
        wind_up_ticks, max_speed, gravity, release_height, lifetime_ticks, body_half_width,
        body_height, deflect_percent, missile = ItemKind::Ornament, pass_ticks = 0,
    }
    SpawnRules {
        base_per_minute, per_player_per_minute, opening_percent, closing_percent, downpour_percent,
        downpour_ticks, bundle_percent, coal_percent, ornament_percent, parachute_percent,
        hidden_ticks, sight_margin, staple = ItemKind::Gift,
    }
    SlideRules { crouch_ticks, harmless_ticks, rise_ticks, speed, friction, end_speed, stamina, reach, height }
    FootingRules { air_grip, ice_grip }
    HitRules { knock_back, lead_per_extra_spill, coal_reach = Length::ZERO, pass_platforms = false }
    PowerRules { percent, favour_the_last, lasts_ticks, magnet_reach, magnet_speed, net_reach }
    SpecialRules { golden_percent, golden_value, extra_bounces, rearm_ticks, drop_span, timetable = None }
    TwistInfo { name, dark }
    Arena {
        name, title, line, width, sky, platforms, chimneys, chutes, wind, stops, trails,
        breaks_per_minute = get::<Vec<_>>(&json["breaks_per_minute"])?.try_into().ok()?,
        theme = Theme::named(json["name"].as_str()?).unwrap_or_default(),
        bells = Vec::new(), changes = Arena::NEVER, document = None,
    }
    Platform { left, right, y, ice, belt, trampoline, lift, thirds = Thirds::ALL, reached = Thirds::ALL }
    Lift { outward, leg_ticks, offset_ticks }
    Chimney { foot, rise, cycle }
    Chute { x, gifts, cycle }
    Wind { speed, gust_ticks, cycle = Cycle { ticks: get(&json["period_ticks"])?, offset_ticks: 0 } }
    Cycle { ticks, offset_ticks }
    Point { x, y }
    Velocity { x, y }

    GameInfo { choice, cup, offers = Offers::default() }
    Choice {
        rounds, mode, arena, twist, catch_up, modes = Vec::new(), arenas = Vec::new(),
        difficulty = Difficulty::ALL.into_iter().find(|level| json["difficulty"] == level.name())?,
    }
    CupTable {
        round, rounds, is_over, rows, teams,
        breakdowns = get::<Option<_>>(&json["accounts"])?.unwrap_or_default(),
    }
    CupRow { player, name, colour, bot, points, gained, place, place_before, award, times_last = 0, help = Help::None }
    ScoreBreakdown { player, extra, spilled, head_start = 0 }
    Award {
        kind = *AwardKind::ALL.iter().find(|kind| json["title"] == kind.english().0)?,
        count = json["reason"].as_str()?.rsplit(' ').next()?.parse().ok()?,
    }
}

macro_rules! values {
    ($json:ident; $($type:ty = $value:expr;)*) => {$(
        impl FromJson for $type {
            fn from_json($json: &Value) -> Option<Self> {
                $value
            }
        }
    )*};
}

values! { json;
    bool = json.as_bool();
    u8 = json.as_i64()?.try_into().ok();
    u16 = json.as_i64()?.try_into().ok();
    u32 = json.as_i64()?.try_into().ok();
    i32 = json.as_i64()?.try_into().ok();
    String = json.as_str().map(str::to_owned);
    Length = get(json).map(Length);
    Speed = get(json).map(Speed);
    Accel = get(json).map(Accel);
    PlayerId = get(json).map(PlayerId);
    Team = Some(if json.as_str()? == "suns" { Team::Suns } else { Team::Moons });
}

impl<T: FromJson> FromJson for Option<T> {
    fn from_json(json: &Value) -> Option<Self> {
        if json.is_null() { Some(None) } else { get(json).map(Some) }
    }
}

impl<T: FromJson> FromJson for Vec<T> {
    fn from_json(json: &Value) -> Option<Self> {
        json.as_array()?.iter().map(get).collect()
    }
}

impl<A: FromJson, B: FromJson> FromJson for (A, B) {
    fn from_json(json: &Value) -> Option<Self> {
        Some((get(&json[0])?, get(&json[1])?))
    }
}

fn parse<T: FromJson>(bytes: &[u8]) -> Option<T> {
    get(&str::from_utf8(bytes).ok()?.parse().ok()?)
}

pub fn read_rules(bytes: &[u8]) -> Option<Rules> {
    let mut rules: Rules = parse(bytes)?;
    // The format leaves it to the mode that this sleigh drops no trails, and when it stops where.
    if rules.mode == Mode::Delivery {
        rules.arena.trails.clear();
        rules.specials.timetable =
            Some(Timetable { flight_ticks: 90, parked_ticks: 810, express_ticks: 0 });
    }
    Some(rules)
}

pub fn read_game(bytes: &[u8]) -> Option<GameInfo> {
    parse(bytes)
}
