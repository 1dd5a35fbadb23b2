//! Gamepads that tell only how they are now, as a browser's do. The changes are worked out here.
//!
//! A pad with no standard mapping has its left stick on the first two axes, and anything at all on the
//! rest. Each of those is watched until it shows what it is. A D-pad is either one axis that goes
//! round, or the last two. The others count for nothing, since a trigger rests at the end of its axis.

use super::PadButton::{self, *};
use super::{Devices, PadEvent, PadId, Stick, Sticks};

/// In the order of the standard mapping.
#[rustfmt::skip]
const BUTTONS: [Option<PadButton>; 16] = [
    Some(South), Some(East), Some(West), Some(North),
    Some(Shoulder), Some(Shoulder), Some(Shoulder), Some(Shoulder),
    Some(Select), Some(Start), None, None,
    Some(Up), Some(Down), Some(Left), Some(Right),
];
/// Each axis has a sign, since a browser has down as positive.
const STICKS: [(Stick, f32); 4] =
    [(Stick::LeftX, 1.0), (Stick::LeftY, -1.0), (Stick::RightX, 1.0), (Stick::RightY, -1.0)];
/// What a hat holds at each of its places, from one end of its axis to the other.
const HAT: [&[PadButton]; 8] =
    [&[Up], &[Up, Right], &[Right], &[Down, Right], &[Down], &[Down, Left], &[Left], &[Up, Left]];
const MAX_AXES: usize = 12;
const FULL_TILT: i8 = 100;
/// A byte each: its number, whether its mapping is the standard one, how many axes it has, its
/// buttons, and its axes in hundredths.
const PAD_BYTES: usize = 3 + BUTTONS.len() + MAX_AXES;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Axis {
    #[default]
    Unknown,
    /// It has been seen in the middle, and otherwise only at its ends, where it is now.
    Switch(i8),
    /// It rests beyond its end.
    Hat,
    Analogue,
}

impl Axis {
    fn after(self, tilt: i8) -> Self {
        match (self, tilt) {
            (Self::Hat, _) | (_, 111..) => Self::Hat,
            (Self::Analogue, _) | (_, -98..=-2 | 2..=98) => Self::Analogue,
            (_, -1..=1) => Self::Switch(0),
            // A trigger may read as 0 until it is first pulled, and then never stops there again.
            (Self::Switch(way), _) if way != -tilt.signum() => Self::Switch(tilt.signum()),
            _ => Self::Unknown,
        }
    }
}

struct Pad {
    id: PadId,
    held: Vec<PadButton>,
    axes: [Axis; MAX_AXES],
}

impl Pad {
    /// What the D-pad of a pad with no standard mapping holds.
    fn read_d_pad(&mut self, tilts: &[i8], held: &mut Vec<PadButton>) {
        for (index, (axis, &tilt)) in self.axes.iter_mut().zip(tilts).enumerate().skip(2) {
            *axis = axis.after(tilt);
            match (*axis, tilts.len() - index) {
                (Axis::Hat, _) => {
                    let share = (f32::from(tilt) / f32::from(FULL_TILT) + 1.0) / 2.0;
                    let place = (share * (HAT.len() - 1) as f32).round() as usize;
                    held.extend(HAT.get(place).copied().unwrap_or_default());
                }
                (Axis::Switch(-1), 2) => held.push(Left),
                (Axis::Switch(1), 2) => held.push(Right),
                (Axis::Switch(-1), 1) => held.push(Up),
                (Axis::Switch(1), 1) => held.push(Down),
                _ => {}
            }
        }
    }
}

#[derive(Default)]
pub struct PolledPads {
    pads: Vec<Pad>,
    sticks: Sticks,
}

