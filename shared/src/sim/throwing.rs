//! Throwing an ornament, and what it does to gifts in its way.

use super::step::Judging;
use super::sweep::{Moment, Zone};
use super::{
    Direction, Event, Happening, Item, ItemKind, Origin, Player, Point, Rules, Slide, Tick,
    Velocity, WindUp, World,
};

pub(super) fn wind_up(player: &mut Player, throw: Option<Velocity>, tick: Tick, rules: &Rules) {
    if rules.specials.rearm_ticks.is_some()
        && player.status.ornament.is_none()
        && tick >= player.status.rearm_at
    {
        player.status.ornament = Some(player.next_item_id());
    }
    let free = player.status.wind_up.is_none()
        && !player.is_staggered(tick)
        && player.slide == Slide::Upright;
    if let Some(velocity) = throw.filter(|_| free && player.status.ornament.is_some()) {
        player.face(Direction::from_sign(velocity.x.0));
        player.status.wind_up = Some(WindUp {
            release: tick.after(rules.throwing.wind_up_ticks),
            velocity: velocity.capped(rules.throwing.max_speed),
        });
    }
}

pub(super) fn release_ornaments(world: &mut World, rules: &Rules, events: &mut Vec<Event>) {
    let (tick, first_new) = (world.tick, world.items.len());
    for player in &mut world.players {
        let Some(wind_up) = player.status.wind_up.take_if(|wind_up| wind_up.release <= tick) else {
            continue;
        };
        let Some(held) = player.status.ornament.take() else { continue };
        if let Some(ticks) = rules.specials.rearm_ticks {
            player.status.rearm_at = tick.after(ticks);
        }
        let origin =
            Origin::Thrown { by: player.id, expires: tick.after(rules.throwing.lifetime_ticks) };
        let at =
            Point { x: player.x.position, y: player.y.position + rules.throwing.release_height };
        let ornament =
            Item::new(held.successor(), ItemKind::Ornament, origin, at, wind_up.velocity, rules);
        if world.items.try_push(ornament).is_ok() {
            events.push(Event::new(tick, &ornament, Happening::Thrown { by: player.id }));
        }
    }
    // Items are judged in their order, which must not inherit the order of the seats.
    world.items[first_new..].sort_unstable_by_key(|item| item.id);
}

pub(super) fn deflect_gifts(judging: &mut Judging) {
    let rules = judging.rules;
    let reach = rules.items.radius * 2;
    let zone = Zone { half_width: reach, heights: -reach..=reach };
    for thrown in 0..judging.flights.len() {
        if judging.world.items[thrown].thrower().is_none() {
            continue;
        }
        for struck in 0..judging.flights.len() {
            let Ok([ornament, gift]) = judging.world.items.get_disjoint_mut([thrown, struck])
            else {
                continue;
            };
            if !gift.kind.is_present() || !gift.is_in_sight(rules) {
                continue;
            }
            let from = judging.flights[thrown].from - judging.flights[struck].from;
            let touch = zone.first_touch(from, ornament.position() - gift.position());
            // Only entering counts, or one contact would push on every tick that it lasts.
            if touch.is_some_and(|moment| moment > Moment::START) {
                exchange_momentum(ornament, gift, rules);
                let ornament = ornament.id;
                judging.report(struck, Happening::Deflected { ornament });
            }
        }
    }
}

fn exchange_momentum(ornament: &mut Item, gift: &mut Item, rules: &Rules) {
    for (striker, struck) in [(&mut ornament.x, &mut gift.x), (&mut ornament.y, &mut gift.y)] {
        let closing = striker.velocity - struck.velocity;
        struck.velocity += closing.percent(rules.throwing.deflect_percent);
        striker.velocity -= closing;
    }
    gift.state.parachute = false;
}
