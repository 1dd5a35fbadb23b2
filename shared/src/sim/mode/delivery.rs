//! Gifts go into the sack, and count once they are in the sleigh.

use super::Goal;
use crate::sim::{Depot, Event, Happening, Player, Rules, Tally, World};

pub(super) struct Delivery;

impl Goal for Delivery {
    fn title_and_line(&self) -> (&'static str, &'static str) {
        ("Delivery", "Gifts count once you carry them to the sleigh")
    }

    fn can_take_a_gift(&self, player: &Player, rules: &Rules) -> bool {
        player.kit.sack < rules.delivery.full_sack
    }

    fn credit(&self, player: &mut Player, gifts: i16, _: &mut Tally) {
        player.kit.sack = player.kit.sack.saturating_add_signed(gifts);
    }

    fn spill(&self, victim: &Player, _: &World, _: &Rules) -> u16 {
        victim.kit.sack.div_ceil(2)
    }

    fn settle(&self, world: &mut World, rules: &Rules, events: &mut Vec<Event>, _: usize) {
        let (tick, delivery) = (world.tick, &rules.delivery);
        let depot = Depot::of(&world.round, tick, rules);
        for player in &mut world.players {
            let is_there = depot.is_some_and(|depot| depot.takes_from(player.position(), rules));
            if is_there && player.kit.sack > 0 && !player.is_staggered(tick) {
                let gifts = std::mem::take(&mut player.kit.sack);
                player.status.score = player.status.score.saturating_add(gifts);
                let what = Happening::Delivered { by: player.id, gifts };
                events.push(Event::of_player(tick, player, what));
            }
            let is_heavy = player.kit.sack >= delivery.heavy_sack;
            let from = player.kit.slow_from.unwrap_or(tick.after(delivery.slows_after_ticks));
            player.kit.slow_from = is_heavy.then_some(from);
        }
    }
}
