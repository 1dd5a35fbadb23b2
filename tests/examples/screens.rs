//! Draws every screen to PNG, from the scenes that `--test layout` checks.
//!
//!     cargo run --release --example screens -- DIR [WORD...]
//!
//! Words pick the files whose names have all of them, as in `800x450 8p podium`. One that names a
//! colour blindness, such as `deuteranopia`, shows them as it does.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use giftfall_tests::screens::colour::{BLINDNESSES, as_seen_with};
use giftfall_tests::screens::{
    BIG_SCREENS, Display, KeyUse, PLAYER_COUNTS, Raster, Rig, big_screen_tour, tour,
};

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let Some(folder) = arguments.next().map(PathBuf::from) else {
        eprintln!("usage: cargo run --release --example screens -- DIR [WORD...]");
        return ExitCode::FAILURE;
    };
    let mut words: Vec<_> = arguments.collect();
    let blindness = BLINDNESSES.into_iter().find(|(kind, _)| words.iter().any(|word| word == kind));
    words.retain(|word| blindness.is_none_or(|(kind, _)| word != kind));
    let suffix = blindness.map(|(kind, _)| format!("-{kind}")).unwrap_or_default();

    let mut outcome = std::fs::create_dir_all(&folder);
    let tours = Display::ALL.map(|display| PLAYER_COUNTS.map(|players| (display, players, false)));
    let big_screens = BIG_SCREENS.map(|(display, people)| (display, people, true));
    for (display, players, is_a_big_screen) in tours.into_iter().flatten().chain(big_screens) {
        let (prefix, mut raster) = (format!("{}-{players}p", display.name()), Raster::default());
        let rules_out =
            |word: &String| word.starts_with(char::is_numeric) && !prefix.contains(word);
        if words.iter().any(rules_out) {
            continue;
        }
        let walk = if is_a_big_screen { big_screen_tour } else { tour };
        walk(display, players, |scene: &str, _: KeyUse, rig: &mut Rig| {
            let name = format!("{prefix}-{scene}{suffix}.png");
            if outcome.is_err() || !words.iter().all(|word| name.contains(word)) {
                return;
            }
            // The first drawing may set off a search of the system's fonts.
            rig.draw();
            std::thread::sleep(Duration::from_millis(150));
            rig.draw();
            raster.load(&mut rig.canvas);
            let seen = |pixel| blindness.map_or(pixel, |(_, model)| as_seen_with(&model, pixel));
            let image = raster.png(&rig.canvas, seen);
            outcome = std::fs::write(folder.join(&name), image);
            println!("{name}");
        });
    }
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    eprintln!("{}: {error}", folder.display());
    ExitCode::FAILURE
}
