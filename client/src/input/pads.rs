//! Gamepads, reduced to a few buttons. Sticks count as buttons too.

use std::collections::HashMap;

/// A stick presses beyond the first tilt and lets go below the second, so that it never chatters.
const STICK_TILTS: (f32, f32) = (0.5, 0.35);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PadId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PadButton {
    Left,
    Right,
    Up,
    Down,
    South,
    East,
    West,
    North,
    /// Any bumper or trigger.
    Shoulder,
    Start,
    Select,
    /// The right stick.
    LookLeft,
    LookRight,
    LookUp,
    LookDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadEvent {
    Pressed(PadButton),
    Released(PadButton),
    Unplugged,
}

/// One axis of a stick. Right and up are positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stick {
    LeftX,
    LeftY,
    RightX,
    RightY,
}

/// Which way each stick counts as pressed.
#[derive(Default)]
pub struct Sticks(HashMap<(PadId, Stick), PadButton>);

impl Sticks {
    pub fn tilt(&mut self, pad: PadId, stick: Stick, tilt: f32) -> [Option<PadEvent>; 2] {
        use PadButton::*;
        let ends = match stick {
            Stick::LeftX => [Left, Right],
            Stick::LeftY => [Down, Up],
            Stick::RightX => [LookLeft, LookRight],
            Stick::RightY => [LookDown, LookUp],
        };
        let (end, before) = (ends[usize::from(tilt > 0.0)], self.0.remove(&(pad, stick)));
        let threshold = if before == Some(end) { STICK_TILTS.1 } else { STICK_TILTS.0 };
        let now = (tilt.abs() > threshold).then_some(end);
        self.0.extend(now.map(|button| ((pad, stick), button)));
        if now == before {
            [None; 2]
        } else {
            [before.map(PadEvent::Released), now.map(PadEvent::Pressed)]
        }
    }

    pub fn held(&self, pad: PadId, stick: Stick) -> Option<PadButton> {
        self.0.get(&(pad, stick)).copied()
    }

    pub fn unplug(&mut self, pad: PadId) -> PadEvent {
        self.0.retain(|(owner, _), _| *owner != pad);
        PadEvent::Unplugged
    }
}

#[cfg(test)]
mod tests {
    use super::PadButton::{Left, Right};
    use super::PadEvent::{Pressed, Released};
    use super::*;

    #[test]
    fn a_wavering_stick_presses_once_and_a_flick_across_changes_sides() {
        let mut sticks = Sticks::default();
        let tilts = [0.2, 0.55, 0.45, 0.55, -0.9, -0.3].into_iter();
        let events: Vec<_> =
            tilts.flat_map(|tilt| sticks.tilt(PadId(0), Stick::LeftX, tilt)).flatten().collect();
        assert_eq!(events, [Pressed(Right), Released(Right), Pressed(Left), Released(Left)]);
    }
}
