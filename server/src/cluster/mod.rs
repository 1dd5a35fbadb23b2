//! Several servers as one. Redis does all the coordinating; `docs/cluster.md` tells how.
//!
//! A node runs a room under a lease, which the `publisher` renews with each checkpoint. `routing` sends
//! a join to the node that has the lease, or takes the room over once it has run out, and `handover`
//! passes rooms on when a node is stopped. `store` has every use of Redis.
//!
//! All of this runs on the acceptor's runtime, but for each room's [`leased_room::LeaseSupervisor`].

mod handover;
mod health;
mod leased_room;
mod placement;
mod publisher;
mod routing;
mod store;
mod ticket;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use giftfall_shared::protocol::{PublicRoom, RoomCode};
use giftfall_shared::session::Target;
use health::Health;
use leased_room::LeasedRoom;
use parking_lot::Mutex;
use placement::NodeReport;
use redis::{ErrorKind, RedisError, RedisResult};
pub use routing::Destination;
use store::{LEASE, Store};
pub use ticket::Ticket;
use tokio::sync::watch;
use url::{Origin, Url};

use crate::config::RedisUrl;
use crate::error::Error;
use crate::lifecycle::Lifecycle;
use crate::worker::Workers;

/// However hard `/rooms` is polled, Redis is asked only this often.
const LISTING_LIFE: Duration = Duration::from_millis(200);
/// A page may play on for an evening after the node that it came from has gone.
const SITE_LIFE: Duration = Duration::from_secs(12 * 3600);
const MAX_SITES: usize = 1024;

pub struct Cluster {
    store: Store,
    workers: Arc<Workers>,
    /// Tells this process from another with the same URL.
    instance: u64,
    health: Mutex<Health>,
    /// The rooms that run here, and those that have ended unknown to Redis.
    leased_rooms: Mutex<HashMap<RoomCode, Arc<LeasedRoom>>>,
    /// Where else players are told that they can resume.
    nodes: watch::Sender<Arc<[String]>>,
    /// Where the other nodes' pages come from, and when each was last heard of.
    sites: Mutex<HashMap<Origin, Instant>>,
    /// With the time until which it holds.
    listing: tokio::sync::Mutex<(Instant, Vec<PublicRoom>)>,
}

impl Cluster {
    /// Succeeds without Redis too, unless it is there and rejects this node.
    pub async fn join(url: &RedisUrl, workers: Arc<Workers>) -> Result<Self, Error> {
        let own = workers.common.public_url.as_deref().unwrap_or_default().parse::<Target>();
        let own = own.map_err(|error| Error::Config(format!("public_url: {error}")))?;
        let rejected = |error: RedisError| Error::Redis(error.to_string());
        let cluster = Self {
            store: Store::new(url, own.websocket_url()).map_err(rejected)?,
            workers,
            instance: getrandom::u64().unwrap_or(std::process::id().into()),
            health: Mutex::default(),
            leased_rooms: Mutex::default(),
            nodes: watch::Sender::default(),
            sites: Mutex::default(),
            listing: (Instant::now(), Vec::new()).into(),
        };
        match cluster.announce().await {
            Err(error) if is_rejection(&error) => return Err(rejected(error)),
            outcome => {
                tracing::info!(redis = %url, node = cluster.store.node, "joining a cluster");
                cluster.note_outcome(&outcome);
            }
        }
        Ok(cluster)
    }

    /// Why joins may fail here.
    pub fn problem(&self) -> Option<String> {
        self.health.lock().problem(Instant::now())
    }

    pub fn has_node_at(&self, site: &Origin) -> bool {
        self.sites.lock().contains_key(site)
    }

    /// Without Redis, only this node's own.
    pub async fn public_rooms(&self) -> Vec<PublicRoom> {
        let (holds_until, all) = &mut *self.listing.lock().await;
        if Instant::now() >= *holds_until {
            *all = self.store.public_rooms().await.unwrap_or_default();
            *holds_until = Instant::now() + LISTING_LIFE;
        }
        // This node's own word is fresher, and a room that has just moved may be listed twice.
        let mut rooms = self.workers.directory.public_rooms();
        rooms.extend(all.iter());
        rooms.sort_by_key(|room| room.code);
        rooms.dedup_by_key(|room| room.code);
        rooms
    }

    /// Sends a heartbeat, and returns the other nodes.
    async fn announce(&self) -> RedisResult<Vec<NodeReport>> {
        let rooms = self.workers.directory.public_rooms();
        let pulse = self.store.heartbeat(&self.report(), &rooms, LEASE).await?;
        self.health.lock().note_pulse(&pulse, self.instance, Instant::now());
        self.note_nodes(&pulse.others);
        Ok(pulse.others)
    }

    fn report(&self) -> NodeReport {
        let lifecycle = self.workers.common.lifecycle.get();
        let mut report = NodeReport::of(&self.workers.directory, &self.store.node, lifecycle);
        report.instance = self.instance;
        if lifecycle == Lifecycle::HandingOver {
            let offer =
                |(code, leased): (&RoomCode, &Arc<LeasedRoom>)| Some((*code, leased.heir()?));
            report.offers = self.leased_rooms.lock().iter().filter_map(offer).collect();
        }
        report
    }

    /// Brings their sites, and the list in the welcomes, up to date.
    fn note_nodes(&self, others: &[NodeReport]) {
        let (mut sites, now) = (self.sites.lock(), Instant::now());
        let life = if sites.len() < MAX_SITES { SITE_LIFE } else { LEASE };
        sites.retain(|_, heard| now - *heard < life);
        let site = |node: &NodeReport| Url::parse(&node.url.replacen("ws", "http", 1)).ok();
        sites.extend(others.iter().filter_map(site).map(|url| (url.origin(), now)));
        let urls = placement::for_welcome(&self.store.node, others);
        if **self.nodes.borrow() != urls {
            self.nodes.send_replace(urls.into());
        }
    }

    fn note_outcome<T>(&self, outcome: &RedisResult<T>) {
        self.workers.common.metrics.redis_up.set(outcome.is_ok().into());
        self.health.lock().note_outcome(outcome.as_ref().err().map(cause), Instant::now());
    }
}

/// What Redis said to the first command that it refused, or else what the system said.
fn cause(error: &RedisError) -> String {
    let refusals = error.clone().into_server_errors();
    let Some((_, first)) = refusals.as_deref().and_then(<[_]>::first) else {
        return error.to_string();
    };
    format!("{} {}", first.code(), first.details().unwrap_or_default())
}

/// Whether waiting would not help: the password or the certificate is wrong.
fn is_rejection(error: &RedisError) -> bool {
    let words = error.to_string();
    error.kind() == ErrorKind::AuthenticationFailed
        || ["NOAUTH", "NOPERM", "WRONGPASS", "certificate"].iter().any(|word| words.contains(word))
}
