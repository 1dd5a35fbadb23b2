//! What falls, where and when. A client learns of a drop half a second before it shows, and
//! cannot work out any after that.

use crate::protocol::checkpoint::SavedSpawner;
use crate::sim::{
    Arena, Item, ItemId, ItemKind, Length, MAX_PLAYERS, Origin, Point, Power, Rules,
    TICKS_PER_SECOND, Velocity, World, flypast,
};
use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

/// The credit that one drop costs on average: a rate per minute times two percentages, per tick.
const DROP_COST: u64 = 60 * TICKS_PER_SECOND as u64 * 100 * 100;
/// How far to either side of whoever is last a power-up may fall.
const FAVOUR_RANGE: Length = Length::units(220);
/// For each player after the first, up to this share of the drops over high ground is placed afresh,
/// and less over lower floors. Otherwise a seat on a roof would pay a full share with no fight.
const REDRAWN_PERCENT_PER_RIVAL: i64 = 13;
const HIGH_GROUND: Length = Length::units(250);

#[derive(Debug)]
pub struct Spawner {
    /// A cipher, because a lighter generator could be worked out from the drops so far.
    random: ChaCha8Rng,
    drops: u32,
    credit: u64,
    next_cost: u64,
}

impl Spawner {
    pub fn new(seed: u64) -> Self {
        Self { random: ChaCha8Rng::seed_from_u64(seed), drops: 0, credit: 0, next_cost: 0 }
    }

    pub(super) fn save(&self) -> SavedSpawner {
        let &Self { drops, credit, next_cost, .. } = self;
        SavedSpawner {
            key: self.random.get_seed(),
            word_position: self.random.get_word_pos(),
            drops,
            credit,
            next_cost,
        }
    }

    /// `None` for credit that no spawner could have had, and that would take for ever to spend.
    pub(super) fn restore(saved: SavedSpawner) -> Option<Self> {
        let SavedSpawner { key, word_position, drops, credit, next_cost } = saved;
        let mut random = ChaCha8Rng::from_seed(key);
        random.set_word_pos(word_position);
        (credit.max(next_cost) <= 2 * DROP_COST).then_some(Self {
            random,
            drops,
            credit,
            next_cost,
        })
    }

    /// Whether rules from a checkpoint leave space for drops, and keep their sums within bounds.
    pub(super) fn can_follow(rules: &Rules) -> bool {
        let spawning = &rules.spawning;
        let numbers = [
            spawning.base_per_minute,
            spawning.per_player_per_minute,
            spawning.opening_percent,
            spawning.closing_percent,
            spawning.downpour_percent,
            spawning.hidden_ticks,
        ];
        let has_space = |players| {
            let (left, right) = rules.drop_span(players);
            Length::ZERO <= left && left <= right && right <= Length::units(10_000)
        };
        numbers.iter().all(|&number| number <= 1000) && (0..=MAX_PLAYERS).all(has_space)
    }

    /// A seed for something that clients may know.
    pub fn public_seed(&mut self) -> u32 {
        self.random.next_u32()
    }

    /// Call after each step. It drops only while the round is live.
    pub fn spawn(&mut self, world: &mut World, rules: &Rules) {
        if !world.round.is_live(world.tick) {
            self.credit = 0;
            self.next_cost = 0;
            return;
        }
        self.credit += credit_per_tick(world, rules);
        while self.credit >= self.next_cost {
            self.credit -= self.next_cost;
            // Uneven, so that gifts come in bunches, but never so uneven that the sky stays empty.
            self.next_cost = DROP_COST * u64::from(20 + self.below(161)) / 100;
            if world.has_room_for_a_drop() {
                let item = self.next_item(world, rules);
                world.items.push(item);
            }
        }

        // A chute's gifts come into sight as it pours.
        let shows = world.tick.after(rules.spawning.hidden_ticks);
        for chute in rules.arena.chutes.iter().filter(|chute| chute.pours(shows)) {
            if world.has_room_for_a_drop() {
                let gift =
                    self.create(ItemKind::Gift, Point { x: chute.x, y: Length::ZERO }, rules);
                world.items.push(out_of_sight(gift, rules));
            }
        }
        let sleigh = flypast(&world.round, world.tick, rules);
        if let Some(sleigh) = sleigh.filter(|sleigh| sleigh.drops && world.has_room_for_a_drop()) {
            world.items.push(self.create(ItemKind::Gift, sleigh.at, rules));
        }
    }

