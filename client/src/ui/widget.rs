//! One control, and how it is drawn.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::Rgb;
use crate::paint::{Align, Canvas, TextStyle, palette};

/// How far a button stands out of the screen.
const DEPTH: f32 = 6.0;

#[derive(Clone, Debug)]
enum Kind {
    Button(Rgb),
    Field { hint: &'static str },
}

/// `A` is what the screen is told when it is used.
#[derive(Clone, Debug)]
pub struct Widget<A> {
    pub(super) action: A,
    pub(super) area: Rect,
    text: String,
    kind: Kind,
}

impl<A> Widget<A> {
    pub fn button(action: A, area: Rect, label: impl Into<String>) -> Self {
        Self { action, area, text: label.into(), kind: Kind::Button(Rgb::hex(0x4f58c0)) }
    }

    /// A field only shows `text`; its screen changes that with [`super::edit`].
    pub fn field(action: A, area: Rect, text: &str, hint: &'static str) -> Self {
        Self { action, area, text: text.to_owned(), kind: Kind::Field { hint } }
    }

    pub fn coloured(self, colour: Rgb) -> Self {
        Self { kind: Kind::Button(colour), ..self }
    }

    pub(super) fn is_field(&self) -> bool {
        matches!(self.kind, Kind::Field { .. })
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, focused: bool, hovered: bool, pressed: bool) {
        let (area, radius) = (self.area, (self.area.h * 0.32).min(20.0));
        if focused {
            let halo = Rect::new(area.x - 5.0, area.y - 5.0, area.w + 10.0, area.h + 10.0);
            canvas.outline_box(halo, radius + 5.0, 6.0, palette::GOLD);
        }
        match self.kind {
            Kind::Button(colour) => {
                let colour = colour.mix(Rgb::WHITE, if hovered { 0.16 } else { 0.0 });
                let face = Rect { h: area.h - DEPTH, ..area }
                    .offset(Vec2::Y * if pressed { DEPTH - 2.0 } else { 0.0 });
                canvas.fill_box(area, radius, colour.mix(palette::INK, 0.42));
                canvas.fill_box(face, radius, colour);
                canvas.outline_box(area, radius, 2.5, palette::INK);
                let style = TextStyle::new(area.h * 0.44, Rgb::WHITE).within(area.w - 20.0);
                let style = if area.h > 56.0 { style.outlined() } else { style };
                canvas.text(&self.text, face.center() + Vec2::Y, style);
            }
            Kind::Field { hint } => self.draw_field(canvas, radius, hint, focused),
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, radius: f32, hint: &str, focused: bool) {
        let (area, size) = (self.area, self.area.h * 0.44);
        canvas.fill_box(area, radius, palette::SNOW);
        canvas.outline_box(area, radius, 2.5, palette::INK);
        // What doesn't fit scrolls off to the left, so that the end being typed stays in view.
        let mut shown = self.text.as_str();
        while canvas.text_width(shown, size) > area.w - 44.0 {
            shown = &shown[shown.ceil_char_boundary(1 + shown.len() / 32)..];
        }
        let start = vec2(area.x + 20.0, area.center().y);
        let (text, colour) =
            if shown.is_empty() { (hint, Rgb::hex(0x9097c4)) } else { (shown, palette::INK) };
        canvas.text(text, start, TextStyle::new(size, colour).aligned(Align::Left));
        if focused {
            let x = start.x
                + canvas.text_width(shown, size)
                + if shown.is_empty() { -5.0 } else { 2.0 };
            canvas.fill_box(
                Rect::new(x, start.y - size * 0.6, 3.0, size * 1.2),
                1.0,
                palette::BERRY,
            );
        }
    }
}
