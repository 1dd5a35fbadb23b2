//! A replay on a stage.

use giftfall_shared::protocol::ServerMessage;
use giftfall_shared::session::{Cue, Replay};
use giftfall_shared::sim::{Length, PlayerId, Tick};

use super::{Moment, View};

/// After a seek, the figures get this long to find their poses before they are shown.
pub(super) const WARM_UP_TICKS: u32 = 20;

pub struct Playback {
    pub replay: Replay,
    pub tick: Tick,
    pub view: View,
    /// Whom to mark, in place of those who played at the recorder's machine.
    pub star: Option<PlayerId>,
}

impl Playback {
    /// It has shown nothing yet.
    pub fn new(replay: Replay) -> Self {
        Self { tick: replay.first.world.tick, replay, view: View::default(), star: None }
    }

    pub fn span(&self) -> (Tick, Tick) {
        (self.replay.first.world.tick, self.replay.last.world.tick)
    }

    /// A finished round goes on to its podium; a cut-off one stops at its last frame.
    pub fn has_stopped(&self) -> bool {
        self.tick > self.span().1 && !self.replay.is_complete()
    }

    pub fn step(&mut self) {
        if self.has_stopped() {
            return;
        }
        self.tick = self.tick.next();
        let mut cues = Vec::new();
        self.replay.play_to(self.tick, |section| match section {
            ServerMessage::Events(events) => cues.extend(events.iter().copied().map(Cue::Play)),
            ServerMessage::Emote(emote) => self.view.emote(emote),
            _ => {}
        });
        let room = &self.replay.now;
        // A frame covers two ticks, and the one between them coasts.
        let mut world = room.world.clone();
        world.coast(u8::from(self.tick > room.world.tick));
        world.tick = self.tick;
        for player in &mut world.players {
            player.y.position = player.y.position.max(Length::ZERO);
        }
        let own = if self.star.is_some() { self.star.as_slice() } else { &room.welcome.you };
        self.view.tick(&Moment { world: &world, own, ..Moment::of(room) }, cues);
    }

    pub fn seek(&mut self, to: Tick) {
        let (first, last) = self.span();
        let to = to.min(last.next()).max(first.next());
        self.tick = to.before(WARM_UP_TICKS).max(first);
        let framing = std::mem::take(&mut self.view).framing;
        self.view.framing = framing;
        self.view.hides_scores = self.star.is_some();
        self.replay.seek(self.tick);
        (0..to.since(self.tick)).for_each(|_| self.step());
        self.view.noises.take().for_each(drop);
    }
}
