//! HTTP: the few routes, and the upgrade to a websocket.

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use giftfall_shared::protocol::RoomCode;
use giftfall_shared::protocol::v1::Freeze;
use giftfall_shared::room::Protocol;
use http_body_util::Full;
use hyper::body::Incoming;
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::upgrade::OnUpgrade;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tungstenite::handshake::server::create_response_with_body;

use super::admission::Admission;
use super::files::File;
use super::responses::{CLUSTER_POLICY, Response, respond, set, text};
use super::{Gateway, pages};
use crate::cluster::{Cluster, Ticket};
use crate::lifecycle::Lifecycle;
use crate::limits::{Claim, Quota, Resource, Slot};
use crate::worker::{Peer, Socket};

const HANDSHAKE_LIMIT: Duration = Duration::from_secs(10);
const MAX_HEADER_BYTES: usize = 16 * 1024;
/// Enough for the game at 60 kbit/s.
const DOWNLOAD_LIMIT: Duration = Duration::from_secs(180);
const INVITES: &str = "/r/";

/// Who a request is from, as far as can be trusted.
struct Visitor {
    address: IpAddr,
    quota: Quota,
    /// Behind a proxy, the socket could not be counted against its address until now.
    claim: Option<Claim>,
    /// Set if the answer is the game itself. It lasts as long as the connection.
    download: Arc<OnceLock<Slot>>,
}

fn http() -> http1::Builder {
    let mut http = http1::Builder::new();
    http.max_buf_size(MAX_HEADER_BYTES).half_close(true);
    http
}

/// Answers one HTTP request. If that opens a websocket, sees it through to its room.
pub(super) async fn serve(
    stream: TcpStream,
    peer: IpAddr,
    slot: Slot,
    claim: Claim,
    gateway: Arc<Gateway>,
) {
    let Ok(own) = stream.local_addr() else { return };
    let (metrics, must_resume) = (gateway.metrics(), slot.is_spare);
    let (upgrade_sender, mut upgrades) = mpsc::channel(1);
    let (download, proxied_claim) = (Arc::new(OnceLock::new()), OnceLock::new());
    let answer = async |request: Request<Incoming>| {
        let ticket = request.uri().query().and_then(Ticket::from_query);
        let address = gateway.trust.client(peer, request.headers());
        let mut visitor = Visitor {
            address,
            quota: gateway.addresses.quota(address, Instant::now()),
            claim: None,
            download: Arc::clone(&download),
        };
        let (response, upgrade) = match screen(&request, &mut visitor, peer, own, &gateway) {
            Some(refusal) => (refusal, None),
            None if request.uri().path() == "/ws" => upgrade(request),
            // A page that is loaded again may be on its way back to a held seat.
            None if must_resume && !request.uri().path().starts_with(INVITES) => {
                metrics.refused("server_full", Some(address));
                (text(StatusCode::SERVICE_UNAVAILABLE, "This server is full."), None)
            }
            None => (route(&request, &visitor, &gateway).await, None),
        };
        match response.status() {
            StatusCode::TOO_MANY_REQUESTS => metrics.refused("rate_limited", Some(address)),
            StatusCode::FORBIDDEN => metrics.refused("bad_origin", Some(address)),
            status if status.is_client_error() => metrics.refused("bad_request", Some(address)),
            _ => {}
        }
        if let Some((upgrade, protocol)) = upgrade {
            let _ = upgrade_sender.try_send((upgrade, protocol, ticket, visitor));
        } else {
            let _ = proxied_claim.set(visitor.claim);
        }
        Ok::<_, Infallible>(response)
    };
    let service = service_fn(&answer);
    let handshake = async {
        let served = http().serve_connection(TokioIo::new(stream), service).with_upgrades().await;
        served.inspect_err(|_| metrics.refused("bad_request", Some(peer))).ok()?;
        let (upgrade, protocol, ticket, visitor): (OnUpgrade, _, _, Visitor) =
            upgrades.try_recv().ok()?;
        let parts = upgrade.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
        let socket = Socket::new(parts.io.into_inner(), slot, visitor.claim.unwrap_or(claim));
        let peer = Peer::new(socket, parts.read_buf.to_vec(), protocol, visitor.address);
        Some((peer, Admission { ticket, quota: visitor.quota, must_resume }))
    };
    let in_time = async {
        let mut handshake = pin!(handshake);
        match timeout(HANDSHAKE_LIMIT, &mut handshake).await {
            Err(_) if download.get().is_some() => timeout(DOWNLOAD_LIMIT, handshake).await,
            outcome => outcome,
        }
    };
    match in_time.await {
        Ok(Some((peer, admission))) => admission.admit(peer, &gateway).await,
        Ok(None) => {}
        Err(_) => metrics.refused("slow_handshake", Some(peer)),
    }
}

