//! Delivery: gifts are a load until they reach the sleigh, and the strip says what to do next.

use giftfall_shared::sim::{Depot, Player, Rules, TICKS_PER_SECOND};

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
        let (world, sacks) = (moment.world, &moment.rules.delivery);
        let depot = Depot::of(&world.round, world.tick, moment.rules)?;
        let own = moment.own.iter().filter_map(|&id| moment.confirmed.player(id));
        let player = own.max_by_key(|player| player.kit.sack)?;
        let words = match (player.kit.sack, player.status.score) {
            (0, 0) => return Some(Strip::Advice { words: tr!("delivery-fill"), way: 0 }),
            (0, _) => return None,
            (sack, _) if sack >= sacks.full_sack => tr!("delivery-full"),
            (sack, _) if sack >= sacks.heavy_sack => tr!("delivery-heavy"),
            _ if depot.leaves_in_ticks < LEAVING_NOTICE_TICKS => tr!("delivery-leaving"),
            (_, 0) => tr!("delivery-first"),
            _ => return None,
        };
        Some(Strip::Advice { words, way: depot.stop.x.cmp(&player.x.position) as i32 })
    }

    fn load(&self, player: &Player, rules: &Rules) -> Option<Load> {
        let (gifts, full) = (player.kit.sack, rules.delivery.full_sack.max(1));
        let share = (f32::from(gifts) / f32::from(full)).min(1.0);
        Some(Load { gifts, share, is_heavy: player.kit.slow_from.is_some() })
    }
}
