//! The frame loop.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use giftfall_shared::protocol::Name;
use giftfall_shared::session::Replay;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{KeyCode, clear_input_queue, is_quit_requested, prevent_quit};
use macroquad::window::next_frame;

use crate::audio::Speaker;
use crate::input::Pads;
use crate::paint::{self, Canvas};
use crate::screens::{self, Context, Menu, Next, ReplayScreen, Screen, Venue};
use crate::store::Percent;
use crate::window::{self, FrameLimiter};

/// Often enough that a crash loses next to nothing, and seldom enough for typing a name.
const SAVE_INTERVAL: Duration = Duration::from_millis(500);

pub enum Opening {
    Title,
    Room(Venue),
    Replay(Box<Replay>),
}

pub struct Launch {
    pub opening: Opening,
    pub name: Option<Name>,
    pub listen: Option<SocketAddr>,
    pub data_dir: Option<PathBuf>,
    pub muted: bool,
}

fn first_screen(
    opening: Opening,
    notice: Option<String>,
    context: &mut Context,
) -> Box<dyn Screen> {
    match (opening, notice) {
        (Opening::Title, Some(notice)) => Box::new(Menu::notice("Your settings", &notice, None)),
        (opening, Some(notice)) => {
            context.report(Err(notice));
            first_screen(opening, None, context)
        }
        (Opening::Title, None) => Box::new(Menu::title()),
        (Opening::Room(venue), None) => screens::enter(venue, context),
        (Opening::Replay(replay), None) => Box::new(ReplayScreen::new(*replay)),
    }
}

fn save_settings(context: &mut Context) {
    let saved = context.store.save(&context.settings);
    context.report(saved);
}

pub async fn play(launch: Launch, mut display: paint::Screen) {
    // Closing the window must still leave the room properly.
    prevent_quit();
    let events = register_input_subscriber();
    let (mut speaker, mut pads) = (Speaker::new(launch.muted), Pads::open());
    let (mut context, notice) = Context::open(launch.data_dir.as_deref(), launch.listen);
    context.given_name = launch.name;
    let mut screen = first_screen(launch.opening, notice, &mut context);
    let (mut canvas, mut limiter, opened) =
        (Canvas::default(), FrameLimiter::start(), Instant::now());
    let (mut is_full_screen, mut next_save) = (false, SAVE_INTERVAL);

    while !is_quit_requested() {
        let viewport = paint::Screen::viewport();
        context.now = opened.elapsed();
        context.devices.begin_frame(viewport);
        repeat_all_miniquad_input(&mut context.devices, events);
        clear_input_queue();
        pads.poll(|pad, event| context.devices.pad_event(pad, event));

        match screen.update(&mut context) {
            Next::Stay => {}
            Next::Show(next) => std::mem::replace(&mut screen, next).close(&mut context),
            Next::Quit => break,
        }
        context.settings.full_screen ^= context.devices.was_pressed(KeyCode::F11);
        let settings = &context.settings;
        let loudness = |Percent(percent)| (f32::from(percent) / 100.0).powi(2);
        speaker.play(
            &mut context.noises,
            loudness(settings.effects_volume),
            loudness(settings.music_volume),
        );
        if std::mem::replace(&mut is_full_screen, settings.full_screen) != settings.full_screen {
            window::set_full_screen(is_full_screen);
        }
        canvas.paint(viewport, |canvas| {
            screen.draw(canvas, &context);
            context.draw_toast(canvas);
        });
        display.present(&mut canvas);
        context.frame_work = (context.frame_work * 15 + (opened.elapsed() - context.now)) / 16;
        if context.now >= next_save {
            next_save = context.now + SAVE_INTERVAL;
            save_settings(&mut context);
        }
        limiter.wait(context.settings.frame_cap);
        next_frame().await;
    }
    screen.close(&mut context);
    save_settings(&mut context);
}
