//! Draws every screen to PNG, from the scenes that `--test layout` checks.
//!
//!     cargo run --release --example screens -- DIR [WORD...]
//!
//! Words pick the files whose names have all of them, as in `800x450 8p podium`. One that names a
//! colour blindness, such as `deuteranopia`, shows them as it does, and `contrast` in high contrast. A
//! language's tag, such as `de`, shows them in that, and `150%` or `200%` with larger text.
//!
//!     cargo run --release --example screens -- DIR strip [WORD...]
//!
//! This draws frames of one round with bots, side by side. Its words are a mode, an arena or its
//! file, a twist, a display such as `844x390`, `4p`, `close` or `whole`, `bare` for no scores or
//! controls, `opening` or `results` for that phase, and the seconds to draw, as in `@5,5.5,6`.
//!
//!     cargo run --release --example screens -- DIR strip door NAME [WORD...]
//!     cargo run --release --example screens -- DIR strip day 2027-02-14 [WORD...]
//!
//! These draw a door or a day's sky as a bot plays it by the keys. Of those words they take a display,
//! `close` or `whole`, and the seconds. At `@0` the opening card is up, and after the buzzer the result.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use giftfall::paint::Canvas;
use giftfall::screens::Outing;
use giftfall_shared::alone::Door;
use giftfall_shared::protocol::Choice;
use giftfall_shared::sim::{Arena, MAX_PLAYERS, Mode, Phase, catalogue};
use giftfall_tests::screens::colour::{BLINDNESSES, as_seen_with};
use giftfall_tests::screens::{
    BIG_SCREENS, Display, Film, KeyUse, PLAYER_COUNTS, Raster, Rig, big_screen_tour,
    every_language, run_tour, tour,
};
use glam::Vec3;
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

const USAGE: &str = "usage: cargo run --release --example screens -- DIR [strip] [WORD...]";

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let Some(folder) = arguments.next().map(PathBuf::from) else {
        eprintln!("{USAGE}");
        return ExitCode::FAILURE;
    };
    let mut words: Vec<_> = arguments.collect();
    let blindness = BLINDNESSES.into_iter().find(|(kind, _)| words.iter().any(|word| word == kind));
    words.retain(|word| blindness.is_none_or(|(kind, _)| word != kind));
    let suffix = blindness.map(|(kind, _)| format!("-{kind}")).unwrap_or_default();
    let is_high_contrast = words.extract_if(.., |word| word == "contrast").count() > 0;
    let suffix = suffix + if is_high_contrast { "-contrast" } else { "" };
    let tags: Vec<_> = every_language().into_iter().map(|(tag, _)| tag).collect();
    let language = tags.into_iter().find(|tag| words.iter().any(|word| word == tag));
    let percent = words.iter().find_map(|word| word.strip_suffix('%')?.parse::<f32>().ok());
    words.retain(|word| Some(word.as_str()) != language && !word.ends_with('%'));
    let (language, text_zoom) = (language.unwrap_or("en"), percent.unwrap_or(100.0) / 100.0);
    let set_up = |display| Display { language, text_zoom, ..display };
    let seen = |pixel| blindness.map_or(pixel, |(_, model)| as_seen_with(&model, pixel));

    let made = std::fs::create_dir_all(&folder).map_err(|error| error.to_string());
    let drawn = made.and_then(|()| match words.split_first() {
        Some((first, words)) if first == "strip" => {
            let name = format!("strip-{}{suffix}.png", words.join("-").replace(['/', '\\'], "_"));
            save(&draw_strip(words, is_high_contrast, seen)?, &folder, &name)
        }
        _ => draw_tours(&folder, &words, &suffix, is_high_contrast, set_up, seen),
    });
    let Err(error) = drawn else { return ExitCode::SUCCESS };
    eprintln!("{}: {error}", folder.display());
    ExitCode::FAILURE
}

fn save(image: &Pixmap, folder: &Path, name: &str) -> Result<(), String> {
    println!("{name}");
    image.save_png(folder.join(name)).map_err(|error| error.to_string())
}

fn read_arena(path: &str) -> Result<Arena, String> {
    let text = std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    Arena::parse("own", &text).map_err(|error| format!("{path}: {error}"))
}

