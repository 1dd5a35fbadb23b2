//! Playing alone: the calendar's levels, the daily sky, and challenges.
//!
//! None of them needs a room or a server. Each is a [`RoundSpec`](crate::heat::RoundSpec), and a [`Run`] is one
//! try at it: a heat that takes the player's input directly, and keeps it on a [`Tape`]. A [`Level`] is a
//! file, and a [`Door`] is its place in the calendar. A [`Day`]'s sky follows from its date alone. A
//! [`Challenge`] is a day and a tape in a link, from which the other end works the score out again.

mod calendar;
mod challenge;
mod day;
mod level;
mod level_file;
mod medals;
mod progress;
mod run;
mod sky;
mod tape;
mod targets;

pub use calendar::{Door, doors};
pub use challenge::{BadChallenge, Challenge};
pub use day::{BadDay, Day};
pub use level::{Count, Level, Move};
pub use progress::{
    DayRecord, Gain, Links, LocalDate, NewerFormat, Progress, Salvage, Streak, fingerprint,
};
pub use run::{Ghost, Run};
pub use tape::Tape;
pub use targets::Targets;
