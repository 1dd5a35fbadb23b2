//! A day's three medals, from its drops.
//!
//! The round is played with nobody moving, and each drop's landing is noted. The *par* is the most that one
//! route through those landings can take, at a pace that a player can keep up. Each medal is a share of it,
//! and the shares differ by mode, as what a catch is worth does. Bronze also takes more than standing still
//! earned. No bot plays a part, since bots work in floating point and may differ from one platform to another.

use super::sky::SECONDS;
use super::{Day, Targets};
use crate::heat::{Heat, RoundSpec};
use crate::sim::{Dodge, Input, Item, ItemId, Landing, Length, Mode, Speed, next_landing};

/// Between a walk and a run, as stamina allows.
const PACE: Speed = Speed(460);
/// How far a player can fall short of a landing, and still make the catch: by the ring, or on the bounce.
const REACH: Length = Length::units(200);
/// A climb takes as long as going this many times as far on the level.
const CLIMB_COST: i32 = 3;
/// Twenty seconds, then forty, and then the whole round.
const DODGE_MEDALS: [u16; 3] = [20, 40, SECONDS + Dodge::POINTS_PER_LIFE];

struct Chance {
    landing: Landing,
    worth: u16,
}

impl Day {
    /// The scores for bronze, silver and gold. It plays the whole round to find them, so keep the answer.
    pub fn medals(self) -> Targets {
        let spec = self.spec();
        let mode = spec.mode;
        let (chances, score_for_nothing) = stand_through(spec);
        let shares = |percents: [u32; 3]| {
            let par = u32::from(par(&chances));
            percents.map(|percent| (par * percent / 100) as u16)
        };
        // Each last share is about the most that a hard bot reaches on the worst day of a year.
        let wanted = match mode {
            Mode::Dodge => DODGE_MEDALS,
            Mode::Delivery => shares([55, 90, 120]),
            Mode::Tower => shares([150, 300, 510]),
            Mode::Trim => shares([30, 52, 75]),
            _ => shares([50, 75, 97]),
        };
        let mut last = score_for_nothing;
        Targets(wanted.map(|score| {
            last = score.max(last + 1);
            last
        }))
    }
}

/// The chances in order of their landings, less those after the buzzer, and the score of standing still.
fn stand_through(spec: RoundSpec) -> (Vec<Chance>, u16) {
    // A box counts the same on a tower, whatever is in it.
    let most_worth = if spec.mode == Mode::Tower { 1 } else { u16::MAX };
    let mut heat = Heat::new(spec);
    let (mut chances, mut newest, mut events) = (Vec::new(), ItemId::default(), Vec::new());
    while !heat.is_over() {
        heat.step(|_| Input::default(), &mut events);
        events.clear();
        let (world, rules) = (heat.world(), heat.rules());
        let is_new = |item: &&Item| item.id > newest && item.id.player().is_none();
        let fresh: Vec<_> = world.items.iter().filter(is_new).collect();
        for item in fresh {
            newest = item.id;
            let least_worth = (item.kind == rules.spawning.staple).into();
            let worth = item.kind.value(rules).clamp(least_worth, most_worth);
            let landing = (worth > 0).then(|| next_landing(*item, world.tick, rules)).flatten();
            let in_time = landing.filter(|landing| world.round.is_live(landing.tick));
            chances.extend(in_time.map(|landing| Chance { landing, worth }));
        }
    }
    tiny_sort::stable::sort_by_key(&mut chances, |chance| chance.landing.tick);
    (chances, heat.world().players[0].status.score)
}

fn par(chances: &[Chance]) -> u16 {
    // The most that a route can have taken by each chance, with that one.
    let mut best_by: Vec<u16> = Vec::new();
    for Chance { landing: to, worth } in chances {
        let leads_here = |from: &Landing| {
            let way = to.at - from.at;
            let distance = way.x.abs() + way.y.max(Length::ZERO) * CLIMB_COST;
            distance <= PACE.over(to.tick.since(from.tick)) + REACH
        };
        let before = chances.iter().zip(&best_by).filter(|(from, _)| leads_here(&from.landing));
        best_by.push(worth + before.map(|(_, &best)| best).max().unwrap_or(0));
    }
    best_by.into_iter().max().unwrap_or(0)
}
