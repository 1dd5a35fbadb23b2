//! The host's choice: which names it may have, and what each round of a cup makes of it.

use serde::{Deserialize, Serialize};

use crate::protocol::{
    Choice, ChoiceRequest, ErrorCode, NO_TWIST, Offers, ROUND_COUNTS, Refusal, SHUFFLE,
};
use crate::sim::{Difficulty, Mode, Rules, catalogue};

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

/// A request with any fault changes nothing.
pub fn amend(choice: &Choice, request: ChoiceRequest) -> Result<Choice, Refusal> {
    fn known<T: ToString>(
        what: &str,
        asked: Option<T>,
        all: &[T],
    ) -> Result<Option<usize>, Refusal> {
        let Some(asked) = asked.map(|asked| asked.to_string()) else { return Ok(None) };
        let all: Vec<_> = all.iter().map(T::to_string).collect();
        let refusal = || {
            ErrorCode::BadMessage.because(format!(
                "\"{what}\" is one of {}, and not {:?}.",
                all.join(", "),
                format!("{asked:.40}")
            ))
        };
        all.iter().position(|name| *name == asked).map(Some).ok_or_else(refusal)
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
pub struct Fixture {
    mode: Mode,
    arena: String,
    twist: Option<String>,
}

impl From<&Rules> for Fixture {
    fn from(rules: &Rules) -> Self {
        let twist = rules.twist.as_ref().map(|twist| twist.name.clone());
        Self { mode: rules.mode, arena: rules.arena.name.clone(), twist }
    }
}

/// The rules of the round that follows `played`. A name that this server lacks, in a room that has
/// come from another, is shuffled.
pub fn draw_round(choice: &Choice, played: &[Fixture], players: usize, seed: u64) -> Rules {
    let (catalogue, random) = (catalogue(), &mut fastrand::Rng::with_seed(seed));
    let is_cup = choice.rounds > 1;
    let is_opening = is_cup && played.is_empty();
    let is_final = is_cup && played.len() + 1 == usize::from(choice.rounds);

    let fixed_mode = Mode::ALL.into_iter().find(|mode| mode.name() == choice.mode);
    let mode = fixed_mode.unwrap_or_else(|| {
        let suits = |mode: &Mode| match mode {
            Mode::Catch => true,
            _ if is_opening => false,
            Mode::Classic => false,
            // The last round must be able to part any two.
            Mode::Teams => players > 2 && !is_final,
            Mode::Together => !is_final,
            Mode::Delivery => true,
        };
        let modes = Mode::ALL.into_iter().filter(suits);
        freshest(modes, played, |mode, round| round.mode == *mode, random).unwrap_or(Mode::Catch)
    });

    let arena = catalogue.arena(&choice.arena).or_else(|| {
        let roomy = catalogue.arenas.iter().filter(|file| players <= file.most_players);
        freshest(roomy, played, |file, round| round.arena == file.arena.name, random)
    });

    let twist = catalogue.twist(&choice.twist).or_else(|| {
        let is_twisted =
            choice.twist != NO_TWIST && !is_opening && random.u32(..100) < TWISTED_PERCENT;
        // Its allowance of breaks is for the plain game.
        let twists = catalogue.twists.iter().filter(|_| is_twisted && mode != Mode::Together);
        freshest(twists, played, |twist, round| round.twist.as_ref() == Some(&twist.name), random)
    });

    let mut rules =
        Rules::new(mode, &arena.map(|file| file.arena.clone()).unwrap_or_default(), twist);
    rules.powers.favour_the_last &= choice.catch_up;
    rules
}

/// One of those that have been played least, and not in the round before unless there is no other.
fn freshest<T>(
    candidates: impl Iterator<Item = T>,
    played: &[Fixture],
    was_in: impl Fn(&T, &Fixture) -> bool,
    random: &mut fastrand::Rng,
) -> Option<T> {
    candidates.min_by_key(|candidate| {
        let times = played.iter().filter(|round| was_in(candidate, round)).count();
        (played.last().is_some_and(|last| was_in(candidate, last)), times, random.u32(..))
    })
}
