//! The newest frame, encoded once for the whole room. Its buffers are reused.

use std::cell::OnceCell;

use super::round::Game;
use crate::protocol::wire::ServerSection;
use crate::protocol::{Amendment, Delta, Programme, RoomInfo, ServerMessage, json};
use crate::sim::{Ornament, OrnamentId, World};

/// Room for a busy frame, so that the buffers need not grow during play.
const USUAL_CHANGES: usize = 48;
const USUAL_AMENDMENTS: usize = 16;
const USUAL_BYTES: usize = 1024;

/// What has changed since the last frame, of the things that are sent whole.
#[derive(Default)]
pub struct News {
    pub rules: bool,
    pub info: Option<RoomInfo>,
    pub programme: Option<Programme>,
}

#[derive(Debug, Default)]
pub struct Frame {
    /// Counts frames, which ticks don't during a pause.
    pub number: u32,
    pub pause_ticks: u16,
    /// The room as clients now have it.
    pub info: RoomInfo,
    pub programme: Programme,
    pub world: World,
    pub ornaments: Vec<(OrnamentId, Ornament)>,
    /// What takes a binary client from the frame before to this one.
    pub bytes: Vec<u8>,
    moved: Vec<(OrnamentId, Ornament)>,
    delta: Delta,
    amendments: Vec<Amendment>,
    /// Each made only if a JSON client of that version asks.
    json: [OnceCell<String>; 2],
}

impl Frame {
    pub fn new() -> Self {
        let delta = Delta { ticks: 0, changes: Vec::with_capacity(USUAL_CHANGES) };
        let amendments = Vec::with_capacity(USUAL_AMENDMENTS);
        Self { delta, amendments, bytes: Vec::with_capacity(USUAL_BYTES), ..Self::default() }
    }

    pub fn record(&mut self, game: &Game, news: News, pause_ticks: u16) {
        self.number = self.number.wrapping_add(1);
        self.pause_ticks = pause_ticks;
        self.bytes.clear();
        self.json = Default::default();
        if news.rules {
            game.rules.write_to(&mut self.bytes);
        }
        if let Some(info) = news.info {
            info.write_to(&mut self.bytes);
            self.info = info;
        }
        Amendment::between(&self.world, &game.world, |amendment| self.amendments.push(amendment));
        self.delta.record(&mut self.world, &game.world);
        self.delta.write_to(&mut self.bytes);
        for amendment in self.amendments.drain(..) {
            ServerMessage::Amendment(amendment).write_to(&mut self.bytes);
        }
        if let Some(programme) = news.programme {
            programme.write_to(&mut self.bytes);
            self.programme = programme;
        }
        if !game.events.is_empty() {
            game.events.write_to(&mut self.bytes);
        }
        let has_moved =
            |new: &(OrnamentId, _)| self.ornaments.get(usize::from(new.0.0)) != Some(new);
        self.moved.clear();
        self.moved.extend(game.tree.all().filter(has_moved));
        if !self.moved.is_empty() {
            self.moved.write_to(&mut self.bytes);
            self.ornaments.clear();
            self.ornaments.extend(game.tree.all());
        }
    }

    /// For what a client can do without, should it be sent a keyframe instead.
    pub fn append(&mut self, section: &ServerMessage) {
        section.write_to(&mut self.bytes);
    }

    pub fn json(&self, game: &Game, is_version_1: bool) -> &str {
        let programme = (!is_version_1).then_some(&self.programme);
        self.json[usize::from(is_version_1)].get_or_init(|| {
            json::state(
                &self.world,
                &self.info,
                &game.tree,
                &game.rules,
                programme,
                self.pause_ticks,
            )
        })
    }
}
