//! Sockets and threads.
//!
//! The acceptor serves HTTP, upgrades websockets and reads each one's join. It then hands the
//! socket to the worker that owns the room. From there on the room's tick does all its I/O.

mod admission;
mod farewells;
mod ledger;
mod listener;
mod live_room;
mod pages;
mod peer;
mod routes;
mod socket;
mod trust;
mod worker;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use futures_util::future::join_all;
pub use ledger::{Account, Claim, Resource};
pub use listener::bind;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, mpsc};

use crate::config::parse_url;
use crate::directory::Directory;
use crate::lan::Announcement;
use crate::metrics::Metrics;
use crate::{Config, Error};

/// What the acceptor and the workers share.
struct Common {
    round_seconds: u16,
    /// With no slash at its end.
    public_url: Option<Arc<str>>,
    metrics: Metrics,
    is_draining: AtomicBool,
}

/// What the acceptor's tasks share.
struct Gateway {
    common: Arc<Common>,
    directory: Directory,
    ledger: ledger::Ledger,
    trust: trust::Trust,
    slots: Arc<Semaphore>,
    max_connections: usize,
    workers: Vec<mpsc::Sender<admission::Arrival>>,
}

/// Serves rooms on `listener` until `shutdown` completes. It then refuses newcomers, lets rounds
/// finish for up to [`Config::drain_seconds`], tells every player and returns.
///
/// It must be awaited on a tokio runtime with I/O and time enabled. That runtime only accepts
/// connections; rooms run on threads of their own. Dropping the future stops them at once.
pub async fn run(
    listener: std::net::TcpListener,
    config: Config,
    shutdown: impl Future<Output = ()>,
) -> Result<(), Error> {
    config.check()?;
    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?;
    let metrics_listener = match config.metrics_listen {
        Some(address) => Some(
            TcpListener::bind(address)
                .await
                .map_err(|source| Error::Metrics { address, source })?,
        ),
        None => None,
    };
    let public_url = config.public_url.as_deref().and_then(|text| parse_url(text).ok());
    let common = Arc::new(Common {
        round_seconds: config.round_seconds,
        public_url: public_url.map(|url| url.as_str().trim_end_matches('/').into()),
        metrics: Metrics::new(),
        is_draining: AtomicBool::new(false),
    });
    let workers = (0..config.worker_count()).map(|index| worker::spawn(index, Arc::clone(&common)));
    let mut workers = workers.collect::<Result<Vec<_>, _>>()?;
    let max_connections = config.max_connections.min(Semaphore::MAX_PERMITS);
    let gateway = Arc::new(Gateway {
        common: Arc::clone(&common),
        directory: Directory::new(&config),
        ledger: ledger::Ledger::new(&config),
        trust: trust::Trust::new(&config),
        slots: Arc::new(Semaphore::new(max_connections)),
        max_connections,
        workers: workers.iter().map(|worker| worker.arrivals.clone()).collect(),
    });
    let address = listener.local_addr()?;
    let announcement = config.lan.then(|| Announcement::start(address, "A Giftfall server", None));
    let announcement = announcement
        .transpose()
        .inspect_err(|error| tracing::warn!(%error, "cannot announce on the local network"));

    let drain = async {
        shutdown.await;
        tracing::info!(seconds = config.drain_seconds, "draining");
        common.is_draining.store(true, Relaxed);
        drop(announcement);
        let rounds_over = join_all(workers.iter_mut().map(worker::Handle::drain));
        if config.drain_seconds > 0 {
            let _ =
                tokio::time::timeout(Duration::from_secs(config.drain_seconds.into()), rounds_over)
                    .await;
        }
    };
    tokio::select! {
        () = listener::accept_forever(listener, Arc::clone(&gateway)) => {}
        () = listener::serve_metrics(metrics_listener, gateway) => {}
        () = drain => {}
    }
    join_all(workers.into_iter().map(worker::Handle::stop)).await;
    Ok(())
}
