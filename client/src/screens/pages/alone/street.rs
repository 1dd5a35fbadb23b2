//! The street of houses that has the calendar's doors in it, two to a floor.
//!
//! The doors run in reading order across all the houses: four houses side by side, or two tall ones
//! where the sheet is upright. It is laid out in units of its own, and scaled to fit.

use giftfall_shared::alone::{Door, doors};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::{Dyes, Picture, Rgb, picture};
use crate::paint::{Canvas, Tint, palette, place};
use crate::ui::{centred, inset};

const HOUSE_WIDTH: f32 = 250.0;
const GABLE_HEIGHT: f32 = 122.0;
/// From the eaves to the top floor, and from the lowest floor to the snow.
const MARGINS: (f32, f32) = (20.0, 8.0);
const CELL: Vec2 = vec2(120.0, 128.0);
/// The street's units to a door's.
const DOOR_SCALE: f32 = 0.86;
const SNOW: Rgb = Rgb::hex(0xdfe6fc);
/// Each house's walls, and its shutters.
const COLOURS: [(Rgb, Rgb); 4] = [
    (Rgb::hex(0xb8454f), Rgb::hex(0x2f8f5b)),
    (Rgb::hex(0xe6c48f), Rgb::hex(0xc93a40)),
    (Rgb::hex(0x3f8794), Rgb::hex(0xd98a2b)),
    (Rgb::hex(0x8a62b0), Rgb::hex(0x3577c4)),
];
const FLAKES: u8 = 36;

fn gable(house: usize) -> &'static Picture {
    match house % 4 {
        0 => picture!("calendar/gable-steps"),
        1 => picture!("calendar/gable-timber"),
        2 => picture!("calendar/gable-bell"),
        _ => picture!("calendar/gable-dormers"),
    }
}

#[derive(Clone, Copy)]
pub struct Street {
    houses: usize,
    /// On the sheet, from the gables' tips to the snow.
    pub area: Rect,
    scale: f32,
}

impl Street {
    /// As large as fits, and standing on the bottom of `room`.
    pub fn new(room: Rect) -> Self {
        let houses = if room.w < 1.1 * room.h { 2 } else { 4 };
        let floors = doors().len().div_ceil(2 * houses) as f32;
        let height = GABLE_HEIGHT + MARGINS.0 + floors * CELL.y + MARGINS.1;
        let size = vec2(houses as f32 * HOUSE_WIDTH, height);
        let scale = (room.size() / size).min_element();
        let size = size * scale;
        let area = centred(vec2(room.center().x, room.bottom() - size.y / 2.0), size.x, size.y);
        Self { houses, area, scale }
    }

    /// The middle of a house's eaves.
    fn eaves(&self, house: usize) -> Vec2 {
        self.area.point() + vec2((house as f32 + 0.5) * HOUSE_WIDTH, GABLE_HEIGHT) * self.scale
    }

    /// Its house, and where it is in that: its side and its floor, from the top.
    fn address(&self, door: Door) -> (usize, Vec2) {
        let (index, columns) = (usize::from(door.number) - 1, 2 * self.houses);
        (index % columns / 2, vec2((index % 2) as f32, (index / columns) as f32))
    }

    /// What a finger can press.
    pub fn cell(&self, door: Door) -> Rect {
        let (house, cell) = self.address(door);
        let corner = self.eaves(house) + (vec2(-CELL.x, MARGINS.0) + cell * CELL) * self.scale;
        Rect::new(corner.x, corner.y, CELL.x * self.scale, CELL.y * self.scale)
    }

    pub fn door_scale(&self) -> f32 {
        DOOR_SCALE * self.scale
    }

    pub fn shutters(&self, door: Door) -> Rgb {
        COLOURS[self.address(door).0].1
    }

    /// All but the doors. With no `seconds`, no snow falls.
    pub fn draw(&self, canvas: &mut Canvas, seconds: Option<f32>) {
        canvas.dim();
        if let Some(seconds) = seconds {
            draw_snowfall(canvas, seconds);
        }
        (0..self.houses).for_each(|house| self.draw_house(canvas, house));
        self.draw_snow(canvas);
    }

    fn draw_house(&self, canvas: &mut Canvas, house: usize) {
        let (eaves, scale, (colour, _)) = (self.eaves(house), self.scale, COLOURS[house]);
        let (width, height) = (HOUSE_WIDTH * scale, self.area.bottom() - eaves.y + 20.0 * scale);
        let walls = Rect::new(eaves.x - width / 2.0, eaves.y, width, height);
        canvas.draw_dyed(
            gable(house),
            &Dyes::new(colour, colour),
            place(eaves, 0.0, scale),
            Tint::NONE,
        );
        canvas.fill_box(inset(walls, -scale), 4.0 * scale, palette::INK);
        canvas.fill_box(inset(walls, 1.5 * scale), 3.0 * scale, colour);
        let shadow = Rect { h: 14.0 * scale, ..inset(walls, 1.5 * scale) };
        canvas.fill_box(shadow, 3.0 * scale, palette::INK.faded(0.22));
        for floor in 1..=((height / scale - MARGINS.0) / CELL.y) as usize {
            let x = [0.0, -98.0, 98.0][(floor + house) % 3];
            let at = eaves + vec2(x, MARGINS.0 + floor as f32 * CELL.y - 3.0) * scale;
            canvas.stamp(picture!("calendar/bricks"), at, 0.8 * scale, palette::INK.faded(0.16));
        }
        canvas.stamp(
            picture!("calendar/garland"),
            eaves + Vec2::Y * 3.0 * scale,
            scale,
            Tint::NONE,
        );
    }

    /// From the houses' feet to the window's edges.
    fn draw_snow(&self, canvas: &mut Canvas) {
        let (window, drift) = (canvas.window(), picture!("calendar/drift"));
        let (line, pitch) = (self.area.bottom() + 10.0 * self.scale, 250.0 * self.scale);
        // A window with no room in it would ask for any number.
        for index in 0..=(window.w / pitch).clamp(0.0, 40.0) as usize + 1 {
            let at = vec2(window.x + index as f32 * pitch, line);
            canvas.stamp(drift, at, self.scale, Tint::NONE);
        }
        let from = canvas.viewport.to_pixels(Vec2::Y * (line + 18.0 * self.scale)) * Vec2::Y;
        canvas.fill_pixels(from, canvas.viewport.pixels, SNOW);
    }
}

fn draw_snowfall(canvas: &mut Canvas, seconds: f32) {
    let (window, mut random) = (canvas.window(), fastrand::Rng::with_seed(24));
    for _ in 0..FLAKES {
        let [across, start, nearness] = [(); 3].map(|()| random.f32());
        let fallen = (start + seconds * (0.025 + 0.03 * nearness)).fract();
        let sway = 14.0 * (seconds * 0.7 + 40.0 * start).sin();
        let at = window.point() + vec2(across, fallen) * window.size() + Vec2::X * sway;
        let placement = place(at, 360.0 * fallen, 0.5 + 0.4 * nearness);
        canvas.draw(
            picture!("effects/flake"),
            placement,
            palette::SNOW.faded(0.3 + 0.4 * nearness),
        );
    }
}
