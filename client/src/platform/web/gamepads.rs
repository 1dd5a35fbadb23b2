//! Gamepads. A browser tells only how they are now, and the changes are worked out here.

use super::glue;
use crate::input::PadButton::{self, *};
use crate::input::{Devices, PadEvent, PadId, Stick, Sticks};
use crate::platform::Gamepads;

/// In the order of the standard mapping.
#[rustfmt::skip]
const BUTTONS: [Option<PadButton>; 16] = [
    Some(South), Some(East), Some(West), Some(North),
    Some(Shoulder), Some(Shoulder), Some(Shoulder), Some(Shoulder),
    Some(Select), Some(Start), None, None,
    Some(Up), Some(Down), Some(Left), Some(Right),
];
/// Each axis has a sign, since the browser has down as positive.
const STICKS: [(Stick, f32); 4] =
    [(Stick::LeftX, 1.0), (Stick::LeftY, -1.0), (Stick::RightX, 1.0), (Stick::RightY, -1.0)];
/// A byte each: its number, its buttons, and its sticks from −100 to 100.
const PAD_BYTES: usize = 1 + BUTTONS.len() + STICKS.len();

#[derive(Default)]
pub struct Pads {
    held: Vec<(PadId, Vec<PadButton>)>,
    sticks: Sticks,
}

impl Gamepads for Pads {
    fn poll(&mut self, devices: &mut Devices) {
        let mut gone = std::mem::take(&mut self.held);
        let report = glue::read_gamepads().bytes().unwrap_or_default();
        for [number, state @ ..] in report.as_chunks::<PAD_BYTES>().0 {
            let (pad, (buttons, tilts)) = (PadId((*number).into()), state.split_at(BUTTONS.len()));
            let known = gone.extract_if(.., |(other, _)| *other == pad).next();
            let before = known.map(|(_, held)| held).unwrap_or_default();
            let down = BUTTONS.into_iter().zip(buttons).filter(|(_, is_down)| **is_down != 0);
            let held: Vec<_> = down.filter_map(|(button, _)| button).collect();
            for &button in held.iter().filter(|button| !before.contains(button)) {
                devices.pad_event(pad, PadEvent::Pressed(button));
            }
            for &button in before.iter().filter(|button| !held.contains(button)) {
                devices.pad_event(pad, PadEvent::Released(button));
            }
            for ((stick, sign), &tilt) in STICKS.into_iter().zip(tilts) {
                let tilt = sign * f32::from(tilt.cast_signed()) / 100.0;
                for event in self.sticks.tilt(pad, stick, tilt).into_iter().flatten() {
                    devices.pad_event(pad, event);
                }
            }
            self.held.push((pad, held));
        }
        for (pad, _) in gone {
            devices.pad_event(pad, self.sticks.unplug(pad));
        }
    }
}
