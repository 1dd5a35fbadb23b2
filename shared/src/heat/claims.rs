//! What a room does to a heat for a player whose input came late. `room/catch_up.rs` decides when.

use super::{Heat, SeatAction};
use crate::sim::{Claim, Item, ItemId, ItemKind, Origin, Player, PlayerId, Point, Velocity};

impl Heat {
    /// Gives a player the place, the speed and the breath of `moved`. Their score and hands stay as they are.
    pub fn move_to(&mut self, moved: Player) {
        if let Some(player) = self.world.player_mut(moved.id) {
            player.take_motion_of(&moved);
            let slide = moved.slide.counted_from(self.start);
            self.note(moved.id, SeatAction::Move(Player { slide, ..moved }));
        }
    }

    /// They catch the item on the next tick, wherever it is, if it is still there and they can take it.
    pub fn claim(&mut self, player: PlayerId, item: ItemId) {
        if self.world.item(item).is_some() && self.claims.try_push(Claim { player, item }).is_ok() {
            self.note(player, SeatAction::Claim(item));
        }
    }

    /// The same for a gift that has broken. They get a new one, since no item ends twice.
    pub fn claim_broken(&mut self, player: PlayerId, kind: ItemKind, at: Point) {
        let world = &mut self.world;
        let is_open = world.round.is_live(world.tick.next()) && world.has_room_for_a_drop();
        let may_take = world.player(player).is_some_and(|one| world.mode.can_take_a_gift(one));
        if let Some(catcher) = world.player_mut(player)
            && is_open
            && may_take
            && !self.claims.is_full()
        {
            let item = catcher.next_item_id();
            world.items.push(Item::new(
                item,
                kind,
                Origin::Sky,
                at,
                Velocity::default(),
                &self.rules,
            ));
            self.claims.push(Claim { player, item });
            self.note(player, SeatAction::ClaimBroken(kind, at));
        }
    }

    pub fn claims_of(&self, player: PlayerId) -> impl Iterator<Item = ItemId> {
        self.claims.iter().filter(move |claim| claim.player == player).map(|claim| claim.item)
    }
}
