//! The list of public rooms, for `/rooms` and for a game's Join page.
//!
//! Asking for it is cheap, and making it is not. So a list is used again for a time that grows with its
//! length: polling takes only a small share of the thread, and a short list is as good as fresh.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::{Duration, Instant};

use giftfall_shared::protocol::json::phase_name;
use giftfall_shared::protocol::{PublicRoom, RoomCode};
use giftfall_shared::sim::Phase;
use hyper::body::Bytes;
use parking_lot::Mutex;
use serde::Serialize;

/// Far longer than a room takes to list. A full server's list lasts a fifth of a second.
const LIFE_PER_ROOM: Duration = Duration::from_micros(100);
const MAX_ROOMS_FOR_A_GAME: usize = 100;

#[derive(Serialize)]
struct JsonRow {
    code: RoomCode,
    players: u16,
    capacity: u16,
    phase: &'static str,
}

pub struct RoomList {
    /// Every room, in the order of their codes.
    pub json: Bytes,
    /// Those that can be joined at once come first, and the fullest first among them.
    pub best: Vec<PublicRoom>,
}

impl RoomList {
    pub fn of(mut rooms: Vec<PublicRoom>) -> Self {
        let row = |&PublicRoom { code, players, capacity, phase }: &PublicRoom| JsonRow {
            code,
            players,
            capacity,
            phase: phase_name(phase),
        };
        let json =
            serde_json::to_vec(&Vec::from_iter(rooms.iter().map(row))).unwrap_or_default().into();
        rooms.sort_by_key(|room| {
            (room.phase != Phase::Lobby, room.players == room.capacity, Reverse(room.players))
        });
        rooms.truncate(MAX_ROOMS_FOR_A_GAME);
        Self { json, best: rooms }
    }
}

/// The newest list, and until when it is good.
#[derive(Default)]
pub struct RoomListCache(Mutex<Option<(Arc<RoomList>, Instant)>>);

impl RoomListCache {
    pub fn get(&self, now: Instant) -> Option<Arc<RoomList>> {
        self.0.lock().clone().filter(|&(_, until)| now < until).map(|(list, _)| list)
    }

    pub fn put(&self, rooms: Vec<PublicRoom>, now: Instant) -> Arc<RoomList> {
        let until = now + LIFE_PER_ROOM * rooms.len() as u32;
        let list = Arc::new(RoomList::of(rooms));
        *self.0.lock() = Some((Arc::clone(&list), until));
        list
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rooms(count: u64) -> Vec<PublicRoom> {
        let room = |number| PublicRoom {
            code: RoomCode::from_random(number),
            players: (number % 9) as u16,
            capacity: 8,
            phase: if number % 2 == 0 { Phase::Playing } else { Phase::Lobby },
        };
        (0..count).map(room).collect()
    }

    #[test]
    fn however_hard_it_is_polled_a_bounded_number_of_rooms_are_listed_each_second() {
        for count in [1, 50, 2000] {
            let (cache, start, mut listed) = (RoomListCache::default(), Instant::now(), 0);
            for now in (0..100_000).map(|poll| start + Duration::from_micros(10) * poll) {
                if cache.get(now).is_none() {
                    cache.put(rooms(count), now);
                    listed += count;
                }
            }
            assert_eq!(listed, 10_000, "with {count} rooms");
        }
    }

    #[test]
    fn a_game_is_offered_the_fullest_lobbies_with_space_and_json_has_every_room() {
        let list = RoomList::of(rooms(2000));
        assert_eq!(list.best.len(), MAX_ROOMS_FOR_A_GAME);
        assert!(list.best.iter().all(|room| (room.phase, room.players) == (Phase::Lobby, 7)));
        let rows: Vec<serde_json::Value> = serde_json::from_slice(&list.json).unwrap();
        assert_eq!(rows.len(), 2000);
    }
}
