//! Playing alone: a room in memory, a clock that can stand still, and the player's best scores.

use std::ops::DerefMut;
use std::time::Duration;

use giftfall_shared::protocol::{Choice, Join, NO_TWIST};
use giftfall_shared::room::{LocalRoom, RoomSettings};
use giftfall_shared::session::{Confirmed, Session};
use giftfall_shared::sim::{Help, Phase};

use super::visit::has_options;
use crate::platform::Transport;
use crate::settings::Settings;
use crate::view::modes;
use crate::words::tr;

pub(super) const BOTS: u8 = 3;
const ROUND_SECONDS: u16 = 90;

pub(super) fn open(now: Duration, join: Join) -> LocalRoom {
    LocalRoom::new(now, join, RoomSettings::private(ROUND_SECONDS, fastrand::u64(..)))
}

impl Transport for LocalRoom {
    fn session(&mut self) -> Box<dyn DerefMut<Target = Session> + '_> {
        Box::new(&mut self.session)
    }

    fn drive(&mut self, now: Duration) {
        self.run_until(now);
    }

    fn return_to_lobby(&mut self) {
        LocalRoom::return_to_lobby(self);
    }
}

pub struct Solo {
    last_frame: Duration,
    /// The room's, which stands still in a pause.
    time: Duration,
    /// A round that only tries an arena out counts for nothing.
    pub is_a_trial: bool,
    /// The most that the first player has had in this round.
    most_help: Help,
    /// How the last round compares with the player's best.
    pub verdict: Option<String>,
}

impl Solo {
    pub fn new(now: Duration) -> Self {
        Self { last_frame: now, time: now, is_a_trial: false, most_help: Help::None, verdict: None }
    }

    /// For a room that has been run ahead, to `time`.
    pub fn for_a_trial(now: Duration, time: Duration) -> Self {
        Self { time, is_a_trial: true, ..Self::new(now) }
    }

    /// The room's time, which leaves out the frames in which the game is paused.
    pub fn clock(&mut self, now: Duration, is_paused: bool) -> Duration {
        let elapsed = now - std::mem::replace(&mut self.last_frame, now);
        if !is_paused {
            self.time += elapsed;
        }
        self.time
    }

    /// `before` is the room's phase on the last frame.
    pub fn follow(&mut self, room: &Confirmed, before: Option<Phase>, settings: &mut Settings) {
        match room.world.round.phase {
            Phase::Lobby | Phase::Countdown => (self.most_help, self.verdict) = (Help::None, None),
            Phase::Playing => self.most_help = self.most_help.max(own_help(room)),
            Phase::Results if before == Some(Phase::Results) || self.is_a_trial => {}
            Phase::Results => self.verdict = note_personal_best(room, self.most_help, settings),
        }
    }
}

fn own_help(room: &Confirmed) -> Help {
    let own = room.welcome.you.first().and_then(|&id| room.world.player(id));
    own.map_or(Help::None, |player| player.help)
}

/// The round in play or, in the lobby, the choice. No score is stored under a shuffled name.
fn game(room: &Confirmed) -> Choice {
    let mut game = room.game.choice.clone();
    if room.world.round.phase != Phase::Lobby {
        let rules = &room.rules;
        game.mode = rules.mode.name().to_owned();
        game.arena.clone_from(&rules.arena.name);
        game.twist = rules.twist.as_ref().map_or(NO_TWIST, |twist| &twist.name).to_owned();
    }
    game
}

/// A score can be compared only with others from the same kind of round. This is its key in the
/// settings, and so must not change.
fn kind_of_round(room: &Confirmed, help: Help) -> String {
    let (info, game) = (&room.info, game(room));
    let mut parts = vec![match info.bot_count() {
        0 => format!("{}s-alone", info.round_seconds),
        bots => format!("{}s-{bots}-{}", info.round_seconds, info.bot_strength.name()),
    }];
    if has_options(&game) {
        let mode = modes::named(&game.mode);
        parts.extend([game.mode, game.arena]);
        parts.extend((game.twist != NO_TWIST).then_some(game.twist));
        parts.extend(
            mode.is_some_and(|mode| mode.has_difficulty())
                .then(|| game.difficulty.name().to_owned()),
        );
        parts.extend((!game.catch_up).then(|| "even".to_owned()));
    }
    parts.extend((help != Help::None).then(|| format!("help{}", help as u8)));
    parts.join("-")
}

pub(super) fn personal_best(room: &Confirmed, settings: &Settings) -> Option<u16> {
    let best = settings.personal_bests.get(&kind_of_round(room, own_help(room)));
    best.copied().filter(|&best| best > 0)
}

/// `help` is the most that the player had in the round. Returns what there is to say about it.
fn note_personal_best(room: &Confirmed, help: Help, settings: &mut Settings) -> Option<String> {
    let &[me] = &room.welcome.you[..] else { return None };
    let score = room.world.player(me)?.status.score;
    let best = settings.personal_bests.entry(kind_of_round(room, help)).or_default();
    let before = std::mem::replace(best, score.max(*best));
    match before {
        0 => (score > 0).then(|| tr!("best-first", score)),
        _ if score > before => Some(tr!("best-beaten", before)),
        _ => Some(tr!("best-stands", before)),
    }
}

#[cfg(test)]
pub(super) mod tests {
    use giftfall_shared::protocol::{Look, RoomChoice, SeatRequest};
    use giftfall_shared::sim::{Mode, Rules, catalogue};

    use super::*;

    /// A new solo lobby, with these players on its sofa.
    pub fn room_of(names: &[&str]) -> Confirmed {
        let seat = |name: &&str| SeatRequest {
            name: (*name).to_owned(),
            look: Look::default(),
            bot: false,
        };
        let seats = names.iter().map(seat).collect();
        let join = Join { room: RoomChoice::New, seats, resume: None };
        let mut room = open(Duration::ZERO, join);
        room.run_until(Duration::from_millis(200));
        room.session.connection.confirmed().unwrap().clone()
    }

    #[test]
    fn a_best_is_compared_only_with_its_like_and_classics_keeps_its_key() {
        let (mut room, mut settings) = (room_of(&["Ada"]), Settings::default());
        settings.personal_bests.insert("90s-alone".to_owned(), 50);
        assert_eq!(personal_best(&room, &settings), None, "a cup is not Classic");

        room.world.round.phase = Phase::Results;
        room.world.players[0].status.score = 20;
        let mut verdict = |room: &_, help| note_personal_best(room, help, &mut settings).unwrap();
        assert_eq!(verdict(&room, Help::None), "Your best is 50");
        assert_eq!(verdict(&room, Help::WiderRing), "20 is your best to beat");
        let pond = catalogue().arena("pond").unwrap();
        room.rules = Rules::new(Mode::Catch, pond, catalogue().twist("moon"));
        assert_eq!(verdict(&room, Help::None), "20 is your best to beat");
        let keys: Vec<_> = settings.personal_bests.keys().collect();
        assert_eq!(keys, ["90s-alone", "90s-alone-catch-pond-moon", "90s-alone-help1"]);
    }
}
