//! What players keep: the replay file.
//!
//! A file outlives the version that wrote it, so it shares no encoding with the wire. [`schema`] lists
//! the stored layout of every value, field by field, and [`replay`] frames those as records. Files of
//! earlier formats are converted by [`legacy`] as they open, so only one format is ever played.

mod codec;
mod legacy;
mod replay;
mod schema;

pub use replay::{
    BadReplay, MAX_REPLAY_BYTES, MAX_REPLAY_TICKS, Records, ReplayFile, write_record,
};
