//! Gamepads, as `input.js` reports them.

use super::glue;
use crate::input::{Devices, PolledPads};
use crate::platform::Gamepads;

#[derive(Default)]
pub struct Pads(PolledPads);

impl Gamepads for Pads {
    fn poll(&mut self, devices: &mut Devices) {
        self.0.read(&glue::read_gamepads().bytes().unwrap_or_default(), devices);
    }
}
