//! A short round with one idea, and three stars to earn.

use serde::Deserialize;

use super::{Run, Targets};
use crate::bot::BotStrength;
use crate::heat::{Heat, Performance, RoundSpec};
use crate::sim::Help;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The player is the first of its line-up.
    pub spec: RoundSpec,
    /// For the rest of the line-up. Whoever has no strength stands still.
    pub others: Vec<Option<BotStrength>>,
    pub count: Count,
    pub stars: Targets,
    /// What the player is shown how to do, in this order.
    pub teaches: Vec<Move>,
}

/// What a level's stars go by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Count {
    #[default]
    Score,
    /// Of the player and everyone on their side.
    TeamScore,
    /// Rivals knocked over, by a slide or a throw.
    Hits,
    /// Those of the player's that were caught.
    Passes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    Walk,
    Run,
    Jump,
    Slide,
    Throw,
    Pass,
    SetDown,
}

impl Count {
    /// As it stands, for the first of the line-up.
    pub fn of(self, heat: &Heat) -> u16 {
        let (world, own) = (heat.world(), heat.performances().first());
        let figure = |pick: fn(&Performance) -> u16| own.map_or(0, pick);
        match self {
            Self::Score => figure(|own| own.score),
            Self::Hits => figure(|own| own.card.hits_dealt),
            Self::Passes => figure(|own| own.passes),
            Self::TeamScore => (world.players.iter())
                .filter(|other| !world.mode.are_rivals(&world.players[0], other))
                .fold(0, |sum, mate| sum.saturating_add(mate.status.score)),
        }
    }
}

impl Level {
    pub fn begin(&self, help: Help) -> Run {
        Run::new(self.spec.clone(), &self.others, help)
    }

    /// What the run has towards the stars. Only the count at the buzzer earns them.
    pub fn count_in(&self, run: &Run) -> u16 {
        self.count.of(run.heat())
    }

    pub fn stars_in(&self, run: &Run) -> u8 {
        self.stars.reached_by(self.count_in(run))
    }
}
