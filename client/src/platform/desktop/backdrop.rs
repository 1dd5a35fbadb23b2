//! Rasterises the scenery off the render thread, so that resizing the window stays smooth.

use std::sync::mpsc::Receiver;

use resvg::tiny_skia::Pixmap;

use super::background::{self, take_outcome};
use crate::paint::{Backdrop, Image, Shot, Viewport};

/// The first image is made while the player waits, so a large window gets a coarser one.
const FIRST_IMAGE_PIXELS: f32 = 1280.0 * 720.0;

#[derive(Default)]
pub struct ThreadedBackdrop {
    /// What the newest image, or the one under way, shows.
    made_for: Option<Shot>,
    under_way: Option<Receiver<Option<(Shot, Pixmap)>>>,
}

impl Backdrop for ThreadedBackdrop {
    fn poll(&mut self, wanted: Shot) -> Option<(Shot, Box<dyn Image>)> {
        let Viewport { pixels, scale, origin } = wanted.viewport;
        let (shot, image) = if self.made_for.is_none() {
            let shrink = (FIRST_IMAGE_PIXELS / (pixels.x * pixels.y)).sqrt().min(1.0);
            let (pixels, origin) = ((pixels * shrink).floor(), origin * shrink);
            let viewport = Viewport { pixels, scale: scale * shrink, origin };
            render(*self.made_for.insert(Shot { viewport, ..wanted }))?
        } else {
            if self.under_way.is_none() && self.made_for != Some(wanted) {
                self.made_for = Some(wanted);
                self.under_way = Some(background::run(move || render(wanted)));
            }
            take_outcome(&mut self.under_way)??
        };
        Some((shot, Box::new(image)))
    }
}

fn render(shot: Shot) -> Option<(Shot, Pixmap)> {
    Some((shot, shot.rasterise()?))
}
