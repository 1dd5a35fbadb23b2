//! An award for everyone at the end of a cup. Each states a fact about its owner's play.

use serde::{Deserialize, Serialize};

use crate::heat::Performance;
use crate::protocol::{Award, AwardKind, CupRow};
use crate::sim::{PlayerId, Rank};

/// One player's cup in figures.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct CupStats {
    pub gifts: u16,
    rounds: u16,
    wins: u16,
    catches: u16,
    air_catches: u16,
    sliding_catches: u16,
    steals: u16,
    hits_dealt: u16,
    hits_taken: u16,
    rivals_bowled: u16,
    power_ups: u16,
    best_streak: u16,
    best_round: u16,
    biggest_delivery: u16,
}

impl CupStats {
    pub fn add_round(&mut self, round: &Performance, rank: &Rank) {
        for (sum, more) in [
            (&mut self.gifts, rank.score),
            (&mut self.rounds, 1),
            (&mut self.wins, rank.is_winning.into()),
            (&mut self.catches, round.card.catches),
            (&mut self.air_catches, round.air_catches),
            (&mut self.sliding_catches, round.sliding_catches),
            (&mut self.steals, round.card.steals),
            (&mut self.hits_dealt, round.card.hits_dealt),
            (&mut self.hits_taken, round.card.hits_taken),
            (&mut self.rivals_bowled, round.rivals_bowled),
            (&mut self.power_ups, round.power_ups),
        ] {
            *sum = sum.saturating_add(more);
        }
        self.best_streak = self.best_streak.max(round.card.best_streak);
        self.best_round = self.best_round.max(rank.score);
        self.biggest_delivery = self.biggest_delivery.max(round.biggest_delivery);
    }
}

/// An award, and the figure that it goes by.
type Category = (AwardKind, fn(&CupStats) -> u16);

/// For whoever has the highest figure. In order of how much each is worth telling.
const RECORDS: [Category; 11] = [
    (AwardKind::MostCatches, |stats| stats.catches),
    (AwardKind::MostBowled, |stats| stats.rivals_bowled),
    (AwardKind::MostSteals, |stats| stats.steals),
    (AwardKind::MostAirCatches, |stats| stats.air_catches),
    (AwardKind::MostSlidingCatches, |stats| stats.sliding_catches),
    (AwardKind::LongestStreak, |stats| stats.best_streak),
    (AwardKind::MostThrowsOnTarget, |stats| stats.hits_dealt.saturating_sub(stats.rivals_bowled)),
    (AwardKind::BiggestDelivery, |stats| stats.biggest_delivery),
    (AwardKind::MostPowerUps, |stats| stats.power_ups),
    (AwardKind::BestRound, |stats| stats.best_round),
    (AwardKind::MostHitsTaken, |stats| stats.hits_taken),
];

/// For those who hold no record. Everyone with a row has played a round.
const FACTS: [Category; 8] = [
    (AwardKind::RoundsWon, |stats| stats.wins),
    (AwardKind::HitsDealt, |stats| stats.hits_dealt),
    (AwardKind::Steals, |stats| stats.steals),
    (AwardKind::AirCatches, |stats| stats.air_catches),
    (AwardKind::Streak, |stats| stats.best_streak),
    (AwardKind::Catches, |stats| stats.catches),
    (AwardKind::HitsTaken, |stats| stats.hits_taken),
    (AwardKind::RoundsPlayed, |stats| stats.rounds),
];

/// From the foot of the table up, so that a shared record goes to whoever needs it more.
pub fn give(rows: &mut [CupRow], stats: &[(PlayerId, CupStats)]) {
    let mut given = Vec::new();
    for row in rows.iter_mut().rev() {
        let Some((_, own)) = stats.iter().find(|(player, _)| *player == row.player) else {
            continue;
        };
        let is_so = |(_, count): &&Category| count(own) > 0;
        let holds =
            |(_, count): &&Category| stats.iter().all(|(_, other)| count(other) <= count(own));
        let earned = RECORDS.iter().filter(holds).chain(&FACTS).filter(is_so);
        if let Some(&(kind, count)) = earned.min_by_key(|(kind, _)| given.contains(kind)) {
            given.push(kind);
            row.award = Some(Award { kind, count: count(own) });
        }
    }
}
