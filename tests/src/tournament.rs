//! Rounds between bots in a real room, with no network.

use giftfall_shared::bot::{Bot, Plan, Sight, Strategy};
use giftfall_shared::protocol::json::Request;
use giftfall_shared::protocol::{BotStrength, ClientMessage, ResumeToken};
use giftfall_shared::room::{Protocol, Room};
use giftfall_shared::sim::{Event, Input, Item, Length, Phase, VILLAGE_WIDTH, World, falls_to};

use crate::simulated::{Pilot, join_as, settings};

/// 200 ms, the same as a hard bot's.
const REACTION_TICKS: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The game's own bot.
    Planner(BotStrength),
    /// Keeps to one lane, as wide as its share of the arena.
    Camper,
    /// Runs at the nearest gift.
    Chaser,
    Statue,
}

impl Style {
    pub fn pilot(self, seed: u64) -> Pilot {
        fn fly(mut bot: Bot<impl Strategy + Send + 'static>) -> Pilot {
            Box::new(move |world, rules, id| bot.input(world, rules, id))
        }
        match self {
            Self::Planner(strength) => fly(Bot::of_strength(strength, seed)),
            Self::Camper => fly(Bot::new(Camper { home: None }, REACTION_TICKS, seed)),
            Self::Chaser => fly(Bot::new(Chaser, REACTION_TICKS, seed)),
            Self::Statue => Box::new(|_, _, _| Input::default()),
        }
    }
}

struct Camper {
    home: Option<Length>,
}

impl Strategy for Camper {
    fn plan(&mut self, sight: &Sight, _: &mut fastrand::Rng) -> Plan {
        let home = *self.home.get_or_insert(sight.me.x.position);
        let half_lane = Length(VILLAGE_WIDTH.0 / (sight.rivals().count() as i32 + 1) / 2);
        let next = (sight.items().filter(|item| item.kind.is_present()))
            .filter_map(|item| falls_to(item, sight.rules.catching.top, sight.rules))
            .filter(|passage| (passage.x - home).abs() <= half_lane)
            .min_by_key(|passage| passage.in_ticks);
        match next {
            Some(next) => {
                Plan { arrive_by: Some(sight.now().after(next.in_ticks)), ..Plan::walk_to(next.x) }
            }
            None => Plan::walk_to(home),
        }
    }
}

struct Chaser;

impl Strategy for Chaser {
    fn plan(&mut self, sight: &Sight, _: &mut fastrand::Rng) -> Plan {
        let distance = |item: &&Item| {
            let offset = item.position() - sight.me.position();
            i64::from(offset.x.0).pow(2) + i64::from(offset.y.0).pow(2)
        };
        let nearest = sight.items().filter(|item| item.kind.is_present()).min_by_key(distance);
        let x = nearest.map_or(sight.me.x.position, |item| item.x.position);
        Plan { arrive_by: Some(sight.now()), ..Plan::walk_to(x) }
    }
}

/// Plays one round, showing `watch` every tick and its events. Returns the scores by seat.
pub fn play(
    styles: &[Style],
    seconds: u16,
    seed: u64,
    mut watch: impl FnMut(&World, &[Event]),
) -> Vec<u16> {
    let (mut room, mut random) =
        (Room::new(settings(seconds, seed)), fastrand::Rng::with_seed(seed));
    let mut seat = |style: &Style| {
        let member =
            room.join(&join_as(&["Robin"]), ResumeToken([0; 16]), Protocol::JsonV2).unwrap();
        (member, style.pilot(random.u64(..)))
    };
    let mut pilots: Vec<_> = styles.iter().map(&mut seat).collect();
    room.handle(pilots[0].0, Request::Common(ClientMessage::Start));
    while room.world().round.phase != Phase::Playing {
        room.tick();
    }
    let mut events = Vec::new();
    while room.world().round.phase == Phase::Playing {
        for (seat, (member, pilot)) in pilots.iter_mut().enumerate() {
            let input = pilot(room.world(), room.rules(), room.world().players[seat].id);
            room.handle(*member, Request::Input { tick: None, input });
        }
        room.tick().clone_into(&mut events);
        watch(room.world(), &events);
    }
    room.world().players.iter().map(|player| player.status.score).collect()
}

/// The mean score of `one` over that of `other`, at tables that they share half and half.
pub fn score_ratio(one: Style, other: Style, players: usize, seconds: u16, rounds: u64) -> f64 {
    let totals = crate::report::on_all_cores(rounds, |seed| {
        let mut styles = [one, other].repeat(players / 2);
        fastrand::Rng::with_seed(seed).shuffle(&mut styles);
        let scores = play(&styles, seconds, seed, |_, _| {});
        [one, other].map(|side| {
            let own = styles.iter().zip(&scores).filter(|(style, _)| **style == side);
            own.map(|(_, &score)| f64::from(score)).sum::<f64>()
        })
    });
    let sum = |side: usize| totals.iter().map(|round| round[side]).sum::<f64>();
    sum(0) / sum(1)
}
