//! What goes with each figure: its name, its stamina, its load, and the pointer that says "this is you".

use giftfall_shared::protocol::SeatInfo;
use giftfall_shared::sim::{ItemId, ItemKind, Phase, Rules};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::actor::Actor;
use super::{Stage, Wrapping};
use crate::art::{Rgb, library, picture};
use crate::paint::{Canvas, PICTURE, TextStyle, Tint, palette, place};
use crate::ui::centred;

const NAME_SIZE: f32 = 21.0;
const MAX_NAME_WIDTH: f32 = 170.0;
const HAND_PITCH: f32 = 22.0;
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

/// They are drawn in the picture's units, so that a wide arena's can still be read.
pub(super) fn draw(canvas: &mut Canvas, stage: &Stage, blend: f32, seconds: f32) {
    let camera = canvas.scene.camera;
    let size = NAME_SIZE * camera.zoom.max(0.86);
    let mut tags = Vec::new();
    for actor in &stage.actors {
        let text = label(&actor.seat);
        let padding = if actor.is_own { 24.0 } else { 0.0 };
        let width = canvas.text_width(&text, size).min(MAX_NAME_WIDTH) + padding;
        let floor = camera.shrink(vec2(actor.drawn_root(blend).x, actor.tag_floor(blend)));
        let at = floor + Vec2::Y * 50.0 * camera.zoom.max(0.8);
        tags.push(Tag { actor, text, size, at, width });
    }
    // Names make way only for those on the same floor.
    tags.sort_by(|one, other| one.at.y.total_cmp(&other.at.y));
    for row in tags.chunk_by_mut(|one, other| other.at.y - one.at.y < NAME_SIZE) {
        row.sort_by(|one, other| one.at.x.total_cmp(&other.at.x));
        let is_alone_here = stage.actors.iter().filter(|actor| actor.is_own).count() == 1;
        draw_row(canvas, row, is_alone_here);
    }

    for actor in &stage.actors {
        let mut overhead = camera.shrink(actor.overhead(blend));
        if let Some(load) = actor.load.filter(|&load| load > 0.0) {
            draw_load(canvas, actor, load, overhead - Vec2::Y * 6.0);
            overhead.y -= 26.0;
        }
        if actor.is_own {
            let above = overhead + Vec2::Y * 4.0 * (seconds * 5.0).sin();
            let (pointer, dyes) = (picture!("effects/pointer"), &actor.outfit.dyes);
            canvas.draw_dyed(pointer, dyes, place(above, 0.0, 1.0), Rgb::WHITE);
        }
        if stage.phase == Phase::Lobby && actor.seat.ready && actor.seat.member.is_some() {
            let beside = actor.drawn_root(blend) + vec2(46.0, -196.0);
            canvas.stamp(picture!("effects/tick"), beside, 1.35, Rgb::WHITE);
        }
        let below = camera.shrink(actor.drawn_floor(blend) + Vec2::Y * 20.0);
        draw_stamina(canvas, actor, below, &stage.rules);
    }
}

struct Tag<'a> {
    actor: &'a Actor,
    text: String,
    size: f32,
    /// Where it would like to be.
    at: Vec2,
    /// Of the name and its plate.
    width: f32,
}

impl Tag<'_> {
    /// A hand for each level of help goes after the name.
    fn hands(&self) -> u8 {
        self.actor.player.kit.help as u8
    }

    fn hands_width(&self) -> f32 {
        f32::from(self.hands()) * HAND_PITCH
    }

    fn draw(&self, canvas: &mut Canvas, x: f32, opacity: f32) {
        let (colour, at) = (self.actor.colour(), vec2(x - self.hands_width() / 2.0, self.at.y));
        if self.actor.is_own {
            let plate = centred(at, self.width, self.size + 11.0);
            canvas.fill_box(plate, 16.0, palette::INK);
            canvas.outline_box(plate, 16.0, 3.0, colour);
            canvas.text(
                &self.text,
                at,
                TextStyle::new(self.size, Rgb::WHITE).within(MAX_NAME_WIDTH),
            );
        } else {
            let style = TextStyle::new(self.size, colour.mix(Rgb::WHITE, 0.35)).outlined();
            canvas.text(&self.text, at, style.within(MAX_NAME_WIDTH).faded(opacity));
        }
        for hand in 0..self.hands() {
            let after = self.width / 2.0 + 5.0 + (f32::from(hand) + 0.5) * HAND_PITCH;
            let tint = Rgb::WHITE.faded(if self.actor.is_own { 1.0 } else { opacity });
            canvas.stamp(picture!("gear/helping-hand"), at + Vec2::X * after, 0.85, tint);
        }
    }
}

/// From left to right. The name of a player who is alone at this machine stays under them.
fn draw_row(canvas: &mut Canvas, row: &[Tag], is_alone_here: bool) {
    let wishes: Vec<_> =
        row.iter().map(|tag| (tag.at.x, tag.width + tag.hands_width() + GAP)).collect();
    let own = row.iter().position(|tag| tag.actor.is_own && is_alone_here);
    let pinned = own.map(|own| (spread(&[wishes[own]])[0], wishes[own].1));
    for (tag, x) in row.iter().zip(spread(&wishes)) {
        let x = pinned.filter(|_| tag.actor.is_own).map_or(x, |(x, _)| x);
        // In a scrum, a name that has been pushed off its owner, or under the player's own, gives way.
        let width = tag.width + tag.hands_width();
        let clearance = pinned
            .map_or(f32::MAX, |(own_x, own_width)| (x - own_x).abs() - (width + own_width) / 2.0);
        tag.draw(
            canvas,
            x,
            ((MAX_STRAY - (x - tag.at.x).abs()) / 30.0).min(clearance / 12.0 + 1.0),
        );
    }
}

/// How many gifts are in the sack: white while it is light, gold once heavy, and red when full.
fn draw_load(canvas: &mut Canvas, actor: &Actor, load: f32, at: Vec2) {
    let kit = actor.player.kit;
    let (text, fill, ink) = if load >= 1.0 {
        (format!("{} full!", kit.sack), Rgb::hex(0xc92a35), Rgb::WHITE)
    } else if kit.slow_from.is_some() {
        (kit.sack.to_string(), palette::GOLD, palette::INK)
    } else {
        (kit.sack.to_string(), palette::SNOW, palette::INK)
    };
    let plate = centred(at, canvas.text_width(&text, NAME_SIZE) + 40.0, 28.0);
    canvas.fill_box(plate, 14.0, fill);
    canvas.outline_box(plate, 14.0, 2.5, palette::INK);
    let gift = place(vec2(plate.x + 16.0, at.y + 1.0), 0.0, 0.32);
    Wrapping::of(ItemId(0), ItemKind::Gift).draw(canvas, gift, Tint::NONE);
    canvas.text(&text, vec2(plate.x + 29.0, at.y), TextStyle::left(NAME_SIZE, ink));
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
