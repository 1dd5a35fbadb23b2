//! Keeping a stack steady, and knowing when it is tall enough.

use super::{Tactics, usual_worth};
use crate::bot::planner::{Banking, Planner, attacks};
use crate::bot::{Plan, Sight};
use crate::sim::{Action, Goal, ItemKind, Length, Player, Tower};

/// From this height on, a stack catches higher than a jump would, and a run is a risk.
const TALL: u16 = 4;
/// Where the least and the most skilled bot set a stack down.
const TIMID_HEIGHT: f32 = 5.0;
const BOLD_HEIGHT: f32 = 9.6;
/// What it adds to that if help steadies its stack.
const HELPED_HEIGHT: u16 = 1;
/// With a rival this near who is free to slide, a stack is set down this much sooner.
const THREAT_RANGE: Length = Length::units(330);
const THREAT_HEIGHT: u16 = 1;
/// The least skilled bot believes that its stack bears this much more than it does.
const CLUMSINESS_PERCENT: f32 = 45.0;

impl Tactics for Tower {
    /// The next box pays most, but what a bot can do about one gift is the same at any height.
    fn worth(&self, kind: ItemKind, sight: &Sight) -> f32 {
        if kind == ItemKind::Golden { 1.6 } else { usual_worth(kind, sight) }
    }

    fn treads_softly(&self, sight: &Sight) -> bool {
        self.carried_by(sight.me.id) >= TALL
    }

    fn use_hands(
        &self,
        plan: Plan,
        planner: &Planner,
        sight: &Sight,
        random: &mut fastrand::Rng,
    ) -> Plan {
        let (me, height) = (&sight.me, self.carried_by(sight.me.id));
        if height == 0 {
            return attacks::use_hands(plan, planner, sight, random);
        }
        let is_a_threat = |rival: &Player| {
            sight.world.action_of(rival, sight.rules) == Some(Action::Slide)
                && (rival.x.position - me.x.position).abs() < THREAT_RANGE
        };
        let foresight = planner.skill.foresight;
        let enough = match planner.habits.banking {
            Banking::At(height) => height.min(Self::TALLEST),
            Banking::WithJudgement => {
                let usual =
                    (TIMID_HEIGHT + foresight * (BOLD_HEIGHT - TIMID_HEIGHT)).round() as u16;
                usual + HELPED_HEIGHT * u16::from(me.has_a_wider_ring())
                    - THREAT_HEIGHT * u16::from(sight.rivals().any(is_a_threat))
            }
        };
        let belief = 100.0 + (1.0 - foresight) * CLUMSINESS_PERCENT;
        let most_lag = Some(Self::bearable_lag(height, me).percent(belief as i32));
        // With arms full, the button sets down and doesn't slide.
        Plan { most_lag, slide: None, presses: height >= enough, ..plan }
    }
}
