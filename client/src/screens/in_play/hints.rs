//! The lines that say which keys do what just now.
//!
//! The keys are listed early in a round. Whatever else the second button comes to do is explained
//! until the player has done it, and stamina the first time that it runs out.

use giftfall_shared::sim::{
    Action as Move, Phase, Player, PlayerId, Rules, TICKS_PER_SECOND, Tick, World,
};

use super::{Playing, Verb, device_name};
use crate::input::{Action, Device, Hand, KeyNames};
use crate::words::tr;

/// The controls stay on screen for this much of a round.
const CONTROLS_TICKS: u32 = 10 * TICKS_PER_SECOND;
const STAMINA_TICKS: u32 = 4 * TICKS_PER_SECOND;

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

/// What the players at this machine have found out in this round.
#[derive(Default)]
pub struct Learned {
    done: Vec<(PlayerId, Move)>,
    first_tired: Option<Tick>,
}

impl Learned {
    /// `world` is the one that is drawn.
    pub fn follow(&mut self, own: &[PlayerId], world: &World, rules: &Rules) {
        if world.round.phase != Phase::Playing {
            return *self = Self::default();
        }
        for player in own.iter().filter_map(|&id| world.player(id)) {
            let doing = world.action_of(player, rules).filter(|_| player.status.wind_up.is_some());
            let deed = doing.map(|action| (player.id, action));
            self.done.extend(deed.filter(|deed| !self.done.contains(deed)));
            if !player.has_stamina_to_jump(rules) {
                self.first_tired.get_or_insert(world.tick);
            }
        }
    }
}

/// Whether a newcomer may still need to be told of the controls.
pub fn is_early(world: &World) -> bool {
    world.round.phase != Phase::Playing || world.tick.since(world.round.began) < CONTROLS_TICKS
}

/// A player at this machine.
pub struct Learner<'a> {
    pub player: &'a Player,
    /// Their halves of the keyboard, which are none for a gamepad.
    pub hands: &'a [Hand],
    /// Only where there are others here.
    pub colour: Option<u8>,
}

pub fn of_the_controls(playing: &Playing, learned: &Learned, learners: &[Learner]) -> Vec<Hint> {
    let Playing { world, rules, context, .. } = *playing;
    if context.settings.one_thumb {
        let learner =
            learners.first().filter(|_| playing.device() != Device::Touch && is_early(world));
        let walk = learner.map(|it| context.key_names().for_hands(it.hands, Action::Left));
        return walk.map_or_else(Vec::new, |walk| Hint::plain(tr!("hint-one-thumb", walk)));
    }
    let for_the_button = learners.iter().find_map(|learner| {
        let words = of_the_second_button(playing, learned, learner)?;
        Some(Hint { colours: Vec::from_iter(learner.colour), words })
    });
    if let Some(hint) = for_the_button {
        return vec![hint];
    }
    if learned.first_tired.is_some_and(|tick| world.tick.since(tick) < STAMINA_TICKS) {
        return Hint::plain(tr!("hint-stamina"));
    }
    // The stick and the buttons have their own labels.
    if playing.device() == Device::Touch || !is_early(world) {
        return Vec::new();
    }
    let verb = match world.round.phase {
        Phase::Lobby => Verb::PickUp,
        _ => Verb::Do(if rules.sliding.is_some() { Move::Slide } else { Move::Throw }),
    };
    let players = learners.iter().map(|learner| (learner.colour, learner.hands));
    key_lists(players, context.key_names(), &verb.word())
}

/// `None` if it slides or does nothing, or the player has done what it does.
fn of_the_second_button(
    playing: &Playing,
    learned: &Learned,
    &Learner { player, hands, .. }: &Learner,
) -> Option<String> {
    let Playing { world, rules, context, .. } = *playing;
    let is_news =
        |&action: &Move| action != Move::Slide && !learned.done.contains(&(player.id, action));
    let action = world.action_of(player, rules).filter(is_news)?;
    let (device, key) =
        (device_name(playing.device()), context.key_names().for_hands(hands, Action::Throw));
    let has_the_mouse = hands.contains(&Hand::Right);
    Some(match action {
        Move::Slide => return None,
        Move::Pass => tr!("hint-pass", device, key),
        Move::SetDown => tr!("hint-set-down", device, key),
        Move::Drop => tr!("hint-drop", device, key),
        Move::Throw if world.easy_throw(player, rules).is_some() => {
            tr!("hint-easy-throw", device, key)
        }
        Move::Throw if playing.device() == Device::Touch => tr!("hint-throw-by-touch"),
        Move::Throw => tr!("hint-throw", key, has_the_mouse),
    })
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
