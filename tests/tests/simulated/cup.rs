//! A cup from its lobby to its champion.

use giftfall_shared::protocol::{
    AwardKind, Choice, ChoiceRequest, ClientMessage, CupRow, CupTable, Standing,
};
use giftfall_shared::room::RoomSettings;
use giftfall_shared::session::Replay;
use giftfall_shared::sim::{Help, Mode, Rules, Team, Tick};
use giftfall_tests::report::on_all_cores;
use giftfall_tests::simulated::{Hall, idle};

use crate::parties::HOST;
use crate::*;

const LINK: LinkProfile = LinkProfile::steady(60);

/// Ada, the host, with other people and some of the room's bots.
pub fn cup_lobby(choice: Choice, people: usize, bots: u8, seed: u64) -> Simulation {
    let mut sim = Simulation::new(RoomSettings { choice, ..RoomSettings::private(12, seed) });
    for (index, name) in (0..).zip(&NAMES[..people]) {
        sim.join(&[name], LINK, Style::Planner(BotStrength::Normal).pilot(seed * 8 + index));
    }
    sim[ADA].send(ClientMessage::SetBots(bots));
    sim
}

fn rounds(count: u8) -> Choice {
    Choice { rounds: count, ..Choice::default() }
}

fn table(sim: &Simulation) -> CupTable {
    sim.room.game().cup.clone().expect("a cup is on")
}

/// Plays to the next result.
fn play_round(sim: &mut Simulation) -> (Rules, Vec<Standing>, CupTable) {
    sim.ready_all();
    sim.run_to(Phase::Playing);
    sim.run_to(Phase::Results);
    (sim.room.rules().clone(), sim.room.info().standings.to_vec(), table(sim))
}

/// The modes of a room's first cups, with two people and two bots, and how long each is.
fn modes_of_cups(modes: &[&str], cups: usize, seed: u64) -> Vec<Vec<(Mode, u16)>> {
    let mut hall = Hall::new(Choice::default(), 5, 4, seed);
    hall.room.handle_text(HOST, &serde_json::json!({"game": {"modes": modes}}).to_string());
    let mut play_cup = |_| {
        hall.start();
        let mut play_round = |_| {
            hall.run_to(Phase::Playing);
            let spec = hall.room.courts()[0].heat().expect("a round is on").spec();
            let round = (spec.mode, spec.seconds);
            hall.run_to(Phase::Results);
            round
        };
        let rounds = (0..5).map(&mut play_round).collect();
        hall.run_to(Phase::Lobby);
        rounds
    };
    (0..cups).map(&mut play_cup).collect()
}

#[test]
fn a_shuffle_parts_the_team_modes_is_never_longer_and_brings_new_modes_to_a_second_cup() {
    for seed in 0..12 {
        let cups = modes_of_cups(&[], 2, seed);
        for cup in &cups {
            let is_for_sides = |(mode, _): &(Mode, u16)| !mode.format().ranks_single_players;
            assert!(
                cup.array_windows().all(|[one, next]| !(is_for_sides(one) && is_for_sides(next))),
                "{cup:?}"
            );
            assert!(!is_for_sides(&cup[4]) && cup.iter().all(|&(_, seconds)| seconds <= 5));
        }
        let seen =
            Mode::ALL.into_iter().filter(|mode| cups.concat().iter().any(|(seen, _)| seen == mode));
        assert!(seen.count() >= 7, "{cups:?}");
    }
}

#[test]
fn a_shuffle_keeps_to_the_hosts_modes_even_if_none_suits_the_first_or_last_round() {
    for names in [&["dodge", "tower"][..], &["trim"], &["teams", "classic", "together"]] {
        let cup = modes_of_cups(names, 1, 1).concat();
        let played = |name: &&str| cup.iter().any(|(mode, _)| mode.name() == *name);
        assert!(
            names.iter().all(played) && cup.iter().all(|(mode, _)| names.contains(&mode.name())),
            "{cup:?}"
        );
    }
}

#[test]
fn whoever_comes_last_is_counted_from_one_cup_to_the_next() {
    let mut sim = cup_lobby(Choice::single(Mode::Catch, "village"), 2, 0, 1);
    sim[BEN].pilot = idle();
    let times = [(); 2].map(|()| {
        let (.., table) = play_round(&mut sim);
        sim.run_to(Phase::Lobby);
        table.rows.iter().map(|row| row.times_last).collect::<Vec<_>>()
    });
    assert_eq!(times, [[0, 1], [0, 2]]);
}

