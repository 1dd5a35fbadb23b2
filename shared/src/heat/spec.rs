//! All that decides a round, as data.

use std::sync::Arc;

use arrayvec::ArrayVec;
use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::Staging;
use crate::sim::{
    Arena, Difficulty, Help, MAX_PLAYERS, Mode, PlayerId, Rules, TICKS_PER_SECOND, Team, Tick,
    Twist, lot,
};

/// Mechanisms start up to this far into their cycles, so that no two rounds open alike.
const MOST_HEAD_START_TICKS: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundSpec {
    pub mode: Mode,
    pub arena: Arena,
    pub twist: Option<Twist>,
    /// For a mode that is played against the sky.
    pub difficulty: Difficulty,
    /// Whether power-ups fall nearer to whoever is behind.
    pub catch_up: bool,
    /// Of play, after the countdown.
    pub seconds: u16,
    /// Whether it ends as soon as its mode says that it is decided.
    pub ends_early: bool,
    /// It gives every drop to come, so the players must not learn it.
    pub seed: u64,
    pub line_up: ArrayVec<Entrant, MAX_PLAYERS>,
    /// Only a level has one, and no room plays a level, so no checkpoint holds it.
    #[serde(skip)]
    pub staging: Option<Arc<Staging>>,
}

/// A player as a round opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub player: PlayerId,
    pub team: Option<Team>,
    pub help: Help,
    /// The score that they start with.
    pub head_start: u16,
}

impl Entrant {
    pub fn new(player: PlayerId) -> Self {
        Self { player, team: None, help: Help::None, head_start: 0 }
    }
}

impl RoundSpec {
    /// With no twist, and nobody in it yet.
    pub fn new(mode: Mode, arena: &Arena, seconds: u16, seed: u64) -> Self {
        Self {
            mode,
            arena: arena.clone(),
            twist: None,
            difficulty: Difficulty::default(),
            catch_up: true,
            seconds,
            ends_early: true,
            seed,
            line_up: ArrayVec::new(),
            staging: None,
        }
    }

    /// Lines up players 1 to `count`. Where the mode has teams, they are on each in turn.
    pub fn with_players(mut self, count: usize) -> Self {
        let entrant = |number: usize| Entrant {
            team: self.mode.format().has_teams.then_some(Team::BOTH[number % 2]),
            ..Entrant::new(PlayerId(number as u16))
        };
        self.line_up = (1..=count.min(MAX_PLAYERS)).map(entrant).collect();
        self
    }

    /// The seed of whatever clients work out for themselves. It gives nothing of the drops away.
    pub fn draw_seed(&self) -> u32 {
        secret_stream(self.seed, 0).next_u32()
    }

    /// The rules for a world that begins at `start`. Mechanisms follow the world's tick, so they are
    /// set back by as much as that has already run.
    pub(super) fn rules_from(&self, start: Tick) -> Rules {
        let mut rules = Rules::new(self.mode, &self.arena, self.twist.as_ref());
        rules.powers.favour_the_last &= self.catch_up;
        if let Some(staging) = &self.staging {
            staging.tune(&mut rules);
        }
        if let Some(timetable) = &mut rules.specials.timetable {
            timetable.fit(u32::from(self.seconds) * TICKS_PER_SECOND);
        }
        let play_begins = start.after(self.mode.format().countdown_ticks);
        rules.arena.fit_to_round(play_begins, u32::from(self.seconds) * TICKS_PER_SECOND);
        let head_start = 1 + lot(self.draw_seed().into(), u64::MAX) % MOST_HEAD_START_TICKS;
        // A level's drops are timed against its mechanisms, so those start as play does.
        let ahead = if self.staging.is_some() {
            play_begins.0.wrapping_neg()
        } else {
            (head_start as u32).wrapping_sub(start.0)
        };
        rules.arena.advance_mechanisms(ahead);
        rules
    }
}

/// One of a seed's independent streams of random numbers. It is a cipher, because a lighter generator
/// could be worked out from what it has given so far.
pub fn secret_stream(seed: u64, number: u64) -> ChaCha8Rng {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(number);
    random
}
