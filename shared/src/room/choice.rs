//! The host's choice: which names it may have, and what each round of a cup makes of it.

use serde::{Deserialize, Serialize};

use crate::heat::RoundSpec;
use crate::protocol::{Choice, ChoiceRequest, NO_TWIST, Offers, ROUND_COUNTS, Refusal, SHUFFLE};
use crate::sim::{Arena, Difficulty, Mode, catalogue, lot};

/// After the first round, this share of shuffled rounds has a twist.
const TWISTED_PERCENT: u32 = 65;

pub fn offers() -> Offers {
    fn list<'a>(first: &[&'a str], rest: impl Iterator<Item = &'a str>) -> Vec<String> {
        first.iter().copied().chain(rest).map(str::to_owned).collect()
    }
    let catalogue = catalogue();
    Offers {
        modes: list(&[SHUFFLE], Mode::ALL.into_iter().map(Mode::name)),
        arenas: list(&[SHUFFLE], catalogue.arenas.iter().map(|file| file.arena.name.as_str())),
        twists: list(
            &[SHUFFLE, NO_TWIST],
            catalogue.twists.iter().map(|twist| twist.name.as_str()),
        ),
    }
}

/// A request with anything wrong in it changes nothing.
pub fn amend(choice: &Choice, request: ChoiceRequest) -> Result<Choice, Refusal> {
    fn known<T: ToString>(
        what: &str,
        asked: Option<T>,
        all: &[T],
    ) -> Result<Option<usize>, Refusal> {
        let Some(asked) = asked.map(|asked| asked.to_string()) else { return Ok(None) };
        let all: Vec<_> = all.iter().map(T::to_string).collect();
        match all.iter().position(|name| *name == asked) {
            Some(index) => Ok(Some(index)),
            None => Err(Refusal::NotOffered {
                key: what.to_owned(),
                asked: format!("{asked:.40}"),
                offered: all,
            }),
        }
    }
    let name = |what, asked, all: &[String], old: &String| {
        known(what, asked, all).map(|index| index.map_or(old, |index| &all[index]).clone())
    };
    let (offers, levels) = (offers(), Difficulty::ALL.map(Difficulty::name));
    let level = known("difficulty", request.difficulty.as_deref(), &levels)?;
    Ok(Choice {
        rounds: known("rounds", request.rounds, &ROUND_COUNTS)?
            .map_or(choice.rounds, |index| ROUND_COUNTS[index]),
        mode: name("mode", request.mode, &offers.modes, &choice.mode)?,
        arena: name("arena", request.arena, &offers.arenas, &choice.arena)?,
        twist: name("twist", request.twist, &offers.twists, &choice.twist)?,
        difficulty: level.map_or(choice.difficulty, |index| Difficulty::ALL[index]),
        catch_up: request.catch_up.unwrap_or(choice.catch_up),
    })
}

/// What one round of a cup was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedRound {
    mode: Mode,
    arena: String,
    twist: Option<String>,
}

impl From<&RoundSpec> for PlayedRound {
    fn from(spec: &RoundSpec) -> Self {
        let twist = spec.twist.as_ref().map(|twist| twist.name.clone());
        Self { mode: spec.mode, arena: spec.arena.name.clone(), twist }
    }
}

/// The round that follows `played`, with nobody in it yet. A name that this server lacks, in a room
/// that has come from another, is shuffled.
pub fn draw_round(
    choice: &Choice,
    played: &[PlayedRound],
    players: usize,
    seconds: u16,
    seed: u64,
) -> RoundSpec {
    let mut spec = RoundSpec::new(Mode::Catch, &Arena::default(), seconds, seed);
    (spec.difficulty, spec.catch_up) = (choice.difficulty, choice.catch_up);
    // Everyone sees what is drawn here, so it must not come straight from the seed.
    let random = &mut fastrand::Rng::with_seed(lot(spec.draw_seed().into(), 1));
    let catalogue = catalogue();
    let is_cup = choice.rounds > 1;
    let is_opening = is_cup && played.is_empty();
    let is_final = is_cup && played.len() + 1 == usize::from(choice.rounds);

    spec.mode = Mode::named(&choice.mode).unwrap_or_else(|| {
        let suits = |mode: &Mode| {
            let shuffle = &mode.format().shuffle;
            let suits_the_turn = match (is_opening, is_final) {
                (true, _) => shuffle.as_first,
                (_, true) => shuffle.as_last,
                _ => shuffle.in_between,
            };
            suits_the_turn && players >= shuffle.fewest_players
        };
        let modes = Mode::ALL.into_iter().filter(suits);
        freshest(modes, played, |mode, round| round.mode == *mode, random).unwrap_or(spec.mode)
    });
    let format = spec.mode.format();
    if format.is_plain {
        return spec;
    }

    let arena = catalogue.arena(&choice.arena).or_else(|| {
        let roomy = catalogue.arenas.iter().filter(|file| players <= file.most_players);
        freshest(roomy, played, |file, round| round.arena == file.arena.name, random)
    });
    let twist = catalogue.twist(&choice.twist).or_else(|| {
        let is_twisted = choice.twist != NO_TWIST
            && format.shuffle.with_a_twist
            && !is_opening
            && random.u32(..100) < TWISTED_PERCENT;
        let twists = catalogue.twists.iter().filter(|_| is_twisted);
        freshest(twists, played, |twist, round| round.twist.as_ref() == Some(&twist.name), random)
    });
    let arena = arena.map_or(spec.arena, |file| file.arena.clone());
    RoundSpec { arena, twist: twist.cloned(), ..spec }
}

/// One of those that have been played least, and not in the round before unless there is no other.
fn freshest<T>(
    candidates: impl Iterator<Item = T>,
    played: &[PlayedRound],
    was_in: impl Fn(&T, &PlayedRound) -> bool,
    random: &mut fastrand::Rng,
) -> Option<T> {
    candidates.min_by_key(|candidate| {
        let times = played.iter().filter(|round| was_in(candidate, round)).count();
        (played.last().is_some_and(|last| was_in(candidate, last)), times, random.u32(..))
    })
}
