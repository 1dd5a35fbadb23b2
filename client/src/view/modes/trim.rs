//! Trim: the two teams, with a tree for each to throw ornaments into.

use giftfall_shared::sim::{
    self, Action, Hook, ItemId, ItemKind, Length, ModeState, Player, PlayerId, Point, Rules, Team,
    Velocity, World,
};
use glam::vec2;

use super::teams::{self, Teams};
use super::{Fir, Goal, Lesson, ModeView, Moment, Side, Sketch, Strip, Target, Thing, Verdict};
use crate::art::{Picture, picture};
use crate::avatar::{Hands, Reaction};
use crate::view::Wrapping;
use crate::words::tr;

pub(super) struct Trim;

fn state(world: &World) -> Option<&sim::Trim> {
    let ModeState::Trim(trim) = &world.mode else { return None };
    Some(trim)
}

fn scores(moment: &Moment) -> Option<[u16; 2]> {
    state(moment.confirmed).map(|trim| trim.teams.scores)
}

impl ModeView for Trim {
    fn picture(&self) -> &'static Picture {
        picture!("cards/trim")
    }

    fn scoring(&self) -> Option<String> {
        Some(tr!("trim-scoring", bonus = sim::Trim::LIGHTING_POINTS))
    }

    fn has_sacks(&self) -> bool {
        false
    }

    fn scored_item(&self) -> ItemKind {
        ItemKind::Ornament
    }

    fn lesson(&self, _: &Rules) -> Lesson {
        Lesson { action: Action::Throw, why: tr!("trim-lesson") }
    }

    /// A throw from the ground hangs low. One from a jump takes the top hook, and lights the tree.
    fn sketch(&self, moment: &Moment, sketch: &mut Sketch) {
        const SCALE: f32 = 0.56;
        let ([side, _], trunk) = (teams::own_side_first(moment), vec2(135.0, 0.0));
        let mut you = sketch.walker(1.0, &[(96, -200.0), (116, -110.0)]);
        you.kit = Some(side.kit);
        sketch.jump(&mut you, 132..166, 70.0);
        let loose = Wrapping::in_round(ItemId(0), ItemKind::Ornament, moment.rules);
        let ours = loose.in_colour(Some(side.colour));
        let mut is_hung = [true; Hook::COUNT as usize];
        let throws = [
            (30, 54, vec2(-200.0, -150.0), Hook(5), 2),
            (120, 148, vec2(-110.0, -220.0), Hook(14), 5),
        ];
        for (caught, thrown, from, hook, stars) in throws {
            sketch.catch(&mut you, Thing::Item(loose), caught, from.x);
            if let Some(share) = sketch.share_of(caught..thrown) {
                you.in_hand = Some(ours);
                you.hands = if share < 0.5 { Hands::Armed } else { Hands::WindUp };
            }
            sketch.react(&mut you, thrown, Reaction::Throw);
            let (place, hung) = (hook.at(Length::ZERO), thrown + 36);
            let to = trunk + vec2(place.x.to_units(), -place.y.to_units()) * SCALE;
            sketch.throw(Thing::Item(ours), thrown..hung, [from, to], 95.0);
            sketch.reward(hung, from.x, stars);
            is_hung[usize::from(hook.0)] = sketch.tick >= hung;
        }
        sketch.react(&mut you, 186, Reaction::Cheer);
        let fir = Fir { side, foot: Point::default(), is_hung, times_lit: 0 };
        let glow = sketch.value(&[(184, 0.0), (190, 1.0)]);
        sketch.put(Thing::Fir { fir, glow }, trunk, SCALE);
        sketch.cast = vec![you];
    }

    fn strip(&self, moment: &Moment, _: Option<&Strip>) -> Option<Strip> {
        scores(moment).map(|scores| teams::strip(moment, scores))
    }

    fn side(&self, moment: &Moment, player: PlayerId) -> Option<Side> {
        Teams.side(moment, player)
    }

    fn goals(&self, moment: &Moment, player: PlayerId) -> Vec<Goal> {
        let tree = || Some(self.firs(moment)?[self.side(moment, player)?.index]);
        Vec::from_iter(tree().map(|fir| Goal { at: fir.foot, picture: fir.side.badge }))
    }

    /// The top hook pays most, and must not be behind the clock.
    fn headroom(&self) -> f32 {
        760.0
    }

    fn firs(&self, moment: &Moment) -> Option<[Fir; 2]> {
        let (trim, trunks) = (state(moment.world)?, sim::Trim::trees(moment.rules));
        Some(Team::BOTH.map(|team| Fir {
            side: teams::side_of(team),
            foot: Point { x: trunks[team as usize], y: Length::ZERO },
            is_hung: std::array::from_fn(|number| trim.is_hung(team, Hook(number as u8))),
            times_lit: trim.lit[team as usize],
        }))
    }

    fn target(&self, moment: &Moment, thrower: &Player, throw: Velocity) -> Option<Target> {
        let (team, rules) = (thrower.team?, moment.rules);
        let (tree, hook) = state(moment.world)?.outcome(team, thrower.position(), throw, rules)?;
        let at = hook.at(sim::Trim::trees(rules)[tree as usize]);
        Some(Target { at, points: (tree == team).then(|| hook.points()) })
    }

    fn verdict(&self, moment: &Moment) -> Option<Verdict> {
        scores(moment).map(teams::verdict)
    }
}