/// Answers one request on the address for metrics.
pub(super) async fn scrape(stream: TcpStream, gateway: Arc<Gateway>) {
    let service = service_fn(|request: Request<Incoming>| {
        let connections = gateway.sockets.open();
        std::future::ready(Ok::<_, Infallible>(match request.uri().path() {
            "/metrics" => respond(
                StatusCode::OK,
                "text/plain; version=0.0.4",
                gateway.metrics().render(connections),
            ),
            _ => text(StatusCode::NOT_FOUND, "Metrics are at /metrics."),
        }))
    });
    let _ = timeout(HANDSHAKE_LIMIT, http().serve_connection(TokioIo::new(stream), service)).await;
}

/// The answer to a request that is not to be routed at all.
fn screen(
    request: &Request<Incoming>,
    visitor: &mut Visitor,
    peer: IpAddr,
    own: SocketAddr,
    gateway: &Gateway,
) -> Option<Response> {
    let is_proxied = gateway.trust.is_proxy(peer);
    visitor.claim = is_proxied.then(|| visitor.quota.claim(Resource::Socket)).flatten();
    if (is_proxied && visitor.claim.is_none()) || !visitor.quota.may_request(Instant::now()) {
        return Some(text(
            StatusCode::TOO_MANY_REQUESTS,
            "Too many requests have come from your address. Wait a little.",
        ));
    }
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        let response = text(StatusCode::METHOD_NOT_ALLOWED, "Only GET is served here.");
        return Some(set(response, [(header::ALLOW, "GET, HEAD")]));
    }
    let is_a_node =
        |site: &_| gateway.cluster.as_ref().is_some_and(|cluster| cluster.has_node_at(site));
    let is_foreign = !gateway.trust.allows_origin(own, request.headers(), is_a_node);
    is_foreign.then(|| {
        text(
            StatusCode::FORBIDDEN,
            "Pages from that site may not connect here. The host can allow it with --allow-origin.",
        )
    })
}

async fn route(request: &Request<Incoming>, visitor: &Visitor, gateway: &Gateway) -> Response {
    match request.uri().path() {
        "/healthz" if gateway.workers.common.lifecycle.get() != Lifecycle::Open => {
            text(StatusCode::SERVICE_UNAVAILABLE, "draining")
        }
        "/healthz" => match gateway.cluster.as_ref().and_then(Cluster::fault) {
            Some(fault) => text(StatusCode::SERVICE_UNAVAILABLE, &fault),
            None => text(StatusCode::OK, "ok"),
        },
        "/rooms" => {
            let rooms = gateway.public_rooms(visitor.address).await;
            let rows = serde_json::to_string(&rooms.freeze()).unwrap_or_default();
            respond(StatusCode::OK, "application/json", rows)
        }
        "/" => game("/", None, gateway),
        path if path.starts_with(INVITES) => invite(path, visitor, gateway).await,
        path => match File::at(path) {
            Some(file) if file.is_the_game() && request.method() == Method::GET => {
                download(file, request, visitor, gateway)
            }
            Some(file) => file.response(request.headers()),
            None => text(StatusCode::NOT_FOUND, "There is no such page."),
        },
    }
}

