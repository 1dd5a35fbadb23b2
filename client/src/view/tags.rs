//! What goes with each figure: a tag below it, and above it its load and the pin that says "this is you".
//!
//! They are drawn in the picture's units, so that a wide arena's can still be read.

use giftfall_shared::sim::{ItemId, ItemKind, Phase, Rules};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::actor::Actor;
use super::naming::{INDENT, Naming, draw_emblem};
use super::{Stage, Wrapping};
use crate::art::{Rgb, picture};
use crate::paint::{Canvas, PICTURE, TextStyle, Tint, palette, place};
use crate::ui::{centred, inset};
use crate::viewport::Shape;

const NAME_SIZE: f32 = 20.0;
/// A tag is as wide as there is room for. The second fits between two newcomers to a lobby.
const TAG_WIDTHS: [f32; 2] = [270.0, 164.0];
const HAND_PITCH: f32 = 22.0;
/// A name that has made way comes back once it has this much to spare, so that it doesn't flicker.
const RETURN_MARGIN: f32 = 14.0;
/// How far an emblem moves aside for a neighbour's.
const MAX_NUDGE: f32 = 16.0;
const PIN_HEIGHT: f32 = 72.0;

/// Where an actor's tag is centred.
fn anchor(canvas: &Canvas, actor: &Actor, blend: f32) -> Vec2 {
    let camera = canvas.scene.camera;
    camera.shrink(actor.drawn_root(blend) - Vec2::Y * actor.lane())
        + Vec2::Y * 46.0 * camera.zoom.max(0.85)
}

