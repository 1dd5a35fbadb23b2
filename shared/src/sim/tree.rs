//! The lobby's ornaments and the tree that they hang on.
//!
//! They are a state of their own, outside [`super::step`] and its rollback, and share only the
//! flight code with a round's items.

use serde::{Deserialize, Serialize};

use super::{
    Item, ItemId, ItemKind, Length, Origin, Phase, PlayerId, Point, Rules, Speed, Tick,
    VILLAGE_SKY, VILLAGE_WIDTH, Velocity, World, flight,
};

pub const ORNAMENTS: usize = 24;
/// Where ornaments hang, in units from the trunk and above the ground.
const HOOKS: [(i32, i32); 27] = [
    (0, 352),
    (-22, 306),
    (20, 312),
    (0, 278),
    (-32, 262),
    (34, 258),
    (-54, 228),
    (-12, 234),
    (56, 226),
    (20, 214),
    (-36, 196),
    (46, 188),
    (0, 184),
    (-78, 160),
    (-44, 154),
    (80, 158),
    (26, 150),
    (-10, 142),
    (58, 126),
    (-66, 120),
    (-28, 110),
    (16, 108),
    (-102, 90),
    (-60, 84),
    (100, 90),
    (56, 84),
    (-6, 76),
];
/// A hook takes a falling ornament that passes this near, and a gently released one from further.
const SNAG_REACH: Length = Length::units(17);
const HANGING_REACH: Length = Length::units(46);
const GENTLE_SPEED: Speed = Speed(260);
const MAX_HURL_SPEED: Speed = Speed(1800);
/// How far a player on keys or a gamepad reaches, to either side.
pub const GRAB_REACH: Length = Length::units(110);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OrnamentId(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hold {
    Loose,
    Hung,
    /// On a player's pointer.
    Dragged(PlayerId),
    /// In a player's hand.
    Carried(PlayerId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ornament {
    pub at: Point,
    pub velocity: Velocity,
    pub hold: Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Handling {
    /// With the pointer, from anywhere.
    Grab(OrnamentId),
    /// By hand, from within reach.
    PickUp(OrnamentId),
    Drag(Point),
    Release(Velocity),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tree {
    pub ornaments: [Ornament; ORNAMENTS],
}

impl Ornament {
    pub fn holder(&self) -> Option<PlayerId> {
        match self.hold {
            Hold::Dragged(player) | Hold::Carried(player) => Some(player),
            Hold::Loose | Hold::Hung => None,
        }
    }

    fn fly(&mut self, rules: &Rules) {
        let origin = Origin::Thrown { by: PlayerId(0), expires: Tick(u32::MAX) };
        let mut item =
            Item::new(ItemId(0), ItemKind::Ornament, origin, self.at, self.velocity, rules);
        flight::fly(&mut item, Tick(0), rules);
        (self.at, self.velocity) =
            (item.position(), Velocity { x: item.x.velocity, y: item.y.velocity });
    }
}

impl Tree {
    /// Bare, with the ornaments strewn over the snow on both sides.
    pub fn new(rules: &Rules) -> Self {
        let ornaments = std::array::from_fn(|index| {
            let (side, rank) = (index as i32 % 2 * 2 - 1, index as i32 / 2);
            let x = 800 + side * (150 + rank * 38 + rank / 3 * 52 + index as i32 * 7 % 11);
            let at = Point { x: Length::units(x), y: rules.items.radius };
            Ornament { at, velocity: Velocity::default(), hold: Hold::Loose }
        });
        Self { ornaments }
    }

    pub fn all(&self) -> impl Iterator<Item = (OrnamentId, Ornament)> {
        (0..).map(OrnamentId).zip(self.ornaments)
    }

    /// Takes the server's word. An id that names no ornament is skipped.
    pub fn update(&mut self, changed: &[(OrnamentId, Ornament)]) {
        for &(id, ornament) in changed {
            if let Some(slot) = self.ornaments.get_mut(usize::from(id.0)) {
                *slot = ornament;
            }
        }
    }

    pub fn held_by(&self, player: PlayerId) -> Option<(OrnamentId, Ornament)> {
        self.all().find(|(_, ornament)| ornament.holder() == Some(player))
    }

    /// The free ornament nearest to `point`, no further than `reach` to either side of it.
    pub fn nearest(&self, point: Point, reach: Length) -> Option<(OrnamentId, Ornament)> {
        let free = self.all().filter(|(_, ornament)| {
            ornament.holder().is_none() && (ornament.at.x - point.x).abs() <= reach
        });
        free.min_by_key(|(_, ornament)| distance(ornament.at, point))
    }

    /// What cannot be done is ignored: someone else's grab may just have come first.
    pub fn handle(&mut self, player: PlayerId, handling: Handling, world: &World) {
        let Some(x) = world.player(player).map(|player| player.x.position) else { return };
        match (handling, self.held_by(player)) {
            _ if world.round.phase != Phase::Lobby => {}
            (Handling::Grab(id) | Handling::PickUp(id), None) => {
                let ornament = self.ornaments.get_mut(usize::from(id.0));
                let Some(ornament) = ornament.filter(|ornament| ornament.holder().is_none()) else {
                    return;
                };
                if handling == Handling::Grab(id) {
                    ornament.hold = Hold::Dragged(player);
                // Twice the reach, since the player may have run on while the message travelled.
                } else if (ornament.at.x - x).abs() <= GRAB_REACH * 2 {
                    ornament.hold = Hold::Carried(player);
                } else {
                    return;
                }
                ornament.velocity = Velocity::default();
            }
            (Handling::Drag(to), Some((id, Ornament { hold: Hold::Dragged(_), .. }))) => {
                self.ornaments[usize::from(id.0)].at = Point {
                    x: to.x.clamp(Length::ZERO, VILLAGE_WIDTH),
                    y: to.y.clamp(Length::ZERO, VILLAGE_SKY),
                };
            }
            (Handling::Release(velocity), Some((id, held))) => {
                let velocity = velocity.capped(MAX_HURL_SPEED);
                self.ornaments[usize::from(id.0)] =
                    Ornament { velocity, hold: Hold::Loose, ..held };
                if velocity.capped(GENTLE_SPEED) == velocity {
                    self.hang(id.0.into(), HANGING_REACH);
                }
            }
            _ => {}
        }
    }

    /// Call once per tick, after the world has stepped.
    pub fn tick(&mut self, world: &World, rules: &Rules) {
        for index in 0..ORNAMENTS {
            let ornament = &mut self.ornaments[index];
            let holder = ornament.holder().and_then(|id| world.player(id));
            match (ornament.hold, holder.filter(|_| world.round.phase == Phase::Lobby)) {
                (Hold::Hung, _) | (Hold::Dragged(_), Some(_)) => {}
                (Hold::Carried(_), Some(player)) => {
                    ornament.at = Point {
                        x: player.x.position,
                        y: player.y.position + rules.throwing.release_height,
                    };
                }
                (Hold::Dragged(_) | Hold::Carried(_), None) => ornament.hold = Hold::Loose,
                (Hold::Loose, _)
                    if ornament.velocity == Velocity::default()
                        && ornament.at.y == rules.items.radius => {}
                (Hold::Loose, _) => {
                    ornament.at.y = ornament.at.y.max(rules.items.radius);
                    ornament.fly(rules);
                    if ornament.velocity.y < Speed::ZERO {
                        self.hang(index, SNAG_REACH);
                    }
                }
            }
        }
    }

    /// Onto the nearest free hook, if one is within reach.
    fn hang(&mut self, index: usize, reach: Length) {
        let from = self.ornaments[index].at;
        let hooks = HOOKS.map(|(x, y)| Point { x: Length::units(800 + x), y: Length::units(y) });
        let is_free = |hook: &Point| {
            self.ornaments.iter().all(|other| other.hold != Hold::Hung || other.at != *hook)
        };
        let near = hooks.into_iter().filter(|&hook| distance(hook, from) <= reach);
        if let Some(at) = near.filter(is_free).min_by_key(|&hook| distance(hook, from)) {
            self.ornaments[index] =
                Ornament { at, velocity: Velocity::default(), hold: Hold::Hung };
        }
    }
}

fn distance(one: Point, other: Point) -> Length {
    let square = |length: Length| u64::from(length.0.unsigned_abs()).pow(2);
    let offset = one - other;
    Length((square(offset.x) + square(offset.y)).isqrt().try_into().unwrap_or(i32::MAX))
}
