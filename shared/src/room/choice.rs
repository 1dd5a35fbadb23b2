//! The host's choice: which names it may have, and what each round of a cup makes of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::arenas::Arenas;
use crate::heat::RoundSpec;
use crate::protocol::{Choice, ChoiceRequest, NO_TWIST, ROUND_COUNTS, Refusal, SHUFFLE};
use crate::sim::{Arena, Difficulty, Format, Mode, catalogue, lot};

/// After the first round, this share of shuffled rounds has a twist.
const TWISTED_PERCENT: u32 = 65;

/// Of a list of modes. Any more are repeats or mistakes, and not worth a room's time.
const MOST_NAMES_CHECKED: usize = 16;

pub fn mode_names() -> Vec<String> {
    [SHUFFLE].into_iter().chain(Mode::ALL.map(Mode::name)).map(str::to_owned).collect()
}

pub fn twist_names() -> Vec<String> {
    let twists = catalogue().twists.iter().map(|twist| twist.name.as_str());
    [SHUFFLE, NO_TWIST].into_iter().chain(twists).map(str::to_owned).collect()
}

/// The arenas stay as they were asked for, and are for [`Arenas::for_choice`] to check.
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
            None => Err(Refusal::not_offered(what, &asked, all)),
        }
    }
    let name = |what, asked, all: &[String], old: &String| {
        known(what, asked, all).map(|index| index.map_or(old, |index| &all[index]).clone())
    };
    let levels = Difficulty::ALL.map(Difficulty::name);
    let all_modes = Mode::ALL.map(Mode::name);
    let mix = |asked: Vec<String>| -> Result<_, Refusal> {
        for name in asked.iter().take(MOST_NAMES_CHECKED) {
            known("modes", Some(name.as_str()), &all_modes)?;
        }
        let picked = all_modes.iter().filter(|name| asked.iter().any(|asked| asked == *name));
        Ok(picked.map(|&name| name.to_owned()).collect())
    };
    let level = known("difficulty", request.difficulty.as_deref(), &levels)?;
    Ok(Choice {
        rounds: known("rounds", request.rounds, &ROUND_COUNTS)?
            .map_or(choice.rounds, |index| ROUND_COUNTS[index]),
        mode: name("mode", request.mode, &mode_names(), &choice.mode)?,
        modes: request.modes.map_or(Ok(choice.modes.clone()), mix)?,
        arena: request.arena.unwrap_or_else(|| choice.arena.clone()),
        arenas: request.arenas.unwrap_or_else(|| choice.arenas.clone()),
        twist: name("twist", request.twist, &twist_names(), &choice.twist)?,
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

/// The rounds that a shuffle tries not to repeat.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct History {
    pub this_cup: Vec<PlayedRound>,
    pub last_cup: Vec<PlayedRound>,
}

impl From<&RoundSpec> for PlayedRound {
    fn from(spec: &RoundSpec) -> Self {
        let twist = spec.twist.as_ref().map(|twist| twist.name.clone());
        Self { mode: spec.mode, arena: spec.arena.name.clone(), twist }
    }
}

/// A room's very first round, with nobody in it yet.
pub fn draw_round(choice: &Choice, players: usize, seconds: u16, seed: u64) -> RoundSpec {
    draw_next_round(choice, &Arenas::default(), &History::default(), players, seconds, seed)
}

/// A name that the room lacks is shuffled.
pub(super) fn draw_next_round(
    choice: &Choice,
    arenas: &Arenas,
    history: &History,
    players: usize,
    seconds: u16,
    seed: u64,
) -> RoundSpec {
    let played = &history.this_cup;
    let mut spec = RoundSpec::new(Mode::Catch, &Arena::default(), seconds, seed);
    (spec.difficulty, spec.catch_up) = (choice.difficulty, choice.catch_up);
    // Everyone sees what is drawn here, so it must not come straight from the seed.
    let random = &mut fastrand::Rng::with_seed(lot(spec.draw_seed().into(), 1));
    let catalogue = catalogue();
    let is_cup = choice.rounds > 1;
    let is_opening = is_cup && played.is_empty();
    let is_final = is_cup && played.len() + 1 == usize::from(choice.rounds);

    spec.mode = Mode::named(&choice.mode).unwrap_or_else(|| {
        // In order of how much each matters, since the host's mix may have no mode that suits.
        let objections = |mode: &Mode| {
            let (format, before) = (mode.format(), played.last().map(|round| round.mode.format()));
            let is_for_sides = |format: &Format| !format.ranks_single_players;
            [
                players < format.shuffle.fewest_players,
                is_final && !format.shuffle.as_last,
                is_opening && !format.shuffle.as_first,
                is_for_sides(format) && before.is_some_and(is_for_sides),
            ]
        };
        let mix = Mode::ALL.into_iter().filter(|&mode| choice.shuffles_in(mode));
        let fewest = mix.clone().map(|mode| objections(&mode)).min();
        let modes = mix.filter(|mode| Some(objections(mode)) == fewest);
        freshest(modes, history, |mode, round| round.mode == *mode, random).unwrap_or(spec.mode)
    });
    let format = spec.mode.format();
    spec.seconds = format.seconds_of(seconds);
    if format.is_plain {
        return spec;
    }

    let arena = arenas.get(&choice.arena).map(Arc::as_ref).or_else(|| {
        // Where none in the mix is for so many, the roomiest must do.
        let mix = arenas.in_the_mix(choice);
        let seats = mix.iter().map(|arena| arena.most_players()).max().unwrap_or(0).min(players);
        let roomy = mix.into_iter().filter(|arena| seats <= arena.most_players());
        freshest(roomy, history, |arena, round| round.arena == arena.name, random)
    });
    let twist = catalogue.twist(&choice.twist).filter(|twist| format.takes(twist)).or_else(|| {
        let is_twisted = choice.twist != NO_TWIST
            && catalogue.twist(&choice.twist).is_none()
            && format.shuffle.with_a_twist
            && !is_opening
            && random.u32(..100) < TWISTED_PERCENT;
        let twists = catalogue.twists.iter().filter(|twist| is_twisted && format.takes(twist));
        freshest(twists, history, |twist, round| round.twist.as_ref() == Some(&twist.name), random)
    });
    let arena = arena.map_or(spec.arena, Arena::clone);
    RoundSpec { arena, twist: twist.cloned(), ..spec }
}

/// One of those that have been played least, in this cup and then in the last, and not in the round
/// before unless there is no other.
fn freshest<T>(
    candidates: impl Iterator<Item = T>,
    History { this_cup, last_cup }: &History,
    was_in: impl Fn(&T, &PlayedRound) -> bool,
    random: &mut fastrand::Rng,
) -> Option<T> {
    candidates.min_by_key(|candidate| {
        let times =
            |cup: &[PlayedRound]| cup.iter().filter(|round| was_in(candidate, round)).count();
        let was_just_played = this_cup.last().is_some_and(|last| was_in(candidate, last));
        (was_just_played, times(this_cup), times(last_cup), random.u32(..))
    })
}
