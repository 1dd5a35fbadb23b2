//! Has the browser rasterise the scenery. It is several times faster, and the image stays out of
//! the game's memory.

use macroquad::miniquad::{RawId, RenderingBackend, TextureId};

use super::glue;
use crate::art::Layer;
use crate::paint::{Backdrop, Shot, Viewport};

#[derive(Default)]
pub struct PageBackdrop {
    /// What the newest image, or the one under way, shows.
    made_for: Option<Shot>,
    is_under_way: bool,
}

impl Backdrop for PageBackdrop {
    fn poll(&mut self, wanted: Shot) -> Option<Shot> {
        if self.is_under_way {
            self.is_under_way = !glue::is_backdrop_ready();
            return self.made_for.filter(|_| !self.is_under_way);
        }
        if self.made_for.replace(wanted) != Some(wanted) {
            let viewport = wanted.viewport;
            for layer in wanted.layers() {
                glue::add_backdrop_layer(&glue::text(&framed(layer, viewport)));
            }
            glue::begin_backdrop(viewport.pixels.x as u32, viewport.pixels.y as u32);
            self.is_under_way = true;
        }
        None
    }

    #[expect(unsafe_code, reason = "miniquad gives a texture's number only so")]
    fn upload(&mut self, gl: &mut dyn RenderingBackend, texture: TextureId) {
        // SAFETY: the page only fills the texture, and leaves WebGL's bindings as they were.
        let RawId::OpenGl(number) = unsafe { gl.texture_raw_id(texture) };
        glue::upload_backdrop(number);
    }
}

/// An SVG of the whole image's size, with the layer in its place.
fn framed(Layer { picture, placement }: Layer, viewport: Viewport) -> String {
    let [full_width, full_height] = viewport.pixels.to_array();
    let ([x, y], [width, height]) = (picture.corner.to_array(), picture.size.to_array());
    let matrix = placement.to_cols_array().map(|number| number.to_string()).join(" ");
    let inner = &picture.source[picture.source.find("<svg").unwrap_or(0)..];
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{full_width}" height="{full_height}"><g transform="matrix({matrix})"><svg x="{x}" y="{y}" width="{width}" height="{height}">{inner}</svg></g></svg>"#
    )
}