#[test]
fn a_new_room_plays_five_varied_rounds_whose_points_add_up_to_a_champion() {
    let twists = on_all_cores(12, |seed| {
        let players = 2 + seed as usize % 7;
        let mut sim = cup_lobby(RoomSettings::private(5, 1).choice, 1, players as u8 - 1, seed);
        let played = [(); 5].map(|()| play_round(&mut sim));

        let (opening, ..) = &played[0];
        assert_eq!((opening.mode, &opening.twist), (Mode::Catch, &None));
        for [(one, _, before), (next, _, after)] in played.array_windows() {
            assert!(one.mode != next.mode && one.arena.name != next.arena.name, "seed {seed}");
            assert!(!before.is_over && after.round == before.round + 1);
            for row in &after.rows {
                let earlier = before.row(row.player).unwrap();
                assert!(row.gained > 0 && row.points == earlier.points + row.gained);
                assert_eq!(row.place_before, earlier.place);
            }
            let order = |row: &CupRow| (!row.points, row.place_before);
            assert!(after.rows.is_sorted_by_key(order), "equals keep their order");
        }
        assert!(players <= 4 || played.iter().all(|(rules, ..)| rules.arena.name != "village"));

        let (_, standings, last) = &played[4];
        assert_eq!(
            last.row(standings[0].seat.player).unwrap().gained,
            20,
            "the last counts double"
        );
        assert!(last.is_over && last.rows.len() == players && last.rows[0].place == 1);
        assert!(last.rows.is_sorted_by_key(|row| !row.points));
        check_awards(last, &played);
        sim.run_for(seconds(1));
        assert_eq!(sim[ADA].confirmed().cup(), Some(last));

        sim.run_to(Phase::Lobby);
        assert!(*sim.room.rules() == Rules::default() && sim.room.game().cup.is_none());
        assert_eq!(sim.room.world().players.len(), players);
        played.iter().filter(|(rules, ..)| rules.twist.is_some()).count()
    });
    assert!(twists.iter().sum::<usize>() > 12);
}

/// Everyone has one, and those that the scorecards can bear out are true.
fn check_awards(table: &CupTable, played: &[(Rules, Vec<Standing>, CupTable)]) {
    type Figure = fn(&Standing) -> u16;
    let figures: [(AwardKind, Figure); 3] = [
        (AwardKind::MostCatches, |row| row.card.catches),
        (AwardKind::MostSteals, |row| row.card.steals),
        (AwardKind::MostHitsTaken, |row| row.card.hits_taken),
    ];
    for row in &table.rows {
        let award = row.award.expect("everyone has an award");
        for (kind, figure) in figures {
            let total = |player| -> u16 {
                let rows = played.iter().flat_map(|(_, standings, _)| standings);
                rows.filter(|row| row.seat.player == player).map(figure).sum()
            };
            if award.kind == kind {
                let most = table.rows.iter().map(|other| total(other.player)).max();
                assert_eq!([Some(award.count); 2], [Some(total(row.player)), most], "{award:?}");
            }
        }
    }
}

#[test]
fn the_next_round_comes_by_itself_and_sooner_once_everyone_is_ready() {
    let mut sim = cup_lobby(rounds(3), 2, 0, 1);
    play_round(&mut sim);
    sim[ADA].send(ClientMessage::Ready(true));
    assert!(sim.run_to(Phase::Countdown) > seconds(13));
    sim.run_to(Phase::Results);
    sim.ready_all();
    assert!(
        (seconds(4)..millis(4200)).contains(&sim.run_to(Phase::Countdown)),
        "the table is still shown"
    );
}

#[test]
fn whoever_leaves_keeps_their_row_and_a_late_arrival_plays_the_next_round() {
    let mut sim = cup_lobby(rounds(3), 2, 0, 2);
    let ben = sim[BEN].player();
    sim.ready_all();
    sim.run_to(Phase::Playing);
    let cleo = sim.join(&["Cleo"], LINK, idle());
    assert!(
        sim[cleo].confirmed().welcome.you.is_empty()
            && sim[cleo].confirmed().rules == *sim.room.rules()
    );
    sim.run_for(seconds(7));
    sim.leave(BEN);
    sim.run_to(Phase::Results);
    let points = table(&sim).row(ben).unwrap().points;

    let (_, standings, after) = play_round(&mut sim);
    assert_eq!((standings.len(), after.rows.len()), (2, 3));
    assert_eq!(after.row(ben).map(|row| (row.points, row.gained)), Some((points, 0)));
    assert!(after.row(sim[cleo].player()).unwrap().points > 0);
}

#[test]
fn teams_are_evened_out_by_a_bot_and_by_the_table() {
    let choice = Choice { mode: "teams".to_owned(), ..rounds(3) };
    let mut sim = cup_lobby(choice, 2, 3, 3);
    let (_, standings, first) = play_round(&mut sim);
    assert_eq!(
        (standings.len(), first.rows.len()),
        (6, 5),
        "the bot that evens them out has no row"
    );

    let (_, _, second) = play_round(&mut sim);
    let strength = |team| {
        let members = second.teams.iter().filter(move |(_, theirs)| *theirs == team);
        let points =
            members.clone().filter_map(|&(player, _)| first.row(player)).map(|row| row.points);
        (members.count(), points.sum::<u16>())
    };
    let [suns, moons] = Team::BOTH.map(strength);
    assert!(suns.0 == 3 && moons.0 == 3 && suns.1.abs_diff(moons.1) <= 8, "{suns:?} {moons:?}");
}

