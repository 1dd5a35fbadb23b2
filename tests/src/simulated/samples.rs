//! One of each section of the binary protocol, and the text that pins their bytes.

use giftfall_shared::heat::{Heat, RoundSpec};
use giftfall_shared::protocol::*;
use giftfall_shared::room::{Protocol, Room, RoomSettings};
use giftfall_shared::sim::rehearsal::made_up_input;
use giftfall_shared::sim::*;

use super::join_as;

const ADA: PlayerId = PlayerId(1);
const TOKEN: ResumeToken = ResumeToken([9; 16]);

pub fn client_sections() -> Vec<ClientMessage> {
    let code = RoomCode::from_random(1);
    let look = Look { seed: 7, choices: vec!["hat:elf".to_owned()] };
    let seat = SeatRequest { name: "Zoë".to_owned(), look, bot: true };
    let join = |room, resume| Join { room, seats: [seat.clone()].into_iter().collect(), resume };
    let (throw, at) =
        (Velocity { x: Speed(-600), y: Speed(400) }, Point { x: Length(9), y: Length(8) });
    let movement = Movement { direction: Direction::Left, run: true };
    let inputs = [
        Input { jump: true, ..Input::default() },
        Input { slide: true, throw: Some(throw), ..movement.into() },
    ];
    let mut all = vec![
        ClientMessage::Join(join(RoomChoice::Quick, None).into()),
        ClientMessage::Join(join(RoomChoice::New, None).into()),
        ClientMessage::Join(join(RoomChoice::Code(code), Some(TOKEN)).into()),
        ClientMessage::Input(InputBatch {
            player: ADA,
            first_tick: Tick(900),
            inputs: inputs.into(),
        }),
        ClientMessage::Ack(Tick(898)),
        ClientMessage::Ping(4),
        ClientMessage::Ready(true),
        ClientMessage::SetBots(3),
        ClientMessage::Start,
        ClientMessage::SetPublic(true),
        ClientMessage::SetRoundSeconds(300),
        ClientMessage::Kick(PlayerId(2)),
        ClientMessage::AddSeat(seat.clone()),
        ClientMessage::Emote(Emote { player: ADA, name: "bow".to_owned() }),
        ClientMessage::RoundTrip(40),
        ClientMessage::ListRooms,
        ClientMessage::SetScreen(true),
        ClientMessage::Choose(Box::new(Choice::single(Mode::Teams, "pond").into())),
        ClientMessage::Restyle(ADA, seat.clone()),
        ClientMessage::Backup(code, TOKEN),
        ClientMessage::SetLocked(true),
        ClientMessage::PassHost(ADA),
        ClientMessage::ResetName(ADA),
        ClientMessage::EndCup,
        ClientMessage::Drop(at.x),
        ClientMessage::Cheer(ADA),
        ClientMessage::SetPad(true),
    ];
    let ornament = OrnamentId(3);
    let handlings = [
        Handling::Grab(ornament),
        Handling::PickUp(ornament),
        Handling::Drag(at),
        Handling::Release(throw),
    ];
    all.extend(handlings.map(|handling| ClientMessage::Handle(ADA, handling)));
    all.extend(BotStrength::ALL.map(ClientMessage::SetBotStrength));
    all.extend(Help::ALL.map(|help| ClientMessage::SetHelp(ADA, help)));
    all
}

