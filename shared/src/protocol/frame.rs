//! Differences between worlds.
//!
//! Both ends let the previous world coast, and a frame lists where the real one departs from that.
//! Free flight and steady running therefore cost nothing. This module never calls `step` or reads
//! `Rules`, so frames decode the same after the game's rules change.

use crate::sim::{
    Axis, Item, ItemId, ItemState, Meter, Movement, Player, PlayerId, PlayerStatus, Round, World,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Delta {
    pub ticks: u8,
    pub changes: Vec<Change>,
}

/// An [`Axis`] in a change is an offset from the coasted one, because small numbers encode shorter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Round(Round),
    PlayerAdded(Player),
    PlayerRemoved(PlayerId),
    PlayerX(PlayerId, Axis),
    PlayerY(PlayerId, Axis),
    PlayerStamina(PlayerId, Meter),
    PlayerMovement(PlayerId, Movement),
    PlayerStatus(PlayerId, PlayerStatus),
    ItemAdded(Item),
    ItemRemoved(ItemId),
    ItemX(ItemId, Axis),
    ItemY(ItemId, Axis),
    ItemState(ItemId, ItemState),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a frame does not fit the world before it")]
pub struct FrameMismatch;

impl Delta {
    /// Makes this the difference from `known` to `world`, and brings `known` up to date.
    ///
    /// Take the amendments first. Players and items must keep their order between the two, with newcomers at the end.
    pub fn record(&mut self, known: &mut World, world: &World) {
        self.ticks = world.tick.since(known.tick) as u8;
        self.changes.clear();
        known.coast(self.ticks);
        if known.round != world.round {
            self.changes.push(Change::Round(world.round));
        }
        // Removals go first, so that additions always find room.
        for (player, now) in paired(&known.players, &world.players, |player| player.id) {
            if now.is_none() {
                self.changes.push(Change::PlayerRemoved(player.id));
            }
        }
        for (item, now) in paired(&known.items, &world.items, |item| item.id) {
            if now.is_none() {
                self.changes.push(Change::ItemRemoved(item.id));
            }
        }

        for (player, coasted) in paired(&world.players, &known.players, |player| player.id) {
            match coasted {
                Some(coasted) if coasted == player => {}
                Some(coasted) => self.changes.extend(player_changes(coasted, player)),
                None => self.changes.push(Change::PlayerAdded(*player)),
            }
        }
        for (item, coasted) in paired(&world.items, &known.items, |item| item.id) {
            match coasted {
                Some(coasted) if coasted == item => {}
                Some(coasted) => self.changes.extend(item_changes(coasted, item)),
                None => self.changes.push(Change::ItemAdded(*item)),
            }
        }
        // By parts, which leaves the unused ends of the arrays alone.
        known.tick = world.tick;
        known.round = world.round;
        known.tally = world.tally;
        known.players.clone_from(&world.players);
        known.items.clone_from(&world.items);
    }

    pub fn apply(&self, world: &mut World) -> Result<(), FrameMismatch> {
        world.coast(self.ticks);
        self.changes.iter().try_for_each(|&change| apply(change, world).ok_or(FrameMismatch))
    }
}

/// Each of `these`, with the one of `those` that has its id. That is nearly always at the same index.
pub(super) fn paired<'a, T, Id: PartialEq>(
    these: &'a [T],
    those: &'a [T],
    id: impl Fn(&T) -> Id,
) -> impl Iterator<Item = (&'a T, Option<&'a T>)> {
    these.iter().enumerate().map(move |(index, this)| {
        let is_it = |that: &&T| id(that) == id(this);
        (this, those.get(index).filter(is_it).or_else(|| those.iter().find(is_it)))
    })
}

fn player_changes(old: &Player, new: &Player) -> impl Iterator<Item = Change> + use<> {
    let id = new.id;
    let changes = [
        departure(old.x, new.x).map(|offset| Change::PlayerX(id, offset)),
        departure(old.y, new.y).map(|offset| Change::PlayerY(id, offset)),
        (old.stamina != new.stamina).then_some(Change::PlayerStamina(id, new.stamina)),
        (old.movement != new.movement).then_some(Change::PlayerMovement(id, new.movement)),
        (old.status != new.status).then_some(Change::PlayerStatus(id, new.status)),
    ];
    changes.into_iter().flatten()
}

fn item_changes(old: &Item, new: &Item) -> impl Iterator<Item = Change> + use<> {
    let id = new.id;
    let changes = [
        departure(old.x, new.x).map(|offset| Change::ItemX(id, offset)),
        departure(old.y, new.y).map(|offset| Change::ItemY(id, offset)),
        (old.state != new.state).then_some(Change::ItemState(id, new.state)),
    ];
    changes.into_iter().flatten()
}

fn departure(coasted: Axis, real: Axis) -> Option<Axis> {
    (coasted != real).then(|| Axis {
        position: real.position - coasted.position,
        velocity: real.velocity - coasted.velocity,
        acceleration: real.acceleration - coasted.acceleration,
    })
}

fn shift(axis: &mut Axis, offset: Axis) {
    axis.position += offset.position;
    axis.velocity += offset.velocity;
    axis.acceleration += offset.acceleration;
}

fn apply(change: Change, world: &mut World) -> Option<()> {
    match change {
        Change::Round(round) => world.round = round,
        Change::PlayerAdded(player) => world.players.try_push(player).ok()?,
        Change::PlayerRemoved(id) => world.players.retain(|player| player.id != id),
        Change::PlayerX(id, offset) => shift(&mut world.player_mut(id)?.x, offset),
        Change::PlayerY(id, offset) => shift(&mut world.player_mut(id)?.y, offset),
        Change::PlayerStamina(id, stamina) => world.player_mut(id)?.stamina = stamina,
        Change::PlayerMovement(id, movement) => world.player_mut(id)?.movement = movement,
        Change::PlayerStatus(id, status) => world.player_mut(id)?.status = status,
        Change::ItemAdded(item) => world.items.try_push(item).ok()?,
        Change::ItemRemoved(id) => world.items.retain(|item| item.id != id),
        Change::ItemX(id, offset) => shift(&mut world.item_mut(id)?.x, offset),
        Change::ItemY(id, offset) => shift(&mut world.item_mut(id)?.y, offset),
        Change::ItemState(id, state) => world.item_mut(id)?.state = state,
    }
    Some(())
}
