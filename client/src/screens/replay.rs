//! Watching a saved round, with pause, speed and seek.

use std::rc::Rc;
use std::time::Duration;

use giftfall_shared::session::Replay;
use giftfall_shared::sim::{Arena, TICKS_PER_SECOND, Tick};
use glam::vec2;
use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::pages::below_the_chart;
use super::{Context, Metronome, Next, Screen, met_arenas};
use crate::input::{Device, PointerEvent};
use crate::paint::{Canvas, Layout, TextStyle, palette};
use crate::platform::Activity;
use crate::summary;
use crate::ui::{
    Element, Interaction, Keys, PITCH, below, centred, covering_panel, cycle, inset, split,
    split_off, top,
};
use crate::view::Playback;
use crate::viewport::{FINGER, Shape};
use crate::words::tr;

const SPEEDS: [f64; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];
const SKIP_SECONDS: i32 = 5;
/// A phone's controls cover the players' feet, and so go this long after its last touch.
const SHOWN_FOR: Duration = Duration::from_secs(4);
const CUT_SIGN_SIZE: f32 = 20.0;

#[derive(Clone, Copy, Debug)]
enum Action {
    Pause,
    Skip(i32),
    Speed,
    Again,
    KeepArena,
    Leave,
}

pub struct ReplayScreen {
    playback: Playback,
    speed: f64,
    is_paused: bool,
    is_scrubbing: bool,
    touched_at: Option<Duration>,
    shows_controls: bool,
    metronome: Metronome,
    /// `None` if it is built in.
    arena: Option<Rc<Arena>>,
}

struct Places {
    panel: Rect,
    buttons: [Rect; 5],
    bar: Rect,
}

impl Places {
    fn new(Layout { area, shape, .. }: &Layout) -> Self {
        let height = match shape {
            Shape::Desk => 40.0,
            Shape::Wide => FINGER,
            Shape::Upright => PITCH + FINGER,
        };
        let middle = vec2(area.center().x, area.bottom() - height / 2.0 - 4.0);
        let whole = centred(middle, area.w.min(1300.0) - 40.0, height);
        let [buttons, bar] = match shape {
            Shape::Upright => [below(whole, PITCH), top(whole, FINGER)],
            _ => split_off(whole, whole.w - 570.0),
        };
        Self {
            panel: Rect { h: height + 60.0, ..inset(whole, -6.0) },
            buttons: split(buttons, [1.1, 0.9, 0.9, 1.5, 0.9]),
            bar: Rect { x: bar.x + 14.0, w: bar.w - 28.0, ..bar },
        }
    }
}

