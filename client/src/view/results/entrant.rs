//! A row of the cup, as its table and its champion's list show it.

use giftfall_shared::protocol::{CupRow, CupTable};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::{Outfit, Rgb, library, picture};
use crate::avatar::{Animator, Situation, Stance};
use crate::paint::{Canvas, TextStyle, palette, place};
use crate::ui::{Element, WELL};
use crate::view::naming::Note;
use crate::view::{Extras, Figure, Moment, Naming};
use crate::words::{self, tr};

pub(super) const ROW_PITCH: f32 = 45.0;

pub(super) struct Entrant {
    pub row: CupRow,
    /// `None` for someone who has left, or whose look this client is not told.
    pub actor: Option<(Outfit, Animator)>,
    has_left: bool,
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
    pub fn new(row: &CupRow, moment: &Moment) -> Self {
        let actor = moment.look_of(row.player).map(|(look, colour)| {
            let outfit = Outfit::of(look, colour);
            let animator = Animator::new(outfit.motions, Vec2::ZERO, 1.0, row.player.0.into());
            (outfit, animator)
        });
        let is_own = moment.is_own(row.player);
        let knows_everyone =
            !moment.is_a_party() || moment.room.is_some_and(|room| !room.people.is_empty());
        let has_left = actor.is_none() && knows_everyone && !is_own;
        Self { row: row.clone(), actor, has_left, is_own }
    }

    /// Those who are here. Of a party they are the best, one's own people, and who is just ahead.
    pub fn all(cup: &CupTable, limit: usize, moment: &Moment) -> Vec<Self> {
        let rows = match moment.room.filter(|_| moment.is_a_party()) {
            Some(room) => {
                let rival = own_and_rival(moment).and_then(|(_, rival)| rival);
                rows_to_show(&room.table, limit, |row| {
                    moment.is_own(row.player) || Some(row) == rival
                })
            }
            None => rows_to_show(&cup.rows, limit, |row| moment.info.seat(row.player).is_some()),
        };
        rows.into_iter().map(|row| Self::new(row, moment)).collect()
    }

    pub fn tick(&mut self, stance: Stance) {
        if let Some((_, animator)) = &mut self.actor {
            animator.tick(&Situation { stance, ..Situation::default() });
        }
    }

    fn naming(&self) -> Naming<'_> {
        let note = if self.has_left { Some(Note::Left) } else { self.row.bot.then_some(Note::Bot) };
        Naming { colour: self.row.colour, name: &self.row.name, note }
    }

    /// The row's plate, with `rank`, the face and the name in its first `width` units.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, rank: Option<u16>, width: f32, blend: f32) {
        let (colour, y) = (library().wardrobe.seat(self.row.colour).main, area.center().y);
        canvas.fill_box(area, 14.0, if self.is_own { palette::DUSK } else { WELL });
        if self.is_own {
            canvas.outline_box(area, 14.0, 2.5, Rgb::WHITE);
        }
        if let Some(rank) = rank {
            let style = TextStyle::new(23.0, if rank == 1 { palette::GOLD } else { palette::SNOW });
            canvas.text(&rank.to_string(), vec2(area.x + 22.0, y), style.within(36.0));
        }
        let face = vec2(area.x + 60.0, y);
        if let Some((outfit, animator)) = &self.actor {
            let mut portrait = Figure::new(animator.pose(blend), outfit, Extras::default());
            portrait.pose.posture.turn = 0.6;
            portrait.frame = place(face + Vec2::Y * 3.0, 0.0, 0.45);
            portrait.draw_portrait(canvas);
        } else {
            canvas.stamp(picture!("effects/dot"), face, 1.2, colour.faded(0.6));
        }
        self.naming().draw(canvas, vec2(area.x + 84.0, y), 22.0, width - 84.0);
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
        let who = [words::place(entrant.row.place), entrant.naming().whole()];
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
            award: None,
        };
        let rows: Vec<_> = (1..=20).map(row).collect();
        let shown = rows_to_show(&rows, 5, |row| [2, 11, 20].contains(&row.place));
        assert_eq!(shown.iter().map(|row| row.place).collect::<Vec<_>>(), [1, 2, 3, 11, 20]);
    }
}
