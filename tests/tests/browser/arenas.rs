//! Arenas by their links and their files, and what a browser keeps of them.

use std::path::Path;

use giftfall_shared::sim::ArenaDocument;
use giftfall_tests::screens::own_arena;
use serde_json::json;

use crate::party::read_qr_code;
use crate::*;

#[test]
#[ignore = "needs Chromium"]
fn a_link_outlasts_a_reload_is_kept_for_every_tab_and_is_passed_on_by_a_code_and_a_file() {
    let (desktop, server, mut browser) = begin(&[]);
    let (url, rink) = (by_name(server.address), own_arena("workshop", "<b>Mia's</b> & co"));
    let mut ada = browser.open(&format!("{url}/?name=Ada{}", rink.link()), Device::PHONE);
    ada.control("Keep");
    ada.reload();
    ada.press("Keep");
    ada.control("Delete");
    assert_eq!(ada.run("document.querySelector('#controls h2').textContent"), rink.title);

    ada.press("Share");
    let link = format!("{url}/{}", rink.link());
    assert_eq!(ada.control("Link").value, link);
    wait_until("the QR code", || {
        read_qr_code(&ada.screenshot(1.0, desktop.home.path().join("code.png"))) == [link.as_str()]
    });
    ada.press("Save a file");
    let file = browser.folder.path().join("downloads/b-mia-s-b-co.toml");
    let saved = || ArenaDocument::parse(&std::fs::read_to_string(&file).ok()?).ok();
    assert_eq!(wait_for("the file", saved), rink);

    let mut other = browser.open(&url, Device::PHONE);
    other.press("Arenas");
    other.control(&rink.title);
    let notepad = format!("\u{feff}{}", own_arena("pond", "Zoë's").to_toml().replace('\n', "\r\n"));
    let utf16: Vec<_> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    other.run(&format!(
        "const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array({utf16:?})], 'pond.toml'));
        dispatchEvent(new DragEvent('drop', {{ dataTransfer }}))"
    ));
    other.wait_until(r#"document.querySelector('#controls h2').textContent === "Zoë's""#);
}

#[test]
#[ignore = "needs Chromium"]
fn an_open_tab_follows_a_new_link_or_says_it_was_cut_and_back_leads_to_the_stored_arenas() {
    let (_desktop, server, mut browser) = begin(&[]);
    let (url, link) = (by_name(server.address), own_arena("pond", "Mia's rink").link());
    let fixture = "../client/tests/fixtures/release-3/browser/local-storage.json";
    let local = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(fixture));
    let mut ada = browser.tab(Device::PHONE);
    ada.prepare(&format!("Object.assign(localStorage, {})", local.unwrap()));
    ada.go_to(&format!("{url}/{}", &link[..link.len() / 2]));
    assert!(ada.line("This link was cut short.").contains("Ask for the whole of it"));
    ada.control("OK");

    ada.run("window.isSamePage = true");
    ada.go_to(&format!("{url}/{link}"));
    ada.control("Keep");
    ada.wait_until(&format!("window.isSamePage && location.hash === {}", json!(link)));
    ada.go_back();
    for stored in ["Zoë's fair", "My hill"] {
        ada.control(stored);
    }
    ada.wait_until("location.hash === ''");
    ada.go_back();
    ada.control("Play solo");
}
