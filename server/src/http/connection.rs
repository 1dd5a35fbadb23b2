//! One connection's life as HTTP. It has one request, which is checked against the limits, and then
//! routed or upgraded. A websocket goes on to [`Admission`].

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use parking_lot::Mutex;
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::admission::Admission;
use super::responses::Response;
use super::upgrade::{self, Upgrade};
use super::visitor::Visitor;
use super::{Gateway, HANDSHAKE_LIMIT, Request, http1, monitoring, routes};
use crate::limits::{Claim, Slot};
use crate::worker::{Allowance, Peer, Socket};

/// Enough for the game at 60 kbit/s.
const DOWNLOAD_LIMIT: Duration = Duration::from_secs(180);

/// A socket that the listener has let in, with what it counts against.
pub struct Accepted {
    pub stream: TcpStream,
    /// The other end, which may be a proxy.
    pub remote: IpAddr,
    pub slot: Slot,
    pub claim: Claim,
}

/// What is left of a request once it has been answered.
struct Answered {
    visitor: Visitor,
    upgrade: Option<Upgrade>,
}

pub async fn serve(accepted: Accepted, gateway: Arc<Gateway>) {
    let Accepted { stream, remote, slot, claim } = accepted;
    let must_resume = slot.is_spare;
    let Some(Answered { visitor, upgrade: Some(upgrade) }) =
        serve_request(stream, remote, must_resume, &gateway).await
    else {
        return;
    };
    let (protocol, ticket) = (upgrade.protocol, upgrade.ticket);
    let Some((stream, buffered)) = upgrade.into_stream().await else { return };
    let socket = Socket::new(stream, slot, visitor.proxied_claim.unwrap_or(claim));
    let peer = Peer::new(socket, buffered, protocol, visitor.address);
    let allowance = Allowance { quota: visitor.quota, is_server_full: must_resume };
    Admission { ticket, allowance }.admit(peer, &gateway).await;
}

/// Returns once the answer has been written, or with `None` if that took too long or failed.
async fn serve_request(
    stream: TcpStream,
    remote: IpAddr,
    must_resume: bool,
    gateway: &Gateway,
) -> Option<Answered> {
    let own = stream.local_addr().ok()?;
    let answered = Mutex::new(None);
    let handle = async |request: Request| {
        let mut visitor = Visitor::identify(&request, remote, must_resume, gateway);
        let (response, upgrade) = answer(request, &mut visitor, own, gateway).await;
        monitoring::count_refusal(&response, visitor.address, gateway.metrics());
        *answered.lock() = Some(Answered { visitor, upgrade });
        Ok::<_, Infallible>(response)
    };
    let serving = http1().serve_connection(TokioIo::new(stream), service_fn(&handle));
    let mut serving = pin!(serving.with_upgrades());
    let mut outcome = timeout(HANDSHAKE_LIMIT, &mut serving).await;
    let is_download = answered.lock().as_ref().is_some_and(|it| it.visitor.download.is_some());
    if outcome.is_err() && is_download {
        outcome = timeout(DOWNLOAD_LIMIT, serving).await;
    }
    let cause = match outcome {
        Ok(Ok(())) => return answered.lock().take(),
        Ok(Err(_)) => "bad_request",
        Err(_) => "slow_handshake",
    };
    gateway.metrics().refused(cause, Some(remote));
    None
}

async fn answer(
    request: Request,
    visitor: &mut Visitor,
    own: SocketAddr,
    gateway: &Gateway,
) -> (Response, Option<Upgrade>) {
    if let Some(refusal) = visitor.refusal_of(&request, own, gateway) {
        (refusal, None)
    } else if request.uri().path() == upgrade::PATH {
        upgrade::answer(request)
    } else {
        (routes::answer(&request, visitor, gateway).await, None)
    }
}
