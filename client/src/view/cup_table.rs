//! The cup's table, whose rows move to their new places as the round's points are added.

use giftfall_shared::protocol::{CupRow, CupTable};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::Moment;
use super::figure::{Extras, Figure};
use super::naming::Naming;
use crate::art::{Outfit, Rgb, library, picture};
use crate::audio::{Noises, Sound};
use crate::avatar::{Animator, Situation, Stance, TICK_SECONDS, ease_out, lerp, smoothstep};
use crate::paint::{Canvas, PICTURE, TextStyle, palette, place};
use crate::ui::{WELL, on_board, panel};

const COLUMN_ROWS: usize = 8;
pub(super) const ROW_PITCH: f32 = 45.0;
/// When the points start to count up, and when the rows start to move. Each takes `STEP_SECONDS`.
const COUNT_SECONDS: f32 = 0.7;
const MOVE_SECONDS: f32 = 1.7;
const STEP_SECONDS: f32 = 0.8;

/// A row of the cup, as it is shown.
pub(super) struct Entrant {
    pub row: CupRow,
    /// `None` for someone who has left.
    pub actor: Option<(Outfit, Animator)>,
    is_own: bool,
}

/// At most `limit` rows, in their order: those who have left give way, from the foot up.
fn rows_to_show(cup: &CupTable, limit: usize, is_here: impl Fn(&CupRow) -> bool) -> Vec<&CupRow> {
    let mut spare = limit.saturating_sub(cup.rows.iter().filter(|row| is_here(row)).count());
    let mut rows = Vec::new();
    for row in &cup.rows {
        if is_here(row) {
            rows.push(row);
        } else if spare > 0 {
            spare -= 1;
            rows.push(row);
        }
    }
    rows.truncate(limit);
    rows
}

impl Entrant {
    pub fn new(row: &CupRow, moment: &Moment) -> Self {
        let actor = moment.info.seat(row.player).map(|seat| {
            let outfit = Outfit::of(&seat.look, seat.colour);
            let animator = Animator::new(outfit.motions, Vec2::ZERO, 1.0, row.player.0.into());
            (outfit, animator)
        });
        Self { row: row.clone(), actor, is_own: moment.own.contains(&row.player) }
    }

    pub fn all(cup: &CupTable, limit: usize, moment: &Moment) -> Vec<Self> {
        let rows = rows_to_show(cup, limit, |row| moment.info.seat(row.player).is_some());
        rows.into_iter().map(|row| Self::new(row, moment)).collect()
    }

    pub fn tick(&mut self, stance: Stance) {
        if let Some((_, animator)) = &mut self.actor {
            animator.tick(&Situation { stance, ..Situation::default() });
        }
    }

    /// The row's plate, with `rank`, the face and the name in its first `width` units.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, rank: Option<u8>, width: f32, blend: f32) {
        let (colour, y) = (library().wardrobe.team(self.row.colour).main, area.center().y);
        let is_here = self.actor.is_some();
        canvas.fill_box(area, 14.0, if self.is_own { palette::DUSK } else { WELL });
        if self.is_own {
            canvas.outline_box(area, 14.0, 2.5, Rgb::WHITE);
        }
        if let Some(rank) = rank {
            let style = TextStyle::new(23.0, if rank == 1 { palette::GOLD } else { palette::SNOW });
            canvas.text(&rank.to_string(), vec2(area.x + 22.0, y), style);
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
        let note = if is_here { self.row.bot.then_some("bot") } else { Some("left") };
        let naming = Naming { colour: self.row.colour, name: &self.row.name, note };
        naming.draw(canvas, vec2(area.x + 84.0, y), 22.0, width - 84.0);
    }
}

pub(super) struct Table {
    heading: String,
    /// Each with its position before the round, from 0.
    entrants: Vec<(Entrant, usize)>,
    /// Before the first round nobody had a place.
    is_first: bool,
    seconds: f32,
}

