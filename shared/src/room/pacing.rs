//! Keeps requests that change the room from costing it much.
//!
//! A rename is a few bytes, but cleaning the name takes time and everyone is then sent all the seats.
//! So such requests are paced twice: each connection may have only so many carried out, and a court
//! tells its clients of changes only so often. A request that finds no allowance left waits its turn.
//! It is not refused, and a newer one for the same thing takes its place. So a program may repeat
//! itself in every frame, and the room still ends up as it was last asked to be.

use std::collections::VecDeque;
use std::mem::discriminant;

use super::arenas::MOST_LINKS_READ;
use crate::protocol::json::JsonRequest;
use crate::protocol::{ChoiceRequest, ClientMessage, MAX_ARENAS_IN_A_MIX, Refusal};
use crate::sim::{ArenaDocument, Tick};

/// Of one connection: 20 at once, and then 10 a second.
pub const CHANGES: Pace = Pace { burst: 20, interval_ticks: 6 };
/// Frames that carry a court's seats or the game to its clients: 20 in a row, and then 4 a second.
pub const BROADCASTS: Pace = Pace { burst: 20, interval_ticks: 15 };
/// Arenas' links, each of which a room may have to build: a request's worth, and then 5 a second.
pub const LINKS: Pace = Pace { burst: MOST_LINKS_READ as u32, interval_ticks: 12 };
/// More than a sofa of four has things to change.
const MAX_WAITING: usize = 24;

#[derive(Clone, Copy)]
pub struct Pace {
    burst: u32,
    interval_ticks: u32,
}

/// A token bucket, kept as the tick on which it will be full again.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance(Tick);

impl Allowance {
    pub fn has_some(&self, pace: Pace, now: Tick) -> bool {
        self.covers(1, pace, now)
    }

    fn covers(&self, count: u32, pace: Pace, now: Tick) -> bool {
        self.0.since(now) <= (pace.burst - count) * pace.interval_ticks
    }

    pub fn spend_many(&mut self, count: u32, pace: Pace, now: Tick) {
        (0..count).for_each(|_| self.spend(pace, now));
    }

    /// Spending more than there is leaves it empty, and not in debt.
    pub fn spend(&mut self, pace: Pace, now: Tick) {
        let empty = now.after(pace.burst * pace.interval_ticks);
        self.0 = self.0.max(now).after(pace.interval_ticks).min(empty);
    }
}

/// One connection's changes that have yet to be carried out, oldest first.
#[derive(Debug, Default)]
pub struct Backlog {
    waiting: VecDeque<JsonRequest>,
    allowance: Allowance,
}

impl Backlog {
    pub fn push(&mut self, request: JsonRequest) -> Result<(), Refusal> {
        if let Some(index) = self.waiting.iter().position(|earlier| supersedes(&request, earlier)) {
            // A choice that is made again must also undo those that were made in between.
            if is_a_choice(&request) && self.waiting.range(index + 1..).any(is_a_choice) {
                self.waiting.remove(index);
                self.waiting.push_back(request);
            } else {
                self.waiting[index] = request;
            }
        } else if self.waiting.len() < MAX_WAITING {
            self.waiting.push_back(request);
        } else {
            return Err(Refusal::TooManyChanges);
        }
        Ok(())
    }

    /// The next one, if the connection's allowance covers it, and the room's covers its links.
    pub fn pop(&mut self, links: Allowance, now: Tick) -> Option<JsonRequest> {
        let is_covered = |request: &JsonRequest| match request {
            JsonRequest::Common(ClientMessage::Choose(choice)) => {
                links.covers(links_in(choice), LINKS, now)
            }
            _ => true,
        };
        let has_some = self.allowance.has_some(CHANGES, now);
        let request = self.waiting.pop_front_if(|request| has_some && is_covered(request))?;
        self.allowance.spend(CHANGES, now);
        Some(request)
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }
}

/// How many of them a room would read.
pub fn links_in(choice: &ChoiceRequest) -> u32 {
    let mix = choice.arenas.iter().flatten().take(MAX_ARENAS_IN_A_MIX);
    let links = choice.arena.iter().chain(mix).filter(|text| ArenaDocument::is_linked_in(text));
    links.take(MOST_LINKS_READ).count() as u32
}

fn is_a_choice(request: &JsonRequest) -> bool {
    matches!(request, JsonRequest::Common(ClientMessage::Choose(_)))
}

/// The rest cost next to nothing, or have a rate of their own.
pub fn is_paced(request: &JsonRequest) -> bool {
    use ClientMessage::*;
    match request {
        JsonRequest::Help(_) | JsonRequest::Rename(_) | JsonRequest::Look(_) => true,
        JsonRequest::Common(message) => match message {
            Ready(_) | SetBots(_) | SetBotStrength(_) | Start | SetPublic(_)
            | SetRoundSeconds(_) | Kick(_) | AddSeat(_) | SetScreen(_) | SetLocked(_)
            | SetPad(_) | PassHost(_) | ResetName(_) | EndCup | Choose(_) | SetHelp(..)
            | Restyle(..) => true,
            Join(_) | ListRooms | Backup(..) | Input(_) | Ack(_) | Ping(_) | RoundTrip(_)
            | Emote(_) | Handle(..) | Drop(_) | Cheer(_) => false,
        },
        JsonRequest::Input { .. }
        | JsonRequest::Throw(_)
        | JsonRequest::Emote(_)
        | JsonRequest::Handle(_)
        | JsonRequest::Nothing => false,
    }
}

/// Whether carrying out `later` alone comes to the same as carrying out both.
fn supersedes(later: &JsonRequest, earlier: &JsonRequest) -> bool {
    use ClientMessage::*;
    let (JsonRequest::Common(later), JsonRequest::Common(earlier)) = (later, earlier) else {
        return discriminant(later) == discriminant(earlier);
    };
    match (later, earlier) {
        (SetHelp(player, _), SetHelp(other, _)) | (Restyle(player, _), Restyle(other, _)) => {
            player == other
        }
        (SetHelp(..) | Restyle(..) | Kick(_) | ResetName(_) | AddSeat(_) | Choose(_), _) => {
            later == earlier
        }
        _ => discriminant(later) == discriminant(earlier),
    }
}
