//! Games on one machine, which stop, start again and run side by side.

use std::time::{Duration, SystemTime};

use giftfall::platform::KeptSeat;
use giftfall::platform::storage::{SeatKeeper, Seats};
use giftfall_shared::protocol::{
    ClientMessage, Join, Look, Name, Refusal, ResumeToken, RoomChoice, RoomCode, SEAT_HOLD,
    SeatRequest, ServerMessage,
};
use giftfall_shared::room::{LocalRoom, Protocol, RoomSettings};
use giftfall_shared::session::Target;

use crate::*;

const NOW: Duration = Duration::from_secs(1);

/// A game in which Zoë has a seat.
struct Seated {
    room: LocalRoom,
    code: RoomCode,
    keeper: SeatKeeper,
}

fn server() -> Target {
    "https://example.org/gifts".parse().unwrap()
}

fn seats(home: &Home) -> Seats {
    in_folder(home.0.path()).seats
}

fn sit_down(home: &Home) -> Seated {
    sit_down_after(0, home)
}

/// So many others of her name are there already.
fn sit_down_after(namesakes: u8, home: &Home) -> Seated {
    let seat = SeatRequest { name: "Zoë".to_owned(), look: Look::default(), bot: false };
    let seats_wanted = [seat].into_iter().collect();
    let join = Join { room: RoomChoice::New, seats: seats_wanted, resume: None };
    let mut room = LocalRoom::new(Duration::ZERO, join.clone(), RoomSettings::private(90, 1));
    for token in 1..=namesakes {
        room.room.join(&join, ResumeToken([token; 16]), Protocol::Binary).unwrap();
    }
    room.run_until(NOW);
    let mut keeper = seats(home).keeper(&server());
    keeper.follow(NOW, &room.session);
    Seated { code: room.session.connection.confirmed().unwrap().welcome.room, room, keeper }
}

/// For a player whose settings have another name.
fn find(seats: &Seats, room: RoomChoice) -> Option<KeptSeat> {
    seats.find(&server(), room, "Rosy Elk", None)
}

fn let_time_pass(home: &Home, time: Duration) {
    for entry in std::fs::read_dir(home.0.path().join("seats")).unwrap() {
        let file = std::fs::File::options().write(true).open(entry.unwrap().path()).unwrap();
        file.set_modified(SystemTime::now() - time).unwrap();
    }
}

fn entry_count(home: &Home) -> usize {
    std::fs::read_dir(home.0.path().join("seats")).unwrap().count()
}

#[test]
fn a_seat_is_left_only_once_its_game_has_stopped_and_only_for_a_while() {
    let home = Home::new();
    let (running, next) = (sit_down(&home), seats(&home));
    let room = RoomChoice::Code(running.code);
    std::fs::write(home.0.path().join("seats/seat-damaged"), [0xff, 0]).unwrap();
    assert_eq!([next.interrupted(None), find(&next, room)], [None, None]);

    let invite = server().invite(running.code);
    drop(running);
    let seat = next.interrupted(None).unwrap();
    assert_eq!((&seat.invite, seat.name.as_str()), (&invite.parse().unwrap(), "Zoë"));
    assert_eq!(find(&next, RoomChoice::Quick).as_ref(), Some(&seat));

    // Its server has most likely let it go, so the game returns to it only when asked.
    let_time_pass(&home, 2 * SEAT_HOLD);
    assert_eq!([next.interrupted(None), find(&next, RoomChoice::Quick)], [None, None]);
    assert_eq!([find(&next, room).as_ref(), next.latest(None).as_ref()], [Some(&seat); 2]);
    let_time_pass(&home, Duration::from_secs(3600));
    assert_eq!([find(&next, room), next.latest(None)], [Some(seat), None]);
    let_time_pass(&home, Duration::from_secs(25 * 3600));
    assert_eq!((find(&next, room), entry_count(&home)), (None, 0));
}

#[test]
fn a_left_seat_is_not_for_another_room_another_server_or_someone_with_another_name() {
    let home = Home::new();
    let code = sit_down(&home).code;
    let (next, room) = (seats(&home), RoomChoice::Code(code));
    let [zoe, ben] = ["Zoë", "Ben"].map(|name| Name::new(name).unwrap());
    assert!(next.find(&server(), room, "Zoë", Some(&zoe)).is_some());
    assert!(next.interrupted(Some(&zoe)).is_some());
    for stray in [
        next.find(&server(), room, "Ben", Some(&ben)),
        next.interrupted(Some(&ben)),
        next.find(&"https://example.org".parse().unwrap(), room, "Zoë", None),
        find(&next, RoomChoice::New),
        find(&next, RoomChoice::Code("KX7QT".parse().unwrap())),
    ] {
        assert_eq!(stray, None);
    }
}

