//! A real room and real sessions, joined by simulated links on a simulated clock.
//!
//! A round takes a fraction of a second, and a seed repeats it exactly.

mod client;
mod hall;
pub mod ledger;
mod link;
pub mod own_arenas;
pub mod samples;

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use std::time::Duration;

pub use client::{Client, Pilot, Seen};
use giftfall_shared::protocol::{
    Choice, ClientMessage, FRAME_INTERVAL, Fence, Join, Look, MemberId, ResumeToken, RoomChoice,
    SILENCE_LIMIT, SeatRequest, ServerInfo, wire,
};
use giftfall_shared::room::{Outgoing, Protocol, Room, RoomEvent, RoomSettings};
use giftfall_shared::sim::{
    Direction, Event, Input, Movement, Phase, Speed, Tick, Velocity, World,
};
pub use hall::Hall;
pub use link::LinkProfile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClientId(pub usize);

pub struct Simulation {
    pub now: Duration,
    pub room: Room,
    server: ServerInfo,
    pub clients: Vec<Client>,
    /// The server's world at every frame so far, and all its events.
    pub history: BTreeMap<Tick, World>,
    pub events: Vec<Event>,
    /// Those two are of the first court. These are the other courts' worlds.
    pub other_worlds: BTreeMap<Tick, Vec<World>>,
    next_frame: Duration,
    /// Members whose client has hung up, and when the server's silence limit will tell it so.
    orphans: Vec<(MemberId, Duration)>,
    random: fastrand::Rng,
}

/// For single rounds of Classic.
pub fn settings(round_seconds: u16, seed: u64) -> RoomSettings {
    RoomSettings { choice: Choice::classic(), ..RoomSettings::private(round_seconds, seed) }
}

/// A join with one seat for each name.
pub fn join_as(names: &[&str]) -> Join {
    let seat =
        |&name: &&str| SeatRequest { name: name.to_owned(), look: Look::default(), bot: false };
    Join { room: RoomChoice::Quick, seats: names.iter().map(seat).collect(), resume: None }
}

pub fn idle() -> Pilot {
    Box::new(|_, _, _| Input::default())
}

/// Presses keys at random.
pub fn fidget(seed: u64) -> Pilot {
    let (mut random, mut movement) = (fastrand::Rng::with_seed(seed), Movement::default());
    Box::new(move |_, _, _| {
        if random.u32(..40) == 0 {
            movement = Movement {
                direction: Direction::from_sign(random.i32(-1..=1)),
                run: random.bool(),
            };
        }
        let throw = Velocity { x: Speed(random.i32(-1500..1500)), y: Speed(random.i32(-300..900)) };
        let mut now_and_then = |ticks| random.u32(..ticks) == 0;
        Input {
            movement,
            jump: now_and_then(50),
            slide: now_and_then(90),
            throw: now_and_then(60).then_some(throw),
        }
    })
}

impl Simulation {
    pub fn new(settings: RoomSettings) -> Self {
        Self {
            now: Duration::ZERO,
            random: fastrand::Rng::with_seed(settings.seed),
            room: Room::new(settings),
            server: ServerInfo::default(),
            clients: Vec::new(),
            history: BTreeMap::new(),
            events: Vec::new(),
            other_worlds: BTreeMap::new(),
            next_frame: FRAME_INTERVAL,
            orphans: Vec::new(),
        }
    }

    /// Starts a client, without waiting for it to get in.
    pub fn dial(&mut self, join: Join, link: LinkProfile, pilot: Pilot) -> ClientId {
        self.clients.push(Client::new(join, link, pilot, self.now, self.random.u64(..)));
        ClientId(self.clients.len() - 1)
    }

    /// Starts a client and runs until it is in the room or has been refused.
    pub fn join(&mut self, names: &[&str], link: LinkProfile, pilot: Pilot) -> ClientId {
        let id = self.dial(join_as(names), link, pilot);
        self.run_until(|sim| sim[id].connection.is_joined() || sim[id].fault.is_some());
        id
    }

    /// The client sends a close frame, which overtakes whatever it still had in flight.
    pub fn leave(&mut self, id: ClientId) {
        if let Some(member) = self.served_member(id) {
            self.room.leave(member);
        }
        self[id].hang_up();
    }

