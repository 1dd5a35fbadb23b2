//! The graphics card's side: the backdrop and the atlas, and a shader that tints them.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2};
use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::miniquad::{
    self, BlendFactor, BlendState, BlendValue, Equation, PipelineParams, RenderPass,
    RenderingBackend, ShaderSource, TextureAccess, TextureId, TextureParams, TextureSource,
};
use macroquad::models::Vertex;
use macroquad::texture::{FilterMode, Texture2D};
use macroquad::window::{InternalGlContext, get_internal_gl};
use resvg::tiny_skia::Pixmap;

use super::canvas::{box_corners, quad, vertex};
use super::{Canvas, Layout, Tint, Viewport};
use crate::art::{Dyes, Layer, Scene};

const CURTAIN_SECONDS: f32 = 0.2;
const SPOTLIGHT_QUADS: u8 = 10;

// All in highp: a software renderer spends longer on converting to less than that saves.
const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
varying highp vec2 uv;
varying highp vec4 tint;
varying highp vec3 haze;
uniform vec2 Pixels;
void main() {
    gl_Position = vec4((position.xy / Pixels - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
    tint = color0 / 255.0;
    haze = normal.rgb;
    uv = texcoord;
}";

const FRAGMENT_SHADER: &str = "#version 100
varying highp vec2 uv;
varying highp vec4 tint;
varying highp vec3 haze;
uniform sampler2D Texture;
void main() {
    highp vec4 texel = texture2D(Texture, uv);
    gl_FragColor = tint * texel + vec4(haze * texel.a, 0.0);
}";

const UNTINTED_SHADER: &str = "#version 100
varying highp vec2 uv;
uniform sampler2D Texture;
void main() {
    gl_FragColor = texture2D(Texture, uv);
}";

/// What an image of the backdrop shows. The viewport is in the picture's units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub scene: Scene,
    pub viewport: Viewport,
}

impl Shot {
    /// The scene's layers, placed in the image's pixels.
    pub fn layers(self) -> impl Iterator<Item = Layer> {
        let Viewport { scale, origin, .. } = self.viewport;
        let to_pixels = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, origin);
        let placed = move |layer: Layer| Layer { placement: to_pixels * layer.placement, ..layer };
        self.scene.layers().into_iter().map(placed)
    }

    /// It takes too long for a frame.
    pub fn rasterise(self) -> Option<Pixmap> {
        let mut image = Pixmap::new(self.viewport.pixels.x as u32, self.viewport.pixels.y as u32)?;
        for layer in self.layers() {
            layer.picture.render_placed(&Dyes::NONE, &mut image, layer.placement).ok()?;
        }
        Some(image)
    }
}

/// How a platform rasterises the still scenery, which takes too long for a frame.
pub trait Backdrop {
    /// If an image is ready that is nearer to `wanted` than the last, says what it is an image for.
    fn poll(&mut self, wanted: Shot) -> Option<Shot>;
    /// Copies that image into a texture of its size.
    fn upload(&mut self, gl: &mut dyn RenderingBackend, texture: TextureId);
}

/// A copy of the backdrop's image, since a software renderer copies much faster than it tints.
struct TintedCopy {
    shot: Shot,
    tint: Tint,
    image: Texture2D,
    pass: RenderPass,
}

pub struct Screen {
    untinted: Material,
    opaque: Material,
    blended: Material,
    atlas: Texture2D,
    backdrop: Box<dyn Backdrop>,
    backdrop_image: Option<(Shot, Texture2D)>,
    tinted_copy: Option<TintedCopy>,
    indices: Vec<u16>,
}

impl Screen {
    const QUADS_PER_CALL: usize = 4096;

    /// What the window must be opened with.
    pub fn conf(miniquad_conf: miniquad::conf::Conf) -> macroquad::conf::Conf {
        macroquad::conf::Conf {
            miniquad_conf,
            draw_call_vertex_capacity: Self::QUADS_PER_CALL * 4 + 1,
            draw_call_index_capacity: Self::QUADS_PER_CALL * 6 + 1,
            ..Default::default()
        }
    }

