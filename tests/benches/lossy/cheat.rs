//! The best that we can do by holding input back, beside honest twins and with no delay at all.
//!
//! The cheat sends nothing while the server's guess is what it wants anyway, which costs it nothing and
//! keeps a gap open. When a rival takes a gift that it may have been after, it works out what it would have done had
//! that gift never been there, and sends that as late input.

use std::collections::VecDeque;

use giftfall_shared::bot::Bot;
use giftfall_shared::protocol::{
    BotStrength, Choice, ClientMessage, InputBatch, MemberId, ResumeToken,
};
use giftfall_shared::room::{Protocol, Room, RoomSettings};
use giftfall_shared::sim::*;
use giftfall_tests::report::on_all_cores;
use giftfall_tests::simulated::join_as;
use giftfall_tests::tournament::ROUND_SECONDS;

use crate::tally::{Outcome, Round};

/// How near a lost gift must be to have been the cheat's. Each is tried.
pub const REACHES: [i32; 3] = [150, 300, 600];
/// The server repeats a movement for the first, and keeps a gap open for the second.
const LONGEST_HOLD_TICKS: [u32; 2] = [15, 30];
/// Enough for a new bot's plan to have reached its hands.
const RUN_UP_TICKS: u32 = 24;
/// Anything less is not worth the budget.
const LEAST_GAIN: Length = Length::units(30);

struct Seat {
    member: MemberId,
    player: PlayerId,
    bot: Bot,
    cheats: bool,
    last_sent: (Tick, Movement),
}

impl Seat {
    fn send(&mut self, room: &mut Room, tick: Tick, input: Input) {
        let (mut message, inputs) = (Vec::new(), [input].into_iter().collect());
        ClientMessage::Input(InputBatch { player: self.player, first_tick: tick, inputs })
            .write_to(&mut message);
        room.handle_binary(self.member, &message);
        self.last_sent = (tick, input.movement);
    }

    fn play_a_tick(&mut self, room: &mut Room) {
        let (input, next) =
            (self.bot.input(room.world(), room.rules(), self.player), room.world().tick.next());
        let (sent, movement) = self.last_sent;
        let longest = LONGEST_HOLD_TICKS[usize::from(movement.direction == Direction::Still)];
        if !self.cheats || input != movement.into() || next.since(sent) > longest {
            self.send(room, next, input);
        }
    }

    /// `past` ends with the present world.
    fn think_again(&mut self, room: &mut Room, past: &VecDeque<World>, lost: ItemId) {
        let (base, rules) = (self.last_sent.0, room.rules());
        let mut bot = Bot::of_strength(BotStrength::Hard, lost.0.into());
        let (mut inputs, mut me) = (Vec::new(), None);
        let since = past.iter().filter(|world| world.tick >= base.before(RUN_UP_TICKS));
        for mut world in since.filter(|world| world.tick < room.world().tick).cloned() {
            world.items.retain(|item| item.id != lost);
            let own = world.player_mut(self.player).unwrap();
            me.iter().for_each(|moved| own.take_motion_of(moved));
            let mut moved = *own;
            let input = bot.input(&world, rules, self.player);
            if world.tick >= base {
                move_player(&mut moved, input, world.tick.next(), rules);
                inputs.push((world.tick.next(), input));
                me = Some(moved);
            }
        }
        let guessed = room.world().player(self.player).unwrap().x.position;
        if me.is_some_and(|me| (me.x.position - guessed).abs() >= LEAST_GAIN) {
            inputs.into_iter().for_each(|(tick, input)| self.send(room, tick, input));
            self.bot = bot;
        }
    }
}

fn play_a_round(choice: &Choice, reach: Length, seed: u64) -> Round {
    let settings = RoomSettings::private(ROUND_SECONDS, seed);
    let mut room = Room::new(RoomSettings { choice: choice.clone(), ..settings });
    let mut random = fastrand::Rng::with_seed(seed);
    let mut cheats: [bool; MAX_PLAYERS] = std::array::from_fn(|seat| seat % 2 == 0);
    random.shuffle(&mut cheats);
    let members = [(); MAX_PLAYERS].map(|()| {
        let token = ResumeToken(random.u128(..).to_le_bytes());
        room.join(&join_as(&["Bot"]), token, Protocol::Binary).unwrap()
    });
    room.advance();
    room.handle_text(members[0], r#"{"start":true}"#);
    while room.world().round.phase != Phase::Playing {
        room.advance();
    }
    let seat = |(member, cheats)| Seat {
        member,
        player: room.info().seats.iter().find(|seat| seat.member == Some(member)).unwrap().player,
        bot: Bot::of_strength(BotStrength::Hard, random.u64(..)),
        cheats,
        last_sent: Default::default(),
    };
    let mut seats: Vec<_> = members.into_iter().zip(cheats).map(seat).collect();
    let mut past = VecDeque::new();
    while room.world().round.phase == Phase::Playing {
        let now = room.world().tick;
        past.push_back(room.world().clone());
        past.pop_front_if(|world| now.since(world.tick) > 64);
        let events: Vec<_> =
            room.events().iter().filter(|event| event.tick == now).copied().collect();
        for seat in &mut seats {
            let x = room.world().player(seat.player).unwrap().x.position;
            let is_lost = |event: &&Event| {
                matches!(event.what, Happening::Caught { by, .. } if by != seat.player)
                    && (event.at.x - x).abs() <= reach
            };
            if let Some(lost) = events.iter().find(is_lost).filter(|_| seat.last_sent.0 < now) {
                seat.think_again(&mut room, &past, lost.item);
            }
            seat.play_a_tick(&mut room);
        }
        room.tick();
    }
    let side = |cheats| {
        let scores = seats.iter().filter(|seat| seat.cheats == cheats);
        let score = |seat: &Seat| room.world().player(seat.player).unwrap().status.score.into();
        scores.map(|seat| Outcome { score: score(seat), ..Outcome::default() }).collect()
    };
    Round { near: side(false), far: side(true) }
}

pub fn play(choice: &Choice, reach: i32, rounds: usize) -> Vec<Round> {
    on_all_cores(rounds as u64, |seed| play_a_round(choice, Length::units(reach), seed))
}
