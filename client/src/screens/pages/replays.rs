//! The saved rounds, newest first.

use std::ffi::{OsStr, OsString};

use giftfall_shared::session::Replay;
use giftfall_shared::sim::Mode;

use super::*;
use crate::platform::Platform;

const MAX_ROWS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Watch(usize),
    Download(usize),
    Open,
    Page(i32),
    Back,
}

#[derive(Default)]
pub struct Replays {
    files: Vec<OsString>,
    page: usize,
    /// How many files a page holds.
    rows: usize,
    /// The title and the detail of each file on this page.
    entries: Vec<(String, String)>,
    form: Form<Action>,
}

fn describe(name: &OsStr, platform: &Platform) -> (String, String) {
    let Ok(Replay { unix_seconds, last, .. }) = platform.storage.open_replay(name) else {
        return (name.to_string_lossy().into_owned(), "cannot be played".to_owned());
    };
    let (rules, tally) = (&last.rules, &last.world.tally);
    let outcome = match (&last.info.standings[..], rules.mode) {
        ([], _) => "unfinished".to_owned(),
        (_, Mode::Teams) => format!("{} to {}", tally.team_scores[0], tally.team_scores[1]),
        (_, Mode::Together) if rules.mode.goal().is_decided(tally) => "lost".to_owned(),
        (_, Mode::Together) => "won".to_owned(),
        ([best, next, ..], _) if best.place == next.place => format!("a tie at {}", best.score),
        ([best, ..], _) => format!("{} by {}", best.score, best.seat.name),
    };
    let mode = if rules.is_classic() { "Classic" } else { rules.mode.goal().title_and_line().0 };
    let detail = format!("{mode} · {} · {outcome}", rules.arena.title);
    (platform.system.local_time(unix_seconds), detail)
}

/// The list's last row is for turning the page.
fn places(layout: &Layout) -> (Card, Grid) {
    let card = Card::new(layout, vec2(1080.0, Grid::height(MAX_ROWS)));
    (card, Grid { area: card.body, columns: 1 })
}

fn watch(opened: Result<Replay, String>) -> Go {
    match opened {
        Ok(replay) => Go::Leave(Next::Replay(replay.into())),
        Err(failure) => Go::To(Box::new(Notice::new("Not a replay", failure, None))),
    }
}

impl Replays {
    pub fn new(context: &Context) -> Self {
        Self { files: context.platform.storage.replay_names(), ..Self::default() }
    }

    fn page_count(&self) -> usize {
        self.files.len().div_ceil(self.rows).max(1)
    }

    fn turn_page(&mut self, step: i32, context: &Context) {
        self.page = (self.page as i32 + step).rem_euclid(self.page_count() as i32) as usize;
        let shown = self.files.iter().skip(self.page * self.rows).take(self.rows);
        self.entries = shown.map(|name| describe(name, &context.platform)).collect();
    }

    fn widgets(&self, card: Card, list: Grid, is_in_a_browser: bool) -> Vec<Widget<Action>> {
        let mut widgets = Vec::new();
        for (index, (title, detail)) in self.entries.iter().enumerate() {
            let [beside, download] = split_off(list.cell(index), 96.0);
            let area = if is_in_a_browser { beside } else { list.cell(index) };
            widgets.push(Widget::row(Action::Watch(index), area, title, detail));
            widgets.extend(
                is_in_a_browser.then(|| Widget::button(Action::Download(index), download, "Save")),
            );
        }
        if self.page_count() > 1 {
            let position = format!("{} of {}", self.page + 1, self.page_count());
            let [_, area, _] = split(list.cell(self.rows), [1.0, 2.0, 1.0]);
            widgets.push(Widget::stepper(Action::Page, area, "Page", position));
        }
        let [_, open] = split_off(card.header, 160.0);
        widgets.extend(is_in_a_browser.then(|| Widget::button(Action::Open, open, "Open a file")));
        widgets.push(card.back_button(Action::Back));
        widgets
    }
}

impl Page for Replays {
    fn update(&mut self, context: &mut Context) -> Go {
        let (card, list) = places(&context.layout());
        let rows = list.capacity().max(2) - 1;
        if std::mem::replace(&mut self.rows, rows) != rows {
            self.turn_page(0, context);
        }
        let widgets = self.widgets(card, list, context.platform.browser.is_some());
        let action = context.work(&mut self.form, widgets);
        let Platform { storage, browser, .. } = &context.platform;
        let name = |index| &self.files[self.page * rows + index];
        match (action, browser) {
            (Some(Action::Back), _) => return Go::Back,
            (Some(Action::Page(step)), _) => self.turn_page(step, context),
            (Some(Action::Watch(index)), _) => return watch(storage.open_replay(name(index))),
            (Some(Action::Download(index)), Some(browser)) => browser.download_replay(name(index)),
            (Some(Action::Open), Some(browser)) => browser.choose_replay(),
            (None, Some(browser)) => return browser.take_chosen_replay().map_or(Go::Stay, watch),
            (_, None) => {}
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (card, list) = places(&canvas.layout);
        card.draw(canvas, "Replays");
        if self.files.is_empty() {
            let promise = "Every round that you play is saved here. The newest 50 are kept.";
            draw_words(canvas, promise, top(list.area, 3.0 * WORDS_PITCH), palette::FROST);
        }
        self.form.draw(canvas);
    }
}
