//! The line that says which keys do what just now.

use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{MAX_PLAYERS, Phase, TICKS_PER_SECOND, World};

use super::play::Play;
use crate::input::{Action, Bindings, Device, Hand};

/// The controls stay on screen for this much of a round.
const CONTROLS_TICKS: u32 = 10 * TICKS_PER_SECOND;
const GAP: &str = "   ·   ";

/// Names the keys that some halves of the keyboard have for an action; none means a gamepad.
fn keys(bindings: &Bindings, hands: &[Hand], action: Action) -> String {
    if hands.is_empty() {
        let on_a_pad = match action {
            Action::Left => "stick",
            Action::Run => "shoulder",
            Action::Jump => "A",
            Action::Throw => "X",
            _ => "right stick",
        };
        return on_a_pad.to_owned();
    }
    let first = |hand, action| bindings.keys(hand, action).first().map(ToString::to_string);
    let name = |&hand| match (first(hand, action)?, first(hand, Action::Right).unwrap_or_default())
    {
        (key, _) if action != Action::Left => Some(key),
        (left, right) if left == "Left" && right == "Right" => Some("arrows".to_owned()),
        (left, right) => Some(format!("{left} {right}")),
    };
    let names: Vec<_> = hands.iter().filter_map(name).collect();
    if names == ["RightShift", "LeftShift"] { "Shift".to_owned() } else { names.join(" or ") }
}

/// Whether a newcomer may still need to be told of the controls.
pub(super) fn is_early(world: &World) -> bool {
    world.round.phase != Phase::Playing || world.tick.since(world.round.began) < CONTROLS_TICKS
}

/// For the round's card.
pub(super) fn how_to_slide(play: &Play, bindings: &Bindings, in_use: Device) -> String {
    let mut keys: Vec<_> =
        play.sofa.players().map(|(_, hands)| keys(bindings, hands, Action::Throw)).collect();
    keys.dedup();
    match in_use {
        _ if keys.is_empty() => "With empty hands, a player can slide".to_owned(),
        Device::Touch => "With empty hands, tap Slide".to_owned(),
        _ => format!("With empty hands, {} slides", keys.join(" or ")),
    }
}

fn for_a_spectator(room: &Confirmed) -> &'static str {
    if room.info.seats.len() - usize::from(room.info.bot_count()) < MAX_PLAYERS {
        "You are watching, and get a seat when the next round begins"
    } else {
        "You are watching, and get the next free seat when a round begins"
    }
}

pub(super) fn hint(room: &Confirmed, play: &Play, bindings: &Bindings, in_use: Device) -> String {
    let predicted = play.prediction.world();
    let (round, players): (_, Vec<_>) = (predicted.round, play.sofa.players().collect());
    let is_armed = |&&(id, _): &&_| {
        predicted.player(id).is_some_and(|player| player.status.ornament.is_some())
    };
    let keys = |hands, action| keys(bindings, hands, action);
    let can_slide = room.rules.sliding.is_some();
    match (&players[..], players.iter().find(is_armed)) {
        _ if round.phase == Phase::Results => String::new(),
        _ if room.is_big_screen() => String::new(),
        ([], _) => for_a_spectator(room).to_owned(),
        // In a snowball fight someone is always armed.
        _ if room.rules.specials.rearm_ticks.is_some() && !is_early(predicted) => String::new(),
        (_, Some(_)) if in_use == Device::Touch => {
            "Flick to throw, or hold Throw to aim".to_owned()
        }
        // The stick and the buttons have their own labels.
        _ if in_use == Device::Touch => String::new(),
        (_, Some(&(_, hands))) => {
            let by_key = format!("hold {} to aim, and let go", keys(hands, Action::Throw));
            if hands.contains(&Hand::Right) {
                format!("Throw: press, flick the mouse and let go{GAP}or {by_key}")
            } else {
                format!("Throw: {by_key}")
            }
        }
        _ if !is_early(predicted) => String::new(),
        (&[(_, hands)], _) => {
            let mut parts =
                vec![("Move", Action::Left), ("Run", Action::Run), ("Jump", Action::Jump)];
            if round.phase == Phase::Lobby {
                parts.extend([("Pick up, toss", Action::Throw), ("Wave", Action::Wave)]);
            }
            parts.extend(can_slide.then_some(("Slide", Action::Throw)));
            let describe = |&(verb, action): &(&str, _)| format!("{verb}: {}", keys(hands, action));
            parts.iter().map(describe).collect::<Vec<_>>().join(GAP)
        }
        _ => {
            let describe = |&(id, hands): &(_, _)| {
                let [walk, run, jump] =
                    [Action::Left, Action::Run, Action::Jump].map(|action| keys(hands, action));
                let slide = if can_slide {
                    format!(", {}", keys(hands, Action::Throw))
                } else {
                    String::new()
                };
                Some(format!("{}: {walk}, {run}, {jump}{slide}", room.info.seat(id)?.name))
            };
            players.iter().filter_map(describe).collect::<Vec<_>>().join(GAP)
        }
    }
}
