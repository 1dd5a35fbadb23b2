//! What a player's two buttons do just now, in a word and in a picture, and whether they are ready.

use giftfall_shared::sim::{Action, Dodge, Phase, Player};

use super::Playing;
use crate::art::{Picture, picture};
use crate::words::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Jump,
    Do(Action),
    /// These two are for the lobby's ornaments.
    PickUp,
    Toss,
}

/// What a button has to wait for.
#[derive(Clone, Copy, Debug)]
pub struct Charge {
    pub is_ready: bool,
    /// Of the stamina or the reload that it draws on, from 0 to 1.
    pub share: f32,
}

impl Verb {
    /// On a cloud there is nothing to jump from.
    pub fn of_the_first_button(player: &Player) -> Self {
        if player.is_out() { Self::Do(Action::Drop) } else { Self::Jump }
    }

    /// With nothing else to do, it is a throw that is not ready.
    pub fn of_the_second_button(
        Playing { world, rules, tree, .. }: &Playing,
        player: &Player,
    ) -> Self {
        match world.round.phase {
            Phase::Lobby if tree.held_by(player.id).is_some() => Self::Toss,
            Phase::Lobby => Self::PickUp,
            _ => Self::Do(world.action_of(player, rules).unwrap_or(Action::Throw)),
        }
    }

    pub fn word(self) -> String {
        match self {
            Self::Jump => tr!("verb-jump"),
            Self::Do(Action::Slide) => tr!("verb-slide"),
            Self::Do(Action::Throw) => tr!("verb-throw"),
            Self::Do(Action::Pass) => tr!("verb-pass"),
            Self::Do(Action::SetDown) => tr!("verb-set-down"),
            Self::Do(Action::Drop) => tr!("verb-drop"),
            Self::PickUp => tr!("verb-pick-up"),
            Self::Toss => tr!("verb-toss"),
        }
    }

    pub fn picture(self) -> &'static Picture {
        match self {
            Self::Jump => picture!("buttons/jump"),
            Self::Do(Action::Slide) => picture!("buttons/slide"),
            Self::Do(Action::Throw) | Self::Toss => picture!("buttons/throw"),
            Self::Do(Action::Pass) => picture!("buttons/pass"),
            Self::Do(Action::SetDown) => picture!("buttons/set-down"),
            Self::Do(Action::Drop) => picture!("buttons/drop"),
            Self::PickUp => picture!("buttons/pick-up"),
        }
    }

    pub fn takes_stamina(self) -> bool {
        matches!(self, Self::Jump | Self::Do(Action::Slide))
    }

    pub fn charge(self, Playing { world, rules, .. }: &Playing, player: &Player) -> Charge {
        let stamina = player.stamina.level as f32 / rules.moving.stamina_full.max(1) as f32;
        let (is_ready, share) = match self {
            Self::Jump => (player.has_stamina_to_jump(rules), stamina),
            Self::Do(Action::Slide) => (player.has_stamina_to_slide(rules), stamina),
            Self::Do(Action::Drop) => {
                let ticks_left = player.status.rearm_at.since(world.tick);
                (ticks_left == 0, 1.0 - ticks_left as f32 / Dodge::RELOAD_TICKS as f32)
            }
            Self::Do(action) => (world.action_of(player, rules) == Some(action), 1.0),
            Self::PickUp | Self::Toss => (true, 1.0),
        };
        Charge { is_ready, share: share.clamp(0.0, 1.0) }
    }
}
