//! The grid that pieces snap to. Three rows are a step that anyone can jump.

use std::ops::RangeInclusive;

/// In a document's units: from the left wall, and up from the ground.
pub type Spot = glam::I16Vec2;

pub const COLUMNS: Lines = Lines { pitch: 50 };
pub const ROWS: Lines = Lines { pitch: 45 };

#[derive(Clone, Copy, Debug)]
pub struct Lines {
    pub pitch: i16,
}

impl Lines {
    pub fn at_or_below(self, value: i16) -> i16 {
        value.div_euclid(self.pitch) * self.pitch
    }

    pub fn nearest(self, value: i16) -> i16 {
        self.at_or_below(value + self.pitch / 2)
    }

    /// A value that is off the grid stays there, unless it is really moved.
    pub fn moved(self, value: i16, by: i16) -> i16 {
        if by.abs() <= self.pitch / 2 { value } else { self.nearest(value + by) }
    }

    /// A value outside `range` goes to the nearest line within it, or to its end if it has no line.
    pub fn confine(self, value: i16, range: RangeInclusive<i16>) -> i16 {
        let (least, most) = range.into_inner();
        if value < least {
            self.at_or_below(least + self.pitch - 1).min(most)
        } else if value > most {
            self.at_or_below(most).max(least)
        } else {
            value
        }
    }
}
