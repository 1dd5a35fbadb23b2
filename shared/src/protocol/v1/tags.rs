//! Version 1's sections, by tag. Their payloads are bincode.

use serde::{Serialize, Serializer};

use super::freeze::Freeze;
use super::frozen::*;
use crate::protocol::wire::{Read, decode, write_section};
use crate::protocol::{self, MAX_SERVER_MESSAGE_BYTES};
use crate::sim;

macro_rules! sections {
    ($name:ident, $tags:ident, $read:ident, $write:ident {
        $($tag:literal => $variant:ident $(($($item:ident: $type:ty),*))?,)*
    }) => {
        /// As version 1 has it.
        #[derive(Debug)]
        pub enum $name { $($variant $(($($type),*))?),* }

        enum $tags { $($variant = $tag),* }

        impl $name {
            /// `None` for a section of a later version.
            pub fn of(section: &protocol::$name) -> Option<Self> {
                match section {
                    $(protocol::$name::$variant $(($($item),*))? => Some(Self::$variant $(($($item.freeze()),*))?),)*
                    _ => None,
                }
            }
        }

        #[inline(always)]
        #[allow(unused_parens, reason = "a tuple of one would be copied once more")]
        pub(in crate::protocol) fn $read(tag: u8, payload: &[u8]) -> Read<protocol::$name> {
            Some(match tag {
                $($tag => decode::<_, MAX_SERVER_MESSAGE_BYTES>(payload).map(|($($($item),*)?)| {
                    protocol::$name::$variant $(($(Freeze::thaw($item)),*))?
                }),)*
                _ => return None,
            })
        }

        pub(in crate::protocol) fn $write(section: &protocol::$name, message: &mut Vec<u8>) {
            match $name::of(section) {
                $(Some($name::$variant $(($($item),*))?) =>
                    write_section(message, $tags::$variant as u8, &($($($item,)*)?)),)*
                None => {}
            }
        }
    };
}

sections!(ClientMessage, ClientTag, read_client, write_client {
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

sections!(ServerMessage, ServerTag, read_server, write_server {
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

pub(in crate::protocol) trait Borrowed {
    fn write(&self, message: &mut Vec<u8>);
}

macro_rules! borrowed {
    ($($tag:ident: $live:ty = |$value:ident| $payload:expr;)*) => {$(
        impl Borrowed for $live {
            fn write(&self, message: &mut Vec<u8>) {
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
