//! A lesson's picture: the very control that makes the move, being worked.
//!
//! For fingers that is a hand on the stick or on the button. For keys and gamepads it is their caps, on
//! the ground below the player, beside a picture of the move. Its words are only for a screen reader.

use giftfall_shared::alone::Move;
use giftfall_shared::sim::Direction;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::caps::{self, Cap};
use super::coach::{Showing, button_for, second_button_for};
use super::hands;
use crate::art::{Rgb, picture};
use crate::avatar::smoothstep;
use crate::input::{Action, STICK_REACH, STICK_RUN, Thumbs};
use crate::paint::{Canvas, palette, place};
use crate::screens::in_play::{Playing, Verb, device_name, thumbs};
use crate::ui::{Element, centred};
use crate::words::tr;

const BEAT_SECONDS: f64 = 1.3;
const URGENT_BEAT_SECONDS: f64 = 0.65;
/// Where in a beat the picture stays, when motion is reduced.
const STILL_BEAT: f32 = 0.6;
const PLATE_HEIGHT: f32 = 76.0;
const MOVE_WIDTH: f32 = 72.0;

#[derive(Clone, Copy)]
struct Prompt {
    taught: Move,
    /// From 0 to 1. The control is let go at first, and then worked.
    beat: f32,
    /// Time has slowed for it.
    is_urgent: bool,
    /// To the gift that is lowest or, for a throw, the way that the player faces: −1 or 1.
    way: f32,
    is_aimed: bool,
    /// A real thumb is on the stick.
    is_held: bool,
}

fn way_of(taught: Move, Playing { world, .. }: &Playing) -> f32 {
    let player = &world.players[0];
    let gifts = world.items.iter().filter(|item| item.kind.is_present());
    let lowest = gifts.min_by_key(|item| item.y.position);
    let is_left = match taught {
        Move::Throw => player.facing == Direction::Left,
        _ => lowest.is_some_and(|gift| gift.x.position < player.x.position),
    };
    if is_left { -1.0 } else { 1.0 }
}

fn words(Showing { taught, is_aimed, .. }: Showing, playing: &Playing) -> String {
    let key = |action| playing.context.key_names().for_hands(hands(playing.context), action);
    let device = device_name(playing.device());
    match (verb_of(taught), button_for(taught)) {
        _ if is_aimed => tr!("run-teach-aim", device, key = key(Action::Throw)),
        (Some(verb), Some(button)) => {
            tr!("run-teach-press", device, verb = verb.word(), key = key(button))
        }
        _ if taught == Move::Run => tr!("run-teach-run", device, key = key(Action::Run)),
        _ => tr!("run-teach-walk", device, key = key(Action::Left)),
    }
}

fn verb_of(taught: Move) -> Option<Verb> {
    second_button_for(taught).map(Verb::Do).or((taught == Move::Jump).then_some(Verb::Jump))
}

pub fn describe(shown: Showing, playing: &Playing) -> Element {
    let (context, Showing { taught, is_aimed, is_urgent }) = (playing.context, shown);
    let period = if is_urgent { URGENT_BEAT_SECONDS } else { BEAT_SECONDS };
    let beat = match context.settings.reduced_motion {
        true => STILL_BEAT,
        false => (context.now.as_secs_f64() / period).fract() as f32,
    };
    let held = context.devices.fingers.stick().map(|(centre, _)| centre);
    let (way, is_held) = (way_of(taught, playing), held.is_some());
    let prompt = Prompt { taught, beat, is_urgent, way, is_aimed, is_held };
    let lesson = Element::status("lesson", words(shown, playing));
    if let Some(mut thumbs) = thumbs::in_use(context) {
        thumbs.stick = held.unwrap_or(thumbs.stick);
        let area = context.layout().area;
        return lesson.painted(area, move |canvas, _| prompt.draw_hand(canvas, &thumbs));
    }
    let (caps, layout) = (caps::of(taught, prompt.way, context), context.layout());
    let width = caps::width(&caps) + 24.0 + verb_of(taught).map_or(0.0, |_| MOVE_WIDTH);
    let (sheet, own) = (layout.area, playing.view.own_figures(&layout).next().unwrap_or_default());
    let x = own.center().x.min(sheet.w - width / 2.0).max(width / 2.0);
    let y = (own.bottom() + 26.0 + PLATE_HEIGHT / 2.0).min(sheet.h - PLATE_HEIGHT / 2.0 - 2.0);
    lesson
        .painted(centred(vec2(x, y), width, PLATE_HEIGHT), move |canvas, plate| {
            prompt.draw_plate(canvas, plate.area, &caps)
        })
        .reserving(|canvas, plate| canvas.reserve(plate.area))
}

impl Prompt {
    fn is_pressed(self) -> bool {
        self.beat > 0.4
    }

    /// Rings that spread from `area`.
    fn draw_pulse(self, canvas: &mut Canvas, area: Rect, radius: f32) {
        let (reach, width) = if self.is_urgent { (46.0, 9.0) } else { (22.0, 5.0) };
        let spread = (self.beat + 0.6).fract();
        // By whole steps, since each size of ring is a picture of its own.
        let out = (spread * 6.0).floor() / 6.0 * reach;
        let ring = centred(area.center(), area.w + 2.0 * out, area.h + 2.0 * out);
        canvas.outline_box(ring, radius + out, width, palette::GOLD.faded(1.0 - spread));
        canvas.outline_box(area, radius, width, palette::GOLD);
    }

