//! The parts of Giftfall that both ends of a connection run.
//!
//! Nothing here touches a socket, a clock or a file: time and messages come in as arguments, and
//! messages go out as return values. Only `console`, which is behind a feature, prints.
//!
//! This crate is internal to the game. Its items are public only for its sibling crates and may
//! change in any release; outside programs use the JSON protocol.

#[doc(hidden)]
pub mod alone;
#[doc(hidden)]
pub mod bot;
#[cfg(feature = "console")]
#[doc(hidden)]
pub mod console;
#[doc(hidden)]
pub mod heat;
#[doc(hidden)]
pub mod language;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod protocol;
#[doc(hidden)]
pub mod room;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod sim;
#[doc(hidden)]
pub mod stored;
#[doc(hidden)]
pub mod user_toml;
