//! A real session, driven as the game drives it, with a record of what its player would see.

use std::collections::HashSet;
use std::time::Duration;

use giftfall_shared::protocol::{ClientMessage, Join, MemberId, v1};
use giftfall_shared::session::{Confirmed, Connection, Cue, Fault, Prediction, Retry};
use giftfall_shared::sim::{
    Input, ItemId, Origin, Phase, Player, PlayerId, Point, Rules, SKY_HEIGHT, Tick, World,
};

use super::link::{LinkProfile, Pipe};

pub type Pilot = Box<dyn FnMut(&World, &Rules, PlayerId) -> Input + Send>;

#[derive(Debug, Default)]
pub struct Socket {
    pub up: Pipe,
    pub down: Pipe,
    /// Set while the server is serving this socket.
    pub member: Option<MemberId>,
    pub server_heard: Duration,
    /// The server has let go of it, and the client has yet to find out.
    pub abandoned: bool,
}

#[derive(Debug, Default)]
pub struct Seen {
    pub cues: Vec<(Duration, Cue)>,
    /// Every player's drawn position on each predicted tick of play.
    pub positions: Vec<(Tick, PlayerId, Point)>,
    /// Drops that were first drawn with their picture already below the top edge.
    pub pop_ins: u32,
    pub inputs_sent: u32,
    /// When each input that missed its tick reached the server.
    pub late_inputs: Vec<Duration>,
    /// When, and on which predicted tick, the server moved the player.
    pub corrections: Vec<(Duration, Tick)>,
    pub clock_jumps: Vec<Duration>,
    /// Where the player's own avatar was drawn.
    pub own_x_by_frame: Vec<f32>,
    items: HashSet<ItemId>,
}

pub struct Client {
    pub connection: Connection,
    pub prediction: Prediction,
    pub pilot: Pilot,
    /// If false, the pilot is shown the confirmed world, as in a game without prediction.
    pub pilot_sees_prediction: bool,
    pub link: LinkProfile,
    pub frame_time: Duration,
    /// Move it on to stall rendering.
    pub next_frame: Duration,
    pub seen: Seen,
    /// Why it has stopped for good.
    pub fault: Option<Fault>,
    pub(super) socket: Option<Socket>,
    pub(super) redial: Option<Duration>,
    pub(super) asleep_until: Duration,
    /// How far the session's clock is behind the simulation's.
    pub(super) clock_lag: Duration,
    pub(super) random: fastrand::Rng,
    retry: Option<Retry>,
}

