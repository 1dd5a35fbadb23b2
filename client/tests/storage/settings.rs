//! Settings that a player edits, that games share, and that cannot be saved.

use giftfall::input::{Action, Hand, Key};
use giftfall::settings::{BadSettings, Percent};
use giftfall_shared::sim::Help;
use macroquad::input::KeyCode::Q;

use crate::*;

#[test]
fn a_file_is_rewritten_only_for_a_change_and_then_reads_back() {
    let home = Home::with_settings("# Mine\nname = 'Ada'");
    let mut game = home.start_game();
    assert_eq!((game.save(), &game.warning, game.settings.name.as_str()), (None, &None, "Ada"));
    assert_eq!(home.text_of(SETTINGS_FILE), "# Mine\nname = 'Ada'");

    game.settings.name = "さくら \"2\"".to_owned();
    assert_eq!(game.save(), None);
    assert_eq!(home.start_game().settings, game.settings);
    assert!(home.text_of(SETTINGS_FILE).starts_with("# Mine\nname = "));
    assert_eq!(std::fs::read_dir(&home.0).unwrap().count(), 1);
}

#[test]
fn a_first_run_keeps_the_name_and_outfit_that_it_drew_and_a_second_beside_it_leaves_them() {
    let home = Home::new();
    let (mut first, mut second) = (home.start_game(), home.start_game());
    assert_eq!((first.save(), second.save()), (None, None));
    assert_eq!(home.start_game().settings, first.settings);
    let words: Vec<_> = first.settings.name.split(' ').collect();
    assert!(words.len() == 2 && words.concat().chars().all(char::is_alphabetic), "{words:?}");
}

#[test]
fn the_helping_hand_is_kept_as_its_level() {
    let settings = Settings::parse("helping-hand = 2").unwrap();
    assert_eq!(settings.helping_hand, Help::NoHits);
    assert!(toml::to_string(&settings).unwrap().contains("helping-hand = 2"));
    assert_eq!(Settings::parse("helping-hand = 3").unwrap().helping_hand, Help::Adaptive);
    assert!(matches!(Settings::parse("helping-hand = 4"), Err(BadSettings::Damaged(_))));
}

#[test]
fn the_view_and_mute_are_stored_only_while_they_are_chosen() {
    let home = Home::new();
    let mut file = in_folder(home.0.path()).settings;
    let mut settings = file.load();
    for (close_view, muted) in [(Some(true), true), (Some(false), false), (None, false)] {
        (settings.close_view, settings.muted) = (close_view, muted);
        file.save(&settings);
        assert_eq!(in_folder(home.0.path()).settings.load(), settings);
    }
    let text = std::fs::read_to_string(home.0.path().join("settings.toml")).unwrap();
    assert!(!text.contains("close-view") && !text.contains("muted"), "{text}");
}

#[test]
fn each_damaged_file_is_set_aside_whole_and_the_player_is_told_what_to_mend() {
    let opening = format!("{{ {} = ", vec!["a"; 70].join("."));
    let nested = format!("name = {}1{}", opening.repeat(70), " }".repeat(70));
    let unmarked = "name = 'Ada'".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let home = Home::new();
    for (index, (bytes, words)) in [
        (
            b"name = 'Ada'\nmusic_volume = 400".to_vec(),
            "line 2, music-volume: it must be a whole number from 0 to 100",
        ),
        (b"frame-cap = '60'".to_vec(), "from 20 to 1000, with no quotes"),
        (b"[[".to_vec(), "at line 1: "),
        (b"name = 'Zo\xeb'".to_vec(), "Line 1 is not UTF-8."),
        ("name = “Ada”".into(), "Use straight quotes."),
        (b"```toml\nname = 'Ada'\n```".to_vec(), "Leave out the lines of backticks."),
        (nested.into_bytes(), "Line 1 nests keys and arrays more than 16 deep."),
        (unmarked, "no byte order mark does. Save it as UTF-8."),
        (vec![b'#'; 3 << 20], "over 1 MiB"),
    ]
    .into_iter()
    .enumerate()
    {
        home.edit_settings(&bytes);
        let mut game = home.start_game();
        let (warning, name) = (game.warning.take().unwrap(), index + 1);
        let name = format!("settings-damaged-{name}.toml");
        assert!(warning.contains(words) && warning.contains(&name), "{warning}");
        assert_eq!(game.save(), None);
        assert_eq!(home.start_game().settings, game.settings);
        assert!(std::fs::read(home.0.path().join(name)).unwrap() == bytes, "{words}");
    }
}

