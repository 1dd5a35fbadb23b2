//! Parties that grow and shrink across eight at every moment of a cup, with people who vanish for minutes.
//!
//! It has no sessions, which `chaos` covers, and so can afford a quarter of an hour for each seed.
//! `GIFTFALL_PARTY_SEEDS=0..2000` runs more of them.

use std::collections::{BTreeMap, BTreeSet};

use giftfall_shared::protocol::{Choice, MemberId};
use giftfall_shared::room::Room;
use giftfall_shared::sim::{Mode, Phase, PlayerId, Team};
use giftfall_tests::report::{on_all_cores, seeds};
use giftfall_tests::simulated::Hall;
use giftfall_tests::simulated::own_arenas::harbour;
use serde_json::json;

use crate::*;

const FRAMES: u32 = 900 * 30;
/// The longest that any phase outside the lobby lasts here, while anyone is there.
const LONGEST_PHASE_FRAMES: u32 = 33 * 30;

struct Chaos {
    hall: Hall,
    random: fastrand::Rng,
    members: Vec<MemberId>,
    /// The number of people that it drifts towards.
    crowd: usize,
    /// What each row should have, from what it gained round by round.
    points: BTreeMap<PlayerId, u16>,
    /// The round and its phase, and for how many frames people have been kept in that.
    phase: (u8, Phase),
    phase_frames: u32,
    finals: u32,
    deals_of_several: u32,
}

