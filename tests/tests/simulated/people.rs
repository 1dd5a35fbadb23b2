//! A room knows people and not seats: who comes back is who they were, and nobody's coming or going
//! bends a round for the others.

use giftfall_shared::protocol::{Choice, MemberId, Refusal};
use giftfall_shared::room::{MAX_REMEMBERED, RoomEvent};
use giftfall_shared::sim::*;
use giftfall_tests::simulated::Hall;
use serde_json::json;

use crate::*;

const HOST: MemberId = MemberId(1);
const GUEST: MemberId = MemberId(2);
const THIRD: MemberId = MemberId(3);

fn hall(rounds: u8, mode: &str, round_seconds: u16, people: u32) -> Hall {
    let [mode, arena, twist] = [mode, "village", "none"].map(str::to_owned);
    let mut hall = Hall::new(
        Choice { rounds, mode, arena, twist, ..Choice::default() },
        round_seconds,
        people as usize,
        1,
    );
    hall.pilots = (1..=people).map(|id| (MemberId(id), Style::Script.pilot(0))).collect();
    hall
}

fn errors(hall: &mut Hall, member: MemberId) -> Vec<serde_json::Value> {
    hall.hear(member, "error").iter().map(|error| error["code"].clone()).collect()
}

fn team_sizes(hall: &Hall) -> [usize; 2] {
    Team::BOTH.map(|team| {
        hall.room.world().players.iter().filter(|player| player.team == Some(team)).count()
    })
}

#[test]
fn whoever_comes_back_has_their_one_row_their_id_their_look_and_their_help() {
    for go in [giftfall_shared::room::Room::disconnect, giftfall_shared::room::Room::leave] {
        let mut hall = hall(7, "catch", 100, 2);
        hall.ask(GUEST, json!({"help": 1}));
        hall.start();
        hall.run_to(Phase::Results);
        let (row, seat) =
            (hall.row_named("Guest 2").unwrap().clone(), hall.room.info().seats[1].clone());
        go(&mut hall.room, GUEST);
        hall.run_seconds(400);
        let namesake = hall.join(&["Guest 2"]).unwrap();
        assert_eq!(hall.come_back(GUEST), Ok(GUEST));
        hall.run_to(Phase::Results);
        hall.run_to(Phase::Countdown);

        let (player, court) = hall.seat_of(GUEST).unwrap();
        assert_eq!(
            (player, court.world().player(player).unwrap().help),
            (row.player, Help::WiderRing)
        );
        assert_eq!(court.told().info.seat(player).unwrap().look, seat.look);
        assert_eq!(
            (hall.room.table().len(), hall.row_named("Guest 2").unwrap().points),
            (3, row.points)
        );
        assert_eq!(hall.room.names_of(namesake), ["Guest 2 2"]);
    }
}

#[test]
fn a_name_is_free_again_once_its_owner_has_gone_without_a_row() {
    let mut hall = hall(3, "catch", 5, 2);
    hall.room.leave(GUEST);
    let newcomer = hall.join(&["Guest 2"]).unwrap();
    hall.come_back(GUEST).unwrap();
    assert_eq!(
        [newcomer, GUEST].map(|member| hall.room.names_of(member)),
        [["Guest 2"], ["Guest 2 2"]]
    );
}

#[test]
fn a_room_whose_people_were_all_cut_off_waits_15_minutes_with_its_cup_and_its_host() {
    let mut hall = hall(3, "catch", 600, 1);
    hall.ask(HOST, json!({"bots": 3}));
    hall.start();
    hall.run_to_round(2);
    let points = hall.row_named("Guest 1").unwrap().points;
    hall.room.disconnect(HOST);
    assert!(
        (29..=31).contains(&hall.run_to(Phase::Results)),
        "a round that everyone has left ends"
    );
    hall.run_seconds(800);
    assert!(hall.room.is_deserted() && !hall.room.is_over());

    hall.come_back(HOST).unwrap();
    hall.run_to(Phase::Countdown);
    assert_eq!((hall.room.info().host, hall.room.info().bot_count()), (Some(HOST), 3));
    assert_eq!((hall.room.table().len(), hall.row_named("Guest 1").unwrap().points), (4, points));

    hall.room.disconnect(HOST);
    hall.run_seconds(899);
    assert!(!hall.room.is_over());
    hall.run_seconds(2);
    assert!(hall.room.is_over());
}

