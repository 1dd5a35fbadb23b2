//! How the arena sits in the picture, and the picture and the controls in the window.
//!
//! The *picture* is 1600 by 900 units, with y down. Menus and buttons lie on the *sheet*. At a desk
//! the two are the same. On a phone the sheet's units are larger, so that a finger can hit a button.
//!
//! An arena is laid out like the picture, with its ground at the same height, but in its own units.
//! A [`Camera`] shrinks a wide or a tall one to fit, and centres it.

use giftfall_shared::sim::{Arena, Length, Point, Speed, VILLAGE_SKY, Velocity};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

pub const PICTURE: Vec2 = vec2(1600.0, 900.0);

/// The side of the smallest control that is meant for a finger, on the sheet.
pub const FINGER: f32 = 60.0;
/// CSS pixels to a unit of the sheet, on a phone and on a tablet. So [`FINGER`] is at least 45.
const TOUCH_SCALES: (f32, f32) = (0.75, 1.1);
/// Pages are laid out for at least this many units, whichever way up.
const SHORTEST_SHEET: f32 = 400.0;
/// A screen whose shorter side has fewer CSS pixels than this is a phone's.
const PHONE_SIDE: f32 = 600.0;
/// What the scores need of a sheet's width: upright, and on its side.
const NARROWEST_ROWS: (f32, f32) = (460.0, 860.0);
/// Held upright, there are this many CSS pixels for the thumbs below the picture.
const THUMB_ROOM: f32 = 175.0;

/// The height in the picture at which players stand.
pub fn ground() -> f32 {
    VILLAGE_SKY.to_units()
}

pub fn to_picture(point: Point) -> Vec2 {
    vec2(point.x.to_units(), ground() - point.y.to_units())
}

pub fn from_picture(point: Vec2) -> Point {
    Point { x: Length::from_units(point.x), y: Length::from_units(ground() - point.y) }
}

/// In units a second.
pub fn velocity_to_picture(velocity: Velocity) -> Vec2 {
    vec2(velocity.x.0 as f32, -(velocity.y.0 as f32))
}

pub fn velocity_from_picture(per_second: Vec2) -> Velocity {
    Velocity { x: Speed(per_second.x as i32), y: Speed(-per_second.y as i32) }
}

/// Shows the whole of an arena, from wall to wall and up to its sky, with its ground on the picture's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Units of the picture to a unit of the arena.
    pub zoom: f32,
    /// Of the arena, in its units.
    width: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, width: PICTURE.x }
    }
}

impl Camera {
    pub fn of(arena: &Arena) -> Self {
        let width = arena.width.to_units().clamp(PICTURE.x / 4.0, 4.0 * PICTURE.x);
        let sky = arena.sky.to_units().clamp(ground(), 4.0 * ground());
        Self { zoom: (PICTURE.x / width).min(ground() / sky), width }
    }

    /// In the arena's units.
    pub fn width(self) -> f32 {
        self.width
    }

    /// How far across the picture the left wall is, and the right.
    pub fn walls(self) -> [f32; 2] {
        let left = (PICTURE.x - self.width * self.zoom).max(0.0) / 2.0;
        [left, PICTURE.x - left]
    }

    /// Where in the picture a point of the arena shows.
    pub fn shrink(self, point: Vec2) -> Vec2 {
        point * self.zoom + vec2(self.walls()[0], ground() * (1.0 - self.zoom))
    }

    /// Which point of the arena shows at a point of the picture.
    pub fn enlarge(self, point: Vec2) -> Vec2 {
        (point - self.shrink(Vec2::ZERO)) / self.zoom
    }

    /// For drawing in the arena's units.
    pub fn viewport(self, picture: Viewport) -> Viewport {
        let origin = picture.to_pixels(self.shrink(Vec2::ZERO));
        Viewport { origin, scale: picture.scale * self.zoom, ..picture }
    }
}

