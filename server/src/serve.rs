//! Starting a server's parts, and stopping them in order.

use std::sync::Arc;
use std::time::Duration;

use giftfall_shared::room::ServerArenas;
use giftfall_shared::sim::Catalogue;
use tokio::net::TcpListener;

use crate::cluster::Cluster;
use crate::config::{ArenaFiles, Config};
use crate::error::Error;
use crate::forwarding::Forwarder;
use crate::http::{self, Gateway};
use crate::lan::Announcement;
use crate::lifecycle::Lifecycle;
use crate::worker::Workers;

const DRAIN_CHECK_INTERVAL: Duration = Duration::from_millis(20);

/// Serves rooms on `listener` until `shutdown` completes. It then refuses newcomers, lets rounds
/// finish for up to [`Config::drain_seconds`], tells every player and returns. In a cluster it
/// first hands its rooms to the other nodes.
///
/// It must be awaited on a tokio runtime with I/O and time enabled. That runtime only accepts
/// connections; rooms run on threads of their own. Dropping the future stops them at once.
/// It raises the process's soft limit on open files, to suit [`Config::max_connections`].
pub async fn run(
    listener: std::net::TcpListener,
    config: Config,
    shutdown: impl Future<Output = ()>,
) -> Result<(), Error> {
    config.check()?;
    // The usual allowance, of 1024 or on macOS 256, would be too few for one party.
    let _ = rlimit::increase_nofile_limit(2 * config.max_connections as u64 + 1024);
    Catalogue::checked().map_err(|fault| Error::Config(fault.to_owned()))?;
    let arenas = load_arenas(&config)?;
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
    let workers = Arc::new(Workers::start(&config, config.own_url(address)?, arenas)?);
    let cluster = match &config.redis {
        Some(url) => Some(Cluster::join(url, Arc::clone(&workers)).await?),
        None => None,
    };
    // It lasts through a drain, in which held seats can still be resumed.
    let forwarder = config.forward_port.then(|| Forwarder::start(address)).transpose()?;
    let forwarding = forwarder.as_ref().map(|forwarder| forwarder.status.clone());
    let gateway = Arc::new(Gateway::new(&config, workers, cluster, forwarding));
    let announcement = config.lan.then(|| Announcement::start(address, "A Giftfall server", None));
    let announcement = announcement
        .transpose()
        .inspect_err(|error| tracing::warn!(%error, "cannot announce on the local network"));

    let stop = async {
        shutdown.await;
        drop(announcement);
        wind_down(&gateway, config.drain_seconds).await;
    };
    let publish = async {
        match &gateway.cluster {
            Some(cluster) => cluster.publish_forever().await,
            None => std::future::pending().await,
        }
    };
    tokio::select! {
        () = http::accept_forever(listener, Arc::clone(&gateway)) => {}
        () = http::serve_metrics(metrics_listener, Arc::clone(&gateway)) => {}
        () = publish => {}
        () = stop => {}
    }
    gateway.workers.stop().await;
    if let Some(cluster) = &gateway.cluster {
        cluster.leave().await;
    }
    Ok(())
}

fn load_arenas(config: &Config) -> Result<ServerArenas, Error> {
    let ArenaFiles { arenas, left_out } = config.read_arenas()?;
    for reason in left_out {
        tracing::warn!(?reason, "arena left out");
    }
    if let Some(folder) = &config.arenas {
        let names: Vec<_> = arenas.iter().map(|arena| &arena.name).collect();
        tracing::info!(?folder, ?names, "offering arenas");
    }
    Ok(ServerArenas::with_files(arenas))
}

/// Passes the rooms on to other nodes if it can, and lets whichever are left finish their rounds.
async fn wind_down(gateway: &Gateway, drain_seconds: u32) {
    let lifecycle = &gateway.workers.common.lifecycle;
    if let Some(cluster) = &gateway.cluster {
        lifecycle.set(Lifecycle::HandingOver);
        cluster.hand_over().await;
    }
    tracing::info!(seconds = drain_seconds, "draining");
    lifecycle.set(Lifecycle::Draining);
    let deadline = tokio::time::Instant::now() + Duration::from_secs(drain_seconds.into());
    while !gateway.workers.directory.is_empty() && tokio::time::Instant::now() < deadline {
        tokio::time::sleep(DRAIN_CHECK_INTERVAL).await;
    }
}
