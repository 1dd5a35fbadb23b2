//! The scores over time: a line for each player, which ends in their emblem.

use std::cmp::Reverse;

use giftfall_shared::protocol::Standing;
use glam::{Affine2, vec2};
use macroquad::math::Rect;

use crate::art::{Rgb, library, picture};
use crate::paint::{Canvas, TextStyle, palette};
use crate::ui::{Element, Role, panel};
use crate::view::draw_emblem;
use crate::words::tr;

pub(super) fn describe_chart() -> Element {
    Element::new("chart", Role::Image, tr!("chart-heading"))
}

/// `drawn` is the share of the round that the lines have got to.
pub(super) fn draw_chart(
    canvas: &mut Canvas,
    mut standings: Vec<&Standing>,
    area: Rect,
    drawn: f32,
) {
    panel(canvas, area);
    let plot = Rect::new(area.x + 70.0, area.y + 62.0, area.w - 140.0, area.h - 88.0);
    let highest = standings.iter().flat_map(|standing| &standing.card.scores).max();
    let top = highest.map_or(1, |&score| u32::from(score).max(1)).next_multiple_of(4);
    canvas.text(
        &tr!("chart-heading"),
        area.point() + vec2(24.0, 28.0),
        TextStyle::left(20.0, palette::FROST),
    );
    let height = |score: u32| plot.bottom() - plot.h * score as f32 / top as f32;
    for score in [0, top / 2, top] {
        canvas.fill_box(Rect::new(plot.x, height(score) - 1.0, plot.w, 2.0), 1.0, palette::DUSK);
        let at = vec2(plot.x - 10.0, height(score));
        canvas.text(&score.to_string(), at, TextStyle::right(20.0, palette::FROST));
    }
    let mut emblem_y = f32::MAX;
    tiny_sort::stable::sort_by_key(&mut standings, |standing| Reverse(standing.score));
    for (rank, standing) in standings.into_iter().enumerate().rev() {
        let scores = &standing.card.scores;
        let colour = library().wardrobe.seat(standing.seat.colour).main;
        let point = |(index, &score): (usize, &u16)| {
            vec2(plot.x + plot.w * (index + 1) as f32 / scores.len() as f32, height(score.into()))
        };
        let mut from = vec2(plot.x, plot.bottom());
        let reached = (drawn * scores.len() as f32).ceil() as usize;
        for to in scores.iter().enumerate().map(point).take(reached) {
            let along = Affine2::from_cols(to - from, (to - from).perp().normalize_or_zero(), from);
            let stretched = along * Affine2::from_scale(vec2(1.0 / 12.0, 1.0));
            canvas.draw(picture!("effects/line"), stretched, colour);
            canvas.stamp(picture!("effects/dot"), to, 0.3, colour);
            from = to;
        }
        // Emblems stack up from the bottom, each as near to its line's end as the others allow.
        emblem_y = height(standing.score.into())
            .max(area.y + 30.0 + 26.0 * rank as f32)
            .min(emblem_y - 26.0);
        let (at, opacity) = (vec2(plot.right() + 36.0, emblem_y), (drawn - 0.9) * 10.0);
        canvas.line(from, at, 1.5, palette::DUSK.faded(opacity));
        canvas.stamp(picture!("effects/dot"), from, 0.7, colour);
        draw_emblem(canvas, standing.seat.colour, at, 25.0, Rgb::WHITE.faded(opacity));
    }
}
