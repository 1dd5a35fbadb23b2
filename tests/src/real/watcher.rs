//! A player who sees every state, however busy the test is with something else.

use std::net::SocketAddr;
use std::sync::mpsc::{Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex};

use serde_json::Value;

use super::{JsonClient, wait_for};

pub struct Watcher {
    pub room: String,
    /// Those that have come since the test last looked.
    states: Arc<Mutex<Vec<Value>>>,
    requests: Sender<Value>,
}

impl Watcher {
    pub fn join(server: SocketAddr, name: &str, room: &str) -> Self {
        Self::of(JsonClient::join(server, name, room))
    }

    pub fn of_invite(invite: &str, name: &str) -> Self {
        let (address, room) = invite.trim_start_matches("http://").split_once("/r/").unwrap();
        Self::join(address.parse().unwrap(), name, room)
    }

    pub fn of(mut client: JsonClient) -> Self {
        let ((requests, to_send), states) = (channel(), Arc::<Mutex<Vec<_>>>::default());
        let watcher = Self { room: client.room(), states: Arc::clone(&states), requests };
        std::thread::spawn(move || {
            while let Some(mut message) = client.receive() {
                states.lock().unwrap().extend(message.get_mut("state").map(Value::take));
                match to_send.try_recv() {
                    Ok(request) => client.send(request),
                    Err(TryRecvError::Empty) => {}
                    Err(TryRecvError::Disconnected) => return,
                }
            }
        });
        watcher
    }

    pub fn send(&self, request: Value) {
        self.requests.send(request).unwrap();
    }

    /// The first state that satisfies `wanted`, after the one that it last returned.
    #[track_caller]
    pub fn state_where(&self, mut wanted: impl FnMut(&Value) -> bool) -> Value {
        wait_for("a state", || {
            let mut states = self.states.lock().unwrap();
            let found = states.iter().position(&mut wanted);
            let seen = found.map_or(states.len(), |index| index + 1);
            states.drain(..seen).next_back().filter(|_| found.is_some())
        })
    }

    #[track_caller]
    pub fn state_in(&self, phase: &str) -> Value {
        self.state_where(|state| state["phase"] == phase)
    }

    #[track_caller]
    pub fn player_where(&self, name: &str, mut wanted: impl FnMut(&Value) -> bool) -> Value {
        let state =
            self.state_where(|state| JsonClient::player(state, name).is_some_and(&mut wanted));
        JsonClient::player(&state, name).unwrap().clone()
    }

    /// The next to come, passing over all that have.
    pub fn present_state(&self) -> Value {
        self.states.lock().unwrap().clear();
        self.state_where(|_| true)
    }
}
