//! The frame loop.

use std::time::Duration;

use giftfall_shared::protocol::Name;
use macroquad::input::{KeyCode, is_quit_requested, prevent_quit, simulate_mouse_with_touch};
use macroquad::window::next_frame;

use crate::audio::Noise;
use crate::input::Devices;
use crate::paint::{self, Canvas, DetailGovernor, Layout, Pace};
use crate::platform::{Activity, Platform};
use crate::screens::{self, Context, Next, Screen};
use crate::ui::Role;

/// Often enough that a crash loses next to nothing, and seldom enough for typing a name.
const SAVE_INTERVAL: Duration = Duration::from_millis(500);
/// A menu that is left alone for this long slows to a stop, after which it need hardly be drawn.
const IDLE_AFTER: Duration = Duration::from_secs(30);
const SLOWING_DOWN: Duration = Duration::from_secs(2);

/// The game, without its window.
pub struct App {
    pub context: Context,
    screen: Box<dyn Screen>,
    idle_since: Duration,
}

impl App {
    /// `name` holds for this run only. `None` if `first` is to quit.
    pub fn open(platform: Platform, mut first: Next, name: Option<Name>) -> Option<Self> {
        let (mut context, of_settings) = Context::open(platform, name);
        if matches!(first, Next::Title) && of_settings.is_none() {
            first = screens::interrupted(&context).unwrap_or(first);
        }
        let of_a_crash = context.platform.system.take_last_crash();
        for (heading, notice) in [("Your settings", of_settings), ("The game crashed", of_a_crash)]
        {
            match (notice, &first) {
                (Some(text), Next::Title) => first = Next::Notice(heading, text, None),
                (Some(text), _) => context.report(Err(text)),
                (None, _) => {}
            }
        }
        Some(Self { screen: screens::open(first, &context)?, idle_since: context.now, context })
    }

    /// Runs a frame. `read` may add events to the window's. Returns whether the game goes on.
    pub fn update(&mut self, read: impl FnOnce(&mut Devices)) -> bool {
        let context = &mut self.context;
        let before = std::mem::replace(&mut context.now, context.platform.system.now());
        context.menu_time += (context.now - before).mul_f64(context.menu_speed);
        read_devices(context, read);
        if context.devices.are_in_use() || self.screen.activity() != Activity::Menus {
            self.idle_since = context.now;
        }
        let slowing_for = context.now.saturating_sub(self.idle_since + IDLE_AFTER);
        context.menu_speed = (1.0 - slowing_for.div_duration_f64(SLOWING_DOWN)).max(0.0);
        if let Some(next) = self.screen.update(context) {
            let Some(opened) = screens::open(next, context) else { return false };
            std::mem::replace(&mut self.screen, opened).close(context, false);
        }
        context.settings.full_screen ^= context.devices.was_pressed(KeyCode::F11);
        context.platform.window.follow_full_screen(&mut context.settings.full_screen);
        if let Some(browser) = &mut context.platform.browser {
            browser.show_controls(&context.controls, context.devices.layout.sheet);
            browser.set_activity(self.screen.activity());
        }
        true
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.paint(self.context.layout(), |canvas| {
            self.screen.draw(canvas, &self.context);
            canvas.on_sheet(|canvas| self.context.draw_toast(canvas));
            self.context.platform.window.draw_title_bar(canvas);
        });
    }

    pub fn is_idle(&self) -> bool {
        self.context.menu_speed == 0.0
    }

    fn must_stop(&mut self) -> bool {
        self.context.platform.system.is_interrupted()
            || (is_quit_requested() && self.screen.may_quit(&mut self.context))
    }
}

/// Runs the game from the screen `first` until it quits. `name` holds for this run only.
pub async fn play(
    platform: Platform,
    mut display: paint::Screen,
    mut canvas: Canvas,
    first: Next,
    name: Option<Name>,
) {
    // Closing the window must still leave the room properly.
    prevent_quit();
    simulate_mouse_with_touch(false);
    let Some(mut app) = App::open(platform, first, name) else { return };
    let mut next_save = app.context.now + SAVE_INTERVAL;
    let (mut governor, mut last_frame) = (DetailGovernor::default(), None);

    while !app.must_stop() && app.update(|_| {}) {
        play_sounds(&mut app.context, canvas.scene.index);
        if app.context.now >= next_save {
            next_save = app.context.now + SAVE_INTERVAL;
            save_settings(&mut app.context);
        }
        let is_resting = app.is_idle() || app.context.platform.window.is_hidden();
        let before = std::mem::replace(&mut last_frame, (!is_resting).then_some(app.context.now));
        if is_resting && !app.context.platform.window.rest() {
            continue;
        }
        (canvas.pace, canvas.detail) = (Pace::Steady, governor.detail);
        app.draw(&mut canvas);
        display.present(&mut canvas);
        let context = &mut app.context;
        if let Some(before) = before.filter(|_| !is_resting) {
            governor.note_frame(context.now - before, context.settings.frame_cap);
            let work = context.platform.system.now() - context.now;
            context.frame_work = (context.frame_work * 15 + work) / 16;
        }
        context.platform.window.limit_frame_rate(context.settings.frame_cap);
        next_frame().await;
    }
    app.screen.close(&mut app.context, true);
    save_settings(&mut app.context);
}

fn read_devices(context: &mut Context, read: impl FnOnce(&mut Devices)) {
    let Context { platform, devices, controls, .. } = context;
    devices.begin_frame(Layout::new(platform.window.surface()));
    // The events are for the frame that the player last saw.
    let is_typing =
        controls.iter().any(|control| control.role == Role::Field && control.is_focused);
    devices.fingers.reserved = controls.drain(..).map(|control| control.area).collect();
    platform.window.read_events(devices, is_typing);
    read(devices);
    devices.fingers.thumbs = None;
    platform.gamepads.poll(devices);
    devices.entered = platform.browser.as_mut().and_then(|browser| browser.take_entered_text());
}

fn play_sounds(Context { platform, noises, settings, .. }: &mut Context, tune: usize) {
    let Some(speaker) = &mut platform.speaker else { return };
    speaker.set_music(tune, settings.music_volume.loudness());
    for noise in noises.take() {
        speaker.play(Noise { volume: noise.volume * settings.effects_volume.loudness(), ..noise });
    }
}

fn save_settings(context: &mut Context) {
    let saved = context.platform.storage.save_settings(&context.settings);
    context.report(saved);
}
