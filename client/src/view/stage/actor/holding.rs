//! What a player has in their hands: gifts on their way to the sack, something to throw, or a stack.

use giftfall_shared::sim::{Action, Event, Happening, Hold, ItemKind, PlayerId};
use glam::{Vec2, vec2};

use super::Actor;
use crate::avatar::{Carry, Hands, Posture, Reaction};
use crate::view::stage::trimmings;
use crate::view::{Moment, Wrapping};

/// From the root of a figure that faces right. A hot one is held further off, and never rests.
const PARCEL_AT: Vec2 = vec2(52.0, -82.0);
const HOT_PARCEL_AT: Vec2 = vec2(64.0, -86.0);
const JUGGLE_HEIGHT: f32 = 20.0;

#[derive(Clone, Copy, Debug)]
pub(in crate::view::stage) struct Carried {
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
pub(in crate::view::stage) struct Tug {
    pub gift: Vec2,
    pub rival_x: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct HeldParcel {
    pub is_hot: bool,
    /// How far it has been tossed up out of the hands.
    hop: f32,
}

impl HeldParcel {
    /// From the holder's root.
    pub fn position(self, holder: &Posture) -> Vec2 {
        let at = if self.is_hot { HOT_PARCEL_AT } else { PARCEL_AT };
        at * vec2(holder.frontage(), 1.0) - Vec2::Y * (holder.build.shoulder_rise() + self.hop)
    }
}

impl Actor {
    pub(super) fn follow_hands(&mut self, moment: &Moment) {
        let (player, world, rules) = (self.player, moment.world, moment.rules);
        let held = moment.tree.held_by(player.id);
        let trimming = held.filter(|(_, ornament)| matches!(ornament.hold, Hold::Carried(_)));
        if self.has_a_trimming && trimming.is_none() {
            self.animator.react(Reaction::Throw);
        }
        self.has_a_trimming = trimming.is_some();
        self.action = world.action_of(&player, rules);

        let kind = world.in_hand(&player, rules);
        self.missile = trimming
            .map(|(id, _)| trimmings::wrapping(id))
            .or_else(|| self.missile_of(kind, moment));
        self.parcel = (kind == Some(ItemKind::Parcel)).then(|| {
            let is_hot = moment.mode().is_hot(moment);
            let bounce = ((world.tick.0 % 20) as f32 / 20.0 * std::f32::consts::PI).sin();
            HeldParcel { is_hot, hop: if is_hot { JUGGLE_HEIGHT * bounce } else { 0.0 } }
        });
        self.follow_gifts(kind == Some(ItemKind::Gift));

        if let Some(stack) = moment.mode().stack(&player, world) {
            let ticks_left = player.status.wind_up.map(|wind_up| wind_up.release.since(world.tick));
            let wind_up_ticks = rules.throwing.wind_up_ticks.max(1) as f32;
            let lowered = ticks_left
                .filter(|_| self.action == Some(Action::SetDown))
                .map_or(0.0, |left| 1.0 - left as f32 / wind_up_ticks);
            self.stack.get_or_insert_default().tick(stack, lowered, self.animator.posture());
        } else {
            self.stack = None;
        }
    }

    /// What is thrown with one hand.
    fn missile_of(&self, kind: Option<ItemKind>, moment: &Moment) -> Option<Wrapping> {
        let (status, rules) = (&self.player.status, moment.rules);
        if self.action == Some(Action::Drop) {
            let coal = Wrapping::of(Default::default(), ItemKind::Coal);
            return (moment.world.tick >= status.rearm_at).then_some(coal);
        }
        let has_arrived = |id: &_| self.carried.iter().all(|carried| carried.event.item != *id);
        let id = status.held.filter(has_arrived).filter(|_| kind == Some(ItemKind::Ornament))?;
        Some(Wrapping::in_round(id, ItemKind::Ornament, rules).in_colour(self.side_colour()))
    }

    /// The newest stays in the hands for as long as it can be passed.
    fn follow_gifts(&mut self, can_pass: bool) {
        let was_kept = self.carried.last().is_some_and(|carried| carried.carry.is_kept);
        if was_kept && !can_pass && self.before.status.wind_up.is_some() {
            self.carried.pop();
        }
        let count = self.carried.len();
        for (number, carried) in (1..).zip(&mut self.carried) {
            carried.carry.is_kept = can_pass && number == count;
            if carried.carry.is_kept {
                self.passed = Some(carried.wrapping);
            }
            carried.previous = carried.carry.position;
            carried.carry.tick(self.animator.posture());
        }
        let stowed = self.carried.extract_if(.., |carried| carried.carry.is_in_the_sack()).count();
        self.sack.kick(3.2 * stowed as f32);
        self.sack.tick(0.0);
    }

    pub fn has_a_throw(&self) -> bool {
        self.missile.is_some() || matches!(self.action, Some(Action::Throw | Action::Pass))
    }

    /// What takes both hands, and comes before anything else that they might do.
    pub(super) fn full_hands(&self) -> Option<Hands> {
        let posture = self.animator.posture();
        let stack =
            self.stack.as_ref().map(|stack| &stack.column).filter(|column| column.height > 0);
        let kept = self.carried.last().filter(|carried| carried.carry.is_kept);
        match (stack, self.parcel) {
            (Some(column), _) => Some(Hands::Balance(column.base(posture))),
            (_, Some(parcel)) if parcel.is_hot => Some(Hands::Juggle(parcel.position(posture))),
            (_, Some(parcel)) => Some(Hands::Hold(parcel.position(posture))),
            _ => kept.map(|carried| carried.carry.hands()),
        }
    }
}
