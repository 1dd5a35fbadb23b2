//! The small sign that the link is poor, in the sky's left corner. It has no plate to hide a gift
//! behind. On a phone it is only a picture, beside the clock.

use glam::vec2;
use macroquad::math::Rect;

use crate::art::picture;
use crate::paint::{Canvas, TextStyle, palette};
use crate::screens::room::visit::Visit;
use crate::ui::{Element, centred};
use crate::words::tr;

const SIZE: f32 = 20.0;
/// Below the scores, which leaves room for a heat's name.
const DEPTH: f32 = 64.0;

fn extent(canvas: &mut Canvas, sign: &Element) -> Rect {
    let size = canvas.legible(SIZE);
    Rect { w: canvas.text_width(&sign.label, size) + 2.2 * size, h: size + 10.0, ..sign.area }
}

pub fn describe(Visit { layout, play, .. }: &Visit) -> Element {
    let sign = Element::status("link", tr!("trouble-poor-link"));
    if play.view.has_a_phones_scores(layout) {
        let area = centred(vec2(layout.area.center().x - 102.0, 42.0), 48.0, 48.0);
        return sign.painted(area, move |canvas, _| {
            canvas.stamp(picture!("effects/signal"), area.center(), 1.3, palette::GOLD);
        });
    }
    let top = play.view.foot_of_the_scores(layout).max(0.0) + DEPTH;
    sign.painted(Rect::new(4.0, top, layout.area.w / 2.0, SIZE + 10.0), |canvas, sign| {
        let (area, size) = (extent(canvas, sign), canvas.legible(SIZE));
        let at = |along: f32| vec2(area.x + along * size, area.center().y);
        canvas.stamp(picture!("effects/signal"), at(1.1), size / 28.0, palette::GOLD);
        canvas.text(&sign.label, at(2.0), TextStyle::left(size, palette::GOLD).outlined());
    })
    .reserving(|canvas, sign| {
        let area = extent(canvas, sign);
        canvas.reserve(area);
    })
}
