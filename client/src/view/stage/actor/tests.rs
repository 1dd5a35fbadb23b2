use giftfall_shared::heat::{Heat, RoundSpec};
use giftfall_shared::protocol::Choice;
use giftfall_shared::room::BotRounds;
use giftfall_shared::sim::{Input, Mode, Speed, catalogue};

use super::*;
use crate::view::stage::Stage;

/// Two players who stand still in a snowball fight, so that they always have something to throw.
struct Duel {
    heat: Heat,
    stage: Stage,
    /// Only for its seats.
    room: BotRounds,
}

impl Duel {
    fn new() -> Self {
        let spec = RoundSpec::new(Mode::Catch, &Arena::default(), 60, 1).with_players(2);
        let twist = catalogue().twist("snowball-fight").cloned();
        let room = BotRounds::new(Choice::classic(), 2, 60, 1);
        Self { heat: Heat::new(RoundSpec { twist, ..spec }), stage: Stage::default(), room }
    }

    fn play(&mut self, ticks: u32, input_of: impl Fn(&Player) -> Input) {
        for _ in 0..ticks {
            self.heat.step(&input_of, &mut Vec::new());
            let (world, rules) = (self.heat.world(), self.heat.rules());
            let moment = Moment { world, confirmed: world, rules, ..Moment::of_bots(&self.room) };
            self.stage.tick(&moment, []);
        }
    }

    /// The way that each figure is turned, from the left of the arena to the right.
    fn turns(&self) -> Vec<f32> {
        let mut actors: Vec<_> = self.stage.actors.iter().collect();
        actors.sort_by_key(|actor| actor.player.x.position);
        actors.iter().map(|actor| actor.animator.posture().turn.signum()).collect()
    }
}

#[test]
fn a_standing_figure_faces_the_way_that_it_would_slide() {
    let mut duel = Duel::new();
    duel.play(1, |_| Input::default());
    assert_eq!(duel.turns(), [1.0, -1.0], "both face the middle");
    while duel.heat.world().players.iter().any(|player| player.status.held.is_none()) {
        duel.play(1, |_| Input::default());
    }
    // So gently that the wind-up alone would not turn the figure.
    let backwards =
        |player: &Player| Velocity { x: Speed(-40 * player.facing.sign()), y: Speed(600) };
    duel.play(1, |player| Input { throw: Some(backwards(player)), ..Input::default() });
    duel.play(30, |_| Input::default());
    // Gifts fall to either side of them meanwhile.
    while !duel.heat.is_over() {
        assert_eq!(duel.turns(), [-1.0, 1.0]);
        duel.play(1, |_| Input::default());
    }
}
