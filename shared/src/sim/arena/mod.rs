//! The place where a round is played. Whatever moves in it is a function of the tick alone, so every
//! client predicts it exactly.
//!
//! People make an [`ArenaDocument`], and pass it on as a file or a link. An [`Arena`] is built from one.

mod check;
mod derived;
mod document;
mod file;
pub mod limits;
mod link;
mod mechanisms;
mod reach;
mod subset;
mod theme;
mod thirds;
mod way_down;

use std::cmp::Reverse;

pub use check::{ArenaPart, BadArena};
pub use document::{
    ArenaDocument, BellEntry, ChimneyEntry, ChuteEntry, LiftEntry, PlatformEntry, WindEntry,
};
pub use link::BadArenaLink;
pub use mechanisms::{Bell, Chimney, Chute, Cycle, Gust, Lift, Wind};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub use subset::{Obstacles, Subset};
pub use theme::{Lamp, Light, Theme, Tune, Voice};
pub use thirds::{Third, Thirds};

use super::{Length, MAX_PLAYERS, Player, Point, Speed, Tick, Velocity};

/// Of the lobby and of Classic.
pub const VILLAGE_WIDTH: Length = Length::units(1600);
/// The top edge of the picture there, above the ground.
pub const VILLAGE_SKY: Length = Length::units(790);

/// Unless its document says otherwise, an arena that is narrower than the village is for this many.
const FEW_PLAYERS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Arena {
    /// That of a built-in arena or of a server's file, or else its document's id.
    pub name: String,
    /// The words on its opening card, as its maker wrote them. The game has its own for those built in.
    pub title: String,
    pub line: String,
    pub theme: Theme,
    pub width: Length,
    /// The top edge of the picture, above the ground.
    pub sky: Length,
    pub platforms: Vec<Platform>,
    pub chimneys: Vec<Chimney>,
    pub chutes: Vec<Chute>,
    pub bells: Vec<Bell>,
    pub wind: Option<Wind>,
    /// The ticks on which a round's second and last thirds begin.
    pub changes: [Tick; 2],
    /// Where the sleigh parks in `delivery`.
    pub stops: Vec<Point>,
    /// Stretches of level floor, over which the sleigh drops its trails.
    pub trails: Vec<(Length, Length)>,
    /// How many gifts may break in a minute of `together`, for one player and more.
    pub breaks_per_minute: [u16; MAX_PLAYERS],
    /// What it was built from, so that whoever plays in it can keep it. A mode may have changed the
    /// rest. The bare village has none, nor has an arena in a replay of format 2.
    pub document: Option<Box<ArenaDocument>>,
}

impl Serialize for Arena {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// No arena can be decoded without being checked.
impl<'de> Deserialize<'de> for Arena {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let arena = Self::deserialize(deserializer)?;
        arena.check().map_err(serde::de::Error::custom)?;
        Ok(arena)
    }
}

/// It is passed through from below, and left by its ends. One on the ground only changes its surface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Platform {
    pub left: Length,
    pub right: Length,
    pub y: Length,
    pub ice: bool,
    /// How fast its surface moves to the right.
    pub belt: Speed,
    /// How high it throws whoever lands on it.
    pub trampoline: Option<Length>,
    /// Items fall through a lift.
    pub lift: Option<Lift>,
    /// When in a round it is there.
    pub thirds: Thirds,
    /// Those of them in which a player can get to it. In any other, items fall through it.
    pub reached: Thirds,
}

impl Platform {
    pub fn covers(&self, x: Length) -> bool {
        self.left <= x && x <= self.right
    }

    /// Where it is once `tick` has been simulated.
    pub fn at(self, tick: Tick) -> Self {
        self.lift.map_or(self, |lift| self.shifted(lift.offset(tick)))
    }

    pub fn shifted(self, by: Point) -> Self {
        Self { left: self.left + by.x, right: self.right + by.x, y: self.y + by.y, ..self }
    }

    /// Where it stands still: a lift at each end of its way, and any other where it is.
    pub fn stations(self) -> impl Iterator<Item = Self> {
        [self].into_iter().chain(self.lift.map(|lift| self.shifted(lift.travel())))
    }

    /// Whether it is ever over or under `x`. That is cheaper to tell than where a lift is now.
    pub fn may_cover(&self, x: Length) -> bool {
        let across = self.lift.map_or(Length::ZERO, |lift| lift.travel().x);
        self.left + across.min(Length::ZERO) <= x && x <= self.right + across.max(Length::ZERO)
    }

    /// Whether items land on it.
    pub fn holds_items(&self, third: Third) -> bool {
        self.lift.is_none() && self.reached.has(third)
    }

    /// How it carries a player during `tick`.
    pub fn carry(&self, tick: Tick) -> Velocity {
        let travel = self.lift.map(|lift| lift.velocity(tick)).unwrap_or_default();
        Velocity { x: travel.x + self.belt, ..travel }
    }

