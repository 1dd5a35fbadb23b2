//! Clients that misbehave. Each visit takes a bounded time.

use std::io::Write;
use std::net::{SocketAddr, TcpStream};
use std::thread::sleep;
use std::time::Duration;

use giftfall_tests::real::JsonClient;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message, WebSocket, client};

#[derive(Clone, Copy)]
pub enum Pest {
    GarbageOnThePort,
    GarbageInARoom,
    Flooder,
    PingFlooder,
    StopsReading,
    NeverFinishesHandshakes,
}

pub const ALL: [Pest; 6] = {
    use Pest::*;
    [GarbageOnThePort, GarbageInARoom, Flooder, PingFlooder, StopsReading, NeverFinishesHandshakes]
};

fn connect(address: SocketAddr) -> Option<TcpStream> {
    let stream = TcpStream::connect(address).ok()?;
    stream.set_read_timeout(Some(Duration::from_secs(5))).ok()?;
    stream.set_write_timeout(Some(Duration::from_secs(5))).ok()?;
    Some(stream)
}

/// Sits down among the bots, and holds up no lobby by being unready.
fn join(address: SocketAddr) -> Option<WebSocket<TcpStream>> {
    let request = ClientRequestBuilder::new(format!("ws://{address}/ws").parse().ok()?);
    let (mut websocket, _) =
        client(request.with_sub_protocol(JsonClient::SUBPROTOCOL), connect(address)?).ok()?;
    websocket.send(Message::text(r#"{"join":{"name":"Pest","room":"quick"}}"#)).ok()?;
    websocket.send(Message::text(r#"{"ready":true}"#)).ok()?;
    websocket.read().ok()?;
    Some(websocket)
}

/// `None` if it did not even get in.
pub fn visit(pest: Pest, address: SocketAddr) -> Option<()> {
    let mut random =
        fastrand::Rng::with_seed(std::time::UNIX_EPOCH.elapsed().ok()?.as_nanos() as u64);
    let mut noise =
        |length| std::iter::repeat_with(|| random.u8(..)).take(length).collect::<Vec<_>>();
    let flood = |message: Message| {
        let mut websocket = join(address)?;
        let _ = (0..5000).try_for_each(|_| websocket.send(message.clone()));
        sleep(Duration::from_secs(3));
        Some(())
    };
    sleep(Duration::from_millis(200));
    match pest {
        Pest::GarbageOnThePort => connect(address)?.write_all(&noise(2000)).ok()?,
        Pest::GarbageInARoom => {
            let mut websocket = join(address)?;
            let _ = (0..50).try_for_each(|_| {
                websocket.send(Message::text(String::from_utf8_lossy(&noise(100)).into_owned()))
            });
            let _ = websocket.get_mut().write_all(&noise(2000));
            sleep(Duration::from_secs(2));
        }
        Pest::Flooder => flood(Message::text(r#"{"input":{"move":1,"jump":true}}"#))?,
        Pest::PingFlooder => flood(Message::Ping(noise(100).into()))?,
        Pest::StopsReading => {
            let mut websocket = join(address)?;
            let _ = (0..90).try_for_each(|_| {
                sleep(Duration::from_millis(300));
                websocket.send(Message::text(r#"{"ready":true}"#))
            });
        }
        Pest::NeverFinishesHandshakes => {
            let mut streams: Vec<_> = (0..50).filter_map(|_| connect(address)).collect();
            for &byte in b"GET /ws HTTP" {
                streams.retain_mut(|stream| stream.write_all(&[byte]).is_ok());
                sleep(Duration::from_secs(1));
            }
        }
    }
    Some(())
}