    fn draw_hand(self, canvas: &mut Canvas, thumbs: &Thumbs) {
        let (centre, radius) = match button_for(self.taught) {
            None => return self.draw_drag(canvas, thumbs.stick),
            Some(_) if self.is_aimed => return self.draw_flick(canvas, thumbs),
            Some(Action::Jump) => (thumbs.jump, Thumbs::JUMP_RADIUS),
            Some(_) => (thumbs.action, Thumbs::ACTION_RADIUS),
        };
        let glow = if self.is_urgent { 0.9 } else { 0.3 };
        canvas.stamp(
            picture!("effects/glow"),
            centre,
            radius / 12.0,
            palette::GOLD.glowing(glow / 2.0),
        );
        self.draw_pulse(canvas, centred(centre, 2.0 * radius, 2.0 * radius), radius);
        // It comes from the middle of the screen, and leaves the button's picture in sight.
        let inwards = (thumbs.stick.x - centre.x).signum();
        let lifted = 1.0 - smoothstep(self.beat / 0.4) + smoothstep((self.beat - 0.8) / 0.2);
        let tip = centre + vec2(0.94 * inwards, -0.34) * (0.7 * radius + 30.0 * lifted);
        let placement = place(tip, 70.0 * inwards, if self.is_urgent { 1.3 } else { 1.0 });
        canvas.draw(picture!("effects/thumb"), placement, Rgb::WHITE);
    }

    /// A walk is half of the stick's way. A run goes on from there to its end.
    fn draw_drag(self, canvas: &mut Canvas, stick: Vec2) {
        let is_running = self.taught == Move::Run;
        let reach = if is_running { STICK_REACH + 14.0 } else { 0.85 * STICK_RUN };
        let push = reach * smoothstep((self.beat - 0.1) / 0.5);
        let (tip, opacity) = (stick + Vec2::X * self.way * push, (1.0 - self.beat) * 8.0);
        let colour = if push > STICK_RUN { palette::GOLD } else { Rgb::WHITE };
        if self.is_held {
            canvas.fill_box(centred(tip, 46.0, 46.0), 23.0, colour.faded(0.75 * opacity.min(1.0)));
        } else {
            thumbs::draw_stick(canvas, stick, self.way * push.min(STICK_REACH), 1.0, 1.0);
        }
        if is_running {
            let ahead = stick + vec2(self.way * STICK_REACH, -56.0);
            canvas.stamp(
                picture!("effects/bolt"),
                ahead + Vec2::X * self.way * 4.0,
                1.8,
                palette::GOLD,
            );
        }
        let placement = place(tip, -25.0 * self.way, 1.1);
        canvas.draw(picture!("effects/thumb"), placement, Rgb::WHITE.faded(opacity));
    }

    /// Up and forwards, from where the buttons' thumb can reach and neither it nor the stick is.
    fn draw_flick(self, canvas: &mut Canvas, thumbs: &Thumbs) {
        let inwards = (thumbs.stick.x - thumbs.action.x).signum();
        let from = thumbs.action + vec2(inwards * 185.0, -10.0);
        let along = |share: f32| from + vec2(self.way * 110.0, -130.0) * share;
        let (gone, opacity) =
            (smoothstep((self.beat - 0.25) / 0.3), ((1.0 - self.beat) * 5.0).min(1.0));
        for step in (0..6_u8).map(|step| f32::from(step) / 6.0).filter(|&step| step <= gone) {
            let side = 14.0 + 18.0 * step;
            canvas.fill_box(
                centred(along(step), side, side),
                side / 2.0,
                palette::GOLD.faded(opacity),
            );
        }
        let placement = place(along(gone), 180.0 + 40.0 * inwards, 1.1);
        canvas.draw(picture!("effects/thumb"), placement, Rgb::WHITE.faded(opacity));
    }

    fn draw_plate(self, canvas: &mut Canvas, plate: Rect, caps: &[Cap]) {
        canvas.fill_box(plate, 22.0, palette::NIGHT.faded(0.9));
        if self.is_urgent {
            self.draw_pulse(canvas, plate, 22.0);
        }
        caps::draw(canvas, caps, vec2(plate.x + 12.0, plate.center().y), self.is_pressed());
        // The key stays down for as long as this takes to fill.
        if self.is_aimed && self.is_pressed() {
            let length = (plate.w - 40.0) * (self.beat - 0.4) / 0.6;
            let from = vec2(plate.x + 20.0, plate.bottom() - 6.0);
            canvas.line(from, from + Vec2::X * length, 7.0, palette::GOLD);
        }
        if let Some(verb) = verb_of(self.taught) {
            let at = vec2(plate.right() - 8.0 - MOVE_WIDTH / 2.0, plate.center().y);
            canvas.stamp(verb.picture(), at, 1.0, Rgb::WHITE);
        }
    }
}
