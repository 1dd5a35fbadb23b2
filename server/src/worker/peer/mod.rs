//! One client's websocket. Nothing that a tick calls here ever waits.

use std::net::IpAddr;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use giftfall_shared::protocol::{
    CLOSE_AND_HOLD, ErrorCode, FRAMES_PER_SECOND, MAX_CLIENT_MESSAGE_BYTES,
    MAX_SERVER_MESSAGE_BYTES, Refusal, SILENCE_LIMIT,
};
use giftfall_shared::room::{Outgoing, Protocol};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Bytes, Error, Message};

use super::socket::Socket;
use crate::limits::TrafficLimit;
use crate::metrics::Metrics;

/// tungstenite zeroes its whole read buffer before every read, and the default is 128 KiB.
const READ_BUFFER_BYTES: usize = 128;
const MAX_BYTES_PER_FRAME: usize = 2 * MAX_CLIENT_MESSAGE_BYTES;
const MAX_MESSAGES_PER_FRAME: u32 = 16;
/// Silence is counted in frames, so that a pause of the server's own is never held against anyone.
const SILENT_FRAMES_PER_PING: u32 = FRAMES_PER_SECOND;
const MAX_SILENT_FRAMES: u32 = SILENCE_LIMIT.as_secs() as u32 * FRAMES_PER_SECOND;
const CLOSING_LIMIT: Duration = Duration::from_secs(2);
const MAX_DISCARDED_BYTES: u64 = 16 << 20;

pub enum Incoming<'a> {
    Binary(&'a [u8]),
    Text(&'a str),
    /// Text on the binary protocol, or the reverse.
    WrongKind(Refusal),
}

/// How a connection ends.
#[derive(Debug)]
pub enum Ending {
    /// With a close frame from the client.
    Left,
    /// With a close frame that a proxy or a browser sends of its own accord.
    Interrupted,
    Lost,
    Refused(Refusal, CloseCode),
    /// It came only to ask something, or belongs elsewhere.
    Answered(Outgoing),
}

impl From<Refusal> for Ending {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal, CloseCode::Policy)
    }
}

impl From<Error> for Ending {
    fn from(error: Error) -> Self {
        let too_large = format!("A message may have {MAX_CLIENT_MESSAGE_BYTES} bytes at most.");
        let (reason, code) = match error {
            Error::Capacity(_) => (too_large.as_str(), CloseCode::Size),
            Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => return Self::Lost,
            Error::Protocol(_) => ("That was not a valid websocket message.", CloseCode::Protocol),
            Error::Utf8(_) => ("That text was not UTF-8.", CloseCode::Invalid),
            _ => return Self::Lost,
        };
        Self::Refused(ErrorCode::BadMessage.because(reason), code)
    }
}

pub struct Peer {
    websocket: WebSocketStream<Socket>,
    pub protocol: Protocol,
    pub address: IpAddr,
    limit: TrafficLimit,
    silent_frames: u32,
    /// The least that the websocket's messages can have taken. While it equals what the websocket has
    /// read, that holds no part of another.
    bytes_parsed: u64,
    backed_up: bool,
}

impl Peer {
    /// `buffered` is whatever was read past the end of the HTTP request.
    pub async fn new(
        mut socket: Socket,
        buffered: Vec<u8>,
        protocol: Protocol,
        address: IpAddr,
    ) -> Self {
        // All that it may send before it is in a room.
        socket.allow_reading(2 * MAX_BYTES_PER_FRAME);
        socket.bytes_read = buffered.len() as u64;
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_write_buffer_size(MAX_SERVER_MESSAGE_BYTES)
            .max_frame_size(Some(MAX_CLIENT_MESSAGE_BYTES))
            .max_message_size(Some(MAX_CLIENT_MESSAGE_BYTES));
        let websocket =
            WebSocketStream::from_partially_read(socket, buffered, Role::Server, Some(config))
                .await;
        Self {
            websocket,
            protocol,
            address,
            limit: TrafficLimit::FULL,
            silent_frames: 0,
            bytes_parsed: 0,
            backed_up: false,
        }
    }

