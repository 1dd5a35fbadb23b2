//! A recorded round is the round that was played.

use giftfall_shared::protocol::{Choice, ClientMessage};
use giftfall_shared::session::{Missing, Replay};
use giftfall_shared::sim::{Mode, Tick};
use giftfall_shared::stored::BadReplay;

use crate::*;

/// A round of eight as Ada records it, with `meddle` called half way through.
fn recorded(round_seconds: u16, meddle: impl FnOnce(&mut Simulation)) -> (Simulation, Vec<u8>) {
    let mut sim = lobby(&[LinkProfile::jittery(150); 2], round_seconds, 1);
    sim[ADA].connection.record_rounds();
    sim[ADA].send(ClientMessage::SetBots(6));
    sim[ADA].send(ClientMessage::SetBotStrength(BotStrength::Hard));
    sim.ready_all();
    sim.run_to(Phase::Playing);
    sim.run_for(seconds(round_seconds.into()) / 2);
    meddle(&mut sim);
    sim.run_to(Phase::Lobby);
    let file = sim[ADA].poll_replay(1_798_200_000).expect("a round was recorded");
    (sim, file)
}

#[test]
fn after_any_seek_and_at_any_speed_it_shows_the_live_rounds_state() {
    let (sim, file) = recorded(90, |sim| {
        sim.cut(ADA);
        sim.leave(BEN);
    });
    let (mut replay, mut random) = (Replay::read(&file).unwrap(), fastrand::Rng::with_seed(1));
    assert!(replay.is_complete());
    assert_eq!(replay.last.info.standings, sim.room.info().standings);
    let span = replay.first.world.tick.0..replay.last.world.tick.0;
    for _ in 0..200 {
        let (mut tick, speed) = (Tick(random.u32(span.clone())), random.u32(1..9));
        replay.seek(tick);
        for _ in 0..20 {
            let world = &replay.now.world;
            assert!(*world == sim.history[&world.tick] && world.tick <= tick);
            assert!(tick.0 >= span.end || tick.since(world.tick) < 40);
            assert_eq!(replay.now.info.seats.len(), world.players.len());
            tick = tick.after(speed);
            replay.play_to(tick, |_| {});
        }
    }
}

#[test]
fn a_round_of_every_mode_is_played_back_as_it_was() {
    for mode in Mode::ALL {
        let mut sim = crate::cup::cup_lobby(Choice::single(mode, "rooftops"), 1, 5, 1);
        sim[ADA].connection.record_rounds();
        sim[ADA].send(ClientMessage::SetRoundSeconds(40));
        sim.ready_all();
        sim.run_to(Phase::Results);
        let rules = sim.room.rules().clone();
        sim.run_to(Phase::Lobby);
        let mut replay =
            Replay::read(&sim[ADA].poll_replay(0).expect("a round was recorded")).unwrap();
        assert!(replay.is_whole() && replay.first.rules == rules, "{mode:?}");
        for tick in replay.first.world.tick.0..replay.last.world.tick.0 {
            replay.play_to(Tick(tick), |_| {});
            assert_eq!(replay.now.world, sim.history[&replay.now.world.tick]);
        }
    }
}

#[test]
fn ninety_seconds_of_eight_take_under_250_kb_and_hold_no_token() {
    let (sim, file) = recorded(90, |_| {});
    assert!(file.len() < 250_000, "{} bytes", file.len());
    let token = sim[ADA].confirmed().welcome.resume.0;
    assert!(file.windows(token.len()).all(|bytes| bytes != token));
}

#[test]
fn a_replay_that_lacks_any_of_its_round_says_which_part() {
    let missing = |file: &[u8]| Replay::read(file).unwrap().missing();
    let (_, whole) = recorded(20, |_| {});
    assert_eq!(missing(&whole), Missing::default());
    assert_eq!(missing(&whole[..whole.len() / 2]), Missing { end: true, ..Missing::default() });

    let (_, broken) = recorded(20, |sim| sim.suspend(ADA, seconds(7), false));
    assert_eq!(missing(&broken), Missing { middle: true, ..Missing::default() });

    let (mut sim, _) = recorded(20, |sim| {
        let late = sim.join(&["Cleo"], LinkProfile::steady(20), giftfall_tests::simulated::idle());
        sim[late].connection.record_rounds();
    });
    let late = sim[ClientId(2)].poll_replay(0).unwrap();
    assert_eq!(missing(&late), Missing { start: true, ..Missing::default() });
}

#[test]
fn a_cut_off_file_plays_as_far_as_it_goes() {
    let (sim, file) = recorded(10, |_| {});
    let mut reached = Tick(0);
    // Short of the last frame, which is a long one for its result.
    for length in (2200..file.len() - 2000).step_by(97) {
        let replay = Replay::read(&file[..length]).unwrap();
        let world = &replay.last.world;
        assert!(
            !replay.is_complete() && world.tick >= reached && *world == sim.history[&world.tick]
        );
        reached = world.tick;
    }
    assert!(reached.since(Replay::read(&file).unwrap().first.world.tick) > 500);
    assert_eq!(Replay::read(&file[..40]).err(), Some(BadReplay::Empty));
}
