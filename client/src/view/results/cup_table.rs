//! The cup's table, whose rows move to their new places as the round's points are added.

use std::ops::Range;

use giftfall_shared::protocol::{CupRow, CupTable};
use glam::vec2;
use macroquad::math::Rect;

use super::Looks;
use super::entrant::{Entrant, NAME_INDENT, ROW_PITCH, describe_table, own_and_rival};
use crate::art::{Rgb, picture};
use crate::audio::{Noises, Sound};
use crate::avatar::{Stance, ease_out, lerp, smoothstep};
use crate::paint::{Canvas, PICTURE, TextStyle, palette, place};
use crate::ui::{Element, on_board, panel};
use crate::view::Moment;
use crate::words::{self, tr};

const COLUMN_ROWS: usize = 8;
pub const TABLE_ROWS: usize = 2 * COLUMN_ROWS;
/// When the points start to count up, and when the rows start to move. Each takes `STEP_SECONDS`.
const COUNT_SECONDS: f32 = 0.7;
const MOVE_SECONDS: f32 = 1.7;
const STEP_SECONDS: f32 = 0.8;

pub struct Table {
    heading: String,
    /// Each with its position before the round, from 0.
    entrants: Vec<(Entrant, usize)>,
    /// Before the first round nobody had a place.
    is_first: bool,
    /// In a party, how the player stands. It takes the last row.
    standing: Option<String>,
}

/// Blank for a round that brought nothing.
fn gained(row: &CupRow) -> String {
    if row.gained > 0 { format!("+{}", row.gained) } else { String::new() }
}

pub fn table_heading(cup: &CupTable) -> String {
    if cup.is_over {
        tr!("cup-final-table")
    } else {
        tr!("cup-table", round = cup.round, rounds = cup.rounds)
    }
}

fn standing(moment: &Moment) -> Option<String> {
    let (own, rival) = own_and_rival(moment)?;
    let (place, people) = (words::place(own.place), moment.room?.table.len());
    Some(match rival {
        Some(rival) => {
            let (gap, ahead) = (rival.points.saturating_sub(own.points), words::place(rival.place));
            tr!("cup-standing", place, people, gap, ahead)
        }
        None => tr!("cup-standing-first", people),
    })
}

impl Table {
    pub fn new(cup: &CupTable, moment: &Moment, looks: &Looks) -> Self {
        let standing = standing(moment).filter(|_| moment.prediction.is_some());
        let limit = if standing.is_some() { COLUMN_ROWS - 1 } else { TABLE_ROWS };
        let entrants = Entrant::all(cup, limit, moment, looks);
        // Equals stand in the order of their ids, so that the first table moves too.
        let key = |entrant: &Entrant| (entrant.row.place_before, entrant.row.player);
        let position = |own| entrants.iter().filter(|other| key(other) < key(own)).count();
        let positions: Vec<_> = entrants.iter().map(position).collect();
        let entrants = entrants.into_iter().zip(positions).collect();
        Self { heading: table_heading(cup), entrants, is_first: cup.round <= 1, standing }
    }

    /// `seconds` is the time that this tick covers, since the table came on.
    pub fn tick(&mut self, seconds: Range<f32>, noises: &mut Noises) {
        for (step, semitones) in [0.0, 2.0, 4.0, 7.0].into_iter().enumerate() {
            if seconds.contains(&(COUNT_SECONDS + STEP_SECONDS * step as f32 / 4.0)) {
                noises.play(Sound::Catch, PICTURE.x / 2.0).volume(0.6).semitones(semitones);
            }
        }
        if seconds.contains(&MOVE_SECONDS) {
            noises.play(Sound::Bundle, PICTURE.x / 2.0).volume(0.7);
        }
        self.entrants.iter_mut().for_each(|(entrant, _)| entrant.tick(Stance::Normal));
    }

