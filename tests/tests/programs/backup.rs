//! A connection's second socket.

use giftfall_shared::protocol::{
    BINARY_SUBPROTOCOL, ClientMessage, ErrorCode, InputBatch, ResumeToken, ServerMessage, wire,
};
use giftfall_shared::sim::{Direction, Movement, PlayerId, Tick};
use giftfall_tests::real::*;
use tokio_tungstenite::tungstenite::Message;

fn send(socket: &mut JsonClient, sections: &[ClientMessage]) {
    let mut message = Vec::new();
    sections.iter().for_each(|section| section.write_to(&mut message));
    socket.websocket.send(Message::binary(message)).unwrap();
}

fn open(server: &Server, room: &str, token: ResumeToken) -> JsonClient {
    let mut socket = JsonClient::connect_with(server.address, BINARY_SUBPROTOCOL, &[]);
    send(&mut socket, &[ClientMessage::Backup(room.parse().unwrap(), token)]);
    socket
}

#[test]
fn it_takes_the_token_carries_only_input_and_ends_without_costing_the_seat() {
    let server = Server::start(&[]);
    let ada = JsonClient::join(server.address, "Ada", "new");
    let token = ResumeToken::from_hex(ada.welcome["resume"].as_str().unwrap()).unwrap();
    let ada = Watcher::of(ada);

    let answer =
        open(&server, &ada.room, ResumeToken([7; 16])).websocket.read().unwrap().into_data();
    let answer = wire::read_server(&answer).next();
    assert!(
        matches!(answer, Some(Ok(ServerMessage::Refusal(why))) if why.is(ErrorCode::BadResume))
    );

    let mut backup = open(&server, &ada.room, token);
    let state = ada.present_state();
    let number = |value: &serde_json::Value| value.as_u64().unwrap();
    let input = ClientMessage::Input(InputBatch {
        player: PlayerId(number(&state["players"][0]["id"]).try_into().unwrap()),
        first_tick: Tick(number(&state["tick"]) as u32 + 4),
        inputs: [Movement { direction: Direction::Left, run: false }.into(); 2].into(),
    });
    send(&mut backup, &[ClientMessage::SetBots(3), input]);
    ada.player_where("Ada", |ada| ada["vx"] == -360);

    backup.websocket.close(None).unwrap();
    wait_until("the backup to go", || server.metrics().value("connections") == 1.0);
    let players = ada.present_state()["players"].take();
    assert!(players[0]["connected"] == true && players[1].is_null(), "{players}");
}

#[test]
fn the_game_opens_one_on_a_stalling_link_and_plays_on_it_alone() {
    let server = Server::start(&["--round-seconds", "600"]);
    let proxy = Proxy::start(server.address, Default::default());
    let ada = Watcher::of(JsonClient::host_classic(server.address, "Ada", "new"));
    let invite = format!("{}/r/{}", proxy.address, ada.room);
    let _bot = Process::start(program("giftfall").args(["bots", &invite]));
    ada.player_where("Robin 1", |_| true);
    ada.send(serde_json::json!({"start": true}));
    ada.state_in("playing");
    proxy.assert_a_backup_takes_over(&server, || {
        // Longer than the server repeats a missing input.
        (0..20).for_each(|_| drop(ada.present_state()));
        ada.player_where("Robin 1", |bot| bot["vx"] != 0);
    });
}
