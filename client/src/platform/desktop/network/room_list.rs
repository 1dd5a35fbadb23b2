//! Keeps asking a server for its public rooms.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use giftfall_shared::protocol::{ClientMessage, SILENCE_LIMIT, ServerMessage, v1};
use giftfall_shared::session::{DIAL_LIMIT, DialError, Target};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::dial::dial;
use crate::platform::Listing;

const REFRESH: Duration = Duration::from_secs(3);

/// The latest answer. Dropping it stops the asking.
pub fn keep_asking(target: Target) -> std::io::Result<watch::Receiver<Option<Listing>>> {
    let (sender, latest) = watch::channel(None);
    super::spawn_runtime("room-list", async move {
        let asking = async {
            loop {
                sender.send_replace(Some(ask(&target).await));
                sleep(REFRESH).await;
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
    let no_answer = || DialError::NoAnswer(target.clone()).to_string();
    let dialled = timeout(DIAL_LIMIT, dial(target)).await.map_err(|_| no_answer())?;
    let mut websocket = dialled.map_err(|error| error.to_string())?;
    let exchange = async {
        let mut question = Vec::new();
        ClientMessage::ListRooms.write_to(&mut question);
        websocket.send(Message::binary(question)).await.ok()?;
        let answer = websocket.next().await?.ok()?.into_data();
        v1::read_server(&answer).find_map(|section| match section {
            Ok(ServerMessage::Rooms(rooms)) => Some(Ok(rooms)),
            Ok(ServerMessage::Refusal(refusal)) => Some(Err(refusal.message)),
            _ => None,
        })
    };
    timeout(SILENCE_LIMIT, exchange).await.ok().flatten().ok_or_else(no_answer)?
}
