//! A kind of solo round. A score can be compared only with others of its kind.

use giftfall_shared::bot::BotStrength;
use giftfall_shared::protocol::NO_TWIST;
use giftfall_shared::sim::{Difficulty, Help};

const ALONE: &str = "alone";
const EVEN: &str = "even";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundKind<'a> {
    pub seconds: u16,
    pub bots: Option<(u8, BotStrength)>,
    /// `None` is Classic, which has nothing to choose.
    pub game: Option<Game<'a>>,
    pub help: Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game<'a> {
    pub mode: &'a str,
    /// A built-in arena's name, or the id of a player's.
    pub arena: &'a str,
    pub twist: Option<&'a str>,
    pub difficulty: Option<Difficulty>,
    /// Whether power-ups favour nobody.
    pub is_even: bool,
}

impl<'a> RoundKind<'a> {
    /// Such as `90s-3-normal-catch-pond-moon`. Bests are stored under it, so it must not change.
    pub fn key(&self) -> String {
        let bots = self.bots.map(|(count, strength)| format!("{count}-{}", strength.name()));
        let help = (self.help != Help::None).then(|| help_key(self.help));
        let seconds = format!("{}s", self.seconds);
        let mut parts = vec![seconds.as_str(), bots.as_deref().unwrap_or(ALONE)];
        if let Some(Game { mode, arena, twist, difficulty, is_even }) = self.game {
            let options = [twist, difficulty.map(Difficulty::name), is_even.then_some(EVEN)];
            parts.extend([mode, arena].into_iter().chain(options.into_iter().flatten()));
        }
        parts.extend(help.as_deref());
        parts.join("-")
    }

    pub fn of_key(key: &'a str) -> Option<Self> {
        let mut parts = Parts(key);
        let seconds = parts.first()?.strip_suffix('s')?.parse().ok()?;
        let bots = match parts.first()? {
            ALONE => None,
            count => {
                let name = parts.first()?;
                let strength = BotStrength::ALL.into_iter().find(|it| it.name() == name)?;
                Some((count.parse().ok()?, strength))
            }
        };
        let help = Help::ALL.into_iter().find(|&help| parts.take_last(&help_key(help)));
        let is_even = parts.take_last(EVEN);
        let difficulty = Difficulty::ALL.into_iter().find(|it| parts.take_last(it.name()));
        let game = match parts.first() {
            None => None,
            Some(mode) => {
                let arena = parts.first()?;
                let twist = Some(parts.0).filter(|twist| !["", NO_TWIST].contains(twist));
                Some(Game { mode, arena, twist, difficulty, is_even })
            }
        };
        Some(Self { seconds, bots, game, help: help.unwrap_or_default() })
    }
}

fn help_key(help: Help) -> String {
    format!("help{}", help as u8)
}

/// What is left of a key. Only a twist's name has hyphens of its own, so it is read from both ends.
struct Parts<'a>(&'a str);

impl<'a> Parts<'a> {
    fn first(&mut self) -> Option<&'a str> {
        let first;
        (first, self.0) = self.0.split_once('-').unwrap_or((self.0, ""));
        Some(first).filter(|first| !first.is_empty())
    }

    /// Only if it is `part`.
    fn take_last(&mut self, part: &str) -> bool {
        let (rest, last) = self.0.rsplit_once('-').unwrap_or(("", self.0));
        if last == part {
            self.0 = rest;
        }
        last == part
    }
}

#[cfg(test)]
mod tests {
    use giftfall_shared::sim::{Mode, catalogue};

    use super::*;

    #[test]
    fn every_kind_is_read_back_from_its_key() {
        let twists = catalogue().twists.iter().map(|twist| Some(twist.name.as_str()));
        let mut games = vec![None];
        for (index, twist) in twists.chain([None]).enumerate() {
            for (mode, arena) in
                Mode::ALL.map(Mode::name).into_iter().cycle().zip(&catalogue().arenas)
            {
                let (difficulty, is_even) = (Difficulty::ALL.get(index % 4).copied(), index < 3);
                games.push(Some(Game { mode, arena: &arena.name, twist, difficulty, is_even }));
            }
        }
        for game in games {
            for (help, bots) in
                Help::ALL.into_iter().zip([None, Some((7, BotStrength::Easy))].repeat(2))
            {
                let kind = RoundKind { seconds: 90, bots, game, help };
                assert_eq!(RoundKind::of_key(&kind.key()), Some(kind));
            }
        }
    }
}
