//! The state of one arena.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{
    Accel, Axis, Direction, Help, Length, Meter, ModeState, Movement, Point, Power, Rules, Slide,
    Team, Tick, VILLAGE_WIDTH, Velocity,
};

pub const MAX_PLAYERS: usize = 8;
pub const MAX_ITEMS: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u16);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Default, Serialize, Deserialize,
)]
pub struct ItemId(pub u32);

impl ItemId {
    /// The id of a round's `count`th drop. The ids between two drops are left for successors.
    pub const fn of_drop(count: u32) -> Self {
        Self(count.wrapping_mul(3))
    }

    /// The id of something that comes from a player: a spilled gift, a snowball, or an event that
    /// has no item. The id after it is left for its successor.
    pub(super) const fn from_player(player: PlayerId, serial: u16) -> Self {
        Self(1 << 31 | (player.0 as u32) << 15 | (serial as u32 & 0x3fff) << 1)
    }

    /// The player that it comes from, if it didn't fall from the sky.
    pub const fn player(self) -> Option<PlayerId> {
        if self.0 >> 31 == 1 { Some(PlayerId((self.0 >> 15) as u16)) } else { None }
    }

    /// Which drop this item is, or came from.
    pub const fn drop_count(self) -> u32 {
        if self.player().is_some() { self.0 / 2 } else { self.0 / 3 }
    }

