//! No kind of request, however it is filled and however often it is sent, costs a room much.
//!
//! Time is no measure in a test, so the work is counted in bytes allocated. All that is costly here,
//! such as cleaning a name or describing the seats, allocates in proportion.

#![expect(clippy::unwrap_used, reason = "a room that cannot be set up fails its test")]

use giftfall_shared::protocol::*;
use giftfall_shared::room::{Outgoing, Protocol, Room, RoomSettings};
use giftfall_shared::sim::*;
use giftfall_tests::simulated::join_as;
use giftfall_tests::simulated::own_arenas::{choose, fullest, harbour, shuffle};
use giftfall_tests::simulated::samples::bytes_of;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

const FRAMES: u64 = 10 * FRAMES_PER_SECOND as u64;
/// Decoding a full message takes up to a few dozen times its size, whatever becomes of it.
const MOST_ALLOCATED_PER_FRAME: u64 = 32 * MAX_CLIENT_MESSAGE_BYTES as u64;
/// The seats of eight a few times a second. Renaming in every frame would be over five times as much.
const MOST_SENT_PER_SECOND: u64 = 8_000;

/// Each unfolds into eighteen characters when names are compared.
const LIGATURE: &str = "\u{fdfa}";

fn any_name(random: &mut fastrand::Rng) -> String {
    match random.u32(..4) {
        0 => LIGATURE.repeat(16),
        1 => LIGATURE.repeat(random.usize(1..1200)),
        2 => "\u{301}".repeat(random.usize(1..1800)),
        _ => random.u32(..100).to_string(),
    }
}

/// A request of the `kind`th sort, or `None` past the last.
fn any_request(kind: u32, own: PlayerId, random: &mut fastrand::Rng) -> Option<ClientMessage> {
    use ClientMessage::*;
    let seat = SeatRequest { name: any_name(random), look: Look::default(), bot: false };
    let (code, token) = (RoomCode::from_random(1), ResumeToken([7; 16]));
    let at = Point { x: Length(random.i32(..)), y: Length(random.i32(..)) };
    let handlings = [
        Handling::Grab(OrnamentId(random.u8(..24))),
        Handling::Drag(at),
        Handling::Release(Velocity::default()),
    ];
    let request = match kind {
        0 => Join(
            giftfall_shared::protocol::Join { seats: [seat].into_iter().collect(), ..join_as(&[]) }
                .into(),
        ),
        1 => Input(InputBatch {
            player: own,
            first_tick: Tick(random.u32(..700)),
            inputs: [Default::default(); 2].into(),
        }),
        2 => Ack(Tick(random.u32(..))),
        3 => Ping(random.u8(..)),
        4 => Ready(random.bool()),
        5 => SetBots(random.u8(..9)),
        6 => SetBotStrength(BotStrength::ALL[random.usize(..3)]),
        7 => Start,
        8 => SetPublic(random.bool()),
        9 => SetRoundSeconds(random.u16(..700)),
        10 => Kick(PlayerId(random.u16(200..))),
        11 => AddSeat(seat),
        12 => Emote(giftfall_shared::protocol::Emote {
            player: own,
            name: "x".repeat(random.usize(..60)),
        }),
        13 => Handle(own, handlings[random.usize(..3)]),
        14 => RoundTrip(random.u16(..)),
        15 => ListRooms,
        16 => SetScreen(random.bool()),
        17 => Choose(ChoiceRequest { rounds: Some(random.u8(..8)), ..Default::default() }.into()),
        18 => SetHelp(own, Help::ALL[random.usize(..3)]),
        19 => Restyle(own, seat),
        20 => Backup(code, token),
        21 => SetLocked(random.bool()),
        22 => PassHost(own),
        23 => ResetName(PlayerId(random.u16(..4))),
        24 => EndCup,
        25 => Drop(at.x),
        26 => Cheer(own),
        27 => SetPad(random.bool()),
        _ => return None,
    };
    Some(request)
}

