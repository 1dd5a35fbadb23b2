//! The order of events within one tick.

use arrayvec::ArrayVec;

use super::{
    Claim, Event, Happening, Input, Item, Length, MAX_ITEMS, MAX_PLAYERS, ModeState, Origin,
    Player, Point, Rules, Tick, TickEnd, World, catching, flight, help, hits, move_player, powers,
    throwing,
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
    /// Nobody touches anything above this, over the whole tick.
    pub highest_reach: Length,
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
    input_of: impl FnMut(&Player) -> Input,
    events: &mut Vec<Event>,
) {
    step_with_claims(world, rules, &[], input_of, events);
}

/// [`step`], in which those who have `claims` catch first.
pub fn step_with_claims(
    world: &mut World,
    rules: &Rules,
    claims: &[Claim],
    mut input_of: impl FnMut(&Player) -> Input,
    events: &mut Vec<Event>,
) {
    world.tick = world.tick.next();
    let (tick, first_event) = (world.tick, events.len());

    let players_from: ArrayVec<_, _> = world.players.iter().map(Player::position).collect();
    for player in &mut world.players {
        let input = input_of(player);
        move_player(player, input, tick, rules);
        throwing::wind_up(player, input, &world.mode, tick, rules);
    }
    throwing::release(world, rules, events);
    powers::pull_gifts(world, rules);

    let flights = (world.items.iter_mut())
        .map(|item| Flight {
            from: item.position(),
            landed: flight::fly(item, tick, rules),
            ended: false,
        })
        .collect();

    let tallest = rules.catching.top.max(rules.throwing.body_height);
    let reach = |(player, from): (&Player, &Point)| {
        let load_top = player.load_speed.map(|_| world.mode.load_top(player.id));
        player.y.position.max(from.y) + tallest.max(load_top.unwrap_or_default())
    };
    let standing = world.players.iter().zip(&players_from).filter(|(player, _)| !player.is_out());
    let highest_reach = standing.map(reach).max().unwrap_or_default();
    let mut judging = Judging {
        world,
        rules,
        events,
        players_from,
        highest_reach,
        flights,
        spills: ArrayVec::new(),
    };
    let is_live = judging.world.round.is_live(tick);
    if is_live {
        throwing::deflect_gifts(&mut judging);
        catching::judge_catches(&mut judging, claims);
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
        let_the_mode(world, rules, events, first_event, |mode, end| mode.end_tick(end));
        help::adapt(world, rules);
    }
}

/// Ends play. The mode settles what is still open, and whatever is in the air or in a hand goes.
pub fn finish(world: &mut World, rules: &Rules, events: &mut Vec<Event>) {
    let first_event = events.len();
    let_the_mode(world, rules, events, first_event, |mode, end| mode.finish(end));
    let World { tick, players, items, .. } = world;
    events.extend(items.drain(..).map(|item| Event::new(*tick, &item, Happening::Vanished)));
    for Player { status, .. } in players {
        (status.held, status.wind_up, status.gift_until) = (None, None, Tick::default());
        status.favour = 0;
    }
}

fn let_the_mode(
    world: &mut World,
    rules: &Rules,
    events: &mut Vec<Event>,
    first_event: usize,
    act: impl FnOnce(&mut ModeState, TickEnd),
) {
    let (World { tick, round, players, items, mode }, mut added) = (world, ArrayVec::new());
    act(
        mode,
        TickEnd {
            tick: *tick,
            round,
            rules,
            players,
            items,
            added: &mut added,
            events,
            first_event,
        },
    );
    tiny_sort::unstable::sort_by_key(&mut added, |item| item.id);
    items.extend(added);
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
