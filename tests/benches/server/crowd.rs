//! The load generator: many websocket clients on one thread.
//!
//! It never blocks on its sockets. It looks at them once a millisecond, so that no server pays
//! for waking it.

use std::io::{ErrorKind, Read, Write};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use giftfall_shared::protocol::{FRAME_INTERVAL, FRAMES_PER_SECOND};
use giftfall_tests::real::PATIENCE;
use mio::net::TcpStream;
use mio::{Events, Interest, Poll, Token};

/// Clients send at this many different moments of a frame, as real ones are spread over it.
const SLOTS_PER_FRAME: u32 = 32;
/// Few enough that a server which is already busy turns nobody away.
pub const JOINS_AT_ONCE: usize = 40;
const MASK: [u8; 4] = [0x5a, 0xc3, 0x17, 0xe9];
const BINARY: u8 = 0x82;
const PING: u8 = 0x89;
const PONG: u8 = 0x8a;

/// What one client says to one kind of server.
pub trait Dialect: Send {
    /// The websocket's path and further header lines; `None` for bare TCP.
    fn request(&mut self, server: SocketAddr) -> Option<(String, &'static str)>;
    /// `reply` is sent at once if it is not empty. An empty message marks the handshake's end.
    fn hear(&mut self, message: &[u8], reply: &mut Vec<u8>);
    /// Called 30 times a second once the client is seated.
    fn speak(&mut self, may_start: bool, message: &mut Vec<u8>);
    fn is_seated(&self) -> bool;
    fn is_playing(&self) -> bool {
        self.is_seated()
    }
}

struct Client {
    stream: TcpStream,
    dialect: Box<dyn Dialect>,
    is_upgraded: bool,
    unread: Vec<u8>,
    last_frame: Option<Instant>,
}

/// What the clients saw over a stretch of time.
#[derive(Default)]
pub struct Tally {
    pub gaps_ms: Vec<f64>,
    pub bytes_received: usize,
    messages_sent: usize,
    asleep: Duration,
}

impl Tally {
    pub fn absorb(&mut self, other: Self) {
        self.gaps_ms.extend(other.gaps_ms);
        self.bytes_received += other.bytes_received;
        self.messages_sent += other.messages_sent;
        self.asleep += other.asleep;
    }
}

pub struct Crowd {
    /// Whether clients say that they are ready.
    may_start: bool,
    server: SocketAddr,
    clients: Vec<Client>,
    poll: Poll,
    events: Events,
    slot: usize,
    next_slot: Instant,
    tally: Tally,
    message: Vec<u8>,
    received: Vec<u8>,
}

impl Crowd {
    pub fn new(server: SocketAddr) -> Self {
        Self {
            may_start: false,
            server,
            clients: Vec::new(),
            poll: Poll::new().unwrap(),
            events: Events::with_capacity(4096),
            slot: 0,
            next_slot: Instant::now(),
            tally: Tally::default(),
            message: Vec::new(),
            received: vec![0; 1 << 16],
        }
    }

    /// Seats `players` clients, `at_once` at a time, and returns just as their rounds begin.
    pub fn in_play(
        server: SocketAddr,
        players: usize,
        at_once: usize,
        client: impl Fn(usize) -> Box<dyn Dialect>,
    ) -> Self {
        let mut crowd = Self::new(server);
        for index in 0..players {
            crowd.add(client(index));
            if (index + 1) % at_once == 0 {
                crowd.run_until_all(|client| client.is_seated());
                crowd.idle_for(Duration::from_millis(at_once as u64 / 2));
            }
        }
        crowd.may_start = true;
        crowd.run_until_all(|client| client.is_playing());
        crowd
    }

    /// Says so if the generator, and not the server, set the pace during `span`.
    pub fn warn_if_saturated(&self, tally: &Tally, span: Duration) {
        let due = self.clients.len() as f64 * span.as_secs_f64() * f64::from(FRAMES_PER_SECOND);
        if tally.asleep < span / 10 || (tally.messages_sent as f64) < 0.99 * due {
            eprintln!("The load generator was the bottleneck in a trial. Its figures say little.");
        }
    }

    /// Starts a client, without waiting for it to get in.
    pub fn add(&mut self, mut dialect: Box<dyn Dialect>) {
        let request = dialect.request(self.server);
        let mut stream = std::net::TcpStream::connect(self.server).unwrap();
        stream.set_nodelay(true).unwrap();
        if let Some((path, headers)) = &request {
            let request = format!(
                "GET {path} HTTP/1.1\r\nHost: {}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
                 Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: R2lmdGZhbGwncyBjcm93ZA==\r\n{headers}\r\n",
                self.server
            );
            stream.write_all(request.as_bytes()).unwrap();
        }
        stream.set_nonblocking(true).unwrap();
        let mut stream = TcpStream::from_std(stream);
        self.poll
            .registry()
            .register(&mut stream, Token(self.clients.len()), Interest::READABLE)
            .unwrap();
        let is_upgraded = request.is_none();
        self.clients.push(Client {
            stream,
            dialect,
            is_upgraded,
            unread: Vec::new(),
            last_frame: None,
        });
    }