/// The whole picture, as large as fits and centred. Drawing and the pointer both go through it, in
/// physical pixels, so display scaling cannot part them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    pub pixels: Vec2,
    /// Pixels per unit.
    pub scale: f32,
    pub origin: Vec2,
}

impl Viewport {
    pub fn new(pixels: Vec2) -> Self {
        let pixels = pixels.round().max(Vec2::splat(16.0));
        let scale = (pixels / PICTURE).min_element();
        Self { pixels, scale, origin: ((pixels - PICTURE * scale) / 2.0).round() }
    }

    pub fn to_pixels(self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    pub fn to_picture(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.scale
    }

    /// For an image of just those whole pixels that lie within `area`.
    pub fn cropped(self, area: Rect) -> Self {
        let from = self.to_pixels(area.point()).ceil().max(Vec2::ZERO);
        let to = self.to_pixels(area.point() + area.size()).floor().min(self.pixels);
        Self { pixels: (to - from).max(Vec2::ONE), origin: self.origin - from, ..self }
    }
}

/// A window, as its platform describes it.
#[derive(Clone, Copy, Debug)]
pub struct Surface {
    pub pixels: Vec2,
    /// Pixels to a CSS pixel.
    pub pixel_ratio: f32,
    /// The pixels that notches and the system's bars take: left and top, then right and bottom.
    pub insets: [Vec2; 2],
    pub is_touched: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// Wider than high, with a mouse.
    #[default]
    Desk,
    /// Wider than high, and worked by fingers.
    Wide,
    Upright,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    pub picture: Viewport,
    pub sheet: Viewport,
    /// The part of the sheet that controls may use.
    pub area: Rect,
    pub shape: Shape,
    /// Pixels to a CSS pixel.
    pub pixel_ratio: f32,
    /// How many times its usual size the player wants text, from 1 to 2.
    pub text_zoom: f32,
}

impl Layout {
    pub fn new(surface: Surface) -> Self {
        let mut picture = Viewport::new(surface.pixels);
        let (pixels, pixel_ratio) = (picture.pixels, surface.pixel_ratio);
        let shape = match (pixels.x < pixels.y, surface.is_touched) {
            (true, _) => Shape::Upright,
            (false, true) => Shape::Wide,
            (false, false) => {
                let title_bar = Vec2::Y * surface.insets[0].y;
                let below = Viewport::new(pixels - title_bar);
                let picture = Viewport { pixels, origin: below.origin + title_bar, ..below };
                let area = Rect::new(0.0, 0.0, PICTURE.x, PICTURE.y);
                let shape = Shape::Desk;
                return Self { picture, sheet: picture, area, shape, pixel_ratio, text_zoom: 1.0 };
            }
        };
        if shape == Shape::Upright {
            let lowest = pixels.y - PICTURE.y * picture.scale - THUMB_ROOM * surface.pixel_ratio;
            picture.origin.y = picture.origin.y.max(lowest.round());
        }
        let [near, far] = surface.insets;
        let safe = (pixels - near - far).max(Vec2::ONE);
        let roomy = (safe.max_element() / 1100.0).min(safe.min_element() / 560.0);
        let scale = (roomy / surface.pixel_ratio).clamp(TOUCH_SCALES.0, TOUCH_SCALES.1);
        let scale = (scale * surface.pixel_ratio).min(safe.min_element() / SHORTEST_SHEET);
        let area = Rect::new(0.0, 0.0, safe.x / scale, safe.y / scale);
        let sheet = Viewport { pixels, scale, origin: near };
        Self { picture, sheet, area, shape, pixel_ratio, text_zoom: 1.0 }
    }

    /// For a round's scores: its sheet is magnified for larger text, as far as leaves room for their row.
    pub fn magnified(&self) -> Self {
        let narrowest =
            if self.shape == Shape::Upright { NARROWEST_ROWS.0 } else { NARROWEST_ROWS.1 };
        let zoom = self.text_zoom.min(self.area.w / narrowest).max(1.0);
        let area = Rect::new(0.0, 0.0, self.area.w / zoom, self.area.h / zoom);
        Self { sheet: Viewport { scale: self.sheet.scale * zoom, ..self.sheet }, area, ..*self }
    }

