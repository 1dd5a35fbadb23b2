//! The TCP stream under a websocket. Reading and writing it never waits.
//!
//! Until its join has been read, and again while it closes, it is registered with tokio's reactor,
//! so that a task can wait for it. In a room it is not: the room reads it once a frame whether or not
//! anything has come, and each packet would only wake the worker for nothing. Moving just the stream
//! keeps whatever the websocket has buffered, so a client may send more right behind its join.
//!
//! A frame's bytes wait in an inbox and an outbox, so that the worker can make many sockets' system
//! calls in a row.

use std::io::{self, ErrorKind, Read, Write};

use arrayvec::ArrayVec;
use giftfall_shared::protocol::MAX_SERVER_MESSAGE_BYTES;
use rustix::net::{RecvFlags, SendFlags, recv, send};
use tokio::io::{AsyncReadExt, AsyncWriteExt, Interest};
use tokio::net::TcpStream;

use crate::limits::{Claim, Slot};

/// Two or three of a player's messages.
const INBOX_BYTES: usize = 96;
/// A busy frame. What a larger message took is given back once it has been sent.
const KEPT_OUTBOX_BYTES: usize = 256;
const MAX_DISCARDED_BYTES: u64 = 16 << 20;
/// A program that embeds the server may not be ignoring SIGPIPE.
#[cfg(target_os = "linux")]
const SEND_FLAGS: SendFlags = SendFlags::NOSIGNAL;
#[cfg(not(target_os = "linux"))]
const SEND_FLAGS: SendFlags = SendFlags::empty();

#[derive(Debug, Default)]
enum Stream {
    Registered(TcpStream),
    /// Its system calls are made directly. Going through glibc, which lets threads be cancelled in
    /// them, would add a fiftieth to all of the server's work.
    Polled(std::net::TcpStream),
    #[default]
    Broken,
}

/// Bytes on a socket, websocket headers included.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub received: usize,
    pub sent: usize,
}

#[derive(Debug)]
pub struct Socket {
    stream: Stream,
    inbox: ArrayVec<u8, INBOX_BYTES>,
    /// What has been written, and the kernel has yet to take.
    outbox: Vec<u8>,
    /// Bytes that may still be read.
    allowance: usize,
    /// Since it was last taken.
    pub traffic: Traffic,
    /// What it counts against: the server's limit, and its address's.
    _limits: (Slot, Claim),
}

impl Socket {
    pub fn new(stream: TcpStream, slot: Slot, claim: Claim) -> Self {
        Self {
            stream: Stream::Registered(stream),
            inbox: ArrayVec::new(),
            outbox: Vec::new(),
            allowance: usize::MAX,
            traffic: Traffic::default(),
            _limits: (slot, claim),
        }
    }

    /// Leaves the current runtime. From then on the caller must poll on a schedule of its own.
    pub fn detach(&mut self) -> io::Result<()> {
        self.stream = match std::mem::take(&mut self.stream) {
            Stream::Registered(stream) => Stream::Polled(stream.into_std()?),
            other => other,
        };
        Ok(())
    }

    /// Joins the current runtime.
    pub fn attach(&mut self) {
        self.stream = match std::mem::take(&mut self.stream) {
            Stream::Polled(stream) => {
                TcpStream::from_std(stream).map_or(Stream::Broken, Stream::Registered)
            }
            other => other,
        };
    }

    /// Waits until an attached socket may be read or written again. With its allowance spent it is
    /// never readable, so the caller needs a deadline.
    pub async fn ready(&self, interest: Interest) -> io::Result<()> {
        match &self.stream {
            _ if interest.is_readable() && self.allowance == 0 => std::future::pending().await,
            Stream::Registered(stream) => stream.ready(interest).await.map(drop),
            Stream::Polled(_) | Stream::Broken => Err(ErrorKind::NotConnected.into()),
        }
    }

    /// Ends an attached socket's output, and reads until the client has ended its own. Closing with
    /// bytes unread would reset the connection, and the last message could be lost.
    pub async fn shut_down(&mut self) -> io::Result<()> {
        if let Stream::Registered(stream) = &mut self.stream {
            stream.shutdown().await?;
            let mut rest = AsyncReadExt::take(stream, MAX_DISCARDED_BYTES);
            tokio::io::copy(&mut rest, &mut tokio::io::sink()).await?;
        }
        Ok(())
    }

    /// Rations reading, so that no sender can keep a thread busy.
    pub fn allow_reading(&mut self, bytes: usize) {
        self.allowance = bytes;
    }

    /// Makes the system call that the next read would. That read finds an end or an error by itself.
    pub fn fill_inbox(&mut self) {
        let (Stream::Polled(stream), true) = (&self.stream, self.inbox.is_empty()) else { return };
        self.inbox = [0; INBOX_BYTES].into();
        let outcome = recv(stream, self.inbox.as_mut_slice(), RecvFlags::empty());
        self.inbox.truncate(outcome.map_or(0, |(count, _)| count));
        // The socket is empty, and another read would be a system call for nothing.
        if matches!(outcome, Ok((1..INBOX_BYTES, _)) | Err(rustix::io::Errno::WOULDBLOCK)) {
            self.allowance = self.allowance.min(self.inbox.len());
        }
    }
}

