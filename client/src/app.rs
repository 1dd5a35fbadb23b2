//! The frame loop.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use giftfall_shared::protocol::Look;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{clear_input_queue, is_quit_requested, prevent_quit};
use macroquad::window::next_frame;

use crate::audio::{Noises, Speaker};
use crate::input::Devices;
use crate::paint::{self, Canvas};
use crate::screens::{self, Context, Menu, Next, Screen, Venue};
use crate::ui::Clipboard;
use crate::window::FrameLimiter;

pub struct Launch {
    /// `None` for the title menu.
    pub venue: Option<Venue>,
    pub name: String,
    pub listen: Option<SocketAddr>,
    pub muted: bool,
}

pub async fn play(launch: Launch, mut display: paint::Screen) {
    // Closing the window must still leave the room properly.
    prevent_quit();
    let events = register_input_subscriber();
    let speaker = Speaker::new(launch.muted);
    let mut context = Context {
        devices: Devices::new(paint::Screen::viewport()),
        clipboard: Clipboard::default(),
        noises: Noises::default(),
        now: Duration::ZERO,
        frame_work: Duration::ZERO,
        name: launch.name,
        look: Look { seed: crate::random_seed() as u32, choices: Vec::new() },
        address: String::new(),
        listen: launch.listen,
    };
    let mut screen: Box<dyn Screen> = match launch.venue {
        Some(venue) => screens::enter(venue, &context),
        None => Box::new(Menu::title()),
    };
    let (mut canvas, mut limiter, opened) =
        (Canvas::default(), FrameLimiter::start(), Instant::now());

    while !is_quit_requested() {
        let viewport = paint::Screen::viewport();
        context.now = opened.elapsed();
        context.devices.begin_frame(viewport);
        repeat_all_miniquad_input(&mut context.devices, events);
        clear_input_queue();
        match screen.update(&mut context) {
            Next::Stay => {}
            Next::Show(next) => screen = next,
            Next::Quit => break,
        }
        speaker.play(&mut context.noises);
        canvas.paint(viewport, |canvas| screen.draw(canvas, &context));
        display.present(&mut canvas);
        context.frame_work = (context.frame_work * 15 + (opened.elapsed() - context.now)) / 16;
        limiter.wait();
        next_frame().await;
    }
}
