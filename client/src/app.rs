//! The frame loop.

use std::time::Duration;

use giftfall_shared::protocol::Name;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{KeyCode, clear_input_queue, is_quit_requested, prevent_quit};
use macroquad::window::next_frame;

use crate::audio::Noise;
use crate::paint::{self, Canvas};
use crate::platform::Platform;
use crate::screens::{self, Context, Next};

/// Often enough that a crash loses next to nothing, and seldom enough for typing a name.
const SAVE_INTERVAL: Duration = Duration::from_millis(500);

/// Runs the game from the screen `first` until it quits. `name` holds for this run only.
pub async fn play(
    platform: Platform,
    mut display: paint::Screen,
    mut first: Next,
    name: Option<Name>,
) {
    // Closing the window must still leave the room properly.
    prevent_quit();
    let events = register_input_subscriber();
    let mut canvas = Canvas::new(platform.background);
    let (mut context, notice) = Context::open(platform, name);
    match (notice, &first) {
        (Some(text), Next::Title) => first = Next::Notice("Your settings", text, None),
        (Some(text), _) => context.report(Err(text)),
        (None, _) => {}
    }
    let Some(mut screen) = screens::open(first, &context) else { return };
    let mut is_full_screen = false;
    let mut next_save = context.now + SAVE_INTERVAL;

    while !is_quit_requested() {
        let viewport = paint::Screen::viewport();
        context.now = context.platform.system.now();
        context.devices.begin_frame(viewport);
        repeat_all_miniquad_input(&mut context.devices, events);
        clear_input_queue();
        context.platform.gamepads.poll(&mut context.devices);

        if let Some(next) = screen.update(&mut context) {
            let Some(opened) = screens::open(next, &context) else { break };
            std::mem::replace(&mut screen, opened).close(&mut context);
        }
        context.settings.full_screen ^= context.devices.was_pressed(KeyCode::F11);
        if is_full_screen != context.settings.full_screen {
            is_full_screen = context.settings.full_screen;
            context.platform.window.set_full_screen(is_full_screen);
        }
        play_sounds(&mut context);
        canvas.paint(viewport, |canvas| {
            screen.draw(canvas, &context);
            context.draw_toast(canvas);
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

fn play_sounds(Context { platform, noises, settings, .. }: &mut Context) {
    let Some(speaker) = &mut platform.speaker else { return };
    speaker.set_music_volume(settings.music_volume.loudness());
    for noise in noises.take() {
        speaker.play(Noise { volume: noise.volume * settings.effects_volume.loudness(), ..noise });
    }
}

fn save_settings(context: &mut Context) {
    let saved = context.platform.storage.save_settings(&context.settings);
    context.report(saved);
}
