//! The strategy that the game's bots play: weigh each item's value, time and rivals.

use arrayvec::ArrayVec;

use super::steering::JUMP_RISE_TICKS;
use super::{BotStrength, Hazard, Plan, Sight, Strategy};
use crate::sim::{
    Item, ItemId, ItemKind, Length, MAX_ITEMS, Player, Rules, Speed, VILLAGE_WIDTH, Velocity,
    after_landing, falls_to,
};

const ORNAMENT_WORTH: f32 = 0.45;
/// A catch this many ticks away is worth a quarter of one made now.
const PATIENCE_TICKS: f32 = 170.0;
/// Favours the item already chosen, so that near ties don't make the bot dither.
const LOYALTY: f32 = 1.25;
/// How much higher than a standing player a jump means to meet its gift.
const JUMP_GAIN: Length = Length::units(100);

#[derive(Clone, Copy, Debug)]
struct Skill {
    /// How far its idea of a landing spot can be off.
    aim_error_units: i32,
    runs: bool,
    /// Whether it considers the catch after this one.
    thinks_ahead: bool,
    jumps_percent: u64,
    notices_hazards_percent: u64,
    /// It throws about once in this many looks, given a target.
    looks_per_throw: u32,
}

#[derive(Debug)]
pub struct Planner {
    skill: Skill,
    chosen: Option<ItemId>,
    /// Seeds its misjudgements, so that it is wrong about each item in one steady way.
    quirk: Option<u64>,
}

/// A stretch of time, in ticks from now, during which an item can be caught at `x`.
#[derive(Clone, Copy, Debug)]
struct Window {
    x: Length,
    opens: u32,
    closes: u32,
}

#[derive(Clone, Copy, Debug)]
struct Chance {
    item: Item,
    window: Window,
    catch_in: u32,
    /// The item's value, times the odds of beating the rivals to it.
    worth: f32,
}

impl Planner {
    pub fn new(strength: BotStrength) -> Self {
        let skill = match strength {
            BotStrength::Easy => Skill {
                aim_error_units: 62,
                runs: false,
                thinks_ahead: false,
                jumps_percent: 0,
                notices_hazards_percent: 35,
                looks_per_throw: 40,
            },
            BotStrength::Normal => Skill {
                aim_error_units: 46,
                runs: true,
                thinks_ahead: false,
                jumps_percent: 30,
                notices_hazards_percent: 75,
                looks_per_throw: 16,
            },
            BotStrength::Hard => Skill {
                aim_error_units: 20,
                runs: true,
                thinks_ahead: true,
                jumps_percent: 85,
                notices_hazards_percent: 97,
                looks_per_throw: 6,
            },
        };
        Self { skill, chosen: None, quirk: None }
    }

    /// A number below `bound` that is fixed for this bot, item and question.
    fn hunch(&self, item: ItemId, question: u64, bound: u64) -> u64 {
        let seed = self.quirk.unwrap_or(0) ^ u64::from(item.0) << 8 ^ question;
        fastrand::Rng::with_seed(seed).u64(..bound)
    }

    fn chance(&self, item: &Item, sight: &Sight) -> Option<Chance> {
        let (me, rules) = (&sight.me, sight.rules);
        let value = match item.kind {
            ItemKind::Ornament if item.thrower().is_none() && me.status.ornament.is_none() => {
                ORNAMENT_WORTH
            }
            kind if kind.is_present() => f32::from(kind.value(rules)),
            _ => return None,
        };
        for (missed, window) in windows(item, rules).into_iter().enumerate() {
            let arrival = sight.reaction_ticks + travel_ticks(me, window.x, self.skill.runs, rules);
            if arrival <= window.closes {
                let worth = value * odds_against_rivals(item, window, arrival, missed > 0, sight);
                let catch_in = arrival.max(window.opens);
                return Some(Chance { item: *item, window, catch_in, worth });
            }
        }
        None
    }

