//! Asking a home's router to forward the port, for as long as it is wanted.
//!
//! A thread of its own asks by PCP, NAT-PMP and UPnP, renews the short lease that it gets, and removes
//! the mapping at the end. Its [`Status`] has the outside address, or why there is none.

mod failure;
mod pcp;
mod router;
mod upnp;

use std::net::{SocketAddr, SocketAddrV4};
use std::sync::mpsc;
use std::time::Duration;

pub use failure::{Cause, Failure};
use router::{Mapping, Router};
use tokio::sync::{oneshot, watch};
use tokio::time::timeout;

/// A router that restarts forgets its mappings, and this is how soon it is told again.
const RENEWAL_INTERVAL: Duration = Duration::from_secs(20);
const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
const REMOVAL_LIMIT: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Asking,
    Open {
        outside: SocketAddrV4,
        inside: SocketAddrV4,
    },
    /// It keeps asking.
    Failed(Failure),
}

/// Dropping it removes the mapping.
pub struct Forwarder {
    pub status: watch::Receiver<Status>,
    keep_running: Option<oneshot::Sender<()>>,
    has_ended: mpsc::Receiver<()>,
}

impl Forwarder {
    /// For a server that listens on `listen`. It has a thread, so that no router holds up a player.
    pub fn start(listen: SocketAddr) -> std::io::Result<Self> {
        let (report, status) = watch::channel(Status::Asking);
        let (keep_running, stop) = oneshot::channel();
        let (running, has_ended) = mpsc::sync_channel(0);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        std::thread::Builder::new().name("forwarding".to_owned()).spawn(move || {
            runtime.block_on(forward_until(stop, listen, &report));
            drop(running);
            runtime.shutdown_background();
        })?;
        Ok(Self { status, keep_running: Some(keep_running), has_ended })
    }

    /// Starts to remove the mapping. Unlike dropping, it does not wait for the router.
    pub fn stop(&mut self) {
        self.keep_running = None;
    }
}

impl Drop for Forwarder {
    fn drop(&mut self) {
        self.stop();
        let _ = self.has_ended.recv_timeout(REMOVAL_LIMIT);
    }
}

async fn forward_until(
    mut stop: oneshot::Receiver<()>,
    listen: SocketAddr,
    report: &watch::Sender<Status>,
) {
    let (mut router, mut retry_pause) = (Router::new(listen), SHORTEST_PAUSE);
    loop {
        // A request is never abandoned, since it may have made a mapping that must be removed.
        let outcome = router.map().await;
        let pause = match &outcome {
            Ok(mapping) => {
                retry_pause = SHORTEST_PAUSE;
                (mapping.lease / 2).clamp(SHORTEST_PAUSE, RENEWAL_INTERVAL)
            }
            Err(_) => {
                retry_pause = (retry_pause * 2).min(RENEWAL_INTERVAL);
                retry_pause
            }
        };
        publish(outcome, report);
        if timeout(pause, &mut stop).await.is_ok() {
            break;
        }
    }
    let _ = timeout(REMOVAL_LIMIT, router.unmap()).await;
}

fn publish(outcome: Result<Mapping, Failure>, report: &watch::Sender<Status>) {
    let status = match outcome {
        Ok(Mapping { outside, inside, .. }) => Status::Open { outside, inside },
        Err(failure) => Status::Failed(failure),
    };
    if report.send_replace(status.clone()) == status {
        return;
    }
    match outcome {
        Ok(Mapping { outside, inside, protocol, .. }) => {
            tracing::info!(%outside, %inside, %protocol, "forwarding the port");
        }
        Err(failure) => tracing::warn!(reason = failure.to_string(), "cannot forward the port"),
    }
}
