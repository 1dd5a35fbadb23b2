//! One player on the stage: what their figure attends to, carries and wears.

use giftfall_shared::protocol::{STREAK_TICKS, SeatInfo};
use giftfall_shared::sim::{Event, Happening, Hold, ItemKind, Phase, Player, PlayerId, Velocity};
use glam::{Affine2, Vec2, vec2};

use super::figure::{Extras, Figure};
use super::particles::Particles;
use super::props::{Prop, Wrapping};
use super::{Moment, ground, trimmings};
use crate::art::{Dyes, Outfit, Rgb, picture};
use crate::audio::{Noises, Sound};
use crate::avatar::{Animator, Carry, Footfalls, Hands, Reaction, Situation, Spring, TICK_SECONDS};
use crate::paint::{Canvas, PICTURE, Tint, palette, place};

/// Players stand a little in front of or behind each other, by seat colour, so a crowd has depth.
const LANES: [f32; 8] = [0.0, -6.0, 3.0, -9.0, -3.0, 5.0, -11.0, 2.0];
const OWN_LANE: f32 = 6.0;
/// Hands go up when a gift is this near in time.
const REACH_SECONDS: f32 = 0.36;
const SOOT_SECONDS: f32 = 9.0;

const STREAK_SECONDS: f32 = STREAK_TICKS as f32 * TICK_SECONDS;

#[derive(Clone, Copy, Debug)]
pub(super) struct Carried {
    pub event: Event,
    pub wrapping: Wrapping,
    pub carry: Carry,
    pub previous: Vec2,
}

impl Carried {
    /// The rival who has hold of it too, while the server has yet to say whose it is.
    pub fn tugged_by(&self) -> Option<PlayerId> {
        match self.event.what {
            Happening::Caught { rival, .. } if !self.carry.may_stow => rival,
            _ => None,
        }
    }
}

/// A gift in dispute, as one of the two who want it sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tug {
    pub gift: Vec2,
    pub rival_x: f32,
}

#[derive(Debug)]
pub(super) struct Actor {
    pub player: Player,
    pub seat: SeatInfo,
    pub outfit: Outfit,
    pub is_own: bool,
    pub score: u16,
    pub animator: Animator,
    /// Oldest first; the hands are on the newest.
    pub carried: Vec<Carried>,
    pub sack: Spring,
    /// The throw that they are lining up, if they have something to throw.
    pub aim: Option<Velocity>,
    /// One of the lobby's, in their hand.
    trimming: Option<Dyes>,
    soot_seconds: f32,
    dizzy: bool,
    immune: bool,
    crown: f32,
    streak: u32,
    seconds_since_catch: f32,
}

impl Actor {
    pub fn new(player: &Player, seat: &SeatInfo, moment: &Moment) -> Self {
        let (outfit, is_own) =
            (Outfit::of(&seat.look, seat.colour), moment.own.contains(&player.id));
        let root = moment.player_position(player) + Vec2::Y * lane(seat, is_own);
        let facing = if root.x < PICTURE.x / 2.0 { 1.0 } else { -1.0 };
        let seed = u64::from(seat.look.seed) ^ u64::from(player.id.0);
        Self {
            player: *player,
            seat: seat.clone(),
            outfit,
            is_own,
            score: 0,
            animator: Animator::new(outfit.motions, root, facing, seed),
            carried: Vec::new(),
            sack: Spring::new(3.5, 0.3),
            aim: None,
            trimming: None,
            soot_seconds: 0.0,
            dizzy: false,
            immune: false,
            crown: 0.0,
            streak: 0,
            seconds_since_catch: 0.0,
        }
    }

    pub fn root(&self) -> Vec2 {
        self.animator.posture().root
    }

    pub fn drawn_root(&self, blend: f32) -> Vec2 {
        self.animator.pose(blend).posture.root
    }

    pub fn colour(&self) -> Rgb {
        self.outfit.dyes.main
    }

