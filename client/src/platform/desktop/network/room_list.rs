//! Keeps asking a server for its public rooms.

use futures_util::{SinkExt, StreamExt};
use giftfall_shared::protocol::SILENCE_LIMIT;
use giftfall_shared::session::{DIAL_LIMIT, DialError, Target};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::{Bytes, Message};

use super::dial::dial;
use crate::platform::network::{LISTING_REFRESH, Listing, Search, listing_request, read_listing};
use crate::words;

/// Gives the latest answer. Dropping it stops the asking.
pub fn keep_asking(target: Target) -> std::io::Result<Search<Option<Listing>>> {
    let (sender, latest) = watch::channel(None);
    let silence = DialError::NoAnswer(target.clone());
    super::spawn_runtime("room-list", async move {
        let asking = async {
            loop {
                sender.send_replace(Some(ask(&target).await));
                sleep(LISTING_REFRESH).await;
            }
        };
        tokio::select! {
            () = asking => {}
            () = sender.closed() => {}
        }
    })?;
    Ok(Box::new(move || {
        Some(match latest.borrow().as_ref()? {
            Ok(answer) => read_listing(answer).unwrap_or_else(|| Err(words::dial_error(&silence))),
            Err(error) => Err(words::dial_error(error)),
        })
    }))
}

async fn ask(target: &Target) -> Result<Bytes, DialError> {
    let no_answer = || DialError::NoAnswer(target.clone());
    let mut websocket = timeout(DIAL_LIMIT, dial(target)).await.map_err(|_| no_answer())??;
    let exchange = async {
        websocket.send(Message::binary(listing_request())).await.ok()?;
        Some(websocket.next().await?.ok()?.into_data())
    };
    timeout(SILENCE_LIMIT, exchange).await.ok().flatten().ok_or_else(no_answer)
}
