//! More than eight: heats, one table, the final and the sky.

use std::collections::BTreeSet;

use giftfall_shared::protocol::{Choice, ClientMessage, MAX_PEOPLE, MemberId, Refusal};
use giftfall_shared::room::RoomSettings;
use giftfall_shared::session::{Replay, SessionEvent};
use giftfall_shared::sim::*;
use giftfall_tests::simulated::{Hall, idle};
use serde_json::json;

use crate::*;

pub const HOST: MemberId = MemberId(1);

fn cup_of(rounds: u8, mode: &str) -> Choice {
    Choice { rounds, mode: mode.to_owned(), ..Choice::default() }
}

/// Everyone runs at gifts, which is enough to part them.
fn lively(choice: Choice, round_seconds: u16, people: usize, seed: u64) -> Hall {
    let mut hall = Hall::new(choice, round_seconds, people, seed);
    hall.pilots = (1..=people as u32).map(|id| (MemberId(id), Style::Script.pilot(0))).collect();
    hall
}

#[test]
fn everyone_plays_every_round_before_the_final_and_there_is_one_champion() {
    for (people, finalists) in [(9, 5), (25, 8), (64, 8), (256, 8)] {
        let mut hall = lively(cup_of(3, "catch"), 6, people, 1);
        hall.start();
        for round in 1..=2 {
            hall.run_to_round(round);
            let (sizes, courts) = (hall.heat_sizes(), hall.room.courts());
            assert_eq!((sizes.iter().sum::<usize>(), sizes.len()), (people, people.div_ceil(8)));
            assert!(sizes.iter().all(|size| sizes[0].abs_diff(*size) <= 1), "{sizes:?}");
            assert!(courts.iter().all(|court| court.rules() == courts[0].rules()
                && court.world().round == courts[0].world().round));
        }
        hall.run_to_round(3);
        let best: BTreeSet<_> = hall.room.world().players.iter().map(|player| player.id).collect();
        let table = hall.room.table().to_vec();
        let (inside, outside): (Vec<_>, Vec<_>) =
            table.iter().partition(|row| best.contains(&row.player));
        assert_eq!((hall.heat_sizes(), hall.room.party().heat.is_final), (vec![finalists], true));
        assert!(inside[finalists - 1].place <= outside[0].place);

        hall.run_to(Phase::Results);
        let (table, standings) = (hall.room.table(), &hall.room.info().standings);
        assert_eq!((table.len(), table[0].place, table[1].place), (people, 1, 2));
        assert!(
            table.is_sorted_by_key(|row| (!row.points, row.place))
                && table.iter().all(|row| row.award.is_some())
        );
        let score =
            |player| standings.iter().find(|row| row.seat.player == player).map(|row| row.score);
        assert!(table[..finalists].iter().all(|row| best.contains(&row.player)));
        assert!(
            table[..finalists].is_sorted_by_key(|row| std::cmp::Reverse(score(row.player))),
            "the final decides"
        );
        hall.run_to(Phase::Lobby);
        assert_eq!(hall.heat_sizes().iter().sum::<usize>(), people);
    }
}

#[test]
fn the_first_deal_is_random_and_later_ones_go_by_the_table_with_a_bonus_for_the_higher() {
    let first_heat = |seed| {
        let mut hall = Hall::new(cup_of(5, "catch"), 5, 24, seed);
        hall.start();
        assert!(hall.room.courts().iter().all(|court| court.told().party.heat.bonus == 0));
        hall.room.world().players.iter().map(|player| player.id).collect::<BTreeSet<_>>()
    };
    assert_ne!(first_heat(1), first_heat(2));

    let mut hall = lively(cup_of(5, "catch"), 10, 24, 1);
    hall.start();
    hall.run_to_round(3);
    let place = |player: &Player| {
        hall.room.table().iter().find(|row| row.player == player.id).unwrap().place
    };
    let places: Vec<_> =
        hall.room.courts().iter().flat_map(|court| &court.world().players).map(place).collect();
    assert!(places.is_sorted(), "{places:?}");
    let bonuses: Vec<_> =
        hall.room.courts().iter().map(|court| court.told().party.heat.bonus).collect();
    assert!(bonuses[0] > bonuses[1] && bonuses[2] == 0, "{bonuses:?}");
}

