//! A link as a QR code.

use glam::{Vec2, vec2};
use macroquad::math::Rect;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::art::Rgb;
use crate::paint::{Canvas, palette};

/// The light border that a scanner needs, in modules.
const QUIET_ZONE: f32 = 3.0;

#[derive(Debug)]
pub struct Qr {
    side: f32,
    /// Each stretch of dark modules along a row: where it starts, and its length.
    runs: Vec<(Vec2, f32)>,
}

impl Qr {
    /// `None` if the link is too long. A screen does not get torn, so the code has the least error
    /// correction, and with it the largest modules.
    pub fn of(link: &str) -> Option<Self> {
        let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
        let mut runs = Vec::new();
        for y in 0..code.size() {
            let is_dark = |x: &i32| code.get_module(*x, y);
            for x in (0..code.size()).filter(|x| is_dark(x) && !is_dark(&(x - 1))) {
                runs.push((vec2(x as f32, y as f32), (x..).take_while(is_dark).count() as f32));
            }
        }
        Some(Self { side: code.size() as f32, runs })
    }

    /// Its modules are whole pixels, so that they are sharp and all alike.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill_box(area, area.w * 0.04, Rgb::WHITE);
        let pixels = area.w * canvas.viewport.scale;
        let module = (pixels / (self.side + 2.0 * QUIET_ZONE)).floor().max(1.0);
        let corner = (canvas.viewport.to_pixels(area.center()) - self.side * module / 2.0).round();
        canvas.unmirrored(area.center().x, |canvas| {
            for &(start, length) in &self.runs {
                let from = corner + start * module;
                canvas.fill_pixels(from, from + vec2(length, 1.0) * module, palette::INK);
            }
        });
    }
}
