//! An award for everyone at the end of a cup. Each states a fact about its owner's play.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::heat::Performance;
use crate::protocol::{Award, AwardKind, CupRow};
use crate::sim::{Format, PlayerId, Rank};

/// One player's cup in figures.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct CupStats {
    pub gifts: u16,
    /// Those that they dropped, as the sky.
    pub sky_gifts: u16,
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
    passes: u16,
    tallest_stack: u16,
    ornaments_hung: u16,
    parcels_snatched: u16,
}

impl CupStats {
    pub fn add_round(&mut self, round: &Performance, rank: &Rank, format: &Format) {
        for (sum, more) in [
            (&mut self.gifts, rank.score / format.points_per_gift),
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
            (&mut self.passes, round.passes),
            (&mut self.ornaments_hung, round.ornaments_hung),
            (&mut self.parcels_snatched, round.parcels_snatched),
        ] {
            *sum = sum.saturating_add(more);
        }
        self.best_streak = self.best_streak.max(round.card.best_streak);
        self.tallest_stack = self.tallest_stack.max(round.tallest_stack);
        if format.counts_gifts() {
            self.best_round = self.best_round.max(rank.score);
        }
        self.biggest_delivery = self.biggest_delivery.max(round.biggest_delivery);
    }
}

/// An award, and the figure that it goes by.
type Category = (AwardKind, fn(&CupStats) -> u16);

/// For whoever has the highest figure. In order of how much each is worth telling.
const RECORDS: [Category; 16] = [
    (AwardKind::MostCatches, |stats| stats.catches),
    (AwardKind::MostBowled, |stats| stats.rivals_bowled),
    (AwardKind::MostSteals, |stats| stats.steals),
    (AwardKind::MostAirCatches, |stats| stats.air_catches),
    (AwardKind::MostSlidingCatches, |stats| stats.sliding_catches),
    (AwardKind::LongestStreak, |stats| stats.best_streak),
    (AwardKind::MostThrowsOnTarget, |stats| stats.hits_dealt.saturating_sub(stats.rivals_bowled)),
    (AwardKind::BiggestDelivery, |stats| stats.biggest_delivery),
    (AwardKind::TallestStack, |stats| stats.tallest_stack),
    (AwardKind::MostPasses, |stats| stats.passes),
    (AwardKind::MostOrnamentsHung, |stats| stats.ornaments_hung),
    (AwardKind::MostParcelsSnatched, |stats| stats.parcels_snatched),
    (AwardKind::MostPowerUps, |stats| stats.power_ups),
    (AwardKind::BestRound, |stats| stats.best_round),
    (AwardKind::MostHitsTaken, |stats| stats.hits_taken),
    (AwardKind::MostSkyGifts, |stats| stats.sky_gifts),
];

/// For those who hold no record.
const FACTS: [Category; 9] = [
    (AwardKind::RoundsWon, |stats| stats.wins),
    (AwardKind::HitsDealt, |stats| stats.hits_dealt),
    (AwardKind::Steals, |stats| stats.steals),
    (AwardKind::AirCatches, |stats| stats.air_catches),
    (AwardKind::Streak, |stats| stats.best_streak),
    (AwardKind::Catches, |stats| stats.catches),
    (AwardKind::SkyGifts, |stats| stats.sky_gifts),
    (AwardKind::HitsTaken, |stats| stats.hits_taken),
    (AwardKind::RoundsPlayed, |stats| stats.rounds),
];

/// From the foot of the table up, so that a shared record goes to whoever needs it more. Of the awards
/// that someone has earned, they get the one that has been given least.
pub fn give(rows: &mut [CupRow], stats: &BTreeMap<PlayerId, CupStats>) {
    let best = RECORDS.map(|(_, count)| stats.values().map(count).max().unwrap_or(0));
    let mut times_given = [0_u16; AwardKind::ALL.len()];
    for row in rows.iter_mut().rev() {
        let own = stats.get(&row.player).copied().unwrap_or_default();
        let held = RECORDS.iter().zip(best).filter(|((_, count), best)| count(&own) == *best);
        let categories = held.map(|(record, _)| record).chain(&FACTS);
        let earned = categories
            .map(|&(kind, count)| Award { kind, count: count(&own) })
            .filter(|award| award.count > 0);
        // Rounds played says the least, so it is only for those who have nothing else.
        let order = |award: &Award| {
            (award.kind == AwardKind::RoundsPlayed, times_given[award.kind as usize])
        };
        let award =
            earned.min_by_key(order).unwrap_or(Award { kind: AwardKind::WasThere, count: 1 });
        times_given[award.kind as usize] += 1;
        row.award = Some(award);
    }
}
