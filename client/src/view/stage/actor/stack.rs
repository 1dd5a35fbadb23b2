//! The stack in a player's arms.
//!
//! The simulation gives it a height and a lean. Here it is a column of boxes that bends, follows that
//! lean on a spring, and sways by itself the more the taller it is, so that a risk shows before it is taken.

use giftfall_shared::sim::{self, ItemId, ItemKind, Tower};
use glam::{Affine2, Vec2, vec2};

use crate::art::{Dyes, picture};
use crate::avatar::{Posture, Spring, TICK_SECONDS, ik, lerp, smoothstep};
use crate::paint::{Canvas, Tint, palette, place};
use crate::view::Wrapping;
use crate::view::maths::stretch;
use crate::view::particles::{Particle, Particles};

const MOST_BOXES: usize = Tower::TALLEST as usize;
/// The middle of its underside, from the root of a figure that faces right: carried, and set down.
const CARRIED_AT: Vec2 = vec2(46.0, -84.0);
const SET_DOWN_AT: Vec2 = vec2(80.0, -2.0);
/// How far the top box has turned, and each has slid on the one below, when it is about to fall.
const FALLING_DEGREES: f32 = 30.0;
const FALLING_SLIDE: f32 = 5.0;
/// It trembles, and says so, from this much of the way to falling.
const TEETERING: f32 = 0.55;
/// How far the tallest sways by itself.
const IDLE_SWAY: f32 = 0.26;
const BOX_PICTURE_HEIGHT: f32 = 32.0;

/// A stack as it is drawn.
#[derive(Clone, Copy, Debug)]
pub(in crate::view::stage) struct Column {
    pub height: usize,
    /// To the right. At 1 or −1 it falls.
    pub sway: f32,
    /// From 0 in the arms to 1 on the floor.
    pub lowered: f32,
    pub papers: [Dyes; MOST_BOXES],
    /// Where the newest box still is, from its place.
    pub arriving: Vec2,
}

impl Default for Column {
    fn default() -> Self {
        let paper = |index| Wrapping::of(ItemId::of_drop(index as u32), ItemKind::Gift).dyes;
        Self {
            height: 0,
            sway: 0.0,
            lowered: 0.0,
            papers: std::array::from_fn(paper),
            arriving: Vec2::ZERO,
        }
    }
}

impl Column {
    /// From the carrier's root.
    pub fn base(&self, carrier: &Posture) -> Vec2 {
        let carried = CARRIED_AT - Vec2::Y * carrier.build.shoulder_rise();
        carried.lerp(SET_DOWN_AT, smoothstep(self.lowered)) * vec2(carrier.frontage(), 1.0)
    }

    /// Each box's middle and its tilt, from the lowest up.
    fn boxes(&self, base: Vec2) -> impl Iterator<Item = (Vec2, f32)> {
        let (pitch, height, sway) = (Tower::BOX_HEIGHT.to_units(), self.height, self.sway);
        (1..=height.min(MOST_BOXES)).scan(base, move |underside, count| {
            let share = count as f32 / height as f32;
            let degrees = sway * FALLING_DEGREES * share;
            let up = -ik::direction(degrees) * pitch;
            // No two boxes are set down quite in line.
            let askew = if count % 2 == 0 { 2.5 } else { -2.5 };
            let middle = *underside + up / 2.0 + Vec2::X * askew;
            *underside += up + Vec2::X * sway * FALLING_SLIDE * share;
            Some((middle, degrees))
        })
    }

    /// The middle of the top box, from the carrier's root.
    pub fn top(&self, carrier: &Posture) -> Option<Vec2> {
        self.boxes(self.base(carrier)).last().map(|(middle, _)| middle)
    }

    fn danger(&self) -> f32 {
        ((self.sway.abs() - TEETERING) / (1.0 - TEETERING)).clamp(0.0, 1.0)
    }

    pub fn draw(&self, canvas: &mut Canvas, carrier: &Posture, seconds: f32) {
        let (danger, base) = (self.danger(), carrier.root + self.base(carrier));
        for (index, (at, degrees)) in self.boxes(base).enumerate() {
            let (is_top, share) =
                (index + 1 == self.height, (index + 1) as f32 / self.height as f32);
            let tremble = 7.0 * danger * share * (seconds * 47.0 + index as f32 * 2.0).sin();
            let at = if is_top { at + self.arriving } else { at };
            let placement = place(at, degrees + tremble, 1.0);
            let tint = palette::EMBER.veiling(0.55 * danger * share * share);
            canvas.draw_dyed(
                picture!("items/box"),
                &self.papers[index],
                placement * box_size(index),
                tint,
            );
            if is_top {
                self.draw_top(canvas, placement);
            }
        }
    }

