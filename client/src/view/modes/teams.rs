//! Teams: the Suns and the Moons, each with its own kit, ring, badge and score.

use std::cmp::Ordering;

use giftfall_shared::sim::{Action, ModeSummary, PASS_POINTS, PlayerId, Rules, Team};

use super::{Lesson, ModeView, Moment, Side, Sketch, Strip, Thing, Verdict};
use crate::art::{Kit, Picture, Rgb, picture};
use crate::avatar::Reaction;
use crate::words::tr;

pub(super) struct Teams;

/// The Suns are light and the Moons are dark, for those who do not see their colours.
pub(super) fn side_of(team: Team) -> Side {
    let (name, colour, trim) = match team {
        Team::Suns => ("suns", Rgb::hex(0xff8a33), Rgb::hex(0xffe27a)),
        Team::Moons => ("moons", Rgb::hex(0x3b8cf0), Rgb::hex(0x1c49bd)),
    };
    let [jersey, badge, ring] = match team {
        Team::Suns => {
            [picture!("kits/suns"), picture!("gear/team-0"), picture!("effects/ring-suns")]
        }
        Team::Moons => {
            [picture!("kits/moons"), picture!("gear/team-1"), picture!("effects/ring-moons")]
        }
    };
    let kit = Kit { colour, trim: Some(trim), jersey };
    Side { index: team as usize, name, colour, kit, badge, ring }
}

/// That of the first player at this machine, and then the other.
pub(super) fn own_side_first(moment: &Moment) -> [Side; 2] {
    let mut teams = Team::BOTH;
    let own = super::own_players(moment).find_map(|player| player.team);
    tiny_sort::stable::sort_by_key(&mut teams, |&team| Some(team) != own);
    teams.map(side_of)
}

pub(super) fn strip(moment: &Moment, scores: [u16; 2]) -> Strip {
    let sides = Team::BOTH.map(|team| (side_of(team), scores[team as usize]));
    let own = match moment.own {
        &[only] => Teams.side(moment, only).map(|side| side.index),
        _ => None,
    };
    Strip::Scores { sides, own }
}

/// A catch is one star, and a pass brings more to both.
pub(super) fn sketch_a_pass(sketch: &mut Sketch, kit: Kit) {
    let mut you = sketch.walker(1.0, &[(8, -110.0), (36, -200.0)]);
    let mut mate = sketch.walker(-1.0, &[(0, 200.0)]);
    (you.kit, mate.kit) = (Some(kit), Some(kit));
    let gift = Thing::gift(2);
    sketch.catch(&mut you, gift, 50, -200.0);
    sketch.reward(50, -200.0, 1);
    sketch.pass([&mut you, &mut mate], gift, 50..96, 152);
    sketch.hold(&mut mate, gift, 152..174);
    for (part, x, stars) in [(&mut you, -200.0, PASS_POINTS as u8), (&mut mate, 200.0, 1)] {
        sketch.reward(156, x, stars);
        sketch.react(part, 176, Reaction::Cheer);
    }
    sketch.cast = vec![you, mate];
}

fn scores(moment: &Moment) -> Option<[u16; 2]> {
    let ModeSummary::Teams { scores } = moment.confirmed.summary(moment.rules) else { return None };
    Some(scores)
}

pub(super) fn verdict([suns, moons]: [u16; 2]) -> Verdict {
    let win = |team, won: u16, lost: u16| tr!("teams-win", side = side_of(team).name, won, lost);
    let headline = match suns.cmp(&moons) {
        Ordering::Greater => win(Team::Suns, suns, moons),
        Ordering::Less => win(Team::Moons, moons, suns),
        Ordering::Equal => tr!("teams-draw", score = suns),
    };
    Verdict { headline, in_brief: tr!("teams-outcome", suns, moons), is_defeat: false }
}

impl ModeView for Teams {
    fn picture(&self) -> &'static Picture {
        picture!("cards/teams")
    }

    fn lesson(&self, _: &Rules) -> Lesson {
        Lesson { action: Action::Pass, why: tr!("teams-lesson") }
    }

    /// The pass goes over a rival's head.
    fn sketch(&self, moment: &Moment, sketch: &mut Sketch) {
        let [ours, theirs] = own_side_first(moment);
        sketch_a_pass(sketch, ours.kit);
        let mut rival = sketch.walker(-1.0, &[(40, 70.0), (76, 0.0)]);
        rival.kit = Some(theirs.kit);
        sketch.jump(&mut rival, 108..140, 60.0);
        sketch.react(&mut rival, 146, Reaction::NearMiss);
        sketch.cast.push(rival);
    }

    fn strip(&self, moment: &Moment, _: Option<&Strip>) -> Option<Strip> {
        scores(moment).map(|scores| strip(moment, scores))
    }

    /// The cup remembers the team of someone who has left.
    fn side(&self, moment: &Moment, player: PlayerId) -> Option<Side> {
        let in_play = moment.confirmed.player(player).and_then(|player| player.team);
        in_play.or_else(|| moment.cup()?.team_of(player)).map(side_of)
    }

    fn verdict(&self, moment: &Moment) -> Option<Verdict> {
        scores(moment).map(verdict)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_headline_puts_the_winners_first() {
        assert_eq!(verdict([41, 48]).headline, "The Moons win, 48 to 41!");
        assert_eq!(verdict([41, 48]).in_brief, "41 to 48");
        assert_eq!(verdict([9, 2]).headline, "The Suns win, 9 to 2!");
        assert_eq!(verdict([7, 7]).headline, "A draw, 7 each!");
    }
}
