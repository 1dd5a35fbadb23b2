//! The browser's websockets and timers. Their events come between frames, and go on coming while a
//! hidden tab has no frames at all.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use giftfall_shared::protocol::{BINARY_SUBPROTOCOL, CLOSE_AND_HOLD, JSON_SUBPROTOCOL};
use giftfall_shared::session::{DialError, Dialling, Target};

use super::glue::{self, Finding};

const NORMAL_CLOSE: u16 = 1000;
/// A browser keeps a dial's fault from the page, which learns something of it only before the next.
pub const DIALLING: Dialling = Dialling { first_tries: 2, no_answer };

#[repr(transparent)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SocketId(u32);

pub enum Event {
    Opened(SocketId),
    /// It has opened, but to a server that does not speak this game's binary protocol.
    OtherVersion(SocketId),
    Message(SocketId, Vec<u8>),
    Closed(SocketId),
    Timer,
}

/// Hears every event, whoever it is for, for as long as it lives.
pub trait Listener {
    fn hear(&mut self, event: &Event);
}

thread_local!(static LISTENERS: RefCell<Vec<Weak<RefCell<dyn Listener>>>> = RefCell::default());

pub fn listen<T: Listener + 'static>(listener: T) -> Rc<RefCell<T>> {
    let listener = Rc::new(RefCell::new(listener));
    LISTENERS.with_borrow_mut(|all| {
        all.retain(|other| other.strong_count() > 0);
        all.push(Rc::downgrade(&listener) as _);
    });
    listener
}

pub fn announce(event: &Event) {
    LISTENERS.with_borrow(|all| {
        for listener in all.iter().filter_map(Weak::upgrade) {
            listener.borrow_mut().hear(event);
        }
    });
}

/// Dropping it closes it in the way that holds a seat. Nothing more is heard of it then.
pub struct Socket {
    pub id: SocketId,
    pub target: Target,
}

impl Socket {
    /// A page is not told why a handshake was turned down. So it also offers JSON, which every version
    /// speaks, and a server that chooses that is of another version.
    pub fn dial(target: Target) -> Self {
        let url = target.websocket_url();
        let [url, binary, json] = [&url, BINARY_SUBPROTOCOL, JSON_SUBPROTOCOL].map(glue::text);
        Self { id: glue::open_socket(&url, &binary, &json), target }
    }

    pub fn send(&self, message: &[u8]) {
        glue::send(self.id, &glue::slice(message));
    }

    pub fn say_goodbye(self) {
        glue::close_socket(self.id, NORMAL_CLOSE.into());
    }

    /// For one that has closed before it opened.
    pub fn dial_error(&self) -> DialError {
        explain(self.target.clone(), DialError::Blocked)
    }
}

pub fn no_answer(target: Target) -> DialError {
    explain(target, DialError::Stalled)
}

/// `in_between` is the fault if the server itself is well.
fn explain(target: Target, in_between: fn(Target) -> DialError) -> DialError {
    match glue::finding_before_dial() {
        Finding::THERE => in_between(target),
        Finding::BUSY => DialError::Unavailable(target),
        _ => DialError::Unreachable(target, None),
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        glue::close_socket(self.id, CLOSE_AND_HOLD.into());
    }
}
