//! Reads replays of formats 1 and 2, and writes them out again as today's records.
//!
//! Both hold the messages of the binary protocol of their day. Format 1 has Classic alone. Format 2
//! gives each frame as format 1 would, and follows it with amendments for all that came later: slides,
//! power-ups, teams and sacks. So this plays the old records into a world, and records that afresh.

mod json;
mod world;

use super::codec::read;
use super::replay::{read_payload, take_record};
use super::{BadReplay, MAX_REPLAY_BYTES, MAX_REPLAY_TICKS, write_record};
use crate::protocol::{Delta, ServerMessage};
use crate::sim::{Rules, World};

mod tag {
    pub const WELCOME: u8 = 1;
    pub const CLASSIC_RULES: u8 = 2;
    pub const KEYFRAME: u8 = 5;
    pub const DELTA: u8 = 6;
    pub const RULES: u8 = 19;
    pub const PROGRAMME: u8 = 20;
    pub const EVENTS: u8 = 21;
    pub const SLIDE: u8 = 22;
    pub const KIT: u8 = 23;
    pub const KIND: u8 = 24;
    pub const TALLY: u8 = 25;
}

/// What is damaged is converted as far as it goes, unless that is not even to its first frame.
pub fn convert(mut old_records: &[u8]) -> Result<Vec<u8>, BadReplay> {
    let mut converter = Converter::default();
    let error = loop {
        let is_full =
            converter.records.len() > 2 * MAX_REPLAY_BYTES || converter.frames > MAX_REPLAY_TICKS;
        let converted = take_record(&mut old_records)
            .and_then(|(tag, payload)| converter.convert(tag, payload).ok_or(BadReplay::Damaged));
        match converted {
            Ok(()) if !is_full => {}
            Ok(()) => break BadReplay::Damaged,
            Err(error) => break error,
        }
    };
    if error == BadReplay::Empty {
        converter.write_frame();
    }
    if converter.frames == 0 { Err(error) } else { Ok(converter.records) }
}

#[derive(Clone, Copy)]
enum Frame {
    Key,
    Delta,
}

#[derive(Default)]
struct Converter {
    records: Vec<u8>,
    frames: u32,
    rules: Rules,
    /// As the old records have it so far, and as the new ones do.
    world: World,
    written: World,
    /// A frame is written only once its amendments have come.
    unwritten: Option<Frame>,
}

impl Converter {
    fn convert(&mut self, tag: u8, mut payload: &[u8]) -> Option<()> {
        let bytes = &mut payload;
        if (tag::SLIDE..=tag::TALLY).contains(&tag) {
            return world::amend(&mut self.world, tag, bytes);
        }
        self.write_frame();
        let message = match tag {
            tag::KEYFRAME => {
                self.world = world::read_keyframe(bytes, &self.rules)?;
                self.unwritten = Some(Frame::Key);
                return Some(());
            }
            tag::DELTA => {
                world::apply_delta(&mut self.world, bytes, &self.rules)?;
                self.unwritten = Some(Frame::Delta);
                return Some(());
            }
            tag::WELCOME => {
                let _simulation_version: u16 = read(bytes)?;
                // A token of zeros follows, which is left unread.
                ServerMessage::Welcome(read(bytes)?)
            }
            // Every file has the same numbers here.
            tag::CLASSIC_RULES => self.adopt(Rules::default()),
            tag::RULES => self.adopt(json::read_rules(bytes)?),
            tag::PROGRAMME => ServerMessage::GameInfo(json::read_game(bytes)?.into()),
            tag::EVENTS => ServerMessage::Events(world::read_events(bytes)?),
            _ => read_payload(tag, bytes)?,
        };
        write_record(&message, &mut self.records);
        Some(())
    }

    fn adopt(&mut self, rules: Rules) -> ServerMessage {
        self.rules.clone_from(&rules);
        ServerMessage::Rules(rules.into())
    }

    fn write_frame(&mut self) {
        let message = match self.unwritten.take() {
            None => return,
            Some(Frame::Key) => {
                self.written.clone_from(&self.world);
                ServerMessage::Keyframe(self.world.clone().into())
            }
            Some(Frame::Delta) => {
                let mut delta = Delta::default();
                delta.record(&mut self.written, &self.world);
                ServerMessage::Delta(delta)
            }
        };
        self.frames += 1;
        write_record(&message, &mut self.records);
    }
}
