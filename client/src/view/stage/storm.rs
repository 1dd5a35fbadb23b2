//! The face in the sky that everyone plays against. It grows with its fury, and flinches when a gift is mended.

use glam::{Vec2, vec2};

use crate::art::picture;
use crate::avatar::{Spring, lerp};
use crate::paint::{Canvas, Tint};
use crate::view::Moment;
use crate::view::maths::{floor_line, stretch};
use crate::view::modes::Storm;

/// Its middle is this far below the top of the picture, and so clear of the scores and the sleigh.
const BELOW_THE_SKY: f32 = 330.0;
/// It is scenery, and gifts must show against it.
const OPACITY: f32 = 0.62;

#[derive(Debug)]
pub(super) struct StormCloud {
    storm: Option<Storm>,
    pub at: Vec2,
    size: Spring,
}

impl Default for StormCloud {
    fn default() -> Self {
        Self { storm: None, at: Vec2::ZERO, size: Spring::new(1.6, 0.3) }
    }
}

impl StormCloud {
    /// Returns whether a gift has just been mended.
    pub fn tick(&mut self, moment: &Moment) -> bool {
        let before = std::mem::replace(&mut self.storm, moment.mode().storm(moment));
        let Some(storm) = self.storm else { return false };
        let arena = &moment.rules.arena;
        self.at = vec2(arena.middle().to_units(), floor_line(arena.sky) + BELOW_THE_SKY);
        let is_live = moment.confirmed.round.is_live(moment.confirmed.tick);
        let broken = before.filter(|_| is_live).map_or(storm.broken, |before| before.broken);
        // It gloats over each gift that breaks.
        self.size.kick(if storm.broken < broken { -4.0 } else { f32::from(storm.broken > broken) });
        self.size.tick(lerp(1.25, 1.7, storm.fury));
        storm.broken < broken
    }

    pub fn draw(&self, canvas: &mut Canvas, light: Tint, seconds: f32) {
        if self.storm.is_some() {
            let at = self.at + vec2(60.0 * (seconds * 0.35).sin(), 8.0 * (seconds * 1.1).sin());
            let size = Vec2::splat(self.size.value.clamp(0.0, 1.75));
            canvas.draw(picture!("landmarks/storm"), stretch(at, size), light.faded(OPACITY));
        }
    }
}
