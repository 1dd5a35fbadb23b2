//! Cuts, silences, pauses and stalls.

use giftfall_shared::protocol::{ErrorCode, Join, ResumeToken, SEAT_HOLD};
use giftfall_shared::session::{ConnectionError, Cue};
use giftfall_shared::sim::{Direction, Movement};
use giftfall_tests::simulated::{idle, join_as};

use crate::*;

const FAR: LinkProfile = LinkProfile::steady(150);

fn is_connected(sim: &Simulation, id: ClientId) -> bool {
    sim.room.info().seat(sim[id].player()).is_some_and(|seat| seat.connected)
}

/// Asserts that one second from now the client's inputs are on time, and stay so.
#[track_caller]
fn assert_in_step_within_a_second(sim: &mut Simulation, id: ClientId) {
    sim.run_for(seconds(1));
    let (late, sent) = (sim[id].seen.late_inputs.len(), sim[id].seen.inputs_sent);
    sim.run_for(seconds(3));
    assert_eq!(sim[id].seen.late_inputs[late..], [Duration::ZERO; 0], "at {:?}", sim.now);
    assert!(sim[id].seen.inputs_sent - sent >= 170, "{}", sim[id].seen.inputs_sent - sent);
    let slack = sim[id].connection.stats().slack_ticks;
    assert!((0..=4).contains(&slack), "{slack} ticks of slack");
}

#[test]
fn a_cut_connection_comes_back_to_the_same_seat_and_score() {
    let mut sim = round(&[FAR; 2], 90, 1);
    sim.run_for(seconds(20));
    let ada = sim[ADA].player();
    let score = sim.room.world().player(ada).unwrap().status.score;
    sim.cut(ADA);
    sim.run_frame();
    assert!(!is_connected(&sim, ADA));

    assert!(sim.run_until(|sim| sim[ADA].connection.is_joined()) < seconds(1));
    assert_eq!(sim[ADA].player(), ada);
    assert!(score > 5 && sim[ADA].confirmed().world.player(ada).unwrap().status.score >= score);
    assert_in_step_within_a_second(&mut sim, ADA);
}

#[test]
fn when_traffic_is_silently_dropped_both_ends_notice_within_six_seconds() {
    let mut sim = round(&[FAR; 2], 90, 1);
    sim.stall_link(ADA, seconds(1000));
    let mut noticed = [false; 2];
    let wait = sim.run_until(|sim| {
        noticed[0] |= !sim[ADA].connection.is_joined();
        noticed[1] |= !is_connected(sim, ADA);
        noticed == [true; 2]
    });
    assert!(wait < seconds(6), "{wait:?}");
    assert!(sim.run_until(|sim| sim[ADA].connection.is_joined()) < seconds(1));
}

#[test]
fn a_lost_seat_is_held_for_30_seconds_and_a_given_up_one_not_at_all() {
    let mut sim = lobby(&[FAR; 2], 90, 1);
    sim.leave(BEN);
    assert_eq!(sim.room.world().players.len(), 1);

    sim.vanish(ADA);
    sim.run_until(|sim| !is_connected(sim, ADA));
    let held = sim.run_until(|sim| sim.room.world().players.is_empty());
    assert!((SEAT_HOLD - millis(100)..SEAT_HOLD + seconds(1)).contains(&held), "{held:?}");
}

#[test]
fn only_the_token_takes_a_seat_back() {
    let mut sim = round(&[FAR; 2], 90, 1);
    let (seat, token) = (sim[ADA].player(), sim[ADA].confirmed().welcome.resume);
    sim.vanish(ADA);
    let [guesser, owner] = [ResumeToken([7; 16]), token]
        .map(|token| sim.dial(Join { resume: Some(token), ..join_as(&["Ada"]) }, FAR, idle()));
    sim.run_for(seconds(1));
    assert!(
        matches!(&sim[guesser].fault, Some(ConnectionError::Refused(why)) if why.is(ErrorCode::BadResume))
    );
    assert_eq!(sim[owner].player(), seat);
}

