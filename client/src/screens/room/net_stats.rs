//! The F3 overlay: how the netcode is doing, and where the server last had everything.

use std::time::Duration;

use giftfall_shared::session::{Confirmed, LinkStats, PredictionStats};
use giftfall_shared::sim::{CatchRules, World};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::{Rgb, picture};
use crate::paint::{Canvas, TextStyle, palette};
use crate::screens::Context;
use crate::ui::panel;
use crate::viewport::to_picture;

/// Slow enough to read, and long enough to count bytes over.
const REFRESH: Duration = Duration::from_millis(500);
const MARK: Rgb = Rgb::hex(0x6dffb0);

#[derive(Default)]
pub(super) struct NetStats {
    rows: Vec<(&'static str, String)>,
    last: Option<(Duration, LinkStats)>,
    frames: u32,
    confirmed: Option<(World, CatchRules)>,
}

impl NetStats {
    pub fn update(
        &mut self,
        room: &Confirmed,
        link: LinkStats,
        predicted: PredictionStats,
        context: &Context,
    ) {
        self.confirmed = Some((room.world.clone(), room.rules.catching));
        self.frames += 1;
        let now = context.now;
        let (since, before) = *self.last.get_or_insert((now, link));
        if now - since < REFRESH {
            return;
        }
        let milliseconds = |span: Duration| format!("{:.1} ms", span.as_secs_f64() * 1000.0);
        let rate = |after: u64, before| {
            format!("{:.0} B/s", after.saturating_sub(before) as f64 / (now - since).as_secs_f64())
        };
        self.rows = vec![
            ("Round trip", milliseconds(link.round_trip)),
            ("Jitter", milliseconds(link.jitter)),
            ("Input slack", format!("{} ticks", link.slack_ticks)),
            ("Margin for stalls", format!("{:.0} ticks", link.stall_margin_ticks)),
            ("Rollback", format!("{} ticks", predicted.rollback_ticks)),
            ("Corrections", predicted.own_corrections.to_string()),
            ("Received", rate(link.bytes_received, before.bytes_received)),
            ("Sent", rate(link.bytes_sent, before.bytes_sent)),
            ("Frame time", milliseconds((now - since) / self.frames)),
            ("Of which work", milliseconds(context.frame_work)),
        ];
        self.last = Some((now, link));
        self.frames = 0;
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some((world, catching)) = &self.confirmed {
            let [half_width, top, bottom] = [catching.half_width, catching.top, catching.bottom]
                .map(|length| length.to_units());
            canvas.through(canvas.scene.camera, |canvas| {
                for feet in world.players.iter().map(|player| to_picture(player.position())) {
                    let area = Rect::new(
                        feet.x - half_width,
                        feet.y - top,
                        2.0 * half_width,
                        top - bottom,
                    );
                    canvas.outline_box(area, 4.0, 2.0, MARK);
                }
                for item in &world.items {
                    canvas.stamp(picture!("effects/wave"), to_picture(item.position()), 0.5, MARK);
                }
            });
        }
        let area = Rect::new(20.0, 144.0, 300.0, 338.0);
        panel(canvas, area);
        let line = |row: usize| area.point() + vec2(22.0, 30.0 + 27.5 * row as f32);
        for (row, (name, value)) in self.rows.iter().enumerate() {
            canvas.text(name, line(row), TextStyle::left(19.0, palette::FROST));
            canvas.text(value, line(row) + Vec2::X * 256.0, TextStyle::right(19.0, palette::SNOW));
        }
        let style = TextStyle::left(19.0, MARK).within(256.0);
        canvas.text("Marks: the server's positions", line(10), style);
    }
}
