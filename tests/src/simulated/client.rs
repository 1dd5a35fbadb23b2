//! A real session, driven as the game drives it, with a record of what its player would see.

use std::collections::{HashMap, HashSet};
use std::ops::{Deref, DerefMut};
use std::time::Duration;

use giftfall_shared::protocol::{ClientMessage, Join, MemberId, Refusal, wire};
use giftfall_shared::session::{
    Action, Confirmed, ConnectionError, Cue, Prediction, Session, SessionEvent, Status,
};
use giftfall_shared::sim::{
    Direction, Event, Happening, Input, ItemId, Length, Origin, Phase, Player, PlayerId, Point,
    Rules, Tick, World,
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
    pub backup: Option<Backup>,
}

#[derive(Debug, Default)]
pub struct Backup {
    pub up: Pipe,
    pub owner: Option<MemberId>,
}

impl Socket {
    pub fn pipes(&mut self) -> impl Iterator<Item = &mut Pipe> {
        [&mut self.up, &mut self.down]
            .into_iter()
            .chain(self.backup.as_mut().map(|backup| &mut backup.up))
    }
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
    /// The ticks on which the player was first drawn reeling from a hit.
    pub reeling: HashSet<Tick>,
    /// Where the player's own avatar was drawn.
    pub own_x_by_frame: Vec<f32>,
    /// When a rendered frame first had a player heading another way.
    pub turns: Vec<(Duration, PlayerId)>,
    headings: HashMap<PlayerId, Direction>,
    items: HashSet<ItemId>,
    batches: HashSet<(PlayerId, Tick)>,
}

pub struct Client {
    pub session: Session,
    pub prediction: Prediction,
    pub pilot: Pilot,
    /// If false, the pilot is shown the confirmed world, as in a game without prediction.
    pub pilot_sees_prediction: bool,
    pub link: LinkProfile,
    /// If false, dialling one fails.
    pub may_have_a_backup: bool,
    pub frame_time: Duration,
    /// Move it on to stall rendering.
    pub next_frame: Duration,
    pub seen: Seen,
    /// Why it has stopped for good.
    pub fault: Option<ConnectionError>,
    pub(super) socket: Option<Socket>,
    pub(super) asleep_until: Duration,
    /// How far the session's clock is behind the simulation's.
    pub(super) clock_lag: Duration,
    pub(super) random: fastrand::Rng,
}

