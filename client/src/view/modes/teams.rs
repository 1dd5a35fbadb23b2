//! Teams: the Suns and the Moons, each with its own ring, badge and score.

use std::cmp::Ordering;

use giftfall_shared::sim::{ModeSummary, PlayerId, Team};

use super::{ModeView, Moment, Side, Strip, Verdict};
use crate::art::{Picture, Rgb, picture};
use crate::words::tr;

pub(super) struct Teams;

fn side_of(team: Team) -> Side {
    let (name, colour, badge, ring) = match team {
        Team::Suns => ("suns", 0xff8a33, picture!("gear/team-0"), picture!("effects/ring-suns")),
        Team::Moons => ("moons", 0x3b8cf0, picture!("gear/team-1"), picture!("effects/ring-moons")),
    };
    Side { index: team as usize, name, colour: Rgb::hex(colour), badge, ring }
}

fn scores(moment: &Moment) -> Option<[u16; 2]> {
    let ModeSummary::Teams { scores } = moment.confirmed.summary(moment.rules) else { return None };
    Some(scores)
}

fn verdict([suns, moons]: [u16; 2]) -> Verdict {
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

    fn strip(&self, moment: &Moment, _: Option<&Strip>) -> Option<Strip> {
        let scores = scores(moment)?;
        let sides = Team::BOTH.map(|team| (side_of(team), scores[team as usize]));
        let own = match moment.own {
            &[only] => self.side(moment, only).map(|side| side.index),
            _ => None,
        };
        Some(Strip::Scores { sides, own })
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
