//! The signs around a figure: its load or its head start, its stamina, and the pin that says "this is you".
//!
//! Like the tags, they are drawn in the picture's units.

use giftfall_shared::sim::{ItemId, ItemKind, Phase, Rules};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::tags::NAME_SIZE;
use super::{Actor, Stage};
use crate::art::{Rgb, picture};
use crate::paint::{Canvas, PICTURE, TextStyle, Tint, palette, place};
use crate::ui::{centred, inset};
use crate::view::modes::Load;
use crate::view::{Wrapping, draw_emblem};
use crate::words::tr;

const PIN_HEIGHT: f32 = 72.0;

/// Loads, ticks and stamina.
pub(super) fn draw_signs(canvas: &mut Canvas, stage: &Stage, blend: f32, seconds: f32) {
    let camera = canvas.scene.camera;
    for actor in stage.actors.iter().rev() {
        let overhead = camera.shrink(actor.overhead(blend));
        if let Some(load) = actor.load.filter(|load| load.gifts > 0) {
            draw_load(canvas, load, overhead - Vec2::Y * 6.0);
        }
        if let Some(gifts) = head_start(stage, actor) {
            draw_head_start(canvas, gifts, overhead - Vec2::Y * 8.0);
        }
        if stage.phase == Phase::Lobby && actor.seat.ready && actor.seat.member.is_some() {
            let beside = actor.drawn_root(blend) + vec2(50.0, -196.0);
            canvas.stamp(picture!("effects/tick"), beside, 1.35, Rgb::WHITE);
        }
        if actor.is_own {
            introduce(canvas, stage, actor, pin_tip(canvas, stage, actor, blend, seconds));
            let below = camera.shrink(actor.drawn_floor(blend) + Vec2::Y * 21.0);
            draw_stamina(canvas, actor, below, &stage.rules);
        }
    }
}

/// What a finalist has scored before the start.
fn head_start(stage: &Stage, actor: &Actor) -> Option<u16> {
    let is_counted_in = stage.phase == Phase::Countdown && !stage.is_under_a_card;
    Some(actor.player.status.score).filter(|&gifts| gifts > 0 && is_counted_in)
}

/// Where the words would touch a neighbour's, the number alone will do.
fn draw_head_start(canvas: &mut Canvas, gifts: u16, at: Vec2) {
    let size = canvas.legible(NAME_SIZE);
    for words in [tr!("sign-head-start", gifts), format!("+{gifts}")] {
        let width = canvas.text_width(&words, size) + size;
        let x = at.x.min(PICTURE.x - width / 2.0).max(width / 2.0);
        let plate = centred(vec2(x, at.y), width, size + 10.0);
        if canvas.is_free(plate) {
            canvas.reserve(plate);
            canvas.fill_box(plate, 14.0, palette::GOLD);
            canvas.outline_box(plate, 14.0, 2.5, palette::INK);
            return canvas.text(&words, plate.center(), TextStyle::new(size, palette::INK));
        }
    }
}

fn pin_tip(canvas: &Canvas, stage: &Stage, actor: &Actor, blend: f32, seconds: f32) -> Vec2 {
    let has_a_sign =
        actor.load.is_some_and(|load| load.gifts > 0) || head_start(stage, actor).is_some();
    let load = if has_a_sign { 26.0 } else { 0.0 };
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
        let (tip, scale) = (pin_tip(canvas, stage, actor, blend, seconds), pin_scale(stage));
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
        let name = if is_alone { &tr!("pin-you") } else { &actor.seat.name };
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
fn draw_load(canvas: &mut Canvas, load: Load, at: Vec2) {
    let size = canvas.legible(NAME_SIZE);
    let (text, fill, ink) = if load.is_full() {
        (tr!("sack-full", gifts = load.gifts), palette::BERRY, Rgb::WHITE)
    } else if load.is_heavy {
        (load.gifts.to_string(), palette::GOLD, palette::INK)
    } else {
        (load.gifts.to_string(), palette::SNOW, palette::INK)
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
