//! Giftfall's desktop game.
//!
//! This library is internal. Its items are public only for the game's own binary, tests and
//! examples, and may change in any release.

#[doc(hidden)]
pub mod art;
#[doc(hidden)]
pub mod audio;
#[doc(hidden)]
pub mod avatar;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod paint;
#[doc(hidden)]
pub mod view;
#[doc(hidden)]
pub mod window;

mod app;
mod bots;
mod input;
mod net;
mod screens;
mod store;
mod summary;
mod ui;

use std::fmt::Display;
use std::io::Write;

use giftfall_shared::session::Confirmed;

fn complain(message: impl Display) {
    giftfall_shared::console::complain("giftfall", message);
}

/// Prints one line to standard output, whatever a server put in it and even if that is closed.
fn announce(message: impl Display) {
    let _ = writeln!(std::io::stdout(), "{}", message.to_string().replace(char::is_control, " "));
}

fn result_line(confirmed: &Confirmed) -> String {
    let standings = confirmed.info.standings.iter();
    let rows: Vec<_> =
        standings.map(|row| format!("{}. {} {}", row.place, row.seat.name, row.score)).collect();
    format!("result in {}: {}", confirmed.welcome.room, rows.join(", "))
}

/// For variety only; nothing depends on its being unguessable.
fn random_seed() -> u64 {
    getrandom::u64().unwrap_or(1)
}
