//! What the graphics card would make of a canvas.

use giftfall::paint::{Canvas, Shot, Tint, Vertex};
use glam::{Mat2, Vec2, Vec3, Vec4, vec2};
use macroquad::math::Rect;
use resvg::tiny_skia::{BlendMode, IntSize, Pixmap, PixmapPaint, PixmapRef, Transform};

#[derive(Default)]
pub struct Raster {
    atlas: Option<Pixmap>,
    /// The present frame's is last.
    backdrops: Vec<(Shot, Pixmap)>,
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

/// A parallelogram.
struct Quad {
    corner: Vec2,
    /// From the corner to shares of its two sides.
    inverse: Mat2,
    bounds: Rect,
    texels: [Vec2; 2],
    tint: Tint,
}

impl Quad {
    fn of(quad: &[Vertex; 4]) -> Self {
        let [corner, second, third, fourth] = quad.map(|vertex| vertex.position);
        let (low, high) =
            (corner.min(second).min(third).min(fourth), corner.max(second).max(third).max(fourth));
        Self {
            corner,
            inverse: Mat2::from_cols(second - corner, fourth - corner).inverse(),
            bounds: Rect::new(low.x, low.y, high.x - low.x, high.y - low.y),
            texels: [quad[0].texel, quad[2].texel],
            tint: quad[0].tint,
        }
    }

    fn over(&self, beneath: Vec3, at: Vec2, atlas: &Pixmap) -> Vec3 {
        let share = self.inverse * (at - self.corner);
        if !(share.cmpge(Vec2::ZERO).all() && share.cmplt(Vec2::ONE).all()) {
            return beneath;
        }
        let texel = self.texels[0] + (self.texels[1] - self.texels[0]) * share;
        let colour = tinted(filtered(atlas, texel), self.tint);
        (colour.truncate() + beneath * (1.0 - colour.w)).min(Vec3::ONE)
    }
}

/// The middle of each square of a grid that `area` touches, row by row.
fn centres(area: Rect, pitch: f32) -> impl Iterator<Item = Vec2> {
    let (from, to) = (area.point() / pitch, (area.point() + area.size()) / pitch);
    let (from, to) = (from.floor().as_ivec2(), to.ceil().as_ivec2());
    let centre = move |x, y| (vec2(x as f32, y as f32) + 0.5) * pitch;
    (from.y..to.y).flat_map(move |y| (from.x..to.x).map(move |x| centre(x, y)))
}

impl Raster {
    /// Takes the images that the canvas's frame needs. Call it for each frame that is looked at.
    pub fn load(&mut self, canvas: &mut Canvas) {
        let (side, uploads) = canvas.take_atlas_news();
        self.atlas.take_if(|atlas| atlas.width() != u32::from(side));
        let atlas =
            self.atlas.get_or_insert_with(|| Pixmap::new(side.into(), side.into()).unwrap());
        let paint = PixmapPaint { blend_mode: BlendMode::Source, ..PixmapPaint::default() };
        for ([x, y], image) in uploads {
            let (bytes, size) = (image.pixels().unwrap().as_flattened(), image.size());
            let image = PixmapRef::from_bytes(bytes, size.x, size.y).unwrap();
            atlas.draw_pixmap(x, y, image, &paint, Transform::identity(), None);
        }

        let shot = canvas.wanted_shot();
        let known = self.backdrops.extract_if(.., |(made, _)| *made == shot).next();
        self.backdrops.push(known.unwrap_or_else(|| (shot, shot.rasterise().unwrap())));
    }

    /// In sRGB and row by row, with only the frame's first `quads` drawn.
    pub fn pixels(&self, canvas: &Canvas, area: Rect, quads: usize) -> Vec<Vec3> {
        self.samples(canvas, area, quads, 1.0)
    }

    /// The same, but only of points that are `pitch` pixels apart.
    pub fn samples(&self, canvas: &Canvas, area: Rect, quads: usize, pitch: f32) -> Vec<Vec3> {
        let ((shot, backdrop), atlas) =
            (self.backdrops.last().unwrap(), self.atlas.as_ref().unwrap());
        let now = canvas.stage_viewport();
        let sample = if now.scale == shot.viewport.scale { texel } else { filtered };
        let behind = |at| {
            let texel = sample(backdrop, shot.viewport.to_pixels(now.to_picture(at)));
            tinted(texel, canvas.backdrop_tint).truncate()
        };
        let mut pixels: Vec<_> = centres(area, pitch).map(behind).collect();
        let corner = (area.point() / pitch).floor();
        let width = (area.right() / pitch).ceil() - corner.x;
        for quad in canvas.quads[..quads].iter().map(Quad::of) {
            for at in area.intersect(quad.bounds).into_iter().flat_map(|part| centres(part, pitch))
            {
                let offset = (at / pitch - corner).floor();
                if let Some(pixel) = pixels.get_mut((offset.y * width + offset.x) as usize) {
                    *pixel = quad.over(*pixel, at, atlas);
                }
            }
        }
        pixels
    }

    pub fn image(&self, canvas: &Canvas, seen: impl Fn(Vec3) -> Vec3) -> Pixmap {
        let size = canvas.layout.picture.pixels;
        let pixels = self.pixels(canvas, Rect::new(0.0, 0.0, size.x, size.y), canvas.quad_count());
        let bytes =
            |pixel| (seen(pixel).extend(1.0) * 255.0).round().to_array().map(|part| part as u8);
        let size = IntSize::from_wh(size.x as u32, size.y as u32).unwrap();
        Pixmap::from_vec(pixels.into_iter().flat_map(bytes).collect(), size).unwrap()
    }
}