impl Table {
    pub fn new(cup: &CupTable, moment: &Moment) -> Self {
        let entrants = Entrant::all(cup, 2 * COLUMN_ROWS, moment);
        // Equals stand in the order of their ids, so that the first table moves too.
        let key = |entrant: &Entrant| (entrant.row.place_before, entrant.row.player);
        let position = |own| entrants.iter().filter(|other| key(other) < key(own)).count();
        let positions: Vec<_> = entrants.iter().map(position).collect();
        let heading = if cup.is_over {
            "The final table".to_owned()
        } else {
            format!("Points after round {} of {}", cup.round, cup.rounds)
        };
        let entrants = entrants.into_iter().zip(positions).collect();
        Self { heading, entrants, is_first: cup.round <= 1, seconds: 0.0 }
    }

    pub fn tick(&mut self, noises: &mut Noises) {
        let before = self.seconds;
        self.seconds += TICK_SECONDS;
        let has_reached = |seconds| (before..self.seconds).contains(&seconds);
        for (step, semitones) in [0.0, 2.0, 4.0, 7.0].into_iter().enumerate() {
            if has_reached(COUNT_SECONDS + STEP_SECONDS * step as f32 / 4.0) {
                noises.play(Sound::Catch, PICTURE.x / 2.0).volume(0.6).semitones(semitones);
            }
        }
        if has_reached(MOVE_SECONDS) {
            noises.play(Sound::Bundle, PICTURE.x / 2.0).volume(0.7);
        }
        self.entrants.iter_mut().for_each(|(entrant, _)| entrant.tick(Stance::Normal));
    }

    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        let seconds = self.seconds + (blend - 1.0) * TICK_SECONDS;
        let counted = ease_out((seconds - COUNT_SECONDS) / STEP_SECONDS);
        let moved = smoothstep((seconds - MOVE_SECONDS) / STEP_SECONDS);
        let upright_height = 90.0 + ROW_PITCH * self.entrants.len() as f32;
        on_board(canvas, upright_height, |canvas, board| {
            let count = self.entrants.len().max(1);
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
        let &CupRow { points, gained, place: rank, place_before, .. } = &entrant.row;
        let shown = if moved > 0.5 { Some(rank) } else { (!self.is_first).then_some(place_before) };
        entrant.draw(canvas, area, shown, area.w - 140.0, blend);
        let from_right = |x: f32| vec2(area.right() - x, area.center().y);
        if rank != place_before && !self.is_first {
            let (degrees, colour) =
                if rank < place_before { (-90.0, palette::MINT) } else { (90.0, palette::BLUSH) };
            let placement = place(from_right(126.0), degrees, 0.75);
            canvas.draw(picture!("effects/arrow"), placement, colour.faded(moved));
        }
        if gained > 0 {
            let style = TextStyle::right(21.0, palette::GOLD);
            canvas.text(&format!("+{gained}"), from_right(68.0), style);
        }
        let points = lerp(points.saturating_sub(gained).into(), points.into(), counted).round();
        let style = TextStyle::right(28.0, Rgb::WHITE).within(48.0);
        canvas.text(&(points as u16).to_string(), from_right(14.0), style);
    }
}

#[cfg(test)]
mod tests {
    use giftfall_shared::sim::PlayerId;

    use super::*;

    #[test]
    fn a_long_table_keeps_everyone_who_is_here_and_the_best_of_those_who_left() {
        let row = |id: u8| CupRow {
            player: PlayerId(id.into()),
            name: String::new(),
            colour: 0,
            bot: false,
            points: 0,
            gained: 0,
            place: id,
            place_before: id,
            award: None,
        };
        let cup = CupTable { rows: (1..=20).map(row).collect(), ..CupTable::default() };
        let shown = rows_to_show(&cup, 5, |row| [2, 11, 20].contains(&row.place));
        assert_eq!(shown.iter().map(|row| row.place).collect::<Vec<_>>(), [1, 2, 3, 11, 20]);
    }
}
