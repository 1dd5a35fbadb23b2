//! Where each thing will land: a mark on the floor, which fills as the time runs out.

use super::{Kind, nearness};
use crate::avatar::lerp;
use crate::paint::Canvas;
use crate::view::stage::Stage;
use crate::viewport::to_picture;

/// Those of what can hurt, or those of all else. In the arena's units.
pub fn draw_landings(canvas: &mut Canvas, stage: &Stage, blend: f32, are_harmful: bool) {
    for prop in stage.props.iter().filter(|prop| prop.item.is_harmful() == are_harmful) {
        let Some((spot, ticks_left)) = prop.landing() else { continue };
        let (kind, nearness) = (Kind::of(&prop.item), nearness(ticks_left, blend));
        let (at, scale) = (to_picture(spot), lerp(0.7, 1.0, nearness));
        canvas.stamp(kind.shape(), at, scale, kind.colour());
        canvas.stamp(kind.shape(), at, 0.8 * scale * nearness, kind.colour().veiling(1.0));
    }
}
