//! The lines that say which keys do what just now.

use giftfall_shared::sim::{Phase, TICKS_PER_SECOND, World};

use crate::input::{Action, Device, Hand, KeyNames};
use crate::screens::room::visit::Visit;
use crate::words::tr;

/// The controls stay on screen for this much of a round.
const CONTROLS_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// A line, and the colours of the players that it is for where that is not everyone here.
#[derive(Debug, PartialEq)]
pub struct Hint {
    pub colours: Vec<u8>,
    pub words: String,
}

impl Hint {
    pub fn plain(words: String) -> Vec<Self> {
        vec![Self { colours: Vec::new(), words }]
    }
}

/// Whether a newcomer may still need to be told of the controls.
pub fn is_early(world: &World) -> bool {
    world.round.phase != Phase::Playing || world.tick.since(world.round.began) < CONTROLS_TICKS
}

/// What someone with no seat can do, and when they will have one.
fn for_the_sky(visit: &Visit) -> Vec<Hint> {
    // A phone's hints lie over the falling gifts, so they go once they have been followed.
    if visit.sky.has_wished() && visit.device() == Device::Touch && !is_early(&visit.room.world) {
        return Vec::new();
    }
    let when =
        if visit.room.party.heat.is_final { tr!("hint-final") } else { tr!("hint-next-round") };
    let how =
        (visit.phase() == Phase::Playing).then(|| tr!("hint-sky", device = visit.device_name()));
    how.into_iter().chain([when]).flat_map(Hint::plain).collect()
}

pub fn of_the_controls(visit: &Visit) -> Vec<Hint> {
    let Visit { room, play, .. } = visit;
    let (predicted, names) = (play.prediction.world(), visit.context.key_names());
    let (round, players): (_, Vec<_>) = (
        predicted.round,
        play.sofa.players().filter(|(id, _)| room.welcome.you.contains(id)).collect(),
    );
    let is_armed = |&&(id, _): &&_| {
        predicted.player(id).is_some_and(|player| player.status.ornament.is_some())
    };
    let colour = |id| room.info.seat(id).filter(|_| players.len() > 1).map(|seat| seat.colour);
    let is_touched = visit.device() == Device::Touch;
    match (&players[..], players.iter().find(is_armed)) {
        _ if round.phase == Phase::Results || room.welcome.people.is_empty() || visit.is_a_pad => {
            Vec::new()
        }
        ([], _) => for_the_sky(visit),
        // In a snowball fight someone is always armed.
        _ if room.rules.specials.rearm_ticks.is_some() && !is_early(predicted) => Vec::new(),
        (_, Some(_)) if is_touched => Hint::plain(tr!("hint-throw-by-touch")),
        // The stick and the buttons have their own labels.
        _ if is_touched => Vec::new(),
        (_, Some(&(id, hands))) => {
            let (key, has_the_mouse) =
                (names.for_hands(hands, Action::Throw), hands.contains(&Hand::Right));
            vec![Hint {
                colours: Vec::from_iter(colour(id)),
                words: tr!("hint-throw", key, has_the_mouse),
            }]
        }
        _ if !is_early(predicted) => Vec::new(),
        _ => {
            let verb = match round.phase {
                Phase::Lobby => tr!("verb-pick-up"),
                _ if room.rules.sliding.is_some() => tr!("verb-slide"),
                _ => tr!("verb-throw"),
            };
            key_lists(players.iter().map(|&(id, hands)| (colour(id), hands)), names, &verb)
        }
    }
}

/// Players whose controls are alike, such as gamepads, share a line. `verb` is what the throw key does.
fn key_lists<'a>(
    players: impl Iterator<Item = (Option<u8>, &'a [Hand])>,
    names: KeyNames,
    verb: &str,
) -> Vec<Hint> {
    let mut hints: Vec<Hint> = Vec::new();
    for (colour, hands) in players {
        let [walk, run, jump, throw] = [Action::Left, Action::Run, Action::Jump, Action::Throw]
            .map(|action| names.for_hands(hands, action));
        let words = tr!("hint-keys", walk, run, jump, verb, throw);
        match hints.iter_mut().find(|hint| hint.words == words) {
            Some(hint) => hint.colours.extend(colour),
            None => hints.push(Hint { colours: Vec::from_iter(colour), words }),
        }
    }
    hints
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Bindings, KeyLabels};

    #[test]
    fn on_a_shared_sofa_every_key_keeps_its_label() {
        let sofa: [(_, &[_]); 4] = [(0, &[Hand::Right]), (1, &[Hand::Left]), (2, &[]), (3, &[])];
        let players = sofa.into_iter().map(|(colour, hands)| (Some(colour), hands));
        let names = KeyNames { bindings: &Bindings::default(), labels: &KeyLabels::french() };
        let hints = key_lists(players, names, "Throw");
        assert_eq!(hints[1].words, "Move: Q D · Run: LeftShift · Jump: Space · Throw: S");
        assert_eq!(
            hints.iter().map(|hint| &hint.colours[..]).collect::<Vec<_>>(),
            [&[0][..], &[1], &[2, 3]]
        );
    }
}
