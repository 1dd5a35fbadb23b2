//! Rasterises with resvg, into memory.

use glam::{Affine2, UVec2, Vec2, uvec2, vec2};
use macroquad::miniquad::{RenderingBackend, TextureId};
use resvg::tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};
use resvg::usvg;

use crate::art::{Dyes, Layer, Picture};
use crate::paint::{Image, Rasteriser, Shot, place};

pub struct Resvg;

impl Rasteriser for Resvg {
    fn picture(&self, layer: Layer, dyes: &Dyes, size: UVec2) -> Option<Box<dyn Image>> {
        let mut image = Pixmap::new(size.x, size.y)?;
        layer.picture.render_placed(dyes, &mut image, layer.placement).ok()?;
        Some(Box::new(image))
    }

    fn ring(&self, side: u32, radius: f32, hole: f32) -> Option<Box<dyn Image>> {
        let (mut path, centre) = (PathBuilder::new(), side as f32 / 2.0);
        path.push_circle(centre, centre, radius);
        if hole > 0.0 {
            path.push_circle(centre, centre, hole);
        }
        let mut image = Pixmap::new(side, side)?;
        image.fill_path(&path.finish()?, &white(), FillRule::EvenOdd, Transform::identity(), None);
        Some(Box::new(image))
    }
}

pub fn white() -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(255, 255, 255, 255);
    paint
}

impl Image for Pixmap {
    fn size(&self) -> UVec2 {
        uvec2(self.width(), self.height())
    }

    fn pixels(&self) -> Option<&[[u8; 4]]> {
        Some(self.data().as_chunks().0)
    }

    fn upload(&self, gl: &mut dyn RenderingBackend, texture: TextureId, [x, y]: [i32; 2]) {
        let (width, height) = (self.width() as i32, self.height() as i32);
        gl.texture_update_part(texture, x, y, width, height, self.data());
    }
}

impl Picture {
    /// Draws it with its origin at `origin`, at `density` pixels per unit.
    pub fn render(
        &self,
        dyes: &Dyes,
        target: &mut Pixmap,
        origin: Vec2,
        density: f32,
    ) -> Result<(), String> {
        self.render_placed(dyes, target, place(origin, 0.0, density))
    }

    /// `to_pixels` takes its units to those of `target`.
    fn render_placed(
        &self,
        dyes: &Dyes,
        target: &mut Pixmap,
        to_pixels: Affine2,
    ) -> Result<(), String> {
        let dyed = dyes.apply(self.source);
        let tree = usvg::Tree::from_str(&dyed, &Default::default(), &Default::default())
            .map_err(|error| error.to_string())?;
        // An editor may add a width and height of its own; only the viewBox counts here.
        let scale = self.size / vec2(tree.size().width(), tree.size().height());
        let whole = to_pixels * Affine2::from_scale_angle_translation(scale, 0.0, self.corner);
        let [sx, ky, kx, sy, tx, ty] = whole.to_cols_array();
        let transform = Transform::from_row(sx, ky, kx, sy, tx, ty);
        resvg::render(&tree, transform, &mut target.as_mut());
        Ok(())
    }
}

impl Shot {
    /// It takes too long for a frame.
    pub fn rasterise(self) -> Option<Pixmap> {
        let mut image = Pixmap::new(self.viewport.pixels.x as u32, self.viewport.pixels.y as u32)?;
        for layer in self.layers() {
            layer.picture.render_placed(&Dyes::NONE, &mut image, layer.placement).ok()?;
        }
        Some(image)
    }
}