    /// The id that a caught ornament has once it is thrown. No counter is involved, so a predicting
    /// client arrives at the server's id.
    pub const fn successor(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct World {
    /// The tick that was simulated last.
    pub tick: Tick,
    pub round: Round,
    pub players: ArrayVec<Player, MAX_PLAYERS>,
    /// Oldest first.
    pub items: ArrayVec<Item, MAX_ITEMS>,
    pub mode: ModeState,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Lobby,
    Countdown,
    Playing,
    Results,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub phase: Phase,
    pub began: Tick,
    /// The phase's last tick. A lobby has one only once it is going to start by itself.
    pub ends: Option<Tick>,
    /// Settles dead heats. It says nothing about the drops to come.
    pub draw_seed: u32,
}

impl Round {
    pub fn ticks_left(&self, now: Tick) -> Option<u32> {
        self.ends.map(|ends| ends.since(now))
    }

    /// Whether catches count on `tick`. A client predicts past the buzzer before it hears of it.
    pub fn is_live(&self, tick: Tick) -> bool {
        self.phase == Phase::Playing && self.ends.is_none_or(|ends| tick <= ends)
    }

    /// The tick on which the downpour starts. A short round gives it a third of its length at most.
    pub fn downpour_begins(&self, rules: &Rules) -> Option<Tick> {
        let ends = self.ends.filter(|_| self.phase == Phase::Playing)?;
        Some(ends.before(rules.spawning.downpour_ticks.min(ends.since(self.began) / 3)))
    }

    pub fn is_downpour(&self, tick: Tick, rules: &Rules) -> bool {
        self.downpour_begins(rules).is_some_and(|begins| tick > begins)
    }

    /// A second after the buzzer the players leave the arena for the podium.
    pub fn is_at_podium(&self, tick: Tick) -> bool {
        self.phase == Phase::Results && tick.since(self.began) > super::TICKS_PER_SECOND
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    /// The point between the feet.
    pub x: Axis,
    pub y: Axis,
    pub stamina: Meter,
    /// What was held on the last tick; rivals' clients predict with it.
    pub movement: Movement,
    /// Left or right: the way that they last went or threw.
    pub facing: Direction,
    pub slide: Slide,
    pub status: PlayerStatus,
    pub help: Help,
    pub team: Option<Team>,
    /// How fast a stack in their arms is going to the right.
    pub load_speed: Option<Meter>,
}

/// The part of a player that changes only on an event. Timers are deadlines, so they never tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerStatus {
    pub score: u16,
    pub exhausted: bool,
    pub staggered_until: Tick,
    pub immune_until: Tick,
    /// What they have to throw. The rules say what kind of thing it is.
    pub held: Option<ItemId>,
    /// Until then, the gift that they last caught can be passed.
    pub gift_until: Tick,
    pub wind_up: Option<WindUp>,
    /// With the tick on which it runs out.
    pub power: Option<(Power, Tick)>,
    /// From when the mode slows them, as for a heavy sack.
    pub slow_from: Option<Tick>,
    /// When the next snowball is in hand, or a cloud's next lump of coal.
    pub rearm_at: Tick,
    /// How many items' ids the player has given out.
    pub ids_given: u16,
    /// How far the sky leans their way, up to [`Help::MOST_FAVOUR`].
    pub favour: u8,
    /// They are out of the round, and ride a cloud above it.
    pub is_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindUp {
    pub release: Tick,
    pub velocity: Velocity,
}

impl Player {
    /// On the ground, facing the arena's middle.
    pub fn new(id: PlayerId, x: Length, rules: &Rules) -> Self {
        Self {
            id,
            x: Axis::at(x),
            y: Axis::default(),
            stamina: Meter { level: rules.moving.stamina_full, per_tick: 0 },
            movement: Movement::default(),
            facing: if x < rules.arena.middle() { Direction::Right } else { Direction::Left },
            slide: Slide::Upright,
            status: PlayerStatus::default(),
            help: Help::None,
            team: None,
            load_speed: None,
        }
    }

    pub(crate) fn next_item_id(&mut self) -> ItemId {
        self.status.ids_given = self.status.ids_given.wrapping_add(1);
        ItemId::from_player(self.id, self.status.ids_given)
    }

    pub fn position(&self) -> Point {
        Point { x: self.x.position, y: self.y.position }
    }

    /// Gravity acts only on those whom nothing holds up.
    pub fn is_airborne(&self) -> bool {
        self.y.acceleration != Accel::ZERO
    }

    pub(super) fn add_points(&mut self, points: u16) {
        self.status.score = self.status.score.saturating_add(points);
    }

    pub fn is_out(&self) -> bool {
        self.status.is_out
    }

    pub fn is_staggered(&self, tick: Tick) -> bool {
        tick < self.status.staggered_until
    }

    pub fn is_immune(&self, tick: Tick) -> bool {
        tick < self.status.immune_until
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ItemKind {
    Gift,
    Bundle,
    Coal,
    /// Or a snowball, where the rules rearm the players.
    Ornament,
    Golden,
    Power(Power),
    Parcel,
}

impl ItemKind {
    pub const ALL: [Self; 9] = [
        Self::Gift,
        Self::Bundle,
        Self::Coal,
        Self::Ornament,
        Self::Golden,
        Self::Power(Power::Magnet),
        Self::Power(Power::Net),
        Self::Power(Power::Umbrella),
        Self::Parcel,
    ];

    /// What a catch adds to the score.
    pub fn value(self, rules: &Rules) -> u16 {
        match self {
            Self::Gift => 1,
            Self::Bundle => rules.catching.bundle_value,
            Self::Golden => rules.specials.golden_value,
            Self::Coal | Self::Ornament | Self::Power(_) | Self::Parcel => 0,
        }
    }

    pub fn is_present(self) -> bool {
        matches!(self, Self::Gift | Self::Bundle | Self::Golden)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Sky,
    Spilled { by: PlayerId },
    Thrown { by: PlayerId, expires: Tick },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub id: ItemId,
    pub kind: ItemKind,
    pub origin: Origin,
    /// The centre.
    pub x: Axis,
    pub y: Axis,
    pub state: ItemState,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ItemState {
    pub parachute: bool,
    pub landings: u8,
}

impl Item {
    /// An item in free flight.
    pub fn new(
        id: ItemId,
        kind: ItemKind,
        origin: Origin,
        at: Point,
        velocity: Velocity,
        rules: &Rules,
    ) -> Self {
        let x = Axis { position: at.x, velocity: velocity.x, acceleration: Accel::ZERO };
        let y = Axis { position: at.y, velocity: velocity.y, acceleration: Accel::ZERO };
        let mut item = Self { id, kind, origin, x, y, state: ItemState::default() };
        item.y.acceleration = -item.gravity(rules);
        item
    }

    pub fn with_parachute(mut self, rules: &Rules) -> Self {
        self.state.parachute = true;
        self.y.velocity = -rules.items.parachute_speed;
        self.y.acceleration = Accel::ZERO;
        self
    }

    pub fn position(&self) -> Point {
        Point { x: self.x.position, y: self.y.position }
    }

    /// Whether neither gravity nor the wind changes its course.
    pub(super) fn is_steady(&self, rules: &Rules) -> bool {
        self.kind == ItemKind::Coal && rules.items.coal_is_steady
    }

    pub fn gravity(&self, rules: &Rules) -> Accel {
        if self.state.parachute || self.is_steady(rules) {
            Accel::ZERO
        } else if self.thrower().is_some() {
            rules.throwing.gravity
        } else {
            rules.items.gravity
        }
    }

    pub fn thrower(&self) -> Option<PlayerId> {
        match self.origin {
            Origin::Thrown { by, .. } => Some(by),
            Origin::Sky | Origin::Spilled { .. } => None,
        }
    }

    /// Whether it is an ornament or a snowball that has been thrown.
    pub fn is_a_missile(&self) -> bool {
        self.kind == ItemKind::Ornament && self.thrower().is_some()
    }

    /// Whether touching it is a hit.
    pub fn is_harmful(&self) -> bool {
        self.kind == ItemKind::Coal || (self.is_a_missile() && self.state.landings == 0)
    }

    pub fn is_in_sight(&self, rules: &Rules) -> bool {
        self.y.position <= rules.sight_height()
    }
}

impl World {
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn player_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == id)
    }

    pub fn item(&self, id: ItemId) -> Option<&Item> {
        self.items.iter().find(|item| item.id == id)
    }

    pub fn item_mut(&mut self, id: ItemId) -> Option<&mut Item> {
        self.items.iter_mut().find(|item| item.id == id)
    }

    /// Lets everything carry on as it was going. Like [`Axis::coast`], it can never change.
    pub fn coast(&mut self, ticks: u8) {
        self.tick = self.tick.after(ticks.into());
        for _ in 0..ticks {
            for player in &mut self.players {
                player.x.coast();
                player.y.coast();
                player.stamina.coast();
                player.load_speed.iter_mut().for_each(Meter::coast);
            }
            for item in &mut self.items {
                item.x.coast();
                item.y.coast();
            }
        }
    }

    /// Whether one more item may be dropped. What is held counts, so that a throw always fits.
    pub fn has_room_for_a_drop(&self) -> bool {
        self.items.len() + self.things_held() < MAX_ITEMS
    }

    pub(super) fn things_held(&self) -> usize {
        self.players.iter().filter(|player| player.status.held.is_some()).count()
    }

    /// Where a newcomer stands: as far from everyone as the arena allows.
    pub fn roomiest_spot(&self) -> Length {
        const SPOTS: [i32; MAX_PLAYERS] = [520, 1080, 160, 1440, 710, 890, 340, 1260];
        let elbow_room = |spot: &Length| {
            let gaps = self.players.iter().map(|player| (player.x.position - *spot).abs());
            gaps.min().unwrap_or(VILLAGE_WIDTH).min(Length::units(180))
        };
        // `max_by_key` keeps the last of equals, and the list is in order of preference.
        SPOTS.into_iter().rev().map(Length::units).max_by_key(elbow_room).unwrap_or_default()
    }
}
