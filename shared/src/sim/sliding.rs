//! The slide: a crouch that announces it, a glide on the belly, and getting up again.

use serde::{Deserialize, Serialize};

use super::{Direction, Input, Platform, Player, Rules, Speed, Tick};

/// Where a player is in a slide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slide {
    #[default]
    Upright,
    Crouching {
        until: Tick,
        direction: Direction,
    },
    Gliding {
        since: Tick,
        direction: Direction,
    },
    Rising {
        until: Tick,
    },
}

impl Slide {
    /// On a clock whose tick 0 is `start`.
    pub fn counted_from(mut self, start: Tick) -> Self {
        match &mut self {
            Self::Upright => {}
            Self::Crouching { until: tick, .. }
            | Self::Gliding { since: tick, .. }
            | Self::Rising { until: tick } => {
                *tick = Tick(tick.since(start));
            }
        }
        self
    }
}

/// Moves the player on to their next part of a slide, if that is due. `footing` is `None` in the air.
pub(super) fn advance(
    player: &mut Player,
    input: Input,
    footing: Option<&Platform>,
    tick: Tick,
    rules: &Rules,
) {
    let Some(sliding) = &rules.sliding else { return };
    let carried = footing.map_or(Speed::ZERO, |footing| footing.carry(tick).x);
    let own_speed = player.x.velocity - carried;
    match player.slide {
        Slide::Upright if input.slide && player.can_slide(tick, rules) => {
            if input.movement.direction == Direction::Still {
                player.face(Direction::from_sign(own_speed.0));
            }
            let until = tick.after(sliding.crouch_ticks);
            player.slide = Slide::Crouching { until, direction: player.facing };
            player.stamina.level = player.stamina.level.saturating_sub(sliding.stamina);
        }
        Slide::Crouching { until, direction } if tick >= until => {
            player.slide = Slide::Gliding { since: tick, direction };
            player.x.velocity = carried + player.glide_speed(tick, rules) * direction.sign();
        }
        Slide::Gliding { direction, .. }
            if footing.is_some() && own_speed * direction.sign() < sliding.end_speed =>
        {
            player.slide = Slide::Rising { until: tick.after(sliding.rise_ticks) };
        }
        Slide::Rising { until } if tick >= until => player.slide = Slide::Upright,
        _ => {}
    }
}

impl Player {
    /// What is in their hands is for the controls to mind. It can hang on a rival, and their own
    /// movement must not.
    pub fn can_slide(&self, tick: Tick, rules: &Rules) -> bool {
        self.has_stamina_to_slide(rules)
            && self.slide == Slide::Upright
            && !self.is_airborne()
            && !self.is_staggered(tick)
    }

    pub fn has_stamina_to_slide(&self, rules: &Rules) -> bool {
        rules.sliding.is_some_and(|sliding| self.stamina.level >= sliding.stamina)
    }

    /// How fast a glide begins. What slows a walk slows it too, or it would be the way to carry a sack.
    pub fn glide_speed(&self, tick: Tick, rules: &Rules) -> Speed {
        self.slowed(rules.sliding.map_or(Speed::ZERO, |sliding| sliding.speed), tick, rules)
    }

    pub fn is_gliding(&self) -> bool {
        matches!(self.slide, Slide::Gliding { .. })
    }

    /// The way that they would knock a rival over just now.
    pub(super) fn bowling(&self, tick: Tick, rules: &Rules) -> Option<Direction> {
        let Slide::Gliding { since, direction } = self.slide else { return None };
        let is_under_way = tick.since(since) >= rules.sliding?.harmless_ticks;
        (is_under_way && !self.is_airborne()).then_some(direction)
    }
}
