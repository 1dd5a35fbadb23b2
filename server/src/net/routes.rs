//! HTTP: the few routes, and the upgrade to a websocket.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use giftfall_shared::protocol::{BINARY_SUBPROTOCOL, JSON_SUBPROTOCOL, RoomCode};
use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::upgrade::OnUpgrade;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::peer::Peer;
use super::socket::Socket;
use super::{Gateway, admission, pages};
use crate::directory::Directory;
use crate::room::Protocol;

const HANDSHAKE_LIMIT: Duration = Duration::from_secs(10);
const MAX_HEADER_BYTES: usize = 16 * 1024;

type Response = hyper::Response<Full<Bytes>>;

/// Answers one HTTP request. If that opens a websocket, sees it through to its room.
pub(super) async fn serve(
    stream: TcpStream,
    address: SocketAddr,
    slot: OwnedSemaphorePermit,
    gateway: Arc<Gateway>,
) {
    let (upgrade_sender, mut upgrades) = mpsc::channel(1);
    let service = service_fn(|request| {
        let (response, upgrade) = route(request, &gateway.directory);
        if let Some(upgrade) = upgrade {
            let _ = upgrade_sender.try_send(upgrade);
        }
        std::future::ready(Ok::<_, Infallible>(response))
    });
    let handshake = async {
        let mut http = http1::Builder::new();
        http.max_buf_size(MAX_HEADER_BYTES).half_close(true);
        http.serve_connection(TokioIo::new(stream), service).with_upgrades().await.ok()?;
        let (upgrade, protocol): (OnUpgrade, _) = upgrades.try_recv().ok()?;
        let parts = upgrade.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
        let socket = Socket::new(parts.io.into_inner(), slot);
        Some(Peer::new(socket, parts.read_buf.to_vec(), protocol, address).await)
    };
    if let Ok(Some(peer)) = tokio::time::timeout(HANDSHAKE_LIMIT, handshake).await {
        admission::admit(peer, &gateway).await;
    }
}

fn route(
    request: Request<Incoming>,
    directory: &Directory,
) -> (Response, Option<(OnUpgrade, Protocol)>) {
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        let mut response = text(StatusCode::METHOD_NOT_ALLOWED, "Only GET is served here.");
        response.headers_mut().insert(header::ALLOW, HeaderValue::from_static("GET, HEAD"));
        return (response, None);
    }
    let response = match request.uri().path() {
        "/ws" => return upgrade(request),
        "/healthz" => text(StatusCode::OK, "ok"),
        "/rooms" => {
            let rows = serde_json::to_string(&directory.public_rooms()).unwrap_or_default();
            respond(StatusCode::OK, "application/json", rows)
        }
        "/" => page(StatusCode::OK, pages::front()),
        path => match path
            .strip_prefix("/r/")
            .map(|code| code.trim_end_matches('/').parse::<RoomCode>())
        {
            Some(Ok(code)) if directory.contains(code) => page(StatusCode::OK, pages::invite(code)),
            Some(_) => page(StatusCode::NOT_FOUND, pages::no_such_room()),
            None => text(StatusCode::NOT_FOUND, "There is no such page."),
        },
    };
    (response, None)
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
                let advice = format!("Open a websocket with one of these subprotocols: {spoken}.");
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
