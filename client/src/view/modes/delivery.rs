//! Delivery: gifts are a load until they reach the sleigh, and the strip says what to do next.

use giftfall_shared::sim::{self, Depot, ModeSummary, Player, TICKS_PER_SECOND, World};

use super::{Load, ModeView, Moment, Strip};
use crate::art::{Picture, picture};
use crate::words::tr;

const LEAVING_NOTICE_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub(super) struct Delivery;

impl ModeView for Delivery {
    fn picture(&self) -> &'static Picture {
        picture!("cards/delivery")
    }

    fn loses_the_sack(&self) -> bool {
        true
    }

    /// For the player here who has most in their sack. One who has delivered needs only warnings.
    fn strip(&self, moment: &Moment, _: Option<&Strip>) -> Option<Strip> {
        let depot = self.depot(moment)?;
        let sack = |player: &Player| moment.confirmed.mode.carried_by(player.id);
        let own = moment.own.iter().filter_map(|&id| moment.confirmed.player(id));
        let player = own.max_by_key(|player| sack(player))?;
        let words = match (sack(player), player.status.score) {
            (0, 0) => return Some(Strip::Advice { words: tr!("delivery-fill"), way: 0 }),
            (0, _) => return None,
            (sim::Delivery::FULL_SACK.., _) => tr!("delivery-full"),
            (sim::Delivery::HEAVY_SACK.., _) => tr!("delivery-heavy"),
            _ if depot.leaves_in_ticks < LEAVING_NOTICE_TICKS => tr!("delivery-leaving"),
            (_, 0) => tr!("delivery-first"),
            _ => return None,
        };
        Some(Strip::Advice { words, way: depot.stop.x.cmp(&player.x.position) as i32 })
    }

    fn load(&self, player: &Player, world: &World) -> Option<Load> {
        let gifts = world.mode.carried_by(player.id);
        let share = (f32::from(gifts) / f32::from(sim::Delivery::FULL_SACK)).min(1.0);
        Some(Load { gifts, share, is_heavy: player.status.slow_from.is_some() })
    }

    fn depot(&self, moment: &Moment) -> Option<Depot> {
        let ModeSummary::Delivery { sleigh } = moment.world.summary(moment.rules) else {
            return None;
        };
        sleigh
    }
}
