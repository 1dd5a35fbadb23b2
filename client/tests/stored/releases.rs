//! What earlier releases stored opens whole.

use crate::*;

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
