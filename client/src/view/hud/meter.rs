//! The scores of a level or a day's sky: one meter, which fills towards three stars or medals.
//!
//! It is a row on the sheet, whatever the screen: the clock, the meter, and then the ghost's score or
//! the mode's strip. The right corner is left for the screen's two signs. Upright, the meter has a
//! row of its own. The prizes stand at equal steps, however far apart their targets are.

use giftfall_shared::alone::Targets;
use giftfall_shared::sim::Help;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::clock::Clock;
use super::phone::{CLOCK_WIDTH, HEIGHT, MARGIN};
use super::strip::ModeStrip;
use crate::art::{Rgb, picture};
use crate::audio::Noises;
use crate::avatar::{Spring, lerp};
use crate::paint::{Canvas, Layout, TextStyle, palette};
use crate::ui::Element;
use crate::view::{Alone, Naming, Objective, draw_help_sign};
use crate::viewport::{FINGER, Shape};
use crate::words::tr;

const WIDEST: f32 = 460.0;
const SIDE_WIDTH: f32 = 200.0;
/// What the picture and the count take of the meter's left.
const COUNT_WIDTH: f32 = 122.0;
const PRIZE_SIDE: f32 = 52.0;

#[derive(Debug)]
struct GhostScore {
    name: String,
    help: Help,
    score: u16,
}

#[derive(Debug)]
pub(super) struct Meter {
    objective: Objective,
    count: u16,
    /// From 0 to 1. It eases after the count.
    fill: f32,
    /// One swells the count as it changes, and one each prize as it is reached.
    bump: Spring,
    pops: [Spring; Targets::COUNT as usize],
    ghost: Option<GhostScore>,
    /// Only for a screen reader, since the figure shows them.
    lives: Option<u8>,
}

/// How full the meter is at `count`, from 0 to 1.
fn share_of(Targets(targets): Targets, count: u16) -> f32 {
    let steps = [0].into_iter().chain(targets).zip(targets);
    let share = |(from, to): (u16, u16)| {
        f32::from(count.saturating_sub(from)) / f32::from(to.saturating_sub(from).max(1))
    };
    steps.map(|step| share(step).min(1.0)).sum::<f32>() / f32::from(Targets::COUNT)
}

/// Where the scores end.
pub(super) fn foot(layout: &Layout) -> f32 {
    (MARGIN + HEIGHT) * if layout.shape == Shape::Upright { 2.0 } else { 1.0 }
}

/// Of the clock, the meter, and what is beside it.
fn places(layout: &Layout, has_a_side: bool) -> [Rect; 3] {
    let (sheet, clock) = (layout.area, Rect::new(MARGIN, MARGIN, CLOCK_WIDTH, HEIGHT));
    let (left, right) = (clock.right() + MARGIN, sheet.w - 2.0 * (FINGER + MARGIN) - 4.0);
    if layout.shape == Shape::Upright {
        let meter = Rect::new(MARGIN, foot(layout) - HEIGHT, sheet.w - 2.0 * MARGIN, HEIGHT);
        return [clock, meter, Rect { x: left, w: right - left, ..clock }];
    }
    let right = right - if has_a_side { SIDE_WIDTH + MARGIN } else { 0.0 };
    let width = (right - left).min(WIDEST);
    let x = (sheet.center().x - width / 2.0).min(right - width).max(left);
    let meter = Rect::new(x, foot(layout) - HEIGHT, width, HEIGHT);
    [clock, meter, Rect { x: meter.right() + MARGIN, w: SIDE_WIDTH, ..meter }]
}

impl Meter {
    pub fn new(&Alone { run, objective, ghost, .. }: &Alone) -> Self {
        let (count, spring) = (objective.count.of(run.heat()), || Spring::new(3.0, 0.35));
        let ghost = ghost.map(|ghost| GhostScore {
            name: ghost.seat.name.clone(),
            help: ghost.run.help(),
            score: 0,
        });
        let (fill, pops) = (share_of(objective.targets, count), [(); 3].map(|()| spring()));
        Self { objective, count, fill, bump: spring(), pops, ghost, lives: None }
    }

    pub fn tick(&mut self, alone: &Alone, lives: Option<u8>, noises: &mut Noises) {
        self.lives = lives;
        let Objective { count, targets, prize, .. } = self.objective;
        let before = std::mem::replace(&mut self.count, count.of(alone.run.heat()));
        for index in targets.reached_by(before)..targets.reached_by(self.count) {
            self.pops[usize::from(index)].kick(24.0);
            prize.sound(index, noises);
        }
        self.bump.kick(if self.count == before { 0.0 } else { 10.0 });
        for spring in self.pops.iter_mut().chain([&mut self.bump]) {
            spring.tick(0.0);
        }
        self.fill = lerp(self.fill, share_of(targets, self.count), 0.2);
        if let Some((shown, ghost)) = self.ghost.as_mut().zip(alone.ghost) {
            shown.score = ghost.run.score();
        }
    }

