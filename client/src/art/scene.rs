//! What this game has for an arena that a server names: its still scenery, its light and its tune.

use giftfall_shared::sim::{Arena, Light, Platform, catalogue};
use glam::Vec2;
use macroquad::math::Rect;

use super::{Picture, library, picture};
use crate::viewport::{Camera, Viewport, ground};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Painting {
    Village,
    /// From `arenas/NAME`, with the platforms in it.
    Own,
    /// The village's sky and snow, for an arena that has no pictures here.
    Bare,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    /// The catalogue's arena whose light and tune it has.
    pub index: usize,
    pub painting: Painting,
    pub camera: Camera,
}

impl Default for Scene {
    fn default() -> Self {
        let index = index_of("village").unwrap_or(0);
        Self { index, painting: Painting::Village, camera: Camera::default() }
    }
}

fn index_of(name: &str) -> Option<usize> {
    catalogue().arenas.iter().position(|arena| arena.name == name)
}

fn own_layers(name: &str) -> Vec<&'static Picture> {
    library().folder(&format!("arenas/{name}/")).collect()
}

/// Another version's arena of the same name may have its floors elsewhere.
fn has_the_same_floors(one: &Arena, other: &Arena) -> bool {
    let outline = |platform: &Platform| (platform.left, platform.right, platform.y);
    one.width == other.width
        && one.platforms.iter().map(outline).eq(other.platforms.iter().map(outline))
}

impl Scene {
    pub fn of(arena: &Arena) -> Self {
        let (village, camera) = (Self::default(), Camera::of(arena));
        let Some(index) = index_of(&arena.name) else {
            return Self { painting: Painting::Bare, camera, ..village };
        };
        let painting = if !has_the_same_floors(arena, &catalogue().arenas[index]) {
            Painting::Bare
        } else if index == village.index {
            Painting::Village
        } else if own_layers(&arena.name).is_empty() {
            Painting::Bare
        } else {
            Painting::Own
        };
        Self { index, painting, camera }
    }

    pub fn light(self) -> &'static Light {
        catalogue().arenas[self.index]
            .document
            .as_ref()
            .and_then(|own| own.light.as_ref())
            .expect("built in")
    }

    /// The backdrop's pictures, from the back to the front.
    pub fn layers(self) -> Vec<&'static Picture> {
        match self.painting {
            Painting::Village => library().folder("scene/").collect(),
            Painting::Own => own_layers(&catalogue().arenas[self.index].name),
            Painting::Bare => {
                vec![
                    picture!("scene/1-sky"),
                    picture!("scene/2-mountains"),
                    picture!("scene/5-snow"),
                ]
            }
        }
    }

    /// How much the layers cover, in their own units.
    pub fn bounds(self) -> Rect {
        let sky = self.layers()[0];
        Rect::new(sky.corner.x, sky.corner.y, sky.size.x, sky.size.y)
    }

    /// For drawing in the layers' units.
    pub fn viewport(self, picture: Viewport) -> Viewport {
        if self.painting != Painting::Own {
            return picture;
        }
        let origin = picture.to_pixels(Vec2::Y * ground());
        Viewport { origin, ..self.camera.viewport(picture) }
    }
}
