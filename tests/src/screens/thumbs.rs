//! Two thumbs on the rig's touch screen. They only drag the stick and tap the buttons, and never flick.

use giftfall::input::{STICK_REACH, STICK_RUN};
use giftfall_shared::sim::{Direction, Input, Movement};
use glam::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, TouchPhase};

use super::Rig;

const STICK_FINGER: u64 = 11;
const BUTTON_FINGER: u64 = 12;

/// How far to the right the stick is dragged.
fn push_for(input: Input) -> f32 {
    // A tap throws the way that the figure faces.
    let aimed = input.throw.map(|throw| Direction::from_sign(throw.x.0));
    let Movement { direction, run } = input.movement;
    let reach = if run { STICK_RUN.midpoint(STICK_REACH) } else { STICK_RUN / 2.0 };
    match aimed.filter(|&it| it != Direction::Still).unwrap_or(direction) {
        Direction::Left => -reach,
        Direction::Still => 0.0,
        Direction::Right => reach,
    }
}

impl Rig {
    /// One tick, with the touches that come nearest to `input`.
    pub(super) fn steer_by_touch(&mut self, input: Input) {
        let (fingers, sheet) = (&self.app.context.devices.fingers, self.app.context.layout().sheet);
        let (thumbs, is_held, push) = (fingers.thumbs, fingers.stick().is_some(), push_for(input));
        self.tick(|devices| {
            let Some(thumbs) = thumbs else { return };
            let mut touch = |phase, finger, at: Vec2| {
                let pixel = sheet.to_pixels(at);
                devices.touch_event(phase, finger, pixel.x, pixel.y);
            };
            if push != 0.0 {
                if !is_held {
                    touch(TouchPhase::Started, STICK_FINGER, thumbs.stick);
                }
                touch(TouchPhase::Moved, STICK_FINGER, thumbs.stick + vec2(push, 0.0));
            } else if is_held {
                touch(TouchPhase::Ended, STICK_FINGER, thumbs.stick);
            }
            let acts = input.slide || input.throw.is_some();
            for (is_tapped, button) in [(input.jump, thumbs.jump), (acts, thumbs.action)] {
                if is_tapped {
                    touch(TouchPhase::Started, BUTTON_FINGER, button);
                    touch(TouchPhase::Ended, BUTTON_FINGER, button);
                }
            }
        });
    }
}
