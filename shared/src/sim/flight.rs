//! How items fall and bounce, and where that takes them.

use super::{
    Accel, Axis, Chimney, Item, ItemKind, Length, Obstacles, Origin, Platform, Point, Rules, Speed,
    Subset, Tick, Wind,
};

/// Moves an item through `tick`. Returns whether it struck a floor.
pub fn fly(item: &mut Item, tick: Tick, rules: &Rules) -> bool {
    let wind = rules.arena.wind.map_or(Speed::ZERO, |wind| wind.speed_at(tick));
    fly_in_wind(item, wind, Obstacles::ALL, tick, rules)
}

/// [`fly`], for a forecast that has its own idea of the wind, and knows what is near.
pub fn fly_in_wind(
    item: &mut Item,
    wind: Speed,
    near: Obstacles,
    tick: Tick,
    rules: &Rules,
) -> bool {
    let (items, arena) = (&rules.items, &rules.arena);
    let (from, bottom) = (item.position(), item.y.position - items.radius);
    let passes_platforms = rules.hits.pass_platforms && item.is_harmful();
    let platforms = if passes_platforms { Subset::NONE } else { near.platforms };
    let third = arena.third_at(tick);
    let floor_at =
        |x: &Axis| arena.floor_among(platforms, third, Point { x: x.position, y: bottom });
    let still = (item.y.velocity == Speed::ZERO).then(|| floor_at(&item.x));
    let resting_on = still.filter(|floor| bottom <= floor.y);
    match resting_on {
        Some(floor) => {
            let friction = items.rolling_friction;
            item.x.acceleration =
                Accel((floor.belt - item.x.velocity).0).min(friction).max(-friction);
            item.y.acceleration = Accel::ZERO;
        }
        None => follow_the_air(item, wind, tick, rules),
    }
    item.x.coast();
    item.y.coast();
    bounce_off_walls(&mut item.x, rules);
    if let Some(bell) = bell_among(near.bells, item, from, rules) {
        let velocity = arena.bells[bell].glance(item.x.position, item.y.velocity);
        (item.x.velocity, item.y.velocity) = (velocity.x, velocity.y);
    }

    let floor = floor_at(&item.x);
    if item.y.position - items.radius > floor.y {
        return false;
    }
    if floor.belt != Speed::ZERO && !item.is_harmful() {
        item.y = Axis::at(floor.y + items.radius);
        item.x.velocity = floor.belt;
        item.state.parachute = false;
        return false;
    }
    // Anything at rest that may not lie about has just been pushed off a belt.
    let landed = resting_on.is_none() || !(item.is_a_missile() || item.kind == ItemKind::Parcel);
    if landed {
        land(item, &floor, rules);
    }
    landed
}

/// Which of the arena's bells an item has rung, in a tick that it began at `from`. What is thrown
/// keeps its aim, and steady coal its pattern.
pub fn bell_struck(item: &Item, from: Point, rules: &Rules) -> Option<usize> {
    bell_among(Subset::ALL, item, from, rules)
}

fn bell_among(bells: Subset, item: &Item, from: Point, rules: &Rules) -> Option<usize> {
    let to = item.position();
    let (bell, _) = bells.pick(&rules.arena.bells).find(|(_, bell)| bell.is_struck(from, to))?;
    (!matches!(item.origin, Origin::Thrown { .. }) && !item.is_steady(rules)).then_some(bell)
}

fn follow_the_air(item: &mut Item, wind: Speed, tick: Tick, rules: &Rules) {
    item.y.acceleration = -item.gravity(rules);
    let arena = &rules.arena;
    let is_blown = arena.wind.is_some()
        && item.origin == Origin::Sky
        && item.state.landings == 0
        && !item.is_steady(rules);
    let pull = if is_blown { Accel((wind - item.x.velocity).0) } else { Accel::ZERO };
    item.x.acceleration = pull.clamp(-Wind::GRIP, Wind::GRIP);
    if item.state.parachute {
        let lifts = |chimney: &Chimney| {
            chimney.blows_on(item.position(), chimney.rise + Chimney::REACH, tick)
        };
        let is_lifted = arena.chimneys.iter().any(lifts);
        item.y.velocity = if is_lifted { Chimney::DRAUGHT } else { -rules.items.parachute_speed };
    }
}

