//! The announcements: the countdown, a mode's warnings, the downpour, the last seconds and the buzzer.
//!
//! There is one at a time. A mode's advice shows only while nothing is being called, and words of any
//! kind give way to a notice from the screen.

use giftfall_shared::sim::{Phase, TICKS_PER_SECOND, Tick, World};
use glam::Vec2;
use macroquad::math::Rect;

use crate::art::{Rgb, picture};
use crate::audio::{Noises, Sound};
use crate::paint::{Canvas, PICTURE, TextStyle, palette, place};
use crate::ui::{Element, centred};
use crate::view::Moment;
use crate::view::maths::pop;
use crate::words::tr;

const SHOWN_TICKS: u32 = 54;
const WARNING_SHOWN_TICKS: u32 = 100;
const LAST_SECONDS: u32 = 3;
/// Until this much of a countdown is left, the round's card is on show.
pub const COUNTED_SECONDS: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Call {
    Count(u32),
    Go,
    Warning(String),
    LastSeconds(u32),
    Time,
}

impl Call {
    fn words(&self) -> String {
        match self {
            Self::Count(seconds) | Self::LastSeconds(seconds) => seconds.to_string(),
            Self::Go => tr!("banner-go"),
            Self::Warning(words) => words.clone(),
            Self::Time => tr!("banner-time"),
        }
    }

    fn sound(&self) -> Sound {
        match self {
            Self::Count(_) | Self::LastSeconds(_) => Sound::Count,
            Self::Go => Sound::Go,
            Self::Warning(_) => Sound::Downpour,
            Self::Time => Sound::Buzzer,
        }
    }

    fn shown_ticks(&self) -> u32 {
        if matches!(self, Self::Warning(_)) { WARNING_SHOWN_TICKS } else { SHOWN_TICKS }
    }
}

#[derive(Debug, Default)]
pub(super) struct Banners {
    /// The latest call, and the tick that it belongs to.
    call: Option<(Call, Tick)>,
    age_ticks: u32,
    /// With the way that its arrow points.
    pub advice: Option<(String, i32)>,
    /// The screen has a notice of its own up.
    pub is_hushed: bool,
}

pub fn is_card_shown(world: &World) -> bool {
    world.round.phase == Phase::Countdown
        && world.round.ticks_left(world.tick) > Some(COUNTED_SECONDS * TICKS_PER_SECOND)
}

/// It goes by the clock, not by the phase, so that it is on time in a predicted world.
fn latest_call(moment: &Moment) -> Option<(Call, Tick)> {
    let (round, now) = (moment.world.round, moment.world.tick);
    let ends = round.ends?;
    let seconds_left = ends.since(now).div_ceil(TICKS_PER_SECOND);
    let second_began = ends.before(seconds_left.saturating_mul(TICKS_PER_SECOND));
    Some(match (round.phase, seconds_left) {
        (Phase::Lobby, _) => return None,
        _ if moment.card_ticks().is_some() => return None,
        (Phase::Countdown, 0) => (Call::Go, ends),
        (Phase::Countdown, _) => (Call::Count(seconds_left), second_began),
        (Phase::Playing, 0) => (Call::Time, ends),
        (Phase::Playing, ..=LAST_SECONDS) => (Call::LastSeconds(seconds_left), second_began),
        (Phase::Playing, _) => latest_warning(moment).unwrap_or((Call::Go, round.began)),
        (Phase::Results, _) => (Call::Time, round.began),
    })
}

fn latest_warning(moment: &Moment) -> Option<(Call, Tick)> {
    let (round, now) = (moment.world.round, moment.world.tick);
    // One at the very start waits for "Go!" to fade.
    let earliest = round.began.after(SHOWN_TICKS);
    let of_the_mode =
        moment.mode().warning(moment).map(|(words, tick)| (words, tick.max(earliest)));
    let downpour = round.downpour_begins(moment.rules).map(|tick| (tr!("banner-downpour"), tick));
    let made = [of_the_mode, downpour].into_iter().flatten().filter(|&(_, tick)| now >= tick);
    made.max_by_key(|&(_, tick)| tick).map(|(words, tick)| (Call::Warning(words), tick))
}

impl Banners {
    pub fn tick(&mut self, moment: &Moment, noises: &mut Noises) {
        let call = latest_call(moment);
        self.age_ticks = call.as_ref().map_or(0, |&(_, tick)| moment.world.tick.since(tick));
        let is_news = call != self.call && self.age_ticks < SHOWN_TICKS / 2;
        if is_news && let Some((new, _)) = &call {
            noises.play(new.sound(), PICTURE.x / 2.0);
        }
        self.call = call;
    }

    fn shown(&self) -> Option<&Call> {
        let (call, _) = self.call.as_ref()?;
        let gives_way = self.is_hushed && matches!(call, Call::Warning(_));
        (self.age_ticks < call.shown_ticks() && !gives_way).then_some(call)
    }

    fn shown_advice(&self) -> Option<&(String, i32)> {
        self.advice.as_ref().filter(|_| self.shown().is_none() && !self.is_hushed)
    }

    pub fn describe(&self) -> Option<Element> {
        let advice = || self.shown_advice().map(|(words, _)| Element::text("advice", words));
        self.shown().map(|call| Element::status("banner", call.words())).or_else(advice)
    }

    pub fn is_up(&self) -> bool {
        self.shown().is_some() || self.shown_advice().is_some()
    }

    /// On a plate within `line`, and as high as that.
    pub fn draw_advice(&self, canvas: &mut Canvas, line: Rect) {
        let Some((words, way)) = self.shown_advice() else { return };
        let (size, margin) = (0.62 * line.h, if *way == 0 { 0.5 } else { 1.0 } * line.h);
        let width = (canvas.text_width(words, size) + 2.0 * margin).min(line.w);
        let plate = centred(line.center(), width, line.h);
        canvas.reserve(plate);
        canvas.fill_box(plate, 20.0, palette::NIGHT);
        canvas.text(
            words,
            line.center(),
            TextStyle::new(size, palette::SNOW).within(width - 1.8 * margin),
        );
        if *way != 0 {
            let at = line.center() + Vec2::X * *way as f32 * (width - margin) / 2.0;
            let placement = place(at, if *way < 0 { 180.0 } else { 0.0 }, line.h / 38.0);
            canvas.draw(picture!("effects/arrow"), placement, palette::GOLD);
        }
    }

    /// It hangs from `top`, and is `scale` times as large as on a desktop.
    pub fn draw_call(&self, canvas: &mut Canvas, top: Vec2, scale: f32, blend: f32) {
        let width = canvas.window().w - 24.0;
        let Some(call) = self.shown() else { return };
        let (size, colour, depth) = match call {
            Call::Count(_) => (190.0, Rgb::WHITE, 130.0),
            Call::Go | Call::Time => (150.0, palette::GOLD, 130.0),
            Call::Warning(_) => (80.0, palette::GOLD, 70.0),
            Call::LastSeconds(_) => (80.0, Rgb::WHITE, 70.0),
        };
        let age = self.age_ticks as f32 + blend;
        let opacity = (call.shown_ticks() as f32 - age) / 10.0;
        let style = TextStyle::new(size * scale, colour).outlined().within(width);
        let style = style.zoomed(pop(age / 12.0)).faded(opacity);
        canvas.text(&call.words(), top + Vec2::Y * depth * scale, style);
    }
}
