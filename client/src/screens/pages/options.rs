//! Settings: sound, the display and the keys.

use super::*;
use crate::input::{self, Bindings, Button, Hand, Key, Nav};
use crate::settings::{Percent, Settings};

const FRAME_CAPS: [u16; 6] = [30, 60, 90, 120, 144, 240];
const KEYS_LEFT: f32 = 860.0;
const KEY_WIDTH: f32 = 186.0;
const KEY_PITCH: f32 = 52.0;
const TOP: f32 = 140.0;
const HANDS: [(Hand, f32, &str); 2] = [
    (Hand::Left, RIGHT - 2.0 * KEY_WIDTH - 12.0, "Left hand"),
    (Hand::Right, RIGHT - KEY_WIDTH, "Right hand"),
];
const PAD_HELP: [&str; 3] = [
    "Alone at the keyboard, you have both hands' keys.",
    "Gamepad: stick moves, A jumps, a shoulder runs,",
    "X aims and throws, and the right stick emotes.",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Effects(i32),
    Music(i32),
    FullScreen(i32),
    FrameCap(i32),
    ReducedMotion(i32),
    Rebind(Hand, input::Action),
    ResetKeys,
    Back,
}

#[derive(Default)]
pub struct Options {
    listening_for: Option<(Hand, input::Action)>,
    form: Form<Action>,
}

impl Options {
    fn widgets(&self, settings: &Settings) -> Vec<Widget<Action>> {
        let stepper = |index, step: fn(i32) -> Action, label, value: String| {
            Widget::stepper(step, row(LEFT, TOP, 520.0, index), label, value)
        };
        let on_or_off = |is_on| if is_on { "on" } else { "off" }.to_owned();
        let mut widgets = vec![
            stepper(0, Action::Effects, "Sounds", format!("{}%", settings.effects_volume.0)),
            stepper(1, Action::Music, "Music", format!("{}%", settings.music_volume.0)),
            stepper(2, Action::FullScreen, "Full screen", on_or_off(settings.full_screen)),
            stepper(3, Action::FrameCap, "Frame cap", format!("{} fps", settings.frame_cap)),
            stepper(4, Action::ReducedMotion, "Reduced motion", on_or_off(settings.reduced_motion)),
            Widget::button(Action::ResetKeys, row(LEFT, TOP, 520.0, 5), "Restore the usual keys"),
        ];
        for (index, action) in input::Action::ALL.into_iter().enumerate() {
            for (hand, x, _) in HANDS {
                let keys: Vec<_> =
                    settings.keys.keys(hand, action).iter().map(Key::to_string).collect();
                let area = Rect::new(x, TOP + KEY_PITCH * index as f32, KEY_WIDTH, 44.0);
                let button =
                    |label: &str| Widget::button(Action::Rebind(hand, action), area, label);
                widgets.push(if self.listening_for == Some((hand, action)) {
                    button("Press a key…").coloured(palette::BERRY)
                } else if keys.is_empty() {
                    button("none")
                } else {
                    button(&keys.join(", "))
                });
            }
        }
        widgets.push(back_button(Action::Back));
        widgets
    }

    /// Escape, a gamepad or a click calls it off.
    fn listen(&mut self, context: &mut Context) {
        let Some((hand, action)) = self.listening_for else { return };
        let devices = &context.devices;
        match devices.pressed.first() {
            Some(&Button::Key(code)) if !devices.nav(Nav::Back) => match Key::new(code) {
                Some(key) => {
                    context.settings.keys.bind(hand, action, key);
                    self.listening_for = None;
                }
                None => context.toast("That key cannot be used. Try another, or Esc."),
            },
            None if devices.pointer_events.is_empty() => {}
            _ => self.listening_for = None,
        }
        context.devices.forget_presses();
    }
}

impl Page for Options {
    fn update(&mut self, context: &mut Context) -> Go {
        self.listen(context);
        let widgets = self.widgets(&context.settings);
        let Some(action) = context.work(&mut self.form, widgets) else { return Go::Stay };
        let settings = &mut context.settings;
        let nudge = |volume: &mut Percent, step: i32| {
            volume.0 = (i32::from(volume.0) + 10 * step).clamp(0, 100) as u8
        };
        match action {
            Action::Effects(step) => nudge(&mut settings.effects_volume, step),
            Action::Music(step) => nudge(&mut settings.music_volume, step),
            Action::FullScreen(_) => settings.full_screen ^= true,
            Action::FrameCap(step) => {
                settings.frame_cap = cycle(&FRAME_CAPS, &settings.frame_cap, step)
            }
            Action::ReducedMotion(_) => settings.reduced_motion ^= true,
            Action::Rebind(hand, action) => self.listening_for = Some((hand, action)),
            Action::ResetKeys => settings.keys = Bindings::default(),
            Action::Back => return Go::Back,
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_card(canvas, "Settings");
        for (_, x, heading) in HANDS {
            let at = vec2(x + KEY_WIDTH / 2.0, TOP - 24.0);
            canvas.text(heading, at, TextStyle::new(23.0, palette::FROST));
        }
        for (index, action) in input::Action::ALL.into_iter().enumerate() {
            let y = TOP + 22.0 + KEY_PITCH * index as f32;
            draw_label(canvas, &format!("{action:?}"), KEYS_LEFT, y);
        }
        for (index, line) in PAD_HELP.into_iter().enumerate() {
            draw_line(canvas, line, vec2(LEFT, 526.0 + 32.0 * index as f32), 21.0, palette::FROST);
        }
        self.form.draw(canvas);
    }
}
