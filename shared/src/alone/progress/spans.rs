//! Dates in a row that have the same value, which is how both formats write a table of dates.

use crate::alone::Day;

#[derive(Clone, Copy)]
pub(super) struct Span<Value> {
    pub first: Day,
    pub days: u32,
    pub value: Value,
}

/// `dates` are in order.
pub(super) fn spans<Value: PartialEq>(
    dates: impl Iterator<Item = (Day, Value)>,
) -> Vec<Span<Value>> {
    let mut spans = Vec::<Span<Value>>::new();
    for (day, value) in dates {
        match spans.last_mut() {
            Some(span) if span.end() == day.number() && span.value == value => span.days += 1,
            _ => spans.push(Span { first: day, days: 1, value }),
        }
    }
    spans
}

impl<Value> Span<Value> {
    /// The number of the day after its last.
    pub fn end(&self) -> u32 {
        self.first.number().saturating_add(self.days)
    }

    /// They are taken from `allowance`. `None` if that is too small.
    pub fn dates(&self, allowance: &mut usize) -> Option<impl Iterator<Item = Day> + use<Value>> {
        *allowance = allowance.checked_sub(self.days as usize)?;
        Some((self.first.number()..self.end()).filter_map(Day::numbered))
    }
}
