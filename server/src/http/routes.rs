//! HTTP: the few routes, and the upgrade to a websocket.

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use giftfall_shared::protocol::v1::Freeze;
use giftfall_shared::protocol::{BINARY_SUBPROTOCOL, JSON_SUBPROTOCOL, RoomCode};
use giftfall_shared::room::Protocol;
use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::upgrade::OnUpgrade;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::admission::Admission;
use super::{Gateway, pages};
use crate::cluster::{Cluster, Ticket};
use crate::lifecycle::Lifecycle;
use crate::limits::{Claim, Quota, Resource, Slot};
use crate::worker::{Peer, Socket};

const HANDSHAKE_LIMIT: Duration = Duration::from_secs(10);
const MAX_HEADER_BYTES: usize = 16 * 1024;

type Response = hyper::Response<Full<Bytes>>;

/// Who a request is from, as far as can be trusted.
struct Visitor {
    address: IpAddr,
    quota: Quota,
    /// Behind a proxy, the socket could not be counted against its address until now.
    claim: Option<Claim>,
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
    let answer = async |request: Request<Incoming>| {
        let ticket = request.uri().query().and_then(Ticket::from_query);
        let address = gateway.trust.client(peer, request.headers());
        let mut visitor = Visitor {
            address,
            quota: gateway.addresses.quota(address, Instant::now()),
            claim: None,
        };
        let (response, upgrade) = match screen(&request, &mut visitor, peer, own, &gateway) {
            Some(refusal) => (refusal, None),
            None if request.uri().path() == "/ws" => upgrade(request),
            None if must_resume => {
                metrics.refused("server_full", Some(address));
                (text(StatusCode::SERVICE_UNAVAILABLE, "This server is full."), None)
            }
            None => (route(request.uri().path(), &visitor, &gateway).await, None),
        };
        match response.status() {
            StatusCode::TOO_MANY_REQUESTS => metrics.refused("rate_limited", Some(address)),
            StatusCode::FORBIDDEN => metrics.refused("bad_origin", Some(address)),
            status if status.is_client_error() => metrics.refused("bad_request", Some(address)),
            _ => {}
        }
        if let Some((upgrade, protocol)) = upgrade {
            let _ = upgrade_sender.try_send((upgrade, protocol, ticket, visitor));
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
        let peer = Peer::new(socket, parts.read_buf.to_vec(), protocol, visitor.address).await;
        Some((peer, Admission { ticket, quota: visitor.quota, must_resume }))
    };
    match tokio::time::timeout(HANDSHAKE_LIMIT, handshake).await {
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
    let _ = tokio::time::timeout(
        HANDSHAKE_LIMIT,
        http().serve_connection(TokioIo::new(stream), service),
    )
    .await;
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
        let mut response = text(StatusCode::METHOD_NOT_ALLOWED, "Only GET is served here.");
        response.headers_mut().insert(header::ALLOW, HeaderValue::from_static("GET, HEAD"));
        return Some(response);
    }
    let is_foreign = !gateway.trust.allows_origin(own, request.headers());
    is_foreign.then(|| {
        text(
            StatusCode::FORBIDDEN,
            "Pages from that site may not connect here. The host can allow it with --allow-origin.",
        )
    })
}

async fn route(path: &str, visitor: &Visitor, gateway: &Gateway) -> Response {
    match path {
        "/healthz" if gateway.workers.common.lifecycle.get() != Lifecycle::Open => {
            text(StatusCode::SERVICE_UNAVAILABLE, "draining")
        }
        "/healthz" => match gateway.cluster.as_ref().and_then(Cluster::fault) {
            Some(fault) => text(StatusCode::SERVICE_UNAVAILABLE, &fault),
            None => text(StatusCode::OK, "ok"),
        },
        "/rooms" => {
            let rows =
                serde_json::to_string(&gateway.public_rooms().await.freeze()).unwrap_or_default();
            respond(StatusCode::OK, "application/json", rows)
        }
        "/" => page(StatusCode::OK, pages::front(gateway.workers.common.public_url.as_deref())),
        path => match path.strip_prefix("/r/") {
            Some(code) => invite(code.trim_end_matches('/').parse().ok(), visitor, gateway).await,
            None => text(StatusCode::NOT_FOUND, "There is no such page."),
        },
    }
}

async fn invite(code: Option<RoomCode>, visitor: &Visitor, gateway: &Gateway) -> Response {
    if !visitor.quota.may_try_a_code(Instant::now()) {
        return text(StatusCode::TOO_MANY_REQUESTS, "Too many wrong room codes. Wait a minute.");
    }
    let public_url = gateway.workers.common.public_url.as_deref();
    if let Some(code) = code {
        match gateway.has_room(code).await {
            Ok(true) => return page(StatusCode::OK, pages::invite(code, public_url)),
            Ok(false) => {}
            Err(refusal) => return text(StatusCode::SERVICE_UNAVAILABLE, &refusal.message),
        }
    }
    visitor.quota.note_wrong_code(Instant::now());
    page(StatusCode::NOT_FOUND, pages::no_such_room())
}

fn upgrade(mut request: Request<Incoming>) -> (Response, Option<(OnUpgrade, Protocol)>) {
    let offers = request.headers().get_all(header::SEC_WEBSOCKET_PROTOCOL).iter();
    let chosen = (offers.filter_map(|value| value.to_str().ok()).flat_map(|list| list.split(',')))
        .find_map(|offer| match offer.trim() {
            BINARY_SUBPROTOCOL => Some((BINARY_SUBPROTOCOL, Protocol::Binary)),
            JSON_SUBPROTOCOL => Some((JSON_SUBPROTOCOL, Protocol::Json)),
            _ => None,
        });
    let (mut response, offered, upgrade) =
        match (create_response_with_body(&request, Full::default), chosen) {
            (Ok(response), Some((name, protocol))) => {
                (response, name.to_owned(), Some((hyper::upgrade::on(&mut request), protocol)))
            }
            _ => {
                let spoken = format!("{BINARY_SUBPROTOCOL}, {JSON_SUBPROTOCOL}");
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

fn text(status: StatusCode, line: &str) -> Response {
    respond(status, "text/plain; charset=utf-8", format!("{line}\n"))
}

fn page(status: StatusCode, html: String) -> Response {
    respond(status, "text/html; charset=utf-8", html)
}

fn respond(status: StatusCode, content_type: &'static str, body: String) -> Response {
    let mut response = Response::new(body.into());
    *response.status_mut() = status;
    response.headers_mut().extend([
        (header::CONTENT_TYPE, HeaderValue::from_static(content_type)),
        (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
        // One request per connection, so that an idle one never holds a slot.
        (header::CONNECTION, HeaderValue::from_static("close")),
    ]);
    response
}
