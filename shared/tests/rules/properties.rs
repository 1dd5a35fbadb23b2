//! What holds in any round, checked on crowded random ones.

use std::collections::{BTreeSet, HashMap};

use giftfall_shared::protocol::wire::{Borrowed, read_server};
use giftfall_shared::protocol::{Delta, ServerMessage};
use giftfall_shared::sim::ItemKind::{Bundle, Coal, Gift, Ornament};
use giftfall_shared::sim::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::scene::*;

const DROPPING_TICKS: u32 = 600;
/// Long enough for the last drop to be thrown, to spill a gift, and for that to break.
const SETTLING_TICKS: u32 = 2400;

/// Plays random inputs under random drops. The same seed gives the same round, seen in a mirror
/// if `side` is −1. `watch` is called after every tick. Returns the scene and the drops' ids.
fn melee(seed: u64, side: i32, mut watch: impl FnMut(&mut Scene)) -> (Scene, Vec<ItemId>) {
    let mut random = fastrand::Rng::with_seed(seed);
    let spot = |random: &mut fastrand::Rng| 800 + side * 25 * random.i32(1..30);
    let xs: Vec<_> = (0..random.usize(1..=MAX_PLAYERS)).map(|_| spot(&mut random)).collect();
    let (mut scene, mut drops) = (Scene::with_players_at(&xs), Vec::new());
    for tick in 0..DROPPING_TICKS + SETTLING_TICKS {
        for input in &mut scene.inputs {
            if random.u32(..30) == 0 {
                let direction = Direction::from_sign(side * random.i32(-1..=1));
                let throw = velocity(side * random.i32(-2000..2000), random.i32(-500..2000));
                let throw = (tick < DROPPING_TICKS && random.bool()).then_some(throw);
                let movement = Movement { direction, run: random.bool() };
                *input = Input { movement, jump: random.u32(..3) == 0, throw, slide: false };
            }
        }
        if tick < DROPPING_TICKS && random.u32(..5) == 0 && scene.world.has_room_for_a_drop() {
            let kind = [Gift, Gift, Bundle, Coal, Ornament][random.usize(..5)];
            drops.push(scene.drop(kind, [spot(&mut random), random.i32(200..800)]));
        }
        scene.run(1);
        watch(&mut scene);
    }
    (scene, drops)
}

fn statuses(scene: &Scene) -> HashMap<PlayerId, PlayerStatus> {
    scene.world.players.iter().map(|player| (player.id, player.status)).collect()
}

fn endings(scene: &Scene) -> HashMap<ItemId, (Tick, Happening)> {
    let endings = scene.events.iter().filter(|event| event.ends_item());
    endings.map(|event| (event.item, (event.tick, event.what))).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2412), failure_persistence: None, ..ProptestConfig::with_cases(128) })]

    #[test]
    fn each_item_ends_exactly_once(seed: u64) {
        let mut spills = BTreeSet::new();
        let (scene, mut born) = melee(seed, 1, |scene| {
            let is_spilled = |item: &&Item| matches!(item.origin, Origin::Spilled { .. });
            spills.extend(scene.world.items.iter().filter(is_spilled).map(|item| item.id));
        });
        let all = |is_it: fn(Happening) -> bool| scene.events.iter().filter(move |event| is_it(event.what));
        prop_assert_eq!(spills.len(), all(|what| matches!(what, Happening::Hit { spilled: 1, .. })).count());
        born.extend(all(|what| matches!(what, Happening::Thrown { .. })).map(|event| event.item).chain(spills));
        let endings = scene.events.iter().filter(|event| event.ends_item());
        let mut ended: Vec<_> = endings.map(|event| event.item).collect();
        born.sort();
        ended.sort();
        prop_assert_eq!(self::endings(&scene).len(), born.len());
        prop_assert_eq!(ended, born);
    }

    #[test]
    fn scores_add_up_to_catches_less_spills(seed: u64) {
        let (scene, _) = melee(seed, 1, |_| {});
        for (id, status) in statuses(&scene) {
            let gain = |event: &Event| match event.what {
                Happening::Caught { by, .. } if by == id => event.kind.value(&scene.rules).into(),
                Happening::Hit { player, spilled: 1, .. } if player == id => -1,
                _ => 0,
            };
            prop_assert_eq!(i32::from(status.score), scene.events.iter().map(gain).sum::<i32>());
        }
    }

    #[test]
    fn the_order_of_the_seats_does_not_matter(seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let (plain, _) = melee(seed, 1, |_| {});
        let (shuffled, _) = melee(seed, 1, |scene| random.shuffle(&mut scene.world.players));
        prop_assert_eq!(endings(&shuffled), endings(&plain));
        prop_assert_eq!(statuses(&shuffled), statuses(&plain));
    }

    #[test]
    fn a_mirrored_round_has_the_mirrored_outcome(seed: u64) {
        let [plain, mirrored] = [1, -1].map(|side| melee(seed, side, |_| {}).0);
        prop_assert_eq!(endings(&mirrored), endings(&plain));
        for (one, other) in plain.world.players.iter().zip(&mirrored.world.players) {
            prop_assert_eq!(one.x.position + other.x.position, VILLAGE_WIDTH);
        }
    }

    #[test]
    fn nothing_leaves_the_arena(seed: u64) {
        melee(seed, 1, |scene| {
            let radius = scene.rules.items.radius;
            for item in &scene.world.items {
                assert!((radius..=VILLAGE_WIDTH - radius).contains(&item.x.position), "{item:?}");
                assert!(item.y.position >= radius, "{item:?}");
            }
        });
    }

    #[test]
    fn nothing_tunnels_at_any_speed(aim in -49..=49, height in 200..5000, speed in 300..400_000_i32, jump: bool) {
        let mut scene = Scene::with_players_at(&[800]);
        let gift = scene.launch(Gift, [800 + aim, height], velocity(0, -speed));
        scene.input(ADA).jump = jump;
        prop_assert_eq!(scene.story_of(gift), [Happening::Caught { by: ADA, rival: None }]);
    }

    #[test]
    fn the_forecast_of_a_landing_is_exact(x in 24..1576, y in 25..900, vx in -1500..1500, vy in -900..900) {
        let mut scene = Scene::with_players_at(&[]);
        let (gift, rules) = (scene.launch(Gift, [x, y], velocity(vx, vy)), scene.rules.clone()); let forecast = falls_to(scene.item(gift), rules.items.radius, &rules);
        let in_ticks = scene.run_until(|scene| !scene.events.is_empty());
        prop_assert_eq!(forecast, Some(Passage { in_ticks, x: scene.events[0].at.x }));
    }

    #[test]
    fn frames_rebuild_exactly_the_servers_state(seed: u64, ticks_per_frame in 1..5_u32) {
        let (mut sent, mut received, mut delta) = (World::default(), World::default(), Delta::default());
        melee(seed, 1, |scene| {
            if scene.world.tick.0.is_multiple_of(ticks_per_frame) {
                let mut bytes = Vec::new();
                delta.record(&mut sent, &scene.world);
                Borrowed::Delta(&delta).write_to(&mut bytes);
                let Some(Ok(ServerMessage::Delta(read))) = read_server(&bytes).next() else {
                    panic!("the frame was not read back");
                };
                assert_eq!(read.apply(&mut received), Ok(()));
                assert_eq!(received, scene.world);
            }
        });
    }
}
