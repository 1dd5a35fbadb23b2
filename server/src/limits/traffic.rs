//! How much one socket may send. It earns by the frame, so a pause of the server's costs it nothing.

use giftfall_shared::protocol::Refusal;

/// Four times what the game sends, with a reserve for the burst that follows a stall.
const MESSAGES_PER_FRAME: u32 = 4;
const MESSAGE_RESERVE: u32 = 600;
/// Bytes are rationed too, because fragments of a message that never ends are not messages.
const BYTES_PER_FRAME: usize = 1024;
const BYTE_RESERVE: usize = 96 * 1024;

pub struct TrafficLimit {
    messages: u32,
    bytes: usize,
}

impl TrafficLimit {
    pub const FULL: Self = Self { messages: MESSAGE_RESERVE, bytes: BYTE_RESERVE };

    /// Call once a frame.
    pub fn earn(&mut self) {
        self.messages = (self.messages + MESSAGES_PER_FRAME).min(MESSAGE_RESERVE);
        self.bytes = (self.bytes + BYTES_PER_FRAME).min(BYTE_RESERVE);
    }

    pub fn spend(&mut self, messages: u32, bytes: usize) -> Result<(), Refusal> {
        if messages > self.messages || bytes > self.bytes {
            return Err(Refusal::TooMuchTraffic);
        }
        self.messages -= messages;
        self.bytes -= bytes;
        Ok(())
    }
}
