//! Colours, and the reserved ones in the pictures that an outfit replaces.

use std::ops::Range;

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share) as u8
        }))
    }

    fn digits(self) -> String {
        let [red, green, blue] = self.0;
        format!("{red:02x}{green:02x}{blue:02x}")
    }
}

impl TryFrom<String> for Rgb {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        giftfall_shared::user_toml::colour(&text).map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dyes {
    pub main: Rgb,
    pub accent: Rgb,
    pub skin: Rgb,
    pub hair: Rgb,
}

impl Dyes {
    /// The reserved colours themselves, which leave a picture as it was drawn.
    pub const NONE: Self = Self {
        main: Rgb::hex(0xe5483f),
        accent: Rgb::hex(0x3cb879),
        skin: Rgb::hex(0xf4bd94),
        hair: Rgb::hex(0x7a4526),
    };

    pub const fn new(main: Rgb, accent: Rgb) -> Self {
        Self { main, accent, ..Self::NONE }
    }

    fn all(self) -> [Rgb; 4] {
        [self.main, self.accent, self.skin, self.hair]
    }

    /// All four as two numbers, which are quick to mask and to compare.
    #[inline(always)]
    pub(super) fn bits(&self) -> [u64; 2] {
        let ([a, b, c], [d, e, f]) = (self.main.0, self.accent.0);
        let ([g, h, i], [j, k, l]) = (self.skin.0, self.hair.0);
        [u64::from_le_bytes([a, b, c, d, e, f, g, h]), u32::from_le_bytes([i, j, k, l]).into()]
    }

    /// Has the bits of those reserved colours that an SVG has in it.
    pub(super) fn mask_for(svg: &str) -> [u64; 2] {
        let mut masks = [Rgb([0; 3]); 4];
        reserved_colours(svg).for_each(|(_, index)| masks[index] = Rgb::WHITE);
        let [main, accent, skin, hair] = masks;
        Self { main, accent, skin, hair }.bits()
    }

    pub fn apply(self, svg: &str) -> String {
        let mut dyed = svg.to_owned();
        if self != Self::NONE {
            for (digits, index) in reserved_colours(svg) {
                dyed.replace_range(digits, &self.all()[index].digits());
            }
        }
        dyed
    }
}

/// Where the digits of each are, and which of the four it is.
fn reserved_colours(svg: &str) -> impl Iterator<Item = (Range<usize>, usize)> {
    let reserved = Dyes::NONE.all();
    svg.match_indices('#').filter_map(move |(sign, _)| {
        let digits = sign + 1..sign + 7;
        let colour = Rgb::hex(u32::from_str_radix(svg.get(digits.clone())?, 16).ok()?);
        Some((digits, reserved.iter().position(|&one| one == colour)?))
    })
}
