//! Throwing what is in hand, and what an ornament does to gifts in its way.

use arrayvec::ArrayVec;

use super::step::Judging;
use super::sweep::{Moment, Zone};
use super::{
    Action, Direction, Event, Happening, Input, Item, ItemKind, MAX_PLAYERS, ModeState, Origin,
    Player, Point, Rules, Slide, Tick, Velocity, WindUp, World, lot,
};

pub(super) fn wind_up(
    player: &mut Player,
    input: Input,
    mode: &ModeState,
    tick: Tick,
    rules: &Rules,
) {
    let is_rearmed = tick >= player.status.rearm_at;
    if rules.specials.rearm_ticks.is_some() && player.status.held.is_none() && is_rearmed {
        player.status.held = Some(player.next_item_id());
    }
    // On a cloud there is nothing to jump from, so either button drops.
    let is_dropping = player.is_out() && (input.jump || input.slide);
    let Some(velocity) = input.throw.or(is_dropping.then(Velocity::default)) else { return };
    let is_free = player.status.wind_up.is_none()
        && !player.is_staggered(tick)
        && player.slide == Slide::Upright;
    let release = tick.after(rules.throwing.wind_up_ticks);
    match player.action(mode, tick, rules).filter(|_| is_free) {
        None | Some(Action::Slide) => return,
        Some(Action::Drop) if !is_rearmed => return,
        Some(Action::Drop | Action::SetDown) => {}
        Some(Action::Throw) => player.face(Direction::from_sign(velocity.x.0)),
        Some(Action::Pass) => {
            player.face(Direction::from_sign(velocity.x.0));
            player.status.gift_until = release.next();
        }
    }
    player.status.wind_up =
        Some(WindUp { release, velocity: velocity.capped(rules.throwing.max_speed) });
}

impl Player {
    /// Takes their wind-up, if it has run its course.
    pub(super) fn finish_wind_up(&mut self, tick: Tick) -> Option<WindUp> {
        self.status.wind_up.take_if(|wind_up| wind_up.release <= tick)
    }
}

pub(super) fn release(world: &mut World, rules: &Rules, events: &mut Vec<Event>) {
    let (tick, first_new) = (world.tick, world.items.len());
    let is_throwing = |&index: &usize| {
        let player = &world.players[index];
        player.status.wind_up.is_some() && world.mode.own_action(player).is_none()
    };
    // There may be room for only some of their gifts, and the order of the seats must not say whose.
    let mut throwers: ArrayVec<_, MAX_PLAYERS> =
        (0..world.players.len()).filter(is_throwing).collect();
    let seed = u64::from(world.round.draw_seed) << 32 | u64::from(tick.since(world.round.began));
    tiny_sort::unstable::sort_by_key(&mut throwers, |&index| {
        lot(seed, world.players[index].id.0.into())
    });
    for index in throwers {
        // Unlike an ornament, a gift has had no place kept for it.
        let has_room = world.has_room_for_a_drop();
        let player = &mut world.players[index];
        let Some(wind_up) = player.finish_wind_up(tick) else { continue };
        let Some(kind) = player.in_hand(tick, rules) else { continue };
        let id = if kind == ItemKind::Gift {
            player.status.gift_until = tick;
            if !has_room {
                continue;
            }
            world.mode.credit(player, -1);
            player.next_item_id()
        } else {
            if let Some(ticks) = rules.specials.rearm_ticks {
                player.status.rearm_at = tick.after(ticks);
            }
            player.status.held.take().unwrap_or_default().successor()
        };
        let origin =
            Origin::Thrown { by: player.id, expires: tick.after(rules.throwing.lifetime_ticks) };
        let at =
            Point { x: player.x.position, y: player.y.position + rules.throwing.release_height };
        let item = Item::new(id, kind, origin, at, wind_up.velocity, rules);
        if world.items.try_push(item).is_ok() {
            events.push(Event::new(tick, &item, Happening::Thrown { by: player.id }));
        }
    }
    // Items are judged in their order, which must not inherit the order of the seats.
    tiny_sort::unstable::sort_by_key(&mut world.items[first_new..], |item| item.id);
}

pub(super) fn deflect_gifts(judging: &mut Judging) {
    let rules = judging.rules;
    let reach = rules.items.radius * 2;
    let zone = Zone { half_width: reach, heights: -reach..=reach };
    for thrown in 0..judging.flights.len() {
        if !judging.world.items[thrown].is_a_missile() {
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