    /// The socket is reset, and both ends know at once.
    pub fn cut(&mut self, id: ClientId) {
        let now = self.now;
        if let Some(member) = self.served_member(id) {
            self.room.disconnect(member);
        }
        if self[id].socket.is_some() {
            self[id].lose_socket(now);
        }
    }

    /// The client's process dies, and only its silence tells the server.
    pub fn vanish(&mut self, id: ClientId) {
        self.orphans.extend(self.silence_deadline(id));
        self[id].hang_up();
    }

    /// Holds up the client's present socket in both directions.
    pub fn stall_link(&mut self, id: ClientId, length: Duration) {
        let until = self.now + length;
        if let Some(socket) = &mut self[id].socket {
            socket.pipes().for_each(|pipe| pipe.stall_until(until));
        }
    }

    /// The client's machine sleeps. On some systems its monotonic clock stops meanwhile.
    pub fn suspend(&mut self, id: ClientId, length: Duration, clock_stops: bool) {
        let from = self.now.max(self[id].asleep_until);
        self[id].asleep_until = from + length;
        self[id].clock_lag += if clock_stops { length } else { Duration::ZERO };
    }

    /// Ends every stall of a link or of rendering, and wakes every machine.
    pub fn calm(&mut self) {
        for client in &mut self.clients {
            client.next_frame = client.next_frame.min(self.now);
            let nap_left = client.asleep_until.saturating_sub(self.now);
            client.asleep_until -= nap_left;
            client.clock_lag = client.clock_lag.saturating_sub(nap_left);
            if let Some(socket) = &mut client.socket {
                socket.pipes().for_each(|pipe| pipe.end_stall());
            }
        }
    }

    /// The server stops, and then skips the time that it lost, as a worker does.
    pub fn stall_server(&mut self, length: Duration) {
        self.next_frame += length;
        self.orphans.iter_mut().for_each(|(_, noticed)| *noticed += length);
        for socket in self.clients.iter_mut().filter_map(|client| client.socket.as_mut()) {
            socket.server_heard += length;
        }
    }

    /// Every socket is reset, and the room goes on from `checkpoint` under a higher fence.
    pub fn fail_over(&mut self, checkpoint: &[u8], pause_ticks: u16) {
        (0..self.clients.len()).for_each(|index| self.cut(ClientId(index)));
        let fence = self.server.fence.map_or(1, |fence| fence.0 + 1);
        self.room = Room::restore(checkpoint, pause_ticks).unwrap();
        self.server.fence = Some(Fence(fence));
        self.orphans.clear();
        let tick = self.room.world().tick;
        self.history.split_off(&tick.next());
        self.events.retain(|event| event.tick <= tick);
    }

    /// Puts bytes on the client's socket behind its session's back.
    pub fn send_raw(&mut self, id: ClientId, message: Vec<u8>) {
        let now = self.now;
        self[id].socket.as_mut().unwrap().up.send(now, message);
    }

    pub fn phase(&self) -> Phase {
        self.room.world().round.phase
    }

    pub fn ready_all(&mut self) {
        self.clients.iter_mut().for_each(|client| client.send(ClientMessage::Ready(true)));
    }

    pub fn run_for(&mut self, span: Duration) {
        let end = self.now + span;
        while self.now < end {
            self.run_frame();
        }
    }

    /// Returns how long it took. Fails the test if that is over 15 simulated minutes.
    #[track_caller]
    pub fn run_until(&mut self, mut done: impl FnMut(&Self) -> bool) -> Duration {
        let start = self.now;
        while !done(self) {
            assert!(self.now - start < Duration::from_secs(900), "the condition never held");
            self.run_frame();
        }
        self.now - start
    }

    #[track_caller]
    pub fn run_to(&mut self, phase: Phase) -> Duration {
        self.run_until(|sim| sim.phase() == phase)
    }

