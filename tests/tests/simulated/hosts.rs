//! Who is host, and whom the host can keep out.

use giftfall_shared::protocol::{ClientMessage, ErrorCode, Look, SeatRequest};
use giftfall_shared::room::{Owner, Room, RoomSettings};
use giftfall_tests::simulated::{idle, join_as};

use crate::*;

const NEAR: LinkProfile = LinkProfile::steady(20);
const CLEO: ClientId = ClientId(2);

fn join_as_a_bot(sim: &mut Simulation) -> ClientId {
    let mut join = join_as(&["Robin"]);
    join.seats[0].bot = true;
    let id = sim.dial(join, NEAR, idle());
    sim.run_for(millis(300));
    id
}

fn is_host(sim: &Simulation, id: ClientId) -> bool {
    sim.room.info().host == Some(sim[id].confirmed().welcome.member)
}

fn kick(sim: &mut Simulation, id: ClientId) {
    let player = sim[id].player();
    sim[ADA].send(ClientMessage::Kick(player));
    sim.run_for(millis(300));
}

#[test]
fn a_bot_or_a_spectator_is_host_only_until_a_person_sits_down() {
    for is_bot in [true, false] {
        let mut sim = lobby(&[], 20, 1);
        let first = if is_bot { join_as_a_bot(&mut sim) } else { sim.join(&[], NEAR, idle()) };
        assert!(is_host(&sim, first));
        let person = sim.join(&["Ada"], NEAR, idle());
        assert!(is_host(&sim, person));
    }
}

#[test]
fn a_host_who_stands_aside_runs_the_room_with_no_seat_even_after_a_move() {
    let mut sim = lobby(&[NEAR; 2], 20, 1);
    sim[BEN].send(ClientMessage::SetScreen(true));
    sim[ADA].send(ClientMessage::SetScreen(true));
    sim.run_for(millis(300));
    sim.fail_over(&sim.room.checkpoint(), 60);
    sim.run_for(seconds(5));
    assert!(sim[ADA].confirmed().is_big_screen() && sim[BEN].confirmed().welcome.you.len() == 1);

    // Eager guests cannot start it, and the screen is not handed a seat.
    sim.join(&["Cleo"], NEAR, idle());
    sim.ready_all();
    sim.run_for(seconds(40));
    assert_eq!(sim.room.world().round.phase, Phase::Lobby);
    sim[ADA].send(ClientMessage::Start);
    sim.run_for(seconds(4));
    assert_eq!((sim.room.world().round.phase, sim.room.world().players.len()), (Phase::Playing, 2));
    assert!(is_host(&sim, ADA));
}

#[test]
fn a_host_keeps_the_role_through_a_short_drop_and_has_it_back_after_a_long_one() {
    let mut sim = lobby(&[NEAR; 2], 20, 1);
    sim.suspend(ADA, millis(500), false);
    sim.cut(ADA);
    for _ in 0..60 {
        sim.run_frame();
        assert!(is_host(&sim, ADA));
    }
    sim.suspend(ADA, seconds(20), false);
    sim.run_for(seconds(19));
    assert!(is_host(&sim, BEN));
    sim.run_for(seconds(3));
    assert!(is_host(&sim, ADA));
}

#[test]
fn no_bot_and_no_spectator_stands_in_for_a_host_whose_seat_is_held() {
    let mut sim = lobby(&[NEAR], 20, 1);
    let robin = join_as_a_bot(&mut sim);
    sim.join(&[], NEAR, idle());
    sim.vanish(ADA);
    sim.run_for(seconds(30));
    assert!(is_host(&sim, ADA));
    sim.run_for(seconds(10));
    assert!(is_host(&sim, robin) && !sim[robin].confirmed().is_full_host());
    sim.run_for(seconds(90));
    assert!(sim[robin].confirmed().is_full_host());
}

#[test]
fn a_host_who_keeps_ready_guests_waiting_for_45_seconds_passes_the_role_on() {
    let mut sim = lobby(&[], 20, 1);
    for name in &NAMES[..3] {
        sim.join(&[name], NEAR, idle());
    }
    sim[BEN].send(ClientMessage::Ready(true));
    sim.run_for(seconds(100));
    sim[CLEO].send(ClientMessage::Ready(true));
    sim.run_for(seconds(40));
    sim[ADA].send(ClientMessage::SetBots(1));
    assert!(sim.run_until(|sim| !is_host(sim, ADA)).abs_diff(millis(45_500)) < millis(600));
    sim[BEN].send(ClientMessage::Start);
    assert!(sim.run_to(Phase::Countdown) < millis(200));
}