    /// How far its motion during `tick` is from the player's: upwards, and then across.
    fn slip(&self, player: &Player, tick: Tick) -> (Speed, Speed) {
        let carry = self.carry(tick);
        ((carry.y - player.y.velocity).abs(), (carry.x - player.x.velocity).abs())
    }
}

impl Default for Arena {
    /// Bare, as the lobby and Classic have it.
    fn default() -> Self {
        Self {
            name: "village".to_owned(),
            title: String::new(),
            line: String::new(),
            theme: Theme::Village,
            width: VILLAGE_WIDTH,
            sky: VILLAGE_SKY,
            platforms: Vec::new(),
            chimneys: Vec::new(),
            chutes: Vec::new(),
            bells: Vec::new(),
            wind: None,
            changes: Self::NEVER,
            stops: Vec::new(),
            trails: Vec::new(),
            breaks_per_minute: [0; MAX_PLAYERS],
            document: None,
        }
    }
}

impl Arena {
    pub fn middle(&self) -> Length {
        self.width.percent(50)
    }

    /// A cup picks it only for this many or fewer.
    pub fn most_players(&self) -> usize {
        let usual = if self.width < VILLAGE_WIDTH { FEW_PLAYERS } else { MAX_PLAYERS };
        self.document.as_ref().and_then(|document| document.most_players).map_or(usual, usize::from)
    }

    /// Sets every mechanism `ticks` ahead. The sum wraps, so this can set them back too.
    pub fn advance_mechanisms(&mut self, ticks: u32) {
        let lifts = self.platforms.iter_mut().filter_map(|platform| platform.lift.as_mut());
        let cycles = (self.chimneys.iter_mut().map(|chimney| &mut chimney.cycle))
            .chain(self.chutes.iter_mut().map(|chute| &mut chute.cycle))
            .chain(self.wind.as_mut().map(|wind| &mut wind.cycle));
        let offsets = lifts.map(|lift| &mut lift.offset_ticks);
        for offset in offsets.chain(cycles.map(|cycle| &mut cycle.offset_ticks)) {
            *offset = offset.wrapping_add(ticks);
        }
    }

    pub fn ground(&self) -> Platform {
        Platform { right: self.width, ..Platform::default() }
    }

    /// What an item at `point` would fall onto, as things are on `tick`.
    pub fn floor_under(&self, point: Point, tick: Tick) -> Platform {
        self.floor_in(self.third_at(tick), point)
    }

    pub fn floor_in(&self, third: Third, point: Point) -> Platform {
        self.floor_among(Subset::ALL, third, point)
    }

    pub(super) fn floor_among(&self, platforms: Subset, third: Third, point: Point) -> Platform {
        let is_under = |platform: &&Platform| {
            platform.y <= point.y && platform.covers(point.x) && platform.holds_items(third)
        };
        let platforms = platforms.pick(&self.platforms).map(|(_, platform)| platform);
        let highest = platforms.filter(is_under).max_by_key(|platform| platform.y);
        highest.copied().unwrap_or_else(|| self.ground())
    }

    fn passing(&self, x: Length, tick: Tick) -> impl Iterator<Item = &Platform> {
        self.standing(tick).filter(move |platform| platform.may_cover(x))
    }

    /// What a player at `feet` stands on or would fall onto, as it is after `tick`.
    pub fn footing(&self, feet: Point, tick: Tick) -> Platform {
        let platforms = self.passing(feet.x, tick).map(|platform| platform.at(tick));
        let under = platforms.filter(|platform| platform.y <= feet.y && platform.covers(feet.x));
        under.max_by_key(|platform| platform.y).unwrap_or_else(|| self.ground())
    }

    /// What a player who is on their feet stands on as `tick` begins. Where lifts cross, that is the
    /// one that they are moving with.
    pub fn stance(&self, player: &Player, tick: Tick) -> Platform {
        let (feet, before) = (player.position(), tick.before(1));
        let platforms = self.passing(feet.x, before).map(|platform| platform.at(before));
        let under = platforms.filter(|platform| platform.y == feet.y && platform.covers(feet.x));
        let stance = under.min_by_key(|platform| platform.slip(player, before));
        stance.unwrap_or_else(|| self.ground())
    }

    /// What holds up a player who has come from the height `from` during `tick`. A lift picks up
    /// only those who land on it, so that it takes nobody off another in passing.
    pub(super) fn support(&self, player: &Player, from: Length, tick: Tick) -> Option<Platform> {
        let to = player.position();
        let met = self.passing(to.x, tick).filter_map(|platform| {
            let now = platform.at(tick);
            let passes = platform.lift.is_some() && !player.is_airborne() && to.y != now.y;
            let is_met = to.y <= now.y && now.covers(to.x) && !passes;
            (is_met && from >= platform.at(tick.before(1)).y).then_some(now)
        });
        let ground = || (to.y <= Length::ZERO).then(|| self.ground());
        met.max_by_key(|platform| (platform.y, Reverse(platform.slip(player, tick))))
            .or_else(ground)
    }
}
