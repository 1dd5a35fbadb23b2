//! What tells an element from its siblings, and from one frame to the next.

use std::fmt;
use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

/// Made from a name, or from a name and whatever the element stands for: `("row", player)`.
///
/// It is unique among an element's siblings, and a control's is unique in the whole tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id {
    name: &'static str,
    key: Option<u64>,
}

impl Id {
    /// For a part of the element that has this id.
    pub(super) fn part(self, part: impl Hash) -> Self {
        (self.name, (self.key, part)).into()
    }
}

impl From<&'static str> for Id {
    fn from(name: &'static str) -> Self {
        Self { name, key: None }
    }
}

impl<Key: Hash> From<(&'static str, Key)> for Id {
    fn from((name, key): (&'static str, Key)) -> Self {
        Self { name, key: Some(FxBuildHasher.hash_one(key)) }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.key {
            Some(key) => write!(formatter, "{}-{key:x}", self.name),
            None => formatter.write_str(self.name),
        }
    }
}

impl serde::Serialize for Id {
    fn serialize<S: serde::Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        json.collect_str(self)
    }
}
