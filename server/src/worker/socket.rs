//! A TCP stream that can leave tokio's reactor underneath its websocket, and come back.
//!
//! In a room, a socket is read once a frame whether or not anything has come, and something nearly
//! always has. Were it registered, each packet would also wake the worker, only to be told later.
//! Moving just the stream keeps whatever the websocket has buffered, so a client may send more right
//! behind its join.
//!
//! A frame's bytes wait in an inbox and an outbox, so that the worker can make many sockets' system
//! calls in a row. What the websocket reads or writes beyond those goes straight to the kernel.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use arrayvec::ArrayVec;
use rustix::net::{RecvFlags, SendFlags, recv, send};
use smallvec::SmallVec;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use super::short;
use crate::limits::{Claim, Slot};

/// Two or three of a player's messages.
const INBOX_BYTES: usize = 96;
/// Nearly every frame of a full room.
const OUTBOX_BYTES: usize = 160;
const MAX_HEADER_BYTES: usize = 10;

#[derive(Debug, Default)]
enum Stream {
    Registered(TcpStream),
    /// It wakes nobody. Its system calls are made directly, which saves a fiftieth of all the work
    /// that glibc spends on letting threads be cancelled.
    Polled(std::net::TcpStream),
    #[default]
    Broken,
}

#[derive(Debug)]
pub struct Socket {
    stream: Stream,
    inbox: ArrayVec<u8, INBOX_BYTES>,
    outbox: SmallVec<[u8; OUTBOX_BYTES]>,
    /// Bytes that may still be read.
    allowance: usize,
    /// All that have gone to the websocket.
    pub bytes_read: u64,
    /// Bytes received and sent since they were last taken.
    pub traffic: (u32, u32),
    /// What it counts against: the server's limit, and its address's.
    _limits: (Slot, Claim),
}

impl Socket {
    pub fn new(stream: TcpStream, slot: Slot, claim: Claim) -> Self {
        Self {
            stream: Stream::Registered(stream),
            inbox: ArrayVec::new(),
            outbox: SmallVec::new(),
            allowance: usize::MAX,
            bytes_read: 0,
            traffic: (0, 0),
            _limits: (slot, claim),
        }
    }

    /// Leaves the current runtime. From then on the caller must poll on a schedule of its own, and
    /// follow its writes with [`Self::poll_empty_outbox`] or a flush.
    pub fn detach(&mut self) -> io::Result<()> {
        self.stream = match std::mem::take(&mut self.stream) {
            Stream::Registered(stream) => Stream::Polled(stream.into_std()?),
            other => other,
        };
        Ok(())
    }

    /// Joins the current runtime, and lifts the allowance.
    pub fn attach(&mut self) {
        self.allowance = usize::MAX;
        self.stream = match std::mem::take(&mut self.stream) {
            Stream::Polled(stream) => {
                TcpStream::from_std(stream).map_or(Stream::Broken, Stream::Registered)
            }
            other => other,
        };
    }

    /// Rations reading, so that no sender can keep a tick busy. A spent allowance wakes nobody:
    /// it suits only a caller that polls on its own schedule, or has a deadline.
    pub fn allow_reading(&mut self, bytes: usize) {
        self.allowance = bytes;
    }

    /// Whether nothing more will be read until the next allowance.
    pub fn is_spent(&self) -> bool {
        self.allowance == 0
    }

    /// Makes the system call that the next read would. That read finds an end or a fault by itself.
    #[inline(always)]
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

    /// Gives `read` the next message, if that is short and all in the inbox. Returns whether it was.
    /// The websocket must not be in the middle of one.
    #[inline(always)]
    pub fn read_short(&mut self, read: impl FnOnce(&[u8])) -> bool {
        let Some(payload) = short::read(&mut self.inbox) else { return false };
        let length = short::CLIENT_HEADER_BYTES + payload.len();
        read(payload);
        self.inbox.drain(..length);
        self.count_received(length);
        true
    }

    /// Frames a binary message in the outbox. The websocket must have nothing unsent. It would keep a
    /// buffer as long as its longest message for good, and that would be a third of a player's memory.
    #[inline(always)]
    pub fn write_binary(&mut self, payload: &[u8]) {
        let kind = FrameHeader { opcode: OpCode::Data(Data::Binary), ..FrameHeader::default() };
        let mut header = ArrayVec::<u8, MAX_HEADER_BYTES>::new();
        kind.format(payload.len() as u64, &mut header).expect("any header fits");
        self.outbox.extend_from_slice(&header);
        self.outbox.extend_from_slice(payload);
        self.traffic.1 = self.traffic.1.wrapping_add((header.len() + payload.len()) as u32);
    }

    fn count_received(&mut self, bytes: usize) {
        self.traffic.0 = self.traffic.0.wrapping_add(bytes as u32);
        self.allowance = self.allowance.saturating_sub(bytes);
    }

    #[inline(always)]
    pub fn poll_empty_outbox(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        while !self.outbox.is_empty() {
            match ready!(self.stream.poll_write(context, &self.outbox))? {
                0 => return broken(),
                written if written == self.outbox.len() => self.outbox.clear(),
                written => drop(self.outbox.drain(..written)),
            }
        }
        self.outbox.shrink_to_fit();
        Poll::Ready(Ok(()))
    }
}

