//! Rounds between bots with no network.

mod rivals;

use giftfall_shared::bot::{Bot, Habits, Planner, Strategy};
use giftfall_shared::heat::{Heat, RoundSpec};
use giftfall_shared::protocol::json::JsonRequest;
use giftfall_shared::protocol::{BotStrength, Choice, ClientMessage, CupTable, ResumeToken};
use giftfall_shared::room::{Protocol, Room, RoomSettings, draw_round};
use giftfall_shared::sim::{Event, Help, Input, Phase, Rules, World};
pub use rivals::Home;
use rivals::{Camper, Chaser, KeenCamper, dawdler, script};

use crate::simulated::{Pilot, join_as};

pub const ROUND_SECONDS: u16 = 90;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// The game's own bot.
    Planner(BotStrength),
    Helped(BotStrength, Help),
    /// Only walks, and picks a gift every 0.75 s.
    Dawdler(Help),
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
            Self::Planner(strength) | Self::Helped(strength, _) => {
                pilot_of(Bot::of_strength(strength, seed))
            }
            Self::Habitual(habits) => {
                pilot_of(Bot::new(Planner::new(BotStrength::Hard, habits), quick, seed))
            }
            Self::Dawdler(_) => dawdler(),
            Self::Script => Box::new(script),
            Self::Camper => pilot_of(Bot::new(Camper::default(), quick, seed)),
            Self::KeenCamper(home) => pilot_of(Bot::new(KeenCamper::new(home), quick, seed)),
            Self::Chaser => pilot_of(Bot::new(Chaser, quick, seed)),
            Self::Statue => Box::new(|_, _, _| Input::default()),
        }
    }
}

/// One round, with a pilot for each player.
pub struct Bout {
    pub heat: Heat,
    pilots: Vec<Pilot>,
}

fn pilots_of(styles: &[Style], seed: u64) -> Vec<Pilot> {
    let mut random = fastrand::Rng::with_seed(seed);
    styles.iter().map(|style| style.pilot(random.u64(..))).collect()
}

impl Bout {
    pub fn new(choice: &Choice, styles: &[Style], seed: u64) -> Self {
        Self::of_styles(draw_round(choice, styles.len(), ROUND_SECONDS, seed), styles)
    }

    pub fn of_styles(spec: RoundSpec, styles: &[Style]) -> Self {
        let pilots = pilots_of(styles, spec.seed);
        let mut bout = Self::of_pilots(spec, pilots);
        for (style, player) in styles.iter().zip(bout.heat.world().players.clone()) {
            if let Style::Helped(_, help) | Style::Dawdler(help) = *style {
                bout.heat.set_help(player.id, help);
            }
        }
        bout
    }

    pub fn of_pilots(spec: RoundSpec, pilots: Vec<Pilot>) -> Self {
        Self { heat: Heat::new(spec.with_players(pilots.len())), pilots }
    }

    /// Shows `watch` every tick of play and its events. Returns the scores by seat.
    pub fn play(&mut self, mut watch: impl FnMut(&World, &[Event])) -> Vec<u16> {
        self.play_with(|heat, events| watch(heat.world(), events))
    }

    /// The same, for a watcher who takes a hand.
    pub fn play_with(&mut self, mut watch: impl FnMut(&mut Heat, &[Event])) -> Vec<u16> {
        let (Self { heat, pilots }, mut events) = (self, Vec::new());
        while heat.world().round.phase == Phase::Countdown {
            heat.step(|_| Input::default(), &mut events);
        }
        while !heat.is_over() {
            let mut inputs = inputs_of(pilots, heat.world(), heat.rules()).into_iter();
            events.clear();
            heat.step(|_| inputs.next().unwrap(), &mut events);
            watch(heat, &events);
        }
        heat.world().players.iter().map(|player| player.status.score).collect()
    }
}

fn inputs_of(pilots: &mut [Pilot], world: &World, rules: &Rules) -> Vec<Input> {
    pilots
        .iter_mut()
        .zip(&world.players)
        .map(|(pilot, player)| pilot(world, rules, player.id))
        .collect()
}

/// Plays a new room's cup, and returns its last table.
pub fn play_cup(styles: &[Style], seed: u64) -> CupTable {
    let mut room = Room::new(RoomSettings::private(ROUND_SECONDS, seed));
    let mut join =
        |_| room.join(&join_as(&["Robin"]), ResumeToken([0; 16]), Protocol::Json).unwrap();
    let (members, mut pilots): (Vec<_>, _) =
        (styles.iter().map(&mut join).collect(), pilots_of(styles, seed));
    room.handle(members[0], JsonRequest::Common(ClientMessage::Start));
    loop {
        if let Some(cup) = room.game().cup.as_ref().filter(|cup| cup.is_over) {
            return cup.clone();
        }
        if room.world().round.phase == Phase::Playing {
            for (&member, input) in
                members.iter().zip(inputs_of(&mut pilots, room.world(), room.rules()))
            {
                room.handle(member, JsonRequest::Input { tick: None, input });
            }
        }
        room.tick();
    }
}
