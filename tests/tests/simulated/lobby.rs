//! The sofa, the host's controls, the tree, emotes and the figures of a round.

use giftfall_shared::protocol::{ClientMessage, Emote, ErrorCode};
use giftfall_shared::session::{Decorating, SessionEvent};
use giftfall_shared::sim::*;
use giftfall_tests::simulated::{idle, join_as};

use crate::*;

const NEAR: LinkProfile = LinkProfile::steady(20);

#[test]
fn a_sofa_grows_to_four_and_each_seat_has_its_own_input() {
    let mut sim = lobby(&[NEAR; 2], 20, 1);
    for _ in 0..4 {
        sim[BEN].send(ClientMessage::AddSeat(join_as(&["Guest"]).seats[0].clone()));
    }
    sim.run_for(millis(300));
    assert!(sim[BEN].poll_refusal().unwrap().is(ErrorCode::RoomFull));
    let sofa = sim[BEN].confirmed().welcome.you.clone();
    let jumper = sofa[2];
    sim[BEN].pilot = Box::new(move |_, _, id| Input { jump: id == jumper, ..Input::default() });
    sim.run_for(millis(300));
    let airborne = sofa.iter().map(|&id| sim.room.world().player(id).unwrap().is_airborne());
    assert_eq!(airborne.collect::<Vec<_>>(), [false, false, true, false]);

    sim[BEN].send(ClientMessage::Kick(jumper));
    sim.run_for(millis(300));
    sim.cut(BEN);
    sim.run_for(seconds(1));
    assert_eq!(sim[BEN].confirmed().welcome.you[..], [sofa[0], sofa[1], sofa[3]]);
}

#[test]
fn only_the_host_sets_the_room_up() {
    let mut sim = lobby(&[NEAR; 2], 20, 1);
    for (id, outcome) in [(BEN, (false, 20)), (ADA, (true, 45))] {
        for request in [
            ClientMessage::SetPublic(true),
            ClientMessage::SetRoundSeconds(45),
            ClientMessage::SetRoundSeconds(601),
        ] {
            sim[id].send(request);
        }
        sim.run_for(millis(300));
        let info = &sim[BEN].confirmed().info;
        assert_eq!((info.public, info.round_seconds), outcome);
    }
}

#[test]
fn a_kicked_player_is_told_and_stays_out_for_five_minutes_while_others_come_in() {
    let mut sim = lobby(&[NEAR; 2], 20, 1);
    let (ada, ben) = (sim[ADA].player(), sim[BEN].player());
    sim[BEN].send(ClientMessage::Kick(ada));
    sim.run_for(millis(300));
    sim[ADA].send(ClientMessage::Kick(ben));
    sim.run_for(millis(300));
    let [again, housemate] = ["BEN", "Cleo"].map(|name| sim.join(&[name], NEAR, idle()));
    assert!(is_refused(&sim, BEN, ErrorCode::Kicked) && is_refused(&sim, again, ErrorCode::Kicked));
    assert!(sim[ADA].connection.is_joined() && sim[housemate].connection.is_joined());

    sim.run_for(seconds(300));
    let forgiven = sim.join(&["Ben"], NEAR, idle());
    assert!(sim[forgiven].connection.is_joined());
}

#[test]
fn a_seat_is_given_up_after_15_idle_minutes_but_watching_is_not_idling() {
    let mut sim = lobby(&[NEAR], 20, 1);
    let [sleeper, watcher] = [&["Ben"][..], &[]].map(|names| sim.join(names, NEAR, idle()));
    sim.run_for(seconds(890));
    assert!(sim[sleeper].connection.is_joined());
    sim.run_for(seconds(20));
    assert!(is_refused(&sim, sleeper, ErrorCode::Idle));
    assert!(sim[ADA].connection.is_joined() && sim[watcher].connection.is_joined());
}

