//! The saved rounds, newest first.

use std::ffi::{OsStr, OsString};

use giftfall_shared::session::Replay;

use super::*;
use crate::platform::Platform;

const ROWS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Watch(usize),
    Page(i32),
    Back,
}

#[derive(Default)]
pub struct Replays {
    files: Vec<OsString>,
    page: usize,
    /// The title and the detail of each file on this page.
    entries: Vec<(String, String)>,
    form: Form<Action>,
}

fn describe(name: &OsStr, platform: &Platform) -> (String, String) {
    let Ok(Replay { unix_seconds, last, .. }) = platform.storage.open_replay(name) else {
        return (name.to_string_lossy().into_owned(), "cannot be played".to_owned());
    };
    let outcome = match &last.info.standings[..] {
        [] => "unfinished".to_owned(),
        [best, next, ..] if best.place == next.place => format!("a tie at {}", best.score),
        [best, ..] => format!("{} with {}", best.seat.name, best.score),
    };
    let players = last.info.seats.len();
    let detail = format!("{outcome}  ·  {players} playing  ·  {} s", last.info.round_seconds);
    (platform.system.local_time(unix_seconds), detail)
}

impl Replays {
    pub fn new(context: &Context) -> Self {
        let files = context.platform.storage.replay_names();
        let mut replays = Self { files, ..Self::default() };
        replays.turn_page(0, context);
        replays
    }

    fn page_count(&self) -> usize {
        self.files.len().div_ceil(ROWS).max(1)
    }

    fn turn_page(&mut self, step: i32, context: &Context) {
        self.page = (self.page as i32 + step).rem_euclid(self.page_count() as i32) as usize;
        let shown = self.files.iter().skip(self.page * ROWS).take(ROWS);
        self.entries = shown.map(|name| describe(name, &context.platform)).collect();
    }
}

impl Page for Replays {
    fn update(&mut self, context: &mut Context) -> Go {
        let entry = |(index, (title, detail)): (usize, &(String, String))| {
            Widget::row(Action::Watch(index), row(LEFT, 136.0, RIGHT - LEFT, index), title, detail)
        };
        let mut widgets: Vec<_> = self.entries.iter().enumerate().map(entry).collect();
        if self.page_count() > 1 {
            let position = format!("{} of {}", self.page + 1, self.page_count());
            let area = row(MIDDLE - 190.0, 140.0, 380.0, ROWS);
            widgets.push(Widget::stepper(Action::Page, area, "Page", position));
        }
        widgets.push(back_button(Action::Back));
        match context.work(&mut self.form, widgets) {
            None => {}
            Some(Action::Back) => return Go::Back,
            Some(Action::Page(step)) => self.turn_page(step, context),
            Some(Action::Watch(index)) => {
                let name = &self.files[self.page * ROWS + index];
                return match context.platform.storage.open_replay(name) {
                    Ok(replay) => Go::Leave(Next::Replay(replay.into())),
                    Err(failure) => Go::To(Box::new(Notice::new("Not a replay", failure, None))),
                };
            }
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_card(canvas, "Replays");
        if self.files.is_empty() {
            let promise = "Every round that you play is saved here. The newest 50 are kept.";
            draw_label(canvas, promise, LEFT, 165.0);
        }
        self.form.draw(canvas);
    }
}
