//! When, within a tick, a moving point first lies in a box.

use std::ops::RangeInclusive;

use super::{Length, Point};

const WHOLE_TICK: i64 = 1 << 16;

/// A fraction of a tick. Zero means that the point began inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Moment(i64);

impl Moment {
    pub const START: Self = Self(0);
}

/// A box around the origin, symmetric from left to right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone {
    pub half_width: Length,
    pub heights: RangeInclusive<Length>,
}

impl Zone {
    pub(super) const fn new(half_width: Length, bottom: Length, top: Length) -> Self {
        Self { half_width, heights: bottom..=top }
    }

    /// The first moment at which a point that moves straight from `from` to `to` is in the box.
    pub(super) fn first_touch(&self, from: Point, to: Point) -> Option<Moment> {
        let (enter_x, leave_x) = overlap(from.x, to.x, -self.half_width, self.half_width)?;
        let (enter_y, leave_y) = overlap(from.y, to.y, *self.heights.start(), *self.heights.end())?;
        let enter = enter_x.max(enter_y);
        (enter <= leave_x.min(leave_y)).then_some(Moment(enter))
    }
}

/// The part of the tick that is spent between `low` and `high` on one axis.
fn overlap(from: Length, to: Length, low: Length, high: Length) -> Option<(i64, i64)> {
    if from.max(to) < low || from.min(to) > high {
        return None;
    }
    if from == to {
        return Some((0, WHOLE_TICK));
    }
    let start = i64::from(from.0);
    let moment =
        |edge: Length| (i64::from(edge.0) - start) * WHOLE_TICK / (i64::from(to.0) - start);
    let (one, other) = (moment(low), moment(high));
    Some((one.min(other).max(0), one.max(other).min(WHOLE_TICK)))
}