#[test]
fn the_table_gives_finalists_a_small_head_start() {
    let mut hall = lively(cup_of(3, "catch"), 30, 16, 2);
    hall.start();
    hall.run_to_round(3);
    let scores: Vec<_> =
        hall.room.world().players.iter().map(|player| player.status.score).collect();
    assert!(
        scores.is_sorted_by(|one, next| one >= next) && (scores[0], scores[7]) == (1, 0),
        "{scores:?}"
    );
}

#[test]
fn a_team_mode_and_a_single_round_have_no_final_and_their_heats_end_together() {
    for (rounds, mode) in [(3, "teams"), (3, "together"), (1, "catch")] {
        let mut hall = Hall::new(cup_of(rounds, mode), 40, 13, 1);
        hall.start();
        hall.run_to_round(rounds);
        assert!(!hall.room.party().heat.is_final);
        assert_eq!(hall.heat_sizes(), if mode == "teams" { [8, 6] } else { [7, 6] });
        hall.run_to(Phase::Playing);
        // Nobody moves, so every heat of Together is lost before its time.
        assert_eq!(hall.run_to(Phase::Results) == 40, mode != "together");
        assert!(hall.room.courts().iter().all(|court| court.world().round.phase == Phase::Results));
        assert_eq!(hall.room.table().len(), 13);
    }
}

#[test]
fn a_partys_team_round_pays_for_ones_own_gifts_and_a_little_for_the_side() {
    let mut hall = Hall::new(Choice { mode: "teams".to_owned(), ..Choice::default() }, 30, 16, 3);
    hall.pilots.insert(MemberId(1), Style::Planner(BotStrength::Hard).pilot(1));
    hall.start();
    hall.run_to(Phase::Results);
    let (star, court) = hall.seat_of(MemberId(1)).unwrap();
    let gained = |player| hall.room.table().iter().find(|row| row.player == player).unwrap().gained;
    let team_of = |player| court.world().player(player).unwrap().team;
    assert_eq!(gained(star), 13);
    for row in court.told().info.standings.iter().filter(|row| row.seat.player != star) {
        let for_the_side = if team_of(row.seat.player) == team_of(star) { 3 } else { 0 };
        let for_gifts = if row.score == 0 { 2..=2 } else { 2..=9 };
        assert!(for_gifts.contains(&(gained(row.seat.player) - for_the_side)));
    }
}

#[test]
fn a_sofa_stays_together_in_the_lobby_and_in_every_heat() {
    let mut hall = Hall::new(cup_of(5, "catch"), 5, 7, 1);
    let sofas = [["A", "B", "C"], ["D", "E", "F"]].map(|names| hall.join(&names).unwrap());
    hall.run_frame();
    hall.room.handle_binary(HOST, &{
        let mut bytes = Vec::new();
        for name in ["G", "H"] {
            ClientMessage::AddSeat(giftfall_tests::simulated::join_as(&[name]).seats[0].clone())
                .write_to(&mut bytes);
        }
        bytes
    });
    hall.run_frame();
    let check = |hall: &Hall| {
        for sofa in sofas.into_iter().chain([HOST]) {
            let seats = &hall.seat_of(sofa).unwrap().1.told().info.seats;
            assert_eq!(seats.iter().filter(|seat| seat.member == Some(sofa)).count(), 3);
        }
    };
    check(&hall);
    hall.start();
    for round in 1..=4 {
        hall.run_to_round(round);
        check(&hall);
    }
}

