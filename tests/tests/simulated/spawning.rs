//! What the server drops, and when.

use giftfall_shared::heat::Spawner;
use giftfall_shared::sim::*;

/// A 90 s round about to begin.
fn opening_world(players: usize, rules: &Rules) -> World {
    let ends = Some(Tick(90 * TICKS_PER_SECOND));
    let round = Round { phase: Phase::Playing, began: Tick(0), ends, draw_seed: 0 };
    let player = |seat| Player::new(PlayerId(seat as u16), Length::ZERO, rules);
    World { round, players: (0..players).map(player).collect(), ..World::default() }
}

/// Each drop of a 90 s round as it is born, with its tick.
fn drops(players: usize, seed: u64) -> Vec<(Tick, Item)> {
    let rules = Rules::default();
    let (mut world, mut spawner) = (opening_world(players, &rules), Spawner::new(seed));
    let mut drops = Vec::new();
    for tick in (1..=100 * TICKS_PER_SECOND).map(Tick) {
        world.tick = tick;
        spawner.spawn(&mut world, &rules);
        drops.extend(world.items.drain(..).map(|item| (tick, item)));
    }
    drops
}

fn many_rounds(players: usize) -> Vec<(Tick, Item)> {
    (0..100).flat_map(|seed| drops(players, seed)).collect()
}

#[test]
fn the_rate_grows_with_the_players_and_the_clock_and_doubles_in_the_downpour() {
    let spawning = Rules::default().spawning;
    for players in [1, 8] {
        let drops = many_rounds(players as usize);
        let per_second =
            f64::from(spawning.base_per_minute + spawning.per_player_per_minute * players) / 60.0;
        for (from, factor) in [(2, 0.835), (39, 1.0), (66, 1.12), (78, 2.0 * 1.173), (90, 0.0)] {
            let ticks = from * 60 + 1..=(from + 12) * 60;
            let count = drops.iter().filter(|(tick, _)| ticks.contains(&tick.0)).count() as f64;
            let expected = 100.0 * 12.0 * per_second * factor;
            assert!(
                (count - expected).abs() <= expected * 0.05,
                "from {from} s: {count} for {expected}"
            );
        }
    }
}

#[test]
fn the_kinds_come_in_their_shares() {
    let (drops, spawning) = (many_rounds(4), Rules::default().spawning);
    for (kind, percent) in [
        (ItemKind::Bundle, spawning.bundle_percent),
        (ItemKind::Coal, spawning.coal_percent),
        (ItemKind::Ornament, spawning.ornament_percent),
    ] {
        let count = drops.iter().filter(|(_, item)| item.kind == kind).count();
        assert_eq!((100.0 * count as f64 / drops.len() as f64).round(), f64::from(percent));
    }
}

#[test]
fn less_falls_on_high_ground_in_a_crowd() {
    let rules = Rules::new(Mode::Catch, catalogue().arena("pond").unwrap(), None);
    let bridge = Length::units(950)..Length::units(1250);
    // Beside what an even sky would give it.
    let share = |players| {
        let (mut world, mut spawner) = (opening_world(players, &rules), Spawner::new(1));
        let mut xs = Vec::new();
        while xs.len() < 5000 {
            spawner.spawn(&mut world, &rules);
            xs.extend(world.items.drain(..).map(|item| item.x.position));
        }
        let (left, right) = rules.drop_span(players);
        let even = xs.len() as f32 * 300.0 / (right - left).to_units();
        xs.iter().filter(|x| bridge.contains(x)).count() as f32 / even
    };
    assert!((0.85..1.05).contains(&share(2)) && (0.45..0.7).contains(&share(8)));
}

#[test]
fn a_drop_has_its_own_id_lies_inside_the_arena_and_shows_after_500_ms() {
    let (rules, drops) = (Rules::default(), drops(8, 1));
    assert!(drops.is_sorted_by(|(_, one), (_, next)| one.id.successor().successor() < next.id));
    for (_, item) in drops {
        assert!(
            (rules.items.radius..=VILLAGE_WIDTH - rules.items.radius).contains(&item.x.position)
        );
        let showing = falls_to(&item, rules.sight_height(), &rules);
        assert_eq!(showing.map(|passage| passage.in_ticks), Some(30));
    }
}

#[test]
fn at_most_48_items_are_alive() {
    let rules = Rules::default();
    let (mut world, mut spawner) = (opening_world(8, &rules), Spawner::new(1));
    (0..3000).for_each(|_| spawner.spawn(&mut world, &rules));
    assert_eq!(world.items.len(), 48);
}

#[test]
fn a_seed_repeats_its_drops() {
    assert_eq!(drops(2, 7), drops(2, 7));
    assert_ne!(drops(2, 7), drops(2, 8));
}
