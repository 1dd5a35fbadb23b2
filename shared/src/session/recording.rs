//! Recording a round: what the server says, from the first frame of play that is seen to the result.

use super::Confirmed;
use crate::protocol::{MAX_SERVER_MESSAGE_BYTES, RoomInfo, ServerMessage};
use crate::sim::Tick;
use crate::stored::{MAX_REPLAY_BYTES, ReplayFile, write_record};

/// For news of the seats and the cup. Players who keep changing their names could otherwise crowd out
/// the round itself.
const MAX_NEWS_BYTES: usize = 1 << 20;
/// Leaves space for one more of anything that a server can send, and for the result.
const MAX_RECORDED_BYTES: usize = MAX_REPLAY_BYTES - 2 * MAX_SERVER_MESSAGE_BYTES;

/// The records of one round, as far as they have come.
#[derive(Debug)]
pub struct Recording {
    records: Vec<u8>,
    /// Each frame's tick, and where in `records` it starts.
    frames: Vec<(Tick, usize)>,
    news_bytes: usize,
}

impl Recording {
    pub(super) fn begin(room: &Confirmed) -> Self {
        let mut records = Vec::new();
        for message in [
            ServerMessage::Welcome(room.welcome.clone()),
            ServerMessage::Rules(room.rules.clone().into()),
            ServerMessage::RoomInfo(
                RoomInfo { standings: Default::default(), ..room.info.clone() }.into(),
            ),
            ServerMessage::Keyframe(room.world.clone().into()),
            ServerMessage::GameInfo(room.game.clone().into()),
            ServerMessage::Party(room.party.clone().into()),
            ServerMessage::Ornaments(room.tree.all().collect()),
        ] {
            write_record(&message, &mut records);
        }
        Self { records, frames: vec![(room.world.tick, 0)], news_bytes: 0 }
    }

    /// Forgets the play after `tick`, which a restored room is going to repeat.
    pub(super) fn rewound_to(mut self, tick: Tick) -> Option<Self> {
        while let Some((_, start)) = self.frames.pop_if(|(frame, _)| *frame > tick) {
            self.records.truncate(start);
        }
        (!self.frames.is_empty()).then_some(self)
    }

    /// `tick` is the room's once the section has been applied.
    pub(super) fn add(&mut self, section: &ServerMessage, tick: Tick) {
        let start = self.records.len();
        if start > MAX_RECORDED_BYTES {
            return;
        }
        match section {
            ServerMessage::Welcome(_) => {}
            ServerMessage::RoomInfo(_) | ServerMessage::GameInfo(_) if self.is_out_of_date() => {}
            ServerMessage::RoomInfo(_) | ServerMessage::GameInfo(_) => {
                write_record(section, &mut self.records);
                self.news_bytes += self.records.len() - start;
            }
            ServerMessage::Keyframe(_) | ServerMessage::Delta(_) => {
                self.frames.push((tick, start));
                write_record(section, &mut self.records);
            }
            _ => write_record(section, &mut self.records),
        }
    }

    fn is_out_of_date(&self) -> bool {
        self.news_bytes > MAX_NEWS_BYTES
    }

    /// If news had to be left out, the room as it is now makes up for that. So the result is always there.
    pub(super) fn finish(mut self, room: &Confirmed) -> Self {
        if self.is_out_of_date() {
            for message in [
                ServerMessage::RoomInfo(room.info.clone().into()),
                ServerMessage::Keyframe(room.world.clone().into()),
                ServerMessage::GameInfo(room.game.clone().into()),
            ] {
                write_record(&message, &mut self.records);
            }
        }
        self
    }

    pub fn to_file(&self, unix_seconds: u64) -> Vec<u8> {
        ReplayFile { unix_seconds, records: self.records.as_slice().into() }.to_bytes()
    }
}
