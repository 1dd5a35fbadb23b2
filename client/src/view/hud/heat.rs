//! Which of a party's heats this is.

use giftfall_shared::protocol::HeatInfo;
use glam::Vec2;
use macroquad::math::Rect;

use crate::paint::{Canvas, TextStyle, palette};
use crate::ui::{Element, centred};
use crate::words::tr;

const SIZE: f32 = 26.0;
const MAX_WIDTH: f32 = 260.0;

/// `None` where everyone plays in the one heat.
pub fn heat_title(heat: HeatInfo) -> Option<String> {
    if heat.is_final {
        return Some(tr!("heat-final"));
    }
    (heat.of > 1).then(|| tr!("heat-title", heat = heat.number, heats = heat.of))
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::view) struct HeatLabel(pub HeatInfo);

impl HeatLabel {
    pub fn describe(self) -> Option<Element> {
        heat_title(self.0).map(|title| Element::text("heat", title))
    }

    /// `lead` is the share of it that lies to the left of `at`.
    pub fn plate(self, canvas: &mut Canvas, at: Vec2, lead: f32) -> Option<Rect> {
        let size = canvas.legible(SIZE);
        let width = canvas.text_width(&heat_title(self.0)?, size).min(MAX_WIDTH) + size;
        Some(centred(at + Vec2::X * (0.5 - lead) * width, width, size * 1.45))
    }

    /// The final's is gold.
    pub fn draw(self, canvas: &mut Canvas, at: Vec2, lead: f32) {
        let Some((title, plate)) = heat_title(self.0).zip(self.plate(canvas, at, lead)) else {
            return;
        };
        let (fill, ink) = match self.0.is_final {
            true => (palette::GOLD, palette::INK),
            false => (palette::NIGHT, palette::SNOW),
        };
        canvas.fill_box(plate, 16.0, fill);
        canvas.text(&title, plate.center(), TextStyle::new(SIZE, ink).within(MAX_WIDTH));
    }
}
