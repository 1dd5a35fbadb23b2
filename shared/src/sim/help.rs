//! The helping hand, which any player may ask for.

use serde::{Deserialize, Serialize};

/// Each level includes the one before. The rules say how much they give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Help {
    #[default]
    None,
    WiderRing,
    NoHits,
}

impl Help {
    /// By level.
    pub const ALL: [Self; 3] = [Self::None, Self::WiderRing, Self::NoHits];
}
