//! The announcements: the countdown, the waves, the downpour, the last seconds and the buzzer.

use giftfall_shared::sim::{Mode, Phase, TICKS_PER_SECOND, Tick, Wave, World};
use glam::vec2;

use super::{Moment, pop, strip_room};
use crate::art::Rgb;
use crate::audio::{Noises, Sound};
use crate::paint::{Canvas, PICTURE, TextStyle, palette};

const SHOWN_TICKS: u32 = 54;
const WARNING_SHOWN_TICKS: u32 = 100;
const LAST_SECONDS: u32 = 3;
/// Until this much of a countdown is left, the round's card is on show.
pub const COUNTED_SECONDS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Call {
    Count(u32),
    Go,
    Wave(u32),
    Downpour,
    LastSeconds(u32),
    Time,
}

#[derive(Debug, Default)]
pub(super) struct Banners {
    /// The latest call, and the tick that it belongs to.
    call: Option<(Call, Tick)>,
    age_ticks: u32,
    mode: Mode,
}

pub(super) fn is_card_shown(world: &World) -> bool {
    world.round.phase == Phase::Countdown
        && world.round.ticks_left(world.tick) > Some(COUNTED_SECONDS * TICKS_PER_SECOND)
}

/// Of a round of `together` that is in play.
pub(super) fn wave(moment: &Moment) -> Option<Wave> {
    let (round, now) = (&moment.world.round, moment.world.tick);
    (moment.rules.mode == Mode::Together && round.phase == Phase::Playing)
        .then(|| Wave::of(round, now))
}

/// It goes by the clock, not by the phase, so that it is on time in a predicted world.
fn latest_call(moment: &Moment) -> Option<(Call, Tick)> {
    let (round, now) = (moment.world.round, moment.world.tick);
    let ends = round.ends?;
    let seconds_left = ends.since(now).div_ceil(TICKS_PER_SECOND);
    let second_began = ends.before(seconds_left.saturating_mul(TICKS_PER_SECOND));
    Some(match (round.phase, seconds_left) {
        (Phase::Lobby, _) => return None,
        (Phase::Countdown, 0) => (Call::Go, ends),
        (Phase::Countdown, _) if is_card_shown(moment.world) => return None,
        (Phase::Countdown, _) => (Call::Count(seconds_left), second_began),
        (Phase::Playing, 0) => (Call::Time, ends),
        (Phase::Playing, ..=LAST_SECONDS) => (Call::LastSeconds(seconds_left), second_began),
        (Phase::Playing, _) => {
            // The first wave's call waits for "Go!" to fade.
            let wave = wave(moment).map(|wave| {
                (Call::Wave(wave.number), wave.began.max(round.began.after(SHOWN_TICKS)))
            });
            let downpour = round.downpour_begins(moment.rules).map(|tick| (Call::Downpour, tick));
            let made = [wave, downpour].into_iter().flatten().filter(|&(_, tick)| now >= tick);
            made.max_by_key(|&(_, tick)| tick).unwrap_or((Call::Go, round.began))
        }
        (Phase::Results, _) => (Call::Time, round.began),
    })
}

impl Banners {
    pub fn tick(&mut self, moment: &Moment, noises: &mut Noises) {
        let call = latest_call(moment);
        self.age_ticks = call.map_or(0, |(_, tick)| moment.world.tick.since(tick));
        let is_news = call != self.call && self.age_ticks < SHOWN_TICKS / 2;
        if is_news && let Some((new, _)) = call {
            let sound = match new {
                Call::Count(_) | Call::LastSeconds(_) => Sound::Count,
                Call::Go => Sound::Go,
                Call::Wave(_) | Call::Downpour => Sound::Downpour,
                Call::Time => Sound::Buzzer,
            };
            noises.play(sound, PICTURE.x / 2.0);
        }
        self.call = call;
        self.mode = moment.rules.mode;
    }

    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        let Some((call, _)) = self.call else { return };
        let lower = strip_room(self.mode);
        let (text, size, colour, y) = match call {
            Call::Count(number) => (number.to_string(), 190.0, Rgb::WHITE, 270.0),
            Call::Go => ("Go!".to_owned(), 150.0, palette::GOLD, 270.0),
            Call::Wave(Wave::COUNT) => {
                ("Last wave!".to_owned(), 80.0, palette::GOLD, 180.0 + lower)
            }
            Call::Wave(number) => (format!("Wave {number}"), 80.0, palette::GOLD, 180.0 + lower),
            Call::Downpour => ("Downpour!".to_owned(), 80.0, palette::GOLD, 180.0 + lower),
            Call::LastSeconds(number) => (number.to_string(), 80.0, Rgb::WHITE, 170.0 + lower),
            Call::Time => ("Time!".to_owned(), 150.0, palette::GOLD, 270.0),
        };
        let is_a_warning = matches!(call, Call::Wave(_) | Call::Downpour);
        let shown_ticks = if is_a_warning { WARNING_SHOWN_TICKS } else { SHOWN_TICKS };
        let age = self.age_ticks as f32 + blend;
        let opacity = (shown_ticks as f32 - age) / 10.0;
        if opacity > 0.0 {
            let style =
                TextStyle::new(size, colour).outlined().zoomed(pop(age / 12.0)).faded(opacity);
            canvas.text(&text, vec2(PICTURE.x / 2.0, y), style);
        }
    }
}