    /// Readies the socket for its room, which polls it once a frame.
    pub fn detach(&mut self) -> Result<(), Ending> {
        self.websocket.get_mut().detach().map_err(|_| Ending::Lost)
    }

    /// Bytes received and sent since the last call.
    pub fn take_traffic(&mut self) -> (u32, u32) {
        std::mem::take(&mut self.websocket.get_mut().traffic)
    }

    /// Waits for one message, and gives it to `read`.
    pub async fn receive<T>(&mut self, read: impl FnOnce(Incoming) -> T) -> Result<T, Ending> {
        loop {
            let message = self.websocket.next().await.ok_or(Ending::Lost)??;
            if let Some(incoming) = self.interpret(&message)? {
                return Ok(read(incoming));
            }
        }
    }

    /// Takes from the kernel what has arrived since the last frame. Call it once per frame.
    #[inline(always)]
    pub fn collect(&mut self) {
        let socket = self.websocket.get_mut();
        socket.allow_reading(MAX_BYTES_PER_FRAME);
        socket.fill_inbox();
    }

    /// Hands over what was collected. Call it once per frame.
    pub fn drain(&mut self, mut handle: impl FnMut(Incoming)) -> Result<(), Ending> {
        self.limit.earn();
        self.silent_frames += 1;
        let received_before = self.websocket.get_ref().traffic.0;
        for _ in 0..MAX_MESSAGES_PER_FRAME {
            if !self.read_next(&mut handle)? {
                break;
            }
            self.silent_frames = 0;
        }
        self.limit.spend(0, self.websocket.get_ref().traffic.0.wrapping_sub(received_before))?;
        match self.silent_frames {
            MAX_SILENT_FRAMES.. => Err(Ending::Lost),
            frames @ 1.. if frames.is_multiple_of(SILENT_FRAMES_PER_PING) && !self.backed_up => {
                self.write(Message::Ping(Bytes::new()))
            }
            _ => Ok(()),
        }
    }

    /// Returns whether there was a message.
    #[inline(always)]
    fn read_next(&mut self, handle: &mut impl FnMut(Incoming)) -> Result<bool, Ending> {
        let socket = self.websocket.get_mut();
        if socket.bytes_read == self.bytes_parsed {
            if socket.is_spent() {
                return Ok(false);
            }
            if !self.protocol.is_json()
                && socket.read_short(|bytes| handle(Incoming::Binary(bytes)))
            {
                self.limit.spend(1, 0)?;
                return Ok(true);
            }
        }
        let Poll::Ready(next) = self.websocket.poll_next_unpin(&mut unattended()) else {
            return Ok(false);
        };
        if let Some(incoming) = self.interpret(&next.ok_or(Ending::Lost)??)? {
            handle(incoming);
        }
        Ok(true)
    }

