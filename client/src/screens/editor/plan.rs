//! The arena as a plan, in which each piece is a plain bar. The overview shows all of it, and the loupe
//! shows what is under a finger that drags, clear of that finger.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::EditorScreen;
use super::model::{Bounds, COLUMNS, Piece, ROWS};
use super::picking::{far_outline, outline};
use super::places::Places;
use super::scroll::{Projection, Scroll};
use crate::paint::{Canvas, Layout, Tint, palette};
use crate::ui::{WELL, centred, inset};

const LOUPE: Vec2 = vec2(190.0, 96.0);
/// From the finger to the loupe's middle.
const CLEARANCE: Vec2 = vec2(170.0, 125.0);
const LOUPE_ZOOM: f32 = 1.3;
/// In the arena's units: more of the ground than any plan shows.
const GROUND_DEPTH: f32 = 1000.0;

/// Above the finger or, where the view has no room for that, beside it.
fn place_of_the_loupe(finger: Vec2, view: Rect) -> Rect {
    let inwards = if finger.x < view.center().x { Vec2::X } else { Vec2::NEG_X };
    let has_room = finger.y - CLEARANCE.y - LOUPE.y / 2.0 > view.y;
    let middle = finger + if has_room { Vec2::NEG_Y } else { inwards } * CLEARANCE;
    let (least, most) = (view.point() + LOUPE / 2.0, view.point() + view.size() - LOUPE / 2.0);
    centred(middle.max(least).min(most), LOUPE.x, LOUPE.y)
}

/// As much of `area`, which is in the arena's units, as the plan shows.
fn bar(canvas: &mut Canvas, plan: &Projection, area: Rect, tint: impl Into<Tint>) {
    if let Some(part) = plan.area_on_sheet(area).intersect(plan.view) {
        canvas.fill_box(part, 3.0, tint);
    }
}

impl EditorScreen {
    pub(super) fn overview(&self, layout: &Layout) -> Option<Projection> {
        let area = inset(Places::of(layout).overview?, 4.0);
        Some(Scroll::default().projection(area, &Bounds::of(self.draft.document())))
    }

    /// With a frame round what `shown` has in view.
    pub(super) fn draw_overview(&self, canvas: &mut Canvas, shown: &Projection) {
        let Some(plan) = self.overview(&canvas.layout) else { return };
        let Bounds { width, sky, .. } = Bounds::of(self.draft.document());
        let arena = Rect::new(0.0, -GROUND_DEPTH, width.into(), GROUND_DEPTH + f32::from(sky));
        bar(canvas, &plan, arena, WELL);
        self.draw_plan(canvas, &plan);
        let corner = shown.to_arena(vec2(shown.view.x, shown.view.bottom()));
        let size = shown.view.size() / shown.scale;
        let in_view = Rect::new(corner.x, corner.y, size.x, size.y).intersect(arena);
        if let Some(frame) = in_view.and_then(|area| plan.area_on_sheet(area).intersect(plan.view))
        {
            canvas.outline_box(frame, 8.0, 3.0, palette::SNOW);
        }
    }

    pub(super) fn draw_loupe(&self, canvas: &mut Canvas, shown: &Projection) {
        let dragging = self.stroke.filter(|it| it.is_a_finger && it.is_editing() && it.has_moved);
        let Some(finger) = dragging.map(|stroke| stroke.at) else { return };
        let frame = place_of_the_loupe(finger, shown.view);
        let plan = shown.magnified(LOUPE_ZOOM, finger, inset(frame, 4.0));
        if !self.held_outlines().any(|area| plan.area_on_sheet(area).overlaps(&plan.view)) {
            return;
        }
        canvas.fill_box(frame, 12.0, WELL);
        let (Bounds { width, sky, .. }, line) =
            (Bounds::of(self.draft.document()), 1.0 / plan.scale);
        let columns = (0..=width).step_by(COLUMNS.pitch as usize);
        let columns = columns.map(|x| Rect::new(x.into(), 0.0, line, sky.into()));
        let rows = (0..sky).step_by(ROWS.pitch as usize);
        let rows = rows.map(|y| Rect::new(0.0, y.into(), width.into(), line));
        columns.chain(rows).for_each(|line| bar(canvas, &plan, line, palette::DUSK));
        self.draw_plan(canvas, &plan);
        canvas.outline_box(frame, 12.0, 4.0, palette::SNOW);
    }

    /// Of the selected piece, and of its far end if it is a lift.
    fn held_outlines(&self) -> impl Iterator<Item = Rect> {
        let bounds = Bounds::of(self.draft.document());
        let both = move |piece| [Some(outline(piece, &bounds)), far_outline(piece, &bounds)];
        self.draft.selected().into_iter().flat_map(both).flatten()
    }

    fn draw_plan(&self, canvas: &mut Canvas, plan: &Projection) {
        let (document, bounds) = (self.draft.document(), Bounds::of(self.draft.document()));
        let ground = Rect::new(0.0, -GROUND_DEPTH, bounds.width.into(), GROUND_DEPTH);
        bar(canvas, plan, ground, palette::DUSK);
        for piece in Piece::all_in(document) {
            let is_absent = matches!(piece, Piece::Platform(it) if !it.thirds.has(self.third));
            let tint = palette::FROST.faded(if is_absent { 0.3 } else { 1.0 });
            bar(canvas, plan, outline(piece, &bounds), tint);
        }
        self.held_outlines().for_each(|area| bar(canvas, plan, area, palette::GOLD));
    }
}
