//! Gamepads, through gilrs.

use std::collections::HashMap;

use gilrs::{Axis, Button, EventType, Gilrs};

use crate::input::{Devices, PadButton, PadEvent, PadId};
use crate::platform::Gamepads;

/// A stick presses beyond the first tilt and lets go below the second, so that it never chatters.
const STICK_TILTS: (f32, f32) = (0.5, 0.35);
const MAX_EVENTS_PER_FRAME: usize = 1024;

pub struct Pads {
    /// `None` where the system has no support for them.
    gilrs: Option<Gilrs>,
    tilted: HashMap<(PadId, Axis), PadButton>,
}

impl Pads {
    pub fn open() -> Self {
        Self { gilrs: Gilrs::new().ok(), tilted: HashMap::new() }
    }

    fn tilt(&mut self, pad: PadId, axis: Axis, tilt: f32) -> [Option<PadEvent>; 2] {
        use PadButton::*;
        let ends = match axis {
            Axis::LeftStickX => [Left, Right],
            Axis::LeftStickY => [Down, Up],
            Axis::RightStickX => [LookLeft, LookRight],
            Axis::RightStickY => [LookDown, LookUp],
            _ => return [None; 2],
        };
        let (end, before) = (ends[usize::from(tilt > 0.0)], self.tilted.remove(&(pad, axis)));
        let threshold = if before == Some(end) { STICK_TILTS.1 } else { STICK_TILTS.0 };
        let now = (tilt.abs() > threshold).then_some(end);
        self.tilted.extend(now.map(|button| ((pad, axis), button)));
        if now == before {
            [None; 2]
        } else {
            [before.map(PadEvent::Released), now.map(PadEvent::Pressed)]
        }
    }
}

impl Gamepads for Pads {
    fn poll(&mut self, devices: &mut Devices) {
        for _ in 0..MAX_EVENTS_PER_FRAME {
            let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) else { break };
            let pad = PadId(event.id.into());
            let events = match event.event {
                EventType::ButtonPressed(button, _) => [known(button).map(PadEvent::Pressed), None],
                EventType::ButtonReleased(button, _) => {
                    [known(button).map(PadEvent::Released), None]
                }
                EventType::AxisChanged(axis, tilt, _) => self.tilt(pad, axis, tilt),
                EventType::Disconnected => {
                    self.tilted.retain(|(owner, _), _| *owner != pad);
                    [Some(PadEvent::Unplugged), None]
                }
                _ => continue,
            };
            for event in events.into_iter().flatten() {
                devices.pad_event(pad, event);
            }
        }
    }
}

fn known(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger
        | Button::LeftTrigger2
        | Button::RightTrigger
        | Button::RightTrigger2 => PadButton::Shoulder,
        Button::Start => PadButton::Start,
        Button::Select => PadButton::Select,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::PadButton::{Left, Right};
    use super::PadEvent::{Pressed, Released};
    use super::*;

    #[test]
    fn a_wavering_stick_presses_once_and_a_flick_across_changes_sides() {
        let mut pads = Pads { gilrs: None, tilted: HashMap::new() };
        let tilts = [0.2, 0.55, 0.45, 0.55, -0.9, -0.3].into_iter();
        let events: Vec<_> =
            tilts.flat_map(|tilt| pads.tilt(PadId(0), Axis::LeftStickX, tilt)).flatten().collect();
        assert_eq!(events, [Pressed(Right), Released(Right), Pressed(Left), Released(Left)]);
    }
}