#[test]
fn a_grab_shows_at_once_the_first_wins_and_everyone_ends_with_the_same_tree() {
    let mut sim = lobby(&[LinkProfile::steady(250), NEAR], 20, 1);
    sim.run_for(seconds(2));
    let (id, mut hands) = (OrnamentId(5), [(); 2].map(|()| Decorating::default()));
    let mut handle = |sim: &mut Simulation, who: ClientId, handling: &[Handling]| {
        let (client, hand) = (&mut sim[who], &mut hands[who.0]);
        for &handling in handling {
            hand.handle(
                client.prediction.world().tick,
                client.player(),
                handling,
                &mut client.session.connection,
            );
        }
        hand.guess(client.prediction.world(), &client.connection).unwrap().ornaments[5].hold
    };
    let [ada, ben] = [ADA, BEN].map(|who| Hold::Dragged(sim[who].player()));
    assert_eq!([ADA, BEN].map(|who| handle(&mut sim, who, &[Handling::Grab(id)])), [ada, ben]);
    sim.run_for(millis(400));
    assert_eq!(handle(&mut sim, ADA, &[]), ben);

    let hang = [
        Handling::Drag(Point { x: Length::units(800), y: Length::units(200) }),
        Handling::Release(Velocity::default()),
    ];
    for _ in 0..10 {
        assert_eq!(handle(&mut sim, BEN, &hang), Hold::Hung);
        sim.run_frame();
    }
    sim.join(&["Cleo"], NEAR, idle());
    assert!(sim.clients.iter().all(|client| client.confirmed().tree == *sim.room.tree()));
}

#[test]
fn everyone_sees_an_emote_and_a_ping_but_no_flood_forgery_or_free_text() {
    let mut sim = lobby(&[LinkProfile::steady(150), NEAR], 20, 1);
    let [ada, ben] = [ADA, BEN].map(|id| sim[id].player());
    let emote = |player, name: &str| Emote { player, name: name.to_owned() };
    for sent in
        [emote(ada, "buy my socks"), emote(ben, "bow"), emote(ada, "wave"), emote(ada, "dance")]
    {
        sim[ADA].send(ClientMessage::Emote(sent));
    }
    sim.run_for(seconds(5));
    let as_emote =
        |notice| if let SessionEvent::Emote(emote) = notice { Some(emote) } else { None };
    let seen: Vec<_> = sim[BEN].notices().filter_map(as_emote).collect();
    assert_eq!(seen, [emote(ada, "wave")]);
    assert!(sim[BEN].confirmed().round_trips_ms[0].1.abs_diff(150) < 10);
}

#[test]
fn the_scorecards_agree_with_the_events_and_wins_add_up() {
    let mut sim = lobby(&[NEAR; 4], 60, 2);
    for round in 1..=2 {
        sim.ready_all();
        sim.run_to(Phase::Playing);
        sim.events.clear();
        sim.run_to(Phase::Results);
        let standings = &sim.room.info().standings;
        for standing in standings {
            let (me, card) = (standing.seat.player, &standing.card);
            let count = |wanted: &dyn Fn(&Event) -> bool| {
                sim.events.iter().filter(|event| wanted(event)).count() as u16
            };
            assert_eq!(
                card.catches,
                count(&|event| event.kind.is_present()
                    && matches!(event.what, Happening::Caught { by, .. } if by == me))
            );
            assert_eq!(
                card.hits_dealt,
                count(
                    &|event| matches!(event.what, Happening::Hit { thrower, .. } if thrower == Some(me))
                )
            );
            assert_eq!(
                card.hits_taken,
                count(&|event| matches!(event.what, Happening::Hit { player, .. } if player == me))
            );
            assert!(
                (1..card.catches).contains(&card.steals)
                    && (2..=card.catches).contains(&card.best_streak)
            );
            assert_eq!((card.scores.len(), card.scores.last()), (30, Some(&standing.score)));
        }
        assert_eq!(standings.iter().map(|standing| standing.seat.wins).sum::<u16>(), round);
    }
}