    fn draw_top(&self, canvas: &mut Canvas, top: Affine2) {
        let bow = top * place(Vec2::NEG_Y * Tower::BOX_HEIGHT.to_units() / 2.0, 0.0, 1.0);
        canvas.draw_dyed(picture!("items/bow"), &self.papers[self.height - 1], bow, Tint::NONE);
        if self.danger() > 0.0 {
            for way in [-1.0, 1.0] {
                let lines = top * stretch(Vec2::X * 40.0 * way, vec2(way, 1.0));
                canvas.draw(
                    picture!("effects/wobble"),
                    lines,
                    palette::GOLD.faded(4.0 * self.danger()),
                );
            }
        }
    }
}

fn box_size(index: usize) -> Affine2 {
    let width = [1.2, 1.0, 1.1, 0.94][index % 4];
    Affine2::from_scale(vec2(width, Tower::BOX_HEIGHT.to_units() / BOX_PICTURE_HEIGHT))
}

#[derive(Debug)]
pub(in crate::view::stage) struct Stack {
    pub column: Column,
    before: Column,
    lean: Spring,
    seconds: f32,
    /// The paper of a gift that has just been caught, and where from the root that was.
    caught: Option<(Dyes, Vec2)>,
}

impl Default for Stack {
    fn default() -> Self {
        let column = Column::default();
        Self { column, before: column, lean: Spring::new(3.0, 0.4), seconds: 0.0, caught: None }
    }
}

impl Stack {
    pub fn catch(&mut self, paper: Dyes, from: Vec2) {
        self.caught = Some((paper, from));
    }

    /// `lowered` is how far setting it down has got.
    pub fn tick(&mut self, stack: sim::Stack, lowered: f32, carrier: &Posture) {
        self.before = self.column;
        self.seconds = (self.seconds + TICK_SECONDS) % 600.0;
        let column = &mut self.column;
        column.height = usize::from(stack.height).min(MOST_BOXES);
        column.lowered = if lowered > 0.0 { lowered } else { (column.lowered - 0.2).max(0.0) };
        let idle = IDLE_SWAY * (column.height as f32 / MOST_BOXES as f32).powi(2);
        let lean = (stack.lean_percent as f32 / 100.0).clamp(-1.1, 1.1);
        column.sway = self.lean.tick(lean + idle * (self.seconds * 4.4).sin());
        column.arriving *= 0.7;
        let caught = self.caught.take().filter(|_| column.height > self.before.height);
        if let Some(((paper, from), top)) = caught.zip(column.top(carrier)) {
            (column.papers[column.height - 1], column.arriving) = (paper, from - top);
            self.before.arriving = column.arriving;
        }
    }

    pub fn drawn(&self, blend: f32) -> Column {
        let (from, to) = (&self.before, &self.column);
        Column {
            sway: lerp(from.sway, to.sway, blend),
            lowered: lerp(from.lowered, to.lowered, blend),
            arriving: from.arriving.lerp(to.arriving, blend),
            ..*to
        }
    }

    pub fn has_begun_to_teeter(&self) -> bool {
        self.column.height > 0 && self.column.danger() > 0.0 && self.before.danger() == 0.0
    }

    /// One that has just been set down stands for a moment, and goes box by box from the top.
    pub fn leave_standing(&self, carrier: &Posture, particles: &mut Particles) {
        if self.column.height > 0 || self.before.lowered < 0.5 {
            return;
        }
        let standing = Column { sway: 0.0, lowered: 1.0, ..self.before };
        for (index, (at, _)) in standing.boxes(carrier.root + standing.base(carrier)).enumerate() {
            particles.add(Particle {
                dyes: standing.papers[index],
                scale: [1.12; 2],
                seconds: 0.45 + 0.07 * (standing.height - index) as f32,
                fades_from: 0.85,
                ..Particle::new(picture!("items/box"), at, Tint::NONE)
            });
            particles.stars(at, palette::GOLD, 2);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_a_second(height: u16, lean_percent: i32) -> Column {
        let mut stack = Stack::default();
        for _ in 0..60 {
            stack.tick(sim::Stack { height, lean_percent }, 0.0, &Posture::default());
        }
        stack.column
    }

    #[test]
    fn a_stack_looks_about_to_fall_well_before_it_does_and_never_at_rest() {
        for height in 1..=Tower::TALLEST {
            assert_eq!(after_a_second(height, 0).danger(), 0.0);
            for way in [-1, 1] {
                let column = after_a_second(height, 85 * way);
                let top = column.top(&Posture::default()).unwrap();
                assert!(column.danger() > 0.0 && top.x * way as f32 > 0.0, "{height}");
            }
        }
    }
}