    pub fn run_until_all(&mut self, have: impl Fn(&dyn Dialect) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !self.clients.iter().rev().all(|client| have(&*client.dialect)) {
            assert!(Instant::now() < deadline, "the clients got no further");
            self.run_slot();
        }
    }

    /// Fails if anyone is not in a round in play by the end.
    pub fn play_for(&mut self, span: Duration) -> Tally {
        let frames = span.div_duration_f64(FRAME_INTERVAL) as usize + 9;
        self.tally =
            Tally { gaps_ms: Vec::with_capacity(frames * self.clients.len()), ..Tally::default() };
        self.idle_for(span);
        assert!(
            self.clients.iter().all(|client| client.dialect.is_playing()),
            "a round ended early"
        );
        std::mem::take(&mut self.tally)
    }

    pub fn idle_for(&mut self, span: Duration) {
        let end = Instant::now() + span;
        while Instant::now() < end {
            self.run_slot();
        }
    }

    fn run_slot(&mut self) {
        let now = Instant::now();
        std::thread::sleep(self.next_slot.saturating_duration_since(now));
        self.tally.asleep += now.elapsed();
        self.next_slot =
            self.next_slot.max(now - FRAME_INTERVAL) + FRAME_INTERVAL / SLOTS_PER_FRAME;

        self.poll.poll(&mut self.events, Some(Duration::ZERO)).unwrap();
        for event in &self.events {
            let client = &mut self.clients[event.token().0];
            match client.stream.read(&mut self.received) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Ok(count @ 1..) => {
                    self.tally.bytes_received += count;
                    client.unread.extend(&self.received[..count]);
                    client.digest(&mut self.message, &mut self.tally);
                }
                ended => panic!("the server hung up on a client: {ended:?}"),
            }
        }

        self.slot = (self.slot + 1) % SLOTS_PER_FRAME as usize;
        let due = self.clients.iter_mut().skip(self.slot).step_by(SLOTS_PER_FRAME as usize);
        for client in due.filter(|client| client.dialect.is_seated()) {
            client.dialect.speak(self.may_start, &mut self.message);
            send(&client.stream, BINARY, &mut self.message);
            self.tally.messages_sent += 1;
        }
    }
}

impl Client {
    fn digest(&mut self, reply: &mut Vec<u8>, tally: &mut Tally) {
        let mut hear = |message: &[u8]| {
            self.dialect.hear(message, reply);
            if !reply.is_empty() {
                send(&self.stream, BINARY, reply);
            }
        };
        if !self.is_upgraded {
            let Some(end) = self.unread.windows(4).position(|bytes| bytes == b"\r\n\r\n") else {
                return;
            };
            assert!(self.unread.starts_with(b"HTTP/1.1 101"), "{}", self.unread.escape_ascii());
            self.unread.drain(..end + 4);
            self.is_upgraded = true;
            hear(&[]);
        }
        let (mut rest, now) = (&self.unread[..], Instant::now());
        while let Some((opcode, payload, following)) = split_frame(rest) {
            rest = following;
            if opcode == PING {
                send(&self.stream, PONG, &mut payload.to_vec());
                continue;
            }
            assert_eq!(opcode, BINARY, "the server sent {}", payload.escape_ascii());
            hear(payload);
            let gap = self.last_frame.replace(now).map(|last| now - last);
            tally.gaps_ms.extend(gap.map(|gap| gap.as_secs_f64() * 1000.0));
        }
        self.unread.drain(..self.unread.len() - rest.len());
    }
}

/// A server's websocket frame of under 64 KiB, and what follows it.
fn split_frame(bytes: &[u8]) -> Option<(u8, &[u8], &[u8])> {
    let (opcode, length, rest) = match *bytes {
        [opcode, 126, high, low, ref rest @ ..] => (opcode, u16::from_be_bytes([high, low]), rest),
        [opcode, length @ ..126, ref rest @ ..] => (opcode, length.into(), rest),
        _ => return None,
    };
    rest.split_at_checked(length.into()).map(|(payload, rest)| (opcode, payload, rest))
}

/// Sends a payload of under 126 bytes as a client's websocket frame, and empties it.
fn send(mut stream: &TcpStream, opcode: u8, payload: &mut Vec<u8>) {
    let length = u8::try_from(payload.len()).ok().filter(|&length| length < 126).unwrap();
    payload.iter_mut().zip(MASK.iter().cycle()).for_each(|(byte, mask)| *byte ^= mask);
    payload.splice(..0, [opcode, 0x80 | length].into_iter().chain(MASK));
    stream.write_all(payload).unwrap();
    payload.clear();
}
