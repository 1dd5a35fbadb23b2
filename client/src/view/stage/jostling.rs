//! Bodies do not collide, so whoever stands behind another figure leans out to be seen.

use std::ops::Range;

use arrayvec::ArrayVec;
use giftfall_shared::sim::MAX_PLAYERS;
use glam::Vec2;

use super::Actor;

/// Two figures are a pile from the first of these distances, until they are past the second.
const PILE_UNITS: Range<f32> = 70.0..110.0;
/// Heads this far apart show both faces.
const CLEARANCE: f32 = 48.0;
/// The places that a head may take, to either side of its player's.
const PEEKS: [f32; 9] = [0.0, -16.0, 16.0, -32.0, 32.0, -48.0, 48.0, -64.0, 64.0];
/// Those who pass each other faster than this are clear again before a lean could help.
const PASSING_UNITS_PER_SECOND: f32 = 420.0;
/// What it costs to move the head by a unit, against 1 for each unit of clearance that is lacking.
const COST_OF_LEANING: f32 = 0.15;
const COST_OF_CHANGING: f32 = 0.1;

struct Head {
    at: Vec2,
    units_per_second: f32,
}

/// `actors` are in the order in which they are drawn, so the one in front stands straight.
pub(super) fn jostle(actors: &mut [Actor]) {
    let roots: ArrayVec<_, MAX_PLAYERS> =
        actors.iter().map(Actor::true_root).take(MAX_PLAYERS).collect();
    let mut in_front = ArrayVec::<Head, MAX_PLAYERS>::new();
    for actor in actors.iter_mut().rev() {
        let mut head =
            Head { at: actor.true_root(), units_per_second: actor.player.x.velocity.0 as f32 };
        let reach = if actor.is_in_a_pile { PILE_UNITS.end } else { PILE_UNITS.start };
        actor.is_in_a_pile = roots.iter().filter(|root| root.distance(head.at) < reach).count() > 1;
        if actor.animator.prone() > 0.5 {
            actor.wanted_peek = 0.0;
            continue;
        }
        actor.wanted_peek = best_peek(&head, actor.wanted_peek, &in_front);
        head.at.x += actor.wanted_peek;
        let _ = in_front.try_push(head);
    }
}

fn best_peek(head: &Head, before: f32, in_front: &[Head]) -> f32 {
    let cost = |peek: f32| {
        let lingering = in_front.iter().filter(|other| {
            (other.units_per_second - head.units_per_second).abs() < PASSING_UNITS_PER_SECOND
        });
        let lacking = |other: &Head| CLEARANCE - other.at.distance(head.at + Vec2::X * peek);
        let hidden = lingering.map(lacking).fold(0.0, f32::max);
        hidden + COST_OF_LEANING * peek.abs() + COST_OF_CHANGING * (peek - before).abs()
    };
    PEEKS.into_iter().min_by(|one, other| cost(*one).total_cmp(&cost(*other))).unwrap_or(0.0)
}
