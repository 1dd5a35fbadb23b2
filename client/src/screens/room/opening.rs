//! The card that opens a round of the new game.

use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{Mode, Phase, TICKS_PER_SECOND, Team, World};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::features::Feature;
use crate::art::Rgb;
use crate::avatar::ease_out;
use crate::paint::{Canvas, TextStyle, palette};
use crate::ui::{centred, on_board, panel};
use crate::view::{COUNTED_SECONDS, team_badge, team_colour};

/// It drops in from above, and goes back up, in this time.
const MOVE_TICKS: f32 = 12.0;
const HEADER: f32 = 66.0;
const TEAM_ROW: f32 = 46.0;
const SLIDE_ROW: f32 = 66.0;
/// With three features and both teams.
const UPRIGHT_HEIGHT: f32 = 670.0;

pub(super) struct Opening {
    heading: String,
    counts_double: bool,
    features: Vec<Feature>,
    /// Each team that has a player at this machine, and what to say of it.
    teams: Vec<(Team, String)>,
    /// How to slide, and what for.
    slide: Option<(String, &'static str)>,
    /// From 0, out of sight, to 1.
    lowered: f32,
}

impl Opening {
    /// `None` unless it is on show in the predicted `world`. `slide` says how to.
    pub fn of(
        room: &Confirmed,
        world: &World,
        is_still: bool,
        slide: impl FnOnce() -> String,
    ) -> Option<Self> {
        if world.round.phase != Phase::Countdown || room.rules.is_classic() {
            return None;
        }
        let ticks_left = world.round.ticks_left(world.tick)?;
        let ticks_left = ticks_left.checked_sub(COUNTED_SECONDS * TICKS_PER_SECOND)?;
        let from_an_end = ticks_left.min(world.tick.since(world.round.began));
        let cup = room.cup();
        let use_of_a_slide = match room.rules.mode {
            Mode::Together => "It reaches a low gift just in time",
            _ => "It bowls rivals over, unless they jump",
        };
        Some(Self {
            heading: cup.map_or("Get ready".to_owned(), |cup| {
                format!("Round {} of {}", cup.round, cup.rounds)
            }),
            counts_double: cup.is_some_and(|cup| cup.counts_double()),
            features: Feature::of_round(&room.rules),
            teams: Team::BOTH.into_iter().filter_map(|team| own_part_in(team, room)).collect(),
            slide: room.rules.sliding.map(|_| (slide(), use_of_a_slide)),
            lowered: if is_still { 1.0 } else { ease_out(from_an_end as f32 / MOVE_TICKS) },
        })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        on_board(canvas, UPRIGHT_HEIGHT, |canvas, board| {
            let (is_upright, count) = (board.x < board.y, self.features.len() as f32);
            let (width, tiles) = if is_upright { (484.0, 140.0 * count) } else { (710.0, 252.0) };
            let team_rows = if is_upright { self.teams.len() } else { self.teams.len().min(1) };
            let height = HEADER + tiles + TEAM_ROW * team_rows as f32 + SLIDE_ROW + 8.0;
            let top = 10.0 - (1.0 - self.lowered) * (height + 120.0);
            let card = Rect::new((board.x - width) / 2.0, top, width, height);
            canvas.replace_text_in(card);
            panel(canvas, card);
            self.draw_heading(canvas, card);

            let body = Rect::new(card.x + 14.0, top + HEADER, width - 28.0, tiles);
            for (index, feature) in self.features.iter().enumerate() {
                let index = index as f32;
                let area = if is_upright {
                    Rect { y: body.y + 140.0 * index, h: 126.0, ..body }
                } else {
                    let pitch = body.w / count;
                    Rect { x: body.x + pitch * index + 6.0, w: pitch - 12.0, ..body }
                };
                feature.draw(canvas, area, true);
            }
            for (index, (team, words)) in self.teams.iter().enumerate() {
                let (index, row) = (index as f32, Rect { y: body.bottom(), h: 40.0, ..body });
                let area = if is_upright {
                    Rect { y: row.y + TEAM_ROW * index, ..row }
                } else {
                    let pitch = (row.w + 8.0) / self.teams.len() as f32;
                    Rect { x: row.x + pitch * index, w: pitch - 8.0, ..row }
                };
                draw_team(canvas, area, *team, words);
            }
            if let Some((slide, use_of_it)) = &self.slide {
                let area = Rect { y: card.bottom() - SLIDE_ROW - 6.0, h: SLIDE_ROW - 8.0, ..body };
                canvas.fill_box(area, 16.0, palette::DUSK.faded(0.5));
                let line = |row: f32| area.center() + Vec2::Y * 12.5 * row;
                let style = |size, colour| TextStyle::new(size, colour).within(area.w - 24.0);
                canvas.text(slide, line(-1.0), style(21.0, palette::SNOW));

                canvas.text(use_of_it, line(1.0), style(19.0, palette::FROST));
            }
        });
    }

    fn draw_heading(&self, canvas: &mut Canvas, card: Rect) {
        const BADGE_WIDTH: f32 = 190.0;
        let middle = vec2(card.center().x, card.y + HEADER / 2.0 + 2.0);
        let style = TextStyle::new(36.0, palette::SNOW);
        if !self.counts_double {
            return canvas.text(&self.heading, middle, style);
        }
        let width = canvas.text_width(&self.heading, 36.0);
        canvas.text(&self.heading, middle - Vec2::X * (BADGE_WIDTH / 2.0 + 8.0), style);
        let badge = centred(middle + Vec2::X * (width / 2.0 + 8.0), BADGE_WIDTH, 38.0);
        canvas.fill_box(badge, 19.0, palette::GOLD);
        canvas.text("Counts double!", badge.center(), TextStyle::new(22.0, palette::INK));
    }
}

fn own_part_in(team: Team, room: &Confirmed) -> Option<(Team, String)> {
    let is_in = |id: &&_| room.world.player(**id).is_some_and(|own| own.kit.team == Some(team));
    let seats = room.welcome.you.iter().filter(is_in).filter_map(|&id| room.info.seat(id));
    let names: Vec<_> = seats.map(|seat| seat.name.as_str()).collect();
    let words = match (names.len(), room.welcome.you.len()) {
        (0, _) => return None,
        (here, all) if here == all => format!("You play for the {}", team.title()),
        _ => format!("{}: {}", team.title(), names.join(", ")),
    };
    Some((team, words))
}

fn draw_team(canvas: &mut Canvas, area: Rect, team: Team, words: &str) {
    canvas.fill_box(area, 16.0, team_colour(team).mix(palette::NIGHT, 0.5));
    let words = &canvas.shortened(words, 20.0, area.w - 72.0);
    let width = canvas.text_width(words, 24.0).min(area.w - 70.0);
    let left = area.center() - Vec2::X * width / 2.0;
    canvas.stamp(team_badge(team), left - Vec2::X * 4.0, 0.7, Rgb::WHITE);
    canvas.text(words, left + Vec2::X * 20.0, TextStyle::left(24.0, Rgb::WHITE).within(width));
}
