//! What a mode is given to work on at the end of each tick.

use arrayvec::ArrayVec;

use crate::sim::{
    Event, Happening, Item, MAX_ITEMS, MAX_PLAYERS, Player, PlayerId, Round, Rules, Tick,
};

/// A tick of play in which everything has moved and been judged.
pub struct TickEnd<'a> {
    pub tick: Tick,
    pub round: &'a Round,
    pub rules: &'a Rules,
    pub players: &'a mut [Player],
    pub items: &'a mut ArrayVec<Item, MAX_ITEMS>,
    /// What the mode has put in play. It joins the items afterwards, in an order that is not the seats'.
    pub(in crate::sim) added: &'a mut ArrayVec<Item, MAX_ITEMS>,
    /// This tick's are those from `first_event` on. A mode may add its own.
    pub events: &'a mut Vec<Event>,
    pub first_event: usize,
}

impl TickEnd<'_> {
    pub(super) fn ticks_played(&self) -> u32 {
        self.tick.since(self.round.began)
    }

    /// Returns whether there was room. What is in players' hands keeps its place.
    pub(super) fn add(&mut self, mut item: Item) -> bool {
        let radius = self.rules.items.radius;
        item.x.position = item.x.position.max(radius).min(self.rules.arena.width - radius);
        let held = self.players.iter().filter(|player| player.status.held.is_some()).count();
        self.items.len() + self.added.len() + held < MAX_ITEMS && self.added.try_push(item).is_ok()
    }

    /// Who has gone over on this tick, and who did it.
    pub(super) fn blows(&self) -> ArrayVec<(PlayerId, Option<PlayerId>), MAX_PLAYERS> {
        let blow = |event: &Event| match event.what {
            Happening::Hit { player, thrower, .. } => Some((player, thrower)),
            Happening::Bowled { player, by, .. } => Some((player, Some(by))),
            _ => None,
        };
        self.events[self.first_event..].iter().filter_map(blow).take(MAX_PLAYERS).collect()
    }
}