fn land(item: &mut Item, floor: &Platform, rules: &Rules) {
    item.y.position = floor.y + rules.items.radius;
    item.y.velocity = -item.y.velocity.percent(rules.items.bounce_percent);
    if item.y.velocity < rules.items.rest_speed {
        item.y.velocity = Speed::ZERO;
    }
    item.state.parachute = false;
    item.state.landings = item.state.landings.saturating_add(1);
    item.y.acceleration = -item.gravity(rules);
}

fn bounce_off_walls(x: &mut Axis, rules: &Rules) {
    let radius = rules.items.radius;
    let inside = x.position.max(radius).min(rules.arena.width - radius);
    if inside != x.position {
        x.position = inside;
        x.velocity = -x.velocity.percent(rules.items.bounce_percent);
    }
}

impl Item {
    /// Whether the landing that it has just made is its last.
    pub fn breaks(&self, rules: &Rules) -> bool {
        match self.kind {
            ItemKind::Coal => true,
            ItemKind::Parcel => false,
            // Only a snowball does.
            _ if self.is_a_missile() => rules.specials.rearm_ticks.is_some(),
            // With no rebound there would be no further landing to end it.
            _ => {
                self.state.landings.saturating_sub(rules.specials.extra_bounces) >= 2
                    || self.y.velocity == Speed::ZERO
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub tick: Tick,
    /// On the floor.
    pub at: Point,
}

/// Where an item that is left alone after `now` next comes down, through any gust and off any wall.
pub fn next_landing(mut item: Item, now: Tick, rules: &Rules) -> Option<Landing> {
    const LONGEST_FORECAST_TICKS: u32 = 600;
    (1..=LONGEST_FORECAST_TICKS).map(|ticks| now.after(ticks)).find_map(|tick| {
        let is_on_a_belt = |item: &Item| item.y == Axis::at(item.y.position);
        let is_down = fly(&mut item, tick, rules) || is_on_a_belt(&item);
        let at = Point { x: item.x.position, y: item.y.position - rules.items.radius };
        is_down.then_some(Landing { tick, at })
    })
}

/// When and where an undisturbed item passes a height on its way down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage {
    pub in_ticks: u32,
    pub x: Length,
}

/// Forecasts the item's next descent through `height`, if its present arc has one. It knows of no
/// platforms and no wind.
pub fn falls_to(item: &Item, height: Length, rules: &Rules) -> Option<Passage> {
    const LONGEST_FORECAST_TICKS: i128 = 3600;
    let drop = i128::from((item.y.position - height).0);
    let velocity = i128::from(item.y.velocity.0);
    let gravity = i128::from(item.gravity(rules).0);

    // After n ticks the item has risen by n·velocity − gravity·n(n + 1)/2.
    let ticks = if gravity > 0 {
        let b = 2 * velocity - gravity;
        let discriminant = b * b + 8 * gravity * drop;
        let mut ticks = (b + discriminant.checked_isqrt()?) / (2 * gravity);
        if drop + ticks * velocity - gravity * ticks * (ticks + 1) / 2 > 0 {
            ticks += 1;
        }
        ticks
    } else if velocity < 0 {
        (drop - velocity - 1) / -velocity
    } else {
        return None;
    };
    let in_ticks = (1..=LONGEST_FORECAST_TICKS).contains(&ticks).then_some(ticks as u32)?;
    Some(Passage { in_ticks, x: drift(item.x, in_ticks, rules).position })
}

/// The item as it will leave the ground after its next landing, and the ticks until then.
pub fn after_landing(item: &Item, rules: &Rules) -> Option<(u32, Item)> {
    let ticks = falls_to(item, rules.items.radius, rules)?.in_ticks;
    let mut landed = *item;
    landed.x = drift(item.x, ticks, rules);
    landed.y.velocity -= item.gravity(rules).over(ticks);
    land(&mut landed, &rules.arena.ground(), rules);
    Some((ticks, landed))
}

fn drift(mut x: Axis, ticks: u32, rules: &Rules) -> Axis {
    if x.velocity != Speed::ZERO {
        for _ in 0..ticks {
            x.coast();
            bounce_off_walls(&mut x, rules);
        }
    }
    x
}
