//! A page that cannot go on says why.

use serde_json::json;

use giftfall_shared::protocol::MAX_PEOPLE;

use crate::*;

#[track_caller]
pub fn assert_says(tab: &mut Tab, words: &str) {
    tab.wait_until(&format!("document.body.innerText.includes({})", json!(words)));
    tab.console().clear();
}

#[test]
#[ignore = "needs Chromium"]
fn a_browser_that_lacks_something_is_told_what() {
    let (_desktop, server, mut browser) = begin(&[]);
    for (script, words) in [
        ("delete window.WebAssembly", "needs WebAssembly"),
        (
            "WebAssembly.compileStreaming = async () => WebAssembly.compile(new Uint8Array(8))",
            "too old",
        ),
        (
            "HTMLCanvasElement.prototype.getContext = (kind) => (kind === '2d' ? {} : null)",
            "needs WebGL",
        ),
    ] {
        let mut tab = browser.tab(Device::PHONE);
        tab.prepare(script);
        tab.go_to(&by_name(server.address));
        assert_says(&mut tab, words);
    }

    // It can do without storage, and without depth textures.
    let mut tab = browser.tab(Device::PHONE);
    tab.prepare(BLOCK_STORAGE);
    tab.prepare("{ const { getExtension } = WebGLRenderingContext.prototype; WebGLRenderingContext.prototype.getExtension = function (name) { return name.includes('depth') ? null : getExtension.call(this, name); }; }");
    tab.go_to(&by_name(server.address));
    tab.line("This browser lets the game keep nothing");
    tab.press("Quick play");
    tab.control("I'm ready");
}

#[test]
#[ignore = "needs Chromium"]
fn a_download_shows_its_progress_and_says_when_it_breaks() {
    let (_desktop, server, mut browser) = begin(&[]);
    let (link, mut tab) =
        (Proxy::start(server.address, Default::default()), browser.tab(Device::PHONE));
    link.set_bytes_per_second(100_000);
    tab.go_to(&by_name(link.address));
    tab.wait_until("element('progress').checkVisibility() && element('progress').value > 0.02");
    link.cut();
    assert_says(&mut tab, "download broke off");
    link.set_bytes_per_second(0);
    tab.run("element('reload').click()");
    tab.control("Play solo");
}

#[test]
#[ignore = "needs Chromium"]
fn a_panic_or_a_lost_context_offers_a_reload_that_returns_to_the_seat() {
    let (_desktop, server, mut browser) = begin(&[]);
    let (mut ada, ben) = ada_and_ben(&mut browser, &by_name(server.address), &server);
    let id = ben.player_where("Ada", |_| true)["id"].clone();
    // A frame inside a frame borrows the game twice.
    ada.run("gl.drawElementsInstanced = () => wasm_exports.frame()");
    assert_says(&mut ada, "through a fault of its own");
    assert_says(&mut ada, "panicked at");
    ben.player_where("Ada", |ada| ada["connected"] == false);
    ada.run("element('reload').click()");
    ada.control("I'm ready");

    ada.run("performance.now = () => 60000; window.isOld = true; gl.getExtension('WEBGL_lose_context').loseContext()");
    ada.wait_until("!window.isOld");
    ada.control("I'm ready");
    assert_eq!(ben.present_state()["players"][1]["id"], id);
}

#[test]
#[ignore = "needs Chromium"]
fn a_room_that_is_full_or_gone_is_named_so_and_an_open_page_plays_on_a_restarted_server() {
    let (_desktop, server, mut browser) = begin(&[]);
    let (url, address) = (by_name(server.address), server.address.to_string());
    let mut ada = browser.open(&format!("{url}/r/KX7QT"), Device::PHONE);
    assert_says(&mut ada, "There is no such room");

    let ben = Watcher::join(server.address, "Ben", "new");
    ada.go_to(&format!("{url}/r/{}", ben.room));
    ada.fill("Your name", "Ada");
    // Their sockets are dropped, and a held seat counts. So they cost the machine nothing.
    std::thread::scope(|scope| {
        for _ in 1..MAX_PEOPLE {
            scope.spawn(|| drop(JsonClient::join(server.address, "Guest", &ben.room)));
        }
    });
    ada.press("Join");
    ada.line(&format!("Room {} is full", ben.room));
    ada.press("Back");
    ada.press("New room");
    ada.line("invite: ");

    drop(server);
    let _restarted = Server::launch(program("giftfall-server").args(["--listen", &address]));
    ada.line("The connection was lost, and the room has ended");
    ada.press("OK");
    ada.press("New room");
    ada.control("I'm ready");
}
