//! Words that rise from a player for a moment: points, who took a gift, and who hit whom.

use std::cell::Cell;
use std::collections::VecDeque;

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::Rgb;
use crate::avatar::TICK_SECONDS;
use crate::paint::{Canvas, PICTURE, TextStyle};
use crate::ui::centred;
use crate::view::draw_emblem;
use crate::view::maths::pop;

const MAX_POP_UPS: usize = 24;
/// The same for all, so that none catches up with another.
const RISE_PER_SECOND: f32 = 34.0;
const MAX_WIDTH: f32 = 380.0;
/// A wide one steps aside no further than this, or it would leave its player.
const MAX_STEP: f32 = 110.0;
/// Where one may go if its own place is taken, in its own widths and heights.
const PLACES: [Vec2; 9] = [
    Vec2::ZERO,
    vec2(0.7, 0.0),
    vec2(-0.7, 0.0),
    vec2(0.0, -1.0),
    vec2(0.0, -2.0),
    vec2(0.7, -1.0),
    vec2(-0.7, -1.0),
    vec2(0.0, -3.0),
    vec2(0.0, -4.0),
];

#[derive(Debug)]
pub(super) struct PopUp {
    text: String,
    /// Where it starts to rise from, in the arena's units.
    at: Vec2,
    size: f32,
    colour: Rgb,
    /// The colour of the seat that it is about.
    emblem: Option<u8>,
    age: f32,
    is_about_own: bool,
    /// It has the first claim to a place, and finds another if that is taken from it.
    pub is_urgent: bool,
    /// Settled when it is first drawn.
    offset: Cell<Option<Vec2>>,
}

impl PopUp {
    pub fn new(text: impl Into<String>, at: Vec2, size: f32, colour: Rgb) -> Self {
        Self {
            text: text.into(),
            at,
            size,
            colour,
            emblem: None,
            age: 0.0,
            is_about_own: false,
            is_urgent: false,
            offset: Cell::new(None),
        }
    }

    pub fn of_seat(self, colour: u8) -> Self {
        Self { emblem: Some(colour), ..self }
    }

    /// `is_own` if a player at this machine did it, or suffered it. A phone shows no others.
    pub fn about(self, is_own: bool) -> Self {
        Self { is_about_own: is_own, ..self }
    }

    fn is_wordy(&self) -> bool {
        self.text.contains(char::is_alphabetic)
    }

    /// Long enough to read.
    fn seconds(&self) -> f32 {
        if self.is_wordy() { 1.6 } else { 0.9 }
    }

    fn draw(&self, canvas: &mut Canvas, blend: f32, figures: &[Rect]) {
        let (camera, age) =
            (canvas.scene.camera, (self.age + (blend - 1.0) * TICK_SECONDS).max(0.0));
        // In a wide arena it shrinks less than the figures do.
        let size = canvas.legible(self.size * camera.zoom.sqrt());
        let text = canvas.shortened(&self.text, size, MAX_WIDTH);
        // On a phone every one is about its player, so none needs to say whose it is.
        let emblem = self.emblem.filter(|_| !canvas.layout.is_a_phone());
        let indent = if emblem.is_some() { size } else { 0.0 };
        let extent = vec2(canvas.text_width(&text, size) + indent + 6.0, size * 1.15);
        let rising = camera.shrink(self.at) - Vec2::Y * RISE_PER_SECOND * age;
        let area = |offset: Vec2| {
            let at = rising + offset * extent.min(Vec2::splat(MAX_STEP));
            let x = at.x.min(PICTURE.x - extent.x / 2.0).max(extent.x / 2.0);
            centred(vec2(x, at.y), extent.x, extent.y)
        };
        let cost = |place: &Vec2| {
            let hidden = figures.iter().filter(|figure| figure.overlaps(&area(*place))).count();
            (!canvas.is_free(area(*place)), hidden)
        };
        let kept =
            self.offset.get().filter(|&offset| !self.is_urgent || canvas.is_free(area(offset)));
        let offset = kept.or_else(|| PLACES.into_iter().min_by_key(cost)).unwrap_or_default();
        self.offset.set(Some(offset));
        let area = area(offset);
        if !canvas.is_free(area) {
            return;
        }
        canvas.reserve(area);
        let opacity = (self.seconds() - age) * 6.0;
        if let Some(colour) = emblem {
            let at = vec2(area.x + size / 2.0, area.center().y);
            draw_emblem(canvas, colour, at, size * 0.95, Rgb::WHITE.faded(opacity));
        }
        let style =
            TextStyle::new(size, self.colour).outlined().zoomed(pop(age * 6.0)).faded(opacity);
        canvas.text(&text, area.center() + Vec2::X * indent / 2.0, style);
    }
}

#[derive(Debug, Default)]
pub(super) struct PopUps(VecDeque<PopUp>);

impl PopUps {
    pub fn add(&mut self, pop_up: PopUp) {
        self.0.retain(|earlier| !earlier.is_wordy() || earlier.text != pop_up.text);
        if self.0.len() >= MAX_POP_UPS {
            self.0.pop_front();
        }
        self.0.push_back(pop_up);
    }

    pub fn tick(&mut self) {
        self.0.retain_mut(|pop_up| {
            pop_up.age += TICK_SECONDS;
            pop_up.age < pop_up.seconds()
        });
    }

    /// They start clear of the `figures`, which are in the picture.
    pub fn draw(&self, canvas: &mut Canvas, blend: f32, figures: &[Rect]) {
        if canvas.is_cramped() {
            return;
        }
        // A phone has the numbers about its player, and of the words only the latest.
        let shows_all = !canvas.layout.is_a_phone();
        let latest = self.0.iter().rfind(|pop_up| pop_up.is_about_own && pop_up.is_wordy());
        let is_latest = |pop_up| latest.is_some_and(|latest| std::ptr::eq(latest, pop_up));
        let shown = self.0.iter().filter(|&pop_up| {
            shows_all || is_latest(pop_up) || (pop_up.is_about_own && !pop_up.is_wordy())
        });
        for is_urgent in [true, false] {
            let alike = shown.clone().filter(|pop_up| pop_up.is_urgent == is_urgent);
            alike.for_each(|pop_up| pop_up.draw(canvas, blend, figures));
        }
    }
}