impl ReplayScreen {
    pub fn new(replay: Replay, context: &Context) -> Self {
        context.platform.storage.arenas.refresh();
        let document = replay.last.rules.arena.document.as_deref();
        let arena = document.and_then(met_arenas::keepable).map(Rc::new);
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
            arena,
        }
    }

    fn scrub(&mut self, context: &Context) {
        let (devices, layout) = (&context.devices, context.layout());
        let bar = Places::new(&layout).bar;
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

    fn skip(&mut self, way: i32) {
        let from = self.playback.tick.min(self.playback.span().1);
        let ticks = way * SKIP_SECONDS * TICKS_PER_SECOND as i32;
        self.playback.seek(Tick(from.0.saturating_add_signed(ticks)));
    }

    fn show_or_hide_controls(&mut self, context: &Context) {
        if context.devices.pointer_moved || self.touched_at.is_none() {
            self.touched_at = Some(context.now);
        }
        let may_hide =
            context.layout().shape == Shape::Wide && context.devices.in_use == Device::Touch;
        self.shows_controls = !may_hide
            || self.is_paused
            || self.playback.tick > self.playback.span().1
            || self.touched_at.is_some_and(|touched| context.now < touched + SHOWN_FOR);
    }

    fn play(&mut self, context: &mut Context) {
        self.playback.view.reduced_motion = context.settings.reduced_motion;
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
                    context.toast(tr!("replay-ends-here"));
                }
            }
        }
        context.noises.append(&mut self.playback.view.noises);
    }

    /// On a phone on its side, the controls would lie over the podium's names.
    fn has_given_way(&self, layout: &Layout) -> bool {
        let round = self.playback.replay.now.world.round;
        layout.shape == Shape::Wide && round.is_at_podium(self.playback.tick) && !self.is_scrubbing
    }

    fn describe_controls(&self, layout: &Layout) -> Element {
        if self.has_given_way(layout) {
            let corner = |x| Rect::new(x, 2.0, 170.0, FINGER);
            let again = Element::button(
                "again",
                tr!("replay-again"),
                corner(layout.area.w - 176.0),
                Action::Again,
            );
            let back = Element::button("back", tr!("button-back"), corner(6.0), Action::Leave);
            return Element::group("controls", [again.coloured(palette::PINE), back.way_back()]);
        }
        let Places { panel, buttons: [pause, back, on, speed, leave], bar } = Places::new(layout);
        let toggle = if self.is_paused { tr!("replay-play") } else { tr!("replay-pause") };
        let controls = [
            Element::decoration("panel", panel, covering_panel)
                .reserving(|canvas, panel| canvas.reserve(panel.area)),
            self.describe_position(bar),
            Element::button("pause", toggle, pause, Action::Pause).coloured(palette::PINE),
            Element::button(
                "rewind",
                tr!("replay-rewind", seconds = SKIP_SECONDS),
                back,
                Action::Skip(-1),
            ),
            Element::button(
                "skip",
                tr!("replay-skip", seconds = SKIP_SECONDS),
                on,
                Action::Skip(1),
            ),
            Element::button("speed", tr!("replay-speed", speed = self.speed), speed, Action::Speed)
                .cycling(),
            Element::button("back", tr!("button-back"), leave, Action::Leave).way_back(),
        ];
        Element::group("controls", controls)
            .with((!self.playback.replay.is_whole()).then(|| cut_sign(panel)))
    }

    /// Beside the controls' panel, or above it.
    fn keep_button(&self, context: &Context) -> Option<Element> {
        self.arena.as_ref().filter(|arena| !context.has_kept(arena))?;
        let (layout, panel) = (context.layout(), Places::new(&context.layout()).panel);
        let area = match layout.shape {
            _ if self.has_given_way(&layout) => below_the_chart(&layout),
            Shape::Wide | Shape::Upright => Rect::new(panel.x, panel.y - PITCH, 170.0, FINGER),
            Shape::Desk => Rect::new(4.0, panel.y + 6.0, panel.x - 12.0, 40.0),
        };
        Some(Element::button("keep", tr!("button-keep-arena"), area, Action::KeepArena))
    }

    fn describe_position(&self, bar: Rect) -> Element {
        let (first, last) = self.playback.span();
        let (played, all) = (self.playback.tick.min(last).since(first), last.since(first).max(1));
        let seconds = tr!(
            "replay-position",
            played = played / TICKS_PER_SECOND,
            all = all / TICKS_PER_SECOND
        );
        let share = played as f32 / all as f32;
        Element::value("position", tr!("replay-position-label"), seconds).painted(
            bar,
            move |canvas, _| {
                let track = centred(bar.center(), bar.w, 10.0);
                canvas.fill_box(track, 5.0, palette::DUSK);
                canvas.fill_box(Rect { w: track.w * share, ..track }, 5.0, palette::GOLD);
                let knob = centred(vec2(track.x + track.w * share, track.center().y), 22.0, 22.0);
                canvas.fill_box(knob, 11.0, palette::SNOW);
            },
        )
    }
}

/// A tab on the right of the controls' panel.
fn cut_sign(panel: Rect) -> Element {
    let tab = move |canvas: &mut Canvas, words: &str| {
        let size = canvas.legible(CUT_SIGN_SIZE);
        let width = (canvas.text_width(words, size) + 28.0).min(panel.w - 40.0);
        Rect::new(panel.right() - width - 20.0, panel.y - size - 14.0, width, size + 10.0)
    };
    Element::text("cut", tr!("replay-is-cut"))
        .painted(panel, move |canvas, sign| {
            let area = tab(canvas, &sign.label);
            canvas.replace_text_in(area);
            canvas.fill_box(area, 16.0, palette::NIGHT);
            let style = TextStyle::new(CUT_SIGN_SIZE, palette::GOLD).within(area.w - 20.0);
            canvas.text(&sign.label, area.center(), style);
        })
        .reserving(move |canvas, sign| {
            let area = tab(canvas, &sign.label);
            canvas.reserve(area);
        })
}

impl Screen for ReplayScreen {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Option<Next> {
        let space = context.devices.was_pressed(KeyCode::Space).then_some(Action::Pause);
        match interaction.action().or(space) {
            // The touch that brings the controls back does nothing else.
            None if self.shows_controls && !self.has_given_way(&context.layout()) => {
                self.scrub(context)
            }
            None => {}
            Some(Action::Pause) => self.is_paused ^= true,
            Some(Action::Skip(way)) => self.skip(way),
            Some(Action::Speed) => self.speed = cycle(&SPEEDS, &self.speed, 1),
            Some(Action::Again) => self.playback.seek(self.playback.span().0),
            Some(Action::KeepArena) => {
                self.arena.iter().for_each(|arena| context.keep_arena(arena))
            }
            Some(Action::Leave) => return Some(Next::Replays),
        }
        self.show_or_hide_controls(context);
        self.play(context);
        None
    }

    fn describe(&self, context: &Context) -> Element {
        Element::group("replay", [self.playback.view.describe()])
            .with(self.shows_controls.then(|| self.describe_controls(&context.layout())))
            .with(self.keep_button(context).filter(|_| self.shows_controls))
    }

    fn draw_stage(&self, canvas: &mut Canvas, _: &Context) {
        let blend = if self.playback.has_stopped() { 1.0 } else { self.metronome.blend() };
        self.playback.view.draw(canvas, blend);
    }

    fn keys(&self) -> Keys {
        Keys::WorkControls
    }

    fn activity(&self) -> Activity {
        Activity::Playing
    }
}
