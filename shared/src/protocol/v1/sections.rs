//! The binary protocol's messages.
//!
//! A websocket message is a run of sections: a tag byte, a length, and a bincode payload of that
//! length. Readers skip tags that they don't know.

use std::marker::PhantomData;

use bincode::config::standard;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};

use super::freeze::{Freeze, frozen};
use super::frozen::*;
use crate::protocol::{self, DecodeError, MAX_SERVER_MESSAGE_BYTES};
use crate::sim;

/// One side's sections, as version 1 has them.
pub trait Section: Sized {
    /// `None` for an unknown tag.
    fn read(tag: u8, payload: &[u8]) -> Option<Result<Self, DecodeError>>;
}

macro_rules! sections {
    ($name:ident, $tags:ident { $($tag:literal => $variant:ident $(($($item:ident: $type:ty),*))?,)* }) => {
        frozen! { enum protocol::$name { $($variant $(($($item: $type),*))?),* } }

        enum $tags { $($variant = $tag),* }

        impl Section for $name {
            #[inline]
            fn read(tag: u8, payload: &[u8]) -> Option<Result<Self, DecodeError>> {
                Some(match tag {
                    $($tag => decode::<_, MAX_SERVER_MESSAGE_BYTES>(payload)
                        .map(|($($($item,)*)?)| Self::$variant $(($($item),*))?),)*
                    _ => return None,
                })
            }
        }

        impl protocol::$name {
            pub fn write_to(&self, message: &mut Vec<u8>) {
                match self {$(
                    Self::$variant $(($($item),*))? =>
                        write_section(message, $tags::$variant as u8, &($($($item.freeze(),)*)?)),
                )*}
            }
        }
    };
}

sections!(ClientMessage, ClientTag {
    1 => Join(join: Box<Join>),
    2 => Input(batch: InputBatch),
    3 => Ack(frame: Tick),
    4 => Ping(number: u8),
    5 => Ready(is_ready: bool),
    6 => SetBots(count: u8),
    7 => SetBotStrength(strength: BotStrength),
    8 => Start,
    9 => SetPublic(is_public: bool),
    10 => SetRoundSeconds(seconds: u16),
    11 => Kick(player: PlayerId),
    12 => AddSeat(request: SeatRequest),
    13 => Emote(emote: Emote),
    14 => Handle(player: PlayerId, handling: Handling),
    15 => RoundTrip(milliseconds: u16),
    16 => ListRooms,
    17 => StandAside,
});

sections!(ServerMessage, ServerTag {
    1 => Welcome(welcome: Welcome),
    2 => Rules(rules: Box<Rules>),
    3 => Refusal(refusal: Refusal),
    4 => RoomInfo(info: Box<RoomInfo>),
    5 => Keyframe(world: Box<World>),
    6 => Delta(delta: Delta),
    7 => Events(events: Vec<Event>),
    8 => Receipt(receipt: Receipt),
    9 => Pong(number: u8),
    10 => Ornaments(changed: Vec<(OrnamentId, Ornament)>),
    11 => Emote(emote: Emote),
    12 => RoundTrips(milliseconds: Vec<(MemberId, u16)>),
    13 => Rooms(rooms: Vec<PublicRoom>),
    14 => PublicUrl(url: String),
    15 => Fence(fence: Fence),
    16 => Nodes(urls: Vec<String>),
    17 => Redirect(url: String),
    18 => Pause(ticks: u16),
});

/// What a server writes from a reference, so that a frame of play allocates nothing.
pub trait ServerSection {
    fn write_to(&self, message: &mut Vec<u8>);
}

macro_rules! borrowed {
    ($($tag:ident: $live:ty = |$value:ident| $payload:expr;)*) => {$(
        impl ServerSection for $live {
            fn write_to(&self, message: &mut Vec<u8>) {
                let $value = self;
                write_section(message, ServerTag::$tag as u8, &$payload);
            }
        }
    )*};
}

borrowed! {
    Welcome: protocol::Welcome = |welcome| welcome.freeze();
    Rules: sim::Rules = |rules| rules.freeze();
    RoomInfo: protocol::RoomInfo = |info| info.freeze();
    Keyframe: sim::World = |world| world.freeze();
    Delta: protocol::Delta = |delta| (delta.ticks.freeze(), Each(&delta.changes));
    Events: [sim::Event] = |events| Each(events);
    Ornaments: [(sim::OrnamentId, sim::Ornament)] = |changed| Each(changed);
}

/// Encodes as the frozen copy of a `Vec` does.
struct Each<'a, T>(&'a [T]);

impl<T: Freeze<Frozen: Serialize>> Serialize for Each<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(T::freeze))
    }
}

pub fn read_client(message: &[u8]) -> Sections<'_, protocol::ClientMessage> {
    Sections { rest: message, kind: PhantomData }
}

pub fn read_server(message: &[u8]) -> Sections<'_, protocol::ServerMessage> {
    Sections { rest: message, kind: PhantomData }
}

/// The sections of a message. They end after an error.
pub struct Sections<'a, T> {
    /// What has not been read yet.
    pub rest: &'a [u8],
    kind: PhantomData<T>,
}

impl<T: Freeze<Frozen: Section>> Iterator for Sections<'_, T> {
    type Item = Result<T, DecodeError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (&tag, body) = std::mem::take(&mut self.rest).split_first()?;
            let Some((payload, following)) = split_payload(body) else {
                return Some(Err(DecodeError(format!("section {tag} is cut short"))));
            };
            match T::Frozen::read(tag, payload) {
                None => self.rest = following,
                Some(Ok(section)) => {
                    self.rest = following;
                    return Some(Ok(T::thaw(section)));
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

fn write_section(message: &mut Vec<u8>, tag: u8, payload: &impl Serialize) {
    message.push(tag);
    let start = message.len();
    let payload_bytes = append(message, payload);
    // The length is known only now: write it behind the payload and rotate it to the front.
    let length_bytes = append(message, &(payload_bytes as u32));
    message[start..].rotate_right(length_bytes);
}

/// Writes a bare value, and returns its length.
pub(super) fn append(message: &mut Vec<u8>, value: &impl Serialize) -> usize {
    bincode::serde::encode_into_std_write(value, message, standard())
        .expect("plain data always encodes into a Vec")
}

/// Reads a bare value that fills `payload`, and takes at most `LIMIT` bytes once decoded. Without a
/// limit, a few bytes that claim a huge string would abort the process.
pub(super) fn decode<T: DeserializeOwned, const LIMIT: usize>(
    payload: &[u8],
) -> Result<T, DecodeError> {
    match bincode::serde::decode_from_slice(payload, standard().with_limit::<LIMIT>()) {
        Ok((value, used)) if used == payload.len() => Ok(value),
        Ok(_) => Err(DecodeError("bytes are left over".to_owned())),
        Err(error) => Err(DecodeError(error.to_string())),
    }
}
