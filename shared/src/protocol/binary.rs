//! The binary protocol, and the only module that knows bincode.
//!
//! A websocket message is a run of sections: a tag byte, a length, and a bincode payload of that
//! length. Readers skip tags that they don't know, which is how the protocol grows.

use bincode::config::{Config, standard};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{
    ClientMessage, DecodeError, Delta, Emote, Fence, MAX_SERVER_MESSAGE_BYTES, MemberId,
    PublicRoom, Receipt, Refusal, RoomInfo, ServerMessage, Welcome,
};
use crate::sim::{Event, Ornament, OrnamentId, Rules, World};

/// Tags of the sections that a client sends.
mod client_tag {
    pub const JOIN: u8 = 1;
    pub const INPUT: u8 = 2;
    pub const ACK: u8 = 3;
    pub const PING: u8 = 4;
    pub const READY: u8 = 5;
    pub const SET_BOTS: u8 = 6;
    pub const SET_BOT_STRENGTH: u8 = 7;
    pub const START: u8 = 8;
    pub const SET_PUBLIC: u8 = 9;
    pub const SET_ROUND_SECONDS: u8 = 10;
    pub const KICK: u8 = 11;
    pub const ADD_SEAT: u8 = 12;
    pub const EMOTE: u8 = 13;
    pub const HANDLE: u8 = 14;
    pub const ROUND_TRIP: u8 = 15;
    pub const LIST_ROOMS: u8 = 16;
}

/// Something that the server sends as one section. The server writes these from references, so
/// that a tick copies and allocates nothing.
pub trait ServerSection: Serialize {
    const TAG: u8;

    fn write_to(&self, message: &mut Vec<u8>) {
        write_section(message, Self::TAG, self);
    }
}

/// The answer to the ping with this number.
#[derive(Serialize)]
pub struct Pong(pub u8);

#[derive(Serialize)]
pub struct Redirect<'a>(pub &'a str);

#[derive(Serialize)]
pub struct Pause(pub u16);

macro_rules! server_tags {
    ($($tag:literal => $section:ty,)*) => {
        $(impl ServerSection for $section { const TAG: u8 = $tag; })*
    };
}

server_tags! {
    1 => Welcome,
    2 => Rules,
    3 => Refusal,
    4 => RoomInfo,
    5 => World,
    6 => Delta,
    7 => [Event],
    8 => Receipt,
    9 => Pong,
    10 => [(OrnamentId, Ornament)],
    11 => Emote,
    12 => [(MemberId, u16)],
    13 => [PublicRoom],
    14 => str,
    15 => Fence,
    16 => [String],
    17 => Redirect<'_>,
    18 => Pause,
}

impl ClientMessage {
    pub fn write_to(&self, message: &mut Vec<u8>) {
        use client_tag::*;
        match self {
            Self::Join(join) => write_section(message, JOIN, join),
            Self::Input(batch) => write_section(message, INPUT, batch),
            Self::Ack(tick) => write_section(message, ACK, tick),
            Self::Ping(number) => write_section(message, PING, number),
            Self::Ready(ready) => write_section(message, READY, ready),
            Self::SetBots(count) => write_section(message, SET_BOTS, count),
            Self::SetBotStrength(strength) => write_section(message, SET_BOT_STRENGTH, strength),
            Self::Start => write_section(message, START, &()),
            Self::SetPublic(public) => write_section(message, SET_PUBLIC, public),
            Self::SetRoundSeconds(seconds) => write_section(message, SET_ROUND_SECONDS, seconds),
            Self::Kick(player) => write_section(message, KICK, player),
            Self::AddSeat(seat) => write_section(message, ADD_SEAT, seat),
            Self::Emote(emote) => write_section(message, EMOTE, emote),
            Self::Handle(player, handling) => write_section(message, HANDLE, &(player, handling)),
            Self::RoundTrip(milliseconds) => write_section(message, ROUND_TRIP, milliseconds),
            Self::ListRooms => write_section(message, LIST_ROOMS, &()),
        }
    }
}

impl ServerMessage {
    pub fn write_to(&self, message: &mut Vec<u8>) {
        match self {
            Self::Welcome(welcome) => welcome.write_to(message),
            Self::Rules(rules) => rules.write_to(message),
            Self::Refusal(refusal) => refusal.write_to(message),
            Self::RoomInfo(info) => info.write_to(message),
            Self::Keyframe(world) => world.write_to(message),
            Self::Delta(delta) => delta.write_to(message),
            Self::Events(events) => events.write_to(message),
            Self::Receipt(receipt) => receipt.write_to(message),
            Self::Pong(number) => Pong(*number).write_to(message),
            Self::Ornaments(changed) => changed.write_to(message),
            Self::Emote(emote) => emote.write_to(message),
            Self::RoundTrips(trips) => trips.write_to(message),
            Self::Rooms(rooms) => rooms.write_to(message),
            Self::PublicUrl(url) => url.write_to(message),
            Self::Fence(fence) => fence.write_to(message),
            Self::Nodes(urls) => urls.write_to(message),
            Self::Redirect(url) => Redirect(url).write_to(message),
            Self::Pause(ticks) => Pause(*ticks).write_to(message),
        }
    }
}

