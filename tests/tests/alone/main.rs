//! The calendar's levels, the daily sky and challenge links, played by bots with no window.
//!
//! `cargo test --test alone -- --nocapture` prints how each strength of bot fares.

#![expect(clippy::unwrap_used, reason = "a helper that cannot go on should fail its test")]

mod calendar;
mod challenges;
mod days;
mod level_files;
