//! Each player's own language, from the first byte of the page.

use std::collections::HashSet;

use giftfall::settings::Settings;
use giftfall::words::{Language, set_language};
use giftfall_tests::screens::every_language;
use serde_json::json;

use crate::offline::wait_until_kept;
use crate::*;

fn tab_in(browser: &mut Browser, languages: &str) -> Tab {
    let mut tab = browser.tab(Device::PHONE);
    tab.call("Network.enable", json!({}));
    let agent = json!({"userAgent": "Mozilla/5.0", "acceptLanguage": languages});
    tab.call("Emulation.setUserAgentOverride", agent);
    tab
}

fn fetched_languages(tab: &mut Tab) -> Vec<String> {
    let files = tab.console().drain(..).filter_map(|line| {
        Some(line.strip_prefix("fetch: ")?.strip_suffix(".ftl")?.rsplit('/').next()?.to_owned())
    });
    files.collect()
}

#[track_caller]
fn wait_for_language(tab: &mut Tab, tag: &str, direction: &str) {
    tab.wait_until(&format!(
        "element('cover').hidden && document.documentElement.lang === '{tag}' && document.dir === '{direction}'"
    ));
}

#[test]
#[ignore = "needs Chromium"]
fn the_browser_the_player_and_the_address_choose_in_that_order_and_only_that_file_is_fetched() {
    let (_desktop, server, mut browser) = begin(&[]);
    let (url, mut ada) = (by_name(server.address), tab_in(&mut browser, "sv-SE,de-AT"));
    ada.go_to(&url);
    ada.press("Sprache");
    assert_eq!(fetched_languages(&mut ada), ["de"]);
    ada.press("العربية");
    wait_for_language(&mut ada, "ar", "rtl");
    ada.wait_until("localStorage['giftfall-settings'].includes('language')");
    ada.reload();
    wait_for_language(&mut ada, "ar", "rtl");
    assert_eq!(fetched_languages(&mut ada), ["ar", "ar"]);

    // The server has sent this one in German.
    ada.go_to(&format!("{url}/r/AAAAA"));
    ada.wait_until("document.dir === 'rtl' && /^[\\u0600-\\u06ff ]+$/.test(document.querySelector('h1').textContent)");

    let ben = ben_hosting(&server);
    ada.go_to(&format!("{url}/r/{}?lang=ja&name=Ada", ben.room));
    ada.control("メニュー");
    ben.state_where(|state| names(state).contains(&"Ada"));
    ada.wait_until("!location.search");
    ada.reload();
    ada.control("メニュー");
    assert!(!ada.console().iter().any(|line| line.starts_with("error: ")));
}

#[test]
#[ignore = "needs Chromium"]
fn with_no_network_the_kept_game_has_its_language_and_says_that_another_cannot_be_had() {
    let (_desktop, server, mut browser) = begin(&[]);
    let mut ada = tab_in(&mut browser, "de");
    ada.go_to(&format!("http://{}/", server.address));
    wait_until_kept(&mut ada);
    drop(server);
    ada.call("Network.clearBrowserCache", json!({}));
    ada.reload();
    ada.press("Sprache");
    ada.press("Polski");
    ada.wait_until("element('announcer').textContent.includes('Polski')");
    ada.control("Einstellungen");
    wait_for_language(&mut ada, "de", "ltr");
}

#[test]
#[ignore = "needs Chromium"]
fn newcomers_are_given_names_of_their_own_in_their_language() {
    let (_desktop, server, mut browser) = begin(&[]);
    let (_, german) = every_language().into_iter().find(|&(tag, _)| tag == "de").unwrap();
    set_language(Language::new("de", german).unwrap());
    let mut tab = tab_in(&mut browser, "de");
    tab.prepare("localStorage.clear()");
    tab.go_to(&by_name(server.address));
    // Four that are all the same come once in 262,144 runs.
    let names: HashSet<_> = (0..4)
        .map(|_| {
            tab.control("Sprache");
            let title = tab.run("element('controls').textContent");
            tab.reload();
            Settings::festive_names().find(|name| title.as_str().unwrap().contains(name)).unwrap()
        })
        .collect();
    assert!(names.len() > 1, "{names:?}");
}