#[test]
fn a_seat_in_use_is_shown_to_its_namesake_and_is_free_only_once_they_ask_for_it() {
    let home = Home::new();
    let (running, other) = (sit_down(&home), seats(&home));
    let look = || other.find(&server(), RoomChoice::Code(running.code), "Zoë", None).unwrap();
    assert!(look().is_in_use && !running.keeper.is_taken_over());
    assert_eq!(other.find(&server(), RoomChoice::Quick, "Zoë", None), None);
    other.take_over(look().token);
    assert!(!look().is_in_use);

    let _moved = sit_down(&home);
    let Seated { mut room, mut keeper, .. } = running;
    room.session.handle_replaced(NOW);
    keeper.follow(NOW, &room.session);
    assert!(keeper.is_taken_over());
    assert_eq!(entry_count(&home), 1);
}

#[test]
fn who_has_left_is_the_same_person_by_the_invite_and_is_not_taken_back_unasked() {
    let home = Home::new();
    let Seated { mut room, mut keeper, code } = sit_down(&home);
    room.session.handle_closed(NOW);
    keeper.follow(NOW, &room.session);
    let (next, invite) = (seats(&home), RoomChoice::Code(code));
    let token = next.interrupted(None).unwrap().token;
    room.session.leave();
    keeper.follow(NOW, &room.session);
    assert_eq!([next.interrupted(None), find(&next, RoomChoice::Quick)], [None, None]);
    assert_eq!(
        [find(&next, invite), next.latest(None)].map(|seat| seat.unwrap().token),
        [token; 2]
    );
}

fn dismiss(home: &Home, refusal: Refusal) -> RoomChoice {
    let (Seated { mut room, mut keeper, code }, mut message) = (sit_down(home), Vec::new());
    ServerMessage::Refusal(refusal).write_to(&mut message);
    room.session.handle_message(NOW, &message);
    keeper.follow(NOW, &room.session);
    RoomChoice::Code(code)
}

#[test]
fn who_was_removed_shows_the_same_token_under_any_name_and_is_not_offered_the_room() {
    let home = Home::new();
    let (room, fox) = (dismiss(&home, Refusal::Kicked), Name::new("Fox").unwrap());
    let next = seats(&home);
    assert_eq!(next.find(&server(), room, "Fox", Some(&fox)).unwrap().name.as_str(), "Zoë");
    assert_eq!([next.interrupted(None), next.latest(None)], [None, None]);
}

#[test]
fn only_the_newest_rooms_are_remembered() {
    let home = Home::new();
    let code = sit_down(&home).code;
    let_time_pass(&home, Duration::from_secs(60));
    for number in 1..=32 {
        let token = format!("{number:02x}").repeat(16);
        let entry = format!("https://example.org/r/KX7QT\n{token}\nZoë\nleft\n");
        std::fs::write(home.0.path().join(format!("seats/seat-{token:.8}")), entry).unwrap();
    }
    assert_eq!((find(&seats(&home), RoomChoice::Code(code)), entry_count(&home)), (None, 32));
}

#[test]
fn a_seat_that_is_gone_is_forgotten() {
    let home = Home::new();
    dismiss(&home, Refusal::ServerStopped);
    assert_eq!(entry_count(&home), 0);

    drop(sit_down(&home));
    let next = seats(&home);
    next.forget(next.interrupted(None).unwrap().token);
    assert_eq!(entry_count(&home), 0);

    // As if the folder had not let the entry be removed.
    drop(sit_down(&home));
    assert_eq!((entry_count(&home), next.interrupted(None)), (1, None));
}

#[test]
fn a_second_of_her_name_who_changes_a_hat_is_still_found_by_her_own_until_she_takes_another() {
    let home = Home::new();
    let Seated { mut room, code, mut keeper } = sit_down_after(1, &home);
    let (zoe, numbered) = room.session.connection.confirmed().unwrap().welcome.people[0].clone();
    assert_eq!(numbered, "Zoë 2");
    for (seconds, sent, own) in [(3, "Zoë 2", "Zoë"), (5, "Bea", "Bea")] {
        let look = Look { seed: 1, choices: vec!["hat:top-hat".to_owned()] };
        let seat = SeatRequest { name: sent.to_owned(), look, bot: false };
        room.session.connection.send(&ClientMessage::Restyle(zoe, seat));
        room.run_until(Duration::from_secs(seconds));
        keeper.follow(Duration::from_secs(seconds), &room.session);
        let found = seats(&home).find(&server(), RoomChoice::Code(code), own, None);
        assert!(found.is_some_and(|seat| seat.is_in_use), "another tab of {own}'s");
    }
}
