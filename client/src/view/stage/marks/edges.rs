//! Marks at the window's edges, for what a close view leaves out. They are drawn on the sheet.
//!
//! Whatever could hurt always has one, and so have the mode's goals. A gift has one only if its own
//! landing mark is out of sight too, and only the nearest few that can still be reached. A mark at
//! the side sinks as its thing does, fills like a landing mark, and is smaller the further off that is.
//! Danger from above has just an arrow, since its landing mark and its shaft say the rest.

use giftfall_shared::sim::{Phase, PlayerId, Slide, TICKS_PER_SECOND};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::{Kind, nearness};
use crate::art::{Rgb, picture};
use crate::avatar::lerp;
use crate::paint::{Canvas, Subject, Tint, Viewport, palette, place};
use crate::ui::{centred, inset};
use crate::view::maths::stretch;
use crate::view::modes::Goal;
use crate::view::stage::props::Prop;
use crate::view::stage::{Actor, Stage};
use crate::view::{Moment, draw_emblem};
use crate::viewport::{Shape, ground, to_picture};

const RADIUS: f32 = 27.0;
/// From an edge to the middle of its marks, which leaves room for their arrows.
const INSET: f32 = 42.0;
/// At the sides of a phone the marks stay above this much, which is the thumbs'.
const THUMBS_HEIGHT: f32 = 232.0;
const GIFTS_TO_A_SIDE: usize = 2;
/// A mark is at its smallest for something this far beyond the edge, on the sheet.
const FAR: f32 = 600.0;
/// In the arena's units: nobody runs into coal that is further to the side within a second, and a
/// rival who is further cannot slide this far, even on ice.
const COAL_RANGE: f32 = 800.0;
const SLIDE_RANGE: Vec2 = vec2(900.0, 300.0);
/// A slide is marked from this many times as far, since the player may be rushing to meet it.
const MEETING_FACTOR: f32 = 1.7;
/// From a player's feet to what is pointed at.
const WAIST: Vec2 = vec2(0.0, -60.0);

/// What the mode says that the followed player should know of.
#[derive(Debug, Default)]
pub(in crate::view) struct Bearings {
    goals: Vec<Goal>,
    /// Those who could bowl them over.
    rivals: Vec<PlayerId>,
}

impl Bearings {
    pub fn of(own: &Actor, moment: &Moment) -> Self {
        let world = moment.world;
        let has_slides = moment.rules.sliding.is_some() && world.round.phase == Phase::Playing;
        let others = world.players.iter().filter(|other| has_slides && !other.is_out());
        let rivals = others.filter(|other| world.mode.are_rivals(other, &own.player));
        let rivals = rivals.map(|rival| rival.id).filter(|&id| id != own.player.id).collect();
        Self { goals: moment.mode().goals(moment, own.player.id), rivals }
    }
}

/// Where a mark goes.
#[derive(Clone, Copy)]
struct Spot {
    at: Vec2,
    /// The way to its thing: along one axis.
    way: Vec2,
    scale: f32,
}

/// One frame's marks.
struct Edges<'a> {
    stage: &'a Stage,
    own: &'a Actor,
    blend: f32,
    arena: Viewport,
    sheet: Viewport,
    window: Rect,
    /// The marks' middles lie on its sides.
    rim: Rect,
    /// How low those at the left and the right go.
    lowest: f32,
    /// Where those so far wanted to be.
    taken: Vec<Vec2>,
}

impl Stage {
    /// `top` is where the scores end, on the sheet.
    pub fn draw_edges(
        &self,
        canvas: &mut Canvas,
        own: &Actor,
        bearings: &Bearings,
        top: f32,
        blend: f32,
    ) {
        canvas.on_sheet(|canvas| {
            let mut edges = Edges::new(canvas, self, own, top, blend);
            bearings.goals.iter().for_each(|goal| edges.draw_goal(canvas, goal));
            self.ghost.iter().for_each(|ghost| edges.draw_ghost(canvas, &ghost.actor));
            edges.draw_gifts(canvas);
            edges.draw_dangers(canvas);
            let rivals =
                self.actors.iter().filter(|actor| bearings.rivals.contains(&actor.player.id));
            rivals.for_each(|rival| edges.draw_rival(canvas, rival));
        });
    }
}