#[test]
fn a_room_remembers_a_bounded_number_and_those_who_played_the_longest() {
    let mut hall = hall(3, "catch", 5, 2);
    hall.start();
    hall.run_to(Phase::Results);
    hall.room.leave(GUEST);
    let visitors: Vec<_> = (0..MAX_REMEMBERED + 50)
        .map(|_| {
            let visitor = hall.join(&["Visitor"]).unwrap();
            hall.room.leave(visitor);
            visitor
        })
        .collect();
    assert_eq!(hall.come_back(visitors[0]), Err(Refusal::SeatNotHeld));
    assert!(hall.come_back(visitors[MAX_REMEMBERED]).is_ok() && hall.come_back(GUEST).is_ok());
}

#[test]
fn points_are_for_rounds_that_were_played_and_a_visit_changes_nobody_elses() {
    let mut hall = hall(3, "catch", 25, 3);
    hall.pilots.remove(&GUEST);
    hall.start();
    hall.run_to(Phase::Playing);
    hall.room.disconnect(THIRD);
    hall.run_to(Phase::Results);
    let gained: Vec<_> =
        hall.room.table().iter().map(|row| (row.name.as_str(), row.gained)).collect();
    assert_eq!(gained, [("Guest 1", 10), ("Guest 2", 2), ("Guest 3", 0)]);
}

#[test]
fn nothing_to_nothing_pays_nobody_a_winners_points() {
    for mode in ["delivery", "teams"] {
        let mut hall = hall(3, mode, 5, 2);
        let against_the_wall = Input::from(Movement { direction: Direction::Left, run: true });
        for pilot in hall.pilots.values_mut() {
            *pilot = Box::new(move |_, _, _| against_the_wall);
        }
        hall.start();
        hall.run_to(Phase::Results);
        assert!(hall.room.info().standings.iter().all(|row| row.score == 0));
        assert!(hall.room.table().iter().all(|row| row.gained == 2), "{mode}");
    }
}

#[test]
fn a_bot_plays_for_whoever_leaves_a_team_until_they_are_back() {
    let mut hall = hall(3, "teams", 60, 4);
    hall.start();
    hall.run_to(Phase::Playing);
    let (player, _) = hall.seat_of(GUEST).unwrap();
    hall.room.leave(GUEST);
    hall.run_seconds(20);
    let seat = hall.room.info().seat(player).unwrap();
    assert!(
        team_sizes(&hall) == [2, 2]
            && seat.bot
            && hall.room.world().player(player).unwrap().status.score > 0
    );
    hall.come_back(GUEST).unwrap();
    hall.run_frame();
    assert_eq!(hall.hear(GUEST, "welcome")[0]["you"], player.0);
}

#[test]
fn arrivals_in_a_countdown_move_nobody_and_leave_the_teams_even() {
    let mut hall = hall(3, "teams", 20, 3);
    hall.start();
    hall.run_seconds(6);
    let places = |hall: &Hall| {
        let seats = [HOST, GUEST, THIRD].map(|member| hall.seat_of(member).unwrap().0);
        seats.map(|id| hall.room.world().player(id).map(|player| (player.team, player.x.position)))
    };
    let before = places(&hall);
    for (number, sizes) in [2, 3, 3, 4, 4, 4].into_iter().enumerate() {
        hall.join(&[&format!("Late {number}")]).unwrap();
        hall.run_frame();
        assert_eq!((places(&hall), team_sizes(&hall)), (before, [sizes; 2]));
    }
    assert_eq!(hall.room.party().count.waiting, 1, "the ninth plays the next round");
}

