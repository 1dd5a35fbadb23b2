//! Coal, thrown ornaments and slides: the tumble, and the gifts that it spills.

use arrayvec::ArrayVec;

use super::catching::{draw, first_to_touch};
use super::step::Judging;
use super::{
    Accel, Event, Happening, Item, ItemId, ItemKind, Length, MAX_ITEMS, MAX_PLAYERS, Origin,
    Player, Point, Power, Rules, Slide, Speed, Tick, Velocity, Zone,
};

/// How an umbrella sends something off.
const TURNED: Velocity = Velocity { x: Speed(330), y: Speed(260) };
/// Further apart than this in height, two players are on different floors.
const SAME_FLOOR: Length = Length::units(30);

impl Player {
    pub fn can_be_hit(&self, tick: Tick, rules: &Rules) -> bool {
        !(self.is_immune(tick) || self.is_out() || self.is_shielded() && rules.help.stops_hits)
    }

    /// Sends them flying the way of `push`, and keeps them safe for a while after they get up.
    pub(super) fn tumble(&mut self, push: i32, tick: Tick, rules: &Rules) {
        let status = &mut self.status;
        status.staggered_until = tick.next().after(rules.catching.stagger_ticks);
        status.immune_until = status.staggered_until.after(rules.catching.immune_ticks);
        (status.wind_up, status.gift_until) = (None, status.gift_until.min(tick));
        self.slide = Slide::Upright;
        if let Some(knock) = rules.hits.knock_back {
            self.x.velocity = knock.x * push;
            self.x.acceleration = Accel::ZERO;
            self.launch(knock.y, rules);
        }
    }

    /// Where a harmful item hits them, from their feet. Help and nets don't widen it.
    pub fn hit_zone(&self, by: ItemKind, rules: &Rules) -> Zone {
        let (catching, throwing) = (&rules.catching, &rules.throwing);
        let extra = if self.has_a_wider_ring() { Length::ZERO } else { rules.hits.coal_reach };
        let half_width = catching.half_width + extra;
        match (rules.sliding.filter(|_| self.is_gliding()), by) {
            (Some(sliding), _) => Zone::new(half_width, Length::ZERO, sliding.height),
            (None, ItemKind::Coal) => Zone::new(half_width, catching.bottom, catching.top),
            (None, _) => Zone::new(throwing.body_half_width, Length::ZERO, throwing.body_height),
        }
    }
}

pub(super) fn judge_hits(judging: &mut Judging) {
    let (tick, rules) = (judging.world.tick, judging.rules);
    for index in 0..judging.flights.len() {
        let item = judging.world.items[index];
        let thrower = item.thrower();
        // The path that ends in the first landing still counts.
        let landings_before =
            item.state.landings.saturating_sub(judging.flights[index].landed.into());
        if item.kind != ItemKind::Coal && (!item.is_a_missile() || landings_before > 0) {
            continue;
        }
        let attacker = thrower.and_then(|id| judging.world.player(id));
        let zone_of = |player: &Player| {
            let is_fair_game = attacker.is_none_or(|by| judging.world.mode.are_rivals(by, player));
            // Coal that is on its way up has been turned already.
            let is_turned = item.kind == ItemKind::Coal && item.y.velocity > Speed::ZERO;
            let is_safe = is_turned && !judging.flights[index].landed;
            (is_fair_game && !is_safe && player.can_be_hit(tick, rules))
                .then(|| player.hit_zone(item.kind, rules))
        };
        let Some(victim) = first_to_touch(judging, index, zone_of) else { continue };

        let (player, offset) = {
            let victim = &judging.world.players[victim];
            (victim.id, victim.x.position - item.x.position)
        };
        if judging.world.players[victim].has(Power::Umbrella, tick) {
            turn(&mut judging.world.items[index], -offset);
            judging.report(index, Happening::Turned { by: player });
        } else {
            judging.flights[index].ended = true;
            let push = if item.is_a_missile() { item.x.velocity.signum() } else { offset.signum() };
            let spilled = knock_over(judging, victim, push, Some(&item));
            judging.report(index, Happening::Hit { player, thrower, spilled });
        }
    }
}

