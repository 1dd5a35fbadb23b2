//! One player on the stage: what their figure attends to, carries and wears.

mod attention;
mod charms;
mod drawing;
mod footing;
mod holding;
mod stack;
#[cfg(test)]
mod tests;
mod traces;

use std::cell::Cell;

pub(super) use charms::{HEART, draw_hearts};
use giftfall_shared::protocol::{STREAK_TICKS, SeatInfo};
use giftfall_shared::sim::{Action, Arena, Direction, Platform, Player, Power, Velocity};
use glam::Vec2;
use holding::HeldParcel;
pub(super) use holding::{Carried, Tug};
pub(super) use stack::Column;
use stack::Stack;

use super::props::Prop;
use crate::art::{Kit, Outfit, Rgb, library};
use crate::avatar::{Animator, Footfalls, Reaction, Spring, TICK_SECONDS, lerp, smoothstep};
use crate::view::modes::{Load, Side};
use crate::view::{Moment, Wrapping};
use crate::viewport::ground;

/// Players stand a little in front of or behind each other, by seat colour, so a crowd has depth.
const LANES: [f32; 8] = [0.0, -6.0, 3.0, -9.0, -3.0, 5.0, -11.0, 2.0];
const OWN_LANE: f32 = 6.0;
const SOOT_SECONDS: f32 = 9.0;
const SCORCH_SECONDS: f32 = 4.5;
/// When a figure peeks round another, this share of the way is a step aside and the rest is a lean.
const SIDESTEP_SHARE: f32 = 0.6;

const STREAK_SECONDS: f32 = STREAK_TICKS as f32 * TICK_SECONDS;

