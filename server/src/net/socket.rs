//! A TCP stream that can move from one runtime to another underneath its websocket.
//!
//! A tokio socket stays tied to the runtime that registered it, and a connection's worker is known
//! only once its join has been read. Moving just the stream keeps whatever the websocket has
//! already buffered, so a client may send more right behind its join.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::OwnedSemaphorePermit;

use super::Claim;

#[derive(Debug)]
pub struct Socket {
    registered: Option<TcpStream>,
    in_transit: Option<std::net::TcpStream>,
    /// Bytes that may still be read, if reading is rationed.
    allowance: Option<usize>,
    /// Bytes received and sent since they were last taken.
    pub traffic: (u32, u32),
    _slot: Slot,
}

/// What an open socket counts against: the server's limit, and its address's.
pub type Slot = (OwnedSemaphorePermit, Claim);

impl Socket {
    pub fn new(stream: TcpStream, slot: Slot) -> Self {
        Self {
            registered: Some(stream),
            in_transit: None,
            allowance: None,
            traffic: (0, 0),
            _slot: slot,
        }
    }

    /// Leaves the current runtime. The next read or write joins whichever runtime it is made on.
    pub fn detach(&mut self) -> io::Result<()> {
        if let Some(stream) = self.registered.take() {
            self.in_transit = Some(stream.into_std()?);
        }
        Ok(())
    }

    /// Rations reading, so that no sender can keep a tick busy. A spent allowance wakes nobody:
    /// it suits only a caller that polls on its own schedule, or has a deadline.
    pub fn allow_reading(&mut self, bytes: Option<usize>) {
        self.allowance = bytes;
    }

    pub fn stream(&mut self) -> io::Result<Pin<&mut TcpStream>> {
        if let Some(stream) = self.in_transit.take() {
            self.registered = Some(TcpStream::from_std(stream)?);
        }
        self.registered.as_mut().map(Pin::new).ok_or_else(|| io::ErrorKind::NotConnected.into())
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if self.allowance == Some(0) {
            return Poll::Pending;
        }
        let before = buffer.filled().len();
        ready!(self.stream()?.poll_read(context, buffer))?;
        let read = buffer.filled().len() - before;
        self.traffic.0 = self.traffic.0.wrapping_add(read as u32);
        self.allowance = self.allowance.map(|bytes| bytes.saturating_sub(read));
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let written = ready!(self.stream()?.poll_write(context, bytes))?;
        self.traffic.1 = self.traffic.1.wrapping_add(written as u32);
        Poll::Ready(Ok(written))
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        self.stream()?.poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        self.stream()?.poll_shutdown(context)
    }
}
