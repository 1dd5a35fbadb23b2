//! What a request says is what happens, whoever sends it and however often.

use giftfall_shared::protocol::json::{self, JsonRequest};
use giftfall_shared::protocol::{
    Choice, ClientMessage, Join, Look, MemberId, Refusal, ResumeToken, SeatRequest, ServerInfo,
};
use giftfall_shared::room::{Outgoing, Protocol, Room, RoomSettings};
use giftfall_shared::session::Replay;
use giftfall_shared::sim::*;
use giftfall_tests::simulated::{idle, join_as};
use serde_json::{Value, json};

use crate::*;

fn join(room: &mut Room, fields: Value) -> MemberId {
    let Ok(JsonRequest::Common(ClientMessage::Join(join))) =
        json::read_request(&json!({"join": fields}).to_string())
    else {
        panic!("{fields} is no join");
    };
    let token = ResumeToken([room.info().seats.len() as u8; 16]);
    room.join(&join, token, Protocol::Json).expect("there is space")
}

fn room_of_ada(rounds: u8) -> (Room, MemberId) {
    let choice = Choice { rounds, ..Choice::default() };
    let mut room = Room::new(RoomSettings { choice, ..RoomSettings::private(5, 1) });
    let ada = join(&mut room, json!({"name": "Ada", "room": "new"}));
    (room, ada)
}

fn ask(room: &mut Room, member: MemberId, request: Value) {
    room.handle_text(member, &request.to_string());
    room.advance();
}

fn run_to(room: &mut Room, phase: Phase) -> u32 {
    let start = room.world().tick;
    while room.world().round.phase != phase {
        room.advance();
        assert!(room.world().tick.since(start) < 3600, "it never came to {phase:?}");
    }
    room.world().tick.since(start)
}

fn errors(room: &mut Room, member: MemberId) -> Vec<Value> {
    let mut codes = Vec::new();
    room.transmit(member, &ServerInfo::default(), |outgoing| {
        let Outgoing::Text(text) = outgoing else { panic!("JSON is text") };
        let message: Value = text.parse().expect("it is JSON");
        codes.extend(message.get("error").map(|error| error["code"].clone()));
    });
    codes
}

#[test]
fn only_true_starts_a_round() {
    let (mut room, ada) = room_of_ada(1);
    for (value, expected) in [(json!(false), vec![]), (json!("no"), vec![json!("bad_message")])] {
        ask(&mut room, ada, json!({"start": value}));
        assert_eq!((room.world().round.phase, errors(&mut room, ada)), (Phase::Lobby, expected));
    }
    ask(&mut room, ada, json!({"start": true}));
    assert_eq!(room.world().round.phase, Phase::Countdown);
}

#[test]
fn json_changes_a_name_and_a_look_and_a_bad_name_changes_nothing() {
    let (mut room, ada) = room_of_ada(1);
    let ben = join(&mut room, json!({"name": "Ben", "room": "new"}));
    ask(&mut room, ben, json!({"name": "ADA"}));
    ask(&mut room, ben, json!({"look": ["hat:elf"]}));
    assert_eq!(room.names_of(ben), ["ADA 2"]);
    assert_eq!(room.info().seats[1].look.choices, ["hat:elf"]);
    ask(&mut room, ada, json!({"name": " "}));
    assert_eq!(errors(&mut room, ada), ["bad_name"]);
    assert_eq!(room.names_of(ada), ["Ada"]);
}

#[test]
fn what_someone_asks_for_while_they_wait_holds_once_they_have_a_seat() {
    let (mut room, ada) = room_of_ada(3);
    ask(&mut room, ada, json!({"start": true}));
    run_to(&mut room, Phase::Playing);
    let ben = join(&mut room, json!({"name": "Ben", "room": "new"}));
    for request in [json!({"help": 2}), json!({"name": "Benedict"}), json!({"look": ["hat:elf"]})] {
        ask(&mut room, ben, request);
    }
    assert_eq!(room.world().players.len(), 1);
    run_to(&mut room, Phase::Countdown);
    assert_eq!(
        (room.names_of(ben), room.world().players[1].help),
        (vec!["Benedict"], Help::NoHits)
    );
    assert_eq!(room.info().seats[1].look.choices, ["hat:elf"]);
}

