//! Differences between worlds.
//!
//! Both ends let the previous world coast, and a frame lists where the real one departs from that.
//! Free flight and steady running therefore cost nothing. This module never calls `step` or reads
//! `Rules`, so frames decode the same after the game's rules change.

use serde::{Deserialize, Serialize};

use crate::sim::{
    Axis, Direction, Help, Item, ItemId, ItemState, Meter, ModeState, Movement, Player, PlayerId,
    PlayerStatus, Round, Slide, Team, Tick, WindUp, World,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Delta {
    pub ticks: u8,
    pub changes: Vec<Change>,
}

/// An [`Axis`] in a change is an offset from the coasted one, because small numbers encode shorter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Round(Round),
    Mode(ModeState),
    PlayerAdded(Player),
    PlayerRemoved(PlayerId),
    PlayerX(PlayerId, Axis),
    PlayerY(PlayerId, Axis),
    PlayerStamina(PlayerId, Meter),
    /// With the way that they face.
    PlayerMovement(PlayerId, Movement, Direction),
    PlayerSlide(PlayerId, Slide),
    /// These two are for a status in which nothing else has changed.
    PlayerScore(PlayerId, u16),
    PlayerHands(PlayerId, Hands),
    PlayerStatus(PlayerId, PlayerStatus),
    PlayerRole(PlayerId, Option<Team>, Help),
    PlayerLoad(PlayerId, Option<Meter>),
    ItemAdded(Item),
    ItemRemoved(ItemId),
    ItemX(ItemId, Axis),
    ItemY(ItemId, Axis),
    ItemState(ItemId, ItemState),
}

/// The parts of a status that a catch or a throw changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hands {
    pub score: u16,
    pub held: Option<ItemId>,
    pub gift_until: Tick,
    pub wind_up: Option<WindUp>,
    pub ids_given: u16,
}

impl Hands {
    fn of(
        &PlayerStatus { score, held, gift_until, wind_up, ids_given, .. }: &PlayerStatus,
    ) -> Self {
        Self { score, held, gift_until, wind_up, ids_given }
    }

