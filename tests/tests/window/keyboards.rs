//! Other layouts than the American one. Numbers are X11's codes for the keys' places.

use giftfall_tests::real::*;

use crate::*;

const Q: &str = "24";
const W: &str = "25";
const E: &str = "26";
const A: &str = "38";
const D: &str = "40";
const V: &str = "55";
const PERIOD: &str = "60";
const EQUAL: &str = "21";
const CONTROL: &str = "37";
const MENU: &str = "135";

fn open_with(desktop: &Desktop, layout: &[&str], flags: &[&str]) -> Window {
    let mut game = Desktop::game(flags);
    desktop.launch(game.args(["--mute", "--window", "800x450"]), "800x450", |display| {
        Desktop::set_layout(display, layout);
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn play_goes_by_place_and_typing_and_shortcuts_by_letter() {
    let desktop = Desktop::take_turn();
    for (layout, typed, paste) in
        [("fr", "azq", V), ("us(dvorak)", "',a", PERIOD), ("ru", "йцф", V), ("ru,us", "йцф", V)]
    {
        let window = open_with(&desktop, &[layout], &["--name", "A"]);
        let _clipboard = window.copy("-x");
        window.keys(&format!("Down Right Return {Q} {W} {A} {CONTROL}+{paste} Escape Up Return"));
        let (mut watcher, name) = (watch(&window), format!("A{typed}-x"));
        for (key, speed) in [(D, 360), (A, -360), ("Right", 360)] {
            assert_key_gives_speed(&window, &mut watcher, key, &name, speed);
        }
        window.keys(W);
        watcher.player_where(&name, |player| player["y"].as_f64() > Some(100.0));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn dead_keys_and_compose_make_accents_on_a_layout_chosen_while_the_game_runs() {
    let desktop = Desktop::take_turn();
    let window = desktop.open(&["--name", "Ren"]);
    window.keys("Down Right Return");
    Desktop::set_layout(&window.display, &["de", "-option", "compose:menu"]);
    window.keys(&format!("{EQUAL} {E} {MENU} {A} {E} Escape Up Return"));
    watch(&window).player_where("Renéæ", |_| true);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_key_that_was_stored_by_its_letter_is_still_that_key() {
    let desktop = Desktop::take_turn();
    let folder = desktop.home.path().join(".config/giftfall");
    std::fs::create_dir_all(&folder).unwrap();
    let settings = "[keys.left-hand]\nleft = [\"Q\"]\nright = [\"Z\"]\n";
    std::fs::write(folder.join("settings.toml"), settings).unwrap();
    let window = open_with(&desktop, &["fr"], &["--host", "--name", "Zoé"]);
    let mut watcher = watch(&window);
    for (key, speed) in [(A, -360), (W, 360)] {
        assert_key_gives_speed(&window, &mut watcher, key, "Zoé", speed);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn each_copy_reaches_other_programs_and_one_of_nothing_leaves_the_last() {
    let desktop = Desktop::take_turn();
    let window = desktop.open(&["--name", "Ada"]);
    window.keys("Down Right Return");
    window.assert_that_shortcuts_copy(|| window.clipboard());
}
