//! Each player's round in figures, kept from its events. Whoever leaves keeps their entry.

use super::awards::Tricks;
use crate::protocol::{Account, STREAK_TICKS, Scorecard, SeatInfo};
use crate::sim::{Event, Happening, ItemId, ItemKind, Phase, Player, PlayerId, Rules, Tick, World};

#[derive(Debug)]
pub struct Entry {
    /// As the result is to show it, should they leave.
    pub seat: SeatInfo,
    pub score: u16,
    pub card: Scorecard,
    pub tricks: Tricks,
    pub streak: u16,
    pub last_catch: Tick,
    /// The gift that they spilled last.
    pub spill: Option<ItemId>,
}

impl Entry {
    pub fn new(seat: SeatInfo, score: u16) -> Self {
        let seat = SeatInfo { ready: false, connected: false, ..seat };
        Self {
            seat,
            score,
            card: Scorecard::default(),
            tricks: Tricks::default(),
            streak: 0,
            last_catch: Tick(0),
            spill: None,
        }
    }

    pub fn account(&self) -> Account {
        Account { player: self.seat.player, extra: self.tricks.extra, spilled: self.tricks.spilled }
    }
}

#[derive(Debug, Default)]
pub struct Scoring {
    pub entries: Vec<Entry>,
}

impl Scoring {
    pub fn begin(seats: impl IntoIterator<Item = SeatInfo>) -> Self {
        Self { entries: seats.into_iter().map(|seat| Entry::new(seat, 0)).collect() }
    }

    /// Call after each step, with that step's events.
    pub fn note(&mut self, world: &World, events: &[Event], rules: &Rules) {
        if world.round.phase != Phase::Playing {
            return;
        }
        for event in events {
            match event.what {
                Happening::Caught { by, rival } if event.kind.is_present() => {
                    let was_contested =
                        rival.and_then(|id| world.player(id)).is_some_and(|rival| {
                            (rival.x.position - event.at.x).abs() <= rules.catching.half_width
                        });
                    let was_spilled = self.entries.iter().any(|entry| {
                        let from = entry.seat.player;
                        from != by
                            && (entry.spill == Some(event.item)
                                || event.item.player() == Some(from))
                    });
                    let catcher = world.player(by);
                    self.update(by, world, |entry| {
                        let goes_on = event.tick.since(entry.last_catch) <= STREAK_TICKS;
                        entry.streak = if goes_on { entry.streak + 1 } else { 1 };
                        entry.last_catch = event.tick;
                        entry.card.catches += 1;
                        entry.tricks.extra += event.kind.value(rules).saturating_sub(1);
                        entry.tricks.air_catches +=
                            u16::from(catcher.is_some_and(Player::is_airborne));
                        entry.tricks.belly_catches +=
                            u16::from(catcher.is_some_and(Player::is_gliding));
                        entry.card.steals += u16::from(was_contested || was_spilled);
                        entry.card.best_streak = entry.card.best_streak.max(entry.streak);
                    });
                }
                Happening::Caught { by, .. } if matches!(event.kind, ItemKind::Power(_)) => {
                    self.update(by, world, |entry| entry.tricks.power_ups += 1);
                }
                Happening::Hit { player, thrower, spilled } => {
                    self.note_hit(player, thrower, spilled, event, world)
                }
                Happening::Bowled { player, by, spilled } => {
                    self.note_hit(player, Some(by), spilled, event, world);
                    self.update(by, world, |entry| entry.tricks.bowls += 1);
                }
                Happening::Delivered { by, gifts } => self.update(by, world, |entry| {
                    entry.tricks.biggest_delivery = entry.tricks.biggest_delivery.max(gifts);
                }),
                _ => {}
            }
        }
        self.sample_scores(world);
    }

    fn note_hit(
        &mut self,
        player: PlayerId,
        by: Option<PlayerId>,
        spilled: u8,
        event: &Event,
        world: &World,
    ) {
        self.update(player, world, |entry| {
            entry.streak = 0;
            entry.spill = Some(event.item.successor());
            entry.card.hits_taken += 1;
            entry.tricks.spilled += u16::from(spilled);
        });
        if let Some(by) = by {
            self.update(by, world, |entry| entry.card.hits_dealt += 1);
        }
    }

    fn sample_scores(&mut self, world: &World) {
        let length = u64::from(world.round.ends.map_or(0, |ends| ends.since(world.round.began)));
        let played = u64::from(world.tick.since(world.round.began));
        let is_due = |Entry { card: Scorecard { scores, .. }, .. }: &Entry| {
            played * scores.capacity() as u64 >= (scores.len() as u64 + 1) * length
        };
        // Everyone is sampled together.
        if self.entries.first().is_some_and(is_due) {
            for entry in &mut self.entries {
                let _ = entry.card.scores.try_push(entry.score);
            }
        }
    }

    fn update(&mut self, player: PlayerId, world: &World, change: impl FnOnce(&mut Entry)) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.seat.player == player) {
            entry.score = world.player(player).map_or(entry.score, |player| player.status.score);
            change(entry);
        }
    }
}