#[test]
fn a_garment_that_the_wardrobe_lacks_is_named_and_kept() {
    for (slot, choice) in [("hair", "Plait"), ("cape", "red")] {
        let line = format!("{slot} = {choice:?}");
        let home = Home::with_settings(format!("[outfit]\n{line}"));
        let mut game = home.start_game();
        assert!(game.warning.as_ref().unwrap().contains(&line));
        game.settings.name = "Ada".to_owned();
        assert_eq!(game.save(), None);
        let saved = home.text_of(SETTINGS_FILE);
        assert!(saved.contains("Ada") && saved.contains(&line), "{saved}");
    }
}

#[test]
fn a_newer_versions_file_is_left_alone() {
    let home = Home::with_settings("version = 2\nwings = true");
    let mut game = home.start_game();
    let warning = game.warning.take().unwrap();
    assert!(warning.contains("newer") && warning.ends_with("will not be kept."), "{warning}");
    game.settings.frame_cap = 30;
    assert_eq!(game.save(), None);
    assert_eq!(home.text_of(SETTINGS_FILE), "version = 2\nwings = true");
}

#[test]
fn two_games_and_an_editor_each_keep_their_changes() {
    let home = Home::with_settings("outfit-seed = 1\n[outfit]\nhat = 'none'");
    let (mut first, mut second) = (home.start_game(), home.start_game());
    home.edit_settings("\u{feff}outfit-seed = 1\r\nMusic_Volume = 5 # Quiet\r\nframe-cap = 30\r\n");
    first.settings.music_volume = Percent(10);
    second.settings.swap_sides = true;
    second.settings.keys.bind(Hand::Left, Action::Jump, Key::new(Q).unwrap());
    assert_eq!((first.save(), second.save()), (None, None));

    let Game { settings: all, warning, .. } = home.start_game();
    assert_eq!((all.music_volume, all.frame_cap, warning), (Percent(10), 30, None));
    assert_eq!((all.swap_sides, all.outfit.len()), (true, 0));
    assert_eq!(all.keys, second.settings.keys);
    assert!(home.text_of(SETTINGS_FILE).contains("music-volume = 10 # Quiet"));
}

#[test]
fn one_game_never_drops_a_server_that_the_other_joined() {
    let home = Home::with_settings("recent-servers = ['a', 'b']");
    let (mut first, mut second) = (home.start_game(), home.start_game());
    for (game, server) in [(&mut first, "c"), (&mut second, "b")] {
        game.settings.remember_server(server.to_owned());
        assert_eq!(game.save(), None);
    }
    assert_eq!(home.start_game().settings.recent_servers, ["b", "c", "a"]);
}

#[test]
fn a_file_that_is_half_edited_is_left_alone_and_the_change_waits() {
    let home = Home::with_settings("name = 'Ada'");
    let mut game = home.start_game();
    home.edit_settings("name = 'Ad");
    game.settings.frame_cap = 30;
    assert!(game.save().unwrap().contains("line 1"));
    assert_eq!((game.save(), home.text_of(SETTINGS_FILE).len()), (None, 10));
    home.edit_settings("name = 'Adele'");
    assert_eq!(game.save(), None);
    let stored = home.start_game().settings;
    assert_eq!((stored.name.as_str(), stored.frame_cap), ("Adele", 30));
}

#[test]
fn a_folder_that_cannot_be_used_is_told_of_once_and_gets_the_changes_when_it_can() {
    let home = Home::new();
    let folder = home.0.path().join("giftfall");
    std::fs::write(&folder, "in the folder's way").unwrap();
    let mut game = Game::start(in_folder(&folder));
    let mut warnings = Vec::from_iter(game.warning.take());
    for frame_cap in [30, 120] {
        game.settings.frame_cap = frame_cap;
        warnings.extend(game.save());
    }
    let [warning] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(warning.contains(SETTINGS_FILE) && warning.ends_with("will not be kept."), "{warning}");

    std::fs::remove_file(&folder).unwrap();
    assert_eq!(game.save(), None);
    assert_eq!(Game::start(in_folder(&folder)).settings, game.settings);
}