impl<'a> Edges<'a> {
    fn new(canvas: &Canvas, stage: &'a Stage, own: &'a Actor, top: f32, blend: f32) -> Self {
        let (arena, layout) =
            (canvas.scene.camera.viewport(canvas.stage_viewport()), canvas.layout);
        // A desk's sheet is only the picture, and has no notch.
        let safe = if layout.shape == Shape::Desk { canvas.window() } else { layout.area };
        let (safe, top) = (inset(safe, INSET), top + INSET);
        let rim = Rect { y: top, h: (safe.bottom() - top).max(0.0), ..safe };
        let over_the_ground = layout.to_sheet(Vec2::Y * ground()).y - INSET;
        let lowest = if layout.shape == Shape::Wide {
            layout.area.h - THUMBS_HEIGHT
        } else {
            over_the_ground
        };
        let (sheet, window, taken) = (layout.sheet, canvas.window(), Vec::new());
        Self { stage, own, blend, arena, sheet, window, rim, lowest: lowest.max(top), taken }
    }

    /// `None` for a point of the arena that is in the window. At a side, the spot is `depth` of the way down.
    fn spot(&self, point: Vec2, depth: f32) -> Option<Spot> {
        let (at, window) = (self.sheet.to_picture(self.arena.to_pixels(point)), self.window);
        let beyond = at - at.clamp(window.point(), window.point() + window.size());
        let (way, y) = match beyond {
            Vec2::ZERO => return None,
            Vec2 { x: 0.0, y: ..0.0 } => (Vec2::NEG_Y, self.rim.y),
            Vec2 { x: 0.0, .. } => (Vec2::Y, self.rim.bottom()),
            Vec2 { x, .. } => (Vec2::X * x.signum(), lerp(self.rim.y, self.lowest, depth)),
        };
        let x = if way.x == 0.0 { at.x } else { at.x.min(self.rim.right()).max(self.rim.x) };
        Some(Spot { at: vec2(x, y), way, scale: lerp(1.0, 0.7, (beyond.length() / FAR).min(1.0)) })
    }

    /// Steps in from the edge for each earlier mark that it would cover, and so slips past that.
    fn claim(&mut self, spot: Spot) -> Spot {
        let overlap = |other: &Vec2| (2.0 - other.distance(spot.at) / RADIUS).clamp(0.0, 1.0);
        let step = self.taken.iter().map(overlap).sum::<f32>().min(2.0) * 1.8 * RADIUS;
        self.taken.push(spot.at);
        Spot { at: spot.at - spot.way * step, ..spot }
    }

    fn nearness(&self, prop: &Prop) -> f32 {
        prop.landing().map_or(1.0, |(_, ticks_left)| nearness(ticks_left, self.blend))
    }

    /// It is the largest, and keeps to the top of a side, where the things that sink are least pressing.
    fn draw_goal(&mut self, canvas: &mut Canvas, &Goal { at, picture }: &Goal) {
        let Some(spot) = self.spot(to_picture(at) + WAIST, 0.0) else { return };
        let spot = self.claim(Spot { scale: 1.3, ..spot });
        draw_badge(canvas, spot, palette::GOLD);
        let scale = 1.5 * RADIUS * spot.scale / picture.size.max_element();
        let middle = picture.corner + picture.size / 2.0;
        canvas.stamp(picture, spot.at - middle * scale, scale, Rgb::WHITE);
    }

    fn draw_ghost(&mut self, canvas: &mut Canvas, ghost: &Actor) {
        let Some(spot) = self.spot(ghost.drawn_root(self.blend) + WAIST, 1.0) else { return };
        let spot = self.claim(Spot { scale: 0.8, ..spot });
        draw_badge(canvas, spot, palette::FROST);
        canvas.stamp(picture!("progress/ghost"), spot.at, 0.45, Rgb::WHITE);
    }

