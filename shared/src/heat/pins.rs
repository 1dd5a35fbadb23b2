//! Plays the lines of `tests/fixtures/simulation.txt`, which pin what the game computes. The browser
//! game has this too, which shows that it computes the same as the desktop.
//!
//! | Line | Pins |
//! |---|---|
//! | `lobby SEED = SUM` | Walking about, and the tree |
//! | `round MODE ARENA TWIST SEED = SUM` | `step` by itself, under made-up drops |
//! | `heat MODE ARENA TWIST SEED = SUM` | A whole heat, with its line-up, drops and mechanisms |

use super::{Heat, RoundSpec};
use crate::sim::rehearsal::{made_up_input, rehearse_lobby, rehearse_round};
use crate::sim::{Checksum, Event, Mode, Rules, catalogue};

const HEAT_SECONDS: u16 = 20;
const HEAT_PLAYERS: usize = 6;

/// The number of the first line that does not come true, from 1.
pub fn first_false_line(text: &str) -> Option<usize> {
    let is_true = |line: &str| {
        let (case, sum) = line.split_once(" = ")?;
        (play(case, &mut Vec::new())?.to_string() == sum).then_some(())
    };
    text.lines().position(|line| is_true(line).is_none()).map(|index| index + 1)
}

/// `case` is a line up to its ` = `. What happens is appended to `events`.
pub fn play(case: &str, events: &mut Vec<Event>) -> Option<Checksum> {
    let (words, seed) = case.rsplit_once(' ')?;
    let (words, seed): (Vec<_>, _) = (words.split(' ').collect(), seed.parse().ok()?);
    let [kind, mode, arena, twist] = words[..] else {
        return (words == ["lobby"]).then(|| rehearse_lobby(seed).0);
    };
    let (mode, arena) = (Mode::named(mode)?, catalogue().arena(arena)?);
    let twist = catalogue().twist(twist);
    match kind {
        "round" => Some(rehearse_round(&Rules::new(mode, arena, twist), seed, events)),
        "heat" => {
            let spec = RoundSpec::new(mode, arena, HEAT_SECONDS, seed).with_players(HEAT_PLAYERS);
            Some(rehearse_heat(RoundSpec { twist: twist.cloned(), ..spec }, events))
        }
        _ => None,
    }
}

fn rehearse_heat(spec: RoundSpec, events: &mut Vec<Event>) -> Checksum {
    let (seed, first_event) = (spec.seed, events.len());
    let (mut heat, mut sum) = (Heat::new(spec), Checksum::default());
    while !heat.is_over() {
        let before = heat.world().clone();
        heat.step(|player| made_up_input(&before, player, seed), events);
        sum.add_world(heat.world());
    }
    events[first_event..].iter().for_each(|event| sum.add_event(event));
    sum
}
