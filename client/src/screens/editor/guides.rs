//! The arena as it is in play, and over it all that only its maker sees: the grid, the mirror, what is
//! absent or out of reach, a jump's reach, and the selection's handles.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::EditorScreen;
use super::model::{Bounds, COLUMNS, Grip, Piece, ROWS};
use super::picking::{HANDLE_RADIUS, far_outline, handles, outline};
use super::reach::{TakeOff, summit};
use super::scroll::Projection;
use crate::art::{Rgb, picture};
use crate::input::Device;
use crate::paint::{Canvas, Tint, palette, place};
use crate::screens::Context;
use crate::ui::{centred, inset};
use crate::viewport::Camera;

/// On the sheet, as are all sizes here.
const DOT_PITCH: f32 = 13.0;
const DASH: f32 = 9.0;
/// The grid leaves out all but every third row and every other column, where its cells are smaller.
const SMALLEST_CELL: f32 = 14.0;
const OUT_OF_REACH: Rgb = Rgb::hex(0xff5148);

impl EditorScreen {
    pub(super) fn draw_arena(&self, canvas: &mut Canvas, context: &Context) {
        let (layout, camera) = (context.layout(), Camera::of(&self.arena));
        let projection = self.projection(&layout);
        let lens = projection.lens(camera, &layout);
        let is_still = context.settings.reduced_motion;
        self.preview.draw(
            canvas,
            lens,
            if is_still { 0.0 } else { context.menu_time.as_secs_f32() },
        );
        if self.page.is_some() {
            return;
        }
        canvas.on_sheet(|canvas| {
            let bounds = Bounds::of(self.draft.document());
            let mut pen = Pen { canvas, projection, bounds };
            pen.grid(self.stroke.is_some_and(|stroke| stroke.is_editing()));
            if self.draft.has_a_mirror {
                pen.axis();
            }
            self.draw_marks(&mut pen);
            self.draw_reach(&mut pen);
            self.draw_selection(&mut pen, context);
            draw_frame(canvas, projection.view);
            self.draw_overview(canvas, &projection);
            self.draw_loupe(canvas, &projection);
        });
    }

    fn draw_marks(&self, pen: &mut Pen) {
        let pieces = Piece::all_in(self.draft.document());
        for (piece, platform) in pieces.into_iter().zip(&self.arena.platforms) {
            let (area, is_there) = (pen.area_of(piece), platform.thirds.has(self.third));
            if !is_there {
                pen.ghost(area, palette::SNOW);
            }
            if let Some(far) = far_outline(piece, &pen.bounds).filter(|_| is_there) {
                pen.ghost(pen.projection.area_on_sheet(far), palette::FROST);
            }
            if platform.reached != platform.thirds {
                // It is fainter if it is out of reach only in another third.
                let strength =
                    if is_there && !platform.reached.has(self.third) { 1.0 } else { 0.55 };
                pen.canvas.fill_box(area, 6.0, OUT_OF_REACH.faded(0.4 * strength));
                pen.canvas.outline_box(area, 6.0, 3.0, OUT_OF_REACH.faded(strength));
                let above = vec2(area.center().x, area.y - 16.0);
                pen.canvas.stamp(
                    picture!("editor/out-of-reach"),
                    above,
                    0.7,
                    Rgb::WHITE.faded(strength),
                );
            }
        }
    }

    /// Where the selected piece leads, and how near one gets to it from below.
    fn draw_reach(&self, pen: &mut Pen) {
        let (document, is_dragging) = (self.draft.document(), self.stroke.is_some());
        match self.draft.selected() {
            Some(Piece::Platform(entry)) => {
                let index = document.platforms.iter().position(|&other| other == entry);
                let Some(&platform) = index.map(|index| &self.arena.platforms[index]) else {
                    return;
                };
                let is_reached = platform.reached.has(self.third);
                if (is_dragging || !is_reached)
                    && let Some(from) = TakeOff::best_for(&platform, &self.arena, self.third)
                {
                    pen.flights(&from, palette::MINT);
                }
                if is_reached {
                    TakeOff::all_from(platform).for_each(|from| pen.flights(&from, palette::GOLD));
                }
            }
            Some(Piece::Chimney(entry)) => {
                let index = document.chimneys.iter().position(|&other| other == entry);
                if let Some(index) = index {
                    pen.flights(&TakeOff::of_chimney(&self.arena.chimneys[index]), palette::GOLD);
                }
            }
            _ => {}
        }
    }

    fn draw_selection(&self, pen: &mut Pen, context: &Context) {
        let is_hovering = context.devices.in_use == Device::Keyboard
            && self.stroke.is_none()
            && pen.projection.view.contains(self.pointer);
        let hovered = is_hovering.then(|| self.candidates(self.pointer, false, &pen.projection));
        let hovered = hovered.and_then(|candidates| candidates.first().copied());
        let rings = [
            (hovered.map(|(piece, _)| piece), palette::SNOW.faded(0.8)),
            (self.draft.selected_twin(), palette::GOLD.faded(0.55)),
            (self.draft.selected(), palette::GOLD.into()),
        ];
        for (piece, tint) in rings {
            if let Some(area) = piece.map(|piece| inset(pen.area_of(piece), -4.0)) {
                pen.canvas.outline_box(inset(area, -1.5), 10.0, 6.0, palette::INK.faded(0.5));
                pen.canvas.outline_box(area, 9.0, 3.0, tint);
            }
        }
        let Some(piece) = self.draft.selected() else { return };
        for (grip, at) in handles(piece, &pen.bounds, &pen.projection) {
            let size =
                if hovered == Some((piece, grip)) { 1.2 } else { 1.0 } * HANDLE_RADIUS / 19.0;
            let degrees = if grip == Grip::FarEnd { 90.0 } else { 0.0 };
            pen.canvas.draw(picture!("editor/handle"), place(at, degrees, size), Rgb::WHITE);
        }
    }
}

