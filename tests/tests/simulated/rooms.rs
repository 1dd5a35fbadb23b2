//! Seats, hosts and the way from the lobby to a round.

use giftfall_shared::protocol::{ClientMessage, ErrorCode};
use giftfall_shared::room::{MAX_SPECTATORS, RoomSettings};
use giftfall_tests::simulated::idle;

use crate::*;

const NEAR: LinkProfile = LinkProfile::steady(20);

fn public_room() -> Simulation {
    Simulation::new(RoomSettings { public: true, ..settings(20, 1) })
}

#[test]
fn a_private_room_waits_for_everyone_unless_the_host_starts() {
    let mut sim = lobby(&[NEAR; 2], 20, 1);
    sim[BEN].send(ClientMessage::Ready(true));
    sim[BEN].send(ClientMessage::Start);
    sim[BEN].send(ClientMessage::SetBots(3));
    sim.run_for(seconds(100));
    assert_eq!((sim.phase(), sim.room.info().bot_count()), (Phase::Lobby, 0));
    for _ in 0..2 {
        assert!(sim[BEN].poll_refusal().unwrap().is(ErrorCode::NotHost));
    }
    assert!(sim[BEN].connection.is_joined());

    sim[ADA].send(ClientMessage::Start);
    assert!(sim.run_to(Phase::Countdown) < millis(200));
}

#[test]
fn a_public_lobby_waits_five_seconds_after_its_latest_arrival() {
    let mut sim = public_room();
    for name in ["Ada", "Ben"] {
        sim.run_for(seconds(3));
        sim.join(&[name], NEAR, idle());
        sim.ready_all();
    }
    assert!((millis(4800)..=seconds(5)).contains(&sim.run_to(Phase::Countdown)));
}

#[test]
fn a_full_public_lobby_does_not_wait() {
    let mut sim = public_room();
    sim.join(&NAMES[..4], NEAR, idle());
    sim.join(&NAMES[4..], NEAR, idle());
    sim.ready_all();
    assert!(sim.run_to(Phase::Countdown) < millis(200));
}

#[test]
fn one_absent_stranger_cannot_hold_a_public_lobby() {
    let mut sim = public_room();
    sim.join(&["Ada"], NEAR, idle());
    sim.join(&["Ben"], NEAR, idle());
    sim[BEN].send(ClientMessage::Ready(true));
    assert_eq!(sim.run_to(Phase::Countdown).as_secs(), 30);
}

#[test]
fn a_visitor_who_keeps_coming_and_going_cannot_hold_a_public_lobby() {
    let mut sim = public_room();
    sim.join(&["Ada", "Ben"], NEAR, idle());
    sim.ready_all();
    while sim.phase() == Phase::Lobby {
        assert!(sim.now < seconds(31));
        let visitor = sim.join(&["Cleo"], NEAR, idle());
        sim.run_for(seconds(1));
        sim.leave(visitor);
        sim.run_for(seconds(1));
    }
}

#[test]
fn whoever_played_is_in_the_result_and_the_winner_gets_the_win() {
    // The first is a hard bot, and the second stands still.
    for (leaver, moves) in [(BEN, false), (BEN, true), (ADA, true)] {
        let mut sim = lobby(&[NEAR], 20, 1);
        sim.join(&["Ben"], NEAR, idle());
        sim.ready_all();
        sim.run_to(Phase::Playing);
        sim.run_for(seconds(19));
        let score = sim.room.world().player(sim[leaver].player()).unwrap().status.score;
        sim.leave(leaver);
        if moves {
            sim.fail_over(&sim.room.checkpoint(), 60);
        }
        sim.run_to(Phase::Results);

        let info = sim.room.info();
        let rows: Vec<_> = info.standings.iter().map(|row| (&*row.seat.name, row.place)).collect();
        assert_eq!(rows, [("Ada", 1), ("Ben", 2)]);
        assert_eq!(info.standings[leaver.0].score, score);
        assert_eq!(info.seats[0].wins, u16::from(leaver == BEN));
    }
}

#[test]
fn in_every_phase_exactly_one_connected_person_inherits_the_room() {
    for phase in [Phase::Lobby, Phase::Countdown, Phase::Playing, Phase::Results] {
        for go in [Simulation::leave, Simulation::vanish] {
            let mut sim = lobby(&[NEAR; 3], 20, 1);
            if phase != Phase::Lobby {
                sim.ready_all();
            }
            sim.run_to(phase);
            assert!(sim[ADA].confirmed().is_host());
            go(&mut sim, ADA);
            // Five seconds to notice the silence, and three of grace.
            sim.run_for(seconds(9));
            let hosts = sim.clients[1..].iter().filter(|client| client.confirmed().is_host());
            assert_eq!(hosts.count(), 1, "{phase:?}");
        }
    }
}

#[test]
fn a_late_arrival_watches_and_then_takes_a_bots_seat() {
    let mut sim = lobby(&[NEAR], 20, 1);
    sim[ADA].send(ClientMessage::SetBots(7));
    sim.ready_all();
    sim.run_to(Phase::Playing);
    sim.join(&["Ben"], NEAR, idle());
    assert!(sim[BEN].confirmed().welcome.you.is_empty());
    assert_eq!(sim[BEN].confirmed().world.players.len(), 8);

    sim.run_to(Phase::Lobby);
    sim.run_for(millis(200));
    let info = &sim[BEN].confirmed().info;
    assert_eq!((info.seat(sim[BEN].player()).unwrap().name.as_str(), info.bot_count()), ("Ben", 6));
    assert!(info.seats.iter().all(|seat| seat.bot == seat.member.is_none()));
}

#[test]
fn a_ninth_gets_a_corner_of_the_lobby_until_the_others_are_few_enough_and_spectators_are_bounded() {
    let mut sim = lobby(&[NEAR; 8], 20, 1);
    let ninth = sim.join(&["Ivo"], NEAR, idle());
    assert_eq!(
        (sim[ninth].confirmed().world.players.len(), sim[ninth].confirmed().welcome.you.len()),
        (1, 1)
    );
    for _ in 0..MAX_SPECTATORS {
        sim.join(&[], NEAR, idle());
    }
    let one_more = sim.join(&[], NEAR, idle());
    assert!(is_refused(&sim, one_more, ErrorCode::RoomFull));

    sim.leave(BEN);
    sim.run_for(millis(200));
    assert_eq!(sim[ninth].confirmed().world.players.len(), 8);
}

#[test]
fn a_copied_name_is_changed_and_a_blank_one_refused() {
    let mut sim = lobby(&[NEAR], 20, 1);
    sim.join(&["\u{410}da"], NEAR, idle());
    assert_eq!(sim.room.info().seats[1].name, "\u{410}da 2");
    let blank = sim.join(&["\u{200b}"], NEAR, idle());
    assert!(is_refused(&sim, blank, ErrorCode::BadName));
}

#[test]
fn an_unreadable_message_is_answered_and_nobody_else_notices() {
    let mut sim = round(&[NEAR; 2], 20, 1);
    sim.send_raw(ADA, vec![2, 200, 1]);
    sim.run_for(seconds(1));
    assert!(sim[ADA].poll_refusal().unwrap().is(ErrorCode::BadMessage));
    assert_eq!(sim[BEN].poll_refusal(), None);
    assert!(sim.clients.iter().all(|client| client.connection.is_joined()));
}
