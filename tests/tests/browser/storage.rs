//! What a browser keeps: across tabs, across releases, and when it has no room or refuses.

use std::path::Path;

use serde_json::json;

use crate::*;

const SETTINGS: &str = "localStorage['giftfall-settings']";

/// A tab on the server's site, in which the game has not started.
fn tab_without_the_game(browser: &mut Browser, url: &str) -> Tab {
    let mut tab = browser.open(&format!("{url}/rooms"), Device::PHONE);
    tab.wait_until("location.pathname === '/rooms' && document.readyState === 'complete'");
    tab
}

#[track_caller]
fn wait_for_setting(tab: &mut Tab, line: &str) {
    tab.wait_until(&format!("{SETTINGS}.includes({})", json!(line)));
}

#[track_caller]
fn assert_reloads_into_the_seat(ada: &mut Tab, ben: &Watcher) {
    let id = ben.player_where("Ada", |_| true)["id"].clone();
    ada.console().retain(|line| !line.starts_with("invite: "));
    ada.reload();
    ada.line("invite: ");
    let state = ben.present_state();
    assert_eq!((names(&state), &state["players"][1]["id"]), (vec!["Ben", "Ada"], &id));
}

#[test]
#[ignore = "needs Chromium"]
fn the_settings_and_the_replay_that_release_2_left_in_a_browser_open_whole() {
    let (_desktop, server, mut browser) = begin(&[]);
    let url = by_name(server.address);
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../client/tests/fixtures/release-2/browser");
    let local = std::fs::read_to_string(folder.join("local-storage.json")).unwrap();
    let replay = folder.join("replays").read_dir().unwrap().next().unwrap().unwrap();
    let (name, file) = (replay.file_name(), std::fs::read(replay.path()).unwrap());
    let mut zoe = tab_without_the_game(&mut browser, &url);
    zoe.run(&format!(
        "Object.assign(localStorage, {local});
        new Promise((done) => Object.assign(indexedDB.open('giftfall', 1), {{
            onupgradeneeded: ({{ target }}) => target.result
                .createObjectStore('replays', {{ keyPath: 'name' }})
                .put({{ name: {name:?}, file: new Uint8Array({file:?}) }}),
            onsuccess: () => done(),
        }}))"
    ));
    let before = zoe.run(SETTINGS);

    zoe.go_to(&url);
    zoe.press("Wardrobe");
    assert_eq!(zoe.control("Your name").value, "Zoë");
    zoe.press("Back");
    zoe.press("Settings");
    let shown = ["Music", "Stick", "Reduced motion"].map(|label| zoe.control(label).value);
    assert_eq!(shown, ["60%", "right", "on"]);
    zoe.press("Music: next");
    wait_for_setting(&mut zoe, "music-volume = 70");
    let changed = before.as_str().unwrap().replace("music-volume = 60", "music-volume = 70");
    assert_eq!(zoe.run(SETTINGS), changed);

    zoe.press("Back");
    zoe.wait_until("replays.size === 1");
    zoe.press("Replays");
    let row = zoe.control_valued("27 by Tinsel");
    zoe.press(&row.label);
    for _ in 0..2 {
        zoe.press("Speed");
    }
    assert_eq!(
        zoe.line("result in "),
        "QH7KP: 1. Tinsel 27, 2. Juniper 25, 3. Toffee 21, 4. Zoë 1"
    );
}

#[test]
#[ignore = "needs Chromium"]
fn each_tab_writes_only_what_it_has_changed() {
    let (_desktop, server, mut browser) = begin(&[]);
    let mut old = browser.open(&by_name(server.address), Device::PHONE);
    old.press("Settings");
    wait_for_setting(&mut old, "swap-sides = false");
    let mut new = browser.open(&by_name(server.address), Device::PHONE);
    new.press("Settings");
    new.press("Stick: next");
    wait_for_setting(&mut new, "swap-sides = true");
    new.run(&format!("{SETTINGS} += '[personal-bests]\\n90s-alone = 49\\n'"));

    old.call("Page.bringToFront", json!({}));
    wait_for_setting(&mut old, "90s-alone = 49");
    old.press("Music: previous");
    wait_for_setting(&mut old, "music-volume = 60");
    let stored = old.run(SETTINGS).to_string();
    assert!(stored.contains("swap-sides = true") && stored.contains("90s-alone = 49"), "{stored}");
}

