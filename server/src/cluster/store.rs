//! What the cluster keeps in Redis. Each operation is one Lua script, and so atomic.
//!
//! Every key has the binary protocol's version in it. Nodes of different versions can therefore share
//! a Redis and never meet, and nothing that is kept here needs a version of its own.

use std::fmt::Display;
use std::sync::LazyLock;
use std::time::Duration;

use giftfall_shared::protocol::{
    BINARY_VERSION, ClientMessage, Fence, Join, PublicRoom, RoomCode, ServerMessage, wire,
};
use parking_lot::Mutex;
use redis::aio::{ConnectionManager, ConnectionManagerConfig};
use redis::{Client, FromRedisValue, InfoDict, Pipeline, RedisResult, Script, ToRedisArgs, pipe};
use sha2::{Digest, Sha256};

use super::placement::NodeReport;
use crate::config::RedisUrl;

/// For how long a checkpoint holds a room, and a heartbeat lists a node.
pub const LEASE: Duration = Duration::from_secs(3);
const LEASE_MS: u64 = LEASE.as_millis() as u64;
/// Well past the time for which clients try to resume.
const KEEP_MS: u64 = 120_000;
/// For a code that has no room yet, and for a join that is on its way to another node.
const BRIEFLY_MS: u64 = 15_000;
const TIMEOUT: Duration = Duration::from_secs(1);
const ROOMS_PER_SECTION: usize = 256;

macro_rules! scripts {
    ($($name:ident = $file:literal,)*) => {$(
        static $name: LazyLock<Script> =
            LazyLock::new(|| Script::new(concat!(include_str!("lua/now.lua"), include_str!($file))));
    )*};
}

scripts! {
    TAKE = "lua/take.lua",
    PUBLISH = "lua/publish.lua",
    LOOK_UP = "lua/look-up.lua",
    HEARTBEAT = "lua/heartbeat.lua",
    SURVEY = "lua/survey.lua",
}

/// The right to run a room, until a successor with a higher fence is seen.
#[derive(Clone, Copy, Debug)]
pub struct Lease {
    pub code: RoomCode,
    pub fence: Fence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomState {
    Held,
    /// Its node has stopped it, and any other may carry on.
    Released,
    Ended,
}

impl RoomState {
    fn name(self) -> &'static str {
        match self {
            Self::Held => "held",
            Self::Released => "released",
            Self::Ended => "ended",
        }
    }

    fn named(name: &str) -> Self {
        let others = [Self::Released, Self::Ended];
        others.into_iter().find(|state| state.name() == name).unwrap_or(Self::Held)
    }
}

pub struct Record {
    pub fence: Fence,
    pub node: String,
    pub state: RoomState,
    pub lease_left: Duration,
    /// Empty while the lease runs.
    pub checkpoint: Vec<u8>,
}

/// The time on Redis's clock since which it has had its data. It changes when that is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Since(pub u64);

/// What a heartbeat learns.
pub struct Pulse {
    pub since: Since,
    pub data_age: Duration,
    /// What stood under this node's name.
    pub replaced: Option<NodeReport>,
    pub others: Vec<NodeReport>,
}

pub struct Store {
    /// This node's websocket URL, which is also its name.
    pub node: String,
    client: Client,
    connection: Mutex<ConnectionManager>,
}

fn key(name: impl Display) -> String {
    format!("giftfall:v{BINARY_VERSION}:{name}")
}

fn node_keys() -> Vec<String> {
    ["heartbeats", "nodes", "listings", "since"].map(key).into()
}

fn room_key(code: RoomCode) -> String {
    key(format_args!("room:{code}"))
}

fn expected_key(node: &str, join: &Join) -> String {
    let mut bytes = node.as_bytes().to_vec();
    ClientMessage::Join(join.clone().into()).write_to(&mut bytes);
    let digest = Sha256::digest(bytes);
    let hash = u128::from_le_bytes(std::array::from_fn(|index| digest[index]));
    key(format_args!("expected:{hash:032x}"))
}

fn connect(client: &Client) -> RedisResult<ConnectionManager> {
    let config = ConnectionManagerConfig::new()
        .set_number_of_retries(0)
        .set_connection_timeout(Some(TIMEOUT))
        .set_response_timeout(Some(TIMEOUT));
    ConnectionManager::new_lazy_with_config(client.clone(), config)
}

/// Adds a call of `script`. Redis forgets scripts when it restarts, so each query loads its own.
fn call(
    query: &mut Pipeline,
    script: &Script,
    keys: impl ToRedisArgs,
    arguments: impl ToRedisArgs,
) {
    query.load_script(script).ignore().invoke_script(script.key(keys).arg(arguments));
}

impl Store {
    pub fn new(url: &RedisUrl, node: String) -> RedisResult<Self> {
        let client = Client::open(url.info.clone())?;
        Ok(Self { node, connection: Mutex::new(connect(&client)?), client })
    }

    async fn query<T: FromRedisValue>(&self, query: &Pipeline) -> RedisResult<T> {
        let mut current = self.connection.lock().clone();
        let outcome = query.query_async(&mut current).await;
        if outcome.is_err() {
            // The manager would stay with a Redis that hangs, or that has become a replica.
            *self.connection.lock() = connect(&self.client)?;
        }
        outcome
    }

