//! A thread that owns whole rooms and runs them all on one wake-up per frame.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use giftfall_shared::protocol::FRAME_INTERVAL;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::admission::Arrival;
use super::live_room::{Farewells, LiveRoom};

const MAX_WAITING_ARRIVALS: usize = 1024;
/// A worker that is further behind than this skips the lost time instead of racing through it.
const MAX_CATCH_UP: Duration = Duration::from_millis(100);

/// Dropping it stops the worker.
pub struct Handle {
    pub arrivals: mpsc::Sender<Arrival>,
    keep_running: oneshot::Sender<()>,
    running: oneshot::Receiver<()>,
}

impl Handle {
    /// Stops the worker. The future completes once its players have been told.
    pub fn stop(self) -> impl Future<Output = ()> {
        drop(self.keep_running);
        async { drop(self.running.await) }
    }
}

pub fn spawn(index: usize, round_seconds: u16) -> io::Result<Handle> {
    let (arrivals, inbox) = mpsc::channel(MAX_WAITING_ARRIVALS);
    let (keep_running, stop) = oneshot::channel();
    let (still_running, running) = oneshot::channel();
    std::thread::Builder::new().name(format!("rooms-{index}")).spawn(move || {
        let worker = Worker { rooms: Vec::new(), farewells: Farewells::new(), round_seconds };
        match tokio::runtime::Builder::new_current_thread().enable_all().build() {
            Ok(runtime) => runtime.block_on(worker.run(inbox, stop)),
            Err(error) => tracing::error!(%error, "a worker could not start"),
        }
        drop::<oneshot::Sender<()>>(still_running);
    })?;
    Ok(Handle { arrivals, keep_running, running })
}

struct Worker {
    rooms: Vec<LiveRoom>,
    farewells: Farewells,
    round_seconds: u16,
}

impl Worker {
    async fn run(mut self, mut inbox: mpsc::Receiver<Arrival>, mut stop: oneshot::Receiver<()>) {
        let mut next_frame = Instant::now();
        loop {
            tokio::select! {
                biased;
                _ = &mut stop => break,
                () = sleep_until(next_frame), if !self.rooms.is_empty() => {
                    // tokio's cooperative budget would hide all but the first hundred sockets.
                    tokio::task::unconstrained(async { self.run_frame() }).await;
                    next_frame += FRAME_INTERVAL;
                    if next_frame.elapsed() > MAX_CATCH_UP {
                        next_frame = Instant::now() + FRAME_INTERVAL;
                    }
                }
                Some(arrival) = inbox.recv() => {
                    if self.rooms.is_empty() {
                        next_frame = Instant::now();
                    }
                    self.admit(arrival);
                }
                Some(_) = self.farewells.join_next() => {}
            }
        }
        for room in self.rooms {
            room.close("The host has stopped the server.", &mut self.farewells);
        }
        self.farewells.join_all().await;
    }

    fn admit(&mut self, Arrival { peer, join, reservation }: Arrival) {
        let listing = &reservation.listing;
        let index = self.rooms.iter().position(|room| room.code() == listing.code);
        let index = index.unwrap_or_else(|| {
            self.rooms.push(LiveRoom::new(Arc::clone(listing), self.round_seconds));
            self.rooms.len() - 1
        });
        self.in_room(index, |room, farewells| room.admit(peer, &join, farewells));
    }

    fn run_frame(&mut self) {
        for index in (0..self.rooms.len()).rev() {
            self.in_room(index, LiveRoom::run_frame);
        }
    }

    /// Runs `action`, then removes the room if it is over. A panic ends that room alone.
    fn in_room(&mut self, index: usize, action: impl FnOnce(&mut LiveRoom, &mut Farewells)) {
        let room = &mut self.rooms[index];
        let outcome = catch_unwind(AssertUnwindSafe(|| action(room, &mut self.farewells)));
        if outcome.is_err() {
            tracing::error!(room = %room.code(), "ended by a fault");
        }
        if outcome.is_err() || room.is_over() {
            let room = self.rooms.swap_remove(index);
            room.close("A fault in the server has ended this room.", &mut self.farewells);
        }
    }
}
