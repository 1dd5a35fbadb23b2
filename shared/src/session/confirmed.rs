//! What the server has last said.

use std::sync::Arc;

use arrayvec::ArrayVec;

use crate::protocol::{
    Choice, CupRow, CupTable, Fence, FrameMismatch, GameInfo, LiveRow, MemberId, PartyInfo,
    PersonInfo, RoomInfo, ServerMessage, SkyGift, Welcome,
};
use crate::sim::{MAX_PLAYERS, Phase, PlayerId, Rules, Tree, World};

#[derive(Clone, Debug)]
pub struct Confirmed {
    pub welcome: Welcome,
    pub rules: Rules,
    pub info: RoomInfo,
    pub game: GameInfo,
    pub party: PartyInfo,
    /// The cup's whole table as of its last result, which stays until the next one. Like the list of
    /// people it is shared, so that a copy of the room for each rendered frame is cheap.
    pub table: Arc<[CupRow]>,
    /// Everyone who is here, in order of id. Only the host and a big screen are told.
    pub people: Arc<Vec<PersonInfo>>,
    /// Only a big screen is told, during play.
    pub live_table: Arc<[LiveRow]>,
    /// The names on gifts. Some of those may have ended.
    pub sky_gifts: Vec<SkyGift>,
    pub world: World,
    /// Those whose place in that world is a guess, since their input has not come.
    pub guessed: ArrayVec<PlayerId, MAX_PLAYERS>,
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
            party: PartyInfo::default(),
            table: Arc::default(),
            people: Arc::default(),
            live_table: Arc::default(),
            sky_gifts: Vec::new(),
            world,
            guessed: ArrayVec::new(),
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
            ServerMessage::GameInfo(game) => {
                let arenas = std::mem::take(&mut self.game.choice.arenas);
                self.game.choice = Choice { arenas, ..game.choice.clone() };
                self.game.cup.clone_from(&game.cup);
            }
            ServerMessage::Offers(update) => {
                self.game.choice.arenas.clone_from(&update.mix);
                self.game.offers.apply(update);
            }
            ServerMessage::Party(party) => self.party.clone_from(party),
            ServerMessage::Table(rows) => self.table = rows.as_slice().into(),
            ServerMessage::People(update) => update.apply(Arc::make_mut(&mut self.people)),
            ServerMessage::LiveTable(rows) => self.live_table = rows.as_slice().into(),
            ServerMessage::SkyGift(gift) => {
                self.sky_gifts.retain(|known| {
                    known.item != gift.item && self.world.item(known.item).is_some()
                });
                self.sky_gifts.push(gift.clone());
            }
            ServerMessage::RoomInfo(info) => self.info.clone_from(info),
            ServerMessage::Keyframe(world) => {
                self.world.clone_from(world);
                self.guessed.clear();
                self.sky_gifts.clear();
                if world.round.phase != Phase::Playing {
                    self.live_table = Arc::default();
                }
                self.keyframes = self.keyframes.wrapping_add(1);
            }
            ServerMessage::Delta(delta) => {
                self.guessed.clear();
                delta.apply(&mut self.world)?;
            }
            ServerMessage::Guessed(player) => _ = self.guessed.try_push(*player),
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

    /// Whether this connection acts as host, perhaps only as a stand-in.
    pub fn is_host(&self) -> bool {
        self.info.host == Some(self.welcome.member)
    }

    /// Whether it has all of a host's powers. A stand-in can only start a round.
    pub fn is_full_host(&self) -> bool {
        self.is_host() && self.party.host.as_ref().is_some_and(|host| !host.is_stand_in)
    }

    /// Whether this connection has no people of its own, and so is there to be looked at.
    pub fn is_big_screen(&self) -> bool {
        self.welcome.people.is_empty() && (self.is_host() || !self.people.is_empty())
    }

    /// Whether the lobby waits for a host who has no seat to be ready in.
    pub fn has_a_seatless_host(&self) -> bool {
        self.party.host.as_ref().is_some_and(|host| host.is_big_screen || host.person.is_none())
    }

    /// Whether any of this connection's people has no seat. During play they are the sky.
    pub fn is_waiting(&self) -> bool {
        self.welcome.people.len() > self.welcome.you.len()
    }

    pub fn is_ready(&self) -> bool {
        self.info.seats.iter().any(|seat| seat.member == Some(self.welcome.member) && seat.ready)
    }
}
