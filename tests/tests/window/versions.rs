//! A server of another version.

use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener};
use std::os::unix::fs::PermissionsExt;

use giftfall_shared::protocol::BINARY_VERSION;
use giftfall_tests::real::*;

/// Turns one handshake down, as a server of that binary version does.
fn server_of(version: u16) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
        let spoken = format!("Sec-WebSocket-Protocol: giftfall.v{version}, giftfall.v2.json");
        let answer = format!("HTTP/1.1 400 Bad Request\r\n{spoken}\r\nContent-Length: 0\r\n\r\n");
        stream.write_all(answer.as_bytes()).unwrap();
    });
    address
}

#[test]
#[ignore = "needs Xvfb"]
fn the_game_says_which_side_is_older_and_opens_the_invite_in_a_browser() {
    let desktop = Desktop::take_turn();
    let [browser, opened] =
        ["browser", "browser.opened"].map(|name| desktop.home.path().join(name));
    std::fs::write(&browser, "#!/bin/sh\nprintf %s \"$1\" >\"$0.opened\"\n").unwrap();
    std::fs::set_permissions(&browser, std::fs::Permissions::from_mode(0o700)).unwrap();
    for (version, words) in [(BINARY_VERSION - 1, "an older"), (BINARY_VERSION + 1, "a newer")] {
        let invite = format!("http://{}/r/KX7QT", server_of(version));
        let mut game = Desktop::game(&[&invite, "--mute", "--window", "800x450"]);
        let window = desktop.launch(game.env("BROWSER", &browser), "800x450", |_| {});
        window.game.logged(&format!("runs {words} Giftfall"));
        window.keys("Return");
        wait_until("the browser", || {
            std::fs::read_to_string(&opened).is_ok_and(|url| url == invite)
        });
    }
}
