//! How the browser game's files are served.

use std::io::Read;
use std::sync::LazyLock;
use std::time::Duration;

use flate2::read::GzDecoder;
use giftfall_tests::real::*;

static WASM: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let (gzip, mut wasm) = (include_bytes!("../../../server/web/giftfall.wasm.gz"), Vec::new());
    GzDecoder::new(&gzip[..]).read_to_end(&mut wasm).unwrap();
    wasm
});

fn wasm_path(server: &Server) -> String {
    fetch(server.address, "/", "").game_file("giftfall.wasm")
}

#[test]
fn files_are_compressed_and_kept_for_good_and_pages_are_checked_each_time() {
    let server = Server::start(&[]);
    let (page, path) = (fetch(server.address, "/", ""), wasm_path(&server));
    assert_eq!(page.headers["cache-control"], "no-cache");
    let policy = &page.headers["content-security-policy"];
    assert!(
        policy.starts_with("default-src 'none'")
            && !policy.contains("'unsafe-")
            && !policy.contains('*')
            && !policy.contains("ws:")
    );

    for (accepted, is_gzip) in
        [("br, GZip;q=0.8", true), ("gzip;q=0, br", false), ("identity", false)]
    {
        let file = fetch(server.address, &path, &format!("Accept-Encoding: {accepted}\r\n"));
        assert_eq!(
            (file.headers.contains_key("content-encoding"), file.body == *WASM),
            (is_gzip, !is_gzip)
        );
        assert_eq!(file.headers["content-type"], "application/wasm");
        assert!(
            file.headers["cache-control"].contains("immutable")
                && !file.headers.contains_key("set-cookie")
        );
    }
    assert_eq!(server.get("/game/00000000/giftfall.wasm").0, 404);
}

#[test]
fn a_pages_links_lead_home_from_any_depth_and_nothing_from_its_address_is_in_it() {
    let server = Server::start(&[]);
    let ada = JsonClient::join(server.address, "Ada", "new");
    let room = ada.room();
    for (path, root) in [
        ("/?".to_owned(), "./"),
        (format!("/r/{room}?"), "../"),
        (format!("/r/{room}/?"), "../../"),
    ] {
        let (status, page) = server.get(&format!("{path}name=%3Cb%3EMallory"));
        assert!(status == 200 && page.contains(&format!("src=\"{root}game/")), "{page}");
        assert!(
            !page.contains("Mallory") && !page.contains('{') && page.contains("og:title"),
            "{page}"
        );
    }
}

#[test]
fn a_page_may_connect_to_the_address_that_it_came_from() {
    let server = Server::start(&[]);
    for (host, origin, status) in [
        ("attic.local:8080", "http://attic.local:8080", 200),
        ("Games.Example", "https://games.example", 200),
        ("[2001:db8::1]:2412", "http://[2001:db8::1]:2412", 200),
        ("attic.local:8080", "http://attic.local:8081", 403),
        ("attic.local", "http://foe.example", 403),
    ] {
        let answer =
            fetch(server.address, "/rooms", &format!("Host: {host}\r\nOrigin: {origin}\r\n"));
        assert_eq!(answer.status, status, "{origin}");
    }
}

#[test]
fn a_party_of_64_behind_one_address_loads_the_game_at_once_and_a_hoarder_is_stopped() {
    let server = Server::start(&["--max-players-per-address", "64"]);
    let hosts = [(); 8].map(|()| Watcher::join(server.address, "Ada", "new"));
    std::thread::scope(|scope| {
        for guest in 0..64 {
            let (address, room) = (server.address, &hosts[guest % 8].room);
            scope.spawn(move || load_and_join(address, "192.0.2.1", room).unwrap().linger());
        }
    });

    let path = wasm_path(&server);
    let status =
        |from| fetch(server.address, &path, &format!("X-Forwarded-For: {from}\r\n")).status;
    assert!((0..1000).position(|_| status("192.0.2.2") == 429) >= Some(128));
    assert_eq!(status("192.0.2.3"), 200);
}

#[test]
fn a_slow_download_finishes_and_slow_ones_leave_sockets_to_the_players() {
    let server = Server::start(&["--max-connections", "4"]);
    let path = wasm_path(&server);
    let slow = [(); 2].map(|()| {
        let stream = Fetched::ask(server.address, &path, "");
        stream.peek(&mut [0]).unwrap();
        stream
    });
    assert_eq!(fetch(server.address, &path, "").status, 503);
    JsonClient::join(server.address, "Ada", "new");
    // Longer than a handshake may take.
    std::thread::sleep(Duration::from_secs(11));
    assert_eq!(server.metrics().refusals("slow_handshake"), 0.0);
    assert!(slow.into_iter().all(|stream| Fetched::read(stream).body == *WASM));
}

#[test]
fn a_page_is_in_the_language_that_its_address_or_its_browser_asks_for() {
    let server = Server::start(&[]);
    let page = |path, languages: &str| {
        let headers = format!("Accept: text/html\r\nAccept-Language: {languages}\r\n");
        let answer = fetch(server.address, path, &headers);
        assert_eq!(answer.headers["vary"], "accept-language");
        (answer.status, String::from_utf8(answer.body).unwrap())
    };
    for (path, languages, status, start, words) in [
        ("/", "sv,de-AT;q=0.8,en;q=0.5", 200, r#"lang="de" dir="ltr""#, "Geschenke"),
        ("/?name=Ada&lang=ar", "de", 200, r#"lang="ar" dir="rtl""#, "الهدايا"),
        ("/r/AAAAA", "fr", 404, r#"lang="fr""#, "Giftfall"),
        ("/nothing?lang=%3Cb%3E", "{files}", 404, r#"lang="en""#, "There is no such page"),
    ] {
        let (found, html) = page(path, languages);
        assert!(found == status && html.contains(start) && html.contains(words), "{path}: {html}");
        assert!(!html.contains(['{', '}']) && !html.contains(">page-"), "{html}");
    }
    assert_eq!(fetch(server.address, "/nothing", "").body, b"There is no such page.\n");
}
