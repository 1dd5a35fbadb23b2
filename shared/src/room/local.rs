//! A room and its one session, joined in memory. The wire's bytes pass between them with no delay.

use std::time::Duration;

use super::{Outgoing, Owner, Protocol, Room, RoomEvent, RoomSettings};
use crate::protocol::{
    ClientMessage, FRAME_INTERVAL, Join, MemberId, ROUND_SECONDS, ResumeToken, ServerInfo, wire,
};
use crate::session::{Action, Session, Target};
use crate::sim::Phase;

/// After a stall, enough is played to see any round to its result. The rest is skipped.
const MAX_CATCH_UP: Duration = Duration::from_secs(*ROUND_SECONDS.end() as u64 + 10);
/// Nobody else can reach the room, so this need be no secret.
const TOKEN: ResumeToken = ResumeToken([0; 16]);

#[derive(Debug)]
pub struct LocalRoom {
    pub session: Session,
    pub room: Room,
    member: Option<MemberId>,
    next_frame: Duration,
}

impl LocalRoom {
    pub fn new(now: Duration, join: Join, settings: RoomSettings) -> Self {
        let session = Session::new(now, Target::default(), join, settings.seed);
        Self::joining(now, session, Room::new(settings).owned_by(Owner::Solo))
    }

    /// To a room that has been restored from one of these.
    pub fn returning(now: Duration, join: Join, room: Room) -> Self {
        let join = Join { resume: Some(TOKEN), ..join };
        Self::joining(now, Session::new(now, Target::default(), join, 0), room)
    }

    pub fn joining(now: Duration, session: Session, room: Room) -> Self {
        Self { session, room, member: None, next_frame: now }
    }

    /// Plays every frame that is due, each at its own time, as a server would have done meanwhile.
    /// Call it again after queueing anything.
    pub fn run_until(&mut self, now: Duration) {
        self.next_frame = self.next_frame.max(now.saturating_sub(MAX_CATCH_UP));
        loop {
            // Pings must leave when they are due, since they measure the phase of the frames. One
            // that fell due in skipped time would measure that instead.
            let last_frame = self.next_frame.saturating_sub(FRAME_INTERVAL);
            let due = self.session.next_timer().unwrap_or(now).max(last_frame);
            self.carry_out_actions(due.min(self.next_frame).min(now));
            if self.next_frame > now {
                return;
            }
            self.run_frame();
        }
    }

    /// Leaves a game's last results without asking for another.
    pub fn return_to_lobby(&mut self) {
        if self.room.world().round.phase == Phase::Results {
            self.room.return_to_lobby();
        }
    }

    fn run_frame(&mut self) {
        let now = self.next_frame;
        self.next_frame += FRAME_INTERVAL;
        self.room.advance();
        let mut deliver = |outgoing| deliver(&mut self.session, now, outgoing);
        while let Some(event) = self.room.poll_event() {
            if let RoomEvent::Dismissed(member, reason) = event
                && Some(member) == self.member
            {
                deliver(Outgoing::refusal(&reason, Protocol::Binary));
            }
        }
        if let Some(member) = self.member {
            self.room.transmit(member, &ServerInfo::default(), deliver);
        }
    }

    fn carry_out_actions(&mut self, now: Duration) {
        while let Some(action) = self.session.poll_action(now) {
            match (action, self.member) {
                (Action::Dial(target), _) => self.session.handle_opened(now, target),
                (Action::Send(message), Some(member)) => self.room.handle_binary(member, &message),
                (Action::Send(message), None) => self.admit(now, &message),
                // Nothing is ever lost here. So no backup is needed, and either ending is for good.
                (Action::DialBackup(_) | Action::SendOnBackup(_), _) => {}
                (Action::Abort | Action::Close, _) => self.member = None,
            }
        }
    }

    fn admit(&mut self, now: Duration, message: &[u8]) {
        let Ok(Some(ClientMessage::Join(join))) = wire::read_opening(message) else {
            return;
        };
        match self.room.join(&join, TOKEN, Protocol::Binary) {
            Ok(member) => self.member = Some(member),
            Err(refusal) => {
                deliver(&mut self.session, now, Outgoing::refusal(&refusal, Protocol::Binary))
            }
        }
    }
}

fn deliver(session: &mut Session, now: Duration, outgoing: Outgoing) {
    if let Outgoing::Binary(message) = outgoing {
        session.handle_message(now, &message);
    }
}
