//! Bots play a thousand arenas that nobody has tuned, each in Catch and in one other mode.
//!
//! `GIFTFALL_ARENAS=FIRST..END` picks other seeds.

use giftfall_shared::heat::RoundSpec;
use giftfall_shared::protocol::BotStrength;
use giftfall_shared::sim::{Arena, Mode, Player, Point};
use giftfall_tests::arenas::{Shape, can_get_down, check_places, generate};
use giftfall_tests::report::{on_all_cores, seeds};
use giftfall_tests::tournament::{Bout, ROUND_SECONDS, Style};

const BOTS: usize = 4;
/// Most arenas need no longer. Where the way up is by a slow lift, bots get a whole round.
const SHORT_ROUND_SECONDS: u16 = 15;
/// Between them, in Catch.
const LEAST_SCORE: u16 = 8;

#[derive(Clone, Debug, PartialEq)]
enum Fault {
    Trapped(Point),
    LowScore(u16),
}

/// It panics if anything falls through a floor.
fn play(arena: &Arena, mode: Mode, seconds: u16, seed: u64) -> Result<(), Fault> {
    let styles = [Style::Planner(BotStrength::ALL[seed as usize % BotStrength::ALL.len()]); BOTS];
    let mut bout = Bout::of_styles(RoundSpec::new(mode, arena, seconds, seed), &styles);
    let mut before = None;
    let scores = bout.play_with(|heat, _| {
        if let Some(before) = before.replace(heat.world().clone()) {
            check_places(&before, heat.world(), heat.rules());
        }
    });
    let (world, rules) = (bout.heat.world(), bout.heat.rules());
    let is_trapped =
        |player: &&Player| !player.is_out() && !can_get_down(player, world.tick, rules);
    if let Some(player) = world.players.iter().find(is_trapped) {
        return Err(Fault::Trapped(player.position()));
    }
    let (score, least) = (scores.iter().sum(), if mode == Mode::Catch { LEAST_SCORE } else { 1 });
    if score < least { Err(Fault::LowScore(score)) } else { Ok(()) }
}

fn faults(seed: u64) -> Vec<(u64, Mode, Fault)> {
    let arena = generate(seed).build().expect("it has passed the check");
    let is_another = |mode: &Mode| *mode != Mode::Catch && !mode.format().is_plain;
    let other =
        Mode::ALL.into_iter().filter(is_another).cycle().nth(seed as usize / Shape::ALL.len());
    let fault_in = |mode| match play(&arena, mode, SHORT_ROUND_SECONDS, seed) {
        Err(Fault::LowScore(_)) => play(&arena, mode, ROUND_SECONDS, seed).err(),
        outcome => outcome.err(),
    };
    let modes = [Mode::Catch].into_iter().chain(other);
    modes.filter_map(|mode| Some((seed, mode, fault_in(mode)?))).collect()
}

#[test]
fn nobody_is_stuck_or_falls_through_and_the_bots_score() {
    let seeds = seeds("GIFTFALL_ARENAS", 0..1000);
    let faults = on_all_cores(seeds.end - seeds.start, |index| faults(seeds.start + index));
    assert_eq!(faults.concat(), []);
}
