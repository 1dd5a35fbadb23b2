//! Chromium's DevTools protocol: calls, and the events that come between their answers.

use std::net::TcpStream;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{Message, WebSocket, client};

use super::PATIENCE;

pub struct DevTools {
    websocket: WebSocket<TcpStream>,
    last_id: u64,
    pub events: Vec<Value>,
}

impl DevTools {
    pub fn connect(url: &str) -> Self {
        let stream = TcpStream::connect(url.split('/').nth(2).unwrap()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        Self { websocket: client(url, stream).unwrap().0, last_id: 0, events: Vec::new() }
    }

    /// Its result, or else its error.
    pub fn try_call(&mut self, method: &str, params: Value) -> Result<Value, Value> {
        self.last_id += 1;
        let call = json!({"id": self.last_id, "method": method, "params": params});
        self.websocket.send(Message::text(call.to_string())).unwrap();
        loop {
            let Message::Text(text) = self.websocket.read().unwrap() else { continue };
            let mut message: Value = serde_json::from_str(&text).unwrap();
            match (message["id"] == self.last_id, message.get("error").is_some()) {
                (true, true) => return Err(message["error"].take()),
                (true, false) => return Ok(message["result"].take()),
                (false, _) => self.events.push(message),
            }
        }
    }

    #[track_caller]
    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.try_call(method, params).unwrap_or_else(|error| panic!("{method}: {error}"))
    }
}
