//! The end of a cup: its champion with the trophy, and everyone's points and award.

use giftfall_shared::protocol::{CupRow, CupTable};
use giftfall_shared::sim::MAX_PLAYERS;
use glam::{Affine2, Vec2, vec2};
use macroquad::math::Rect;

use super::entrant::{Entrant, NAME_INDENT, ROW_PITCH, describe_table};
use super::{Looks, MEDAL_COLOURS, draw_block, is_you};
use crate::art::{Rgb, picture};
use crate::audio::{Noises, Sound};
use crate::avatar::Stance;
use crate::paint::{Canvas, PICTURE, TextStyle, palette, place};
use crate::ui::{Element, centred, on_board, panel};
use crate::view::maths::pop;
use crate::view::{Extras, Figure, Moment};
use crate::words::{self, tr};

/// Any more who share the cup are only named in the list.
const MAX_CHAMPIONS: usize = 2;
/// Where the trophy twinkles, from its foot.
const SPARKLES: [Vec2; 3] = [vec2(-30.0, -108.0), vec2(58.0, -140.0), vec2(26.0, -58.0)];
const UPRIGHT_AWARDS_Y: f32 = 462.0;
const POINTS_WIDTH: f32 = 56.0;
const FIRST_AWARD_SECONDS: f32 = 0.8;
const SECONDS_PER_AWARD: f32 = 0.25;

pub(super) struct Champion {
    headline: String,
    champions: Vec<Entrant>,
    entrants: Vec<Entrant>,
}

/// The title of the row's award, and what it was given for.
fn award(row: &CupRow) -> Option<[String; 2]> {
    row.award.map(words::award).map(|award| [award.title, award.line])
}

/// It grows from its foot in the first of its `seconds`, and twinkles.
pub fn draw_trophy(canvas: &mut Canvas, trophy: Affine2, seconds: f32) {
    let risen = Affine2::from_scale(vec2(1.0, pop(seconds / 0.5).min(1.0)));
    canvas.draw(picture!("gear/trophy"), trophy * risen, Rgb::WHITE);
    for (turn, offset) in (0_u8..).zip(SPARKLES) {
        let twinkle = (seconds * 2.6 + 2.1 * f32::from(turn)).sin().max(0.0);
        let at = trophy.transform_point2(offset);
        canvas.stamp(picture!("effects/sparkle"), at, 1.3, Rgb::WHITE.faded(twinkle));
    }
}

impl Champion {
    pub fn new(cup: &CupTable, moment: &Moment, looks: &Looks, noises: &mut Noises) -> Self {
        noises.play(Sound::Fanfare, PICTURE.x / 2.0).semitones(5.0);
        let first = cup.rows.iter().filter(|row| row.place == 1).take(MAX_CHAMPIONS);
        let champions: Vec<_> = first.map(|row| Entrant::new(row, moment, looks)).collect();
        let headline = match &champions[..] {
            [only] if is_you(only.row.player, moment) => tr!("champion-you"),
            [_] => tr!("champion-one"),
            _ => tr!("champion-shared"),
        };
        Self { headline, champions, entrants: Entrant::all(cup, MAX_PLAYERS, moment, looks) }
    }

    pub fn tick(&mut self) {
        self.champions.iter_mut().for_each(|champion| champion.tick(Stance::Victory));
        self.entrants.iter_mut().for_each(|entrant| entrant.tick(Stance::Applause));
    }

    /// The champions' names, each as `fit` leaves it, and their points.
    fn plaque(&self, mut fit: impl FnMut(&str) -> String) -> [String; 2] {
        let names: Vec<_> = self.champions.iter().map(|one| fit(&one.row.name)).collect();
        let points =
            self.champions.first().map(|one| tr!("champion-points", points = one.row.points));
        [words::list(&names), points.unwrap_or_default()]
    }

    pub fn describe(&self) -> Vec<Element> {
        let [names, points] = self.plaque(str::to_owned);
        let headings =
            [tr!("cup-column-points"), tr!("champion-column-award"), tr!("champion-column-reason")];
        let cells = |row: &CupRow| {
            let [title, reason] = award(row).unwrap_or_default();
            [row.points.to_string(), title, reason]
        };
        vec![
            Element::status("headline", &self.headline),
            Element::status("champion", names).with_value(points),
            describe_table(self.entrants.iter(), tr!("champion-awards"), headings, cells),
        ]
    }

