//! What can be placed in an arena: how each kind starts out, and what dragging a part of it does.

use giftfall_shared::sim::{
    ArenaDocument, BellEntry, ChimneyEntry, ChuteEntry, LiftEntry, PlatformEntry,
};

use super::{Bounds, COLUMNS, ROWS, Spot};

pub(super) const SHORTEST: i16 = 2 * COLUMNS.pitch;
const USUAL_THROW: i16 = 10 * ROWS.pitch;
const USUAL_CLIMB: i16 = 6 * ROWS.pitch;
const USUAL_BELT_SPEED: i16 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PieceKind {
    Platform,
    Ice,
    Belt,
    Trampoline,
    Lift,
    Chimney,
    Chute,
    Bell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Platform(PlatformEntry),
    Chimney(ChimneyEntry),
    Chute(ChuteEntry),
    Bell(BellEntry),
}

/// The part of a piece that is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grip {
    Body,
    LeftEnd,
    RightEnd,
    /// Where a lift travels to, or the top of a trampoline's or a chimney's throw.
    FarEnd,
}

impl PieceKind {
    pub const ALL: [Self; 8] = [
        Self::Platform,
        Self::Ice,
        Self::Belt,
        Self::Trampoline,
        Self::Lift,
        Self::Chimney,
        Self::Chute,
        Self::Bell,
    ];

    /// A new one, which may yet be out of bounds. A stroke that goes on `to` somewhere draws a
    /// platform that far, and carries anything else there.
    pub(super) fn make(self, from: Spot, to: Option<Spot>, bounds: &Bounds) -> Piece {
        let at = to.unwrap_or(from);
        let (x, y) = (COLUMNS.nearest(at.x), ROWS.nearest(at.y));
        let platform = |usual_columns: i16| {
            let usual = usual_columns * COLUMNS.pitch;
            let (start, y) = (COLUMNS.nearest(from.x), ROWS.nearest(from.y));
            let (left, right) = match to {
                None => {
                    let left = COLUMNS.nearest(from.x - usual / 2);
                    (left, left + usual)
                }
                Some(_) if x < start => (x.max(0).min(start - SHORTEST), start),
                Some(_) => (start, x.min(bounds.width).max(start + SHORTEST)),
            };
            PlatformEntry { left, right, y, ..PlatformEntry::default() }
        };
        match self {
            Self::Platform => {
                // On the ground it would change nothing.
                let plain = platform(6);
                Piece::Platform(PlatformEntry { y: plain.y.max(ROWS.pitch), ..plain })
            }
            Self::Ice => Piece::Platform(PlatformEntry { ice: true, ..platform(8) }),
            Self::Belt => {
                let inwards = if from.x <= bounds.width / 2 { 1 } else { -1 };
                Piece::Platform(PlatformEntry { belt: inwards * USUAL_BELT_SPEED, ..platform(8) })
            }
            Self::Trampoline => {
                Piece::Platform(PlatformEntry { trampoline: Some(USUAL_THROW), ..platform(3) })
            }
            Self::Lift => {
                let up = if from.y > bounds.highest / 2 { -USUAL_CLIMB } else { USUAL_CLIMB };
                let lift = Some(LiftEntry { across: 0, up, takes_ms: 3000, offset_ms: 0 });
                Piece::Platform(PlatformEntry { lift, ..platform(4) })
            }
            // It stands on the floor below, so a press that is a little low must count as on it.
            Self::Chimney => Piece::Chimney(ChimneyEntry {
                x,
                y: y + ROWS.pitch,
                rise: USUAL_THROW,
                every_ms: 3000,
                offset_ms: 0,
            }),
            Self::Chute => Piece::Chute(ChuteEntry { x, gifts: 4, every_ms: 18_000, offset_ms: 0 }),
            Self::Bell => Piece::Bell(BellEntry { x, y }),
        }
    }
}

impl Piece {
    /// List by list, with the platforms first.
    pub fn all_in(document: &ArenaDocument) -> Vec<Self> {
        (document.platforms.iter().copied().map(Self::Platform))
            .chain(document.chimneys.iter().copied().map(Self::Chimney))
            .chain(document.chutes.iter().copied().map(Self::Chute))
            .chain(document.bells.iter().copied().map(Self::Bell))
            .collect()
    }

