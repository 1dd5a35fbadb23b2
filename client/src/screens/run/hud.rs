//! What lies over a run in play: the touch controls, a lesson or a hint, and the ways to stop.

use giftfall_shared::sim::TICKS_PER_SECOND;
use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::coach::button_for;
use super::pages::PlainPage;
use super::{Command, RunScreen, hands, prompt};
use crate::art::picture;
use crate::input::{Device, Key};
use crate::paint::palette;
use crate::screens::Context;
use crate::screens::in_play::hints::{self, Learner};
use crate::screens::in_play::{device_name, hint_list, menu, thumbs};
use crate::ui::{Element, PITCH, TextLook};
use crate::viewport::FINGER;
use crate::words::tr;

/// A level is short, and is tried often, so the stick explains itself only this long.
const STICK_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// The key that tries again, unless the player has given it another use.
pub fn again_key(context: &Context) -> Option<(KeyCode, Key)> {
    let key = Key::new(KeyCode::R).filter(|&key| context.settings.keys.use_of(key).is_none())?;
    Some((KeyCode::R, key))
}

impl RunScreen {
    pub(super) fn describe_hud(&self, context: &Context) -> Element {
        let (playing, run) = (self.attempt.playing(context), &self.attempt.run);
        let shown = self.coach.shown(run);
        // A lesson of the stick's draws its own.
        let shows_the_stick = run.ticks_played() < STICK_TICKS
            && shown.is_none_or(|shown| button_for(shown.taught).is_some());
        let is_cramped = context.layout().is_a_phone() || context.layout().text_zoom > 1.0;
        // A level that teaches does so with no words, and a phone has room for one thing to read.
        let has_hints = self.course.lessons.is_empty()
            && !run.is_over()
            && !(is_cramped && playing.view.has_a_banner());
        let learner = Learner { player: run.player(), hands: hands(context), colour: None };
        let hints = has_hints.then(|| hints::of_the_controls(&playing, &self.learned, &[learner]));
        Element::group("hud", hints.and_then(|hints| hint_list::describe(&playing, hints)))
            .with(thumbs::describe(&playing, run.player(), shows_the_stick))
            .with(shown.map(|shown| prompt::describe(shown, &playing)))
    }

    /// The top right one. Fingers have signs there, and keys are named.
    pub(super) fn describe_corner(&self, context: &Context) -> Element {
        let (device, can_restart) = (context.devices.in_use, self.attempt.card_ticks.is_none());
        let corner = Rect::new(context.layout().area.w - FINGER - 6.0, 10.0, FINGER, FINGER);
        let beside = Rect { x: corner.x - PITCH + 4.0, ..corner };
        if device == Device::Touch {
            let again = Element::button("again", tr!("run-again"), beside, Command::Again);
            return Element::group("corner", [menu::sign(corner, Command::Open(PlainPage::Menu))])
                .with(can_restart.then(|| again.with_sign(picture!("progress/again"))));
        }
        let look = TextLook::right(20.0, palette::SNOW).outlined();
        let line = |y| Rect { y, h: 28.0, ..beside.combine_with(corner) };
        let menu = Element::text("menu", tr!("footer-menu", device = device_name(device)));
        let again = again_key(context).filter(|_| device == Device::Keyboard).map(|(_, key)| {
            let words = tr!("run-again-key", key = key.label(&context.devices.labels));
            Element::text("again", words).set_in(line(40.0), look)
        });
        let lines = [menu.set_in(line(12.0), look)].into_iter().chain(again);
        Element::group("corner", lines.filter(|_| can_restart))
    }
}
