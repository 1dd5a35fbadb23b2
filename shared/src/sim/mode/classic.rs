//! Catch at its simplest: the bare village, a lower jump, and no slide, power-ups or help.

use super::{Format, Shuffle, catch};
use crate::sim::{
    FootingRules, HelpRules, HitRules, PowerRules, Rules, SpecialRules, Speed, TICKS_PER_SECOND,
};

pub(super) const FORMAT: Format = Format {
    name: "classic",
    is_plain: true,
    countdown_ticks: 3 * TICKS_PER_SECOND,
    shuffle: Shuffle {
        as_first: false,
        in_between: false,
        as_last: false,
        ..catch::FORMAT.shuffle
    },
    tune,
    ..catch::FORMAT
};

fn tune(rules: &mut Rules) {
    // 110 units high, and 42 ticks long.
    rules.moving.jump_speed = Speed(645);
    rules.catching.stagger_ticks = 24;
    // With no slide, throws are made from close by, and their victim must hear of one before it lands.
    rules.throwing.wind_up_ticks = 12;
    rules.spawning.ornament_percent = 5;
    rules.sliding = None;
    rules.footing = FootingRules::default();
    rules.hits = HitRules::default();
    rules.powers = PowerRules::default();
    rules.help = HelpRules::default();
    rules.specials = SpecialRules::default();
}
