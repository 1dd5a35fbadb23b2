//! What happened during a step, for the picture, the sound and the statistics.

use serde::{Deserialize, Serialize};

use super::{Hook, Item, ItemId, ItemKind, Player, PlayerId, Point, Team, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub tick: Tick,
    pub item: ItemId,
    pub kind: ItemKind,
    pub at: Point,
    pub what: Happening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Happening {
    /// `rival` is the nearest other player, if one was within the contest range.
    Caught {
        by: PlayerId,
        rival: Option<PlayerId>,
    },
    /// By coal, or by `thrower`'s ornament.
    Hit {
        player: PlayerId,
        thrower: Option<PlayerId>,
        spilled: u8,
    },
    Broke,
    /// Taken away: a spent ornament, or anything still in the air at the buzzer.
    Vanished,
    Bounced {
        landing: u8,
    },
    Thrown {
        by: PlayerId,
    },
    Deflected {
        ornament: ItemId,
    },
    /// Off an umbrella.
    Turned {
        by: PlayerId,
    },
    /// By a slide. Like most of those below it has no item, and the event's id is one of a player's.
    Bowled {
        player: PlayerId,
        by: PlayerId,
        spilled: u8,
    },
    Delivered {
        by: PlayerId,
        gifts: u16,
    },
    /// What a delivery has paid beyond its gifts, or help has added to an ornament.
    Bonus {
        by: PlayerId,
        points: u16,
    },
    /// It follows the catch.
    Passed {
        from: PlayerId,
        to: PlayerId,
    },
    SetDown {
        by: PlayerId,
        height: u16,
    },
    /// A box has slipped off a stack, and is now the event's successor.
    Toppled {
        player: PlayerId,
    },
    /// These two end the ornament that was thrown, and happen at the hook.
    Hung {
        by: PlayerId,
        hook: Hook,
    },
    KnockedOff {
        by: PlayerId,
        hook: Hook,
    },
    TreeLit {
        by: PlayerId,
        team: Team,
    },
    /// A parcel, by a slide.
    Snatched {
        from: PlayerId,
        by: PlayerId,
    },
    /// A parcel that was held. A loose one just breaks.
    Burst {
        player: PlayerId,
        lost: u16,
    },
    /// It follows the hit that took their last life.
    Out {
        player: PlayerId,
    },
}

impl Happening {
    /// For one that has no item of its own: whose moves alone decide it, if anyone's do.
    pub fn decided_by(self) -> Option<PlayerId> {
        match self {
            Self::Delivered { by, .. } | Self::Bonus { by, .. } | Self::SetDown { by, .. } => {
                Some(by)
            }
            Self::Toppled { player } | Self::Burst { player, .. } | Self::Out { player } => {
                Some(player)
            }
            _ => None,
        }
    }

    /// Whether it would not have happened had the player been somewhere else. Catches aside.
    pub fn hangs_on_the_path_of(self, player: PlayerId) -> bool {
        match self {
            Self::Hit { player: one, .. } | Self::Turned { by: one } => one == player,
            Self::Bowled { player: one, by, .. } | Self::Snatched { from: one, by } => {
                [one, by].contains(&player)
            }
            _ => self.decided_by() == Some(player),
        }
    }
}

/// Names an event without its tick or place, which a rollback may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EventId {
    End(ItemId),
    Bounce(ItemId, u8),
    Throw(ItemId),
    Deflection(ItemId, ItemId),
    Turn(ItemId, PlayerId),
    OfPlayer(ItemId),
}

impl Event {
    pub fn new(tick: Tick, item: &Item, what: Happening) -> Self {
        Self { tick, item: item.id, kind: item.kind, at: item.position(), what }
    }

    pub(super) fn of_player(tick: Tick, player: &mut Player, what: Happening) -> Self {
        let item = player.next_item_id();
        Self { tick, item, kind: ItemKind::Gift, at: player.position(), what }
    }

    pub fn id(&self) -> EventId {
        match self.what {
            Happening::Caught { .. }
            | Happening::Hit { .. }
            | Happening::Broke
            | Happening::Hung { .. }
            | Happening::KnockedOff { .. }
            | Happening::Vanished => EventId::End(self.item),
            Happening::Bounced { landing } => EventId::Bounce(self.item, landing),
            Happening::Thrown { .. } => EventId::Throw(self.item),
            Happening::Deflected { ornament } => EventId::Deflection(self.item, ornament),
            Happening::Turned { by } => EventId::Turn(self.item, by),
            Happening::Bowled { .. }
            | Happening::Delivered { .. }
            | Happening::Bonus { .. }
            | Happening::Passed { .. }
            | Happening::SetDown { .. }
            | Happening::Toppled { .. }
            | Happening::TreeLit { .. }
            | Happening::Snatched { .. }
            | Happening::Burst { .. }
            | Happening::Out { .. } => EventId::OfPlayer(self.item),
        }
    }

    pub fn ends_item(&self) -> bool {
        matches!(self.id(), EventId::End(_))
    }
}
