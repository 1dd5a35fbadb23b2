//! Scripts that pin a simulation: what a room was told, and a checksum of every tick that followed.
//!
//! | Line | Means |
//! |---|---|
//! | `room SEED SECONDS` | The first line: a private room, and the length of its rounds |
//! | `join JSON`, `leave MEMBER` | Someone comes or goes. Members count from 1. |
//! | `MEMBER JSON` | A message of the JSON protocol |
//! | `= SUM SUM` | A frame runs, and its two ticks have these checksums |

use giftfall_shared::protocol::json::{self, Request};
use giftfall_shared::protocol::v1::ServerSection;
use giftfall_shared::protocol::{ClientMessage, MemberId, ResumeToken, TICKS_PER_FRAME};
use giftfall_shared::room::{Protocol, Room};
use giftfall_shared::sim::{Event, Tree, World};

use crate::simulated::settings;

pub struct Script {
    pub room: Room,
    /// All that have happened.
    pub events: Vec<Event>,
}

impl Script {
    pub fn begin(first_line: &str) -> Self {
        let (seed, seconds) = first_line.strip_prefix("room ").unwrap().split_once(' ').unwrap();
        let room = Room::new(settings(seconds.parse().unwrap(), seed.parse().unwrap()));
        Self { room, events: Vec::new() }
    }

    /// Any line but the first or a frame's.
    pub fn obey(&mut self, line: &str) {
        match line.split_once(' ').unwrap() {
            ("join", text) => {
                let Ok(Request::Common(ClientMessage::Join(join))) = json::read_request(text)
                else {
                    panic!("{text} is no join");
                };
                self.room.join(&join, ResumeToken([0; 16]), Protocol::Json).unwrap();
            }
            ("leave", member) => self.room.leave(MemberId(member.parse().unwrap())),
            (member, text) => self.room.handle_text(MemberId(member.parse().unwrap()), text),
        }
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

/// FNV-1a over version 1's bytes, which never change.
fn checksum(world: &World, tree: &Tree, events: &[Event]) -> u32 {
    let mut bytes = Vec::new();
    world.write_to(&mut bytes);
    tree.all().collect::<Vec<_>>().write_to(&mut bytes);
    events.write_to(&mut bytes);
    bytes.iter().fold(0x811c_9dc5, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
