//! Who is in a room, what they look like, and how the last round ended.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{BotStrength, Scorecard};
use crate::sim::{MAX_PLAYERS, PlayerId};

/// One person's, or one sofa's, place in a room. It outlives a dropped connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MemberId(pub u32);

/// A room's settings, and the seats of the one court that a client sees. It is sent whole whenever it changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomInfo {
    pub public: bool,
    pub host: Option<MemberId>,
    pub round_seconds: u16,
    pub bot_strength: BotStrength,
    pub seats: ArrayVec<SeatInfo, MAX_PLAYERS>,
    /// The last round's result, best first. It has all who played, even if they left.
    pub standings: ArrayVec<Standing, MAX_PLAYERS>,
}

impl RoomInfo {
    pub fn seat(&self, player: PlayerId) -> Option<&SeatInfo> {
        self.seats.iter().find(|seat| seat.player == player)
    }

    pub fn bot_count(&self) -> u8 {
        self.seats.iter().filter(|seat| seat.member.is_none()).count() as u8
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatInfo {
    pub player: PlayerId,
    /// None where one of the room's own bots plays it.
    pub member: Option<MemberId>,
    pub name: String,
    pub look: Look,
    /// Unique in the court, below [`MAX_PLAYERS`].
    pub colour: u8,
    /// One of the room's bots, or a client that says it is one.
    pub bot: bool,
    pub ready: bool,
    /// False while the seat is held for a lost connection.
    pub connected: bool,
    /// Rounds won in this room.
    pub wins: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub place: u8,
    pub score: u16,
    pub seat: SeatInfo,
    pub card: Scorecard,
}

/// An outfit and a personality, as `slot:choice` names. Clients fill in what is missing or unknown
/// from the `seed`, so that everyone in a room sees the same figure.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    pub seed: u32,
    pub choices: Vec<String>,
}

impl Look {
    pub const COLOUR_SLOT: &str = "colour";

    /// Drops whatever is not a plausible choice, since the server relays a look to everyone.
    pub fn tidied(mut self) -> Self {
        self.choices.retain(|choice| Self::is_plausible(choice));
        self.choices.truncate(12);
        self
    }

    pub fn is_plausible(choice: &str) -> bool {
        let plain = |byte: u8| byte.is_ascii_alphanumeric() || b":-_".contains(&byte);
        choice.len() <= 42 && choice.bytes().all(plain)
    }

    /// The seat colour that it asks for. The choice counts from 1.
    pub fn colour(&self) -> Option<u8> {
        let number: u8 = self.choice(Self::COLOUR_SLOT)?.parse().ok()?;
        number.checked_sub(1).filter(|&colour| usize::from(colour) < MAX_PLAYERS)
    }

    /// With `None` the seed decides.
    pub fn choose(&mut self, slot: &str, choice: Option<&str>) {
        self.choices.retain(|made| made.split(':').next() != Some(slot));
        self.choices.extend(choice.map(|choice| format!("{slot}:{choice}")));
    }

    /// A look that names no build or face has the first of each, as all had before there were others.
    /// This names one that no wardrobe has, which leaves it to the seed.
    pub fn leave_the_figure_to_chance(&mut self) {
        for slot in ["build", "face"] {
            if self.choice(slot).is_none() {
                self.choose(slot, Some("any"));
            }
        }
    }

    pub fn choice(&self, slot: &str) -> Option<&str> {
        self.choices.iter().find_map(|choice| choice.strip_prefix(slot)?.strip_prefix(':'))
    }
}
