//! Shaping and rasterising text. The system's fonts are looked at only once a name or a language needs them.

use std::sync::Arc;
use std::sync::mpsc::Receiver;

use cosmic_text::{
    Attrs, AttrsList, BufferLine, CacheKey, CacheKeyFlags, Command, Ellipsize, Family, FontSystem,
    Hinting, LineEnding, Shaping, SwashCache, SwashContent, Weight, Wrap, fontdb,
};
use giftfall_shared::language::ENGLISH;
use glam::vec2;
use resvg::tiny_skia::{ColorU8, FillRule, LineJoin, PathBuilder, Pixmap, Stroke, Transform};

use super::background::{self, take_outcome};
use super::rasteriser::white;
use crate::paint::{Glyph, GlyphKey, Raster, ShapedLine, Typeface};

const FONT: &[u8] = include_bytes!("../../../font/Nunito-ExtraBold.ttf");
/// Text is shaped once at this size, and scaled.
const SHAPING_SIZE: f32 = 100.0;

pub struct Fonts {
    system: FontSystem,
    /// A [`Glyph`] is a place in this list, in its upper half, and an index in that font.
    faces: Vec<(fontdb::ID, Weight)>,
    has_searched: bool,
    search: Option<Receiver<fontdb::Database>>,
    scaler: SwashCache,
}

impl Default for Fonts {
    fn default() -> Self {
        let mut database = fontdb::Database::new();
        // It passes for bold, since the shaper's own choice for another script must have the same weight.
        for id in database.load_font_source(fontdb::Source::Binary(Arc::new(FONT))) {
            let face = database.face(id).cloned();
            database.remove_face(id);
            face.map(|face| {
                database.push_face_info(fontdb::FaceInfo { weight: Weight::BOLD, ..face })
            });
        }
        let (system, scaler) = (font_system(ENGLISH, database), SwashCache::new());
        Self { system, faces: Vec::new(), has_searched: false, search: None, scaler }
    }
}

impl Typeface for Fonts {
    fn has_changed(&mut self) -> bool {
        let found = take_outcome(&mut self.search);
        found.map(|found| self.system = font_system(self.system.locale(), found)).is_some()
    }

    fn set_language(&mut self, tag: &str) {
        self.system = font_system(tag, self.system.db().clone());
    }

    fn shape(&mut self, text: &str) -> ShapedLine {
        let attributes = Attrs::new().family(Family::Name("Nunito")).weight(Weight::BOLD);
        let mut line =
            BufferLine::new(text, LineEnding::None, AttrsList::new(&attributes), Shaping::Advanced);
        let layout = line.layout(
            &mut self.system,
            SHAPING_SIZE,
            None,
            Wrap::None,
            Ellipsize::None,
            None,
            4,
            Hinting::Disabled,
        );
        let Some(layout) = layout.first() else { return ShapedLine::default() };
        let has_gaps = layout.glyphs.iter().any(|glyph| glyph.glyph_id == 0);
        if has_gaps {
            self.search_the_system();
        }
        // Boxes stand for what is missing only once it is known to be.
        let lacks_a_font = has_gaps && self.search.is_none();
        let drawn = layout.glyphs.iter().filter(|glyph| glyph.glyph_id != 0 || lacks_a_font);
        let left = layout.glyphs.iter().map(|glyph| glyph.x).fold(f32::INFINITY, f32::min);
        let glyphs = drawn.map(|placed| {
            let face = self.face_number((placed.font_id, placed.font_weight));
            let pen = vec2(placed.x - left, placed.y) / SHAPING_SIZE;
            let glyph = Glyph((face as u32) << 16 | u32::from(placed.glyph_id));
            (glyph, pen + vec2(placed.x_offset, -placed.y_offset))
        });
        ShapedLine { glyphs: glyphs.collect(), width: layout.w / SHAPING_SIZE, lacks_a_font }
    }

    fn rasterise(&mut self, key: GlyphKey) -> Option<Raster> {
        let &(font, weight) = self.faces.get(key.glyph.0 as usize >> 16)?;
        let (index, flags) = (key.glyph.0 as u16, CacheKeyFlags::DISABLE_HINTING);
        let (scaled, ..) =
            CacheKey::new(font, index, key.size_px.into(), (0.0, 0.0), weight, flags);
        match self.colour_image(scaled) {
            Some(image) => (key.outline_quarters == 0).then_some(image),
            None => self.outline_image(scaled, key),
        }
    }
}

impl Fonts {
    fn search_the_system(&mut self) {
        if !std::mem::replace(&mut self.has_searched, true) {
            // A copy keeps the built-in font's id, and with it the glyphs already in the atlas.
            let mut database = self.system.db().clone();
            self.search = Some(background::run(move || {
                database.load_system_fonts();
                database
            }));
        }
    }

    fn face_number(&mut self, face: (fontdb::ID, Weight)) -> usize {
        self.faces.iter().position(|known| *known == face).unwrap_or_else(|| {
            self.faces.push(face);
            self.faces.len() - 1
        })
    }

    fn colour_image(&mut self, scaled: CacheKey) -> Option<Raster> {
        let image = self.scaler.get_image_uncached(&mut self.system, scaled)?;
        let area = image.placement;
        if image.content != SwashContent::Color || area.width == 0 {
            return None;
        }
        let mut pixmap = Pixmap::new(area.width + 2, area.height + 2)?;
        let rows = pixmap.pixels_mut().chunks_mut(area.width as usize + 2).skip(1);
        for (row, source) in rows.zip(image.data.chunks(area.width as usize * 4)) {
            for (pixel, &[red, green, blue, alpha]) in row[1..].iter_mut().zip(source.as_chunks().0)
            {
                *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
            }
        }
        let origin = vec2(1.0 - area.left as f32, 1.0 + area.top as f32);
        Some(Raster { image: Box::new(pixmap), origin, coloured: true })
    }

    fn outline_image(&mut self, scaled: CacheKey, key: GlyphKey) -> Option<Raster> {
        let mut path = PathBuilder::new();
        for command in self.scaler.get_outline_commands_uncached(&mut self.system, scaled)? {
            match command {
                Command::MoveTo(to) => path.move_to(to.x, -to.y),
                Command::LineTo(to) => path.line_to(to.x, -to.y),
                Command::QuadTo(via, to) => path.quad_to(via.x, -via.y, to.x, -to.y),
                Command::CurveTo(a, b, to) => path.cubic_to(a.x, -a.y, b.x, -b.y, to.x, -to.y),
                Command::Close => path.close(),
            }
        }
        let path = path.finish()?;
        let (bounds, swell) = (path.bounds(), key.swell_px());
        let origin = (vec2(-bounds.left(), -bounds.top()) + swell).ceil() + 1.0;
        let size = origin + (vec2(bounds.right(), bounds.bottom()) + swell).ceil() + 2.0;
        let mut pixmap = Pixmap::new(size.x as u32, size.y as u32)?;
        let shift = Transform::from_translate(origin.x + key.shift_px(), origin.y);
        pixmap.fill_path(&path, &white(), FillRule::Winding, shift, None);
        if swell > 0.0 {
            let stroke =
                Stroke { width: 2.0 * swell, line_join: LineJoin::Round, ..Stroke::default() };
            pixmap.stroke_path(&path, &white(), &stroke, shift, None);
        }
        Some(Raster { image: Box::new(pixmap), origin, coloured: false })
    }
}

fn font_system(language: &str, database: fontdb::Database) -> FontSystem {
    FontSystem::new_with_locale_and_db(language.to_owned(), database)
}
