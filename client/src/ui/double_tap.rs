//! A double tap acts once.
//!
//! The first tap may put anything under the finger: the next row, a question's Yes, or the same button
//! with the opposite meaning. So a second tap on that spot counts only if it finds what the first did.

use std::time::Duration;

use glam::Vec2;

use super::{Element, Id};

pub const DOUBLE_TAP: Duration = Duration::from_millis(400);
/// How far apart, on the sheet, a finger's two taps may land.
const WOBBLE: f32 = 30.0;

/// A control, as the player saw it.
#[derive(Debug, PartialEq)]
struct Target {
    page: Id,
    control: Id,
    /// Empty if it is meant to change with each tap.
    label: String,
}

#[derive(Debug, Default)]
pub(super) struct Taps {
    /// When and where the last that counted was, and what it pressed.
    last: Option<(Duration, Vec2, Target)>,
}

impl Taps {
    pub fn would_be_a_second(&self, at: Vec2, now: Duration) -> bool {
        let last = self.last.as_ref();
        last.is_some_and(|(then, there, _)| now < *then + DOUBLE_TAP && there.distance(at) < WOBBLE)
    }

    /// Whether this tap on `control` is to act.
    pub fn admit(&mut self, page: Id, control: &Element, at: Vec2, now: Duration) -> bool {
        let label = if control.is_cycling { String::new() } else { control.label.clone() };
        let target = Target { page, control: control.id, label };
        let is_the_same = self.last.as_ref().is_some_and(|(.., first)| *first == target);
        let counts = is_the_same || !self.would_be_a_second(at, now);
        if counts {
            self.last = Some((now, at, target));
        }
        counts
    }
}
