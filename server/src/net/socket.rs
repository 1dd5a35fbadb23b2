//! A TCP stream that can leave tokio's reactor underneath its websocket, and come back.
//!
//! In a room, a socket is read once a frame whether or not anything has come, and something nearly
//! always has. Were it registered, each packet would also wake the worker, only to be told later.
//! Moving just the stream keeps whatever the websocket has buffered, so a client may send more right
//! behind its join.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use rustix::net::{RecvFlags, SendFlags, recv, send};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::OwnedSemaphorePermit;

use super::Claim;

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
    /// Bytes that may still be read.
    allowance: usize,
    /// Bytes received and sent since they were last taken.
    pub traffic: (u32, u32),
    _slot: Slot,
}

/// What an open socket counts against: the server's limit, and its address's.
pub type Slot = (OwnedSemaphorePermit, Claim);

impl Socket {
    pub fn new(stream: TcpStream, slot: Slot) -> Self {
        Self {
            stream: Stream::Registered(stream),
            allowance: usize::MAX,
            traffic: (0, 0),
            _slot: slot,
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
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if self.allowance == 0 {
            return Poll::Pending;
        }
        let before = buffer.filled().len();
        match &mut self.stream {
            Stream::Registered(stream) => ready!(Pin::new(stream).poll_read(context, buffer))?,
            Stream::Polled(stream) => {
                let (count, _) = ready!(as_poll(recv(
                    stream,
                    buffer.initialize_unfilled(),
                    RecvFlags::empty()
                )))?;
                buffer.advance(count);
                // A short read has emptied the socket, and another would be a system call for nothing.
                if buffer.remaining() > 0 {
                    self.allowance = 0;
                }
            }
            Stream::Broken => return broken(),
        }
        let read = buffer.filled().len() - before;
        self.traffic.0 = self.traffic.0.wrapping_add(read as u32);
        self.allowance = self.allowance.saturating_sub(read);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let written = ready!(match &mut self.stream {
            Stream::Registered(stream) => Pin::new(stream).poll_write(context, bytes),
            Stream::Polled(stream) => as_poll(send(stream, bytes, SEND_FLAGS)),
            Stream::Broken => broken(),
        })?;
        self.traffic.1 = self.traffic.1.wrapping_add(written as u32);
        Poll::Ready(Ok(written))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        match &mut self.stream {
            Stream::Registered(stream) => Pin::new(stream).poll_shutdown(context),
            Stream::Polled(stream) => Poll::Ready(stream.shutdown(std::net::Shutdown::Write)),
            Stream::Broken => broken(),
        }
    }
}