    /// Runs the clients up to the server's next wake-up, and then that.
    pub fn run_frame(&mut self) {
        for index in 0..self.clients.len() {
            let mut now = self.now;
            while let Some(next) =
                self.clients[index].next_event().filter(|&next| next < self.next_frame)
            {
                now = now.max(next);
                let served = self.silence_deadline(ClientId(index));
                self.clients[index].run(now);
                if self.clients[index].socket.is_none() {
                    self.orphans.extend(served);
                }
            }
        }
        self.now = self.next_frame;
        self.next_frame += FRAME_INTERVAL;

        for (member, _) in self.orphans.extract_if(.., |(_, noticed)| *noticed <= self.now) {
            self.room.disconnect(member);
        }
        (0..self.clients.len()).for_each(|index| self.read_from(index));
        self.room.advance();
        while let Some(notice) = self.room.poll_event() {
            let RoomEvent::Dismissed(member, reason) = notice else { continue };
            let mut sockets = self.clients.iter_mut().filter_map(|client| client.socket.as_mut());
            if let Some(socket) = sockets.find(|socket| socket.member == Some(member)) {
                socket.member = None;
                socket.down.send(self.now, bytes(Outgoing::refusal(&reason, Protocol::Binary)));
            }
        }
        self.history.insert(self.room.world().tick, self.room.world().clone());
        self.events.extend(self.room.events());
        if let [first, others @ ..] = self.room.courts()
            && !others.is_empty()
        {
            self.other_worlds
                .entry(first.world().tick)
                .or_default()
                .extend(others.iter().map(|court| court.world().clone()));
        }
        for client in &mut self.clients {
            let Some(socket) = &mut client.socket else { continue };
            let Some(member) = socket.member else { continue };
            self.room.transmit(member, &self.server, |outgoing| {
                socket
                    .down
                    .send(client.link.delivery(self.now, &mut client.random), bytes(outgoing));
            });
        }
    }

    fn silence_deadline(&self, id: ClientId) -> Option<(MemberId, Duration)> {
        let socket = self[id].socket.as_ref()?;
        Some((socket.member?, socket.server_heard + SILENCE_LIMIT))
    }

    fn served_member(&self, id: ClientId) -> Option<MemberId> {
        self[id].socket.as_ref()?.member
    }

    fn read_from(&mut self, index: usize) {
        let (client, next_tick) = (&mut self.clients[index], self.room.world().tick.next());
        let Some(socket) = client.socket.as_mut() else { return };
        if socket.abandoned {
            // TCP answers whatever arrives for a closed socket with a reset.
            if socket.up.receive(self.now).is_some() {
                client.lose_socket(self.now);
            }
            return;
        }
        while let Some(message) = socket.up.receive(self.now) {
            socket.server_heard = self.now;
            if let Some(member) = socket.member {
                client.seen.note_arrival(self.now, &message, next_tick, socket.backup.is_some());
                self.room.handle_binary(member, &message);
            } else if let Ok(Some(ClientMessage::Join(join))) = wire::read_opening(&message) {
                let token = ResumeToken(self.random.u128(..).to_le_bytes());
                match self.room.join(&join, token, Protocol::Binary) {
                    Ok(member) => {
                        socket.member = Some(member);
                        self.orphans.retain(|&(orphan, _)| orphan != member);
                    }
                    Err(refusal) => {
                        socket
                            .down
                            .send(self.now, bytes(Outgoing::refusal(&refusal, Protocol::Binary)));
                    }
                }
            }
        }
        while let Some(backup) = &mut socket.backup
            && let Some(message) = backup.up.receive(self.now)
        {
            if let Some(owner) = backup.owner {
                client.seen.note_arrival(self.now, &message, next_tick, true);
                self.room.handle_copy(owner, &message);
            } else if let Ok(Some(ClientMessage::Backup(_, token))) = wire::read_opening(&message) {
                backup.owner = self.room.backup_owner(token);
            }
        }
        if self.now.saturating_sub(socket.server_heard) >= SILENCE_LIMIT {
            socket.abandoned = true;
            socket.member.take().into_iter().for_each(|member| self.room.disconnect(member));
        }
    }
}

fn bytes(outgoing: Outgoing) -> Vec<u8> {
    match outgoing {
        Outgoing::Binary(bytes) => bytes,
        Outgoing::Text(text) => panic!("a binary client was sent text: {text}"),
    }
}

impl Index<ClientId> for Simulation {
    type Output = Client;
    fn index(&self, id: ClientId) -> &Client {
        &self.clients[id.0]
    }
}

impl IndexMut<ClientId> for Simulation {
    fn index_mut(&mut self, id: ClientId) -> &mut Client {
        &mut self.clients[id.0]
    }
}
