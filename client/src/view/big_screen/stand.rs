//! A grandstand: ledges one above another, each filled from its middle outwards.
//!
//! It has few sizes, so that an arrival seldom moves anyone else.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::guests::Guest;
use crate::paint::{Canvas, palette};
use crate::view::Figure;

/// Columns, rows and the size of a name, from the roomiest.
const SIZES: [(usize, usize, f32); 10] = [
    (6, 2, 32.0),
    (7, 3, 28.0),
    (7, 4, 26.0),
    (7, 7, 26.0),
    (8, 9, 23.0),
    (8, 12, 22.0),
    (6, 21, 22.0),
    (7, 24, 19.0),
    (7, 30, 18.0),
    (8, 33, 17.0),
];
/// With more rows than the first, only heads show above the ledges. With more than the second, each is
/// beside its name: a head is far narrower than a name, and above it would leave most of a row empty.
const MOST_ROWS_OF_FIGURES: usize = 4;
const MOST_ROWS_OVER_NAMES: usize = 12;
/// The room that a figure and a head want. The tip of a head's hat may go behind the next ledge.
const FIGURE: Vec2 = vec2(130.0, 236.0);
const HEAD: Vec2 = vec2(84.0, 74.0);
/// With a broad face, and hair or a beard that stands out from it.
const WIDEST_HEAD: f32 = 104.0;
/// From a head's middle down to the ledge that its chin rests on.
const CHIN: f32 = 25.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stand {
    area: Rect,
    columns: usize,
    rows: usize,
    ledge_height: f32,
    pub name_size: f32,
}

impl Stand {
    /// The roomiest that holds `people`, each with their name on the ledge.
    pub fn with_names(area: Rect, people: usize) -> Self {
        let roomiest = SIZES.into_iter().find(|(columns, rows, _)| columns * rows >= people);
        let (columns, rows, name_size) = roomiest.unwrap_or(SIZES[SIZES.len() - 1]);
        let ledge_height = match rows {
            ..=MOST_ROWS_OVER_NAMES => name_size * 1.25,
            _ => area.h / rows as f32 - 3.0,
        };
        Self { area, columns, rows, ledge_height, name_size }
    }

    pub const fn nameless(area: Rect, columns: usize, rows: usize, ledge_height: f32) -> Self {
        Self { area, columns, rows, ledge_height, name_size: 0.0 }
    }

    pub fn capacity(&self) -> usize {
        self.columns * self.rows
    }

    fn pitch(&self) -> Vec2 {
        self.area.size() / vec2(self.columns as f32, self.rows as f32)
    }

    fn shows_figures(&self) -> bool {
        self.name_size > 0.0 && self.rows <= MOST_ROWS_OF_FIGURES
    }

    /// Whether the heads are on the ledges, and so must be drawn after them.
    pub fn has_heads_beside_names(&self) -> bool {
        self.rows > MOST_ROWS_OVER_NAMES
    }

    pub fn scale(&self) -> f32 {
        if self.has_heads_beside_names() {
            return self.pitch().y / HEAD.y;
        }
        let room = self.pitch() - Vec2::Y * self.ledge_height;
        (room / if self.shows_figures() { FIGURE } else { HEAD }).min_element()
    }

    /// A place's stretch of its ledge. Places count from 0, at the front.
    pub fn plate(&self, place: usize) -> Rect {
        let (row, turn, pitch) = (place / self.columns, place % self.columns, self.pitch());
        let middle = (self.columns - 1) / 2;
        let column = if turn % 2 == 1 { middle + turn.div_ceil(2) } else { middle - turn / 2 };
        let top = self.area.bottom() - pitch.y * row as f32 - self.ledge_height;
        Rect::new(self.area.x + pitch.x * column as f32, top, pitch.x, self.ledge_height)
    }

    /// What a head leaves of a place's plate.
    pub fn name_area(&self, place: usize) -> Rect {
        let (plate, margin) = (self.plate(place), self.name_size * 0.2);
        let head = if self.has_heads_beside_names() { WIDEST_HEAD * self.scale() } else { 0.0 };
        Rect { x: plate.x + head + margin, w: plate.w - head - 2.0 * margin, ..plate }
    }

    /// What a figure stands on, or a chin rests on.
    pub fn foothold(&self, place: usize) -> Vec2 {
        let plate = self.plate(place);
        if self.has_heads_beside_names() {
            return vec2(plate.x + HEAD.x * self.scale() / 2.0 + 2.0, plate.bottom() - 2.0);
        }
        vec2(plate.center().x, plate.y)
    }

    /// Beside the shoulder or the cheek of whoever has that place.
    pub fn badge_spot(&self, place: usize) -> Vec2 {
        let offset = match (self.shows_figures(), self.has_heads_beside_names()) {
            (true, _) => vec2(44.0, -22.0),
            (_, true) => vec2(-28.0, -10.0),
            _ => vec2(36.0, -14.0),
        };
        self.foothold(place) + offset * self.scale()
    }

    /// `foothold` may be on the way to a place. Draw the places in their order, so that no hat hides a face.
    pub fn draw_guest(
        &self,
        canvas: &mut Canvas,
        guest: &Guest,
        foothold: Vec2,
        blend: f32,
        dress: impl FnOnce(&mut Figure),
    ) {
        let rise = if self.shows_figures() { 0.0 } else { CHIN * self.scale() };
        let mut figure = guest.figure(foothold - Vec2::Y * rise, self.scale(), blend);
        dress(&mut figure);
        if self.shows_figures() { figure.draw(canvas) } else { figure.draw_portrait(canvas) }
    }

    /// As far as the first `people` places reach.
    pub fn draw_ledges(&self, canvas: &mut Canvas, people: usize) {
        for first in (0..people).step_by(self.columns) {
            let plates = (first..people.min(first + self.columns)).map(|place| self.plate(place));
            let ledge = plates.fold(self.plate(first), Rect::combine_with);
            let snow = if self.has_heads_beside_names() {
                0.0
            } else {
                (self.ledge_height * 0.1).max(2.0)
            };
            canvas.fill_box(Rect { y: ledge.y - snow, ..ledge }, 8.0, palette::FROST);
            canvas.fill_box(ledge, 8.0, palette::NIGHT);
        }
    }
}

#[cfg(test)]
mod tests {
    use giftfall_shared::protocol::MAX_PEOPLE;

    use super::super::places::STAND;
    use super::*;
    use crate::ui::inset;

    #[test]
    fn at_every_size_each_person_has_a_plate_of_their_own_on_the_stand() {
        for people in 0..=MAX_PEOPLE {
            let stand = Stand::with_names(STAND, people);
            let plates: Vec<_> = (0..people).map(|place| inset(stand.plate(place), 0.1)).collect();
            for (place, plate) in plates.iter().enumerate() {
                assert!(STAND.contains(plate.point()), "{place} of {people}");
                assert!(STAND.contains(plate.point() + plate.size()), "{place} of {people}");
                assert!(plates[..place].iter().all(|other| !other.overlaps(plate)));
            }
        }
    }
}