#[test]
fn together_is_lost_early_by_those_who_stand_still() {
    let mut sim = cup_lobby(Choice::single(Mode::Together, "village"), 1, 0, 4);
    sim[ADA].pilot = idle();
    sim[ADA].send(ClientMessage::SetRoundSeconds(120));
    sim.ready_all();
    sim.run_to(Phase::Playing);
    assert!(sim.run_to(Phase::Results) < seconds(110));
    assert_eq!(sim.room.info().standings[0].seat.wins, 0);
}

#[test]
fn only_the_host_chooses_only_in_the_lobby_and_a_bad_choice_changes_nothing() {
    let mut sim = cup_lobby(rounds(5), 2, 0, 5);
    let mut ask = |id: ClientId, rounds, arena: &str| {
        let request = ChoiceRequest {
            rounds: Some(rounds),
            arena: Some(arena.to_owned()),
            ..Default::default()
        };
        sim[id].send(ClientMessage::Choose(request.into()));
        sim.run_for(millis(300));
        (sim[id].poll_refusal(), sim[BEN].confirmed().game.choice.clone())
    };
    assert!(
        matches!(ask(BEN, 3, "pond"), (Some(no), choice) if no.is(ErrorCode::NotHost) && choice == rounds(5))
    );
    for (count, arena, listed) in [(3, "moon", "rooftops"), (4, "pond", "1, 3, 5, 7")] {
        let (refusal, choice) = ask(ADA, count, arena);
        assert!(
            refusal
                .is_some_and(|no| no.is(ErrorCode::BadMessage) && no.to_string().contains(listed))
        );
        assert_eq!(choice, rounds(5));
    }
    assert_eq!(ask(ADA, 3, "pond"), (None, Choice { arena: "pond".to_owned(), ..rounds(3) }));

    assert!(
        [(); 2].map(|()| play_round(&mut sim)).iter().all(|(rules, ..)| rules.arena.name == "pond")
    );
    sim[ADA].send(ClientMessage::Choose(Default::default()));
    sim.run_for(millis(300));
    assert!(sim[ADA].poll_refusal().unwrap().is(ErrorCode::WrongPhase));
}

#[test]
fn a_guest_takes_the_helping_hand_for_themselves_alone_and_keeps_it_through_the_cup() {
    let mut sim = cup_lobby(rounds(3), 2, 0, 6);
    let players = [ADA, BEN].map(|id| sim[id].player());
    for player in players {
        sim[BEN].send(ClientMessage::SetHelp(player, Help::NoHits));
    }
    for _ in 0..2 {
        play_round(&mut sim);
        let seen = players.map(|id| sim[ADA].confirmed().world.player(id).unwrap().help);
        assert_eq!(seen, [Help::None, Help::NoHits]);
    }
}

#[test]
fn every_mode_survives_a_crash_with_its_table_and_its_replay_shows_what_was_played() {
    for (mode, arena) in
        [("catch", "ridge"), ("teams", "pond"), ("delivery", "workshop"), ("together", "rooftops")]
    {
        let choice = Choice { mode: mode.to_owned(), arena: arena.to_owned(), ..rounds(3) };
        let mut sim = cup_lobby(choice, 2, 3, 7);
        let (.., first) = play_round(&mut sim);
        sim[ADA].connection.record_rounds();
        sim.run_to(Phase::Playing);
        sim.run_for(seconds(2));
        let (checkpoint, rules) = (sim.room.checkpoint(), sim.room.rules().clone());
        sim.run_for(millis(600));
        sim.fail_over(&checkpoint, 60);
        sim.run_to(Phase::Results);
        sim.run_for(seconds(1));

        let second = table(&sim);
        assert!(
            second
                .rows
                .iter()
                .all(|row| row.points == first.row(row.player).unwrap().points + row.gained)
        );
        assert_eq!(
            (sim[BEN].confirmed().cup(), &sim[BEN].confirmed().rules),
            (Some(&second), &rules)
        );

        let mut replay = Replay::read(&sim[ADA].poll_replay(1).unwrap()).unwrap();
        assert_eq!((replay.last.cup(), &replay.first.rules), (Some(&second), &rules));
        for tick in (replay.first.world.tick.0..=replay.last.world.tick.0).step_by(2) {
            replay.seek(Tick(tick));
            assert!(replay.now.world == sim.history[&replay.now.world.tick], "{mode} at {tick}");
        }
    }
}

#[test]
fn a_stopping_server_ends_the_cup_with_the_round_in_play() {
    let mut sim = cup_lobby(rounds(7), 1, 1, 8);
    play_round(&mut sim);
    sim.run_to(Phase::Playing);
    sim.room.cut_the_cup_short();
    sim.run_to(Phase::Results);
    assert!(table(&sim).is_over && table(&sim).rows[0].award.is_some());
    sim.run_until(|sim| sim.phase() != Phase::Results);
    assert_eq!(sim.phase(), Phase::Lobby);
}
