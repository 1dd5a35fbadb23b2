//! Every answer's headers.

use http_body_util::Full;
use hyper::StatusCode;
use hyper::body::Bytes;
use hyper::header::{self, HeaderValue};

pub type Response = hyper::Response<Full<Bytes>>;

macro_rules! policy {
    ($rest:literal) => {
        concat!(
            "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; ",
            "img-src 'self' data:; manifest-src 'self'; worker-src 'self'; base-uri 'none'; ",
            "form-action 'none'; connect-src 'self'",
            $rest
        )
    };
}

const POLICY: &str = policy!("; frame-ancestors 'none'");
/// A cluster's room may move to a node that was not there when the page was loaded.
pub const CLUSTER_POLICY: &str = policy!(" ws: wss:; frame-ancestors 'none'");
/// For a page that carries its own. Only a header can forbid framing.
pub const STATIC_POLICY: &str = policy!("");

pub fn text(status: StatusCode, line: &str) -> Response {
    respond(status, "text/plain; charset=utf-8", format!("{line}\n"))
}

/// Marks a 503 that is a refusal, and not a report on the server's health.
#[derive(Clone)]
pub struct ServerFull;

pub fn server_full(line: &str) -> Response {
    let mut response = text(StatusCode::SERVICE_UNAVAILABLE, line);
    response.extensions_mut().insert(ServerFull);
    response
}

pub fn respond(status: StatusCode, content_type: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status;
    set(
        response,
        [
            (header::CONTENT_TYPE, content_type),
            (header::CACHE_CONTROL, "no-store"),
            // One request per connection, so that an idle one never holds a slot.
            (header::CONNECTION, "close"),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            // An invite's address is the key to its room.
            (header::REFERRER_POLICY, "same-origin"),
        ],
    )
}

pub fn set(
    mut response: Response,
    headers: impl IntoIterator<Item = (header::HeaderName, &'static str)>,
) -> Response {
    for (name, value) in headers {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