    pub fn new(backdrop: Box<dyn Backdrop>) -> Result<Self, macroquad::Error> {
        let material = |fragment, color_blend| {
            let shaders = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment };
            let uniforms =
                vec![miniquad::UniformDesc::new("Pixels", miniquad::UniformType::Float2)];
            let pipeline_params = PipelineParams { color_blend, ..PipelineParams::default() };
            let params = MaterialParams { pipeline_params, uniforms, textures: Vec::new() };
            load_material(shaders, params)
        };
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let quads = 0..Self::QUADS_PER_CALL as u16;
        Ok(Self {
            untinted: material(UNTINTED_SHADER, None)?,
            opaque: material(FRAGMENT_SHADER, None)?,
            blended: material(
                FRAGMENT_SHADER,
                Some(BlendState::new(Equation::Add, BlendFactor::One, behind)),
            )?,
            atlas: blank_texture(Vec2::ONE),
            backdrop,
            backdrop_image: None,
            tinted_copy: None,
            indices: quads
                .flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner))
                .collect(),
        })
    }

    /// For a window with a mouse.
    pub fn plain_layout() -> Layout {
        Layout::plain(miniquad::window::screen_size().into())
    }

    /// Draws the canvas over the backdrop. Returns the number of draw calls.
    pub fn present(&mut self, canvas: &mut Canvas) -> usize {
        let viewport = canvas.stage_viewport();
        self.update_backdrop(canvas, canvas.wanted_shot());
        self.update_atlas(canvas);
        let mut calls = self.update_tinted_copy(canvas.backdrop_tint);
        if let Some((shot, image)) = &self.backdrop_image {
            // An image of another scale is stretched to match, as while a window is resized.
            // Otherwise there is nothing to filter, and software renderers are spared the work.
            let (made_for, now) = (shot.viewport, viewport);
            let is_sharp = made_for.scale == now.scale;
            let filter = if is_sharp { FilterMode::Nearest } else { FilterMode::Linear };
            let tinted = self.tinted_copy.as_ref().map_or(image, |copy| &copy.image);
            image.set_filter(filter);
            tinted.set_filter(filter);
            let uv = |pixel| made_for.to_pixels(now.to_picture(pixel)) / made_for.pixels;
            let corners = box_corners(Vec2::ZERO, viewport.pixels);
            let whole = quad(corners, [uv(Vec2::ZERO), uv(viewport.pixels)], Tint::NONE);
            calls += self.draw(&self.untinted, tinted, &whole, viewport);
            if self.tinted_copy.is_some() {
                calls += self.draw(&self.blended, image, &spotlights(canvas, uv), viewport);
            }
        }
        calls + self.draw(&self.blended, &self.atlas, &canvas.vertices, viewport)
    }

    /// Another theme is put up only behind a closed curtain. Walls that have moved just follow.
    fn update_backdrop(&mut self, canvas: &mut Canvas, wanted: Shot) {
        let theme = wanted.scene.theme;
        let is_changing = canvas.shown_scene.is_some_and(|shown| shown.theme != theme);
        if (!is_changing || canvas.curtain >= 1.0)
            && let Some(shot) = self.backdrop.poll(wanted)
        {
            let texture = blank_texture(shot.viewport.pixels);
            let id = texture.raw_miniquad_id();
            with_gl(|gl| self.backdrop.upload(gl.quad_context, id));
            if shot.scene.theme != theme && self.backdrop_image.is_some() {
                // The scene changed again while this was being made.
                delete_texture(&texture);
            } else {
                canvas.shown_scene = Some(shot.scene);
                if let Some((_, old)) = self.backdrop_image.replace((shot, texture)) {
                    delete_texture(&old);
                }
            }
        }
        let step = macroquad::time::get_frame_time() / CURTAIN_SECONDS;
        canvas.curtain = (canvas.curtain + if is_changing { step } else { -step }).clamp(0.0, 1.0);
    }

    /// Returns the number of draw calls.
    fn update_tinted_copy(&mut self, tint: Tint) -> usize {
        let Some((shot, original)) = &self.backdrop_image else { return 0 };
        let stale = self.tinted_copy.take_if(|copy| tint == Tint::NONE || copy.shot != *shot);
        if let Some(stale) = stale {
            with_gl(|gl| gl.quad_context.delete_render_pass(stale.pass));
        }
        if tint == Tint::NONE {
            return 0;
        }
        let copy = self.tinted_copy.get_or_insert_with(|| {
            let image = blank_texture(shot.viewport.pixels);
            let id = image.raw_miniquad_id();
            let pass = with_gl(|gl| gl.quad_context.new_render_pass(id, None));
            TintedCopy { shot: *shot, tint: Tint::NONE, image, pass }
        });
        if std::mem::replace(&mut copy.tint, tint) == tint {
            return 0;
        }
        // A texture's rows go up, and the window's go down.
        let whole = quad(box_corners(Vec2::ZERO, shot.viewport.pixels), [Vec2::Y, Vec2::X], tint);
        with_gl(|gl| gl.quad_gl.render_pass(Some(copy.pass)));
        let calls = self.draw(&self.opaque, original, &whole, shot.viewport);
        with_gl(|gl| gl.quad_gl.render_pass(None));
        calls
    }

    fn update_atlas(&mut self, canvas: &mut Canvas) {
        let (side, uploads) = canvas.take_atlas_news();
        let side = f32::from(side);
        if self.atlas.width() != side {
            delete_texture(&std::mem::replace(&mut self.atlas, blank_texture(Vec2::splat(side))));
        }
        let texture = self.atlas.raw_miniquad_id();
        for ([x, y], image) in uploads {
            let (width, height) = (image.width() as i32, image.height() as i32);
            with_gl(|gl| {
                gl.quad_context.texture_update_part(texture, x, y, width, height, image.data())
            });
        }
    }

    fn draw(
        &self,
        material: &Material,
        texture: &Texture2D,
        vertices: &[Vertex],
        viewport: Viewport,
    ) -> usize {
        material.set_uniform("Pixels", viewport.pixels);
        gl_use_material(material);
        let batches = vertices.chunks(Self::QUADS_PER_CALL * 4);
        let calls = batches.len();
        for batch in batches {
            with_gl(|gl| {
                gl.quad_gl.texture(Some(texture));
                gl.quad_gl.geometry(batch, &self.indices[..batch.len() / 4 * 6]);
            });
        }
        calls
    }
}

