//! The newest frame, encoded once for the whole room. Its buffers are reused.

use std::cell::OnceCell;

use super::game::Game;
use crate::protocol::wire::Borrowed;
use crate::protocol::{Delta, GameInfo, RoomInfo, ServerMessage, json};
use crate::sim::{Ornament, OrnamentId, World};

/// Room for a busy frame, so that the buffers need not grow during play.
const USUAL_CHANGES: usize = 48;
const USUAL_BYTES: usize = 1024;

/// What has changed since the last frame, of the things that are sent whole.
#[derive(Default)]
pub struct News {
    pub rules: bool,
    pub info: Option<RoomInfo>,
    pub game: Option<GameInfo>,
}

#[derive(Debug, Default)]
pub struct Frame {
    /// Counts frames, which ticks don't during a pause.
    pub number: u32,
    pub pause_ticks: u16,
    /// The room as clients now have it.
    pub info: RoomInfo,
    pub game: GameInfo,
    pub world: World,
    pub ornaments: Vec<(OrnamentId, Ornament)>,
    /// What takes a binary client from the frame before to this one.
    pub bytes: Vec<u8>,
    moved: Vec<(OrnamentId, Ornament)>,
    delta: Delta,
    /// Made only if a JSON client asks.
    json: OnceCell<String>,
}

impl Frame {
    pub fn new() -> Self {
        let delta = Delta { ticks: 0, changes: Vec::with_capacity(USUAL_CHANGES) };
        Self { delta, bytes: Vec::with_capacity(USUAL_BYTES), ..Self::default() }
    }

    pub fn record(&mut self, game: &Game, news: News, pause_ticks: u16) {
        self.number = self.number.wrapping_add(1);
        self.pause_ticks = pause_ticks;
        self.bytes.clear();
        self.json.take();
        if news.rules {
            Borrowed::Rules(game.rules()).write_to(&mut self.bytes);
        }
        if let Some(info) = news.info {
            Borrowed::RoomInfo(&info).write_to(&mut self.bytes);
            self.info = info;
        }
        self.delta.record(&mut self.world, game.world());
        Borrowed::Delta(&self.delta).write_to(&mut self.bytes);
        if let Some(info) = news.game {
            Borrowed::GameInfo(&info).write_to(&mut self.bytes);
            self.game = info;
        }
        if !game.events.is_empty() {
            Borrowed::Events(&game.events).write_to(&mut self.bytes);
        }
        let has_moved =
            |new: &(OrnamentId, _)| self.ornaments.get(usize::from(new.0.0)) != Some(new);
        self.moved.clear();
        self.moved.extend(game.tree.all().filter(has_moved));
        if !self.moved.is_empty() {
            Borrowed::Ornaments(&self.moved).write_to(&mut self.bytes);
            self.ornaments.clear();
            self.ornaments.extend(game.tree.all());
        }
    }

    /// For what a client can do without, should it be sent a keyframe instead.
    pub fn append(&mut self, section: &ServerMessage) {
        section.write_to(&mut self.bytes);
    }

    pub fn json(&self, game: &Game) -> &str {
        self.json.get_or_init(|| {
            json::state(json::RoomState {
                world: &self.world,
                rules: game.rules(),
                info: &self.info,
                game: &self.game,
                tree: &game.tree,
                pause_ticks: self.pause_ticks,
            })
        })
    }
}
