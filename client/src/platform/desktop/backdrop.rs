//! Rasterises the scenery off the render thread, so that resizing the window stays smooth.

use std::sync::mpsc::Receiver;

use glam::Vec2;
use resvg::tiny_skia::Pixmap;

use super::background::{self, take_outcome};
use crate::art::Scene;
use crate::paint::{Backdrop, Image, Layout, Shot, Viewport};

/// The first image is made while the player waits, so a large window gets a coarser one.
const FIRST_IMAGE_PIXELS: f32 = 1280.0 * 720.0;

pub struct ThreadedBackdrop {
    /// What the newest image, or the one under way, shows. It is `None` until one has been asked for.
    made_for: Option<Shot>,
    under_way: Option<Receiver<Option<(Shot, Pixmap)>>>,
}

impl ThreadedBackdrop {
    /// Begins on the title's scenery, which can be done while a window of so many `pixels` opens.
    pub fn ahead_of_the_window(pixels: Vec2) -> Self {
        let viewport = Layout::plain(pixels).picture.cropped(Scene::bounds());
        let title = move || render(coarse(Shot { scene: Scene::default(), viewport }));
        Self { made_for: None, under_way: Some(background::run(title)) }
    }

    /// There is no frame without it, so this waits.
    fn first_image(&mut self, wanted: Shot) -> Option<(Shot, Pixmap)> {
        let ahead = self.under_way.take().filter(|_| wanted.scene == Scene::default());
        let image = ahead.and_then(|job| job.recv().ok()?).or_else(|| render(coarse(wanted)));
        self.made_for = Some(image.as_ref().map_or(wanted, |&(shot, _)| shot));
        image
    }
}

impl Backdrop for ThreadedBackdrop {
    fn poll(&mut self, wanted: Shot) -> Option<(Shot, Box<dyn Image>)> {
        let (shot, image) = if self.made_for.is_none() {
            self.first_image(wanted)?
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

fn coarse(shot: Shot) -> Shot {
    let Viewport { pixels, scale, origin } = shot.viewport;
    let shrink = (FIRST_IMAGE_PIXELS / (pixels.x * pixels.y)).sqrt().min(1.0);
    let (pixels, origin) = ((pixels * shrink).floor(), origin * shrink);
    Shot { viewport: Viewport { pixels, scale: scale * shrink, origin }, ..shot }
}

fn render(shot: Shot) -> Option<(Shot, Pixmap)> {
    Some((shot, shot.rasterise()?))
}

#[cfg(test)]
mod tests {
    use giftfall_shared::sim::catalogue;
    use glam::vec2;

    use super::*;

    #[test]
    fn the_image_that_is_made_ahead_serves_the_village_and_no_other_scene() {
        let [asked, given] = [vec2(320.0, 180.0), vec2(400.0, 225.0)];
        for (arena, pixels) in [("village", asked), ("pond", given)] {
            let scene = Scene::of(catalogue().arena(arena).unwrap());
            let viewport = Layout::plain(given).picture.cropped(Scene::bounds());
            let mut backdrop = ThreadedBackdrop::ahead_of_the_window(asked);
            let (shot, _) = backdrop.poll(Shot { scene, viewport }).unwrap();
            assert_eq!((shot.scene, shot.viewport.pixels), (scene, pixels));
        }
    }
}
