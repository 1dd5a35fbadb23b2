//! A court's newest frame, encoded once for all who see that court. Its buffers are reused.

use std::cell::OnceCell;
use std::sync::Arc;

use super::pacing::Allowance;
use crate::protocol::wire::Borrowed;
use crate::protocol::{Delta, GameInfo, PartyInfo, RoomInfo, ServerMessage};
use crate::sim::{Event, Ornament, OrnamentId, PlayerId, Tree, World};

/// Room for a busy frame, so that the buffers need not grow during play.
const USUAL_CHANGES: usize = 48;
const USUAL_EVENTS: usize = 16;
const USUAL_BYTES: usize = 1024;

/// The things that are sent whole, as they are now. Only those that have changed go out.
pub struct News {
    pub info: RoomInfo,
    pub game: GameInfo,
    pub party: PartyInfo,
}

#[derive(Debug)]
pub struct Frame {
    /// The court as its clients now have it.
    pub info: RoomInfo,
    pub game: GameInfo,
    pub party: PartyInfo,
    pub world: World,
    /// What has happened during this frame.
    pub events: Vec<Event>,
    pub(super) ornaments: Vec<(OrnamentId, Ornament)>,
    /// Whether `bytes` follow from the frame before. If not, everyone needs a keyframe.
    pub(super) is_a_delta: bool,
    /// What takes a binary client from the frame before to this one.
    pub(super) bytes: Vec<u8>,
    /// Sections for the next frame, which a client can do without should it get a keyframe instead.
    pub(super) extras: Vec<ServerMessage>,
    /// How many have cheered for each player, since that was last sent.
    pub(super) cheers: Vec<(PlayerId, u16)>,
    /// How often the seats and the game may be sent again.
    pub(super) broadcasts: Allowance,
    /// These two are made only if a client needs them, and then once for all.
    pub(super) keyframe: OnceCell<Vec<u8>>,
    pub(super) json: OnceCell<String>,
    /// This lasts for as long as the rules do.
    pub(super) arena_json: OnceCell<Arc<str>>,
    /// How many of `events` have gone out. A request that comes between two frames can add more.
    events_told: usize,
    starts_over: bool,
    moved: Vec<(OrnamentId, Ornament)>,
    delta: Delta,
}

impl Default for Frame {
    fn default() -> Self {
        let (info, game, party, world, ornaments, extras, cheers, broadcasts, json, moved) =
            Default::default();
        Self {
            info,
            game,
            party,
            world,
            events: Vec::with_capacity(USUAL_EVENTS),
            ornaments,
            is_a_delta: false,
            bytes: Vec::with_capacity(USUAL_BYTES),
            extras,
            cheers,
            broadcasts,
            keyframe: OnceCell::new(),
            json,
            arena_json: OnceCell::new(),
            events_told: 0,
            starts_over: true,
            moved,
            delta: Delta { ticks: 0, changes: Vec::with_capacity(USUAL_CHANGES) },
        }
    }
}

impl Frame {
    pub(super) fn begin(&mut self) {
        self.events.drain(..std::mem::take(&mut self.events_told));
    }

    /// The court has another world, with other rules.
    pub(super) fn start_over(&mut self) {
        self.starts_over = true;
        self.cheers.clear();
        self.arena_json.take();
    }

    /// Returns whether the seats or the game went out.
    pub(super) fn record(&mut self, world: &World, tree: &Tree, news: Option<News>) -> bool {
        self.is_a_delta = !std::mem::take(&mut self.starts_over);
        if !self.is_a_delta {
            self.world.clone_from(world);
        }
        self.bytes.clear();
        self.keyframe.take();
        self.json.take();
        let (mut info, mut game, mut party) = (None, None, None);
        if let Some(news) = news {
            info = Some(news.info).filter(|new| *new != self.info);
            game = Some(news.game).filter(|new| *new != self.game);
            party = Some(news.party).filter(|new| *new != self.party);
        }
        let is_broadcast = info.is_some() || game.is_some();

        // The seats go ahead of the world that has their players, and the rest behind it.
        if let Some(info) = info {
            self.info = info;
            Borrowed::RoomInfo(&self.info).write_to(&mut self.bytes);
        }
        self.delta.record(&mut self.world, world);
        Borrowed::Delta(&self.delta).write_to(&mut self.bytes);
        if let Some(game) = game {
            self.game = game;
            Borrowed::GameInfo(&self.game).write_to(&mut self.bytes);
        }
        if let Some(party) = party {
            self.party = party;
            Borrowed::Party(&self.party).write_to(&mut self.bytes);
        }
        if !self.events.is_empty() {
            Borrowed::Events(&self.events).write_to(&mut self.bytes);
        }
        self.events_told = self.events.len();
        self.record_ornaments(tree);
        for section in self.extras.drain(..) {
            section.write_to(&mut self.bytes);
        }
        is_broadcast
    }

    fn record_ornaments(&mut self, tree: &Tree) {
        let has_moved =
            |new: &(OrnamentId, _)| self.ornaments.get(usize::from(new.0.0)) != Some(new);
        self.moved.clear();
        self.moved.extend(tree.all().filter(has_moved));
        if !self.moved.is_empty() {
            Borrowed::Ornaments(&self.moved).write_to(&mut self.bytes);
            self.ornaments.clear();
            self.ornaments.extend(tree.all());
        }
    }
}
