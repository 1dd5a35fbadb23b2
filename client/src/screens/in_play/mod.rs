//! What every screen that is played on has: a room's, and a level's or a daily sky's.
//!
//! Such a screen owns a [`View`] and its players' [`Controls`]. It keeps both in step with the settings
//! here, and lends what it shows to the touch controls and the hints as a [`Playing`].

pub mod controls;
pub mod help;
pub mod hint_list;
pub mod hints;
pub mod menu;
pub mod thumbs;
mod verb;

use std::time::Duration;

use giftfall_shared::sim::{Rules, Tree, World};
pub use verb::Verb;

use super::Context;
use crate::input::{Controls, Device};
use crate::paint::{Canvas, Pace};
use crate::view::{Framing, View};
use crate::viewport::Shape;

/// On a machine that takes longer, a sharper picture is not worth a late frame of play.
const SLOW_FRAME_WORK: Duration = Duration::from_millis(2);

#[derive(Clone, Copy)]
pub struct Playing<'a> {
    /// As it is drawn, which in a room is the prediction.
    pub world: &'a World,
    pub rules: &'a Rules,
    pub tree: &'a Tree,
    pub view: &'a View,
    /// Whether the phone is only the controls just now.
    pub is_a_pad: bool,
    pub context: &'a Context,
}

impl Playing<'_> {
    pub fn device(&self) -> Device {
        self.context.devices.in_use
    }
}

/// As messages that name its keys know it.
pub fn device_name(device: Device) -> &'static str {
    match device {
        Device::Keyboard => "keyboard",
        Device::Gamepad => "gamepad",
        Device::Touch => "touch",
    }
}

/// Call it on each frame, before the ticks.
pub fn follow_settings<'a>(
    view: &mut View,
    controls: impl IntoIterator<Item = &'a mut Controls>,
    context: &Context,
) {
    let (layout, settings) = (context.layout(), &context.settings);
    view.reduced_motion = settings.reduced_motion;
    // A view that moves is motion too.
    let suits = layout.is_a_phone() && !settings.reduced_motion;
    let is_close = settings.close_view.unwrap_or(suits);
    view.framing = if is_close { Framing::Close } else { Framing::Whole };
    let lens = view.lens(&layout);
    keep_if(settings.play_by_ear, &mut view.guide);
    for controls in controls {
        controls.lens = lens;
        keep_if(settings.one_thumb, &mut controls.assistant);
    }
}

/// Makes one if it is wanted and there is none, and drops one that is not wanted.
fn keep_if<T: Default>(is_wanted: bool, place: &mut Option<T>) {
    *place = is_wanted.then(|| place.take().unwrap_or_default());
}

/// Call it before a frame of play is drawn.
pub fn keep_pace(canvas: &mut Canvas, context: &Context) {
    if context.frame_work > SLOW_FRAME_WORK {
        canvas.pace = Pace::Hurried;
    }
}

/// Notices when play that can wait should pause by itself.
pub struct Attention {
    /// Of the sheet, on the last frame.
    shape: Shape,
}

impl Attention {
    pub fn new(context: &Context) -> Self {
        Self { shape: context.layout().shape }
    }

    /// Whether the player has just looked away, or turned the phone upright. Ask on every frame.
    pub fn is_lost(&mut self, context: &Context) -> bool {
        let shape = context.layout().shape;
        let has_turned = std::mem::replace(&mut self.shape, shape) != shape;
        context.devices.has_lost_focus || (has_turned && shape == Shape::Upright)
    }
}
