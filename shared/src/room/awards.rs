//! An award for everyone at the end of a cup. Each states a fact about its owner's play.

use serde::{Deserialize, Serialize};

use super::scoring::Entry;
use crate::protocol::{Award, CupRow};
use crate::sim::{PlayerId, Rank};

/// One player's cup in figures.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Feats {
    pub gifts: u16,
    rounds: u16,
    wins: u16,
    catches: u16,
    steals: u16,
    hits_dealt: u16,
    hits_taken: u16,
    best_streak: u16,
    best_round: u16,
    tricks: Tricks,
}

/// What is counted in a round beyond its scorecard.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tricks {
    pub air_catches: u16,
    pub belly_catches: u16,
    pub bowls: u16,
    pub power_ups: u16,
    pub biggest_delivery: u16,
    /// As an [`Account`](crate::protocol::Account) has them.
    pub extra: u16,
    pub spilled: u16,
}

impl Feats {
    pub fn add_round(&mut self, Entry { card, tricks, .. }: &Entry, rank: &Rank) {
        for (sum, more) in [
            (&mut self.gifts, rank.score),
            (&mut self.rounds, 1),
            (&mut self.wins, rank.is_winning.into()),
            (&mut self.catches, card.catches),
            (&mut self.steals, card.steals),
            (&mut self.hits_dealt, card.hits_dealt),
            (&mut self.hits_taken, card.hits_taken),
            (&mut self.tricks.air_catches, tricks.air_catches),
            (&mut self.tricks.belly_catches, tricks.belly_catches),
            (&mut self.tricks.bowls, tricks.bowls),
            (&mut self.tricks.power_ups, tricks.power_ups),
        ] {
            *sum = sum.saturating_add(more);
        }
        self.best_streak = self.best_streak.max(card.best_streak);
        self.best_round = self.best_round.max(rank.score);
        self.tricks.biggest_delivery = self.tricks.biggest_delivery.max(tricks.biggest_delivery);
    }
}

/// A title, what is counted, and how to say it. In order of how much it is worth telling.
type Category = (&'static str, fn(&Feats) -> u16, &'static str);

const RECORDS: [Category; 11] = [
    ("Safe hands", |feats| feats.catches, "Most catches"),
    ("Bowling ball", |feats| feats.tricks.bowls, "Most rivals bowled over"),
    ("Magpie", |feats| feats.steals, "Most steals"),
    ("High flyer", |feats| feats.tricks.air_catches, "Most catches in the air"),
    ("Penguin", |feats| feats.tricks.belly_catches, "Most catches in a slide"),
    ("On a roll", |feats| feats.best_streak, "Longest streak"),
    (
        "Sharpshooter",
        |feats| feats.hits_dealt.saturating_sub(feats.tricks.bowls),
        "Most throws on target",
    ),
    ("Heavy lifter", |feats| feats.tricks.biggest_delivery, "Biggest delivery"),
    ("Gadgeteer", |feats| feats.tricks.power_ups, "Most power-ups"),
    ("Peak form", |feats| feats.best_round, "Best single round"),
    ("Got back up", |feats| feats.hits_taken, "Most hits taken"),
];

/// For those who hold no record. Everyone with a row has played a round.
const FACTS: [Category; 8] = [
    ("Round winner", |feats| feats.wins, "Rounds won"),
    ("Troublemaker", |feats| feats.hits_dealt, "Hits dealt"),
    ("Quick fingers", |feats| feats.steals, "Steals"),
    ("Light on their feet", |feats| feats.tricks.air_catches, "Catches in the air"),
    ("Steady", |feats| feats.best_streak, "Best streak"),
    ("Gift gatherer", |feats| feats.catches, "Catches"),
    ("Good sport", |feats| feats.hits_taken, "Hits shaken off"),
    ("Good company", |feats| feats.rounds, "Rounds played"),
];

/// From the foot of the table up, so that a shared record goes to whoever needs it more.
pub fn give(rows: &mut [CupRow], feats: &[(PlayerId, Feats)]) {
    let mut given = Vec::new();
    for row in rows.iter_mut().rev() {
        let Some((_, own)) = feats.iter().find(|(player, _)| *player == row.player) else {
            continue;
        };
        let is_so = |(_, count, _): &&Category| count(own) > 0;
        let holds =
            |(_, count, _): &&Category| feats.iter().all(|(_, other)| count(other) <= count(own));
        let earned = RECORDS.iter().filter(holds).chain(&FACTS).filter(is_so);
        let Some(&(title, count, words)) = earned.min_by_key(|(title, ..)| given.contains(title))
        else {
            continue;
        };
        given.push(title);
        row.award =
            Some(Award { title: title.to_owned(), reason: format!("{words}: {}", count(own)) });
    }
}
