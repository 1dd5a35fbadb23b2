//! What a client has yet to send, packed into messages that a server will take.

use std::collections::VecDeque;
use std::mem::take;

use crate::protocol::{ClientMessage, MAX_CLIENT_MESSAGE_BYTES, MAX_OWN_ARENAS};

/// With this much waiting, the socket is backed up. Only a choice can be longer, so that goes alone.
const MAX_PACKED_BYTES: usize = 2048;
/// Leaves space for what the connection adds to each message.
const MAX_SECTION_BYTES: usize = MAX_CLIENT_MESSAGE_BYTES - 32;
const MAX_WAITING_MESSAGES: usize = 2 * MAX_OWN_ARENAS + 8;

#[derive(Debug, Default)]
pub(super) struct Outbox {
    /// Messages that are complete, ahead of the one that is being filled.
    waiting: VecDeque<Vec<u8>>,
    filling: Vec<u8>,
}

impl Outbox {
    /// It is dropped if the socket is backed up.
    pub fn push(&mut self, request: &ClientMessage) {
        if let ClientMessage::Choose(choice) = request {
            if !self.push_alone(request) {
                for part in choice.clone().one_link_at_a_time() {
                    self.push_alone(&ClientMessage::Choose(part.into()));
                }
            }
        } else if self.filling.len() < MAX_PACKED_BYTES {
            request.write_to(&mut self.filling);
        }
    }

    /// Returns whether it fits in a message.
    fn push_alone(&mut self, request: &ClientMessage) -> bool {
        let mut message = Vec::new();
        request.write_to(&mut message);
        let fits = message.len() <= MAX_SECTION_BYTES;
        if fits && self.waiting.len() < MAX_WAITING_MESSAGES {
            let earlier = Some(take(&mut self.filling)).filter(|earlier| !earlier.is_empty());
            self.waiting.extend(earlier.into_iter().chain([message]));
        }
        fits
    }

    /// The next message, which is empty if there is none.
    pub fn pop(&mut self) -> Vec<u8> {
        self.waiting.pop_front().unwrap_or_else(|| take(&mut self.filling))
    }
}
