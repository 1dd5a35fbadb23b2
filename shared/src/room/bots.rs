//! The room's own bots, which fill the seats that people leave free.

use super::member::Persona;
use super::roster::Roster;
use crate::bot::{Bot, BotStrength};
use crate::protocol::{Look, Name};
use crate::sim::{Input, MAX_PLAYERS, Mode, PlayerId, Rules, World};

const NAMES: [&str; 12] = [
    "Holly", "Juniper", "Nutmeg", "Tinsel", "Clove", "Pip", "Sprig", "Cocoa", "Flurry", "Bramble",
    "Mitten", "Toffee",
];

#[derive(Debug, Default)]
pub struct Bots {
    pub wanted: u8,
    /// A round in play keeps the strength that it began with.
    pub strength: BotStrength,
    playing: Vec<(PlayerId, BotStrength, Bot)>,
}

impl Bots {
    /// Seats as many as are wanted and fit, and one more if it takes that to even out teams.
    /// Returns that one.
    pub fn fill(
        &mut self,
        roster: &mut Roster,
        world: &mut World,
        rules: &Rules,
    ) -> Option<PlayerId> {
        let is_odd = (self.that_fit(roster) + roster.people_seated()) % 2 == 1;
        let needs_a_stand_in = is_odd && rules.mode == Mode::Teams;
        let count = self.that_fit(roster) + usize::from(needs_a_stand_in);
        roster.unseat_bots_beyond(count, world);
        while roster.bots().count() < count {
            let persona = unused_persona(roster);
            roster.add_seat(persona, None, world, rules);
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
                let seed = roster.random.get_seed() ^ u64::from(player.0);
                self.playing.push((player, self.strength, Bot::of_strength(self.strength, seed)));
            }
        }
    }

    /// Takes one away, and leaves its seat empty.
    pub fn remove(&mut self, player: PlayerId, roster: &mut Roster, world: &mut World) {
        let count = self.that_fit(roster);
        if roster.bots().count() <= count {
            self.wanted = count.saturating_sub(1) as u8;
        }
        roster.unseat(player, world);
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
    let names = NAMES.iter().cycle().skip(roster.random.u8(..NAMES.len() as u8).into());
    let unused = (names.filter_map(|name| Name::new(name).ok()))
        .find(|name| roster.seats.iter().all(|seat| seat.name != *name));
    Persona {
        name: unused.expect("there are more names than seats"),
        look: Look::default(),
        bot: true,
    }
}
