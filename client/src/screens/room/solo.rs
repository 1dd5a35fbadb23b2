//! Playing alone: a room in memory, a clock that can stand still, and the player's best scores.

use std::ops::DerefMut;
use std::time::Duration;

use giftfall_shared::alone::Progress;
use giftfall_shared::protocol::{Choice, Join, NO_TWIST};
use giftfall_shared::room::{LocalRoom, RoomSettings};
use giftfall_shared::session::{Confirmed, Session};
use giftfall_shared::sim::{Help, Phase};

use super::visit::has_options;
use crate::platform::Transport;
use crate::screens::round_kind::{Game, RoundKind};
use crate::settings::SoloOptions;
use crate::view::modes;
use crate::words::tr;

pub(super) fn open(now: Duration, join: Join) -> LocalRoom {
    LocalRoom::new(
        now,
        join,
        RoomSettings::private(SoloOptions::default().round_seconds, fastrand::u64(..)),
    )
}

impl Transport for LocalRoom {
    fn session(&mut self) -> Box<dyn DerefMut<Target = Session> + '_> {
        Box::new(&mut self.session)
    }

    fn drive(&mut self, now: Duration) {
        self.run_until(now);
    }

    fn checkpoint(&self) -> Option<Vec<u8>> {
        Some(self.room.checkpoint())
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
    pub most_help: Help,
    /// It has its options already.
    pub is_resumed: bool,
    /// When its bookmark was last written, and whether it was paused then.
    pub bookmarked: Option<(Duration, bool)>,
    /// How the last round compares with the player's best.
    pub verdict: Option<String>,
}

impl Solo {
    pub fn new(now: Duration) -> Self {
        let (is_a_trial, most_help, is_resumed, bookmarked, verdict) = Default::default();
        Self { last_frame: now, time: now, is_a_trial, most_help, is_resumed, bookmarked, verdict }
    }

    pub fn resumed(now: Duration, time: Duration, most_help: Help) -> Self {
        Self { time, most_help, is_resumed: true, ..Self::new(now) }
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
    pub fn follow(&mut self, room: &Confirmed, before: Option<Phase>, progress: &mut Progress) {
        match room.world.round.phase {
            Phase::Lobby | Phase::Countdown => (self.most_help, self.verdict) = (Help::None, None),
            Phase::Playing => self.most_help = self.most_help.max(own_help(room)),
            Phase::Results if before == Some(Phase::Results) || self.is_a_trial => {}
            Phase::Results => self.verdict = note_personal_best(room, self.most_help, progress),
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

fn kind_of_round(room: &Confirmed, help: Help) -> String {
    let (info, choice) = (&room.info, game(room));
    let has_difficulty = modes::named(&choice.mode).is_some_and(|mode| mode.has_difficulty());
    let game = has_options(&choice).then(|| Game {
        mode: &choice.mode,
        arena: &choice.arena,
        twist: Some(choice.twist.as_str()).filter(|&twist| twist != NO_TWIST),
        difficulty: has_difficulty.then_some(choice.difficulty),
        is_even: !choice.catch_up,
    });
    let bots = Some((info.bot_count(), info.bot_strength)).filter(|&(count, _)| count > 0);
    RoundKind { seconds: info.round_seconds, bots, game, help }.key()
}

pub(super) fn personal_best(room: &Confirmed, progress: &Progress) -> Option<u16> {
    progress.solo_best(&kind_of_round(room, own_help(room)))
}

/// `help` is the most that the player had in the round. Returns what there is to say about it.
fn note_personal_best(room: &Confirmed, help: Help, progress: &mut Progress) -> Option<String> {
    let &[me] = &room.welcome.you[..] else { return None };
    let (kind, score) = (kind_of_round(room, help), room.world.player(me)?.status.score);
    let before = progress.solo_best(&kind).unwrap_or(0);
    progress.note_solo(&kind, score);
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
        let (mut room, mut progress) = (room_of(&["Ada"]), Progress::default());
        progress.note_solo("90s-alone", 50);
        assert_eq!(personal_best(&room, &progress), None, "a cup is not Classic");

        room.world.round.phase = Phase::Results;
        room.world.players[0].status.score = 20;
        let mut verdict = |room: &_, help| note_personal_best(room, help, &mut progress).unwrap();
        assert_eq!(verdict(&room, Help::None), "Your best is 50");
        assert_eq!(verdict(&room, Help::WiderRing), "20 is your best to beat");
        let pond = catalogue().arena("pond").unwrap();
        room.rules = Rules::new(Mode::Catch, pond, catalogue().twist("moon"));
        assert_eq!(verdict(&room, Help::None), "20 is your best to beat");
        let keys: Vec<_> = progress.solo_bests().map(|(kind, _)| kind).collect();
        assert_eq!(keys, ["90s-alone", "90s-alone-catch-pond-moon", "90s-alone-help1"]);
    }
}