#[test]
fn a_removed_name_stays_out_on_every_way_to_a_seat() {
    let mut sim = lobby(&[NEAR], 20, 1);
    let [fox, guest] = ["Fox", "Cleo"].map(|name| sim.join(&[name], NEAR, idle()));
    sim[ADA].send(ClientMessage::Start);
    sim.run_to(Phase::Playing);
    kick(&mut sim, fox);
    let back =
        [&["Fox"][..], &["F\u{43e}x"], &["Dev", "fox"]].map(|names| sim.join(names, NEAR, idle()));
    for id in back.into_iter().chain([fox]) {
        assert!(is_refused(&sim, id, ErrorCode::Kicked), "{id:?}");
    }

    sim.run_to(Phase::Lobby);
    sim[guest].send(ClientMessage::AddSeat(join_as(&["Fox"]).seats[0].clone()));
    sim.cut(ADA);
    sim.run_for(seconds(1));
    let names: Vec<_> = sim.room.info().seats.iter().map(|seat| seat.name.as_str()).collect();
    assert_eq!(names, ["Ada", "Cleo"]);
    assert!(sim[ADA].connection.is_joined() && sim[guest].connection.is_joined());
}

#[test]
fn several_removals_in_one_frame_all_count() {
    let mut sim = lobby(&[NEAR; 3], 20, 1);
    sim[ADA].send(ClientMessage::SetBots(5));
    sim.run_for(millis(300));
    for seat in &sim.room.info().seats.clone()[1..6] {
        sim[ADA].send(ClientMessage::Kick(seat.player));
    }
    sim.run_for(seconds(1));
    assert_eq!((sim.room.info().seats.len(), sim.room.info().bot_count()), (3, 2));
    assert!([BEN, CLEO].into_iter().all(|id| is_refused(&sim, id, ErrorCode::Kicked)));
}

#[test]
fn the_host_and_the_bans_survive_any_number_of_moves() {
    let mut sim = lobby(&[NEAR; 2], 20, 1);
    let namesakes = [(); 2].map(|()| sim.join(&["Cleo"], NEAR, idle()));
    for _ in 0..4 {
        sim.fail_over(&sim.room.checkpoint(), 60);
        // The host is the last to find the room again, and it may move on before they have.
        sim.suspend(ADA, millis(900), false);
        sim.run_for(millis(600));
    }
    sim.run_for(seconds(3));
    assert!(is_host(&sim, ADA));

    kick(&mut sim, namesakes[1]);
    sim.fail_over(&sim.room.checkpoint(), 0);
    let again = sim.join(&["Cleo 2"], NEAR, idle());
    assert!(is_refused(&sim, again, ErrorCode::Kicked));
}

#[test]
fn on_a_players_own_machine_no_guest_can_force_the_start() {
    for (owner, has_started) in [(Owner::Nobody, true), (Owner::Host, false)] {
        let settings = RoomSettings { public: true, ..settings(600, 1) };
        let mut sim = Simulation::new(settings.clone());
        sim.room = Room::new(settings).owned_by(owner);
        sim.join(&["Ada"], NEAR, idle());
        sim.join(&["Ben"], NEAR, idle());
        sim[BEN].send(ClientMessage::Ready(true));
        sim.run_for(seconds(120));
        sim[BEN].send(ClientMessage::Start);
        sim.run_for(seconds(1));
        assert_eq!(sim.room.world().round.phase != Phase::Lobby, has_started);
    }
}

#[test]
fn a_seat_takes_a_bots_colour_but_no_persons_and_no_name_that_is_barred() {
    let mut sim = lobby(&[NEAR; 3], 20, 1);
    kick(&mut sim, CLEO);
    sim[ADA].send(ClientMessage::SetBots(1));
    let mut restyle = |whose: ClientId, name: &str, colour: u8| {
        let look = Look { seed: 0, choices: vec![format!("colour:{}", colour + 1)] };
        let (player, request) =
            (sim[whose].player(), SeatRequest { name: name.to_owned(), look, bot: true });
        sim.run_for(millis(300));
        sim[BEN].send(ClientMessage::Restyle(player, request));
        sim.run_for(millis(300));
        let seats = &sim[ADA].confirmed().info.seats;
        assert!(!seats[1].bot && seats[0].name == "Ada");
        (seats[1].name.clone(), seats.iter().map(|seat| seat.colour).collect::<Vec<_>>())
    };
    assert_eq!(restyle(BEN, "ADA", 0), ("ADA 2".to_owned(), vec![0, 1, 2]));
    assert_eq!(restyle(BEN, "Bea", 2), ("Bea".to_owned(), vec![0, 2, 1]));
    for (whose, name) in [(BEN, "Cleo"), (BEN, " "), (ADA, "Mallory")] {
        assert_eq!(restyle(whose, name, 5), ("Bea".to_owned(), vec![0, 2, 1]));
    }
}
