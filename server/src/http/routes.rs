//! The answer to each path but the websocket's: the health check, the list of rooms, invites and the
//! browser game.

use std::time::Instant;

use giftfall_shared::protocol::RoomCode;
use hyper::{Method, StatusCode, header};

use super::files::File;
use super::responses::{CLUSTER_POLICY, Response, respond, set, text};
use super::visitor::Visitor;
use super::{Gateway, Request, pages};
use crate::cluster::Cluster;
use crate::lifecycle::Lifecycle;

pub const INVITES: &str = "/r/";

pub async fn answer(request: &Request, visitor: &mut Visitor, gateway: &Gateway) -> Response {
    match request.uri().path() {
        "/healthz" if gateway.workers.common.lifecycle.get() != Lifecycle::Open => {
            text(StatusCode::SERVICE_UNAVAILABLE, "draining")
        }
        "/healthz" => match gateway.cluster.as_ref().and_then(Cluster::problem) {
            Some(problem) => text(StatusCode::SERVICE_UNAVAILABLE, &problem),
            None => text(StatusCode::OK, "ok"),
        },
        "/rooms" => {
            let rows = gateway.room_list(visitor.address).await.json.clone();
            respond(StatusCode::OK, "application/json", rows)
        }
        "/" => game(request, None, gateway),
        path if path.starts_with(INVITES) => invite(request, visitor, gateway).await,
        path => match File::at(path) {
            Some(file) if file.is_the_game() && request.method() == Method::GET => {
                let refusal = visitor.refusal_of_download(gateway);
                refusal.unwrap_or_else(|| file.response(request.headers()))
            }
            Some(file) => file.response(request.headers()),
            None if wants_a_page(request) => {
                html(StatusCode::NOT_FOUND, pages::notice(request, "page-no-such-page"))
            }
            None => text(StatusCode::NOT_FOUND, "There is no such page."),
        },
    }
}

async fn invite(request: &Request, visitor: &Visitor, gateway: &Gateway) -> Response {
    let (path, notice) =
        (request.uri().path(), |status, id| html(status, pages::notice(request, id)));
    if !visitor.quota.may_try_a_code(Instant::now()) {
        return notice(StatusCode::TOO_MANY_REQUESTS, "page-too-fast");
    }
    // Chat programs take the punctuation after a link for a part of it.
    let code = path[INVITES.len()..].split(|c: char| !c.is_ascii_alphanumeric()).next();
    if let Some(Ok(code)) = code.map(str::parse) {
        match gateway.has_room(code).await {
            Ok(true) => return game(request, Some(code), gateway),
            Ok(false) => {}
            Err(_) => return notice(StatusCode::SERVICE_UNAVAILABLE, "page-unreachable"),
        }
    }
    visitor.quota.note_wrong_code(Instant::now());
    notice(StatusCode::NOT_FOUND, "page-no-such-room")
}

fn game(request: &Request, room: Option<RoomCode>, gateway: &Gateway) -> Response {
    let page = pages::game(request, room, gateway.workers.common.public_url.as_deref());
    let policy =
        gateway.cluster.as_ref().map(|_| (header::CONTENT_SECURITY_POLICY, CLUSTER_POLICY));
    set(html(StatusCode::OK, page), policy.into_iter().chain([(header::CACHE_CONTROL, "no-cache")]))
}

fn html(status: StatusCode, page: String) -> Response {
    set(respond(status, "text/html; charset=utf-8", page), [(header::VARY, "accept-language")])
}

fn wants_a_page(request: &Request) -> bool {
    let accepted = request.headers().get(header::ACCEPT).and_then(|list| list.to_str().ok());
    accepted.is_some_and(|list| list.contains("text/html"))
}