/// Covers all of the window but `view`.
fn draw_frame(canvas: &mut Canvas, view: Rect) {
    let (sheet, whole) = (canvas.viewport, canvas.viewport.pixels);
    let [from, to] =
        [view.point(), view.point() + view.size()].map(|it| sheet.to_pixels(it).round());
    for (from, to) in [
        (Vec2::ZERO, vec2(whole.x, from.y)),
        (vec2(0.0, to.y), whole),
        (vec2(0.0, from.y), vec2(from.x, to.y)),
        (vec2(to.x, from.y), vec2(whole.x, to.y)),
    ] {
        canvas.fill_pixels(from, to, palette::NIGHT);
    }
    canvas.outline_box(inset(view, -8.0), 20.0, 8.0, palette::NIGHT);
}

/// Draws on the sheet what it is given in the arena's units.
struct Pen<'a> {
    canvas: &'a mut Canvas,
    projection: Projection,
    bounds: Bounds<'a>,
}

impl Pen<'_> {
    fn area_of(&self, piece: Piece) -> Rect {
        self.projection.area_on_sheet(outline(piece, &self.bounds))
    }

    fn point(&self, x: i16, y: i16) -> Vec2 {
        self.projection.to_sheet(vec2(x.into(), y.into()))
    }

    /// Level or upright, and a pixel or two wide.
    fn rule(&mut self, from: Vec2, to: Vec2, tint: Tint) {
        let (sheet, width) =
            (self.canvas.viewport, self.canvas.layout.pixel_ratio.round().max(1.0));
        let [from, to] = [from.min(to), from.max(to)].map(|end| sheet.to_pixels(end).round());
        self.canvas.fill_pixels(from, to + width, tint);
    }

    /// It covers all that can be built on. Every third row, which is a jump, is stronger.
    fn grid(&mut self, is_in_use: bool) {
        let Bounds { width, highest, .. } = self.bounds;
        let (top, strength) = (ROWS.at_or_below(highest), if is_in_use { 0.2 } else { 0.12 });
        let is_fine = f32::from(ROWS.pitch) * self.projection.scale >= SMALLEST_CELL;
        for row in
            (1..=top / ROWS.pitch).filter(|row| is_fine || row % 3 == 0 || row * ROWS.pitch == top)
        {
            let (y, boost) = (row * ROWS.pitch, if row % 3 == 0 { 2.0 } else { 1.0 });
            self.rule(
                self.point(0, y),
                self.point(width, y),
                palette::SNOW.faded(strength * boost),
            );
        }
        for column in (0..=width / COLUMNS.pitch).filter(|column| is_fine || column % 2 == 0) {
            let x = column * COLUMNS.pitch;
            self.rule(self.point(x, 0), self.point(x, top), palette::SNOW.faded(strength));
        }
    }

    fn axis(&mut self) {
        let foot = self.point(self.bounds.width / 2, 0);
        for dash in 0..=((foot.y - self.projection.view.y) / (2.0 * DASH)) as u32 {
            let middle = foot - Vec2::Y * 2.0 * DASH * dash as f32;
            self.canvas.fill_box(centred(middle, 3.0, DASH), 1.0, palette::MINT.faded(0.8));
        }
    }

    /// Of a platform that is not there just now.
    fn ghost(&mut self, area: Rect, colour: Rgb) {
        self.canvas.fill_box(area, 6.0, palette::NIGHT.faded(0.25));
        self.canvas.outline_box(area, 6.0, 2.0, colour.faded(0.7));
    }

    /// Off each end, with a line between their summits.
    fn flights(&mut self, from: &TakeOff, colour: Rgb) {
        let [left, right] = [from.left, from.right].map(|x| vec2(x.to_units(), from.y.to_units()));
        let flight = from.flight();
        let (summit, flip) = (summit(&flight), vec2(-1.0, 1.0));
        self.dots(flight.iter().map(|&step| right + step), colour);
        self.dots(flight.iter().map(|&step| left + step * flip), colour);
        self.dots([left + summit * flip, right + summit].into_iter(), colour);
    }

    /// Evenly spaced along a path, as far as that is in view and between the walls.
    fn dots(&mut self, path: impl Iterator<Item = Vec2>, colour: Rgb) {
        let (projection, walls) = (self.projection, 0.0..=f32::from(self.bounds.width));
        let path: Vec<_> = path.map(|point| projection.to_sheet(point)).collect();
        let mut to_next = 0.0;
        for leg in path.windows(2) {
            let length = leg[0].distance(leg[1]);
            while to_next < length {
                let at = leg[0].lerp(leg[1], to_next / length);
                if projection.view.contains(at) && walls.contains(&projection.to_arena(at).x) {
                    self.canvas.stamp(picture!("editor/dot"), at, 1.0, colour);
                }
                to_next += DOT_PITCH;
            }
            to_next -= length;
        }
    }
}
