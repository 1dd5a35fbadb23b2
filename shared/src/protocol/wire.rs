//! The binary protocol.
//!
//! A websocket message is a run of sections. Each is a [`ClientMessage`] or a [`ServerMessage`] in
//! bincode, whose bytes follow from the order of the fields and variants. So there is no getting along
//! with another version, and none is attempted: the handshake names the version, and both ends must
//! have the same.

use std::marker::PhantomData;

use bincode::config::standard;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{
    ClientMessage, CupRow, DecodeError, Delta, GameInfo, MAX_CLIENT_MESSAGE_BYTES,
    MAX_SERVER_MESSAGE_BYTES, PartyInfo, RoomInfo, ServerMessage, Welcome,
};
use crate::sim::{Event, Ornament, OrnamentId, Rules, World};

/// It rises with any change to a message, to a checkpoint or to what the simulation computes.
/// `tests/tests/wire.rs` fails until it has.
pub const BINARY_VERSION: u16 = 3;
pub const BINARY_SUBPROTOCOL: &str = "giftfall.v3";

/// The version that a binary subprotocol's name stands for.
pub fn version_of(subprotocol: &str) -> Option<u16> {
    subprotocol.trim().strip_prefix("giftfall.v")?.parse().ok()
}

/// The first variants of [`ServerMessage`], borrowed, so that a frame of play allocates nothing.
#[derive(Serialize)]
pub enum Borrowed<'a> {
    Delta(&'a Delta),
    Events(&'a [Event]),
    Ornaments(&'a [(OrnamentId, Ornament)]),
    Keyframe(&'a World),
    Rules(&'a Rules),
    RoomInfo(&'a RoomInfo),
    GameInfo(&'a GameInfo),
    Party(&'a PartyInfo),
    Table(&'a [CupRow]),
    Welcome(&'a Welcome),
}

impl Borrowed<'_> {
    pub fn write_to(&self, message: &mut Vec<u8>) {
        append(message, self);
    }
}

impl ServerMessage {
    pub fn write_to(&self, message: &mut Vec<u8>) {
        append(message, self);
    }
}

impl ClientMessage {
    pub fn write_to(&self, message: &mut Vec<u8>) {
        append(message, self);
    }
}

pub fn read_client(
    message: &[u8],
) -> Sections<'_, ClientMessage, { 8 * MAX_CLIENT_MESSAGE_BYTES }> {
    Sections { rest: message, kind: PhantomData }
}

pub fn read_server(message: &[u8]) -> Sections<'_, ServerMessage, MAX_SERVER_MESSAGE_BYTES> {
    Sections { rest: message, kind: PhantomData }
}

/// The first request on a connection.
pub fn read_opening(message: &[u8]) -> Result<Option<ClientMessage>, DecodeError> {
    read_client(message).next().transpose()
}

/// The sections of a message. They end after an error.
pub struct Sections<'a, T, const LIMIT: usize> {
    rest: &'a [u8],
    kind: PhantomData<T>,
}

impl<T: DeserializeOwned, const LIMIT: usize> Iterator for Sections<'_, T, LIMIT> {
    type Item = Result<T, DecodeError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        (!self.rest.is_empty()).then(|| take::<_, LIMIT>(&mut self.rest))
    }
}

pub(crate) fn append(bytes: &mut Vec<u8>, value: &impl Serialize) {
    bincode::serde::encode_into_std_write(value, bytes, standard())
        .expect("plain data always encodes into a Vec");
}

/// Takes a value off the front of `bytes`, and leaves none of them after an error. The value may
/// take `LIMIT` bytes once decoded: without a limit, a few bytes that claim a huge string would abort
/// the process.
#[inline]
pub(crate) fn take<T: DeserializeOwned, const LIMIT: usize>(
    bytes: &mut &[u8],
) -> Result<T, DecodeError> {
    let all = std::mem::take(bytes);
    let (value, used) = bincode::serde::decode_from_slice(all, standard().with_limit::<LIMIT>())
        .map_err(|error| DecodeError(error.to_string()))?;
    *bytes = &all[used..];
    Ok(value)
}
