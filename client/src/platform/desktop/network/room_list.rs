//! Keeps asking a server for its public rooms.

use futures_util::{SinkExt, StreamExt};
use giftfall_shared::protocol::SILENCE_LIMIT;
use giftfall_shared::session::{DIAL_LIMIT, DialError, Target};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::dial::dial;
use crate::platform::network::{LISTING_REFRESH, Listing, listing_request, read_listing};
use crate::words;

/// The latest answer. Dropping it stops the asking.
pub fn keep_asking(target: Target) -> std::io::Result<watch::Receiver<Option<Listing>>> {
    let (sender, latest) = watch::channel(None);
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
    Ok(latest)
}

async fn ask(target: &Target) -> Listing {
    let no_answer = || words::dial_error(&DialError::NoAnswer(target.clone()));
    let dialled = timeout(DIAL_LIMIT, dial(target)).await.map_err(|_| no_answer())?;
    let mut websocket = dialled.map_err(|error| words::dial_error(&error))?;
    let exchange = async {
        websocket.send(Message::binary(listing_request())).await.ok()?;
        read_listing(&websocket.next().await?.ok()?.into_data())
    };
    timeout(SILENCE_LIMIT, exchange).await.ok().flatten().ok_or_else(no_answer)?
}
