//! The small sign that the link is poor, in the sky's left corner.

use glam::vec2;
use macroquad::math::Rect;

use super::buttons::BELOW_THE_SCORES;
use crate::art::picture;
use crate::paint::{Canvas, Layout, TextStyle, palette};
use crate::ui::Element;
use crate::words::tr;

const SIZE: f32 = 20.0;

fn plate(canvas: &mut Canvas, sign: &Element) -> Rect {
    let size = canvas.legible(SIZE);
    Rect { w: canvas.text_width(&sign.label, size) + 2.6 * size, h: size + 10.0, ..sign.area }
}

pub fn describe(layout: &Layout) -> Element {
    let top = layout.to_sheet(vec2(0.0, BELOW_THE_SCORES + 8.0)).y;
    Element::status("link", tr!("trouble-poor-link"))
        .painted(Rect::new(10.0, top, layout.area.w / 2.0, SIZE + 10.0), |canvas, sign| {
            let (plate, size) = (plate(canvas, sign), canvas.legible(SIZE));
            let at = |along: f32| vec2(plate.x + along * size, plate.center().y);
            canvas.fill_box(plate, 16.0, palette::NIGHT.faded(0.85));
            canvas.stamp(picture!("effects/signal"), at(1.1), size / 28.0, palette::GOLD);
            canvas.text(&sign.label, at(2.0), TextStyle::left(size, palette::GOLD));
        })
        .reserving(|canvas, sign| {
            let plate = plate(canvas, sign);
            canvas.reserve(plate);
        })
}
