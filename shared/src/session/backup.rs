//! A second socket, for a link that stalls. It carries a copy of every message to the server.
//!
//! One lost packet holds up all that follow it on a TCP socket, for more than a round trip. Two
//! sockets are seldom held up at once, and the server takes each input from whichever is first.

use std::time::Duration;

use super::{Action, Connection, DIAL_LIMIT, Target};
use crate::protocol::ClientMessage;

/// From one attempt to the next, so that a server that takes none is hardly troubled.
const RETRY_INTERVAL: Duration = DIAL_LIMIT.saturating_mul(2);

#[derive(Debug, Default)]
pub(super) struct Backup {
    is_open: bool,
    next_dial: Duration,
    /// The room's own node, if the first socket reached it through a load balancer.
    redirected_to: Option<Target>,
    outgoing: Option<Vec<u8>>,
}

impl Backup {
    /// `target` is where the first socket leads.
    pub fn poll_action(
        &mut self,
        now: Duration,
        target: &Target,
        connection: &Connection,
    ) -> Option<Action> {
        let is_wanted = connection.is_joined()
            && connection.clock.stalls.are_frequent
            && connection.confirmed().is_some_and(|room| !room.welcome.you.is_empty());
        if is_wanted && !self.is_open && now >= self.next_dial {
            self.next_dial = now + RETRY_INTERVAL;
            return Some(Action::DialBackup(self.redirected_to.as_ref().unwrap_or(target).clone()));
        }
        self.outgoing.take().map(Action::SendOnBackup)
    }

    pub fn copy(&mut self, message: &[u8]) {
        self.outgoing = self.is_open.then(|| message.to_vec());
    }

    pub fn handle_opened(&mut self, connection: &Connection) {
        let Some(room) = connection.confirmed().filter(|_| connection.is_joined()) else { return };
        self.is_open = true;
        ClientMessage::Backup(room.welcome.room, room.welcome.resume)
            .write_to(self.outgoing.insert(Vec::new()));
    }

    pub fn handle_closed(&mut self) {
        self.is_open = false;
        self.outgoing = None;
    }

    /// Only the first redirect is followed at once, so that none can set off a storm of dials.
    pub fn handle_redirect(&mut self, target: Target) {
        self.handle_closed();
        if self.redirected_to.replace(target).is_none() {
            self.next_dial = Duration::ZERO;
        }
    }
}
