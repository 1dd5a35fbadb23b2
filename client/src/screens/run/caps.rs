//! Pictures of keys and of a gamepad's buttons, in a row.

use giftfall_shared::alone::Move;
use glam::{Vec2, vec2};
use macroquad::input::KeyCode;

use super::coach::button_for;
use crate::art::picture;
use crate::input::{Action, Device, Hand, Key};
use crate::paint::{Canvas, TextStyle, palette, place};
use crate::screens::Context;
use crate::screens::in_play::controls::BOTH_HANDS;
use crate::ui::centred;

const SIDE: f32 = 52.0;
const GAP: f32 = 6.0;
/// Between one hand's keys and the other's.
const SPACE: f32 = 18.0;
const LETTER_WIDTH: f32 = 15.0;

#[derive(Clone, Debug)]
enum Face {
    Lettered(String),
    /// Turned so many degrees from the right.
    Arrow(f32),
    /// A gamepad's four buttons, of which the one that lies this way is meant.
    Diamond(Vec2),
    /// A gamepad's, pushed this way: −1 or 1.
    Stick(f32),
    Space,
}

#[derive(Clone, Debug)]
pub struct Cap {
    face: Face,
    /// It is the one to press, and not only its neighbour.
    is_meant: bool,
}

fn face_of(key: Key, context: &Context) -> Face {
    let arrows = [
        (KeyCode::Right, 0.0),
        (KeyCode::Down, 90.0),
        (KeyCode::Left, 180.0),
        (KeyCode::Up, 270.0),
    ];
    match arrows.into_iter().find(|&(code, _)| Key::new(code) == Some(key)) {
        Some((_, degrees)) => Face::Arrow(degrees),
        None => Face::Lettered(key.label(&context.devices.labels)),
    }
}

/// Those that make a move, on the device that is in use. `way` is −1 or 1.
pub fn of(taught: Move, way: f32, context: &Context) -> Vec<Cap> {
    let meant = |face| Cap { face, is_meant: true };
    let shift = |hands| {
        let name = context.key_names().for_hands(hands, Action::Run);
        (taught == Move::Run).then(|| meant(Face::Lettered(name)))
    };
    if context.devices.in_use == Device::Gamepad {
        return match button_for(taught) {
            Some(Action::Jump) => vec![meant(Face::Diamond(Vec2::Y))],
            Some(_) => vec![meant(Face::Diamond(Vec2::NEG_X))],
            None => shift(&[]).into_iter().chain([meant(Face::Stick(way))]).collect(),
        };
    }
    let actions = match button_for(taught) {
        Some(button) => vec![(button, true)],
        None => vec![(Action::Left, way < 0.0), (Action::Right, way > 0.0)],
    };
    let cap = |hand, (action, is_meant)| {
        let key = *context.settings.keys.keys(hand, action).first()?;
        Some(Cap { face: face_of(key, context), is_meant })
    };
    let mut caps = Vec::from_iter(shift(BOTH_HANDS));
    for hand in [Hand::Left, Hand::Right] {
        caps.extend((!caps.is_empty()).then_some(Cap { face: Face::Space, is_meant: false }));
        caps.extend(actions.iter().filter_map(|&action| cap(hand, action)));
    }
    caps
}

pub fn width(caps: &[Cap]) -> f32 {
    caps.iter().map(|cap| cap.width() + GAP).sum::<f32>() - GAP
}

/// With `is_pressed`, those that are meant are down.
pub fn draw(canvas: &mut Canvas, caps: &[Cap], mut left: Vec2, is_pressed: bool) {
    for cap in caps {
        cap.draw(canvas, left + Vec2::X * cap.width() / 2.0, is_pressed && cap.is_meant);
        left.x += cap.width() + GAP;
    }
}

impl Cap {
    fn width(&self) -> f32 {
        match &self.face {
            Face::Lettered(name) => (name.chars().count() as f32 * LETTER_WIDTH + 24.0).max(SIDE),
            Face::Arrow(_) => SIDE,
            Face::Diamond(_) | Face::Stick(_) => 1.3 * SIDE,
            Face::Space => SPACE - 2.0 * GAP,
        }
    }

    fn draw(&self, canvas: &mut Canvas, at: Vec2, is_down: bool) {
        let colour = if is_down { palette::GOLD } else { palette::SNOW };
        let disc = |canvas: &mut Canvas, at, side: f32, colour| {
            canvas.fill_box(centred(at, side, side), side / 2.0, colour);
        };
        let top = at + vec2(0.0, if is_down { 1.0 } else { -3.0 });
        let key = |canvas: &mut Canvas| {
            let base = centred(at + Vec2::Y * 3.0, self.width(), SIDE - 6.0);
            canvas.fill_box(base, 10.0, colour.mix(palette::INK, 0.45));
            canvas.fill_box(centred(top, self.width(), SIDE - 6.0), 10.0, colour);
        };
        match self.face {
            Face::Space => {}
            Face::Lettered(ref name) => {
                key(canvas);
                canvas.text(
                    name,
                    top,
                    TextStyle::new(26.0, palette::INK).within(self.width() - 10.0),
                );
            }
            Face::Arrow(degrees) => {
                key(canvas);
                canvas.draw(picture!("effects/arrow"), place(top, degrees, 1.1), palette::INK);
            }
            Face::Diamond(meant) => {
                for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    let colour = if way == meant { colour } else { palette::DUSK };
                    disc(canvas, at + way * 20.0, 26.0, colour);
                }
            }
            Face::Stick(way) => {
                disc(canvas, at, 1.2 * SIDE, palette::DUSK);
                disc(canvas, at + Vec2::X * if is_down { 16.0 * way } else { 0.0 }, 36.0, colour);
            }
        }
    }
}