    fn interpret<'a>(&mut self, message: &'a Message) -> Result<Option<Incoming<'a>>, Ending> {
        self.limit.spend(1, 0)?;
        let (header, length) =
            (FrameHeader { mask: Some([0; 4]), ..Default::default() }, message.len() as u64);
        self.bytes_parsed += header.len(length) as u64 + length;
        let wrong_kind = |kind| {
            let advice = format!("This connection's subprotocol takes {kind} messages.");
            Incoming::WrongKind(ErrorCode::BadMessage.because(advice))
        };
        Ok(match (message, self.protocol) {
            (Message::Binary(bytes), Protocol::BinaryV2 | Protocol::BinaryV1) => {
                Some(Incoming::Binary(bytes))
            }
            (Message::Text(text), Protocol::JsonV2 | Protocol::JsonV1) => {
                Some(Incoming::Text(text))
            }
            (Message::Text(_), Protocol::BinaryV2 | Protocol::BinaryV1) => {
                Some(wrong_kind("binary"))
            }
            (Message::Binary(_), Protocol::JsonV2 | Protocol::JsonV1) => Some(wrong_kind("text")),
            (
                Message::Close(Some(CloseFrame {
                    code: CloseCode::Away | CloseCode::Restart | CloseCode::Library(CLOSE_AND_HOLD),
                    ..
                })),
                _,
            ) => {
                return Err(Ending::Interrupted);
            }
            (Message::Close(_), _) => return Err(Ending::Left),
            (Message::Ping(_), _) => {
                // The websocket now has a pong to send.
                self.backed_up = true;
                None
            }
            (Message::Pong(_) | Message::Frame(_), _) => None,
        })
    }

    /// Whether everything sent so far has left for the kernel.
    pub fn has_caught_up(&mut self) -> Result<bool, Ending> {
        if self.backed_up {
            self.flush()?;
        }
        Ok(!self.backed_up)
    }

    pub fn send(&mut self, outgoing: Outgoing) -> Result<(), Ending> {
        match outgoing {
            Outgoing::Binary(bytes) if !self.backed_up => {
                self.websocket.get_mut().write_binary(&bytes)
            }
            other => self.write(to_message(other))?,
        }
        Ok(())
    }

    fn write(&mut self, message: Message) -> Result<(), Ending> {
        // With no write buffer the socket has it at once, unless the socket is blocked.
        self.websocket.start_send_unpin(message)?;
        self.backed_up = self.websocket.poll_ready_unpin(&mut unattended())?.is_pending();
        Ok(())
    }

    /// Gives the kernel what was sent during this frame.
    #[inline(always)]
    pub fn deliver(&mut self) -> Result<(), Ending> {
        let delivery = self.websocket.get_mut().poll_empty_outbox(&mut unattended());
        self.backed_up |= delivery.map_err(|_| Ending::Lost)?.is_pending();
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Ending> {
        self.backed_up = self.websocket.poll_flush_unpin(&mut unattended())?.is_pending();
        Ok(())
    }

    /// Ends the connection, saying why if anyone is left to hear it.
    pub async fn close(mut self, ending: Ending, metrics: &Metrics) {
        self.websocket.get_mut().attach();
        let closing = async {
            match ending {
                Ending::Lost => return None,
                // tungstenite has queued the answering close frame.
                Ending::Left | Ending::Interrupted => self.websocket.flush().await.ok()?,
                Ending::Answered(answer) => {
                    self.websocket.feed(to_message(answer)).await.ok()?;
                    self.websocket.send(Message::Close(None)).await.ok()?;
                }
                Ending::Refused(refusal, code) => {
                    metrics.refused(&refusal.code, Some(self.address));
                    let error = to_message(Outgoing::refusal(&refusal, self.protocol));
                    let frame = CloseFrame { code, reason: refusal.code.into() };
                    self.websocket.feed(error).await.ok()?;
                    self.websocket.send(Message::Close(Some(frame))).await.ok()?;
                }
            }
            // Closing with bytes unread would reset the connection, and the reason could be lost.
            let socket = self.websocket.get_mut();
            socket.shutdown().await.ok()?;
            tokio::io::copy(&mut socket.take(MAX_DISCARDED_BYTES), &mut tokio::io::sink())
                .await
                .ok()
        };
        let _ = tokio::time::timeout(CLOSING_LIMIT, closing).await;
    }
}

/// The next frame polls again anyway, so nothing needs waking.
fn unattended() -> Context<'static> {
    Context::from_waker(Waker::noop())
}

fn to_message(outgoing: Outgoing) -> Message {
    match outgoing {
        Outgoing::Binary(bytes) => Message::Binary(bytes.into_boxed_slice().into()),
        Outgoing::Text(text) => Message::Text(text.into()),
    }
}

#[cfg(test)]
mod tests;
