//! The top of the table as it would be if every heat ended now, or the final's race with its cheers.
//! Rows glide to their new places.

use std::collections::BTreeMap;

use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::PlayerId;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::guests::FittedName;
use super::places::LIVE_TABLE;
use crate::art::{Rgb, library, picture};
use crate::avatar::lerp;
use crate::paint::{Canvas, TextStyle, palette};
use crate::ui::{Element, WELL};
use crate::view::{Moment, draw_emblem};
use crate::words::{self, tr};

const MAX_ROWS: usize = 12;
const HEADING_HEIGHT: f32 = 50.0;
const TALLEST_ROW: f32 = 84.0;
/// The share of the way to its place that a row goes in a tick.
const GLIDE: f32 = 0.16;

/// What the room says of one player.
struct Entry<'a> {
    player: PlayerId,
    name: &'a str,
    colour: u8,
    /// Points, and what parts equal points. In the final it is the score.
    merit: (u16, u16),
}

struct Row {
    player: PlayerId,
    name: FittedName,
    colour: u8,
    place: u16,
    figure: u16,
    /// They play in the heat that is on show.
    is_on_show: bool,
    /// Counted in rows, on the last two ticks.
    depths: [f32; 2],
}

#[derive(Default)]
pub(super) struct LiveTable {
    rows: Vec<Row>,
    is_final: bool,
    cheers: BTreeMap<PlayerId, u32>,
}

/// Best first. Until play has brought a live table, it is the cup's own.
fn entries<'a>(moment: &Moment<'a>, room: &'a Confirmed) -> Vec<Entry<'a>> {
    let entry = |player, name, colour, merit| Entry { player, name, colour, merit };
    if room.party.heat.is_final {
        let finalists = moment.ranking().into_iter().filter_map(|rank| {
            let seat = moment.info.seat(rank.player)?;
            Some(entry(rank.player, &seat.name, seat.colour, (rank.score, 0)))
        });
        finalists.collect()
    } else if room.live_table.is_empty() {
        let rows = moment.cup().into_iter().flat_map(|cup| &cup.rows);
        let rows = rows.enumerate().take_while(|(above, row)| usize::from(row.place) <= above + 1);
        rows.map(|(_, row)| entry(row.player, &row.name, row.colour, (row.points, 0))).collect()
    } else {
        let rows = room.live_table.iter().map(|row| {
            let score = row.playing.map_or(0, |(_, score)| score);
            entry(row.player, &row.name, row.colour, (row.points, score))
        });
        rows.collect()
    }
}

impl LiveTable {
    pub fn tick(&mut self, moment: &Moment, room: &Confirmed, is_calm: bool) {
        self.is_final = room.party.heat.is_final;
        let (entries, mut before) = (entries(moment, room), std::mem::take(&mut self.rows));
        for (index, entry) in entries.iter().take(MAX_ROWS).enumerate() {
            let is_theirs = |row: &Row| row.player == entry.player && row.name.whole == entry.name;
            let (name, depth) = match before.iter().position(is_theirs) {
                Some(known) => {
                    let Row { name, depths: [_, depth], .. } = before.swap_remove(known);
                    (name, depth)
                }
                None => (FittedName::new(entry.name), index as f32),
            };
            let ahead = entries[..index].iter().take_while(|other| other.merit != entry.merit);
            self.rows.push(Row {
                player: entry.player,
                name,
                colour: entry.colour,
                place: ahead.count() as u16 + 1,
                figure: entry.merit.0,
                is_on_show: moment.info.seat(entry.player).is_some(),
                depths: [depth, lerp(depth, index as f32, if is_calm { 1.0 } else { GLIDE })],
            });
        }
    }

    pub fn cheer(&mut self, cheers: &[(PlayerId, u16)]) {
        for &(player, count) in cheers {
            if self.rows.iter().any(|row| row.player == player) {
                let total = self.cheers.entry(player).or_default();
                *total = total.saturating_add(count.into());
            }
        }
    }