    fn next_item(&mut self, world: &World, rules: &Rules) -> Item {
        let kind = self.next_kind(rules);
        let (mut left, mut right) = rules.drop_span(world.players.len());
        if matches!(kind, ItemKind::Power(_)) && rules.powers.favour_the_last {
            let last = world
                .players
                .iter()
                .min_by_key(|player| (player.status.score, self.below(u32::MAX)));
            if let Some(x) = last.map(|player| player.x.position.clamp(left, right)) {
                (left, right) = (left.max(x - FAVOUR_RANGE), right.min(x + FAVOUR_RANGE));
            }
        }
        let mut x = self.between(left, right);
        let redraw_percent = redraw_percent(x, world.players.len(), &rules.arena);
        if redraw_percent > 0 && self.below(100) < redraw_percent {
            x = self.between(left, right);
        }
        let item = self.create(kind, Point { x, y: Length::ZERO }, rules);
        let floats = match kind {
            ItemKind::Gift => self.below(100) < rules.spawning.parachute_percent,
            kind => matches!(kind, ItemKind::Golden | ItemKind::Power(_)),
        };
        out_of_sight(if floats { item.with_parachute(rules) } else { item }, rules)
    }

    fn next_kind(&mut self, rules: &Rules) -> ItemKind {
        let spawning = &rules.spawning;
        let shares = [
            (ItemKind::Bundle, spawning.bundle_percent),
            (ItemKind::Coal, spawning.coal_percent),
            (ItemKind::Ornament, spawning.ornament_percent),
            (ItemKind::Golden, rules.specials.golden_percent),
            (ItemKind::Power(Power::Magnet), rules.powers.percent),
        ];
        let (roll, mut threshold) = (self.below(100), 0_u32);
        let special = shares.into_iter().find(|&(_, share)| {
            threshold = threshold.saturating_add(share);
            roll < threshold
        });
        match special {
            Some((ItemKind::Power(_), _)) => {
                ItemKind::Power(Power::ALL[self.below(Power::ALL.len() as u32) as usize])
            }
            Some((kind, _)) => kind,
            None => ItemKind::Gift,
        }
    }

    fn create(&mut self, kind: ItemKind, at: Point, rules: &Rules) -> Item {
        self.drops = self.drops.wrapping_add(1);
        Item::new(ItemId::of_drop(self.drops), kind, Origin::Sky, at, Velocity::default(), rules)
    }

    fn between(&mut self, left: Length, right: Length) -> Length {
        left + Length(self.below((right - left).0 as u32 + 1) as i32)
    }

    fn below(&mut self, bound: u32) -> u32 {
        (self.random.next_u64() % u64::from(bound)) as u32
    }
}

/// An arena with much high ground is thinned less, or only its ground would be worth playing.
fn redraw_percent(x: Length, players: usize, arena: &Arena) -> u32 {
    let height_percent =
        |y: Length| i64::from(100 * y.clamp(Length::ZERO, HIGH_GROUND).0 / HIGH_GROUND.0);
    let floors = arena.platforms.iter().filter(|floor| floor.lift.is_none());
    let raised: i64 =
        floors.map(|floor| i64::from((floor.right - floor.left).0) * height_percent(floor.y)).sum();
    let low_percent = (100 - raised / i64::from(arena.width.0.max(1))).clamp(0, 100);
    let here = height_percent(arena.floor_under(Point { x, y: arena.sky }).y);
    let rivals = players.saturating_sub(1) as i64;
    (REDRAWN_PERCENT_PER_RIVAL * rivals * low_percent * here / 10_000) as u32
}

/// Raises an item from the ground to where it falls unseen for a while.
fn out_of_sight(mut item: Item, rules: &Rules) -> Item {
    let mut hidden_fall = item.y;
    (0..rules.spawning.hidden_ticks).for_each(|_| hidden_fall.coast());
    item.y.position = rules.sight_height() - hidden_fall.position;
    item
}

fn credit_per_tick(world: &World, rules: &Rules) -> u64 {
    let (spawning, round) = (&rules.spawning, &world.round);
    let per_minute =
        spawning.base_per_minute + spawning.per_player_per_minute * world.players.len() as u32;
    let played = world.tick.since(round.began);
    let left = round.ticks_left(world.tick).unwrap_or(played);
    let ramp_percent = (spawning.opening_percent * left + spawning.closing_percent * played)
        / (played + left).max(1);
    let downpour_percent =
        if round.is_downpour(world.tick, rules) { spawning.downpour_percent } else { 100 };
    let surge_percent = downpour_percent * rules.mode.goal().drop_percent(world) / 100;
    u64::from(per_minute) * u64::from(ramp_percent) * u64::from(surge_percent)
}