impl Client {
    pub(super) fn new(
        join: Join,
        link: LinkProfile,
        pilot: Pilot,
        now: Duration,
        seed: u64,
    ) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        Self {
            connection: Connection::new(join),
            prediction: Prediction::default(),
            pilot,
            pilot_sees_prediction: true,
            link,
            // A real display is never exactly in step with the server.
            frame_time: Duration::from_secs_f64(1.0 / (59.9 + random.f64() * 0.2)),
            next_frame: now + Duration::from_micros(random.u64(..16_000)),
            seen: Seen::default(),
            fault: None,
            socket: None,
            asleep_until: Duration::ZERO,
            clock_lag: Duration::ZERO,
            redial: Some(now + Duration::from_micros(random.u64(..33_000))),
            random,
            retry: None,
        }
    }

    pub fn confirmed(&self) -> &Confirmed {
        self.connection.confirmed().unwrap()
    }

    /// Its first seat.
    pub fn player(&self) -> PlayerId {
        self.confirmed().welcome.you[0]
    }

    pub fn send(&mut self, message: ClientMessage) {
        self.connection.send(&message);
    }

    pub fn is_active(&self) -> bool {
        self.socket.is_some() || self.redial.is_some()
    }

    pub(super) fn next_event(&self) -> Option<Duration> {
        let network = match &self.socket {
            Some(socket) => {
                [socket.down.next_arrival(), Some(self.connection.next_timer() + self.clock_lag)]
            }
            None => [self.redial, None],
        };
        network
            .into_iter()
            .flatten()
            .min()
            .map(|network| network.min(self.next_frame).max(self.asleep_until))
    }

    pub(super) fn run(&mut self, now: Duration) {
        if self.redial.take_if(|when| *when <= now).is_some() {
            self.socket = Some(Socket { server_heard: now, ..Socket::default() });
            self.connection.handle_opened(now - self.clock_lag);
        }
        match self.receive(now) {
            Ok(()) if self.connection.is_joined() => self.retry = None,
            Ok(()) => {}
            Err(Fault::Silent) => self.lose_socket(now),
            Err(fault) => {
                self.hang_up();
                self.fault = Some(fault);
            }
        }
        if now >= self.next_frame {
            self.next_frame = now + self.frame_time;
            self.render(now);
        }
        if let Some(socket) = &mut self.socket
            && let Some(message) = self.connection.poll_transmit(now - self.clock_lag)
        {
            socket.up.send(self.link.arrival(now, &mut self.random), message);
        }
    }

    fn receive(&mut self, now: Duration) -> Result<(), Fault> {
        let Some(socket) = &mut self.socket else { return Ok(()) };
        while let Some(message) = socket.down.receive(now) {
            self.connection.handle_message(now - self.clock_lag, &message)?;
        }
        self.connection.check_silence(now - self.clock_lag)
    }

    pub(super) fn hang_up(&mut self) {
        self.connection.handle_closed();
        self.redial = None;
        self.socket = None;
    }

    pub(super) fn lose_socket(&mut self, now: Duration) {
        self.hang_up();
        let retry = self.retry.get_or_insert_with(|| Retry::after_loss(now, self.random.u64(..)));
        self.redial = retry.next_wait(now).map(|wait| now + wait);
        if self.redial.is_none() {
            self.fault = Some(Fault::Silent);
        }
    }

    fn render(&mut self, now: Duration) {
        let before = (self.prediction.stats().own_corrections, self.prediction.world().tick);
        self.prediction.begin_frame(now - self.clock_lag, &mut self.connection);
        self.note_rollback(now, before);
        let confirmed = self.connection.confirmed().filter(|_| !self.pilot_sees_prediction);
        let confirmed = confirmed.map(|confirmed| confirmed.world.clone());
        while self.prediction.step(
            now - self.clock_lag,
            &mut self.connection,
            |predicted, rules, id| {
                let Some(confirmed) = &confirmed else { return (self.pilot)(predicted, rules, id) };
                // Time passes evenly for the pilot, although its picture changes only with each frame.
                let mut shown = confirmed.clone();
                shown.tick = predicted.tick;
                (self.pilot)(&shown, rules, id)
            },
        ) {
            self.seen.note_tick(&self.prediction, confirmed.as_ref());
        }
        self.note_own_position(confirmed.as_ref());
        while let Some(cue) = self.prediction.poll_cue() {
            self.seen.cues.push((now, cue));
        }
    }

    fn own<'a>(&self, world: &'a World) -> Option<&'a Player> {
        world.player(*self.connection.confirmed()?.welcome.you.first()?)
    }

    fn note_rollback(&mut self, now: Duration, (corrections, tick): (u32, Tick)) {
        let world = self.prediction.world();
        let was_corrected = self.prediction.stats().own_corrections != corrections;

        self.seen.corrections.extend(was_corrected.then_some((now, world.tick)));
        self.seen.clock_jumps.extend((world.tick != tick).then_some(now));
    }

    fn note_own_position(&mut self, unpredicted: Option<&World>) {
        let Some(me) = self.own(unpredicted.unwrap_or(self.prediction.world())) else { return };
        let rewind = if unpredicted.is_some() { 0.0 } else { 1.0 - self.prediction.blend() };
        let x = me.x.position.to_units() - rewind * me.x.velocity.over(1).to_units();
        self.seen.own_x_by_frame.push(x);
    }
}

impl Seen {
    pub(super) fn note_arrival(&mut self, now: Duration, message: &[u8], next_tick: Tick) {
        for section in v1::read_client(message) {
            let Ok(ClientMessage::Input(batch)) = section else { continue };
            let count = batch.inputs.len() as u32;
            self.inputs_sent += count;
            self.late_inputs.extend((0..count.min(next_tick.since(batch.first_tick))).map(|_| now));
        }
    }

    fn note_tick(&mut self, prediction: &Prediction, unpredicted: Option<&World>) {
        let world = prediction.world();
        if world.round.phase != Phase::Playing {
            return;
        }
        let place = |player: &Player| {
            unpredicted.map_or_else(|| prediction.drawn_player(player), |_| player.position())
        };
        let drawn = unpredicted
            .unwrap_or(world)
            .players
            .iter()
            .map(|player| (world.tick, player.id, place(player)));
        self.positions.extend(drawn);
        let radius = Rules::default().items.radius;
        for item in world.items.iter().filter(|item| item.origin == Origin::Sky) {
            let is_new = self.items.insert(item.id);
            self.pop_ins += u32::from(is_new && item.y.position - radius < SKY_HEIGHT);
        }
    }
}
