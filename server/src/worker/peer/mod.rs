//! One client's websocket.
//!
//! tungstenite does all the framing, over a [`Socket`] that never waits. In each frame a room calls
//! `collect` to read the socket, `drain` to get the messages, `send` to queue its own and `deliver` to
//! write them. Only reading the join and closing are asynchronous, and neither is done in a frame.

use std::io::{ErrorKind, Write};
use std::net::IpAddr;
use std::time::Duration;

use giftfall_shared::protocol::{
    CLOSE_AND_HOLD, FRAMES_PER_SECOND, MAX_CLIENT_MESSAGE_BYTES, Refusal, SILENCE_LIMIT,
};
use giftfall_shared::room::{Outgoing, Protocol};
use tokio::io::Interest;
use tungstenite::error::ProtocolError;
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tungstenite::{Bytes, Error, Message, WebSocket};

use super::socket::{Socket, Traffic};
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

impl From<std::io::Error> for Ending {
    fn from(_: std::io::Error) -> Self {
        Self::Lost
    }
}

impl From<Error> for Ending {
    fn from(error: Error) -> Self {
        match error {
            Error::Capacity(_) => Self::Refused(Refusal::MessageTooLarge, CloseCode::Size),
            Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => Self::Lost,
            Error::Protocol(_) => Self::Refused(Refusal::NotWebsocket, CloseCode::Protocol),
            Error::Utf8(_) => Self::Refused(Refusal::NotUtf8, CloseCode::Invalid),
            _ => Self::Lost,
        }
    }
}

pub struct Peer {
    websocket: WebSocket<Socket>,
    pub protocol: Protocol,
    pub address: IpAddr,
    limit: TrafficLimit,
    silent_frames: u32,
    /// Whether the kernel has yet to take some of what was last delivered.
    is_backed_up: bool,
}

impl Peer {
    /// `buffered` is whatever was read past the end of the HTTP request.
    pub fn new(mut socket: Socket, buffered: Vec<u8>, protocol: Protocol, address: IpAddr) -> Self {
        // All that it may send before it is in a room.
        socket.allow_reading(2 * MAX_BYTES_PER_FRAME);
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_frame_size(Some(MAX_CLIENT_MESSAGE_BYTES))
            .max_message_size(Some(MAX_CLIENT_MESSAGE_BYTES));
        Self {
            websocket: WebSocket::from_partially_read(socket, buffered, Role::Server, Some(config)),
            protocol,
            address,
            limit: TrafficLimit::FULL,
            silent_frames: 0,
            is_backed_up: false,
        }
    }

    /// Readies the socket for its room, which polls it once a frame.
    pub fn detach(&mut self) -> Result<(), Ending> {
        Ok(self.websocket.get_mut().detach()?)
    }

    /// The bytes since the last call.
    pub fn take_traffic(&mut self) -> Traffic {
        std::mem::take(&mut self.websocket.get_mut().traffic)
    }

    /// Waits for one message, and gives it to `read`.
    pub async fn receive<T>(&mut self, read: impl FnOnce(Incoming) -> T) -> Result<T, Ending> {
        loop {
            match unless_blocked(self.websocket.read())? {
                None => self.websocket.get_ref().ready(Interest::READABLE).await?,
                Some(message) => {
                    if let Some(incoming) = self.interpret(&message)? {
                        return Ok(read(incoming));
                    }
                }
            }
        }
    }

    /// Takes from the kernel what has arrived since the last frame. Call it once per frame.
    pub fn collect(&mut self) {
        let socket = self.websocket.get_mut();
        socket.allow_reading(MAX_BYTES_PER_FRAME);
        socket.fill_inbox();
    }

    /// Hands over what was collected. Call it once per frame.
    pub fn drain(&mut self, mut handle: impl FnMut(Incoming)) -> Result<(), Ending> {
        self.limit.earn();
        self.silent_frames += 1;
        let received_before = self.websocket.get_ref().traffic.received;
        for _ in 0..MAX_MESSAGES_PER_FRAME {
            let Some(message) = unless_blocked(self.websocket.read())? else { break };
            self.silent_frames = 0;
            if let Some(incoming) = self.interpret(&message)? {
                handle(incoming);
            }
        }
        self.limit.spend(0, self.websocket.get_ref().traffic.received - received_before)?;
        match self.silent_frames {
            MAX_SILENT_FRAMES.. => Err(Ending::Lost),
            frames @ 1.. if frames.is_multiple_of(SILENT_FRAMES_PER_PING) && !self.is_backed_up => {
                self.queue(Message::Ping(Bytes::new()))
            }
            _ => Ok(()),
        }
    }