    fn put_in(self, status: PlayerStatus) -> PlayerStatus {
        let Self { score, held, gift_until, wind_up, ids_given } = self;
        PlayerStatus { score, held, gift_until, wind_up, ids_given, ..status }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a frame does not fit the world before it")]
pub struct FrameMismatch;

impl Delta {
    /// Makes this the difference from `known` to `world`, and brings `known` up to date.
    ///
    /// Items must keep their order between the two, with new ones at the end.
    pub fn record(&mut self, known: &mut World, world: &World) {
        self.ticks = world.tick.since(known.tick) as u8;
        self.changes.clear();
        known.coast(self.ticks);
        if known.round != world.round {
            self.changes.push(Change::Round(world.round));
        }
        if known.mode != world.mode {
            known.mode.clone_from(&world.mode);
            self.changes.push(Change::Mode(world.mode.clone()));
        }
        // Someone who has left and come back within the frame is now at the end, and counts as new.
        let mut earlier = known.players.iter();
        let is_in_order = |player: &&Player| earlier.any(|old| old.id == player.id);
        let (stayers, newcomers) =
            world.players.split_at(world.players.iter().take_while(is_in_order).count());
        // Removals go first, so that additions always find room.
        for (player, now) in paired(&known.players, stayers, |player| player.id) {
            if now.is_none() {
                self.changes.push(Change::PlayerRemoved(player.id));
            }
        }
        for (item, now) in paired(&known.items, &world.items, |item| item.id) {
            if now.is_none() {
                self.changes.push(Change::ItemRemoved(item.id));
            }
        }

        for (player, coasted) in paired(stayers, &known.players, |player| player.id) {
            if let Some(coasted) = coasted.filter(|&coasted| coasted != player) {
                self.note_player(coasted, player);
            }
        }
        self.changes.extend(newcomers.iter().copied().map(Change::PlayerAdded));
        for (item, coasted) in paired(&world.items, &known.items, |item| item.id) {
            match coasted {
                Some(coasted) if coasted == item => {}
                Some(coasted) => self.note_item(coasted, item),
                None => self.changes.push(Change::ItemAdded(*item)),
            }
        }
        // By parts, which leaves the unused ends of the arrays alone.
        known.tick = world.tick;
        known.round = world.round;
        known.players.clone_from(&world.players);
        known.items.clone_from(&world.items);
    }

    fn note_player(&mut self, old: &Player, new: &Player) {
        let (id, changes) = (new.id, &mut self.changes);
        changes.extend(departure(old.x, new.x).map(|offset| Change::PlayerX(id, offset)));
        changes.extend(departure(old.y, new.y).map(|offset| Change::PlayerY(id, offset)));
        if old.stamina != new.stamina {
            changes.push(Change::PlayerStamina(id, new.stamina));
        }
        if old.load_speed != new.load_speed {
            changes.push(Change::PlayerLoad(id, new.load_speed));
        }
        if (old.movement, old.facing) != (new.movement, new.facing) {
            changes.push(Change::PlayerMovement(id, new.movement, new.facing));
        }
        if old.slide != new.slide {
            changes.push(Change::PlayerSlide(id, new.slide));
        }
        if new.status != old.status {
            let (score, hands) = (new.status.score, Hands::of(&new.status));
            changes.push(if new.status == (PlayerStatus { score, ..old.status }) {
                Change::PlayerScore(id, score)
            } else if new.status == hands.put_in(old.status) {
                Change::PlayerHands(id, hands)
            } else {
                Change::PlayerStatus(id, new.status)
            });
        }
        if (old.team, old.help) != (new.team, new.help) {
            changes.push(Change::PlayerRole(id, new.team, new.help));
        }
    }

    fn note_item(&mut self, old: &Item, new: &Item) {
        let (id, changes) = (new.id, &mut self.changes);
        changes.extend(departure(old.x, new.x).map(|offset| Change::ItemX(id, offset)));
        changes.extend(departure(old.y, new.y).map(|offset| Change::ItemY(id, offset)));
        if old.state != new.state {
            changes.push(Change::ItemState(id, new.state));
        }
    }

    pub fn apply(&self, world: &mut World) -> Result<(), FrameMismatch> {
        world.coast(self.ticks);
        self.changes.iter().try_for_each(|change| change.apply(world).ok_or(FrameMismatch))
    }
}

/// Each of `these`, with the one of `those` that has its id. That is nearly always at the same index.
fn paired<'a, T, Id: PartialEq>(
    these: &'a [T],
    those: &'a [T],
    id: impl Fn(&T) -> Id,
) -> impl Iterator<Item = (&'a T, Option<&'a T>)> {
    these.iter().enumerate().map(move |(index, this)| {
        let is_it = |that: &&T| id(that) == id(this);
        (this, those.get(index).filter(is_it).or_else(|| those.iter().find(is_it)))
    })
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

impl Change {
    /// `None` if it is about something that the world doesn't have, or has no room for.
    pub(crate) fn apply(&self, world: &mut World) -> Option<()> {
        match *self {
            Self::Round(round) => world.round = round,
            Self::Mode(ref mode) => world.mode.clone_from(mode),
            Self::PlayerAdded(player) => world.players.try_push(player).ok()?,
            Self::PlayerRemoved(id) => world.players.retain(|player| player.id != id),
            Self::PlayerX(id, offset) => shift(&mut world.player_mut(id)?.x, offset),
            Self::PlayerY(id, offset) => shift(&mut world.player_mut(id)?.y, offset),
            Self::PlayerStamina(id, stamina) => world.player_mut(id)?.stamina = stamina,
            Self::PlayerMovement(id, movement, facing) => {
                let player = world.player_mut(id)?;
                (player.movement, player.facing) = (movement, facing);
            }
            Self::PlayerSlide(id, slide) => world.player_mut(id)?.slide = slide,
            Self::PlayerScore(id, score) => world.player_mut(id)?.status.score = score,
            Self::PlayerHands(id, hands) => {
                let status = &mut world.player_mut(id)?.status;
                *status = hands.put_in(*status);
            }
            Self::PlayerStatus(id, status) => world.player_mut(id)?.status = status,
            Self::PlayerRole(id, team, help) => {
                let player = world.player_mut(id)?;
                (player.team, player.help) = (team, help);
            }
            Self::PlayerLoad(id, speed) => world.player_mut(id)?.load_speed = speed,
            Self::ItemAdded(item) => world.items.try_push(item).ok()?,
            Self::ItemRemoved(id) => world.items.retain(|item| item.id != id),
            Self::ItemX(id, offset) => shift(&mut world.item_mut(id)?.x, offset),
            Self::ItemY(id, offset) => shift(&mut world.item_mut(id)?.y, offset),
            Self::ItemState(id, state) => world.item_mut(id)?.state = state,
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{Length, Rules};

    #[test]
    fn a_frame_gives_the_players_in_their_new_order() {
        let world_of = |ids: &[u16]| {
            let player = |&id| Player::new(PlayerId(id), Length::units(100), &Rules::default());
            World { players: ids.iter().map(player).collect(), ..World::default() }
        };
        let before = world_of(&[1, 2, 3, 4, 5, 6, 7, 8]);
        for ids in [&[1, 2, 3, 5, 6, 7, 8, 4][..], &[8, 7, 6, 5, 4, 3, 2, 1], &[1, 9, 2], &[]] {
            let (after, mut delta, mut received) =
                (world_of(ids), Delta::default(), before.clone());
            delta.record(&mut before.clone(), &after);
            assert_eq!((delta.apply(&mut received), received), (Ok(()), after));
        }
    }
}
