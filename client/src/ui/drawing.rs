//! Draws a tree on the canvas: each element by its appearance, and then its children over it.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::control::{PLAIN, WELL, corner_radius, value_area};
use super::element::{Appearance, Magnified};
use super::{Element, Form, Role, TextLook, inset};
use crate::art::{Picture, Rgb, picture};
use crate::paint::{Canvas, TextStyle, Viewport, palette, place};
use crate::viewport::FINGER;

/// How far a button stands out of the screen.
const DEPTH: f32 = 6.0;
/// A larger picture is shrunk to this on a sign.
const SIGN_SIDE: f32 = 38.0;
/// From a control's sides to its text.
const PADDING: f32 = 18.0;
/// Any narrower, and an entry has its detail below its label.
const ONE_LINE_ENTRY: f32 = 500.0;

/// A button with nothing on it. Returns its face.
fn draw_plate(canvas: &mut Canvas, area: Rect, colour: Rgb, is_pressed: bool) -> Rect {
    let (radius, depth) = (corner_radius(area), DEPTH.min(area.h / 10.0));
    let colour = canvas.plate(colour);
    let sunk = if is_pressed { depth - 2.0 } else { 0.0 };
    let face = Rect { y: area.y + sunk, h: area.h - depth, ..area };
    canvas.fill_box(area, radius, colour.mix(palette::INK, 0.42));
    canvas.fill_box(face, radius, colour);
    canvas.outline_box(area, radius, 2.5, canvas.edge(palette::INK));
    face
}

impl Element {
    /// Keeps the stage's words out from under whatever lies straight on the arena. A page dims them all.
    pub fn reserve(&self, canvas: &mut Canvas) {
        if let Some(reserve) = &self.reserve {
            reserve(canvas, self);
        } else if self.is_usable() {
            canvas.reserve(self.place());
        }
        if self.role != Role::Page {
            self.children.iter().for_each(|child| child.reserve(canvas));
        }
    }

    /// `form` knows which controls are focused, hovered over and pressed.
    pub fn draw(&self, canvas: &mut Canvas, form: &Form) {
        let draw = |canvas: &mut Canvas| {
            let viewport = canvas.viewport;
            self.draw_in_its_place(canvas, form);
            self.children.iter().for_each(|child| child.draw(canvas, form));
            canvas.viewport = viewport;
        };
        match self.mirror_axis.filter(|_| !canvas.is_mirrored()) {
            Some(axis) => canvas.mirrored(axis, draw),
            None => draw(canvas),
        }
    }

    fn draw_in_its_place(&self, canvas: &mut Canvas, form: &Form) {
        let Some(Magnified { scale, shift }) = self.magnified else {
            return self.draw_itself(canvas, form);
        };
        let sheet = canvas.layout.sheet;
        let own = Viewport { scale: sheet.scale * scale, origin: sheet.to_pixels(shift), ..sheet };
        if self.place().overlaps(&inset(canvas.layout.area, -FINGER)) {
            canvas.within(own, |canvas| self.draw_itself(canvas, form));
        }
    }

    fn draw_itself(&self, canvas: &mut Canvas, form: &Form) {
        let (area, radius) = (self.area, corner_radius(self.area));
        let is = |id| self.is_usable() && id == Some(self.id);
        let (is_focused, is_hovered) = (is(form.focus()) && !form.is_touched, is(form.hovered));
        if is_focused {
            canvas.outline_box(inset(area, -4.0), radius + 4.0, 5.0, palette::GOLD);
        }
        let lit = |colour: Rgb| colour.mix(palette::INK, if is_hovered { 0.16 } else { 0.0 });
        match &self.appearance {
            Appearance::Unseen => {}
            Appearance::Text(look) => look.draw(canvas, &self.label, area),
            Appearance::Painted(paint) => paint(canvas, self),
            &Appearance::Space(space) => canvas.viewport = space,
            &Appearance::Button(colour, picture) => {
                self.draw_button(canvas, lit(colour), picture, is(form.pressed))
            }
            Appearance::Sign(picture) => {
                canvas.fill_box(inset(area, 6.0), radius, lit(PLAIN).faded(0.7));
                let scale = (SIGN_SIDE / picture.size.max_element()).min(0.9);
                canvas.stamp(picture, area.center(), scale, Rgb::WHITE.faded(0.9));
            }
            Appearance::Faced(colour, paint) => {
                let face = draw_plate(canvas, area, lit(*colour), is(form.pressed));
                paint(canvas, self, face);
            }
            Appearance::Entry => {
                self.draw_entry(canvas, if is_hovered { palette::DUSK } else { WELL })
            }
            Appearance::Stepper => self.draw_stepper(canvas),
            &Appearance::Arrow(way) => {
                let x = area.center().x + way as f32 * (area.w - area.h) / 2.0;
                let placement =
                    place(vec2(x, area.center().y), if way < 0 { 180.0 } else { 0.0 }, 1.0);
                let colour = if is_hovered { palette::GOLD } else { palette::FROST };
                canvas.draw(picture!("effects/arrow"), placement, colour);
            }
            Appearance::Field { .. } => canvas.unmirrored(area.center().x, |canvas| {
                form.field.draw(canvas, self, form.is_typing() && !form.is_touched)
            }),
            Appearance::Link => {
                canvas.fill_box(area, radius, WELL);
                self.name_look().draw(canvas, &self.value, self.padded());
            }
        }
        if is_hovered
            && !is_focused
            && matches!(self.appearance, Appearance::Unseen | Appearance::Painted(_))
        {
            canvas.outline_box(area, radius, 3.0, palette::FROST);
        }
    }

