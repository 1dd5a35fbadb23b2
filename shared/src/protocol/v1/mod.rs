//! Version 1 of the wire, the replay and the checkpoint. It is released, and never changes.
//!
//! bincode does not describe itself, so the bytes follow from the order of fields and variants. The
//! game's own types are therefore never encoded with it. They are converted to the copies here, and
//! a new field or variant stops the build until its conversion says what version 1 makes of it.

mod freeze;
pub mod frozen;
mod tags;

pub use freeze::Freeze;
pub(super) use freeze::frozen;
pub(super) use frozen::{can_say, nearest_kind};
pub(super) use tags::{Borrowed, read_client, read_server, write_client, write_server};

pub const BINARY_SUBPROTOCOL: &str = "giftfall.v1";
pub const JSON_SUBPROTOCOL: &str = "giftfall.v1.json";
