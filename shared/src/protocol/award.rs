//! What each player is given at the end of a cup.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Award {
    pub kind: AwardKind,
    /// The figure that earned it.
    pub count: u16,
}

macro_rules! awards {
    ($($kind:ident = $name:literal, $title:literal, $reason:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum AwardKind { $($kind),* }

        impl AwardKind {
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            pub const fn name(self) -> &'static str {
                match self { $(Self::$kind => $name),* }
            }

            /// Its title and what it counts, as JSON gives them.
            pub const fn english(self) -> (&'static str, &'static str) {
                match self { $(Self::$kind => ($title, $reason)),* }
            }
        }
    };
}

awards! {
    MostCatches = "most-catches", "Safe hands", "Most catches";
    MostBowled = "most-bowled", "Bowling ball", "Most rivals bowled over";
    MostSteals = "most-steals", "Magpie", "Most steals";
    MostAirCatches = "most-air-catches", "High flyer", "Most catches in the air";
    MostSlidingCatches = "most-sliding-catches", "Penguin", "Most catches in a slide";
    LongestStreak = "longest-streak", "On a roll", "Longest streak";
    MostThrowsOnTarget = "most-throws-on-target", "Sharpshooter", "Most throws on target";
    BiggestDelivery = "biggest-delivery", "Heavy lifter", "Biggest delivery";
    TallestStack = "tallest-stack", "Steady hands", "Tallest stack";
    MostPasses = "most-passes", "Team player", "Most passes";
    MostOrnamentsHung = "most-ornaments-hung", "Decorator", "Most ornaments hung";
    MostParcelsSnatched = "most-parcels-snatched", "Daredevil", "Most parcels snatched";
    MostPowerUps = "most-power-ups", "Gadgeteer", "Most power-ups";
    BestRound = "best-round", "Peak form", "Best single round";
    MostHitsTaken = "most-hits-taken", "Got back up", "Most hits taken";
    RoundsWon = "rounds-won", "Round winner", "Rounds won";
    HitsDealt = "hits-dealt", "Troublemaker", "Hits dealt";
    Steals = "steals", "Quick fingers", "Steals";
    AirCatches = "air-catches", "Light on their feet", "Catches in the air";
    Streak = "streak", "Steady", "Best streak";
    Catches = "catches", "Gift gatherer", "Catches";
    HitsTaken = "hits-taken", "Good sport", "Hits shaken off";
    MostSkyGifts = "most-sky-gifts", "Father Christmas", "Most gifts dropped from the sky";
    SkyGifts = "sky-gifts", "Generous", "Gifts dropped from the sky";
    WasThere = "was-there", "Fashionably late", "Cups attended";
    RoundsPlayed = "rounds-played", "Good company", "Rounds played";
}
