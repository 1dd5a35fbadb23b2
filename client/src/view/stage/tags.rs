//! The tag below each figure, with its name or at least its emblem.
//!
//! Tags are drawn in the picture's units, so that a wide arena's can still be read. A phone
//! has them until play begins, and then only the signs of help. In a level only bots have one, on any screen.

use giftfall_shared::sim::{Help, Phase};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::{Actor, Labelling, Stage};
use crate::art::Rgb;
use crate::paint::{Canvas, PICTURE, TextStyle, palette};
use crate::ui::centred;
use crate::view::naming::{INDENT, Naming, draw_emblem, draw_help_sign};

pub(super) const NAME_SIZE: f32 = 20.0;
/// A tag is as wide as there is room for. The second fits between two newcomers to a lobby.
const TAG_WIDTHS: [f32; 2] = [270.0, 164.0];
pub(super) const HELP_SIDE: f32 = 26.0;
/// A name that has made way comes back once it has this much to spare, so that it doesn't flicker.
const RETURN_MARGIN: f32 = 14.0;
/// In play it waits this long too, since a crowd can run through that margin many times a second.
const RETURN_TICKS: u8 = 30;
/// How far an emblem moves aside for a neighbour's.
const MAX_NUDGE: f32 = 16.0;

/// Where an actor's tag is centred.
pub(super) fn anchor(canvas: &Canvas, actor: &Actor, blend: f32) -> Vec2 {
    let camera = canvas.scene.camera;
    camera.shrink(actor.drawn_root(blend) - Vec2::Y * actor.lane())
        + Vec2::Y * 46.0 * camera.zoom.max(0.85 / canvas.lens.zoom)
}

/// A tag never leaves its owner. Where its name would touch another tag or figure, only the emblem is left.
pub(super) fn draw_tags(
    canvas: &mut Canvas,
    stage: &Stage,
    labelling: Labelling,
    blend: f32,
    figures: &[Rect],
) {
    let is_spare = labelling.is_spare && matches!(stage.phase, Phase::Playing | Phase::Results);
    let has_a_tag = |actor: &Actor| if stage.is_alone { actor.seat.bot } else { !is_spare };
    for actor in stage.actors.iter().filter(|actor| !has_a_tag(actor)) {
        draw_help_sign(canvas, actor.player.help, anchor(canvas, actor, blend), HELP_SIDE);
    }
    let is_cramped = canvas.is_cramped();
    let size = if is_cramped { 32.0 } else { canvas.legible(NAME_SIZE / canvas.lens.zoom.sqrt()) };
    let side = size * 1.4;
    let anchors: Vec<_> = stage.actors.iter().map(|actor| anchor(canvas, actor, blend)).collect();
    // The players at this machine are last, and so have the first claim.
    let placed = stage.actors.iter().zip(&anchors).enumerate().rev();
    for (index, (actor, &at)) in placed.filter(|(_, (actor, _))| has_a_tag(actor)) {
        let others = || anchors.iter().enumerate().filter(move |(other, _)| *other != index);
        let help = help_width(actor);
        let frame = size * INDENT + 20.0 + help;
        let try_width = |most: f32| {
            let (naming, room) = (Naming::of(&actor.seat), most + help - frame);
            // On a short tag the name comes before the note, which is on their card too.
            let whole = naming.whole();
            let has_room = most > TAG_WIDTHS[1] || canvas.text_width(&whole, size) <= room;
            let words = Naming { note: naming.note.filter(|_| has_room), ..naming }
                .words(canvas, size, room);
            let width = canvas.text_width(&words, size) + frame;
            let middle = vec2(at.x.min(PICTURE.x - width / 2.0).max(width / 2.0), at.y);
            let margin = if most > actor.tag_width.get() { RETURN_MARGIN } else { 0.0 };
            let wanted = centred(middle, width + margin, side);
            // A long name leaves its neighbours room for a short one.
            let theirs = if width > TAG_WIDTHS[1] + help {
                TAG_WIDTHS[1] + 2.0 * RETURN_MARGIN
            } else {
                side
            };
            let is_clear =
                others().all(|(_, &other)| !wanted.overlaps(&centred(other, theirs, side)));
            let is_on_a_rival = others().any(|(other, _)| figures[other].overlaps(&wanted));
            (is_clear && !is_on_a_rival && canvas.is_free(wanted))
                .then(|| (most, words, centred(middle, width, side)))
        };
        let may_be = |most: &f32| *most <= actor.tag_width.get() || actor.tag_rest_ticks.get() == 0;
        let fitting =
            TAG_WIDTHS.into_iter().filter(|most| !is_cramped && may_be(most)).find_map(try_width);
        let width = fitting.as_ref().map_or(0.0, |&(most, ..)| most);
        if actor.tag_width.replace(width) > width && stage.phase == Phase::Playing {
            actor.tag_rest_ticks.set(RETURN_TICKS);
        }
        if let Some((_, words, plate)) = fitting {
            draw_plate(canvas, actor, &words, plate, size);
            continue;
        }
        let push = |(other, there): (usize, &Vec2)| {
            let (gap, tie) = (at - *there, if other < index { 1.0 } else { -1.0 });
            let overlap = if gap.y.abs() < side { (side - gap.x.abs()).max(0.0) } else { 0.0 };
            overlap / 2.0 * if gap.x == 0.0 { tie } else { gap.x.signum() }
        };
        let at = at + Vec2::X * others().map(push).sum::<f32>().clamp(-MAX_NUDGE, MAX_NUDGE);
        draw_emblem(canvas, actor.seat.colour, at, side, Rgb::WHITE);
        draw_help_sign(canvas, actor.player.help, at + vec2(0.4, 0.35) * side, 0.75 * HELP_SIDE);
    }
}

fn draw_plate(canvas: &mut Canvas, actor: &Actor, words: &str, plate: Rect, size: f32) {
    let (fill, ink) =
        if actor.is_own { (palette::SNOW, palette::INK) } else { (palette::NIGHT, palette::SNOW) };
    canvas.fill_box(plate, 16.0, fill);
    canvas.outline_box(plate, 16.0, 2.0, if actor.is_own { palette::INK } else { palette::DUSK });
    canvas.reserve(plate);
    let left = vec2(plate.x + 8.0, plate.center().y);
    draw_emblem(canvas, actor.seat.colour, left + Vec2::X * size * 0.55, size * 1.1, Rgb::WHITE);
    canvas.text(words, left + Vec2::X * size * INDENT, TextStyle::left(size, ink));
    let after = size * INDENT + canvas.text_width(words, size) + 4.0;
    draw_help_sign(
        canvas,
        actor.player.help,
        left + Vec2::X * (after + help_width(actor) / 2.0),
        HELP_SIDE,
    );
}

/// What the sign of their help takes of a tag.
fn help_width(actor: &Actor) -> f32 {
    if actor.player.help == Help::None { 0.0 } else { 1.4 * HELP_SIDE }
}
