//! What a screen reader says as a round goes on, beyond its banners: the goal, who has taken the lead, that
//! time is nearly up, and how the listener stands then and at the buzzer.
//!
//! Speech is slow, and the game has to be heard through it. So a lead is news only once it has lasted,
//! and never soon after the last remark.

use giftfall_shared::sim::{Phase, PlayerId, TICKS_PER_SECOND, Tick};

use crate::ui::Element;
use crate::view::Moment;
use crate::view::modes::Strip;
use crate::words::{self, Caption, tr};

const LEAD_LASTS_TICKS: u32 = 2 * TICKS_PER_SECOND;
const QUIET_TICKS: u32 = 10 * TICKS_PER_SECOND;
const FRESH_TICKS: u32 = TICKS_PER_SECOND;
const LAST_SECONDS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Leader {
    Player(PlayerId),
    /// By its name in the messages.
    Side(&'static str),
}

#[derive(Debug, Default)]
pub(super) struct Commentary {
    /// The latest, and when it was made.
    remark: Option<(String, Tick)>,
    /// Who is alone in front, and since when.
    leader: Option<(Leader, Tick)>,
    told_leader: Option<Leader>,
    /// A remark leaves the tree once it has been read, or it would be again after each page.
    is_fresh: bool,
    has_told_the_time: bool,
    has_told_the_result: bool,
}

/// With their score and the next best.
fn leader(moment: &Moment) -> Option<(Leader, u16, u16)> {
    let mut scores: Vec<_> = match moment.mode().strip(moment, None) {
        Some(Strip::Scores { sides, .. }) => {
            sides.map(|(side, score)| (Leader::Side(side.name), score)).into()
        }
        _ if !moment.mode().has_places() => return None,
        _ => {
            moment.ranking().iter().map(|rank| (Leader::Player(rank.player), rank.score)).collect()
        }
    };
    tiny_sort::stable::sort_by_key(&mut scores, |&(_, score)| std::cmp::Reverse(score));
    let &[(first, score), (_, other), ..] = &scores[..] else { return None };
    (score > other).then_some((first, score, other))
}

fn own_standing(moment: &Moment) -> Option<String> {
    let &[own] = moment.own else { return None };
    // A level's meter may count something other than the score.
    let rank = moment.ranking().iter().copied().find(|rank| rank.player == own);
    let (rank, has_rivals) =
        (rank.filter(|_| moment.alone.is_none())?, moment.world.players.len() > 1);
    let has_a_place = moment.mode().has_places() && moment.mode().side(moment, own).is_none();
    Some(if has_rivals && has_a_place {
        tr!("commentary-own-place", place = words::place(rank.place), score = rank.score)
    } else {
        tr!("commentary-own-score", score = rank.score)
    })
}

impl Commentary {
    pub fn tick(&mut self, moment: &Moment) {
        let (round, now) = (moment.confirmed.round, moment.confirmed.tick);
        let seconds = round.ticks_left(now).map_or(u32::MAX, |it| it.div_ceil(TICKS_PER_SECOND));
        let remark = match round.phase {
            Phase::Lobby => return *self = Self::default(),
            // A level's card says its own goal.
            Phase::Countdown => {
                *self = Self::default();
                let Caption { title, line } = words::mode(moment.rules.mode);
                moment.alone.is_none().then(|| tr!("opening-setting", title, line))
            }
            Phase::Results if std::mem::replace(&mut self.has_told_the_result, true) => None,
            Phase::Results => own_standing(moment),
            Phase::Playing if seconds > LAST_SECONDS => self.news_of_the_lead(moment),
            Phase::Playing if std::mem::replace(&mut self.has_told_the_time, true) => None,
            Phase::Playing => {
                let time = tr!("commentary-last-seconds", seconds);
                Some(
                    own_standing(moment)
                        .into_iter()
                        .fold(time, |others, next| tr!("rules-list", others, next)),
                )
            }
        };
        if let Some(words) = remark {
            self.remark = Some((words, now));
        }
        self.is_fresh =
            self.remark.as_ref().is_some_and(|&(_, made)| now.since(made) < FRESH_TICKS);
    }

    fn news_of_the_lead(&mut self, moment: &Moment) -> Option<String> {
        let (now, found) = (moment.confirmed.tick, leader(moment));
        let kept = self.leader.filter(|&(leader, _)| found.is_some_and(|(it, ..)| it == leader));
        self.leader = kept.or(found.map(|(leader, ..)| (leader, now)));
        let ((leader, score, other), (_, since)) = found.zip(self.leader)?;
        let is_quiet = self.remark.as_ref().is_none_or(|&(_, made)| now.since(made) >= QUIET_TICKS);
        if Some(leader) == self.told_leader || now.since(since) < LEAD_LASTS_TICKS || !is_quiet {
            return None;
        }
        self.told_leader = Some(leader);
        Some(match leader {
            Leader::Side(side) => tr!("commentary-side-leads", side, score, other),
            Leader::Player(player) if moment.own == [player] => tr!("commentary-you-lead", score),
            Leader::Player(player) => {
                tr!("commentary-lead", name = &moment.info.seat(player)?.name, score)
            }
        })
    }

    pub fn describe(&self) -> Option<Element> {
        self.remark
            .as_ref()
            .filter(|_| self.is_fresh)
            .map(|(words, _)| Element::status("remark", words))
    }
}
