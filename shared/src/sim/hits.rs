//! Coal and thrown ornaments: the stagger and the spilled gift.

use super::catching::{catch_zone, first_to_touch};
use super::step::Judging;
use super::sweep::Zone;
use super::{
    ARENA_WIDTH, Happening, Item, ItemKind, Length, Origin, Player, Point, Rules, Velocity,
};

pub(super) fn judge_hits(judging: &mut Judging) {
    let (tick, rules) = (judging.world.tick, judging.rules);
    for index in 0..judging.flights.len() {
        let item = judging.world.items[index];
        let thrower = item.thrower();
        // The path that ends in the first landing still counts.
        let landings_before =
            item.state.landings.saturating_sub(judging.flights[index].landed.into());
        let zone = match thrower {
            Some(_) if landings_before == 0 => body_zone(rules),
            None if item.kind == ItemKind::Coal => catch_zone(rules),
            _ => continue,
        };
        let can_be_hit = |player: &Player| !player.is_immune(tick) && Some(player.id) != thrower;
        let Some(victim) = first_to_touch(judging, index, &zone, can_be_hit) else { continue };

        let victim = &mut judging.world.players[victim];
        let status = &mut victim.status;
        status.staggered_until = tick.next().after(rules.catching.stagger_ticks);
        status.immune_until = status.staggered_until.after(rules.catching.immune_ticks);
        status.wind_up = None;
        let has_gifts = status.score > 0;
        let spilled = has_gifts && judging.spills.try_push(spill(victim, &item, rules)).is_ok();
        victim.status.score -= u16::from(spilled);
        let player = victim.id;
        judging.report(index, Happening::Hit { player, thrower, spilled });
    }
}

fn body_zone(rules: &Rules) -> Zone {
    Zone {
        half_width: rules.throwing.body_half_width,
        heights: Length::ZERO..=rules.throwing.body_height,
    }
}

/// The gift leaves above the catch box and towards the arena's middle, where everyone has a chance.
fn spill(victim: &Player, cause: &Item, rules: &Rules) -> Item {
    let to_middle = ARENA_WIDTH.percent(50) - victim.x.position;
    let from_cause = victim.x.position - cause.x.position;
    let side = [to_middle.signum(), from_cause.signum()].into_iter().find(|&side| side != 0);
    let catching = &rules.catching;
    let at =
        Point { x: victim.x.position, y: victim.y.position + catching.top + rules.items.radius };
    let velocity =
        Velocity { x: catching.spill_sideways * side.unwrap_or(1), y: catching.spill_upwards };
    let origin = Origin::Spilled { by: victim.id };
    Item::new(cause.id.successor(), ItemKind::Gift, origin, at, velocity, rules)
}
