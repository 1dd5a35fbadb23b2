//! A room beyond the one heat that a client sees.
//!
//! Everyone is sent [`PartyInfo`], whose size doesn't depend on how many are there. The list of people
//! and the live table go only to the host and to a big screen.

use serde::{Deserialize, Serialize};

use super::Look;
use crate::sim::{ItemId, PlayerId, Tick};

/// It is sent whole whenever it changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartyInfo {
    pub count: Headcount,
    pub heat: HeatInfo,
    pub host: Option<HostInfo>,
    pub is_locked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Headcount {
    /// Connected or held, with clients that are bots among them. A big screen is not counted.
    pub people: u16,
    /// Those of the people who have no seat just now. During play they are the sky.
    pub waiting: u16,
    /// Those with a seat who are connected and not ready.
    pub unready: u16,
    /// Connections with no people, such as a big screen.
    pub spectators: u16,
}

/// The heat that a client plays in or watches. In the lobby it is their corner of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeatInfo {
    /// From 1. After a cup's first round, a lower number is higher up the table.
    pub number: u8,
    pub of: u8,
    pub is_final: bool,
    /// What everyone who plays in it gets on top of their place's points, for the stronger company.
    pub bonus: u16,
    /// Whether a big screen is showing it, so that a phone could be just a pad.
    pub is_on_screen: bool,
}

impl Default for HeatInfo {
    fn default() -> Self {
        Self { number: 1, of: 1, is_final: false, bonus: 0, is_on_screen: false }
    }
}

/// Whoever acts as host. They may be in another heat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostInfo {
    /// With their name. `None` for a big screen or a spectator.
    pub person: Option<(PlayerId, String)>,
    /// The real host is cut off. A stand-in can start a round, and nothing else.
    pub is_stand_in: bool,
    /// The room is a big screen's, even if that is cut off, and so its lobby never starts by itself.
    pub is_big_screen: bool,
    /// When the role passes on, unless the host does something. It is set only as a warning, shortly before.
    pub passes_at: Option<Tick>,
}

/// Someone who is connected or held.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonInfo {
    pub id: PlayerId,
    pub name: String,
    pub look: Look,
    pub colour: u8,
    pub bot: bool,
    /// `None` while they have no seat.
    pub heat: Option<u8>,
    pub connected: bool,
    pub ready: bool,
}

/// What has changed in the list of people, which is kept in order of id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PeopleUpdate {
    /// Whether `changed` is everyone, and whatever list the client had is to be forgotten.
    pub is_whole: bool,
    pub changed: Vec<PersonInfo>,
    pub gone: Vec<PlayerId>,
}

impl PeopleUpdate {
    pub fn between(old: &[PersonInfo], new: &[PersonInfo]) -> Self {
        fn find(list: &[PersonInfo], id: PlayerId) -> Option<&PersonInfo> {
            list.get(list.binary_search_by_key(&id, |person| person.id).ok()?)
        }
        let changed = new.iter().filter(|&person| find(old, person.id) != Some(person));
        let gone = old.iter().map(|person| person.id).filter(|&id| find(new, id).is_none());
        Self { is_whole: false, changed: changed.cloned().collect(), gone: gone.collect() }
    }

    pub fn apply(&self, list: &mut Vec<PersonInfo>) {
        list.retain(|person| !self.is_whole && !self.gone.contains(&person.id));
        for person in &self.changed {
            match list.binary_search_by_key(&person.id, |known| known.id) {
                Ok(index) => list[index].clone_from(person),
                Err(index) if list.len() < super::MAX_PEOPLE => list.insert(index, person.clone()),
                Err(_) => {}
            }
        }
    }
}

/// A row from the top of the table as it would be, if every heat ended now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveRow {
    pub player: PlayerId,
    pub name: String,
    pub colour: u8,
    pub points: u16,
    /// Their heat's number and their score in it, if they are playing.
    pub playing: Option<(u8, u16)>,
}

/// Says whose name is on a gift. It comes in the frame in which the gift is made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SkyGift {
    pub item: ItemId,
    pub from: PlayerId,
    pub name: String,
}
