//! What earlier releases stored opens whole.

use std::path::{Path, PathBuf};

use giftfall::platform::desktop::window::SizeMemory;
use giftfall::settings::Preferences;

use crate::*;

/// What release 2's programs wrote. `browser` has a page's local storage and the files in its
/// database, as Chromium held them after a round.
fn of_release_2(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release-2").join(name)
}

/// Every key of `text` reaches the game, and is still there once the game has saved a change.
fn assert_opens_whole(text: &str) -> Settings {
    let home = Home::with_settings(text);
    let mut game = home.start_game();
    assert_eq!(game.warning, None);
    let opened = game.settings.clone();
    game.settings.personal_bests.insert("a-new-best".to_owned(), 1);
    assert_eq!(game.save(), None);
    let saved = home.text_of(SETTINGS_FILE);
    assert!(text.lines().all(|line| saved.contains(line)), "{saved}");

    let in_the_game = toml::Table::try_from(&opened).unwrap();
    for (key, value) in text.parse::<toml::Table>().unwrap() {
        assert_eq!(in_the_game[&key], value, "{key}");
    }
    opened
}

#[test]
fn the_first_releases_settings_open_whole() {
    let settings = assert_opens_whole(include_str!("../fixtures/settings-1.toml"));
    assert_eq!((settings.name.as_str(), settings.music_volume.0), ("Zoë", 30));
    assert_eq!(settings.frame_cap, 144);
    assert!(assert_opens_whole(include_str!("../fixtures/settings-1-browser.toml")).swap_sides);
}

#[test]
fn the_second_releases_settings_open_whole_with_every_key() {
    let text = std::fs::read_to_string(of_release_2("settings.toml")).unwrap();
    let settings = assert_opens_whole(&text);
    assert_eq!(text.parse::<toml::Table>().unwrap().len(), 14);
    assert_eq!((settings.helping_hand as u8, settings.look().colour()), (2, Some(2)));
    assert_eq!(settings.personal_bests["90s-3-normal-catch-pond-moon"], 41);
}

#[test]
fn the_third_releases_settings_for_access_open_whole() {
    let mut settings =
        assert_opens_whole(include_str!("../fixtures/release-3/settings-access.toml"));
    assert!(settings.play_by_ear && settings.one_thumb && settings.high_contrast == Some(true));
    // Its player turned off what the system had turned on.
    settings.follow(Preferences { less_motion: true, ..Preferences::default() });
    assert!(!settings.reduced_motion);
}

#[test]
fn the_third_releases_language_text_size_and_solo_options_open_whole() {
    let settings =
        assert_opens_whole(include_str!("../fixtures/release-3/settings-language-and-solo.toml"));
    assert_eq!((settings.language.as_deref(), settings.text_size), (Some("uk"), Some(150)));
    let solo = settings.solo.unwrap();
    assert_eq!((solo.bots, solo.arena.as_str(), solo.modes.len()), (5, "pond", 2));
}

#[test]
fn the_second_releases_window_size_is_the_size_that_the_window_opens_at() {
    let size = SizeMemory::open(Some(of_release_2("window-size")), None).settled;
    assert_eq!((size.width, size.height), (912, 513));
}

#[test]
fn what_the_second_release_kept_in_a_browser_opens_whole() {
    let local = std::fs::read(of_release_2("browser/local-storage.json")).unwrap();
    let local: serde_json::Value = serde_json::from_slice(&local).unwrap();
    let settings = assert_opens_whole(local["giftfall-settings"].as_str().unwrap());
    assert_eq!(settings.personal_bests["30s-3-normal-catch-ridge"], 1);

    let replays = in_folder(&of_release_2("browser")).replays;
    let [name] = &replays.names()[..] else { panic!("not one replay") };
    let replay = replays.open(name).unwrap();
    let standings = replay.last.info.standings.iter();
    let scores: Vec<_> = standings.map(|row| (row.seat.name.as_str(), row.score)).collect();
    assert_eq!(scores, [("Tinsel", 27), ("Juniper", 25), ("Toffee", 21), ("Zoë", 1)]);
    assert_eq!((replay.unix_seconds, replay.is_complete()), (1_798_769_671, true));
}
