//! Puts a canvas in the window: first the backdrop, which takes a moment to change, and then the quads.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2};
use macroquad::miniquad::{
    self, FilterMode, MipmapFilterMode, PassAction, RenderPass, ShaderError,
};

use super::gpu::{Gpu, Graphics, Shading, Texture};
use super::quads::{Quad, Vertex, box_corners, quad};
use super::{Canvas, Image, Layout, Tint, Viewport};
use crate::art::{Layer, Scene};

const CURTAIN_SECONDS: f64 = 0.2;
/// The last frame stays up for at most this long, while a browser draws the next one's pictures.
const LONGEST_HOLD_SECONDS: f64 = 0.5;
const SPOTLIGHT_QUADS: u8 = 10;

/// What an image of the backdrop shows. The viewport is in the picture's units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub scene: Scene,
    pub viewport: Viewport,
}

impl Shot {
    /// The scene's layers, placed in the image's pixels.
    pub fn layers(self) -> impl Iterator<Item = Layer<'static>> {
        let Viewport { scale, origin, .. } = self.viewport;
        let to_pixels = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, origin);
        let placed =
            move |layer: Layer<'static>| Layer { placement: to_pixels * layer.placement, ..layer };
        self.scene.layers().into_iter().map(placed)
    }
}

/// How a platform rasterises the still scenery, which takes too long for a frame.
pub trait Backdrop {
    /// An image that is nearer to `wanted` than the last, if one is ready, and what it shows.
    fn poll(&mut self, wanted: Shot) -> Option<(Shot, Box<dyn Image>)>;
}

/// A copy of the backdrop's image, since a software renderer copies much faster than it tints.
struct TintedCopy {
    shot: Shot,
    tint: Tint,
    image: Texture,
    pass: RenderPass,
}

pub struct Screen {
    gpu: Gpu,
    atlas: Texture,
    backdrop: Box<dyn Backdrop>,
    backdrop_image: Option<(Shot, Texture)>,
    tinted_copy: Option<TintedCopy>,
    /// In seconds: when a canvas was last given, and when one last had its pictures.
    last_given: f64,
    last_whole: Option<f64>,
    has_shown_a_frame: bool,
}

impl Screen {
    pub fn new(
        graphics: Box<dyn Graphics>,
        backdrop: Box<dyn Backdrop>,
    ) -> Result<Self, ShaderError> {
        let mut gpu = Gpu::new(graphics)?;
        Ok(Self {
            atlas: gpu.blank_texture(Vec2::ONE),
            gpu,
            backdrop,
            backdrop_image: None,
            tinted_copy: None,
            last_given: miniquad::date::now(),
            last_whole: None,
            has_shown_a_frame: false,
        })
    }

    /// For a window with a mouse.
    pub fn plain_layout() -> Layout {
        Layout::plain(miniquad::window::screen_size().into())
    }

    pub fn has_shown_a_frame(&self) -> bool {
        self.has_shown_a_frame
    }

    /// Draws the canvas over the backdrop. Returns the number of draw calls.
    pub fn present(&mut self, canvas: &mut Canvas) -> usize {
        let now = miniquad::date::now();
        let elapsed = now - std::mem::replace(&mut self.last_given, now);
        self.update_backdrop(canvas, elapsed);
        self.update_atlas(canvas);
        if !canvas.awaits_many_pictures() {
            self.last_whole = Some(now);
        }
        let is_held = canvas.awaits_many_pictures()
            && self.last_whole.is_none_or(|then| now < then + LONGEST_HOLD_SECONDS);
        if let Some((shot, image)) = self.backdrop_image.filter(|_| !is_held) {
            self.update_tinted_copy(shot, image, canvas.backdrop_tint);
            self.gpu.gl().begin_default_pass(PassAction::Nothing);
            self.draw_backdrop(shot, image, canvas);
            self.gpu.draw(
                Shading::Blended,
                self.atlas,
                &canvas.quads,
                canvas.layout.picture.pixels,
            );
            self.gpu.gl().end_render_pass();
            self.has_shown_a_frame = true;
        }
        self.gpu.end_frame()
    }

