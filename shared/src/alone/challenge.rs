//! A run of a day's sky, as a link for a friend to race.
//!
//! The link holds no score. It holds the inputs, and reading it plays them again. It also holds a short
//! trace of how the run went, and if this game's run goes otherwise, the link was made by other rules. So a
//! link stays good through any release that leaves its day alone, and no number has to be remembered.
//!
//! Its bytes are the format's number and then [`Stored`], as bincode lays it out. Fixtures pin them.

use bincode::config::{Config, standard};
use serde::{Deserialize, Serialize};

use super::sky::SECONDS;
use super::{Day, Ghost, Run, Tape};
use crate::link::{self, BadLink};
use crate::protocol::Name;
use crate::sim::{Help, TICKS_PER_SECOND};

const KIND: &str = "day";
const FORMAT: u8 = 1;
const TICKS: u32 = SECONDS as u32 * TICKS_PER_SECOND;
/// More than the fullest tape and the longest name.
const MOST_BYTES: usize = Tape::most_bytes(TICKS) + 300;

/// It has been played, so its score is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub day: Day,
    /// What the sender called themselves. Nothing vouches for it.
    pub name: Option<Name>,
    pub help: Help,
    pub score: u16,
    trace: u32,
    tape: Tape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadChallenge {
    #[error(transparent)]
    Link(#[from] BadLink),
    #[error(
        "the run of {0} was played by other rules than this game's; both of you need the same version"
    )]
    OtherRules(Day),
}

#[derive(Serialize, Deserialize)]
struct Stored {
    day: u32,
    help: u8,
    trace: [u8; 4],
    name: String,
    tape: Vec<u8>,
}

fn layout() -> impl Config {
    standard().with_limit::<{ 2 * MOST_BYTES }>()
}

impl Challenge {
    /// `run` is a finished one of that day.
    pub fn of(day: Day, run: &Run, name: Option<Name>) -> Self {
        let (help, score, trace) = (run.help(), run.score(), run.trace());
        Self { day, name, help, score, trace, tape: run.tape().clone() }
    }

    /// From the `#` on.
    pub fn link(&self) -> String {
        let stored = Stored {
            day: self.day.number(),
            help: self.help as u8,
            trace: self.trace.to_le_bytes(),
            name: self.name.as_ref().map(Name::to_string).unwrap_or_default(),
            tape: self.tape.0.clone(),
        };
        let bytes = bincode::serde::encode_to_vec((FORMAT, stored), layout());
        link::write(KIND, &bytes.expect("a Vec takes any bytes"))
    }

    /// Whether `text` has a day's link in it, sound or not.
    pub fn is_linked_in(text: &str) -> bool {
        link::is_in(KIND, text)
    }

    /// It plays the whole round.
    pub fn from_link(text: &str) -> Result<Self, BadChallenge> {
        let stored: Stored = link::decode(FORMAT, &link::read(KIND, text, MOST_BYTES)?, layout())?;
        let day = Day::numbered(stored.day).ok_or(BadLink::Damaged)?;
        let help = Help::ALL.get(usize::from(stored.help)).ok_or(BadLink::Damaged)?;
        let mut run = day.begin(*help);
        run.play(Tape(stored.tape), TICKS);
        if run.trace().to_le_bytes() != stored.trace {
            return Err(BadChallenge::OtherRules(day));
        }
        Ok(Self::of(day, &run, Name::new(&stored.name).ok()))
    }

    pub fn ghost(&self) -> Ghost {
        Ghost::new(self.day.begin(self.help), self.tape.clone())
    }
}
