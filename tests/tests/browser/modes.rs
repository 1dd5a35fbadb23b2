//! Each mode's own way to score, by touch.

use serde_json::json;

use crate::*;

/// Ada's phone in a long round of `mode`, against a Ben who never moves.
fn play(mode: &str, bots: u8, by_touch: impl FnOnce(&mut Tab, &Watcher)) {
    let (_desktop, server, mut browser) = begin(&["--round-seconds", "300"]);
    let (mut ada, ben) = ada_and_ben(&mut browser, &by_name(server.address), &server);
    ben.send(json!({"game": {"mode": mode, "arena": "village", "twist": "none"}}));
    ben.send(json!({"bots": bots}));
    ben.send(json!({"start": true}));
    assert_eq!(ben.state_in("playing")["game"]["mode"], mode);
    by_touch(&mut ada, &ben);
    assert!(!ada.console().iter().any(|line| line.starts_with("error: ")));
}

/// Taps the second button, and says whether `has_worked` then holds of a state within two seconds.
fn tap_the_action(ada: &mut Tab, ben: &Watcher, has_worked: impl Fn(&Value) -> bool) -> bool {
    ben.present_state();
    ada.touch("touchStart", &[ACTION]);
    ada.touch("touchEnd", &[]);
    let mut frames = 0..60;
    has_worked(&ben.state_where(|state| has_worked(state) || frames.next().is_none()))
}

fn adas(state: &Value) -> &Value {
    JsonClient::player(state, "Ada").unwrap()
}

fn has_thrown(state: &Value, kind: &str) -> bool {
    let mut items = state["items"].as_array().unwrap().iter();
    items.any(|item| item["kind"] == kind && item["thrown_by"] == adas(state)["id"])
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_builds_a_tower_and_sets_it_down() {
    play("tower", 0, |ada, ben| {
        wait_until("a stack to be set down", || {
            chase(ada, ben, "gift", |ada| number(&ada["stack"]) > 0.0);
            tap_the_action(ada, ben, |state| number(&adas(state)["score"]) > 0.0)
        });
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_catches_an_ornament_and_lobs_it_at_the_tree() {
    play("trim", 0, |ada, ben| {
        wait_until("a throw", || {
            chase(ada, ben, "ornament", |ada| ada["holding"] == "ornament");
            tap_the_action(ada, ben, |state| has_thrown(state, "ornament"))
        });
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_is_paid_for_holding_the_parcel_and_throws_it_on() {
    play("parcel", 0, |ada, ben| {
        wait_until("a throw", || {
            chase(ada, ben, "parcel", |ada| {
                ada["holding"] == "parcel" && number(&ada["score"]) > 0.0
            });
            tap_the_action(ada, ben, |state| has_thrown(state, "parcel"))
        });
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_that_is_out_of_dodge_steers_its_cloud_and_drops_coal() {
    // With only Ben left, the round would be over.
    play("dodge", 6, |ada, ben| {
        chase(ada, ben, "coal", |ada| ada["out"] == true);
        wait_until("a drop", || tap_the_action(ada, ben, |state| has_thrown(state, "coal")));
    });
}
