//! `giftfall daily` with no window: a bot plays a day's sky, or a link's inputs are played again.

use giftfall_shared::alone::{Challenge, Day};
use giftfall_shared::bot::{Bot, BotStrength};
use giftfall_shared::protocol::Name;
use giftfall_shared::sim::Help;
use serde::Serialize;

#[derive(Serialize)]
struct Summary {
    date: String,
    score: u16,
    link: String,
    name: Option<Name>,
    help: u8,
    /// The scores for bronze, silver and gold.
    medals: [u16; 3],
}

pub fn played_by_bot(day: Day, strength: BotStrength) -> Challenge {
    let mut bot = Bot::of_strength(strength, day.number().into());
    let run = day.begin(Help::None).played_by(|world, rules, id| bot.input(world, rules, id));
    Challenge::of(day, &run, Name::new(&format!("{} bot", strength.name())).ok())
}

pub fn read(link: &str) -> Result<Challenge, String> {
    Challenge::from_link(link).map_err(|cause| format!("That run cannot be played: {cause}."))
}

/// One line of JSON.
pub fn summary(challenge: &Challenge) -> String {
    let summary = Summary {
        date: challenge.day.to_string(),
        score: challenge.score,
        link: challenge.link(),
        name: challenge.name.clone(),
        help: challenge.help as u8,
        medals: challenge.day.medals().0,
    };
    serde_json::to_string(&summary).expect("it has only strings and numbers")
}
