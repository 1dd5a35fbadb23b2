//! What outlasts every screen: the platform, the devices, the settings, the clocks and the toast.

use std::time::Duration;

use giftfall_shared::alone::{Day, LocalDate, Progress, Streak};
use giftfall_shared::protocol::{Name, SeatRequest};
use giftfall_shared::sim::ArenaDocument;
use glam::vec2;
use macroquad::math::Rect;

use super::language::{Wish, open_language};
use super::met_arenas::MetArenas;
use crate::art::picture;
use crate::audio::Noises;
use crate::input::{Device, Devices, KeyNames};
use crate::paint::{Layout, TextStyle, palette};
use crate::platform::Platform;
use crate::settings::Settings;
use crate::ui::{Element, centred, covering_panel};
use crate::words::tr;

/// The action of the button that turns all sound off or on. The frame loop carries it out.
#[derive(Clone, Copy, Debug)]
pub struct ToggleMute;

pub struct Context {
    pub platform: Platform,
    pub devices: Devices,
    pub noises: Noises,
    pub settings: Settings,
    /// The frame loop saves it, and merges into it what other games have earned.
    pub progress: Progress,
    /// When this frame began.
    pub now: Duration,
    /// The game's own work on a recent frame.
    pub frame_work: Duration,
    /// How fast things move in a menu: from 1 down to 0, as it is left alone.
    pub menu_speed: f64,
    /// A clock that runs at that speed.
    pub menu_time: Duration,
    /// From the command line or the page's address, for this run only.
    pub given_name: Option<Name>,
    /// What was typed to reach a room, until it has been reached.
    pub(super) typed_invite: String,
    /// The first replay that the list last showed, counted from the newest.
    pub(super) first_listed_replay: usize,
    /// The number of the last door that the calendar has shown swinging open.
    pub(super) last_swung_door: u8,
    /// The arena from whose page a room was opened, until the player is back at the title.
    pub(super) arena_to_play: Option<ArenaDocument>,
    pub(super) met_arenas: MetArenas,
    pub(super) language_wish: Option<Wish>,
    /// A line over whatever screen is up, and when it goes.
    toast: Option<(String, Duration)>,
}

impl Context {
    pub fn open(mut platform: Platform, given_name: Option<Name>) -> Self {
        // Everything on this thread that wants variety draws from this generator.
        fastrand::seed(platform.system.random_seed());
        let surface = platform.window.surface();
        let mut devices = Devices::new(Layout::new(surface));
        devices.in_use = if surface.is_touched { Device::Touch } else { Device::Keyboard };
        let language_wish = open_language(&mut platform);
        let settings = platform.storage.settings.load();
        let mut context = Self {
            now: platform.system.now(),
            progress: platform.storage.progress.load(&settings.personal_bests),
            settings,
            platform,
            devices,
            noises: Noises::default(),
            frame_work: Duration::ZERO,
            menu_speed: 1.0,
            menu_time: Duration::ZERO,
            given_name,
            typed_invite: String::new(),
            first_listed_replay: 0,
            last_swung_door: 0,
            arena_to_play: None,
            met_arenas: MetArenas::default(),
            language_wish,
            toast: None,
        };
        context.take_up_the_stored_language();
        context
    }

    pub fn layout(&self) -> Layout {
        self.devices.layout
    }

    /// Saves whatever has just been earned, and takes in what other games have.
    pub fn keep_progress(&mut self) {
        if self.platform.storage.progress.keep_up(&mut self.progress, self.now) {
            // If a browser asks the player, they can see by now what for.
            self.platform.system.ask_not_to_forget();
        }
    }

    /// The time for what moves in a menu only to be pretty. With reduced motion it stands still.
    pub(super) fn scenery_seconds(&self) -> f32 {
        if self.settings.reduced_motion { 0.0 } else { self.menu_time.as_secs_f32() }
    }

    pub fn local_date(&self) -> LocalDate {
        self.platform.system.local_date()
    }

    pub fn today(&self) -> Day {
        self.local_date().day
    }

    pub fn streak(&self) -> Streak {
        self.progress.streak(self.local_date())
    }

    pub(super) fn key_names(&self) -> KeyNames<'_> {
        KeyNames { bindings: &self.settings.keys, labels: &self.devices.labels }
    }

    /// Always one that a server accepts.
    pub fn name(&self) -> String {
        let name = self.given_name.clone().or_else(|| Name::new(&self.settings.name).ok());
        name.map_or_else(|| tr!("name-fallback"), |name| name.to_string())
    }

    pub(super) fn seat_request(&self) -> SeatRequest {
        SeatRequest { name: self.name(), look: self.settings.look(), bot: false }
    }

    pub(super) fn rename(&mut self, name: &Name) {
        self.settings.name = name.to_string();
        self.given_name = None;
    }

    pub(super) fn mute_button(&self, area: Rect) -> Element {
        let is_muted = self.settings.muted;
        Element::button("mute", tr!("button-mute", is_muted), area, ToggleMute)
            .with_sign(if is_muted { picture!("signs/muted") } else { picture!("signs/sound") })
    }

    /// Shows a line over whatever screen is up, for long enough to read it.
    pub fn toast(&mut self, text: String) {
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

    pub fn shown_toast(&self) -> Option<&str> {
        self.toast.as_ref().filter(|(_, until)| *until > self.now).map(|(text, _)| text.as_str())
    }

    pub fn describe_toast(&self) -> Option<Element> {
        Some(floating_status("toast", self.shown_toast()?.to_owned(), 0.49, &self.layout()))
    }
}

/// Words on a panel of their own size. `depth` is where its middle is, as a share of the sheet's height.
pub(super) fn floating_status(
    id: &'static str,
    words: String,
    depth: f32,
    layout: &Layout,
) -> Element {
    let sheet = layout.area;
    let widest =
        centred(vec2(sheet.center().x, sheet.h * depth), (sheet.w - 70.0).min(1300.0), 60.0);
    Element::status(id, words).painted(widest, move |canvas, Element { label, area, .. }| {
        let size = 26.0 * canvas.layout.text_zoom;
        let (style, pitch) = (TextStyle::new(size, palette::SNOW).within(area.w), 1.35 * size);
        let lines = canvas.wrap(label, style).len().min(((sheet.h - 40.0) / pitch) as usize).max(1);
        let width = (canvas.text_width(label, size) * 1.05 + 20.0).min(area.w);
        let height = 26.0 + pitch * lines as f32;
        let middle =
            area.center().with_y(area.center().y.min(sheet.h - height / 2.0).max(height / 2.0));
        covering_panel(canvas, centred(middle, width + 50.0, height));
        canvas.paragraph(label, middle, style, lines);
    })
}
