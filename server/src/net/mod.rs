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

use std::time::Duration;

pub use admission::draining;
use futures_util::future::join_all;
use giftfall_shared::protocol::{PublicRoom, RoomCode};
pub use ledger::{Account, Claim, Resource};
pub use listener::bind;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, mpsc};

use crate::directory::{Cluster, Directory};
use crate::lan::Announcement;
use crate::metrics::Metrics;
use crate::stage::{SharedStage, Stage};
use crate::{Config, Error};

/// For how long rooms stand still, should Redis be slow to take them.
const HANDOVER_LIMIT: Duration = Duration::from_millis(1500);

/// What the acceptor and the workers share.
pub struct Common {
    round_seconds: u16,
    /// With no slash at its end.
    pub public_url: Option<Arc<str>>,
    pub metrics: Metrics,
    pub stage: SharedStage,
}

/// What the acceptor's tasks share.
struct Gateway {
    common: Arc<Common>,
    directory: Arc<Directory>,
    cluster: Option<Cluster>,
    ledger: ledger::Ledger,
    trust: trust::Trust,
    slots: Arc<Semaphore>,
    max_connections: usize,
    workers: Vec<mpsc::Sender<admission::Arrival>>,
}

impl Gateway {
    async fn public_rooms(&self) -> Vec<PublicRoom> {
        match &self.cluster {
            Some(cluster) => cluster.public_rooms().await,
            None => self.directory.public_rooms(),
        }
    }

    /// `None` if that cannot be known just now.
    async fn has_room(&self, code: RoomCode) -> Option<bool> {
        match (&self.cluster, self.directory.contains(code)) {
            (Some(cluster), false) => cluster.contains(code).await,
            (_, is_here) => Some(is_here),
        }
    }
}

/// Serves rooms on `listener` until `shutdown` completes. It then refuses newcomers, lets rounds
/// finish for up to [`Config::drain_seconds`], tells every player and returns. In a cluster it
/// first hands its rooms to the other nodes.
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
    let address = listener.local_addr()?;
    let common = Arc::new(Common {
        round_seconds: config.round_seconds,
        public_url: config.own_url(address)?.map(Arc::from),
        metrics: Metrics::new(),
        stage: SharedStage::default(),
    });
    let directory = Arc::new(Directory::new(&config));
    let (cluster, mut publisher, tether) = match &config.redis {
        Some(url) => {
            let (cluster, publisher, tether) =
                Cluster::join(url, Arc::clone(&directory), Arc::clone(&common)).await?;
            (Some(cluster), Some(publisher), Some(tether))
        }
        None => (None, None, None),
    };
    let workers = (0..config.worker_count())
        .map(|index| worker::spawn(index, Arc::clone(&common), tether.clone()));
    let mut workers = workers.collect::<Result<Vec<_>, _>>()?;
    let max_connections = config.max_connections.min(Semaphore::MAX_PERMITS);
    let gateway = Arc::new(Gateway {
        common,
        directory,
        cluster,
        ledger: ledger::Ledger::new(&config),
        trust: trust::Trust::new(&config),
        slots: Arc::new(Semaphore::new(max_connections)),
        max_connections,
        workers: workers.iter().map(|worker| worker.arrivals.clone()).collect(),
    });
    let announcement = config.lan.then(|| Announcement::start(address, "A Giftfall server", None));
    let announcement = announcement
        .transpose()
        .inspect_err(|error| tracing::warn!(%error, "cannot announce on the local network"));

    let stop = async {
        shutdown.await;
        drop(announcement);
        wind_down(&gateway, &mut workers, config.drain_seconds).await;
    };
    let publish = async {
        match publisher.as_mut().zip(gateway.cluster.as_ref()) {
            Some((publisher, cluster)) => publisher.run_forever(cluster).await,
            None => std::future::pending().await,
        }
    };
    tokio::select! {
        () = listener::accept_forever(listener, Arc::clone(&gateway)) => {}
        () = listener::serve_metrics(metrics_listener, Arc::clone(&gateway)) => {}
        () = publish => {}
        () = stop => {}
    }
    join_all(workers.into_iter().map(worker::Handle::stop)).await;
    if let Some((publisher, cluster)) = publisher.zip(gateway.cluster.as_ref()) {
        publisher.finish(cluster).await;
    }
    Ok(())
}

/// Passes the rooms on to other nodes if it can, and lets whichever are left finish their rounds.
async fn wind_down(gateway: &Gateway, workers: &mut [worker::Handle], drain_seconds: u32) {
    let stage = &gateway.common.stage;
    let mut wait_for_the_rooms = async |limit| {
        let _ =
            tokio::time::timeout(limit, join_all(workers.iter_mut().map(worker::Handle::drain)))
                .await;
    };
    if let Some(cluster) = &gateway.cluster {
        stage.set(Stage::Closing);
        if cluster.has_an_heir().await {
            tracing::info!("handing over");
            stage.set(Stage::HandingOver);
            wait_for_the_rooms(HANDOVER_LIMIT).await;
        }
    }
    tracing::info!(seconds = drain_seconds, "draining");
    stage.set(Stage::Draining);
    if drain_seconds > 0 {
        wait_for_the_rooms(Duration::from_secs(drain_seconds.into())).await;
    }
}
