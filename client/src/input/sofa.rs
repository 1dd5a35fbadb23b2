//! The players at this machine, and whose keys or gamepad is whose.

use std::time::Duration;

use giftfall_shared::protocol::MAX_SEATS_PER_CONNECTION;
use giftfall_shared::sim::PlayerId;
use macroquad::input::KeyCode;

use super::{Action, Bindings, Button, Controls, Devices, Hand, PadButton, PadId, Scheme};

pub const JOIN_KEY: KeyCode = KeyCode::F2;
/// A seat that the server has not given by then was refused.
const SEAT_WAIT: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    /// The keyboard, together with the mouse and the touch screen.
    Keyboard,
    Pad(PadId),
}

#[derive(Debug, Default)]
struct Seat {
    /// `None` until the player touches something.
    source: Option<Source>,
    player: Option<PlayerId>,
    asked_at: Duration,
    controls: Controls,
}

#[derive(Debug)]
pub struct Sofa(Vec<Seat>);

impl Default for Sofa {
    fn default() -> Self {
        Self(vec![Seat::default()])
    }
}

impl Sofa {
    /// Call once per frame. Returns whether someone has just asked for a seat. While a menu has
    /// the devices, every player lets go.
    pub fn read(
        &mut self,
        devices: Option<&Devices>,
        bindings: &Bindings,
        own: &[PlayerId],
        may_grow: bool,
        now: Duration,
    ) -> bool {
        self.match_seats(own, now);
        let Some(devices) = devices else {
            self.0.iter_mut().for_each(|seat| seat.controls.let_go());
            return false;
        };
        let keyboard = bindings.scheme(&[Hand::Left, Hand::Right]);
        let mut has_grown = false;
        for &button in &devices.pressed {
            let is_bound = keyboard.buttons.iter().any(|&(_, bound)| bound == button);
            let is_jump = keyboard.any(Action::Jump, |bound| bound == button);
            let (source, asks) = match button {
                Button::Key(JOIN_KEY) => (Source::Keyboard, true),
                Button::Key(_) if !is_bound => continue,
                Button::Key(_) | Button::Touch(_) => {
                    (Source::Keyboard, is_jump && self.count(Source::Keyboard) == 0)
                }
                Button::Pad(pad, _) if self.count(Source::Pad(pad)) > 0 => continue,
                Button::Pad(pad, button) => (Source::Pad(pad), button == PadButton::South),
            };
            let (is_sharing, was_in_use) =
                (button == Button::Key(JOIN_KEY), self.count(source) > 0);
            let claimed = self.claim(source, is_sharing, devices);
            let has_space = self.0.len() < MAX_SEATS_PER_CONNECTION
                && self.count(Source::Keyboard) < 2 + usize::from(source != Source::Keyboard);
            let wants_a_seat = asks && (!claimed || (is_sharing && !was_in_use));
            if wants_a_seat && may_grow && has_space && !has_grown {
                self.0.push(Seat { source: Some(source), asked_at: now, ..Seat::default() });
                has_grown = true;
            }
        }
        for index in 0..self.0.len() {
            let scheme = self.scheme(index, bindings);
            self.0[index].controls.read(devices, &scheme, now);
        }
        has_grown
    }

    /// Gives `source` a player who has no device yet, or one whose gamepad is gone.
    fn claim(&mut self, source: Source, is_sharing: bool, devices: &Devices) -> bool {
        let is_taken = self.count(source) > 0;
        let is_free = |seat: &&mut Seat| match seat.source {
            None => !is_taken || is_sharing,
            Some(Source::Pad(pad)) => {
                !devices.is_plugged_in(pad) && !is_taken && source != Source::Keyboard
            }
            Some(Source::Keyboard) => false,
        };
        self.0.iter_mut().find(is_free).map(|seat| seat.source = Some(source)).is_some()
    }

    /// The server lists a connection's players in the order in which it seated them.
    fn match_seats(&mut self, own: &[PlayerId], now: Duration) {
        for &player in own {
            if self.0.iter().any(|seat| seat.player == Some(player)) {
                continue;
            }
            match self.0.iter_mut().find(|seat| seat.player.is_none()) {
                Some(seat) => seat.player = Some(player),
                // A sofa that has come back to its seats, and waits for its devices.
                None => self.0.push(Seat { player: Some(player), ..Seat::default() }),
            }
        }
        if own.is_empty() {
            self.0.truncate(1);
            self.0.iter_mut().for_each(|seat| seat.player = None);
        } else {
            self.0.retain(|seat| {
                seat.player.map_or(now < seat.asked_at + SEAT_WAIT, |player| own.contains(&player))
            });
        }
    }

    fn count(&self, source: Source) -> usize {
        self.0.iter().filter(|seat| seat.source == Some(source)).count()
    }

