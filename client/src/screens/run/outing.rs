//! What is to be played, and all about it that stays the same from one try to the next.

use giftfall_shared::alone::{Challenge, Count, Day, Door, Level, Move, Run};
use giftfall_shared::heat::RoundSpec;
use giftfall_shared::sim::{Action, Help, Rules};

use super::rival::Rival;
use crate::art::{Picture, door_picture};
use crate::screens::{Context, Next};
use crate::view::{Objective, Prize, modes};
use crate::words::{self, Caption};

#[derive(Clone, Debug)]
pub enum Outing {
    Door(Door),
    /// Against the player's own best of that day, if they have one.
    Day(Day),
    /// Its day, against its sender's ghost.
    Race(Box<Challenge>),
}

pub enum Setting {
    Door(Door, Box<Level>),
    Day(Day),
}

/// An outing, read and made ready. That can take a whole round's play, so it is done once.
pub struct Course {
    pub setting: Setting,
    pub rival: Option<Rival>,
    pub objective: Objective,
    pub caption: Caption,
    /// A day's. A door's caption tells of its own.
    pub twist: Option<Caption>,
    /// On its opening card. With none, that shows the mode being played.
    pub picture: Option<&'static Picture>,
    /// What this player has yet to be shown.
    pub lessons: Vec<Move>,
}

fn rules_of(spec: &RoundSpec) -> Rules {
    Rules::new(spec.mode, &spec.arena, spec.twist.as_ref())
}

impl Course {
    /// The error is a level's own.
    pub fn of(outing: Outing, context: &Context) -> Result<Self, String> {
        Ok(match outing {
            Outing::Door(door) => Self::of_a_door(door, door.level()?, context),
            Outing::Day(day) => {
                let best = context.progress.best_challenge(day).map(Challenge::from_link);
                let own = best.and_then(Result::ok);
                Self::of_a_day(day, own.map(|challenge| Rival { challenge, is_own: true }), context)
            }
            Outing::Race(challenge) => {
                let (day, challenge) = (challenge.day, *challenge);
                Self::of_a_day(day, Some(Rival { challenge, is_own: false }), context)
            }
        })
    }

    fn of_a_door(door: Door, level: Level, context: &Context) -> Self {
        let is_new = context.progress.stars_of(door) == 0;
        let has_a_skit = is_new && !modes::of(level.spec.mode).is_plain();
        Self {
            rival: None,
            objective: Objective::new(
                level.count,
                level.stars,
                Prize::Stars,
                &rules_of(&level.spec),
            ),
            caption: words::door(door),
            twist: None,
            picture: (!has_a_skit).then(|| door_picture(door.name)),
            lessons: if is_new { level.teaches.clone() } else { Vec::new() },
            setting: Setting::Door(door, Box::new(level)),
        }
    }

    /// A friend's link may be the first that someone sees of the game.
    fn of_a_day(day: Day, rival: Option<Rival>, context: &Context) -> Self {
        let (spec, progress) = (day.spec(), &context.progress);
        let (rules, mode) = (rules_of(&spec), modes::of(spec.mode));
        let is_a_newcomer = progress.stars() == 0 && context.streak().longest == 0;
        let lessons = match mode.lesson(&rules).action {
            _ if !is_a_newcomer => Vec::new(),
            Action::SetDown => vec![Move::Walk, Move::SetDown, Move::Run],
            Action::Throw => vec![Move::Walk, Move::Throw, Move::Run],
            Action::Slide | Action::Pass | Action::Drop => vec![Move::Walk, Move::Run, Move::Jump],
        };
        let line = words::mode_alone(spec.mode).line;
        Self {
            setting: Setting::Day(day),
            rival,
            objective: Objective::new(Count::Score, day.medals(), Prize::Medals, &rules),
            caption: Caption { title: words::date_with_weekday(day), line },
            twist: spec.twist.as_ref().map(|twist| words::twist(&twist.name)),
            picture: mode.is_plain().then(|| mode.picture()),
            lessons,
        }
    }

    pub fn begin(&self, help: Help) -> Run {
        match &self.setting {
            Setting::Door(_, level) => level.begin(help),
            Setting::Day(day) => day.begin(help),
        }
    }

    pub fn friend(&self) -> Option<&Rival> {
        self.rival.as_ref().filter(|rival| !rival.is_own)
    }

    pub fn way_out(&self) -> Next {
        match self.setting {
            Setting::Door(..) => Next::Calendar,
            Setting::Day(_) => Next::Daily,
        }
    }
}
