//! Fades corrections out of the picture. The world itself is never smoothed.

use crate::sim::{ItemId, Length, PlayerId, Point, World};

/// How much of a correction is still hidden after one tick.
const KEPT_PERCENT: i32 = 66;
/// Further than this, gliding to the right place would look stranger than appearing there.
const LONGEST_GLIDE: Length = Length::units(400);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Body {
    Player(PlayerId),
    Item(ItemId),
}

/// What to add to each predicted position to get the drawn one.
#[derive(Debug, Default)]
pub(super) struct Smoothing(Vec<(Body, Point)>);

impl Smoothing {
    /// Hides the jump between two predictions of the same tick.
    pub fn absorb(&mut self, before: &World, after: &World) {
        for player in &after.players {
            if let Some(old) = before.player(player.id) {
                self.add(Body::Player(player.id), old.position() - player.position());
            }
        }
        for item in &after.items {
            if let Some(old) = before.item(item.id) {
                self.add(Body::Item(item.id), old.position() - item.position());
            }
        }
    }

    pub fn apply(&self, body: Body, position: Point) -> Point {
        let offset = self.0.iter().find(|(owner, _)| *owner == body);
        let offset = offset.map_or_else(Point::default, |&(_, offset)| offset);
        Point { x: position.x + offset.x, y: (position.y + offset.y).max(Length::ZERO) }
    }

    fn add(&mut self, body: Body, jump: Point) {
        if jump == Point::default() || jump.x.abs().max(jump.y.abs()) > LONGEST_GLIDE {
            return;
        }
        match self.0.iter_mut().find(|(owner, _)| *owner == body) {
            Some((_, offset)) => *offset = Point { x: offset.x + jump.x, y: offset.y + jump.y },
            None => self.0.push((body, jump)),
        }
    }

    pub fn fade(&mut self) {
        self.0.retain_mut(|(_, offset)| {
            offset.x = offset.x.percent(KEPT_PERCENT);
            offset.y = offset.y.percent(KEPT_PERCENT);
            *offset != Point::default()
        });
    }
}