    pub fn draw(&self, canvas: &mut Canvas, seconds: f32, blend: f32) {
        let height = ROW_PITCH * self.entrants.len() as f32 + 20.0;
        on_board(canvas, UPRIGHT_AWARDS_Y + height, |canvas, board| {
            let style = TextStyle::new(40.0, palette::GOLD).outlined().within(390.0);
            let at = vec2(board.x / 2.0, 34.0);
            canvas.text(&self.headline, at, style.zoomed(pop(seconds / 0.35)));
            let (feet, card) = if board.x < board.y {
                (
                    vec2(board.x / 2.0, 350.0),
                    Rect::new(4.0, UPRIGHT_AWARDS_Y, board.x - 8.0, height),
                )
            } else {
                (vec2(162.0, 354.0), Rect::new(326.0, 254.0 - height / 2.0, 530.0, height))
            };
            self.draw_champions(canvas, feet, seconds, blend);
            self.draw_awards(canvas, card, seconds, blend);
        });
    }

    /// `top` is the middle of the top of their block.
    fn draw_champions(&self, canvas: &mut Canvas, top: Vec2, seconds: f32, blend: f32) {
        let glow = palette::GOLD.glowing(0.5);
        canvas.stamp(picture!("effects/glow"), top - Vec2::Y * 120.0, 6.0, glow);
        let block = centred(top + Vec2::Y * 45.0, 300.0, 90.0);
        draw_block(canvas, block, MEDAL_COLOURS[0]);

        let actors: Vec<_> = self.champions.iter().filter_map(|one| one.actor.as_ref()).collect();
        let (spots, trophy_x, size): (&[f32], _, _) = match actors.len() {
            0 => (&[], 0.0, 1.6),
            1 => (&[-66.0], 74.0, 1.15),
            _ => (&[-100.0, 100.0], 0.0, 0.95),
        };
        draw_trophy(canvas, place(top + Vec2::X * trophy_x, 0.0, size), seconds);
        for ((outfit, animator), x) in actors.into_iter().zip(spots) {
            let extras = Extras { crown: 1.0, ..Extras::default() };
            let mut figure = Figure::new(animator.pose(blend), outfit, extras);
            figure.frame = place(top + Vec2::X * *x, 0.0, size);
            figure.draw(canvas);
        }

        let room = (block.w - 76.0) / self.champions.len().max(1) as f32;
        let [names, points] = self.plaque(|name| canvas.shortened(name, 20.0, room));
        let style = TextStyle::new(32.0, Rgb::WHITE).outlined().within(block.w - 36.0);
        canvas.text(&names, top + vec2(4.0, 32.0), style);
        canvas.text(&points, top + vec2(4.0, 67.0), TextStyle::new(23.0, palette::INK));
    }

    /// Each row has a name and an award's title, over what that was for, and then the points.
    fn draw_awards(&self, canvas: &mut Canvas, card: Rect, seconds: f32, blend: f32) {
        panel(canvas, card);
        for (index, entrant) in self.entrants.iter().enumerate() {
            let top = card.y + 12.0 + ROW_PITCH * index as f32;
            let area = Rect::new(card.x + 12.0, top, card.w - 24.0, ROW_PITCH - 3.0);
            entrant.draw_plate(canvas, area, Some(entrant.row.place), blend);
            let (left, right) = (area.x + NAME_INDENT, area.right() - POINTS_WIDTH);
            let [upper, lower] = [-9.0, 11.0].map(|down| area.center().y + down);
            let style = TextStyle::right(24.0, Rgb::WHITE).within(POINTS_WIDTH - 14.0);
            canvas.text(
                &entrant.row.points.to_string(),
                vec2(area.right() - 8.0, area.center().y),
                style,
            );

            let [title, reason] = award(&entrant.row).unwrap_or_default();
            let title_width = canvas.text_width(&title, 17.0).min((right - left) * 0.42);
            entrant.draw_name(canvas, vec2(left, upper), 19.0, right - left - title_width - 12.0);
            let opacity = (seconds - FIRST_AWARD_SECONDS - SECONDS_PER_AWARD * index as f32) / 0.2;
            let style = TextStyle::right(17.0, palette::GOLD).within(title_width);
            canvas.text(&title, vec2(right, upper), style.faded(opacity));
            let style = TextStyle::left(16.0, palette::FROST).within(right - left - 26.0);
            canvas.text(&reason, vec2(left + 26.0, lower), style.faded(opacity));
        }
    }
}