impl PolledPads {
    /// `report` has every pad that is plugged in, one after another.
    pub fn read(&mut self, report: &[u8], devices: &mut Devices) {
        let mut gone = std::mem::take(&mut self.pads);
        for [number, is_standard, axis_count, state @ ..] in report.as_chunks::<PAD_BYTES>().0 {
            let id = PadId((*number).into());
            let known = gone.extract_if(.., |pad| pad.id == id).next();
            let mut pad = known.unwrap_or(Pad { id, held: Vec::new(), axes: Default::default() });
            let tilts: [i8; MAX_AXES] =
                std::array::from_fn(|axis| state[BUTTONS.len() + axis].cast_signed());

            let down = BUTTONS.into_iter().zip(state).filter(|(_, is_down)| **is_down != 0);
            let mut held: Vec<_> = down.filter_map(|(button, _)| button).collect();
            if *is_standard == 0 {
                pad.read_d_pad(&tilts[..MAX_AXES.min((*axis_count).into())], &mut held);
            }
            let sticks = if *is_standard == 0 { &STICKS[..2] } else { &STICKS };
            for (&(stick, sign), tilt) in sticks.iter().zip(tilts) {
                self.sticks.tilt(id, stick, sign * f32::from(tilt) / f32::from(FULL_TILT));
                held.extend(self.sticks.held(id, stick));
            }

            // Several things may hold one button, which is let go only with the last of them.
            for &button in pad.held.iter().filter(|button| !held.contains(button)) {
                devices.pad_event(id, PadEvent::Released(button));
            }
            for &button in held.iter().filter(|button| !pad.held.contains(button)) {
                devices.pad_event(id, PadEvent::Pressed(button));
            }
            self.pads.push(Pad { held, ..pad });
        }
        for pad in gone {
            devices.pad_event(pad.id, self.sticks.unplug(pad.id));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Button;

    /// What is held after each frame, which has the numbers of the buttons that are down, and the axes.
    fn held_after(is_standard: bool, frames: &[(&[usize], &[i8])]) -> Vec<Vec<PadButton>> {
        let (mut pads, mut devices) = (PolledPads::default(), Devices::default());
        let read = |&(down, tilts): &(&[usize], &[i8])| {
            let mut report = vec![0, is_standard.into(), tilts.len() as u8];
            report.extend((0..BUTTONS.len()).map(|button| u8::from(down.contains(&button))));
            report.extend(tilts.iter().map(|tilt| tilt.cast_unsigned()));
            report.resize(PAD_BYTES, 0);
            pads.read(&report, &mut devices);
            [Left, Right, Up, Down, Shoulder, LookLeft, LookRight, LookUp, LookDown]
                .into_iter()
                .filter(|&button| devices.is_held(Button::Pad(PadId(0), button)))
                .collect()
        };
        frames.iter().map(read).collect()
    }

    #[test]
    fn a_d_pad_on_the_last_two_axes_works_beside_triggers_at_rest() {
        let frames: [(&[_], &[_]); 4] = [
            (&[], &[0, 0, -100, 0, 0, -100, 0, 0]),
            (&[], &[0, 0, -100, 0, 0, -100, -100, 0]),
            (&[], &[0, 0, -100, 0, 0, -100, 0, 100]),
            (&[], &[90, 0, 30, 0, 0, -100, 0, 0]),
        ];
        assert_eq!(held_after(false, &frames), [vec![], vec![Left], vec![Down], vec![Right]]);
    }

    #[test]
    fn a_d_pad_on_one_axis_goes_round() {
        let axes = [127, -100, -71, -43, 14, 71, 127].map(|hat| [0, 0, 0, 0, 0, 0, 0, 0, 0, hat]);
        let frames: Vec<(&[_], &[_])> = axes.iter().map(|axes| (&[][..], &axes[..])).collect();
        let held: [&[_]; 7] = [&[], &[Up], &[Right, Up], &[Right], &[Down], &[Left], &[]];
        assert_eq!(held_after(false, &frames), held);
    }

    #[test]
    fn a_trigger_on_a_last_axis_holds_nothing_once_it_is_let_go() {
        for tilts in [[-100, 100, -100], [0, 40, -100], [0, 100, -100]] {
            let axes = tilts.map(|trigger| [0, 0, 0, 0, trigger, trigger]);
            let frames: Vec<(&[_], &[_])> = axes.iter().map(|axes| (&[][..], &axes[..])).collect();
            let held = held_after(false, &frames);
            assert!(held[0].is_empty() && held[2].is_empty(), "{tilts:?}: {held:?}");
        }
    }

    #[test]
    fn a_button_that_two_things_hold_is_let_go_with_the_last() {
        let frames: [(&[_], &[_]); 4] = [
            (&[4, 5, 14], &[-90, 0, 0, 0]),
            (&[5], &[-90, 0, 0, 0]),
            (&[14], &[0, 0, 0, -90]),
            (&[], &[0, 0, 0, 0]),
        ];
        let held: [&[_]; 4] = [&[Left, Shoulder], &[Left, Shoulder], &[Left, LookUp], &[]];
        assert_eq!(held_after(true, &frames), held);
    }
}
