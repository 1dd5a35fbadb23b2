//! Together: everyone against the sky. There are no places, only waves and a count of broken gifts.

use giftfall_shared::sim::{Action, ModeSummary, Phase, PlayerId, Rules, Tick, Wave};
use glam::vec2;

use super::{Lesson, ModeView, Moment, Sketch, Storm, Strip, Thing, Verdict, teams};
use crate::art::{Kit, Picture, Rgb, picture};
use crate::words::tr;

pub(super) struct Together;

/// It is read from the predicted world, so that it is called on time.
fn wave(moment: &Moment) -> Option<Wave> {
    let ModeSummary::Together { wave, .. } = moment.world.summary(moment.rules) else {
        return None;
    };
    wave
}

fn kit() -> Kit {
    Kit { colour: Rgb::hex(0x2cb568), trim: None, jersey: picture!("kits/together") }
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

    fn lesson(&self, _: &Rules) -> Lesson {
        Lesson { action: Action::Pass, why: tr!("together-lesson") }
    }

    /// The storm shrinks from a pass.
    fn sketch(&self, _: &Moment, sketch: &mut Sketch) {
        let size = sketch.value(&[(152, 0.8), (176, 0.45)]);
        sketch.put(Thing::Scenery(picture!("landmarks/storm")), vec2(0.0, -305.0), size);
        teams::sketch_a_pass(sketch, kit());
    }

    fn kit(&self, _: &Moment, _: PlayerId) -> Option<Kit> {
        Some(kit())
    }

    fn storm(&self, moment: &Moment) -> Option<Storm> {
        let summary = moment.confirmed.summary(moment.rules);
        let ModeSummary::Together { broken, .. } = summary else { return None };
        let waves = wave(moment).map_or(0, |wave| wave.number);
        Some(Storm { fury: waves as f32 / Wave::COUNT as f32, broken })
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
