//! Telling each client what there is to choose from, and which arenas have been chosen.
//!
//! The host hears at once. A guest hears only of the mix and the chosen arena, and only so many bytes a
//! second. So in a party, a host who clicks through many arenas leaves the guests to skip some.

use std::cell::OnceCell;
use std::sync::Arc;

use super::arenas::Arenas;
use super::choice;
use crate::protocol::{Choice, FRAMES_PER_SECOND, OffersUpdate, SHUFFLE, ServerMessage, json};
use crate::sim::{Arena, ArenaDocument};

/// About 2 kB a second, after the first 8.
const GUEST_BYTES_PER_FRAME: usize = 64;
const GUEST_BURST_FRAMES: u32 = 4 * FRAMES_PER_SECOND;
/// All the built-in ones at once. A server that has a hundred takes a few frames.
const MOST_ARENAS_PER_FRAME: usize = 16;

#[derive(Debug, Default)]
pub struct OnOffer {
    all: Vec<Arc<Arena>>,
    chosen: Option<Arc<Arena>>,
    mix: Vec<String>,
    /// Rises whenever the chosen arena or the mix changes. A new room's is zero.
    edition: u32,
    /// Of the chosen one, made when a JSON client first needs it.
    link: OnceCell<Option<String>>,
}

impl OnOffer {
    pub fn publish(&mut self, arenas: &Arenas, choice: &Choice) {
        let chosen = arenas.get(&choice.arena).cloned();
        if chosen != self.chosen || choice.arenas != self.mix {
            (self.chosen, self.mix) = (chosen, choice.arenas.clone());
            self.edition = self.edition.wrapping_add(1);
            self.link.take();
        }
        self.all = arenas.all().cloned().collect();
    }

    fn shown_to(&self, is_host: bool) -> &[Arc<Arena>] {
        if is_host { &self.all } else { self.chosen.as_slice() }
    }
}

/// What one connection has been told.
#[derive(Debug, Default)]
pub struct OffersFeed {
    /// The edition, and whether it was told as the host.
    told: (u32, bool),
    sent: Vec<Arc<Arena>>,
    /// The frame by which all that it was sent has been paid for.
    paid_up: u32,
}

impl OffersFeed {
    fn is_due(&self, offer: &OnOffer, is_host: bool, frame: u32) -> bool {
        self.told != (offer.edition, is_host)
            && (is_host || self.paid_up <= frame.saturating_add(GUEST_BURST_FRAMES))
    }

    fn charge(&mut self, bytes: usize, is_host: bool, frame: u32) {
        if !is_host {
            let frames = bytes.div_ceil(GUEST_BYTES_PER_FRAME) as u32;
            self.paid_up = self.paid_up.max(frame).saturating_add(frames);
        }
    }

    #[inline]
    pub fn write_to(&mut self, message: &mut Vec<u8>, offer: &OnOffer, is_host: bool, frame: u32) {
        if self.is_due(offer, is_host, frame) {
            let start = message.len();
            ServerMessage::Offers(self.update(offer, is_host).into()).write_to(message);
            self.charge(message.len() - start, is_host, frame);
        }
    }

    fn update(&mut self, offer: &OnOffer, is_host: bool) -> OffersUpdate {
        let is_among = |all: &[Arc<Arena>], one: &_| all.iter().any(|any| Arc::ptr_eq(any, one));
        let gone = self.sent.extract_if(.., |arena| !is_among(&offer.all, arena));
        let gone = gone.map(|arena| arena.name.clone()).collect();
        let lacked = offer.shown_to(is_host).iter().filter(|arena| !is_among(&self.sent, arena));
        let mut lacked: Vec<_> = lacked.cloned().collect();
        if lacked.len() <= MOST_ARENAS_PER_FRAME {
            self.told = (offer.edition, is_host);
        }
        lacked.truncate(MOST_ARENAS_PER_FRAME);
        let added = lacked.iter().map(|arena| Arena::clone(arena)).collect();
        self.sent.append(&mut lacked);

        let mut update = OffersUpdate { mix: offer.mix.clone(), gone, added, ..Default::default() };
        if is_host {
            let names = offer.all.iter().map(|arena| arena.name.as_str());
            update.arenas = [SHUFFLE].into_iter().chain(names).map(str::to_owned).collect();
            (update.modes, update.twists) = (choice::mode_names(), choice::twist_names());
        }
        update
    }

    pub fn json(&mut self, offer: &OnOffer, is_host: bool, frame: u32) -> Option<String> {
        if !self.is_due(offer, is_host, frame) {
            return None;
        }
        self.told = (offer.edition, is_host);
        let link = || offer.chosen.as_ref()?.document.as_deref().map(ArenaDocument::link);
        let offered = offer.shown_to(is_host).iter().map(Arc::as_ref);
        let text = json::arenas(offered, &offer.mix, offer.link.get_or_init(link).as_deref());
        self.charge(text.len(), is_host, frame);
        Some(text)
    }
}
