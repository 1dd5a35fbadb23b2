//! One SVG file. Its own origin is the point about which it is placed and turned.

use glam::{Vec2, vec2};
use xmlparser::{Token, Tokenizer};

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
    dye_mask: [u64; 2],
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

/// As much of some dyes as shows in one picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant(u64, u64);

impl Picture {
    pub(super) fn parse(id: usize, source: &'static str) -> Result<Self, String> {
        let attributes = root_attributes(source).map_err(|error| error.to_string())?;
        let attribute = |name| attributes.iter().find(|one| one.0 == name).map(|one| one.1);
        let [left, top, width, height] = (attribute("viewBox").and_then(numbers))
            .filter(|[_, _, width, height]| *width > 0.0 && *height > 0.0)
            .ok_or("it needs a viewBox of four numbers, around its joint at 0 0")?;
        let hinge =
            attribute("data-hinge").map(|text| numbers(text).ok_or("data-hinge needs two numbers"));
        Ok(Self {
            id,
            corner: vec2(left, top),
            size: vec2(width, height),
            hinge: hinge.transpose()?.map(Vec2::from_array),
            soft: attribute("data-soft").is_some(),
            across: attribute("data-across").map(Band::parse).transpose()?,
            down: attribute("data-down").map(Band::parse).transpose()?,
            dye_mask: Dyes::mask_for(source),
            source,
        })
    }

    /// The same for all dyes that make this picture look the same.
    #[inline(always)]
    pub fn variant(&self, dyes: &Dyes) -> Variant {
        let [first, second] = dyes.bits();
        Variant(first & self.dye_mask[0], second & self.dye_mask[1])
    }
}

/// The rest of the file is not read: that is for whoever rasterises it.
fn root_attributes(source: &str) -> Result<Vec<(&str, &str)>, xmlparser::Error> {
    let mut attributes = Vec::new();
    for token in Tokenizer::from(source) {
        match token? {
            Token::Attribute { local, value, .. } => {
                attributes.push((local.as_str(), value.as_str()))
            }
            Token::ElementEnd { .. } => break,
            _ => {}
        }
    }
    Ok(attributes)
}

fn numbers<const COUNT: usize>(text: &str) -> Option<[f32; COUNT]> {
    let words = text.split([' ', ',']).filter(|word| !word.is_empty());
    let parsed = words.map(|word| word.parse().ok().filter(|number: &f32| number.is_finite()));
    parsed.collect::<Option<Vec<f32>>>()?.try_into().ok()
}
