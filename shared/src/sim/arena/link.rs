//! An arena as bytes, which a link and a replay store, and which name it.
//!
//! The bytes are the format's number, and then the document's fields as bincode lays them out. A
//! released format never changes: fixtures pin it.

use bincode::config::{Config, standard};
use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::{ArenaDocument, BadArena};
use crate::link::{self, BadLink};

const KIND: &str = "arena";
const FORMAT: u8 = 1;
/// More than the fullest document that passes the check.
const MOST_BYTES: usize = 8192;
const ID_BYTES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadArenaLink {
    #[error(transparent)]
    Link(#[from] BadLink),
    #[error("its arena is not one that can be played: {0}")]
    Arena(#[from] BadArena),
}

fn layout() -> impl Config {
    // The limit is on what decoding allocates, which can be several times what it reads.
    standard().with_limit::<{ 8 * MOST_BYTES }>()
}

impl ArenaDocument {
    pub fn to_bytes(&self) -> Vec<u8> {
        bincode::serde::encode_to_vec((FORMAT, self), layout()).expect("a Vec takes any bytes")
    }

    /// Unchecked.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadLink> {
        link::decode(FORMAT, bytes, layout())
    }

    /// Sixteen hexadecimal digits, which are the same wherever and however it was saved.
    pub fn id(&self) -> String {
        HEXLOWER.encode(&Sha256::digest(self.to_bytes())[..ID_BYTES])
    }

    /// From the `#` on.
    pub fn link(&self) -> String {
        link::write(KIND, &self.to_bytes())
    }

    /// Whether `text` has an arena's link in it, sound or not.
    pub fn is_linked_in(text: &str) -> bool {
        link::is_in(KIND, text)
    }

    /// For a caller who is going to build it anyway.
    pub fn from_unchecked_link(text: &str) -> Result<Self, BadLink> {
        Self::from_bytes(&link::read(KIND, text, MOST_BYTES)?)
    }

    /// What it returns has passed the check.
    pub fn from_link(text: &str) -> Result<Self, BadArenaLink> {
        let document = Self::from_unchecked_link(text)?;
        document.build_as("")?;
        Ok(document)
    }
}