#[test]
fn when_input_stops_the_player_stops_after_250_ms() {
    let mut sim = Simulation::new(settings(90, 1));
    let right = Movement { direction: Direction::Right, run: false };
    sim.join(&["Ada"], LinkProfile::steady(0), Box::new(move |_, _, _| right.into()));
    sim.run_for(seconds(1));
    sim[ADA].next_frame += seconds(5);
    let carried_on = sim.run_until(|sim| sim.room.world().players[0].movement != right);
    assert!((millis(250)..millis(400)).contains(&carried_on), "{carried_on:?}");
}

#[test]
fn after_rendering_stalls_the_seat_is_there_and_no_old_sounds_play() {
    for pause in [2, 10, 30, 120].map(seconds) {
        let mut sim = round(&[FAR; 3], 300, 1);
        sim.run_for(seconds(5));
        sim[ADA].next_frame += pause;
        sim[ADA].seen.cues.clear();
        sim.run_for(pause);
        assert!(is_connected(&sim, ADA));

        let awake = sim.room.world().tick;
        assert_in_step_within_a_second(&mut sim, ADA);
        for (_, cue) in &sim[ADA].seen.cues {
            assert!(!matches!(cue, Cue::Play(event) if awake.since(event.tick) > 60), "{cue:?}");
        }
    }
}

#[test]
fn after_the_machine_sleeps_control_is_back_within_a_second_or_in_the_next_round() {
    for clock_stops in [false, true] {
        for nap in [2, 10, 120].map(seconds) {
            let mut sim = round(&[FAR; 2], 300, 1);
            sim.run_for(seconds(5));
            sim.suspend(ADA, nap, clock_stops);
            sim.run_for(nap);
            if nap < SEAT_HOLD {
                assert_in_step_within_a_second(&mut sim, ADA);
            } else {
                let ada = sim[ADA].player();
                sim.run_for(seconds(1));
                assert!(sim[ADA].connection.is_joined() && sim[ADA].confirmed().is_waiting());
                sim.run_to(Phase::Lobby);
                sim.run_for(seconds(1));
                assert_eq!(sim[ADA].player(), ada);
            }
        }
    }
}

#[test]
fn after_the_server_stalls_everyone_is_back_in_step() {
    for stall in [300, 2000, 10_000].map(millis) {
        let mut sim = round(&[FAR; 2], 90, 1);
        sim.run_for(seconds(5));
        sim.stall_server(stall);
        sim.run_frame();
        assert_in_step_within_a_second(&mut sim, ADA);
        assert!(is_connected(&sim, ADA) && is_connected(&sim, BEN));
    }
}

#[test]
fn a_client_that_is_a_second_behind_is_sent_nothing_and_then_a_keyframe() {
    let mut sim = round(&[FAR; 2], 90, 1);
    sim.run_for(seconds(5));
    let received =
        |sim: &Simulation| [ADA, BEN].map(|id| sim[id].connection.stats().bytes_received);
    let (before, keyframes) = (received(&sim), sim[ADA].confirmed().keyframes);
    sim.stall_link(ADA, seconds(4));
    sim.run_for(millis(4050));
    let [stalled, healthy] = [0, 1].map(|client| received(&sim)[client] - before[client]);
    assert!(stalled < healthy / 2, "{stalled} bytes against {healthy}");

    assert_in_step_within_a_second(&mut sim, ADA);
    assert_eq!(sim[ADA].confirmed().keyframes, keyframes + 1);
}

#[test]
fn the_lead_follows_a_link_that_gets_slower_and_faster() {
    let mut sim = round(&[LinkProfile::steady(30)], 90, 1);
    for round_trip_ms in [250, 60, 400, 0] {
        sim.run_for(seconds(10));
        sim[ADA].link = LinkProfile::steady(round_trip_ms);
        sim.run_for(millis(round_trip_ms));
        assert_in_step_within_a_second(&mut sim, ADA);
        let shown = sim[ADA].connection.stats().round_trip;
        assert!(shown.abs_diff(millis(round_trip_ms)) < millis(10), "{shown:?}");
    }
}
