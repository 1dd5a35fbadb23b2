//! Finding one's seat again after a reload, a restart or a crash.
//!
//! A server holds a lost player's seat for whoever shows its token. So each seat that a game on this
//! machine has is an entry in the store, with its invite, its token and the player's name. While a
//! game is connected its [`SeatKeeper`] claims the entry, which tells other tabs and windows to keep
//! off. An entry with no claim was left by a game that has stopped, and is free to take. If an entry
//! cannot be written, only this shortcut is lost, and so failures are silent.

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::ffi::{OsStr, OsString};
use std::ops::Deref;
use std::rc::Rc;
use std::time::Duration;

use giftfall_shared::protocol::{
    ErrorCode, Name, ResumeToken, RoomChoice, SEAT_HOLD, SILENCE_LIMIT,
};
use giftfall_shared::session::{ConnectionError, Session, Status, Target};

use super::{Claim, Holder, Shelf, Store};

const PREFIX: &str = "seat-";
const CLAIM_INTERVAL: Duration = Duration::from_secs(1);
/// How long a server goes on holding the seat of a game that has stopped.
const HELD_FOR: Duration = SEAT_HOLD.saturating_add(SILENCE_LIMIT);
/// Far longer, since a frozen tab's socket may stay open, and its seat with it.
const KEPT_FOR: Duration = Duration::from_secs(20 * 60);

#[derive(Clone, Debug, PartialEq)]
pub struct KeptSeat {
    /// The server, with the room.
    pub invite: Target,
    pub token: ResumeToken,
    pub name: Name,
    /// Whether another tab or window is playing in it now.
    pub is_in_use: bool,
}

impl KeptSeat {
    fn parse(entry: &[u8]) -> Option<Self> {
        let mut lines = std::str::from_utf8(entry).ok()?.lines();
        Some(Self {
            invite: lines.next()?.parse().ok()?,
            token: ResumeToken::from_hex(lines.next()?)?,
            name: Name::new(lines.next()?).ok()?,
            is_in_use: false,
        })
    }
}

/// A name is no secret, so it has too little of the token to give the seat away.
fn entry_name(token: ResumeToken) -> OsString {
    format!("{PREFIX}{:.8}", token.to_hex()).into()
}

#[derive(Clone)]
pub struct Seats {
    store: Rc<dyn Store>,
    /// The seat that this game last had or asked to take over. No other game's claim keeps it out.
    own: Rc<Cell<Option<ResumeToken>>>,
    /// An entry that cannot be removed must not be found again, or the game would keep trying it.
    forgotten: Rc<RefCell<Vec<ResumeToken>>>,
}

impl Seats {
    pub(super) fn new(store: Rc<dyn Store>) -> Self {
        Self { store, own: Rc::default(), forgotten: Rc::default() }
    }

    /// The seat that a player called `name` should return to, instead of joining `room` afresh.
    ///
    /// Any seat that was left on this machine is taken to be theirs, unless they were given a name for
    /// this run: then they may be someone else, who shares the machine.
    pub fn find(
        &self,
        server: &Target,
        room: RoomChoice,
        name: &str,
        given_name: Option<&Name>,
    ) -> Option<KeptSeat> {
        let has_the_name = |seat: &KeptSeat| seat.name.as_str() == name;
        let fits = |(seat, claim): &(KeptSeat, Claim)| {
            let is_theirs = has_the_name(seat) || (given_name.is_none() && !seat.is_in_use);
            let is_the_room = match room {
                RoomChoice::Quick => is_waiting(seat, claim),
                room => room == seat.invite.room_choice(),
            };
            is_theirs && is_the_room && seat.invite.server_url() == server.server_url()
        };
        let likelihood = |(seat, claim): &(KeptSeat, Claim)| {
            let is_own = claim.holder == Holder::ThisGame;
            (is_own, has_the_name(seat), !seat.is_in_use, Reverse(claim.age))
        };
        self.all().into_iter().filter(fits).max_by_key(likelihood).map(|(seat, _)| seat)
    }

    /// The seat of a game that stopped a moment ago, wherever that was.
    pub fn interrupted(&self, given_name: Option<&Name>) -> Option<KeptSeat> {
        let fits = |(seat, claim): &(KeptSeat, Claim)| {
            is_waiting(seat, claim) && given_name.is_none_or(|name| *name == seat.name)
        };
        let newest = self.all().into_iter().filter(fits).min_by_key(|(_, claim)| claim.age);
        newest.map(|(seat, _)| seat)
    }

