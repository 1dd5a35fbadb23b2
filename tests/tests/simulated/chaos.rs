//! A room and its sessions under random joins, leaves, requests, cuts, stalls and moves.
//!
//! `GIFTFALL_CHAOS_SEEDS=0..10000` runs more seeds, and `17..18` repeats one.

use std::collections::{HashMap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;

use giftfall_shared::protocol::{
    Change, Choice, ChoiceRequest, ClientMessage, Delta, GameInfo, Join, Look, MemberId, RoomInfo,
    SHUFFLE, SeatRequest, ServerMessage, Standing,
};
use giftfall_shared::room::{Court, Room, RoomSettings};
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{Axis, Handling, Help, Length, OrnamentId, PlayerId, World};
use giftfall_tests::arenas::generate;
use giftfall_tests::report::{on_all_cores, seeds};
use giftfall_tests::simulated::ledger;
use giftfall_tests::simulated::{Client, fidget, join_as};

use crate::*;

const FRAMES: u32 = 2400;

struct Chaos {
    sim: Simulation,
    random: fastrand::Rng,
    /// Catches less spills in this round, counted from the events alone.
    tally: HashMap<PlayerId, i32>,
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
    static LINKS: LazyLock<[String; 20]> =
        LazyLock::new(|| std::array::from_fn(|seed| generate(seed as u64).link()));
    let own = [(); 2].map(|()| &LINKS[random.usize(..LINKS.len())]);
    let arenas = [None, Some(Vec::new()), Some(vec![own[0].clone(), "thaw".to_owned()])];
    let arenas = arenas[random.usize(..3)].clone();
    let mut pick =
        |names: &str| random.choice(names.split(' ').collect::<Vec<_>>()).map(str::to_owned);
    ChoiceRequest {
        mode: pick("shuffle classic catch teams delivery together tower trim parcel dodge tag"),
        arena: pick(&format!("shuffle shuffle shuffle village ridge {0} {0} {0:.60}", own[1])),
        arenas,
        twist: pick("shuffle none snowball-fight"),
        rounds: Some([1, 3, 7][random.usize(..3)]),
        ..ChoiceRequest::default()
    }
}

fn any_request(random: &mut fastrand::Rng, world: &World) -> ClientMessage {
    let player = random.choice(&world.players).map_or(PlayerId(u16::MAX), |player| player.id);
    match random.u32(..17) {
        0 | 1 => ClientMessage::Kick(player),
        2 | 3 => ClientMessage::AddSeat(any_seat(random)),
        4 => ClientMessage::SetPublic(random.bool()),
        5 => ClientMessage::Handle(player, Handling::Grab(OrnamentId(3))),
        6 => ClientMessage::SetBots([0, 3, 8, u8::MAX][random.usize(..4)]),
        7 => ClientMessage::SetBotStrength(BotStrength::ALL[random.usize(..3)]),
        8 => ClientMessage::SetRoundSeconds([0, 5, 12, 601][random.usize(..4)]),
        9 => ClientMessage::SetScreen(random.u32(..4) > 0),
        13 => {
            [ClientMessage::EndCup, ClientMessage::ResetName(player), ClientMessage::Cheer(player)]
                [random.usize(..3)]
            .clone()
        }
        14 => ClientMessage::Drop(Length(random.i32(..))),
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
                        .extend(member.filter(|_| request == ClientMessage::SetScreen(true)));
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
                    self.sim.history.get(&world.tick) == Some(world)
                        || self
                            .sim
                            .other_worlds
                            .get(&world.tick)
                            .is_some_and(|all| all.contains(world))
                        || self.stills.contains(world),
                    "a session's world differs"
                );
            }
        }
    }

    fn check_item_ids(&self) {
        for court in self.sim.room.courts() {
            let items = &court.world().items;
            let ids: HashSet<_> = items.iter().map(|item| item.id.0).collect();
            assert_eq!(ids.len(), items.len(), "two items have one id");
        }
    }

    fn check_scores(&mut self) {
        let (courts, phase) = (self.sim.room.courts(), self.sim.phase());
        let players = || {
            courts
                .iter()
                .flat_map(|court| court.world().players.iter().map(move |one| (court, one)))
        };
        if matches!(phase, Phase::Lobby | Phase::Countdown) {
            self.tally.clear();
        }
        // Everyone starts with nothing, but for a finalist's head start.
        for own in
            courts.iter().filter_map(|court| court.heat()).flat_map(|heat| heat.performances())
        {
            self.tally.entry(own.player).or_insert(own.head_start.into());
        }
        for (court, event) in
            courts.iter().flat_map(|court| court.told().events.iter().map(move |one| (court, one)))
        {
            if let Some((player, gain)) = ledger::gain(event, court.rules()) {
                *self.tally.entry(player).or_default() += gain;
            }
        }
        let is_audited = ledger::is_paid_by_events(self.sim.room.rules().mode);
        let held = |player: PlayerId, score: u16| {
            let sacks = courts.iter().map(|court| court.world().mode.carried_by(player));
            i32::from(score + sacks.sum::<u16>())
        };
        if phase == Phase::Results {
            let rows = courts.iter().flat_map(|court| &court.told().info.standings);
            let rows =
                rows.map(|row: &Standing| (row.seat.player, held(row.seat.player, row.score)));
            let rows: HashMap<_, _> = rows.collect();
            let is_everyone = rows.len() == self.tally.len()
                && rows.keys().all(|player| self.tally.contains_key(player));
            assert!(is_everyone, "the result leaves someone out");
            assert!(!is_audited || rows == self.tally, "a result does not add up");
        }
        for (_, player) in players().filter(|_| is_audited && phase != Phase::Countdown) {
            let tally = self.tally.get(&player.id).copied().unwrap_or(0);
            assert_eq!(held(player.id, player.status.score), tally, "a score does not add up");
        }
    }

    fn check_cup(&self) {
        for court in self.sim.room.courts().iter().map(|court| court.told()) {
            assert_eq!(court.game.cup.is_none(), self.sim.phase() == Phase::Lobby);
            let Some(cup) = &court.game.cup else { return };
            let mut rowless = court.info.seats.iter().filter(|seat| cup.row(seat.player).is_none());
            assert!(
                rowless.all(|seat| seat.member.is_none() && !cup.teams.is_empty()),
                "a player has no row"
            );
            assert!(cup.round <= cup.rounds && cup.rows.is_sorted_by_key(|row| !row.points));
        }
    }

    fn check_roster(&self) {
        let (courts, host) = (self.sim.room.courts(), self.sim.room.info().host);
        for court in courts {
            let seats = &court.told().info.seats;
            assert!(
                court
                    .world()
                    .players
                    .iter()
                    .map(|player| player.id)
                    .eq(seats.iter().map(|seat| seat.player))
            );
            assert_eq!(
                seats.iter().map(|seat| seat.colour).collect::<HashSet<_>>().len(),
                seats.len()
            );
        }
        let seats = || courts.iter().flat_map(|court| &court.told().info.seats);
        assert_eq!(seats().map(|seat| &seat.name).collect::<HashSet<_>>().len(), seats().count());
        let is_big_screen = host.is_some_and(|host| self.stood_aside.contains(&host));
        // A heat may have had space for only some of a sofa, and its person may be one of the others.
        let host_seats = seats().filter(|seat| seat.member == host).count();
        let host_people = host.map_or(0, |host| self.sim.room.names_of(host).len());
        let is_waiting = self.sim.phase() != Phase::Lobby && host_seats < host_people.max(1);
        let mut people = seats().filter(|seat| !seat.bot && seat.connected).peekable();
        if people.peek().is_some() {
            let is_a_person = seats().any(|seat| !seat.bot && seat.member == host);
            assert!(
                host.is_some() && (is_big_screen || is_waiting || is_a_person),
                "the host is no person"
            );
        }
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
                && *copy.info() == RoomInfo { host: copy.info().host, ..held.clone() }
                && copy.table() == room.table()
                && copy
                    .courts()
                    .iter()
                    .map(Court::world)
                    .eq(room.courts().iter().map(Court::world));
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
            let GameInfo { choice, offers, .. } = &known.game;
            let is_known = choice.arena == SHUFFLE || offers.arena(&choice.arena).is_some();
            assert!(is_known, "a session lacks the chosen arena");
        }
        for id in (0..self.sim.clients.len()).map(ClientId) {
            [Simulation::leave, Simulation::vanish][self.random.usize(..2)](&mut self.sim, id);
        }
        (0..36 * 30).for_each(|_| self.run_frame());
        let info = self.sim.room.info();
        assert!(
            self.sim.room.is_deserted()
                && info.host.is_none()
                && self.sim.room.party().count == Default::default()
        );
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