/// The sections of a client's message. The iterator ends after an error.
pub fn read_client(message: &[u8]) -> impl Iterator<Item = Result<ClientMessage, DecodeError>> {
    read_sections(message, |tag, payload| {
        use client_tag::*;
        Some(match tag {
            JOIN => decode(payload).map(ClientMessage::Join),
            INPUT => decode(payload).map(ClientMessage::Input),
            ACK => decode(payload).map(ClientMessage::Ack),
            PING => decode(payload).map(ClientMessage::Ping),
            READY => decode(payload).map(ClientMessage::Ready),
            SET_BOTS => decode(payload).map(ClientMessage::SetBots),
            SET_BOT_STRENGTH => decode(payload).map(ClientMessage::SetBotStrength),
            START => decode(payload).map(|()| ClientMessage::Start),
            SET_PUBLIC => decode(payload).map(ClientMessage::SetPublic),
            SET_ROUND_SECONDS => decode(payload).map(ClientMessage::SetRoundSeconds),
            KICK => decode(payload).map(ClientMessage::Kick),
            ADD_SEAT => decode(payload).map(ClientMessage::AddSeat),
            EMOTE => decode(payload).map(ClientMessage::Emote),
            HANDLE => {
                decode(payload).map(|(player, handling)| ClientMessage::Handle(player, handling))
            }
            ROUND_TRIP => decode(payload).map(ClientMessage::RoundTrip),
            LIST_ROOMS => decode(payload).map(|()| ClientMessage::ListRooms),
            _ => return None,
        })
    })
}

/// The sections of a server's message. The iterator ends after an error.
pub fn read_server(message: &[u8]) -> impl Iterator<Item = Result<ServerMessage, DecodeError>> {
    read_sections(message, |tag, payload| {
        Some(match tag {
            Welcome::TAG => decode(payload).map(ServerMessage::Welcome),
            Rules::TAG => decode(payload).map(ServerMessage::Rules),
            Refusal::TAG => decode(payload).map(ServerMessage::Refusal),
            RoomInfo::TAG => decode(payload).map(ServerMessage::RoomInfo),
            World::TAG => decode(payload).map(ServerMessage::Keyframe),
            Delta::TAG => decode(payload).map(ServerMessage::Delta),
            <[Event]>::TAG => decode(payload).map(ServerMessage::Events),
            Receipt::TAG => decode(payload).map(ServerMessage::Receipt),
            Pong::TAG => decode(payload).map(ServerMessage::Pong),
            <[(OrnamentId, Ornament)]>::TAG => decode(payload).map(ServerMessage::Ornaments),
            Emote::TAG => decode(payload).map(ServerMessage::Emote),
            <[(MemberId, u16)]>::TAG => decode(payload).map(ServerMessage::RoundTrips),
            <[PublicRoom]>::TAG => decode(payload).map(ServerMessage::Rooms),
            <str>::TAG => decode(payload).map(ServerMessage::PublicUrl),
            Fence::TAG => decode(payload).map(ServerMessage::Fence),
            <[String]>::TAG => decode(payload).map(ServerMessage::Nodes),
            Redirect::TAG => decode(payload).map(ServerMessage::Redirect),
            Pause::TAG => decode(payload).map(ServerMessage::Pause),
            _ => return None,
        })
    })
}

/// Without a limit, a few bytes that claim a huge string would abort the process.
fn config() -> impl Config {
    standard().with_limit::<MAX_SERVER_MESSAGE_BYTES>()
}

fn write_section<T: Serialize + ?Sized>(message: &mut Vec<u8>, tag: u8, payload: &T) {
    message.push(tag);
    let start = message.len();
    let payload_bytes = append(message, payload);
    // The length is known only now: write it behind the payload and rotate it to the front.
    let length_bytes = append(message, &(payload_bytes as u32));
    message[start..].rotate_right(length_bytes);
}

/// Writes a bare value, and returns its length.
pub fn append<T: Serialize + ?Sized>(message: &mut Vec<u8>, value: &T) -> usize {
    bincode::serde::encode_into_std_write(value, message, config())
        .expect("plain data always encodes into a Vec")
}

fn read_sections<T>(
    mut rest: &[u8],
    read: impl Fn(u8, &[u8]) -> Option<Result<T, DecodeError>>,
) -> impl Iterator<Item = Result<T, DecodeError>> {
    std::iter::from_fn(move || {
        loop {
            let (&tag, body) = std::mem::take(&mut rest).split_first()?;
            let Some((payload, following)) = split_payload(body) else {
                return Some(Err(DecodeError(format!("section {tag} is cut short"))));
            };
            let section = read(tag, payload);
            if !matches!(section, Some(Err(_))) {
                rest = following;
            }
            if let Some(section) = section {
                return Some(
                    section.map_err(|error| DecodeError(format!("section {tag}: {error}"))),
                );
            }
        }
    })
}

fn split_payload(body: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, used): (u32, _) = bincode::serde::decode_from_slice(body, config()).ok()?;
    body.get(used..)?.split_at_checked(length as usize)
}

fn decode<T: DeserializeOwned>(payload: &[u8]) -> Result<T, DecodeError> {
    decode_within::<T, MAX_SERVER_MESSAGE_BYTES>(payload)
}

/// Reads a bare value that fills `payload`, and takes at most `LIMIT` bytes once decoded.
pub fn decode_within<T: DeserializeOwned, const LIMIT: usize>(
    payload: &[u8],
) -> Result<T, DecodeError> {
    match bincode::serde::decode_from_slice(payload, standard().with_limit::<LIMIT>()) {
        Ok((value, used)) if used == payload.len() => Ok(value),
        Ok(_) => Err(DecodeError("bytes are left over".to_owned())),
        Err(error) => Err(DecodeError(error.to_string())),
    }
}
