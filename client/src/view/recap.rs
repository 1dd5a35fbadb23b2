//! Beside the podium: everyone's round in figures, and their scores over time.

use giftfall_shared::protocol::Standing;
use giftfall_shared::sim::MAX_PLAYERS;
use glam::{Affine2, Vec2, vec2};
use macroquad::math::Rect;

use super::tags::{label, name_colour};
use crate::art::{Picture, Rgb, library, picture};
use crate::paint::{Canvas, TextStyle, palette};
use crate::ui::{on_board, panel};

const TOP: f32 = 104.0;
const TABLE: Rect = Rect { x: 24.0, y: TOP, w: 580.0, h: 62.0 };
const ROW_HEIGHT: f32 = 29.0;
const CHART: Rect = Rect { x: 1056.0, y: TOP, w: 520.0, h: 270.0 };
const COLUMNS: [(&str, f32); 5] =
    [("Catches", 238.0), ("Steals", 312.0), ("Hits", 386.0), ("Streak", 460.0), ("Wins", 528.0)];

/// With the badge of their side, if they have one.
type Listed<'a> = (&'a Standing, Option<&'a Picture>);

/// On a phone, which is too small for the figures: only who scored what, in letters large enough.
pub(super) fn draw_lists(canvas: &mut Canvas, standings: &[Listed]) {
    let (first, rest) = standings.split_at(standings.len().min(MAX_PLAYERS / 2));
    // Clear of the buttons in the corners.
    let right = Rect { y: TOP + 24.0, ..CHART };
    draw_list(canvas, first, Rect { x: TABLE.x, ..right }, 34.0);
    draw_list(canvas, rest, right, 34.0);
}

/// On an upright screen, above the picture.
pub(super) fn draw_upright(canvas: &mut Canvas, headline: &str, standings: &[Listed]) {
    on_board(canvas, 440.0, |canvas, board| {
        let style = TextStyle::new(40.0, palette::GOLD).outlined().within(board.x - 20.0);
        canvas.text(headline, vec2(board.x / 2.0, 34.0), style);
        draw_list(canvas, standings, Rect::new(4.0, 72.0, board.x - 8.0, 0.0), 26.0);
    });
}

/// From the top of `area`, and as high as it needs.
fn draw_list(canvas: &mut Canvas, standings: &[Listed], area: Rect, size: f32) {
    let pitch = size * 1.6;
    if !standings.is_empty() {
        panel(canvas, Rect { h: pitch * standings.len() as f32 + 28.0, ..area });
    }
    for (row, (standing, badge)) in standings.iter().enumerate() {
        let y = area.y + 14.0 + pitch * (row as f32 + 0.5);
        let mut left = area.x + 26.0;
        if let Some(badge) = badge {
            canvas.stamp(badge, vec2(left + size / 2.0, y), size / badge.size.y, Rgb::WHITE);
            left += pitch;
        }
        let name =
            TextStyle::left(size, name_colour(&standing.seat)).within(area.right() - left - 100.0);
        canvas.text(&label(&standing.seat), vec2(left, y), name);
        let score = TextStyle::right(size, palette::SNOW);
        canvas.text(&standing.score.to_string(), vec2(area.right() - 26.0, y), score);
    }
}

pub(super) fn draw_table(canvas: &mut Canvas, standings: &[&Standing]) {
    panel(canvas, Rect { h: TABLE.h + ROW_HEIGHT * standings.len() as f32, ..TABLE });
    for (heading, x) in COLUMNS {
        canvas.text(heading, TABLE.point() + vec2(x, 28.0), TextStyle::new(18.0, palette::FROST));
    }
    let figures = |standing: &Standing| {
        let card = &standing.card;
        [card.catches, card.steals, card.hits_dealt, card.best_streak, standing.seat.wins]
    };
    for (row, standing) in standings.iter().enumerate() {
        let left = TABLE.point() + Vec2::Y * (58.0 + ROW_HEIGHT * row as f32);
        let name = TextStyle::left(21.0, name_colour(&standing.seat));
        canvas.text(&label(&standing.seat), left + Vec2::X * 24.0, name.within(170.0));
        for (column, (figure, (_, x))) in figures(standing).into_iter().zip(COLUMNS).enumerate() {
            let is_best =
                figure > 0 && standings.iter().all(|other| figures(other)[column] <= figure);
            let style = TextStyle::new(21.0, if is_best { palette::GOLD } else { palette::SNOW });
            canvas.text(&figure.to_string(), left + Vec2::X * x, style);
        }
    }
}

/// `drawn` is the share of the round that the lines have got to.
pub(super) fn draw_chart(canvas: &mut Canvas, standings: &[&Standing], drawn: f32) {
    panel(canvas, CHART);
    let plot = Rect::new(CHART.x + 56.0, CHART.y + 52.0, CHART.w - 196.0, CHART.h - 78.0);
    let highest = standings.iter().flat_map(|standing| &standing.card.scores).max();
    let top = highest.map_or(1, |&score| u32::from(score).max(1)).next_multiple_of(4);
    let (heading, axis) =
        (TextStyle::left(18.0, palette::FROST), TextStyle::right(18.0, palette::FROST));
    canvas.text("Score over time", CHART.point() + vec2(24.0, 28.0), heading);
    let height = |score: u32| plot.bottom() - plot.h * score as f32 / top as f32;
    for score in [0, top / 2, top] {
        canvas.fill_box(Rect::new(plot.x, height(score) - 1.0, plot.w, 2.0), 1.0, palette::DUSK);
        canvas.text(&score.to_string(), vec2(plot.x - 10.0, height(score)), axis);
    }
    let mut label_y = f32::MAX;
    for (rank, standing) in standings.iter().enumerate().rev() {
        let scores = &standing.card.scores;
        let colour = library().wardrobe.team(standing.seat.colour).main;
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
        canvas.stamp(picture!("effects/dot"), from, 0.7, colour);
        // Names stack up from the bottom, each as near to its line's end as the others allow.
        label_y = height(standing.score.into())
            .max(CHART.y + 28.0 + 21.0 * rank as f32)
            .min(label_y - 21.0);
        let style = TextStyle::left(18.0, name_colour(&standing.seat)).within(112.0);
        let at = vec2(plot.right() + 14.0, label_y);
        canvas.text(&standing.seat.name, at, style.faded((drawn - 0.9) * 10.0));
    }
}
