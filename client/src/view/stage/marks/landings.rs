//! Where each thing will land: a mark on the floor that fills as the time runs out, under a shaft
//! of its colour.
//!
//! Coal's shaft reaches all the way up to it, and is as wide as where it would hit. So a row of coal
//! is a red curtain, and wherever the curtain is open a player is safe. Where it burns through platforms,
//! each of them has a mark of its own.

use giftfall_shared::sim::{ItemKind, Length, Point};
use glam::{Vec2, vec2};

use super::{Kind, nearness};
use crate::art::picture;
use crate::avatar::lerp;
use crate::paint::Canvas;
use crate::view::maths::stretch;
use crate::view::stage::Stage;
use crate::view::stage::props::Prop;
use crate::viewport::to_picture;

/// The side of the picture `effects/beam`.
const BEAM_SIDE: f32 = 64.0;
/// Of a gift's shaft, just before the landing.
const SHAFT: Vec2 = vec2(56.0, 190.0);

/// In the arena's units, as is all of this. The shafts go behind everything that moves.
pub fn draw_shafts(canvas: &mut Canvas, stage: &Stage, blend: f32) {
    for prop in &stage.props {
        let Some((spot, ticks_left)) = prop.landing() else { continue };
        let (at, nearness) = (to_picture(spot), nearness(ticks_left, blend));
        let fall = (at.y - prop.drawn_position(blend).y).max(0.0);
        let colour = Kind::of(prop).colour();
        if prop.item.kind == ItemKind::Coal {
            let width =
                2.0 * (stage.rules.catching.half_width + stage.rules.hits.coal_reach).to_units();
            let shaft = stretch(at, vec2(width, fall) / BEAM_SIDE);
            canvas.draw(picture!("effects/shaft"), shaft, colour.faded(lerp(0.3, 0.8, nearness)));
        } else if Kind::of(prop) != Kind::Danger {
            let size = vec2(SHAFT.x, fall.min(SHAFT.y * nearness));
            let shaft = stretch(at, size / BEAM_SIDE);
            canvas.draw(picture!("effects/beam"), shaft, colour.faded(0.8 * nearness));
        }
    }
}

/// Those of what can hurt, or those of all else. The soonest lies on top.
pub fn draw_landings(canvas: &mut Canvas, stage: &Stage, blend: f32, are_harmful: bool) {
    // In a wide arena they shrink less than the figures do.
    let size = (canvas.scene.camera.zoom * canvas.lens.zoom).min(1.0).sqrt().recip();
    let is_wanted = |prop: &&Prop| (Kind::of(prop) == Kind::Danger) == are_harmful;
    for prop in stage.props.iter().rev().filter(is_wanted) {
        let Some((spot, ticks_left)) = prop.landing() else { continue };
        let (kind, height) = (Kind::of(prop), prop.item.y.position);
        let mut mark = |at: Point, ticks_left: u32| {
            let nearness = nearness(ticks_left, blend);
            kind.draw(canvas, to_picture(at), size * lerp(0.6, 1.0, nearness), nearness);
        };
        mark(spot, ticks_left);
        if stage.rules.hits.pass_platforms && prop.item.kind == ItemKind::Coal {
            let is_crossed = |y: Length| spot.y < y && y < height;
            let floors =
                stage.rules.arena.platforms.iter().map(|floor| floor.at(stage.mechanisms.tick));
            for floor in floors.filter(|floor| floor.covers(spot.x) && is_crossed(floor.y)) {
                // Such coal falls at a steady speed.
                let share = (height - floor.y).to_units() / (height - spot.y).to_units();
                mark(Point { y: floor.y, ..spot }, (ticks_left as f32 * share) as u32);
            }
        }
    }
}
