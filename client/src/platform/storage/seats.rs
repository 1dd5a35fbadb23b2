//! Being the same person again after a reload, a restart, a crash or a break.
//!
//! A room knows a person by their token, for as long as it lives. So each room that a game on this
//! machine has been in is an entry in the store, with its invite, the token, the player's name and
//! how they last stood with it. While a game is connected its [`SeatKeeper`] claims the entry, which
//! tells other tabs and windows to keep off. An entry with no claim is free to take. If one cannot be
//! written, only this way back is lost, and so failures are silent.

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
/// How long a room waits once everyone in it has been cut off.
const OFFERED_FOR: Duration = Duration::from_secs(15 * 60);
/// Longer than any party.
const KEPT_FOR: Duration = Duration::from_secs(24 * 3600);
const MAX_ENTRIES: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct KeptSeat {
    /// The server, with the room.
    pub invite: Target,
    pub token: ResumeToken,
    pub name: Name,
    /// Whether another tab or window is playing in it now.
    pub is_in_use: bool,
    presence: Presence,
}

/// How a player last stood with a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Presence {
    /// They are in it, or were cut off.
    Playing,
    /// They go back only if they ask for that room.
    Left,
    Removed,
}

impl Presence {
    const ALL: [Self; 3] = [Self::Playing, Self::Left, Self::Removed];

    fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Left => "left",
            Self::Removed => "removed",
        }
    }
}

impl KeptSeat {
    fn parse(entry: &[u8]) -> Option<Self> {
        let lines: Vec<_> = std::str::from_utf8(entry).ok()?.lines().collect();
        let [invite, token, name, presence] = lines[..] else { return None };
        Some(Self {
            invite: invite.parse().ok()?,
            token: ResumeToken::from_hex(token)?,
            name: Name::new(name).ok()?,
            is_in_use: false,
            presence: Presence::ALL.into_iter().find(|known| known.name() == presence)?,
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
    /// Any free seat on this machine is taken to be theirs, unless they were given a name for this run:
    /// then they may be someone else, who shares the machine. A removal holds under any name.
    pub fn find(
        &self,
        server: &Target,
        room: RoomChoice,
        name: &str,
        given_name: Option<&Name>,
    ) -> Option<KeptSeat> {
        let has_the_name = |seat: &KeptSeat| seat.name.as_str() == name;
        let fits = |(seat, claim): &(KeptSeat, Claim)| {
            let is_theirs = has_the_name(seat)
                || (given_name.is_none() && !seat.is_in_use)
                || seat.presence == Presence::Removed;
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

    /// The seat of a game that stopped a moment ago, which the next game returns to unasked.
    pub fn interrupted(&self, given_name: Option<&Name>) -> Option<KeptSeat> {
        self.newest(given_name, is_waiting)
    }

    /// The room that was last played in, for as long as it is worth offering.
    pub fn latest(&self, given_name: Option<&Name>) -> Option<KeptSeat> {
        self.newest(given_name, |seat, claim| {
            !seat.is_in_use && seat.presence != Presence::Removed && claim.age <= OFFERED_FOR
        })
    }

    fn newest(&self, name: Option<&Name>, fits: fn(&KeptSeat, &Claim) -> bool) -> Option<KeptSeat> {
        let is_theirs = |seat: &KeptSeat| name.is_none_or(|name| *name == seat.name);
        let mut all = self.all().into_iter();
        all.find(|(seat, claim)| is_theirs(seat) && fits(seat, claim)).map(|(seat, _)| seat)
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
        SeatKeeper {
            seats: self.clone(),
            server: server.clone(),
            kept: None,
            names: None,
            next_claim: None,
        }
    }

    /// Newest first. It also removes the oldest, if there are too many.
    fn all(&self) -> Vec<(KeptSeat, Claim)> {
        let mut names = self.store.names(Shelf::Seats);
        names.retain(|name| name.as_encoded_bytes().starts_with(PREFIX.as_bytes()));
        let mut all: Vec<_> = names.iter().filter_map(|name| self.read(name)).collect();
        tiny_sort::stable::sort_by_key(&mut all, |(seat, claim)| (!seat.is_in_use, claim.age));
        for (old, _) in all.drain(all.len().min(MAX_ENTRIES)..) {
            self.forget(old.token);
        }
        all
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
    !seat.is_in_use && seat.presence == Presence::Playing && claim.age <= HELD_FOR
}

/// What a session's end means for its entry.
#[derive(Clone, Copy)]
enum Ending {
    /// The room has ended, or has forgotten the token.
    Gone,
    Known(Presence),
}

impl Ending {
    /// `None` if the entry stays as it is: the game was only cut off, or another has taken over.
    fn of(status: &Status) -> Option<Self> {
        match status {
            Status::Left => Some(Self::Known(Presence::Left)),
            Status::Failed(ConnectionError::RoomEnded) => Some(Self::Gone),
            Status::Failed(ConnectionError::Refused(refusal)) => match refusal.code() {
                ErrorCode::Replaced => None,
                ErrorCode::Kicked => Some(Self::Known(Presence::Removed)),
                ErrorCode::BadResume | ErrorCode::NoSuchRoom | ErrorCode::RoomClosed => {
                    Some(Self::Gone)
                }
                _ => Some(Self::Known(Presence::Left)),
            },
            _ => None,
        }
    }
}

/// Keeps one session's entry true. Dropping it leaves the seat for the next game to find.
pub struct SeatKeeper {
    seats: Seats,
    server: Target,
    /// The token, and the lines of its entry but for the last, as they were written.
    kept: Option<(ResumeToken, String)>,
    /// The player's own name, and what the room called them, as of the last claim.
    names: Option<[String; 2]>,
    /// `None` while it has no claim.
    next_claim: Option<Duration>,
}

impl SeatKeeper {
    /// Call it at least every second. It lets go of `session` before it goes to the store.
    pub fn follow(&mut self, now: Duration, session: impl Deref<Target = Session>) {
        let ending = match session.status() {
            Status::Connected => return self.claim(now, session),
            status => Ending::of(status),
        };
        drop(session);
        if let Some(ending) = ending
            && !self.is_taken_over()
            && let Some((token, lines)) = self.kept.clone()
        {
            match ending {
                Ending::Gone => self.seats.forget(token),
                Ending::Known(presence) => self.write(token, &lines, presence),
            }
        }
        self.release();
        self.kept.take_if(|_| ending.is_some());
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
        // A change of look repeats the room's name for them, such as "Ada 2". That is no new name, and
        // their next tab will look for their own.
        let own = match self.names.take() {
            Some([own, in_the_room]) if in_the_room == player.name => own,
            _ => player.name.clone(),
        };
        let lines = format!("{invite}\n{}\n{own}\n", token.to_hex());
        let in_the_room = room.welcome.people.first().map(|(_, name)| name.clone());
        self.names = Some([own, in_the_room.unwrap_or_default()]);
        drop(session);

        if self.kept.as_ref().is_none_or(|(_, written)| *written != lines) {
            if let Some(spent) = resumed_with.filter(|&old| old != token) {
                self.seats.forget(spent);
            }
            self.write(token, &lines, Presence::Playing);
            self.seats.own.set(Some(token));
            self.kept = Some((token, lines));
        }
        self.seats.store.claim_seat(&entry_name(token));
        self.next_claim = Some(now + CLAIM_INTERVAL);
    }

    fn write(&self, token: ResumeToken, lines: &str, presence: Presence) {
        let entry = format!("{lines}{}\n", presence.name());
        let _ = self.seats.store.write(Shelf::Seats, &entry_name(token), entry.as_bytes());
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
