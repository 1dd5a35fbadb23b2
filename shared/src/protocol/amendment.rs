//! The parts of a world that version 1 has no place for. They follow the keyframe or the delta that
//! they belong to, each in a section of its own, so a reader can skip any that it doesn't know.

use super::FrameMismatch;
use super::frame::paired;
use super::v1::nearest_kind;
use crate::sim::{ItemId, ItemKind, Kit, PlayerId, Slide, Tally, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amendment {
    Slide(PlayerId, Slide),
    Kit(PlayerId, Kit),
    /// The item was added as the nearest kind that version 1 has.
    Kind(ItemId, ItemKind),
    Tally(Tally),
}

impl Amendment {
    /// Gives `note` whatever a delta from `known` to `world` leaves out.
    pub fn between(known: &World, world: &World, mut note: impl FnMut(Self)) {
        for (player, before) in paired(&world.players, &known.players, |player| player.id) {
            let (slide, kit) = before.map(|before| (before.slide, before.kit)).unwrap_or_default();
            if player.slide != slide {
                note(Self::Slide(player.id, player.slide));
            }
            if player.kit != kit {
                note(Self::Kit(player.id, player.kit));
            }
        }
        for item in &world.items {
            if nearest_kind(item.kind) != item.kind && known.item(item.id).is_none() {
                note(Self::Kind(item.id, item.kind));
            }
        }
        if world.tally != known.tally {
            note(Self::Tally(world.tally));
        }
    }

    pub fn apply(self, world: &mut World) -> Result<(), FrameMismatch> {
        match self {
            Self::Slide(id, slide) => world.player_mut(id).ok_or(FrameMismatch)?.slide = slide,
            Self::Kit(id, kit) => world.player_mut(id).ok_or(FrameMismatch)?.kit = kit,
            Self::Kind(id, kind) => world.item_mut(id).ok_or(FrameMismatch)?.kind = kind,
            Self::Tally(tally) => world.tally = tally,
        }
        Ok(())
    }
}