fn read_film(words: &[String]) -> Result<Film, String> {
    let mut film = Film {
        choice: Choice::single(Mode::Catch, "village"),
        own_arena: None,
        display: Display::PHONE,
        players: MAX_PLAYERS as u8,
        close_view: None,
        is_high_contrast: false,
        phase: Phase::Playing,
        seconds: vec![4.0, 7.0, 10.0, 13.0],
    };
    for word in words {
        let players = word.strip_suffix('p').and_then(|count| count.parse::<u8>().ok());
        let display = Display::ALL.into_iter().find(|display| display.name() == *word);
        match word.as_str() {
            "bare" => {}
            "close" | "whole" => film.close_view = Some(word == "close"),
            "opening" => film.phase = Phase::Countdown,
            "results" => film.phase = Phase::Results,
            _ if word.ends_with(".toml") => film.own_arena = Some(read_arena(word)?),
            _ if Mode::named(word).is_some() => film.choice.mode.clone_from(word),
            _ if catalogue().arena(word).is_some() => film.choice.arena.clone_from(word),
            _ if catalogue().twist(word).is_some() => film.choice.twist.clone_from(word),
            _ if players.is_some() || display.is_some() => {
                film.players = players.unwrap_or(film.players).clamp(1, MAX_PLAYERS as u8);
                film.display = display.unwrap_or(film.display);
            }
            _ => {
                let list =
                    word.strip_prefix('@').map(|list| list.split(',').map(str::parse).collect());
                film.seconds =
                    list.and_then(Result::ok).ok_or(format!("a strip has no {word:?}"))?;
            }
        }
    }
    Ok(film)
}

/// The door or the day that the first two words name, if they do, and the other words.
fn read_outing(words: &[String]) -> Result<(Option<Outing>, &[String]), String> {
    Ok(match words {
        [kind, name, rest @ ..] if kind == "door" => {
            let door = Door::named(name).ok_or(format!("no door is called {name:?}"))?;
            (Some(Outing::Door(door)), rest)
        }
        [kind, date, rest @ ..] if kind == "day" => {
            let day = date.parse().map_err(|error| format!("{date}: {error}"))?;
            (Some(Outing::Day(day)), rest)
        }
        _ => (None, words),
    })
}

fn draw_strip(
    words: &[String],
    is_high_contrast: bool,
    seen: impl Fn(Vec3) -> Vec3,
) -> Result<Pixmap, String> {
    let (outing, words) = read_outing(words)?;
    let film = Film { is_high_contrast, ..read_film(words)? };
    let (mut raster, mut frames) = (Raster::default(), Vec::new());
    let look = |canvas: &mut Canvas| {
        raster.load(canvas);
        frames.push(raster.image(canvas, &seen));
    };
    if let Some(outing) = outing {
        film.shoot_alone(outing, look)
    } else if words.iter().any(|word| word == "bare") {
        film.shoot_bare(look)
    } else {
        film.shoot(look)
    }
    let (width, height, count) = (frames[0].width(), frames[0].height(), frames.len() as u32);
    let columns = count.min(if width < height { 4 } else { 2 });
    let mut strip = Pixmap::new(columns * width, count.div_ceil(columns) * height)
        .ok_or("the strip is too large")?;
    for (index, frame) in (0..).zip(&frames) {
        let (x, y) = ((index % columns * width) as i32, (index / columns * height) as i32);
        strip.draw_pixmap(
            x,
            y,
            frame.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
    }
    Ok(strip)
}

fn draw_tours(
    folder: &Path,
    words: &[String],
    suffix: &str,
    is_high_contrast: bool,
    set_up: impl Fn(Display) -> Display,
    seen: impl Fn(Vec3) -> Vec3,
) -> Result<(), String> {
    let mut outcome = Ok(());
    let tours = Display::ALL.map(|display| PLAYER_COUNTS.map(|players| (display, players, false)));
    let big_screens = BIG_SCREENS.map(|(display, people)| (display, people, true));
    for (display, players, is_a_big_screen) in tours.into_iter().flatten().chain(big_screens) {
        let display = set_up(display);
        let (prefix, mut raster) = (format!("{}-{players}p", display.name()), Raster::default());
        let rules_out =
            |word: &String| word.starts_with(char::is_numeric) && !prefix.contains(word);
        if words.iter().any(rules_out) {
            continue;
        }
        let mut look = |scene: &str, _: KeyUse, rig: &mut Rig| {
            let name = format!("{prefix}-{scene}{suffix}.png");
            if outcome.is_err() || !words.iter().all(|word| name.contains(word)) {
                return;
            }
            rig.app.context.settings.high_contrast = is_high_contrast.then_some(true);
            rig.wait_for_fonts();
            rig.frame(|_| {});
            rig.draw();
            raster.load(&mut rig.canvas);
            outcome = save(&raster.image(&rig.canvas, &seen), folder, &name);
        };
        if is_a_big_screen {
            big_screen_tour(display, players, look);
            continue;
        }
        if !words.iter().any(|word| word.starts_with("run-")) {
            tour(display, players, &mut look);
        }
        if players == 1 {
            run_tour(display, look);
        }
    }
    outcome
}
