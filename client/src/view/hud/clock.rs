//! The time that is left, in digits and as a bar.

use giftfall_shared::sim::{Phase, TICKS_PER_SECOND};
use glam::Vec2;
use macroquad::math::Rect;

use crate::art::Rgb;
use crate::paint::{Canvas, TextStyle, palette};
use crate::ui::Element;
use crate::view::Moment;
use crate::words::tr;

#[derive(Debug, Default)]
pub(super) struct Clock {
    seconds_left: u32,
    share_left: f32,
    is_downpour: bool,
}

impl Clock {
    pub fn of(moment: &Moment) -> Self {
        let (round, tick) = (moment.world.round, moment.world.tick);
        let in_a_room = moment.rules.mode.format().seconds_of(moment.info.round_seconds);
        let seconds = moment.alone.map_or(in_a_room, |alone| alone.run.heat().spec().seconds);
        let length = u32::from(seconds) * TICKS_PER_SECOND;
        let left = match round.phase {
            Phase::Lobby | Phase::Countdown => length,
            Phase::Playing => round.ticks_left(tick).unwrap_or(0),
            Phase::Results => 0,
        };
        Self {
            seconds_left: left.div_ceil(TICKS_PER_SECOND),
            share_left: (left as f32 / length.max(1) as f32).min(1.0),
            is_downpour: round.is_downpour(tick, moment.rules),
        }
    }

    fn digits(&self) -> String {
        format!("{}:{:02}", self.seconds_left / 60, self.seconds_left % 60)
    }

    pub fn describe(&self) -> Element {
        Element::value("clock", tr!("clock-label"), self.digits())
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill_box(area, 18.0, palette::NIGHT);
        let ink = if self.is_downpour { palette::GOLD } else { Rgb::WHITE };
        let style = TextStyle::new(50.0, ink).within(area.w - 16.0);
        canvas.text(&self.digits(), area.center() - Vec2::Y * 6.0, style);
        let bar = Rect::new(area.x + 16.0, area.bottom() - 14.0, area.w - 32.0, 8.0);
        canvas.fill_box(bar, 4.0, palette::DUSK);
        if self.share_left > 0.0 {
            let colour = if self.is_downpour { palette::EMBER } else { palette::GOLD };
            canvas.fill_box(Rect { w: bar.w * self.share_left, ..bar }, 4.0, colour);
        }
    }
}
