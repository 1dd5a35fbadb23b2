//! Watching a saved round, with pause, speed and seek.

use std::time::Duration;

use giftfall_shared::session::Replay;
use giftfall_shared::sim::{TICKS_PER_SECOND, Tick};
use glam::vec2;
use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::{Context, Metronome, Next, Screen};
use crate::input::{Device, PointerEvent};
use crate::paint::{Canvas, Layout, palette};
use crate::platform::Activity;
use crate::summary;
use crate::ui::{Form, PITCH, Widget, below, centred, cycle, inset, panel, split, split_off};
use crate::view::Playback;
use crate::viewport::{FINGER, Shape};

const SPEEDS: [f64; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];
const SKIP_TICKS: i32 = 5 * TICKS_PER_SECOND as i32;
/// A phone's controls cover the players' feet, and so go this long after its last touch.
const SHOWN_FOR: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Pause,
    Skip(i32),
    Speed,
    Back,
}

pub struct ReplayScreen {
    playback: Playback,
    speed: f64,
    is_paused: bool,
    is_scrubbing: bool,
    touched_at: Option<Duration>,
    shows_controls: bool,
    metronome: Metronome,
    form: Form<Action>,
}

/// The panel, its buttons and its bar.
fn places(Layout { area, shape, .. }: &Layout) -> (Rect, [Rect; 5], Rect) {
    let height = match shape {
        Shape::Desk => 40.0,
        Shape::Wide => FINGER,
        Shape::Upright => PITCH + FINGER,
    };
    let whole = centred(
        vec2(area.center().x, area.bottom() - height / 2.0 - 4.0),
        area.w.min(1300.0) - 40.0,
        height,
    );
    let [buttons, bar] = match shape {
        Shape::Upright => [below(whole, PITCH), Rect { h: FINGER, ..whole }],
        _ => split_off(whole, whole.w - 570.0),
    };
    let panel = Rect { h: height + 60.0, ..inset(whole, -6.0) };
    (
        panel,
        split(buttons, [1.1, 0.9, 0.9, 1.5, 0.9]),
        Rect { x: bar.x + 14.0, w: bar.w - 28.0, ..bar },
    )
}

impl ReplayScreen {
    pub fn new(replay: Replay) -> Self {
        let mut playback = Playback::new(replay);
        playback.step();
        Self {
            playback,
            speed: 1.0,
            is_paused: false,
            is_scrubbing: false,
            touched_at: None,
            shows_controls: true,
            metronome: Metronome::default(),
            form: Form::default(),
        }
    }

    fn draw_controls(&self, canvas: &mut Canvas) {
        let ((first, last), (area, _, bar)) = (self.playback.span(), places(&canvas.layout));
        canvas.replace_text_in(area);
        panel(canvas, area);
        let share =
            (self.playback.tick.since(first) as f32 / last.since(first).max(1) as f32).min(1.0);
        let track = Rect { y: bar.center().y - 5.0, h: 10.0, ..bar };
        canvas.fill_box(track, 5.0, palette::DUSK);
        canvas.fill_box(Rect { w: track.w * share, ..track }, 5.0, palette::GOLD);
        let knob = centred(vec2(track.x + track.w * share, track.center().y), 22.0, 22.0);
        canvas.fill_box(knob, 11.0, palette::SNOW);
        self.form.draw(canvas);
    }

    fn scrub(&mut self, context: &Context) {
        let (devices, layout) = (&context.devices, context.layout());
        let (.., bar) = places(&layout);
        let mut has_moved = devices.pointer_moved && self.is_scrubbing;
        for event in &devices.pointer_events {
            self.is_scrubbing =
                matches!(*event, PointerEvent::Down(at) if bar.contains(layout.to_sheet(at)));
            has_moved |= self.is_scrubbing;
        }
        if has_moved {
            let (first, last) = self.playback.span();
            let share = (layout.to_sheet(devices.pointer).x - bar.x) / bar.w;
            self.playback.seek(first.after((share * last.since(first) as f32) as u32));
        }
    }
}

impl Screen for ReplayScreen {
    fn update(&mut self, context: &mut Context) -> Option<Next> {
        let was_shown = self.shows_controls;
        if context.devices.pointer_moved || self.touched_at.is_none() {
            self.touched_at = Some(context.now);
        }
        let may_hide =
            context.layout().shape == Shape::Wide && context.devices.in_use == Device::Touch;
        self.shows_controls = !may_hide
            || self.is_paused
            || self.playback.tick > self.playback.span().1
            || self.touched_at.is_some_and(|touched| context.now < touched + SHOWN_FOR);
        let (_, [pause, back, on, speed, leave], _) = places(&context.layout());
        let mut widgets = vec![
            Widget::button(Action::Pause, pause, if self.is_paused { "Play" } else { "Pause" })
                .coloured(palette::PINE),
            Widget::button(Action::Skip(-1), back, "−5 s"),
            Widget::button(Action::Skip(1), on, "+5 s"),
            Widget::button(Action::Speed, speed, format!("Speed {}×", self.speed)),
            Widget::button(Action::Back, leave, "Back").way_back(),
        ];
        // The touch that brings them back presses none.
        widgets.retain(|_| was_shown && self.shows_controls);
        let space = context.devices.was_pressed(KeyCode::Space).then_some(Action::Pause);
        match context.work(&mut self.form, widgets).or(space) {
            None if was_shown => self.scrub(context),
            None => {}
            Some(Action::Pause) => self.is_paused ^= true,
            Some(Action::Skip(way)) => self.playback.seek(Tick(
                self.playback
                    .tick
                    .min(self.playback.span().1)
                    .0
                    .saturating_add_signed(way * SKIP_TICKS),
            )),
            Some(Action::Speed) => self.speed = cycle(&SPEEDS, &self.speed, 1),
            Some(Action::Back) => return Some(Next::Replays),
        }
        self.playback.stage.reduced_motion = context.settings.reduced_motion;
        let (_, last) = self.playback.span();
        let speed = if self.playback.tick > last { 1.0 } else { self.speed };
        let speed = if self.is_paused || self.is_scrubbing { 0.0 } else { speed };
        for _ in 0..self.metronome.ticks_due(context.now, speed) {
            let before = self.playback.tick;
            self.playback.step();
            if before < last && self.playback.tick == last {
                if self.playback.replay.is_complete() {
                    context.platform.system.print(&summary::line(&self.playback.replay.now));
                } else {
                    context.toast("The recording ends here.");
                }
            }
        }
        context.noises.append(&mut self.playback.stage.noises);
        None
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        if self.shows_controls {
            canvas.on_sheet(|canvas| canvas.reserve(places(&canvas.layout).0));
        }
        self.playback
            .stage
            .draw(canvas, if self.playback.has_stopped() { 1.0 } else { self.metronome.blend() });
        if self.shows_controls {
            canvas.on_sheet(|canvas| self.draw_controls(canvas));
        }
    }

    fn activity(&self) -> Activity {
        Activity::Playing
    }
}