    /// As it will be once the points are counted and the rows have moved.
    pub fn describe(&self) -> Vec<Element> {
        let entrants = self.entrants.iter().map(|(entrant, _)| entrant);
        let headings = [tr!("cup-column-gained"), tr!("cup-column-points")];
        let cells = |row: &CupRow| [gained(row), row.points.to_string()];
        let table = describe_table(entrants, self.heading.clone(), headings, cells);
        let standing = self.standing.as_ref().map(|words| Element::status("standing", words));
        [Element::status("headline", &self.heading)]
            .into_iter()
            .chain(standing)
            .chain([table])
            .collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, seconds: f32, blend: f32) {
        let counted = ease_out((seconds - COUNT_SECONDS) / STEP_SECONDS);
        let moved = smoothstep((seconds - MOVE_SECONDS) / STEP_SECONDS);
        let count = (self.entrants.len() + usize::from(self.standing.is_some())).max(1);
        let upright_height = 90.0 + ROW_PITCH * count as f32;
        on_board(canvas, upright_height, |canvas, board| {
            let columns = if board.x > board.y { count.div_ceil(COLUMN_ROWS) } else { 1 };
            let rows = count.div_ceil(columns);
            let width = if columns == 1 { board.x.min(600.0) } else { board.x } - 8.0;
            let height = ROW_PITCH * rows as f32 + 20.0;
            let top = 64.0 + ROW_PITCH * COLUMN_ROWS.saturating_sub(rows) as f32 / 4.0;
            let card = Rect::new((board.x - width) / 2.0, top, width, height);
            let style = TextStyle::new(38.0, palette::GOLD).outlined().within(380.0);
            canvas.text(&self.heading, vec2(board.x / 2.0, top - 30.0), style);
            panel(canvas, card);
            let pitch = vec2((card.w - 16.0) / columns as f32, ROW_PITCH);
            let corner = |position: usize| {
                let cell = vec2((position / rows) as f32, (position % rows) as f32);
                card.point() + 12.0 + cell * pitch
            };
            if let Some(standing) = &self.standing {
                let style = TextStyle::new(25.0, palette::GOLD).within(card.w - 30.0).faded(moved);
                canvas.text(standing, vec2(card.center().x, card.bottom() - 32.0), style);
            }
            // From the foot up, so that whoever climbs passes in front.
            for (position, (entrant, before)) in self.entrants.iter().enumerate().rev() {
                let at = corner(*before).lerp(corner(position), moved);
                let area = Rect::new(at.x, at.y, pitch.x - 8.0, ROW_PITCH - 4.0);
                self.draw_row(canvas, entrant, area, (counted, moved), blend);
            }
        });
    }

    fn draw_row(
        &self,
        canvas: &mut Canvas,
        entrant: &Entrant,
        area: Rect,
        (counted, moved): (f32, f32),
        blend: f32,
    ) {
        let &CupRow { points, place: rank, place_before, .. } = &entrant.row;
        let shown = if moved > 0.5 { Some(rank) } else { (!self.is_first).then_some(place_before) };
        entrant.draw_plate(canvas, area, shown, blend);
        entrant.draw_name(
            canvas,
            vec2(area.x + NAME_INDENT, area.center().y),
            22.0,
            area.w - NAME_INDENT - 140.0,
        );
        let from_right = |x: f32| vec2(area.right() - x, area.center().y);
        if rank != place_before && !self.is_first {
            let (degrees, colour) =
                if rank < place_before { (-90.0, palette::MINT) } else { (90.0, palette::BLUSH) };
            let placement = place(from_right(126.0), degrees, 0.75);
            canvas.draw(picture!("effects/arrow"), placement, colour.faded(moved));
        }
        canvas.text(&gained(&entrant.row), from_right(68.0), TextStyle::right(21.0, palette::GOLD));
        let points =
            lerp(points.saturating_sub(entrant.row.gained).into(), points.into(), counted).round();
        let style = TextStyle::right(28.0, Rgb::WHITE).within(48.0);
        canvas.text(&(points as u16).to_string(), from_right(14.0), style);
    }
}
