//! Each player's round in figures, kept from its events. Whoever leaves keeps theirs.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::sim::{
    Event, Happening, ItemKind, PASS_POINTS, Player, PlayerId, Rules, TICKS_PER_SECOND, Team, World,
};

/// Catches no further apart than this, with no hit between them, make a streak.
pub const STREAK_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// The figures that a result shows. `docs/playing.md` defines them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scorecard {
    pub catches: u16,
    pub steals: u16,
    pub hits_dealt: u16,
    pub hits_taken: u16,
    pub best_streak: u16,
    /// The score at even intervals, the last of them at the buzzer.
    pub scores: ArrayVec<u16, 30>,
}

/// All that is counted of one player's round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Performance {
    pub player: PlayerId,
    pub team: Option<Team>,
    pub score: u16,
    pub card: Scorecard,
    /// What bundles and golden gifts counted for beyond one each, and what passes and deliveries added.
    pub extra: u16,
    /// With the passes that no team-mate caught.
    pub spilled: u16,
    pub head_start: u16,
    pub air_catches: u16,
    pub sliding_catches: u16,
    pub rivals_bowled: u16,
    pub power_ups: u16,
    pub biggest_delivery: u16,
    pub passes: u16,
    pub tallest_stack: u16,
    pub ornaments_hung: u16,
    pub parcels_snatched: u16,
    streak: u16,
    /// Counted from the start of play.
    last_catch_ticks: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Scoring {
    pub performances: Vec<Performance>,
}

fn add(count: &mut u16, more: impl Into<u16>) {
    *count = count.saturating_add(more.into());
}

impl Performance {
    fn of(player: &Player) -> Self {
        Self {
            player: player.id,
            team: player.team,
            score: player.status.score,
            card: Scorecard::default(),
            extra: 0,
            spilled: 0,
            head_start: player.status.score,
            air_catches: 0,
            sliding_catches: 0,
            rivals_bowled: 0,
            power_ups: 0,
            biggest_delivery: 0,
            passes: 0,
            tallest_stack: 0,
            ornaments_hung: 0,
            parcels_snatched: 0,
            streak: 0,
            last_catch_ticks: 0,
        }
    }

    fn note_gift(&mut self, event: &Event, rival: Option<PlayerId>, world: &World, rules: &Rules) {
        let ticks = event.tick.since(world.round.began);
        if ticks.saturating_sub(self.last_catch_ticks) > STREAK_TICKS {
            self.streak = 0;
        }
        self.last_catch_ticks = ticks;
        add(&mut self.streak, 1_u16);
        self.card.best_streak = self.card.best_streak.max(self.streak);

        let was_contested = rival.and_then(|id| world.player(id)).is_some_and(|rival| {
            (rival.x.position - event.at.x).abs() <= rules.catching.half_width
        });
        let (owner, catcher) =
            (event.item.player().and_then(|id| world.player(id)), world.player(self.player));
        let was_spilled = owner
            .zip(catcher)
            .is_some_and(|(owner, catcher)| world.mode.are_rivals(owner, catcher));
        add(&mut self.card.catches, 1_u16);
        add(&mut self.card.steals, was_contested || was_spilled);
        add(&mut self.extra, event.kind.value(rules).saturating_sub(1));
        add(&mut self.air_catches, catcher.is_some_and(Player::is_airborne));
        add(&mut self.sliding_catches, catcher.is_some_and(Player::is_gliding));
    }
}

impl Scoring {
    pub fn begin(players: &[Player]) -> Self {
        Self { performances: players.iter().map(Performance::of).collect() }
    }

    /// Call after each step of play, with that step's events.
    pub fn note(&mut self, world: &World, events: &[Event], rules: &Rules) {
        self.count(world, events, rules);
        self.sample_scores(world);
    }

    /// Call with what the mode has settled at the buzzer.
    pub fn close(&mut self, world: &World, events: &[Event], rules: &Rules) {
        self.count(world, events, rules);
        for own in &mut self.performances {
            if let Some(last) = own.card.scores.last_mut() {
                *last = own.score;
            }
        }
    }

    fn count(&mut self, world: &World, events: &[Event], rules: &Rules) {
        for event in events {
            match event.what {
                Happening::Caught { by, .. } if matches!(event.kind, ItemKind::Power(_)) => {
                    self.update(by, |own| add(&mut own.power_ups, 1_u16));
                }
                Happening::Caught { by, rival }
                    if event.kind.is_present() || event.kind == rules.spawning.staple =>
                {
                    self.update(by, |own| own.note_gift(event, rival, world, rules));
                }
                Happening::Hit { player, thrower, spilled } => {
                    self.note_hit(player, thrower, spilled)
                }
                Happening::Bowled { player, by, spilled } => {
                    self.note_hit(player, Some(by), spilled);
                    self.update(by, |own| add(&mut own.rivals_bowled, 1_u16));
                }
                Happening::Burst { player, .. } => self.note_hit(player, None, 0),
                Happening::Delivered { by, gifts } => {
                    self.update(by, |own| own.biggest_delivery = own.biggest_delivery.max(gifts));
                }
                Happening::Bonus { by, points } => {
                    self.update(by, |own| add(&mut own.extra, points))
                }
                Happening::Thrown { by } if event.kind.is_present() => {
                    self.update(by, |own| add(&mut own.spilled, 1_u16));
                }
                Happening::Passed { from, .. } => self.update(from, |own| {
                    own.spilled = own.spilled.saturating_sub(1);
                    add(&mut own.extra, PASS_POINTS - 1);
                    add(&mut own.passes, 1_u16);
                }),
                Happening::SetDown { by, height } => {
                    self.update(by, |own| own.tallest_stack = own.tallest_stack.max(height));
                }
                Happening::Toppled { player } => {
                    self.update(player, |own| add(&mut own.spilled, 1_u16))
                }
                Happening::Hung { by, .. } => {
                    self.update(by, |own| add(&mut own.ornaments_hung, 1_u16))
                }
                Happening::Snatched { by, .. } => self.update(by, |own| {
                    add(&mut own.parcels_snatched, 1_u16);
                    add(&mut own.card.steals, 1_u16);
                }),
                _ => {}
            }
        }
        for (index, player) in world.players.iter().enumerate() {
            match self.performances.get_mut(index).filter(|own| own.player == player.id) {
                Some(own) => own.score = player.status.score,
                None => self.update(player.id, |own| own.score = player.status.score),
            }
        }
    }

    fn note_hit(&mut self, player: PlayerId, by: Option<PlayerId>, spilled: u8) {
        self.update(player, |own| {
            own.streak = 0;
            add(&mut own.card.hits_taken, 1_u16);
            add(&mut own.spilled, spilled);
        });
        if let Some(by) = by {
            self.update(by, |own| add(&mut own.card.hits_dealt, 1_u16));
        }
    }

    fn sample_scores(&mut self, world: &World) {
        let length = u64::from(world.round.ticks_left(world.round.began).unwrap_or(0));
        let played = u64::from(world.tick.since(world.round.began));
        let is_due = |Performance { card: Scorecard { scores, .. }, .. }: &Performance| {
            played * scores.capacity() as u64 >= (scores.len() as u64 + 1) * length
        };
        // Everyone is sampled together.
        if self.performances.first().is_some_and(is_due) {
            for own in &mut self.performances {
                let _ = own.card.scores.try_push(own.score);
            }
        }
    }

    fn update(&mut self, player: PlayerId, change: impl FnOnce(&mut Performance)) {
        if let Some(own) = self.performances.iter_mut().find(|own| own.player == player) {
            change(own);
        }
    }
}
