//! Where each piece and each handle is, and which of them a press is meant for.

use giftfall_shared::sim::Bell;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::model::{Bounds, Grip, Piece, PieceKind};
use super::scroll::Projection;
use super::{EditorScreen, Tool};
use crate::view::CHUTE_BELOW_THE_SKY;

/// On the sheet.
pub const HANDLE_RADIUS: f32 = 15.0;
/// An end's handle lies beyond it, so that the shortest platform can still be held between its two,
/// and a finger on one is beside the end.
const HANDLE_OUTSET: f32 = HANDLE_RADIUS + 4.0;
/// By how much a press may miss, on the sheet. With it, the thinnest platform is a finger high.
const FINGER_MISS: f32 = 22.0;
const MOUSE_MISS: f32 = 6.0;

/// In the arena's units, with its lowest corner first.
pub fn outline(piece: Piece, bounds: &Bounds) -> Rect {
    let (left, right) = piece.span();
    let (half_width, foot, height) = match piece {
        Piece::Platform(platform) => (0.0, f32::from(platform.y) - 36.0, 44.0),
        Piece::Chimney(chimney) => (45.0, chimney.y.into(), 70.0),
        Piece::Chute(_) => {
            (65.0, f32::from(bounds.sky) - CHUTE_BELOW_THE_SKY - 10.0, CHUTE_BELOW_THE_SKY)
        }
        Piece::Bell(bell) => {
            let radius = Bell::RADIUS.to_units() + 5.0;
            (radius, f32::from(bell.y) - radius, 2.0 * radius)
        }
    };
    Rect::new(
        f32::from(left) - half_width,
        foot,
        f32::from(right - left) + 2.0 * half_width,
        height,
    )
}

/// Where a lift travels to.
pub fn far_outline(piece: Piece, bounds: &Bounds) -> Option<Rect> {
    let travel = piece.to_far_end().filter(|_| piece.kind() == PieceKind::Lift)?;
    Some(outline(piece, bounds).offset(travel.as_vec2()))
}

/// Those that it has while it is selected, on the sheet.
pub fn handles(piece: Piece, bounds: &Bounds, projection: &Projection) -> Vec<(Grip, Vec2)> {
    let (body, mut handles) = (projection.area_on_sheet(outline(piece, bounds)), Vec::new());
    let floor = match piece {
        Piece::Platform(platform) => {
            let reach = Vec2::X * (body.w / 2.0 + HANDLE_OUTSET);
            handles.push((Grip::LeftEnd, body.center() - reach));
            handles.push((Grip::RightEnd, body.center() + reach));
            platform.y
        }
        Piece::Chimney(chimney) => chimney.y,
        Piece::Chute(_) | Piece::Bell(_) => return handles,
    };
    let start = vec2(outline(piece, bounds).center().x, floor.into());
    let far_end = piece.to_far_end().map(|way| projection.to_sheet(start + way.as_vec2()));
    handles.extend(far_end.map(|at| (Grip::FarEnd, at)));
    handles
}

fn distance(area: Rect, point: Vec2) -> f32 {
    point.distance(point.clamp(area.point(), area.point() + area.size()))
}

impl EditorScreen {
    /// All that a press at this point of the sheet may be for, which is whatever is nearest. There are
    /// several where pieces lie on one another, and then the selected one's handles come first.
    pub(super) fn candidates(
        &self,
        at: Vec2,
        is_a_finger: bool,
        projection: &Projection,
    ) -> Vec<(Piece, Grip)> {
        let (document, mut found) = (self.draft.document(), Vec::new());
        let bounds = Bounds::of(document);
        if let Some(piece) = self.draft.selected() {
            for (grip, middle) in handles(piece, &bounds, projection) {
                found.push(((at.distance(middle) - HANDLE_RADIUS).max(0.0), piece, grip));
            }
        }
        // A chimney is put on a platform by pressing that.
        let is_a_site = |piece: &Piece| {
            self.tool == Tool::Place(PieceKind::Chimney) && matches!(piece, Piece::Platform(_))
        };
        for piece in Piece::all_in(document).into_iter().filter(|piece| !is_a_site(piece)) {
            let body = projection.area_on_sheet(outline(piece, &bounds));
            found.push((distance(body, at), piece, Grip::Body));
        }
        let allowed = if is_a_finger { FINGER_MISS } else { MOUSE_MISS };
        let least = found.iter().map(|&(miss, ..)| miss).fold(allowed, f32::min);
        let nearest = found.into_iter().filter(|&(miss, ..)| miss <= least + 0.5);
        nearest.map(|(_, piece, grip)| (piece, grip)).collect()
    }
}
