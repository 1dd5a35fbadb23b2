//! Drawing. A [`Canvas`] collects a frame as quads over one atlas, with no graphics card involved;
//! a [`Screen`] then draws them, over the backdrop, in a few calls.
//! Everything is placed in [`PICTURE`] coordinates, or else on the sheet.

mod atlas;
mod boxes;
mod canvas;
mod contrast;
mod detail;
mod direction;
mod fading;
mod fitting;
mod gpu;
mod image;
mod lens;
mod lettering;
mod pictures;
mod quads;
mod ruler;
mod screen;
mod text;
mod tint;
mod typeface;

pub use canvas::Canvas;
pub use detail::{Detail, DetailGovernor};
pub use direction::runs_from_the_right;
pub use gpu::Graphics;
pub use image::{Image, Raster, Rasteriser};
pub use lens::{BackdropSize, CLOSE_SPAN, Lens};
pub use lettering::{Face, Lettering, Sighting, Subject};
pub use pictures::{Pace, place};
pub use quads::{Quad, Vertex};
pub use ruler::Ruler;
pub use screen::{Backdrop, Screen, Shot};
pub use text::{SMALLEST_TEXT_PX, TextStyle};
pub use tint::Tint;
pub use typeface::{Glyph, GlyphKey, ShapedLine, Typeface};

pub use crate::viewport::{Layout, PICTURE, Viewport};

/// The game's own colours.
pub mod palette {
    use crate::art::Rgb;

    pub const INK: Rgb = Rgb::hex(0x1d1936);
    pub const NIGHT: Rgb = Rgb::hex(0x14163f);
    pub const DUSK: Rgb = Rgb::hex(0x3b4090);
    pub const FROST: Rgb = Rgb::hex(0xb9c2f5);
    pub const SNOW: Rgb = Rgb::hex(0xf6f8ff);
    pub const GOLD: Rgb = Rgb::hex(0xffd557);
    pub const BERRY: Rgb = Rgb::hex(0xd3343a);
    pub const PINE: Rgb = Rgb::hex(0x15834d);
    /// For bad news, on a panel.
    pub const BLUSH: Rgb = Rgb::hex(0xffb0a6);
    pub const MINT: Rgb = Rgb::hex(0x6fe3a5);
    pub const EMBER: Rgb = Rgb::hex(0xff7a38);
}
