//! What a round is played for.
//!
//! Each mode is one module here, with two parts. Its [`Format`] is data: how it tunes the rules and
//! where it suits a cup. Its state lives in the world, and plays the mode by implementing [`Goal`].
//! The rest of `step` only asks that trait, and so names no mode.

mod catch;
mod classic;
mod counts;
mod delivery;
mod dodge;
mod parcel;
mod ranking;
mod teams;
mod tick_end;
mod together;
mod tower;
mod trim;

use std::ops::{Deref, DerefMut};

use arrayvec::ArrayVec;
pub use catch::Catch;
pub use counts::Counts;
pub use delivery::{Delivery, Depot};
pub use dodge::Dodge;
pub use parcel::{Fuse, Parcel};
pub use ranking::{Contender, Rank, Ranking};
use serde::{Deserialize, Serialize};
pub use teams::{Team, Teams};
pub use tick_end::TickEnd;
pub use together::{Difficulty, Together, Wave};
pub use tower::{Stack, Tower};
pub use trim::{Hook, Trim};

use super::{Action, ItemKind, Length, Player, PlayerId, Rules, Speed, Twist, Velocity, World};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// The lobby is played by its rules too.
    #[default]
    Classic,
    Catch,
    Teams,
    Delivery,
    Together,
    Tower,
    Trim,
    Parcel,
    Dodge,
}

impl Mode {
    pub const ALL: [Self; 9] = [
        Self::Classic,
        Self::Catch,
        Self::Teams,
        Self::Delivery,
        Self::Together,
        Self::Tower,
        Self::Trim,
        Self::Parcel,
        Self::Dodge,
    ];

    pub const fn format(self) -> &'static Format {
        match self {
            Self::Classic => &classic::FORMAT,
            Self::Catch => &catch::FORMAT,
            Self::Teams => &teams::FORMAT,
            Self::Delivery => &delivery::FORMAT,
            Self::Together => &together::FORMAT,
            Self::Tower => &tower::FORMAT,
            Self::Trim => &trim::FORMAT,
            Self::Parcel => &parcel::FORMAT,
            Self::Dodge => &dodge::FORMAT,
        }
    }

    pub const fn name(self) -> &'static str {
        self.format().name
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name() == name)
    }
}

/// All that is known of a mode before a round of it begins.
pub struct Format {
    pub name: &'static str,
    /// Whether the players are dealt into two teams of equal size.
    pub has_teams: bool,
    /// Whether each player gets a place of their own, as a party's final needs.
    pub ranks_single_players: bool,
    /// Whether it is played in the bare village with no twist, whatever has been chosen.
    pub is_plain: bool,
    /// Whether it decides what falls, and so takes no twist that would.
    pub has_own_drops: bool,
    /// Of a room's length of a round.
    pub length_percent: u16,
    /// About how many points are as hard to come by as one gift in Catch.
    pub points_per_gift: u16,
    /// The share of the plain drops that an audience may place.
    pub wished_percent: u32,
    pub countdown_ticks: u32,
    pub shuffle: Shuffle,
    /// Changes the usual rules into this mode's. A twist comes on top.
    pub(super) tune: fn(&mut Rules),
    /// Its state as a round opens.
    pub begin: fn(&Setup) -> ModeState,
}

impl Format {
    /// How long its round is, in a room whose rounds are this long.
    pub fn seconds_of(&self, room_seconds: u16) -> u16 {
        (u32::from(room_seconds) * u32::from(self.length_percent)).div_ceil(100) as u16
    }

    /// Whether a score can be set beside one of Catch's.
    pub fn counts_gifts(&self) -> bool {
        self.points_per_gift == 1 && !self.has_own_drops
    }

    pub fn takes(&self, twist: &Twist) -> bool {
        !(self.is_plain || self.has_own_drops && twist.changes_what_falls())
    }
}

/// Where a cup's shuffle may put a mode.
pub struct Shuffle {
    pub as_first: bool,
    pub in_between: bool,
    /// The last round must be able to part any two players.
    pub as_last: bool,
    pub fewest_players: usize,
    pub with_a_twist: bool,
}

/// What a mode's state at the start of a round may depend on.
pub struct Setup<'a> {
    pub rules: &'a Rules,
    pub players: usize,
    pub seconds: u16,
    pub difficulty: Difficulty,
}

/// What the mode in play remembers from tick to tick. It derefs to that mode's [`Goal`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ModeState {
    Catch(Catch),
    Teams(Teams),
    Delivery(Delivery),
    Together(Together),
    Tower(Tower),
    Trim(Trim),
    Parcel(Parcel),
    Dodge(Dodge),
}

impl Default for ModeState {
    fn default() -> Self {
        Self::Catch(Catch)
    }
}

