//! The handshake that turns a request into a websocket.
//!
//! The client's first subprotocol that is spoken here is the one that is used. If there is none, the
//! refusal's `Sec-WebSocket-Protocol` lists those that are, the binary one first, so that a game of
//! another version can say which side is older. A page cannot read a refusal. It offers JSON as its
//! second choice, and takes being given that as the sign to reload.

use giftfall_shared::protocol::SUBPROTOCOLS;
use giftfall_shared::room::Protocol;
use http_body_util::Full;
use hyper::StatusCode;
use hyper::header::{HeaderValue, SEC_WEBSOCKET_PROTOCOL};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tungstenite::handshake::server::create_response_with_body;

use super::Request;
use super::responses::{Response, text};
use crate::cluster::Ticket;

pub const PATH: &str = "/ws";

/// A websocket that has been agreed to.
pub struct Upgrade {
    pub protocol: Protocol,
    pub ticket: Option<Ticket>,
    stream: OnUpgrade,
}

impl Upgrade {
    /// Once hyper has written the answer: the stream, and what was read past the end of the request.
    pub async fn into_stream(self) -> Option<(TcpStream, Vec<u8>)> {
        let parts = self.stream.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
        Some((parts.io.into_inner(), parts.read_buf.to_vec()))
    }
}

pub fn answer(mut request: Request) -> (Response, Option<Upgrade>) {
    let Some((name, protocol)) = choose(&request) else { return (refuse(""), None) };
    let Ok(response) = create_response_with_body(&request, Full::default) else {
        let hint = " A proxy in between must pass on the Upgrade and Connection headers.";
        return (refuse(hint), None);
    };
    let ticket = request.uri().query().and_then(Ticket::from_query);
    let upgrade = Upgrade { protocol, ticket, stream: hyper::upgrade::on(&mut request) };
    (naming(name, response), Some(upgrade))
}

fn choose(request: &Request) -> Option<(&'static str, Protocol)> {
    let lists = request.headers().get_all(SEC_WEBSOCKET_PROTOCOL).iter();
    let mut offers = lists.filter_map(|list| list.to_str().ok()).flat_map(|list| list.split(','));
    let name =
        offers.find_map(|offer| SUBPROTOCOLS.into_iter().find(|&name| name == offer.trim()))?;
    Some((name, Protocol::named(name)?))
}

fn refuse(hint: &str) -> Response {
    let spoken = SUBPROTOCOLS.join(", ");
    let advice = format!("Open a websocket with one of these subprotocols: {spoken}.{hint}");
    naming(&spoken, text(StatusCode::BAD_REQUEST, &advice))
}

fn naming(subprotocols: &str, mut response: Response) -> Response {
    let value = HeaderValue::from_str(subprotocols).expect("their names are plain ASCII");
    response.headers_mut().insert(SEC_WEBSOCKET_PROTOCOL, value);
    response
}
