//! Dodge: everyone has lives, a gift is one more, and whoever has none rides a cloud.

use giftfall_shared::sim::{self, Action, ModeState, Player, PlayerId, Rules, TICKS_PER_SECOND};
use glam::vec2;

use super::{Lesson, ModeView, Moment, Sketch, Strip, Thing};
use crate::art::{Picture, picture};
use crate::avatar::Reaction;
use crate::view::Wrapping;
use crate::words::tr;

/// For how long someone who is out is told what they can do.
const ADVICE_SECONDS: u32 = 6;

pub(super) struct Dodge;

impl ModeView for Dodge {
    fn picture(&self) -> &'static Picture {
        picture!("cards/dodge")
    }

    fn scoring(&self) -> Option<String> {
        Some(tr!("dodge-scoring", points = sim::Dodge::POINTS_PER_LIFE))
    }

    fn has_sacks(&self) -> bool {
        false
    }

    fn gift_picture(&self) -> Option<&'static Picture> {
        Some(picture!("items/heart-box"))
    }

    fn lesson(&self, _: &Rules) -> Lesson {
        Lesson { action: Action::Slide, why: tr!("dodge-lesson") }
    }

    /// One finds the gap in each wall, and a life. The other is too slow.
    fn sketch(&self, moment: &Moment, sketch: &mut Sketch) {
        let path =
            [(16, -200.0), (44, -60.0), (92, -60.0), (120, -195.0), (176, -195.0), (198, -80.0)];
        let mut you = sketch.walker(1.0, &path);
        let mut rival = sketch.walker(-1.0, &[(56, 150.0), (70, 190.0), (96, 190.0), (128, 100.0)]);
        for (tick, lumps) in
            [(74, [-235.0, -160.0, 55.0, 140.0, 225.0]), (150, [-90.0, -10.0, 70.0, 150.0, 230.0])]
        {
            for x in lumps {
                sketch.drop_to(Thing::Fireball, tick, vec2(x, -30.0));
            }
            sketch.react(&mut rival, tick - 18, Reaction::Stagger);
        }
        let life = Wrapping::in_round(sim::ItemId(0), sim::ItemKind::Gift, moment.rules);
        sketch.catch(&mut you, Thing::Item(life), 204, -80.0);
        you.lives = 3 + sketch.count(&[204]) as u8;
        rival.lives = 3 - sketch.count(&[56, 132]) as u8;
        rival.is_scorched = rival.lives < 3;
        sketch.cast = vec![you, rival];
    }

    /// A score is the seconds survived, and so tells when they went out.
    fn strip(&self, moment: &Moment, _: Option<&Strip>) -> Option<Strip> {
        let seconds = moment.world.tick.since(moment.world.round.began) / TICKS_PER_SECOND;
        let is_newly_out = |player: &Player| {
            player.is_out() && seconds < u32::from(player.status.score) + ADVICE_SECONDS
        };
        let is_due = moment.world.round.is_live(moment.world.tick)
            && super::own_players(moment).any(is_newly_out);
        is_due.then(|| Strip::Advice { words: tr!("dodge-out"), way: 0 })
    }

    /// A rival's hit is only a guess until the server confirms it.
    fn lives(&self, moment: &Moment, player: PlayerId) -> Option<u8> {
        let world = if moment.own.contains(&player) { moment.world } else { moment.confirmed };
        let ModeState::Dodge(dodge) = &world.mode else { return None };
        Some(dodge.lives_of(world.player(player)?) as u8)
    }
}