/// Each is a fan of the undimmed backdrop, which fades out from its middle.
fn spotlights(canvas: &Canvas, uv: impl Fn(Vec2) -> Vec2) -> Vec<Vertex> {
    let mut vertices = Vec::new();
    let turn = Vec2::from_angle(TAU / f32::from(2 * SPOTLIGHT_QUADS));
    for &(middle, radius) in &canvas.spotlights {
        let rim = |spoke| vertex(middle + spoke, uv(middle + spoke), Tint::NONE.faded(0.0));
        let mut spoke = Vec2::X * radius;
        for _ in 0..SPOTLIGHT_QUADS {
            let (first, second) = (spoke, turn.rotate(spoke));
            spoke = turn.rotate(second);
            let hub = vertex(middle, uv(middle), Tint::NONE);
            vertices.extend([hub, rim(first), rim(second), rim(spoke)]);
        }
    }
    vertices
}

/// With no image behind it: for the atlas, that would be 16 MiB of zeros or more.
fn blank_texture(pixels: Vec2) -> Texture2D {
    let params =
        TextureParams { width: pixels.x as u32, height: pixels.y as u32, ..Default::default() };
    Texture2D::from_miniquad_texture(with_gl(|gl| {
        gl.quad_context.new_texture(TextureAccess::Static, TextureSource::Empty, params)
    }))
}

fn delete_texture(texture: &Texture2D) {
    let id = texture.raw_miniquad_id();
    with_gl(|gl| gl.quad_context.delete_texture(id));
}

#[expect(unsafe_code, reason = "macroquad's safe calls would copy every vertex and image again")]
fn with_gl<T>(action: impl FnOnce(InternalGlContext) -> T) -> T {
    // SAFETY: the borrow ends with `action`, and no caller uses macroquad otherwise within it.
    action(unsafe { get_internal_gl() })
}
