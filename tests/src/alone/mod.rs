//! Bots and scripts at the calendar's doors.

mod search;
mod stalker;

use giftfall_shared::alone::{Count, Level};
use giftfall_shared::bot::Bot;
use giftfall_shared::sim::{Action, Help, Input};
pub use search::searched;
use stalker::Stalker;

use crate::simulated::Pilot;
use crate::tournament::{Style, pilot_of};

/// The game's bots play for the score. Where stars go by something else, they are made to go for that.
pub fn pilot_for(level: &Level, style: Style, seed: u64) -> Pilot {
    match (style, level.count) {
        (Style::Planner(strength), Count::Hits) => {
            pilot_of(Bot::new(Stalker, strength.reaction_ticks(), seed))
        }
        (Style::Planner(strength), Count::Passes) => {
            always_passing(style.pilot(seed), strength.reaction_ticks())
        }
        _ => style.pilot(seed),
    }
}

fn always_passing(mut pilot: Pilot, reaction_ticks: u32) -> Pilot {
    let mut held_ticks = 0;
    Box::new(move |world, rules, id| {
        let (input, me) = (pilot(world, rules, id), world.player(id).unwrap());
        let can_pass = world.action_of(me, rules) == Some(Action::Pass);
        held_ticks = if can_pass { held_ticks + 1 } else { 0 };
        let pass = world.easy_throw(me, rules).filter(|_| held_ticks >= reaction_ticks);
        Input { throw: pass.or(input.throw), ..input }
    })
}

/// What each try comes to, with no help.
pub fn counts(level: &Level, style: Style, tries: u64) -> impl Iterator<Item = u16> {
    (0..tries).map(move |seed| {
        level.count_in(&level.begin(Help::None).played_by(pilot_for(level, style, seed)))
    })
}
