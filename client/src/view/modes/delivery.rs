//! Delivery: gifts are a load until they reach the sleigh, and the strip says what to do next.

use giftfall_shared::sim::{self, Depot, ModeSummary, Player, PlayerId, TICKS_PER_SECOND, World};
use glam::vec2;

use super::{Goal, Load, ModeView, Moment, Sketch, Strip, Thing};
use crate::art::{Picture, picture};
use crate::avatar::Reaction;
use crate::words::tr;

const NOTICE_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub(super) struct Delivery;

impl ModeView for Delivery {
    fn picture(&self) -> &'static Picture {
        picture!("cards/delivery")
    }

    fn loses_the_sack(&self) -> bool {
        true
    }

    /// Catching brings no stars until the sack is emptied, just as the sleigh lands.
    fn sketch(&self, _: &Moment, sketch: &mut Sketch) {
        let path =
            [(32, -130.0), (54, -215.0), (68, -215.0), (94, -90.0), (112, -90.0), (146, 10.0)];
        let mut you = sketch.walker(1.0, &path);
        let catches = [(28, -130.0), (64, -215.0), (104, -90.0)];
        for (number, (tick, x)) in (0..).zip(catches) {
            sketch.catch(&mut you, Thing::gift(number), tick, x);
            let thrown = 158 + 6 * number;
            sketch.throw(
                Thing::gift(number),
                thrown..thrown + 26,
                [vec2(0.0, -170.0), vec2(165.0, -70.0)],
                110.0,
            );
        }
        let gifts =
            if sketch.tick < 158 { sketch.count(&catches.map(|(tick, _)| tick)) } else { 0 };
        you.sack = Some(0.6 + 0.3 * f32::from(gifts));
        sketch.react(&mut you, 149, Reaction::Heave);
        sketch.reward(188, 140.0, 6);
        sketch.react(&mut you, 192, Reaction::Cheer);
        let height = sketch.value(&[(96, 250.0), (148, 0.0)]);
        sketch.put(Thing::Scenery(picture!("props/sleigh")), vec2(165.0, -height), 0.92);
        if sketch.tick < 120 {
            sketch.put(Thing::Scenery(picture!("props/express")), vec2(165.0, -46.0), 1.2);
        }
        sketch.cast = vec![you];
    }

    fn goals(&self, moment: &Moment, _: PlayerId) -> Vec<Goal> {
        let goal = |depot: Depot| Goal { at: depot.stop, picture: picture!("props/sleigh") };
        Vec::from_iter(self.depot(moment).map(goal))
    }

    /// For the player here who has most in their sack. One who has delivered needs only warnings.
    fn strip(&self, moment: &Moment, _: Option<&Strip>) -> Option<Strip> {
        let depot = self.depot(moment)?;
        let sack = |player: &Player| moment.confirmed.mode.carried_by(player.id);
        let player = super::own_players(moment).max_by_key(|player| sack(player))?;
        let is_landing = (1..NOTICE_TICKS).contains(&depot.lands_in_ticks);
        let words = match (sack(player), player.status.score) {
            (0, 0) => return Some(Strip::Advice { words: tr!("delivery-fill"), way: 0 }),
            (0, _) => return None,
            _ if is_landing && depot.express_ticks_left() > 0 => tr!("delivery-express"),
            (sim::Delivery::FULL_SACK.., _) => tr!("delivery-full"),
            _ if depot.leaves_in_ticks < NOTICE_TICKS => tr!("delivery-leaving"),
            (_, 0) => tr!("delivery-first"),
            _ => return None,
        };
        Some(Strip::Advice { words, way: depot.stop.x.cmp(&player.x.position) as i32 })
    }

    fn load(&self, player: &Player, world: &World) -> Option<Load> {
        let gifts = world.mode.carried_by(player.id);
        let share = (f32::from(gifts) / f32::from(sim::Delivery::FULL_SACK)).min(1.0);
        Some(Load { gifts, worth: gifts, share, is_heavy: player.status.slow_from.is_some() })
    }

    fn depot(&self, moment: &Moment) -> Option<Depot> {
        let ModeSummary::Delivery { sleigh } = moment.world.summary(moment.rules) else {
            return None;
        };
        sleigh
    }
}
