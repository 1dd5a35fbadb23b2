//! Where each thing will land: a mark on the floor that fills as the time runs out, under a shaft
//! of its colour.
//!
//! Coal's shaft reaches all the way up to it, and is as wide as where it would hit. Coal that burns
//! through platforms comes in waves, and has a mark on each floor. Only the front wave is marked, and
//! its shafts are dark. So it is a curtain, and wherever the curtain is open a player is safe.

use giftfall_shared::sim::{Item, ItemKind, Length, Point};
use glam::{Vec2, vec2};

use super::{Kind, nearness};
use crate::art::{Rgb, picture};
use crate::avatar::lerp;
use crate::paint::{Canvas, Tint};
use crate::view::maths::stretch;
use crate::view::stage::Stage;
use crate::view::stage::props::Prop;
use crate::viewport::to_picture;

/// The side of the pictures of shafts.
const SHAFT_SIDE: f32 = 64.0;
/// Of a gift's shaft, just before the landing.
const SHAFT: Vec2 = vec2(56.0, 190.0);
const CURTAIN: Rgb = Rgb::hex(0x58040e);
/// A lump belongs to a later wave if another within this distance to the side is well below it.
const WAVE_REACH: Length = Length::units(400);
/// How far below, in units, for its mark to start fading and to be gone.
const WAVE_DEPTH: [f32; 2] = [150.0, 230.0];

/// What is marked for one thing.
struct Mark<'a> {
    prop: &'a Prop,
    kind: Kind,
    spot: Point,
    ticks_left: u32,
    /// It burns through platforms, and falls at a steady speed.
    is_in_a_wave: bool,
}

/// The newest first, so that the soonest lies on top. A team-mate's throw is nobody's concern.
fn marks(stage: &Stage) -> impl Iterator<Item = Mark<'_>> {
    let props =
        stage.props.iter().rev().filter(|prop| !(prop.is_friendly && prop.item.is_harmful()));
    props.filter_map(|prop| {
        let (spot, ticks_left) = prop.landing()?;
        let is_in_a_wave = stage.rules.hits.pass_platforms && prop.item.kind == ItemKind::Coal;
        Some(Mark { prop, kind: Kind::of(prop), spot, ticks_left, is_in_a_wave })
    })
}

impl Mark<'_> {
    /// 1 unless it is behind the wave that comes to `floor` next, or has passed the hands of those there.
    fn opacity(&self, stage: &Stage, floor: Length) -> f32 {
        let is_of_the_sky = |item: &&Item| item.kind == ItemKind::Coal && item.thrower().is_none();
        if !self.is_in_a_wave || !is_of_the_sky(&&self.prop.item) {
            return 1.0;
        }
        let (at, hands) = (self.prop.item.position(), stage.rules.catching.bottom);
        let lumps = stage.props.iter().map(|prop| &prop.item).filter(is_of_the_sky);
        let near = lumps.filter(|item| (item.x.position - at.x).abs() < WAVE_REACH);
        let front = near.map(|item| item.y.position).filter(|&y| y > floor + hands).min();
        let [fades, is_gone] = WAVE_DEPTH;
        let behind = (is_gone - (at.y - front.unwrap_or(at.y)).to_units()) / (is_gone - fades);
        behind.min((at.y - floor).to_units() / hands.to_units() * 2.0 - 1.0).clamp(0.0, 1.0)
    }
}

/// In the arena's units, as is all of this. The shafts go behind everything that moves.
pub fn draw_shafts(canvas: &mut Canvas, stage: &Stage, blend: f32) {
    let coal_width =
        2.0 * (stage.rules.catching.half_width + stage.rules.hits.coal_reach).to_units();
    // A dark one would not show against a backdrop that is put out.
    let curtain = if canvas.is_high_contrast { Kind::Danger.colour() } else { CURTAIN };
    let floor = stage.only_own().filter(|own| !own.player.is_out()).map(|own| own.footing.y);
    for mark @ Mark { prop, kind, spot, ticks_left, is_in_a_wave } in marks(stage) {
        let (at, nearness) = (to_picture(spot), nearness(ticks_left, blend));
        let fall = (at.y - prop.drawn_position(blend).y).max(0.0);
        let (shape, size, tint): (_, _, Tint) = match prop.item.kind {
            _ if is_in_a_wave => (
                picture!("effects/shaft"),
                vec2(coal_width, fall),
                curtain.faded(mark.opacity(stage, floor.unwrap_or(Length::ZERO))),
            ),
            ItemKind::Coal => {
                let tint = kind.colour().faded(lerp(0.25, 0.7, nearness));
                (picture!("effects/shaft"), vec2(coal_width, fall), tint)
            }
            _ if kind == Kind::Danger => continue,
            _ => {
                let size = vec2(SHAFT.x, fall.min(SHAFT.y * nearness));
                (picture!("effects/beam"), size, kind.colour().faded(0.8 * nearness))
            }
        };
        canvas.draw(shape, stretch(at, size / SHAFT_SIDE), tint);
    }
}

/// Those of what can hurt lie on top.
pub fn draw_landings(canvas: &mut Canvas, stage: &Stage, blend: f32) {
    // In a wide arena they shrink less than the figures do.
    let size = (canvas.scene.camera.zoom * canvas.lens.zoom).min(1.0).sqrt().recip();
    let (dangers, others): (Vec<_>, Vec<_>) =
        marks(stage).partition(|mark| mark.kind == Kind::Danger);
    for mark in others.into_iter().chain(dangers) {
        let (spot, height) = (mark.spot, mark.prop.item.y.position);
        let floors = stage.rules.arena.standing(stage.fixtures.tick).filter(|_| mark.is_in_a_wave);
        let floors = floors.map(|floor| floor.at(stage.fixtures.tick));
        let crossed =
            floors.filter(|floor| floor.covers(spot.x) && spot.y < floor.y && floor.y < height);
        for y in crossed.map(|floor| floor.y).chain([spot.y]) {
            let share = (height - y).to_units() / (height - spot.y).to_units().max(1.0);
            let nearness = nearness((mark.ticks_left as f32 * share) as u32, blend);
            let (at, scale) = (to_picture(Point { y, ..spot }), size * lerp(0.7, 1.0, nearness));
            mark.kind.draw(canvas, at, scale, nearness, mark.opacity(stage, y));
        }
    }
}
