//! Passing a gift to a team-mate.
//!
//! A plain gift stays in its catcher's hand for a moment, if a team-mate is at a fair distance. Thrown,
//! it stops counting. If a team-mate takes it before it lands, it counts for them, and twice for the passer.

use std::ops::RangeInclusive;

use super::step::Judging;
use super::{Event, Happening, Item, ItemKind, Length, Player, Rules, World};

pub const PASS_POINTS: u16 = 2;
/// Any nearer, and a pass would be no risk.
const RANGE: RangeInclusive<Length> = Length::units(200)..=Length::units(900);
const FURTHEST_THROW: Length = Length::units(1100);

impl World {
    /// Whether the item is a team-mate's pass, which the player could still be paid for.
    pub fn is_a_pass_to(&self, player: &Player, item: &Item) -> bool {
        let is_in_flight = item.kind == ItemKind::Gift && item.state.landings == 0;
        let passer = item.thrower().filter(|_| is_in_flight).and_then(|id| self.player(id));
        passer.is_some_and(|passer| passer.id != player.id && !self.mode.are_rivals(passer, player))
    }

    /// The team-mate whom the button would pass to.
    pub fn receiver_for(&self, player: &Player) -> Option<&Player> {
        let is_a_mate = |other: &Player| !self.mode.are_rivals(player, other);
        self.aimed_at(player, |other| {
            is_a_mate(other) && RANGE.contains(&player.distance_to(other))
        })
        .or_else(|| {
            self.aimed_at(player, |other| {
                is_a_mate(other) && player.distance_to(other) <= FURTHEST_THROW
            })
        })
    }
}

/// Call when the player at `index` has been credited with `gift`.
pub(super) fn follow_a_catch(judging: &mut Judging, index: usize, gift: &Item) {
    let (world, rules): (&mut World, &Rules) = (judging.world, judging.rules);
    if rules.throwing.pass_ticks == 0 || gift.kind != ItemKind::Gift {
        return;
    }
    let catcher = world.players[index];
    let Some(from) = gift.thrower() else {
        let has_a_receiver = world
            .receiver_for(&catcher)
            .is_some_and(|receiver| RANGE.contains(&catcher.distance_to(receiver)));
        if has_a_receiver && catcher.status.wind_up.is_none() {
            world.players[index].status.gift_until = world.tick.after(rules.throwing.pass_ticks);
        }
        return;
    };
    let is_a_pass = world.is_a_pass_to(&catcher, gift);
    let World { tick, players, mode, .. } = world;
    if let Some(passer) = players.iter_mut().find(|player| is_a_pass && player.id == from) {
        mode.credit(passer, PASS_POINTS as i16);
        let what = Happening::Passed { from, to: catcher.id };
        judging.events.push(Event::of_player(*tick, &mut players[index], what));
    }
}
