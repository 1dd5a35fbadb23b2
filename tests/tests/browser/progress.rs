//! Progress in two tabs, and on its way from one address to another.

use giftfall_shared::alone::{Door, Progress};
use giftfall_tests::earned::{on, veteran};
use serde_json::json;

use crate::party::read_qr_code;
use crate::*;

/// As release 3 stored it. It has five stars and two solo bests.
const KEY: &str = "giftfall-progress-earned-2f2cf15825133f49.txt";
const STORED: &str = include_str!("../../fixtures/progress/1-stored.txt");
const KEYS: &str = "Object.keys(localStorage).filter((key) => key.startsWith('giftfall-progress'))";
const COUNT_REQUESTS: &str = "window.requests = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++requests > 0";
const WARNS: &str = "document.querySelector('#controls').textContent.includes('may forget')";

fn bring_in(tab: &mut Tab, url: &str, link: &str) {
    tab.call("Page.bringToFront", json!({}));
    tab.go_to(&format!("{url}/{}", &link[link.find('#').unwrap()..]));
    tab.press("Bring it in");
    tab.press("OK");
}

#[test]
#[ignore = "needs Chromium"]
fn two_tabs_keep_each_others_progress_and_a_code_and_a_file_carry_it_to_another_address() {
    let (desktop, server, mut browser) = begin(&[]);
    let (old, new) =
        (by_name(server.address), format!("http://localhost:{}", server.address.port()));
    let day = "2025-12-31".parse().unwrap();
    let link_of = |progress: &Progress| progress.link(usize::MAX, on(day)).parts.concat();
    let (mut stars, mut year) = (Progress::default(), veteran(day, 365, 10));
    stars.note_level(Door::named("skittles").unwrap(), 500, 3);

    let mut first = browser.tab(Device::PHONE);
    first.prepare(&format!("if (!{KEYS}.length) localStorage[{KEY:?}] = {}", json!(STORED)));
    bring_in(&mut first, &old, &link_of(&stars));
    first.control("Stars: 8 of");
    let mut second = browser.tab(Device::PHONE);
    bring_in(&mut second, &old, &link_of(&year));
    year.merge(&stars);
    year.merge(&Progress::brought_in(STORED).unwrap().progress);
    let tiles = [format!("Stars: {} of", year.stars()), "Solo bests: 12".to_owned()];
    first.call("Page.bringToFront", json!({}));
    tiles.iter().for_each(|tile| drop(first.control(tile)));
    first.wait_until(&format!("{KEYS}.length === 1 && {WARNS} && location.hash === ''"));

    first.press("Carry");
    let picture = desktop.home.path().join("code.png");
    let code =
        wait_for("the QR code", || read_qr_code(&first.screenshot(1.0, picture.clone())).pop());
    assert!(code.starts_with(&format!("{old}/#progress-")), "{code}");
    first.press("Save a file");
    let file = wait_for("the file", || {
        let mut saved = browser.folder.path().join("downloads").read_dir().ok()?.flatten();
        let file = saved.find(|file| file.path().extension().is_some_and(|it| it == "txt"))?;
        std::fs::read_to_string(file.path()).ok()
    });
    assert_eq!(file, year.file());

    second.prepare(COUNT_REQUESTS);
    bring_in(&mut second, &new, &code);
    tiles.iter().for_each(|tile| drop(second.control(tile)));
    second.wait_until(&format!("requests === 1 && !{WARNS}"));
    second.run(&format!(
        "const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([{}], 'progress (1).txt'));
        dispatchEvent(new DragEvent('drop', {{ dataTransfer }}))",
        json!(file)
    ));
    second.press("Bring it in");
    second.wait_until(&format!("localStorage[{KEYS}[0]] === {}", json!(file)));
}
