//! Whose face a table can show.
//!
//! A phone is told the looks of its own heat only, so that a party costs it no more than a room of
//! eight. It remembers those that it has met, and knows its own people's.

use std::collections::BTreeMap;

use giftfall_shared::protocol::{Look, MAX_PEOPLE};
use giftfall_shared::sim::PlayerId;

use crate::view::{Moment, View};

#[derive(Default)]
pub struct Looks(BTreeMap<PlayerId, Look>);

impl Looks {
    fn note(&mut self, player: PlayerId, look: &Look) {
        if self.0.get(&player) != Some(look) {
            // Ids rise, so it is the earliest arrival who is forgotten.
            if self.0.len() >= 2 * MAX_PEOPLE {
                self.0.pop_first();
            }
            self.0.insert(player, look.clone());
        }
    }

    pub fn follow(&mut self, moment: &Moment) {
        moment.info.seats.iter().for_each(|seat| self.note(seat.player, &seat.look));
    }

    pub fn of<'a>(&'a self, player: PlayerId, moment: &Moment<'a>) -> Option<&'a Look> {
        moment.look_of(player).map(|(look, _)| look).or(self.0.get(&player))
    }
}

impl View {
    /// For someone at this machine, who may have no seat to show it.
    pub fn note_look(&mut self, player: PlayerId, look: &Look) {
        self.results.looks.note(player, look);
    }
}
