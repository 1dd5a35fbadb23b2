//! Arenas in a folder that several games and a text editor share.

use std::path::{Path, PathBuf};

use giftfall::platform::storage::{MOST_ARENAS, Slot};
use giftfall_shared::sim::{ArenaDocument, PlatformEntry, catalogue};

use crate::*;

const BY_HAND: &str = "# Ours\ntitle = \"Zoë's\"\nwidth = 1800 # wide\n";

fn hill(y: i16) -> ArenaDocument {
    let platforms = vec![PlatformEntry { left: 400, right: 700, y, ..Default::default() }];
    ArenaDocument { title: "My hill".to_owned(), width: 1600, platforms, ..Default::default() }
}

impl Home {
    fn arena_file(&self, name: &str) -> PathBuf {
        let folder = self.0.path().join("arenas");
        std::fs::create_dir_all(&folder).unwrap();
        folder.join(name)
    }

    /// What a game that starts now would list, with the lowest platforms first.
    fn arenas(&self) -> Vec<ArenaDocument> {
        let mut all = documents(&self.start_game().storage);
        all.sort_by_key(|document| document.platforms.first().map(|platform| platform.y));
        all
    }
}

fn documents(storage: &Storage) -> Vec<ArenaDocument> {
    storage.arenas.refresh();
    let list = storage.arenas.list();
    list.iter().filter_map(|one| Some(*one.arena.as_ref().ok()?.document.clone()?)).collect()
}

/// Returns what the player is told.
fn save(game: &mut Game, slot: &mut Option<Slot>, document: &ArenaDocument) -> Option<String> {
    assert!(game.storage.arenas.save(slot, document));
    game.storage.take_warning()
}

#[test]
fn every_change_is_there_for_the_next_game_in_one_file_that_a_server_can_read() {
    let home = Home::new();
    let (mut game, mut slot) = (home.start_game(), None);
    for y in [45, 90, 135] {
        assert_eq!(save(&mut game, &mut slot, &hill(y)), None);
        assert_eq!(home.arenas(), [hill(y)]);
    }
    let file = game.storage.arenas.path(&slot.unwrap()).unwrap();
    assert_eq!(
        file,
        home.arena_file(&format!("my-hill-{:.4}.toml", hill(45).id())).to_str().unwrap()
    );
    assert_eq!(ArenaDocument::parse(&std::fs::read_to_string(file).unwrap()), Ok(hill(135)));
}

#[test]
fn the_same_arena_is_kept_once_however_it_was_written_and_whatever_its_title() {
    let home = Home::new();
    std::fs::write(home.arena_file("ours.toml"), BY_HAND).unwrap();
    let titles = ["", "../../up", "CON", "مرحبا", "a\nb", &"long ".repeat(200)];
    let titled = titles.map(|title| ArenaDocument { title: title.to_owned(), ..hill(45) });
    let built_in = catalogue().arenas.iter().map(|arena| *arena.document.clone().unwrap());
    let all: Vec<_> = built_in.chain(titled).chain(ArenaDocument::parse(BY_HAND)).collect();
    for document in &all {
        let [first, second] = [(); 2].map(|()| home.start_game().storage.arenas.keep(document));
        assert_eq!(first.unwrap(), second.unwrap());
    }
    let kept = home.arenas();
    assert!(kept.len() == all.len() && all.iter().all(|document| kept.contains(document)));
}

#[test]
fn when_two_games_change_one_arena_both_versions_stay_and_each_goes_on_with_its_own() {
    let home = Home::new();
    let (mut one, mut other) = (home.start_game(), home.start_game());
    let mut first = one.storage.arenas.keep(&hill(45)).ok();
    let mut second = other.storage.arenas.keep(&hill(45)).ok();
    assert_eq!(save(&mut one, &mut first, &hill(90)), None);
    assert!(
        save(&mut other, &mut second, &hill(135)).unwrap().ends_with("Both versions are kept.")
    );
    assert_eq!(save(&mut one, &mut first, &hill(180)), None);
    assert_eq!(save(&mut other, &mut second, &hill(225)), None);
    assert_eq!(home.arenas(), [hill(180), hill(225)]);
}

#[test]
fn a_deletion_loses_no_change_that_another_game_made_before_it_or_makes_after_it() {
    let home = Home::new();
    let (mut editor, other) = (home.start_game(), home.start_game());
    let seen = other.storage.arenas.keep(&hill(45)).unwrap();
    let mut slot = Some(seen.clone());
    save(&mut editor, &mut slot, &hill(90));
    assert!(other.storage.arenas.delete(&seen).unwrap_err().ends_with("so it was not deleted."));
    assert_eq!(home.arenas(), [hill(90)]);

    assert_eq!(other.storage.arenas.delete(slot.as_ref().unwrap()), Ok(()));
    assert_eq!(home.arenas(), []);
    save(&mut editor, &mut slot, &hill(135));
    assert_eq!(home.arenas(), [hill(135)]);
}

#[test]
fn a_new_arena_that_is_like_an_old_one_for_a_moment_does_not_take_its_place() {
    let home = Home::new();
    let (mut game, mut slot) = (home.start_game(), None);
    game.storage.arenas.keep(&hill(45)).unwrap();
    for y in [45, 90] {
        save(&mut game, &mut slot, &hill(y));
    }
    assert_eq!(home.arenas(), [hill(45), hill(90)]);
}

