//! A host's own arenas and a server's, from the lobby to the replay.

use giftfall_shared::protocol::*;
use giftfall_shared::room::{Room, RoomSettings, ServerArenas};
use giftfall_shared::session::Replay;
use giftfall_shared::sim::{Arena, ArenaDocument, Mode, catalogue};
use giftfall_tests::simulated::own_arenas::{choose, fullest, harbour, shuffle};
use giftfall_tests::simulated::{fidget, idle};

use crate::*;

const LINK: LinkProfile = LinkProfile::steady(60);

fn server_with(files: &[(&str, ArenaDocument)]) -> ServerArenas {
    let built = files.iter().map(|(name, file)| file.build_as(name).expect("it passes the check"));
    ServerArenas::with_files(built.collect())
}

/// Ada, who is host, and Ben.
fn lobby_on(server: ServerArenas, rounds: u8) -> Simulation {
    let choice = Choice { rounds, ..Choice::single(Mode::Catch, SHUFFLE) };
    let settings = RoomSettings { choice, ..RoomSettings::private(6, 1) };
    let mut sim = Simulation::new(settings.clone());
    sim.room = Room::new(settings).offering(server);
    sim.join(&["Ada"], LINK, fidget(1));
    sim.join(&["Ben"], LINK, fidget(2));
    sim
}

fn ask(sim: &mut Simulation, request: ClientMessage) -> Option<Refusal> {
    sim[ADA].send(request);
    sim.run_for(seconds(4));
    sim[ADA].poll_refusal()
}

fn game(sim: &Simulation, id: ClientId) -> &GameInfo {
    &sim[id].confirmed().game
}

fn document(arena: &Arena) -> &ArenaDocument {
    arena.document.as_deref().expect("it has its document")
}

fn offered(sim: &Simulation, id: ClientId, name: &str) -> Option<ArenaDocument> {
    game(sim, id).offers.arena(name).map(document).cloned()
}

/// The documents of the rounds' arenas, as Ben has them.
fn play_the_cup(sim: &mut Simulation) -> Vec<ArenaDocument> {
    sim.ready_all();
    let mut played = Vec::new();
    for _ in 0..sim.room.game().choice.rounds {
        sim.run_to(Phase::Playing);
        played.push(document(&sim[BEN].confirmed().rules.arena).clone());
        sim.run_to(Phase::Results);
    }
    sim.run_to(Phase::Lobby);
    played
}

#[test]
fn a_hosts_arena_reaches_the_guests_a_late_arrival_a_replay_and_another_node() {
    let (mut sim, own) = (lobby_on(ServerArenas::default(), 3), harbour(0));
    sim[BEN].connection.record_rounds();
    assert_eq!(ask(&mut sim, choose(format!("https://example.org/gifts/{}", own.link()))), None);
    assert_eq!(game(&sim, BEN).choice.arena, own.id());
    assert_eq!(offered(&sim, BEN, &own.id()), Some(own.clone()));

    sim.ready_all();
    sim.run_to(Phase::Playing);
    let cleo = sim.join(&["Cleo"], LINK, idle());
    assert_eq!(document(&sim[cleo].confirmed().rules.arena), &own);
    sim.fail_over(&sim.room.checkpoint(), 60);
    sim.run_to(Phase::Results);
    sim.run_to(Phase::Playing);
    for id in [ADA, BEN, cleo] {
        assert_eq!(document(&sim[id].confirmed().rules.arena), &own);
        assert_eq!(offered(&sim, id, &own.id()), Some(own.clone()));
    }

    let replay = Replay::read(&sim[BEN].poll_replay(0).unwrap()).unwrap();
    assert!(replay.is_complete());
    assert_eq!(document(&replay.last.rules.arena), &own);
    assert_eq!(replay.last.world, sim.history[&replay.last.world.tick]);
}

#[test]
fn a_shuffle_goes_through_its_mix_of_all_three_kinds_before_it_repeats() {
    let mut sim = lobby_on(server_with(&[("quay", harbour(1))]), 3);
    let mix = ["ridge".to_owned(), "quay".to_owned(), harbour(0).link(), harbour(0).link()];
    assert_eq!(ask(&mut sim, shuffle(mix)), None);
    assert_eq!(game(&sim, BEN).choice.arenas, ["ridge", "quay", &harbour(0).id()]);
    let played = play_the_cup(&mut sim);
    let ridge = document(catalogue().arena("ridge").unwrap()).clone();
    assert!([ridge, harbour(1), harbour(0)].iter().all(|one| played.contains(one)), "{played:?}");
}

