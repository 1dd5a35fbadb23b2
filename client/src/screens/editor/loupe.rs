//! What is under a finger that drags, shown clear of it. The canvas cannot clip a picture, so each
//! piece is a plain bar here.

use giftfall_shared::sim::{Arena, Tick};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::model::{Bounds, Draft, Piece};
use super::picking::{far_outline, outline};
use super::scroll::Projection;
use crate::paint::{Canvas, Tint, palette};
use crate::ui::{WELL, centred, inset};

const SIZE: Vec2 = vec2(190.0, 96.0);
/// From the finger to the loupe's middle.
const CLEARANCE: Vec2 = vec2(170.0, 125.0);
const ZOOM: f32 = 1.3;

/// Above the finger or, where the window has no room for that, beside it.
fn place(finger: Vec2, sheet: Rect) -> Rect {
    let inwards = if finger.x < sheet.center().x { 1.0 } else { -1.0 };
    let has_room = finger.y - CLEARANCE.y - SIZE.y / 2.0 > sheet.y;
    let middle = finger + if has_room { Vec2::NEG_Y } else { Vec2::X * inwards } * CLEARANCE;
    let middle =
        middle.max(sheet.point() + SIZE / 2.0).min(sheet.point() + sheet.size() - SIZE / 2.0);
    centred(middle, SIZE.x, SIZE.y)
}

pub fn draw(canvas: &mut Canvas, draft: &Draft, arena: &Arena, shown: &Projection, finger: Vec2) {
    let (bounds, frame) = (Bounds::of(draft.document()), place(finger, shown.view));
    let projection = shown.magnified(ZOOM, finger, inset(frame, 4.0));
    let on_sheet = |area| projection.area_on_sheet(area).intersect(projection.view);
    let selected = draft.selected().into_iter();
    let held: Vec<_> = selected
        .flat_map(|it| [Some(outline(it, &bounds)), far_outline(it, &bounds)])
        .flatten()
        .collect();
    if held.iter().all(|&area| on_sheet(area).is_none()) {
        return;
    }
    canvas.fill_box(frame, 12.0, WELL);
    let mut bar = |area: Rect, tint: Tint| {
        if let Some(part) = on_sheet(area) {
            canvas.fill_box(part, 4.0, tint);
        }
    };
    bar(Rect::new(0.0, -SIZE.y * 10.0, bounds.width.into(), SIZE.y * 10.0), palette::DUSK.into());
    let third = arena.third_at(Tick(0));
    for piece in Piece::all_in(draft.document()) {
        let is_absent = matches!(piece, Piece::Platform(it) if !it.thirds.has(third));
        bar(outline(piece, &bounds), palette::FROST.faded(if is_absent { 0.3 } else { 1.0 }));
    }
    held.into_iter().for_each(|area| bar(area, palette::GOLD.into()));
    canvas.outline_box(frame, 12.0, 4.0, palette::SNOW);
}