    fn padded(&self) -> Rect {
        Rect { x: self.area.x + PADDING, w: self.area.w - 2.0 * PADDING, ..self.area }
    }

    fn text_size(&self) -> f32 {
        (self.area.h * 0.5).min(25.0)
    }

    fn name_look(&self) -> TextLook {
        TextLook::left(self.text_size(), palette::SNOW).shortened_below(self.text_size() * 0.7)
    }

    fn draw_button(
        &self,
        canvas: &mut Canvas,
        colour: Rgb,
        picture: Option<&Picture>,
        is_pressed: bool,
    ) {
        let (area, face) = (self.area, draw_plate(canvas, self.area, colour, is_pressed));
        let size = (area.h * 0.44).max(21.0).min(area.w * 0.5);
        let indent = picture.map_or(0.0, |_| 0.8 * face.h);
        let room = area.w - 16.0 - indent;
        let style = TextStyle::new(size, Rgb::WHITE).within(room);
        let style = if area.h > 62.0 { style.outlined() } else { style };
        // Two lines read better than one that has shrunk by a third.
        let two_line_size = canvas.legible(0.32 * face.h);
        let is_too_long = canvas.text_width(&self.label, size) > 1.5 * room
            || canvas.text_width(&self.label, 0.0) > room;
        let middle = face.center() + vec2(indent / 2.0, 1.0);
        if is_too_long && 2.3 * two_line_size < face.h && self.label.contains(' ') {
            canvas.paragraph(
                &self.label,
                middle,
                TextStyle::new(two_line_size, Rgb::WHITE).within(room),
                2,
            );
        } else {
            canvas.text(&self.label, middle, style);
        }
        if let Some(picture) = picture {
            let width = canvas.text_width(&self.label, size).min(room);
            let at = face.center() - Vec2::X * (width / 2.0 + 3.0);
            canvas.stamp(picture, at, 0.66 * face.h / picture.size.y, Rgb::WHITE);
        }
    }

    fn draw_entry(&self, canvas: &mut Canvas, well: Rgb) {
        canvas.fill_box(self.area, corner_radius(self.area), well);
        let inner = self.padded();
        if self.area.w < ONE_LINE_ENTRY && !self.value.is_empty() {
            let line = |down: f32| Rect { y: inner.y + down, w: inner.w + 6.0, ..inner };
            TextLook::left(22.0, palette::SNOW).shortened_below(18.0).draw(
                canvas,
                &self.label,
                line(-12.0),
            );
            let detail = TextLook::left(18.0, palette::FROST).shortened_below(18.0);
            return detail.draw(canvas, &self.value, line(14.0));
        }
        let size = self.text_size() * 0.85;
        let detail = canvas.shortened(&self.value, size, self.area.w * 0.6);
        let width = inner.w - canvas.text_width(&detail, size) - 16.0;
        self.name_look().draw(canvas, &self.label, Rect { w: width, ..inner });
        TextLook::right(size, palette::FROST).draw(canvas, &detail, inner);
    }

    fn draw_stepper(&self, canvas: &mut Canvas) {
        let (area, between) = (self.area, value_area(self.area));
        canvas.fill_box(area, corner_radius(area), WELL);
        let style = |size, colour| TextStyle::new(size, colour).within(between.w - 1.7 * area.h);
        if between == area {
            canvas.text(&self.label, area.center() - Vec2::Y * 13.0, style(17.0, palette::FROST));
            canvas.text(&self.value, area.center() + Vec2::Y * 12.0, style(23.0, palette::SNOW));
        } else {
            let label = Rect { w: area.w - between.w - 20.0, ..self.padded() };
            TextLook::left(self.text_size(), palette::FROST).draw(canvas, &self.label, label);
            canvas.text(&self.value, between.center(), style(self.text_size(), palette::SNOW));
        }
    }
}
