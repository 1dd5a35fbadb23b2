//! A round is its spec and its inputs, and nothing else about the room that played it.

use std::collections::BTreeMap;

use giftfall_shared::heat::{Heat, RoundSpec, SeatAction};
use giftfall_shared::protocol::{Choice, ClientMessage};
use giftfall_shared::room::{Room, RoomSettings};
use giftfall_shared::sim::rehearsal::made_up_input;
use giftfall_shared::sim::*;
use giftfall_tests::simulated::fidget;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::*;

fn any_spec() -> impl Strategy<Value = RoundSpec> {
    let Catalogue { arenas, twists } = catalogue();
    let parts =
        (0..Mode::ALL.len(), 0..arenas.len(), 0..twists.len() + 2, 1..=MAX_PLAYERS, any::<u64>());
    parts.prop_map(|(mode, arena, twist, players, seed)| RoundSpec {
        twist: twists.get(twist).cloned(),
        ..RoundSpec::new(Mode::ALL[mode], &arenas[arena], 20, seed).with_players(players)
    })
}

/// Where everyone and everything is, which is all of a world but its ticks.
fn places(world: &World) -> Vec<(Axis, Axis, u32)> {
    let players =
        world.players.iter().map(|player| (player.x, player.y, player.status.score.into()));
    players.chain(world.items.iter().map(|item| (item.x, item.y, item.id.0))).collect()
}

/// Each drop as it first is: its tick, kind and place.
fn drops(spec: RoundSpec, pilots: u64) -> BTreeMap<ItemId, (Tick, ItemKind, Option<Length>)> {
    let (mut heat, mut drops) = (Heat::new(spec), BTreeMap::new());
    while !heat.is_over() {
        let before = heat.world().clone();
        heat.step(|player| made_up_input(&before, player, pilots), &mut Vec::new());
        let is_new = |item: &&Item| item.origin == Origin::Sky && before.item(item.id).is_none();
        for item in heat.world().items.iter().filter(is_new) {
            // A power-up falls near whoever is behind.
            let x = (!matches!(item.kind, ItemKind::Power(_))).then_some(item.x.position);
            drops.insert(item.id, (heat.world().tick, item.kind, x));
        }
    }
    drops
}

