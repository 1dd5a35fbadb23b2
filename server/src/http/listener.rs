//! Binding the port and accepting connections.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use giftfall_shared::protocol::DEFAULT_PORT;
use socket2::{Domain, SockRef, Socket, Type};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;

use super::connection::{self, Accepted};
use super::{Gateway, PAUSE_AFTER_ACCEPT_ERROR};
use crate::error::Error;
use crate::limits::{Quota, Resource};

const BACKLOG: i32 = 2048;
const FULL: &str =
    "HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\r\nThis server is full.\n";
const CROWDED: &str =
    "HTTP/1.1 429 Too Many Requests\r\nconnection: close\r\n\r\nToo many connections.\n";
/// Left alone, the kernel would take the whole game for a guest who never reads it, and that download
/// would no longer be counted. This much still fills 20 Mbit/s at 100 ms.
const SEND_BUFFER_BYTES: usize = 256 * 1024;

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

pub async fn accept_forever(listener: TcpListener, gateway: Arc<Gateway>) {
    // Accepted sockets inherit it.
    let _ = SockRef::from(&listener).set_send_buffer_size(SEND_BUFFER_BYTES);
    // Given up when descriptors run out, so that there is one to say no with.
    let reserve = || SockRef::from(&listener).try_clone().ok();
    let mut spare = reserve();
    // Dropping the set, as a shutdown does, ends every handshake in progress.
    let mut handshakes = JoinSet::new();
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            Some(_) = handshakes.join_next() => continue,
        };
        let (stream, address) = match accepted {
            Ok((stream, address)) => (stream, address.ip().to_canonical()),
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => continue,
            Err(_) => {
                if spare.take().is_none() {
                    tokio::time::sleep(PAUSE_AFTER_ACCEPT_ERROR).await;
                }
                continue;
            }
        };
        spare = spare.or_else(reserve);
        // A proxy's users are counted once its request has said who they are.
        let quota = if gateway.trust.is_proxy(address) {
            Quota::default()
        } else {
            gateway.addresses.quota(address, Instant::now())
        };
        let slot = gateway.sockets.take(gateway.workers.common.members_held.load(Relaxed) > 0);
        let (cause, answer) = match (slot, quota.claim(Resource::Socket)) {
            _ if spare.is_none() => ("out_of_resources", FULL),
            (None, _) => ("server_full", FULL),
            (_, None) => ("rate_limited", CROWDED),
            (Some(slot), Some(claim)) => {
                let _ = stream.set_nodelay(true);
                let accepted = Accepted { stream, remote: address, slot, claim };
                let served = connection::serve(accepted, Arc::clone(&gateway));
                // Boxed, because tokio over-aligns a task, and glibc does not reuse the hole that
                // one leaves for the next. Each player would cost 10 KiB more.
                handshakes.spawn(Box::pin(served));
                continue;
            }
        };
        gateway.metrics().refused(cause, Some(address));
        turn_away(stream, answer);
        spare = spare.or_else(reserve);
    }
}

fn turn_away(stream: TcpStream, answer: &str) {
    let Ok(mut stream) = stream.into_std() else { return };
    // Closing with the request unread would reset the connection, and the answer could be lost.
    let _ = stream.read(&mut [0; 2048]);
    let _ = stream.write(answer.as_bytes());
}
