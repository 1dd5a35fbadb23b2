//! How far a page in large print has been scrolled: by a finger, by the wheel, or by moving the focus.

use std::time::Duration;

use macroquad::input::KeyCode::{PageDown, PageUp};
use macroquad::math::Rect;

use super::Id;
use crate::input::{Devices, PointerEvent};

/// A press that has moved this far on the sheet is a drag, and presses nothing.
const DRAG_FROM: f32 = 14.0;
/// Of the view's height: for a key, and for a notch of the wheel.
const STEP_SHARE: f32 = 0.7;
const NOTCH_SHARE: f32 = 0.2;
/// A flung page keeps this share of its speed after a second.
const FLING_LEFT: f32 = 0.03;

#[derive(Debug, Default)]
pub(super) struct Scroll {
    part: Option<Id>,
    /// On the sheet, as are all lengths here.
    offset: f32,
    /// The most that the offset can be.
    reach: f32,
    view_height: f32,
    /// Where the pointer went down or, once it drags, where it last was.
    grip: Option<f32>,
    is_dragging: bool,
    /// In units a second.
    speed: f32,
    last_frame: Duration,
}

impl Scroll {
    /// Returns the offset. What lies on the arena shares one scroll, and each part starts at its top.
    pub fn fit(&mut self, part: Option<Id>, reach: f32, view_height: f32) -> f32 {
        if part != self.part {
            *self = Self { part, ..Self::default() };
        }
        (self.reach, self.view_height) = (reach, view_height);
        self.move_by(0.0);
        self.offset
    }

    /// Returns whether it has moved.
    fn move_by(&mut self, distance: f32) -> bool {
        let before = self.offset;
        self.offset = (before + distance).clamp(0.0, self.reach);
        self.offset != before
    }

    /// Returns whether the pointer has dragged the page in this frame.
    pub fn follow(&mut self, devices: &Devices, now: Duration) -> bool {
        let seconds = (now - std::mem::replace(&mut self.last_frame, now)).as_secs_f32().min(0.1);
        if self.reach == 0.0 {
            return false;
        }
        let pages =
            f32::from(devices.was_pressed(PageDown)) - f32::from(devices.was_pressed(PageUp));
        self.move_by((pages * STEP_SHARE - devices.wheel * NOTCH_SHARE) * self.view_height);
        let (height_of, mut is_let_go) = (|at| devices.layout.to_sheet(at).y, false);
        for event in &devices.pointer_events {
            is_let_go = !matches!(event, PointerEvent::Down(_));
            if let &PointerEvent::Down(at) = event {
                (self.grip, self.is_dragging, self.speed) = (Some(height_of(at)), false, 0.0);
            }
        }
        let Some(grip) = self.grip else {
            self.move_by(self.speed * seconds);
            self.speed *= FLING_LEFT.powf(seconds);
            return false;
        };
        let dragged = grip - height_of(devices.pointer);
        self.is_dragging |= dragged.abs() > DRAG_FROM;
        if self.is_dragging {
            self.move_by(dragged);
            self.grip = Some(grip - dragged);
            if seconds > 0.0 {
                self.speed = self.speed.midpoint(dragged / seconds);
            }
        }
        self.grip.take_if(|_| is_let_go);
        self.is_dragging
    }

    /// The least that would bring `place` into view, or its top if it is too high for that.
    fn distance_to(&self, place: Rect) -> f32 {
        let margin = 0.05 * self.view_height;
        (place.bottom() + margin - self.view_height).max(0.0).min(place.y - margin)
    }

    pub fn reveal(&mut self, place: Rect) {
        self.speed = 0.0;
        self.move_by(self.distance_to(place));
    }

    /// An arrow would move the focus to `next`, and `way` is 1 for down or −1 for up. If there is more to
    /// read before that, it scrolls a step instead, and says so.
    pub fn steps_first(&mut self, way: f32, next: Rect, from: Rect) -> bool {
        let step = STEP_SHARE * self.view_height;
        let goes_round = (next.y - from.y) * way <= 0.0;
        (goes_round || self.distance_to(next) * way > step) && self.move_by(way * step)
    }
}