/// A tag never leaves its owner. Where its name would touch another tag or figure, only the emblem is left.
pub(super) fn draw_tags(canvas: &mut Canvas, stage: &Stage, blend: f32, figures: &[Rect]) {
    let is_upright = canvas.layout.shape == Shape::Upright;
    let size = if is_upright { 32.0 } else { canvas.legible(NAME_SIZE) };
    let side = size * 1.4;
    let anchors: Vec<_> = stage.actors.iter().map(|actor| anchor(canvas, actor, blend)).collect();
    // The players at this machine are last, and so have the first claim.
    for (index, (actor, &at)) in stage.actors.iter().zip(&anchors).enumerate().rev() {
        let others = || anchors.iter().enumerate().filter(move |(other, _)| *other != index);
        let hands = f32::from(actor.player.kit.help as u8) * HAND_PITCH;
        let frame = size * INDENT + 20.0 + hands;
        let try_width = |most: f32| {
            let (naming, room) = (Naming::of(&actor.seat), most + hands - frame);
            // On a short tag the name comes before the note, which is on their card too.
            let whole = naming.words(canvas, size, f32::MAX);
            let has_room = most > TAG_WIDTHS[1] || canvas.text_width(&whole, size) <= room;
            let words = Naming { note: naming.note.filter(|_| has_room), ..naming }
                .words(canvas, size, room);
            let width = canvas.text_width(&words, size) + frame;
            let middle = vec2(at.x.min(PICTURE.x - width / 2.0).max(width / 2.0), at.y);
            let margin = if most > actor.tag_width.get() { RETURN_MARGIN } else { 0.0 };
            let wanted = centred(middle, width + margin, side);
            // A long name leaves its neighbours room for a short one.
            let theirs = if width > TAG_WIDTHS[1] + hands {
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
        let fitting = TAG_WIDTHS.into_iter().filter(|_| !is_upright).find_map(try_width);
        actor.tag_width.set(fitting.as_ref().map_or(0.0, |&(most, ..)| most));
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
        draw_hands(canvas, actor, at + vec2(side * 0.1, side * 0.35), 0.6);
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
    draw_hands(canvas, actor, left + Vec2::X * after, 0.8);
}

/// One for each level of help.
fn draw_hands(canvas: &mut Canvas, actor: &Actor, left: Vec2, scale: f32) {
    for hand in 0..actor.player.kit.help as u8 {
        let at = left + Vec2::X * (f32::from(hand) + 0.5) * HAND_PITCH * scale / 0.8;
        canvas.stamp(picture!("gear/helping-hand"), at, scale, Rgb::WHITE);
    }
}

/// Loads, ticks and stamina.
pub(super) fn draw_signs(canvas: &mut Canvas, stage: &Stage, blend: f32, seconds: f32) {
    let camera = canvas.scene.camera;
    for actor in stage.actors.iter().rev() {
        let overhead = camera.shrink(actor.overhead(blend));
        if let Some(load) = actor.load.filter(|&load| load > 0.0) {
            draw_load(canvas, actor, load, overhead - Vec2::Y * 6.0);
        }
        if stage.phase == Phase::Lobby && actor.seat.ready && actor.seat.member.is_some() {
            let beside = actor.drawn_root(blend) + vec2(50.0, -196.0);
            canvas.stamp(picture!("effects/tick"), beside, 1.35, Rgb::WHITE);
        }
        if actor.is_own {
            introduce(canvas, stage, actor, pin_tip(canvas, actor, blend, seconds));
            let below = camera.shrink(actor.drawn_floor(blend) + Vec2::Y * 21.0);
            draw_stamina(canvas, actor, below, &stage.rules);
        }
    }
}

fn pin_tip(canvas: &Canvas, actor: &Actor, blend: f32, seconds: f32) -> Vec2 {
    let load = if actor.load > Some(0.0) { 26.0 } else { 0.0 };
    let bob = 4.0 * (seconds * 5.0).sin();
    canvas.scene.camera.shrink(actor.overhead(blend)) + Vec2::Y * (10.0 + bob - load)
}

/// It is larger while a round is counted in.
fn pin_scale(stage: &Stage) -> f32 {
    if stage.phase == Phase::Countdown { 1.414 } else { 0.85 }
}

/// Over the figures, so that no crowd hides one.
pub(super) fn draw_pins(canvas: &mut Canvas, stage: &Stage, blend: f32, seconds: f32) {
    for actor in stage.actors.iter().filter(|actor| actor.is_own) {
        let (tip, scale) = (pin_tip(canvas, actor, blend, seconds), pin_scale(stage));
        canvas.stamp(picture!("effects/pointer"), tip, scale, Rgb::WHITE);
        draw_emblem(
            canvas,
            actor.seat.colour,
            tip - Vec2::Y * 42.5 * scale,
            38.0 * scale,
            Rgb::WHITE,
        );
    }
}

/// Keeps a pin's place, and during the countdown says whose it is.
fn introduce(canvas: &mut Canvas, stage: &Stage, actor: &Actor, tip: Vec2) {
    let scale = pin_scale(stage);
    canvas.reserve(centred(
        tip - Vec2::Y * PIN_HEIGHT * scale / 2.0,
        56.0 * scale,
        PIN_HEIGHT * scale,
    ));
    if stage.phase == Phase::Countdown {
        let is_alone = stage.actors.iter().filter(|actor| actor.is_own).count() == 1;
        let name = if is_alone { "You" } else { &actor.seat.name };
        let (name, size) = (canvas.shortened(name, 36.0, 220.0), canvas.legible(36.0));
        let width = canvas.text_width(&name, size);
        let x = tip.x.clamp(width / 2.0 + 6.0, PICTURE.x - width / 2.0 - 6.0);
        let at = vec2(x, tip.y - PIN_HEIGHT * scale - size * 0.7);
        if canvas.is_free(centred(at, width, size * 1.2)) {
            canvas.text(&name, at, TextStyle::new(size, Rgb::WHITE).outlined());
        }
    }
}

/// How many gifts are in the sack: white while it is light, gold once heavy, and red when full.
fn draw_load(canvas: &mut Canvas, actor: &Actor, load: f32, at: Vec2) {
    let (kit, size) = (actor.player.kit, canvas.legible(NAME_SIZE));
    let (text, fill, ink) = if load >= 1.0 {
        (format!("{} full!", kit.sack), palette::BERRY, Rgb::WHITE)
    } else if kit.slow_from.is_some() {
        (kit.sack.to_string(), palette::GOLD, palette::INK)
    } else {
        (kit.sack.to_string(), palette::SNOW, palette::INK)
    };
    let plate = centred(at, canvas.text_width(&text, size) + 40.0, size + 8.0);
    // The count is on their card too.
    if !canvas.is_free(plate) {
        return;
    }
    canvas.reserve(plate);
    canvas.fill_box(plate, 14.0, fill);
    canvas.outline_box(plate, 14.0, 2.5, palette::INK);
    let gift = place(vec2(plate.x + 16.0, at.y + 1.0), 0.0, 0.32);
    Wrapping::of(ItemId(0), ItemKind::Gift).draw(canvas, gift, Tint::NONE);
    canvas.text(&text, vec2(plate.x + 29.0, at.y), TextStyle::left(size, ink));
}

fn draw_stamina(canvas: &mut Canvas, actor: &Actor, at: Vec2, rules: &Rules) {
    let full = rules.moving.stamina_full as f32;
    let level = (actor.player.stamina.level as f32 / full).clamp(0.0, 1.0);
    let opacity = ((1.0 - level) * 14.0).min(1.0);
    if opacity > 0.0 {
        let track = centred(at, 68.0, 9.0);
        canvas.fill_box(track, 5.0, palette::INK.faded(opacity));
        let bar = Rect { w: (track.w - 4.0) * level, ..inset(track, 2.0) };
        let colour = if actor.player.status.exhausted { Rgb::hex(0x8a86a8) } else { palette::SNOW };
        canvas.fill_box(bar, 3.0, colour.faded(opacity));
    }
}
