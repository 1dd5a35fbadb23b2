//! What must hold for any input at all. The fuzzer and the quick property tests both run these.
//!
//! The fuzzer includes this file by path, so it uses only the shared crate.

use giftfall_shared::alone::{Challenge, LocalDate, Progress};
use giftfall_shared::protocol::json::{self, JsonRequest};
use giftfall_shared::protocol::{
    ClientMessage, FRAME_INTERVAL, Join, MemberId, ResumeToken, RoomCode, ServerInfo, wire,
};
use giftfall_shared::room::{Protocol, Room, RoomSettings};
use giftfall_shared::session::Replay;
use giftfall_shared::session::{Connection, Prediction, Target, Typed};
use giftfall_shared::sim::{
    ArenaDocument, Input, Item, ItemId, ItemKind, Length, Mode, Origin, Player, PlayerId, Point,
    Rules, Tick, World, step,
};
use giftfall_shared::{link, user_toml};

/// A room's first member.
const HOST: MemberId = MemberId(1);

fn ada() -> Join {
    match json::read_request(r#"{"join":{"name":"Ada","room":"new"}}"#) {
        Ok(JsonRequest::Common(ClientMessage::Join(join))) => *join,
        other => panic!("{other:?} is no join"),
    }
}

/// Gives a room one message a frame from its host, and lets in whoever a message asks for.
fn visit<M>(
    protocol: Protocol,
    messages: impl Iterator<Item = M>,
    deliver: impl Fn(&mut Room, M) -> Option<Box<Join>>,
) {
    let mut room = Room::new(RoomSettings::private(5, 1));
    let host = room.join(&ada(), ResumeToken([1; 16]), protocol).unwrap();
    for message in messages {
        if let Some(join) = deliver(&mut room, message) {
            let _ = room.join(&join, ResumeToken([2; 16]), protocol);
        }
        room.advance();
        room.transmit(host, &ServerInfo::default(), drop);
        assert!(room.info().host.is_some());
        assert_eq!(room.info().seats.len(), room.world().players.len());
    }
}

/// Reads the bytes as a client's messages, and then as a server's.
pub fn binary_messages(bytes: &[u8]) {
    let sections = wire::read_client(bytes).map_while(Result::ok);
    visit(Protocol::Binary, sections, |room, section| {
        let mut written = Vec::new();
        section.write_to(&mut written);
        assert_eq!(wire::read_client(&written).next(), Some(Ok(section.clone())));
        room.handle_binary(HOST, &written);
        if let ClientMessage::Join(join) = section { Some(join) } else { None }
    });

    let (mut connection, mut prediction) = (Connection::new(ada()), Prediction::default());
    let mut now = FRAME_INTERVAL;
    connection.handle_opened(now);
    for section in wire::read_server(bytes).map_while(Result::ok) {
        let mut written = Vec::new();
        section.write_to(&mut written);
        now += FRAME_INTERVAL;
        if connection.handle_message(now, &written).is_err() {
            return;
        }
        prediction.begin_frame(now, &mut connection);
        let jump =
            Input { jump: true, slide: now.as_millis().is_multiple_of(3), ..Input::default() };
        assert!((0..32).any(|_| !prediction.step(now, &mut connection, |_, _, _| jump)));
    }
}

/// One message on each line.
pub fn json_messages(text: &str) {
    visit(Protocol::Json, text.lines(), |room, line| {
        room.handle_text(HOST, line);
        match json::read_request(line) {
            Ok(JsonRequest::Common(ClientMessage::Join(join))) => Some(join),
            _ => None,
        }
    });
}

pub fn replay_file(file: &[u8]) {
    if let Ok(mut replay) = Replay::read(file) {
        replay.seek(Tick(u32::MAX));
        assert_eq!(replay.now.world, replay.last.world);
    }
}

/// As a file or a link, and as the data in a sound link. What is taken can be stored and carried on.
pub fn progress(bytes: &[u8]) {
    let (text, today) = (String::from_utf8_lossy(bytes), LocalDate::at(1_800_000_000, 0));
    let brought = [&*text, &link::write("progress", bytes)].map(|it| Progress::brought_in(it).ok());
    for found in brought.into_iter().chain([Progress::from_text(&text).ok()]).flatten() {
        let (progress, mut again) = (found.progress, Progress::default());
        let stored = Progress::from_text(&progress.to_string()).unwrap();
        assert!(stored.is_whole && stored.progress == progress);
        let _ = again.gain_from(&progress, today);
        for part in progress.links(800, today).parts {
            again.merge(&Progress::brought_in(&part).unwrap().progress);
        }
        assert!(again.stars() == progress.stars() && again.solo_bests().eq(progress.solo_bests()));
    }
}

pub fn arena_file(bytes: &[u8]) {
    if let Ok(document) = user_toml::decode(bytes).and_then(|text| ArenaDocument::parse(&text)) {
        play_in(&document);
    }
}

/// As a link's text, and as the data in a sound link, since a checksum stops nearly all the former.
pub fn arena_link(bytes: &[u8]) {
    for text in [String::from_utf8_lossy(bytes).into_owned(), link::write("arena", bytes)] {
        if let Ok(document) = ArenaDocument::from_link(&text) {
            play_in(&document);
        }
    }
}

/// As a link's text, and as the data in one. Whatever is taken for a run can be passed on.
pub fn day_link(bytes: &[u8]) {
    for text in [String::from_utf8_lossy(bytes).into_owned(), link::write("day", bytes)] {
        if let Ok(challenge) = Challenge::from_link(&text) {
            assert_eq!(Challenge::from_link(&challenge.link()), Ok(challenge));
        }
    }
}

/// Whatever is taken for an arena can be passed on. In it, a player stays inside and every gift comes to an end.
fn play_in(document: &ArenaDocument) {
    assert_eq!(ArenaDocument::from_link(&document.link()).as_ref(), Ok(document));
    assert_eq!(ArenaDocument::parse(&document.to_toml()).as_ref(), Ok(document));
    let arena = document.build().expect("it has passed the check");
    let (rules, mut world) = (Rules::new(Mode::Catch, &arena, None), World::default());
    for (count, eighths) in (1..8).zip(1..) {
        let at = Point { x: Length(arena.width.0 / 8 * eighths), y: arena.sky };
        world.players.push(Player::new(PlayerId(count), at.x, &rules));
        let id = ItemId::of_drop(count.into());
        world.items.push(Item::new(
            id,
            ItemKind::Gift,
            Origin::Sky,
            at,
            Default::default(),
            &rules,
        ));
    }
    // Long enough to ride the slowest belts from one wall to the other, several times.
    while !world.items.is_empty() {
        assert!(world.tick < Tick(200_000), "{:?} is stuck", world.items);
        let jump = Input { jump: true, ..Input::default() };
        step(&mut world, &rules, |_| jump, &mut Vec::new());
        let is_inside = |player: &Player| (Length::ZERO..arena.sky).contains(&player.y.position);
        assert!(world.players.iter().all(is_inside));
    }
}

/// Whatever is taken for a server gives an invite that leads back to it.
pub fn typed_address(text: &str) {
    let _ = text.parse::<Typed>();
    if let Ok(target) = text.parse::<Target>() {
        let code = RoomCode::from_random(5);
        let again: Target = target.invite(code).parse().unwrap();
        assert_eq!((again.websocket_url(), again.room), (target.websocket_url(), Some(code)));
    }
}
