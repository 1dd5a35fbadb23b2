//! A room and its sessions under random joins, leaves, requests, cuts, stalls and moves.
//!
//! `GIFTFALL_CHAOS_SEEDS=0..10000` runs more seeds, and `17..18` repeats one.

use std::collections::{HashMap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use giftfall_shared::protocol::{
    Change, Choice, ChoiceRequest, ClientMessage, Delta, Join, Look, MemberId, RoomInfo,
    SeatRequest, ServerMessage, Standing,
};
use giftfall_shared::room::{Room, RoomSettings};
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{Axis, Handling, Happening, Help, Length, OrnamentId, PlayerId, World};
use giftfall_tests::report::{on_all_cores, seeds};
use giftfall_tests::simulated::{Client, fidget, join_as};

use crate::*;

const FRAMES: u32 = 2400;

struct Chaos {
    sim: Simulation,
    random: fastrand::Rng,
    /// Catches less spills in this round, counted from the events alone.
    tally: HashMap<PlayerId, i32>,
    /// What each player had yet to deliver when they were last seen.
    sacks: HashMap<PlayerId, u16>,
    /// Worlds that the history has since replaced: people come and go while a moved room stands still.
    stills: Vec<World>,
    /// Members who have asked to be the big screen.
    stood_aside: Vec<MemberId>,
}

/// From a small pool, so that they clash. Most are at some limit, or change when they are cleaned.
fn any_name(random: &mut fastrand::Rng) -> String {
    match random.u32(..10) {
        0 => "👨\u{200d}👩\u{200d}👧\u{200d}👦".repeat(10) + "さく",
        1 => "sixteen letters!".to_owned(),
        2 => "Zoe\u{200b}\u{308}".to_owned(),
        3 => format!("x{}\u{600}", "\u{301}".repeat(7)),
        4 => "\u{d4e}".repeat(8),
        5 => ["ADA", "Ada 2", "Holly", ""][random.usize(..4)].to_owned(),
        _ => NAMES[random.usize(..NAMES.len())].to_owned(),
    }
}

fn any_seat(random: &mut fastrand::Rng) -> SeatRequest {
    let mut choices = vec!["x".repeat(random.usize(41..44)); [0, 12, 14][random.usize(..3)]];
    choices.insert(0, format!("colour:{}", random.u8(..10)));
    let look = Look { seed: [0, u32::MAX][random.usize(..2)], choices };
    SeatRequest { name: any_name(random), look, bot: random.u32(..4) == 0 }
}

fn any_choice(random: &mut fastrand::Rng) -> ChoiceRequest {
    let mut pick =
        |names: &str| random.choice(names.split(' ').collect::<Vec<_>>()).map(str::to_owned);
    ChoiceRequest {
        mode: pick("shuffle classic catch teams delivery together tag"),
        arena: pick("shuffle shuffle village ridge"),
        twist: pick("shuffle none snowball-fight"),
        rounds: Some([1, 3, 7][random.usize(..3)]),
        ..ChoiceRequest::default()
    }
}

fn any_request(random: &mut fastrand::Rng, world: &World) -> ClientMessage {
    let player = random.choice(&world.players).map_or(PlayerId(u16::MAX), |player| player.id);
    match random.u32(..14) {
        0 | 1 => ClientMessage::Kick(player),
        2 | 3 => ClientMessage::AddSeat(any_seat(random)),
        4 => ClientMessage::SetPublic(random.bool()),
        5 => ClientMessage::Handle(player, Handling::Grab(OrnamentId(3))),
        6 => ClientMessage::SetBots([0, 3, 8, u8::MAX][random.usize(..4)]),
        7 => ClientMessage::SetBotStrength(BotStrength::ALL[random.usize(..3)]),
        8 => ClientMessage::SetRoundSeconds([0, 5, 12, 601][random.usize(..4)]),
        9 => ClientMessage::StandAside,
        10 if random.bool() => ClientMessage::Restyle(player, any_seat(random)),
        10 => ClientMessage::SetHelp(player, Help::ALL[random.usize(..3)]),
        11 | 12 => ClientMessage::Choose(any_choice(random).into()),
        _ => ClientMessage::Start,
    }
}

impl Chaos {
    fn new(seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let settings = RoomSettings {
            public: random.bool(),
            choice: Choice::default(),
            ..settings(random.u16(5..25), seed)
        };
        Self {
            sim: Simulation::new(settings),
            random,
            tally: HashMap::new(),
            sacks: HashMap::new(),
            stills: Vec::new(),
            stood_aside: Vec::new(),
        }
    }

    fn disturb(&mut self) {
        let Self { sim, random, .. } = self;
        let active = (0..sim.clients.len()).map(ClientId).filter(|&id| sim[id].is_active());
        let span = millis([100, 700, 3000, 8000, 40_000][random.usize(..5)]).mul_f64(random.f64());
        match (random.u32(..22), random.choice(active.collect::<Vec<_>>())) {
            (0..4, _) | (_, None) => {
                let link = [LinkProfile::steady, LinkProfile::jittery, LinkProfile::stalling]
                    [random.usize(..3)];
                let seats = (0..[0, 1, 1, 1, 2, 4][random.usize(..6)]).map(|_| any_seat(random));
                let seats = seats.collect();
                let join = Join { seats, ..join_as(&[]) };
                let pilot = match random.bool() {
                    true => Style::Planner(BotStrength::Easy).pilot(random.u64(..)),
                    false => fidget(random.u64(..)),
                };
                sim.dial(join, link(random.u64(..400)), pilot);
            }
            (4, Some(id)) => sim.leave(id),
            (5, Some(id)) => sim.vanish(id),
            (6 | 7, Some(id)) => sim.cut(id),
            (8 | 9, Some(id)) => sim.stall_link(id, span),
            (10, Some(id)) => sim[id].next_frame += span,
            (11, Some(id)) => sim.suspend(id, span, random.bool()),
            (12, _) => sim.stall_server(span / 4),
            (13, _) => sim.fail_over(&sim.room.checkpoint(), [0, 60, 180][random.usize(..3)]),
            (14, Some(id)) => sim[id].send(ClientMessage::Ready(false)),
            (15..19, Some(anyone)) => {
                let is_host =
                    |client: &Client| client.connection.confirmed().is_some_and(Confirmed::is_host);
                let host = sim.clients.iter().rposition(is_host).filter(|_| random.bool());
                // They travel in one message, and so fall in one frame.
                for _ in 0..random.u32(1..5) {
                    let request = any_request(random, sim.room.world());
                    let client = &mut sim[host.map_or(anyone, ClientId)];
                    let member = client.connection.confirmed().map(|room| room.welcome.member);
                    self.stood_aside
                        .extend(member.filter(|_| request == ClientMessage::StandAside));
                    client.send(request);
                }
            }
            _ => sim.ready_all(),
        }
    }

    fn run_frame(&mut self) {
        // Not the room's world, which someone may have left since it was sent.
        let last_sent = self.sim.history.values().next_back().cloned();
        self.sim.run_frame();
        self.stills.extend(last_sent.filter(|world| world.tick == self.sim.room.world().tick));
        self.check_sessions();
        self.check_scores();
        self.check_roster();
        self.check_cup();
        self.check_item_ids();
        if self.random.u32(..25) == 0 {
            self.check_restoring();
        }
    }

    fn check_sessions(&self) {
        for client in self.sim.clients.iter() {
            assert!(
                !matches!(client.fault, Some(ConnectionError::Unreadable(_))),
                "{:?}",
                client.fault
            );
            if let Some(confirmed) = client.connection.confirmed().filter(|_| client.is_active()) {
                let world = &confirmed.world;
                assert!(
                    self.sim.history.get(&world.tick) == Some(world) || self.stills.contains(world),
                    "a session's world differs"
                );
            }
        }
    }

    fn check_item_ids(&self) {
        let items = &self.sim.room.world().items;
        let ids: HashSet<_> = items.iter().map(|item| item.id.0).collect();
        assert_eq!(ids.len(), items.len(), "two items have one id");
    }

    fn check_scores(&mut self) {
        let room = &self.sim.room;
        self.sacks.extend(
            room.world()
                .players
                .iter()
                .map(|player| (player.id, room.world().mode.carried_by(player.id))),
        );
        for event in room.events() {
            match event.what {
                Happening::Caught { by, .. } => {
                    *self.tally.entry(by).or_default() += i32::from(event.kind.value(room.rules()));
                }
                Happening::Hit { player, spilled, .. }
                | Happening::Bowled { player, spilled, .. } => {
                    *self.tally.entry(player).or_default() -= i32::from(spilled);
                }
                _ => {}
            }
        }
        if matches!(self.sim.phase(), Phase::Lobby | Phase::Countdown) {
            self.tally.clear();
        }
        if self.sim.phase() == Phase::Playing {
            for player in &room.world().players {
                self.tally.entry(player.id).or_default();
            }
        }
        if self.sim.phase() == Phase::Results {
            let with_sack = |row: &Standing| {
                (
                    row.seat.player,
                    i32::from(row.score + self.sacks.get(&row.seat.player).unwrap_or(&0)),
                )
            };
            let rows = room.info().standings.iter().map(with_sack);
            assert!(rows.collect::<HashMap<_, _>>() == self.tally, "the result leaves someone out");
        }
        for player in &room.world().players {
            let tally = self.tally.get(&player.id).copied().unwrap_or(0);
            assert_eq!(
                i32::from(player.status.score + self.sacks[&player.id]),
                tally,
                "a score does not add up"
            );
        }
    }

    fn check_cup(&self) {
        let room = &self.sim.room;
        assert_eq!(room.game().cup.is_none(), self.sim.phase() == Phase::Lobby);
        let Some(cup) = &room.game().cup else { return };
        let rowless = room.info().seats.iter().filter(|seat| cup.row(seat.player).is_none());
        assert!(rowless.count() <= usize::from(!cup.teams.is_empty()), "a player has no row");
        assert!(cup.round <= cup.rounds && cup.rows.is_sorted_by_key(|row| !row.points));
    }

    fn check_roster(&self) {
        let (world, info) = (self.sim.room.world(), self.sim.room.info());
        assert!(
            world
                .players
                .iter()
                .map(|player| player.id)
                .eq(info.seats.iter().map(|seat| seat.player))
        );
        for (index, seat) in info.seats.iter().enumerate() {
            let earlier = &info.seats[..index];
            assert!(
                earlier.iter().all(|other| other.name != seat.name && other.colour != seat.colour)
            );
            assert!(seat.member.is_none() || info.host.is_some());
        }
        let mut people = info.seats.iter().filter(|seat| !seat.bot).peekable();
        let is_big_screen = info.host.is_some_and(|host| self.stood_aside.contains(&host))
            && info.seats.iter().all(|seat| seat.member != info.host);
        let has_no_people = people.peek().is_none();
        assert!(
            has_no_people || is_big_screen || people.any(|seat| seat.member == info.host),
            "the host is no person"
        );
    }

    /// However often the room is restored, it is the same room with everyone's seat held.
    fn check_restoring(&self) {
        let (room, saved) = (&self.sim.room, self.sim.room.checkpoint());
        let mut held = RoomInfo::clone(room.info());
        for seat in &mut held.seats {
            seat.connected = seat.member.is_none();
        }
        let mut bytes = saved.clone();
        for _ in 0..3 {
            let copy = Room::restore(&bytes, 60).expect("a checkpoint does not restore");
            let is_same = copy.world() == room.world()
                && copy.tree() == room.tree()
                && copy.bans() == room.bans()
                && copy.rules() == room.rules()
                && copy.game() == room.game()
                && *copy.info() == held;
            assert!(is_same, "a restored room differs");
            bytes = copy.checkpoint();
            assert!(bytes == saved, "a restored room saves differently");
        }
    }

    /// After a calm spell everyone is back in step, and after they go nothing is left.
    fn wind_down(mut self) {
        self.sim.calm();
        (0..300).for_each(|_| self.run_frame());
        for client in self.sim.clients.iter().filter(|client| client.is_active()) {
            let lag = self.sim.room.world().tick.since(client.confirmed().world.tick);
            assert!(client.connection.is_joined() && lag < 40, "a session is {lag} ticks behind");
            let (known, room) = (client.confirmed(), &self.sim.room);
            if known.world.round == room.world().round {
                assert!(known.rules == *room.rules(), "a session has other rules");
            }
        }
        for id in (0..self.sim.clients.len()).map(ClientId) {
            [Simulation::leave, Simulation::vanish][self.random.usize(..2)](&mut self.sim, id);
        }
        (0..36 * 30).for_each(|_| self.run_frame());
        let info = self.sim.room.info();
        assert!(self.sim.room.is_over() && info.host.is_none() && info.spectators == 0);
        assert!(info.seats.iter().all(|seat| seat.member.is_none()), "a seat is left behind");
    }
}

/// Plays one seed, calling `meddle` before each frame. Returns what went wrong.
fn run(seed: u64, meddle: impl Fn(&mut Simulation)) -> Result<(), String> {
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        let mut chaos = Chaos::new(seed);
        for _ in 0..FRAMES {
            if chaos.random.u32(..20) == 0 {
                chaos.disturb();
            }
            meddle(&mut chaos.sim);
            chaos.run_frame();
        }
        chaos.wind_down();
    }));
    outcome.map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        format!("seed {seed}: {}", text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("?"))
    })
}

#[test]
fn sessions_agree_with_the_room_through_any_disturbance() {
    let seeds = seeds("GIFTFALL_CHAOS_SEEDS", 0..100);
    let outcomes =
        on_all_cores(seeds.end - seeds.start, |offset| run(seeds.start + offset, |_| {}));
    assert!(!outcomes.is_empty());
    assert_eq!(outcomes.into_iter().filter_map(Result::err).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_check_catches_a_frame_that_is_off_by_one() {
    let outcome = run(3, |sim| {
        let now = sim.now;
        for client in sim.clients.iter_mut().filter(|client| client.connection.is_joined()) {
            let Some(item) = client.confirmed().world.items.first() else { continue };
            let (changes, mut message) =
                (vec![Change::ItemX(item.id, Axis::at(Length(1)))], Vec::new());
            ServerMessage::Delta(Delta { ticks: 0, changes }).write_to(&mut message);
            client.connection.handle_message(now, &message).unwrap();
        }
    });
    assert_eq!(outcome, Err("seed 3: a session's world differs".to_owned()));
}
