//! Connecting, reconnecting and leaving: which sockets to open and drop, and when.
//!
//! A driver owns the sockets. It reports what happens to them through the `handle_` methods. After
//! each of those, and whenever a request has been queued, it carries out [`Session::poll_action`]
//! until that gives `None`.

#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use super::backoff::Backoff;
use super::backup::Backup;
use super::candidates::Candidates;
use super::{Connection, ConnectionError, DialError, Target};
use crate::protocol::{ErrorCode, Join, Refusal, ServerMessage, wire};

pub const DIAL_LIMIT: Duration = Duration::from_secs(8);
/// Each of a cluster's nodes gets this head start over the next.
const NODE_STAGGER: Duration = Duration::from_millis(300);
/// Enough to outlast a cluster's belief in a node that has died.
const MAX_REDIRECTS: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Connecting,
    Connected,
    /// Following the room to another node.
    Moving,
    Reconnecting,
    Left,
    /// For good.
    Failed(ConnectionError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Start to open a socket, beside any others that are opening. The first to open is kept, and
    /// the rest are dropped.
    Dial(Target),
    Send(Vec<u8>),
    /// Start to open the backup socket, in place of any earlier one.
    DialBackup(Target),
    /// Unless that would wait, in which case the backup counts as closed.
    SendOnBackup(Vec<u8>),
    /// Drop every socket with no close frame, so that the seats are held, and report no more of them.
    Abort,
    /// Send a normal close frame, which frees the seats at once, and drop the backup.
    Close,
}

/// What depends on the driver's kind of socket.
#[derive(Clone, Copy, Debug)]
pub struct Dialling {
    /// How often a first join is dialled before it fails.
    pub first_tries: u32,
    /// What has gone wrong when a dial runs into [`DIAL_LIMIT`].
    pub no_answer: fn(Target) -> DialError,
}

#[derive(Debug)]
enum Socket {
    /// At `due` the next of `waiting` is dialled. After the last, those under way are given up.
    Opening {
        due: Duration,
        waiting: VecDeque<Target>,
        under_way: Vec<Target>,
    },
    Open(Target),
    Gone,
}

impl Socket {
    fn opening(due: Duration, candidates: &Candidates) -> Self {
        let waiting = candidates.next_attempt().iter().cloned().collect();
        Self::Opening { due, waiting, under_way: Vec::new() }
    }
}

#[derive(Debug)]
pub struct Session {
    pub connection: Connection,
    status: Status,
    socket: Socket,
    backup: Backup,
    /// How the driver has yet to end the last socket.
    ending: Option<Action>,
    candidates: Candidates,
    dialling: Dialling,
    failed_first_dials: u32,
    /// These two count from when the room was last reached.
    backoff: Option<Backoff>,
    redirects: u32,
    random: fastrand::Rng,
}

impl Session {
    /// Clients should differ in `seed`, so that they don't all come back in the same instant.
    pub fn new(now: Duration, target: Target, join: Join, seed: u64) -> Self {
        let candidates = Candidates::new(target);
        Self {
            connection: Connection::new(join),
            status: Status::Connecting,
            socket: Socket::opening(now, &candidates),
            backup: Backup::default(),
            ending: None,
            candidates,
            dialling: Dialling { first_tries: 1, no_answer: DialError::NoAnswer },
            failed_first_dials: 0,
            backoff: None,
            redirects: 0,
            random: fastrand::Rng::with_seed(seed),
        }
    }

