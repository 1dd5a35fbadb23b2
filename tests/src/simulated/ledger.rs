//! What each event is worth, written apart from the simulation so that tests can audit its scores.

use giftfall_shared::sim::{Event, Happening, Mode, PASS_POINTS, PlayerId, Rules, Tower};

/// Parcel and Dodge pay by the clock.
pub fn is_paid_by_events(mode: Mode) -> bool {
    !matches!(mode, Mode::Parcel | Mode::Dodge)
}

/// What an event adds to the sum of someone's score and what they carry.
pub fn gain(event: &Event, rules: &Rules) -> Option<(PlayerId, i32)> {
    Some(match event.what {
        Happening::Caught { by, .. } => (by, event.kind.value(rules).into()),
        Happening::Hit { player, spilled, .. } | Happening::Bowled { player, spilled, .. } => {
            (player, -i32::from(spilled))
        }
        Happening::Thrown { by } if event.kind.is_present() => (by, -1),
        Happening::Passed { from, .. } => (from, PASS_POINTS.into()),
        Happening::Bonus { by, points } => (by, points.into()),
        Happening::Toppled { player } => (player, -1),
        Happening::SetDown { by, height } => (by, (Tower::worth(height) - height).into()),
        Happening::Hung { by, hook } | Happening::KnockedOff { by, hook } => {
            (by, hook.points().into())
        }
        _ => return None,
    })
}
