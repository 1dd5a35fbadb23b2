//! Reaching servers, finding games and hosting one.
//!
//! A session decides what to dial and what to send, and a [`Transport`] does it with the platform's
//! sockets. Nothing here waits: a [`Search`] runs in the background, and is asked on each frame
//! what it has found.

use std::ops::DerefMut;
use std::time::Duration;

use giftfall_shared::protocol::{ClientMessage, PublicRoom, RoomCode, ServerMessage, wire};
use giftfall_shared::session::{Session, Target};

use super::storage::SeatKeeper;
use crate::words::{self, tr};

pub trait Network {
    fn connect(&self, session: Session) -> Result<Box<dyn Transport>, String>;
    /// It gives `None` until the server's first answer.
    fn list_rooms(&self, server: Target) -> Search<Option<Listing>>;
    /// `None` where the local network cannot be searched.
    fn search_lan(&self) -> Option<Search<Vec<LanGame>>>;
    fn host(&self) -> Result<Box<dyn Hosting>, String>;

    fn can_host(&self) -> bool {
        true
    }
    fn connectivity(&self) -> Connectivity {
        Connectivity::Online
    }
    /// Where a browser finds this same copy of the game, with no room, query or fragment.
    fn page_address(&self) -> Option<String> {
        None
    }
    /// The only server that can be reached, where there is only one: a page's own.
    fn home(&self) -> Option<Target> {
        None
    }
    /// A server that cannot be reached still has a page of its own, which can be opened.
    fn can_reach(&self, server: &Target) -> bool {
        self.connectivity() != Connectivity::NoServer
            && self.home().is_none_or(|home| home.server_url() == server.server_url())
    }
}

/// Whether there is anywhere to play with others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Connectivity {
    #[default]
    Online,
    /// The page's server was not there when last asked. It may be back at any moment, so a dial is
    /// still worth a try.
    Offline,
    /// The page is plain files on some web host. Nothing can be joined, listed or hosted.
    NoServer,
}

/// Carries a session's messages. Dropping it leaves the room.
pub trait Transport {
    /// Messages wait while this is held, so keep it briefly, and do no I/O meanwhile.
    fn session(&mut self) -> Box<dyn DerefMut<Target = Session> + '_>;
    /// Sends what has been queued, and brings the session up to `now` if nothing else does that.
    fn drive(&mut self, now: Duration);

    fn send(&mut self, request: &ClientMessage) {
        self.session().connection.send(request);
    }

    /// From now on it shows `keeper` how the session stands. A room in memory has no seat to keep.
    fn keep_seat(&mut self, _keeper: SeatKeeper) {}

    /// Once it is dropped, the room holds the seat as it does for a lost connection.
    fn hold_the_seat(&mut self) {}

    /// Only of a room in memory.
    fn checkpoint(&self) -> Option<Vec<u8>> {
        None
    }
    /// Only a room in memory waits for this.
    fn return_to_lobby(&mut self) {}
}

/// Gives what has been found so far. Dropping it stops the search.
pub type Search<T> = Box<dyn FnMut() -> T>;
pub type Listing = Result<Vec<PublicRoom>, String>;
pub(super) const LISTING_REFRESH: Duration = Duration::from_secs(3);

pub(super) fn listing_request() -> Vec<u8> {
    let mut request = Vec::new();
    ClientMessage::ListRooms.write_to(&mut request);
    request
}

pub(super) fn read_listing(answer: &[u8]) -> Option<Listing> {
    wire::read_server(answer).find_map(|section| match section {
        Ok(ServerMessage::Rooms(rooms)) => Some(Ok(rooms)),
        Ok(ServerMessage::Refusal(refusal)) => Some(Err(words::refusal(&refusal))),
        _ => None,
    })
}

#[derive(Clone)]
pub struct LanGame {
    pub title: String,
    pub target: Target,
}

/// A server inside the game. Dropping it stops the server, and tells its guests.
pub trait Hosting {
    fn for_the_host(&self) -> Target;
    fn for_guests(&self) -> Target;
    /// Announces a room on the local network, or with `None` withdraws it. Repeating it is free.
    fn announce(&mut self, room: Option<RoomCode>, host_name: &str) -> Result<(), String>;
    /// Asks the router to forward the port, or to stop. Repeating it is free.
    fn set_forwarding(&mut self, is_wanted: bool) -> Result<(), String>;
    fn forwarding(&self) -> Forwarding;
}

/// Whether a hosted game can be reached from the internet.
#[derive(Clone, Debug, PartialEq)]
pub struct Forwarding {
    pub is_wanted: bool,
    pub has_failed: bool,
    pub outside: Option<Target>,
    /// How things stand, or the offer. It fits on a button.
    pub headline: String,
    pub words: String,
}

impl Forwarding {
    /// The headline and the words, as running text.
    pub fn story(&self) -> String {
        tr!("forwarding-story", headline = &self.headline, words = &self.words)
    }
}
