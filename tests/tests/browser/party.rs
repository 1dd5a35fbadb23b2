//! From an invite to a result.

use std::path::Path;
use std::process::Command;

use serde_json::json;

use crate::*;

pub fn read_qr_code(picture: &Path) -> Vec<String> {
    Process::run(Command::new("zbarimg").args(["--quiet", "--raw", "--nodbus"]).arg(picture)).stdout
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_opens_a_desktop_hosts_invite_and_plays_a_round_by_touch_beside_it() {
    let (desktop, mut browser) = (Desktop::take_turn(), Browser::start());
    let window = desktop.open(&["--host", "--name", "Ben"]);
    let invite = window.game.line("invite: ");
    let picture = desktop.home.path().join("lobby.ppm");
    wait_until("the desktop's QR code", || {
        std::fs::write(&picture, window.screenshot().to_ppm()).unwrap();
        read_qr_code(&picture) == [invite.as_str()]
    });

    let mut ada = browser.tab(Device::PHONE);
    ada.call("Network.enable", json!({}));
    ada.go_to(&invite);
    ada.fill("Your name", "Ada");
    ada.press("Join");
    assert_eq!(ada.line("invite: "), invite);
    let (address, room) = invite["http://".len()..].split_once("/r/").unwrap();
    let cleo = Watcher::join(address.parse().unwrap(), "Cleo", room);
    // Options, and from 90 s down to 30.
    window.keys("Tab Tab Tab Tab Return");
    for seconds in [60, 45, 30] {
        window.keys("Left");
        cleo.state_where(|state| state["round_seconds"] == seconds);
    }
    window.keys("Escape Escape Return");
    cleo.send(json!({"ready": true}));
    ada.press("I'm ready");
    cleo.state_in("playing");

    let way = if number(&cleo.player_where("Ada", |_| true)["x"]) < 800.0 { 1.0 } else { -1.0 };
    let pushed = (THUMB.0 + 60.0 * way, THUMB.1);
    ada.touch("touchStart", &[THUMB]);
    ada.touch("touchMove", &[pushed]);
    cleo.player_where("Ada", |ada| number(&ada["vx"]) == 600.0 * way);
    ada.touch("touchStart", &[pushed, JUMP]);
    cleo.player_where("Ada", |ada| number(&ada["y"]) > 50.0 && number(&ada["vx"]) * way > 0.0);
    ada.touch("touchEnd", &[]);
    chase(&mut ada, &cleo, "gift", |ada| ada["score"] != 0);

    let result = ada.line("result in ");
    assert_eq!(window.game.line("result in "), result);
    assert!(["Ada", "Ben", "Cleo"].iter().all(|name| result.contains(name)));
    let home = format!("http://{address}/");
    let fetched: Vec<_> =
        ada.console().iter().filter_map(|line| line.strip_prefix("fetch: ")).collect();
    assert!(
        fetched.len() >= 4
            && fetched.iter().all(|url| url.starts_with("data:") || url.starts_with(&home)),
        "{fetched:?}"
    );
    assert_eq!(ada.call("Network.getCookies", json!({}))["cookies"], json!([]));
    assert_eq!(
        ada.run("[scrollX, scrollY, visualViewport.scale, String(getSelection())]"),
        json!([0, 0, 1, ""])
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_big_screen_shows_a_code_that_scans_from_afar_and_runs_the_room_without_a_seat() {
    let (desktop, server, mut browser) = begin(&["--round-seconds", "5"]);
    let mut screen = browser
        .open(&by_name(server.address), Device { width: 1280.0, height: 720.0, ..Device::LAPTOP });
    screen.press("New room");
    let invite = screen.line("invite: ");
    screen.press("Big screen");
    screen.control("Take a seat");
    // The whole screen is 256 pixels wide to this camera.
    let picture = screen.screenshot(0.2, desktop.home.path().join("afar.png"));
    assert_eq!(read_qr_code(&picture), [invite.as_str()]);

    let ben = Watcher::join(server.address, "Ben", &invite[invite.len() - 5..]);
    screen.reload();
    screen.press("Start now");
    assert_eq!(names(&ben.state_in("playing")), ["Ben"]);
    assert!(screen.line("result in ").contains("1. Ben"));
    screen.press("Take a seat");
    ben.state_where(|state| {
        state["host"] == state["players"][1]["id"] && state["host"].is_number()
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_shares_or_copies_its_invite_and_a_name_stays_text() {
    let (desktop, server, mut browser) = begin(&[]);
    let name = "<img src=x>&amp;";
    let ben = Watcher::join(server.address, "שלום 👋 さくら", "quick");
    let invite = format!("{}/r/{}", by_name(server.address), ben.room);
    let mut ada = browser.open(&format!("{invite}?name=%3Cimg%20src=x%3E%26amp;"), Device::PHONE);
    ben.player_where(name, |_| true);
    ada.control("Invite");
    assert_eq!(
        read_qr_code(&ada.screenshot(1.0, desktop.home.path().join("phone.png"))),
        [invite.as_str()]
    );

    ada.run("addEventListener('copy', (event) => (window.copied = event.target.value))");
    ada.press("Copy");
    assert_eq!(ada.run("copied"), invite.as_str());
    ada.run("navigator.share = async ({ url }) => (window.shared = navigator.userActivation.isActive && url)");
    ada.press("Share");
    assert_eq!(ada.run("shared"), invite.as_str());

    ada.press("Menu");
    leave(&mut ada);
    assert_eq!(names(&ben.state_where(|state| state["players"][1].is_null())).len(), 1);
    ada.press("Wardrobe");
    assert_eq!(ada.control("Your name").value, name);
    assert_eq!(ada.run("[document.images.length, location.pathname]"), json!([1, "/"]));
    ada.press("Back");
    ada.press("Join");
    assert_eq!(ada.control(&ben.room).value, "1 of 8 · in the lobby");
    ada.press("Quick play");
    assert_eq!(ada.line("invite: "), invite);
}

#[test]
#[ignore = "needs Chromium"]
fn with_the_server_gone_solo_play_goes_on_and_its_replay_is_kept_saved_and_opened() {
    let (_desktop, server, mut browser) = begin(&[]);
    let link = Proxy::start(server.address, Default::default());
    let mut ada = browser.open(&by_name(link.address), Device::PHONE);
    ada.press("Wardrobe");
    ada.fill("Your name", "Ada");
    ada.press("Back");
    ada.wait_until("soundBuffers.length > 0");
    link.set_dropping(true);
    ada.press("Play solo");
    ada.press("Options");
    for seconds in ["60 s", "45 s", "30 s"] {
        ada.press("Round: previous");
        wait_until(seconds, || ada.control("Round").value == seconds);
    }
    ada.press("Back");
    ada.press("I'm ready");
    let result = ada.line("result in ");
    assert!(result.contains("Ada") && result.matches(", ").count() == 3);

    ada.control("Next round");
    link.set_dropping(false);
    ada.reload();
    ada.control("Next round");
    ada.press("Menu");
    leave(&mut ada);
    ada.wait_until("replays.size === 1");
    ada.press("Wardrobe");
    assert_eq!(ada.control("Your name").value, "Ada");
    ada.press("Back");
    ada.press("Replays");
    ada.press("Save");
    let file = wait_for("the download", || {
        let files = std::fs::read_dir(browser.folder.path().join("downloads")).ok()?;
        files
            .flatten()
            .map(|file| file.path())
            .find(|file| file.extension().is_some_and(|end| end == "giftfall"))
    });
    let summary = Process::run(program("giftfall").arg("replay").arg(&file).arg("--summary"));
    assert!(summary.stdout[0].contains(r#""complete":true"#), "{summary:?}");

    ada.call("Page.setInterceptFileChooserDialog", json!({"enabled": true}));
    let choose = |ada: &mut Tab, file: &Path| {
        ada.press("Open a file");
        let chooser = ada.call("Runtime.evaluate", json!({"expression": "element('file')"}));
        ada.call(
            "DOM.setFileInputFiles",
            json!({"files": [file], "objectId": chooser["result"]["objectId"]}),
        );
    };
    choose(&mut ada, &Path::new(env!("CARGO_MANIFEST_DIR")).join("Cargo.toml"));
    ada.press("OK");
    choose(&mut ada, &file);
    for _ in 0..2 {
        ada.press("Speed");
    }
    assert_eq!(ada.line("result in "), result);
}

#[test]
#[ignore = "needs Chromium"]
fn the_browser_computes_every_mode_and_arena_to_the_pinned_checksums() {
    let (_desktop, server, mut browser) = begin(&[]);
    let mut tab = browser.open(&by_name(server.address), Device::PHONE);
    tab.control("Play solo");
    let mut first_false_line =
        |pins: &str| tab.run(&format!("wasm_exports.check_simulation(offer({}))", json!(pins)));
    let pins = include_str!("../../fixtures/simulation.txt");
    assert_eq!(first_false_line(pins), 0);
    assert_eq!(first_false_line(&pins.replacen("none 1 =", "none 2 =", 1)), 2);
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_slides_by_touch_and_plays_a_cup_to_its_end_across_a_reload() {
    let (_desktop, server, mut browser) = begin(&["--round-seconds", "8"]);
    let ben = Watcher::join(server.address, "Ben", "new");
    let mut ada = browser
        .open(&format!("{}/r/{}?name=Ada", by_name(server.address), ben.room), Device::PHONE);
    ada.control("I'm ready");
    ben.send(json!({"game": {"rounds": 3}}));
    ben.send(json!({"ready": true}));
    ada.press("I'm ready");
    ben.state_in("countdown");
    wait_until("a slide", || {
        ada.touch("touchStart", &[ACTION]);
        ada.touch("touchEnd", &[]);
        let mut frames = 0..30;
        ben.player_where("Ada", |ada| ada["sliding"] == true || frames.next().is_none())["sliding"]
            == true
    });

    ben.state_where(|state| state["game"]["round"] == 2);
    ada.reload();
    let end = ben.state_where(|state| state["game"]["round"] == 3 && state["phase"] == "results");
    let rows = end["cup"].as_array().unwrap();
    assert!(
        rows.len() == 2 && rows.iter().all(|row| row["award"].is_object() && row["gained"] != 0),
        "{end}"
    );
    assert!(ada.line("result in ").contains("Ada"));
}