#[test]
fn dodges_coal_comes_ever_thicker_and_each_pattern_has_a_gap_to_stand_in() {
    for (arena, seed) in catalogue().arenas.iter().zip(1..) {
        let spec = RoundSpec {
            ends_early: false,
            ..RoundSpec::new(Mode::Dodge, arena, 54, seed).with_players(1)
        };
        let mut patterns = BTreeMap::<_, Vec<_>>::new();
        for (tick, kind, x) in drops(spec.clone(), 1).into_values() {
            patterns.entry(tick).or_default().extend(x.filter(|_| kind == ItemKind::Coal));
        }
        patterns.retain(|_, lumps| !lumps.is_empty());
        let heat = Heat::new(spec);
        let width = heat.world().players[0].hit_zone(ItemKind::Coal, heat.rules()).half_width * 2;
        for lumps in patterns.values_mut() {
            lumps.extend([Length::ZERO, arena.width]);
            lumps.sort();
            let gaps = lumps.array_windows().map(|&[left, right]| right - left - width);
            assert!(gaps.max() > Some(Length::units(100)), "{lumps:?}");
        }
        let in_third = |third: u32| {
            let ticks = patterns.iter().filter(|(tick, _)| {
                tick.since(heat.play_begins()) / (18 * TICKS_PER_SECOND) == third
            });
            ticks.map(|(_, lumps)| lumps.len()).sum::<usize>()
        };
        assert!([0, 1, 2].map(in_third).is_sorted_by(|one, next| one < next));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2412), failure_persistence: None, ..ProptestConfig::with_cases(48) })]

    #[test]
    fn a_heat_plays_the_same_whenever_it_starts(spec in any_spec(), start in 1..2_000_000_000_u32) {
        let (mut early, mut late) = (Heat::new(spec.clone()), Heat::starting_at(spec, Tick(start)));
        let (mut early_events, mut late_events) = (Vec::new(), Vec::new());
        while !early.is_over() {
            let before = early.world().clone();
            let input_of = |player: &Player| made_up_input(&before, before.player(player.id).unwrap(), 5);
            early.step(input_of, &mut early_events);
            late.step(input_of, &mut late_events);
            prop_assert_eq!(places(early.world()), places(late.world()));
        }
        let later: Vec<_> = early_events.iter().map(|event| Event { tick: event.tick.after(start), ..*event }).collect();
        prop_assert_eq!(later, late_events);
        prop_assert_eq!((early.ranking(), early.performances()), (late.ranking(), late.performances()));
    }

    #[test]
    fn how_a_round_is_played_changes_none_of_its_drops(spec in any_spec()) {
        let spec = RoundSpec { difficulty: Difficulty::Easy, ..spec };
        let [one, other] = [1, 2].map(|pilots| drops(spec.clone(), pilots));
        // A full arena takes no drop, and a round against the sky may be lost early.
        let in_both: Vec<_> = one.iter().filter_map(|(id, drop)| Some((drop, other.get(id)?))).collect();
        prop_assert!(in_both.len() > 3 && 10 * in_both.len() >= 7 * one.len().min(other.len()));
        for (one, other) in in_both {
            prop_assert_eq!(one, other);
        }
    }

    #[test]
    fn a_rooms_round_comes_again_from_its_spec_and_its_log_however_long_the_lobby_lasted(seed: u64, mode in 0..Mode::ALL.len(), lobby_ms in 0..20_000_u64) {
        let choice = Choice { rounds: 1, mode: Mode::ALL[mode].name().to_owned(), ..Choice::default() };
        let settings = RoomSettings { choice, ..RoomSettings::private(12, seed) };
        let mut sim = Simulation::new(settings.clone());
        sim.room = Room::new(settings).logging_inputs();
        sim.join(&["Ada"], LinkProfile::jittery(150), fidget(seed));
        sim.join(&["Ben"], LinkProfile::stalling(80), Style::Planner(BotStrength::Hard).pilot(seed));
        sim[ADA].send(ClientMessage::SetBots(2));
        sim.run_for(millis(lobby_ms));
        sim[ADA].send(ClientMessage::Start);
        sim.run_to(Phase::Countdown);
        let cleo = sim.join(&["Cleo"], LinkProfile::steady(30), fidget(!seed));
        sim.run_to(Phase::Playing);
        let ada = sim[ADA].player();
        sim[ADA].send(ClientMessage::SetHelp(ada, Help::NoHits));
        sim.run_for(seconds(1));
        sim.leave(cleo);
        sim.run_to(Phase::Results);

        let played = sim.room.heat().unwrap();
        let log = played.log().unwrap();
        let has = |action| log.entries.iter().any(|entry| entry.action == action);
        // A bot plays on for someone who leaves a team.
        prop_assert_eq!(has(SeatAction::Leave), !Mode::ALL[mode].format().has_teams);
        prop_assert!(has(SeatAction::Help(Help::NoHits)));
        prop_assert!(played.start() > Tick(0) && played.performances().len() >= 5);
        for _ in 0..2 {
            let again = Heat::play_log(played.spec().clone(), log);
            prop_assert_eq!((again.ranking(), again.performances()), (played.ranking(), played.performances()));
            prop_assert_eq!(&again.world().mode, &played.world().mode);
        }
    }
}

#[test]
fn one_seed_gives_a_room_one_first_round_however_long_the_lobby_lasted() {
    let [soon, late] = [millis(500), millis(7300)].map(|wait| {
        let choice = Choice::single(Mode::Catch, "ridge");
        let mut sim = Simulation::new(RoomSettings { choice, ..RoomSettings::private(15, 9) });
        sim.join(&["Ada", "Ben"], LinkProfile::steady(20), giftfall_tests::simulated::idle());
        sim.run_for(wait);
        sim.ready_all();
        sim.run_to(Phase::Results);
        let start = sim.room.heat().unwrap().start();
        let frames = sim.history.range(start..).map(|(_, world)| places(world));
        frames.collect::<Vec<_>>()
    });
    assert!(soon.len() > 600 && soon == late);
}
