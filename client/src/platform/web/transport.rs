//! Drives a session over the browser's websockets.
//!
//! It runs on each socket's events and on timers as well as in frames, so a hidden tab stays
//! connected and goes on claiming its seat. If the server turns out to be of another version, the
//! page reloads, and the game that it then gets finds the seat in storage.

use std::cell::{RefCell, RefMut};
use std::ops::DerefMut;
use std::rc::Rc;
use std::time::Duration;

use giftfall_shared::protocol::RoomCode;
use giftfall_shared::session::{Action, ConnectionError, DialError, Session, Status};

use super::sockets::{self, Event, Listener, Socket};
use super::{glue, tab};
use crate::platform::Transport;
use crate::platform::storage::SeatKeeper;

/// A browser's timer may be this early.
const TIMER_SLACK: Duration = Duration::from_millis(2);

pub struct PageTransport(Rc<RefCell<Driver>>);

struct Driver {
    session: Session,
    dials: Vec<Socket>,
    socket: Option<Socket>,
    backup: Option<Socket>,
    /// When the timer that was last asked for is due.
    timer: Option<Duration>,
    seat: Option<SeatKeeper>,
    /// The room that the page's address leads to, once this has made it do so.
    shown_room: Option<RoomCode>,
}

impl PageTransport {
    pub fn start(session: Session) -> Self {
        let mut driver = Driver {
            session,
            dials: Vec::new(),
            socket: None,
            backup: None,
            timer: None,
            seat: None,
            shown_room: None,
        };
        driver.carry_out_actions(tab::now());
        Self(sockets::listen(driver))
    }
}

impl Driver {
    fn carry_out_actions(&mut self, now: Duration) {
        while let Some(action) = self.session.poll_action(now) {
            match action {
                Action::Dial(_) if self.seat.as_ref().is_some_and(SeatKeeper::is_taken_over) => {
                    self.session.handle_replaced(now)
                }
                Action::Dial(target) => self.dials.push(Socket::dial(target)),
                Action::Send(message) => {
                    self.socket.iter().for_each(|socket| socket.send(&message))
                }
                Action::DialBackup(target) => self.backup = Some(Socket::dial(target)),
                Action::SendOnBackup(message) => {
                    self.backup.iter().for_each(|backup| backup.send(&message))
                }
                Action::Abort => {
                    self.dials.clear();
                    self.backup = None;
                    self.socket = None;
                }
                Action::Close => {
                    self.backup = None;
                    self.socket.take().into_iter().for_each(Socket::say_goodbye);
                }
            }
        }
        if let Some(due) = self.session.next_timer().filter(|&due| Some(due) != self.timer) {
            self.timer = Some(due);
            glue::wake_after(due.saturating_sub(now).as_secs_f64() * 1000.0);
        }
        if let Some(seat) = &mut self.seat {
            seat.follow(now, &self.session);
        }
        self.show_the_room();
    }

    /// Makes the page's address the invite until the room is left, so that a reload returns to it.
    fn show_the_room(&mut self) {
        let room = match self.session.status() {
            Status::Connected => self.session.connection.confirmed().map(|room| room.welcome.room),
            Status::Left => return glue::show_address(&glue::text("")),
            _ => None,
        };
        if let Some(room) = room.filter(|&room| self.shown_room.replace(room) != Some(room)) {
            glue::show_address(&glue::text(&format!("r/{room}")));
        }
    }
}

impl Listener for Driver {
    fn hear(&mut self, event: &Event) {
        let (now, open) = (tab::now(), self.socket.as_ref().map(|socket| socket.id));
        let backup = self.backup.as_ref().map(|backup| backup.id);
        let had_failed = matches!(self.session.status(), Status::Failed(_));
        let mut take_dial = |id| self.dials.extract_if(.., |dial| dial.id == id).next();
        match *event {
            Event::Opened(id) if backup == Some(id) => self.session.handle_backup_opened(),
            Event::Message(id, ref bytes) if backup == Some(id) => {
                self.session.handle_backup_message(bytes)
            }
            Event::Closed(id) if backup == Some(id) => self.session.handle_backup_closed(),
            Event::OtherVersion(id) if backup == Some(id) => {
                self.backup = None;
                self.session.handle_backup_closed();
            }
            Event::OtherVersion(id) => {
                let Some(socket) = take_dial(id) else { return };
                // Whichever is the newer, the server's is the version to have.
                let error = DialError::NewerServer(socket.target.clone());
                self.session.handle_dial_failed(now, &socket.target, error);
            }
            Event::Opened(id) => {
                let Some(socket) = take_dial(id) else { return };
                self.dials.clear();
                self.session.handle_opened(now, socket.target.clone());
                self.socket = Some(socket);
            }
            Event::Message(id, ref bytes) if open == Some(id) => {
                self.session.handle_message(now, bytes)
            }
            Event::Message(..) => return,
            Event::Closed(id) if open == Some(id) => self.session.handle_closed(now),
            Event::Closed(id) => {
                let Some(socket) = take_dial(id) else { return };
                self.session.handle_dial_failed(now, &socket.target, socket.dial_error());
            }
            Event::Timer => {
                self.timer.take_if(|due| *due <= now + TIMER_SLACK);
                self.session.handle_timeout(now);
            }
        }
        self.carry_out_actions(now);
        let is_outdated = |error: &ConnectionError| error.other_version().is_some();
        if !had_failed
            && matches!(self.session.status(), Status::Failed(error) if is_outdated(error))
        {
            glue::load_the_servers_version();
        }
    }
}

impl Transport for PageTransport {
    fn session(&mut self) -> Box<dyn DerefMut<Target = Session> + '_> {
        Box::new(RefMut::map(self.0.borrow_mut(), |driver| &mut driver.session))
    }

    fn drive(&mut self, _: Duration) {
        self.0.borrow_mut().carry_out_actions(tab::now());
    }

    fn keep_seat(&mut self, keeper: SeatKeeper) {
        self.0.borrow_mut().seat = Some(keeper);
    }
}

impl Drop for PageTransport {
    fn drop(&mut self) {
        let mut driver = self.0.borrow_mut();
        driver.session.leave();
        driver.carry_out_actions(tab::now());
    }
}