#[test]
fn togethers_allowance_follows_the_number_of_players() {
    let allowed = |hall: &Hall| match hall.room.world().summary(hall.room.rules()) {
        ModeSummary::Together { breaks_allowed, .. } => breaks_allowed,
        other => panic!("{other:?}"),
    };
    let [mut alone, mut pair] = [1, 2].map(|people| hall(1, "together", 60, people));
    alone.start();
    pair.start();
    let (for_one, for_two) = (allowed(&alone), allowed(&pair));
    alone.join(&["Late"]).unwrap();
    assert_eq!(allowed(&alone), for_two);
    pair.run_to(Phase::Playing);
    pair.run_seconds(1);
    pair.room.leave(GUEST);
    assert!(allowed(&pair).abs_diff(for_one) <= 1 && for_one > for_two + 2);
}

#[test]
fn removal_goes_by_person_at_any_time_and_holds_under_a_new_name() {
    let mut hall = hall(3, "catch", 20, 2);
    hall.start();
    hall.run_to(Phase::Playing);
    let impostor = hall.join(&["Guest 2"]).unwrap();
    hall.run_frame();
    let id = hall.hear(impostor, "welcome")[0]["id"].clone();
    hall.ask(HOST, json!({"kick": id}));
    assert_eq!(hall.come_back(impostor), Err(Refusal::Kicked));
    let was_logged = |event| matches!(event, RoomEvent::Removed(member, names) if member == impostor && names == ["Guest 2 2"]);
    assert!(std::iter::from_fn(|| hall.room.poll_event()).any(was_logged));

    // The real one stays, and their name is not barred.
    assert!(hall.seat_of(GUEST).is_some() && hall.join(&["Guest 2"]).is_ok());
    hall.room.leave(GUEST);
    hall.ask(HOST, json!({"kick": 2}));
    assert_eq!(hall.come_back(GUEST), Err(Refusal::Kicked));
}

#[test]
fn a_name_that_the_host_resets_stays_reset_in_the_table_too() {
    let mut hall = hall(3, "catch", 20, 2);
    hall.start();
    hall.ask(HOST, json!({"reset_name": 2}));
    hall.ask(GUEST, json!({"name": "Rude"}));
    assert_eq!(
        (errors(&mut hall, GUEST), hall.room.names_of(GUEST)),
        (vec![json!("bad_name")], vec!["#2"])
    );
    assert!(hall.row_named("#2").is_some());
}

#[test]
fn a_locked_room_takes_its_own_people_back_and_nobody_new() {
    let mut hall = hall(3, "catch", 20, 2);
    hall.ask(GUEST, json!({"lock": true}));
    assert_eq!(errors(&mut hall, GUEST), ["not_host"]);
    hall.ask(HOST, json!({"lock": true}));
    hall.room.leave(GUEST);
    assert_eq!((hall.join(&["New"]), hall.come_back(GUEST)), (Err(Refusal::Locked), Ok(GUEST)));
    hall.ask(HOST, json!({"lock": false}));
    assert!(hall.join(&["New"]).is_ok());
}

#[test]
fn the_host_passes_the_role_on_and_the_list_of_people_goes_with_it() {
    let mut hall = hall(3, "catch", 20, 12);
    hall.ask(HOST, json!({"host": 99}));
    assert_eq!(errors(&mut hall, HOST), ["bad_message"]);
    hall.ask(HOST, json!({"host": 12}));
    assert_eq!(hall.hear(MemberId(12), "people")[0].as_array().unwrap().len(), 12);
    assert_eq!(hall.hear(HOST, "state")[0]["host"], 12);
}

