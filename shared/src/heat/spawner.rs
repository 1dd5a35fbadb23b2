//! What falls, where and when.
//!
//! The sky earns credit on each tick, at the rate of drops, and spends it on one drop after another.
//! Each drop is drawn from a stream of its own, which follows from the seed and the drop's number. So
//! nothing that the players do to one drop can change a later one.
//!
//! A client learns of a drop half a second before it shows, and cannot work out any after that.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::Rng;
use serde::{Deserialize, Serialize};

use super::wishes::{SCATTER, Wishes};
use super::{Staging, secret_stream};
use crate::sim::{
    Arena, Item, ItemId, ItemKind, Length, MAX_ITEMS, Origin, OwnDrop, Player, PlayerId, Point,
    Power, Rules, TICKS_PER_SECOND, Velocity, World, flypast, lot,
};

/// The credit that one drop costs on average: a rate per minute times two percentages, per tick.
const DROP_COST: u64 = 60 * TICKS_PER_SECOND as u64 * 100 * 100;
/// A mode's own drops are drawn from the streams from this one on.
const MODES_STREAMS: u64 = 1 << 32;
/// How far to either side of whoever is last a power-up may fall, or a drop of someone whom the sky favours.
const FAVOUR_RANGE: Length = Length::units(220);
/// For each player after the first, up to this share of the drops over high ground is placed afresh,
/// and less over lower floors. Otherwise a seat on a roof would pay a full share with no fight.
const REDRAWN_PERCENT_PER_RIVAL: i64 = 13;
const HIGH_GROUND: Length = Length::units(250);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spawner {
    seed: u64,
    /// How many drops have been drawn. Those that a full arena had no room for are among them.
    drawn: u32,
    /// How many items have been made, by the chutes and the sleigh too.
    made: u32,
    credit: u64,
    next_cost: u64,
    pub(super) wishes: Wishes,
    /// Gifts that were made for a wish, and whose it was, until someone asks.
    pub(super) granted: Vec<(ItemId, PlayerId)>,
}

impl Spawner {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            drawn: 0,
            made: 0,
            credit: 0,
            next_cost: 0,
            wishes: Wishes::default(),
            granted: Vec::new(),
        }
    }

    /// False for credit that no spawner could have had, and that would take for ever to spend.
    pub(super) fn is_sound(&self) -> bool {
        self.credit.max(self.next_cost) <= 2 * DROP_COST
    }

    /// Call after each step. It drops only while the round is live.
    pub fn spawn(&mut self, world: &mut World, rules: &Rules) {
        if !world.round.is_live(world.tick) {
            return;
        }
        self.credit += credit_per_tick(world, rules);
        while self.credit >= self.next_cost.max(1) {
            self.credit -= self.next_cost;
            self.drawn = self.drawn.wrapping_add(1);
            let mut dice = Dice(secret_stream(self.seed, self.drawn.into()));
            // Uneven, so that gifts come in bunches, but never so uneven that the sky stays empty.
            self.next_cost = DROP_COST * u64::from(20 + dice.below(161)) / 100;
            let (kind, floats) = dice.kind(rules);
            let mut at = Point { x: dice.place(kind, world, rules), y: Length::ZERO };
            let may_be_wished = kind == rules.spawning.staple
                && dice.below(100) < rules.mode.format().wished_percent
                && world.has_room_for_a_drop();
            let wish = may_be_wished
                .then(|| self.wishes.grant(world.tick.since(world.round.began)))
                .flatten();
            if let Some((from, x)) = wish {
                let (left, right) = rules.drop_span(world.players.len());
                let x = x.clamp(left, right);
                at.x = dice.between(left.max(x - SCATTER), right.min(x + SCATTER));
                self.granted.truncate(MAX_ITEMS);
                self.granted.push((ItemId::of_drop(self.made.wrapping_add(1)), from));
            }
            self.add(world, kind, at, rules, |item| {
                out_of_sight(if floats { item.with_parachute(rules) } else { item }, 0, rules)
            });
        }

        let seed = self.seed;
        let dice = |number: u32| secret_stream(seed, MODES_STREAMS + u64::from(number)).next_u64();
        for OwnDrop { kind, x, speed, late_ticks } in world.mode.own_drops(world, rules, &dice) {
            self.add(world, kind, Point { x, y: Length::ZERO }, rules, |mut item| {
                item.y.velocity = -speed;
                out_of_sight(item, late_ticks, rules)
            });
        }

        // A chute's gifts come into sight as it pours.
        let shows = world.tick.after(rules.spawning.hidden_ticks);
        for chute in rules.arena.chutes.iter().filter(|chute| chute.pours(shows)) {
            let at = Point { x: chute.x, y: Length::ZERO };
            self.add(world, ItemKind::Gift, at, rules, |gift| out_of_sight(gift, 0, rules));
        }
        if let Some(sleigh) = flypast(&world.round, world.tick, rules).filter(|sleigh| sleigh.drops)
        {
            self.add(world, ItemKind::Gift, sleigh.at, rules, |gift| gift);
        }
    }

    /// Adds the drops that have been placed by hand for this tick.
    pub(super) fn place(&mut self, staging: &Staging, world: &mut World, rules: &Rules) {
        for drop in staging.due(world.tick.since(world.round.began) - 1) {
            let x = drop.x - drop.velocity.x.over(rules.spawning.hidden_ticks);
            self.add(world, drop.kind, Point { x, y: Length::ZERO }, rules, |mut item| {
                (item.x.velocity, item.y.velocity) = (drop.velocity.x, drop.velocity.y);
                let item = if drop.has_parachute { item.with_parachute(rules) } else { item };
                out_of_sight(item, 0, rules)
            });
        }
    }

    /// An item takes its id even if there is no room for it, so that later ones keep theirs.
    fn add(
        &mut self,
        world: &mut World,
        kind: ItemKind,
        at: Point,
        rules: &Rules,
        prepare: impl FnOnce(Item) -> Item,
    ) {
        self.made = self.made.wrapping_add(1);
        if world.has_room_for_a_drop() {
            let id = ItemId::of_drop(self.made);
            world.items.push(prepare(Item::new(
                id,
                kind,
                Origin::Sky,
                at,
                Velocity::default(),
                rules,
            )));
        }
    }
}

