//! Drives a session over real sockets.
//!
//! It runs apart from rendering, which stalls for as long as a window is dragged or hidden.

use std::ops::DerefMut;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::JoinHandle;
use std::time::Duration;

use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, SinkExt, StreamExt};
use giftfall_shared::protocol::SILENCE_LIMIT;
use giftfall_shared::session::{Action, Session};
use parking_lot::{Mutex, MutexGuard};
use tokio::sync::Notify;
use tokio::task::unconstrained;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::dial::{WebSocket, dial};
use crate::platform::desktop::system::Os;
use crate::platform::storage::SeatKeeper;
use crate::platform::{System, Transport};

/// How long leaving waits for the server to confirm that the seat is free.
const GOODBYE_LIMIT: Duration = Duration::from_millis(500);

pub struct SocketDriver {
    session: Mutex<Session>,
    has_news: Notify,
    /// Leaving sends no close frame, so that the server holds the seat.
    holds_the_seat: AtomicBool,
}

impl SocketDriver {
    pub fn new(session: Session) -> Self {
        Self { session: Mutex::new(session), has_news: Notify::new(), holds_the_seat: false.into() }
    }

    pub fn lock(&self) -> MutexGuard<'_, Session> {
        self.session.lock()
    }

    /// Sends whatever has been queued.
    pub fn flush(&self) {
        self.has_news.notify_one();
    }

    pub fn leave(&self) {
        self.lock().leave();
        self.flush();
    }

    /// Runs until the session has been left or has failed.
    pub async fn run(&self) {
        let mut dials = FuturesUnordered::new();
        let (mut socket, mut backup) = (None, None);
        let mut backup_dial = None;
        loop {
            // Under one lock, or leaving could come between the two and lose its close frame.
            let (action, timer) = {
                let mut session = self.lock();
                (session.poll_action(Os.now()), session.next_timer())
            };
            match (action, timer) {
                (Some(Action::Dial(target)), _) => {
                    dials.push(async move { (dial(&target).await, target) });
                }
                (Some(Action::Send(message)), _) => {
                    if send(&mut socket, message).await.is_none() {
                        self.lock().handle_closed(Os.now());
                    }
                }
                (Some(Action::DialBackup(target)), _) => {
                    backup = None;
                    backup_dial = Some(Box::pin(async move { dial(&target).await }));
                }
                (Some(Action::SendOnBackup(message)), _) => {
                    // Only a full socket should make it wait, and not tokio's sharing of turns.
                    if unconstrained(send(&mut backup, message)).now_or_never().flatten().is_none()
                    {
                        backup = None;
                        self.lock().handle_backup_closed();
                    }
                }
                (Some(Action::Abort), _) => {
                    dials.clear();
                    (socket, backup, backup_dial) = (None, None, None);
                }
                (Some(Action::Close), _) if self.holds_the_seat.load(Relaxed) => socket = None,
                (Some(Action::Close), _) => {
                    drop(timeout(GOODBYE_LIMIT, close(socket.take())).await)
                }
                (None, None) => return,
                (None, Some(timer)) => tokio::select! {
                    biased;
                    Some((dialled, target)) = dials.next() => match dialled {
                        Ok(opened) => {
                            dials.clear();
                            socket = Some(opened);
                            self.lock().handle_opened(Os.now(), target);
                        }
                        Err(error) => self.lock().handle_dial_failed(Os.now(), &target, error),
                    },
                    Some(incoming) = async { Some(socket.as_mut()?.next().await) } => match incoming {
                        Some(Ok(Message::Binary(bytes))) => self.lock().handle_message(Os.now(), &bytes),
                        Some(Ok(Message::Close(_)) | Err(_)) | None => self.lock().handle_closed(Os.now()),
                        Some(Ok(_)) => {}
                    },
                    Some(dialled) = async { Some(backup_dial.as_mut()?.await) } => {
                        backup_dial = None;
                        if let Ok(opened) = dialled {
                            backup = Some(opened);
                            self.lock().handle_backup_opened();
                        }
                    }
                    Some(incoming) = async { Some(backup.as_mut()?.next().await) } => match incoming {
                        Some(Ok(Message::Binary(bytes))) => self.lock().handle_backup_message(&bytes),
                        Some(Ok(Message::Close(_)) | Err(_)) | None => {
                            backup = None;
                            self.lock().handle_backup_closed();
                        }
                        Some(Ok(_)) => {}
                    },
                    () = self.has_news.notified() => self.lock().handle_timeout(Os.now()),
                    () = sleep(timer.saturating_sub(Os.now())) => self.lock().handle_timeout(Os.now()),
                },
            }
        }
    }
}

async fn send(socket: &mut Option<WebSocket>, message: Vec<u8>) -> Option<()> {
    timeout(SILENCE_LIMIT, socket.as_mut()?.send(Message::binary(message))).await.ok()?.ok()
}

async fn close(socket: Option<WebSocket>) -> Option<()> {
    let mut socket = socket?;
    socket.close(None).await.ok()?;
    while socket.next().await?.is_ok_and(|message| !message.is_close()) {}
    Some(())
}

/// A driver with a thread of its own. Dropping it leaves the room.
pub(super) struct SocketThread {
    driver: Arc<SocketDriver>,
    thread: Option<JoinHandle<()>>,
    seat: Option<SeatKeeper>,
}

impl SocketThread {
    pub fn start(session: Session) -> std::io::Result<Self> {
        let driver = Arc::new(SocketDriver::new(session));
        let driven = Arc::clone(&driver);
        let thread = super::spawn_runtime("connection", async move { driven.run().await })?;
        Ok(Self { driver, thread: Some(thread), seat: None })
    }

    fn follow_the_seat(&mut self) {
        if let Some(seat) = &mut self.seat {
            seat.follow(Os.now(), self.driver.lock());
        }
    }
}

impl Transport for SocketThread {
    fn session(&mut self) -> Box<dyn DerefMut<Target = Session> + '_> {
        Box::new(self.driver.lock())
    }

    fn drive(&mut self, _: Duration) {
        self.driver.flush();
        self.follow_the_seat();
    }

    fn keep_seat(&mut self, keeper: SeatKeeper) {
        self.seat = Some(keeper);
    }

    fn hold_the_seat(&mut self) {
        // Its keeper must not see the session end, or it would note that the player has left.
        self.seat = None;
        self.driver.holds_the_seat.store(true, Relaxed);
    }
}

impl Drop for SocketThread {
    fn drop(&mut self) {
        self.driver.leave();
        self.follow_the_seat();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
