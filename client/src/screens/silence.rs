//! Says why nothing may be heard, when the player would be wondering. Each cause is said only once.

use std::time::Duration;

use super::Context;
use crate::input::Device;
use crate::platform::Silence;
use crate::settings::Settings;
use crate::words::tr;

/// Some browsers do take a gamepad's press for a press, and then need a moment to start.
const TIME_TO_START: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct SilenceNotice {
    /// The sum of the volumes on the last frame.
    asked_for: Option<u8>,
    /// Since when a gamepad has been in use.
    pad_since: Option<Duration>,
    said: Vec<Silence>,
}

impl SilenceNotice {
    /// Call it on every frame.
    pub fn update(&mut self, context: &mut Context) {
        let Settings { muted, effects_volume, music_volume, play_by_ear, .. } = context.settings;
        let volume = if muted { 0 } else { effects_volume.0.saturating_add(music_volume.0) };
        let has_turned_it_up = self.asked_for.replace(volume).is_some_and(|before| volume > before);
        let has_a_pad = context.devices.in_use == Device::Gamepad;
        self.pad_since = self.pad_since.or(Some(context.now)).filter(|_| has_a_pad);
        let has_waited = self.pad_since.is_some_and(|since| context.now >= since + TIME_TO_START);

        let cause = context.platform.speaker.as_ref().and_then(|speaker| speaker.silence());
        let Some(cause) = cause.filter(|cause| volume > 0 && !self.said.contains(cause)) else {
            return;
        };
        let words = match cause {
            Silence::UntilAPress if has_waited => tr!("silence-until-a-press"),
            Silence::InSilentMode if has_turned_it_up && !play_by_ear => tr!("silence-silent-mode"),
            _ => return,
        };
        context.toast(words);
        self.said.push(cause);
    }
}