    /// How Redis evicts keys when it is full, if it ever does. Managed ones forbid `CONFIG`, but not `INFO`.
    pub async fn eviction_policy(&self) -> RedisResult<Option<String>> {
        let (info,): (InfoDict,) = self.query(pipe().cmd("INFO").arg("memory")).await?;
        let has_a_limit = info.get::<u64>("maxmemory") != Some(0);
        Ok(info.get("maxmemory_policy").filter(|policy| has_a_limit && policy != "noeviction"))
    }

    /// Takes an unused code, or a room whose lease had run out at fence `seen`.
    pub async fn take(&self, code: RoomCode, seen: Option<Fence>) -> RedisResult<Option<Lease>> {
        let (seen, keep_ms) = seen.map_or((0, BRIEFLY_MS), |fence| (fence.0, KEEP_MS));
        let mut query = pipe();
        call(&mut query, &TAKE, room_key(code), (seen, &self.node, LEASE_MS, keep_ms));
        let (fence,): (Option<u64>,) = self.query(&query).await?;
        Ok(fence.map(|fence| Lease { code, fence: Fence(fence) }))
    }

    /// For each room, the node and the state of its successor, if it has one.
    pub async fn publish(
        &self,
        rooms: &[(Lease, RoomState, Vec<u8>)],
        is_stopping: bool,
    ) -> RedisResult<Vec<Option<(String, RoomState)>>> {
        let mut query = pipe();
        query.load_script(&PUBLISH).ignore();
        for (lease, state, checkpoint) in rooms {
            let lease_ms = if *state == RoomState::Held { LEASE_MS } else { 0 };
            let arguments = (
                lease.fence.0,
                &self.node,
                lease_ms,
                KEEP_MS,
                state.name(),
                is_stopping,
                checkpoint,
            );
            query.invoke_script(PUBLISH.key(room_key(lease.code)).arg(arguments));
        }
        let successors: Vec<Option<(String, String)>> = self.query(&query).await?;
        let read = |(node, state): (String, String)| (node, RoomState::named(&state));
        Ok(successors.into_iter().map(|successor| successor.map(read)).collect())
    }

    pub async fn look_up(&self, code: RoomCode) -> RedisResult<(Option<Since>, Option<Record>)> {
        type Row = (u64, String, String, u64, Vec<u8>);
        let mut query = pipe();
        call(&mut query, &LOOK_UP, (room_key(code), key("since")), &[] as &[&str]);
        let ((since, row),): ((Option<u64>, Option<Row>),) = self.query(&query).await?;
        let record = row.map(|(fence, node, state, left_ms, checkpoint)| Record {
            fence: Fence(fence),
            node,
            state: RoomState::named(&state),
            lease_left: Duration::from_millis(left_ms),
            checkpoint,
        });
        Ok((since.map(Since), record))
    }

    /// Lists this node for `life`.
    pub async fn heartbeat(
        &self,
        report: &NodeReport,
        rooms: &[PublicRoom],
        life: Duration,
    ) -> RedisResult<Pulse> {
        let (report, mut listing) = (serde_json::to_vec(report).unwrap_or_default(), Vec::new());
        // In parts, because a section has a limit on its size.
        for part in rooms.chunks(ROOMS_PER_SECTION) {
            ServerMessage::Rooms(part.to_vec()).write_to(&mut listing);
        }
        let mut query = pipe();
        let arguments = (&self.node, life.as_millis() as u64, KEEP_MS, report, listing);
        call(&mut query, &HEARTBEAT, node_keys(), arguments);
        call(&mut query, &SURVEY, node_keys(), "reports");
        let ((since, age_ms, replaced), reports): ((_, _, Vec<u8>), _) = self.query(&query).await?;
        Ok(Pulse {
            since: Since(since),
            data_age: Duration::from_millis(age_ms),
            replaced: serde_json::from_slice(&replaced).ok(),
            others: self.read_others(reports),
        })
    }

    /// The other nodes, and whether one of them has sent a join like this one here.
    pub async fn survey(&self, join: &Join) -> RedisResult<(Vec<NodeReport>, bool)> {
        let mut query = pipe();
        call(&mut query, &SURVEY, node_keys(), "reports");
        let (reports, is_expected) =
            self.query(query.exists(expected_key(&self.node, join))).await?;
        Ok((self.read_others(reports), is_expected))
    }

    fn read_others(&self, entries: Vec<(Vec<u8>, u64)>) -> Vec<NodeReport> {
        let read = |(json, left_ms): (Vec<u8>, u64)| {
            let mut report: NodeReport = serde_json::from_slice(&json).ok()?;
            report.age = LEASE.saturating_sub(Duration::from_millis(left_ms));
            (report.url != self.node).then_some(report)
        };
        entries.into_iter().filter_map(read).collect()
    }

    /// Tells `node` to serve this join when it comes, so that it is not redirected again.
    pub async fn expect(&self, node: &str, join: &Join) -> RedisResult<()> {
        self.query(pipe().pset_ex(expected_key(node, join), 1, BRIEFLY_MS).ignore()).await
    }

    pub async fn public_rooms(&self) -> RedisResult<Vec<PublicRoom>> {
        let mut query = pipe();
        call(&mut query, &SURVEY, node_keys(), "listings");
        let (listings,): (Vec<(Vec<u8>, u64)>,) = self.query(&query).await?;
        let mut rooms = Vec::new();
        for section in listings.iter().flat_map(|(listing, _)| wire::read_server(listing)) {
            if let Ok(ServerMessage::Rooms(rows)) = section {
                rooms.extend(rows);
            }
        }
        Ok(rooms)
    }
}