    fn draw_gifts(&mut self, canvas: &mut Canvas) {
        let run_per_tick = self.stage.rules.moving.run_speed.0 as f32 / TICKS_PER_SECOND as f32;
        let unseen = |prop: &'a Prop| {
            let (landing, ticks_left) = prop.landing().filter(|_| !prop.item.is_harmful())?;
            self.spot(prop.drawn_position(self.blend), 0.0)?;
            let spot = self.spot(to_picture(landing), self.nearness(prop))?;
            let gap = (landing.x.to_units() - self.own.root().x).abs();
            // A gift outlasts its first bounce by more than a second.
            (gap < run_per_tick * (ticks_left + TICKS_PER_SECOND) as f32)
                .then_some((gap, spot, prop))
        };
        let mut marks: Vec<_> = self.stage.props.iter().filter_map(unseen).collect();
        tiny_sort::stable::sort_by(&mut marks, |one, other| one.0.total_cmp(&other.0));
        for (index, &(_, spot, prop)) in marks.iter().enumerate() {
            let nearer = marks[..index].iter().filter(|(_, other, _)| other.way == spot.way);
            if nearer.count() < GIFTS_TO_A_SIDE {
                let spot = self.claim(spot);
                self.draw_item(canvas, spot, prop);
            }
        }
    }

    fn draw_dangers(&self, canvas: &mut Canvas) {
        let in_sight =
            self.stage.props.iter().filter(|prop| prop.item.is_in_sight(&self.stage.rules));
        for prop in in_sight.filter(|prop| Kind::of(prop) == Kind::Danger) {
            let at = prop.drawn_position(self.blend);
            let gap = self.own.root().x - at.x;
            let is_coming = prop.item.is_a_missile() && prop.item.x.velocity.0 as f32 * gap > 0.0;
            let spot = self.spot(at, self.nearness(prop));
            match spot.filter(|_| is_coming || gap.abs() < COAL_RANGE) {
                Some(Spot { at, way: Vec2::NEG_Y, .. }) => {
                    let at = vec2(at.x, self.window.y + 11.0);
                    canvas.note_sighting(Subject::Item(prop.item.id), centred(at, 26.0, 20.0));
                    canvas.draw(picture!("effects/arrow"), place(at, 90.0, 1.5), Rgb::WHITE);
                    canvas.draw(
                        picture!("effects/arrow"),
                        place(at, 90.0, 1.1),
                        Kind::Danger.colour(),
                    );
                }
                Some(spot) => self.draw_item(canvas, spot, prop),
                None => {}
            }
        }
    }

    /// Small while they could slide into the player, and large and red once they do.
    fn draw_rival(&self, canvas: &mut Canvas, rival: &Actor) {
        let gap = self.own.root() - rival.root();
        let is_sliding_here = match rival.player.slide {
            Slide::Crouching { direction, .. } | Slide::Gliding { direction, .. } => {
                direction.sign() as f32 * gap.x > 0.0
            }
            Slide::Upright | Slide::Rising { .. } => false,
        };
        let range = SLIDE_RANGE * if is_sliding_here { MEETING_FACTOR } else { 1.0 };
        let spot = self.spot(rival.drawn_root(self.blend) + WAIST, 1.0);
        let Some(spot) = spot.filter(|_| gap.abs().cmplt(range).all()) else { return };
        note(canvas, Subject::Player(rival.player.id), spot);
        if is_sliding_here {
            draw_badge(canvas, Spot { scale: 1.25, ..spot }, Kind::Danger.colour());
            let placement = stretch(spot.at, vec2(gap.x.signum(), 1.0) * 0.85);
            canvas.draw(picture!("buttons/slide"), placement, Rgb::WHITE);
        } else {
            let spot = Spot { at: spot.at + spot.way * 18.0, scale: 0.55, ..spot };
            draw_badge(canvas, spot, rival.colour());
            draw_emblem(canvas, rival.seat.colour, spot.at, 20.0, Rgb::WHITE);
        }
    }

    /// The thing itself, over its landing mark.
    fn draw_item(&self, canvas: &mut Canvas, spot: Spot, prop: &Prop) {
        let (kind, below) = (Kind::of(prop), spot.at + Vec2::Y * 13.0 * spot.scale);
        note(canvas, Subject::Item(prop.item.id), spot);
        draw_badge(canvas, spot, kind.colour());
        kind.draw(canvas, below, 0.36 * spot.scale, self.nearness(prop), 1.0);
        let above = place(spot.at - Vec2::Y * 6.0 * spot.scale, 0.0, 0.52 * spot.scale);
        prop.wrapping.draw(canvas, above, Tint::NONE);
    }
}

fn note(canvas: &mut Canvas, subject: Subject, spot: Spot) {
    canvas.note_sighting(subject, centred(spot.at, 2.0 * RADIUS, 2.0 * RADIUS));
}

fn draw_badge(canvas: &mut Canvas, spot: Spot, colour: Rgb) {
    let placement = place(spot.at, spot.way.to_angle().to_degrees(), spot.scale);
    canvas.draw(picture!("effects/edge-mark"), placement, colour);
}
