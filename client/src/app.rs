//! The frame loop.

use std::time::Duration;

use giftfall_shared::protocol::Name;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{
    KeyCode, clear_input_queue, is_quit_requested, prevent_quit, simulate_mouse_with_touch,
};
use macroquad::window::next_frame;

use crate::audio::Noise;
use crate::paint::{self, Canvas, Layout, Pace};
use crate::platform::Platform;
use crate::screens::{self, Context, Next};

/// Often enough that a crash loses next to nothing, and seldom enough for typing a name.
const SAVE_INTERVAL: Duration = Duration::from_millis(500);

/// Runs the game from the screen `first` until it quits. `name` holds for this run only.
pub async fn play(
    platform: Platform,
    mut display: paint::Screen,
    mut canvas: Canvas,
    mut first: Next,
    name: Option<Name>,
) {
    // Closing the window must still leave the room properly.
    prevent_quit();
    let events = register_input_subscriber();
    simulate_mouse_with_touch(false);
    let (mut context, notice) = Context::open(platform, name);
    match (notice, &first) {
        (Some(text), Next::Title) => first = Next::Notice("Your settings", text, None),
        (Some(text), _) => context.report(Err(text)),
        (None, _) => {}
    }
    let Some(mut screen) = screens::open(first, &context) else { return };
    let mut next_save = context.now + SAVE_INTERVAL;

    while !is_quit_requested() {
        context.now = context.platform.system.now();
        read_devices(&mut context, events);
        if let Some(next) = screen.update(&mut context) {
            let Some(opened) = screens::open(next, &context) else { break };
            std::mem::replace(&mut screen, opened).close(&mut context);
        }
        context.settings.full_screen ^= context.devices.was_pressed(KeyCode::F11);
        context.platform.window.follow_full_screen(&mut context.settings.full_screen);
        if let Some(browser) = &mut context.platform.browser {
            browser.show_controls(&context.controls, context.devices.layout.sheet);
            browser.set_activity(screen.activity());
        }
        play_sounds(&mut context, canvas.scene.index);
        canvas.pace = Pace::Steady;
        canvas.paint(context.layout(), |canvas| {
            screen.draw(canvas, &context);
            canvas.on_sheet(|canvas| context.draw_toast(canvas));
        });
        display.present(&mut canvas);
        let work = context.platform.system.now() - context.now;
        context.frame_work = (context.frame_work * 15 + work) / 16;
        if context.now >= next_save {
            next_save = context.now + SAVE_INTERVAL;
            save_settings(&mut context);
        }
        context.platform.window.limit_frame_rate(context.settings.frame_cap);
        next_frame().await;
    }
    screen.close(&mut context);
    save_settings(&mut context);
}

fn read_devices(Context { platform, devices, controls, .. }: &mut Context, events: usize) {
    devices.begin_frame(Layout::new(platform.window.surface()));
    // The events are for the frame that the player last saw.
    devices.fingers.reserved = controls.drain(..).map(|control| control.area).collect();
    repeat_all_miniquad_input(devices, events);
    devices.fingers.thumbs = None;
    clear_input_queue();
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
