//! What the players did in a heat, as it was applied.
//!
//! It is not a replay. A replay stores states, and shows the same round whatever the rules have
//! become. A log is far smaller and cannot claim a score that wasn't played, but means something only
//! beside its spec, in the same version of the simulation.

use serde::{Deserialize, Serialize};

use super::Entrant;
use crate::sim::{Help, Input, ItemId, ItemKind, Length, Player, PlayerId, Point};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct InputLog {
    /// In order of their ticks.
    pub entries: Vec<LogEntry>,
    /// After how many ticks the heat was stopped, if it was.
    pub stopped_at: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogEntry {
    /// How many ticks the heat had played before this.
    pub tick: u32,
    pub player: PlayerId,
    pub action: SeatAction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SeatAction {
    Input(Input),
    Help(Help),
    /// During the countdown.
    Enter(Entrant),
    Leave,
    /// By someone outside the heat, for a gift at this x.
    Wish(Length),
    /// These three are what came of late input.
    Move(Player),
    Claim(ItemId),
    ClaimBroken(ItemKind, Point),
}

impl InputLog {
    /// Holding the same keys as on the tick before takes no entry.
    pub(super) fn note_input(&mut self, tick: u32, player: &Player, input: Input) {
        if input != player.movement.into() {
            self.entries.push(LogEntry {
                tick,
                player: player.id,
                action: SeatAction::Input(input),
            });
        }
    }
}
