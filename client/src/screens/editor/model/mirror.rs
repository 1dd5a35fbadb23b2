//! The mirror down an arena's middle. A piece's twin is its image there, but for its head start, so
//! that two chutes which pour in turn are still moved together.

use super::piece::SHORTEST;
use super::{COLUMNS, Grip, Piece};

#[derive(Clone, Copy, Debug)]
pub(super) struct Mirror {
    pub width: i16,
}

impl Mirror {
    fn image(self, piece: Piece) -> Piece {
        let (left, right) = piece.span();
        let mut image = piece.with_span((self.width - right, self.width - left));
        if let Piece::Platform(platform) = &mut image {
            platform.belt = -platform.belt;
            platform.lift.iter_mut().for_each(|lift| lift.across = -lift.across);
        }
        image
    }

    pub fn is_on_the_axis(self, piece: Piece) -> bool {
        let (left, right) = piece.span();
        left + right == self.width
    }

    /// Where several pieces differ only in their head start, as the chairs of a ski lift do, the first
    /// goes with the first on the other side, and so on.
    pub fn twin_of(self, index: usize, pieces: &[Piece]) -> Option<usize> {
        let like = |model: Piece| {
            let is_like = move |piece: Piece| piece.with_head_start(0) == model.with_head_start(0);
            (0..pieces.len()).filter(move |&other| is_like(pieces[other]))
        };
        let rank = like(pieces[index]).position(|other| other == index)?;
        like(self.image(pieces[index])).nth(rank).filter(|_| !self.is_on_the_axis(pieces[index]))
    }

    /// Whether a change to this piece is to show on both sides.
    pub fn reflects(self, index: usize, pieces: &[Piece]) -> bool {
        self.is_on_the_axis(pieces[index]) || self.twin_of(index, pieces).is_some()
    }

    /// The twin that `piece` should have. `pair` is the two as they were, whose lag it keeps.
    pub fn twin_for(self, piece: Piece, pair: Option<(Piece, Piece)>) -> Option<Piece> {
        let mut twin = self.image(piece);
        let timings = pair.and_then(|(one, other)| one.timing().zip(other.timing()));
        if let Some(((was, twin_was), now)) = timings.zip(piece.timing()) {
            let lag = (twin_was.twelfths() - was.twelfths()).rem_euclid(12);
            let is_retimed = now != was;
            let head_start = if is_retimed { now.lagged(lag) } else { twin_was.head_start_ms };
            twin = twin.with_head_start(head_start);
        }
        (!self.is_on_the_axis(piece)).then_some(twin)
    }

    /// A platform that would overlap its own image becomes one with it, on the axis. `grip` is how it
    /// got there, and `was_on_the_axis` whether it began there.
    pub fn join(self, piece: Piece, grip: Grip, was_on_the_axis: bool) -> Piece {
        let (left, right) = piece.span();
        let overlaps = 2 * left < self.width && self.width < 2 * right;
        let centred = |length: i16| COLUMNS.at_or_below((self.width - length) / 2);
        let left = match grip {
            _ if self.is_on_the_axis(piece) => return piece,
            Grip::LeftEnd if was_on_the_axis => left,
            Grip::RightEnd if was_on_the_axis => self.width - right,
            _ if !overlaps => return piece,
            Grip::LeftEnd | Grip::RightEnd => left.min(self.width - right),
            Grip::Body => centred(right - left),
            Grip::FarEnd => return piece,
        };
        let left = left.min(centred(SHORTEST));
        piece.with_span((left, self.width - left))
    }
}
