//! A browser says nothing of why a socket fails, so the page asks its server.

use crate::*;

/// Counts the sockets that are opened, and the requests that fail.
const COUNT: &str = "[window.opened, window.failed] = [0, 0];
    window.WebSocket = class extends WebSocket { constructor(...given) { super(...given); opened++; } };
    window.fetch = ((fetch) => (...given) => fetch(...given).catch((error) => { failed++; throw error; }))(fetch)";

#[test]
#[ignore = "needs Chromium"]
fn a_blocked_socket_is_named_so_and_none_is_opened_while_the_server_is_away() {
    let (_desktop, server, mut browser) = begin(&[]);
    let link = Proxy::start(server.address, Default::default());
    let mut ada = browser.open(&format!("{}/?name=Ada", by_name(link.address)), Device::PHONE);
    ada.control("New room");
    ada.run(COUNT);
    link.set_dropping_upgrades(true);
    ada.press("New room");
    assert!(ada.line(HOST_NAME).contains("something on the way blocks websockets"));
    assert_eq!(ada.run("opened"), 2);

    link.set_dropping_upgrades(false);
    ada.press("Try again");
    ada.control("I'm ready");
    ada.run("opened = 0");
    drop(server);
    ada.wait_until("failed >= 3");
    // The first redial, and perhaps a backup for the link that was stalling.
    assert!(number(&ada.run("opened")) <= 2.0);
}
