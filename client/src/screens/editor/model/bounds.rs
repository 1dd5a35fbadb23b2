//! Keeps a piece within what the check allows. One that is within it already is left as it is.

use giftfall_shared::sim::{ArenaDocument, BellEntry, ChimneyEntry, PlatformEntry, Thirds, limits};

use super::{COLUMNS, Piece, PieceKind, ROWS};

const WALL_GAP: i16 = limits::WALL_GAP as i16;
const BELL_GAP: i16 = limits::BELL_GAP as i16;
const LEAST_CHIMNEY_RISE: i16 = limits::LEAST_CHIMNEY_RISE as i16;

/// The room that a document has, in its units.
#[derive(Clone, Copy, Debug)]
pub struct Bounds<'a> {
    pub width: i16,
    pub sky: i16,
    /// Of anything to stand on.
    pub highest: i16,
    document: &'a ArenaDocument,
}

impl<'a> Bounds<'a> {
    pub fn of(document: &'a ArenaDocument) -> Self {
        let sky = document.sky() as i16;
        let highest = sky - limits::HEADROOM as i16;
        Self { width: document.width, sky, highest, document }
    }

    /// How far the piece keeps from the walls.
    pub(super) fn margin(piece: Piece) -> i16 {
        match piece.kind() {
            PieceKind::Belt => limits::BELT_GAP as i16,
            PieceKind::Chimney | PieceKind::Chute | PieceKind::Bell => WALL_GAP,
            _ => 0,
        }
    }

    fn highest_throw_from(&self, y: i16) -> i16 {
        self.highest + limits::OVERSHOOT as i16 - y
    }

    pub(super) fn confine(&self, piece: Piece) -> Piece {
        let ((left, right), margin) = (piece.span(), Self::margin(piece));
        let length = (right - left).min(self.width - 2 * margin);
        let left = COLUMNS.confine(left, margin..=self.width - margin - length);
        match piece.with_span((left, left + length)) {
            Piece::Platform(platform) => Piece::Platform(self.confine_upwards(platform)),
            Piece::Chimney(chimney) => Piece::Chimney(self.bring_down(chimney)),
            Piece::Bell(bell) => {
                let y = ROWS.confine(bell.y, BELL_GAP..=self.sky - BELL_GAP);
                Piece::Bell(BellEntry { y, ..bell })
            }
            chute @ Piece::Chute(_) => chute,
        }
    }

    fn confine_upwards(&self, mut platform: PlatformEntry) -> PlatformEntry {
        let y = ROWS.confine(platform.y, i16::from(platform.trampoline.is_some())..=self.highest);
        if let Some(rise) = &mut platform.trampoline {
            let least = limits::LEAST_TRAMPOLINE_RISE as i16;
            *rise = ROWS.confine(*rise, least..=self.highest_throw_from(y));
        }
        if let Some(lift) = &mut platform.lift {
            let room = -platform.left..=self.width - platform.right;
            lift.across = COLUMNS.confine(lift.across, room);
            lift.up = ROWS.confine(lift.up, -y..=self.highest - y);
        }
        PlatformEntry { y, ..platform }
    }

    /// To the highest floor at or below it that stays there, and has room above for a throw.
    fn bring_down(&self, chimney: ChimneyEntry) -> ChimneyEntry {
        let holds_it = |floor: &&PlatformEntry| {
            floor.lift.is_none()
                && floor.thirds == Thirds::ALL
                && (floor.left..=floor.right).contains(&chimney.x)
                && floor.y <= chimney.y
                && self.highest_throw_from(floor.y) >= LEAST_CHIMNEY_RISE
        };
        let floors = self.document.platforms.iter().filter(holds_it);
        let y = floors.map(|floor| floor.y).max().unwrap_or(0);
        let rise = ROWS.confine(chimney.rise, LEAST_CHIMNEY_RISE..=self.highest_throw_from(y));
        ChimneyEntry { y, rise, ..chimney }
    }
}
