//! Marks at the window's edges, for what a close view leaves out. They are drawn on the sheet.
//!
//! Whatever could hurt always has one, and so have the mode's goals. A gift has one only if its own
//! landing mark is out of sight too, and only the nearest few that can still be reached. A mark at
//! the side sinks as its thing does, fills like a landing mark, and is smaller the further off that is.

use giftfall_shared::sim::{ItemKind, Slide, TICKS_PER_SECOND};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::{Kind, nearness};
use crate::art::{Rgb, picture};
use crate::avatar::lerp;
use crate::paint::{Canvas, Subject, Tint, Viewport, palette, place};
use crate::ui::{centred, inset};
use crate::view::draw_emblem;
use crate::view::maths::stretch;
use crate::view::modes::Goal;
use crate::view::stage::props::Prop;
use crate::view::stage::{Actor, Stage};
use crate::viewport::{Shape, to_picture};

const RADIUS: f32 = 27.0;
/// From an edge to the middle of its marks, which leaves room for their arrows.
const INSET: f32 = 42.0;
/// At the sides of a phone the marks stay above this much, which is the thumbs'.
const THUMBS_HEIGHT: f32 = 232.0;
const GIFTS_TO_A_SIDE: usize = 3;
/// A mark is at its smallest for something this far beyond the edge, on the sheet.
const FAR: f32 = 600.0;
/// In the arena's units: coal that is further to the side is nobody's worry here, and a rival who is
/// further cannot slide this far, even on ice.
const COAL_RANGE: f32 = 1000.0;
const SLIDE_RANGE: Vec2 = vec2(900.0, 200.0);

/// The window on the sheet, and where in it the marks go.
struct Frame {
    arena: Viewport,
    sheet: Viewport,
    window: Rect,
    /// The marks' middles lie on its sides.
    rim: Rect,
    /// How low those at the left and the right go.
    lowest: f32,
}

/// Where a mark goes.
#[derive(Clone, Copy)]
struct Spot {
    at: Vec2,
    /// The way to its thing: along one axis.
    way: Vec2,
    scale: f32,
}

impl Frame {
    fn new(canvas: &Canvas, top: f32) -> Self {
        let (arena, layout) =
            (canvas.scene.camera.viewport(canvas.stage_viewport()), canvas.layout);
        let (safe, top) = (inset(layout.area, INSET), top + INSET);
        let rim = Rect { y: top, h: (safe.bottom() - top).max(0.0), ..safe };
        let thumbs = if layout.shape == Shape::Desk { INSET } else { THUMBS_HEIGHT };
        let window = canvas.window();
        Self { arena, sheet: layout.sheet, window, rim, lowest: (layout.area.h - thumbs).max(top) }
    }

    fn to_sheet(&self, point: Vec2) -> Vec2 {
        self.sheet.to_picture(self.arena.to_pixels(point))
    }

    /// `None` for a point of the arena that is in the window.
    fn spot(&self, point: Vec2) -> Option<Spot> {
        let (at, window, rim) = (self.to_sheet(point), self.window, self.rim);
        let beyond = at - at.clamp(window.point(), window.point() + window.size());
        let x = at.x.min(rim.right()).max(rim.x);
        let (way, lowest) = match beyond {
            Vec2::ZERO => return None,
            Vec2 { x: 0.0, y } => (Vec2::Y * y.signum(), rim.bottom()),
            Vec2 { x, .. } => (Vec2::X * x.signum(), self.lowest),
        };
        let scale = lerp(1.0, 0.7, (beyond.length() / FAR).min(1.0));
        Some(Spot { at: vec2(x, at.y.min(lowest).max(rim.y)), way, scale })
    }

    /// At a side, it is as far down as the thing is near to landing.
    fn sinking(&self, spot: Spot, nearness: f32) -> Spot {
        let y = if spot.way.x == 0.0 { spot.at.y } else { lerp(self.rim.y, self.lowest, nearness) };
        Spot { at: vec2(spot.at.x, y), ..spot }
    }
}

impl Stage {
    /// `top` is where the scores end, on the sheet.
    pub fn draw_edges(
        &self,
        canvas: &mut Canvas,
        own: &Actor,
        goals: &[Goal],
        top: f32,
        blend: f32,
    ) {
        canvas.on_sheet(|canvas| {
            let frame = Frame::new(canvas, top);
            draw_gifts(canvas, &frame, self, own, blend);
            goals.iter().for_each(|goal| draw_goal(canvas, &frame, goal));
            draw_dangers(canvas, &frame, self, own, blend);
            draw_rivals(canvas, &frame, self, own, blend);
        });
    }
}

/// It is the largest, and keeps to the top of a side, where the things that sink are least pressing.
fn draw_goal(canvas: &mut Canvas, frame: &Frame, &Goal { at, picture }: &Goal) {
    let Some(spot) = frame.spot(to_picture(at) - Vec2::Y * 60.0) else { return };
    let spot = Spot { scale: 1.35, ..frame.sinking(spot, 0.0) };
    draw_badge(canvas, spot, palette::GOLD, None);
    let scale = 1.6 * RADIUS * spot.scale / picture.size.max_element();
    let middle = picture.corner + picture.size / 2.0;
    canvas.stamp(picture, spot.at - middle * scale, scale, Rgb::WHITE);
}

