//! The binary protocol's framing, which every version shares.
//!
//! A websocket message is a run of sections: a tag byte, a length, and a payload of that length.
//! Readers skip tags that they don't know. Version 2 only adds tags, and whatever version 1 can say
//! is still said its way. So a lobby or a round of Classic is encoded once, for old and new alike.

use std::marker::PhantomData;

use bincode::config::standard;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{
    Amendment, ClientMessage, DecodeError, Delta, Programme, RoomInfo, ServerMessage, Welcome, v1,
    v2,
};
use crate::sim::{Event, Ornament, OrnamentId, Rules, World};

/// `None` for an unknown tag.
pub type Read<T> = Option<Result<T, DecodeError>>;

impl ClientMessage {
    pub fn write_to(&self, message: &mut Vec<u8>) {
        if !v2::write_client(self, message) {
            v1::write_client(self, message);
        }
    }
}

impl ServerMessage {
    pub fn write_to(&self, message: &mut Vec<u8>) {
        match self {
            Self::Rules(rules) => rules.write_to(message),
            Self::Keyframe(world) => world.write_to(message),
            Self::Events(events) => events.write_to(message),
            Self::Amendment(amendment) => v2::write_amendment(amendment, message),
            Self::Programme(programme) => programme.write_to(message),
            Self::NewerRooms(rooms) => v2::write_newer_rooms(rooms, message),
            _ => v1::write_server(self, message),
        }
    }
}

/// What a server writes from a reference, so that a frame of play allocates nothing.
pub trait ServerSection {
    fn write_to(&self, message: &mut Vec<u8>);
}

macro_rules! in_version_1 {
    ($($live:ty),*) => {$(
        impl ServerSection for $live {
            fn write_to(&self, message: &mut Vec<u8>) {
                v1::Borrowed::write(self, message);
            }
        }
    )*};
}

in_version_1!(Welcome, RoomInfo, Delta, [(OrnamentId, Ornament)]);

impl ServerSection for Rules {
    fn write_to(&self, message: &mut Vec<u8>) {
        if self.is_classic() {
            v1::Borrowed::write(self, message)
        } else {
            v2::write_rules(self, message)
        }
    }
}

impl ServerSection for Programme {
    fn write_to(&self, message: &mut Vec<u8>) {
        v2::write_programme(self, message);
    }
}

impl ServerSection for World {
    fn write_to(&self, message: &mut Vec<u8>) {
        v1::Borrowed::write(self, message);
        Amendment::between(&Self::default(), self, |amendment| {
            v2::write_amendment(&amendment, message)
        });
    }
}

impl ServerSection for [Event] {
    fn write_to(&self, message: &mut Vec<u8>) {
        if self.iter().all(v1::can_say) {
            v1::Borrowed::write(self, message)
        } else {
            v2::write_events(self, message)
        }
    }
}

pub fn read_client(message: &[u8]) -> Sections<'_, ClientMessage> {
    Sections { rest: message, kind: PhantomData }
}

pub fn read_server(message: &[u8]) -> Sections<'_, ServerMessage> {
    Sections { rest: message, kind: PhantomData }
}

/// The first request on a connection. A join takes in what follows it to say what the client can do.
pub fn read_opening(message: &[u8]) -> Result<Option<ClientMessage>, DecodeError> {
    let mut sections = read_client(message);
    let mut first = sections.next().transpose()?;
    if let (Some(ClientMessage::Join(join)), Some(Ok(ClientMessage::Can(can)))) =
        (&mut first, sections.next())
    {
        join.can = can;
    }
    Ok(first)
}

/// The sections of a message. They end after an error.
pub struct Sections<'a, T> {
    /// What has not been read yet.
    pub rest: &'a [u8],
    kind: PhantomData<T>,
}

pub trait Section: Sized {
    fn read(tag: u8, payload: &[u8]) -> Read<Self>;
}

impl Section for ClientMessage {
    #[inline(always)]
    fn read(tag: u8, payload: &[u8]) -> Read<Self> {
        v1::read_client(tag, payload).or_else(|| v2::read_client(tag, payload))
    }
}

impl Section for ServerMessage {
    fn read(tag: u8, payload: &[u8]) -> Read<Self> {
        v1::read_server(tag, payload).or_else(|| v2::read_server(tag, payload))
    }
}

impl<T: Section> Iterator for Sections<'_, T> {
    type Item = Result<T, DecodeError>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (&tag, body) = std::mem::take(&mut self.rest).split_first()?;
            let Some((payload, following)) = split_payload(body) else {
                return Some(Err(DecodeError(format!("section {tag} is cut short"))));
            };
            match T::read(tag, payload) {
                None => self.rest = following,
                Some(Ok(section)) => {
                    self.rest = following;
                    return Some(Ok(section));
                }
                Some(Err(error)) => {
                    return Some(Err(DecodeError(format!("section {tag}: {error}"))));
                }
            }
        }
    }
}

fn split_payload(body: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, used): (u32, _) = bincode::serde::decode_from_slice(body, standard()).ok()?;
    body.get(used..)?.split_at_checked(length as usize)
}

pub(super) fn write_section(message: &mut Vec<u8>, tag: u8, payload: &impl Serialize) {
    message.push(tag);
    let start = message.len();
    let payload_bytes = append(message, payload);
    // The length is known only now: write it behind the payload and rotate it to the front.
    let length_bytes = append(message, &(payload_bytes as u32));
    message[start..].rotate_right(length_bytes);
}

pub(super) fn write_json_section(message: &mut Vec<u8>, tag: u8, payload: &impl Serialize) {
    let json = serde_json::to_vec(payload).expect("plain data always encodes as JSON");
    message.push(tag);
    append(message, &(json.len() as u32));
    message.extend(json);
}

/// Writes a bare value, and returns its length.
pub(super) fn append(message: &mut Vec<u8>, value: &impl Serialize) -> usize {
    bincode::serde::encode_into_std_write(value, message, standard())
        .expect("plain data always encodes into a Vec")
}

/// Reads a bare value that fills `payload`, and takes at most `LIMIT` bytes once decoded. Without a
/// limit, a few bytes that claim a huge string would abort the process.
#[inline]
pub(super) fn decode<T: DeserializeOwned, const LIMIT: usize>(
    payload: &[u8],
) -> Result<T, DecodeError> {
    match bincode::serde::decode_from_slice(payload, standard().with_limit::<LIMIT>()) {
        Ok((value, used)) if used == payload.len() => Ok(value),
        Ok(_) => Err(DecodeError("bytes are left over".to_owned())),
        Err(error) => Err(DecodeError(error.to_string())),
    }
}
