//! Which control has the focus, and where the arrows and Tab take it.

use glam::Vec2;

use super::scroll::Scroll;
use super::{Element, Id};

/// Each page that has been opened over another keeps its own, so that going back finds it as it was.
#[derive(Debug, Default)]
pub(super) struct Focus {
    /// Each page, its focused control and its scroll. The last is the live one.
    pages: Vec<(Id, Option<Id>, Scroll)>,
}

impl Focus {
    pub fn id(&self) -> Option<Id> {
        self.pages.last()?.1
    }

    pub fn move_to(&mut self, control: Option<&Element>) {
        if let Some((_, focus, _)) = self.pages.last_mut() {
            *focus = control.map(|control| control.id);
        }
    }

    /// A page that was open before is being returned to. Any other is new.
    pub fn turn_to(&mut self, page: Id) {
        match self.pages.iter().position(|&(open, ..)| open == page) {
            Some(index) => self.pages.truncate(index + 1),
            None => self.pages.push((page, None, Scroll::default())),
        }
    }

    pub fn scroll(&mut self) -> Option<&mut Scroll> {
        Some(&mut self.pages.last_mut()?.2)
    }

    pub fn among<'a>(&self, controls: &[&'a Element]) -> Option<&'a Element> {
        controls.iter().copied().find(|control| Some(control.id) == self.id())
    }
}

/// The nearest control that way. Past the last one, up and down go round in the listed order, so
/// that every control can be reached even where left and right change a value.
pub(super) fn neighbour<'a>(
    controls: &[&'a Element],
    from: &Element,
    heading: Vec2,
) -> Option<&'a Element> {
    let cost = |to: &Element| {
        let offset = to.place().center() - from.place().center();
        let gap = (offset.abs() - (to.place().size() + from.place().size()) / 2.0).max(Vec2::ZERO);
        let (ahead, aside) = (offset.dot(heading), gap.perp_dot(heading).abs());
        let is_in_line = if heading.x == 0.0 { aside == 0.0 } else { aside < ahead };
        let is_past =
            ahead > (from.place().size() + to.place().size()).dot(heading).abs() / 2.0 - 4.0;
        let cost = gap.dot(heading).abs() + 3.0 * aside + 0.05 * offset.perp_dot(heading).abs();
        (is_past && is_in_line).then_some(cost as u32)
    };
    let nearest =
        controls.iter().filter_map(|&to| Some((cost(to)?, to))).min_by_key(|&(cost, _)| cost);
    let listed = next_listed(controls, from, heading.y < 0.0).filter(|_| heading.y != 0.0);
    nearest.map(|(_, control)| control).or(listed)
}

pub(super) fn next_listed<'a>(
    controls: &[&'a Element],
    from: &Element,
    backwards: bool,
) -> Option<&'a Element> {
    let index = controls.iter().position(|control| control.id == from.id)?;
    let step = if backwards { controls.len() - 1 } else { 1 };
    Some(controls[(index + step) % controls.len()])
}
