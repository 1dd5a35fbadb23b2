//! What someone is told who comes when a cup is under way, at each moment of it.

use giftfall_shared::protocol::ResumeToken;
use giftfall_shared::protocol::json::JsonRequest;
use giftfall_shared::room::{Protocol, Room, RoomSettings};
use giftfall_tests::simulated::join_as;

use super::*;

/// Ada, just after she has come to a room of `people` in this phase of this round.
fn arrive(people: u8, rounds: u8, (round, phase): (u8, Phase), display: Display) -> Rig {
    let mut room = Room::new(RoomSettings::private(20, 7));
    let members = Vec::from_iter((1..=people).map(|number| {
        let join = join_as(&[&format!("Guest {number}")]);
        room.join(&join, ResumeToken([number; 16]), Protocol::Binary).unwrap()
    }));
    room.advance();
    for order in [ClientMessage::Choose(Box::new(cup_of(rounds).into())), ClientMessage::Start] {
        room.handle(members[0], JsonRequest::Common(order));
    }
    while room.phase() != phase || room.game().cup.as_ref().is_none_or(|cup| cup.round != round) {
        room.advance();
    }
    let mut rig = Rig::new(display, "Ada");
    rig.party().under_way = Some(room);
    rig.open_a_room();
    rig.wait(if phase == Phase::Results { 3.0 } else { 1.0 });
    rig
}

fn has_a_seat(rig: &Rig) -> bool {
    !rig.party().confirmed().welcome.you.is_empty()
}

#[test]
fn who_comes_in_a_round_is_the_sky_and_then_is_told_of_the_seat_that_they_get() {
    for display in [Display::SMALL, Display::PHONE] {
        let mut rig = arrive(12, 3, (1, Phase::Playing), display);
        assert_reads(&rig, "You are the sky");
        assert_reads(&rig, "Button: Cheer!");
        wait_for_the_podium(&mut rig);
        assert_reads(&rig, "You play in the next round");
        rig.wait_for(Phase::Countdown);
        rig.wait(1.0);
        assert!(has_a_seat(&rig));
        assert_reads(&rig, "You have a seat now");
    }
}

#[test]
fn who_comes_during_results_is_told_what_comes_next_and_it_is_true() {
    for (people, rounds, round, words, will_play) in [
        (8, 3, 1, "You play in the next round", true),
        (12, 3, 1, "You play in the next round", true),
        (8, 3, 2, "The last round begins", false),
        (12, 3, 2, "The last round begins", false),
        (12, 3, 3, "Back to the lobby", true),
        (8, 1, 1, "Back to the lobby", true),
    ] {
        let mut rig = arrive(people, rounds, (round, Phase::Results), Display::PHONE);
        assert_reads(&rig, words);
        rig.wait_for(if round == rounds { Phase::Lobby } else { Phase::Countdown });
        rig.wait(1.0);
        assert_eq!(has_a_seat(&rig), will_play, "{people} people, after round {round}");
    }
}

#[test]
fn who_comes_in_the_final_has_a_place_an_award_and_their_own_face_at_its_end() {
    let mut rig = arrive(12, 3, (3, Phase::Playing), Display::PHONE);
    assert_reads(&rig, "You are the sky for the final");
    rig.wait_for(Phase::Results);
    rig.wait(19.0);
    assert_reads(&rig, "Cell: Ada\nCell: 0\nCell: Fashionably late");
    rig.draw();
    // A row draws its place, its face, its points and its name. A stranger's face is one quad.
    let lines = rig.canvas.letterings.as_ref().unwrap();
    let [place, points, _] = lines.array_windows().find(|[_, _, name]| name.text == "Ada").unwrap();
    assert!(points.first_quad - place.first_quad - place.text.len() > 3);
}