#[test]
fn the_257th_is_told_that_the_room_is_full_and_a_big_screen_is_not_counted() {
    let mut hall = Hall::new(Choice::default(), 5, MAX_PEOPLE, 1);
    assert!(hall.join(&["One more"]).unwrap_err().is(ErrorCode::RoomFull));
    hall.ask(HOST, json!({"screen": true}));
    assert!(hall.join(&["One more"]).is_ok());
    hall.ask(HOST, json!({"screen": false}));
    assert_eq!(hall.hear(HOST, "error")[0]["code"], "room_full");
    hall.run_seconds(1);
    assert_eq!(hall.hear(MemberId(2), "state")[0]["people"], MAX_PEOPLE);
}

#[test]
fn json_gets_its_own_heat_the_top_of_the_table_and_the_whole_of_it_once() {
    let (mut hall, last) = (lively(cup_of(3, "catch"), 5, 40, 1), MemberId(40));
    hall.start();
    hall.run_to_round(2);
    let id = hall.hear(last, "welcome")[0]["you"].clone();
    let state = hall.hear(last, "state").remove(0);
    assert_eq!(
        (&state["people"], &state["heat"]["of"], &state["heat"]["final"]),
        (&json!(40), &json!(5), &json!(false))
    );
    assert!(state["players"].as_array().unwrap().iter().any(|player| player["id"] == id));
    let people = hall.hear(HOST, "people").remove(0);
    assert_eq!(
        (people.as_array().unwrap().len(), &people[39]["heat"]),
        (40, &state["heat"]["number"])
    );
    assert_eq!(hall.hear(last, "people"), [""; 0]);

    hall.run_to(Phase::Results);
    let tables = [(); 2].map(|()| hall.hear(last, "cup"));
    assert_eq!((tables[0][0].as_array().unwrap().len(), tables[1].len()), (40, 0));
    let rows = hall.hear(last, "state")[0]["cup"].as_array().unwrap().clone();
    assert!((10..=18).contains(&rows.len()) && rows.iter().any(|row| row["player"] == id));
    assert_eq!(rows[..10], tables[0][0].as_array().unwrap()[..10]);
}