    pub fn floor(&self) -> f32 {
        ground() + lane(&self.seat, self.is_own)
    }

    /// Counts a catch, and returns how many came close before it.
    pub fn extend_streak(&mut self) -> u32 {
        self.streak = if self.seconds_since_catch < STREAK_SECONDS { self.streak + 1 } else { 1 };
        self.seconds_since_catch = 0.0;
        self.streak - 1
    }

    pub fn take_hit(&mut self, by: ItemKind) {
        self.streak = 0;
        if by == ItemKind::Coal {
            self.soot_seconds = SOOT_SECONDS;
        }
    }

    pub fn tick(
        &mut self,
        player: &Player,
        moment: &Moment,
        props: &[Prop],
        tug: Option<Tug>,
    ) -> Footfalls {
        self.player = *player;
        self.is_own = moment.own.contains(&player.id);
        self.score = moment.score(player.id);
        self.seconds_since_catch += TICK_SECONDS;
        self.soot_seconds -= TICK_SECONDS;
        let held = moment.tree.held_by(player.id);
        let carried = held.filter(|(_, ornament)| matches!(ornament.hold, Hold::Carried(_)));
        if self.trimming.is_some() && carried.is_none() {
            self.animator.react(Reaction::Throw);
        }
        self.trimming = carried.map(|(id, _)| trimmings::wrapping(id).dyes);
        let aim = moment.aims.iter().find(|(id, _)| *id == player.id && self.is_armed());
        self.aim = aim.map(|&(_, aim)| aim);
        // A rival's hit is only a guess until the server confirms it.
        let known = moment.confirmed.player(player.id).filter(|_| !self.is_own).unwrap_or(player);
        self.dizzy =
            known.is_staggered(moment.world.tick.before(30)) && known.status.staggered_until.0 > 0;
        self.immune = known.is_immune(moment.world.tick);

        let ranking = moment.ranking();
        let leads =
            ranking.iter().filter(|rank| rank.is_winning).map(|rank| rank.player).eq([player.id]);
        self.crown = (self.crown + if leads { 0.1 } else { -0.15 }).clamp(0.0, 1.0);

        let turn = self.animator.posture().turn;
        for carried in &mut self.carried {
            carried.previous = carried.carry.position;
            carried.carry.tick(turn);
        }
        let stowed = self.carried.extract_if(.., |carried| carried.carry.is_in_the_sack()).count();
        self.sack.kick(3.2 * stowed as f32);
        self.sack.tick(0.0);

        let situation = self.situation(moment, props, tug);
        self.animator.tick(&situation)
    }

    fn is_armed(&self) -> bool {
        self.player.status.ornament.is_some() || self.trimming.is_some()
    }

    fn situation(&self, moment: &Moment, props: &[Prop], tug: Option<Tug>) -> Situation {
        let player = &self.player;
        let root = moment.player_position(player) + Vec2::Y * lane(&self.seat, self.is_own);
        let staggered = player.is_staggered(moment.world.tick);
        let steering = if staggered { 0.0 } else { player.movement.direction.sign() as f32 };

        let throw = player.status.wind_up.map(|wind_up| wind_up.velocity).or(self.aim);

        let reach = self.gift_in_reach(root, props, moment).filter(|_| !staggered);
        let hands = match (self.carried.last(), tug, reach) {
            _ if throw.is_some() => Hands::WindUp,
            (Some(carried), ..) => carried.carry.hands(),
            (None, Some(tug), _) => Hands::Hold(tug.gift - root),
            (None, None, Some(gift)) => Hands::Reach(gift),
            _ if self.is_armed() => Hands::Armed,
            _ => Hands::Free,
        };
        let look_at = match hands {
            Hands::Reach(gift) | Hands::Hold(gift) => Some(gift),
            _ => self.most_interesting(root, props, moment),
        };

        let towards = |x: f32| (x.abs() > 14.0).then(|| x.signum());
        let when_still = tug.map(|tug| tug.rival_x - root.x).or(reach.map(|gift| gift.x));
        let may_turn = steering == 0.0 && (tug.is_some() || self.carried.is_empty());
        let throwing = throw.and_then(|velocity| towards(velocity.x.0 as f32 / 8.0));
        let facing = throwing.or(when_still.filter(|_| may_turn).and_then(towards));
        let airborne = player.is_airborne();
        Situation { root, airborne, steering, facing, look_at, hands, ..Situation::default() }
    }

