//! Sockets and threads.
//!
//! The acceptor serves HTTP, upgrades websockets and reads each one's join. It then hands the
//! socket to the worker that owns the room. From there on the room's tick does all its I/O.

mod admission;
mod listener;
mod live_room;
mod pages;
mod peer;
mod routes;
mod socket;
mod worker;

use std::sync::Arc;

pub use listener::bind;
use tokio::sync::mpsc;

use crate::directory::Directory;
use crate::{Config, Error};

/// What the acceptor's tasks share.
struct Gateway {
    directory: Directory,
    workers: Vec<mpsc::Sender<admission::Arrival>>,
}

/// Serves rooms on `listener` until `shutdown` completes, then tells every player and returns.
///
/// It must be awaited on a tokio runtime with I/O and time enabled. That runtime only accepts
/// connections; rooms run on threads of their own.
pub async fn run(
    listener: std::net::TcpListener,
    config: Config,
    shutdown: impl Future<Output = ()>,
) -> Result<(), Error> {
    config.check()?;
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener)?;

    let workers: Vec<_> = (0..config.worker_count())
        .map(|index| worker::spawn(index, config.round_seconds))
        .collect::<Result<_, _>>()?;
    let gateway = Gateway {
        directory: Directory::new(&config),
        workers: workers.iter().map(|worker| worker.arrivals.clone()).collect(),
    };
    tokio::select! {
        () = listener::accept_forever(listener, Arc::new(gateway), config.max_connections) => {}
        () = shutdown => {}
    }

    let stopping: Vec<_> = workers.into_iter().map(worker::Handle::stop).collect();
    for stopped in stopping {
        stopped.await;
    }
    Ok(())
}
