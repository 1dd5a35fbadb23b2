//! A worker's schedule, and what becomes of its rooms when one of them panics or takes too long.

use std::net::SocketAddr;

use futures_util::{SinkExt, StreamExt};
use giftfall_shared::protocol::{MemberId, RoomCode, ServerInfo};
use giftfall_shared::room::{Protocol, Room, RoomSettings};
use parking_lot::Mutex;
use serde_json::json;
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};
use tungstenite::{ClientRequestBuilder, Message};

use super::*;
use crate::config::Config;
use crate::http::{Gateway, accept_forever};
use crate::limits::Quota;
use crate::worker::{Order, Supervisor, Workers};

/// The time between the starts of frames that take this long each.
fn gaps(costs: &[Duration]) -> Vec<Duration> {
    let mut now = Instant::now();
    let mut next_frame = now;
    let gap = |&cost: &Duration| {
        let start = now;
        begin_frame(&mut next_frame, start);
        now = next_frame.max(start + cost);
        now - start
    };
    costs.iter().map(gap).collect()
}

#[test]
fn a_worker_that_cannot_keep_up_never_rests() {
    let costs = [FRAME_INTERVAL + Duration::from_millis(4); 200];
    assert_eq!(gaps(&costs), costs);
}

#[test]
fn a_short_stall_is_made_up_and_a_long_one_is_written_off() {
    let (none, frame) = (Duration::ZERO, FRAME_INTERVAL);
    assert_eq!(gaps(&[3 * frame, none, none, none]), [3 * frame, none, none, frame]);
    assert_eq!(gaps(&[30 * frame, none, none]), [30 * frame, frame, frame]);
}

#[test]
fn a_frame_counts_as_late_even_when_its_lost_time_is_written_off() {
    let due = Instant::now();
    for lateness in [Duration::ZERO, MAX_CATCH_UP, 10 * MAX_CATCH_UP] {
        let mut next_frame = due;
        assert_eq!(begin_frame(&mut next_frame, due + lateness), due, "{lateness:?} late");
    }
}

#[test]
fn seconds_of_full_frames_are_overload_and_one_long_stall_is_not() {
    let mut load = Load::default();
    load.note(Duration::from_secs(60));
    assert!(load.0 < 0.1);
    (0..60).for_each(|_| load.note(FRAME_INTERVAL));
    assert!(load.0 > MAX_LOAD);
}

/// A supervisor that does whatever the test last set, inside each of its room's frames.
#[derive(Clone)]
struct Saboteur(Arc<Mutex<fn()>>);

impl Supervisor for Saboteur {
    fn order(&mut self, _: &mut Room, _: &mut ServerInfo) -> Order {
        let act = *self.0.lock();
        act();
        Order::Play
    }

    fn admit(&mut self, _: &mut Room, _: MemberId, _: Protocol) -> String {
        String::new()
    }
}

struct Client(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Client {
    /// With the answer to its join.
    async fn join(server: SocketAddr, room: &str) -> (Self, String) {
        let request = ClientRequestBuilder::new(format!("ws://{server}/ws").parse().unwrap());
        let request = request.with_sub_protocol("giftfall.v2.json");
        let mut client = Self(tokio_tungstenite::connect_async(request).await.unwrap().0);
        client.send(json!({"join": {"name": "Ada", "room": room}})).await;
        let answer = client.receive().await;
        (client, answer)
    }

    async fn send(&mut self, message: serde_json::Value) {
        self.0.send(Message::text(message.to_string())).await.unwrap();
    }

    async fn receive(&mut self) -> String {
        self.0.next().await.unwrap().unwrap().to_string()
    }

    async fn wait_for(&mut self, words: &str) {
        while !self.receive().await.contains(words) {}
    }

    async fn start_a_round(&mut self) {
        self.send(json!({"start": true})).await;
        self.wait_for("countdown").await;
    }
}

#[tokio::test]
async fn a_panic_ends_one_room_and_overload_refuses_only_newcomers() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    let config = Config { threads: 1.try_into().ok(), ..Config::default() };
    let workers = Arc::new(Workers::start(&config, None, Default::default()).unwrap());
    let gateway = Gateway::new(&config, Arc::clone(&workers), None, None);
    tokio::spawn(accept_forever(listener, Arc::new(gateway)));

    let mut rooms = Vec::new();
    for seed in 0..2 * ROOMS_PER_BATCH as u64 {
        let saboteur = Saboteur(Arc::new(Mutex::new(|| {})));
        let (room, supervisor) = (Room::new(RoomSettings::private(90, seed)), saboteur.clone());
        let _reservation = workers.open(room, 1, &Quota::default(), Some(Box::new(supervisor)));
        let (client, _) = Client::join(address, &RoomCode::from_random(seed).to_string()).await;
        rooms.push((client, saboteur));
    }
    // The last room of all, the last of a batch, one in a batch's middle, and the first.
    for index in [2 * ROOMS_PER_BATCH - 1, ROOMS_PER_BATCH - 1, 1, 0] {
        let (mut doomed, saboteur) = rooms.remove(index);
        *saboteur.0.lock() = || panic!("as ordered");
        doomed.wait_for("A fault in the").await;
    }
    let (mut other, saboteur) = rooms.remove(0);
    for (mut client, _) in rooms {
        client.start_a_round().await;
    }

    *saboteur.0.lock() = || std::thread::sleep(FRAME_INTERVAL);
    let keep_reading = async {
        for _ in 0..2500 {
            other.receive().await;
        }
    };
    tokio::select! {
        () = keep_reading => panic!("an overloaded worker kept taking players"),
        () = async { while !Client::join(address, "new").await.1.contains("server_full") {} } => {}
    }
    other.start_a_round().await;
}