#[test]
fn whoever_is_out_of_dodge_is_the_sky_and_json_has_each_modes_keys() {
    let state_of = |mode: &str| {
        let mut hall = Hall::new(cup_of(1, mode), 60, 12, 3);
        hall.start();
        hall.run_to(Phase::Playing);
        hall.run_frame();
        hall.hear(HOST, "state").pop().unwrap()
    };
    assert_eq!(state_of("tower")["players"][0]["stack"], 0);
    assert_eq!(state_of("parcel")["parcel"]["hot"], false);
    let trim = state_of("trim");
    assert_eq!(
        (&trim["team_scores"][1], &trim["trees"][1]["hooks"][14]["points"]),
        (&0.into(), &5.into())
    );

    let mut hall = Hall::new(cup_of(1, "dodge"), 600, 12, 3);
    for member in (2..=12).map(MemberId) {
        hall.pilots.insert(member, Style::Planner(BotStrength::Hard).pilot(member.0.into()));
    }
    hall.start();
    hall.run_to(Phase::Playing);
    let mut was_out_by_then = None;
    while was_out_by_then.is_none() && hall.room.phase() == Phase::Playing {
        hall.room.handle_text(HOST, r#"{"drop":{"x":700}}"#);
        hall.run_frame();
        let state = hall.hear(HOST, "state").pop().unwrap();
        let players = state["players"].as_array().unwrap();
        let giver =
            state["items"].as_array().unwrap().iter().find_map(|item| item["from"].as_str());
        let giver = giver.and_then(|name| players.iter().find(|player| player["name"] == name));
        was_out_by_then = giver.map(|giver| (giver["out"].clone(), giver["lives"].clone()));
    }
    assert_eq!(was_out_by_then, Some((true.into(), 0.into())));
}

#[test]
fn a_partys_round_ends_as_soon_as_every_heat_is_decided_and_counts() {
    let mut hall = Hall::new(cup_of(1, "dodge"), 200, 20, 3);
    hall.start();
    hall.run_to(Phase::Playing);
    let mut undecided = BTreeSet::new();
    while hall.room.phase() == Phase::Playing {
        undecided.insert(
            hall.room.courts().iter().filter(|court| !court.world().mode.is_decided()).count(),
        );
        hall.run_frame();
    }
    assert!(!undecided.contains(&0) && undecided.len() > 1, "{undecided:?}");
    let rows = &hall.room.game().cup.as_ref().unwrap().rows;
    assert!(rows.iter().all(|row| row.points > 0));
    let heat = hall.room.courts()[0].heat().unwrap();
    assert!(heat.ticks_played() < u32::from(heat.spec().seconds) * 60);
}

#[test]
fn the_sky_replaces_some_drops_near_where_it_asks_and_adds_none() {
    let play = |wishes: bool| {
        let mut hall = Hall::new(
            Choice { arena: "ridge".to_owned(), twist: "none".to_owned(), ..cup_of(1, "catch") },
            60,
            4,
            3,
        );
        hall.start();
        hall.run_to(Phase::Playing);
        let sky: Vec<_> =
            (0..20).map(|number| hall.join(&[&format!("Sky {number}")]).unwrap()).collect();
        let (mut drops, mut named) = (BTreeSet::new(), BTreeSet::new());
        while hall.room.phase() == Phase::Playing {
            for &member in sky.iter().chain([&HOST]).filter(|_| wishes) {
                hall.room.handle_text(member, r#"{"drop":{"x":700}}"#);
            }
            hall.run_frame();
            let is_new = |item: &&Item| {
                item.origin == Origin::Sky && drops.insert((item.id, item.kind.is_present()))
            };
            let new: Vec<_> = hall.room.world().items.iter().filter(is_new).copied().collect();
            assert!(new.iter().all(|item| item.y.position > Length::units(800)));
            for item in hall.hear(HOST, "state")[0]["items"].as_array().unwrap() {
                if let Some(name) =
                    item["from"].as_str().filter(|_| item["y"].as_f64() > Some(1050.0))
                {
                    // The scatter, and a second of any gust.
                    assert!(
                        item["kind"] == "gift"
                            && (item["x"].as_f64().unwrap() - 700.0).abs()
                                < 351.0 + item["vx"].as_f64().unwrap().abs(),
                        "{item}"
                    );
                    named.insert((item["id"].to_string(), name.to_owned()));
                }
            }
        }
        (drops, named)
    };
    let [(plain, nobodys), (wished, named)] = [false, true].map(play);
    assert!(plain == wished && nobodys.is_empty());
    assert!(
        (plain.len() / 8..=plain.len() / 4).contains(&named.len()),
        "{} of {}",
        named.len(),
        plain.len()
    );
    let givers: BTreeSet<_> = named.iter().map(|(_, name)| name.as_str()).collect();
    assert!(
        givers.len() == 20 && givers.iter().all(|name| name.starts_with("Sky")),
        "everyone has a turn: {givers:?}"
    );
}

/// A big screen, and sofas of four who stand still. Ben is one person.
fn party_with_a_screen(choice: Choice, round_seconds: u16, sofas: usize) -> Simulation {
    let mut sim =
        Simulation::new(RoomSettings { choice, ..RoomSettings::private(round_seconds, 1) });
    let link = LinkProfile::steady(20);
    sim.join(&["Screen"], link, idle());
    sim[ADA].send(ClientMessage::SetScreen(true));
    sim.join(&["Ben"], link, Style::Planner(BotStrength::Hard).pilot(1));
    for _ in 0..sofas {
        sim.join(&NAMES[4..], link, idle());
    }
    sim.run_for(seconds(1));
    sim
}

#[test]
fn a_big_screen_knows_everyone_and_cuts_to_the_closest_heat_unless_a_pad_depends_on_it() {
    for is_a_pad in [false, true] {
        let mut sim = party_with_a_screen(cup_of(3, "catch"), 40, 3);
        assert!(sim[ADA].confirmed().is_big_screen() && sim[BEN].confirmed().people.is_empty());
        assert_eq!(
            (sim[ADA].confirmed().people.len(), sim[BEN].confirmed().party.count.people),
            (13, 13)
        );
        sim[ADA].send(ClientMessage::Start);
        sim[BEN].send(ClientMessage::SetPad(is_a_pad));
        // Having won the first round, Ben is in the top heat, where the screen begins. He runs away with it.
        for phase in [Phase::Results, Phase::Playing] {
            sim.run_to(phase);
        }
        sim.run_for(seconds(5));
        assert!(sim[BEN].confirmed().party.heat.is_on_screen);
        sim.run_for(seconds(20));
        let screen = sim[ADA].confirmed();
        assert_eq!(
            (sim[BEN].confirmed().party.heat.is_on_screen, screen.party.heat.number == 1),
            (is_a_pad, is_a_pad)
        );
        assert_eq!((screen.live_table.len(), screen.live_table[0].name.as_str()), (12, "Ben"));
        assert!(sim[BEN].confirmed().live_table.is_empty());
    }
}

#[test]
fn a_final_is_cheered_and_its_replay_has_the_whole_table_and_the_names_on_gifts() {
    let mut sim = party_with_a_screen(cup_of(3, "catch"), 15, 6);
    sim[BEN].connection.record_rounds();
    sim[ADA].send(ClientMessage::Start);
    sim.run_until(|sim| sim.room.party().heat.is_final && sim.phase() == Phase::Playing);
    sim.run_for(millis(200));
    let ben = sim[BEN].player();
    sim[BEN].notices().for_each(drop);
    let sky: Vec<_> = (0..sim.clients.len())
        .map(ClientId)
        .filter(|&id| sim[id].confirmed().is_waiting())
        .collect();
    for _ in 0..5 {
        sky.iter().chain([&ADA, &BEN]).for_each(|&id| sim[id].send(ClientMessage::Cheer(ben)));
    }
    sim.run_for(seconds(1));
    let count = |event| if let SessionEvent::Cheers(cheers) = event { Some(cheers) } else { None };
    assert_eq!(
        sim[BEN].notices().filter_map(count).collect::<Vec<_>>(),
        [[(ben, sky.len() as u16)]]
    );

    while sim.phase() == Phase::Playing {
        sim[sky[0]].send(ClientMessage::Drop(Length::units(900)));
        sim.run_for(millis(500));
    }
    sim.run_for(seconds(1));
    let replay = Replay::read(&sim[BEN].poll_replay(0).unwrap()).unwrap();
    assert_eq!((&*replay.last.table, replay.first.party.heat.is_final), (sim.room.table(), true));
    assert_eq!((replay.last.table.len(), replay.last.sky_gifts.is_empty()), (25, false));
    assert_eq!(&*sim[sky[0]].confirmed().table, sim.room.table());
}

#[test]
fn a_party_moves_to_another_server_in_the_middle_of_a_round_and_loses_nothing() {
    let mut hall = lively(cup_of(3, "shuffle"), 10, 64, 4);
    hall.start();
    hall.run_to_round(2);
    hall.run_to(Phase::Playing);
    hall.run_seconds(4);
    hall.pilots.clear();
    hall.run_seconds(1);
    let mut copy = giftfall_shared::room::Room::restore(&hall.room.checkpoint(), 0).unwrap();
    std::mem::swap(&mut copy, &mut hall.room);
    (1..=64)
        .for_each(|id| assert_eq!(hall.come_back(MemberId(id)), Ok::<_, Refusal>(MemberId(id))));
    while hall.room.phase() == Phase::Playing {
        hall.run_frame();
        copy.advance();
    }
    assert!(
        hall.room.table() == copy.table() && hall.room.table().iter().all(|row| row.gained > 0)
    );
}
