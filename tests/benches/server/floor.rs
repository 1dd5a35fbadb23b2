//! The least that any server must do: one TCP read and one write per client per frame.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::time::Instant;

use giftfall_shared::protocol::FRAME_INTERVAL;

/// About the size of Giftfall's frames.
const FRAME_BYTES: usize = 60;

pub fn serve() -> ! {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    println!("listening on {}", listener.local_addr().unwrap());
    // Two fixed bytes let the generator count it as a websocket message.
    let (mut frame, mut input) = ([0; FRAME_BYTES], [0; 512]);
    frame[..2].copy_from_slice(&[0x82, FRAME_BYTES as u8 - 2]);
    let (mut clients, mut due) = (Vec::new(), Instant::now());
    loop {
        while let Ok((client, _)) = listener.accept() {
            client.set_nonblocking(true).unwrap();
            client.set_nodelay(true).unwrap();
            clients.push(client);
        }
        for client in &mut clients {
            let _ = client.read(&mut input);
            let _ = client.write(&frame);
        }
        due += FRAME_INTERVAL;
        // Like Giftfall, it skips the time for which it was frozen.
        if due.elapsed() > 3 * FRAME_INTERVAL {
            due = Instant::now() + FRAME_INTERVAL;
        }
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
    }
}
