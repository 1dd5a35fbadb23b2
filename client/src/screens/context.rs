//! What outlasts every screen.

use std::net::SocketAddr;
use std::path::Path;
use std::time::Duration;

use giftfall_shared::protocol::Name;
use glam::vec2;

use super::MIDDLE;
use crate::audio::{Noises, Sound};
use crate::input::Devices;
use crate::paint::{Canvas, PICTURE, TextStyle, Viewport, palette};
use crate::store::{Settings, Store};
use crate::ui::{Clipboard, Form, Widget, centred, panel};

pub struct Context {
    pub devices: Devices,
    pub clipboard: Clipboard,
    pub noises: Noises,
    pub store: Store,
    pub settings: Settings,
    /// Since the window opened.
    pub now: Duration,
    /// The game's own work on a recent frame.
    pub frame_work: Duration,
    /// From the command line, for this run only.
    pub given_name: Option<Name>,
    pub listen: Option<SocketAddr>,
    toast: Option<(String, Duration)>,
}

impl Context {
    /// Also returns what there is to say about the stored settings.
    pub fn open(data_dir: Option<&Path>, listen: Option<SocketAddr>) -> (Self, Option<String>) {
        let (store, settings, notice) = Store::open(data_dir);
        let (clipboard, noises, now, frame_work, given_name, toast) = Default::default();
        let devices = Devices::new(Viewport::new(PICTURE));
        (
            Self {
                devices,
                clipboard,
                noises,
                store,
                settings,
                now,
                frame_work,
                given_name,
                listen,
                toast,
            },
            notice,
        )
    }

    /// Always one that a server accepts.
    pub fn name(&self) -> String {
        let name = self.given_name.clone().or_else(|| Name::new(&self.settings.name).ok());
        name.map_or_else(|| "Player".to_owned(), |name| name.to_string())
    }

    /// Runs a form for one frame, with a click for whatever is used.
    pub(super) fn work<A: Copy + PartialEq>(
        &mut self,
        form: &mut Form<A>,
        widgets: Vec<Widget<A>>,
    ) -> Option<A> {
        form.update(widgets, &self.devices).inspect(|_| {
            self.noises.play(Sound::Click, MIDDLE);
        })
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
            crate::complain(&failure);
            self.toast(failure);
        }
    }

    pub fn draw_toast(&self, canvas: &mut Canvas) {
        if let Some((text, _)) = self.toast.as_ref().filter(|(_, until)| *until > self.now) {
            draw_notice(canvas, text, 440.0);
        }
    }
}

pub(super) fn draw_notice(canvas: &mut Canvas, text: &str, y: f32) {
    let width = canvas.text_width(text, 26.0) * 1.05 + 20.0;
    let lines = (width / 1100.0).ceil().clamp(1.0, 4.0);
    panel(canvas, centred(vec2(MIDDLE, y), width.min(1300.0) + 50.0, 26.0 + 35.0 * lines));
    canvas.paragraph(text, vec2(MIDDLE, y), TextStyle::new(26.0, palette::SNOW).within(1300.0), 4);
}
