//! What the graphics card would make of a canvas.

use giftfall::art::{Dyes, Scene};
use giftfall::paint::{Canvas, Tint, Viewport};
use glam::{Mat2, Vec2, Vec3, Vec4, vec2};
use macroquad::math::Rect;
use macroquad::models::Vertex;
use resvg::tiny_skia::{IntSize, Pixmap, PixmapPaint, Transform};

#[derive(Default)]
pub struct Raster {
    size: Vec2,
    /// In sRGB, row by row.
    pub pixels: Vec<Vec3>,
    quads_drawn: usize,
    atlas: Option<Pixmap>,
    backdrops: Vec<(Scene, Viewport, Pixmap)>,
}

/// Its edges go on for ever.
fn texel(image: &Pixmap, at: Vec2) -> Vec4 {
    let (x, y) = ((at.x as u32).min(image.width() - 1), (at.y as u32).min(image.height() - 1));
    let [red, green, blue, alpha] = image.data().as_chunks().0[(y * image.width() + x) as usize];
    Vec4::new(red.into(), green.into(), blue.into(), alpha.into()) / 255.0
}

fn filtered(image: &Pixmap, at: Vec2) -> Vec4 {
    let (corner, share) = ((at - 0.5).floor(), at - 0.5 - (at - 0.5).floor());
    let row =
        |y| texel(image, corner + vec2(0.0, y)).lerp(texel(image, corner + vec2(1.0, y)), share.x);
    row(0.0).lerp(row(1.0), share.y)
}

fn tinted(texel: Vec4, Tint { factor, haze }: Tint) -> Vec4 {
    factor * texel + (haze * texel.w).extend(0.0)
}

impl Raster {
    /// Starts on the canvas's frame, with only its backdrop.
    pub fn begin(&mut self, canvas: &mut Canvas) {
        let (side, uploads) = canvas.take_atlas_news();
        self.atlas.take_if(|atlas| atlas.width() != u32::from(side));
        let atlas =
            self.atlas.get_or_insert_with(|| Pixmap::new(side.into(), side.into()).unwrap());
        let paint = PixmapPaint {
            blend_mode: resvg::tiny_skia::BlendMode::Source,
            ..PixmapPaint::default()
        };
        for ([x, y], image) in uploads {
            atlas.draw_pixmap(x, y, image.as_ref(), &paint, Transform::identity(), None);
        }

        let (scene, whole) = (canvas.scene, canvas.scene.viewport(canvas.layout.picture));
        let viewport = whole.cropped(scene.bounds());
        let known = self.backdrops.iter().position(|made| (made.0, made.1) == (scene, viewport));
        let index = known.unwrap_or_else(|| {
            let mut image =
                Pixmap::new(viewport.pixels.x as u32, viewport.pixels.y as u32).unwrap();
            for layer in scene.layers() {
                layer.render(&Dyes::NONE, &mut image, viewport.origin, viewport.scale).unwrap();
            }
            self.backdrops.push((scene, viewport, image));
            self.backdrops.len() - 1
        });
        self.size = whole.pixels;
        self.quads_drawn = 0;
        let pixel = |at: Vec2| {
            let texel = texel(&self.backdrops[index].2, at + viewport.origin - whole.origin);
            tinted(texel, canvas.backdrop_tint).truncate()
        };
        self.pixels = self
            .centres(Rect::new(0.0, 0.0, self.size.x, self.size.y))
            .map(|(_, at)| pixel(at))
            .collect();
    }

    /// Each pixel that `area` touches: its index and its middle.
    fn centres(&self, area: Rect) -> impl Iterator<Item = (usize, Vec2)> + use<> {
        let (from, to) = (area.point().floor(), (area.point() + area.size()).ceil().min(self.size));
        let width = self.size.x as usize;
        let row = move |y| {
            (from.x as usize..to.x as usize)
                .map(move |x| (y * width + x, vec2(x as f32, y as f32) + 0.5))
        };
        (from.y as usize..to.y as usize).flat_map(row)
    }

    pub fn pixels_in(&self, area: Rect) -> impl Iterator<Item = Vec3> {
        self.centres(area).map(|(index, _)| self.pixels[index])
    }

    /// Goes on until the canvas's first `count` quads have been drawn.
    pub fn draw_up_to(&mut self, canvas: &Canvas, count: usize) {
        for quad in &canvas.vertices.as_chunks::<4>().0[self.quads_drawn..count] {
            self.draw_quad(quad);
        }
        self.quads_drawn = count;
    }

    /// Each is a parallelogram.
    fn draw_quad(&mut self, quad: &[Vertex; 4]) {
        let [first, second, third, fourth] = quad.map(|vertex| vertex.position.truncate());
        let (low, high) =
            (first.min(second).min(third).min(fourth), first.max(second).max(third).max(fourth));
        let inverse = Mat2::from_cols(second - first, fourth - first).inverse();
        let factor = Vec4::from(quad[0].color.map(f32::from)) / 255.0;
        let (tint, atlas) =
            (Tint { factor, haze: quad[0].normal.truncate() }, self.atlas.as_ref().unwrap());
        for (index, at) in self.centres(Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)) {
            let share = inverse * (at - first);
            if share.cmpge(Vec2::ZERO).all() && share.cmplt(Vec2::ONE).all() {
                let uv = quad[0].uv + (quad[2].uv - quad[0].uv) * share;
                let colour = tinted(filtered(atlas, uv * atlas.width() as f32), tint);
                self.pixels[index] =
                    (colour.truncate() + self.pixels[index] * (1.0 - colour.w)).min(Vec3::ONE);
            }
        }
    }

    pub fn to_png(&self, seen: impl Fn(Vec3) -> Vec3) -> Vec<u8> {
        let bytes = |&pixel: &Vec3| {
            (seen(pixel).extend(1.0) * 255.0).round().to_array().map(|part| part as u8)
        };
        let size = IntSize::from_wh(self.size.x as u32, self.size.y as u32).unwrap();
        Pixmap::from_vec(self.pixels.iter().flat_map(bytes).collect(), size)
            .unwrap()
            .encode_png()
            .unwrap()
    }
}
