//! A peer over a real socket, polled frame by frame as its room would.

use std::io::Write;

use tokio::net::TcpListener;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{Data, OpCode};

use super::*;
use crate::limits::{Quota, Resource, SocketLimit};

const PATIENCE: Duration = Duration::from_secs(60);

/// A peer in a room, and the client's end.
async fn connected(buffered: &[u8]) -> (Peer, std::net::TcpStream) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let client = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    client.set_nodelay(true).unwrap();
    client.set_read_timeout(Some(PATIENCE)).unwrap();
    let (stream, address) = listener.accept().await.unwrap();
    let slot = SocketLimit::new(1).take(false).unwrap();
    let socket = Socket::new(stream, slot, Quota::default().claim(Resource::Socket).unwrap());
    let mut peer = Peer::new(socket, buffered.to_vec(), Protocol::Binary, address.ip());
    peer.detach().unwrap();
    (peer, client)
}

/// Binary messages, one in fragments, and each payload a likeness of a header.
fn stream_of_messages() -> (Vec<u8>, Vec<Vec<u8>>) {
    let (mut bytes, mut payloads) = (Vec::new(), Vec::new());
    let mut put = |mut frame: Frame| {
        frame.header_mut().mask = Some([0; 4]);
        frame.format(&mut bytes).unwrap();
    };
    for (index, length) in [9, 0, 20, 125, 3, 126, 7, 300, 90, 91, 12, 12].into_iter().enumerate() {
        let payload: Vec<_> = [0x82, 0x81].into_iter().cycle().take(length).collect();
        if index == 10 {
            put(Frame::message(payload[..4].to_vec(), OpCode::Data(Data::Binary), false));
            put(Frame::message(payload[4..].to_vec(), OpCode::Data(Data::Continue), true));
        } else {
            put(Frame::message(payload.clone(), OpCode::Data(Data::Binary), true));
        }
        payloads.push(payload);
    }
    (bytes, payloads)
}

fn run_frame(peer: &mut Peer, received: &mut Vec<Vec<u8>>) {
    peer.collect();
    let handle = |incoming: Incoming| match incoming {
        Incoming::Binary(bytes) => received.push(bytes.to_vec()),
        _ => panic!("only binary was sent"),
    };
    peer.drain(handle).unwrap();
    // The test's frames are too quick to count as silence.
    peer.silent_frames = 0;
    peer.has_caught_up().unwrap();
    peer.deliver().unwrap();
}

#[tokio::test]
async fn messages_arrive_whole_and_in_order_wherever_the_stream_is_cut() {
    let (bytes, payloads) = stream_of_messages();
    for chunk_bytes in (1..=130).chain([bytes.len()]) {
        let (with_the_request, rest) = bytes.split_at(chunk_bytes % 40);
        let (mut peer, mut client) = connected(with_the_request).await;
        let (mut received, deadline) = (Vec::new(), std::time::Instant::now() + PATIENCE);
        for chunk in rest.chunks(chunk_bytes) {
            client.write_all(chunk).unwrap();
            run_frame(&mut peer, &mut received);
        }
        while received.len() < payloads.len() && std::time::Instant::now() < deadline {
            run_frame(&mut peer, &mut received);
        }
        assert_eq!(received, payloads, "in chunks of {chunk_bytes}");
        assert_eq!(peer.take_traffic().received, rest.len());
    }
}

#[tokio::test]
async fn a_ping_is_answered_ahead_of_the_next_message() {
    let (mut peer, client) = connected(&[]).await;
    let (mut client, mut received) =
        (WebSocket::from_raw_socket(client, Role::Client, None), Vec::new());
    client.send(Message::Ping(vec![1].into())).unwrap();
    client.send(Message::binary(vec![2])).unwrap();
    while received.is_empty() {
        run_frame(&mut peer, &mut received);
    }
    peer.send(Outgoing::Binary(vec![3])).unwrap();
    peer.deliver().unwrap();
    let answers = [(); 2].map(|()| client.read().unwrap());
    assert_eq!(answers, [Message::Pong(vec![1].into()), Message::binary(vec![3])]);
}

#[tokio::test]
async fn a_close_is_answered_behind_what_was_queued() {
    let (mut peer, client) = connected(&[]).await;
    let mut client = WebSocket::from_raw_socket(client, Role::Client, None);
    client.close(None).unwrap();
    peer.send(Outgoing::Binary(vec![3])).unwrap();
    let ending = loop {
        peer.collect();
        peer.silent_frames = 0;
        if let Err(ending) = peer.drain(|_| {}) {
            break ending;
        }
    };
    peer.say_goodbye(ending).await.unwrap();
    let answers = [(); 2].map(|()| client.read().unwrap());
    assert_eq!(answers, [Message::binary(vec![3]), Message::Close(None)]);
}

#[tokio::test]
async fn what_is_sent_keeps_its_order_through_a_blockage() {
    let (mut peer, client) = connected(&[]).await;
    let mut sent = Vec::new();
    while peer.has_caught_up().unwrap() {
        for length in [40, 125, 3, 126, 0, 5000, 9] {
            sent.push(vec![sent.len() as u8; length]);
            peer.send(Outgoing::Binary(sent[sent.len() - 1].clone())).unwrap();
        }
        peer.send(Outgoing::Text("between".to_owned())).unwrap();
        peer.deliver().unwrap();
    }
    let reader = std::thread::spawn(move || {
        let mut client = WebSocket::from_raw_socket(client, Role::Client, None);
        let binary = std::iter::repeat_with(|| client.read().unwrap()).filter(Message::is_binary);
        binary.take(sent.len()).eq(sent.into_iter().map(Message::binary))
    });
    while !reader.is_finished() {
        peer.has_caught_up().unwrap();
    }
    assert!(reader.join().unwrap());
}
