//! How items fall and bounce, and where that takes them.

use super::{ARENA_WIDTH, Accel, Axis, Item, ItemRules, Length, Rules, Speed};

/// Moves an item by one tick. Returns whether it struck the ground.
pub(super) fn fly(item: &mut Item, rules: &Rules) -> bool {
    let items = &rules.items;
    let resting = item.y.position <= items.radius && item.y.velocity == Speed::ZERO;
    if resting {
        let friction = items.rolling_friction;
        item.x.acceleration = -Accel(item.x.velocity.0).min(friction).max(-friction);
        item.y.acceleration = Accel::ZERO;
    } else {
        item.y.acceleration = -item.gravity(rules);
    }
    item.x.coast();
    item.y.coast();
    bounce_off_walls(&mut item.x, items);

    let landed = !resting && item.y.position <= items.radius;
    if landed {
        land(item, rules);
    }
    landed
}

fn land(item: &mut Item, rules: &Rules) {
    item.y.position = rules.items.radius;
    item.y.velocity = -item.y.velocity.percent(rules.items.bounce_percent);
    if item.y.velocity < rules.items.rest_speed {
        item.y.velocity = Speed::ZERO;
    }
    item.state.parachute = false;
    item.state.landings = item.state.landings.saturating_add(1);
    item.y.acceleration = -item.gravity(rules);
}

fn bounce_off_walls(x: &mut Axis, rules: &ItemRules) {
    let inside = x.position.max(rules.radius).min(ARENA_WIDTH - rules.radius);
    if inside != x.position {
        x.position = inside;
        x.velocity = -x.velocity.percent(rules.bounce_percent);
    }
}

/// When and where an undisturbed item passes a height on its way down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage {
    pub in_ticks: u32,
    pub x: Length,
}

/// Forecasts the item's next descent through `height`, if its present arc has one.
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
    Some(Passage { in_ticks, x: drift(item.x, in_ticks, &rules.items).position })
}

/// The item as it will leave the ground after its next landing, and the ticks until then.
pub fn after_landing(item: &Item, rules: &Rules) -> Option<(u32, Item)> {
    let ticks = falls_to(item, rules.items.radius, rules)?.in_ticks;
    let mut landed = *item;
    landed.x = drift(item.x, ticks, &rules.items);
    landed.y.velocity -= item.gravity(rules).over(ticks);
    land(&mut landed, rules);
    Some((ticks, landed))
}

fn drift(mut x: Axis, ticks: u32, rules: &ItemRules) -> Axis {
    if x.velocity != Speed::ZERO {
        for _ in 0..ticks {
            x.coast();
            bounce_off_walls(&mut x, rules);
        }
    }
    x
}