impl Chaos {
    fn disturb(&mut self) {
        let Self { hall, random, members, crowd, .. } = self;
        let anyone = random.choice(members.iter().copied()).unwrap_or(MemberId(1));
        let here = members.iter().copied().filter(|&member| hall.room.is_present(member));
        let present = random.choice(here.collect::<Vec<_>>()).unwrap_or(anyone);
        let (host, player) =
            (hall.room.info().host.unwrap_or(present), random.u16(1..members.len() as u16 + 9));
        let is_short = hall.room.people_count() < *crowd;
        match random.u32(..40) {
            0 => *crowd = [0, 2, 7, 8, 9, 10, 17, 30][random.usize(..8)],
            1..8 if is_short => {
                let names = &NAMES[random.usize(..4)..][..[1, 1, 1, 2, 4, 0][random.usize(..6)]];
                if let Ok(member) = hall.join(names) {
                    hall.pilots.insert(member, Style::Script.pilot(0));
                    members.push(member);
                }
            }
            8..20 if is_short && !members.is_empty() => _ = hall.come_back(anyone),
            1..8 => hall.room.leave(present),
            8..15 => hall.room.disconnect(present),
            20 => {
                hall.room =
                    Room::restore(&hall.room.checkpoint(), 30).expect("a checkpoint restores");
                let held: Vec<_> =
                    members.iter().filter(|&&member| hall.room.is_present(member)).collect();
                held.into_iter()
                    .filter(|_| random.u32(..8) > 0)
                    .for_each(|&member| _ = hall.come_back(member));
            }
            21..30 => {
                let mode = if random.bool() {
                    "shuffle"
                } else {
                    Mode::ALL[random.usize(..Mode::ALL.len())].name()
                };
                let own = harbour(random.i16(0..20)).link();
                let arenas = &[own.as_str(), "belfry"][..random.usize(..3)];
                let requests = [
                    json!({"game": {"mode": mode, "arenas": arenas, "rounds": ([1, 3, 3, 5][random.usize(..4)])}}),
                    json!({"bots": random.u8(..4)}),
                    json!({"screen": random.u32(..3) == 0}),
                    json!({"lock": random.u32(..8) == 0}),
                    json!({"kick": player}),
                    json!({"host": player}),
                    json!({"reset_name": player}),
                    json!({"end": random.u32(..6) == 0}),
                ];
                hall.room.handle_text(host, &requests[random.usize(..requests.len())].to_string());
            }
            30..33 => hall.room.handle_text(host, r#"{"start":true}"#),
            _ => {
                let requests = [
                    json!({"drop": {"x": random.i32(..)}}),
                    json!({"name": NAMES[random.usize(..8)]}),
                ];
                hall.room.handle_text(present, &requests[random.usize(..2)].to_string());
            }
        }
    }

    fn check_seats(&self) {
        let (room, mut seated) = (&self.hall.room, BTreeSet::new());
        for court in room.courts() {
            let (world, seats) = (court.world(), &court.told().info.seats);
            assert!(
                (world.tick, world.round.phase) == (room.world().tick, room.phase()),
                "heats are out of step"
            );
            assert!(
                world
                    .players
                    .iter()
                    .map(|player| player.id)
                    .eq(seats.iter().map(|seat| seat.player))
            );
            assert!(seats.iter().all(|seat| seated.insert(seat.player)), "someone has two seats");
            assert_eq!(
                seats.iter().map(|seat| seat.colour).collect::<BTreeSet<_>>().len(),
                seats.len()
            );
            let [suns, moons] = Team::BOTH
                .map(|team| world.players.iter().filter(|one| one.team == Some(team)).count());
            assert!(suns == moons || room.phase() == Phase::Results, "the teams are uneven");
        }
        if room.phase() == Phase::Lobby {
            assert_eq!(
                self.people_seated(),
                room.people_count(),
                "someone has no place in the lobby"
            );
            assert!(room.people_count() > 8 || room.courts().len() == 1);
        }
    }

    fn people_seated(&self) -> usize {
        let seats = self.hall.room.courts().iter().flat_map(|court| &court.told().info.seats);
        seats.filter(|seat| seat.member.is_some()).count()
    }

    fn check_the_deal(&mut self) {
        let room = &self.hall.room;
        if room.party().heat.is_final {
            self.finals += 1;
            assert_eq!(self.hall.heat_sizes(), [room.people_count().div_ceil(2).min(8)]);
        } else {
            self.deals_of_several += u32::from(room.courts().len() > 1);
            assert_eq!(
                self.people_seated(),
                room.people_count(),
                "someone who is here was not dealt in"
            );
        }
    }

    fn check_the_table(&mut self, has_a_new_result: bool) {
        let (room, table) = (&self.hall.room, self.hall.room.table());
        let names: BTreeSet<_> = table.iter().map(|row| &row.name).collect();
        let ids: BTreeSet<_> = table.iter().map(|row| row.player).collect();
        assert!(names.len() == table.len() && ids.len() == table.len(), "two rows are alike");
        for row in table {
            let points = self.points.entry(row.player).or_default();
            *points += if has_a_new_result { row.gained } else { 0 };
            assert_eq!(row.points, *points, "a row's points do not add up");
        }
        assert!(
            self.points.iter().all(|(id, &points)| points == 0 || ids.contains(id)),
            "a row was lost"
        );
        assert!(table.is_sorted_by_key(|row| (!row.points, row.place)));
        let seats = room.courts().iter().flat_map(|court| &court.told().info.seats);
        let mut people = seats.filter(|seat| seat.member.is_some());
        assert!(people.all(|seat| ids.contains(&seat.player)), "a player has no row");
    }

    fn run_frame(&mut self) {
        self.hall.run_frame();
        while self.hall.room.poll_event().is_some() {}
        self.check_seats();
        let room = &self.hall.room;
        let now = (room.game().cup.as_ref().map_or(0, |cup| cup.round), room.phase());
        let is_new = std::mem::replace(&mut self.phase, now) != now;
        let is_excused = is_new || now.1 == Phase::Lobby || room.people_count() == 0;
        // Ending a cup during a result starts the champion's showing, and a move stops the clock.
        let is_under_way = room.world().round.ticks_left(room.world().tick) > Some(0);
        self.phase_frames = if is_excused || is_under_way { 0 } else { self.phase_frames + 1 };
        assert!(self.phase_frames < 60, "the room is stuck in {now:?}");
        assert!(room.world().round.ticks_left(room.world().tick) < Some(2 * LONGEST_PHASE_FRAMES));
        match now.1 {
            Phase::Lobby => return self.points.clear(),
            Phase::Countdown if is_new => self.check_the_deal(),
            _ => {}
        }
        self.check_the_table(is_new && now.1 == Phase::Results);
    }
}

/// Returns how many finals, and how many rounds of several heats, it played.
fn run(seed: u64) -> [u32; 2] {
    let mut chaos = Chaos {
        hall: Hall::new(Choice { rounds: 3, ..Choice::default() }, 6, 0, seed),
        random: fastrand::Rng::with_seed(seed),
        members: Vec::new(),
        crowd: 9,
        points: BTreeMap::new(),
        phase: (0, Phase::Lobby),
        phase_frames: 0,
        finals: 0,
        deals_of_several: 0,
    };
    for _ in 0..FRAMES {
        while chaos.random.u32(..12) == 0 {
            chaos.disturb();
        }
        chaos.run_frame();
    }
    chaos.members.iter().for_each(|&member| chaos.hall.room.disconnect(member));
    (0..FRAMES + 200).for_each(|_| chaos.hall.room.advance());
    assert!(chaos.hall.room.is_over() && chaos.people_seated() == 0);
    [chaos.finals, chaos.deals_of_several]
}

#[test]
fn everyone_has_a_seat_and_one_row_that_adds_up_and_no_room_gets_stuck() {
    let seeds = seeds("GIFTFALL_PARTY_SEEDS", 0..16);
    let outcomes = on_all_cores(seeds.end - seeds.start, |offset| {
        let seed = seeds.start + offset;
        std::panic::catch_unwind(|| run(seed)).unwrap_or_else(|_| panic!("seed {seed} failed"))
    });
    let total = |index: usize| outcomes.iter().map(|counts| counts[index]).sum::<u32>();
    assert!(total(0) > 0 && total(1) > total(0), "{outcomes:?}");
}