#[test]
fn the_host_ends_a_cup_at_any_moment_with_the_table_as_it_stands() {
    for phase in [Phase::Results, Phase::Countdown, Phase::Playing] {
        let mut hall = hall(5, "catch", 10, 12);
        hall.start();
        hall.run_to(Phase::Results);
        let points: Vec<_> = hall.room.table().iter().map(|row| (row.player, row.points)).collect();
        hall.run_to(phase);
        hall.run_seconds(3);
        hall.ask(HOST, json!({"end": true}));
        assert!(
            hall.room.phase() == Phase::Results && hall.room.game().cup.as_ref().unwrap().is_over
        );
        assert!(hall.room.table().iter().map(|row| (row.player, row.points)).eq(points));
        assert!(
            hall.hear(GUEST, "cup")[0]
                .as_array()
                .unwrap()
                .iter()
                .all(|row| row["award"].is_object())
        );
        assert!(hall.run_to(Phase::Lobby) >= 20);
    }
    let mut hall = hall(5, "catch", 10, 2);
    hall.start();
    hall.ask(HOST, json!({"end": true}));
    assert_eq!(hall.room.phase(), Phase::Lobby, "with no result there is no champion to show");
}

#[test]
fn stacks_are_seen_to_be_set_down_when_the_host_ends_the_cup_between_two_frames() {
    let mut hall = hall(5, "tower", 30, 2);
    hall.pilots.insert(HOST, Style::Planner(BotStrength::Hard).pilot(1));
    hall.start();
    hall.run_to_round(2);
    let (player, _) = hall.seat_of(HOST).unwrap();
    while hall.room.world().mode.carried_by(player) == 0 {
        hall.run_frame();
    }
    hall.ask(HOST, json!({"end": true}));
    let is_told = |hall: &Hall| {
        let mut events = hall.room.events().iter();
        events.any(|event| matches!(event.what, Happening::SetDown { by, .. } if by == player))
    };
    assert!(is_told(&hall));
    hall.run_frame();
    assert!(!is_told(&hall), "it is told only once");
}

#[test]
fn a_big_screen_keeps_its_room_through_a_wait_a_reload_and_an_empty_hour() {
    let mut hall = hall(3, "catch", 20, 3);
    for _ in 0..2 {
        hall.ask(HOST, json!({"screen": true}));
    }
    hall.ask(HOST, json!({"public": true}));
    [GUEST, THIRD].into_iter().for_each(|member| hall.ask(member, json!({"ready": true})));
    hall.run_seconds(100);
    hall.room.disconnect(HOST);
    hall.run_seconds(100);
    hall.come_back(HOST).unwrap();
    [GUEST, THIRD].into_iter().for_each(|member| hall.room.leave(member));
    hall.run_seconds(3600);
    assert_eq!((hall.room.phase(), hall.room.info().host), (Phase::Lobby, Some(HOST)));

    for _ in 0..2 {
        hall.ask(HOST, json!({"screen": false}));
    }
    assert_eq!(
        (hall.heat_sizes(), hall.hear(HOST, "welcome")[0]["you"].clone()),
        (vec![1], json!(1))
    );
}

#[test]
fn a_stand_in_can_start_a_round_and_nothing_else() {
    let mut hall = hall(3, "catch", 20, 3);
    hall.room.disconnect(HOST);
    hall.run_seconds(40);
    assert!(hall.room.party().host.as_ref().unwrap().is_stand_in);
    for request in [
        json!({"kick": 1}),
        json!({"lock": true}),
        json!({"host": 3}),
        json!({"game": {"rounds": 1}}),
    ] {
        hall.ask(GUEST, request);
        assert_eq!(errors(&mut hall, GUEST), ["not_host"]);
    }
    hall.ask(GUEST, json!({"start": true}));
    hall.come_back(HOST).unwrap();
    hall.run_frame();
    assert_eq!((hall.room.phase(), hall.room.info().host), (Phase::Countdown, Some(HOST)));
}

#[test]
fn a_host_is_warned_before_the_role_passes_on_and_any_sign_of_life_keeps_it() {
    let mut hall = hall(3, "catch", 20, 2);
    let is_warned = |hall: &Hall| hall.room.party().host.as_ref().unwrap().passes_at.is_some();
    hall.ask(GUEST, json!({"ready": true}));
    hall.run_seconds(29);
    assert!(!is_warned(&hall));
    hall.run_seconds(3);
    assert!(is_warned(&hall));
    hall.ask(HOST, json!({"ready": false}));
    hall.run_seconds(25);
    assert!(!is_warned(&hall) && hall.room.info().host == Some(HOST));
}