fn download(
    file: &File,
    request: &Request<Incoming>,
    visitor: &Visitor,
    gateway: &Gateway,
) -> Response {
    if !visitor.quota.may_download(Instant::now()) {
        let advice = "The game has been fetched too often from your address. Wait a little.";
        return text(StatusCode::TOO_MANY_REQUESTS, advice);
    }
    let Some(slot) = gateway.downloads.take(false) else {
        gateway.metrics().refused("server_full", Some(visitor.address));
        return text(
            StatusCode::SERVICE_UNAVAILABLE,
            "Too many are fetching the game. Wait a little.",
        );
    };
    let _ = visitor.download.set(slot);
    file.response(request.headers())
}

async fn invite(path: &str, visitor: &Visitor, gateway: &Gateway) -> Response {
    let notice = |status, heading, words| html(status, pages::notice(path, heading, words));
    if !visitor.quota.may_try_a_code(Instant::now()) {
        let words =
            "Too many wrong room codes have come from your address. Wait a minute, and reload.";
        return notice(StatusCode::TOO_MANY_REQUESTS, "Not so fast", words);
    }
    if let Ok(code) = path[INVITES.len()..].trim_end_matches('/').parse() {
        match gateway.has_room(code).await {
            Ok(true) => return game(path, Some(code), gateway),
            Ok(false) => {}
            Err(_) => {
                let words =
                    "This server cannot reach its list of rooms just now. Reload in a moment.";
                return notice(
                    StatusCode::SERVICE_UNAVAILABLE,
                    "The room cannot be reached",
                    words,
                );
            }
        }
    }
    visitor.quota.note_wrong_code(Instant::now());
    let words = "A room ends when its last player leaves. Ask for a new invite.";
    notice(StatusCode::NOT_FOUND, "There is no such room", words)
}

fn game(path: &str, room: Option<RoomCode>, gateway: &Gateway) -> Response {
    let page = pages::game(path, room, gateway.workers.common.public_url.as_deref());
    let policy =
        gateway.cluster.as_ref().map(|_| (header::CONTENT_SECURITY_POLICY, CLUSTER_POLICY));
    set(html(StatusCode::OK, page), policy.into_iter().chain([(header::CACHE_CONTROL, "no-cache")]))
}

fn html(status: StatusCode, page: String) -> Response {
    respond(status, "text/html; charset=utf-8", page)
}

fn upgrade(mut request: Request<Incoming>) -> (Response, Option<(OnUpgrade, Protocol)>) {
    let offers = request.headers().get_all(header::SEC_WEBSOCKET_PROTOCOL).iter();
    let chosen = (offers.filter_map(|value| value.to_str().ok()).flat_map(|list| list.split(',')))
        .find_map(|offer| Protocol::ALL.into_iter().find(|known| known.name() == offer.trim()));
    let (mut response, offered, upgrade) =
        match (create_response_with_body(&request, Full::default), chosen) {
            (Ok(response), Some(protocol)) => (
                response,
                protocol.name().to_owned(),
                Some((hyper::upgrade::on(&mut request), protocol)),
            ),
            _ => {
                let spoken = Protocol::ALL.map(Protocol::name).join(", ");
                let mut advice =
                    format!("Open a websocket with one of these subprotocols: {spoken}.");
                if chosen.is_some() {
                    advice +=
                        " A proxy in between must pass on the Upgrade and Connection headers.";
                }
                (text(StatusCode::BAD_REQUEST, &advice), spoken, None)
            }
        };
    // On a refusal too, so that a client of another version can say which one is spoken here.
    if let Ok(value) = HeaderValue::try_from(offered) {
        response.headers_mut().insert(header::SEC_WEBSOCKET_PROTOCOL, value);
    }
    (response, upgrade)
}
