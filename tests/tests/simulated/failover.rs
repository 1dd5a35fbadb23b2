//! A room is saved, restored elsewhere, and played on.

use giftfall_shared::protocol::{Choice, Join, MemberId, ResumeToken};
use giftfall_shared::room::{BadCheckpoint, Protocol, Room, RoomSettings};
use giftfall_shared::session::Cue;
use giftfall_shared::session::Replay;
use giftfall_shared::sim::{Happening, Mode};
use giftfall_tests::simulated::join_as;

use super::*;

const LINKS: [LinkProfile; 3] =
    [LinkProfile::steady(20), LinkProfile::steady(150), LinkProfile::jittery(80)];

#[test]
fn a_restored_room_plays_on_exactly_as_the_original_does() {
    let mut sim = round(&LINKS, 30, 5);
    sim.run_for(seconds(12));
    (0..3).for_each(|index| sim.vanish(ClientId(index)));
    sim.run_for(seconds(1));
    // Nobody is connected to the copy, and how long people were away decides who has won.
    (1..=3).for_each(|member| sim.room.disconnect(MemberId(member)));
    let mut copy = Room::restore(&sim.room.checkpoint(), 0).unwrap();
    while sim.phase() == Phase::Playing {
        sim.run_frame();
        copy.advance();
        assert_eq!(copy.world(), sim.room.world());
    }
    assert!(copy.info().standings.iter().all(|standing| standing.card.catches > 0));
    assert_eq!(copy.info(), sim.room.info());
}

#[test]
fn after_a_crash_everyone_is_back_before_the_countdown_ends_and_plays_on_time() {
    let mut late_starts = 0;
    for seed in 0..80 {
        let mut sim = round(&LINKS, 30, seed);
        sim.run_for(seconds(10));
        let (checkpoint, saved) = (sim.room.checkpoint(), sim.room.world().clone());
        let seats: Vec<_> = sim.clients.iter().map(|client| client.player()).collect();
        sim.run_for(millis(900));
        sim.fail_over(&checkpoint, 180);

        sim.run_for(seconds(2));
        for (client, &seat) in sim.clients.iter_mut().zip(&seats) {
            assert_eq!((client.player(), &client.confirmed().world), (seat, &saved));
            assert!((55..80).contains(&client.confirmed().pause_ticks));
            assert_eq!(client.prediction.world().tick, saved.tick.next());
            client.seen = Default::default();
        }
        assert!(sim[ADA].confirmed().is_host());
        assert!(
            (millis(990)..millis(1080))
                .contains(&sim.run_until(|sim| sim.room.world().tick > saved.tick))
        );

        let settled = sim.now + seconds(2);
        sim.run_to(Phase::Results);
        sim.run_for(seconds(1));
        let catches = |events: &mut dyn Iterator<Item = giftfall_shared::sim::Event>| {
            let caught = events.filter(|event| {
                // The first tick was predicted, and its catches played, during the pause.
                event.tick > saved.tick.next() && matches!(event.what, Happening::Caught { .. })
            });
            caught.map(|event| event.item).collect::<std::collections::BTreeSet<_>>()
        };
        for client in &sim.clients {
            let is_on_time = client.seen.late_inputs.iter().all(|&when| when > settled);
            assert!(is_on_time || client.link.jitter > 0.0, "seed {seed}");
            late_starts += u32::from(!is_on_time);
            let mut played = client.seen.cues.iter().filter_map(|(_, cue)| {
                if let Cue::Play(event) = cue { Some(*event) } else { None }
            });
            assert!(
                catches(&mut played).is_superset(&catches(&mut sim.events.iter().copied())),
                "seed {seed}"
            );
            assert_eq!(client.confirmed().info.standings, sim.room.info().standings);
        }
    }
    // Jitter makes an input late now and then, with or without a crash.
    assert!(late_starts <= 8, "{late_starts} of 80");
}

