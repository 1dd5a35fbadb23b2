//! Has the browser rasterise. The pixels go from there to the graphics card, and never enter the
//! game's memory.

use glam::UVec2;
use macroquad::miniquad::{RawId, RenderingBackend, TextureId};

use super::glue;
use crate::art::{Dyes, Layer};
use crate::paint::{Backdrop, Image, Rasteriser, Shot};

/// The page keeps it under its number, until this is dropped.
pub struct PageImage {
    pub number: u32,
    pub size: UVec2,
}

impl PageImage {
    fn of<'a>(layers: impl IntoIterator<Item = Layer<'a>>, dyes: &Dyes, size: UVec2) -> Self {
        for layer in layers {
            glue::add_layer(&glue::text(&framed(layer, dyes, size)));
        }
        Self { number: glue::draw_layers(size.x, size.y), size }
    }
}

/// An SVG of the whole image's size, with the layer in its place.
fn framed(Layer { picture, placement }: Layer, dyes: &Dyes, size: UVec2) -> String {
    let [full_width, full_height] = size.to_array();
    let ([x, y], [width, height]) = (picture.corner.to_array(), picture.size.to_array());
    let [a, b, c, d, e, f] = placement.to_cols_array();
    let inner = dyes.apply(picture.source);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{full_width}" height="{full_height}"><g transform="matrix({a} {b} {c} {d} {e} {f})"><svg x="{x}" y="{y}" width="{width}" height="{height}">{}</svg></g></svg>"#,
        &inner[inner.find("<svg").unwrap_or(0)..]
    )
}

impl Image for PageImage {
    fn size(&self) -> UVec2 {
        self.size
    }

    fn is_ready(&self) -> bool {
        glue::is_image_ready(self.number)
    }

    fn pixels(&self) -> Option<&[[u8; 4]]> {
        None
    }

    #[expect(unsafe_code, reason = "miniquad gives a texture's number only so")]
    fn upload(&self, gl: &mut dyn RenderingBackend, texture: TextureId, [x, y]: [i32; 2]) {
        // SAFETY: the page only fills the texture, and leaves WebGL's bindings as they were.
        let RawId::OpenGl(texture) = unsafe { gl.texture_raw_id(texture) };
        glue::upload_image(self.number, texture, x, y);
    }
}

impl Drop for PageImage {
    fn drop(&mut self) {
        glue::drop_image(self.number);
    }
}

pub struct PageRasteriser;

impl Rasteriser for PageRasteriser {
    fn picture(&self, layer: Layer, dyes: &Dyes, size: UVec2) -> Option<Box<dyn Image>> {
        Some(Box::new(PageImage::of([layer], dyes, size)))
    }

    fn ring(&self, side: u32, radius: f32, hole: f32) -> Option<Box<dyn Image>> {
        let number = glue::draw_ring(side, radius, hole);
        Some(Box::new(PageImage { number, size: UVec2::splat(side) }))
    }
}

#[derive(Default)]
pub struct PageBackdrop {
    /// What the newest image, or the one under way, shows.
    made_for: Option<Shot>,
    under_way: Option<PageImage>,
}

impl Backdrop for PageBackdrop {
    fn poll(&mut self, wanted: Shot) -> Option<(Shot, Box<dyn Image>)> {
        if self.under_way.is_none() && self.made_for.replace(wanted) != Some(wanted) {
            let size = wanted.viewport.pixels.as_uvec2();
            self.under_way = Some(PageImage::of(wanted.layers(), &Dyes::NONE, size));
        }
        let image = self.under_way.take_if(|image| image.is_ready())?;
        Some((self.made_for?, Box::new(image)))
    }
}
