//! Several servers as one. Redis does all the coordinating; `docs/cluster.md` tells how.
//!
//! All of this runs on the acceptor's runtime. A room's worker touches only its [`Tether`].

mod link;
mod placement;
mod publisher;
mod routing;
mod store;
mod tether;

use std::sync::Arc;
use std::time::Duration;

use giftfall_shared::protocol::{PublicRoom, RoomCode};
use giftfall_shared::session::Target;
use placement::NodeReport;
use publisher::Publisher;
pub use routing::Route;
pub use store::Lease;
use store::{LEASE, Record, RoomState, Store};
pub use tether::Tether;
use tokio::sync::{Mutex, mpsc, watch};
use tokio::time::Instant;

use super::Directory;
use crate::net::Common;
use crate::stage::Stage;
use crate::{Error, RedisUrl};
use giftfall_shared::room::CHECKPOINT_FORMAT;

const MAX_WAITING_CHECKPOINTS: usize = 4096;
/// However hard `/rooms` is polled, Redis is asked only this often.
const LISTING_LIFE: Duration = Duration::from_millis(200);
/// Nodes that are stopped together have this long to learn so, and not to count on each other.
const CLOSING_NOTICE: Duration = Duration::from_millis(250);

pub struct Cluster {
    store: Store,
    directory: Arc<Directory>,
    common: Arc<Common>,
    nodes: watch::Sender<Arc<[String]>>,
    /// With the time until which it holds.
    listing: Mutex<(Instant, Vec<PublicRoom>)>,
}

impl Cluster {
    /// Succeeds without Redis too, unless it is there and rejects this node.
    pub async fn join(
        url: &RedisUrl,
        directory: Arc<Directory>,
        common: Arc<Common>,
    ) -> Result<(Self, Publisher, Tether), Error> {
        let own = common.public_url.as_deref().unwrap_or_default().parse::<Target>();
        let node =
            own.map_err(|error| Error::Config(format!("public_url: {error}")))?.websocket_url();
        let rejected = |error: redis::RedisError| Error::Redis(error.to_string());
        let store = Store::new(url, node, common.metrics.redis_up.clone()).map_err(rejected)?;
        let (nodes, watched) = watch::channel(Arc::default());
        let cluster = Self {
            store,
            directory,
            common,
            nodes,
            listing: Mutex::new((Instant::now(), Vec::new())),
        };
        match cluster.announce().await {
            Err(error) if link::is_rejection(&error) => return Err(rejected(error)),
            outcome => {
                tracing::info!(redis = %url, node = cluster.store.node, "joining a cluster");
                cluster.store.link.note_health(&outcome, true);
            }
        }
        let (updates, inbox) = mpsc::channel(MAX_WAITING_CHECKPOINTS);
        Ok((cluster, Publisher::new(inbox), Tether::new(updates, watched)))
    }

    /// Tells the others that this node is closing. Returns whether one of them can take its rooms.
    pub async fn has_an_heir(&self) -> bool {
        if self.announce().await.is_err() {
            return false;
        }
        tokio::time::sleep(CLOSING_NOTICE).await;
        self.announce()
            .await
            .is_ok_and(|mut others| placement::heir(&mut others, CHECKPOINT_FORMAT, 0).is_some())
    }

    /// Without Redis, only this node's own.
    pub async fn public_rooms(&self) -> Vec<PublicRoom> {
        let (holds_until, all) = &mut *self.listing.lock().await;
        if Instant::now() >= *holds_until {
            *all = self.store.public_rooms().await.unwrap_or_default();
            *holds_until = Instant::now() + LISTING_LIFE;
        }
        // This node's own word is fresher, and a room that has just moved may be listed twice.
        let mut rooms = self.directory.public_rooms();
        rooms.extend(all.iter());
        rooms.sort_by_key(|room| room.code);
        rooms.dedup_by_key(|room| room.code);
        rooms
    }

    /// `None` if Redis cannot be asked.
    pub async fn contains(&self, code: RoomCode) -> Option<bool> {
        let record = self.store.look_up(code).await.ok()?;
        Some(!matches!(record, None | Some(Record { state: RoomState::Ended, .. })))
    }

    async fn announce(&self) -> redis::RedisResult<Vec<NodeReport>> {
        let (report, rooms) = (self.report(), self.directory.public_rooms());
        Ok(self.note_nodes(self.store.heartbeat(&report, &rooms, LEASE).await?))
    }

    fn report(&self) -> NodeReport {
        NodeReport::of(&self.directory, &self.store.node, self.common.stage.get() == Stage::Open)
    }

    /// Brings the list in the welcomes up to date, and returns the nodes other than this one.
    fn note_nodes(&self, mut nodes: Vec<NodeReport>) -> Vec<NodeReport> {
        nodes.retain(|node| node.url != self.store.node);
        let urls = placement::for_welcome(&self.store.node, &nodes);
        if **self.nodes.borrow() != urls {
            self.nodes.send_replace(urls.into());
        }
        nodes
    }
}