    fn promise(&self, first: &Chance, all: &[Chance], sight: &Sight) -> f32 {
        let rules = sight.rules;
        let discounted =
            |worth: f32, ticks: u32| worth / (1.0 + ticks as f32 / PATIENCE_TICKS).powi(2);
        let follow_up = |next: &Chance| {
            let pace = (rules.moving.walk_speed + rules.moving.run_speed).percent(50).0.max(1);
            let gap = (next.window.x - first.window.x).abs() - rules.catching.half_width;
            let arrival = first.catch_in + (gap.0.max(0) / pace) as u32 + 4;
            let feasible = next.item.id != first.item.id && arrival <= next.window.closes;
            feasible.then(|| discounted(next.worth, arrival.max(next.window.opens)))
        };
        let follow_ups = if self.skill.thinks_ahead { all } else { &[] };
        let then = follow_ups.iter().filter_map(follow_up).fold(0.0, f32::max);
        let loyalty = if self.chosen == Some(first.item.id) { LOYALTY } else { 1.0 };
        let worth = discounted(first.worth, first.catch_in) * loyalty + 0.7 * then;
        worth * elbow_room(first.window.x, sight)
    }

    fn go_for(&self, chance: &Chance, sight: &Sight) -> Plan {
        let (item, rules) = (&chance.item, sight.rules);
        let error = self.skill.aim_error_units;
        let miss = self.hunch(item.id, 0, 2 * error as u64 + 1) as i32 - error;
        let mut plan = Plan::walk_to(chance.window.x + Length::units(miss));
        let mut deadline = chance.window.opens;

        let near = |rival: &Player| (rival.x.position - chance.window.x).abs() < Length::units(140);
        let dares = self.hunch(item.id, 1, 100) < self.skill.jumps_percent;
        if let Some(high) = falls_to(item, rules.catching.top + JUMP_GAIN, rules)
            && dares
            && sight.rivals().any(near)
        {
            let fumble = self.hunch(item.id, 2, 9) as u32;
            deadline = (high.in_ticks + fumble).saturating_sub(JUMP_RISE_TICKS + 4);
            plan.jump_at = Some(sight.now().after(deadline));
        }
        plan.arrive_by = self.skill.runs.then(|| sight.now().after(deadline));
        plan
    }

    fn hazards(&self, sight: &Sight) -> ArrayVec<Hazard, 4> {
        let noticed = sight.items().filter(|item| {
            item.is_harmful()
                && item.thrower() != Some(sight.me.id)
                && self.hunch(item.id, 3, 100) < self.skill.notices_hazards_percent
        });
        let hazard = |window: Window| Hazard {
            x: window.x,
            from: sight.now().after(window.opens),
            until: sight.now().after(window.closes),
        };
        noticed.filter_map(|item| descent(item, 0, sight.rules)).map(hazard).take(4).collect()
    }
}

impl Strategy for Planner {
    fn plan(&mut self, sight: &Sight, random: &mut fastrand::Rng) -> Plan {
        self.quirk.get_or_insert_with(|| random.u64(..));
        let chances: ArrayVec<Chance, MAX_ITEMS> =
            sight.items().filter_map(|item| self.chance(item, sight)).collect();
        let best = (chances.iter())
            .map(|chance| (self.promise(chance, &chances, sight), chance))
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .map(|(_, chance)| chance);
        self.chosen = best.map(|chance| chance.item.id);

        let mut plan = match best {
            Some(chance) => self.go_for(chance, sight),
            None => Plan::walk_to(open_ground(sight)),
        };
        plan.hazards = self.hazards(sight);
        if sight.me.status.ornament.is_some() && random.u32(..self.skill.looks_per_throw) == 0 {
            plan.throw = aim_at_leader(sight);
        }
        plan
    }
}

/// The item's way down through the catch box on its present arc, `delay` ticks from now.
fn descent(item: &Item, delay: u32, rules: &Rules) -> Option<Window> {
    let leaves = falls_to(item, rules.catching.bottom, rules)?;
    let enters = falls_to(item, rules.catching.top, rules);
    Some(Window {
        x: enters.map_or(item.x.position, |passage| passage.x),
        opens: delay + enters.map_or(0, |passage| passage.in_ticks),
        closes: delay + leaves.in_ticks - 1,
    })
}

/// The item's way up through the catch box, roughly.
fn ascent(item: &Item, delay: u32, rules: &Rules) -> Option<Window> {
    let speed = item.y.velocity.0;
    let ticks_to = |height: Length| ((height - item.y.position).0.max(0) / speed) as u32;
    let clears_the_box = falls_to(item, rules.catching.top, rules).is_some();
    (speed > 0 && item.y.position < rules.catching.top && clears_the_box).then(|| {
        let opens = ticks_to(rules.catching.bottom);
        let x = item.x.position + item.x.velocity.over(opens);
        Window { x, opens: delay + opens, closes: delay + ticks_to(rules.catching.top) }
    })
}