impl Stream {
    fn poll_read(&mut self, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        match self {
            Self::Registered(stream) => Pin::new(stream).poll_read(context, buffer),
            Self::Polled(stream) => {
                as_poll(recv(stream, buffer.initialize_unfilled(), RecvFlags::empty()))
                    .map_ok(|(count, _)| buffer.advance(count))
            }
            Self::Broken => broken(),
        }
    }

    #[inline(always)]
    fn poll_write(&mut self, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        match self {
            Self::Registered(stream) => Pin::new(stream).poll_write(context, bytes),
            Self::Polled(stream) => as_poll(send(stream, bytes, SEND_FLAGS)),
            Self::Broken => broken(),
        }
    }
}

/// A program that embeds the server may not be ignoring SIGPIPE.
#[cfg(target_os = "linux")]
const SEND_FLAGS: SendFlags = SendFlags::NOSIGNAL;
#[cfg(not(target_os = "linux"))]
const SEND_FLAGS: SendFlags = SendFlags::empty();

fn as_poll<T>(outcome: rustix::io::Result<T>) -> Poll<io::Result<T>> {
    match outcome.map_err(io::Error::from) {
        Err(error)
            if matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted) =>
        {
            Poll::Pending
        }
        outcome => Poll::Ready(outcome),
    }
}

fn broken<T>() -> Poll<io::Result<T>> {
    Poll::Ready(Err(io::ErrorKind::NotConnected.into()))
}

impl AsyncRead for Socket {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let socket = self.get_mut();
        if socket.allowance == 0 {
            return Poll::Pending;
        }
        let before = buffer.filled().len();
        if socket.inbox.is_empty() {
            ready!(socket.stream.poll_read(context, buffer))?;
        } else {
            let count = socket.inbox.len().min(buffer.remaining());
            buffer.put_slice(&socket.inbox[..count]);
            socket.inbox.drain(..count);
        }
        let read = buffer.filled().len() - before;
        socket.bytes_read += read as u64;
        socket.count_received(read);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let socket = self.get_mut();
        let is_polled = matches!(socket.stream, Stream::Polled(_));
        let written = if is_polled && socket.outbox.len() + bytes.len() <= OUTBOX_BYTES {
            socket.outbox.extend_from_slice(bytes);
            bytes.len()
        } else {
            ready!(socket.poll_empty_outbox(context))?;
            ready!(socket.stream.poll_write(context, bytes))?
        };
        socket.traffic.1 = socket.traffic.1.wrapping_add(written as u32);
        Poll::Ready(Ok(written))
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        self.poll_empty_outbox(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        ready!(self.poll_empty_outbox(context))?;
        match &mut self.stream {
            Stream::Registered(stream) => Pin::new(stream).poll_shutdown(context),
            Stream::Polled(stream) => Poll::Ready(stream.shutdown(std::net::Shutdown::Write)),
            Stream::Broken => broken(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::task::Waker;
    use std::time::Duration;

    use tokio::io::{AsyncReadExt, AsyncWriteExt};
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

    fn unattended() -> Context<'static> {
        Context::from_waker(Waker::noop())
    }

    /// Bytes in which a gap, a repeat or a swap would show.
    fn numbered(range: std::ops::Range<usize>) -> Vec<u8> {
        range.map(|index| (index % 251) as u8).collect()
    }

    /// Reads as a room does, frame after frame, until the client's end.
    async fn read_in_frames(socket: &mut Socket, buffer_bytes: usize) -> Vec<u8> {
        let (mut all, mut space) = (Vec::new(), vec![0; buffer_bytes]);
        loop {
            socket.allow_reading(200);
            socket.fill_inbox();
            let mut buffer = ReadBuf::new(&mut space);
            match Pin::new(&mut *socket).poll_read(&mut unattended(), &mut buffer) {
                Poll::Pending => tokio::task::yield_now().await,
                Poll::Ready(Ok(())) if buffer.filled().is_empty() => return all,
                Poll::Ready(outcome) => all.extend(outcome.map(|()| buffer.filled()).unwrap()),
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
                assert_eq!(socket.traffic.0 as usize, length);
            }
        }
    }

    #[tokio::test]
    async fn short_and_long_writes_keep_their_order_through_a_blockage_and_a_farewell() {
        for lengths in [&[40, 3][..], &[OUTBOX_BYTES, 1], &[9, 4 * OUTBOX_BYTES, 70, 100]] {
            let (mut socket, mut client) = connected().await;
            let mut accepted = 0;
            // The client reads nothing, so the kernel fills up.
            for length in lengths.iter().cycle() {
                let bytes = numbered(accepted..accepted + length);
                match Pin::new(&mut socket).poll_write(&mut unattended(), &bytes) {
                    Poll::Ready(written) => accepted += written.unwrap(),
                    Poll::Pending => break,
                }
            }
            socket.attach();
            let mut received = Vec::new();
            let both =
                async { tokio::try_join!(socket.shutdown(), client.read_to_end(&mut received)) };
            tokio::time::timeout(PATIENCE, both).await.unwrap().unwrap();
            assert!(received == numbered(0..accepted), "{} of {accepted} bytes", received.len());
        }
    }
}