impl Deref for Client {
    type Target = Session;
    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for Client {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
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
        // A real display is never exactly in step with the server.
        let frame_time = Duration::from_secs_f64(1.0 / (59.9 + random.f64() * 0.2));
        let next_frame = now + Duration::from_micros(random.u64(..16_000));
        let start = now + Duration::from_micros(random.u64(..33_000));
        Self {
            session: Session::new(start, "simulated".parse().unwrap(), join, !seed),
            prediction: Prediction::default(),
            pilot,
            pilot_sees_prediction: true,
            link,
            may_have_a_backup: true,
            frame_time,
            next_frame,
            seen: Seen::default(),
            fault: None,
            socket: None,
            asleep_until: Duration::ZERO,
            clock_lag: Duration::ZERO,
            random,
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

    /// The next refusal. Other notices before it are dropped.
    pub fn poll_refusal(&mut self) -> Option<Refusal> {
        self.notices().find_map(|notice| match notice {
            SessionEvent::Refusal(refusal) => Some(refusal),
            _ => None,
        })
    }

    /// The next finished recording, as a file. Other notices before it are dropped.
    pub fn poll_replay(&mut self, unix_seconds: u64) -> Option<Vec<u8>> {
        self.notices().find_map(|notice| match notice {
            SessionEvent::Recording(recording) => Some(recording.to_file(unix_seconds)),
            _ => None,
        })
    }

    pub fn notices(&mut self) -> impl Iterator<Item = SessionEvent> {
        std::iter::from_fn(|| self.connection.poll_event())
    }

    /// When the server moved the player, leaving out a second either side of a real or predicted hit.
    pub fn corrections_without_a_hit(&self) -> impl Iterator<Item = &Duration> + Clone {
        let hit = |(_, cue): &(_, Cue)| match cue {
            Cue::Play(event) | Cue::Grasp(event) => self.is_victim_of(event).then_some(event.tick),
            _ => None,
        };
        let hits: Vec<_> = self.seen.cues.iter().filter_map(hit).collect();
        let is_clear =
            move |(_, tick): &&(_, Tick)| hits.iter().all(|hit| tick.0.abs_diff(hit.0) > 60);
        self.seen.corrections.iter().filter(is_clear).map(|(at, _)| at)
    }

    pub fn is_victim_of(&self, event: &Event) -> bool {
        matches!(event.what, Happening::Hit { player, .. } | Happening::Bowled { player, .. } | Happening::Burst { player, .. } if player == self.player())
    }

    pub fn has_a_backup(&self) -> bool {
        self.socket.as_ref().and_then(|socket| socket.backup.as_ref()?.owner).is_some()
    }

    pub fn is_active(&self) -> bool {
        self.session.next_timer().is_some()
    }

    pub(super) fn next_event(&self) -> Option<Duration> {
        let timer = self.session.next_timer()? + self.clock_lag;
        let arrival = self.socket.as_ref().and_then(|socket| socket.down.next_arrival());
        Some(timer.min(arrival.unwrap_or(timer)).min(self.next_frame).max(self.asleep_until))
    }

    pub(super) fn run(&mut self, now: Duration) {
        let own_time = now - self.clock_lag;
        match &mut self.socket {
            Some(socket) => {
                while let Some(message) = socket.down.receive(now) {
                    self.session.handle_message(own_time, &message);
                }
            }
            // It may have been reset while the machine slept.
            None => self.session.handle_closed(own_time),
        }
        self.session.handle_timeout(own_time);
        if now >= self.next_frame {
            self.next_frame = now + self.frame_time;
            self.render(now);
        }
        self.carry_out_actions(now);
    }

    /// Dialling always succeeds, and takes no time.
    fn carry_out_actions(&mut self, now: Duration) {
        while let Some(action) = self.session.poll_action(now - self.clock_lag) {
            match action {
                Action::Dial(target) => {
                    self.socket = Some(Socket { server_heard: now, ..Socket::default() });
                    self.session.handle_opened(now - self.clock_lag, target);
                }
                Action::Send(message) => {
                    let arrival = self.link.delivery(now, &mut self.random);
                    self.socket.as_mut().unwrap().up.send(arrival, message);
                }
                Action::DialBackup(_) if self.may_have_a_backup => {
                    self.socket.as_mut().unwrap().backup = Some(Backup::default());
                    self.session.handle_backup_opened();
                }
                Action::DialBackup(_) => {}
                Action::SendOnBackup(message) => {
                    let arrival = self.link.delivery(now, &mut self.random);
                    self.socket
                        .as_mut()
                        .unwrap()
                        .backup
                        .as_mut()
                        .unwrap()
                        .up
                        .send(arrival, message);
                }
                Action::Abort | Action::Close => self.socket = None,
            }
        }
        if let Status::Failed(fault) = self.session.status() {
            self.fault = Some(fault.clone());
        }
    }

    pub(super) fn hang_up(&mut self) {
        self.session.leave();
        self.socket = None;
    }

    pub(super) fn lose_socket(&mut self, now: Duration) {
        self.socket = None;
        if now >= self.asleep_until {
            self.session.handle_closed(now - self.clock_lag);
            self.carry_out_actions(now);
        }
    }

    fn render(&mut self, now: Duration) {
        let before = (self.prediction.stats().own_corrections, self.prediction.world().tick);
        self.prediction.begin_frame(now - self.clock_lag, &mut self.session.connection);
        self.note_rollback(now, before);
        let confirmed = self.connection.confirmed().filter(|_| !self.pilot_sees_prediction);
        let confirmed = confirmed.map(|confirmed| confirmed.world.clone());
        while self.prediction.step(
            now - self.clock_lag,
            &mut self.session.connection,
            |predicted, rules, id| {
                let Some(confirmed) = &confirmed else { return (self.pilot)(predicted, rules, id) };
                // Time passes evenly for the pilot, although its picture changes only with each frame.
                let mut shown = confirmed.clone();
                shown.tick = predicted.tick;
                (self.pilot)(&shown, rules, id)
            },
        ) {
            let room = self.session.connection.confirmed().unwrap();
            self.seen.note_tick(&self.prediction, room, confirmed.as_ref());
        }
        self.note_own_position(confirmed.as_ref());
        for player in &self.prediction.world().players {
            let before = self.seen.headings.insert(player.id, player.movement.direction);
            if before.is_some_and(|before| before != player.movement.direction) {
                self.seen.turns.push((now, player.id));
            }
        }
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
    pub(super) fn note_arrival(
        &mut self,
        now: Duration,
        message: &[u8],
        next_tick: Tick,
        may_be_a_copy: bool,
    ) {
        for section in wire::read_client(message) {
            let Ok(ClientMessage::Input(batch)) = section else { continue };
            let count = batch.inputs.len() as u32;
            if !self.batches.insert((batch.player, batch.first_tick)) && may_be_a_copy {
                continue;
            }
            self.inputs_sent += count;
            self.late_inputs.extend((0..count.min(next_tick.since(batch.first_tick))).map(|_| now));
        }
    }

    fn note_tick(
        &mut self,
        prediction: &Prediction,
        room: &Confirmed,
        unpredicted: Option<&World>,
    ) {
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
        let me = room.welcome.you.first().and_then(|&id| world.player(id));
        self.reeling.extend(me.is_some_and(|me| me.is_staggered(world.tick)).then_some(world.tick));
        let (radius, sky) = (room.rules.items.radius, room.rules.arena.sky);
        for item in world.items.iter().filter(|item| item.origin == Origin::Sky) {
            let is_new = self.items.insert(item.id);
            // The sleigh flies well below the edge, and lets its gifts go from rest.
            let is_from_the_sleigh =
                item.y.position < sky - Length::units(200) && item.y.velocity.abs().0 < 150;
            self.pop_ins +=
                u32::from(is_new && item.y.position - radius < sky && !is_from_the_sleigh);
        }
    }
}