    /// Replaces all that `document` has.
    pub(super) fn put_in(document: &mut ArenaDocument, pieces: impl IntoIterator<Item = Self>) {
        let ArenaDocument { platforms, chimneys, chutes, bells, .. } = document;
        (*platforms, *chimneys, *chutes, *bells) = Default::default();
        for piece in pieces {
            match piece {
                Self::Platform(platform) => platforms.push(platform),
                Self::Chimney(chimney) => chimneys.push(chimney),
                Self::Chute(chute) => chutes.push(chute),
                Self::Bell(bell) => bells.push(bell),
            }
        }
    }

    pub fn kind(self) -> PieceKind {
        match self {
            Self::Platform(PlatformEntry { ice: true, .. }) => PieceKind::Ice,
            Self::Platform(PlatformEntry { trampoline: Some(_), .. }) => PieceKind::Trampoline,
            Self::Platform(PlatformEntry { lift: Some(_), .. }) => PieceKind::Lift,
            Self::Platform(PlatformEntry { belt: 0, .. }) => PieceKind::Platform,
            Self::Platform(_) => PieceKind::Belt,
            Self::Chimney(_) => PieceKind::Chimney,
            Self::Chute(_) => PieceKind::Chute,
            Self::Bell(_) => PieceKind::Bell,
        }
    }

    /// Its left and right ends. Only a platform's differ.
    pub fn span(self) -> (i16, i16) {
        match self {
            Self::Platform(PlatformEntry { left, right, .. }) => (left, right),
            Self::Chimney(ChimneyEntry { x, .. })
            | Self::Chute(ChuteEntry { x, .. })
            | Self::Bell(BellEntry { x, .. }) => (x, x),
        }
    }

    pub(super) fn with_span(self, (left, right): (i16, i16)) -> Self {
        match self {
            Self::Platform(platform) => Self::Platform(PlatformEntry { left, right, ..platform }),
            Self::Chimney(chimney) => Self::Chimney(ChimneyEntry { x: left, ..chimney }),
            Self::Chute(chute) => Self::Chute(ChuteEntry { x: left, ..chute }),
            Self::Bell(bell) => Self::Bell(BellEntry { x: left, ..bell }),
        }
    }

    /// From its middle to where [`Grip::FarEnd`] holds it, if it has one.
    pub fn to_far_end(self) -> Option<Spot> {
        match self {
            Self::Platform(PlatformEntry { lift: Some(lift), .. }) => {
                Some(Spot::new(lift.across, lift.up))
            }
            Self::Platform(PlatformEntry { trampoline: Some(rise), .. })
            | Self::Chimney(ChimneyEntry { rise, .. }) => Some(Spot::new(0, rise)),
            _ => None,
        }
    }

    /// It may yet be out of bounds, but an end stops at its wall.
    pub(super) fn dragged(mut self, grip: Grip, by: Spot, bounds: &Bounds) -> Self {
        let (left, right) = self.span();
        let (shortest, margin) = (SHORTEST.min(right - left), Bounds::margin(self));
        match (grip, &mut self) {
            (Grip::LeftEnd, Self::Platform(platform)) => {
                platform.left =
                    COLUMNS.confine(COLUMNS.moved(left, by.x), margin..=right - shortest);
            }
            (Grip::RightEnd, Self::Platform(platform)) => {
                let range = left + shortest..=bounds.width - margin;
                platform.right = COLUMNS.confine(COLUMNS.moved(right, by.x), range);
            }
            (Grip::FarEnd, Self::Platform(PlatformEntry { lift: Some(lift), .. })) => {
                lift.across = COLUMNS.moved(lift.across, by.x);
                lift.up = ROWS.moved(lift.up, by.y);
            }
            (
                Grip::FarEnd,
                Self::Platform(PlatformEntry { trampoline: Some(rise), .. })
                | Self::Chimney(ChimneyEntry { rise, .. }),
            ) => *rise = ROWS.moved(*rise, by.y),
            (
                Grip::Body,
                Self::Platform(PlatformEntry { y, .. }) | Self::Bell(BellEntry { y, .. }),
            ) => *y = ROWS.moved(*y, by.y),
            // A hand that wobbles must not take it through its floor.
            (Grip::Body, Self::Chimney(chimney)) => chimney.y += by.y + ROWS.pitch - 1,
            _ => {}
        }
        let shift = if grip == Grip::Body { COLUMNS.moved(left, by.x) - left } else { 0 };
        self.shifted(shift)
    }

    pub(super) fn shifted(self, across: i16) -> Self {
        let (left, right) = self.span();
        self.with_span((left + across, right + across))
    }
}
