//! Parcel: it pays whoever holds it, and more once it is hot. Nothing here knows when it will burst.

use giftfall_shared::sim::{self, Action, ItemKind, ModeSummary, Player, PlayerId, Rules};

use super::{Goal, Lesson, ModeView, Moment, Sketch, Strip, Thing};
use crate::art::{Picture, picture};
use crate::avatar::{Reaction, ease_out};
use crate::words::tr;

pub(super) struct Parcel;

fn holds_one(player: &Player, moment: &Moment) -> bool {
    moment.world.in_hand(player, moment.rules) == Some(ItemKind::Parcel)
}

impl ModeView for Parcel {
    fn picture(&self) -> &'static Picture {
        picture!("cards/parcel")
    }

    fn scoring(&self) -> Option<String> {
        Some(tr!("parcel-scoring", loss = sim::Parcel::BURST_POINTS))
    }

    fn has_sacks(&self) -> bool {
        false
    }

    fn lesson(&self, _: &Rules) -> Lesson {
        Lesson { action: Action::Throw, why: tr!("parcel-lesson") }
    }

    /// One holds it until it is hot, and throws it just in time.
    fn sketch(&self, _: &Moment, sketch: &mut Sketch) {
        let mut you = sketch.walker(1.0, &[(0, -180.0)]);
        let mut rival = sketch.walker(-1.0, &[(174, 150.0), (196, 205.0)]);
        let parcel = Thing::Parcel { is_hot: sketch.tick >= 80 };
        sketch.catch(&mut you, parcel, 22, -180.0);
        sketch.pass([&mut you, &mut rival], parcel, 22..122, 154);
        for (tick, stars) in [(30, 1), (58, 1), (88, 3)] {
            sketch.reward(tick, -180.0, stars);
        }
        sketch.hold(&mut rival, parcel, 154..174);
        if let Some(share) = sketch.share_of(174..192) {
            sketch.put(Thing::Burst, rival.chest(), 1.9 * ease_out(2.0 * share));
        }
        rival.is_scorched = sketch.tick >= 174;
        sketch.react(&mut rival, 174, Reaction::Stagger);
        sketch.react(&mut you, 190, Reaction::Cheer);
        sketch.cast = vec![you, rival];
    }

    fn strip(&self, moment: &Moment, _: Option<&Strip>) -> Option<Strip> {
        let is_held = super::own_players(moment).any(|player| holds_one(player, moment));
        (is_held && self.is_hot(moment)).then(|| Strip::Advice { words: tr!("parcel-hot"), way: 0 })
    }

    fn goals(&self, moment: &Moment, player: PlayerId) -> Vec<Goal> {
        let others = moment.world.players.iter().filter(|other| other.id != player);
        let holders = others.filter(|other| holds_one(other, moment));
        holders
            .map(|holder| Goal { at: holder.position(), picture: picture!("items/parcel") })
            .collect()
    }

    fn is_hot(&self, moment: &Moment) -> bool {
        moment.world.summary(moment.rules) == ModeSummary::Parcel { is_hot: true }
    }
}