    fn draw_backdrop(&mut self, shot: Shot, image: Texture, canvas: &Canvas) {
        // An image of another scale is stretched to match, as while a window is resized.
        // Otherwise there is nothing to filter, and software renderers are spared the work.
        let (made_for, now) = (shot.viewport, canvas.stage_viewport());
        let is_sharp = made_for.scale == now.scale;
        let filter = if is_sharp { FilterMode::Nearest } else { FilterMode::Linear };
        let tinted = self.tinted_copy.as_ref().map(|copy| copy.image);
        for texture in tinted.into_iter().chain([image]) {
            self.gpu.gl().texture_set_filter(texture.id, filter, MipmapFilterMode::None);
        }
        let texel = |pixel| made_for.to_pixels(now.to_picture(pixel));
        let corners = box_corners(Vec2::ZERO, now.pixels);
        let whole = quad(corners, [texel(Vec2::ZERO), texel(now.pixels)], Tint::NONE);
        self.gpu.draw(Shading::Copied, tinted.unwrap_or(image), &[whole], now.pixels);
        if tinted.is_some() {
            self.gpu.draw(Shading::Blended, image, &spotlights(canvas, texel), now.pixels);
        }
    }

    /// Another theme is put up only behind a closed curtain. Walls that have moved just follow.
    fn update_backdrop(&mut self, canvas: &mut Canvas, elapsed_seconds: f64) {
        let wanted = canvas.wanted_shot();
        let theme = wanted.scene.theme;
        let is_changing = canvas.shown_scene.is_some_and(|shown| shown.theme != theme);
        if (!is_changing || canvas.curtain >= 1.0)
            && let Some((shot, image)) = self.backdrop.poll(wanted)
            // The scene may have changed again while this was being made.
            && (shot.scene.theme == theme || self.backdrop_image.is_none())
        {
            let texture = self.gpu.blank_texture(image.size().as_vec2());
            image.upload(self.gpu.gl(), texture.id, [0, 0]);
            canvas.shown_scene = Some(shot.scene);
            if let Some((_, old)) = self.backdrop_image.replace((shot, texture)) {
                self.gpu.gl().delete_texture(old.id);
            }
        }
        let step = (elapsed_seconds / CURTAIN_SECONDS) as f32;
        canvas.curtain = (canvas.curtain + if is_changing { step } else { -step }).clamp(0.0, 1.0);
    }

    fn update_tinted_copy(&mut self, shot: Shot, original: Texture, tint: Tint) {
        let gpu = &mut self.gpu;
        let stale = self.tinted_copy.take_if(|copy| tint == Tint::NONE || copy.shot != shot);
        if let Some(stale) = stale {
            gpu.gl().delete_render_pass(stale.pass);
        }
        if tint == Tint::NONE {
            return;
        }
        let size = original.size;
        let copy = self.tinted_copy.get_or_insert_with(|| {
            let image = gpu.blank_texture(size);
            let pass = gpu.gl().new_render_pass(image.id, None);
            TintedCopy { shot, tint: Tint::NONE, image, pass }
        });
        if std::mem::replace(&mut copy.tint, tint) != tint {
            // A texture's rows go up, and the window's go down.
            let whole = quad(box_corners(Vec2::ZERO, size), [Vec2::Y * size, Vec2::X * size], tint);
            gpu.gl().begin_pass(Some(copy.pass), PassAction::Nothing);
            gpu.draw(Shading::Tinted, original, &[whole], size);
            gpu.gl().end_render_pass();
        }
    }

    fn update_atlas(&mut self, canvas: &mut Canvas) {
        let (side, uploads) = canvas.take_atlas_news();
        let size = Vec2::splat(side.into());
        if self.atlas.size != size {
            self.gpu.gl().delete_texture(self.atlas.id);
            self.atlas = self.gpu.blank_texture(size);
        }
        for (corner, image) in uploads {
            image.upload(self.gpu.gl(), self.atlas.id, corner);
        }
    }
}

/// Each is a fan of the undimmed backdrop, which fades out from its middle.
fn spotlights(canvas: &Canvas, texel: impl Fn(Vec2) -> Vec2) -> Vec<Quad> {
    let mut quads = Vec::new();
    let turn = Vec2::from_angle(TAU / f32::from(2 * SPOTLIGHT_QUADS));
    let vertex = |position, tint| Vertex { position, texel: texel(position), tint };
    for &(middle, radius) in &canvas.spotlights {
        let rim = |spoke| vertex(middle + spoke, Tint::NONE.faded(0.0));
        let mut spoke = Vec2::X * radius;
        for _ in 0..SPOTLIGHT_QUADS {
            let (first, second) = (spoke, turn.rotate(spoke));
            spoke = turn.rotate(second);
            quads.push([vertex(middle, Tint::NONE), rim(first), rim(second), rim(spoke)]);
        }
    }
    quads
}
