//! Plays a mode's [`Sketch`] with the round's own figures, for its opening card.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::actor::{Column, draw_hearts};
use super::props::draw_fireball;
use super::{Actor, firs, parcels};
use crate::art::{Outfit, Rgb, picture};
use crate::avatar::{Animator, Hands, Pose, Situation, TICK_SECONDS};
use crate::paint::{Canvas, Tint, Viewport, palette, place};
use crate::view::modes::{Part, Sketch, Thing};
use crate::view::{Extras, Figure, Moment, View};

const SKY: Rgb = Rgb::hex(0x3b4090);
const SNOW: Rgb = Rgb::hex(0xc9d0f7);
/// How much snow shows below the figures' feet.
const FOREGROUND: f32 = 26.0;
/// Nothing is clipped, so things fade in over this far below the top of the scene.
const FADE_UNITS: f32 = 50.0;

#[derive(Debug)]
struct Puppet {
    outfit: Outfit,
    animator: Animator,
}

#[derive(Debug, Default)]
pub(super) struct Skit {
    sketch: Sketch,
    puppets: Vec<Puppet>,
}

fn column_of(part: &Part) -> Column {
    Column {
        height: part.boxes.into(),
        sway: part.sway,
        lowered: part.lowered,
        ..Column::default()
    }
}

impl Puppet {
    /// A round with fewer players than parts is made up with strangers.
    fn new(index: usize, part: &Part, actors: &[Actor]) -> Self {
        let seat =
            actors.iter().rev().nth(index).map(|actor| (&actor.seat.look, actor.seat.colour));
        let colour = actors.last().map_or(0, |first| first.seat.colour).wrapping_add(index as u8);
        let stranger = Default::default();
        let (look, colour) = seat.unwrap_or((&stranger, colour));
        let outfit = Outfit::of(look, colour).in_kit(part.kit);
        Self {
            outfit,
            animator: Animator::new(outfit.motions, part.root, part.facing, index as u64),
        }
    }

    fn tick(&mut self, part: &Part) {
        if let Some(reaction) = part.reaction {
            self.animator.react(reaction);
        }
        let posture = self.animator.posture();
        let moved = part.root.x - posture.root.x;
        let steering = if moved == 0.0 { 0.0 } else { moved.signum() };
        let hands =
            if part.boxes > 0 { Hands::Balance(column_of(part).base(posture)) } else { part.hands };
        self.animator.tick(&Situation {
            build: self.outfit.build,
            root: part.root,
            airborne: part.root.y < 0.0,
            steering,
            facing: (steering == 0.0 || part.is_scorched).then_some(part.facing),
            hands,
            sway: part.sway,
            ..Situation::default()
        });
    }
}

impl Skit {
    pub fn tick(&mut self, card_ticks: u32, moment: &Moment, actors: &[Actor]) {
        let tick = card_ticks % Sketch::TICKS;
        if tick < self.sketch.tick {
            self.puppets.clear();
        }
        self.sketch = Sketch { tick, ..Sketch::default() };
        moment.mode().sketch(moment, &mut self.sketch);
        for (index, part) in self.sketch.cast.iter().enumerate() {
            if index == self.puppets.len() {
                self.puppets.push(Puppet::new(index, part, actors));
            }
            self.puppets[index].tick(part);
        }
    }
}

/// A skit as it is on one tick.
#[derive(Clone, Debug, Default)]
pub struct Still {
    sketch: Sketch,
    figures: Vec<(Outfit, Pose)>,
}

impl View {
    /// It is empty unless a round's opening card is on show.
    pub fn skit(&self) -> Still {
        let Some(Skit { sketch, puppets }) = &self.stage.skit else { return Still::default() };
        let figures = puppets.iter().map(|puppet| (puppet.outfit, puppet.animator.pose(1.0)));
        Still { sketch: sketch.clone(), figures: figures.collect() }
    }
}

impl Still {
    /// As large as fits in `area`, which it fills with sky and snow.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let scale = (area.size() / (Sketch::SIZE + Vec2::Y * FOREGROUND)).min_element();
        let feet = vec2(area.center().x, area.bottom() - FOREGROUND * scale);
        let horizon = feet.y - FOREGROUND * scale;
        canvas.fill_box(area, 16.0, SKY);
        canvas.fill_box(Rect { y: horizon, h: area.bottom() - horizon, ..area }, 16.0, SNOW);

        let outer = canvas.viewport;
        canvas.viewport =
            Viewport { origin: outer.to_pixels(feet), scale: outer.scale * scale, ..outer };
        let seconds = self.sketch.tick as f32 * TICK_SECONDS;
        self.draw_things(canvas, true, seconds);
        for ((outfit, pose), part) in self.figures.iter().zip(&self.sketch.cast).rev() {
            draw_part(canvas, part, outfit, pose, seconds);
        }
        self.draw_things(canvas, false, seconds);
        canvas.viewport = outer;
    }

    fn draw_things(&self, canvas: &mut Canvas, behind: bool, seconds: f32) {
        let is_behind = |thing| matches!(thing, Thing::Scenery(_) | Thing::Fir { .. });
        for &(thing, at, scale) in self.sketch.things.iter().filter(|it| is_behind(it.0) == behind)
        {
            let opacity = (at.y + Sketch::SIZE.y - FADE_UNITS / 2.0) / FADE_UNITS;
            let (placement, tint) = (place(at, 0.0, scale), Tint::NONE.faded(opacity));
            match thing {
                Thing::Item(wrapping) => wrapping.draw(canvas, placement, tint),
                Thing::Parcel { is_hot } => {
                    parcels::draw(canvas, placement, is_hot, opacity, seconds)
                }
                Thing::Fireball => draw_fireball(canvas, at, scale, opacity - 1.0, seconds),
                Thing::Star => {
                    canvas.stamp(picture!("effects/star"), at, 2.0 * scale, palette::GOLD)
                }
                Thing::Burst => canvas.draw(picture!("effects/burst"), placement, tint),
                Thing::Scenery(picture) => canvas.draw(picture, placement, tint),
                Thing::Fir { fir, glow } => {
                    firs::draw(canvas, &fir, placement, glow, tint, seconds)
                }
            }
        }
    }
}

fn draw_part(canvas: &mut Canvas, part: &Part, outfit: &Outfit, pose: &Pose, seconds: f32) {
    canvas.stamp(picture!("effects/shade"), Vec2::X * part.root.x, 1.2, palette::DUSK.faded(0.3));
    if part.boxes > 0 {
        column_of(part).draw(canvas, &pose.posture, seconds);
    }
    let scorch = f32::from(part.is_scorched);
    let extras = Extras { sack: part.sack, in_hand: part.in_hand, scorch, ..Extras::default() };
    Figure::new(*pose, outfit, extras).draw(canvas);
    draw_hearts(
        canvas,
        part.lives,
        part.root - Vec2::Y * (238.0 + outfit.build.head_rise()),
        1.3,
        seconds,
    );
}
