//! The F3 overlay: how the netcode is doing, and where the server last had everything.

use std::time::Duration;

use giftfall_shared::session::{Confirmed, LinkStats, PredictionStats};
use macroquad::math::Rect;

use crate::art::{Rgb, picture};
use crate::paint::palette;
use crate::screens::Context;
use crate::screens::room::visit::Visit;
use crate::ui::{Element, TextLook};
use crate::viewport::to_picture;
use crate::words::tr;

/// Slow enough to read, and long enough to count bytes over.
const REFRESH: Duration = Duration::from_millis(500);
const MARK: Rgb = Rgb::hex(0x6dffb0);

#[derive(Default)]
pub(super) struct NetStats {
    rows: Vec<(String, String)>,
    /// When the rows were last made, and the link's figures then.
    last: Option<(Duration, LinkStats)>,
    frames: u32,
}

impl NetStats {
    pub fn update(&mut self, link: LinkStats, predicted: PredictionStats, context: &Context) {
        self.frames += 1;
        let now = context.now;
        let (since, before) = *self.last.get_or_insert((now, link));
        if now - since < REFRESH {
            return;
        }
        let milliseconds = |span: Duration| {
            tr!("net-milliseconds", milliseconds = (span.as_secs_f64() * 10_000.0).round() / 10.0)
        };
        let ticks = |ticks: f64| tr!("net-ticks", ticks = ticks.round());
        let rate = |after: u64, before| {
            let bytes = after.saturating_sub(before) as f64 / (now - since).as_secs_f64();
            tr!("net-rate", bytes = bytes.round())
        };
        self.rows = vec![
            (tr!("net-round-trip"), milliseconds(link.round_trip)),
            (tr!("net-jitter"), milliseconds(link.jitter)),
            (tr!("net-slack"), ticks(link.slack_ticks.into())),
            (tr!("net-stall-margin"), ticks(link.stall_margin_ticks)),
            (tr!("net-rollback"), ticks(predicted.rollback_ticks.into())),
            (tr!("net-corrections"), predicted.own_corrections.to_string()),
            (tr!("net-received"), rate(link.bytes_received, before.bytes_received)),
            (tr!("net-sent"), rate(link.bytes_sent, before.bytes_sent)),
            (tr!("net-frame-time"), milliseconds((now - since) / self.frames)),
            (tr!("net-frame-work"), milliseconds(context.frame_work)),
        ];
        self.last = Some((now, link));
        self.frames = 0;
    }

    pub fn describe(&self, visit: &Visit) -> Element {
        let area = Rect::new(20.0, 144.0, 300.0, 338.0);
        let line =
            |row: usize| Rect::new(area.x + 22.0, area.y + 16.0 + 27.5 * row as f32, 256.0, 28.0);
        let figures = self.rows.iter().enumerate().map(|(row, (name, value))| {
            Element::value(("figure", row), name, value).painted(line(row), |canvas, figure| {
                TextLook::left(19.0, palette::FROST).draw(canvas, &figure.label, figure.area);
                TextLook::right(19.0, palette::SNOW).draw(canvas, &figure.value, figure.area);
            })
        });
        Element::group("net-stats", [marks(visit.room), Element::panel(area)])
            .with(figures)
            .with([Element::text("legend", tr!("net-marks"))
                .set_in(line(10), TextLook::left(19.0, MARK))])
            .in_space(visit.layout.picture)
    }
}

/// A box where the server has each player catching, and a ring where it has each item.
fn marks(room: &Confirmed) -> Element {
    let (world, catching) = (room.world.clone(), room.rules.catching);
    let [half_width, top, bottom] =
        [catching.half_width, catching.top, catching.bottom].map(|length| length.to_units());
    Element::decoration("marks", Rect::default(), move |canvas, _| {
        canvas.through(canvas.scene.camera, |canvas| {
            for feet in world.players.iter().map(|player| to_picture(player.position())) {
                let area =
                    Rect::new(feet.x - half_width, feet.y - top, 2.0 * half_width, top - bottom);
                canvas.outline_box(area, 4.0, 2.0, MARK);
            }
            for item in &world.items {
                canvas.stamp(picture!("effects/wave"), to_picture(item.position()), 0.5, MARK);
            }
        });
    })
}
