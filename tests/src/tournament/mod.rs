//! Rounds between bots in a real room, with no network.

mod rivals;

use giftfall_shared::bot::{Bot, Habits, Planner, Strategy};
use giftfall_shared::protocol::json::Request;
use giftfall_shared::protocol::{BotStrength, Choice, ClientMessage, MemberId, ResumeToken};
use giftfall_shared::room::{Protocol, Room, RoomSettings};
use giftfall_shared::sim::{Event, Help, Input, Phase, World};
pub use rivals::Home;
use rivals::{Camper, Chaser, KeenCamper, script};

use crate::simulated::{Pilot, join_as};

pub const ROUND_SECONDS: u16 = 90;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// The game's own bot.
    Planner(BotStrength),
    /// The same, with both levels of the helping hand.
    Helped(BotStrength),
    /// A hard bot with some part of its judgement replaced by a rule.
    Habitual(Habits),
    /// The policy of `docs/bot.py`, with no delay.
    Script,
    /// Keeps to one lane, as wide as its share of the arena.
    Camper,
    /// The same, but it jumps and dodges, and has chosen its lane.
    KeenCamper(Home),
    /// Runs at the nearest gift.
    Chaser,
    Statue,
}

pub fn pilot_of(mut bot: Bot<impl Strategy + Send + 'static>) -> Pilot {
    Box::new(move |world, rules, id| bot.input(world, rules, id))
}

impl Style {
    pub fn pilot(self, seed: u64) -> Pilot {
        let quick = BotStrength::Hard.reaction_ticks();
        match self {
            Self::Planner(strength) | Self::Helped(strength) => {
                pilot_of(Bot::of_strength(strength, seed))
            }
            Self::Habitual(habits) => {
                pilot_of(Bot::new(Planner::new(BotStrength::Hard, habits), quick, seed))
            }
            Self::Script => Box::new(script),
            Self::Camper => pilot_of(Bot::new(Camper::default(), quick, seed)),
            Self::KeenCamper(home) => pilot_of(Bot::new(KeenCamper::new(home), quick, seed)),
            Self::Chaser => pilot_of(Bot::new(Chaser, quick, seed)),
            Self::Statue => Box::new(|_, _, _| Input::default()),
        }
    }
}

/// A room that has been started, with a pilot in each seat.
pub struct Table {
    pub room: Room,
    seats: Vec<(MemberId, Pilot)>,
}

impl Table {
    pub fn new(choice: &Choice, styles: &[Style], seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let pilots = styles.iter().map(|style| style.pilot(random.u64(..)));
        let mut table = Self::of_pilots(choice, pilots, seed);
        for (style, (member, _)) in styles.iter().zip(&table.seats) {
            if matches!(style, Style::Helped(_)) {
                table.room.handle(*member, Request::Help(Help::NoHits));
            }
        }
        table
    }

    pub fn of_pilots(choice: &Choice, pilots: impl Iterator<Item = Pilot>, seed: u64) -> Self {
        let settings = RoomSettings::private(ROUND_SECONDS, seed);
        let mut room = Room::new(RoomSettings { choice: choice.clone(), ..settings });
        let mut join = || room.join(&join_as(&["Robin"]), ResumeToken([0; 16]), Protocol::JsonV2);
        let seats: Vec<_> = pilots.map(|pilot| (join().unwrap(), pilot)).collect();
        room.handle(seats[0].0, Request::Common(ClientMessage::Start));
        Self { room, seats }
    }

    /// Plays the next round, showing `watch` every tick and its events. Returns the scores by seat.
    pub fn play(&mut self, mut watch: impl FnMut(&World, &[Event])) -> Vec<u16> {
        let Self { room, seats } = self;
        while room.world().round.phase != Phase::Playing {
            room.tick();
        }
        let mut events = Vec::new();
        while room.world().round.phase == Phase::Playing {
            for (seat, (member, pilot)) in seats.iter_mut().enumerate() {
                let input = pilot(room.world(), room.rules(), room.world().players[seat].id);
                room.handle(*member, Request::Input { tick: None, input });
            }
            room.tick().clone_into(&mut events);
            watch(room.world(), &events);
        }
        room.world().players.iter().map(|player| player.status.score).collect()
    }
}
