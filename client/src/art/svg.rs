//! One SVG file. Its own origin is the point about which it is placed and turned.

use glam::{Affine2, Vec2, vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, roxmltree};

use super::Dyes;

#[derive(Debug)]
pub struct Picture {
    pub id: usize,
    /// The `viewBox`, in arena units.
    pub corner: Vec2,
    pub size: Vec2,
    /// `data-hinge`: where a piece that swings is attached.
    pub hinge: Option<Vec2>,
    /// `data-soft`: it has no edges, and may be magnified freely.
    pub soft: bool,
    /// `data-across` and `data-down`: what repeats when it is fitted to a size.
    pub across: Option<Band>,
    pub down: Option<Band>,
    dye_mask: u128,
    pub source: &'static str,
}

/// Along one axis, a picture is of something from 0 to `length`, which repeats from `start` to `end`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Band {
    pub start: f32,
    pub end: f32,
    pub length: f32,
}

impl Band {
    fn parse(text: &str) -> Result<Self, &'static str> {
        let band = numbers(text).map(|[start, end, length]| Self { start, end, length });
        band.filter(|it| [0.0, it.start, it.end, it.length].is_sorted() && it.length > 0.0)
            .ok_or("data-across and data-down need three numbers that rise from 0")
    }
}

/// A picture in particular colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant(usize, u128);

impl Picture {
    pub(super) fn parse(id: usize, source: &'static str) -> Result<Self, String> {
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = roxmltree::Document::parse_with_options(source, options)
            .map_err(|error| error.to_string())?;
        let root = document.root_element();
        let [left, top, width, height] = (root.attribute("viewBox").and_then(numbers))
            .filter(|[_, _, width, height]| *width > 0.0 && *height > 0.0)
            .ok_or("it needs a viewBox of four numbers, around its joint at 0 0")?;
        let hinge = root
            .attribute("data-hinge")
            .map(|text| numbers(text).ok_or("data-hinge needs two numbers"));
        Ok(Self {
            id,
            corner: vec2(left, top),
            size: vec2(width, height),
            hinge: hinge.transpose()?.map(Vec2::from_array),
            soft: root.has_attribute("data-soft"),
            across: root.attribute("data-across").map(Band::parse).transpose()?,
            down: root.attribute("data-down").map(Band::parse).transpose()?,
            dye_mask: Dyes::mask_for(source),
            source,
        })
    }

    /// The same for all dyes that make this picture look the same.
    pub fn variant(&self, dyes: &Dyes) -> Variant {
        Variant(self.id, dyes.bits() & self.dye_mask)
    }

    /// Draws it with its origin at `origin`, at `density` pixels per unit.
    pub fn render(
        &self,
        dyes: &Dyes,
        target: &mut Pixmap,
        origin: Vec2,
        density: f32,
    ) -> Result<(), String> {
        let scale = Vec2::splat(density);
        self.render_placed(dyes, target, Affine2::from_scale_angle_translation(scale, 0.0, origin))
    }

    /// `to_pixels` takes its units to those of `target`.
    pub fn render_placed(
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

fn numbers<const COUNT: usize>(text: &str) -> Option<[f32; COUNT]> {
    let words = text.split([' ', ',']).filter(|word| !word.is_empty());
    let parsed = words.map(|word| word.parse().ok().filter(|number: &f32| number.is_finite()));
    parsed.collect::<Option<Vec<f32>>>()?.try_into().ok()
}
