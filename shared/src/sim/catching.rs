//! Who takes an item.

use super::step::Judging;
use super::{
    Happening, Item, ItemId, ItemKind, Length, ModeState, Player, PlayerId, Power, Rules, Speed,
    Tick, World, Zone, lot, passing,
};

const PASS_REACH: Length = Length::units(100);

/// A catch that a player has made on their own screen, by input that came too late for its tick.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub player: PlayerId,
    pub item: ItemId,
}

impl Player {
    /// Where they catch, from their feet. The ring on the ground is as wide as this.
    pub fn catch_zone(&self, tick: Tick, rules: &Rules) -> Zone {
        let (catching, powers) = (&rules.catching, &rules.powers);
        let extra = |has_it: bool, reach: Length| if has_it { reach } else { Length::ZERO };
        let half_width = catching.half_width
            + extra(self.has_a_wider_ring(), rules.help.reach)
            + extra(self.has(Power::Net, tick), powers.net_reach);
        match rules.sliding.filter(|_| self.is_gliding()) {
            Some(sliding) => Zone::new(half_width.max(sliding.reach), Length::ZERO, sliding.height),
            None => Zone::new(half_width, catching.bottom, catching.top),
        }
    }

    /// Whether they have a use for it, and a hand or space in their sack.
    pub fn can_take(&self, item: &Item, mode: &ModeState) -> bool {
        let has_a_hand = self.status.held.is_none();
        let has_just_thrown_it = item.thrower() == Some(self.id) && item.state.landings == 0;
        match item.kind {
            _ if self.is_out() || has_just_thrown_it => false,
            // Or whoever had just lost a contest for it would take a pass out of the hand.
            ItemKind::Gift
                if item.thrower().is_some()
                    && item.state.landings == 0
                    && item.y.velocity > Speed::ZERO =>
            {
                false
            }
            ItemKind::Coal => false,
            ItemKind::Ornament => item.thrower().is_none() && has_a_hand,
            ItemKind::Parcel => has_a_hand,
            ItemKind::Power(_) => true,
            ItemKind::Gift | ItemKind::Bundle | ItemKind::Golden => mode.can_take_a_gift(self),
        }
    }

    /// A parcel is taken from the floor too, a pass is hard to miss, and a stack catches all the way up.
    fn zone_for(&self, item: &Item, world: &World, rules: &Rules) -> Zone {
        let Zone { half_width, heights } = self.catch_zone(world.tick, rules);
        if world.is_a_pass_to(self, item) {
            return Zone::new(half_width.max(PASS_REACH), Length::ZERO, rules.throwing.body_height);
        }
        let bottom = if item.kind == ItemKind::Parcel { Length::ZERO } else { *heights.start() };
        Zone::new(half_width, bottom, world.mode.load_top(self.id).max(*heights.end()))
    }
}

impl Rules {
    /// No zone in which a player catches or is hit reaches further to a side.
    fn widest_zone(&self) -> Length {
        let catching = self.catching.half_width + self.help.reach + self.powers.net_reach;
        let sliding = self.sliding.map_or(Length::ZERO, |sliding| sliding.reach);
        let coal = self.catching.half_width + self.hits.coal_reach;
        catching.max(sliding).max(coal).max(PASS_REACH).max(self.throwing.body_half_width)
    }
}

pub(super) fn judge_catches(judging: &mut Judging, claims: &[Claim]) {
    let (tick, rules) = (judging.world.tick, judging.rules);
    for index in 0..judging.flights.len() {
        let item = judging.world.items[index];
        let zone_of = |player: &Player| {
            (!player.is_staggered(tick) && player.can_take(&item, &judging.world.mode))
                .then(|| player.zone_for(&item, judging.world, rules))
        };
        let claimant = |claim: &Claim| {
            let can_have_it =
                |player: &Player| player.id == claim.player && zone_of(player).is_some();
            judging.world.players.iter().position(can_have_it)
        };
        let claimed = claims.iter().filter(|claim| claim.item == item.id).find_map(claimant);
        let Some(winner) = claimed.or_else(|| first_to_touch(judging, index, zone_of)) else {
            continue;
        };
        let World { players, mode, .. } = &mut *judging.world;
        let catcher = &mut players[winner];
        match item.kind {
            ItemKind::Ornament => catcher.status.held = Some(item.id),
            // It may be thrown any number of times, and needs a new id for each.
            ItemKind::Parcel => catcher.status.held = Some(catcher.next_item_id()),
            ItemKind::Power(power) => {
                catcher.status.power = Some((power, tick.after(rules.powers.lasts_ticks)));
            }
            kind => mode.credit(catcher, kind.value(rules) as i16),
        }
        let catcher = &judging.world.players[winner];
        let (by, rival) = (catcher.id, nearest_rival(judging.world, &item, catcher, rules));
        judging.report(index, Happening::Caught { by, rival });
        passing::follow_a_catch(judging, winner, &item);
    }
}

/// Settles a contest: the earliest touch, then the nearest centre, then a seeded draw.
/// `zone_of` gives `None` for a player who takes no part. Returns an index into the world's players.
pub(super) fn first_to_touch(
    judging: &Judging,
    item_index: usize,
    zone_of: impl Fn(&Player) -> Option<Zone>,
) -> Option<usize> {
    let world = &*judging.world;
    let item = &world.items[item_index];
    let item_from = judging.flights[item_index].from;
    // Most items are far above everyone, and the rest are far to the side of most.
    if item_from.y.min(item.y.position) > judging.highest_reach {
        return None;
    }
    let widest = judging.rules.widest_zone();
    (world.players.iter().zip(&judging.players_from).enumerate())
        .filter_map(|(index, (player, &player_from))| {
            let offset = item.position() - player.position();
            let from = item_from - player_from;
            if from.x.min(offset.x) > widest || from.x.max(offset.x) < -widest {
                return None;
            }
            let touch = zone_of(player)?.first_touch(from, offset)?;
            Some(((touch, offset.x.abs(), draw(world, item.id, player.id)), index))
        })
        .min()
        .map(|(_, index)| index)
}

fn nearest_rival(world: &World, item: &Item, catcher: &Player, rules: &Rules) -> Option<PlayerId> {
    let is_level = |player: &Player| {
        (player.y.position - catcher.y.position).abs() <= rules.throwing.body_height
    };
    (world.players.iter())
        .filter(|player| world.mode.are_rivals(catcher, player) && is_level(player))
        .map(|player| ((player.x.position - item.x.position).abs(), player.id))
        .filter(|(distance, _)| *distance <= rules.catching.contest_range)
        .min()
        .map(|(_, id)| id)
}

/// A player's lot for one item.
pub(super) fn draw(world: &World, item: ItemId, player: PlayerId) -> u64 {
    lot(u64::from(world.round.draw_seed) << 32 | u64::from(item.0), player.0.into())
}
