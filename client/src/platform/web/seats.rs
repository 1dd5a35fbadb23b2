//! The seats that this browser's tabs have, so that a page which is loaded again gets its own back.
//!
//! All tabs share one list. A tab that is connected marks its seat every second, which tells a
//! second tab to keep off. One that is frozen or closed stops doing so, and its seat is free to take.

use giftfall_shared::protocol::{Name, ResumeToken, RoomCode};
use giftfall_shared::session::{Session, Status};

use super::glue::{self, Shelf};
use super::storage::{store, stored};
use crate::platform::KeptSeat;

const SEATS_KEY: &str = "giftfall-seats";
const OWN_TOKEN_KEY: &str = "giftfall-seat";
const MARK_INTERVAL_MS: u64 = 1000;
const IN_USE_MS: u64 = 3 * MARK_INTERVAL_MS;
/// Far longer than a seat is held. A frozen tab's socket may stay open, and its seat with it.
const KEPT_MS: u64 = 20 * 60_000;

struct Seat {
    room: RoomCode,
    token: ResumeToken,
    /// The tab that is connected to it, or 0.
    tab: u32,
    marked_ms: u64,
    name: Name,
}

fn unix_ms() -> u64 {
    glue::unix_ms() as u64
}

impl Seat {
    fn read(line: &str) -> Option<Self> {
        let mut words = line.splitn(5, ' ');
        Some(Self {
            room: words.next()?.parse().ok()?,
            token: ResumeToken::from_hex(words.next()?)?,
            tab: words.next()?.parse().ok()?,
            marked_ms: words.next()?.parse().ok()?,
            name: Name::new(words.next()?).ok()?,
        })
    }

    fn line(&self) -> String {
        let Self { room, token, tab, marked_ms, name } = self;
        format!("{room} {} {tab} {marked_ms} {name}\n", token.to_hex())
    }

    fn age_ms(&self) -> u64 {
        unix_ms().abs_diff(self.marked_ms)
    }

    fn is_in_use_elsewhere(&self) -> bool {
        ![0, glue::tab_id()].contains(&self.tab) && self.age_ms() < IN_USE_MS
    }
}

fn all() -> Vec<Seat> {
    let text = stored(Shelf::Browser, SEATS_KEY).unwrap_or_default();
    text.lines().filter_map(Seat::read).filter(|seat| seat.age_ms() < KEPT_MS).collect()
}

fn replace(old: ResumeToken, new: Option<Seat>) {
    let is_stale =
        |seat: &Seat| seat.token == old || new.as_ref().is_some_and(|new| new.token == seat.token);
    let mut seats = all();
    seats.retain(|seat| !is_stale(seat));
    store(Shelf::Browser, SEATS_KEY, &seats.iter().chain(&new).map(Seat::line).collect::<String>());
}

pub fn find(room: RoomCode, name: &str) -> Option<KeptSeat> {
    let own = stored(Shelf::Tab, OWN_TOKEN_KEY).and_then(|hex| ResumeToken::from_hex(&hex));
    // A duplicated tab has its original's token, and may still join under another name.
    let is_own = |seat: &Seat| Some(seat.token) == own && !seat.is_in_use_elsewhere();
    let fits = |seat: &Seat| seat.room == room && (is_own(seat) || seat.name.as_str() == name);
    let seat = all().into_iter().filter(fits).max_by_key(|seat| (is_own(seat), seat.marked_ms))?;
    Some(KeptSeat { token: seat.token, is_in_use: seat.is_in_use_elsewhere(), name: seat.name })
}

pub fn forget(token: ResumeToken) {
    replace(token, None);
}

/// Keeps one session's entry in the list true.
#[derive(Default)]
pub struct SeatKeeper {
    token: Option<ResumeToken>,
    /// `None` while it is not connected.
    marked_ms: Option<u64>,
}

impl SeatKeeper {
    pub fn follow(&mut self, session: &Session) {
        let (is_connected, now_ms) = (*session.status() == Status::Connected, unix_ms());
        let is_due = match self.marked_ms {
            Some(marked_ms) => !is_connected || now_ms.abs_diff(marked_ms) >= MARK_INTERVAL_MS,
            None => is_connected,
        };
        let Some(confirmed) = session.connection.confirmed().filter(|_| is_due) else { return };
        let asked = session.connection.join().seats.first();
        let Some(name) = asked.and_then(|seat| Name::new(&seat.name).ok()) else { return };
        let (room, token) = (confirmed.welcome.room, confirmed.welcome.resume);
        self.marked_ms = is_connected.then_some(now_ms);
        if is_connected || !self.is_taken_over() {
            let tab = if is_connected { glue::tab_id() } else { 0 };
            replace(
                self.token.unwrap_or(token),
                Some(Seat { room, token, tab, marked_ms: now_ms, name }),
            );
        }
        if self.token.replace(token) != Some(token) {
            store(Shelf::Tab, OWN_TOKEN_KEY, &token.to_hex());
            glue::show_address(&glue::text(&format!("r/{room}")));
        }
    }

    pub fn is_taken_over(&self) -> bool {
        all().iter().any(|seat| Some(seat.token) == self.token && seat.is_in_use_elsewhere())
    }

    pub fn give_up(&self) {
        self.token.into_iter().for_each(forget);
    }
}
