//! Rasterises the scenery off the render thread, so that resizing the window stays smooth.

use std::sync::mpsc::Receiver;

use macroquad::miniquad::{RenderingBackend, TextureId};
use resvg::tiny_skia::Pixmap;

use super::background::{self, take_outcome};
use crate::art::{Dyes, library};
use crate::paint::{Backdrop, Viewport};

/// The first image is made while the player waits, so a large window gets a coarser one.
const FIRST_IMAGE_PIXELS: f32 = 1280.0 * 720.0;

#[derive(Default)]
pub struct ThreadedBackdrop {
    /// The viewport that the newest image, or the one under way, is for.
    made_for: Option<Viewport>,
    under_way: Option<Receiver<Option<(Viewport, Pixmap)>>>,
    ready: Option<Pixmap>,
}

impl Backdrop for ThreadedBackdrop {
    fn poll(&mut self, wanted: Viewport) -> Option<Viewport> {
        let Viewport { pixels, scale, origin } = wanted;
        let (viewport, image) = if self.made_for.is_none() {
            let shrink = (FIRST_IMAGE_PIXELS / (pixels.x * pixels.y)).sqrt().min(1.0);
            let (pixels, origin) = ((pixels * shrink).floor(), origin * shrink);
            render(*self.made_for.insert(Viewport { pixels, scale: scale * shrink, origin }))?
        } else {
            if self.under_way.is_none() && self.made_for != Some(wanted) {
                self.made_for = Some(wanted);
                self.under_way = Some(background::run(move || render(wanted)));
            }
            take_outcome(&mut self.under_way)??
        };
        self.ready = Some(image);
        Some(viewport)
    }

    fn upload(&mut self, gl: &mut dyn RenderingBackend, texture: TextureId) {
        if let Some(image) = self.ready.take() {
            gl.texture_update(texture, image.data());
        }
    }
}

fn render(viewport: Viewport) -> Option<(Viewport, Pixmap)> {
    let mut image = Pixmap::new(viewport.pixels.x as u32, viewport.pixels.y as u32)?;
    for layer in library().scene() {
        layer.render(&Dyes::NONE, &mut image, viewport.origin, viewport.scale).ok()?;
    }
    Some((viewport, image))
}
