//! Everyone against the sky: three waves to get through before too many gifts break.

use serde::{Deserialize, Serialize};

use super::{Contender, Goal, Rank};
use crate::sim::{Arena, Event, Happening, MAX_PLAYERS, Player, Round, Rules, Tally, Tick, World};

const WAVE_DROP_PERCENTS: [u32; Wave::COUNT as usize] = [90, 120, 155];
/// For one to eight players. At the usual rates a large team lets so few gifts break that a single
/// slip would decide the round.
const TEAM_DROP_PERCENTS: [u32; MAX_PLAYERS] = [100, 120, 135, 140, 145, 150, 155, 160];
/// The end of each wave, in which nothing new falls.
const LULL_PERCENT: u32 = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Hard,
    #[default]
    #[serde(other)]
    Normal,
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

    pub fn breaks_allowed(self, arena: &Arena, players: usize, round_seconds: u16) -> u16 {
        let percent = match self {
            Self::Easy => 170,
            Self::Normal => 100,
            Self::Hard => 65,
        };
        let per_minute = arena.breaks_per_minute[players.clamp(1, MAX_PLAYERS) - 1];
        let allowed = (u64::from(per_minute) * u64::from(round_seconds) * percent).div_ceil(6000);
        allowed.try_into().unwrap_or(u16::MAX)
    }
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

pub(super) struct Together;

impl Goal for Together {
    fn title_and_line(&self) -> (&'static str, &'static str) {
        ("Together", "One team: get through three waves before too many gifts break")
    }

    fn are_rivals(&self, _: &Player, _: &Player) -> bool {
        false
    }

    fn spill(&self, victim: &Player, _: &World, _: &Rules) -> u16 {
        victim.status.score.min(1)
    }

    fn settle(&self, world: &mut World, _: &Rules, events: &mut Vec<Event>, first_event: usize) {
        let is_lost = |event: &&Event| event.what == Happening::Broke && event.kind.is_present();
        let lost = events[first_event..].iter().filter(is_lost).count();
        world.tally.broken = world.tally.broken.saturating_add(lost as u16);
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

    fn is_decided(&self, tally: &Tally) -> bool {
        tally.broken > tally.breaks_allowed
    }

    fn merit(&self, _: &Contender, _: &Tally) -> u16 {
        0
    }

    fn is_winning(&self, _: bool, tally: &Tally) -> bool {
        !self.is_decided(tally)
    }

    fn cup_points(&self, rank: &Rank, _: usize) -> u16 {
        if rank.is_winning { 8 } else { 3 }
    }
}