#[derive(Debug)]
pub(in crate::view) struct Actor {
    pub player: Player,
    /// The player as they were on the tick before.
    before: Player,
    pub seat: SeatInfo,
    pub outfit: Outfit,
    kit: Option<Kit>,
    pub is_own: bool,
    /// The most that their tag had room for when it was last drawn.
    pub tag_width: Cell<f32>,
    /// For how many more ticks it stays as small as it has had to become.
    pub tag_rest_ticks: Cell<u8>,
    pub score: u16,
    pub animator: Animator,
    /// Oldest first; the hands are on the newest.
    pub(super) carried: Vec<Carried>,
    /// How far to the side their head should go, to be seen behind another.
    pub wanted_peek: f32,
    /// Someone else is on the same spot.
    pub is_in_a_pile: bool,
    peek: Spring,
    pub sack: Spring,
    pub umbrella: Spring,
    pub load: Option<Load>,
    /// Their sack became full on this tick.
    is_newly_full: bool,
    side: Option<Side>,
    /// What they stand on, or would land on.
    pub footing: Platform,
    /// That floor's height in the picture, on the previous tick and on this one.
    floor: [f32; 2],
    ring_half_width: f32,
    /// The power-up that they have, and the ticks that it has left.
    power: Option<(Power, u32)>,
    /// What their second button does.
    pub action: Option<Action>,
    /// The throw that they are lining up, if they have something to throw.
    pub flick: Option<Velocity>,
    /// What they have in one hand, and whether that is one of the lobby's ornaments.
    missile: Option<Wrapping>,
    has_a_trimming: bool,
    parcel: Option<HeldParcel>,
    pub(super) stack: Option<Stack>,
    /// The last gift that they could pass, which keeps its paper in flight.
    pub passed: Option<Wrapping>,
    has_a_sack: bool,
    lives: Option<u8>,
    /// How many more lives they have than on the tick before.
    lives_gained: i16,
    scorch_seconds: f32,
    soot_seconds: f32,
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
        let facing = facing_of(player);
        let seed = u64::from(seat.look.seed) ^ u64::from(player.id.0);
        Self {
            player: *player,
            before: *player,
            seat: seat.clone(),
            outfit,
            kit: None,
            is_own,
            tag_width: Cell::new(f32::MAX),
            tag_rest_ticks: Cell::new(0),
            score: 0,
            animator: Animator::new(outfit.motions, root, facing, seed),
            carried: Vec::new(),
            wanted_peek: 0.0,
            is_in_a_pile: false,
            peek: Spring::new(3.0, 1.0),
            sack: Spring::new(3.5, 0.3),
            umbrella: Spring::new(4.0, 0.25),
            load: None,
            is_newly_full: false,
            side: None,
            footing: Platform::default(),
            floor: [root.y; 2],
            ring_half_width: player
                .catch_zone(moment.world.tick, moment.rules)
                .half_width
                .to_units(),
            power: None,
            action: None,
            flick: None,
            missile: None,
            has_a_trimming: false,
            parcel: None,
            stack: None,
            passed: None,
            has_a_sack: false,
            lives: None,
            lives_gained: 0,
            scorch_seconds: 0.0,
            soot_seconds: 0.0,
            immune: false,
            crown: 0.0,
            streak: 0,
            seconds_since_catch: 0.0,
        }
    }

    pub fn follow_seat(&mut self, seat: &SeatInfo) {
        let is_changed = (&seat.look, seat.colour) != (&self.seat.look, self.seat.colour);
        self.seat.clone_from(seat);
        if is_changed {
            self.dress();
            self.animator.react(Reaction::Delight);
        }
    }

    fn dress(&mut self) {
        let outfit = Outfit::of(&self.seat.look, self.seat.colour).in_kit(self.kit);
        if !std::ptr::eq(outfit.motions, self.outfit.motions) {
            let (facing, seed) =
                (self.animator.posture().turn.signum(), self.seat.look.seed.into());
            self.animator = Animator::new(outfit.motions, self.root(), facing, seed);
        }
        self.outfit = outfit;
    }

    pub fn root(&self) -> Vec2 {
        self.animator.posture().root
    }

    /// Where the figure would stand if nobody were in its way.
    pub fn true_root(&self) -> Vec2 {
        self.root() - Vec2::X * self.sidestep()
    }

    fn sidestep(&self) -> f32 {
        self.peek.value * SIDESTEP_SHARE
    }

    pub fn drawn_root(&self, blend: f32) -> Vec2 {
        self.animator.root(blend)
    }

    /// Their seat's, whatever kit they wear.
    pub fn colour(&self) -> Rgb {
        library().wardrobe.seat(self.seat.colour).main
    }

    pub fn side_colour(&self) -> Option<Rgb> {
        self.side.map(|side| side.colour)
    }

    /// How far in front of the middle of the ground they stand.
    pub fn lane(&self) -> f32 {
        lane(&self.seat, self.is_own)
    }

    /// The point of the floor that is under the player, wherever the figure has stepped.
    pub fn drawn_floor(&self, blend: f32) -> Vec2 {
        let x = self.drawn_root(blend).x - self.sidestep();
        Vec2::new(x, lerp(self.floor[0], self.floor[1], blend))
    }

    /// A point above the hat, and above whatever is held over it.
    pub fn overhead(&self, blend: f32) -> Vec2 {
        let is_holding_up = matches!(self.power, Some((Power::Magnet | Power::Umbrella, _)));
        let upright = if is_holding_up { 290.0 } else { 238.0 };
        let hat = lerp(upright + self.outfit.build.head_rise(), 150.0, self.animator.prone());
        let hearts = if self.lives > Some(0) { charms::HEARTS_HEIGHT } else { 0.0 };
        let stack = self.top_of_stack().map_or(0.0, |top| self.root().y - top.y + 50.0);
        self.drawn_root(blend) - Vec2::Y * (hat + hearts).max(stack)
    }

    /// The middle of its top box.
    pub fn top_of_stack(&self) -> Option<Vec2> {
        Some(self.root() + self.stack.as_ref()?.column.top(self.animator.posture())?)
    }

    /// Counts a catch, and returns how many came close before it.
    pub fn extend_streak(&mut self) -> u32 {
        self.streak = if self.seconds_since_catch < STREAK_SECONDS { self.streak + 1 } else { 1 };
        self.seconds_since_catch = 0.0;
        self.streak - 1
    }

    pub fn take_hit(&mut self, by_coal: bool) {
        self.streak = 0;
        if by_coal {
            self.soot_seconds = SOOT_SECONDS;
        }
    }

    pub fn scorch(&mut self) {
        self.scorch_seconds = SCORCH_SECONDS;
    }

    pub(super) fn tick(
        &mut self,
        player: &Player,
        moment: &Moment,
        props: &[Prop],
        tug: Option<Tug>,
    ) -> Footfalls {
        self.tag_rest_ticks.update(|ticks| ticks.saturating_sub(1));
        self.before = std::mem::replace(&mut self.player, *player);
        self.is_own = moment.own.contains(&player.id);
        self.score = moment.score(player.id);
        self.seconds_since_catch += TICK_SECONDS;
        self.soot_seconds -= TICK_SECONDS;
        self.scorch_seconds -= TICK_SECONDS;
        // A rival's hit is only a guess until the server confirms it.
        let known = moment.confirmed.player(player.id).filter(|_| !self.is_own).unwrap_or(player);
        self.immune = known.is_immune(moment.world.tick);

        let ranking = moment.ranking();
        let leads =
            ranking.iter().filter(|rank| rank.is_winning).map(|rank| rank.player).eq([player.id]);
        let leads = leads && moment.mode().has_places() && moment.alone.is_none();
        self.crown = (self.crown + if leads { 0.1 } else { -0.15 }).clamp(0.0, 1.0);

        self.peek.tick(self.wanted_peek);
        self.follow_floor(moment);
        self.follow_gear(moment);
        self.follow_the_mode(moment);
        self.follow_hands(moment);
        let flick = moment.aims.iter().find(|(id, _)| *id == player.id && self.has_a_throw());
        self.flick = flick.map(|&(_, flick)| flick);
        self.react_to_flight(moment);
        let situation = self.situation(moment, props, tug);
        self.animator.tick(&situation)
    }

    fn follow_gear(&mut self, moment: &Moment) {
        let (tick, rules) = (moment.world.tick, moment.rules);
        let half_width = self.player.catch_zone(tick, rules).half_width.to_units();
        self.ring_half_width = lerp(self.ring_half_width, half_width, 0.4);
        let power = self.player.status.power.map(|(power, until)| (power, until.since(tick)));
        self.power = power.filter(|&(_, ticks_left)| ticks_left > 0);
        self.umbrella.tick(0.0);
    }

    fn follow_the_mode(&mut self, moment: &Moment) {
        let (mode, id) = (moment.mode(), self.player.id);
        self.side = mode.side(moment, id);
        let (kit, colour_of) = (mode.kit(moment, id), |kit: Kit| kit.colour);
        if kit.map(colour_of) != std::mem::replace(&mut self.kit, kit).map(colour_of) {
            self.dress();
        }
        self.has_a_sack = mode.has_sacks();
        let lives = mode.lives(moment, id);
        let change = std::mem::replace(&mut self.lives, lives).zip(lives);
        self.lives_gained = change.map_or(0, |(before, now)| i16::from(now) - i16::from(before));
        let before = std::mem::replace(&mut self.load, mode.load(&self.player, moment.world));
        self.is_newly_full =
            self.load.is_some_and(Load::is_full) && !before.is_some_and(Load::is_full);
    }

    fn is_burdened(&self) -> bool {
        self.load.is_some_and(|load| load.is_heavy)
    }
}

/// The way that the simulation has them face: −1 or 1.
fn facing_of(player: &Player) -> f32 {
    if player.facing == Direction::Left { -1.0 } else { 1.0 }
}

/// Lanes narrow with height, since a platform is not as deep as the ground.
fn lane_depth(y: f32, arena: &Arena) -> f32 {
    if arena.platforms.is_empty() {
        1.0
    } else {
        lerp(1.0, 0.25, smoothstep((ground() - y) / 100.0))
    }
}

fn lane(seat: &SeatInfo, is_own: bool) -> f32 {
    if is_own { OWN_LANE } else { LANES[usize::from(seat.colour) % LANES.len()] }
}
