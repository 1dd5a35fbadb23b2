//! A room of bots on a stage, with no session: behind the menus, and for measuring frames.

use giftfall_shared::protocol::json::Request;
use giftfall_shared::protocol::{
    BotStrength, Capabilities, Choice, ClientMessage, Join, MemberId, ResumeToken, RoomChoice,
};
use giftfall_shared::room::{Protocol, Room, RoomSettings};
use giftfall_shared::session::Cue;
use giftfall_shared::sim::Phase;

use super::{Moment, View};

/// More than the results and the countdown take.
const MAX_TICKS_BETWEEN_ROUNDS: u32 = 1200;

pub struct Exhibition {
    pub view: View,
    /// Shows one of the bots as if it were the player at this machine.
    pub has_own_player: bool,
    room: Room,
    /// A spectator, who starts each round.
    host: MemberId,
}

impl Exhibition {
    /// Rounds of Classic.
    pub fn new(bots: u8, round_seconds: u16, seed: u64) -> Self {
        Self::of(Choice::classic(), bots, round_seconds, seed)
    }

    pub fn of(choice: Choice, bots: u8, round_seconds: u16, seed: u64) -> Self {
        let settings = RoomSettings { choice, ..RoomSettings::private(round_seconds, seed) };
        let mut room = Room::new(settings);
        let watch = Join {
            room: RoomChoice::New,
            seats: Default::default(),
            resume: None,
            can: Capabilities::NEW_GAME,
        };
        let host = room.join(&watch, ResumeToken([0; 16]), Protocol::BinaryV2);
        let host = host.expect("a new room takes a spectator");
        room.handle(host, Request::Common(ClientMessage::SetBotStrength(BotStrength::Hard)));
        room.handle(host, Request::Common(ClientMessage::SetBots(bots)));
        Self { view: View::default(), has_own_player: false, room, host }
    }

    pub fn is_downpour(&self) -> bool {
        let world = self.room.world();
        world.round.is_downpour(world.tick, self.room.rules())
    }

    /// Shows a tick of play. What comes between rounds is run through unseen.
    pub fn tick(&mut self) {
        for _ in 0..MAX_TICKS_BETWEEN_ROUNDS {
            match self.room.world().round.phase {
                Phase::Playing => break,
                Phase::Lobby => self.room.handle(self.host, Request::Common(ClientMessage::Start)),
                Phase::Countdown | Phase::Results => {}
            }
            self.room.tick();
        }
        let cues: Vec<_> = self.room.tick().iter().copied().map(Cue::Play).collect();
        let own = self
            .room
            .world()
            .players
            .first()
            .filter(|_| self.has_own_player)
            .map(|player| player.id);
        let moment = Moment {
            world: self.room.world(),
            confirmed: self.room.world(),
            rules: self.room.rules(),
            info: self.room.info(),
            programme: Some(self.room.programme()),
            tree: self.room.tree(),
            own: own.as_slice(),
            aims: &[],
            prediction: None,
        };
        self.view.tick(&moment, cues);
    }
}
