//! What the server has last said.

use crate::protocol::{
    CupTable, Fence, FrameMismatch, GameInfo, MemberId, RoomInfo, ServerMessage, Welcome,
};
use crate::sim::{Rules, Tree, World};

#[derive(Clone, Debug)]
pub struct Confirmed {
    pub welcome: Welcome,
    pub rules: Rules,
    pub info: RoomInfo,
    pub game: GameInfo,
    pub world: World,
    pub tree: Tree,
    pub round_trips_ms: Vec<(MemberId, u16)>,
    pub public_url: Option<String>,
    pub fence: Option<Fence>,
    pub nodes: Vec<String>,
    /// For how many more ticks' time the room stands still.
    pub pause_ticks: u16,
    /// Counts keyframes. After a new one, nothing that was predicted before can be relied on.
    pub keyframes: u32,
}

impl Confirmed {
    pub fn new(welcome: Welcome, rules: Rules, info: RoomInfo, world: World) -> Self {
        Self {
            welcome,
            tree: Tree::new(&rules),
            rules,
            info,
            game: GameInfo::default(),
            world,
            round_trips_ms: Vec::new(),
            public_url: None,
            fence: None,
            nodes: Vec::new(),
            pause_ticks: 0,
            keyframes: 0,
        }
    }

    /// Takes in a section, if it is one that describes the room.
    pub fn apply(&mut self, section: &ServerMessage) -> Result<(), FrameMismatch> {
        match section {
            ServerMessage::Welcome(welcome) => self.welcome.clone_from(welcome),
            ServerMessage::Rules(rules) => self.rules.clone_from(rules),
            ServerMessage::GameInfo(game) => self.game.clone_from(game),
            ServerMessage::RoomInfo(info) => self.info.clone_from(info),
            ServerMessage::Keyframe(world) => {
                self.world.clone_from(world);
                self.keyframes = self.keyframes.wrapping_add(1);
            }
            ServerMessage::Delta(delta) => delta.apply(&mut self.world)?,
            ServerMessage::Ornaments(changed) => self.tree.update(changed),
            ServerMessage::RoundTrips(trips) => self.round_trips_ms.clone_from(trips),
            ServerMessage::PublicUrl(url) => self.public_url = Some(url.clone()),
            ServerMessage::Nodes(urls) => self.nodes.clone_from(urls),
            ServerMessage::Pause(ticks) => self.pause_ticks = *ticks,
            _ => {}
        }
        Ok(())
    }

    /// The server's clock, in ticks. During a pause it runs up to the tick at which play stands.
    pub(super) fn beat(&self) -> f64 {
        f64::from(self.world.tick.0) - f64::from(self.pause_ticks)
    }

    /// `None` in the lobby, and for a single round.
    pub fn cup(&self) -> Option<&CupTable> {
        self.game.cup.as_ref().filter(|cup| cup.rounds > 1)
    }

    pub fn is_host(&self) -> bool {
        self.info.host == Some(self.welcome.member)
    }

    pub fn is_big_screen(&self) -> bool {
        self.is_host() && self.welcome.you.is_empty()
    }

    /// Whether the host is a big screen or a spectator, and so has no seat to be ready in.
    pub fn has_a_seatless_host(&self) -> bool {
        let is_seated = |host| self.info.seats.iter().any(|seat| seat.member == Some(host));
        self.info.host.is_some_and(|host| !is_seated(host))
    }

    pub fn is_ready(&self) -> bool {
        self.info.seats.iter().any(|seat| seat.member == Some(self.welcome.member) && seat.ready)
    }
}
