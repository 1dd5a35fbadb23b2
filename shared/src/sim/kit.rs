//! What a player has in the new game. In Classic all but the helping hand stays at its default.

use super::{Direction, ItemId, PlayerId, Team, Tick};

/// Where a player is in a slide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Slide {
    #[default]
    Upright,
    Crouching {
        until: Tick,
        direction: Direction,
    },
    Gliding {
        since: Tick,
        direction: Direction,
    },
    Rising {
        until: Tick,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    #[default]
    None,
    WiderRing,
    /// As well as the wider ring.
    NoHits,
}

impl Help {
    /// By level.
    pub const ALL: [Self; 3] = [Self::None, Self::WiderRing, Self::NoHits];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Power {
    Magnet,
    Net,
    Umbrella,
}

impl Power {
    pub const ALL: [Self; 3] = [Self::Magnet, Self::Net, Self::Umbrella];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kit {
    pub help: Help,
    pub team: Option<Team>,
    /// With the tick on which it runs out.
    pub power: Option<(Power, Tick)>,
    /// Gifts that have yet to be delivered.
    pub sack: u16,
    /// A heavy sack slows its owner only after their client has heard of the catch. Otherwise their
    /// own movement would hang on who won it.
    pub slow_from: Option<Tick>,
    /// When the next snowball is in hand.
    pub rearm_at: Tick,
    /// How many ids the player has given out.
    pub serial: u16,
}

impl Kit {
    pub(super) fn next_id(&mut self, owner: PlayerId) -> ItemId {
        self.serial = self.serial.wrapping_add(1);
        ItemId::from_player(owner, self.serial)
    }
}