#[test]
fn a_file_that_was_written_by_hand_opens_however_it_was_saved_and_keeps_its_comments() {
    let notepad = format!("\u{feff}{}", BY_HAND.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| notepad.encode_utf16().flat_map(bytes).collect();
    let ours = ArenaDocument::parse(BY_HAND).unwrap();
    let saved: [Vec<u8>; 4] =
        [BY_HAND.into(), notepad.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    for bytes in saved {
        let home = Home::new();
        std::fs::write(home.arena_file("Ours.TOML"), &bytes).unwrap();
        let mut game = home.start_game();
        assert_eq!(documents(&game.storage), std::slice::from_ref(&ours));
        let mut slot = game.storage.arenas.find(&ours.id());
        assert!(save(&mut game, &mut slot, &hill(45)).unwrap().ends_with("are in a copy."));
        assert_eq!(std::fs::read(home.arena_file("Ours.TOML")).unwrap(), bytes);
        assert_eq!(home.arenas(), [ours.clone(), hill(45)]);
    }
}

#[test]
fn a_damaged_file_is_named_with_its_line_and_cause_and_is_never_deleted_or_written_over() {
    let home = Home::new();
    let mut game = home.start_game();
    let slot = game.storage.arenas.keep(&hill(45)).unwrap();
    let file = game.storage.arenas.path(&slot).unwrap();
    let damaged = std::fs::read_to_string(&file).unwrap().replace("y = 45", "y = 4500");
    std::fs::write(&file, &damaged).unwrap();
    for litter in [".#mine.toml", "notes.txt"] {
        std::fs::write(home.arena_file(litter), "?").unwrap();
    }

    assert!(game.storage.arenas.delete(&slot).is_err());
    save(&mut game, &mut Some(slot), &hill(90));
    game.storage.arenas.keep(&hill(45)).unwrap();
    assert_eq!(std::fs::read_to_string(&file).unwrap(), damaged);
    assert_eq!(home.arenas(), [hill(45), hill(90)]);
    let list = game.storage.arenas.list();
    let failures: Vec<_> = list.iter().filter_map(|one| one.arena.clone().err()).collect();
    let cause = "The mistake is at line 6: y is 4500, and must be 0 to 390.";
    assert_eq!(failures, [format!("{file} cannot be opened as an arena. {cause}")]);
}

#[test]
fn the_latest_is_first_and_files_with_no_date_are_last() {
    let home = Home::new();
    for (name, first_line, y) in [
        ("a.toml", "", 45),
        ("b.toml", "# Saved 2026-12-24T18:30:00.000Z", 90),
        ("c.toml", "# Saved 2026-12-25T09:00:00.000Z", 135),
    ] {
        let text = format!("{first_line}\n{}", hill(y).to_toml());
        std::fs::write(home.arena_file(name), text).unwrap();
    }
    assert_eq!(documents(&home.start_game().storage), [135, 90, 45].map(hill));
}

#[test]
fn a_full_shelf_refuses_the_new_arena_says_so_and_still_saves_changes_to_the_old() {
    let home = Home::new();
    let mut game = home.start_game();
    let mut slot = game.storage.arenas.keep(&hill(300)).ok();
    for y in 1..MOST_ARENAS {
        std::fs::write(home.arena_file(&format!("{y}.toml")), hill(y as i16).to_toml()).unwrap();
    }
    let refusal = game.storage.arenas.keep(&hill(301)).unwrap_err();
    assert!(refusal.starts_with("You have 200 arenas"), "{refusal}");
    assert_eq!(save(&mut game, &mut slot, &hill(302)), None);
    let kept = home.arenas();
    assert_eq!((kept.len(), kept.last()), (MOST_ARENAS, Some(&hill(302))));
}

#[test]
fn the_player_is_told_once_that_saving_fails_and_it_goes_on_when_it_can() {
    let home = Home::new();
    let obstacle = home.0.path().join("arenas");
    std::fs::write(&obstacle, "in the folder's way").unwrap();
    let (mut game, mut slot) = (home.start_game(), None);
    let told = [45, 90].map(|y| {
        assert!(!game.storage.arenas.save(&mut slot, &hill(y)));
        game.storage.take_warning().map(|words| words.ends_with("still play it and share it."))
    });
    assert_eq!(told, [Some(true), None]);
    std::fs::remove_file(obstacle).unwrap();
    assert_eq!(save(&mut game, &mut slot, &hill(135)), None);
    assert_eq!(home.arenas(), [hill(135)]);
}

/// The fixture is what Chromium's local storage held of arenas, once two links had been kept.
#[test]
fn the_arenas_that_the_third_release_kept_in_a_browser_open_whole() {
    let fixture = "tests/fixtures/release-3/browser/local-storage.json";
    let local = std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(fixture)).unwrap();
    let local: std::collections::BTreeMap<String, String> = serde_json::from_slice(&local).unwrap();
    let home = Home::new();
    for (key, text) in &local {
        if let Some(name) = key.strip_prefix("giftfall-arena-") {
            std::fs::write(home.arena_file(name), text).unwrap();
        }
    }
    let kept = documents(&home.start_game().storage);
    let [fair, plain] = &kept[..] else { panic!("not two arenas") };
    assert_eq!(*plain, hill(45));
    let stored = &local["giftfall-arena-zo-s-fair-602f.toml"];
    let [stored, opened] =
        [stored, &fair.to_toml()].map(|text| text.parse::<toml::Table>().unwrap());
    assert_eq!((opened, fair.title.as_str()), (stored, "Zoë's fair"));
}
