//! Whole rounds, and what the players see of them.

use std::collections::HashMap;

use giftfall_shared::protocol::ClientMessage;
use giftfall_shared::session::Cue;
use giftfall_shared::sim::*;
use giftfall_tests::simulated::{LinkProfile, Simulation, settings};

use crate::*;

#[test]
fn people_and_bots_play_a_round_agree_on_its_result_and_play_again() {
    let links = [LinkProfile::steady(0), LinkProfile::jittery(150), LinkProfile::stalling(250)];
    let mut sim = lobby(&links, 90, 1);
    sim[ADA].send(ClientMessage::SetBots(2));
    for _ in 0..2 {
        sim.ready_all();
        sim.run_to(Phase::Countdown);
        assert!(sim.room.world().players.iter().all(|player| player.status.score == 0));
        let lengths = [Phase::Playing, Phase::Results].map(|phase| sim.run_to(phase));
        assert_eq!(lengths.map(|length| length.as_secs_f64().round()), [3.0, 90.0]);
        assert!(sim.room.world().items.is_empty());

        sim.run_for(seconds(1));
        let standings = &sim.room.info().standings;
        assert_eq!(standings.len(), 5);
        assert!(
            standings.is_sorted_by(|one, next| one.score >= next.score) && standings[4].score > 10
        );
        for client in &sim.clients {
            assert_eq!(client.confirmed().info.standings, *standings);
        }
        assert_eq!(sim.run_to(Phase::Lobby).as_secs_f64().round(), 9.0);
        sim.run_for(seconds(2));
        assert_eq!(sim.phase(), Phase::Lobby, "a rematch must be asked for");
    }
}

#[test]
fn a_seed_repeats_a_round_exactly() {
    let [one, other] = [(); 2].map(|()| {
        let mut sim = round(&[LinkProfile::jittery(150); 3], 20, 5);
        sim.run_to(Phase::Results);
        sim.events
    });
    assert_eq!(one, other);
}

#[test]
fn every_ending_is_played_once_unless_it_was_taken_back() {
    let mut sim = round(&[LinkProfile::jittery(250); 4], 90, 2);
    sim.run_to(Phase::Lobby);
    for client in &sim.clients {
        let mut plays: HashMap<ItemId, i32> = HashMap::new();
        for (_, cue) in &client.seen.cues {
            match cue {
                Cue::Play(event) if event.ends_item() => *plays.entry(event.item).or_default() += 1,
                Cue::TakeBack(event) => *plays.entry(event.item).or_default() -= 1,
                _ => {}
            }
        }
        plays.retain(|_, count| *count != 0);
        let endings = sim.events.iter().filter(|event| event.ends_item());
        let expected: HashMap<_, _> = endings.map(|event| (event.item, 1)).collect();
        let wrong: Vec<_> = (plays.keys().chain(expected.keys()))
            .filter(|item| plays.get(item) != expected.get(item))
            .collect();
        assert_eq!(wrong, [] as [&ItemId; 0]);
    }
}

#[test]
fn a_lone_catch_plays_at_once_and_a_contested_one_waits_for_the_server() {
    let mut sim = round(&[LinkProfile::steady(150); 4], 90, 3);
    sim.run_to(Phase::Results);
    let (ada, mut counts) = (sim[ADA].player(), [0; 2]);
    let cues = &sim[ADA].seen.cues;
    for &(grasped_at, cue) in cues {
        match cue {
            Cue::Grasp(Event { item, what: Happening::Caught { by, rival: Some(_) }, .. })
                if by == ada =>
            {
                let played = cues.iter().find(
                    |(_, cue)| matches!(cue, Cue::Play(end) if end.item == item && end.ends_item()),
                );
                assert!(played.is_none_or(|&(at, _)| at > grasped_at));
                counts[0] += 1;
            }
            Cue::Play(Event { tick, what: Happening::Caught { by, rival: None }, .. })
                if by == ada =>
            {
                counts[1] += u32::from(Tick::count_in(grasped_at) < f64::from(tick.0));
            }
            _ => {}
        }
    }
    assert!(counts.iter().all(|&count| count >= 10), "{counts:?}");
}

/// Goes right for half a second and left for a third, with a run or a jump now and then.
fn dance(world: &World, _: &Rules, _: PlayerId) -> Input {
    let beat = world.tick.0.saturating_sub(120);
    let direction = Direction::from_sign(if beat == 0 { 0 } else { 30 - (beat % 50) as i32 });
    Input {
        slide: false,
        movement: Movement { direction, run: beat % 200 < 40 },
        jump: beat % 170 == 169,
        throw: None,
    }
}

#[test]
fn the_same_input_gives_the_same_game_at_any_frame_rate_with_no_correction() {
    let paths = [30, 60, 144, 1000].map(|frames_per_second| {
        let mut sim = Simulation::new(settings(90, 1));
        sim.join(&["Ada"], LinkProfile::steady(150), Box::new(dance));
        sim[ADA].frame_time = seconds(1) / frames_per_second;
        sim.run_for(seconds(20));
        assert_eq!(sim[ADA].prediction.stats().own_corrections, 0, "at {frames_per_second} fps");
        sim.history
            .range(Tick(100)..Tick(1100))
            .map(|(_, world)| world.players[0])
            .collect::<Vec<_>>()
    });
    assert!(paths[0].iter().any(Player::is_airborne));
    assert!(paths.iter().all(|path| *path == paths[0]));
}
