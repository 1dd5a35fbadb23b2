//! The slide: a crouch that announces it, a glide on the belly, and getting up again.

use super::{Direction, Input, Platform, Player, Rules, Slide, Speed, Tick};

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
            let to_middle = (rules.arena.middle() - player.x.position).signum();
            let ways = [input.movement.direction.sign(), own_speed.signum(), to_middle];
            let way = ways.into_iter().find(|&way| way != 0).unwrap_or(1);
            let until = tick.after(sliding.crouch_ticks);
            player.slide = Slide::Crouching { until, direction: Direction::from_sign(way) };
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
        rules.sliding.is_some_and(|sliding| self.stamina.level >= sliding.stamina)
            && self.slide == Slide::Upright
            && !self.is_airborne()
            && !self.is_staggered(tick)
    }

    /// As a glide begins. A heavy sack slows it as it does a walk, or it would be the way to carry one.
    pub fn glide_speed(&self, tick: Tick, rules: &Rules) -> Speed {
        let speed = rules.sliding.map_or(Speed::ZERO, |sliding| sliding.speed);
        let is_slow = self.kit.slow_from.is_some_and(|from| tick >= from);
        if is_slow { speed.percent(rules.delivery.heavy_speed_percent) } else { speed }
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
