//! Everyone's round in figures: how each score came about, and the scores over time.

use std::cmp::Reverse;

use giftfall_shared::protocol::{Account, Standing};
use giftfall_shared::sim::{Mode, PlayerId, Team};
use glam::{Affine2, Vec2, vec2};
use macroquad::math::Rect;

use super::naming::{Naming, draw_emblem};
use super::{Moment, team_badge};
use crate::art::{Rgb, library, picture};
use crate::paint::{Canvas, TextStyle, palette};
use crate::ui::panel;

/// In sizes of the text.
const ROW_PITCH: f32 = 1.32;
const SHORTEST_NAME: f32 = 7.5;

/// A score is what was caught and its bonus, less what was spilled and what never left the sack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sum {
    bonus: u16,
    spilled: u16,
    in_sack: u16,
}

impl Sum {
    /// Release 1 keeps no account, and then only the balance is known.
    fn of(standing: &Standing, account: Option<&Account>, mode: Mode) -> Self {
        let (bonus, spilled) = account.map_or((0, 0), |account| (account.extra, account.spilled));
        let gained = standing.card.catches.saturating_add(bonus);
        let kept = standing.score.saturating_add(spilled);
        let (bonus, lost) =
            (bonus.saturating_add(kept.saturating_sub(gained)), gained.saturating_sub(kept));
        match mode {
            Mode::Delivery => Self { bonus, spilled, in_sack: lost },
            _ => Self { bonus, spilled: spilled.saturating_add(lost), in_sack: 0 },
        }
    }
}

/// Its heading, what goes before a figure, the colour, and the figure.
type Column = (&'static str, &'static str, Rgb, fn(&Standing, Sum) -> u16);

const IN_SACK: &str = "In sack";
const SUM: [Column; 5] = [
    ("Caught", "", palette::SNOW, |row, _| row.card.catches),
    ("Bonus", "+", palette::MINT, |_, sum| sum.bonus),
    ("Spilled", "−", palette::BLUSH, |_, sum| sum.spilled),
    (IN_SACK, "−", palette::BLUSH, |_, sum| sum.in_sack),
    ("Score", "", palette::GOLD, |row, _| row.score),
];
/// As many as there is room for.
const OTHERS: [Column; 4] = [
    ("Hits", "", palette::FROST, |row, _| row.card.hits_dealt),
    ("Steals", "", palette::FROST, |row, _| row.card.steals),
    ("Streak", "", palette::FROST, |row, _| row.card.best_streak),
    ("Wins", "", palette::FROST, |row, _| row.seat.wins),
];

#[derive(Clone, Debug)]
pub struct Recap {
    /// Best first, each with whether they play at this machine.
    rows: Vec<(Standing, Sum, bool)>,
    teams: Vec<(PlayerId, Team)>,
    mode: Mode,
}

impl Recap {
    /// Of the results that `moment` is in.
    pub fn of(moment: &Moment) -> Self {
        let (cup, mode) = (moment.programme.and_then(|all| all.cup.as_ref()), moment.rules.mode);
        let row = |standing: &Standing| {
            let (player, mut accounts) =
                (standing.seat.player, cup.iter().flat_map(|cup| &cup.accounts));
            let sum = Sum::of(standing, accounts.find(|account| account.player == player), mode);
            (standing.clone(), sum, moment.own.contains(&player))
        };
        let teams = cup.map(|cup| cup.teams.clone()).unwrap_or_default();
        Self { rows: moment.info.standings.iter().map(row).collect(), teams, mode }
    }

