//! HTTP's part in the metrics: it counts the requests that were refused, and serves `/metrics` on an
//! address of its own.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;

use hyper::StatusCode;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::responses::{Response, ServerFull, respond, text};
use super::{Gateway, HANDSHAKE_LIMIT, PAUSE_AFTER_ACCEPT_ERROR, Request, http1};
use crate::metrics::Metrics;

const MAX_SCRAPES: usize = 16;

/// Counts `response` if it is a refusal.
pub fn count_refusal(response: &Response, address: IpAddr, metrics: &Metrics) {
    let cause = match response.status() {
        StatusCode::TOO_MANY_REQUESTS => "rate_limited",
        StatusCode::FORBIDDEN => "bad_origin",
        status if status.is_client_error() => "bad_request",
        _ if response.extensions().get::<ServerFull>().is_some() => "server_full",
        _ => return,
    };
    metrics.refused(cause, Some(address));
}

pub async fn serve_metrics(listener: Option<TcpListener>, gateway: Arc<Gateway>) {
    let Some(listener) = listener else { return std::future::pending().await };
    tracing::info!(
        address = listener.local_addr().ok().map(tracing::field::display),
        "serving metrics"
    );
    let mut scrapes = JoinSet::new();
    loop {
        tokio::select! {
            accepted = listener.accept(), if scrapes.len() < MAX_SCRAPES => match accepted {
                Ok((stream, _)) => drop(scrapes.spawn(scrape(stream, Arc::clone(&gateway)))),
                Err(_) => sleep(PAUSE_AFTER_ACCEPT_ERROR).await,
            },
            Some(_) = scrapes.join_next() => {}
        }
    }
}

async fn scrape(stream: TcpStream, gateway: Arc<Gateway>) {
    let service = service_fn(|request: Request| {
        let response = if request.uri().path() == "/metrics" {
            let report = gateway.metrics().render(gateway.sockets.open());
            respond(StatusCode::OK, "text/plain; version=0.0.4", report)
        } else {
            text(StatusCode::NOT_FOUND, "Metrics are at /metrics.")
        };
        std::future::ready(Ok::<_, Infallible>(response))
    });
    let _ = timeout(HANDSHAKE_LIMIT, http1().serve_connection(TokioIo::new(stream), service)).await;
}
