//! A room in play allocates nothing on a tick but the buffer of each outgoing message.

use giftfall_shared::protocol::{BotStrength, ClientMessage, InputBatch, ResumeToken, ServerInfo};
use giftfall_shared::room::{Protocol, Room};
use giftfall_shared::sim::{Phase, Rules};
use giftfall_tests::simulated::{join_as, settings};
use giftfall_tests::tournament::Style;

#[test]
fn a_round_of_clients_and_bots_allocates_only_its_outgoing_buffers() {
    let mut room = Room::new(settings(90, 7));
    let mut clients: Vec<_> = (0..5)
        .map(|seed| {
            let member =
                room.join(&join_as(&["Ada"]), ResumeToken([seed; 16]), Protocol::Binary).unwrap();
            let player = room.world().players.last().unwrap().id;
            (member, player, Style::Planner(BotStrength::Hard).pilot(seed.into()), Vec::new())
        })
        .collect();
    room.handle_text(clients[0].0, r#"{"bots":3}"#);
    room.handle_text(clients[0].0, r#"{"start":true}"#);

    let server = ServerInfo::default();
    let mut frames_of_play = 0;
    while room.world().round.phase != Phase::Results {
        let (world, was_playing) = (room.world(), room.world().round.phase == Phase::Playing);
        for (_, player, pilot, message) in &mut clients {
            let inputs = [(); 2].map(|()| pilot(world, &Rules::default(), *player)).into();
            message.clear();
            ClientMessage::Input(InputBatch {
                player: *player,
                first_tick: world.tick.next(),
                inputs,
            })
            .write_to(message);
            ClientMessage::Ping(1).write_to(message);
            ClientMessage::Ack(world.tick).write_to(message);
        }
        let simulating = allocation_counter::measure(|| {
            clients.iter().for_each(|(member, .., message)| room.handle_binary(*member, message));
            room.advance();
        });
        let sending = allocation_counter::measure(|| {
            clients.iter().for_each(|client| room.transmit(client.0, &server, drop))
        });
        if was_playing && room.world().round.phase == Phase::Playing {
            frames_of_play += 1;
            assert_eq!(
                (simulating.count_total, sending.count_total),
                (0, 5),
                "at {:?}",
                room.world().tick
            );
        }
    }
    assert_eq!((frames_of_play, room.world().players.len()), (2699, 8));
}
