//! Drives a session's connection half over real sockets, and dials again when one is lost.
//!
//! It runs apart from rendering, which stalls for as long as a window is dragged or hidden.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use giftfall_shared::protocol::{ErrorCode, Join, SILENCE_LIMIT};
use giftfall_shared::session::{Connection, Fault, Retry};
use tokio::sync::{Notify, SetOnce};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::Target;
use super::dial::{DialError, WebSocket, dial};

/// How long leaving waits for the server to confirm that the seat is free.
const GOODBYE_LIMIT: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Connecting,
    Connected,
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
    Lost(String),
    Fatal(String),
}

impl From<Fault> for Ending {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Silent => Self::Lost(fault.to_string()),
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
        let mut retry = None;
        let failure = loop {
            let ending = tokio::select! {
                dialled = dial(target) => match dialled {
                    Ok(websocket) => self.converse(websocket).await,
                    Err(error @ DialError::OtherVersion(..)) => Ending::Fatal(error.to_string()),
                    Err(error) => Ending::Lost(error.to_string()),
                },
                _ = self.hung_up.wait() => Ending::HungUp,
            };
            let (status, now) = self.with(|state, now| {
                state.connection.handle_closed();
                (state.status.clone(), now)
            });
            let reason = match ending {
                Ending::HungUp => return,
                Ending::Lost(reason) if status != Status::Connecting => reason,
                Ending::Lost(reason) | Ending::Fatal(reason) => break reason,
            };
            if status == Status::Connected {
                retry = Some(Retry::after_loss(now, crate::random_seed()));
                self.lock().status = Status::Reconnecting;
            }
            let Some(wait) = retry.as_mut().and_then(|retry| retry.next_wait(now)) else {
                break format!("The connection was lost. {reason}");
            };
            tokio::select! {
                () = sleep(wait) => {}
                _ = self.hung_up.wait() => return,
            }
        };
        self.lock().status = Status::Failed(failure);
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
                    if self.lock().status == Status::Reconnecting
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
