//! Progress that has come from elsewhere: what it would add, and then what it has added.
//!
//! A merge cannot be undone, and anyone can send a link, so nothing is merged until the player says so.

use giftfall_shared::alone::{Gain, Progress, Salvage};
use giftfall_shared::link::BadLink;
use macroquad::math::Rect;

use super::draw_sign;
use crate::art::{Picture, library, picture};
use crate::audio::Sound;
use crate::paint::{PICTURE, palette};
use crate::screens::Context;
use crate::screens::pages::{Dialog, Go, Page, Problem};
use crate::ui::{Back, Element, Interaction, PITCH, TextLook, below, cells, inset, split, top};
use crate::viewport::{FINGER, Shape};
use crate::words::tr;

const LEAST_LINE_HEIGHT: f32 = 42.0;

#[derive(Clone, Copy, Debug)]
struct Merge;

pub struct Arrival {
    brought: Salvage,
    /// What it came as, if that can be a page's address.
    link: Option<String>,
    gains: Vec<(&'static Picture, String)>,
    /// Of the player's own progress, when those were worked out. `None` once the two are merged.
    revision: Option<u64>,
}

/// Its page, or why there is none, which goes to standard error too.
pub fn arrival_of(text: &str, context: &Context) -> Box<dyn Page> {
    match Arrival::of(text, context) {
        Ok(arrival) => Box::new(arrival),
        Err(problem) => {
            context.platform.system.complain(&problem.log_line);
            problem
        }
    }
}

/// A line for each kind of thing that merging would add. `None` if there is no room for it all.
fn gains(brought: &Progress, context: &Context) -> Option<Vec<(&'static Picture, String)>> {
    let Gain { stars, medals, streak, longest_streak, bests, days } =
        context.progress.gain_from(brought, context.local_date())?;
    let before = context.progress.stars();
    let garments = library().wardrobe.unlocked_between(before, before + stars).count();
    let longest_streak = longest_streak.filter(|&longest| Some(longest) != streak);
    let (flame, tick) = (picture!("progress/streak"), picture!("effects/tick"));
    let lines = [
        (stars > 0).then(|| (picture!("progress/star"), tr!("gain-stars", stars))),
        (garments > 0).then(|| (picture!("progress/star"), tr!("gain-garments", garments))),
        streak.map(|days| (flame, tr!("gain-streak", days))),
        longest_streak.map(|days| (flame, tr!("gain-longest-streak", days))),
        (medals > 0).then(|| (picture!("progress/gold"), tr!("gain-medals", medals))),
        (days > 0).then(|| (tick, tr!("gain-days", days))),
        (bests > 0).then(|| (picture!("gear/trophy"), tr!("gain-bests", bests))),
    ];
    Some(lines.into_iter().flatten().collect())
}

impl Arrival {
    pub fn of(text: &str, context: &Context) -> Result<Self, Box<Problem>> {
        let problem = |cause| Box::new(Problem::new(tr!("problem-bringing-in"), cause));
        let brought = Progress::brought_in(text).map_err(|error| {
            problem(match error {
                BadLink::Foreign => tr!("bad-progress-foreign"),
                BadLink::Cut => tr!("bad-progress-cut"),
                BadLink::Damaged => tr!("bad-progress-damaged"),
                BadLink::Newer => tr!("bad-progress-newer"),
            })
        })?;
        let gains = gains(&brought.progress, context);
        Ok(Self {
            gains: gains.ok_or_else(|| problem(tr!("bad-progress-too-much")))?,
            brought,
            link: text.starts_with('#').then(|| text.to_owned()),
            revision: Some(context.progress.revision()),
        })
    }

    fn is_asking(&self) -> bool {
        self.revision.is_some() && !self.gains.is_empty()
    }

    fn heading_and_words(&self) -> (String, String) {
        let (heading, words) = match self.revision {
            None => (tr!("arrival-merged"), tr!("arrival-merged-words")),
            Some(_) if self.gains.is_empty() => (tr!("arrival-known"), tr!("arrival-known-words")),
            Some(_) => (tr!("arrival-question"), tr!("arrival-question-words")),
        };
        (heading, if self.brought.is_whole { words } else { tr!("arrival-not-whole") })
    }

    fn describe_gains(&self, cells: Vec<Rect>) -> Element {
        let item = |(index, (&(picture, ref words), area)): (usize, (&(_, String), Rect))| {
            Element::item(("gain", index), words).painted(area, move |canvas, item| {
                draw_sign(canvas, picture, inset(Rect { w: area.h, ..area }, 4.0));
                let words = Rect { x: area.x + area.h + 6.0, w: area.w - area.h - 10.0, ..area };
                TextLook::left(24.0, palette::GOLD).draw(canvas, &item.label, words);
            })
        };
        Element::list(
            "gains",
            tr!("arrival-gains"),
            self.gains.iter().zip(cells).enumerate().map(item),
        )
    }
}

impl Page for Arrival {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        // Another tab may have earned something, or opened the same link.
        if self.revision.is_some_and(|revision| revision != context.progress.revision()) {
            self.revision = Some(context.progress.revision());
            self.gains = gains(&self.brought.progress, context).unwrap_or_default();
        }
        if interaction.action::<Merge>().is_some() && self.is_asking() {
            context.progress.merge(&self.brought.progress);
            context.noises.play(Sound::Unlock, PICTURE.x / 2.0);
            (self.revision, self.link) = (None, None);
        }
        Go::Stay
    }

    fn describe(&self, context: &Context) -> Element {
        let (layout, (heading, words)) = (context.layout(), self.heading_and_words());
        let columns = if layout.shape == Shape::Upright { 1 } else { 2 };
        let lines = self.gains.len().div_ceil(columns);
        let rows = 1 + (lines as f32 * LEAST_LINE_HEIGHT / PITCH).ceil() as usize;
        let Dialog { page, controls } = Dialog::new("arrival", heading, words, rows, &layout);
        let height = (controls.h - FINGER - 16.0).min(lines as f32 * 48.0);
        let gains = (lines > 0)
            .then(|| self.describe_gains(cells(top(controls, height), columns, lines, 0.0)));
        let (page, buttons) = (page.with(gains), below(controls, controls.h - FINGER));
        if !self.is_asking() {
            let [_, middle, _] = split(buttons, [1.0; 3]);
            return page
                .with([Element::button("done", tr!("problem-ok"), middle, Back).way_back()]);
        }
        let [left, right] = split(buttons, [1.0; 2]);
        page.with([
            Element::button("merge", tr!("arrival-merge"), left, Merge).coloured(palette::PINE),
            Element::button("back", tr!("arrival-decline"), right, Back).way_back(),
        ])
    }

    fn link(&self) -> Option<&str> {
        self.link.as_deref()
    }
}
