//! A board: a display of a fixed size, laid out for a phone and enlarged for anything bigger.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::paint::{Canvas, Layout, Viewport};
use crate::viewport::Shape;

const SIDEWAYS: Vec2 = vec2(860.0, 500.0);
const UPRIGHT_WIDTH: f32 = 500.0;
const MAX_ZOOM: f32 = 1.6;
/// Held upright, the sheet has buttons above the board and below it.
const UPRIGHT_MARGINS: (f32, f32) = (74.0, 130.0);

/// On its side, the top corners and the lowest 60 units may lie under buttons. Upright, it is higher
/// than wide.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    /// In its own units.
    pub size: Vec2,
    pub viewport: Viewport,
}

impl Board {
    /// Upright, it shrinks only as far as `upright_height` makes it.
    pub fn new(&Layout { sheet, area, shape, .. }: &Layout, upright_height: f32) -> Self {
        let (size, room, share_above) = if shape == Shape::Upright {
            let (above, below) = UPRIGHT_MARGINS;
            (
                vec2(UPRIGHT_WIDTH, upright_height.max(UPRIGHT_WIDTH + 1.0)),
                Rect { y: above, h: area.h - above - below, ..area },
                0.0,
            )
        } else {
            (SIDEWAYS, area, 0.5)
        };
        let zoom = (room.size() / size).min_element().min(MAX_ZOOM);
        let corner = room.point() + (room.size() - size * zoom) * vec2(0.5, share_above);
        let origin = sheet.to_pixels(corner).round();
        Self { size, viewport: Viewport { scale: sheet.scale * zoom, origin, ..sheet } }
    }
}

/// Has `draw` draw on a [`Board`], and gives it the board's size.
pub fn on_board(canvas: &mut Canvas, upright_height: f32, draw: impl FnOnce(&mut Canvas, Vec2)) {
    let board = Board::new(&canvas.layout, upright_height);
    let before = std::mem::replace(&mut canvas.viewport, board.viewport);
    draw(canvas, board.size);
    canvas.viewport = before;
}
