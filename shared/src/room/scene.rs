//! Where a room's players are: in the lobby, or in a heat.

use serde::{Deserialize, Serialize};

use super::roster::Seat;
use crate::heat::{Entrant, Heat, line_up};
use crate::sim::{self, Event, Input, Player, Rules, World};

#[derive(Debug, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "both are mostly a world, which every tick reads")]
pub enum Scene {
    Lobby {
        world: World,
        #[serde(skip)]
        rules: Rules,
    },
    /// From its countdown to the end of its results.
    Heat(Heat),
}

impl Default for Scene {
    fn default() -> Self {
        Self::Lobby { world: World::default(), rules: Rules::default() }
    }
}

impl Scene {
    /// The lobby, with everyone from the `last` world spread along it.
    pub fn lobby_after(last: &World) -> Self {
        let entrant =
            |player: &Player| Entrant { player: player.id, team: None, help: player.help };
        let entrants: Vec<_> = last.players.iter().map(entrant).collect();
        let rules = Rules::default();
        let players = line_up(&entrants, &rules, last.round.draw_seed);
        let mut world = World { tick: last.tick, players, ..World::default() };
        world.round.began = last.tick;
        Self::Lobby { world, rules }
    }

    pub fn world(&self) -> &World {
        match self {
            Self::Lobby { world, .. } => world,
            Self::Heat(heat) => heat.world(),
        }
    }

    pub fn rules(&self) -> &Rules {
        match self {
            Self::Lobby { rules, .. } => rules,
            Self::Heat(heat) => heat.rules(),
        }
    }

    pub fn step(&mut self, input_of: impl FnMut(&Player) -> Input, events: &mut Vec<Event>) {
        match self {
            Self::Lobby { world, rules } => sim::step(world, rules, input_of, events),
            Self::Heat(heat) => heat.step(input_of, events),
        }
    }

    /// Takes out whoever has no seat any more, and gives the rest the help that they ask for. The lobby
    /// also lets newcomers in. A heat has to be dealt again for that.
    pub fn follow(&mut self, seats: &[Seat]) {
        let seat_of = |player: &Player| seats.iter().find(|seat| seat.player == player.id);
        match self {
            Self::Lobby { world, rules } => {
                world.players.retain(|player| seat_of(player).is_some());
                for seat in &seats[world.players.len()..] {
                    world.players.push(Player::new(seat.player, world.roomiest_spot(), rules));
                }
                for (player, seat) in world.players.iter_mut().zip(seats) {
                    player.help = seat.persona.help;
                }
            }
            Self::Heat(heat) => {
                for player in heat.world().players.clone() {
                    match seat_of(&player) {
                        Some(seat) => heat.set_help(player.id, seat.persona.help),
                        None => heat.withdraw(player.id),
                    }
                }
            }
        }
    }
}
