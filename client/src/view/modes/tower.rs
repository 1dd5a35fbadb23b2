//! Tower: gifts pile up in the arms, and count once they are set down.

use giftfall_shared::sim::{self, Action, ModeState, Player, Rules, Stack, World};
use glam::vec2;

use super::{Lesson, Load, ModeView, Moment, Sketch, Strip, Thing};
use crate::art::{Picture, picture};
use crate::avatar::Reaction;
use crate::words::tr;

/// Someone who has yet to score is reminded from this height on.
const WORTH_KEEPING: u16 = 4;

pub(super) struct Tower;

impl ModeView for Tower {
    fn picture(&self) -> &'static Picture {
        picture!("cards/tower")
    }

    fn scoring(&self) -> Option<String> {
        Some(tr!("tower-scoring"))
    }

    fn has_sacks(&self) -> bool {
        false
    }

    fn lesson(&self, _: &Rules) -> Lesson {
        Lesson { action: Action::SetDown, why: tr!("tower-lesson") }
    }

    /// One walks and sets five down. The other turns at a run, and loses two of four.
    fn sketch(&self, _: &Moment, sketch: &mut Sketch) {
        let mut you = sketch.walker(1.0, &[(40, -215.0), (125, -130.0)]);
        let catches = [(36, -171.0), (80, -130.0), (124, -86.0)];
        for (number, (tick, x)) in (0..).zip(catches) {
            sketch.drop_to(Thing::gift(number), tick, vec2(x, -185.0 - 36.0 * number as f32));
        }
        you.boxes = 2 + sketch.count(&catches.map(|(tick, _)| tick));
        you.sway = sketch.value(&[(40, 0.0), (55, -0.4), (90, 0.0), (135, 0.4), (155, 0.0)]);
        you.lowered = sketch.value(&[(158, 0.0), (178, 1.0)]);
        if sketch.tick >= 186 {
            you.boxes = 0;
        }
        sketch.react(&mut you, 186, Reaction::Cheer);
        sketch.reward(186, -110.0, 5);

        let mut rival = sketch.walker(-1.0, &[(70, 225.0), (92, 90.0), (108, 170.0)]);
        rival.boxes = 4 - sketch.count(&[100, 108]);
        rival.sway = sketch.value(&[(70, 0.0), (80, 0.8), (100, -1.0), (112, -1.0), (130, 0.0)]);
        for (number, tick) in [(4, 100), (5, 108)] {
            let way = [vec2(90.0, -215.0), vec2(-10.0 + 12.0 * number as f32, -20.0)];
            sketch.throw(Thing::gift(number), tick..tick + 34, way, 70.0);
        }
        sketch.react(&mut rival, 110, Reaction::NearMiss);
        sketch.cast = vec![you, rival];
    }

    fn strip(&self, moment: &Moment, _: Option<&Strip>) -> Option<Strip> {
        let advice = |player: &Player| match moment.confirmed.mode.carried_by(player.id) {
            sim::Tower::TALLEST.. => Some(tr!("tower-full")),
            WORTH_KEEPING.. if player.status.score == 0 => Some(tr!("tower-first")),
            _ => None,
        };
        Some(Strip::Advice { words: super::own_players(moment).find_map(advice)?, way: 0 })
    }

    fn load(&self, player: &Player, world: &World) -> Option<Load> {
        let gifts = world.mode.carried_by(player.id);
        let share = f32::from(gifts) / f32::from(sim::Tower::TALLEST);
        Some(Load { gifts, worth: sim::Tower::worth(gifts), share, is_heavy: false })
    }

    fn stack(&self, player: &Player, world: &World) -> Option<Stack> {
        let ModeState::Tower(tower) = &world.mode else { return None };
        Some(tower.stack_of(player))
    }
}
