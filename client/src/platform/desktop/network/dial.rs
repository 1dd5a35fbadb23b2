//! Opening a websocket to a server, and working out why that failed.

use std::io;
use std::time::Duration;

use futures_util::future::select_ok;
use giftfall_shared::protocol::{BINARY_SUBPROTOCOL, MAX_SERVER_MESSAGE_BYTES, wire};
#[cfg(feature = "tls")]
use giftfall_shared::session::CertificateProblem;
use giftfall_shared::session::{DialError, Target};
use tokio::net::{TcpStream, lookup_host};
use tokio_tungstenite::tungstenite::http::header::SEC_WEBSOCKET_PROTOCOL;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Error};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

/// Each of a name's addresses gets this head start over the next.
const STAGGER: Duration = Duration::from_millis(150);
const MAX_ADDRESSES: usize = 16;

pub type WebSocket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// It sets no time limit.
pub async fn dial(target: &Target) -> Result<WebSocket, DialError> {
    let stream = connect(target).await?;
    handshake(target, stream).await.map_err(|error| explain(target.clone(), &error))
}

async fn connect(target: &Target) -> Result<TcpStream, DialError> {
    let found = lookup_host(target.to_string()).await.into_iter().flatten().take(MAX_ADDRESSES);
    let attempt = |(turn, address)| async move {
        tokio::time::sleep(STAGGER * turn).await;
        TcpStream::connect(address).await
    };
    let attempts: Vec<_> = (0..).zip(found).map(attempt).map(Box::pin).collect();
    if attempts.is_empty() {
        return Err(DialError::UnknownName(target.clone()));
    }
    let (stream, _) = select_ok(attempts).await.map_err(|error| match error.kind() {
        io::ErrorKind::ConnectionRefused => DialError::Refused(target.clone()),
        _ => DialError::Unreachable(target.clone(), Some(error.to_string())),
    })?;
    // Nagle's algorithm would hold each input back until the last was acknowledged.
    let _ = stream.set_nodelay(true);
    Ok(stream)
}

async fn handshake(target: &Target, stream: TcpStream) -> Result<WebSocket, Error> {
    let config = WebSocketConfig::default()
        .read_buffer_size(4096)
        .max_frame_size(Some(MAX_SERVER_MESSAGE_BYTES))
        .max_message_size(Some(MAX_SERVER_MESSAGE_BYTES));
    let request = ClientRequestBuilder::new(target.websocket_url().parse()?);
    let request = request.with_sub_protocol(BINARY_SUBPROTOCOL);
    #[cfg(feature = "tls")]
    let opening =
        tokio_tungstenite::client_async_tls_with_config(request, stream, Some(config), None);
    #[cfg(not(feature = "tls"))]
    let opening = if target.secure {
        return Err(tokio_tungstenite::tungstenite::error::UrlError::TlsFeatureNotEnabled.into());
    } else {
        let stream = MaybeTlsStream::Plain(stream);
        tokio_tungstenite::client_async_with_config(request, stream, Some(config))
    };
    Ok(opening.await?.0)
}

fn explain(target: Target, error: &Error) -> DialError {
    #[cfg(feature = "tls")]
    if let Error::Io(error) = error {
        match error.get_ref().and_then(|inner| inner.downcast_ref()) {
            Some(rustls::Error::InvalidCertificate(error)) => {
                return DialError::Untrusted(target, certificate_problem(error));
            }
            Some(_) => return DialError::NoTls(target),
            None if error.kind() == io::ErrorKind::NotFound => {
                return DialError::Untrusted(target, CertificateProblem::NoAuthorities);
            }
            None => {}
        }
    }
    if let Error::Http(response) = error {
        let spoken = response.headers().get(SEC_WEBSOCKET_PROTOCOL);
        if let Some(version) = spoken.and_then(|list| binary_version(list.to_str().ok()?)) {
            return DialError::turned_down(target, version);
        }
        if response.status().is_server_error() || response.status() == 429 {
            return DialError::Unavailable(target);
        }
    }
    DialError::Handshake(target, error.to_string())
}

/// A server that turns a handshake down lists the subprotocols that it speaks.
fn binary_version(spoken: &str) -> Option<u16> {
    spoken.split(',').filter_map(wire::version_of).max()
}

#[cfg(feature = "tls")]
fn certificate_problem(error: &rustls::CertificateError) -> CertificateProblem {
    use rustls::CertificateError::*;
    match error {
        UnknownIssuer | BadSignature => CertificateProblem::UnknownIssuer,
        Expired | ExpiredContext { .. } => CertificateProblem::Expired,
        NotValidYet | NotValidYetContext { .. } => CertificateProblem::NotValidYet,
        NotValidForName | NotValidForNameContext { .. } => CertificateProblem::WrongName,
        InvalidPurpose | InvalidPurposeContext { .. } => CertificateProblem::WrongPurpose,
        Revoked => CertificateProblem::Revoked,
        Other(other) if other.0.downcast_ref() == Some(&webpki::Error::CaUsedAsEndEntity) => {
            CertificateProblem::SelfSigned
        }
        _ => CertificateProblem::Other,
    }
}

#[cfg(test)]
mod tests {
    use giftfall_shared::protocol::BINARY_VERSION;
    use tokio_tungstenite::tungstenite::http::Response;

    use super::*;

    #[test]
    fn a_refused_handshake_says_which_side_is_older() {
        let list = |version| format!("giftfall.v{version}, giftfall.v2.json, giftfall.v1.json");
        let release_2 = "giftfall.v2, giftfall.v1, giftfall.v2.json, giftfall.v1.json".to_owned();
        let here = Target::default;
        let explained = |spoken: String| {
            let answer = Response::builder().status(400).header(SEC_WEBSOCKET_PROTOCOL, spoken);
            explain(here(), &Error::Http(answer.body(None).unwrap().into()))
        };
        assert_eq!(explained(release_2), DialError::OlderServer(here()));
        assert_eq!(explained(list(BINARY_VERSION)), DialError::UpgradeDropped(here()));
        assert_eq!(explained(list(BINARY_VERSION + 10)), DialError::NewerServer(here()));
        assert!(matches!(explained("mqtt, giftfall.v9.json".into()), DialError::Handshake(..)));
    }
}
