//! The way in: accepts connections, serves HTTP, upgrades websockets and reads each one's join.

mod admission;
mod files;
mod listener;
mod pages;
mod responses;
mod routes;
mod trust;

use std::sync::Arc;

use giftfall_shared::protocol::{PublicRoom, Refusal, RoomCode};
pub use listener::{accept_forever, bind, serve_metrics};
use trust::Trust;

use crate::cluster::Cluster;
use crate::config::Config;
use crate::limits::{AddressLimits, SocketLimit};
use crate::metrics::Metrics;
use crate::worker::Workers;

const MAX_DOWNLOADS: usize = 512;

/// What the tasks of all connections share.
pub struct Gateway {
    pub workers: Arc<Workers>,
    pub cluster: Option<Cluster>,
    addresses: AddressLimits,
    sockets: SocketLimit,
    /// Those of the sockets that are fetching the game.
    downloads: SocketLimit,
    trust: Trust,
}

impl Gateway {
    pub fn new(config: &Config, workers: Arc<Workers>, cluster: Option<Cluster>) -> Self {
        Self {
            workers,
            cluster,
            addresses: AddressLimits::new(config),
            sockets: SocketLimit::new(config.max_connections),
            // However slow they are, they leave half of the sockets to the players.
            downloads: SocketLimit::new(config.max_connections.div_ceil(2).min(MAX_DOWNLOADS)),
            trust: Trust::new(config),
        }
    }

    fn metrics(&self) -> &Metrics {
        &self.workers.common.metrics
    }

    async fn public_rooms(&self) -> Vec<PublicRoom> {
        match &self.cluster {
            Some(cluster) => cluster.public_rooms().await,
            None => self.workers.directory.public_rooms(),
        }
    }

    async fn has_room(&self, code: RoomCode) -> Result<bool, Refusal> {
        match (&self.cluster, self.workers.directory.contains(code)) {
            (Some(cluster), false) => cluster.contains(code).await,
            (_, is_here) => Ok(is_here),
        }
    }
}
