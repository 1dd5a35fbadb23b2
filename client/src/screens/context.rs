//! What outlasts every screen.

use std::time::Duration;

use giftfall_shared::protocol::{Name, SeatRequest};
use giftfall_shared::session::find_invite;
use glam::vec2;

use super::MIDDLE;
use super::visit::Visit;
use crate::audio::{Noises, Sound};
use crate::input::{Device, Devices, Edit, KeyNames};
use crate::paint::{Canvas, Layout, TextStyle, palette};
use crate::platform::Platform;
use crate::settings::Settings;
use crate::ui::{Control, Form, Widget, centred, panel};

/// As long as chat programs let one be.
const MAX_MESSAGE_CHARS: usize = 4096;

pub struct Context {
    pub platform: Platform,
    pub devices: Devices,
    /// All that can be used in this frame.
    pub controls: Vec<Control>,
    pub noises: Noises,
    pub settings: Settings,
    /// When this frame began.
    pub now: Duration,
    /// The game's own work on a recent frame.
    pub frame_work: Duration,
    /// Of whatever moves in a menu: from 1 down to 0, as it is left alone.
    pub menu_speed: f64,
    /// A clock that runs at that speed.
    pub menu_time: Duration,
    /// From the command line or the page's address, for this run only.
    pub given_name: Option<Name>,
    pub(super) visit: Visit,
    /// What was typed to reach a room, until it has been reached.
    pub(super) typed_invite: String,
    toast: Option<(String, Duration)>,
}

impl Context {
    /// Also returns what there is to say about the stored settings.
    pub fn open(mut platform: Platform, given_name: Option<Name>) -> (Self, Option<String>) {
        // Everything on this thread that wants variety draws from this generator.
        fastrand::seed(platform.system.random_seed());
        let (settings, notice) = platform.storage.load_settings();
        let surface = platform.window.surface();
        let mut devices = Devices::new(Layout::new(surface));
        devices.in_use = if surface.is_touched { Device::Touch } else { Device::Keyboard };
        let context = Self {
            now: platform.system.now(),
            platform,
            devices,
            controls: Vec::new(),
            noises: Noises::default(),
            settings,
            frame_work: Duration::ZERO,
            menu_speed: 1.0,
            menu_time: Duration::ZERO,
            given_name,
            visit: Visit::default(),
            typed_invite: String::new(),
            toast: None,
        };
        (context, notice)
    }

    pub fn layout(&self) -> Layout {
        self.devices.layout
    }

    pub(super) fn key_names(&self) -> KeyNames<'_> {
        KeyNames { bindings: &self.settings.keys, labels: &self.devices.labels }
    }

    /// Always one that a server accepts.
    pub fn name(&self) -> String {
        let name = self.given_name.clone().or_else(|| Name::new(&self.settings.name).ok());
        name.map_or_else(|| "Player".to_owned(), |name| name.to_string())
    }

    pub(super) fn seat_request(&self) -> SeatRequest {
        SeatRequest { name: self.name(), look: self.settings.look(), bot: false }
    }

    pub(super) fn rename(&mut self, name: &Name) {
        self.settings.name = name.to_string();
        self.given_name = None;
    }

    /// Runs a form for one frame, with a click for whatever is used.
    pub(super) fn work<A: Copy + PartialEq>(
        &mut self,
        form: &mut Form<A>,
        widgets: Vec<Widget<A>>,
    ) -> Option<A> {
        let used = form.update(widgets, &self.devices);
        self.controls.clear();
        form.describe(&mut self.controls);
        used.inspect(|_| {
            self.noises.play(Sound::Click, MIDDLE);
        })
    }

    /// Applies this frame's typing and pasting to the text of a form's field. Returns what was pasted.
    pub(super) fn edit<A: Copy + PartialEq>(
        &mut self,
        form: &mut Form<A>,
        text: &mut String,
        max_chars: usize,
    ) -> String {
        let clipboard = &mut self.platform.clipboard;
        let pasted = self.devices.edits.contains(&Edit::Paste).then(|| clipboard.paste()).flatten();
        let pasted = pasted.unwrap_or_default();
        if let Some(copied) = form.edit(text, max_chars, &self.devices, &pasted, self.now) {
            clipboard.copy(&copied);
        }
        pasted
    }

    /// The same for [`Self::typed_invite`]. Of a whole message that arrives at once, only its
    /// invite is kept.
    pub(super) fn edit_invite<A: Copy + PartialEq>(&mut self, form: &mut Form<A>) {
        let mut text = self.typed_invite.clone();
        let pasted = self.edit(form, &mut text, MAX_MESSAGE_CHARS);
        // A page's own field does not tell a paste from typing.
        let has_leapt = self.devices.entered.is_some() && text.len() > self.typed_invite.len() + 4;
        if find_invite(&pasted).is_some() {
            self.paste_invite(&pasted);
        } else if has_leapt && find_invite(&self.typed_invite).is_none() {
            self.paste_invite(&text);
        } else {
            self.typed_invite = text;
        }
    }

    pub(super) fn paste_invite(&mut self, message: &str) {
        let invite = find_invite(message).and_then(|target| Some(target.invite(target.room?)));
        let line = || {
            message.trim().replace(char::is_control, " ").chars().take(MAX_MESSAGE_CHARS).collect()
        };
        self.typed_invite = invite.unwrap_or_else(line);
    }

    /// Shows a line over whatever screen is up, for long enough to read it.
    pub fn toast(&mut self, text: impl Into<String>) {
        let text = text.into();
        let until = self.now + Duration::from_millis(1800 + 50 * text.len().min(300) as u64);
        self.toast = Some((text, until));
    }

    /// Shows a failure, and prints it.
    pub fn report(&mut self, outcome: Result<(), String>) {
        if let Err(failure) = outcome {
            self.platform.system.complain(&failure);
            self.toast(failure);
        }
    }

    pub fn draw_toast(&self, canvas: &mut Canvas) {
        if let Some((text, _)) = self.toast.as_ref().filter(|(_, until)| *until > self.now) {
            draw_notice(canvas, text, 0.49);
        }
    }
}

/// On the sheet, with its middle at `depth`: a share of the sheet's height.
pub(super) fn draw_notice(canvas: &mut Canvas, text: &str, depth: f32) {
    let area = canvas.layout.area;
    let (at, widest) = (vec2(area.center().x, area.h * depth), (area.w - 70.0).min(1300.0));
    let style = TextStyle::new(26.0, palette::SNOW).within(widest);
    let lines = canvas.wrap(text, style).len().clamp(1, 6);
    let width = (canvas.text_width(text, 26.0) * 1.05 + 20.0).min(widest);
    let area = centred(at, width + 50.0, 26.0 + 35.0 * lines as f32);
    canvas.replace_text_in(area);
    panel(canvas, area);
    canvas.paragraph(text, at, style, lines);
}