fn turn(item: &mut Item, from_holder: Length) {
    let way = if from_holder < Length::ZERO { -1 } else { 1 };
    item.x.velocity = TURNED.x * way;
    item.y.velocity = TURNED.y;
    // An ornament does no harm once it has touched something.
    item.state.landings = item.state.landings.max(item.thrower().is_some().into());
}

/// Two who slide into each other both go over.
pub(super) fn judge_slides(judging: &mut Judging) {
    let (world, rules) = (&*judging.world, judging.rules);
    let Some(sliding) = rules.sliding.filter(|_| world.players.iter().any(Player::is_gliding))
    else {
        return;
    };
    let (tick, mut bowled) = (world.tick, ArrayVec::<_, MAX_PLAYERS>::new());
    for (index, victim) in world.players.iter().enumerate() {
        let is_exposed = !victim.is_airborne() && victim.can_be_hit(tick, rules);
        let contacts = world.players.iter().filter(|_| is_exposed).filter_map(|slider| {
            let way = slider.bowling(tick, rules)?.sign();
            let offset = victim.position() - slider.position();
            let is_in_the_way = (-sliding.reach.percent(75)..=sliding.reach)
                .contains(&(offset.x * way))
                && offset.y.abs() <= SAME_FLOOR;
            let lot = draw(world, ItemId(tick.since(world.round.began)), slider.id);
            (is_in_the_way && world.mode.are_rivals(slider, victim)).then_some((
                offset.x.abs(),
                lot,
                slider.id,
                way,
            ))
        });
        bowled.extend(contacts.min().map(|(.., by, way)| (victim.id, index, by, way)));
    }
    // Spills must not inherit the order of the seats.
    tiny_sort::unstable::sort(&mut bowled);
    for (player, index, by, way) in bowled {
        let (first_spill, feet) = (judging.spills.len(), judging.world.players[index].y.position);
        let spilled = knock_over(judging, index, way, None);
        // The first gift drops low, into the slider's path. Only that makes a slide worth its price.
        if let Some(gift) = judging.spills.get_mut(first_spill) {
            gift.y.position = feet + sliding.height.percent(50);
            gift.x.velocity = rules.catching.spill_sideways * way;
        }
        let what = Happening::Bowled { player, by, spilled };
        judging.events.push(Event::of_player(tick, &mut judging.world.players[index], what));
    }
}

/// `push` is the way that the victim flies. Returns how many gifts they spill.
fn knock_over(judging: &mut Judging, victim: usize, push: i32, cause: Option<&Item>) -> u8 {
    let (world, rules) = (&mut *judging.world, judging.rules);
    let in_play = judging.flights.iter().filter(|flight| !flight.ended).count();
    let space = MAX_ITEMS.saturating_sub(in_play + judging.spills.len() + world.things_held());
    let count =
        usize::from(world.mode.spill(&world.players[victim], world, rules)).min(space) as u8;

    let victim = &mut world.players[victim];
    victim.tumble(push, world.tick, rules);
    world.mode.credit(victim, -i16::from(count));
    for index in 0..count {
        let id = victim.next_item_id();
        let from_cause =
            cause.map_or(push, |cause| (victim.x.position - cause.x.position).signum());
        judging.spills.push(spill(id, index.into(), victim, from_cause, rules));
    }
    count
}

/// Gifts leave above the catch box, in a fan. The first goes towards the arena's middle, where
/// everyone has a chance.
fn spill(id: ItemId, index: i32, victim: &Player, from_cause: i32, rules: &Rules) -> Item {
    let to_middle = (rules.arena.middle() - victim.x.position).signum();
    let side = [to_middle, from_cause].into_iter().find(|&side| side != 0).unwrap_or(1);
    let (catching, fan_percent) =
        (&rules.catching, [100, -70, 45, -25, 150, -125][index as usize % 6]);
    let at =
        Point { x: victim.x.position, y: victim.y.position + catching.top + rules.items.radius };
    let velocity = Velocity {
        x: catching.spill_sideways.percent(fan_percent) * side,
        y: catching.spill_upwards.percent(100 + 7 * index.min(6)),
    };
    Item::new(id, ItemKind::Gift, Origin::Spilled { by: victim.id }, at, velocity, rules)
}