    /// For a window with a mouse, and no notch.
    pub fn plain(pixels: Vec2) -> Self {
        Self::new(Surface { pixels, pixel_ratio: 1.0, insets: [Vec2::ZERO; 2], is_touched: false })
    }

    /// Or a narrow window. It shows less of a round than a desktop or a tablet does, and larger.
    pub fn is_a_phone(&self) -> bool {
        let shorter_side = self.picture.pixels.min_element() / self.pixel_ratio;
        self.shape != Shape::Desk && shorter_side < PHONE_SIDE
    }

    /// Where on the sheet a point of the picture lies.
    pub fn to_sheet(&self, point: Vec2) -> Vec2 {
        self.sheet.to_picture(self.picture.to_pixels(point))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_fits_and_the_pointer_agrees_in_any_window() {
        for (width, height) in [(800, 450), (1024, 768), (2560, 1080), (3840, 2160), (0, 0)] {
            let viewport = Viewport::new(vec2(width as f32, height as f32));
            assert!(viewport.to_pixels(Vec2::ZERO).min_element() >= 0.0);
            assert!(viewport.to_pixels(PICTURE).cmple(viewport.pixels + 0.5).all());
            let button = vec2(1200.0, 300.0);
            assert!(viewport.to_picture(viewport.to_pixels(button)).abs_diff_eq(button, 0.01));
        }
    }

    #[test]
    fn a_wide_arena_fills_the_picture_and_keeps_its_ground() {
        let camera = Camera::of(&Arena { width: Length::units(2200), ..Arena::default() });
        let corner = vec2(2200.0, ground());
        assert!(camera.shrink(corner).abs_diff_eq(vec2(PICTURE.x, ground()), 0.01));
        let (picture, point) = (Viewport::new(vec2(1024.0, 768.0)), vec2(700.0, -120.0));
        let pixel = camera.viewport(picture).to_pixels(point);
        assert!(pixel.abs_diff_eq(picture.to_pixels(camera.shrink(point)), 0.01));
        assert_eq!(Camera::of(&Arena::default()).viewport(picture), picture);
    }

    #[test]
    fn any_arena_is_whole_and_centred_and_fills_the_picture_one_way() {
        for (width, sky) in [(1100, 790), (1100, 1400), (1600, 1000), (2600, 1283), (2600, 1400)] {
            let [width, sky] = [width, sky].map(Length::units);
            let camera = Camera::of(&Arena { width, sky, ..Arena::default() });
            let corner = to_picture(Point { x: width, y: sky });
            let (shown, [left, right]) = (camera.shrink(corner), camera.walls());
            assert!((shown.x - right).abs() < 0.01 && (left + right - PICTURE.x).abs() < 0.01);
            assert!(shown.y > -0.01 && left.min(shown.y) < 1.0, "{width:?}, {sky:?}");
            assert!(camera.enlarge(shown).abs_diff_eq(corner, 0.01));
        }
    }

    #[test]
    fn on_a_phone_a_control_is_44_css_pixels_and_clear_of_the_notch() {
        for (width, height) in [(844, 390), (390, 844), (667, 375), (568, 320), (1180, 820)] {
            let (pixels, notch) = (vec2(width as f32, height as f32) * 2.0, vec2(40.0, 10.0));
            let surface =
                Surface { pixels, pixel_ratio: 2.0, insets: [notch; 2], is_touched: true };
            let Layout { sheet, area, .. } = Layout::new(surface);
            assert!(FINGER * sheet.scale / 2.0 >= 44.0, "{width}");
            assert!(sheet.to_pixels(area.point()).abs_diff_eq(notch, 0.1));
            assert!(sheet.to_pixels(area.size()).abs_diff_eq(pixels - notch, 0.1));
        }
    }
}
