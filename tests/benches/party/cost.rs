//! A whole cup, from the first arrival to the champion, with a big screen and a binary feed for everyone.

use std::time::Duration;

use giftfall_shared::protocol::json::JsonRequest;
use giftfall_shared::protocol::{
    BotStrength, Choice, ClientMessage, FRAMES_PER_SECOND, MemberId, ServerInfo,
};
use giftfall_shared::room::{Outgoing, Protocol};
use giftfall_shared::sim::{Length, Phase};
use giftfall_tests::report::{Report, cpu_time};
use giftfall_tests::simulated::Hall;
use giftfall_tests::tournament::{ROUND_SECONDS, Style};

use crate::{SIZES, row};

const ARRIVAL_FRAMES: usize = 10 * FRAMES_PER_SECOND as usize;
const SEEDS: u64 = 2;
const SCREEN: MemberId = MemberId(1);

#[derive(Clone, Copy, Default)]
struct Cost {
    worst_frame: Duration,
    /// To all the phones.
    bytes: usize,
    bytes_while_arriving: usize,
}

struct Evening {
    hall: Hall,
    members: Vec<MemberId>,
    random: fastrand::Rng,
    frames: u32,
    cost: Cost,
}

impl Evening {
    /// Whoever has no seat taps twice a second, and cheers as often.
    fn sky_requests(&mut self) -> Vec<(MemberId, JsonRequest)> {
        let (room, mut requests) = (&self.hall.room, Vec::new());
        if room.phase() != Phase::Playing || !room.party().heat.is_final {
            return requests;
        }
        for &member in &self.members[1..] {
            let finalist = self.random.choice(&room.world().players).map(|player| player.id);
            let message = match (self.random.u32(..FRAMES_PER_SECOND / 2), finalist) {
                (0, _) => {
                    ClientMessage::Drop(Length(self.random.i32(0..room.rules().arena.width.0)))
                }
                (1, Some(finalist)) => ClientMessage::Cheer(finalist),
                _ => continue,
            };
            requests.push((member, JsonRequest::Common(message)));
        }
        requests
    }

    /// Times what a worker does for a room but for its sockets, with the checkpoints of a cluster.
    fn run_frame(&mut self, arrivals: usize) {
        let mut requests = self.hall.inputs();
        requests.extend(self.sky_requests());
        let mut ack = Vec::new();
        ClientMessage::Ack(self.hall.room.world().tick).write_to(&mut ack);

        let start = cpu_time();
        for _ in 0..arrivals {
            let name = format!("Guest {}", self.members.len());
            let member = self.hall.join(&[&name]).expect("there is space");
            self.hall
                .pilots
                .insert(member, Style::Planner(BotStrength::Normal).pilot(member.0.into()));
            self.members.push(member);
        }
        let room = &mut self.hall.room;
        self.members.iter().for_each(|&member| room.handle_binary(member, &ack));
        requests.into_iter().for_each(|(member, request)| room.handle(member, request));
        room.advance();
        while room.poll_event().is_some() {}
        for &member in &self.members {
            room.transmit(member, &ServerInfo::default(), |outgoing| match outgoing {
                Outgoing::Binary(bytes) if member != SCREEN => self.cost.bytes += bytes.len(),
                _ => {}
            });
        }
        if room.has_news() || self.frames.is_multiple_of(FRAMES_PER_SECOND) {
            std::hint::black_box(room.checkpoint());
        }
        self.cost.worst_frame = self.cost.worst_frame.max(cpu_time() - start);
        self.frames += 1;
    }
}

fn play(people: usize, seed: u64) -> Cost {
    let mut hall = Hall::new(Choice::default(), ROUND_SECONDS, 0, seed);
    hall.protocol = Protocol::Binary;
    let screen = hall.join(&[]).expect("the room is empty");
    hall.room.handle(screen, JsonRequest::Common(ClientMessage::SetScreen(true)));
    let random = fastrand::Rng::with_seed(seed);
    let mut evening =
        Evening { hall, members: vec![screen], random, frames: 0, cost: Cost::default() };
    for frame in 1..=ARRIVAL_FRAMES {
        evening.run_frame(people * frame / ARRIVAL_FRAMES + 1 - evening.members.len());
    }
    evening.cost.bytes_while_arriving = evening.cost.bytes;
    evening.hall.room.handle(screen, JsonRequest::Common(ClientMessage::Start));
    evening.run_frame(0);
    assert_eq!(evening.hall.room.phase(), Phase::Countdown);
    while evening.hall.room.phase() != Phase::Lobby {
        evening.run_frame(0);
    }
    evening.cost
}

pub fn measure(report: &mut Report) {
    let cups = |people| (0..SEEDS).map(|seed| play(people, seed)).collect::<Vec<_>>();
    let (eight, parties) = (cups(8), SIZES.map(cups));
    let per_phone = |bytes: fn(&Cost) -> usize| {
        let mean = |cups: &[Cost], people| cups.iter().map(bytes).sum::<usize>() as f64 / people;
        std::array::from_fn(|index| mean(&parties[index], SIZES[index] as f64) / mean(&eight, 8.0))
    };
    let worst_ms = parties.each_ref().map(|cups| {
        cups.iter().map(|cup| cup.worst_frame).max().unwrap_or_default().as_secs_f64() * 1e3
    });
    row(report, "The room's worst frame, in ms of CPU", worst_ms, Some(16.0));
    let (cup, arrival) =
        (per_phone(|cost| cost.bytes), per_phone(|cost| cost.bytes_while_arriving));
    row(report, "Bytes to a phone in a cup, over a room of eight's", cup, Some(1.25));
    row(report, "The same while all join in ten seconds", arrival, None);
}