fn draw_gifts(canvas: &mut Canvas, frame: &Frame, stage: &Stage, own: &Actor, blend: f32) {
    let run_per_tick = stage.rules.moving.run_speed.0 as f32 / TICKS_PER_SECOND as f32;
    let unseen = |prop: &'_ Prop| {
        let (landing, ticks_left) = prop.landing().filter(|_| Kind::of(prop) != Kind::Danger)?;
        let landing = to_picture(landing);
        frame.spot(prop.drawn_position(blend))?;
        let (spot, gap) = (frame.spot(landing)?, (landing.x - own.root().x).abs());
        // A gift outlasts its first bounce by more than a second.
        let is_in_reach = gap < run_per_tick * (ticks_left + TICKS_PER_SECOND) as f32;
        is_in_reach.then(|| (gap, frame.sinking(spot, nearness(ticks_left, blend))))
    };
    let mut marks: Vec<_> =
        stage.props.iter().filter_map(|prop| Some((unseen(prop)?, prop))).collect();
    marks.sort_by(|((one, _), _), ((other, _), _)| other.total_cmp(one));
    for (index, &((_, spot), prop)) in marks.iter().enumerate() {
        let nearer = marks[index + 1..].iter().filter(|((_, other), _)| other.way == spot.way);
        if nearer.count() < GIFTS_TO_A_SIDE {
            draw_item(canvas, spot, prop, blend);
        }
    }
}

fn draw_dangers(canvas: &mut Canvas, frame: &Frame, stage: &Stage, own: &Actor, blend: f32) {
    let is_a_danger =
        |prop: &&Prop| Kind::of(prop) == Kind::Danger && prop.item.is_in_sight(&stage.rules);
    for prop in stage.props.iter().filter(is_a_danger) {
        let at = prop.drawn_position(blend);
        let Some(spot) = frame.spot(at) else { continue };
        let (gap, is_coal) = (own.root().x - at.x, prop.item.kind == ItemKind::Coal);
        let is_coming = prop.item.x.velocity.0 as f32 * gap > 0.0 && !is_coal;
        if is_coming || gap.abs() < COAL_RANGE {
            draw_item(canvas, spot, prop, blend);
        }
    }
}

/// Those who could slide into the player: small, and then large and red once they do.
fn draw_rivals(canvas: &mut Canvas, frame: &Frame, stage: &Stage, own: &Actor, blend: f32) {
    for rival in stage.actors.iter().filter(|actor| !actor.is_own && !actor.player.is_out()) {
        let gap = own.root() - rival.root();
        let spot = frame.spot(rival.drawn_root(blend) - Vec2::Y * 60.0);
        let is_near = stage.rules.sliding.is_some() && gap.abs().cmplt(SLIDE_RANGE).all();
        let Some(spot) = spot.filter(|spot| is_near && spot.way.x != 0.0) else { continue };
        let (subject, spot) = (Subject::Player(rival.player.id), frame.sinking(spot, 1.0));
        match rival.player.slide {
            Slide::Crouching { direction, .. } | Slide::Gliding { direction, .. }
                if direction.sign() as f32 * gap.x > 0.0 =>
            {
                let spot = Spot { scale: 1.25, ..spot };
                draw_badge(canvas, spot, Kind::Danger.colour(), Some(subject));
                let placement = stretch(spot.at, vec2(-spot.way.x, 1.0) * 0.85);
                canvas.draw(picture!("buttons/slide"), placement, Rgb::WHITE);
            }
            _ => {
                let spot = Spot { at: spot.at + spot.way * 18.0, scale: 0.55, ..spot };
                draw_badge(canvas, spot, rival.colour(), Some(subject));
                draw_emblem(canvas, rival.seat.colour, spot.at, 20.0, Rgb::WHITE);
            }
        }
    }
}

/// The thing itself, over its landing mark.
fn draw_item(canvas: &mut Canvas, spot: Spot, prop: &Prop, blend: f32) {
    let kind = Kind::of(prop);
    draw_badge(canvas, spot, kind.colour(), Some(Subject::Item(prop.item.id)));
    let nearness = prop.landing().map_or(1.0, |(_, ticks_left)| nearness(ticks_left, blend));
    kind.draw(canvas, spot.at + Vec2::Y * 13.0 * spot.scale, 0.36 * spot.scale, nearness);
    let above = place(spot.at - Vec2::Y * 6.0 * spot.scale, 0.0, 0.52 * spot.scale);
    prop.wrapping.draw(canvas, above, Tint::NONE);
}

fn draw_badge(canvas: &mut Canvas, spot: Spot, colour: Rgb, subject: Option<Subject>) {
    let placement = place(spot.at, spot.way.to_angle().to_degrees(), spot.scale);
    if let Some(subject) = subject {
        let side = 2.0 * RADIUS * spot.scale;
        canvas.note_sighting(subject, centred(spot.at, side, side));
    }
    canvas.draw(picture!("effects/edge-mark"), placement, colour);
}