    /// The halves of the keyboard that a seat has.
    fn hands(&self, index: usize) -> &'static [Hand] {
        let is_first = self.0[..index].iter().all(|seat| seat.source != Some(Source::Keyboard));
        match (self.0[index].source, self.count(Source::Keyboard) > 1, is_first) {
            (Some(Source::Pad(_)), ..) => &[],
            (None, ..) if index > 0 => &[],
            (_, false, _) => &[Hand::Right, Hand::Left],
            (_, true, true) => &[Hand::Right],
            (_, true, false) => &[Hand::Left],
        }
    }

    fn scheme(&self, index: usize, bindings: &Bindings) -> Scheme {
        match self.0[index].source {
            // The mouse stays with the first player while nobody is at the keyboard.
            Some(Source::Pad(pad)) => Scheme {
                has_mouse: index == 0 && self.count(Source::Keyboard) == 0,
                ..Scheme::of_pad(pad)
            },
            _ => bindings.scheme(self.hands(index)),
        }
    }

    pub fn scheme_of(&self, player: PlayerId, bindings: &Bindings) -> Option<Scheme> {
        let index = self.0.iter().position(|seat| seat.player == Some(player))?;
        Some(self.scheme(index, bindings))
    }

    /// Each player and their halves of the keyboard, which are none for a gamepad.
    pub fn players(&self) -> impl Iterator<Item = (PlayerId, &'static [Hand])> {
        (0..self.0.len()).filter_map(|index| Some((self.0[index].player?, self.hands(index))))
    }

    pub fn controls(&mut self) -> impl Iterator<Item = (PlayerId, &mut Controls)> {
        self.0.iter_mut().filter_map(|seat| Some((seat.player?, &mut seat.controls)))
    }

    pub fn is_missing_a_pad(&self, devices: &Devices) -> bool {
        self.0.iter().any(
            |seat| matches!(seat.source, Some(Source::Pad(pad)) if !devices.is_plugged_in(pad)),
        )
    }
}

#[cfg(test)]
mod tests {
    use giftfall_shared::sim::Direction::{self, Left, Right, Still};
    use giftfall_shared::sim::{Rules, World};
    use macroquad::miniquad::{EventHandler, KeyMods};

    use super::*;
    use crate::input::PadEvent;
    use crate::viewport::{Layout, PICTURE};

    /// With a server that gives every seat that it is asked for.
    struct Party {
        sofa: Sofa,
        devices: Devices,
        own: Vec<PlayerId>,
    }

    impl Party {
        fn new() -> Self {
            Self {
                sofa: Sofa::default(),
                devices: Devices::new(Layout::plain(PICTURE)),
                own: vec![PlayerId(0)],
            }
        }

        /// Returns where each player is steering.
        fn frame(&mut self, events: impl FnOnce(&mut Devices)) -> Vec<Direction> {
            self.devices.begin_frame(Layout::plain(PICTURE));
            events(&mut self.devices);
            if self.sofa.read(
                Some(&self.devices),
                &Bindings::default(),
                &self.own,
                true,
                Duration::ZERO,
            ) {
                self.own.push(PlayerId(self.own.len() as u16));
            }
            self.sofa
                .controls()
                .map(|(_, controls)| {
                    controls
                        .take_input(None, &World::default(), &Rules::default())
                        .movement
                        .direction
                })
                .collect()
        }

        fn key(&mut self, key: KeyCode) -> Vec<Direction> {
            self.frame(|devices| {
                devices.key_down_event(key, KeyMods::default(), false);
                devices.key_up_event(key, KeyMods::default());
            })
        }

        fn pad(&mut self, pad: usize, button: PadButton) -> Vec<Direction> {
            self.frame(|devices| devices.pad_event(PadId(pad), PadEvent::Pressed(button)))
        }
    }

    #[test]
    fn two_share_the_keyboard_two_take_gamepads_and_a_fifth_has_to_wait() {
        let mut party = Party::new();
        assert_eq!([party.key(KeyCode::A), party.key(KeyCode::Right)], [[Left], [Right]]);
        party.key(JOIN_KEY);
        party.key(JOIN_KEY);
        assert_eq!(
            [party.key(KeyCode::A), party.key(KeyCode::Right)],
            [[Still, Left], [Right, Still]]
        );
        for pad in 0..3 {
            party.pad(pad, PadButton::South);
        }
        assert_eq!(party.pad(1, PadButton::Left), [Still, Still, Still, Left]);
    }

    #[test]
    fn a_sofa_that_has_its_seats_back_takes_them_up_device_by_device() {
        let mut party = Party::new();
        party.own = [4, 5, 6].map(PlayerId).into();
        assert_eq!(party.key(KeyCode::A), [Left, Still, Still]);
        party.key(JOIN_KEY);
        assert_eq!(party.key(KeyCode::A), [Still, Left, Still]);
        assert_eq!(party.pad(0, PadButton::Right), [Still, Still, Right]);
    }

    #[test]
    fn an_unplugged_gamepad_goes_neutral_and_comes_back_to_the_same_player() {
        let mut party = Party::new();
        assert_eq!(party.pad(0, PadButton::Right), [Right]);
        assert_eq!(
            party.frame(|devices| devices.pad_event(PadId(0), PadEvent::Unplugged)),
            [Still]
        );
        assert!(party.sofa.is_missing_a_pad(&party.devices));
        // It may well come back under another number.
        party.pad(5, PadButton::South);
        assert_eq!(party.pad(5, PadButton::Left), [Left]);
    }
}
