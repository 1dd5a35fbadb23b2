//! Gamepads, through gilrs.

use gilrs::{Axis, Button, EventType, Gilrs};

use crate::input::{Devices, PadButton, PadEvent, PadId, Stick, Sticks};
use crate::platform::Gamepads;

const MAX_EVENTS_PER_FRAME: usize = 1024;

pub struct Pads {
    /// `None` where the system has no support for them.
    gilrs: Option<Gilrs>,
    sticks: Sticks,
}

impl Pads {
    pub fn open() -> Self {
        Self { gilrs: Gilrs::new().ok(), sticks: Sticks::default() }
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
                EventType::AxisChanged(axis, tilt, _) => {
                    let Some(stick) = stick(axis) else { continue };
                    self.sticks.tilt(pad, stick, tilt)
                }
                EventType::Disconnected => [Some(self.sticks.unplug(pad)), None],
                _ => continue,
            };
            for event in events.into_iter().flatten() {
                devices.pad_event(pad, event);
            }
        }
    }
}

fn stick(axis: Axis) -> Option<Stick> {
    Some(match axis {
        Axis::LeftStickX => Stick::LeftX,
        Axis::LeftStickY => Stick::LeftY,
        Axis::RightStickX => Stick::RightX,
        Axis::RightStickY => Stick::RightY,
        _ => return None,
    })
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
