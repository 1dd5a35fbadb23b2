//! The way in.
//!
//! The `listener` accepts a socket, and `connection` serves its one request: `visitor` applies the
//! limits, and then `routes` or `upgrade` answers. For a websocket, `admission` reads the join, finds
//! the room and hands the socket to that room's worker. All of it runs on the caller's runtime.

mod admission;
mod connection;
mod files;
mod listener;
mod monitoring;
mod pages;
mod responses;
mod room_list;
mod routes;
mod static_site;
mod trust;
mod upgrade;
mod visitor;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use giftfall_shared::protocol::{Refusal, RoomCode};
use giftfall_shared::room::Owner;
use hyper::server::conn::http1;
pub use listener::{accept_forever, bind};
pub use monitoring::serve_metrics;
use room_list::{RoomList, RoomListCache};
pub use static_site::export_static_site;
use tokio::sync::watch;
use trust::Trust;

use crate::cluster::Cluster;
use crate::config::Config;
use crate::forwarding::Status;
use crate::home;
use crate::limits::{AddressLimits, SocketLimit};
use crate::metrics::Metrics;
use crate::worker::Workers;

const MAX_DOWNLOADS: usize = 512;
const MAX_HEADER_BYTES: usize = 16 * 1024;
/// For a request and its answer, unless that is the game itself.
const HANDSHAKE_LIMIT: Duration = Duration::from_secs(10);
/// Accepting fails while descriptors are short; trying again at once would only spin.
const PAUSE_AFTER_ACCEPT_ERROR: Duration = Duration::from_millis(100);

type Request = hyper::Request<hyper::body::Incoming>;

fn http1() -> http1::Builder {
    let mut builder = http1::Builder::new();
    builder.max_buf_size(MAX_HEADER_BYTES).half_close(true);
    builder
}

/// What the tasks of all connections share.
pub struct Gateway {
    pub workers: Arc<Workers>,
    pub cluster: Option<Cluster>,
    addresses: AddressLimits,
    sockets: SocketLimit,
    /// Those of the sockets that are fetching the game.
    downloads: SocketLimit,
    room_list: RoomListCache,
    trust: Trust,
    owner: Owner,
    forwarding: Option<watch::Receiver<Status>>,
}

impl Gateway {
    pub fn new(
        config: &Config,
        workers: Arc<Workers>,
        cluster: Option<Cluster>,
        forwarding: Option<watch::Receiver<Status>>,
    ) -> Self {
        Self {
            workers,
            cluster,
            addresses: AddressLimits::new(config),
            sockets: SocketLimit::new(config.max_connections),
            // However slow they are, they leave half of the sockets to the players.
            downloads: SocketLimit::new(config.max_connections.div_ceil(2).min(MAX_DOWNLOADS)),
            room_list: RoomListCache::default(),
            trust: Trust::new(config),
            owner: config.owner,
            forwarding,
        }
    }

    /// For invites, with no slash at its end.
    fn public_url(&self) -> Option<Arc<str>> {
        self.workers.common.public_url.clone().or_else(|| {
            match *self.forwarding.as_ref()?.borrow() {
                Status::Open { outside, .. } => Some(format!("http://{outside}").into()),
                _ => None,
            }
        })
    }

    /// A game on someone's desktop is open to their home, and to the internet only by its code.
    async fn needs_an_invite(&self, visitor: IpAddr) -> bool {
        let look = move || home::is_from_the_internet(visitor);
        self.owner == Owner::Host && tokio::task::spawn_blocking(look).await.unwrap_or(true)
    }

    fn metrics(&self) -> &Metrics {
        &self.workers.common.metrics
    }

    async fn room_list(&self, visitor: IpAddr) -> Arc<RoomList> {
        if self.needs_an_invite(visitor).await {
            return Arc::new(RoomList::of(Vec::new()));
        }
        if let Some(list) = self.room_list.get(Instant::now()) {
            return list;
        }
        let rooms = match &self.cluster {
            Some(cluster) => cluster.public_rooms().await,
            None => self.workers.directory.public_rooms(),
        };
        self.room_list.put(rooms, Instant::now())
    }

    async fn has_room(&self, code: RoomCode) -> Result<bool, Refusal> {
        match (&self.cluster, self.workers.directory.contains(code)) {
            (Some(cluster), false) => cluster.contains(code).await,
            (_, is_here) => Ok(is_here),
        }
    }
}