#[test]
#[ignore = "needs Chromium"]
fn with_no_room_the_player_is_told_what_will_not_be_kept_and_a_reload_keeps_the_seat() {
    let (_desktop, server, mut browser) = begin(&["--round-seconds", "5"]);
    let url = by_name(server.address);
    let mut filler = tab_without_the_game(&mut browser, &url);
    filler.call("Storage.overrideQuotaForOrigin", json!({"origin": url, "quotaSize": 1}));
    filler.run(
        "for (let size = 1 << 23; size >= 1; size >>= 1) try { localStorage.x = (localStorage.x ?? '') + 'x'.repeat(size) } catch {}",
    );

    let (mut ada, ben) = ada_and_ben(&mut browser, &url, &server);
    let full = "This browser has no room left for the game. ";
    assert_eq!(ada.line(full), "Changes to your settings will not be kept.");
    ben.send(json!({"start": true}));
    assert!(ada.line("result in ").contains("Ada"));
    assert_eq!(ada.line(full), "This round's replay will not be kept.");
    assert_reloads_into_the_seat(&mut ada, &ben);
}

#[test]
#[ignore = "needs Chromium"]
fn with_storage_blocked_the_player_is_told_what_will_not_be_kept_and_a_reload_keeps_the_seat() {
    let (_desktop, server, mut browser) = begin(&["--round-seconds", "5"]);
    let (ben, mut ada) = (ben_hosting(&server), browser.tab(Device::PHONE));
    ada.prepare(BLOCK_STORAGE);
    ada.go_to(&format!("{}/r/{}?name=Ada", by_name(server.address), ben.room));
    let blocked = "This browser lets the game keep nothing. ";
    assert_eq!(ada.line(blocked), "Changes to your settings will not be kept.");
    ada.control("I'm ready");
    ben.send(json!({"start": true}));
    assert_eq!(ada.line(blocked), "This round's replay will not be kept.");
    assert_reloads_into_the_seat(&mut ada, &ben);
}

#[test]
#[ignore = "needs Chromium"]
fn settings_that_are_nested_too_deep_are_set_aside_whole_and_the_game_starts() {
    let (_desktop, server, mut browser) = begin(&[]);
    let opening = format!("{{ {} = ", vec!["a"; 70].join("."));
    let nested = format!("name = {}1{}", opening.repeat(70), " }".repeat(70));
    let mut tab = tab_without_the_game(&mut browser, &by_name(server.address));
    tab.run(&format!("{SETTINGS} = {}", json!(nested)));
    tab.go_to(&by_name(server.address));
    assert!(tab.line("Your settings were set aside").ends_with("more than 16 deep."));
    tab.press("OK");
    tab.control("Play solo");
    assert_eq!(tab.run("localStorage['giftfall-settings-damaged-1']"), nested);
}

#[test]
#[ignore = "needs Chromium"]
fn a_replay_that_a_reload_has_cut_is_marked_in_the_list_and_a_whole_one_is_not() {
    let (_desktop, server, mut browser) = begin(&["--round-seconds", "12"]);
    let (mut ada, ben) = ada_and_ben(&mut browser, &by_name(server.address), &server);
    for is_reloaded in [true, false] {
        ben.state_in("lobby");
        ben.send(json!({"start": true}));
        let start = number(&ben.state_in("playing")["tick"]);
        if is_reloaded {
            ben.state_where(|state| number(&state["tick"]) > start + 60.0);
            ada.reload();
        }
        ada.line("result in ");
        ben.state_in("results");
    }
    ada.press("Menu");
    leave(&mut ada);
    ada.reload();
    ada.wait_until("replays.size === 2");
    ada.press("Replays");
    ada.control_valued("Classic");
    let rows = ada.controls().into_iter().filter(|row| row.value.contains("Classic"));
    assert_eq!(
        rows.map(|row| row.value.starts_with("cut short")).collect::<Vec<_>>(),
        [false, true]
    );
}
