//! A client that lies gets nothing that honest keys could not.

use giftfall_shared::protocol::{ClientMessage, InputBatch};
use giftfall_shared::sim::*;

use crate::*;

const NEAR: LinkProfile = LinkProfile::steady(0);

fn forge(player: PlayerId, first_tick: Tick, input: Input) -> Vec<u8> {
    let mut message = Vec::new();
    ClientMessage::Input(InputBatch { player, first_tick, inputs: [input; 2].into() })
        .write_to(&mut message);
    message
}

/// The player on each frame of 20 s, during which `send` gives the stamps to send `input` with.
fn path(input: Input, stamps: impl Fn(Tick) -> Vec<Tick>) -> Vec<Player> {
    let mut sim = lobby(&[NEAR], 20, 1);
    // Silences the session's own inputs.
    sim[ADA].next_frame = Duration::MAX;
    sim.run_for(seconds(1));
    let frame = |_| {
        for stamp in stamps(sim.room.world().tick.next()) {
            sim.send_raw(ADA, forge(sim[ADA].player(), stamp, input));
        }
        sim.run_frame();
        sim.room.world().players[0]
    };
    (0..600).map(frame).collect()
}

#[test]
fn a_flood_of_early_late_and_repeated_stamps_moves_a_player_just_as_held_keys_do() {
    let movement = Movement { direction: Direction::Right, run: true };
    for input in [movement.into(), Input { slide: true, movement, jump: true, throw: None }] {
        let honest = path(input, |next| vec![next]);
        assert!(honest[599].x.position > honest[0].x.position);
        assert_eq!(path(input, |next| vec![next; 50]), honest);
        assert_eq!(
            path(input, |next| (0..200).map(|ticks| next.after(100).before(ticks)).collect()),
            honest
        );
        assert_eq!(path(input, |next| vec![Tick(0), next, Tick(u32::MAX)]), honest);
    }
}

#[test]
fn a_late_stamp_never_changes_the_past() {
    let input = Input::from(Movement { direction: Direction::Right, run: true });
    assert_eq!(path(input, |next| vec![next.before(20)]), path(input, |next| vec![next]));
}

#[test]
fn a_copy_that_was_held_back_presses_nothing_again_and_changes_nothing() {
    let mut sim = lobby(&[NEAR], 20, 1);
    sim[ADA].next_frame = Duration::MAX;
    sim.run_for(seconds(1));
    let (member, player) = (sim[ADA].confirmed().welcome.member, sim[ADA].player());
    let stamp = sim.room.world().tick.next();
    sim.send_raw(ADA, forge(player, stamp, Input::default()));
    sim.run_frame();
    let before = sim.room.world().players.clone();
    let regret = Input { jump: true, ..Movement { direction: Direction::Left, run: true }.into() };
    for _ in 0..30 {
        sim.room.handle_copy(member, &forge(player, stamp, regret));
        sim.run_frame();
        assert_eq!(sim.room.world().players, before);
    }
}

#[test]
fn nobody_can_steer_another_players_seat() {
    let mut sim = Simulation::new(settings(20, 1));
    for name in ["Ada", "Ben"] {
        sim.join(&[name], NEAR, giftfall_tests::simulated::idle());
    }
    let before = sim.room.world().players.clone();
    let shove = Input { jump: true, ..Movement { direction: Direction::Left, run: true }.into() };
    for _ in 0..30 {
        sim.send_raw(ADA, forge(sim[BEN].player(), sim.room.world().tick.after(3), shove));
        sim.run_frame();
        assert_eq!(sim.room.world().players, before);
    }
}

#[test]
fn endless_impossible_throws_give_one_capped_throw_for_each_ornament_caught() {
    let mut sim = round(&[NEAR], 300, 1);
    let mut bot = Style::Planner(BotStrength::Hard).pilot(1);
    let throw = Some(Velocity { x: Speed(i32::MAX), y: Speed(i32::MIN) });
    sim[ADA].pilot = Box::new(move |world, rules, id| Input { throw, ..bot(world, rules, id) });
    sim.run_to(Phase::Results);

    let count = |wanted: fn(&Happening) -> bool| {
        sim.events
            .iter()
            .filter(|event| event.kind == ItemKind::Ornament && wanted(&event.what))
            .count()
    };
    let thrown = count(|what| matches!(what, Happening::Thrown { .. }));
    assert!((1..=count(|what| matches!(what, Happening::Caught { .. }))).contains(&thrown));
    for wind_up in sim.history.values().flat_map(|world| world.players.first()?.status.wind_up) {
        let speed = f64::from(wind_up.velocity.x.0).hypot(wind_up.velocity.y.0.into());
        assert!(speed <= Rules::default().throwing.max_speed.0.into());
    }
}
