//! Drives a session's connection half over real sockets, and dials again when one is lost.
//!
//! It runs apart from rendering, which stalls for as long as a window is dragged or hidden.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use giftfall_shared::protocol::{ErrorCode, Join, SILENCE_LIMIT};
use giftfall_shared::session::{Connection, Fault, Retry, Route};
use tokio::sync::{Notify, SetOnce};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::Target;
use super::dial::{DialError, WebSocket, dial_any};

/// How long leaving waits for the server to confirm that the seat is free.
const GOODBYE_LIMIT: Duration = Duration::from_millis(500);

/// Enough to outlast a cluster's belief in a node that has died.
const MAX_REDIRECTS: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Connecting,
    Connected,
    /// Following the room to another node.
    Moving,
    Reconnecting,
    /// For good, with the reason in words for the player.
    Failed(String),
}

pub struct LineState {
    pub connection: Connection,
    pub status: Status,
}

pub struct Line {
    state: Mutex<LineState>,
    epoch: Instant,
    has_news: Notify,
    hung_up: SetOnce<()>,
}

/// How one socket ended.
enum Ending {
    HungUp,
    Redirected(String),
    Lost(String),
    Fatal(String),
}

impl From<Fault> for Ending {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Redirected(url) => Self::Redirected(url),
            Fault::Silent => Self::Lost(fault.to_string()),
            Fault::Refused(refusal) if refusal.is_passing() => Self::Lost(refusal.message),
            Fault::Refused(_) | Fault::Unreadable(_) => Self::Fatal(fault.to_string()),
        }
    }
}

impl Line {
    pub fn new(join: Join) -> Self {
        let state =
            Mutex::new(LineState { connection: Connection::new(join), status: Status::Connecting });
        Self { state, epoch: Instant::now(), has_news: Notify::new(), hung_up: SetOnce::new() }
    }

    /// Gives `action` the state and the session's time, then sends whatever it has queued.
    pub fn with<T>(&self, action: impl FnOnce(&mut LineState, Duration) -> T) -> T {
        let result = action(&mut self.lock(), self.epoch.elapsed());
        self.has_news.notify_one();
        result
    }

    /// Leaves the room on purpose, which frees the seat at once.
    pub fn hang_up(&self) {
        let _ = self.hung_up.set(());
    }

    pub fn is_hung_up(&self) -> bool {
        self.hung_up.initialized()
    }

    /// Runs until the line is hung up or has failed.
    pub async fn drive(&self, target: &Target) {
        let (mut route, mut retry, mut redirects) = (Route::new(target.clone()), None, 0);
        let failure = loop {
            let ending = self.attempt(&mut route).await;
            let (status, now) = self.with(|state, now| {
                state.connection.handle_closed();
                (state.status.clone(), now)
            });
            if status == Status::Connected {
                (retry, redirects) = (None, 0);
            }
            let is_first_join = status == Status::Connecting;
            let (reason, is_redirect) = match ending {
                Ending::HungUp => return,
                Ending::Redirected(url) => {
                    redirects += 1;
                    let reason = Fault::Redirected(url.clone()).to_string();
                    if !route.redirect(&url) || (is_first_join && redirects > MAX_REDIRECTS) {
                        break format!("{reason} Ask its host to check {url:.80}.");
                    }
                    (reason, true)
                }
                Ending::Lost(reason) if !is_first_join => (reason, false),
                Ending::Lost(reason) | Ending::Fatal(reason) => break reason,
            };
            if !is_first_join {
                self.lock().status = if is_redirect && status == Status::Connected {
                    Status::Moving
                } else {
                    Status::Reconnecting
                };
            }
            let retry = retry.get_or_insert_with(|| Retry::after_loss(now, crate::random_seed()));
            if is_redirect && redirects == 1 {
                continue;
            }
            let Some(wait) = retry.next_wait(now) else {
                break format!("The connection was lost. {reason}");
            };
            tokio::select! {
                () = sleep(wait) => {}
                _ = self.hung_up.wait() => return,
            }
        };
        self.lock().status = Status::Failed(failure);
    }

