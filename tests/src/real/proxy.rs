//! A TCP proxy on loopback that delays, drops or cuts what passes through it.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::sync_channel;
use std::sync::{Arc, Mutex};
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

use super::{Server, wait_until};

const MAX_CHUNKS_IN_FLIGHT: usize = 4096;

pub struct Proxy {
    pub address: SocketAddr,
    state: Arc<State>,
}

#[derive(Default)]
struct State {
    sockets: Mutex<Vec<TcpStream>>,
    /// So many of the oldest connections carry nothing to the server for now.
    held: AtomicUsize,
    accepted: AtomicUsize,
    dropping: AtomicBool,
    dropping_upgrades: AtomicBool,
    upgrades_dropped: AtomicUsize,
    bytes: AtomicUsize,
    bytes_per_second: AtomicUsize,
}

impl Proxy {
    pub fn start(server: SocketAddr, round_trip: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self { address: listener.local_addr().unwrap(), state: Arc::default() };
        let state = Arc::clone(&proxy.state);
        spawn(move || {
            for near in listener.incoming().flatten() {
                let Ok(far) = TcpStream::connect(server) else { continue };
                let number = state.accepted.fetch_add(1, Relaxed);
                relay(&near, &far, round_trip / 2, &state, Some(number));
                relay(&far, &near, round_trip / 2, &state, None);
                state.sockets.lock().unwrap().extend([near, far]);
            }
        });
        proxy
    }

    /// Closes every connection, with no websocket close frame.
    pub fn cut(&self) {
        for socket in self.state.sockets.lock().unwrap().drain(..) {
            let _ = socket.shutdown(Shutdown::Both);
        }
    }

    /// While set, traffic vanishes and neither end is told.
    pub fn set_dropping(&self, dropping: bool) {
        self.state.dropping.store(dropping, Relaxed);
    }

    /// While set, requests lose their `Upgrade` header, as they do at a proxy that is not told to keep it.
    pub fn set_dropping_upgrades(&self, dropping: bool) {
        self.state.dropping_upgrades.store(dropping, Relaxed);
    }

    /// For each connection, each way. 0 lifts the limit.
    pub fn set_bytes_per_second(&self, limit: usize) {
        self.state.bytes_per_second.store(limit, Relaxed);
    }

    /// Stalls a player's socket until their game has opened a backup, and then holds the first up
    /// while `see_them_move` runs.
    pub fn assert_a_backup_takes_over(&self, server: &Server, see_them_move: impl FnOnce()) {
        let first = self.state.accepted.load(Relaxed);
        wait_until("a backup socket", || {
            for held in [first, 0] {
                self.state.held.store(held, Relaxed);
                sleep(Duration::from_millis(250));
            }
            self.state.accepted.load(Relaxed) > first
        });
        self.state.held.store(first, Relaxed);
        see_them_move();
        self.state.held.store(0, Relaxed);
        assert!(!server.process.log().iter().any(|line| line.contains("resumed=true")));
    }

    /// How many have passed, either way, since the last call.
    pub fn take_bytes(&self) -> usize {
        self.state.bytes.swap(0, Relaxed)
    }

    pub fn upgrades_dropped(&self) -> usize {
        self.state.upgrades_dropped.load(Relaxed)
    }
}

/// `number` is the connection's, for the direction that can be held up.
fn relay(
    from: &TcpStream,
    to: &TcpStream,
    delay: Duration,
    state: &Arc<State>,
    number: Option<usize>,
) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    let _ = to.set_nodelay(true);
    let (sender, chunks) = sync_channel(MAX_CHUNKS_IN_FLIGHT);
    spawn(move || {
        let mut buffer = [0; 16 * 1024];
        while let Ok(length @ 1..) = from.read(&mut buffer)
            && sender.send((Instant::now() + delay, buffer[..length].to_vec())).is_ok()
        {}
    });
    let state = Arc::clone(state);
    spawn(move || {
        // A stream with a hole in it cannot go on, so one that has lost anything stays dead.
        let mut is_dead = false;
        for (due, mut chunk) in chunks {
            if state.dropping_upgrades.load(Relaxed) && chunk.starts_with(b"GET ") {
                chunk =
                    String::from_utf8_lossy(&chunk).replace("Upgrade: websocket\r\n", "").into();
                state.upgrades_dropped.fetch_add(1, Relaxed);
            }
            sleep(due.saturating_duration_since(Instant::now()));
            while number.is_some_and(|number| number < state.held.load(Relaxed)) {
                sleep(Duration::from_millis(5));
            }
            if let limit @ 1.. = state.bytes_per_second.load(Relaxed) {
                sleep(Duration::from_secs_f64(chunk.len() as f64 / limit as f64));
            }
            state.bytes.fetch_add(chunk.len(), Relaxed);
            is_dead |= state.dropping.load(Relaxed);
            if !is_dead && to.write_all(&chunk).is_err() {
                break;
            }
        }
        if !is_dead {
            let _ = to.shutdown(Shutdown::Write);
        }
    });
}
