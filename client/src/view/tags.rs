//! What goes with each figure: its name, its stamina, and the pointer that says "this is you".

use giftfall_shared::protocol::SeatInfo;
use giftfall_shared::sim::{Phase, Rules};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::actor::Actor;
use super::{Stage, ground};
use crate::art::{Rgb, library, picture};
use crate::paint::{Canvas, PICTURE, TextStyle, palette, place};
use crate::ui::centred;

const NAME_SIZE: f32 = 21.0;
const MAX_NAME_WIDTH: f32 = 170.0;
const GAP: f32 = 14.0;
const MAX_STRAY: f32 = 125.0;

/// A name, with whatever everyone must know about its owner.
pub fn label(seat: &SeatInfo) -> String {
    match seat {
        SeatInfo { connected: false, .. } => format!("{} · away", seat.name),
        SeatInfo { bot: true, .. } => format!("{} · bot", seat.name),
        _ => seat.name.clone(),
    }
}

/// A seat's colour, pale enough to be read on a panel.
pub fn name_colour(seat: &SeatInfo) -> Rgb {
    library().wardrobe.team(seat.colour).main.mix(Rgb::WHITE, 0.4)
}

pub(super) fn draw(canvas: &mut Canvas, stage: &Stage, blend: f32, seconds: f32) {
    let mut row = Vec::new();
    for actor in &stage.actors {
        let text = label(&actor.seat);
        let padding = if actor.is_own { 24.0 } else { 0.0 };
        let width = canvas.text_width(&text, NAME_SIZE).min(MAX_NAME_WIDTH) + padding;
        row.push((actor, actor.drawn_root(blend), text, width));
    }
    row.sort_by(|one, other| one.1.x.total_cmp(&other.1.x));
    let wishes: Vec<_> = row.iter().map(|(_, root, _, width)| (root.x, width + GAP)).collect();

    let is_alone_here = row.iter().filter(|(actor, ..)| actor.is_own).count() == 1;
    let own = row.iter().position(|(actor, ..)| actor.is_own && is_alone_here);
    let pinned = own.map(|own| (spread(&[wishes[own]])[0], wishes[own].1));
    for (&(actor, root, ref text, width), x) in row.iter().zip(spread(&wishes)) {
        let x = pinned.filter(|_| actor.is_own).map_or(x, |(x, _)| x);
        let at = vec2(x, ground() + 50.0);
        // In a scrum, a name that has been pushed off its owner, or under the player's own, gives way.
        let clearance = pinned
            .map_or(f32::MAX, |(own_x, own_width)| (x - own_x).abs() - (width + own_width) / 2.0);
        let opacity = ((MAX_STRAY - (x - root.x).abs()) / 30.0).min(clearance / 12.0 + 1.0);
        let style = TextStyle::new(NAME_SIZE, actor.colour().mix(Rgb::WHITE, 0.35)).outlined();
        if actor.is_own {
            let plate = centred(at, width, 32.0);
            canvas.fill_box(plate, 16.0, palette::INK);
            canvas.outline_box(plate, 16.0, 3.0, actor.colour());
            canvas.text(text, at, TextStyle::new(NAME_SIZE, Rgb::WHITE).within(MAX_NAME_WIDTH));
            let above = root + vec2(0.0, -238.0 + 4.0 * (seconds * 5.0).sin());
            let (pointer, dyes) = (picture!("effects/pointer"), &actor.outfit.dyes);
            canvas.draw_dyed(pointer, dyes, place(above, 0.0, 1.0), Rgb::WHITE);
        } else {
            canvas.text(text, at, style.within(MAX_NAME_WIDTH).faded(opacity));
        }
        if stage.phase == Phase::Lobby && actor.seat.ready && actor.seat.member.is_some() {
            canvas.stamp(picture!("effects/tick"), root + vec2(46.0, -196.0), 1.35, Rgb::WHITE);
        }
        draw_stamina(canvas, actor, vec2(root.x, actor.floor() + 20.0), &stage.rules);
    }
}

fn draw_stamina(canvas: &mut Canvas, actor: &Actor, at: Vec2, rules: &Rules) {
    let full = rules.moving.stamina_full as f32;
    let level = (actor.player.stamina.level as f32 / full).clamp(0.0, 1.0);
    let opacity = ((1.0 - level) * 14.0).min(if actor.is_own { 1.0 } else { 0.55 });
    if opacity > 0.0 {
        let (width, height) = if actor.is_own { (76.0, 10.0) } else { (48.0, 7.0) };
        let track = centred(at, width, height);
        canvas.fill_box(track, 5.0, palette::INK.faded(opacity));
        let bar = Rect::new(track.x + 2.0, track.y + 2.0, (width - 4.0) * level, height - 4.0);
        let colour = if actor.player.status.exhausted { Rgb::hex(0x8a86a8) } else { palette::GOLD };
        canvas.fill_box(bar, 3.0, colour.faded(opacity));
    }
}

/// Centres for labels that would like to be at `(x, width)`, in order, moved as little as keeps
/// them apart and on screen.
fn spread(wishes: &[(f32, f32)]) -> Vec<f32> {
    struct Run {
        count: usize,
        width: f32,
        /// The sum of where each label would have the run begin.
        wished_left: f32,
    }
    let left = |run: &Run| (run.wished_left / run.count as f32).min(PICTURE.x - run.width).max(0.0);
    let mut runs: Vec<Run> = Vec::new();
    for &(x, width) in wishes {
        let mut run = Run { count: 1, width, wished_left: x - width / 2.0 };
        while let Some(last) = runs.pop_if(|last| left(last) + last.width > left(&run)) {
            let wished_left = last.wished_left + run.wished_left - last.width * run.count as f32;
            run = Run { count: last.count + run.count, width: last.width + run.width, wished_left };
        }
        runs.push(run);
    }
    let (mut centres, mut widths) = (Vec::new(), wishes.iter().map(|&(_, width)| width));
    for run in &runs {
        let mut edge = left(run);
        for width in widths.by_ref().take(run.count) {
            centres.push(edge + width / 2.0);
            edge += width;
        }
    }
    centres
}

#[cfg(test)]
mod tests {
    use super::spread;

    #[test]
    fn crowded_labels_part_evenly_and_stay_on_screen() {
        let wishes = [(10.0, 100.0), (500.0, 100.0), (500.0, 100.0), (900.0, 100.0)];
        assert_eq!(spread(&wishes), [50.0, 450.0, 550.0, 900.0]);
    }
}
