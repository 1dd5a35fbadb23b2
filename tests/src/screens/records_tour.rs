//! The scenes of the records, and of carrying them.

use giftfall::screens::Next;
use giftfall_shared::sim::Help;

use super::tour::{NAMES, Tour};
use super::{KeyUse, Rig};
use crate::earned::{on, play_day, veteran};

/// The longest that a kind of round can read, one in an arena that has gone, and Classic.
const KINDS: [&str; 3] = [
    "600s-7-normal-together-lighthouse-snowball-fight-normal-even-help3",
    "90s-1-easy-catch-0123456789abcdef",
    "90s-3-normal",
];

impl<F: FnMut(&str, KeyUse, &mut Rig)> Tour<F> {
    /// On a machine of its own, so that no other scene has its stars.
    pub(super) fn records(&mut self) {
        self.rig = Rig::opening(Next::Records, self.rig.display(), NAMES[0]);
        let today = self.rig.app.context.local_date();
        self.scene("records-none", KeyUse::WorkControls);
        self.page("Carry", "records-bring-in");

        let mut progress = veteran(today.day, 60, 4);
        KINDS.iter().for_each(|kind| progress.note_solo(kind, 888));
        play_day(&mut progress, on(today.day.plus(-1)), 12, Help::None);
        play_day(&mut progress, on(today.day.plus(-400)), 12, Help::Adaptive);
        let link = progress.link(usize::MAX, today).parts.concat();
        self.rig.follow_link(&link[..link.len() / 2]);
        self.scene("records-link-cut", KeyUse::WorkControls);
        self.rig.follow_link(&link);
        self.scene("records-arrival", KeyUse::WorkControls);
        self.page("Bring it in", "records-arrived");
        for (tile, name) in [("Stars", "doors"), ("Streak", "days"), ("Solo", "solo")] {
            self.rig.press(tile);
            self.scene(&format!("records-{name}"), KeyUse::WorkControls);
        }
        self.page("Carry", "records-carry");

        self.rig.app.context.settings.remember_server("gifts.example.org".to_owned());
        let years = veteran(today.day, 700, 150);
        self.rig.app.context.progress.merge(&years);
        self.page("Carry", "records-carry-years");
        self.rig = Rig::new(self.rig.display(), NAMES[0]);
    }
}
