//! Colours, and the reserved ones in the pictures that an outfit replaces.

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

    /// All four as one number, which is quick to mask and to compare.
    pub(super) fn bits(self) -> u128 {
        let bits =
            |Rgb([red, green, blue]): Rgb| u128::from(u32::from_le_bytes([red, green, blue, 0]));
        bits(self.main) | bits(self.accent) << 32 | bits(self.skin) << 64 | bits(self.hair) << 96
    }

    /// Has the bits of those reserved colours that an SVG has in it.
    pub(super) fn mask_for(svg: &str) -> u128 {
        let svg = svg.to_ascii_lowercase();
        let [main, accent, skin, hair] = Self::NONE.all().map(|reserved| {
            Rgb([if svg.contains(&format!("#{}", reserved.digits())) { 255 } else { 0 }; 3])
        });
        Self { main, accent, skin, hair }.bits()
    }

    pub(super) fn apply(self, svg: &str) -> String {
        let swaps = std::iter::zip(Self::NONE.all(), self.all());
        let swaps: Vec<_> =
            swaps.map(|(reserved, dye)| (reserved.digits(), dye.digits())).collect();
        // One pass, so that a dye which equals another reserved colour is not replaced again.
        let dyed = svg.split('#').map(|piece| {
            let (digits, rest) = piece.split_at_checked(6).unwrap_or((piece, ""));
            let swap = swaps.iter().find(|(reserved, _)| reserved.eq_ignore_ascii_case(digits));
            [swap.map_or(digits, |(_, dye)| dye), rest].concat()
        });
        dyed.collect::<Vec<_>>().join("#")
    }
}
