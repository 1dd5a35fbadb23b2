//! What a browser asks of a server, without the browser.

use std::collections::HashMap;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use serde_json::json;

use super::{JsonClient, PATIENCE};

pub struct Fetched {
    pub status: u16,
    pub headers: HashMap<String, String>,
    pub body: Vec<u8>,
}

impl Fetched {
    /// `headers` are whole lines.
    pub fn ask(server: SocketAddr, path: &str, headers: &str) -> TcpStream {
        let mut stream = TcpStream::connect(server).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(format!("GET {path} HTTP/1.1\r\n{headers}\r\n").as_bytes()).unwrap();
        stream
    }

    pub fn read(mut stream: impl Read) -> Self {
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        let end = answer.windows(4).position(|four| four == b"\r\n\r\n").unwrap();
        let head = std::str::from_utf8(&answer[..end]).unwrap();
        let fields = head.lines().filter_map(|line| line.split_once(": "));
        let headers = fields.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        Self { status: head[9..12].parse().unwrap(), headers, body: answer[end + 4..].to_vec() }
    }

    /// The path of a file beside the script that this page names.
    pub fn game_file(&self, name: &str) -> String {
        let page = std::str::from_utf8(&self.body).unwrap();
        let (before, _) = page.split_once("giftfall.js").unwrap();
        format!("{}{name}", &before[before.rfind("/game/").unwrap()..])
    }
}

pub fn fetch(server: SocketAddr, path: &str, headers: &str) -> Fetched {
    Fetched::read(Fetched::ask(server, path, headers))
}

/// Fetches an invite's page and all of its files at once, and joins. The error is what was refused.
pub fn load_and_join(server: SocketAddr, from: &str, room: &str) -> Result<JsonClient, String> {
    let headers = format!("X-Forwarded-For: {from}\r\nAccept-Encoding: gzip\r\n");
    let check = |path: &str, answer: Fetched| match answer.status {
        200 => Ok(answer),
        status => Err(format!("{path}: {status}")),
    };
    let invite = format!("/r/{room}");
    let page = check(&invite, fetch(server, &invite, &headers))?;
    let waves = [
        ["style.css", "icon.svg", "giftfall.js"].map(|name| page.game_file(name)).to_vec(),
        vec![
            page.game_file("giftfall.wasm"),
            page.game_file("de.ftl"),
            page.game_file("synth.js"),
            "/manifest.webmanifest".into(),
            "/icon.png".into(),
        ],
    ];
    for paths in waves {
        let streams: Vec<_> =
            paths.iter().map(|path| Fetched::ask(server, path, &headers)).collect();
        for (path, stream) in paths.iter().zip(streams) {
            check(path, Fetched::read(stream))?;
        }
    }
    let mut client =
        JsonClient::connect_with(server, "giftfall.v2.json", &[("x-forwarded-for", from)]);
    let answer = client.ask(json!({"join": {"name": "Guest", "room": room}}));
    if answer["welcome"].is_object() { Ok(client) } else { Err(answer.to_string()) }
}
