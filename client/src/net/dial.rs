//! Opening a websocket to a server, and saying in plain words why that failed.

use std::io;
use std::time::Duration;

use futures_util::future::select_ok;
use giftfall_shared::protocol::{BINARY_SUBPROTOCOL, MAX_SERVER_MESSAGE_BYTES};
use tokio::net::{TcpStream, lookup_host};
use tokio_tungstenite::tungstenite::http::header::SEC_WEBSOCKET_PROTOCOL;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Error};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::Target;

const DIAL_LIMIT: Duration = Duration::from_secs(8);
/// Each of a name's addresses gets this head start over the next.
const STAGGER: Duration = Duration::from_millis(150);
/// And each of a cluster's nodes this.
const NODE_STAGGER: Duration = Duration::from_millis(300);
const MAX_ADDRESSES: usize = 16;

pub type WebSocket = WebSocketStream<MaybeTlsStream<TcpStream>>;

#[derive(Debug, thiserror::Error)]
pub enum DialError {
    #[error("No server called {} was found. Check the address and your connection.", .0.host)]
    UnknownName(Target),
    #[error("Nothing is listening at {0}. Check the address, and that the server is running.")]
    Refused(Target),
    #[error("{0} did not answer. Check the address, and that its firewall lets the port through.")]
    NoAnswer(Target),
    #[error("{0} cannot be reached: {1}. Check the address and your connection.")]
    Unreachable(Target, io::Error),
    #[error(
        "This game speaks {BINARY_SUBPROTOCOL}, but {0} speaks {1}. Update whichever is older."
    )]
    OtherVersion(Target, String),
    #[cfg(feature = "tls")]
    #[error(
        "{0} has a certificate that this machine does not trust ({1}). Ask its host to check it."
    )]
    Untrusted(Target, String),
    #[error("{0} is full, busy or unavailable. Try again later.")]
    Unavailable(Target),
    #[error("{0} did not answer as a Giftfall server does: {1}. Check the address.")]
    Handshake(Target, Box<Error>),
}

/// The first of `targets`, of which there must be one, to answer.
pub async fn dial_any(targets: &[Target]) -> Result<(Target, WebSocket), DialError> {
    let attempts = (0..).zip(targets).map(|(turn, target)| {
        Box::pin(async move {
            if turn > 0 {
                tokio::time::sleep(NODE_STAGGER * turn).await;
            }
            Ok((target.clone(), dial(target).await?))
        })
    });
    select_ok(attempts).await.map(|(first, _)| first)
}

pub async fn dial(target: &Target) -> Result<WebSocket, DialError> {
    let attempt = async { handshake(target, connect(target).await?).await };
    tokio::time::timeout(DIAL_LIMIT, attempt)
        .await
        .map_err(|_| DialError::NoAnswer(target.clone()))?
}

async fn connect(target: &Target) -> Result<TcpStream, DialError> {
    let found = lookup_host(target.to_string()).await.into_iter().flatten().take(MAX_ADDRESSES);
    let attempts: Vec<_> = (0..)
        .zip(found)
        .map(|(turn, address)| {
            Box::pin(async move {
                tokio::time::sleep(STAGGER * turn).await;
                TcpStream::connect(address).await
            })
        })
        .collect();
    if attempts.is_empty() {
        return Err(DialError::UnknownName(target.clone()));
    }
    let (stream, _) = select_ok(attempts).await.map_err(|error| match error.kind() {
        io::ErrorKind::ConnectionRefused => DialError::Refused(target.clone()),
        _ => DialError::Unreachable(target.clone(), error),
    })?;
    // Nagle's algorithm would hold each input back until the last was acknowledged.
    let _ = stream.set_nodelay(true);
    Ok(stream)
}

async fn handshake(target: &Target, stream: TcpStream) -> Result<WebSocket, DialError> {
    let config = WebSocketConfig::default()
        .read_buffer_size(4096)
        .max_frame_size(Some(MAX_SERVER_MESSAGE_BYTES))
        .max_message_size(Some(MAX_SERVER_MESSAGE_BYTES));
    let opened = async {
        let request = ClientRequestBuilder::new(target.websocket_url().parse()?)
            .with_sub_protocol(BINARY_SUBPROTOCOL);
        #[cfg(feature = "tls")]
        let opening =
            tokio_tungstenite::client_async_tls_with_config(request, stream, Some(config), None);
        #[cfg(not(feature = "tls"))]
        let opening = if target.secure {
            return Err(Error::Url(
                tokio_tungstenite::tungstenite::error::UrlError::TlsFeatureNotEnabled,
            ));
        } else {
            tokio_tungstenite::client_async_with_config(
                request,
                MaybeTlsStream::Plain(stream),
                Some(config),
            )
        };
        opening.await
    };
    opened.await.map(|(websocket, _)| websocket).map_err(|error| explain(target.clone(), error))
}

fn explain(target: Target, error: Error) -> DialError {
    #[cfg(feature = "tls")]
    if let Error::Io(error) = &error
        && let Some(rustls::Error::InvalidCertificate(fault)) =
            error.get_ref().and_then(|inner| inner.downcast_ref())
    {
        use rustls::CertificateError::{BadSignature, UnknownIssuer};
        let fault = match fault {
            UnknownIssuer | BadSignature => "no known authority has signed it".to_owned(),
            other => other.to_string(),
        };
        return DialError::Untrusted(target, fault);
    }
    if let Error::Http(response) = &error {
        let spoken =
            response.headers().get(SEC_WEBSOCKET_PROTOCOL).and_then(|value| value.to_str().ok());
        if let Some(spoken) = spoken.and_then(|list| list.split(',').next()) {
            return DialError::OtherVersion(target, spoken.chars().take(40).collect());
        }
        if response.status().is_server_error() || response.status() == 429 {
            return DialError::Unavailable(target);
        }
    }
    DialError::Handshake(target, Box::new(error))
}
