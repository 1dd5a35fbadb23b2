//! The result's page: the count and its prizes, some `notes`, the `news`, and the ways on.
//!
//! Everything has its place from the first frame, so that nothing moves under a finger. The buttons
//! keep to the foot, and the prizes have whatever height is left.

mod news;
mod notes;

use std::cmp::Ordering;

use giftfall_shared::alone::Targets;
use giftfall_shared::sim::Help;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::Command;
use super::ending::Ending;
use super::outcome::Sequel;
use super::outing::{Course, Outing, Setting};
use crate::art::{Picture, Rgb, picture};
use crate::paint::{Canvas, TextStyle, palette};
use crate::screens::Context;
use crate::ui::{Card, Element, PITCH, PLAIN, below, split, spread, top};
use crate::view::{Objective, pop};
use crate::viewport::FINGER;
use crate::words::tr;

const WIDTH: f32 = 680.0;
const PRIZES_HEIGHT: f32 = 136.0;
const BUTTON_HEIGHT: f32 = 68.0;
const LANDING_TICKS: f32 = 14.0;

pub struct ResultPage<'a> {
    pub course: &'a Course,
    pub ending: &'a Ending,
    /// The next level of help, for someone who keeps failing.
    pub offer: Option<Help>,
    pub context: &'a Context,
}

/// A button, before it has a place.
struct Way {
    id: &'static str,
    label: String,
    picture: &'static Picture,
    command: Command,
}

impl ResultPage<'_> {
    pub fn describe(&self) -> Element {
        let layout = self.context.layout();
        let width = Card::new(&layout, vec2(WIDTH, 0.0)).body.w;
        let (notes, news, extra) = (notes::of(self), news::of(self, width), self.extra_way());
        let extra_height = if extra.is_some() { PITCH } else { 0.0 };
        let lower = notes.height() + news.height() + extra_height + BUTTON_HEIGHT;
        let card = Card::new(&layout, vec2(WIDTH, PRIZES_HEIGHT + lower));
        let of_notes = below(card.body, card.body.h - lower);
        let of_news = below(of_notes, notes.height());
        let of_extra = below(of_news, news.height());
        card.page("result", self.course.caption.title.clone())
            .with(self.prizes(top(card.body, card.body.h - lower)))
            .with([notes.describe(of_notes)])
            .with(news.describe(self, of_news))
            .with(extra.map(|way| self.button(way, top(of_extra, FINGER), false)))
            .with(self.ways_on(below(of_extra, extra_height)))
            .with([card.back_button().usable(self.ending.is_awake)])
    }

    fn prizes(&self, area: Rect) -> [Element; 3] {
        let (objective, outcome) = (self.course.objective, &self.ending.outcome);
        let [left, right] = split(area, [1.0, 2.0]);
        let count = Element::value("count", objective.count_title(), outcome.count.to_string());
        let count = count.painted(left, move |canvas, count| {
            let (middle, size) = (left.center() - Vec2::Y * 10.0, (0.4 * left.w).min(84.0));
            objective.draw_token(canvas, middle - Vec2::X * 0.3 * left.w, 0.8 * size);
            let style = TextStyle::new(size, Rgb::WHITE).within(0.6 * left.w);
            canvas.text(&count.value, middle + Vec2::X * 0.19 * left.w, style);
        });
        let is_calm = self.context.settings.reduced_motion;
        let landings = [0, 1, 2].map(|index| {
            let ticks = self.ending.ticks_since_landing(index);
            let progress = if is_calm { 1.0 } else { ticks / LANDING_TICKS };
            (index < outcome.earned && ticks >= 0.0).then_some(progress)
        });
        let (prize, title) = (objective.prize.in_words(outcome.earned), objective.count_title());
        let prizes =
            Element::status("prizes", tr!("run-outcome", prize, title, count = outcome.count))
                .painted(right, move |canvas, _| draw_prizes(canvas, objective, landings, right));
        let targets = (0..Targets::COUNT).map(|index| objective.describe_target(index));
        [count, prizes, Element::list("targets", title, targets)]
    }

    /// Help that is on offer or, after an earlier day's sky, today's if that is still to be played.
    fn extra_way(&self) -> Option<Way> {
        if let Some(help) = self.offer {
            let label = tr!("run-offer", has_help = help > Help::WiderRing);
            let (picture, command) = (picture!("gear/helping-hand"), Command::AgainWith(help));
            return Some(Way { id: "offer", label, picture, command });
        }
        let today = self.context.today();
        let is_past = matches!(self.course.setting, Setting::Day(day) if day < today);
        (is_past && self.context.progress.day(today).is_none()).then(|| Way {
            id: "today",
            label: tr!("run-todays-sky"),
            picture: picture!("progress/next"),
            command: Command::GoTo(Outing::Day(today)),
        })
    }

    /// Again, and the way on from here. That is the default for someone who has done well.
    fn ways_on(&self, area: Rect) -> Vec<Element> {
        let (outcome, friend) = (&self.ending.outcome, self.course.friend());
        let (label, picture) = (tr!("run-again"), picture!("progress/again"));
        let again = Way { id: "again", label, picture, command: Command::Again };
        let (onward, is_default) = match &outcome.sequel {
            Sequel::Door(door) => {
                let (label, picture) = (tr!("run-next"), picture!("progress/next"));
                let command = door.next.map(|next| Command::GoTo(Outing::Door(next)));
                let way = command.map(|command| Way { id: "next", label, picture, command });
                (way, outcome.earned > 0 && door.next.is_some())
            }
            Sequel::Day(_) => {
                let label = if friend.is_some() { tr!("run-answer") } else { tr!("run-challenge") };
                let (picture, command) = (picture!("progress/ghost"), Command::Share);
                let has_won = friend.is_some_and(|it| outcome.against(it) == Ordering::Greater);
                (Some(Way { id: "share", label, picture, command }), has_won)
            }
        };
        let shares: &[f32] = if onward.is_some() { &[2.0, 3.0] } else { &[1.0] };
        let ways = [(again, !is_default)].into_iter().chain(onward.map(|way| (way, is_default)));
        let button = |((way, is_default), area)| self.button(way, area, is_default);
        ways.zip(spread(area, shares)).map(button).collect()
    }

    fn button(&self, way: Way, area: Rect, is_default: bool) -> Element {
        Element::button(way.id, way.label, area, way.command)
            .pictured(if is_default { palette::PINE } else { PLAIN }, way.picture)
            .focused_first(is_default)
            .usable(self.ending.is_awake)
    }
}

/// Each place has its target below it. `landings` are from 0 to 1, for those that have begun to land.
fn draw_prizes(canvas: &mut Canvas, objective: Objective, landings: [Option<f32>; 3], area: Rect) {
    let Targets(targets) = objective.targets;
    let side = (area.h - 34.0).min(area.w / 3.2);
    for (index, (target, landing)) in (0..).zip(targets.into_iter().zip(landings)) {
        let x = area.x + area.w * (f32::from(index) + 0.5) / 3.0;
        let at = vec2(x, area.center().y - 17.0);
        objective.prize.draw(canvas, index, false, at, 0.9 * side);
        if let Some(progress) = landing {
            let flash = palette::GOLD.glowing((1.0 - progress / 2.0).max(0.3));
            canvas.stamp(picture!("effects/glow"), at, side / 36.0, flash);
            objective.prize.draw(canvas, index, true, at, side * pop(progress));
        }
        let colour = if landing.is_some() { palette::GOLD } else { palette::FROST };
        canvas.text(
            &target.to_string(),
            at + Vec2::Y * (side / 2.0 + 14.0),
            TextStyle::new(23.0, colour),
        );
    }
}
