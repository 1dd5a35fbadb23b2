//! A title bar and borders, for a compositor that leaves them to the window. The library would ask
//! libdecor, and aborts with the version in Debian 12 and Ubuntu 22.04.

use glam::{Vec2, vec2};

use crate::paint::{Canvas, TextStyle, Viewport, palette};
use crate::platform::desktop::window::TITLE;

/// These are in the compositor's units, which a scaled display has several pixels to.
pub const HEIGHT: f32 = 32.0;
const CLOSE_WIDTH: f32 = 44.0;
const BORDER: f32 = 6.0;

#[derive(Debug, PartialEq)]
pub enum Part {
    Close,
    Bar,
    /// The edges to drag, as `xdg_toplevel` numbers them.
    Edges(u32),
}

pub fn part_at(point: Vec2, window: Vec2) -> Option<Part> {
    let edge = |is_on_it: bool, bit: u32| if is_on_it { bit } else { 0 };
    let edges = edge(point.y < BORDER, 1)
        | edge(point.y > window.y - BORDER, 2)
        | edge(point.x < BORDER, 4)
        | edge(point.x > window.x - BORDER, 8);
    match edges {
        0 if point.y >= HEIGHT => None,
        0 if point.x > window.x - CLOSE_WIDTH => Some(Part::Close),
        0 => Some(Part::Bar),
        _ => Some(Part::Edges(edges)),
    }
}

pub fn draw(canvas: &mut Canvas) {
    let (pixels, scale) = (canvas.viewport.pixels, canvas.layout.pixel_ratio);
    let before =
        std::mem::replace(&mut canvas.viewport, Viewport { pixels, scale, origin: Vec2::ZERO });
    let width = pixels.x / scale;
    canvas.fill_pixels(Vec2::ZERO, vec2(pixels.x, HEIGHT * scale), palette::DUSK);
    canvas.text(TITLE, vec2(width, HEIGHT) / 2.0, TextStyle::new(17.0, palette::SNOW));
    let cross = vec2(width - CLOSE_WIDTH / 2.0, HEIGHT / 2.0);
    for arm in [vec2(5.0, 5.0), vec2(5.0, -5.0)] {
        canvas.line(cross - arm, cross + arm, 2.0, palette::SNOW);
    }
    canvas.viewport = before;
}
