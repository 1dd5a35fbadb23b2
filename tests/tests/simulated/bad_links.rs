//! Links that lose packets or stall.

use giftfall_tests::simulated::Seen;

use crate::*;

/// The share of Ada's inputs that are late over a minute, once her session knows its link.
fn late_share(sim: &mut Simulation) -> f64 {
    sim.run_for(seconds(20));
    sim[ADA].seen = Seen::default();
    sim.run_for(seconds(60));
    sim[ADA].seen.late_inputs.len() as f64 / f64::from(sim[ADA].seen.inputs_sent)
}

#[test]
fn a_backup_socket_saves_nearly_all_that_loss_would_make_late_with_no_more_lead() {
    let mut sim = round(&[LinkProfile::lossy(100, 0.02)], 600, 1);
    assert!(late_share(&mut sim) < 0.01);
    let link = sim[ADA].connection.stats();
    assert!(sim[ADA].has_a_backup() && link.is_poor && link.stall_margin_ticks == 0.0, "{link:?}");

    sim.cut(ADA);
    assert!(late_share(&mut sim) < 0.01 && sim[ADA].has_a_backup());
}

#[test]
fn with_no_backup_the_margin_covers_much_of_it() {
    let mut sim = lobby(&[LinkProfile::steady(100)], 600, 1);
    sim[ADA].may_have_a_backup = false;
    sim[ADA].link = LinkProfile::lossy(100, 0.02);
    // A tenth would be late without.
    let share = late_share(&mut sim);
    assert!(share < 0.06 && !sim[ADA].has_a_backup(), "{share}");
}

#[test]
fn the_margin_follows_spikes_up_and_down_and_the_clock_never_jumps() {
    let mut sim = round(&[LinkProfile::steady(30)], 600, 1);
    sim[ADA].seen = Seen::default();
    sim[ADA].link = LinkProfile::spiky(30);
    sim.run_for(seconds(20));
    let link = sim[ADA].connection.stats();
    assert!(link.is_poor && link.stall_margin_ticks == 0.0, "too rare to be worth it: {link:?}");

    sim[ADA].link.stalls = Some((millis(200), seconds(1)));
    sim.run_for(seconds(20));
    assert!(sim[ADA].seen.late_inputs.len() > 20 && sim[ADA].seen.clock_jumps.is_empty());
    // A fifth would be late without.
    let share = late_share(&mut sim);
    assert!(share < 0.03, "{share}");

    sim[ADA].link = LinkProfile::steady(30);
    sim.run_for(seconds(30));
    let link = sim[ADA].connection.stats();
    assert!(!link.is_poor && link.stall_margin_ticks == 0.0, "{link:?}");
    assert!(sim[ADA].seen.clock_jumps.is_empty());
}

#[test]
fn a_sound_link_gets_no_margin_no_backup_and_no_sign() {
    let links =
        [0, 150].map(LinkProfile::steady).into_iter().chain([50, 150].map(LinkProfile::jittery));
    let mut sim = round(&links.chain([LinkProfile::stalling(100)]).collect::<Vec<_>>(), 600, 1);
    for _ in 0..90 {
        // A machine that is slow to draw has no worse a link for that.
        sim[ADA].next_frame += millis(200);
        sim.run_for(seconds(1));
        for client in &sim.clients {
            let link = client.connection.stats();
            assert!(!link.is_poor && link.stall_margin_ticks == 0.0, "{link:?}");
            assert!(!client.has_a_backup());
        }
    }
}

#[test]
fn an_awful_link_loses_no_socket_and_stays_in_step() {
    let mut sim = round(&[LinkProfile::lossy(150, 0.05); 4], 120, 1);
    sim.run_to(Phase::Results);
    for client in &sim.clients {
        let world = &client.confirmed().world;
        assert_eq!((client.connection.stats().sockets, world), (1, &sim.history[&world.tick]));
    }
}
