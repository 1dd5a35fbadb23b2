//! What nodes tell each other about themselves, and which of them a join or a room should go to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use giftfall_shared::protocol::{RoomChoice, RoomCode};
use giftfall_shared::sim::{MAX_PLAYERS, Phase};
use serde::{Deserialize, Serialize};

use crate::directory::Directory;
use crate::lifecycle::Lifecycle;

const MAX_NODES_IN_A_WELCOME: usize = 8;

/// What a node says of itself in each heartbeat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NodeReport {
    pub url: String,
    pub is_open: bool,
    free_rooms: usize,
    /// Its people and its rooms, counted together.
    burden: usize,
    workers: usize,
    /// How many seats are spoken for in its various public lobbies.
    lobbies: BTreeSet<usize>,
    /// Drawn at start-up, to tell apart two nodes with one URL.
    pub instance: u64,
    pub is_handing_over: bool,
    /// Its rooms that wait to be taken, and by which node.
    pub offers: BTreeMap<RoomCode, String>,
    /// How long ago it was written, when it was read.
    #[serde(skip)]
    pub age: Duration,
}

impl NodeReport {
    pub fn of(directory: &Directory, url: &str, lifecycle: Lifecycle) -> Self {
        let mut report = Self {
            url: url.to_owned(),
            is_open: lifecycle == Lifecycle::Open,
            is_handing_over: lifecycle == Lifecycle::HandingOver,
            free_rooms: directory.max_rooms,
            workers: directory.workers,
            ..Self::default()
        };
        for listing in directory.all() {
            let Some(room) = listing.summary() else { continue };
            // A deserted room would give way to a new one.
            if !room.is_deserted() {
                report.add_room(room.seats_spoken_for());
            }
            if room.is_offered() && room.phase == Phase::Lobby {
                report.lobbies.insert(room.seats_spoken_for());
            }
        }
        report
    }

    fn add_room(&mut self, people: usize) {
        self.free_rooms = self.free_rooms.saturating_sub(1);
        self.burden = self.burden.saturating_add(people + 1);
    }

    pub fn takes_rooms(&self) -> bool {
        self.is_open && self.free_rooms > 0
    }

    fn load(&self) -> usize {
        self.burden.saturating_mul(1000) / self.workers.max(1)
    }
}

/// The node with the fullest lobby that suits, or else the lightest.
pub fn for_join<'a>(
    own: &'a NodeReport,
    others: &'a [NodeReport],
    choice: RoomChoice,
    seats: usize,
) -> Option<&'a NodeReport> {
    let open = || others.iter().chain([own]).filter(|node| node.is_open);
    let is_quick = choice == RoomChoice::Quick;
    let lobby = |node: &'a NodeReport| {
        Some((node.lobbies.range(..=MAX_PLAYERS - seats).next_back()?, node))
    };
    let fullest = open()
        .filter(|_| is_quick)
        .filter_map(lobby)
        .min_by_key(|&(taken, node)| (Reverse(taken), &node.url));
    // Strangers who come to different nodes at once must all pick the same one to meet at.
    let lightest = || {
        open().min_by_key(|node| {
            (!node.takes_rooms(), node.load(), !is_quick && node.url != own.url, &node.url)
        })
    };
    fullest.map(|(_, node)| node).or_else(lightest)
}

/// The URL of the lightest node that can take a room of `people`. The room is counted against it.
pub fn heir(others: &mut [NodeReport], people: usize) -> Option<String> {
    let able = others.iter_mut().filter(|node| node.takes_rooms());
    let heir = able.min_by(|one, other| (one.load(), &one.url).cmp(&(other.load(), &other.url)))?;
    heir.add_room(people);
    Some(heir.url.clone())
}

/// The nodes that players are told they can resume at: those that follow `own` in a ring,
/// so that each node's players would spread over different ones.
pub fn for_welcome(own: &str, others: &[NodeReport]) -> Vec<String> {
    let mut urls: Vec<_> =
        others.iter().filter(|node| node.is_open).map(|node| node.url.clone()).collect();
    urls.sort_unstable_by(|one, other| {
        (one.as_str() < own, one).cmp(&(other.as_str() < own, other))
    });
    urls.truncate(MAX_NODES_IN_A_WELCOME);
    urls
}

#[cfg(test)]
mod tests {
    use super::*;

    fn node(url: &str, burden: usize, lobbies: &[usize]) -> NodeReport {
        let lobbies = lobbies.iter().copied().collect();
        NodeReport {
            url: url.to_owned(),
            is_open: true,
            free_rooms: 9,
            burden,
            workers: 1,
            lobbies,
            ..NodeReport::default()
        }
    }

    #[test]
    fn quick_play_goes_to_the_fullest_lobby_with_space_and_new_rooms_to_the_lightest_node() {
        let (own, others) = (node("b", 20, &[3]), [node("a", 50, &[7, 8]), node("c", 10, &[])]);
        let pick = |choice, seats| for_join(&own, &others, choice, seats).unwrap().url.as_str();
        assert_eq!(
            [pick(RoomChoice::Quick, 1), pick(RoomChoice::Quick, 2), pick(RoomChoice::New, 1)],
            ["a", "b", "c"]
        );
    }

    #[test]
    fn among_equals_a_new_room_stays_and_quick_play_meets_at_one_node() {
        let (own, others) = (
            node("b", 0, &[]),
            [node("a", 0, &[]), NodeReport { is_open: false, ..node("0", 0, &[1]) }],
        );
        let pick = |choice| for_join(&own, &others, choice, 1).unwrap().url.as_str();
        assert_eq!([pick(RoomChoice::New), pick(RoomChoice::Quick)], ["b", "a"]);
    }

    #[test]
    fn rooms_are_shared_among_the_heirs_that_have_space() {
        let mut others = [node("a", 0, &[]), node("b", 12, &[])];
        assert_eq!([(); 3].map(|()| heir(&mut others, 8).unwrap()), ["a", "a", "b"]);
        let mut last_space = [NodeReport { free_rooms: 1, ..node("c", 0, &[]) }];
        assert_eq!([(); 2].map(|()| heir(&mut last_space, 8)), [Some("c".to_owned()), None]);
    }
}
