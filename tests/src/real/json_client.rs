//! An outside program's view: the JSON protocol, with none of the game's own types.

use std::net::{SocketAddr, TcpStream};
use std::time::Instant;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message, WebSocket, client};

use super::PATIENCE;

pub struct JsonClient {
    pub websocket: WebSocket<TcpStream>,
    pub welcome: Value,
}

impl JsonClient {
    pub const SUBPROTOCOL: &str = "giftfall.v2.json";

    pub fn connect(address: SocketAddr) -> Self {
        Self::connect_with(address, Self::SUBPROTOCOL, &[])
    }

    pub fn connect_with(address: SocketAddr, subprotocol: &str, headers: &[(&str, &str)]) -> Self {
        Self::open(&format!("ws://{address}/ws"), subprotocol, headers)
    }

    /// Follows a redirect.
    pub fn connect_to(url: &str) -> Self {
        Self::open(url, Self::SUBPROTOCOL, &[])
    }

    fn open(url: &str, subprotocol: &str, headers: &[(&str, &str)]) -> Self {
        let address = url.split('/').nth(2).unwrap();
        let mut request = ClientRequestBuilder::new(url.parse().unwrap());
        for &(name, value) in headers {
            request = request.with_header(name, value);
        }
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        let (websocket, _) = client(request.with_sub_protocol(subprotocol), stream).unwrap();
        Self { websocket, welcome: Value::Null }
    }

    #[track_caller]
    pub fn join(address: SocketAddr, name: &str, room: &str) -> Self {
        Self::connect(address).enter(name, room)
    }

    /// Opens a room, `new` or by `quick` play, and chooses single rounds of Classic in it.
    #[track_caller]
    pub fn host_classic(address: SocketAddr, name: &str, room: &str) -> Self {
        let mut host = Self::join(address, name, room);
        host.choose_classic();
        host
    }

    pub fn choose_classic(&mut self) {
        self.send(json!({"game": {"mode": "classic", "rounds": 1}}));
    }

    #[track_caller]
    pub fn enter(mut self, name: &str, room: &str) -> Self {
        let answer = self.ask(json!({"join": {"name": name, "room": room}}));
        assert!(answer["welcome"].is_object(), "{answer}");
        self
    }

    pub fn room(&self) -> String {
        self.welcome["room"].as_str().unwrap().to_owned()
    }

    pub fn send(&mut self, message: Value) {
        self.websocket.send(Message::text(message.to_string())).unwrap();
    }

    /// Sends a message and returns the very next one.
    pub fn ask(&mut self, message: Value) -> Value {
        self.send(message);
        self.receive().unwrap()
    }

    /// `None` once the connection has ended.
    pub fn receive(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = self.websocket.read().ok()? {
                let message: Value = serde_json::from_str(&text).unwrap();
                if let Some(welcome) = message.get("welcome") {
                    self.welcome = welcome.clone();
                }
                return Some(message);
            }
        }
    }

    /// The body of the next message of this kind that satisfies `wanted`.
    #[track_caller]
    pub fn next_where(&mut self, kind: &str, mut wanted: impl FnMut(&Value) -> bool) -> Value {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let message = self.receive().expect("the connection has ended");
            if let Some(body) = message.get(kind).filter(|body| wanted(body)) {
                return body.clone();
            }
            assert!(Instant::now() < deadline, "gave up waiting; the last message was {message}");
        }
    }

    #[track_caller]
    pub fn state_where(&mut self, wanted: impl FnMut(&Value) -> bool) -> Value {
        self.next_where("state", wanted)
    }

    #[track_caller]
    pub fn state_in(&mut self, phase: &str) -> Value {
        self.state_where(|state| state["phase"] == phase)
    }

    /// Waits until the named player is there and satisfies `wanted`.
    #[track_caller]
    pub fn player_where(&mut self, name: &str, mut wanted: impl FnMut(&Value) -> bool) -> Value {
        Self::player(
            &self.state_where(|state| Self::player(state, name).is_some_and(&mut wanted)),
            name,
        )
        .unwrap()
        .clone()
    }

    pub fn player<'a>(state: &'a Value, name: &str) -> Option<&'a Value> {
        state["players"].as_array()?.iter().find(|player| player["name"] == name)
    }

    /// The code of the next error.
    #[track_caller]
    pub fn error(&mut self) -> String {
        let error = self.next_where("error", |_| true);
        assert!(error["message"].as_str().is_some_and(|message| message.ends_with('.')), "{error}");
        error["code"].as_str().unwrap().to_owned()
    }

    /// Keeps reading on a thread, which answers the server's pings, until the server goes.
    pub fn linger(mut self) {
        std::thread::spawn(move || while self.websocket.read().is_ok() {});
    }
}
