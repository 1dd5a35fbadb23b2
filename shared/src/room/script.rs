//! Scripts that pin a simulation: what a room was told, and a checksum of every tick that followed.
//! The browser game can play them too, which shows that it computes the same world.
//!
//! | Line | Means |
//! |---|---|
//! | `room SEED SECONDS` | The first line: a private room set to Classic, and the length of its rounds |
//! | `join JSON`, `leave MEMBER` | Someone comes or goes. Members count from 1. |
//! | `MEMBER JSON` | A message of the JSON protocol |
//! | `= SUM SUM` | A frame runs, and its two ticks have these checksums |

use super::{Protocol, Room, RoomSettings};
use crate::protocol::json::{self, Request};
use crate::protocol::wire::ServerSection;
use crate::protocol::{Choice, ClientMessage, MemberId, ResumeToken, TICKS_PER_FRAME};
use crate::sim::{Event, Tree, World};

pub struct Script {
    pub room: Room,
    /// All that have happened.
    pub events: Vec<Event>,
}

impl Script {
    /// Plays a whole script. The error is the number of the first line that does not come true.
    pub fn play(text: &str) -> Result<Self, usize> {
        let mut lines = text.lines().zip(1..);
        let mut script = lines.next().and_then(|(first, _)| Self::begin(first)).ok_or(1_usize)?;
        for (line, number) in lines {
            let is_true = if line.starts_with('=') {
                script.frame() == line
            } else {
                script.obey(line).is_some()
            };
            if !is_true {
                return Err(number);
            }
        }
        Ok(script)
    }

    pub fn begin(first_line: &str) -> Option<Self> {
        let (seed, seconds) = first_line.strip_prefix("room ")?.split_once(' ')?;
        let settings = RoomSettings::private(seconds.parse().ok()?, seed.parse().ok()?);
        let room = Room::new(RoomSettings { choice: Choice::classic(), ..settings });
        Some(Self { room, events: Vec::new() })
    }

    /// Any line but the first or a frame's.
    pub fn obey(&mut self, line: &str) -> Option<()> {
        match line.split_once(' ')? {
            ("join", text) => {
                let Ok(Request::Common(ClientMessage::Join(join))) = json::read_request(text)
                else {
                    return None;
                };
                self.room.join(&join, ResumeToken([0; 16]), Protocol::JsonV2).ok()?;
            }
            ("leave", member) => self.room.leave(MemberId(member.parse().ok()?)),
            (member, text) => self.room.handle_text(MemberId(member.parse().ok()?), text),
        }
        Some(())
    }

    /// Runs a frame, and returns its line.
    pub fn frame(&mut self) -> String {
        let mut line = "=".to_owned();
        for _ in 0..TICKS_PER_FRAME {
            let events = self.room.tick().to_vec();
            line += &format!(" {:08x}", checksum(self.room.world(), self.room.tree(), &events));
            self.events.extend(events);
        }
        line
    }
}

/// FNV-1a over the wire's bytes, which never change.
fn checksum(world: &World, tree: &Tree, events: &[Event]) -> u32 {
    let mut bytes = Vec::new();
    world.write_to(&mut bytes);
    tree.all().collect::<Vec<_>>().write_to(&mut bytes);
    events.write_to(&mut bytes);
    bytes.iter().fold(0x811c_9dc5, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