/// The random numbers of one drop.
struct Dice(ChaCha8Rng);

impl Dice {
    /// With whether it has a parachute.
    fn kind(&mut self, rules: &Rules) -> (ItemKind, bool) {
        let spawning = &rules.spawning;
        let power = Power::ALL[self.below(Power::ALL.len() as u32) as usize];
        let shares = [
            (ItemKind::Bundle, spawning.bundle_percent, false),
            (ItemKind::Coal, spawning.coal_percent, false),
            (ItemKind::Ornament, spawning.ornament_percent, false),
            (ItemKind::Golden, rules.specials.golden_percent, true),
            (ItemKind::Power(power), rules.powers.percent, true),
        ];
        let (roll, mut threshold) = (self.below(100), 0);
        let special = shares.into_iter().find(|&(_, share, _)| {
            threshold += share;
            roll < threshold
        });
        match special {
            Some((kind, _, floats)) => (kind, floats),
            None => (spawning.staple, self.below(100) < spawning.parachute_percent),
        }
    }

    fn place(&mut self, kind: ItemKind, world: &World, rules: &Rules) -> Length {
        let (mut left, mut right) = rules.drop_span(world.players.len());
        let seed = self.0.next_u64();
        if let Some(player) = favoured(kind, seed, world, rules) {
            let x = player.x.position.clamp(left, right);
            (left, right) = (left.max(x - FAVOUR_RANGE), right.min(x + FAVOUR_RANGE));
        }
        let x = self.between(left, right);
        if self.below(100) < redraw_percent(x, world, &rules.arena) {
            self.between(left, right)
        } else {
            x
        }
    }

    fn between(&mut self, left: Length, right: Length) -> Length {
        left + Length(self.below((right - left).0 as u32 + 1) as i32)
    }

    fn below(&mut self, bound: u32) -> u32 {
        (self.0.next_u64() % u64::from(bound)) as u32
    }
}

/// The player whom a drop is to fall near, if there is one.
fn favoured<'a>(kind: ItemKind, seed: u64, world: &'a World, rules: &Rules) -> Option<&'a Player> {
    let draw = |player: &Player| lot(seed, player.id.0.into());
    let players = world.players.iter();
    match kind {
        ItemKind::Power(_) if rules.powers.favour_the_last => {
            players.min_by_key(|player| (player.status.score, draw(player)))
        }
        _ if kind == rules.spawning.staple => {
            let is_lucky =
                |player: &&Player| (draw(player) >> 32) % 100 < player.favoured_percent().into();
            players.filter(is_lucky).min_by_key(|player| draw(player))
        }
        _ => None,
    }
}

/// An arena with much high ground is thinned less, or only its ground would be worth playing.
fn redraw_percent(x: Length, world: &World, arena: &Arena) -> u32 {
    let third = arena.third_at(world.tick);
    let height_percent =
        |y: Length| i64::from(100 * y.clamp(Length::ZERO, HIGH_GROUND).0 / HIGH_GROUND.0);
    let floors = arena.platforms.iter().filter(|floor| floor.holds_items(third));
    let raised: i64 =
        floors.map(|floor| i64::from((floor.right - floor.left).0) * height_percent(floor.y)).sum();
    let low_percent = (100 - raised / i64::from(arena.width.0.max(1))).clamp(0, 100);
    let here = height_percent(arena.floor_in(third, Point { x, y: arena.sky }).y);
    let rivals = world.players.len().saturating_sub(1) as i64;
    (REDRAWN_PERCENT_PER_RIVAL * rivals * low_percent * here / 10_000) as u32
}

/// Raises an item from the ground to where it falls unseen for a while.
fn out_of_sight(mut item: Item, late_ticks: u32, rules: &Rules) -> Item {
    let mut hidden_fall = item.y;
    (0..rules.spawning.hidden_ticks + late_ticks).for_each(|_| hidden_fall.coast());
    item.y.position = rules.sight_height() - hidden_fall.position;
    item
}

fn credit_per_tick(world: &World, rules: &Rules) -> u64 {
    let (spawning, round) = (&rules.spawning, &world.round);
    let per_minute =
        spawning.base_per_minute + spawning.per_player_per_minute * world.players.len() as u32;
    let played = world.tick.since(round.began);
    let left = round.ticks_left(world.tick).unwrap_or(played);
    let [played, left] = [played, left].map(u64::from);
    let ramp_percent = (u64::from(spawning.opening_percent) * left
        + u64::from(spawning.closing_percent) * played)
        / (played + left).max(1);
    let downpour_percent =
        if round.is_downpour(world.tick, rules) { spawning.downpour_percent } else { 100 };
    let surge_percent = downpour_percent * world.mode.drop_percent(world) / 100;
    u64::from(per_minute) * ramp_percent * u64::from(surge_percent)
}