    pub fn legend(&self) -> &'static str {
        match self.mode {
            Mode::Delivery => {
                "Bundles bring a bonus, hits spill gifts, and what is still in the sack is lost."
            }
            _ => "Bundles and golden gifts bring a bonus, and a hit spills gifts.",
        }
    }

    /// Of the table, with text of this size.
    pub fn height(&self, size: f32) -> f32 {
        (self.rows.len() + 1) as f32 * ROW_PITCH * size
    }

    /// From the top of `area`.
    pub fn draw_table(&self, canvas: &mut Canvas, area: Rect, size: f32) {
        let (size, small) = (canvas.legible(size), canvas.legible(size * 0.75));
        let mut width_of = |(heading, ..): &Column| {
            canvas.text_width(heading, small).max(size * 1.9) + size * 0.45
        };
        let applies = |(heading, ..): &&Column| *heading != IN_SACK || self.mode == Mode::Delivery;
        let mut columns: Vec<_> =
            SUM.iter().filter(applies).map(|column| (column, width_of(column))).collect();
        let mut name_width = area.w - columns.iter().map(|(_, width)| width).sum::<f32>();
        for column in &OTHERS {
            if name_width - width_of(column) < SHORTEST_NAME * size * 1.4 {
                break;
            }
            name_width -= width_of(column);
            columns.push((column, width_of(column)));
        }
        let y_of = |line: usize| area.y + (line as f32 + 0.5) * ROW_PITCH * size;
        for (line, (standing, _, is_own)) in (1..).zip(&self.rows) {
            let band =
                Rect::new(area.x - 6.0, y_of(line) - size * 0.64, area.w + 12.0, size * 1.28);
            if *is_own {
                canvas.fill_box(band, 10.0, palette::DUSK);
            }
            let (mut left, player) = (vec2(area.x, y_of(line)), standing.seat.player);
            if let Some(&(_, team)) = self.teams.iter().find(|(member, _)| *member == player) {
                let badge = team_badge(team);
                canvas.stamp(
                    badge,
                    left + Vec2::X * size * 0.5,
                    size * 1.1 / badge.size.y,
                    Rgb::WHITE,
                );
                left.x += size * 1.3;
            }
            Naming::of(&standing.seat).draw(canvas, left, size, area.x + name_width - left.x);
        }
        let mut left = area.x + name_width;
        for (&(heading, sign, colour, figure), width) in columns {
            let x = left + width / 2.0;
            canvas.text(heading, vec2(x, y_of(0)), TextStyle::new(small, palette::FROST));
            for (line, (standing, sum, _)) in (1..).zip(&self.rows) {
                let figure = figure(standing, *sum);
                if figure > 0 || sign.is_empty() {
                    canvas.text(
                        &format!("{sign}{figure}"),
                        vec2(x, y_of(line)),
                        TextStyle::new(size, colour),
                    );
                }
            }
            left += width;
        }
    }

    /// `drawn` is the share of the round that the lines have got to.
    pub(super) fn draw_chart(&self, canvas: &mut Canvas, area: Rect, drawn: f32) {
        panel(canvas, area);
        let plot = Rect::new(area.x + 70.0, area.y + 62.0, area.w - 140.0, area.h - 88.0);
        let highest = self.rows.iter().flat_map(|(standing, ..)| &standing.card.scores).max();
        let top = highest.map_or(1, |&score| u32::from(score).max(1)).next_multiple_of(4);
        canvas.text(
            "Score over time",
            area.point() + vec2(24.0, 28.0),
            TextStyle::left(20.0, palette::FROST),
        );
        let height = |score: u32| plot.bottom() - plot.h * score as f32 / top as f32;
        for score in [0, top / 2, top] {
            canvas.fill_box(
                Rect::new(plot.x, height(score) - 1.0, plot.w, 2.0),
                1.0,
                palette::DUSK,
            );
            let at = vec2(plot.x - 10.0, height(score));
            canvas.text(&score.to_string(), at, TextStyle::right(20.0, palette::FROST));
        }
        let mut emblem_y = f32::MAX;
        let mut by_score: Vec<_> = self.rows.iter().map(|(standing, ..)| standing).collect();
        by_score.sort_by_key(|standing| Reverse(standing.score));
        for (rank, standing) in by_score.into_iter().enumerate().rev() {
            let scores = &standing.card.scores;
            let colour = library().wardrobe.team(standing.seat.colour).main;
            let point = |(index, &score): (usize, &u16)| {
                vec2(
                    plot.x + plot.w * (index + 1) as f32 / scores.len() as f32,
                    height(score.into()),
                )
            };
            let mut from = vec2(plot.x, plot.bottom());
            let reached = (drawn * scores.len() as f32).ceil() as usize;
            for to in scores.iter().enumerate().map(point).take(reached) {
                let along =
                    Affine2::from_cols(to - from, (to - from).perp().normalize_or_zero(), from);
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
}

#[cfg(test)]
mod tests {
    use giftfall_shared::protocol::{Look, Scorecard, SeatInfo};

    use super::*;

    #[test]
    fn the_sum_comes_to_the_score_with_or_without_an_account() {
        let (player, name, look) = (PlayerId(1), String::new(), Look::default());
        let seat = SeatInfo {
            player,
            member: None,
            name,
            look,
            colour: 0,
            bot: false,
            ready: true,
            connected: true,
            wins: 0,
        };
        let card = Scorecard { catches: 54, ..Scorecard::default() };
        let (standing, account) = (
            Standing { place: 3, score: 51, seat, card },
            Account { player, extra: 6, spilled: 4 },
        );
        let sum = |account, mode| Sum::of(&standing, account, mode);
        assert_eq!(sum(Some(&account), Mode::Delivery), Sum { bonus: 6, spilled: 4, in_sack: 5 });
        assert_eq!(sum(None, Mode::Classic), Sum { bonus: 0, spilled: 3, in_sack: 0 });
    }
}
