//! One control, and how it is drawn.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::Form;
use crate::art::{Rgb, picture};
use crate::paint::{Canvas, TextStyle, palette, place};

/// How far a button stands out of the screen.
const DEPTH: f32 = 6.0;
const PLAIN: Rgb = Rgb::hex(0x4f58c0);
const WELL: Rgb = Rgb::hex(0x242760);
/// The share of a stepper's width that its label has.
const LABEL_SHARE: f32 = 0.42;

#[derive(Clone, Debug)]
enum Kind<A> {
    Button(Rgb),
    Field { hint: &'static str },
    Stepper { less: A, value: String },
    Row { detail: String },
}

/// `A` is what the screen is told when it is used.
#[derive(Clone, Debug)]
pub struct Widget<A> {
    pub(super) action: A,
    pub(super) area: Rect,
    pub(super) is_usable: bool,
    pub(super) is_way_back: bool,
    text: String,
    kind: Kind<A>,
}

impl<A: Copy + PartialEq> Widget<A> {
    pub fn button(action: A, area: Rect, label: impl Into<String>) -> Self {
        let (text, kind) = (label.into(), Kind::Button(PLAIN));
        Self { action, area, is_usable: true, is_way_back: false, text, kind }
    }

    /// A field only shows `text`; its screen changes that with [`super::Form::edit`].
    pub fn field(action: A, area: Rect, text: &str, hint: &'static str) -> Self {
        Self { kind: Kind::Field { hint }, ..Self::button(action, area, text) }
    }

    /// A value between two arrows. `step` is given −1 or 1.
    pub fn stepper(step: impl Fn(i32) -> A, area: Rect, label: &str, value: impl ToString) -> Self {
        let kind = Kind::Stepper { less: step(-1), value: value.to_string() };
        Self { kind, ..Self::button(step(1), area, label) }
    }

    /// An entry in a list.
    pub fn row(action: A, area: Rect, title: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { kind: Kind::Row { detail: detail.into() }, ..Self::button(action, area, title) }
    }

    pub fn coloured(self, colour: Rgb) -> Self {
        Self { kind: Kind::Button(colour), ..self }
    }

    /// Escape, or a gamepad's B, stands for it.
    pub fn way_back(self) -> Self {
        Self { is_way_back: true, ..self }
    }

    /// If false, it is only shown.
    pub fn usable(self, is_usable: bool) -> Self {
        Self { is_usable, ..self }
    }

    pub(super) fn is_field(&self) -> bool {
        matches!(self.kind, Kind::Field { .. })
    }

    pub(super) fn step_down(&self) -> Option<A> {
        if let Kind::Stepper { less, .. } = self.kind { Some(less) } else { None }
    }

    /// Only a field's keyboard sign and a stepper's value take a click.
    pub(super) fn action_at(&self, point: Vec2) -> Option<A> {
        let (area, value_left) = (self.area, self.area.x + self.area.w * LABEL_SHARE);
        match self.kind {
            Kind::Field { .. } if point.x < area.right() - area.h => None,
            Kind::Stepper { .. } if point.x < value_left => None,
            Kind::Stepper { less, .. } if point.x < value_left + 1.5 * area.h => Some(less),
            _ => Some(self.action),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, form: &Form<A>) {
        let (focused, hovered) = (form.focus == Some(self.action), form.hovered);
        let (area, radius) = (self.area, (self.area.h * 0.32).min(20.0));
        if focused {
            let halo = Rect::new(area.x - 4.0, area.y - 4.0, area.w + 8.0, area.h + 8.0);
            canvas.outline_box(halo, radius + 4.0, 5.0, palette::GOLD);
        }
        let lit = |colour: Rgb| {
            colour.mix(Rgb::WHITE, if hovered == Some(self.action) { 0.14 } else { 0.0 })
        };
        let (left, size) = (vec2(area.x + 18.0, area.center().y), (area.h * 0.5).min(25.0));
        let label = |canvas: &mut Canvas, colour: Rgb, width| {
            canvas.text(&self.text, left, TextStyle::left(size, colour).within(width));
        };
        match &self.kind {
            &Kind::Button(colour) => {
                let depth = DEPTH.min(area.h / 10.0);
                let sunk = if form.pressed == Some(self.action) { depth - 2.0 } else { 0.0 };
                let face = Rect { y: area.y + sunk, h: area.h - depth, ..area };
                canvas.fill_box(area, radius, lit(colour).mix(palette::INK, 0.42));
                canvas.fill_box(face, radius, lit(colour));
                canvas.outline_box(area, radius, 2.5, palette::INK);
                let style =
                    TextStyle::new((area.h * 0.44).max(21.0), Rgb::WHITE).within(area.w - 16.0);
                let style = if area.h > 56.0 { style.outlined() } else { style };
                canvas.text(&self.text, face.center() + Vec2::Y, style);
            }
            Kind::Field { hint } => self.draw_field(canvas, radius, hint, focused),
            Kind::Row { detail } => {
                canvas.fill_box(area, radius, lit(WELL));
                let detail_width = canvas.text_width(detail, size * 0.85).min(area.w * 0.55);
                label(canvas, palette::SNOW, area.w - detail_width - 52.0);
                let style =
                    TextStyle::right(size * 0.85, palette::FROST).within(detail_width + 1.0);
                canvas.text(detail, vec2(area.right() - 18.0, left.y), style);
            }
            Kind::Stepper { less, value } => {
                canvas.fill_box(area, radius, WELL);
                label(canvas, palette::FROST, area.w * LABEL_SHARE - 20.0);
                let ends =
                    [area.x + area.w * LABEL_SHARE + area.h / 2.0, area.right() - area.h / 2.0];
                let style = TextStyle::new(size, palette::SNOW).within(ends[1] - ends[0] - area.h);
                canvas.text(value, vec2((ends[0] + ends[1]) / 2.0, left.y), style);
                let arrows = [(ends[0], 180.0, *less), (ends[1], 0.0, self.action)];
                for (x, degrees, action) in arrows.into_iter().filter(|_| self.is_usable) {
                    let colour =
                        if hovered == Some(action) { palette::GOLD } else { palette::FROST };
                    let placement = place(vec2(x, left.y), degrees, 1.0);
                    canvas.draw(picture!("effects/arrow"), placement, colour);
                }
            }
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, radius: f32, hint: &str, focused: bool) {
        let (area, size) = (self.area, self.area.h * 0.44);
        canvas.fill_box(area, radius, palette::SNOW);
        canvas.outline_box(area, radius, 2.5, palette::INK);
        let sign = place(vec2(area.right() - area.h / 2.0 - 4.0, area.center().y), 0.0, 1.0);
        canvas.draw(picture!("effects/keyboard"), sign, PLAIN);
        // What doesn't fit scrolls off to the left, so that the end being typed stays in view.
        let mut shown = self.text.as_str();
        while canvas.text_width(shown, size) > area.w - area.h - 30.0 {
            shown = &shown[shown.ceil_char_boundary(1 + shown.len() / 32)..];
        }
        let start = vec2(area.x + 20.0, area.center().y);
        let (text, colour) =
            if shown.is_empty() { (hint, Rgb::hex(0x8189bd)) } else { (shown, palette::INK) };
        canvas.text(text, start, TextStyle::left(size, colour));
        if focused {
            let end = if shown.is_empty() { -5.0 } else { canvas.text_width(shown, size) + 2.0 };
            let caret = Rect::new(start.x + end, start.y - size * 0.6, 3.0, size * 1.2);
            canvas.fill_box(caret, 1.0, palette::BERRY);
        }
    }
}
