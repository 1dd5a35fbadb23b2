//! What a player holds, and so what their second button does.
//!
//! An input says only "slide" or "throw". The controls ask [`World::action_of`] which of the two to
//! send, because what is in a player's hands can hang on a rival, and their own movement must not.

use super::{Direction, ItemKind, Length, ModeState, Player, Rules, Speed, Tick, Velocity, World};

/// A throw at somebody leads them by this long, and flies at about this speed for at most this long.
const LEAD_TICKS: u32 = 20;
const LOB_SPEED: Speed = Speed(640);
const LONGEST_LOB_TICKS: i32 = 66;
/// A pass flies for at least this long, which takes it over the heads of those in between.
const PASS_TICKS: i32 = 54;

/// All but the slide are sent as an input's throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Slide,
    Throw,
    Pass,
    SetDown,
    Drop,
}

impl Player {
    pub fn in_hand(&self, tick: Tick, rules: &Rules) -> Option<ItemKind> {
        if tick < self.status.gift_until {
            return Some(ItemKind::Gift);
        }
        self.status.held.map(|_| rules.throwing.missile)
    }

    pub fn action(&self, mode: &ModeState, tick: Tick, rules: &Rules) -> Option<Action> {
        mode.own_action(self).or_else(|| match self.in_hand(tick, rules) {
            Some(ItemKind::Gift) => Some(Action::Pass),
            Some(_) => Some(Action::Throw),
            None => rules.sliding.map(|_| Action::Slide),
        })
    }

    /// A lob that comes down on `target`, if they keep going for a moment.
    pub fn lob_to(&self, target: &Player, least_ticks: i32, rules: &Rules) -> Velocity {
        let throwing = &rules.throwing;
        let from = self.x.position + self.x.velocity.over(throwing.wind_up_ticks);
        let across = target.x.position + target.x.velocity.over(LEAD_TICKS) - from;
        let up = target.y.position - self.y.position;
        let distance = across.abs() + up.max(Length::ZERO);
        let ticks = (distance.0 / LOB_SPEED.0).clamp(least_ticks, LONGEST_LOB_TICKS);
        let y = Speed(up.0 / ticks) + throwing.gravity.over(ticks as u32).percent(50);
        Velocity { x: Speed(across.0 / ticks), y }.capped(throwing.max_speed)
    }

    pub(super) fn distance_to(&self, other: &Player) -> Length {
        let offset = other.position() - self.position();
        offset.x.abs() + offset.y.abs()
    }
}

impl World {
    pub fn in_hand(&self, player: &Player, rules: &Rules) -> Option<ItemKind> {
        player.in_hand(self.tick, rules)
    }

    pub fn action_of(&self, player: &Player, rules: &Rules) -> Option<Action> {
        player.action(&self.mode, self.tick, rules)
    }

    /// What a tap or a key throws. `None` leaves the aim to the controls.
    pub fn easy_throw(&self, player: &Player, rules: &Rules) -> Option<Velocity> {
        match self.action_of(player, rules)? {
            Action::Slide => None,
            Action::Throw => self.mode.easy_throw(player, self, rules),
            Action::Pass => Some(player.lob_to(self.receiver_for(player)?, PASS_TICKS, rules)),
            Action::SetDown | Action::Drop => Some(Velocity::default()),
        }
    }

    /// Of those whom `suits` picks, the nearest on the side that the player steers to, or else the nearest.
    pub(super) fn aimed_at(
        &self,
        player: &Player,
        suits: impl Fn(&Player) -> bool,
    ) -> Option<&Player> {
        let others = self.players.iter().filter(|other| other.id != player.id && suits(other));
        others.min_by_key(|other| {
            let way = Direction::from_sign((other.x.position - player.x.position).0);
            (way != player.movement.direction, player.distance_to(other), other.id)
        })
    }
}