/// Four who stand still, at the end of a cup. It has no bots, whose play is not the same everywhere.
fn room_after_a_cup() -> Room {
    let choice = Choice { rounds: 3, ..Choice::single(Mode::Teams, "ridge") };
    let mut room = Room::new(RoomSettings { choice, ..RoomSettings::private(8, 1) });
    let ada = room.join(&join_as(&["Ada", "Ben", "Cleo"]), TOKEN, Protocol::Binary).unwrap();
    room.join(&join_as(&["Dev"]), ResumeToken([8; 16]), Protocol::Binary).unwrap();
    room.handle_text(ada, r#"{"start":true}"#);
    while !room.game().cup.as_ref().is_some_and(|cup| cup.is_over) {
        room.advance();
    }
    room
}

/// The rules, a keyframe, and one frame and its events from the middle of a round.
fn round_of(mode: Mode, arena: &str, twist: &str) -> [ServerMessage; 4] {
    let spec = RoundSpec::new(mode, catalogue().arena(arena).unwrap(), 60, 1).with_players(4);
    let mut heat = Heat::new(RoundSpec { twist: catalogue().twist(twist).cloned(), ..spec });
    let (mut events, mut known, mut delta) = (Vec::new(), World::default(), Delta::default());
    for tick in 0..1500 {
        let before = heat.world().clone();
        if tick == 1300 {
            known.clone_from(&before);
            events.clear();
        }
        heat.step(|player| made_up_input(&before, player, 1), &mut events);
    }
    let keyframe = ServerMessage::Keyframe(known.clone().into());
    delta.record(&mut known, heat.world());
    [
        ServerMessage::Rules(heat.rules().clone().into()),
        keyframe,
        ServerMessage::Delta(delta),
        ServerMessage::Events(events),
    ]
}

/// They begin with the answer to a join.
pub fn server_sections() -> Vec<ServerMessage> {
    let (room, code) = (room_after_a_cup(), RoomCode::from_random(1));
    let (you, name) = ([ADA].into_iter().collect(), || "Ada".to_owned());
    let people = [(ADA, name())].into_iter().collect();
    let (look, heat) = (Look::default(), Some(2));
    let person = PersonInfo {
        id: ADA,
        name: name(),
        look,
        colour: 3,
        bot: false,
        heat,
        connected: true,
        ready: false,
    };
    let mut all = vec![
        ServerMessage::Welcome(Welcome {
            room: code,
            member: MemberId(1),
            you,
            people,
            resume: TOKEN,
        }),
        ServerMessage::RoomInfo(room.info().clone().into()),
    ];
    for (mode, arena, twist) in [
        (Mode::Classic, "village", "none"),
        (Mode::Catch, "rooftops", "golden"),
        (Mode::Teams, "pond", "snowball-fight"),
        (Mode::Together, "workshop", "lanterns"),
        (Mode::Delivery, "ridge", "none"),
    ] {
        all.extend(round_of(mode, arena, twist));
    }
    all.extend([
        ServerMessage::GameInfo(room.game().clone().into()),
        ServerMessage::Ornaments(room.tree().all().take(2).collect()),
        ServerMessage::Receipt(Receipt { first_tick: Tick(900), slack_ticks: -2 }),
        ServerMessage::Pong(4),
        ServerMessage::Emote(Emote { player: ADA, name: "bow".to_owned() }),
        ServerMessage::RoundTrips(vec![(MemberId(1), 40)]),
        ServerMessage::Rooms(vec![PublicRoom {
            code,
            players: 3,
            capacity: 8,
            phase: Phase::Playing,
        }]),
        ServerMessage::PublicUrl("https://example.org".to_owned()),
        ServerMessage::Fence(Fence(2)),
        ServerMessage::Nodes(vec!["wss://example.org/ws".to_owned()]),
        ServerMessage::Pause(60),
        ServerMessage::Party(room.party().clone().into()),
        ServerMessage::Table(room.table().to_vec()),
        ServerMessage::People(PeopleUpdate {
            is_whole: false,
            changed: vec![person],
            gone: vec![PlayerId(9)],
        }),
        ServerMessage::LiveTable(vec![LiveRow {
            player: ADA,
            name: name(),
            colour: 3,
            points: 18,
            playing: Some((2, 7)),
        }]),
        ServerMessage::SkyGift(SkyGift { item: ItemId(72), from: ADA, name: name() }),
        ServerMessage::Guessed(ADA),
        ServerMessage::Cheers(vec![(ADA, 12)]),
        ServerMessage::Offers(
            OffersUpdate {
                arenas: vec!["pond".to_owned()],
                mix: vec!["pond".to_owned()],
                gone: vec!["harbour".to_owned()],
                added: catalogue().arena("pond").into_iter().cloned().collect(),
                ..OffersUpdate::default()
            }
            .into(),
        ),
        ServerMessage::Refusal(Refusal::NotHost(RoomAction::EndCup)),
        // The last of its enum, so that a new one anywhere shows.
        ServerMessage::Refusal(Refusal::NoNodeForRoom),
        ServerMessage::Redirect("wss://example.org/ws".to_owned()),
    ]);
    all
}

pub fn bytes_of(write: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes);
    bytes
}

/// All that two programs of one binary version must agree on, a line for each thing.
pub fn pinned_text(simulation_pins: &str) -> String {
    let line = |label: &str, bytes: Vec<u8>| {
        format!("{label} {}\n", bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>())
    };
    let requests =
        client_sections().into_iter().map(|one| line("client", bytes_of(|to| one.write_to(to))));
    let answers =
        server_sections().into_iter().map(|one| line("server", bytes_of(|to| one.write_to(to))));
    let simulation = simulation_pins.bytes().fold(0, |sum, byte| lot(sum, byte.into()));
    let rest = [
        line("checkpoint", room_after_a_cup().checkpoint()),
        line("simulation", simulation.to_be_bytes().into()),
    ];
    requests.chain(answers).chain(rest).collect()
}