    /// A gift that is about to come into the catch box, from the root.
    fn gift_in_reach(&self, root: Vec2, props: &[Prop], moment: &Moment) -> Option<Vec2> {
        let (player, catching) = (&self.player, &moment.rules.catching);
        let wanted = props.iter().filter(|prop| {
            let is_pickup = prop.item.kind == ItemKind::Ornament && prop.item.thrower().is_none();
            prop.item.kind.is_present() || (is_pickup && player.status.ornament.is_none())
        });
        let arrivals = wanted.filter_map(|prop| {
            let offset = prop.position - root;
            let above = -offset.y - catching.top.to_units();
            let closing = (player.y.velocity - prop.item.y.velocity).0 as f32;
            let seconds = if above > 0.0 { above / closing.max(1.0) } else { 0.0 };
            let x = offset.x + (prop.item.x.velocity - player.x.velocity).0 as f32 * seconds;
            let is_near = x.abs() < catching.half_width.to_units() + 40.0
                && -offset.y > catching.bottom.to_units();
            (is_near && seconds < REACH_SECONDS).then(|| (seconds, vec2(x, offset.y.max(-178.0))))
        });
        arrivals.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, gift)| gift)
    }

    fn most_interesting(&self, root: Vec2, props: &[Prop], moment: &Moment) -> Option<Vec2> {
        let dullness = |prop: &Prop| {
            let distance = ((prop.position - root) * vec2(1.0, 0.45)).length();
            match (prop.item.kind, prop.item.thrower()) {
                (_, Some(thrower)) if thrower != self.player.id && prop.item.is_harmful() => {
                    distance * 0.25
                }
                (_, Some(_)) => distance * 4.0,
                (ItemKind::Bundle, _) => distance * 0.45,
                _ => distance,
            }
        };
        let visible = props.iter().filter(|prop| prop.item.is_in_sight(moment.rules));
        let rated = visible.map(|prop| (dullness(prop), prop.position - root));
        let (dullness, offset) = rated.min_by(|one, other| one.0.total_cmp(&other.0))?;
        (dullness < 520.0).then_some(offset)
    }

    pub fn leave_traces(
        &self,
        footfalls: Footfalls,
        particles: &mut Particles,
        noises: &mut Noises,
    ) {
        let feet = vec2(self.root().x, self.floor());
        let speed = self.player.x.velocity.0 as f32;
        let volume = if self.is_own { 1.0 } else { 0.35 };
        if let Some(x) = footfalls.step {
            let facing = self.animator.posture().turn.signum();
            let print = feet + vec2(x + 4.0 * facing, 2.0 * particles.random.f32());
            particles.footprint(print, facing);
            let semitones = particles.random.f32() * 4.0 - 2.0;
            noises.play(Sound::Step, feet.x).volume(volume).semitones(semitones);
            if speed.abs() > 450.0 {
                particles.snow_puff(feet - Vec2::X * 14.0 * facing, -speed * 0.1, 1);
            }
        }
        for (happened, sound, drift, puffs) in [
            (footfalls.took_off, Sound::Jump, 0.0, 3),
            (footfalls.landed, Sound::Land, 0.0, 6),
            (footfalls.skidded, Sound::Skid, speed * 0.8, 5),
        ] {
            if happened {
                particles.snow_puff(feet, drift, puffs);
                noises.play(sound, feet.x).volume(volume);
            }
        }
    }

    /// The ring that is exactly as wide as the catch box.
    pub fn draw_ring(&self, canvas: &mut Canvas, blend: f32, half_width: f32) {
        let root = self.drawn_root(blend);
        let at = vec2(root.x, self.floor());
        let ring = place(at, 0.0, half_width / 50.0);
        let shade = 1.0 - (at.y - root.y) / 320.0;
        canvas.stamp(picture!("effects/shade"), at, shade, palette::DUSK.faded(0.16));
        let rim = self.colour().mix(palette::INK, 0.45).faded(if self.is_own { 1.0 } else { 0.4 });
        canvas.draw(picture!("effects/ring"), Affine2::from_translation(Vec2::Y * 2.0) * ring, rim);
        let colour = self.colour().faded(if self.is_own { 1.0 } else { 0.85 });
        canvas.draw(picture!("effects/ring"), ring, colour);
    }

    pub fn figure(&self, blend: f32, phase: Phase) -> Figure<'_> {
        let in_hand = |id| self.carried.iter().all(|carried| carried.event.item != id);
        let ornament = self.player.status.ornament.filter(|&id| in_hand(id));
        let ornament = ornament.map(|id| Wrapping::of(id, ItemKind::Ornament).dyes);
        let extras = Extras {
            sack: (phase != Phase::Lobby).then(|| Extras::sack_for(self.score) + self.sack.value),
            crown: self.crown,
            soot: self.soot_seconds.clamp(0.0, 1.0),
            ornament: ornament.or(self.trimming),
        };
        Figure::new(self.animator.pose(blend), &self.outfit, extras)
    }

    pub fn draw(&self, canvas: &mut Canvas, blend: f32, phase: Phase, seconds: f32) {
        let mut figure = self.figure(blend, phase);
        if !self.seat.connected {
            figure.tint = palette::FROST.veiling(0.6);
        } else if self.immune {
            figure.tint = Rgb::WHITE.veiling(0.18 + 0.14 * (seconds * 12.0).sin());
        }
        let draw_carried = |canvas: &mut Canvas, behind: bool| {
            let in_layer = |carried: &&Carried| carried.carry.is_behind_the_back() == behind;
            for carried in self.carried.iter().filter(in_layer) {
                let strain =
                    if carried.tugged_by().is_some() { (seconds * 55.0).sin() } else { 0.0 };
                let at =
                    carried.previous.lerp(carried.carry.position, blend) + Vec2::X * 5.0 * strain;
                let tilt = (carried.carry.scale - 0.86).min(0.0) * 200.0 * figure.pose.posture.turn;
                let placement = place(at, tilt + 7.0 * strain, carried.carry.scale);
                carried.wrapping.draw(canvas, figure.frame * placement, Tint::NONE);
            }
        };
        if self.immune {
            let shimmer = palette::FROST.glowing(0.3);
            let shield =
                Affine2::from_scale_angle_translation(vec2(2.8, 4.4), 0.0, vec2(0.0, -100.0));
            canvas.draw(picture!("effects/glow"), figure.frame * shield, shimmer);
        }
        draw_carried(canvas, true);
        figure.draw_body(canvas);
        draw_carried(canvas, false);
        figure.draw_near_arm(canvas);

        for star in (0..3).filter(|_| self.dizzy) {
            let orbit = Vec2::from_angle(seconds * 7.0 + star as f32 * 2.1) * vec2(38.0, 9.0);
            let placement = place(figure.pose.head + orbit - Vec2::Y * 40.0, seconds * 300.0, 0.75);
            canvas.draw(picture!("effects/star"), figure.frame * placement, palette::GOLD);
        }
    }
}

fn lane(seat: &SeatInfo, is_own: bool) -> f32 {
    if is_own { OWN_LANE } else { LANES[usize::from(seat.colour) % LANES.len()] }
}