    pub fn with_dialling(self, dialling: Dialling) -> Self {
        Self { dialling, ..self }
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn poll_action(&mut self, now: Duration) -> Option<Action> {
        self.ending.take().or_else(|| match &mut self.socket {
            Socket::Opening { due, waiting, under_way } if now >= *due => {
                let target = waiting.pop_front()?;
                *due = now + if waiting.is_empty() { DIAL_LIMIT } else { NODE_STAGGER };
                under_way.push(target.clone());
                Some(Action::Dial(target))
            }
            Socket::Open(target) => {
                self.backup.poll_action(now, target, &self.connection).or_else(|| {
                    let message = self.connection.poll_transmit(now)?;
                    self.backup.copy(&message);
                    Some(Action::Send(message))
                })
            }
            Socket::Opening { .. } | Socket::Gone => None,
        })
    }

    /// When [`Self::handle_timeout`] is due. `None` once the session has been left or has failed.
    pub fn next_timer(&self) -> Option<Duration> {
        match self.socket {
            Socket::Opening { due, .. } => Some(due),
            Socket::Open(_) => Some(self.connection.next_timer()),
            Socket::Gone => None,
        }
    }

    /// Hand over every waiting message first, or the driver's own pause is taken for the server's
    /// silence. It does no harm to call this early.
    pub fn handle_timeout(&mut self, now: Duration) {
        let error = match &self.socket {
            Socket::Opening { due, waiting, under_way } if now >= *due && waiting.is_empty() => {
                let Some(target) = under_way.last() else { return };
                (self.dialling.no_answer)(target.clone()).into()
            }
            Socket::Open(_) if now >= self.connection.silence_deadline() => ConnectionError::Silent,
            _ => return,
        };
        self.lose_socket(now, error);
    }

    pub fn handle_opened(&mut self, now: Duration, target: Target) {
        if let Socket::Opening { .. } = self.socket {
            self.socket = Socket::Open(target);
            self.backup = Backup::default();
            self.connection.handle_opened(now);
        }
    }

    pub fn handle_dial_failed(&mut self, now: Duration, target: &Target, error: DialError) {
        let Socket::Opening { waiting, under_way, .. } = &mut self.socket else { return };
        under_way.retain(|other| other != target);
        if waiting.is_empty() && under_way.is_empty() {
            self.lose_socket(now, error.into());
        }
    }

    pub fn handle_message(&mut self, now: Duration, message: &[u8]) {
        let Socket::Open(_) = self.socket else { return };
        match self.connection.handle_message(now, message) {
            Ok(()) if self.connection.is_joined() => {
                self.status = Status::Connected;
                self.backoff = None;
                self.redirects = 0;
            }
            Ok(()) => {}
            Err(error) => self.lose_socket(now, error),
        }
    }

    /// The open socket has ended, or can no longer be written to.
    pub fn handle_closed(&mut self, now: Duration) {
        if let Socket::Open(_) = self.socket {
            self.lose_socket(now, ConnectionError::Closed);
        }
    }

    pub fn handle_backup_opened(&mut self) {
        self.backup.handle_opened(&self.connection);
    }

    /// The server says nothing on it but that it is in the wrong place, or turned down.
    pub fn handle_backup_message(&mut self, message: &[u8]) {
        if let Some(Ok(ServerMessage::Redirect(url))) = wire::read_server(message).next()
            && let Some(target) = self.candidates.acceptable(&url)
        {
            self.backup.handle_redirect(target);
        }
    }

    pub fn handle_backup_closed(&mut self) {
        self.backup.handle_closed();
    }

    /// The seats are known to have been taken up elsewhere, and a resume would take them back.
    pub fn handle_replaced(&mut self, now: Duration) {
        self.lose_socket(now, ConnectionError::Refused(Refusal::Replaced));
    }

    pub fn leave(&mut self) {
        self.ending = Some(match std::mem::replace(&mut self.socket, Socket::Gone) {
            Socket::Opening { .. } => Action::Abort,
            Socket::Open(_) => Action::Close,
            Socket::Gone => return,
        });
        self.connection.handle_closed();
        self.status = Status::Left;
    }

    fn lose_socket(&mut self, now: Duration, error: ConnectionError) {
        match (std::mem::replace(&mut self.socket, Socket::Gone), self.connection.confirmed()) {
            (Socket::Open(target), Some(room)) if self.connection.is_joined() => {
                self.candidates.learn(&target, &room.nodes);
            }
            _ => self.candidates.move_on(),
        }
        self.connection.handle_closed();
        self.ending = Some(Action::Abort);
        match self.wait_after(now, &error) {
            Ok(wait) => {
                self.socket = Socket::opening(now + wait, &self.candidates);
                self.status = match (&self.status, error) {
                    (Status::Connecting, _) => Status::Connecting,
                    (Status::Connected, ConnectionError::Redirected(_)) => Status::Moving,
                    _ => Status::Reconnecting,
                };
            }
            Err(last) => self.status = Status::Failed(last),
        }
    }

    /// How long to wait before dialling again, or why not to.
    fn wait_after(
        &mut self,
        now: Duration,
        error: &ConnectionError,
    ) -> Result<Duration, ConnectionError> {
        let is_first_join = self.status == Status::Connecting;
        let backoff =
            self.backoff.get_or_insert_with(|| Backoff::after_loss(now, self.random.u64(..)));
        match error {
            ConnectionError::Redirected(url) => {
                self.redirects += 1;
                let is_circling = is_first_join && self.redirects > MAX_REDIRECTS;
                if self.candidates.would_lose_encryption(url) {
                    return Err(ConnectionError::Unencrypted(url.clone()));
                }
                if is_circling || !self.candidates.redirect(url) {
                    return Err(error.clone());
                }
                if self.redirects == 1 {
                    return Ok(Duration::ZERO);
                }
            }
            ConnectionError::Refused(refusal)
                if !is_first_join && refusal.is(ErrorCode::NoSuchRoom) =>
            {
                return Err(ConnectionError::RoomEnded);
            }
            ConnectionError::Dial(_) if is_first_join && error.is_passing() => {
                self.failed_first_dials += 1;
                if self.failed_first_dials >= self.dialling.first_tries {
                    return Err(error.clone());
                }
            }
            _ if is_first_join || !error.is_passing() => return Err(error.clone()),
            _ => {}
        }
        backoff.next_wait(now).ok_or_else(|| ConnectionError::GaveUp(error.clone().into()))
    }
}
