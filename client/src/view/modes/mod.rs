//! How each mode looks and what it says. Nothing else in the client names a mode.
//!
//! A mode is a module with one [`ModeView`], which answers only where it differs from Catch. It draws
//! nothing itself: it says what there is to show, such as a [`Strip`] or a player's [`Side`], and the
//! stage, the HUD and the results know how to show that.

mod catch;
mod classic;
mod delivery;
mod dodge;
mod parcel;
mod shown;
mod sketch;
mod teams;
mod together;
mod tower;
mod trim;

use giftfall_shared::protocol::SeatInfo;
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{
    Action, Depot, ItemKind, Mode, Player, PlayerId, Rules, Stack, Tick, Velocity, World,
};
pub use shown::{Fir, Goal, Lesson, Load, Side, Storm, Strip, Target, Verdict};
pub use sketch::{Part, Sketch, Thing};

use super::Moment;
use crate::art::{Kit, Outfit, Picture, picture};
use crate::words::{self, tr};

pub trait ModeView {
    /// The picture on its card.
    fn picture(&self) -> &'static Picture;

    /// Whether an arena, a twist and catching up can be chosen for it, and its players can slide.
    fn has_options(&self) -> bool {
        true
    }

    fn has_opening_card(&self) -> bool {
        self.has_options()
    }

    fn has_difficulty(&self) -> bool {
        false
    }

    /// Whether catching gifts is all that there is to explain, and the scores all that there is to show.
    fn is_plain(&self) -> bool {
        false
    }

    /// Whether players vie for places, and the first wears the crown.
    fn has_places(&self) -> bool {
        true
    }

    /// Whether gifts that are still in a sack at the buzzer are lost.
    fn loses_the_sack(&self) -> bool {
        false
    }

    /// Whether players carry what they catch on their backs.
    fn has_sacks(&self) -> bool {
        true
    }

    /// How a score comes about, in a sentence. `None` where it counts gifts.
    fn scoring(&self) -> Option<String> {
        None
    }

    /// In place of the usual wrappings, where a gift means something else.
    fn gift_picture(&self) -> Option<&'static Picture> {
        None
    }

    /// What its score is a count of, for a picture.
    fn scored_item(&self) -> ItemKind {
        ItemKind::Gift
    }

    fn lesson(&self, rules: &Rules) -> Lesson {
        match rules.specials.rearm_ticks {
            Some(_) => Lesson { action: Action::Throw, why: tr!("snowball-lesson") },
            None => Lesson { action: Action::Slide, why: tr!("slide-lesson") },
        }
    }

    /// One tick of the skit on its opening card.
    fn sketch(&self, _: &Moment, sketch: &mut Sketch) {
        catch::sketch(sketch);
    }

    /// `before` is what it was on the last tick.
    fn strip(&self, _: &Moment, _before: Option<&Strip>) -> Option<Strip> {
        None
    }

    /// Its latest warning in a round that is in play, and the tick that it belongs to.
    fn warning(&self, _: &Moment) -> Option<(String, Tick)> {
        None
    }

    fn side(&self, _: &Moment, _: PlayerId) -> Option<Side> {
        None
    }

    fn kit(&self, moment: &Moment, player: PlayerId) -> Option<Kit> {
        self.side(moment, player).map(|side| side.kit)
    }

    /// `Some(0)` for a player who is out.
    fn lives(&self, _: &Moment, _: PlayerId) -> Option<u8> {
        None
    }

    /// Where there is passing, the team-mate whom they could pass to.
    fn goals(&self, moment: &Moment, player: PlayerId) -> Vec<Goal> {
        let Moment { world, rules, .. } = *moment;
        let passer =
            world.player(player).filter(|it| world.action_of(it, rules) == Some(Action::Pass));
        let receiver = || {
            let at = world.receiver_for(passer?)?.position();
            Some(Goal {
                at,
                picture: self
                    .side(moment, player)
                    .map_or(picture!("gear/team-heart"), |side| side.badge),
            })
        };
        Vec::from_iter(receiver())
    }

    fn load(&self, _: &Player, _: &World) -> Option<Load> {
        None
    }

    /// Their load, where they carry it in their arms.
    fn stack(&self, _: &Player, _: &World) -> Option<Stack> {
        None
    }

    /// How much above the ground a close view must show, in the arena's units.
    fn headroom(&self) -> f32 {
        0.0
    }

    /// By the sides' order.
    fn firs(&self, _: &Moment) -> Option<[Fir; 2]> {
        None
    }

    /// `thrower` is as they will be when they let go.
    fn target(&self, _: &Moment, _thrower: &Player, _throw: Velocity) -> Option<Target> {
        None
    }

    /// Whether parcels may burst at any moment.
    fn is_hot(&self, _: &Moment) -> bool {
        false
    }

    fn storm(&self, _: &Moment) -> Option<Storm> {
        None
    }

    /// Where the sleigh is taking gifts, if it is.
    fn depot(&self, _: &Moment) -> Option<Depot> {
        None
    }

    /// `None` where each plays for themselves, and the standings say it all.
    fn verdict(&self, _: &Moment) -> Option<Verdict> {
        None
    }
}

pub fn of(mode: Mode) -> &'static dyn ModeView {
    match mode {
        Mode::Classic => &classic::Classic,
        Mode::Catch => &catch::Catch,
        Mode::Teams => &teams::Teams,
        Mode::Delivery => &delivery::Delivery,
        Mode::Together => &together::Together,
        Mode::Tower => &tower::Tower,
        Mode::Trim => &trim::Trim,
        Mode::Parcel => &parcel::Parcel,
        Mode::Dodge => &dodge::Dodge,
    }
}

pub fn named(name: &str) -> Option<&'static dyn ModeView> {
    Mode::named(name).map(of)
}

/// What someone wears in this round.
pub fn outfit(moment: &Moment, seat: &SeatInfo) -> Outfit {
    Outfit::of(&seat.look, seat.colour).in_kit(moment.mode().kit(moment, seat.player))
}

/// Those at this machine, as they are predicted.
fn own_players<'a>(moment: &Moment<'a>) -> impl Iterator<Item = &'a Player> {
    let world = moment.world;
    moment.own.iter().filter_map(|&id| world.player(id))
}

/// How the round that `room` shows ended, in a few words.
pub fn outcome(room: &Confirmed) -> String {
    let moment = Moment::of(room);
    match (&room.info.standings[..], moment.mode().verdict(&moment)) {
        ([], _) => tr!("outcome-unfinished"),
        (_, Some(verdict)) => verdict.in_brief,
        ([best, next, ..], _) if best.place == next.place => tr!("outcome-tie", score = best.score),
        ([best, ..], _) => tr!("outcome-won", score = best.score, name = best.seat.name),
    }
}

/// Each side that has a player at this machine, and what to tell them of it.
pub fn own_sides(room: &Confirmed) -> Vec<(Side, String)> {
    let moment = Moment::of(room);
    let member = |&id| Some((moment.mode().side(&moment, id)?, room.info.seat(id)?.name.as_str()));
    let mut members: Vec<_> = moment.own.iter().filter_map(member).collect();
    tiny_sort::stable::sort_by_key(&mut members, |(side, _)| side.index);
    let tell = |members: &[(Side, &str)]| {
        let (side, names) = (members[0].0, Vec::from_iter(members.iter().map(|&(_, name)| name)));
        if names.len() == moment.own.len() {
            return (side, tr!("side-yours", side = side.name));
        }
        (side, tr!("side-members", side = side.title(), names = words::list(&names)))
    };
    members.chunk_by(|one, next| one.0.index == next.0.index).map(tell).collect()
}
