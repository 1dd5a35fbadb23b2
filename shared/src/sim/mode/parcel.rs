//! A ticking parcel pays whoever holds it, and costs whoever has it when it bursts.
//!
//! All of a round's parcels share one [`Fuse`], which follows from the round and the tick, so the mode
//! has no state. A parcel is an item while it is loose, and is held as an ornament would be. Nobody can
//! refuse one, and a slide takes it out of a rival's hands.

use serde::{Deserialize, Serialize};

use super::{
    Dice, Format, Goal, ModeState, ModeSummary, OwnDrop, OwnDrops, Shuffle, TickEnd, catch,
};
use crate::sim::{
    Event, Happening, ItemKind, Length, MAX_PLAYERS, Phase, Player, Round, Rules, Speed,
    TICKS_PER_SECOND, Tick, Velocity, World, lot,
};

pub(super) const FORMAT: Format = Format {
    name: "parcel",
    has_own_drops: true,
    length_percent: 60,
    points_per_gift: 2,
    shuffle: Shuffle { as_first: false, fewest_players: 2, ..catch::FORMAT.shuffle },
    tune,
    begin: |_| ModeState::Parcel(Parcel),
    ..catch::FORMAT
};

const TURN_TICKS: u32 = 9 * TICKS_PER_SECOND;
/// A parcel is hot for a time between these, and the longest ends its turn.
const SHORTEST_HEAT_TICKS: u32 = 36;
const LONGEST_HEAT_TICKS: u32 = 144;
/// Between one point and the next.
const CALM_PAY_TICKS: u32 = 30;
const HELPED_PAY_TICKS: u32 = 15;
const HOT_PAY_TICKS: u32 = 10;
/// Whoever has just taken one by a slide has this long to get up.
const GETAWAY_TICKS: u32 = 60;
const QUICKEST_THROW_TICKS: i32 = 24;
/// For one to eight players.
const PARCELS: [u32; MAX_PLAYERS] = [1, 1, 1, 1, 2, 2, 3, 3];
/// It is thrown down, so that little of its fuse burns in the sky.
const FALL_SPEED: Speed = Speed(260);

