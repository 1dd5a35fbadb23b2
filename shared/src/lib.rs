//! The parts of Giftfall that both ends of a connection run.
//!
//! Nothing here touches a socket, a clock or a file: time and messages come in as arguments, and
//! messages go out as return values.
//!
//! This crate is internal to the game. Its items are public only for its sibling crates and may
//! change in any release; outside programs use the wire protocols.

#[doc(hidden)]
pub mod bot;
#[doc(hidden)]
pub mod protocol;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod sim;