impl Deref for ModeState {
    type Target = dyn Goal;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Catch(state) => state,
            Self::Teams(state) => state,
            Self::Delivery(state) => state,
            Self::Together(state) => state,
            Self::Tower(state) => state,
            Self::Trim(state) => state,
            Self::Parcel(state) => state,
            Self::Dodge(state) => state,
        }
    }
}

impl DerefMut for ModeState {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Catch(state) => state,
            Self::Teams(state) => state,
            Self::Delivery(state) => state,
            Self::Together(state) => state,
            Self::Tower(state) => state,
            Self::Trim(state) => state,
            Self::Parcel(state) => state,
            Self::Dodge(state) => state,
        }
    }
}

/// How a round stands, beyond the players' scores. The HUD and JSON both show this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeSummary {
    /// The scores say it all.
    Scores,
    /// By [`Team::BOTH`].
    Teams {
        scores: [u16; 2],
    },
    /// The sleigh is there only during play.
    Delivery {
        sleigh: Option<Depot>,
    },
    /// A wave is on only during play.
    Together {
        wave: Option<Wave>,
        broken: u16,
        breaks_allowed: u16,
    },
    Trim(Trim),
    Parcel {
        is_hot: bool,
    },
}

/// Something that a mode has the sky drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwnDrop {
    pub kind: ItemKind,
    pub x: Length,
    /// Downwards.
    pub speed: Speed,
    /// How much later than usual it shows.
    pub late_ticks: u32,
}

type OwnDrops = ArrayVec<OwnDrop, 32>;

/// A random number for each number that it is asked with. Clients cannot work them out.
type Dice<'a> = dyn Fn(u32) -> u64 + 'a;

/// How a mode differs from Catch, in which the most gifts wins.
pub trait Goal {
    fn summary(&self, _: &World, _: &Rules) -> ModeSummary {
        ModeSummary::Scores
    }

    /// Whether they contest gifts with each other, and can hit each other.
    fn are_rivals(&self, one: &Player, other: &Player) -> bool {
        one.id != other.id
    }

    fn can_take_a_gift(&self, _: &Player) -> bool {
        true
    }

    /// How many gifts the player has caught that don't count yet.
    fn carried_by(&self, _: PlayerId) -> u16 {
        0
    }

    /// How high above their feet a load of theirs catches.
    fn load_top(&self, _: PlayerId) -> Length {
        Length::ZERO
    }

    /// What the second button does, where that is the mode's own affair. Its wind-up is left for
    /// [`Self::end_tick`] to finish.
    fn own_action(&self, _: &Player) -> Option<Action> {
        None
    }

    /// What a tap throws, for a player with something in hand.
    fn easy_throw(&self, _: &Player, _: &World, _: &Rules) -> Option<Velocity> {
        None
    }

    /// How well a player is doing by themselves, for the help that adapts.
    fn progress(&self, player: &Player) -> u16 {
        player.status.score.saturating_add(self.carried_by(player.id))
    }

    /// Counts a catch or, with a negative number, a spill.
    fn credit(&mut self, player: &mut Player, gifts: i16) {
        player.status.score = player.status.score.saturating_add_signed(gifts);
    }

    /// How many gifts a hit knocks out of the player.
    fn spill(&self, victim: &Player, world: &World, rules: &Rules) -> u16 {
        let others = world.players.iter().filter(|other| other.id != victim.id);
        let best_other = others.map(|other| other.status.score).max().unwrap_or(u16::MAX);
        let lead = victim.status.score.saturating_sub(best_other);
        let extra = lead.checked_div(rules.hits.lead_per_extra_spill).unwrap_or(0);
        (1 + extra.min(3)).min(victim.status.score)
    }

    fn end_tick(&mut self, _: TickEnd) {}

    /// Settles what is still open at the buzzer.
    fn finish(&mut self, _: TickEnd) {}

    /// What falls on this tick, beside the usual drops. Only the server asks.
    fn own_drops(&self, _: &World, _: &Rules, _: &Dice) -> OwnDrops {
        OwnDrops::new()
    }

    /// Someone has come or gone. The setups are for the rest of the round, without that and with it.
    fn follow_the_number(&mut self, _before: &Setup, _now: &Setup) {}

    /// Scales the rate of drops.
    fn drop_percent(&self, _: &World) -> u32 {
        100
    }

    /// Whether the round is over before its time.
    fn is_decided(&self) -> bool {
        false
    }

    /// What places go by.
    fn merit(&self, contender: &Contender) -> u16 {
        contender.score
    }

    /// `is_ahead` is whether they are first, with something to show, and against somebody.
    fn is_winning(&self, is_ahead: bool) -> bool {
        is_ahead
    }

    /// With nothing to show, a player gets last place's, however many others have nothing either.
    fn cup_points(&self, rank: &Rank, players: usize) -> u16 {
        ranking::points_for_place(if rank.score == 0 { u8::MAX } else { rank.place }, players)
    }
}

impl World {
    pub fn summary(&self, rules: &Rules) -> ModeSummary {
        self.mode.summary(self, rules)
    }
}