    pub fn describe(&self) -> Element {
        let Objective { targets, prize, .. } = self.objective;
        let ghost = self.ghost.as_ref().map(|GhostScore { name, help, score }| {
            let name = Naming { colour: 0, name, note: None }.whole_with(*help);
            Element::text("ghost", tr!("score-plain", name, score))
        });
        let count = Element::value("count", self.objective.count_title(), self.count.to_string());
        let earned = Some(targets.reached_by(self.count)).filter(|&earned| earned > 0);
        let earned = earned.map(|earned| Element::status("earned", prize.in_words(earned)));
        let lives = self.lives.map(|lives| Element::status("lives", tr!("run-lives", lives)));
        Element::group("meter", [count]).with(earned).with(lives).with(ghost)
    }

    pub fn draw(&self, canvas: &mut Canvas, clock: &Clock, strip: &ModeStrip) {
        let [corner, area, side] = places(&canvas.layout, self.ghost.is_some() || strip.is_there());
        clock.draw(canvas, corner);
        match &self.ghost {
            Some(ghost) => ghost.draw(canvas, side),
            None => strip.draw(canvas, side),
        }
        canvas.fill_box(area, 18.0, palette::NIGHT);
        let left = vec2(area.x, area.center().y);
        self.objective.draw_token(canvas, left + Vec2::X * 33.0, 50.0);
        let style = TextStyle::new(46.0, Rgb::WHITE).within(COUNT_WIDTH - 62.0);
        let style = style.zoomed(1.0 + self.bump.value.max(0.0));
        canvas.text(&self.count.to_string(), left + Vec2::X * (COUNT_WIDTH / 2.0 + 28.0), style);
        let length = area.w - COUNT_WIDTH - PRIZE_SIDE / 2.0 - 12.0;
        self.draw_bar(canvas, Rect::new(area.x + COUNT_WIDTH + 4.0, left.y - 8.0, length, 16.0));
    }

    fn draw_bar(&self, canvas: &mut Canvas, bar: Rect) {
        let Objective { targets, prize, .. } = self.objective;
        let along = |share: f32| vec2(bar.x + bar.w * share, bar.center().y);
        canvas.fill_box(bar, 8.0, palette::DUSK);
        if self.fill > 0.01 {
            canvas.fill_box(Rect { w: (bar.w * self.fill).max(bar.h), ..bar }, 8.0, palette::GOLD);
        }
        for (index, pop) in (0..).zip(&self.pops) {
            let at = along(f32::from(index + 1) / f32::from(Targets::COUNT));
            let swell = pop.value.max(0.0);
            canvas.stamp(picture!("effects/glow"), at, 2.4, palette::GOLD.glowing(2.0 * swell));
            let is_earned = index < targets.reached_by(self.count);
            prize.draw(canvas, index, is_earned, at, PRIZE_SIDE * (1.0 + swell));
        }
        if let Some(ghost) = &self.ghost {
            let at = along(share_of(targets, ghost.score)) + Vec2::Y * 19.0;
            canvas.stamp(picture!("progress/ghost"), at, 0.4, Rgb::WHITE);
        }
    }
}

impl GhostScore {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill_box(area, 18.0, palette::NIGHT);
        let left = area.point() + vec2(60.0, 0.0);
        canvas.stamp(picture!("progress/ghost"), left + vec2(-29.0, 34.0), 0.7, Rgb::WHITE);
        let style = TextStyle::left(36.0, palette::SNOW);
        canvas.text(&self.score.to_string(), left + Vec2::Y * 23.0, style);
        draw_help_sign(canvas, self.help, vec2(area.right() - 30.0, area.y + 22.0), 26.0);
        let name = canvas.shortened(&self.name, 19.0, area.w - 70.0);
        canvas.text(&name, left + Vec2::Y * 54.0, TextStyle::left(19.0, palette::FROST));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_prize_is_a_third_of_the_way_however_far_apart_the_targets_are() {
        let thirds =
            [0, 1, 2, 12, 22, 23, 99].map(|count| 3.0 * share_of(Targets([2, 22, 23]), count));
        assert_eq!(thirds, [0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 3.0]);
    }
}