#[test]
fn a_replay_keeps_only_the_play_that_counted() {
    let mut sim = lobby(&LINKS, 12, 3);
    sim[ADA].connection.record_rounds();
    sim.ready_all();
    sim.run_to(Phase::Playing);
    sim.run_for(seconds(6));
    let checkpoint = sim.room.checkpoint();
    sim.run_for(millis(900));
    sim.fail_over(&checkpoint, 180);
    sim.run_to(Phase::Results);
    sim.run_for(seconds(1));

    let mut replay = Replay::read(&sim[ADA].poll_replay(0).unwrap()).unwrap();
    assert!(replay.is_complete());
    for (&tick, world) in sim.history.range(replay.first.world.tick..=replay.last.world.tick) {
        replay.seek(tick);
        assert_eq!(&replay.now.world, world);
    }
}

/// Ada, whose token is all ones, and three bots, `seconds` into the second of three rounds of `mode`.
fn room_in_a_cup(mode: Mode, seconds: u32) -> Room {
    let choice = Choice { rounds: 3, twist: "shuffle".to_owned(), ..Choice::single(mode, "pond") };
    let mut room = Room::new(RoomSettings { choice, ..RoomSettings::private(8, 1) });
    let ada =
        room.join(&join_as(&["Ada"]), ResumeToken([1; 16]), Protocol::Json).expect("it is empty");
    room.handle_text(ada, r#"{"bots":3}"#);
    room.handle_text(ada, r#"{"start":true}"#);
    let is_on = |room: &Room| room.game().cup.as_ref().is_some_and(|cup| cup.round == 2);
    while !(is_on(&room) && room.world().round.phase == Phase::Playing) {
        room.advance();
    }
    (0..seconds * 30).for_each(|_| room.advance());
    room
}

#[test]
fn a_damaged_checkpoint_is_refused_or_plays() {
    let checkpoints = Mode::ALL.map(|mode| room_in_a_cup(mode, 3).checkpoint());
    for length in 0..checkpoints[0].len() {
        assert_eq!(Room::restore(&checkpoints[0][..length], 0).err(), Some(BadCheckpoint));
    }
    let mut random = fastrand::Rng::with_seed(1);
    for saved in checkpoints.iter().cycle().take(6000) {
        let mut bytes = saved.clone();
        bytes[random.usize(..saved.len())] = random.u8(..);
        if let Ok(mut room) = Room::restore(&bytes, 0) {
            (0..30).for_each(|_| room.advance());
        }
    }
}

#[test]
fn a_public_lobby_that_is_counting_down_can_be_saved_just_as_it_gains_a_corner() {
    let mut room = Room::new(RoomSettings { public: true, ..settings(20, 1) });
    for number in 0..9 {
        let member = room.join(&join_as(&["Robin"]), ResumeToken([number; 16]), Protocol::Json);
        assert!(Room::restore(&room.checkpoint(), 0).is_ok(), "with {number} before");
        room.handle_text(member.unwrap(), &format!(r#"{{"ready":{}}}"#, number == 0));
        room.advance();
    }
    assert!(room.courts().len() == 2 && room.world().round.ends.is_some());
}

#[test]
fn a_restored_room_knows_its_people_and_plays_its_cup_to_the_end() {
    let original = room_in_a_cup(Mode::Teams, 4);
    let mut room = Room::restore(&original.checkpoint(), 0).unwrap();
    assert_eq!(room.world(), original.world());
    let resume = Join { resume: Some(ResumeToken([1; 16])), ..join_as(&[]) };
    let ada = room.join(&resume, ResumeToken([2; 16]), Protocol::Binary).unwrap();
    room.advance();
    assert_eq!(
        (room.names_of(ada), room.info().host, room.info().bot_count()),
        (vec!["Ada"], Some(ada), 3)
    );

    let points = |room: &Room| {
        room.game().cup.iter().flat_map(|cup| &cup.rows).map(|row| row.points).sum::<u16>()
    };
    assert_eq!(
        (room.rules().arena.name.as_str(), room.world().round.phase),
        ("pond", Phase::Playing)
    );
    assert!(points(&room) >= 24 && room.world().players.iter().all(|player| player.team.is_some()));
    while !room.game().cup.as_ref().unwrap().is_over {
        room.advance();
    }
    assert!(points(&room) >= 4 * 24);
}