/// Every window in which the item can still be caught, soonest first.
fn windows(item: &Item, rules: &Rules) -> ArrayVec<Window, 4> {
    let bounce = (item.state.landings == 0).then(|| after_landing(item, rules)).flatten();
    let arcs = [Some((0, *item)), bounce].into_iter().flatten();
    arcs.flat_map(|(delay, arc)| [ascent(&arc, delay, rules), descent(&arc, delay, rules)])
        .flatten()
        .collect()
}

/// About how long a player needs to get their ring under `x`.
fn travel_ticks(player: &Player, x: Length, runs: bool, rules: &Rules) -> u32 {
    let moving = &rules.moving;
    let gap = x - player.x.position;
    let distance = (gap.abs() - rules.catching.half_width.percent(60)).0;
    if distance <= 0 {
        return 0;
    }
    let stamina = if runs && !player.status.exhausted { player.stamina.level } else { 0 };
    let running_ticks = (stamina / moving.stamina_drain_per_tick.max(1))
        .min(distance / moving.run_speed.0.max(1))
        .max(0);
    let on_foot = (Length(distance) - moving.run_speed.over(running_ticks as u32)).0.max(0);
    let pace = if running_ticks > 0 { moving.run_speed } else { moving.walk_speed };
    let shortfall = (pace - player.x.velocity * gap.signum()).0.clamp(0, 4000);
    let getting_going = shortfall * shortfall / moving.acceleration.0.max(1) / pace.0.max(1) / 2;
    let ticks = running_ticks as u32 + (on_foot / moving.walk_speed.0.max(1)) as u32;
    (ticks + getting_going as u32).min(10_000)
}

fn odds_against_rivals(
    item: &Item,
    window: Window,
    arrival: u32,
    after_a_miss: bool,
    sight: &Sight,
) -> f32 {
    let first = windows(item, sight.rules).first().copied().filter(|_| after_a_miss);
    let my_distance = (sight.me.x.position - window.x).abs();
    let odds_against = |rival: &Player| {
        let their_arrival = |window: Window| travel_ticks(rival, window.x, true, sight.rules);
        let is_nearer = (rival.x.position - window.x).abs() < my_distance;
        if first.is_some_and(|first| their_arrival(first) <= first.closes) {
            0.3
        } else if their_arrival(window) > arrival.max(window.opens) {
            1.0
        } else if !is_nearer {
            0.92
        } else if arrival + JUMP_RISE_TICKS < window.opens {
            // There is time to get there too, and to jump for it.
            0.65
        } else {
            0.3
        }
    };
    sight.rivals().map(odds_against).product()
}

/// Below 1 where rivals are gathered, since whatever falls there next is theirs too.
fn elbow_room(x: Length, sight: &Sight) -> f32 {
    let is_near = |rival: &&Player| (rival.x.position - x).abs() < Length::units(130);
    0.6_f32.powi(sight.rivals().filter(is_near).count().saturating_sub(1) as i32)
}

/// The middle of the ground that is nearer to this bot than to its neighbours.
fn open_ground(sight: &Sight) -> Length {
    let x = sight.me.x.position;
    let borders = || sight.rivals().map(|rival| (rival.x.position + x).percent(50));
    let left = borders().filter(|&border| border < x).max().unwrap_or(Length::ZERO);
    let right = borders().filter(|&border| border >= x).min().unwrap_or(VILLAGE_WIDTH);
    let middle = (left + right).percent(50);
    if (middle - x).abs() > Length::units(90) { middle } else { x }
}

fn aim_at_leader(sight: &Sight) -> Option<Velocity> {
    let (me, throwing) = (&sight.me, &sight.rules.throwing);
    let from = me.x.position + me.x.velocity.over(throwing.wind_up_ticks);
    let in_range = |rival: &&Player| {
        (Length::units(120)..Length::units(750)).contains(&(rival.x.position - from).abs())
            && !rival.is_immune(sight.now().after(45))
    };
    let target = sight.rivals().filter(in_range).max_by_key(|rival| rival.status.score)?;
    let distance = target.x.position + target.x.velocity.over(18) - from;
    let flight_ticks = (distance.abs().0 / throwing.max_speed.percent(80).0.max(1)).clamp(8, 600);
    Some(Velocity {
        x: Speed(distance.0 / flight_ticks),
        y: throwing.gravity.over(flight_ticks as u32).percent(45),
    })
}
