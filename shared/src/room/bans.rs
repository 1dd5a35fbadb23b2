//! The names of those whom the host has removed.
//!
//! What keeps a person out is their token. This is for whoever comes back without it, under the same
//! name. It never goes by address, which a whole party shares.

use serde::{Deserialize, Serialize};

use crate::protocol::Name;
use crate::sim::{TICKS_PER_SECOND, Tick};

/// Sixteen sofas of four, each under the name that they asked for and the one that they got.
const MAX_NAMES: usize = 128;
const BAN_TICKS: u32 = 300 * TICKS_PER_SECOND;

/// Names, and until when they stay out. The oldest is first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bans(Vec<(Name, Tick)>);

impl Bans {
    pub fn covers(&self, name: &Name) -> bool {
        name.resembles(self.0.iter().map(|(banned, _)| banned))
    }

    pub(super) fn add(&mut self, name: &Name, now: Tick) {
        self.0.retain(|(banned, _)| banned != name);
        self.0.push((name.clone(), now.after(BAN_TICKS)));
        self.0.drain(..self.0.len().saturating_sub(MAX_NAMES));
    }

    /// Returns whether any has run out.
    pub(super) fn expire(&mut self, now: Tick) -> bool {
        self.0.extract_if(.., |(_, until)| *until <= now).count() > 0
    }
}
