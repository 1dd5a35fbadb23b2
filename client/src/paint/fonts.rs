//! Shaping and rasterising text. The system's fonts are looked at only once a name needs them.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use cosmic_text::{
    Attrs, AttrsList, BufferLine, CacheKey, CacheKeyFlags, Command, Ellipsize, Family, FontSystem,
    Hinting, LineEnding, Shaping, SwashCache, SwashContent, Weight, Wrap, fontdb,
};
use glam::{Vec2, vec2};
use resvg::tiny_skia::{ColorU8, FillRule, LineJoin, PathBuilder, Pixmap, Stroke, Transform};

use super::atlas::Raster;
use super::background::{Background, take_outcome};
use super::canvas::white;

const FONT: &[u8] = include_bytes!("../../assets/font/Nunito-ExtraBold.ttf");
/// Text is shaped once at this size, and scaled.
const SHAPING_SIZE: f32 = 100.0;
const MAX_SHAPED_LINES: usize = 512;
/// A glyph can start at this many positions within a pixel, which keeps spacing even.
pub const SUBPIXELS: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    font: fontdb::ID,
    index: u16,
    weight: Weight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlyphKey {
    pub glyph: Glyph,
    pub size_px: u16,
    /// If not zero, the glyph is swollen by this many quarter pixels, to lie behind the plain one.
    pub outline_quarters: u16,
    pub subpixel: u8,
}

/// A shaped line, in ems from the start of its baseline.
#[derive(Debug, Default)]
pub struct ShapedLine {
    pub glyphs: Vec<(Glyph, Vec2)>,
    pub width: f32,
}

pub struct Fonts {
    system: FontSystem,
    /// Taken when the one search for the system's fonts begins.
    background: Option<Background>,
    search: Option<Receiver<fontdb::Database>>,
    scaler: SwashCache,
    lines: HashMap<String, Rc<ShapedLine>>,
}

impl Fonts {
    pub fn new(background: Background) -> Self {
        let mut database = fontdb::Database::new();
        database.load_font_source(fontdb::Source::Binary(Arc::new(FONT)));
        Self {
            system: font_system(database),
            background: Some(background),
            search: None,
            scaler: SwashCache::new(),
            lines: HashMap::new(),
        }
    }

    /// Starts using the system's fonts if their search has finished.
    pub fn adopt_system_fonts(&mut self) {
        if let Some(database) = take_outcome(&mut self.search) {
            self.system = font_system(database);
            self.lines.clear();
        }
    }

    pub fn line(&mut self, text: &str) -> Rc<ShapedLine> {
        if let Some(line) = self.lines.get(text) {
            return Rc::clone(line);
        }
        if self.lines.len() >= MAX_SHAPED_LINES {
            self.lines.clear();
        }
        let line = Rc::new(self.shape(text));
        let lacks_a_glyph = line.glyphs.iter().any(|(glyph, _)| glyph.index == 0);
        if lacks_a_glyph && let Some(background) = self.background.take() {
            // A copy keeps the built-in font's id, and with it the glyphs already in the atlas.
            let mut database = self.system.db().clone();
            self.search = Some(background.run(move || {
                (background.load_system_fonts)(&mut database);
                database
            }));
        }
        self.lines.insert(text.to_owned(), Rc::clone(&line));
        line
    }

    fn shape(&mut self, text: &str) -> ShapedLine {
        // The shaper takes one paragraph only, and text from a server could hold anything.
        let text = text.replace(|c: char| c.is_control() || c == '\u{2029}', " ");
        let attributes = Attrs::new().family(Family::Name("Nunito")).weight(Weight::EXTRA_BOLD);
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
        let left = layout.glyphs.iter().map(|glyph| glyph.x).fold(f32::INFINITY, f32::min);
        let glyphs = layout.glyphs.iter().map(|placed| {
            let glyph =
                Glyph { font: placed.font_id, index: placed.glyph_id, weight: placed.font_weight };
            let pen = vec2(placed.x - left, placed.y) / SHAPING_SIZE;
            (glyph, pen + vec2(placed.x_offset, -placed.y_offset))
        });
        ShapedLine { glyphs: glyphs.collect(), width: layout.w / SHAPING_SIZE }
    }

    pub fn rasterise(&mut self, key: GlyphKey) -> Option<Raster> {
        let Glyph { font, index, weight } = key.glyph;
        let flags = CacheKeyFlags::DISABLE_HINTING;
        let (scaled, ..) =
            CacheKey::new(font, index, key.size_px.into(), (0.0, 0.0), weight, flags);
        match self.colour_image(scaled) {
            Some(image) => (key.outline_quarters == 0).then_some(image),
            None => self.outline_image(scaled, key),
        }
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
        Some(Raster { pixmap, origin, coloured: true })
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
        let (bounds, swell) = (path.bounds(), f32::from(key.outline_quarters) / 4.0);
        let origin = (vec2(-bounds.left(), -bounds.top()) + swell).ceil() + 1.0;
        let size = origin + (vec2(bounds.right(), bounds.bottom()) + swell).ceil() + 2.0;
        let mut pixmap = Pixmap::new(size.x as u32, size.y as u32)?;
        let shift =
            Transform::from_translate(origin.x + f32::from(key.subpixel) / SUBPIXELS, origin.y);
        pixmap.fill_path(&path, &white(), FillRule::Winding, shift, None);
        if swell > 0.0 {
            let stroke =
                Stroke { width: 2.0 * swell, line_join: LineJoin::Round, ..Stroke::default() };
            pixmap.stroke_path(&path, &white(), &stroke, shift, None);
        }
        Some(Raster { pixmap, origin, coloured: false })
    }
}

fn font_system(database: fontdb::Database) -> FontSystem {
    FontSystem::new_with_locale_and_db("en".to_owned(), database)
}
