//! Quads on the graphics card: its shaders, buffers and textures.

use glam::Vec2;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, Pipeline, PipelineParams, RenderingBackend, ShaderError, ShaderMeta,
    ShaderSource, TextureAccess, TextureId, TextureParams, TextureSource, UniformBlockLayout,
    UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat,
};

use super::quads::{Quad, Vertex};

const QUADS_PER_CALL: usize = 4096;

// All in highp: a software renderer spends longer on converting to less than that saves.
const VERTEX_SHADER: &str = "#version 100
attribute vec2 position;
attribute vec2 texel;
attribute vec4 own_factor;
attribute vec3 own_haze;
varying highp vec2 uv;
varying highp vec4 factor;
varying highp vec3 haze;
uniform vec2 Pixels;
uniform vec2 Texels;
void main() {
    gl_Position = vec4((position / Pixels - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
    factor = own_factor;
    haze = own_haze;
    uv = texel / Texels;
}";

const TINTING_SHADER: &str = "#version 100
varying highp vec2 uv;
varying highp vec4 factor;
varying highp vec3 haze;
uniform sampler2D Texture;
void main() {
    highp vec4 texel = texture2D(Texture, uv);
    gl_FragColor = factor * texel + vec4(haze * texel.a, 0.0);
}";

const COPYING_SHADER: &str = "#version 100
varying highp vec2 uv;
uniform sampler2D Texture;
void main() {
    gl_FragColor = texture2D(Texture, uv);
}";

/// What becomes of a quad's texels. Each is slower than the one before, in a software renderer.
#[derive(Clone, Copy)]
pub enum Shading {
    Copied,
    Tinted,
    Blended,
}

#[derive(Clone, Copy)]
pub struct Texture {
    pub id: TextureId,
    pub size: Vec2,
}

/// Whoever has the window's backend. There must be only one, since each remembers what is bound.
pub trait Graphics {
    fn gl(&mut self) -> &mut dyn RenderingBackend;
}

pub struct Gpu {
    graphics: Box<dyn Graphics>,
    /// In the order of [`Shading`].
    pipelines: [Pipeline; 3],
    indices: BufferId,
    /// One for each of a frame's calls, since writing to one that is in use waits for the card.
    buffers: Vec<BufferId>,
    calls: usize,
}

impl Gpu {
    pub fn new(mut graphics: Box<dyn Graphics>) -> Result<Self, ShaderError> {
        let gl = graphics.gl();
        let mut shader = |fragment| {
            let uniforms = ["Pixels", "Texels"].map(|it| UniformDesc::new(it, UniformType::Float2));
            let uniforms = UniformBlockLayout { uniforms: uniforms.into() };
            let meta = ShaderMeta { uniforms, images: vec!["Texture".to_owned()] };
            gl.new_shader(ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment }, meta)
        };
        let (copying, tinting) = (shader(COPYING_SHADER)?, shader(TINTING_SHADER)?);
        let layout = BufferLayout { stride: size_of::<Vertex>() as i32, ..BufferLayout::default() };
        let attributes = [
            VertexAttribute::new("position", VertexFormat::Float2),
            VertexAttribute::new("texel", VertexFormat::Float2),
            VertexAttribute::new("own_factor", VertexFormat::Float4),
            VertexAttribute::new("own_haze", VertexFormat::Float3),
        ];
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let over = BlendState::new(Equation::Add, BlendFactor::One, behind);
        let pipelines = [(copying, None), (tinting, None), (tinting, Some(over))].map(
            |(shader, color_blend)| {
                let params = PipelineParams { color_blend, ..PipelineParams::default() };
                gl.new_pipeline(std::slice::from_ref(&layout), &attributes, shader, params)
            },
        );
        let corners = |first| [first, first + 1, first + 2, first, first + 2, first + 3];
        let indices: Vec<_> = (0..QUADS_PER_CALL as u16).map(|quad| corners(4 * quad)).collect();
        let indices = BufferSource::slice(indices.as_flattened());
        let indices = gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, indices);
        Ok(Self { graphics, pipelines, indices, buffers: Vec::new(), calls: 0 })
    }

    pub fn gl(&mut self) -> &mut dyn RenderingBackend {
        self.graphics.gl()
    }

    /// With no image behind it: for the atlas, that would be 16 MiB of zeros or more.
    pub fn blank_texture(&mut self, size: Vec2) -> Texture {
        let params =
            TextureParams { width: size.x as u32, height: size.y as u32, ..Default::default() };
        Texture {
            id: self.gl().new_texture(TextureAccess::Static, TextureSource::Empty, params),
            size,
        }
    }

    /// Within a pass, whose target has so many `pixels`.
    pub fn draw(&mut self, shading: Shading, texture: Texture, quads: &[Quad], pixels: Vec2) {
        let (gl, buffers) = (self.graphics.gl(), &mut self.buffers);
        for batch in quads.chunks(QUADS_PER_CALL) {
            if buffers.len() == self.calls {
                let room = BufferSource::empty::<Quad>(QUADS_PER_CALL);
                buffers.push(gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room));
            }
            gl.buffer_update(buffers[self.calls], BufferSource::slice(batch));
            gl.apply_pipeline(&self.pipelines[shading as usize]);
            gl.apply_bindings_from_slice(&[buffers[self.calls]], self.indices, &[texture.id]);
            gl.apply_uniforms(UniformsSource::table(&[pixels, texture.size]));
            gl.draw(0, 6 * batch.len() as i32, 1);
            self.calls += 1;
        }
    }

    /// Returns the number of draw calls that it has had.
    pub fn end_frame(&mut self) -> usize {
        self.gl().commit_frame();
        std::mem::take(&mut self.calls)
    }
}
