//! Bots play a thousand arenas that nobody has tuned, each in Catch and in one other mode.
//!
//! `GIFTFALL_ARENAS=FIRST..END` picks other seeds.

use giftfall_shared::heat::RoundSpec;
use giftfall_shared::protocol::BotStrength;
use giftfall_shared::sim::{Arena, Mode};
use giftfall_tests::arenas::{Shape, can_get_down, check_places, generate};
use giftfall_tests::report::{on_all_cores, seeds};
use giftfall_tests::tournament::{Bout, ROUND_SECONDS, Style};

const BOTS: usize = 4;
/// Most arenas need no longer. Where the way up is by a slow lift, bots get a whole round.
const SHORT_ROUND_SECONDS: u16 = 15;
/// Between them, in Catch.
const LEAST_SCORE: u16 = 8;

/// Returns the bots' total, and panics if any of them falls through something or is left stranded.
fn play(arena: &Arena, mode: Mode, seconds: u16, seed: u64) -> u16 {
    let styles = [Style::Planner(BotStrength::ALL[seed as usize % BotStrength::ALL.len()]); BOTS];
    let mut bout = Bout::of_styles(RoundSpec::new(mode, arena, seconds, seed), &styles);
    let mut before = None;
    let scores = bout.play_with(|heat, _| {
        if let Some(before) = before.replace(heat.world().clone()) {
            check_places(&before, heat.world(), heat.rules());
        }
    });
    let (world, rules) = (bout.heat.world(), bout.heat.rules());
    for player in world.players.iter().filter(|player| !player.is_out()) {
        assert!(can_get_down(player, world.tick, rules), "seed {seed} has trapped {player:?}");
    }
    scores.iter().sum()
}

/// The modes in which the bots scored too little.
fn barren_modes(seed: u64) -> Vec<(u64, Mode)> {
    let arena = generate(seed).build().expect("it has passed the check");
    let is_another = |mode: &Mode| *mode != Mode::Catch && !mode.format().is_plain;
    let other =
        Mode::ALL.into_iter().filter(is_another).cycle().nth(seed as usize / Shape::ALL.len());
    let is_barren = |&(mode, least): &(Mode, u16)| {
        let lengths = [SHORT_ROUND_SECONDS, ROUND_SECONDS];
        lengths.into_iter().all(|seconds| play(&arena, mode, seconds, seed) < least)
    };
    let modes = [(Mode::Catch, LEAST_SCORE)].into_iter().chain(other.map(|mode| (mode, 1)));
    modes.filter(is_barren).map(|(mode, _)| (seed, mode)).collect()
}

#[test]
fn nobody_is_stuck_or_falls_through_and_the_bots_score() {
    let seeds = seeds("GIFTFALL_ARENAS", 0..1000);
    let barren = on_all_cores(seeds.end - seeds.start, |index| barren_modes(seeds.start + index));
    assert_eq!(barren.concat(), []);
}
