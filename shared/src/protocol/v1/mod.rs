//! Version 1 of the wire, the replay and the checkpoint. It is released, and never changes.
//!
//! bincode does not describe itself, so the bytes follow from the order of fields and variants. The
//! game's own types therefore cannot be encoded at all. They are converted to the copies here, and
//! a new field or variant stops the build until its conversion says what version 1 makes of it.

pub mod checkpoint;
mod freeze;
pub mod frozen;
mod sections;

pub use freeze::Freeze;
pub use sections::{Sections, ServerSection, read_client, read_server};

pub const BINARY_SUBPROTOCOL: &str = "giftfall.v1";
pub const JSON_SUBPROTOCOL: &str = "giftfall.v1.json";
