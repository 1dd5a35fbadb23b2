//! What bots made of their rounds, added up.

use std::time::Duration;

use giftfall_shared::session::{Connection, LinkStats};
use giftfall_shared::sim::TICKS_PER_SECOND;
use giftfall_tests::tournament::ROUND_SECONDS;

/// Before the first round, as people would take. The sessions get to know their links meanwhile.
pub const LOBBY_TIME: Duration = Duration::from_secs(10);

/// One bot's round.
#[derive(Clone, Copy, Default)]
pub struct Outcome {
    pub score: f64,
    pub late_input_percent: f64,
    pub stalled_percent: f64,
    pub sockets_lost: f64,
}

impl Outcome {
    /// Call it at the result. `began` is from the first frame of play.
    pub fn of(connection: &Connection, began: LinkStats) -> Self {
        let (room, stats) = (connection.confirmed().unwrap(), connection.stats());
        let me = room.world.player(room.welcome.you[0]).unwrap();
        let seconds = f64::from(ROUND_SECONDS);
        let late_ticks = f64::from(stats.late_ticks - began.late_ticks);
        Self {
            score: me.status.score.into(),
            late_input_percent: 100.0 * late_ticks / f64::from(TICKS_PER_SECOND) / seconds,
            stalled_percent: 100.0 * (stats.stalled - began.stalled).as_secs_f64() / seconds,
            sockets_lost: (stats.sockets - began.sockets).into(),
        }
    }
}

pub struct Round {
    /// Beside the server.
    pub near: Vec<Outcome>,
    pub far: Vec<Outcome>,
}

#[derive(Clone, Copy)]
pub struct Estimate {
    pub value: f64,
    pub standard_error: f64,
}

/// Bots in one room take gifts from each other, so the error counts rounds and not bots.
pub fn score_ratio(rounds: &[Round]) -> Estimate {
    let total = |side: &[Outcome]| side.iter().map(|bot| bot.score).sum::<f64>();
    let near: f64 = rounds.iter().map(|round| total(&round.near)).sum();
    let value = rounds.iter().map(|round| total(&round.far)).sum::<f64>() / near;
    let squares =
        rounds.iter().map(|round| (total(&round.far) - value * total(&round.near)).powi(2));
    Estimate { value, standard_error: squares.sum::<f64>().sqrt() / near }
}

pub fn mean<'a>(
    bots: impl Iterator<Item = &'a Outcome> + Clone,
    figure: fn(&Outcome) -> f64,
) -> f64 {
    bots.clone().map(figure).sum::<f64>() / bots.count() as f64
}
