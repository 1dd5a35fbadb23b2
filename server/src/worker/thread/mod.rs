//! A thread that owns whole rooms and runs them all on one wake-up per frame.
//!
//! Between frames it takes jobs: a new room, or a connection for one. It measures how much of its time
//! the frames take, and turns newcomers away when that is too much. With no rooms it sleeps.

use std::io;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use giftfall_shared::protocol::{FRAME_INTERVAL, FRAMES_PER_SECOND, Refusal};
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use super::Common;
use super::arrival::{Arrival, Role};
use super::census::Census;
use super::closer::Closer;
use super::live_room::LiveRoom;
use crate::lifecycle::Lifecycle;

const MAX_WAITING_JOBS: usize = 2048;
/// A worker that is further behind than this skips the lost time instead of racing through it.
const MAX_CATCH_UP: Duration = Duration::from_millis(100);
/// Above this share of its time in use, a worker takes nobody new.
const MAX_LOAD: f64 = 0.8;
/// These rooms are all read, then all played, then all written, because the kernel's code and ours
/// push each other out of the caches. With many more, a room's state would be gone again too.
const ROOMS_PER_BATCH: usize = 4;

pub enum Job {
    Open(Box<LiveRoom>),
    Admit(Box<Arrival>),
}

/// Dropping it stops the worker.
pub struct Handle {
    pub jobs: mpsc::Sender<Job>,
    /// Closes when the thread ends.
    stop: watch::Sender<()>,
}

impl Handle {
    /// Completes once the worker's players have been told.
    pub async fn stop(&self) {
        self.stop.send_replace(());
        self.stop.closed().await;
    }
}

pub fn spawn(index: usize, common: &Arc<Common>) -> io::Result<Handle> {
    let (jobs, inbox) = mpsc::channel(MAX_WAITING_JOBS);
    let (stop, told_to_stop) = watch::channel(());
    let (report, started) = std::sync::mpsc::sync_channel(1);
    let worker = Worker {
        rooms: Vec::new(),
        closer: Closer { common: Arc::clone(common), tasks: JoinSet::new() },
        census: Census::default(),
        load: Load::default(),
    };
    std::thread::Builder::new().name(format!("rooms-{index}")).spawn(move || {
        match tokio::runtime::Builder::new_current_thread().enable_all().build() {
            Ok(runtime) => {
                drop(report);
                runtime.block_on(worker.run(inbox, told_to_stop));
            }
            Err(error) => drop(report.send(error)),
        }
    })?;
    started.recv().map_or(Ok(Handle { jobs, stop }), Err)
}

/// The share of a frame's time that had passed when the frame was done, averaged over a second.
#[derive(Default)]
struct Load(f64);

impl Load {
    fn note(&mut self, done_after: Duration) {
        // Capped, so that one stall doesn't pass for overload.
        let share = done_after.div_duration_f64(FRAME_INTERVAL).min(1.0);
        self.0 += (share - self.0) / f64::from(FRAMES_PER_SECOND);
    }
}

/// Schedules the following frame, and returns when this one was due. Lost time is written off before
/// the frame runs, since doing so afterwards would make a worker rest just when it is behind.
fn begin_frame(next_frame: &mut Instant, now: Instant) -> Instant {
    let due = *next_frame;
    let counted_from = if now - due > MAX_CATCH_UP { now } else { due };
    *next_frame = counted_from + FRAME_INTERVAL;
    due
}

struct Worker {
    /// Oldest first, so that a rush of new rooms does not delay the frames of those in play.
    rooms: Vec<LiveRoom>,
    closer: Closer,
    /// This worker's part of the gauges.
    census: Census,
    load: Load,
}

impl Worker {
    async fn run(mut self, mut inbox: mpsc::Receiver<Job>, mut stop: watch::Receiver<()>) {
        let mut next_frame = Instant::now();
        loop {
            // One more frame after the last room has gone brings the gauges to zero.
            let is_idle = self.rooms.is_empty() && self.census.rooms == 0;
            tokio::select! {
                biased;
                _ = stop.changed() => break,
                () = sleep_until(next_frame), if !is_idle => {
                    self.run_frame(begin_frame(&mut next_frame, Instant::now()));
                    // Even a worker that is never idle does one job per frame.
                    if let Ok(job) = inbox.try_recv() {
                        self.take(job);
                    }
                }
                Some(job) = inbox.recv() => {
                    if is_idle {
                        next_frame = Instant::now();
                        self.load = Load::default();
                    }
                    self.take(job);
                }
                Some(_) = self.closer.tasks.join_next() => {}
            }
        }
        for room in self.rooms {
            room.close(&Refusal::ServerStopped, &mut self.closer);
        }
        self.closer.tasks.join_all().await;
    }

    fn take(&mut self, job: Job) {
        match job {
            Job::Open(room) => self.rooms.push(*room),
            Job::Admit(arrival) => self.admit(*arrival),
        }
    }

    fn admit(&mut self, arrival: Arrival) {
        let (is_new, listing) = (arrival.join.resume.is_none(), &arrival.reservation.listing);
        if is_new && self.closer.common.lifecycle.get() == Lifecycle::Draining {
            self.closer.close(arrival.peer, Refusal::Draining);
        } else if (is_new || arrival.role == Role::Backup) && self.load.0 > MAX_LOAD {
            self.closer.close(arrival.peer, Refusal::ServerBusy);
        } else if let Some(index) =
            self.rooms.iter().position(|room| Arc::ptr_eq(&room.listing, listing))
        {
            self.in_room(index, |room, closer| room.admit(arrival, closer));
        } else {
            self.closer.close(arrival.peer, Refusal::RoomMoving);
        }
    }

    fn run_frame(&mut self, due: Instant) {
        let (start, mut census) = (Instant::now(), Census::default());
        let mut batch = 0..0;
        while batch.end < self.rooms.len() {
            batch = batch.end..self.rooms.len().min(batch.end + ROOMS_PER_BATCH);
            self.in_rooms(&mut batch, |room, _| room.collect());
            self.in_rooms(&mut batch, LiveRoom::play);
            self.in_rooms(&mut batch, |room, closer| {
                room.deliver(closer);
                room.count_into(&mut census);
            });
        }
        census.publish(&self.census, &self.closer.common);
        let metrics = &self.closer.common.metrics;
        metrics.lateness_seconds.observe((start - due).as_secs_f64());
        metrics.tick_seconds.observe(start.elapsed().as_secs_f64());
        self.census = census;
        self.load.note(due.elapsed());
    }

    /// Shortens `batch` by the rooms that end.
    fn in_rooms(
        &mut self,
        batch: &mut Range<usize>,
        mut action: impl FnMut(&mut LiveRoom, &mut Closer),
    ) {
        let mut index = batch.start;
        while index < batch.end {
            if self.in_room(index, &mut action) {
                index += 1;
            } else {
                batch.end -= 1;
            }
        }
    }

    /// Runs `action`, and returns whether the room goes on. A panic ends that room alone.
    fn in_room(&mut self, index: usize, action: impl FnOnce(&mut LiveRoom, &mut Closer)) -> bool {
        let room = &mut self.rooms[index];
        let reason = if catch_unwind(AssertUnwindSafe(|| action(room, &mut self.closer))).is_err() {
            tracing::error!(room = %room.listing.code, "ended by a fault");
            self.closer.common.metrics.room_faults.inc();
            Refusal::RoomCrashed
        } else if room.is_over() {
            Refusal::ServerStopped
        } else {
            return true;
        };
        self.rooms.remove(index).close(&reason, &mut self.closer);
        false
    }
}

#[cfg(test)]
mod tests;
