//! What a page can do on a network: reach its own server, if it has one.

use std::time::Duration;

use giftfall_shared::session::{DIAL_LIMIT, Session, Target};

use super::sockets::{self, Event, Listener, Socket};
use super::transport::PageTransport;
use super::{glue, tab};
use crate::platform::network::{LISTING_REFRESH, listing_request, read_listing};
use crate::platform::{Connectivity, Hosting, LanGame, Listing, Network, Search, Transport};
use crate::words::{self, tr};

pub struct PageNetwork;

impl Network for PageNetwork {
    fn connect(&self, session: Session) -> Result<Box<dyn Transport>, String> {
        Ok(Box::new(PageTransport::start(session.with_dialling(sockets::DIALLING))))
    }

    fn list_rooms(&self, server: Target) -> Search<Option<Listing>> {
        let list = sockets::listen(RoomList::default());
        Box::new(move || list.borrow_mut().poll(&server))
    }

    fn search_lan(&self) -> Option<Search<Vec<LanGame>>> {
        None
    }

    fn host(&self) -> Result<Box<dyn Hosting>, String> {
        Err(tr!("hosting-not-in-a-browser"))
    }

    fn can_host(&self) -> bool {
        false
    }

    fn connectivity(&self) -> Connectivity {
        match glue::home_url().bytes() {
            None => Connectivity::NoServer,
            Some(_) if glue::is_server_away() => Connectivity::Offline,
            Some(_) => Connectivity::Online,
        }
    }

    fn page_address(&self) -> Option<String> {
        glue::page_address().text()
    }

    fn home(&self) -> Option<Target> {
        glue::home_url().text()?.parse().ok()
    }
}

#[derive(Default)]
struct RoomList {
    latest: Option<Listing>,
    socket: Option<Socket>,
    /// When to ask again or, with a socket, to give it up.
    due: Duration,
}

impl RoomList {
    fn poll(&mut self, server: &Target) -> Option<Listing> {
        if tab::now() >= self.due {
            if self.socket.is_some() {
                self.finish(Err(words::dial_error(&sockets::no_answer(server.clone()))));
            } else {
                self.socket = Some(Socket::dial(server.clone()));
                self.due = tab::now() + DIAL_LIMIT;
            }
        }
        self.latest.clone()
    }

    fn finish(&mut self, listing: Listing) {
        *self = Self { latest: Some(listing), socket: None, due: tab::now() + LISTING_REFRESH };
    }
}

impl Listener for RoomList {
    fn hear(&mut self, event: &Event) {
        let Some(socket) = &self.socket else { return };
        let failure = || Err(words::dial_error(&socket.dial_error()));
        match *event {
            Event::Opened(id) if id == socket.id => socket.send(&listing_request()),
            Event::Message(id, ref bytes) if id == socket.id => {
                self.finish(read_listing(bytes).unwrap_or_else(failure));
            }
            Event::OtherVersion(id) if id == socket.id => glue::load_the_servers_version(),
            Event::Closed(id) if id == socket.id => self.finish(failure()),
            _ => {}
        }
    }
}
