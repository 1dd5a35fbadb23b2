//! The browser's websockets and timers. Their events come between frames, and go on coming while a
//! hidden tab has no frames at all.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use giftfall_shared::protocol::{BINARY_SUBPROTOCOLS, CLOSE_AND_HOLD};
use giftfall_shared::session::{DialError, Target};

use super::glue;

const NORMAL_CLOSE: u16 = 1000;

#[repr(transparent)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SocketId(u32);

pub enum Event {
    Opened(SocketId),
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
    pub fn dial(target: Target) -> Self {
        let (url, offers) = (target.websocket_url(), BINARY_SUBPROTOCOLS.join(","));
        Self { id: glue::open_socket(&glue::text(&url), &glue::text(&offers)), target }
    }

    pub fn send(&self, message: &[u8]) {
        glue::send(self.id, &glue::slice(message));
    }

    pub fn say_goodbye(self) {
        glue::close_socket(self.id, NORMAL_CLOSE.into());
    }

    /// A browser keeps the cause from the page.
    pub fn dial_error(&self) -> DialError {
        let cause = "it is stopped or full, or this device is offline";
        DialError::Unreachable(self.target.clone(), cause.to_owned())
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        glue::close_socket(self.id, CLOSE_AND_HOLD.into());
    }
}
