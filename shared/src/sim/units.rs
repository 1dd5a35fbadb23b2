//! Typed quantities.
//!
//! A length counts sixtieths of an arena unit and a tick is a sixtieth of a second, so a speed's
//! raw number is also its value in units a second. Arithmetic wraps, because a client also runs it
//! on numbers that came from the network.

use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 60;
const STEPS_PER_UNIT: i32 = 60;

/// To the nearest tick.
pub(crate) fn ticks_in_ms(milliseconds: impl Into<u32>) -> u32 {
    ((u64::from(milliseconds.into()) * u64::from(TICKS_PER_SECOND) + 500) / 1000) as u32
}

/// A moment on a world's clock.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Tick(pub u32);

impl Tick {
    pub const fn after(self, ticks: u32) -> Self {
        Self(self.0.saturating_add(ticks))
    }

    pub const fn before(self, ticks: u32) -> Self {
        Self(self.0.saturating_sub(ticks))
    }

    pub const fn next(self) -> Self {
        self.after(1)
    }

    /// Ticks from `earlier` to this one; zero if it is not earlier.
    pub const fn since(self, earlier: Self) -> u32 {
        self.0.saturating_sub(earlier.0)
    }

    /// A span of time as a fractional number of ticks.
    pub fn count_in(span: Duration) -> f64 {
        span.as_secs_f64() * f64::from(TICKS_PER_SECOND)
    }
}

macro_rules! quantity {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub i32);

        impl $name {
            pub const ZERO: Self = Self(0);

            pub const fn abs(self) -> Self {
                Self(self.0.saturating_abs())
            }

            pub const fn signum(self) -> i32 {
                self.0.signum()
            }

            /// Rounds towards zero, so that left and right behave alike.
            pub const fn percent(self, percent: i32) -> Self {
                Self((self.0 as i64 * percent as i64 / 100) as i32)
            }
        }

        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0.wrapping_add(other.0))
            }
        }

        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0.wrapping_sub(other.0))
            }
        }

        impl Mul<i32> for $name {
            type Output = Self;
            fn mul(self, factor: i32) -> Self {
                Self(self.0.wrapping_mul(factor))
            }
        }

        impl Neg for $name {
            type Output = Self;
            fn neg(self) -> Self {
                Self(self.0.wrapping_neg())
            }
        }

        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl SubAssign for $name {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }
    };
}

quantity!(
    /// Sixtieths of an arena unit.
    Length
);
quantity!(
    /// [`Length`] per tick, which is arena units a second.
    Speed
);
quantity!(
    /// [`Speed`] gained per tick.
    Accel
);

impl Length {
    pub const fn units(units: i32) -> Self {
        Self(units.wrapping_mul(STEPS_PER_UNIT))
    }

    pub fn from_units(units: f32) -> Self {
        Self((units * STEPS_PER_UNIT as f32) as i32)
    }

    pub fn to_units(self) -> f32 {
        self.0 as f32 / STEPS_PER_UNIT as f32
    }
}

impl Speed {
    /// The distance covered in `ticks`.
    pub const fn over(self, ticks: u32) -> Length {
        Length(self.0.wrapping_mul(ticks as i32))
    }
}

impl Accel {
    pub const fn units_per_second_squared(value: i32) -> Self {
        Self(value / TICKS_PER_SECOND as i32)
    }

    /// The speed gained in `ticks`.
    pub const fn over(self, ticks: u32) -> Speed {
        Speed(self.0.wrapping_mul(ticks as i32))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: Length,
    pub y: Length,
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Velocity {
    pub x: Speed,
    pub y: Speed,
}

impl Velocity {
    /// The same direction, no faster than `limit`.
    pub fn capped(self, limit: Speed) -> Self {
        let square = |speed: Speed| u64::from(speed.0.unsigned_abs()).pow(2);
        let length_squared = square(self.x) + square(self.y);
        if length_squared <= square(limit) {
            return self;
        }
        // The length is rounded up, so that the result never exceeds the limit.
        let length = (length_squared - 1).isqrt() as i64 + 1;
        let scale = |speed: Speed| Speed((i64::from(speed.0) * i64::from(limit.0) / length) as i32);
        Self { x: scale(self.x), y: scale(self.y) }
    }
}

/// Motion along one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Axis {
    pub position: Length,
    pub velocity: Speed,
    pub acceleration: Accel,
}

impl Axis {
    pub const fn at(position: Length) -> Self {
        Self { position, velocity: Speed::ZERO, acceleration: Accel::ZERO }
    }

    /// One tick of free motion. Frames carry departures from this rule, and replays store frames, so it
    /// can never change.
    pub fn coast(&mut self) {
        self.velocity += self.acceleration.over(1);
        self.position += self.velocity.over(1);
    }
}

/// A level that fills or drains steadily, and so costs nothing on the wire while it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meter {
    pub level: i32,
    pub per_tick: i32,
}

impl Meter {
    /// Like [`Axis::coast`], it can never change.
    pub fn coast(&mut self) {
        self.level = self.level.wrapping_add(self.per_tick);
    }
}
