//! Together: everyone against the sky. There are no places, only waves and a count of broken gifts.

use giftfall_shared::sim::{ModeSummary, Phase, Tick, Wave};

use super::{ModeView, Moment, Strip, Verdict};
use crate::art::{Picture, picture};
use crate::words::tr;

pub(super) struct Together;

/// It is read from the predicted world, so that it is called on time.
fn wave(moment: &Moment) -> Option<Wave> {
    let ModeSummary::Together { wave, .. } = moment.world.summary(moment.rules) else {
        return None;
    };
    wave
}

fn verdict(is_defeat: bool) -> Verdict {
    let (headline, in_brief) = match is_defeat {
        true => (tr!("together-lost"), tr!("together-outcome-lost")),
        false => (tr!("together-won"), tr!("together-outcome-won")),
    };
    Verdict { headline, in_brief, is_defeat }
}

impl ModeView for Together {
    fn picture(&self) -> &'static Picture {
        picture!("cards/together")
    }

    fn has_difficulty(&self) -> bool {
        true
    }

    fn has_places(&self) -> bool {
        false
    }

    fn use_of_a_slide(&self) -> String {
        tr!("slide-reaches")
    }

    fn strip(&self, moment: &Moment, before: Option<&Strip>) -> Option<Strip> {
        let heading = match (moment.world.round.phase, before) {
            // After the buzzer it goes on saying how far they got.
            (Phase::Results, Some(Strip::Gauge { heading, .. })) => heading.clone(),
            _ => {
                let wave = wave(moment).map_or(1, |wave| wave.number);
                tr!("together-wave-of", wave, waves = Wave::COUNT)
            }
        };
        let summary = moment.confirmed.summary(moment.rules);
        let ModeSummary::Together { broken, breaks_allowed, .. } = summary else { return None };
        let left = breaks_allowed.saturating_sub(broken);
        let words = tr!("together-breaks-left", breaks = left);
        Some(Strip::Gauge { heading, words, left, full: breaks_allowed })
    }

    fn warning(&self, moment: &Moment) -> Option<(String, Tick)> {
        let wave = wave(moment)?;
        let words = match wave.number {
            Wave::COUNT => tr!("together-last-wave"),
            wave => tr!("together-wave", wave),
        };
        Some((words, wave.began))
    }

    fn verdict(&self, moment: &Moment) -> Option<Verdict> {
        Some(verdict(moment.confirmed.mode.is_decided()))
    }
}
