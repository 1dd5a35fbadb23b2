//! All that can be done to a document, as data.

use giftfall_shared::sim::{ArenaDocument, ArenaPart, BadArena, ChimneyEntry, limits};

use super::mirror::Mirror;
use super::piece::SHORTEST;
use super::{ArenaSetting, Bounds, Grip, Piece, PieceKind, PieceSetting, Spot};

/// Far outside any arena, and small enough for no sum of a few to overflow.
const FURTHEST: Spot = Spot::splat(4000);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArenaEdit {
    /// By a tap, or by a stroke that goes on `to` somewhere.
    Place {
        kind: PieceKind,
        from: Spot,
        to: Option<Spot>,
    },
    Drag {
        piece: Piece,
        grip: Grip,
        by: Spot,
    },
    /// To its next value that way, which is −1 or 1.
    Adjust(Piece, PieceSetting, i32),
    Remove(Piece),
    AdjustArena(ArenaSetting, i32),
    Title(String),
    Line(String),
}

/// Why an edit was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditRefusal {
    /// Every kind of platform counts as [`PieceKind::Platform`].
    TooMany(PieceKind),
    BeltsMeet,
    TooLong,
    NoRoom,
}

impl EditRefusal {
    /// Why the check found `fault` in a document that an edit had made.
    pub(super) fn of(fault: &BadArena, document: &ArenaDocument) -> Self {
        let is_full = |count: usize| count > limits::MOST_ENTRIES;
        let is_a_belt = |index: usize| document.platforms[index].belt != 0;
        match fault.part {
            ArenaPart::Title | ArenaPart::Line => Self::TooLong,
            _ if is_full(document.platforms.len()) => Self::TooMany(PieceKind::Platform),
            _ if is_full(document.chimneys.len()) => Self::TooMany(PieceKind::Chimney),
            _ if is_full(document.chutes.len()) => Self::TooMany(PieceKind::Chute),
            _ if is_full(document.bells.len()) => Self::TooMany(PieceKind::Bell),
            ArenaPart::Platforms if fault.index.is_some_and(is_a_belt) => Self::BeltsMeet,
            _ => Self::NoRoom,
        }
    }
}

impl ArenaEdit {
    /// The document afterwards, unchecked, and the piece that the edit was about as it now is.
    pub(super) fn apply(
        &self,
        before: &ArenaDocument,
        has_a_mirror: bool,
    ) -> (ArenaDocument, Option<Piece>) {
        let (mut after, bounds) = (before.clone(), Bounds::of(before));
        let mirror = has_a_mirror.then_some(Mirror { width: before.width });
        let mut pieces = Pieces { list: Piece::all_in(before), bounds, mirror };
        let near = |spot: Spot| spot.clamp(-FURTHEST, FURTHEST);
        let mut subject = None;
        match *self {
            Self::Place { kind, from, to } => {
                let piece = kind.make(near(from), to.map(near), &bounds);
                subject =
                    Some(pieces.add(piece, if to.is_some() { Grip::RightEnd } else { Grip::Body }));
            }
            Self::Drag { piece, grip, by } => {
                subject = pieces.change(piece, piece.dragged(grip, near(by), &bounds), grip);
            }
            Self::Adjust(piece, setting, way) => {
                subject = pieces.change(piece, piece.adjusted(setting, way), Grip::Body);
            }
            Self::Remove(piece) => pieces.remove(piece),
            Self::AdjustArena(setting, way) => {
                setting.adjust(&mut after, way);
                pieces.fit_between_walls(after.width);
            }
            Self::Title(ref title) => after.title.clone_from(title),
            Self::Line(ref line) => after.line.clone_from(line),
        }
        Piece::put_in(&mut after, pieces.list);
        settle(&mut after);
        let geometry = |of: &ArenaDocument| (Piece::all_in(of), of.width, of.sky(), of.wind);
        if geometry(&after) != geometry(before) {
            after.forget_tuning();
        }
        (after, subject)
    }
}

/// Brings every piece within bounds. The first pass may lower floors, and the second brings their
/// chimneys down onto them.
fn settle(document: &mut ArenaDocument) {
    for are_floors_settled in [false, true] {
        let bounds = Bounds::of(document);
        let confine = |piece| match piece {
            Piece::Chimney(_) if !are_floors_settled => piece,
            _ => bounds.confine(piece),
        };
        let pieces: Vec<_> = Piece::all_in(document).into_iter().map(confine).collect();
        Piece::put_in(document, pieces);
    }
}

/// A document's pieces, while an edit is made to them.
struct Pieces<'a> {
    list: Vec<Piece>,
    bounds: Bounds<'a>,
    mirror: Option<Mirror>,
}

