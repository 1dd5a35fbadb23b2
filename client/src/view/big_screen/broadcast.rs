//! The frame round a heat in play: the live table beside it, and below it its title with either the
//! other heats or, in the final, the sky.

use giftfall_shared::protocol::HeatInfo;
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::PlayerId;
use glam::{Vec2, vec2};

use super::guests::Guests;
use super::live_table::LiveTable;
use super::places::{ARENA, BAND, TITLE};
use super::sky_row::SkyRow;
use crate::avatar::TICK_SECONDS;
use crate::paint::{Canvas, TextStyle, palette};
use crate::ui::{Element, WELL, centred};
use crate::view::maths::pop;
use crate::view::{Moment, heat_title};
use crate::words::tr;

const RIM: f32 = 4.0;
const HEATS_TO_A_ROW: u8 = 16;
const WIDEST_HEAT_PITCH: f32 = 84.0;

#[derive(Default)]
pub(super) struct Broadcast {
    heat: HeatInfo,
    /// Since the cut to this heat.
    seconds: f32,
    title: String,
    subtitle: String,
    /// Over the heats, or over the sky.
    caption: String,
    table: LiveTable,
    sky: SkyRow,
}

impl Broadcast {
    pub fn tick(&mut self, moment: &Moment, room: &Confirmed, guests: &mut Guests, is_calm: bool) {
        let (heat, count) = (room.party.heat, room.party.count);
        self.seconds = if heat.number == self.heat.number { self.seconds } else { 0.0 };
        self.seconds += TICK_SECONDS;
        self.heat = heat;
        let round =
            room.cup().map(|cup| tr!("broadcast-round", round = cup.round, rounds = cup.rounds));
        let people = count.people.saturating_sub(count.waiting);
        let playing = tr!("broadcast-playing", people);
        let mut lines = [heat_title(heat), round, Some(playing)].into_iter().flatten();
        self.title = lines.next().unwrap_or_default();
        self.subtitle = lines.next().unwrap_or_default();
        self.caption = match self.shows_heats() {
            true => tr!("broadcast-heats", people),
            false => tr!("broadcast-sky", people = count.waiting),
        };
        self.table.tick(moment, room, is_calm);
        if !self.shows_heats() {
            self.sky.tick(room, guests, is_calm);
        }
    }

    fn shows_heats(&self) -> bool {
        self.heat.of > 1
    }

    pub fn cheer(&mut self, cheers: &[(PlayerId, u16)]) {
        self.table.cheer(cheers);
        self.sky.cheer();
    }

    pub fn describe(&self) -> Vec<Element> {
        vec![
            Element::status("title", &self.title),
            Element::text("caption", &self.caption).with_value(&self.subtitle),
            self.table.describe(),
        ]
    }

    pub fn draw(&self, canvas: &mut Canvas, guests: &Guests, blend: f32) {
        let (corner, window) = (canvas.viewport.to_pixels(ARENA).round(), canvas.viewport.pixels);
        let rim = (RIM * canvas.viewport.scale).ceil();
        let colour = if self.heat.is_final { palette::GOLD } else { palette::DUSK };
        canvas.fill_pixels(corner * Vec2::X, window, palette::NIGHT);
        canvas.fill_pixels(corner * Vec2::Y, vec2(corner.x, window.y), palette::NIGHT);
        canvas.fill_pixels(corner * Vec2::X, corner + rim, colour);
        canvas.fill_pixels(corner * Vec2::Y, corner + rim, colour);

        let style = TextStyle::new(66.0, palette::GOLD).within(TITLE.w);
        let title = TITLE.center() - Vec2::Y * 22.0;
        canvas.text(&self.title, title, style.zoomed(pop(self.seconds / 0.35)));
        let style = TextStyle::new(32.0, palette::SNOW).within(TITLE.w);
        canvas.text(&self.subtitle, TITLE.center() + Vec2::Y * 40.0, style);
        if self.shows_heats() {
            self.draw_heats(canvas);
        } else {
            self.sky.draw(canvas, guests, blend);
        }
        let style = TextStyle::new(27.0, palette::FROST).within(BAND.w);
        canvas.text(&self.caption, vec2(BAND.center().x, BAND.y + 18.0), style);
        self.table.draw(canvas, blend);
    }

    /// A tile for each, with the one on show lit.
    fn draw_heats(&self, canvas: &mut Canvas) {
        let rows = self.heat.of.div_ceil(HEATS_TO_A_ROW);
        let columns = self.heat.of.div_ceil(rows);
        let pitch =
            vec2((BAND.w / f32::from(columns)).min(WIDEST_HEAT_PITCH), 96.0 / f32::from(rows));
        let grid = centred(
            vec2(BAND.center().x, BAND.bottom() - 48.0),
            pitch.x * f32::from(columns),
            pitch.y * f32::from(rows),
        );
        for index in 0..self.heat.of {
            let cell = vec2(f32::from(index % columns), f32::from(index / columns)) + 0.5;
            let side = pitch.min_element() - 7.0;
            let tile = centred(grid.point() + cell * pitch, pitch.x - 7.0, side);
            let (fill, ink) = match index + 1 == self.heat.number {
                true => (palette::GOLD, palette::INK),
                false => (WELL, palette::FROST),
            };
            canvas.fill_box(tile, 12.0, fill);
            canvas.text(&(index + 1).to_string(), tile.center(), TextStyle::new(side * 0.6, ink));
        }
    }
}