    /// `None` for a ping or a pong, which tungstenite deals with.
    fn interpret<'a>(&mut self, message: &'a Message) -> Result<Option<Incoming<'a>>, Ending> {
        self.limit.spend(1, 0)?;
        let is_json = self.protocol.is_json();
        Ok(Some(match message {
            Message::Binary(_) if is_json => Incoming::WrongKind(Refusal::TextExpected),
            Message::Binary(bytes) => Incoming::Binary(bytes),
            Message::Text(text) if is_json => Incoming::Text(text),
            Message::Text(_) => Incoming::WrongKind(Refusal::BinaryExpected),
            Message::Close(Some(CloseFrame {
                code: CloseCode::Away | CloseCode::Restart | CloseCode::Library(CLOSE_AND_HOLD),
                ..
            })) => return Err(Ending::Interrupted),
            Message::Close(_) => return Err(Ending::Left),
            Message::Ping(_) | Message::Pong(_) | Message::Frame(_) => return Ok(None),
        }))
    }

    /// Whether everything that was delivered has left for the kernel.
    pub fn has_caught_up(&mut self) -> Result<bool, Ending> {
        if self.is_backed_up {
            self.deliver()?;
        }
        Ok(!self.is_backed_up)
    }

    /// Queues a message for [`Self::deliver`]. It goes past tungstenite's own buffer, which would stay as
    /// large as the largest message, and so be a quarter of the memory that a player takes.
    pub fn send(&mut self, outgoing: Outgoing) -> Result<(), Ending> {
        let (kind, payload) = match outgoing {
            Outgoing::Binary(bytes) => (Data::Binary, bytes),
            Outgoing::Text(text) => (Data::Text, text.into_bytes()),
        };
        let header = FrameHeader { opcode: OpCode::Data(kind), ..FrameHeader::default() };
        let socket = self.websocket.get_mut();
        header.format(payload.len() as u64, socket)?;
        Ok(socket.write_all(&payload)?)
    }

    fn queue(&mut self, message: Message) -> Result<(), Ending> {
        // The message is in the outbox even if the socket is blocked.
        unless_blocked(self.websocket.write(message)).map(drop)
    }

    /// Gives the kernel as much of the queue as it will take.
    pub fn deliver(&mut self) -> Result<(), Ending> {
        self.is_backed_up = unless_blocked(self.websocket.flush())?.is_none();
        Ok(())
    }

    /// Ends the connection, saying why if anyone is left to hear it.
    pub async fn close(mut self, ending: Ending, metrics: &Metrics) {
        if let Ending::Refused(refusal, _) = &ending {
            metrics.refused(refusal.code().name(), Some(self.address));
        }
        let _ = tokio::time::timeout(CLOSING_LIMIT, self.say_goodbye(ending)).await;
    }

    async fn say_goodbye(&mut self, ending: Ending) -> Result<(), Ending> {
        self.websocket.get_mut().attach();
        match ending {
            Ending::Lost => return Ok(()),
            Ending::Left | Ending::Interrupted => {
                // It writes the answering close frame, and then fails because all is over.
                let _ = self.websocket.flush();
                return self.empty_the_outbox().await;
            }
            Ending::Answered(answer) => {
                self.send(answer)?;
                self.queue(Message::Close(None))?;
            }
            Ending::Refused(refusal, code) => {
                self.send(Outgoing::refusal(&refusal, self.protocol))?;
                self.queue(Message::Close(Some(CloseFrame {
                    code,
                    reason: refusal.code().name().into(),
                })))?;
            }
        }
        self.empty_the_outbox().await?;
        Ok(self.websocket.get_mut().shut_down().await?)
    }

    async fn empty_the_outbox(&mut self) -> Result<(), Ending> {
        let socket = self.websocket.get_mut();
        while unless_blocked(socket.flush().map_err(Error::Io))?.is_none() {
            socket.ready(Interest::WRITABLE).await?;
        }
        Ok(())
    }
}

/// `None` if the socket has nothing more to give, or can take no more, just now.
fn unless_blocked<T>(outcome: Result<T, Error>) -> Result<Option<T>, Ending> {
    match outcome {
        Ok(value) => Ok(Some(value)),
        Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Ok(None),
        Err(error) => Err(error.into()),
    }
}

#[cfg(test)]
mod tests;