impl Pieces<'_> {
    fn index_of(&self, piece: Piece) -> Option<usize> {
        self.list.iter().position(|&other| other == piece)
    }

    fn add(&mut self, piece: Piece, grip: Grip) -> Piece {
        let mut piece = self.bounds.confine(piece);
        if let Some(mirror) = self.mirror {
            piece = self.bounds.confine(mirror.join(piece, grip, false));
        }
        self.list.push(piece);
        self.list.extend(self.mirror.and_then(|mirror| mirror.twin_for(piece, None)));
        piece
    }

    /// A piece that was placed with no twin stays single.
    fn change(&mut self, old: Piece, new: Piece, grip: Grip) -> Option<Piece> {
        let (index, mut new) = (self.index_of(old)?, self.bounds.confine(new));
        let mirror = self.mirror.filter(|mirror| mirror.reflects(index, &self.list));
        if let Some(mirror) = mirror.filter(|_| new.span() != old.span()) {
            new = self.bounds.confine(mirror.join(new, grip, mirror.is_on_the_axis(old)));
        }
        let riders = if grip == Grip::Body { self.riders(index, new, mirror) } else { Vec::new() };
        for (old, new) in [(old, new)].into_iter().chain(riders) {
            self.replace(old, new, mirror);
        }
        Some(new)
    }

    /// One that leaves the axis gains a twin, and one that reaches it loses its own.
    fn replace(&mut self, old: Piece, new: Piece, mirror: Option<Mirror>) {
        let Some(index) = self.index_of(old) else { return };
        let mirror = mirror.filter(|mirror| mirror.reflects(index, &self.list));
        let twin = mirror.and_then(|mirror| mirror.twin_of(index, &self.list));
        let pair = twin.map(|twin| (old, self.list[twin]));
        self.list[index] = new;
        match (twin, mirror.and_then(|mirror| mirror.twin_for(new, pair))) {
            (Some(twin), Some(new_twin)) => self.list[twin] = new_twin,
            (Some(twin), None) => _ = self.list.remove(twin),
            (None, new_twin) => self.list.extend(new_twin),
        }
    }

    /// The chimneys that go along when the platform at `index` and its twin are moved: each as it is,
    /// and as it will be. Of two that are twins, one stands for both.
    fn riders(&self, index: usize, new: Piece, mirror: Option<Mirror>) -> Vec<(Piece, Piece)> {
        let (Piece::Platform(old), Piece::Platform(new)) = (self.list[index], new) else {
            return Vec::new();
        };
        let twin_of = |index| mirror.and_then(|mirror| mirror.twin_of(index, &self.list));
        let shift = new.left - old.left;
        let floors = [(index, shift)].into_iter().chain(twin_of(index).map(|twin| (twin, -shift)));
        let (mut riders, mut carried) = (Vec::new(), Vec::new());
        for (floor, shift) in floors.filter(|_| old.y > 0) {
            let (left, right) = self.list[floor].span();
            for (index, &piece) in self.list.iter().enumerate() {
                if let Piece::Chimney(chimney) = piece
                    && chimney.y == old.y
                    && (left..=right).contains(&chimney.x)
                    && !carried.contains(&index)
                {
                    let moved = ChimneyEntry { x: chimney.x + shift, y: new.y, ..chimney };
                    riders.push((piece, Piece::Chimney(moved)));
                    carried.extend([index].into_iter().chain(twin_of(index)));
                }
            }
        }
        riders
    }

    fn remove(&mut self, piece: Piece) {
        let Some(index) = self.index_of(piece) else { return };
        let twin = self.mirror.and_then(|mirror| mirror.twin_of(index, &self.list));
        let gone = [Some(index), twin];
        let kept = self.list.iter().enumerate().filter(|(at, _)| !gone.contains(&Some(*at)));
        self.list = kept.map(|(_, &piece)| piece).collect();
    }

    /// Both walls move, so the middle stays as it was. A platform that touched a wall still does.
    fn fit_between_walls(&mut self, width: i16) {
        let before = self.bounds.width;
        for piece in self.list.iter_mut().filter(|_| width != before) {
            let (was_left, was_right) = piece.span();
            *piece = piece.shifted((width - before) / 2);
            let ((left, right), margin) = (piece.span(), Bounds::margin(*piece));
            if left < right {
                let left = if was_left == 0 { 0 } else { left.max(margin) };
                let right = if was_right == before { width } else { right.min(width - margin) };
                let shortest = SHORTEST.min(was_right - was_left);
                let left = left.min(width - margin - shortest);
                *piece = piece.with_span((left, right.max(left + shortest)));
            }
        }
    }
}