    /// Sees one socket through, and tells `route` what it has learnt.
    async fn attempt(&self, route: &mut Route) -> Ending {
        let dialled = tokio::select! {
            dialled = dial_any(route.candidates()) => dialled,
            _ = self.hung_up.wait() => return Ending::HungUp,
        };
        let (ending, reached) = match dialled {
            Ok((target, websocket)) => (self.converse(websocket).await, Some(target)),
            Err(error @ DialError::OtherVersion(..)) => (Ending::Fatal(error.to_string()), None),
            Err(error) => (Ending::Lost(error.to_string()), None),
        };
        let connection = &self.lock().connection;
        match reached.zip(connection.confirmed()).filter(|_| connection.is_joined()) {
            Some((target, room)) => route.learn(&target, &room.nodes),
            None => route.move_on(),
        }
        ending
    }

    async fn converse(&self, mut websocket: WebSocket) -> Ending {
        let lost = || Ending::Lost("The server closed the connection.".to_owned());
        self.lock().connection.handle_opened(self.epoch.elapsed());
        loop {
            let (outgoing, timer) = {
                let connection = &mut self.lock().connection;
                (connection.poll_transmit(self.epoch.elapsed()), connection.next_timer())
            };
            if let Some(message) = outgoing
                && !matches!(
                    timeout(SILENCE_LIMIT, websocket.send(Message::binary(message))).await,
                    Ok(Ok(()))
                )
            {
                return lost();
            }
            let outcome = tokio::select! {
                biased;
                _ = self.hung_up.wait() => break,
                // Before the timer, so that a pause of our own is not taken for the server's silence.
                incoming = websocket.next() => match incoming {
                    Some(Ok(Message::Binary(bytes))) => self.receive(&bytes),
                    Some(Ok(Message::Close(_)) | Err(_)) | None => return lost(),
                    Some(Ok(_)) => Ok(()),
                },
                () = self.has_news.notified() => self.lock().connection.check_silence(self.epoch.elapsed()),
                () = sleep_until(self.epoch + timer) => self.lock().connection.check_silence(self.epoch.elapsed()),
            };
            match outcome {
                Ok(()) => {}
                Err(Fault::Refused(refusal))
                    if self.lock().connection.confirmed().is_some()
                        && refusal.is(ErrorCode::NoSuchRoom) =>
                {
                    return Ending::Fatal(
                        "The connection was lost, and the room has ended since.".to_owned(),
                    );
                }
                Err(fault) => return fault.into(),
            }
        }
        let goodbye = async {
            websocket.close(None).await.ok()?;
            while websocket.next().await?.is_ok_and(|message| !message.is_close()) {}
            Some(())
        };
        let _ = timeout(GOODBYE_LIMIT, goodbye).await;
        Ending::HungUp
    }

    fn receive(&self, message: &[u8]) -> Result<(), Fault> {
        let mut state = self.lock();
        state.connection.handle_message(self.epoch.elapsed(), message)?;
        if state.connection.is_joined() {
            state.status = Status::Connected;
        }
        Ok(())
    }

    fn lock(&self) -> MutexGuard<'_, LineState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A line with a thread of its own. Dropping it leaves the room.
pub struct LineThread {
    pub line: Arc<Line>,
    thread: Option<JoinHandle<()>>,
}

impl LineThread {
    pub fn start(target: Target, join: Join) -> Self {
        let line = Arc::new(Line::new(join));
        let driven = Arc::clone(&line);
        let thread = super::spawn_runtime("connection", async move { driven.drive(&target).await });
        if let Err(error) = &thread {
            line.lock().status =
                Status::Failed(format!("The connection could not be started: {error}."));
        }
        Self { line, thread: thread.ok() }
    }
}

impl Drop for LineThread {
    fn drop(&mut self) {
        self.line.hang_up();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