#[test]
fn a_shuffle_takes_an_arena_that_is_too_small_only_if_its_mix_has_none_roomier() {
    let [two, three, eight] =
        [2, 3, 8].map(|most| ArenaDocument { most_players: Some(most), ..harbour(0) });
    for (mix, expected) in [([&two, &eight, &three], &eight), ([&two, &three, &two], &three)] {
        let mut sim = lobby_on(ServerArenas::default(), 3);
        sim[ADA].send(ClientMessage::SetBots(3));
        assert_eq!(ask(&mut sim, shuffle(mix.map(ArenaDocument::link))), None);
        assert_eq!(play_the_cup(&mut sim), [(); 3].map(|()| expected.clone()));
    }
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let mut sim = lobby_on(ServerArenas::default(), 1);
    let full: Vec<_> = (0..MAX_OWN_ARENAS as i16).map(|number| harbour(number).link()).collect();
    assert_eq!(ask(&mut sim, shuffle(full.clone())), None);
    let before = game(&sim, ADA).clone();

    let link = harbour(99).link();
    let (most, last) = link.split_at(link.len() - 20);
    let too_narrow = ArenaDocument { width: 5, ..harbour(0) }.link();
    let cause = "width is 5, and must be 1100 to 2600".to_owned();
    for (request, expected) in [
        (choose(most), Refusal::LinkCut),
        (choose(format!("{most}AAAA{}", &last[4..])), Refusal::LinkDamaged),
        (choose(giftfall_shared::link::write("arena", &[200])), Refusal::LinkTooNew),
        (shuffle([link.clone(), too_narrow]), Refusal::Unplayable(cause)),
        (choose(&link), Refusal::TooManyArenas),
        (shuffle(full.into_iter().chain([link.clone()])), Refusal::TooManyArenas),
        (shuffle(vec!["pond".to_owned(); MAX_ARENAS_IN_A_MIX + 1]), Refusal::MixTooLong),
    ] {
        assert_eq!(ask(&mut sim, request), Some(expected));
        assert_eq!(*game(&sim, ADA), before);
    }
    let refusal = ask(&mut sim, shuffle([SHUFFLE.to_owned()]));
    assert!(matches!(refusal, Some(Refusal::NotOffered { key, .. }) if key == "arenas"));
}

#[test]
fn a_room_and_its_clients_forget_an_arena_that_the_choice_no_longer_names() {
    let mut sim = lobby_on(ServerArenas::default(), 1);
    let (bare, built_in) = (sim.room.checkpoint().len(), catalogue().arenas.len());
    for number in 0..2 * MAX_OWN_ARENAS as i16 {
        assert_eq!(ask(&mut sim, choose(harbour(number).link())), None);
        let known = [ADA, BEN].map(|id| game(&sim, id).offers.received.len());
        assert_eq!(known, [built_in + 1, 1]);
    }
    assert_eq!(game(&sim, ADA).offers.arenas.last(), Some(&game(&sim, ADA).choice.arena));
    assert!(matches!(ask(&mut sim, choose(harbour(0).id())), Some(Refusal::NotOffered { .. })));
    assert_eq!(ask(&mut sim, choose(SHUFFLE)), None);
    assert!(sim.room.checkpoint().len() < bare + 100);
}

#[test]
fn the_fullest_arenas_can_all_be_chosen_at_once_and_again_in_another_room() {
    let all: Vec<_> = (0..MAX_OWN_ARENAS as u64).map(fullest).collect();
    assert!(
        all.iter().all(|one| (4096..MAX_CLIENT_MESSAGE_BYTES - 300).contains(&one.link().len()))
    );
    let mut sim = lobby_on(ServerArenas::default(), 1);
    assert_eq!(ask(&mut sim, choose(harbour(0).link())), None);
    assert_eq!(ask(&mut sim, shuffle(all.iter().map(ArenaDocument::link))), None);
    assert_eq!(ask(&mut sim, choose(all[3].id())), None);

    let mut other = lobby_on(ServerArenas::default(), 3);
    let again = ClientMessage::Choose(game(&sim, ADA).as_request().into());
    assert_eq!(ask(&mut other, again), None);
    assert_eq!(game(&other, BEN).choice, game(&sim, ADA).choice);
    assert!(all.iter().all(|one| offered(&other, ADA, &one.id()).as_ref() == Some(one)));
    assert_eq!(play_the_cup(&mut other), [all[3].clone()]);
}

