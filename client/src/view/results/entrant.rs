//! A row of the cup, as its table and its champion's list show it.

use giftfall_shared::protocol::{CupRow, CupTable};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::Looks;
use crate::art::{Outfit, Rgb, library, picture};
use crate::avatar::{Animator, Situation, Stance};
use crate::paint::{Canvas, TextStyle, palette, place};
use crate::ui::{Element, WELL};
use crate::view::naming::Note;
use crate::view::{Extras, Figure, Moment, Naming};
use crate::words::{self, tr};

pub(super) const ROW_PITCH: f32 = 45.0;

/// From a row's left edge to its emblem.
pub(super) const NAME_INDENT: f32 = 84.0;

pub(super) struct Entrant {
    pub row: CupRow,
    /// `None` for someone whose look this client has never been told.
    pub actor: Option<(Outfit, Animator)>,
    note: Option<Note>,
    is_own: bool,
}

/// At most `limit` rows, in their order: those that need not stay give way, from the foot up.
fn rows_to_show(all: &[CupRow], limit: usize, stays: impl Fn(&CupRow) -> bool) -> Vec<&CupRow> {
    let mut spare = limit.saturating_sub(all.iter().filter(|row| stays(row)).count());
    let mut rows = Vec::new();
    for row in all {
        if stays(row) {
            rows.push(row);
        } else if spare > 0 {
            spare -= 1;
            rows.push(row);
        }
    }
    rows.truncate(limit);
    rows
}

/// In a party's table, the best of this machine's people, and the last who has a better place.
pub(super) fn own_and_rival<'a>(moment: &Moment<'a>) -> Option<(&'a CupRow, Option<&'a CupRow>)> {
    let table = &moment.room.filter(|_| moment.is_a_party())?.table;
    let own = table.iter().find(|row| moment.is_own(row.player))?;
    Some((own, table.iter().rfind(|row| row.place < own.place)))
}

impl Entrant {
    pub fn new(row: &CupRow, moment: &Moment, looks: &Looks) -> Self {
        let seat = moment.info.seat(row.player);
        let colour = seat.map_or(row.colour, |seat| seat.colour);
        let actor = looks.of(row.player, moment).map(|look| {
            let outfit = Outfit::of(look, colour);
            (outfit, Animator::new(outfit.motions, Vec2::ZERO, 1.0, row.player.0.into()))
        });
        let is_own = moment.is_own(row.player);
        // Whoever has passed the host's role on still has the list, but it is no longer kept up.
        let told = moment.room.filter(|room| room.is_full_host() || room.is_big_screen());
        let people = told.map_or(&[][..], |room| &room.people);
        let person = people.iter().find(|person| person.id == row.player);
        let knows_everyone = !moment.is_a_party() || !people.is_empty();
        let note = match (seat, person) {
            (Some(seat), _) => Naming::of(seat).note,
            (_, Some(person)) if !person.connected => Some(Note::Away),
            _ if row.bot => Some(Note::Bot),
            (_, None) if knows_everyone && !is_own => Some(Note::Left),
            _ => None,
        };
        Self { row: row.clone(), actor, note, is_own }
    }

    /// Those who are here. Of a party they are the best, one's own people, and who is just ahead.
    pub fn all(cup: &CupTable, limit: usize, moment: &Moment, looks: &Looks) -> Vec<Self> {
        let rows = match moment.room.filter(|_| moment.is_a_party()) {
            Some(room) => {
                let rival = own_and_rival(moment).and_then(|(_, rival)| rival);
                rows_to_show(&room.table, limit, |row| {
                    moment.is_own(row.player) || Some(row) == rival
                })
            }
            None => rows_to_show(&cup.rows, limit, |row| moment.info.seat(row.player).is_some()),
        };
        rows.into_iter().map(|row| Self::new(row, moment, looks)).collect()
    }

    pub fn tick(&mut self, stance: Stance) {
        if let Some((_, animator)) = &mut self.actor {
            animator.tick(&Situation { stance, ..Situation::default() });
        }
    }

    fn naming(&self) -> Naming<'_> {
        Naming { colour: self.row.colour, name: &self.row.name, note: self.note }
    }

    /// With `rank` and the face.
    pub fn draw_plate(&self, canvas: &mut Canvas, area: Rect, rank: Option<u16>, blend: f32) {
        let y = area.center().y;
        canvas.fill_box(area, 14.0, if self.is_own { palette::DUSK } else { WELL });
        if self.is_own {
            canvas.outline_box(area, 14.0, 2.5, Rgb::WHITE);
        }
        if let Some(rank) = rank {
            let style = TextStyle::new(23.0, if rank == 1 { palette::GOLD } else { palette::SNOW });
            canvas.text(&rank.to_string(), vec2(area.x + 22.0, y), style.within(36.0));
        }
        let face = vec2(area.x + 60.0, y);
        let Some((outfit, animator)) = &self.actor else {
            let colour = library().wardrobe.seat(self.row.colour).main.mix(Rgb::WHITE, 0.35);
            return canvas.stamp(picture!("signs/stranger"), face, 0.95, colour);
        };
        let mut portrait = Figure::new(animator.pose(blend), outfit, Extras::default());
        portrait.pose.posture.turn = 0.6;
        portrait.frame = place(face + Vec2::Y * 3.0, 0.0, 0.45);
        portrait.draw_portrait(canvas);
    }

    pub fn draw_name(&self, canvas: &mut Canvas, left: Vec2, size: f32, width: f32) {
        self.naming().draw_with(self.row.help, canvas, left, size, width);
    }
}

/// Each row has a place, a name, and then its `cells` under the `headings`.
pub(super) fn describe_table<'a, const COLUMNS: usize>(
    entrants: impl Iterator<Item = &'a Entrant>,
    label: String,
    headings: [String; COLUMNS],
    cells: impl Fn(&CupRow) -> [String; COLUMNS],
) -> Element {
    let row = |entrant: &Entrant| {
        let who = [words::place(entrant.row.place), entrant.naming().whole_with(entrant.row.help)];
        Element::row(("row", entrant.row.player), who.into_iter().chain(cells(&entrant.row)))
    };
    let headings = [tr!("table-place"), tr!("table-player")].into_iter().chain(headings);
    Element::table("cup", label, headings, entrants.map(row))
}

#[cfg(test)]
mod tests {
    use giftfall_shared::sim::PlayerId;

    use super::*;

    #[test]
    fn a_long_table_keeps_everyone_who_is_here_and_the_best_of_those_who_left() {
        let row = |id: u16| CupRow {
            player: PlayerId(id),
            name: String::new(),
            colour: 0,
            bot: false,
            points: 0,
            gained: 0,
            place: id,
            place_before: id,
            help: Default::default(),
            times_last: 0,
            award: None,
        };
        let rows: Vec<_> = (1..=20).map(row).collect();
        let shown = rows_to_show(&rows, 5, |row| [2, 11, 20].contains(&row.place));
        assert_eq!(shown.iter().map(|row| row.place).collect::<Vec<_>>(), [1, 2, 3, 11, 20]);
    }
}
