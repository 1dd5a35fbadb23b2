//! A round's result: a headline, everyone on a block as high as their place, and the recap.

use giftfall_shared::sim::PlayerId;
use glam::vec2;
use macroquad::math::Rect;

use super::chart::{describe_chart, draw_chart};
use super::finisher::Finisher;
use super::is_you;
use super::recap::{Columns, Recap};
use crate::art::Rgb;
use crate::audio::{Noises, Sound};
use crate::avatar::{Animator, ease_out};
use crate::paint::{Canvas, PICTURE, TextStyle, palette};
use crate::ui::{Element, inset, on_board, panel};
use crate::view::Moment;
use crate::view::hud::HeatLabel;
use crate::view::maths::pop;
use crate::viewport::{FINGER, Layout, Shape};
use crate::words::tr;

/// The panels beside the winner. The recap's is as high as its rows make it.
const RECAP: Rect = Rect { x: 8.0, y: 116.0, w: 652.0, h: 0.0 };
pub const CHART: Rect = Rect { x: 1084.0, y: 116.0, w: 500.0, h: 270.0 };
const RISE_SECONDS: f32 = 0.55;
/// Two who tie are named only if their names together have fewer bytes.
const MAX_TIED_NAMES_BYTES: usize = 20;

enum Headline {
    Words(String),
    /// The name is kept apart, so that it can be cut to fit.
    Winner(String),
}

impl Headline {
    fn of(finishers: &[Finisher], moment: &Moment) -> Self {
        let winners: Vec<_> = finishers.iter().filter(|one| one.standing.place == 1).collect();
        let name = |finisher: &Finisher| finisher.standing.seat.name.clone();
        Self::Words(match winners[..] {
            [only] if finishers.len() == 1 => tr!("podium-alone", score = only.standing.score),
            [winner] if is_you(winner.standing.seat.player, moment) => tr!("podium-you-win"),
            [winner] => return Self::Winner(name(winner)),
            _ if moment.heat().is_final => tr!("podium-final-tie"),
            [one, other] if name(one).len() + name(other).len() < MAX_TIED_NAMES_BYTES => {
                tr!("podium-two-tie", one = name(one), other = name(other))
            }
            _ => tr!("podium-tie"),
        })
    }

    fn words(&self, fit: impl FnOnce(&str) -> String) -> String {
        match self {
            Self::Words(words) => words.clone(),
            Self::Winner(name) => tr!("podium-winner", name = fit(name)),
        }
    }
}

pub(super) struct Podium {
    finishers: Vec<Finisher>,
    headline: Headline,
    heat: HeatLabel,
    recap: Recap,
    pub is_a_defeat: bool,
}

impl Podium {
    pub fn new(moment: &Moment, noises: &mut Noises) -> Self {
        let verdict = moment.mode().verdict(moment);
        let is_a_defeat = verdict.as_ref().is_some_and(|verdict| verdict.is_defeat);
        noises.play(if is_a_defeat { Sound::Snatched } else { Sound::Fanfare }, PICTURE.x / 2.0);
        let finisher = |rank| Finisher::new(rank, moment, verdict.as_ref());
        let finishers: Vec<_> = (0..moment.info.standings.len()).map(finisher).collect();
        let headline = match verdict {
            Some(verdict) => Headline::Words(verdict.headline),
            None => Headline::of(&finishers, moment),
        };
        Self {
            finishers,
            headline,
            heat: HeatLabel(moment.heat()),
            recap: Recap::of(moment),
            is_a_defeat,
        }
    }

    pub fn tick(&mut self, moment: &Moment, seconds: f32) {
        self.finishers.iter_mut().for_each(|finisher| finisher.tick(moment, seconds));
    }

    pub fn animator_of(&mut self, player: PlayerId, seconds: f32) -> Option<&mut Animator> {
        let finisher = self.finishers.iter_mut().find(|one| one.standing.seat.player == player)?;
        Some(finisher.begin_emote(seconds))
    }

    pub fn describe(&self) -> Vec<Element> {
        let headline = Element::status("headline", self.headline.words(str::to_owned));
        let parts = [headline, self.recap.describe(), describe_chart()];
        self.heat.describe().into_iter().chain(parts).collect()
    }

    pub fn draw_finishers(&self, canvas: &mut Canvas, seconds: f32, blend: f32) {
        let risen = ease_out(seconds / RISE_SECONDS);
        canvas.backdrop_tint = Rgb::WHITE.mix(Rgb::hex(0xa8a8d0), risen).into();
        self.finishers.iter().for_each(|finisher| finisher.draw_glow(canvas, risen));
        self.finishers.iter().rev().for_each(|finisher| finisher.draw(canvas, risen, blend));
    }

    /// Draws the headline, the table and the chart.
    pub fn draw_recap(&self, canvas: &mut Canvas, seconds: f32) {
        let headline = |canvas: &mut Canvas, at, size, width| {
            let words = self.headline.words(|name| canvas.shortened(name, size * 0.6, width * 0.8));
            let style = TextStyle::new(size, palette::GOLD).outlined().within(width);
            canvas.text(&words, at, style.zoomed(pop(seconds / 0.35)));
        };
        let table = |canvas: &mut Canvas, area: Rect, size| {
            let area = Rect { h: self.recap.height(canvas.legible(size)) + 22.0, ..area };
            panel(canvas, area);
            let inner = Rect { y: area.y + 10.0, ..inset(area, 13.0) };
            canvas.in_reading_order(area.center().x, |canvas| {
                self.recap.draw_table(canvas, inner, size, Columns::AsFit);
            });
        };
        if canvas.layout.shape == Shape::Upright {
            return on_board(canvas, 400.0, |canvas, board| {
                headline(canvas, vec2(board.x / 2.0, 34.0), 40.0, board.x - 20.0);
                table(canvas, Rect::new(4.0, 72.0, board.x - 8.0, 0.0), 23.0);
            });
        }
        table(canvas, RECAP, 22.0);
        self.heat.draw(canvas, vec2((RECAP.right() + CHART.x) / 2.0, RECAP.y + 22.0), 0.5);
        let standings = self.finishers.iter().map(|finisher| &finisher.standing).collect();
        // A phone has its emotes down the right edge.
        let Layout { sheet, picture, area, shape, .. } = canvas.layout;
        let clear = picture.to_picture(sheet.to_pixels(vec2(area.w - FINGER - 6.0, 0.0))).x;
        let right = if shape == Shape::Wide { clear.min(CHART.right()) } else { CHART.right() };
        draw_chart(
            canvas,
            standings,
            Rect { w: right - CHART.x, ..CHART },
            (seconds / 1.2).min(1.0),
        );
        // A phone has buttons in both corners.
        let width = if canvas.layout.shape == Shape::Wide { 760.0 } else { 1400.0 };
        headline(canvas, vec2(PICTURE.x / 2.0, 58.0), 68.0, width);
    }
}
