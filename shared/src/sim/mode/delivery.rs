//! Gifts go into the sack, and count once they are in the sleigh.
//!
//! The sleigh is in flight for most of the time, and pays double to whoever is there as it lands. A
//! heavy sack slows its owner. So the game is in judging how many more gifts there is time for.

use serde::{Deserialize, Serialize};

use super::{Counts, Format, Goal, ModeState, ModeSummary, Shuffle, TickEnd, catch};
use crate::sim::{
    Event, Happening, Length, Phase, Player, PlayerId, Point, Round, Rules, Tick, Timetable, World,
};

pub(super) const FORMAT: Format = Format {
    name: "delivery",
    shuffle: Shuffle { as_first: false, ..catch::FORMAT.shuffle },
    tune,
    begin: |_| ModeState::Delivery(Delivery::default()),
    ..catch::FORMAT
};

fn tune(rules: &mut Rules) {
    // The sleigh is busy here, and drops no trails.
    rules.arena.trails.clear();
    rules.specials.timetable =
        Some(Timetable { flight_ticks: 495, parked_ticks: 180, express_ticks: 30 });
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Delivery {
    pub sacks: Counts,
}

impl Delivery {
    pub const HEAVY_SACK: u16 = 6;
    pub const FULL_SACK: u16 = 18;

    /// What a sack pays beyond its gifts.
    pub fn bonus(gifts: u16, is_express: bool) -> u16 {
        if is_express { gifts } else { 0 }
    }
}

impl Goal for Delivery {
    fn summary(&self, world: &World, rules: &Rules) -> ModeSummary {
        ModeSummary::Delivery { sleigh: Depot::of(&world.round, world.tick, rules) }
    }

    fn can_take_a_gift(&self, player: &Player) -> bool {
        self.carried_by(player.id) < Self::FULL_SACK
    }

    fn carried_by(&self, player: PlayerId) -> u16 {
        self.sacks.of(player)
    }

    fn credit(&mut self, player: &mut Player, gifts: i16) {
        self.sacks.set(player.id, self.carried_by(player.id).saturating_add_signed(gifts));
    }

    fn spill(&self, victim: &Player, _: &World, _: &Rules) -> u16 {
        self.carried_by(victim.id).div_ceil(2)
    }

    fn end_tick(&mut self, TickEnd { tick, round, rules, players, events, .. }: TickEnd) {
        let depot = Depot::of(round, tick, rules);
        for player in players {
            let gifts = self.carried_by(player.id);
            let is_there = depot.is_some_and(|depot| depot.takes_from(player.position()));
            let delivers = is_there && gifts > 0 && !player.is_staggered(tick);
            if delivers {
                let points = Self::bonus(gifts, depot.is_some_and(|depot| depot.is_express()));
                self.sacks.set(player.id, 0);
                player.add_points(gifts.saturating_add(points));
                let by = player.id;
                events.push(Event::of_player(tick, player, Happening::Delivered { by, gifts }));
                if points > 0 {
                    events.push(Event::of_player(tick, player, Happening::Bonus { by, points }));
                }
            }
            player.set_slowed(!delivers && gifts >= Self::HEAVY_SACK, tick);
        }
    }
}

impl Timetable {
    /// Stretches the flight, so that a round of this length ends as a stop does.
    pub fn fit(&mut self, round_ticks: u32) {
        let turn_ticks = self.flight_ticks + self.parked_ticks;
        let turns = ((round_ticks + turn_ticks / 2) / turn_ticks).max(1);
        self.flight_ticks = round_ticks.div_ceil(turns).saturating_sub(self.parked_ticks);
    }
}

/// The sleigh, which goes round the arena's stops. Where it is follows from the round and the tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depot {
    /// Where it is parked, or is flying to.
    pub stop: Point,
    pub last_stop: Point,
    pub next_stop: Point,
    /// Zero once it is parked.
    pub lands_in_ticks: u32,
    pub leaves_in_ticks: u32,
    pub timetable: Timetable,
}

impl Depot {
    /// From how far it takes a sack, both across and up.
    pub const REACH: Length = Length::units(90);

    pub fn of(round: &Round, tick: Tick, rules: &Rules) -> Option<Self> {
        let (stops, timetable) = (&rules.arena.stops, rules.specials.timetable?);
        if round.phase != Phase::Playing || stops.is_empty() {
            return None;
        }
        let played = tick.since(round.began);
        let turn_ticks = timetable.flight_ticks.saturating_add(timetable.parked_ticks).max(1);
        let (turn, ticks) = (played / turn_ticks, played % turn_ticks);
        let index = turn as usize + round.draw_seed as usize % stops.len();
        let [last_stop, stop, next_stop] =
            [stops.len() - 1, 0, 1].map(|ahead| stops[(index + ahead) % stops.len()]);
        let lands_in_ticks = timetable.flight_ticks.saturating_sub(ticks);
        let leaves_in_ticks = turn_ticks - ticks;
        Some(Self { stop, last_stop, next_stop, lands_in_ticks, leaves_in_ticks, timetable })
    }

    /// How much longer it pays double, once it has landed.
    pub fn express_ticks_left(&self) -> u32 {
        let parked_for = self.timetable.parked_ticks.saturating_sub(self.leaves_in_ticks);
        self.timetable.express_ticks.saturating_sub(parked_for)
    }

    pub fn is_express(&self) -> bool {
        self.lands_in_ticks == 0 && self.express_ticks_left() > 0
    }

    pub fn takes_from(&self, feet: Point) -> bool {
        let offset = feet - self.stop;
        self.lands_in_ticks == 0 && offset.x.abs() <= Self::REACH && offset.y.abs() <= Self::REACH
    }
}
