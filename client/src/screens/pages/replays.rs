//! The saved rounds, newest first.

use std::path::{Path, PathBuf};

use giftfall_shared::session::Replay;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::*;
use crate::screens::ReplayScreen;
use crate::store::open_replay;
use crate::ui::Form;

const ROWS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Watch(usize),
    Leaf(i32),
    Back,
}

pub struct Replays {
    files: Vec<PathBuf>,
    leaf: usize,
    /// The title and the detail of each file on this leaf.
    entries: Vec<(String, String)>,
    form: Form<Action>,
}

fn describe(file: &Path) -> (String, String) {
    let Ok(Replay { unix_seconds, last, .. }) = open_replay(file) else {
        return (
            file.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            "cannot be played".to_owned(),
        );
    };
    let when = Timestamp::from_second(unix_seconds as i64)
        .unwrap_or_default()
        .to_zoned_datetime(TimeZone::system());
    let outcome = match &last.info.standings[..] {
        [] => "unfinished".to_owned(),
        [best, next, ..] if best.place == next.place => format!("a tie at {}", best.score),
        [best, ..] => format!("{} with {}", best.seat.name, best.score),
    };
    let players = last.info.seats.len();
    (
        when.strftime("%a %-d %b %Y, %H:%M").to_string(),
        format!("{outcome}  ·  {players} playing  ·  {} s", last.info.round_seconds),
    )
}

impl Replays {
    pub fn new(context: &Context) -> Self {
        let mut page = Self {
            files: context.store.replays.list(),
            leaf: 0,
            entries: Vec::new(),
            form: Form::new(Some(Action::Back)),
        };
        page.turn_leaf(0);
        page
    }

    fn leaves(&self) -> usize {
        self.files.len().div_ceil(ROWS).max(1)
    }

    fn turn_leaf(&mut self, step: i32) {
        self.leaf = (self.leaf as i32 + step).rem_euclid(self.leaves() as i32) as usize;
        self.entries = self
            .files
            .iter()
            .skip(self.leaf * ROWS)
            .take(ROWS)
            .map(|file| describe(file))
            .collect();
    }
}

impl Page for Replays {
    fn update(&mut self, context: &mut Context) -> Turn {
        let entry = |(index, (title, detail)): (usize, &(String, String))| {
            Widget::row(Action::Watch(index), row(LEFT, 136.0, RIGHT - LEFT, index), title, detail)
        };
        let mut widgets: Vec<_> = self.entries.iter().enumerate().map(entry).collect();
        if self.leaves() > 1 {
            let position = format!("{} of {}", self.leaf + 1, self.leaves());
            widgets.push(Widget::stepper(
                Action::Leaf,
                row(MIDDLE - 190.0, 140.0, 380.0, ROWS),
                "Page",
                position,
            ));
        }
        widgets.push(back_button(Action::Back));
        match context.work(&mut self.form, widgets) {
            None => {}
            Some(Action::Back) => return Turn::Back,
            Some(Action::Leaf(step)) => self.turn_leaf(step),
            Some(Action::Watch(index)) => {
                return match open_replay(&self.files[self.leaf * ROWS + index]) {
                    Ok(replay) => Turn::Leave(Next::Show(Box::new(ReplayScreen::new(replay)))),
                    Err(failure) => Turn::To(Box::new(Notice::new("Not a replay", &failure, None))),
                };
            }
        }
        Turn::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_card(canvas, "Replays");
        if self.files.is_empty() {
            draw_label(
                canvas,
                "Every round that you play is saved here. The newest 50 are kept.",
                LEFT,
                165.0,
            );
        }
        self.form.draw(canvas);
    }
}
