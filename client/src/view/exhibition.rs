//! Bots who play round after round in a view: behind the menus, and for measuring frames.

use giftfall_shared::protocol::Choice;
use giftfall_shared::room::BotRounds;
use giftfall_shared::session::Cue;

use super::playback::WARM_UP_TICKS;
use super::{Moment, View};

pub struct Exhibition {
    pub view: View,
    /// Shows one of the bots as if it were the player at this machine.
    pub has_own_player: bool,
    rounds: BotRounds,
}

impl<'a> Moment<'a> {
    /// With nobody at this machine.
    pub fn of_bots(rounds: &'a BotRounds) -> Self {
        let (BotRounds { info, game, tree, .. }, world) = (rounds, rounds.world());
        Self {
            world,
            confirmed: world,
            rules: rounds.rules(),
            info,
            game,
            tree,
            own: &[],
            aims: &[],
            prediction: None,
            room: None,
            alone: None,
        }
    }
}

impl Exhibition {
    /// Rounds of Classic.
    pub fn new(bots: u8, round_seconds: u16, seed: u64) -> Self {
        Self::of(Choice::classic(), bots, round_seconds, seed)
    }

    pub fn of(choice: Choice, bots: u8, round_seconds: u16, seed: u64) -> Self {
        Self::showing(BotRounds::new(choice, bots, round_seconds, seed))
    }

    pub fn showing(rounds: BotRounds) -> Self {
        Self { view: View::default(), has_own_player: false, rounds }
    }

    pub fn is_downpour(&self) -> bool {
        let world = self.rounds.world();
        world.round.is_downpour(world.tick, self.rounds.rules())
    }

    /// Plays on by so many ticks. The figures need only the last few, to find their poses.
    pub fn skip(&mut self, ticks: u32) {
        (WARM_UP_TICKS..ticks).for_each(|_| _ = self.rounds.tick());
        (0..WARM_UP_TICKS.min(ticks)).for_each(|_| self.tick());
    }

    /// Shows a tick of play. What comes between rounds is run through unseen.
    pub fn tick(&mut self) {
        let cues: Vec<_> = self.rounds.tick().iter().copied().map(Cue::Play).collect();
        let moment = Moment::of_bots(&self.rounds);
        let own = moment.world.players.first().filter(|_| self.has_own_player).map(|it| it.id);
        self.view.tick(&Moment { own: own.as_slice(), ..moment }, cues);
    }
}
