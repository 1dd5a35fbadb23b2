//! Binding the port and accepting connections.

use std::io::{self, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use giftfall_shared::protocol::DEFAULT_PORT;
use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::task::JoinSet;

use super::{Gateway, routes};
use crate::Error;

const BACKLOG: i32 = 2048;
/// Accepting fails while descriptors are short; trying again at once would only spin.
const PAUSE_AFTER_ACCEPT_ERROR: Duration = Duration::from_millis(100);
const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\r\n\
    This server is full. Try again later.\n";

/// Binds `address`, or by default the game's port on every interface, IPv4 and IPv6.
pub fn bind(address: Option<SocketAddr>) -> Result<std::net::TcpListener, Error> {
    let attempt = |address| listen(address).map_err(|source| Error::Listen { address, source });
    match address {
        Some(address) => attempt(address),
        None => match attempt((Ipv6Addr::UNSPECIFIED, DEFAULT_PORT).into()) {
            // The machine may have no IPv6.
            Err(Error::Listen { source, .. }) if source.kind() != io::ErrorKind::AddrInUse => {
                attempt((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into())
            }
            bound => bound,
        },
    }
}

fn listen(address: SocketAddr) -> io::Result<std::net::TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // Lets a restart have its port back at once. On Windows it would let two servers share it.
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}

pub(super) async fn accept_forever(
    listener: TcpListener,
    gateway: Arc<Gateway>,
    max_connections: usize,
) {
    let slots = Arc::new(Semaphore::new(max_connections.min(Semaphore::MAX_PERMITS)));
    // Dropping the set, as a shutdown does, ends every handshake in progress.
    let mut handshakes = JoinSet::new();
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            Some(_) = handshakes.join_next() => continue,
        };
        match (accepted, Arc::clone(&slots).try_acquire_owned()) {
            (Ok((stream, address)), Ok(slot)) => {
                let _ = stream.set_nodelay(true);
                handshakes.spawn(routes::serve(stream, address, slot, Arc::clone(&gateway)));
            }
            (Ok((stream, _)), Err(_)) => {
                let _ = stream.into_std().and_then(|mut stream| stream.write(FULL));
            }
            (Err(error), _) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(PAUSE_AFTER_ACCEPT_ERROR).await;
            }
        }
    }
}
