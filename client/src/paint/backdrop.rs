//! The still scenery: every layer in `assets/scene`, rasterised into one image the window's size.

use std::sync::mpsc::Receiver;

use glam::Vec2;
use resvg::tiny_skia::{Color, Pixmap};

use super::background::take_outcome;
use super::{Background, Viewport, palette};
use crate::art::{Dyes, library};

/// The first image is made while the player waits, so a large window gets a coarser one.
const FIRST_IMAGE_PIXELS: f32 = 1280.0 * 720.0;

/// Remakes the image off the render thread, so that resizing the window stays smooth.
#[derive(Default)]
pub struct Backdrop {
    /// The viewport that the newest image, or the one under way, is for.
    made_for: Option<Viewport>,
    under_way: Option<Receiver<Option<(Viewport, Pixmap)>>>,
}

impl Backdrop {
    /// A better image for `viewport` than the last one returned, if one is ready.
    pub fn poll(
        &mut self,
        viewport: Viewport,
        background: Background,
    ) -> Option<(Viewport, Pixmap)> {
        if self.made_for.is_none() {
            let shrink =
                (FIRST_IMAGE_PIXELS / (viewport.pixels.x * viewport.pixels.y)).sqrt().min(1.0);
            return render(*self.made_for.insert(Viewport::new(viewport.pixels * shrink)));
        }
        if self.under_way.is_none() && self.made_for != Some(viewport) {
            self.made_for = Some(viewport);
            self.under_way = Some(background.run(move || render(viewport)));
        }
        take_outcome(&mut self.under_way)?
    }
}

fn render(viewport: Viewport) -> Option<(Viewport, Pixmap)> {
    let Vec2 { x: width, y: height } = viewport.pixels;
    let mut image = Pixmap::new(width as u32, height as u32)?;
    let [red, green, blue] = palette::NIGHT.0;
    image.fill(Color::from_rgba8(red, green, blue, 255));
    for layer in library().folder("scene/") {
        layer.render(&Dyes::NONE, &mut image, viewport.origin, viewport.scale).ok()?;
    }
    Some((viewport, image))
}
