//! Keeps requests that change the room from costing it much.
//!
//! A rename is a few bytes, but cleaning the name takes time and everyone is then sent all the seats.
//! So such requests are paced twice: each connection may have only so many carried out, and a court
//! tells its clients of changes only so often. A request that finds no allowance left waits its turn.
//! It is not refused, and a newer one for the same thing takes its place. So a program may repeat
//! itself in every frame, and the room still ends up as it was last asked to be.

use std::collections::VecDeque;
use std::mem::discriminant;

use crate::protocol::json::JsonRequest;
use crate::protocol::{ClientMessage, Refusal};
use crate::sim::Tick;

/// Of one connection: 20 at once, and then 10 a second.
pub const CHANGES: Pace = Pace { burst: 20, interval_ticks: 6 };
/// Frames that carry a court's seats or the game to its clients: 20 in a row, and then 4 a second.
pub const BROADCASTS: Pace = Pace { burst: 20, interval_ticks: 15 };
/// More than a sofa of four has things to change.
const MAX_WAITING: usize = 24;

#[derive(Clone, Copy)]
pub struct Pace {
    burst: u32,
    interval_ticks: u32,
}

/// A token bucket, kept as the tick on which it will be full again.
#[derive(Debug, Default)]
pub struct Allowance(Tick);

impl Allowance {
    pub fn has_some(&self, pace: Pace, now: Tick) -> bool {
        self.0.since(now) <= (pace.burst - 1) * pace.interval_ticks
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
        if let Some(earlier) = self.waiting.iter_mut().find(|earlier| supersedes(&request, earlier))
        {
            *earlier = request;
        } else if self.waiting.len() < MAX_WAITING {
            self.waiting.push_back(request);
        } else {
            return Err(Refusal::TooManyChanges);
        }
        Ok(())
    }

    /// The next one, if the connection's allowance covers it.
    pub fn pop(&mut self, now: Tick) -> Option<JsonRequest> {
        let request = self.waiting.pop_front_if(|_| self.allowance.has_some(CHANGES, now))?;
        self.allowance.spend(CHANGES, now);
        Some(request)
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }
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