    /// From now on this seat is found as free, although another game is playing in it.
    pub fn take_over(&self, token: ResumeToken) {
        self.own.set(Some(token));
    }

    pub fn forget(&self, token: ResumeToken) {
        self.forgotten.borrow_mut().push(token);
        self.store.remove(Shelf::Seats, &entry_name(token));
    }

    pub fn keeper(&self, server: &Target) -> SeatKeeper {
        SeatKeeper { seats: self.clone(), server: server.clone(), kept: None, next_claim: None }
    }

    fn all(&self) -> Vec<(KeptSeat, Claim)> {
        let mut names = self.store.names(Shelf::Seats);
        names.retain(|name| name.as_encoded_bytes().starts_with(PREFIX.as_bytes()));
        names.iter().filter_map(|name| self.read(name)).collect()
    }

    /// It also removes an entry that is too old to be of use, or is not where `forget` would look.
    fn read(&self, name: &OsStr) -> Option<(KeptSeat, Claim)> {
        let mut claim = self.store.claim_on_seat(name);
        let seat = KeptSeat::parse(&self.store.read(Shelf::Seats, name).ok()??);
        let seat = seat.filter(|seat| entry_name(seat.token) == name);
        if claim.holder != Holder::AnotherGame && (seat.is_none() || claim.age > KEPT_FOR) {
            self.store.remove(Shelf::Seats, name);
            return None;
        }
        let seat = seat.filter(|seat| !self.forgotten.borrow().contains(&seat.token))?;
        if self.own.get() == Some(seat.token) {
            claim.holder = Holder::ThisGame;
        }
        Some((KeptSeat { is_in_use: claim.holder == Holder::AnotherGame, ..seat }, claim))
    }
}

/// Whether its server is still holding it, with nobody in it.
fn is_waiting(seat: &KeptSeat, claim: &Claim) -> bool {
    !seat.is_in_use && claim.age <= HELD_FOR
}

/// Keeps one session's entry true. Dropping it leaves the seat for the next game to find.
pub struct SeatKeeper {
    seats: Seats,
    server: Target,
    /// What it last wrote.
    kept: Option<(ResumeToken, String)>,
    /// `None` while it has no claim.
    next_claim: Option<Duration>,
}

impl SeatKeeper {
    /// Call it at least every second. It lets go of `session` before it goes to the store.
    pub fn follow(&mut self, now: Duration, session: impl Deref<Target = Session>) {
        let is_given_up = match session.status() {
            Status::Connected => return self.claim(now, session),
            Status::Left | Status::Failed(ConnectionError::RoomEnded) => true,
            // The entry of a seat that was taken over is now the other game's.
            Status::Failed(ConnectionError::Refused(refusal)) => !refusal.is(ErrorCode::Replaced),
            _ => false,
        };
        drop(session);
        self.release();
        if let Some((token, _)) = self.kept.take_if(|_| is_given_up) {
            self.seats.forget(token);
        }
    }

    /// Whether another game has the seat now, so that dialling again would take it back unasked.
    pub fn is_taken_over(&self) -> bool {
        self.kept.as_ref().is_some_and(|&(token, _)| {
            self.seats.store.claim_on_seat(&entry_name(token)).holder == Holder::AnotherGame
        })
    }

    fn claim(&mut self, now: Duration, session: impl Deref<Target = Session>) {
        if self.next_claim.is_some_and(|due| now < due) {
            return;
        }
        let (join, room) = (session.connection.join(), session.connection.confirmed());
        let (Some(player), Some(room)) = (join.seats.first(), room) else { return };
        let (token, resumed_with) = (room.welcome.resume, join.resume);
        let invite = self.server.invite(room.welcome.room);
        let entry = format!("{invite}\n{}\n{}\n", token.to_hex(), player.name);
        drop(session);

        let (store, name) = (&self.seats.store, entry_name(token));
        if self.kept.as_ref().is_none_or(|(_, written)| *written != entry) {
            if let Some(spent) = resumed_with.filter(|&old| old != token) {
                self.seats.forget(spent);
            }
            let _ = store.write(Shelf::Seats, &name, entry.as_bytes());
            self.seats.own.set(Some(token));
            self.kept = Some((token, entry));
        }
        store.claim_seat(&name);
        self.next_claim = Some(now + CLAIM_INTERVAL);
    }

    fn release(&mut self) {
        if let (Some(_), Some((token, _))) = (self.next_claim.take(), &self.kept) {
            self.seats.store.release_seat(&entry_name(*token));
        }
    }
}

impl Drop for SeatKeeper {
    fn drop(&mut self) {
        self.release();
    }
}
