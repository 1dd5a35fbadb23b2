//! A room and its sessions under random joins, leaves, cuts, stalls and phase changes.
//!
//! `GIFTFALL_CHAOS_SEEDS=0..10000` runs more seeds, and `17..18` repeats one.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use giftfall_shared::protocol::v1::ServerSection;
use giftfall_shared::protocol::{Change, ClientMessage, Delta};
use giftfall_shared::room::RoomSettings;
use giftfall_shared::session::Fault;
use giftfall_shared::sim::{Axis, Handling, Happening, Length, OrnamentId, PlayerId};
use giftfall_tests::report::on_all_cores;
use giftfall_tests::simulated::join_as;

use crate::*;

const QUICK_SEEDS: &str = "0..100";
const FRAMES: u32 = 2400;

struct Chaos {
    sim: Simulation,
    random: fastrand::Rng,
    /// Catches less spills in this round, counted from the events alone.
    tally: HashMap<PlayerId, i32>,
}

impl Chaos {
    fn new(seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let settings = RoomSettings { public: random.bool(), ..settings(random.u16(5..25), seed) };
        Self { sim: Simulation::new(settings), random, tally: HashMap::new() }
    }

    fn disturb(&mut self) {
        let Self { sim, random, .. } = self;
        let active = (0..sim.clients.len()).map(ClientId).filter(|&id| sim[id].is_active());
        let span = millis([100, 700, 3000, 8000, 40_000][random.usize(..5)]).mul_f64(random.f64());
        match (random.u32(..20), random.choice(active.collect::<Vec<_>>())) {
            (0..4, _) | (_, None) => {
                let link = [LinkProfile::steady, LinkProfile::jittery, LinkProfile::stalling]
                    [random.usize(..3)];
                let join = join_as(&NAMES[..[0, 1, 1, 1, 2, 4][random.usize(..6)]]);
                let pilot = Style::Planner(BotStrength::Easy).pilot(random.u64(..));
                sim.dial(join, link(random.u64(..400)), pilot);
            }
            (4, Some(id)) => sim.leave(id),
            (5, Some(id)) => sim.vanish(id),
            (6 | 7, Some(id)) => sim.cut(id),
            (8 | 9, Some(id)) => sim.stall_link(id, span),
            (10, Some(id)) => sim[id].next_frame += span,
            (11, Some(id)) => sim.suspend(id, span, random.bool()),
            (12, _) => sim.stall_server(span / 4),
            (13, Some(id)) => sim[id].send(ClientMessage::SetBots(random.u8(..10))),
            (14, Some(id)) => sim[id].send(ClientMessage::Ready(false)),
            (15, Some(id)) => {
                let Some(player) =
                    random.choice(sim.room.world().players.iter()).map(|player| player.id)
                else {
                    return;
                };
                let requests = [
                    ClientMessage::Kick(player),
                    ClientMessage::AddSeat(join_as(&["Ivo"]).seats[0].clone()),
                    ClientMessage::SetPublic(random.bool()),
                    ClientMessage::Handle(player, Handling::Grab(OrnamentId(3))),
                ];
                sim[id].send(requests[random.usize(..4)].clone());
            }
            (16, Some(id)) => sim[id].send(ClientMessage::Start),
            _ => sim.ready_all(),
        }
    }

    fn run_frame(&mut self) {
        self.sim.run_frame();
        self.check_sessions();
        self.check_scores();
        self.check_roster();
    }

    fn check_sessions(&self) {
        for client in self.sim.clients.iter() {
            assert!(!matches!(client.fault, Some(Fault::Unreadable(_))), "{:?}", client.fault);
            if let Some(confirmed) = client.connection.confirmed().filter(|_| client.is_active()) {
                let world = &confirmed.world;
                assert!(
                    self.sim.history.get(&world.tick) == Some(world),
                    "a session's world differs"
                );
            }
        }
    }

    fn check_scores(&mut self) {
        let room = &self.sim.room;
        for event in room.events() {
            match event.what {
                Happening::Caught { by, .. } => {
                    *self.tally.entry(by).or_default() +=
                        i32::from(event.kind.value(&Default::default()));
                }
                Happening::Hit { player, spilled: true, .. } => {
                    *self.tally.entry(player).or_default() -= 1
                }
                _ => {}
            }
        }
        if self.sim.phase() == Phase::Lobby {
            self.tally.clear();
        }
        for player in &room.world().players {
            let tally = self.tally.get(&player.id).copied().unwrap_or(0);
            assert_eq!(i32::from(player.status.score), tally, "a score does not add up");
        }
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
    }

    /// After a calm spell everyone is back in step, and after they go nothing is left.
    fn wind_down(mut self) {
        self.sim.calm();
        (0..300).for_each(|_| self.run_frame());
        for client in self.sim.clients.iter().filter(|client| client.is_active()) {
            let lag = self.sim.room.world().tick.since(client.confirmed().world.tick);
            assert!(client.connection.is_joined() && lag < 40, "a session is {lag} ticks behind");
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
    let seeds = std::env::var("GIFTFALL_CHAOS_SEEDS").unwrap_or(QUICK_SEEDS.to_owned());
    let (first, end) = seeds.split_once("..").expect("seeds are given as FIRST..END");
    let [first, end] = [first, end].map(|seed| seed.parse::<u64>().unwrap());
    let outcomes = on_all_cores(end - first, |offset| run(first + offset, |_| {}));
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
            Delta { ticks: 0, changes }.write_to(&mut message);
            client.connection.handle_message(now, &message).unwrap();
        }
    });
    assert_eq!(outcome, Err("seed 3: a session's world differs".to_owned()));
}
