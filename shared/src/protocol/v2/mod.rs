//! What version 2 adds to the wire: more tags, beside version 1's.
//!
//! What comes in every frame has a fixed layout in bincode, from `frozen`. What comes seldom is JSON,
//! in which a later version may add fields. A kind, a power or an event that this version doesn't know
//! is taken for a gift, taken for none, and skipped.

mod frozen;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::v1::Freeze;
use super::wire::{Read, decode, write_json_section, write_section};
use super::{
    Amendment, Capabilities, ClientMessage, DecodeError, InputBatch, MAX_SERVER_MESSAGE_BYTES,
    Programme, PublicRoom, ServerMessage,
};
use crate::sim::{Event, Help, Rules};

pub const BINARY_SUBPROTOCOL: &str = "giftfall.v2";
pub const JSON_SUBPROTOCOL: &str = "giftfall.v2.json";

mod client_tag {
    pub const CAN: u8 = 18;
    pub const INPUT_WITH_SLIDES: u8 = 19;
    pub const CHOOSE: u8 = 20;
    pub const HELP: u8 = 21;
    pub const RESTYLE: u8 = 22;
    pub const BACKUP: u8 = 23;
}

mod server_tag {
    pub const RULES: u8 = 19;
    pub const PROGRAMME: u8 = 20;
    pub const EVENTS: u8 = 21;
    pub const SLIDE: u8 = 22;
    pub const KIT: u8 = 23;
    pub const KIND: u8 = 24;
    pub const TALLY: u8 = 25;
    pub const NEWER_ROOMS: u8 = 26;
}

fn bincode<T: DeserializeOwned>(payload: &[u8]) -> Result<T, DecodeError> {
    decode::<_, MAX_SERVER_MESSAGE_BYTES>(payload)
}

fn json<T: DeserializeOwned>(payload: &[u8]) -> Result<T, DecodeError> {
    // As text, like a checkpoint's rules. `from_slice` would compile their reader a second time.
    let text = str::from_utf8(payload).map_err(|error| DecodeError(error.to_string()))?;
    serde_json::from_str(text).map_err(|error| DecodeError(error.to_string()))
}

/// Returns false for what version 1 can say.
pub(super) fn write_client(request: &ClientMessage, message: &mut Vec<u8>) -> bool {
    use client_tag::*;
    match request {
        ClientMessage::Join(join) if join.can != Capabilities::NONE => {
            super::v1::write_client(request, message);
            write_section(message, CAN, &join.can);
        }
        ClientMessage::Can(can) => write_section(message, CAN, can),
        ClientMessage::Input(batch) if batch.inputs.iter().any(|input| input.slide) => {
            let bits =
                (0_u8..).zip(&batch.inputs).map(|(index, input)| u8::from(input.slide) << index);
            write_section(message, INPUT_WITH_SLIDES, &(batch.freeze(), bits.sum::<u8>()));
        }
        ClientMessage::Choose(choice) => write_json_section(message, CHOOSE, choice),
        ClientMessage::SetHelp(player, help) => {
            write_section(message, HELP, &(player.freeze(), *help as u8));
        }
        ClientMessage::Restyle(player, seat) => {
            write_section(message, RESTYLE, &(player.freeze(), seat.freeze()));
        }
        ClientMessage::Backup(room, token) => write_section(message, BACKUP, &(room, token)),
        _ => return false,
    }
    true
}

pub(super) fn read_client(tag: u8, payload: &[u8]) -> Read<ClientMessage> {
    use client_tag::*;
    Some(match tag {
        CAN => bincode(payload).map(ClientMessage::Can),
        INPUT_WITH_SLIDES => bincode(payload).map(|(batch, bits): (_, u8)| {
            let mut batch = InputBatch::thaw(batch);
            for (index, input) in batch.inputs.iter_mut().enumerate() {
                input.slide = bits >> index & 1 == 1;
            }
            ClientMessage::Input(batch)
        }),
        CHOOSE => json(payload).map(ClientMessage::Choose),
        HELP => bincode(payload).and_then(|(player, level): (_, u8)| {
            Ok(ClientMessage::SetHelp(Freeze::thaw(player), help_of_level(level)?))
        }),
        RESTYLE => bincode(payload)
            .map(Freeze::thaw)
            .map(|(player, seat)| ClientMessage::Restyle(player, seat)),
        BACKUP => bincode(payload).map(|(room, token)| ClientMessage::Backup(room, token)),
        _ => return None,
    })
}

pub(super) fn help_of_level(level: u8) -> Result<Help, DecodeError> {
    let help = Help::ALL.get(usize::from(level));
    help.copied().ok_or_else(|| DecodeError("help is 0, 1 or 2".to_owned()))
}

pub(super) fn write_rules(rules: &Rules, message: &mut Vec<u8>) {
    write_json_section(message, server_tag::RULES, rules);
}

pub(super) fn write_programme(programme: &Programme, message: &mut Vec<u8>) {
    write_json_section(message, server_tag::PROGRAMME, programme);
}

pub(super) fn write_events(events: &[Event], message: &mut Vec<u8>) {
    struct Each<'a>(&'a [Event]);
    impl Serialize for Each<'_> {
        fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_seq(self.0.iter().map(frozen::Event::of))
        }
    }
    write_section(message, server_tag::EVENTS, &Each(events));
}

pub(super) fn write_amendment(amendment: &Amendment, message: &mut Vec<u8>) {
    use server_tag::*;
    match amendment {
        Amendment::Slide(player, slide) => {
            write_section(message, SLIDE, &(player.freeze(), slide.freeze()))
        }
        Amendment::Kit(player, kit) => {
            write_section(message, KIT, &(player.freeze(), frozen::Kit::of(kit)))
        }
        Amendment::Kind(item, kind) => {
            write_section(message, KIND, &(item.freeze(), frozen::kind_number(*kind)))
        }
        Amendment::Tally(tally) => write_section(message, TALLY, &frozen::tally_numbers(tally)),
    }
}

pub(super) fn write_newer_rooms(rooms: &Vec<PublicRoom>, message: &mut Vec<u8>) {
    write_section(message, server_tag::NEWER_ROOMS, &rooms.freeze());
}

pub(super) fn read_server(tag: u8, payload: &[u8]) -> Read<ServerMessage> {
    use server_tag::*;
    let amendment = match tag {
        RULES => return Some(json(payload).map(ServerMessage::Rules)),
        PROGRAMME => return Some(json(payload).map(ServerMessage::Programme)),
        EVENTS => {
            let known =
                |all: Vec<frozen::Event>| all.into_iter().filter_map(frozen::Event::thaw).collect();
            return Some(bincode(payload).map(known).map(ServerMessage::Events));
        }
        NEWER_ROOMS => {
            let mark = |room| PublicRoom { needs_newer_game: true, ..PublicRoom::thaw(room) };
            let rooms = bincode(payload).map(|all: Vec<_>| all.into_iter().map(mark).collect());
            return Some(rooms.map(ServerMessage::NewerRooms));
        }
        SLIDE => bincode(payload)
            .map(Freeze::thaw)
            .map(|(player, slide)| Amendment::Slide(player, slide)),
        KIT => bincode(payload).map(|(player, kit): (_, frozen::Kit)| {
            Amendment::Kit(Freeze::thaw(player), kit.thaw())
        }),
        KIND => bincode(payload)
            .map(|(item, kind)| Amendment::Kind(Freeze::thaw(item), frozen::kind_of(kind))),
        TALLY => bincode(payload).map(|numbers| Amendment::Tally(frozen::tally_of(numbers))),
        _ => return None,
    };
    Some(amendment.map(ServerMessage::Amendment))
}
