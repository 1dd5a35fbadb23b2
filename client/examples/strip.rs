//! Writes frames of a round of eight bots, drawn by the game's own renderer.
//!
//!     cargo run --release --example strip -- DIR ARENA [MODE [TWIST [FIRST_TICK [TICKS_APART [FRAMES]]]]]

use std::path::PathBuf;
use std::process::ExitCode;

use giftfall::paint::Screen;
use giftfall::platform::desktop::{self, window};
use giftfall::view::Exhibition;
use giftfall_shared::protocol::{Choice, NO_TWIST};
use giftfall_shared::sim::{Mode, catalogue};

const USAGE: &str = "usage: cargo run --release --example strip -- \
    DIR ARENA [MODE [TWIST [FIRST_TICK [TICKS_APART [FRAMES]]]]]";

struct Strip {
    folder: PathBuf,
    choice: Choice,
    first_tick: u32,
    ticks_apart: u32,
    frames: u32,
}

fn read_arguments() -> Result<Strip, String> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let word = |index: usize, default| arguments.get(index).map_or(default, String::as_str);
    let number = |index, default| word(index, default).parse().map_err(|_| USAGE);
    let [folder, arena, ..] = &arguments[..] else { return Err(USAGE.to_owned()) };
    let (mode, twist) = (word(2, "catch"), word(3, NO_TWIST));
    catalogue().arena(arena).ok_or(format!("there is no arena called {arena}"))?;
    if twist != NO_TWIST && catalogue().twist(twist).is_none() {
        return Err(format!("there is no twist called {twist}"));
    }

    let mode = Mode::named(mode).ok_or(format!("there is no mode called {mode}"))?;
    Ok(Strip {
        folder: folder.into(),
        choice: Choice { twist: twist.to_owned(), ..Choice::single(mode, arena) },
        first_tick: number(4, "780")?,
        ticks_apart: number(5, "60")?,
        frames: number(6, "6")?,
    })
}

async fn film(strip: Strip, mut screen: Screen) {
    let Choice { arena, mode, twist, .. } = strip.choice.clone();
    let (mut round, mut canvas) = (Exhibition::of(strip.choice, 8, 90, 1), desktop::canvas());
    round.has_own_player = true;
    for frame in 1..=strip.frames {
        let ticks = if frame == 1 { strip.first_tick.max(1) } else { strip.ticks_apart };
        (0..ticks).for_each(|_| round.tick());
        macroquad::window::next_frame().await;
        canvas.paint(Screen::plain_layout(), |canvas| round.view.draw(canvas, 1.0));
        screen.present(&mut canvas);
        let path = strip.folder.join(format!("{arena}-{mode}-{twist}-{frame}.png"));
        macroquad::texture::get_screen_data().export_png(&path.to_string_lossy());
        println!("{}", path.display());
    }
}

fn main() -> ExitCode {
    let written = read_arguments().and_then(|strip| {
        std::fs::create_dir_all(&strip.folder)
            .map_err(|error| format!("{}: {error}", strip.folder.display()))?;
        window::run(window::SizeMemory::fixed(1280, 720), async move |screen: Screen, _| {
            film(strip, screen).await
        })
    });
    written
        .inspect_err(|reason| eprintln!("{reason}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
