//! What the cluster keeps in Redis. Each operation is one Lua script, and so atomic.

use std::time::Duration;

use giftfall_shared::protocol::v1;
use giftfall_shared::protocol::{ClientMessage, Fence, Join, PublicRoom, RoomCode, ServerMessage};
use prometheus::IntGauge;
use redis::{Pipeline, RedisResult, Script, pipe};
use sha2::{Digest, Sha256};

use super::link::Link;
use super::placement::NodeReport;
use crate::RedisUrl;

/// For how long a checkpoint holds a room, and a heartbeat lists a node.
pub const LEASE: Duration = Duration::from_secs(3);
const LEASE_MS: u64 = LEASE.as_millis() as u64;
/// Well past the time for which clients try to resume.
const KEEP_MS: u64 = 120_000;
/// For a code that has no room yet, and for a join that is on its way to another node.
const BRIEFLY_MS: u64 = 15_000;
const ROOMS_PER_SECTION: usize = 256;
const NODE_KEYS: [&str; 3] = ["giftfall:heartbeats", "giftfall:nodes", "giftfall:listings"];

/// The right to run a room, until a higher fence is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        [Self::Released, Self::Ended]
            .into_iter()
            .find(|state| state.name() == name)
            .unwrap_or(Self::Held)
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

pub struct Store {
    pub link: Link,
    /// This node's websocket URL, which is also its name.
    pub node: String,
    take: Script,
    publish: Script,
    look_up: Script,
    heartbeat: Script,
    survey: Script,
}

fn room_key(code: RoomCode) -> String {
    format!("giftfall:room:{code}")
}

fn expected_key(node: &str, join: &Join) -> String {
    let mut bytes = node.as_bytes().to_vec();
    ClientMessage::Join(join.clone().into()).write_to(&mut bytes);
    let digest = Sha256::digest(bytes);
    format!(
        "giftfall:expected:{:032x}",
        u128::from_le_bytes(std::array::from_fn(|index| digest[index]))
    )
}

fn read_reports(reports: Vec<Vec<u8>>) -> Vec<NodeReport> {
    reports.iter().filter_map(|json| serde_json::from_slice(json).ok()).collect()
}

impl Store {
    pub fn new(url: &RedisUrl, node: String, is_up: IntGauge) -> RedisResult<Self> {
        let scripts = [
            include_str!("lua/take.lua"),
            include_str!("lua/publish.lua"),
            include_str!("lua/look-up.lua"),
            include_str!("lua/heartbeat.lua"),
            include_str!("lua/survey.lua"),
        ]
        .map(|body| Script::new(&[include_str!("lua/now.lua"), body].concat()));
        let mut greeting = pipe();
        for script in &scripts {
            greeting.load_script(script);
        }
        let [take, publish, look_up, heartbeat, survey] = scripts;
        Ok(Self {
            link: Link::new(url, greeting, is_up)?,
            node,
            take,
            publish,
            look_up,
            heartbeat,
            survey,
        })
    }

    /// Takes an unused code, or a room whose lease had run out at fence `seen`.
    pub async fn take(&self, code: RoomCode, seen: Option<Fence>) -> RedisResult<Option<Lease>> {
        let (seen, keep_ms) = seen.map_or((0, BRIEFLY_MS), |fence| (fence.0, KEEP_MS));
        let mut query = pipe();
        query.invoke_script(
            self.take.key(room_key(code)).arg((seen, &self.node, LEASE_MS, keep_ms)),
        );
        let (fence,): (Option<u64>,) = self.link.query(&query).await?;
        Ok(fence.map(|fence| Lease { code, fence: Fence(fence) }))
    }

    /// For each room, `None` if it was written, or else the node and state of its successor.
    pub async fn publish(
        &self,
        rooms: &[(Lease, RoomState, Vec<u8>)],
    ) -> RedisResult<Vec<Option<(String, RoomState)>>> {
        let mut query = pipe();
        for (lease, state, checkpoint) in rooms {
            let lease_ms = if *state == RoomState::Held { LEASE_MS } else { 0 };
            let arguments =
                (lease.fence.0, &self.node, lease_ms, KEEP_MS, state.name(), checkpoint);
            query.invoke_script(self.publish.key(room_key(lease.code)).arg(arguments));
        }
        let successors: Vec<Option<(String, String)>> = self.link.query(&query).await?;
        let read = |(node, state): (String, String)| (node, RoomState::named(&state));
        Ok(successors.into_iter().map(|successor| successor.map(read)).collect())
    }

    pub async fn look_up(&self, code: RoomCode) -> RedisResult<Option<Record>> {
        type Row = (u64, String, String, u64, Vec<u8>);
        let mut query = pipe();
        query.invoke_script(&self.look_up.key(room_key(code)));
        let (row,): (Option<Row>,) = self.link.query(&query).await?;
        Ok(row.map(|(fence, node, state, left_ms, checkpoint)| Record {
            fence: Fence(fence),
            node,
            state: RoomState::named(&state),
            lease_left: Duration::from_millis(left_ms),
            checkpoint,
        }))
    }

    /// Lists this node for `life`, and returns all that are listed.
    pub async fn heartbeat(
        &self,
        report: &NodeReport,
        rooms: &[PublicRoom],
        life: Duration,
    ) -> RedisResult<Vec<NodeReport>> {
        let (report, mut listing) = (serde_json::to_vec(report).unwrap_or_default(), Vec::new());
        // In parts, because a section has a limit on its size.
        rooms
            .chunks(ROOMS_PER_SECTION)
            .for_each(|part| ServerMessage::Rooms(part.to_vec()).write_to(&mut listing));
        let mut query = pipe();
        let arguments = (&self.node, life.as_millis() as u64, KEEP_MS, report, listing);
        query.invoke_script(self.heartbeat.key(&NODE_KEYS[..]).arg(arguments)).ignore();
        let (reports,) = self.link.query(self.add_survey(&mut query, "reports")).await?;
        Ok(read_reports(reports))
    }

    /// The nodes, and whether one of them has sent a join like this one here.
    pub async fn survey(&self, join: &Join) -> RedisResult<(Vec<NodeReport>, bool)> {
        let mut query = pipe();
        self.add_survey(&mut query, "reports").exists(expected_key(&self.node, join));
        let (reports, is_expected) = self.link.query(&query).await?;
        Ok((read_reports(reports), is_expected))
    }

    /// Tells `node` to serve this join when it comes, so that it is not redirected again.
    pub async fn expect(&self, node: &str, join: &Join) -> RedisResult<()> {
        self.link.query(pipe().pset_ex(expected_key(node, join), 1, BRIEFLY_MS).ignore()).await
    }

    pub async fn public_rooms(&self) -> RedisResult<Vec<PublicRoom>> {
        let (listings,): (Vec<Vec<u8>>,) =
            self.link.query(self.add_survey(&mut pipe(), "listings")).await?;
        let sections = listings.iter().flat_map(|listing| v1::read_server(listing)).flatten();
        let rows = |section| match section {
            ServerMessage::Rooms(rows) => rows,
            _ => Vec::new(),
        };
        Ok(sections.flat_map(rows).collect())
    }

    fn add_survey<'a>(&self, query: &'a mut Pipeline, of: &str) -> &'a mut Pipeline {
        query.invoke_script(self.survey.key(&NODE_KEYS[..]).arg(of))
    }
}