fn tune(rules: &mut Rules) {
    rules.drop_only(ItemKind::Gift, 30);
    rules.throwing.missile = ItemKind::Parcel;
    rules.throwing.lifetime_ticks = 2 * TURN_TICKS;
    rules.moving.slowed_percent = 72;
    rules.catching.stagger_ticks = 30;
    rules.catching.immune_ticks = 45;
    // Someone who could not be slid into would never lose a parcel. Help pays more and spares them the burst instead.
    rules.help.stops_hits = false;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fuse {
    /// From 0.
    pub turn: u32,
    pub lit: Tick,
    pub hot_from: Tick,
    /// Players and bots are never told.
    bursts: Tick,
}

impl Fuse {
    /// The one that burns on `tick`, which may be its last.
    pub fn of(round: &Round, tick: Tick) -> Option<Self> {
        let hot_from = |turn: u32| {
            round.began.after((turn + 1).saturating_mul(TURN_TICKS) - LONGEST_HEAT_TICKS)
        };
        let bursts = |turn: u32| {
            let spread = u64::from(LONGEST_HEAT_TICKS - SHORTEST_HEAT_TICKS);
            let extra = (lot(round.draw_seed.into(), turn.into()) >> 32) % spread;
            hot_from(turn).after(SHORTEST_HEAT_TICKS + extra as u32)
        };
        let turn = tick.since(round.began) / TURN_TICKS;
        let turn = turn + u32::from(tick > bursts(turn));
        let lit = turn.checked_sub(1).map_or(round.began, bursts).next();
        (round.phase == Phase::Playing).then(|| Self {
            turn,
            lit,
            hot_from: hot_from(turn),
            bursts: bursts(turn),
        })
    }

    pub fn is_hot(&self, tick: Tick) -> bool {
        tick >= self.hot_from
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parcel;

impl Parcel {
    pub const BURST_POINTS: u16 = 10;
}

fn holds_one(player: &Player) -> bool {
    player.status.held.is_some()
}

fn change_hands(end: &mut TickEnd) {
    for (from, by) in end.blows() {
        let seat = |id| end.players.iter().position(|player| Some(player.id) == id);
        let Some(seats) = seat(Some(from)).zip(seat(by)) else { continue };
        let Ok([victim, taker]) = end.players.get_disjoint_mut(seats.into()) else { continue };
        if holds_one(victim) && !holds_one(taker) && !taker.is_staggered(end.tick) {
            victim.status.held = None;
            taker.status.held = Some(taker.next_item_id());
            taker.status.immune_until =
                taker.status.immune_until.max(end.tick.after(GETAWAY_TICKS));
            let event =
                Event::of_player(end.tick, taker, Happening::Snatched { from, by: taker.id });
            end.events.push(Event { kind: ItemKind::Parcel, ..event });
        }
    }
}

fn burst(end: &mut TickEnd) {
    for player in end.players.iter_mut().filter(|player| holds_one(player)) {
        let lost =
            if player.is_shielded() { 0 } else { Parcel::BURST_POINTS.min(player.status.score) };
        player.status.score -= lost;
        player.status.held = None;
        player.tumble(-player.facing.sign(), end.tick, end.rules);
        let event =
            Event::of_player(end.tick, player, Happening::Burst { player: player.id, lost });
        end.events.push(Event { kind: ItemKind::Parcel, ..event });
    }
    end.items.retain(|item| {
        if item.kind == ItemKind::Parcel {
            end.events.push(Event::new(end.tick, item, Happening::Broke));
        }
        item.kind != ItemKind::Parcel
    });
}

impl Goal for Parcel {
    fn summary(&self, world: &World, _: &Rules) -> ModeSummary {
        let fuse = Fuse::of(&world.round, world.tick);
        ModeSummary::Parcel { is_hot: fuse.is_some_and(|fuse| fuse.is_hot(world.tick)) }
    }

    fn spill(&self, _: &Player, _: &World, _: &Rules) -> u16 {
        0
    }

    fn easy_throw(&self, player: &Player, world: &World, rules: &Rules) -> Option<Velocity> {
        let target = world.aimed_at(player, |other| !holds_one(other))?;
        Some(player.lob_to(target, QUICKEST_THROW_TICKS, rules))
    }

    /// Each has an equal stretch of the arena to fall in.
    fn own_drops(&self, world: &World, rules: &Rules, dice: &Dice) -> OwnDrops {
        let Some(fuse) = Fuse::of(&world.round, world.tick).filter(|fuse| fuse.lit == world.tick)
        else {
            return OwnDrops::new();
        };
        let count = PARCELS[world.players.len().max(1) - 1];
        let (left, right) = rules.drop_span(world.players.len());
        let stretch = (right - left).0.unsigned_abs() / count;
        let parcel = |index: u32| {
            let offset = index * stretch
                + (lot(dice(fuse.turn), index.into()) >> 32) as u32 % stretch.max(1);
            OwnDrop {
                kind: ItemKind::Parcel,
                x: left + Length(offset as i32),
                speed: FALL_SPEED,
                late_ticks: 0,
            }
        };
        (0..count).map(parcel).collect()
    }

    fn end_tick(&mut self, mut end: TickEnd) {
        let Some(fuse) = Fuse::of(end.round, end.tick) else { return };
        change_hands(&mut end);
        if end.tick == fuse.bursts {
            burst(&mut end);
        }
        let (is_hot, played) = (fuse.is_hot(end.tick), end.ticks_played());
        for player in end.players {
            let calm_ticks = if player.is_shielded() { HELPED_PAY_TICKS } else { CALM_PAY_TICKS };
            let pays = played.is_multiple_of(if is_hot { HOT_PAY_TICKS } else { calm_ticks });
            player.add_points((pays && holds_one(player)).into());
            player.set_slowed(holds_one(player), end.tick);
        }
    }
}
