//! The game that a browser keeps. Unlike most tests' pages, these may have a service worker.

use std::io::{Read, Write};
use std::net::TcpListener;

use serde_json::json;

use crate::failures::assert_says;
use crate::*;

/// Gives the kept game another version's name, and an older one is no more than that to the page.
const AGE_THE_KEPT_GAME: &str = r"(async () => {
    const [cache, aged] = [await openCache(rootUrl), (text) => text.replace(/game\/\w{8}\//g, 'game/00000000/')];
    for (const request of await cache.keys()) {
        const file = await cache.match(request, { ignoreVary: true });
        await cache.delete(request, { ignoreVary: true });
        const body = request.url === rootUrl ? aged(await file.text()) : await file.blob();
        await cache.put(aged(request.url), new Response(body, file));
    }
})()";
const IS_OLD: &str = "scriptUrl.includes('/00000000/')";

/// Waits until this page's game, and no other, is kept and would be opened.
pub fn wait_until_kept(tab: &mut Tab) {
    let is_kept = "(async () => {
        const urls = (await (await openCache(rootUrl)).keys()).map(({ url }) => url);
        const { active } = await navigator.serviceWorker.getRegistration();
        const { held } = await navigator.locks.query();
        const isNeeded = (url) => !url.endsWith('.ftl') || url === translationUrl(language.tag);
        return active.state === 'activated' && !held.some(({ name }) => name === WORKER_URL)
            && String(urls.sort()) === String([rootUrl, ...fileSizes.keys()].filter(isNeeded).sort());
    })()";
    wait_until("the game to be kept", || tab.run(is_kept) == true);
}

/// As a tap on a bookmark does, and waits for the title.
pub fn open_the_title(tab: &mut Tab, url: &str) {
    tab.go_to("about:blank");
    tab.go_to(url);
    tab.control("Play solo");
}

#[test]
#[ignore = "needs Chromium"]
fn after_one_visit_by_an_invite_behind_a_proxy_the_game_opens_whatever_has_become_of_the_server() {
    let (_desktop, server, mut browser) = begin(&[]);
    let (address, nginx) = (server.address, Nginx::in_front_of(server.address));
    let title = format!("{}/", nginx.url);
    let (mut ada, ben) = ada_and_ben(&mut browser, &nginx.url, &server);
    wait_until_kept(&mut ada);
    ada.go_to(&format!("{title}r/KX7QT"));
    assert_says(&mut ada, "There is no such room");

    drop(server);
    ada.call("Network.clearBrowserCache", json!({}));
    ada.go_to(&format!("{title}r/{}/", ben.room));
    assert_says(&mut ada, "there is no network");
    ada.run("element('alone').click()");
    ada.press("Play solo");
    ada.wait_until("soundBuffers.length > 0 && isServerAway");
    assert_eq!(ada.run("location.href"), title);
    assert_eq!(ada.run("fetch('data:,').then(() => 'no policy', () => 'policy')"), "policy");

    // Another site has taken the server's place. On a busy machine it may be too slow at first.
    let listener = TcpListener::bind(address).unwrap();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let _ = stream.read(&mut [0; 4096]);
            let _ = write!(stream, "HTTP/1.0 200 OK\r\ncontent-type: text/html\r\n\r\nA shop");
        }
    });
    wait_until("the other site", || {
        ada.reload();
        ada.wait_until("document.readyState === 'complete'");
        ada.run("document.body.innerText") == "A shop"
    });

    drop(nginx);
    open_the_title(&mut ada, &title);
    wait_until_kept(&mut ada);
}

#[test]
#[ignore = "needs Chromium"]
fn an_older_kept_game_outlasts_a_broken_download_and_a_hang_and_gives_way_in_a_room() {
    let (_desktop, server, mut browser) = begin(&[]);
    let link = Proxy::start(server.address, Default::default());
    let url = format!("http://{}/?name=Ada", link.address);
    let mut ada = browser.tab(Device::PHONE);
    // The browser's own cache would hide a second download.
    ada.call("Network.enable", json!({}));
    ada.call("Network.setCacheDisabled", json!({"cacheDisabled": true}));
    open_the_title(&mut ada, &url);
    wait_until_kept(&mut ada);
    let game = fetch(server.address, "/", "").game_file("giftfall.wasm");
    let game_bytes = fetch(server.address, &game, "Accept-Encoding: gzip\r\n").body.len();
    assert!(link.take_bytes() < game_bytes * 3 / 2);

    ada.run(AGE_THE_KEPT_GAME);
    ada.call("Network.clearBrowserCache", json!({}));
    link.set_bytes_per_second(100_000);
    ada.reload();
    ada.wait_until("element('progress').value > 0.02");
    link.cut();
    ada.wait_until(IS_OLD);
    ada.control("Play solo");

    link.set_bytes_per_second(0);
    link.set_dropping(true);
    open_the_title(&mut ada, &url);
    assert_eq!(ada.run(IS_OLD), true);

    link.set_dropping(false);
    link.cut();
    // A second tab gets the new version, and takes the old one's files from under the first.
    let mut second = browser.tab(Device::PHONE);
    wait_until("the new version", || {
        open_the_title(&mut second, &url);
        second.run(IS_OLD) == false
    });
    wait_until_kept(&mut second);
    second.call("Page.close", json!({}));
    ada.call("Page.bringToFront", json!({}));
    ada.press("New room");
    ada.wait_until(&format!("!{IS_OLD}"));
    ada.control("I'm ready");
    server.process.logged("resumed=true");
    wait_until_kept(&mut ada);
}