    fn cheers_for(&self, row: &Row) -> u32 {
        self.cheers.get(&row.player).copied().unwrap_or(0)
    }

    fn heading(&self) -> String {
        if self.is_final { tr!("live-table-final") } else { tr!("live-table") }
    }

    pub fn describe(&self) -> Element {
        let figure = if self.is_final { tr!("recap-score") } else { tr!("cup-column-points") };
        let headings = [tr!("table-place"), tr!("table-player"), figure];
        let headings = headings.into_iter().chain(self.is_final.then(|| tr!("live-table-cheers")));
        let row = |row: &Row| {
            let cells = [words::place(row.place), row.name.whole.clone(), row.figure.to_string()];
            let cheers = self.is_final.then(|| self.cheers_for(row).to_string());
            Element::row(("row", row.player), cells.into_iter().chain(cheers))
        };
        Element::table("live", self.heading(), headings, self.rows.iter().map(row))
    }

    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        let style = TextStyle::new(32.0, palette::GOLD).within(LIVE_TABLE.w);
        canvas.text(&self.heading(), vec2(LIVE_TABLE.center().x, LIVE_TABLE.y + 22.0), style);
        let slots = if self.is_final { self.rows.len().max(1) } else { MAX_ROWS };
        let pitch = ((LIVE_TABLE.h - HEADING_HEIGHT) / slots as f32).min(TALLEST_ROW);
        // From the foot up, so that whoever climbs passes in front.
        for row in self.rows.iter().rev() {
            let depth = lerp(row.depths[0], row.depths[1], blend);
            let y = LIVE_TABLE.y + HEADING_HEIGHT + pitch * depth;
            self.draw_row(canvas, row, Rect { y, h: pitch - 5.0, ..LIVE_TABLE });
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, row: &Row, area: Rect) {
        canvas.replace_text_in(area);
        let is_lit = row.is_on_show && !self.is_final;
        canvas.fill_box(area, 12.0, if is_lit { palette::DUSK } else { WELL });
        canvas.outline_box(area, 12.0, 2.5, if is_lit { palette::GOLD } else { palette::DUSK });
        let y = area.y + area.h * if self.is_final { 0.33 } else { 0.5 };
        let at = |x: f32| vec2(area.x + x, y);
        let ink = if row.place == 1 { palette::GOLD } else { palette::FROST };
        canvas.text(&row.place.to_string(), at(20.0), TextStyle::new(22.0, ink));
        draw_emblem(canvas, row.colour, at(50.0), 25.0, Rgb::WHITE);
        let name = |size| TextStyle::left(size, palette::SNOW);
        row.name.draw(canvas, at(68.0), (26.0, area.w - 68.0 - 54.0), name);
        let style = TextStyle::right(28.0, Rgb::WHITE).within(42.0);
        canvas.text(&row.figure.to_string(), at(area.w - 9.0), style);
        if self.is_final {
            self.draw_cheers(canvas, row, vec2(area.x + 50.0, area.y + area.h * 0.76));
        }
    }

    /// A heart at `left`, a bar that compares them with the crowd's favourite, and the count.
    fn draw_cheers(&self, canvas: &mut Canvas, row: &Row, left: Vec2) {
        let (cheers, most) = (self.cheers_for(row), self.cheers.values().copied().max());
        canvas.stamp(picture!("effects/heart"), left, 0.55, palette::BLUSH);
        let track = Rect::new(left.x + 18.0, left.y - 5.0, 128.0, 10.0);
        canvas.fill_box(track, 5.0, palette::NIGHT);
        if let Some(most) = most.filter(|_| cheers > 0) {
            let width = lerp(track.h, track.w, cheers as f32 / most as f32);
            let colour = library().wardrobe.seat(row.colour).main;
            canvas.fill_box(Rect { w: width, ..track }, 5.0, colour);
        }
        let style = TextStyle::right(19.0, palette::BLUSH).within(54.0);
        canvas.text(&cheers.to_string(), vec2(LIVE_TABLE.right() - 9.0, left.y), style);
    }
}
