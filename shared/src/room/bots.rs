//! The room's own bots, which fill the seats that people leave free.

use serde::{Deserialize, Serialize};

use super::member::Persona;
use super::roster::Roster;
use crate::bot::{Bot, BotStrength};
use crate::protocol::{Look, Name};
use crate::sim::{Help, Input, MAX_PLAYERS, PlayerId, Rules, World, lot};

const NAMES: [&str; 12] = [
    "Holly", "Juniper", "Nutmeg", "Tinsel", "Clove", "Pip", "Sprig", "Cocoa", "Flurry", "Bramble",
    "Mitten", "Toffee",
];

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Bots {
    pub wanted: u8,
    /// A round in play keeps the strength that it began with.
    pub strength: BotStrength,
    #[serde(skip)]
    playing: Vec<(PlayerId, BotStrength, Bot)>,
}

impl Bots {
    pub fn new(wanted: u8, strength: BotStrength) -> Self {
        Self { wanted, strength, playing: Vec::new() }
    }

    /// Seats as many as are wanted and fit, and one more if it takes that to even out teams.
    /// Returns that one.
    pub fn fill(&mut self, roster: &mut Roster, needs_teams: bool) -> Option<PlayerId> {
        let is_odd = (self.that_fit(roster) + roster.people_seated()) % 2 == 1;
        let needs_a_stand_in = is_odd && needs_teams;
        let count = self.that_fit(roster) + usize::from(needs_a_stand_in);
        roster.unseat_bots_beyond(count);
        while roster.bots().count() < count {
            let persona = unused_persona(roster);
            roster.add_seat(persona, None);
        }
        self.take_seats(roster);
        roster.bots().last().filter(|_| needs_a_stand_in)
    }

    /// Has a bot of the present strength play in every seat that has no member.
    pub fn take_seats(&mut self, roster: &Roster) {
        self.playing.retain(|&(player, strength, _)| {
            strength == self.strength && roster.seat(player).is_some()
        });
        for player in roster.bots() {
            if self.playing.iter().all(|(seated, ..)| *seated != player) {
                let seed = lot(roster.seed, player.0.into());
                self.playing.push((player, self.strength, Bot::of_strength(self.strength, seed)));
            }
        }
    }

    /// Takes one away, and leaves its seat empty.
    pub fn remove(&mut self, player: PlayerId, roster: &mut Roster) {
        let count = self.that_fit(roster);
        if roster.bots().count() <= count {
            self.wanted = count.saturating_sub(1) as u8;
        }
        roster.unseat(player);
    }

    pub fn input(&mut self, player: PlayerId, world: &World, rules: &Rules) -> Input {
        let playing = self.playing.iter_mut().find(|(seated, ..)| *seated == player);
        playing.map(|(.., bot)| bot.input(world, rules, player)).unwrap_or_default()
    }

    fn that_fit(&self, roster: &Roster) -> usize {
        usize::from(self.wanted).min(MAX_PLAYERS - roster.people_seated())
    }
}

fn unused_persona(roster: &mut Roster) -> Persona {
    let names = NAMES.iter().cycle().skip(roster.draw() as usize % NAMES.len());
    let mut unused =
        names.filter(|&&name| roster.seats.iter().all(|seat| seat.name.as_str() != name));
    Persona {
        name: unused
            .find_map(|name| Name::new(name).ok())
            .expect("there are more names than seats"),
        look: Look::default(),
        help: Help::None,
        bot: true,
    }
}
