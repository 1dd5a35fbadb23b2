//! Where the editor's parts lie on the sheet. The commands are at the top and the settings below the
//! arena. The tools are to its left or, upright, at the foot.

use macroquad::math::Rect;

use crate::paint::Layout;
use crate::ui::{below, cells, inset, top};
use crate::viewport::{FINGER, Shape};

const GAP: f32 = 6.0;
const TOOLS: usize = 10;
/// Undo, Redo, Mirror and Zoom, with the third before them, and Share and the mode after.
const SMALL_COMMANDS: usize = 7;
/// Of the height that it and the view have between them.
const OVERVIEW_SHARE: f32 = 0.2;

pub struct Places {
    pub back: Rect,
    pub title: Rect,
    pub commands: Vec<Rect>,
    pub play: Rect,
    pub tools: Vec<Rect>,
    /// What the arena is seen through.
    pub view: Rect,
    /// For a plan of the whole arena, where the view is too narrow to work on all of it.
    pub overview: Option<Rect>,
    /// For the hint, or the settings of what is selected.
    pub strip: Rect,
    /// For a line about the keys, at a desk.
    pub footer: Option<Rect>,
}

/// `area` less this much of its right side, and that part.
fn cut_right(area: Rect, width: f32) -> (Rect, Rect) {
    (Rect { w: area.w - width - GAP, ..area }, Rect { x: area.right() - width, w: width, ..area })
}

fn cut_left(area: Rect, width: f32) -> (Rect, Rect) {
    (Rect { x: area.x + width + GAP, w: area.w - width - GAP, ..area }, Rect { w: width, ..area })
}

fn cut_top(area: Rect, height: f32) -> (Rect, Rect) {
    (below(area, height + GAP / 2.0), top(area, height))
}

fn cut_foot(area: Rect, height: f32) -> (Rect, Rect) {
    (top(area, area.h - height - GAP / 2.0), below(area, area.h - height))
}

impl Places {
    pub fn of(layout: &Layout) -> Self {
        let (is_desk, area) = (layout.shape == Shape::Desk, layout.area);
        let (scale, margin) = if is_desk { (1.35, 10.0) } else { (1.0, GAP / 2.0) };
        let (rest, bar) = cut_top(inset(area, margin), FINGER * scale);
        let (bar, back) = cut_left(bar, 90.0 * scale);
        let (bar, play) = cut_right(bar, 110.0 * scale);
        let row_of_commands = |row| cells(row, SMALL_COMMANDS, 1, 0.0);
        if layout.shape == Shape::Upright {
            let (rest, row) = cut_top(rest, FINGER);
            let (rest, toolbox) = cut_foot(rest, 2.0 * (FINGER + 10.0));
            let (rest, strip) = cut_foot(rest, 2.0 * FINGER + GAP);
            let (view, overview) = cut_foot(rest, rest.h * OVERVIEW_SHARE);
            let (commands, tools) = (row_of_commands(row), cells(toolbox, TOOLS / 2, 2, 0.0));
            let (title, overview) = (bar, Some(overview));
            return Self {
                back,
                title,
                commands,
                play,
                tools,
                view,
                overview,
                strip,
                footer: None,
            };
        }
        let width = (area.w / 14.0).clamp(FINGER, 76.0 * scale);
        let (title, row) = cut_right(bar, width * SMALL_COMMANDS as f32);
        let (above, footer) = cut_foot(rest, 26.0);
        let (rest, strip) = cut_foot(if is_desk { above } else { rest }, FINGER);
        let (view, toolbox) = cut_left(rest, 192.0 * scale);
        let (commands, tools) = (row_of_commands(row), cells(toolbox, 2, TOOLS / 2, 0.0));
        let footer = is_desk.then_some(footer);
        Self { back, title, commands, play, tools, view, overview: None, strip, footer }
    }
}
