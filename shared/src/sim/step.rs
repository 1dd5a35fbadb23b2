//! The order of events within one tick.

use arrayvec::ArrayVec;

use super::{
    Event, Happening, Input, Item, Length, MAX_ITEMS, MAX_PLAYERS, Origin, Player, Point, Rules,
    Tick, TickEnd, World, catching, flight, hits, move_player, powers, throwing,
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
    pub spills: ArrayVec<Item, MAX_ITEMS>,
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
    let (tick, first_event) = (world.tick, events.len());

    let players_from: ArrayVec<_, _> = world.players.iter().map(Player::position).collect();
    for player in &mut world.players {
        let input = input_of(player);
        move_player(player, input, tick, rules);
        throwing::wind_up(player, input.throw, tick, rules);
    }
    throwing::release_ornaments(world, rules, events);
    powers::pull_gifts(world, rules);

    let flights = (world.items.iter_mut())
        .map(|item| Flight {
            from: item.position(),
            landed: flight::fly(item, tick, rules),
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
    let is_live = judging.world.round.is_live(tick);
    if is_live {
        throwing::deflect_gifts(&mut judging);
        catching::judge_catches(&mut judging);
        hits::judge_hits(&mut judging);
        hits::judge_slides(&mut judging);
    }
    for index in 0..judging.flights.len() {
        if let Some(what) = fate(&judging.world.items[index], &judging.flights[index], tick, rules)
        {
            judging.report(index, what);
        }
    }

    let Judging { world, events, flights, spills, .. } = judging;
    let mut flights = flights.iter();
    world.items.retain(|_| flights.next().is_some_and(|flight| !flight.ended));
    // No more were spilled than there is space for.
    world.items.extend(spills);
    if is_live {
        let World { round, players, mode, .. } = world;
        mode.end_tick(TickEnd { tick, round, rules, players, events, first_event });
    }
}

/// What becomes of an item that touched nobody.
fn fate(item: &Item, flight: &Flight, tick: Tick, rules: &Rules) -> Option<Happening> {
    if flight.ended {
        return None;
    }
    match item.origin {
        Origin::Thrown { expires, .. } if tick >= expires => Some(Happening::Vanished),
        _ if !flight.landed => None,
        _ if item.breaks(rules) => Some(Happening::Broke),
        _ => Some(Happening::Bounced { landing: item.state.landings }),
    }
}
