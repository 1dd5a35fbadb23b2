//! Who takes an item.

use super::step::Judging;
use super::sweep::Zone;
use super::{Happening, Item, ItemId, ItemKind, Player, PlayerId, Rules, World};

pub(super) fn catch_zone(rules: &Rules) -> Zone {
    let catching = &rules.catching;
    Zone { half_width: catching.half_width, heights: catching.bottom..=catching.top }
}

pub(super) fn judge_catches(judging: &mut Judging) {
    let (tick, rules) = (judging.world.tick, judging.rules);
    let zone = catch_zone(rules);
    for index in 0..judging.flights.len() {
        let item = judging.world.items[index];
        if item.kind == ItemKind::Coal || item.thrower().is_some() {
            continue;
        }
        let can_catch = |player: &Player| {
            let hands_full = item.kind == ItemKind::Ornament && player.status.ornament.is_some();
            !player.is_staggered(tick) && !hands_full
        };
        let Some(winner) = first_to_touch(judging, index, &zone, can_catch) else { continue };

        let catcher = &mut judging.world.players[winner];
        catcher.status.score = catcher.status.score.saturating_add(item.kind.value(rules));
        if item.kind == ItemKind::Ornament {
            catcher.status.ornament = Some(item.id);
        }
        let by = catcher.id;
        let rival = nearest_rival(judging.world, &item, by, rules);
        judging.report(index, Happening::Caught { by, rival });
    }
}

/// Settles a contest: the earliest touch, then the nearest centre, then a seeded draw.
/// Returns an index into the world's players.
pub(super) fn first_to_touch(
    judging: &Judging,
    item_index: usize,
    zone: &Zone,
    takes_part: impl Fn(&Player) -> bool,
) -> Option<usize> {
    let world = &*judging.world;
    let item = &world.items[item_index];
    let item_from = judging.flights[item_index].from;
    // Most items are far above everyone.
    if item_from.y.min(item.y.position) - judging.highest_feet > *zone.heights.end() {
        return None;
    }
    (world.players.iter().zip(&judging.players_from).enumerate())
        .filter(|(_, (player, _))| takes_part(player))
        .filter_map(|(index, (player, &player_from))| {
            let offset = item.position() - player.position();
            let touch = zone.first_touch(item_from - player_from, offset)?;
            Some(((touch, offset.x.abs(), draw(world, item.id, player.id)), index))
        })
        .min()
        .map(|(_, index)| index)
}

fn nearest_rival(world: &World, item: &Item, catcher: PlayerId, rules: &Rules) -> Option<PlayerId> {
    (world.players.iter())
        .filter(|player| player.id != catcher)
        .map(|player| ((player.x.position - item.x.position).abs(), player.id))
        .filter(|(distance, _)| *distance <= rules.catching.contest_range)
        .min()
        .map(|(_, id)| id)
}

/// A player's lot for one item. Every stage of the mix can be undone, so two lots never tie.
fn draw(world: &World, item: ItemId, player: PlayerId) -> u64 {
    let mut lot = u64::from(world.round.draw_seed) << 32 | u64::from(item.0);
    for salt in [0, u64::from(player.0), 0] {
        lot = (lot ^ salt).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        lot ^= lot >> 29;
    }
    lot
}
