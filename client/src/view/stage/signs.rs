//! The signs around a figure: its load or its head start, its stamina, and the pin that says "this is you".
//!
//! Like the tags, they are drawn in the picture's units.

use giftfall_shared::sim::{ItemId, ItemKind, Phase, Rules};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::tags::NAME_SIZE;
use super::{Actor, Labelling, Stage};
use crate::art::{Rgb, picture};
use crate::paint::{Canvas, PICTURE, Subject, TextStyle, Tint, palette, place};
use crate::ui::{centred, inset};
use crate::view::modes::Load;
use crate::view::{Wrapping, draw_emblem};
use crate::words::tr;

const PIN: Vec2 = vec2(56.0, 72.0);
/// How far a pin bobs up.
const BOB: f32 = 8.0;
/// In the arena's units, a rival this near adds to the crowd around a player.
const CROWD_REACH: f32 = 170.0;

/// Loads, ticks and stamina. The players at this machine have the first claim to a place.
pub(super) fn draw_signs(canvas: &mut Canvas, stage: &Stage, labelling: Labelling, blend: f32) {
    let camera = canvas.scene.camera;
    for actor in stage.actors.iter().rev() {
        let overhead = camera.shrink(actor.overhead(blend));
        let is_shown = actor.is_own || !labelling.is_spare;
        if let Some(load) = actor.load.filter(|load| load.gifts > 0 && is_shown) {
            draw_load(canvas, load, overhead, actor.is_own);
        }
        if let Some(gifts) = head_start(stage, actor) {
            draw_head_start(canvas, gifts, overhead);
        }
        if stage.phase == Phase::Lobby && actor.seat.ready && actor.seat.member.is_some() {
            let beside = actor.drawn_root(blend) + vec2(50.0, -196.0);
            canvas.tick(beside, 1.35);
        }
        if actor.is_own {
            introduce(canvas, stage, actor, labelling, blend);
        }
        if actor.is_own && labelling.is_live {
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
        let plate = centred(vec2(x, at.y), width, sign_height(canvas));
        if canvas.is_free(plate) {
            canvas.reserve(plate);
            canvas.fill_box(plate, 14.0, palette::GOLD);
            canvas.outline_box(plate, 14.0, 2.5, palette::INK);
            return canvas.text(&words, plate.center(), TextStyle::new(size, palette::INK));
        }
    }
}

/// Of a sign over a head.
fn sign_height(canvas: &Canvas) -> f32 {
    canvas.legible(NAME_SIZE) + 9.0
}

/// At the bottom of its bob, which is clear of any sign.
fn pin_tip(canvas: &Canvas, stage: &Stage, actor: &Actor, blend: f32) -> Vec2 {
    let has_a_sign =
        actor.load.is_some_and(|load| load.gifts > 0) || head_start(stage, actor).is_some();
    let down = if has_a_sign { -sign_height(canvas) / 2.0 - 2.0 } else { 14.0 };
    canvas.scene.camera.shrink(actor.overhead(blend)) + Vec2::Y * down
}

/// It is large while a round is counted in, and grows with the crowd around its player.
fn pin_scale(canvas: &Canvas, stage: &Stage, actor: &Actor) -> f32 {
    let nearness = |other: &Actor| {
        (2.0 - 2.0 * other.root().distance(actor.root()) / CROWD_REACH).clamp(0.0, 1.0)
    };
    let crowd: f32 = stage.actors.iter().filter(|other| !other.is_own).map(nearness).sum();
    let scale = if stage.phase == Phase::Countdown && !stage.is_under_a_card {
        1.414
    } else {
        0.85 + 0.18 * crowd.min(3.0)
    };
    scale / canvas.lens.zoom.sqrt()
}

/// All that it covers as it bobs.
fn pin_area(tip: Vec2, scale: f32) -> Rect {
    let size = PIN * scale + Vec2::Y * BOB;
    centred(tip - Vec2::Y * size.y / 2.0, size.x, size.y)
}

/// Over the figures, so that no crowd hides one.
pub(super) fn draw_pins(canvas: &mut Canvas, stage: &Stage, blend: f32, seconds: f32) {
    for actor in stage.actors.iter().filter(|actor| actor.is_own) {
        let (tip, scale) = (pin_tip(canvas, stage, actor, blend), pin_scale(canvas, stage, actor));
        canvas.note_sighting(Subject::Pin(actor.player.id), pin_area(tip, scale));
        let tip = tip - Vec2::Y * BOB * (0.5 + 0.5 * (seconds * 5.0).sin());
        canvas.stamp(picture!("effects/pointer"), tip, scale, Rgb::WHITE);
        let middle = tip - Vec2::Y * 42.5 * scale;
        draw_emblem(canvas, actor.seat.colour, middle, 38.0 * scale, Rgb::WHITE);
    }
}

/// Keeps a pin's place and, once the round's card has gone, says during the count whose it is.
fn introduce(canvas: &mut Canvas, stage: &Stage, actor: &Actor, labelling: Labelling, blend: f32) {
    let pin = pin_area(pin_tip(canvas, stage, actor, blend), pin_scale(canvas, stage, actor));
    canvas.reserve(pin);
    if stage.phase != Phase::Countdown || stage.is_under_a_card {
        return;
    }
    let is_you = labelling.is_live && stage.only_own().is_some();
    let name = if is_you { &tr!("pin-you") } else { &actor.seat.name };
    let (name, size) = (canvas.shortened(name, 36.0, 220.0), canvas.legible(36.0));
    let width = canvas.text_width(&name, size);
    // The count may be just above it.
    let beside = Vec2::X * ((pin.w + width) / 2.0 + 8.0);
    let above = vec2(pin.center().x, pin.y - size * 0.7);
    let places = [above, pin.center() + beside, pin.center() - beside];
    if let Some(at) = places.into_iter().find(|&at| canvas.is_free(centred(at, width, size * 1.2)))
    {
        canvas.text(&name, at, TextStyle::new(size, Rgb::WHITE).outlined());
    }
}

/// What a load would bring: white while it is light, gold once heavy, and red when full.
/// A rival's steps up if its place is taken.
fn draw_load(canvas: &mut Canvas, load: Load, at: Vec2, is_own: bool) {
    let size = canvas.legible(NAME_SIZE);
    let worth = format!("+{}", load.worth);
    let (text, fill, ink) = match load {
        _ if load.is_full() => (tr!("sack-full", worth), palette::BERRY, Rgb::WHITE),
        Load { is_heavy: true, .. } => (worth, palette::GOLD, palette::INK),
        Load { .. } => (worth, palette::SNOW, palette::INK),
    };
    let lowest = centred(at, canvas.text_width(&text, size) + 40.0, sign_height(canvas));
    let steps = if is_own { 1 } else { 5 };
    let mut plates =
        (0..steps).map(|step| lowest.offset(-Vec2::Y * (lowest.h + 2.0) * step as f32));
    let Some(plate) = plates.find(|&plate| canvas.is_free(plate)) else { return };
    let at = plate.center();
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
        let colour = if actor.player.status.exhausted { Rgb::hex(0x8a86a8) } else { palette::GOLD };
        canvas.fill_box(bar, 3.0, colour.faded(opacity));
        let left = vec2(track.x - 4.0, at.y);
        canvas.stamp(picture!("effects/bolt"), left, 0.9, palette::GOLD.faded(opacity));
    }
}
