//! Catch: the most gifts wins. It is what the other modes differ from.

use glam::vec2;

use super::{ModeView, Sketch, Thing};
use crate::art::{Picture, picture};
use crate::avatar::Reaction;

pub(super) struct Catch;

/// Each runs under a gift, and the one that both want goes to whoever jumps.
pub(super) fn sketch(sketch: &mut Sketch) {
    let mut you = sketch.walker(1.0, &[(12, -70.0), (40, -200.0), (122, -200.0), (160, -15.0)]);
    let mut rival = sketch.walker(-1.0, &[(56, 90.0), (84, 210.0), (136, 210.0), (172, 75.0)]);
    sketch.catch(&mut you, Thing::gift(0), 50, -200.0);
    sketch.catch(&mut rival, Thing::gift(1), 98, 210.0);
    sketch.jump(&mut you, 162..196, 70.0);
    sketch.drop_to(Thing::gift(2), 178, vec2(5.0, -230.0));
    sketch.receive(&mut you, 178);
    sketch.react(&mut rival, 180, Reaction::NearMiss);
    for (tick, x) in [(50, -200.0), (98, 210.0), (188, -15.0)] {
        sketch.reward(tick, x, 1);
    }
    you.sack = Some(0.7 + 0.25 * f32::from(sketch.count(&[50, 178])));
    rival.sack = Some(0.7 + 0.25 * f32::from(sketch.count(&[98])));
    sketch.cast = vec![you, rival];
}

impl ModeView for Catch {
    fn picture(&self) -> &'static Picture {
        picture!("cards/catch")
    }

    fn is_plain(&self) -> bool {
        true
    }
}