/// A host who has removed as many costly names as a room remembers, with one guest who only watches
/// what is sent. Both have been told of all that.
fn room_with_bans(host_protocol: Protocol) -> (Room, MemberId, MemberId) {
    let mut room = Room::new(RoomSettings::private(60, 1));
    let join = |room: &mut Room, name: &str, protocol| {
        room.join(&join_as(&[name]), ResumeToken([0; 16]), protocol).unwrap()
    };
    let (host, guest) =
        (join(&mut room, "Ada", host_protocol), join(&mut room, "Ben", Protocol::Binary));
    for number in 0..128 {
        join(&mut room, &format!("{}{number}", LIGATURE.repeat(13)), Protocol::Binary);
        let removed = room.world().players[2].id;
        room.handle_text(host, &json!({"kick": removed.0}).to_string());
        (0..8).for_each(|_| room.advance());
    }
    room.handle_text(host, r#"{"bots":5}"#);
    (0..300).for_each(|_| room.advance());
    room.transmit(guest, &ServerInfo::default(), drop);
    assert_eq!(room.world().players.len(), 7);
    (room, host, guest)
}

/// Has `flood` send for the host in every frame, and checks what that costs.
fn check(protocol: Protocol, what: &str, mut flood: impl FnMut(PlayerId) -> Vec<Outgoing>) {
    let (mut room, host, guest) = room_with_bans(protocol);
    let (own, mut allocated, mut sent) = (room.world().players[0].id, 0, 0);
    for _ in 0..FRAMES {
        let (messages, mut ack) = (flood(own), Vec::new());
        ClientMessage::Ack(room.world().tick).write_to(&mut ack);
        room.handle_binary(guest, &ack);
        let work = allocation_counter::measure(|| {
            for message in &messages {
                match message {
                    Outgoing::Binary(bytes) => room.handle_binary(host, bytes),
                    Outgoing::Text(text) => room.handle_text(host, text),
                }
            }
            room.advance();
            while room.poll_event().is_some() {}
        });
        allocated += work.bytes_total;
        room.transmit(guest, &ServerInfo::default(), |outgoing| {
            let Outgoing::Binary(bytes) = outgoing else { panic!("a binary client was sent text") };
            sent += bytes.len() as u64;
        });
    }
    assert!(
        allocated / FRAMES <= MOST_ALLOCATED_PER_FRAME,
        "{what}: {} a frame",
        allocated / FRAMES
    );
    assert!((1..=MOST_SENT_PER_SECOND).contains(&(sent / 10)), "{what}: {} a second", sent / 10);
}

/// As many requests as fit in a message, each of one of `kinds`.
fn full_message(kinds: &[u32], own: PlayerId, random: &mut fastrand::Rng) -> Vec<Outgoing> {
    let mut message = Vec::new();
    for _ in 0..128 {
        let (end, kind) = (message.len(), kinds[random.usize(..kinds.len())]);
        any_request(kind, own, random).unwrap().write_to(&mut message);
        if message.len() > MAX_CLIENT_MESSAGE_BYTES {
            message.truncate(end);
        }
    }
    vec![Outgoing::Binary(message)]
}

fn kinds() -> Vec<u32> {
    (0..)
        .take_while(|&kind| {
            any_request(kind, PlayerId(1), &mut fastrand::Rng::with_seed(0)).is_some()
        })
        .collect()
}

#[test]
fn no_kind_of_request_is_left_out_here() {
    // A section's first byte is its variant's number.
    for kind in kinds() {
        let mut bytes = Vec::new();
        any_request(kind, PlayerId(1), &mut fastrand::Rng::with_seed(0))
            .unwrap()
            .write_to(&mut bytes);
        assert_eq!(u32::from(bytes[0]), kind);
    }
    let error = wire::read_opening(&[kinds().len() as u8]).unwrap_err();
    assert!(error.to_string().contains("variant index"), "{error}");
}

#[test]
fn a_flood_of_new_arenas_has_a_bounded_cost_whether_they_are_large_or_many_or_refused() {
    let large: Vec<_> = (0..4).map(|seed| choose(fullest(seed).link())).collect();
    let mix = |first: i16, count| shuffle((first..).take(count).map(|one| harbour(one).link()));
    let mixes = |count| vec![mix(0, count), mix(100, count), mix(200, count)];
    for (what, requests) in
        [("large", large), ("many", mixes(MAX_OWN_ARENAS)), ("too many", mixes(3 * MAX_OWN_ARENAS))]
    {
        let mut requests = requests.iter().cycle();
        check(Protocol::Binary, what, |_| {
            let bytes = bytes_of(|bytes| requests.next().unwrap().write_to(bytes));
            vec![Outgoing::Binary(bytes)]
        });
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2412), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::with_cases(3) })]

    #[test]
    fn a_flood_of_any_kind_or_of_all_at_once_has_a_bounded_cost(seed: u64) {
        let random = &mut fastrand::Rng::with_seed(seed);
        for kind in kinds() {
            check(Protocol::Binary, &format!("kind {kind}"), |own| full_message(&[kind], own, random));
        }
        let all = kinds();
        check(Protocol::Binary, "all kinds", |own| full_message(&all, own, random));
    }

    #[test]
    fn so_has_a_flood_of_what_only_json_asks_for(seed: u64) {
        let random = &mut fastrand::Rng::with_seed(seed);
        for key in ["name", "look", "help", "throw"] {
            check(Protocol::Json, key, |_| {
                let mut request = || match key {
                    "name" => json!({"name": any_name(random)}),
                    "look" => json!({"look": vec![random.u32(..).to_string(); random.usize(..200)]}),
                    "help" => json!({"help": random.u8(..4)}),
                    _ => json!({"throw": {"vx": random.i32(..), "vy": 1}}),
                };
                (0..4).map(|_| Outgoing::Text(request().to_string())).collect()
            });
        }
    }
}