#[test]
fn a_program_changes_neither_what_a_room_plays_nor_how_soon_its_people_can_go_on() {
    let (mut room, ada) = room_of_ada(3);
    join(&mut room, json!({"name": "Python", "room": "new", "bot": true, "can": []}));
    ask(&mut room, ada, json!({"start": true}));
    run_to(&mut room, Phase::Results);
    assert_eq!(
        (room.rules().mode, room.game().cup.as_ref().map(|cup| cup.rounds)),
        (Mode::Catch, Some(3))
    );
    ask(&mut room, ada, json!({"ready": true}));
    assert!(run_to(&mut room, Phase::Countdown) <= 4 * TICKS_PER_SECOND);
}

#[test]
fn a_program_may_repeat_itself_in_every_frame_and_its_last_word_holds() {
    let (mut room, ada) = room_of_ada(1);
    for frame in 0..600 {
        for request in [
            json!({"public": frame % 2 == 1}),
            json!({"name": format!("Ada {frame}")}),
            json!({"game": {"rounds": 7}}),
        ] {
            room.handle_text(ada, &request.to_string());
        }
        room.advance();
        assert_eq!(errors(&mut room, ada), [""; 0]);
    }
    (0..30).for_each(|_| room.advance());
    assert_eq!(
        (room.names_of(ada), room.is_public(), room.game().choice.rounds),
        (vec!["Ada 599"], true, 7)
    );
}

#[test]
fn more_changes_than_can_wait_are_refused_and_the_connection_goes_on() {
    let mut sim = lobby(&[LinkProfile::steady(20)], 30, 1);
    (0..60).for_each(|id| sim[ADA].send(ClientMessage::Kick(PlayerId(100 + id))));
    sim.run_for(seconds(1));
    assert_eq!(sim[ADA].poll_refusal(), Some(Refusal::TooManyChanges));
    assert!(sim[ADA].connection.is_joined());
}

#[test]
fn the_longest_round_is_recorded_whole_though_everyone_renames_in_every_frame() {
    let mut sim = Simulation::new(settings(600, 1));
    let seat = |number: u32| SeatRequest {
        name: format!("Player {number}"),
        look: Look { seed: 1, choices: vec!["x".repeat(42); 12] },
        bot: false,
    };
    for first in [0, 4] {
        let join = Join { seats: (first..first + 4).map(seat).collect(), ..join_as(&[]) };
        sim.dial(join, LinkProfile::steady(20), idle());
    }
    sim.run_for(seconds(1));
    sim[ADA].connection.record_rounds();
    sim.ready_all();
    sim.run_to(Phase::Playing);
    while sim.phase() == Phase::Playing {
        let (tick, player) = (sim.room.world().tick, sim[BEN].player());
        sim[BEN].send(ClientMessage::Restyle(player, seat(tick.0)));
        sim.run_frame();
        sim.history.clear();
    }
    sim.run_for(seconds(1));
    let file = sim[ADA].poll_replay(0).expect("a round was recorded");
    let replay = Replay::read(&file).expect("it opens");
    assert!(replay.is_whole() && file.len() < 2 << 20, "{} bytes", file.len());
    assert_eq!(replay.last.info.standings, sim.room.info().standings);
}

#[test]
fn a_slide_from_standing_goes_the_way_that_was_asked_even_150_ms_late() {
    for (seed, direction) in (0..8).zip([Direction::Left, Direction::Right].into_iter().cycle()) {
        let choice = Choice::single(Mode::Catch, "village");
        let mut sim =
            Simulation::new(RoomSettings { choice, ..RoomSettings::private(30, seed / 2) });
        sim.join(&["Ada", "Ben"], LinkProfile::steady(40), idle());
        sim.ready_all();
        sim.run_to(Phase::Playing);
        let (ada, mut is_pressed) = (sim[ADA].player(), false);
        sim.stall_link(ADA, millis(200));
        sim[ADA].pilot = Box::new(move |_, _, id| {
            match id == ada && !std::mem::replace(&mut is_pressed, true) {
                true => Input { slide: true, ..Movement { direction, run: false }.into() },
                false => Input::default(),
            }
        });
        sim.run_until(|sim| sim.room.world().players[0].is_gliding());
        assert!(!sim[ADA].seen.late_inputs.is_empty());
        assert_eq!(
            sim.room.world().players[0].x.velocity.signum(),
            direction.sign(),
            "seed {seed}"
        );
    }
}