#[test]
fn of_choices_that_wait_their_turn_the_last_one_holds() {
    let mut sim = lobby_on(ServerArenas::default(), 1);
    for number in (2..20).chain([0, 1, 0]) {
        sim[ADA].send(choose(harbour(number).link()));
    }
    assert_eq!(ask(&mut sim, ClientMessage::SetBots(1)), None);
    assert_eq!(game(&sim, BEN).choice.arena, harbour(0).id());
}

#[test]
fn a_room_that_moves_plays_what_was_chosen_whatever_files_its_new_server_has() {
    let first = server_with(&[("quay", harbour(1)), ("pond", harbour(2)), ("dock", harbour(3))]);
    let second = server_with(&[("quay", harbour(4)), ("ridge", harbour(5)), ("pier", harbour(6))]);
    let mut sim = lobby_on(first, 3);
    assert_eq!(ask(&mut sim, shuffle(["quay", "pond", "ridge"].map(str::to_owned))), None);
    sim.fail_over(&sim.room.checkpoint(), 0);
    sim.room = Room::restore(&sim.room.checkpoint(), 0).unwrap().offering(second);
    sim.run_for(seconds(4));
    assert_eq!(["dock", "pier"].map(|name| offered(&sim, ADA, name)), [None, Some(harbour(6))]);
    let played = play_the_cup(&mut sim);
    let ridge = document(catalogue().arena("ridge").unwrap()).clone();
    assert!([ridge, harbour(1), harbour(2)].iter().all(|one| played.contains(one)), "{played:?}");

    assert_eq!(ask(&mut sim, shuffle([])), None);
    assert_eq!(offered(&sim, ADA, "quay"), Some(harbour(4)));
}

#[test]
fn a_checkpoint_with_an_arena_that_fails_the_check_is_not_restored() {
    let mut sim = lobby_on(ServerArenas::default(), 1);
    let own = ArenaDocument { title: "Marker".to_owned(), line: String::new(), ..harbour(0) };
    assert_eq!(ask(&mut sim, choose(own.link())), None);
    let mut bytes = sim.room.checkpoint();
    // After the title come an empty line, the theme, and the width in five bytes.
    let width = bytes.windows(6).position(|text| text == b"Marker").unwrap() + 8;
    bytes[width + 1] ^= 0x40;
    assert!(Room::restore(&bytes, 0).is_ok());
    bytes[width + 4] ^= 0x40;
    assert!(Room::restore(&bytes, 0).is_err());
}

#[test]
fn a_guest_is_sent_little_however_many_arenas_there_are_and_however_fast_the_host_clicks() {
    let names: Vec<_> =
        (0..MAX_SERVER_ARENAS).map(|number| format!("{number:-<MAX_ARENA_NAME_BYTES$}")).collect();
    let large = fullest(0);
    let files: Vec<_> = names.iter().map(|name| (name.as_str(), large.clone())).collect();
    let mut sim = lobby_on(server_with(&files), 1);
    let received = |sim: &Simulation| sim[BEN].connection.stats().bytes_received;
    assert!(received(&sim) < 2000, "{}", received(&sim));
    assert_eq!(ask(&mut sim, shuffle(names.clone())), None);
    assert!(names.iter().all(|name| offered(&sim, ADA, name).is_some()));

    let before = received(&sim);
    for name in &names {
        sim[ADA].send(choose(name));
        sim.run_for(millis(250));
    }
    let per_second = (received(&sim) - before) / 25;
    assert!(per_second < 5000, "{per_second}");
    sim.run_for(seconds(10));
    assert_eq!(offered(&sim, BEN, &names[MAX_SERVER_ARENAS - 1]), Some(large));

    let ben = sim[BEN].player();
    assert_eq!(ask(&mut sim, ClientMessage::PassHost(ben)), None);
    assert!(names.iter().all(|name| offered(&sim, BEN, name).is_some()));
    assert_eq!(game(&sim, ADA).offers.arenas, [""; 0]);
}
