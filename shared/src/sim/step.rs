//! The order of events within one tick.

use arrayvec::ArrayVec;

use super::{
    Event, Happening, Input, Item, ItemKind, Length, MAX_ITEMS, MAX_PLAYERS, Origin, Player, Point,
    Rules, Tick, World, catching, flight, hits, move_player, throwing,
};

/// An item's path through the tick, while the tick's contacts are judged.
pub(super) struct Flight {
    pub from: Point,
    pub landed: bool,
    pub ended: bool,
}

/// A tick in progress: everything has moved, and its starting points are still known.
pub(super) struct Judging<'a> {
    pub world: &'a mut World,
    pub rules: &'a Rules,
    pub events: &'a mut Vec<Event>,
    /// In the order of `world.players` and `world.items`.
    pub players_from: ArrayVec<Point, MAX_PLAYERS>,
    /// Over the whole tick.
    pub highest_feet: Length,
    pub flights: ArrayVec<Flight, MAX_ITEMS>,
    pub spills: ArrayVec<Item, MAX_PLAYERS>,
}

impl Judging<'_> {
    pub fn report(&mut self, item: usize, what: Happening) {
        let event = Event::new(self.world.tick, &self.world.items[item], what);
        self.flights[item].ended |= event.ends_item();
        self.events.push(event);
    }
}

/// Advances the world by one tick and appends what happened to `events`.
///
/// Everything moves before anything is judged, so the order of the players never matters.
pub fn step(
    world: &mut World,
    rules: &Rules,
    mut input_of: impl FnMut(&Player) -> Input,
    events: &mut Vec<Event>,
) {
    world.tick = world.tick.next();
    let tick = world.tick;

    let players_from: ArrayVec<_, _> = world.players.iter().map(Player::position).collect();
    for player in &mut world.players {
        let input = input_of(player);
        move_player(player, input, tick, rules);
        throwing::wind_up(player, input.throw, tick, rules);
    }
    throwing::release_ornaments(world, rules, events);

    let flights = (world.items.iter_mut())
        .map(|item| Flight {
            from: item.position(),
            landed: flight::fly(item, rules),
            ended: false,
        })
        .collect();

    let feet = players_from.iter().copied().chain(world.players.iter().map(Player::position));
    let highest_feet = feet.map(|point| point.y).max().unwrap_or_default();
    let mut judging = Judging {
        world,
        rules,
        events,
        players_from,
        highest_feet,
        flights,
        spills: ArrayVec::new(),
    };
    if judging.world.round.is_live(tick) {
        throwing::deflect_gifts(&mut judging);
        catching::judge_catches(&mut judging);
        hits::judge_hits(&mut judging);
    }
    for index in 0..judging.flights.len() {
        if let Some(what) = fate(&judging.world.items[index], &judging.flights[index], tick) {
            judging.report(index, what);
        }
    }

    let Judging { world, flights, spills, .. } = judging;
    let mut flights = flights.iter();
    world.items.retain(|_| flights.next().is_some_and(|flight| !flight.ended));
    // Each spill takes the place of the item that caused it, so there is always room.
    world.items.extend(spills);
}

/// What becomes of an item that touched nobody.
fn fate(item: &Item, flight: &Flight, tick: Tick) -> Option<Happening> {
    if flight.ended {
        return None;
    }
    let landings = item.state.landings;
    let breaks = match item.origin {
        Origin::Thrown { expires, .. } if tick >= expires => return Some(Happening::Vanished),
        Origin::Thrown { .. } => false,
        // With no rebound there would be no second landing to end it.
        _ => item.kind == ItemKind::Coal || landings >= 2 || item.y.velocity.signum() == 0,
    };
    flight.landed.then_some(if breaks {
        Happening::Broke
    } else {
        Happening::Bounced { landing: landings }
    })
}