impl Read for Socket {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = match &self.stream {
            _ if self.allowance == 0 => return Err(ErrorKind::WouldBlock.into()),
            _ if !self.inbox.is_empty() => {
                let count = Read::read(&mut self.inbox.as_slice(), buffer)?;
                self.inbox.drain(..count);
                count
            }
            Stream::Registered(stream) => stream.try_read(buffer)?,
            Stream::Polled(stream) => recv(stream, buffer, RecvFlags::empty())?.0,
            Stream::Broken => return Err(ErrorKind::NotConnected.into()),
        };
        self.traffic.received += count;
        self.allowance = self.allowance.saturating_sub(count);
        Ok(count)
    }
}

impl Write for Socket {
    /// It takes all or nothing, so one websocket frame never lands inside another.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.outbox.len() + bytes.len() > MAX_SERVER_MESSAGE_BYTES {
            return Err(ErrorKind::QuotaExceeded.into());
        }
        self.outbox.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        while !self.outbox.is_empty() {
            let count = match &self.stream {
                Stream::Registered(stream) => stream.try_write(&self.outbox)?,
                Stream::Polled(stream) => send(stream, &self.outbox, SEND_FLAGS)?,
                Stream::Broken => return Err(ErrorKind::NotConnected.into()),
            };
            self.traffic.sent += count;
            self.outbox.drain(..count);
        }
        // Shrinking it would leave a hole in the heap, just too small for the next one.
        if self.outbox.capacity() > KEPT_OUTBOX_BYTES {
            self.outbox = Vec::new();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::net::TcpListener;

    use super::*;
    use crate::limits::{Quota, Resource, SocketLimit};

    const PATIENCE: Duration = Duration::from_secs(60);

    /// A room's socket, and the client's end of it.
    async fn connected() -> (Socket, TcpStream) {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let slot = SocketLimit::new(1).take(false).unwrap();
        let claim = Quota::default().claim(Resource::Socket).unwrap();
        let mut socket = Socket::new(listener.accept().await.unwrap().0, slot, claim);
        socket.detach().unwrap();
        (socket, client)
    }

    /// Bytes in which a gap, a repeat or a swap would show.
    fn numbered(range: std::ops::Range<usize>) -> Vec<u8> {
        range.map(|index| (index % 251) as u8).collect()
    }

    /// Reads as a room does, frame after frame, until the client's end.
    async fn read_in_frames(socket: &mut Socket, buffer_bytes: usize) -> Vec<u8> {
        let (mut all, mut buffer) = (Vec::new(), vec![0; buffer_bytes]);
        loop {
            socket.allow_reading(200);
            socket.fill_inbox();
            match socket.read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    tokio::task::yield_now().await;
                }
                Ok(0) => return all,
                outcome => all.extend(&buffer[..outcome.unwrap()]),
            }
        }
    }

    #[tokio::test]
    async fn any_amount_is_read_in_order_and_then_the_end() {
        for length in [0, 1, INBOX_BYTES - 1, INBOX_BYTES, INBOX_BYTES + 1, 5000] {
            for buffer_bytes in [7, 128] {
                let (mut socket, mut client) = connected().await;
                client.write_all(&numbered(0..length)).await.unwrap();
                drop(client);
                let read =
                    tokio::time::timeout(PATIENCE, read_in_frames(&mut socket, buffer_bytes));
                assert_eq!(read.await.unwrap(), numbered(0..length));
                assert_eq!(socket.traffic.received, length);
            }
        }
    }

    #[tokio::test]
    async fn a_large_message_leaves_no_large_outbox_behind() {
        let (mut socket, _client) = connected().await;
        socket.write_all(&numbered(0..6000)).unwrap();
        socket.flush().unwrap();
        assert_eq!((socket.traffic.sent, socket.outbox.capacity()), (6000, 0));
    }

    #[tokio::test]
    async fn what_waits_for_a_client_that_never_reads_is_bounded() {
        let (mut socket, _client) = connected().await;
        while socket.write_all(&[0; 4000]).is_ok() {
            let _ = socket.flush();
        }
        assert!(socket.outbox.len() <= MAX_SERVER_MESSAGE_BYTES);
    }

    #[tokio::test]
    async fn what_was_written_before_a_blockage_arrives_ahead_of_the_end() {
        let (mut socket, mut client) = connected().await;
        // The client reads nothing, so the kernel fills up.
        while socket.flush().is_ok() {
            socket.write_all(&numbered(socket.traffic.sent..socket.traffic.sent + 640)).unwrap();
        }
        socket.attach();
        let mut received = Vec::new();
        let read_and_hang_up = async {
            client.read_to_end(&mut received).await?;
            client.shutdown().await
        };
        let both = async { tokio::try_join!(socket.shut_down(), read_and_hang_up) };
        tokio::time::timeout(PATIENCE, both).await.unwrap().unwrap();
        let sent = socket.traffic.sent;
        assert!(received == numbered(0..sent), "{} of {sent} bytes", received.len());
    }
}
