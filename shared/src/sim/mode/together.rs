//! Everyone against the sky: three waves to get through before too many gifts break.

use serde::{Deserialize, Serialize};

use super::{
    Contender, Format, Goal, ModeState, ModeSummary, Rank, Setup, Shuffle, TickEnd, catch, teams,
};
use crate::sim::{Event, Happening, Length, MAX_PLAYERS, Phase, Player, Round, Rules, Tick, World};

pub(super) const FORMAT: Format = Format {
    name: "together",
    ranks_single_players: false,
    // An arena's allowance of breaks is for the plain game, so no twist is shuffled in.
    shuffle: Shuffle {
        as_first: false,
        as_last: false,
        with_a_twist: false,
        ..catch::FORMAT.shuffle
    },
    tune,
    begin: |setup| {
        ModeState::Together(Together {
            breaks_allowed: breaks_allowed(setup),
            ..Together::default()
        })
    },
    ..catch::FORMAT
};

/// Of the arenas that the rates of drops are for.
const USUAL_WIDTH: Length = Length::units(2200);
const WAVE_DROP_PERCENTS: [u32; Wave::COUNT as usize] = [90, 120, 155];
/// For one to eight players. At the usual rates a large team lets so few gifts break that a single
/// slip would decide the round.
const TEAM_DROP_PERCENTS: [u32; MAX_PLAYERS] = [100, 120, 135, 140, 145, 150, 155, 160];
/// The end of each wave, in which nothing new falls.
const LULL_PERCENT: u32 = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

fn tune(rules: &mut Rules) {
    rules.throwing.pass_ticks = teams::PASS_TICKS;
    let spawning = &mut rules.spawning;
    // Its waves rise by themselves.
    spawning.downpour_ticks = 0;
    spawning.opening_percent = 100;
    spawning.closing_percent = 100;
    spawning.ornament_percent = 0;
    // A team covers a narrow arena so well that hardly a gift would break.
    spawning.per_player_per_minute =
        spawning.per_player_per_minute * USUAL_WIDTH.0 as u32 / rules.arena.width.0.max(1) as u32;
}

fn breaks_allowed(&Setup { rules, players, seconds, difficulty }: &Setup) -> u16 {
    let percent = match difficulty {
        Difficulty::Easy => 160,
        Difficulty::Normal => 92,
        Difficulty::Hard => 60,
    };
    let per_minute = rules.arena.breaks_per_minute[players.clamp(1, MAX_PLAYERS) - 1];
    let allowed = (u64::from(per_minute) * u64::from(seconds) * percent).div_ceil(6000);
    allowed.try_into().unwrap_or(u16::MAX)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wave {
    /// From 1.
    pub number: u32,
    pub began: Tick,
    pub is_lull: bool,
}

impl Wave {
    pub const COUNT: u32 = 3;

    /// Of a round in play.
    pub fn of(round: &Round, tick: Tick) -> Self {
        let length = (round.ticks_left(round.began).unwrap_or(0) / Self::COUNT).max(1);
        let index = (tick.since(round.began) / length).min(Self::COUNT - 1);
        let began = round.began.after(index * length);
        let is_lull = tick.since(began) > length - length / 100 * LULL_PERCENT;
        Self { number: index + 1, began, is_lull }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Together {
    pub broken: u16,
    /// One more than this loses the round.
    pub breaks_allowed: u16,
    /// Those that have been caught since a gift was last mended.
    pub passes: u16,
}

impl Together {
    /// How many passes mend a broken gift.
    pub fn passes_per_mend(players: usize) -> u16 {
        players as u16
    }
}

impl Goal for Together {
    fn summary(&self, world: &World, _: &Rules) -> ModeSummary {
        let wave =
            (world.round.phase == Phase::Playing).then(|| Wave::of(&world.round, world.tick));
        ModeSummary::Together { wave, broken: self.broken, breaks_allowed: self.breaks_allowed }
    }

    fn are_rivals(&self, _: &Player, _: &Player) -> bool {
        false
    }

    fn spill(&self, victim: &Player, _: &World, _: &Rules) -> u16 {
        victim.status.score.min(1)
    }

    fn end_tick(&mut self, TickEnd { events, first_event, players, .. }: TickEnd) {
        let is_lost = |event: &&Event| event.what == Happening::Broke && event.kind.is_present();
        let lost = events[first_event..].iter().filter(is_lost).count();
        self.broken = self.broken.saturating_add(lost as u16);

        let is_a_pass = |event: &&Event| matches!(event.what, Happening::Passed { .. });
        let passes = events[first_event..].iter().filter(is_a_pass).count();
        let needed = Self::passes_per_mend(players.len());
        self.passes = self.passes.saturating_add(passes as u16).min(needed);
        if self.passes == needed && self.broken > 0 && !self.is_decided() {
            (self.passes, self.broken) = (0, self.broken - 1);
        }
    }

    /// Nobody's leaving loses a round that was not lost already, or wins back one that was.
    fn follow_the_number(&mut self, before: &Setup, now: &Setup) {
        if !self.is_decided() {
            let allowed = self.breaks_allowed.saturating_add(breaks_allowed(now));
            self.breaks_allowed = allowed.saturating_sub(breaks_allowed(before)).max(self.broken);
        }
    }

    fn drop_percent(&self, world: &World) -> u32 {
        let wave = Wave::of(&world.round, world.tick);
        let for_the_team = TEAM_DROP_PERCENTS[world.players.len().clamp(1, MAX_PLAYERS) - 1];
        if wave.is_lull {
            0
        } else {
            WAVE_DROP_PERCENTS[wave.number as usize - 1] * for_the_team / 100
        }
    }

    fn is_decided(&self) -> bool {
        self.broken > self.breaks_allowed
    }

    fn merit(&self, _: &Contender) -> u16 {
        0
    }

    fn is_winning(&self, _: bool) -> bool {
        !self.is_decided()
    }

    fn cup_points(&self, rank: &Rank, _: usize) -> u16 {
        if rank.is_winning { 8 } else { 3 }
    }
}
