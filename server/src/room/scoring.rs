//! Each player's round in figures, kept from its events.

use giftfall_shared::protocol::{STREAK_TICKS, Scorecard};
use giftfall_shared::sim::{Event, Happening, ItemId, Phase, PlayerId, Rules, Tick, World};
use serde::{Deserialize, Serialize};

use crate::prefetch::prefetch;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry {
    player: PlayerId,
    card: Scorecard,
    streak: u16,
    last_catch: Tick,
    /// The gift that they spilled last.
    spill: Option<ItemId>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Scoring(Vec<Entry>);

impl Scoring {
    pub fn begin(world: &World) -> Self {
        let entry = |player| Entry {
            player,
            card: Scorecard::default(),
            streak: 0,
            last_catch: Tick(0),
            spill: None,
        };
        Self(world.players.iter().map(|player| entry(player.id)).collect())
    }

    pub fn prefetch(&self) {
        prefetch(self.0.as_slice());
    }

    /// Call after each step, with that step's events.
    pub fn note(&mut self, world: &World, events: &[Event], rules: &Rules) {
        if world.round.phase != Phase::Playing {
            return;
        }
        for event in events {
            match event.what {
                Happening::Caught { by, rival } if event.kind.is_present() => {
                    let rival = rival.and_then(|id| world.player(id));
                    let is_steal = rival.is_some_and(|rival| {
                        (rival.x.position - event.at.x).abs() <= rules.catching.half_width
                    }) || self
                        .0
                        .iter()
                        .any(|entry| entry.player != by && entry.spill == Some(event.item));
                    self.update(by, |entry| {
                        let goes_on = event.tick.since(entry.last_catch) <= STREAK_TICKS;
                        (entry.streak, entry.last_catch) =
                            (if goes_on { entry.streak + 1 } else { 1 }, event.tick);
                        entry.card.catches += 1;
                        entry.card.steals += u16::from(is_steal);
                        entry.card.best_streak = entry.card.best_streak.max(entry.streak);
                    });
                }
                Happening::Hit { player, thrower, .. } => {
                    self.update(player, |entry| {
                        (entry.streak, entry.spill) = (0, Some(event.item.successor()));
                        entry.card.hits_taken += 1;
                    });
                    thrower
                        .into_iter()
                        .for_each(|id| self.update(id, |entry| entry.card.hits_dealt += 1));
                }
                _ => {}
            }
        }
        self.sample_scores(world);
    }

    fn sample_scores(&mut self, world: &World) {
        let length = world.round.ends.map_or(0, |ends| ends.since(world.round.began)) as usize;
        let played = world.tick.since(world.round.began) as usize;
        for Entry { player, card: Scorecard { scores, .. }, .. } in &mut self.0 {
            if played * scores.capacity() >= (scores.len() + 1) * length
                && let Some(player) = world.player(*player)
            {
                let _ = scores.try_push(player.status.score);
            }
        }
    }

    fn update(&mut self, player: PlayerId, change: impl FnOnce(&mut Entry)) {
        if let Some(entry) = self.0.iter_mut().find(|entry| entry.player == player) {
            change(entry);
        }
    }

    pub fn card(&self, player: PlayerId) -> Scorecard {
        self.0
            .iter()
            .find(|entry| entry.player == player)
            .map(|entry| entry.card.clone())
            .unwrap_or_default()
    }
}
