//! Opening a websocket to a server, and saying in plain words why that failed.

use std::io;
use std::time::Duration;

use futures_util::future::select_ok;
use giftfall_shared::protocol::{BINARY_SUBPROTOCOLS, MAX_SERVER_MESSAGE_BYTES};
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
        _ => DialError::Unreachable(target.clone(), error.to_string()),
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
    let request =
        BINARY_SUBPROTOCOLS.into_iter().fold(request, ClientRequestBuilder::with_sub_protocol);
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
            Some(rustls::Error::InvalidCertificate(fault)) => {
                return DialError::Untrusted(target, certificate_fault(fault));
            }
            Some(_) => return DialError::NoTls(target),
            None if error.kind() == io::ErrorKind::NotFound => {
                return DialError::Untrusted(target, "this machine knows no authorities at all");
            }
            None => {}
        }
    }
    if let Error::Http(response) = error {
        // A server that turns a handshake down lists what it speaks.
        let spoken = response.headers().get(SEC_WEBSOCKET_PROTOCOL);
        if let Some(spoken) = spoken.and_then(|list| list.to_str().ok()) {
            if spoken.split(',').any(|name| BINARY_SUBPROTOCOLS.contains(&name.trim())) {
                return DialError::UpgradeDropped(target);
            }
            let first = spoken.chars().take_while(|&character| character != ',').take(40);
            return DialError::OtherVersion(target, first.collect());
        }
        if response.status().is_server_error() || response.status() == 429 {
            return DialError::Unavailable(target);
        }
    }
    DialError::Handshake(target, error.to_string())
}

/// rustls describes most of these only by the names of its types.
#[cfg(feature = "tls")]
fn certificate_fault(fault: &rustls::CertificateError) -> &'static str {
    use rustls::CertificateError::*;
    match fault {
        UnknownIssuer | BadSignature => "no known authority has signed it",
        Expired | ExpiredContext { .. } => "it has expired, by this machine's clock",
        NotValidYet | NotValidYetContext { .. } => "it is not valid yet, by this machine's clock",
        NotValidForName | NotValidForNameContext { .. } => "it is for another name",
        InvalidPurpose | InvalidPurposeContext { .. } => "it is not meant for a server",
        Revoked => "it has been revoked",
        Other(other) if other.0.downcast_ref() == Some(&webpki::Error::CaUsedAsEndEntity) => {
            "it is self-signed, or an authority's own"
        }
        _ => "it is damaged, or of a kind that this game cannot check",
    }
}
