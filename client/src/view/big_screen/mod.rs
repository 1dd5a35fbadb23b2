//! What a party's big screen shows, to be read from across a hall.
//!
//! It has one [`Part`] at a time, which goes by the room's phase and clock: the `crowd` in the lobby,
//! one heat inside the `broadcast`'s frame, and after a round the top of the table, `everyone`, and
//! at last the `crowning`. They all draw the same `guests`. With eight people or fewer there is no
//! part, and a big screen shows what any spectator sees.
//!
//! The QR codes and the buttons are the room screen's. [`places`] keeps room for them.

mod broadcast;
mod crowd;
mod crowning;
mod entrance;
mod everyone;
mod guests;
mod live_table;
pub mod places;
mod sky_row;
mod stand;

use broadcast::Broadcast;
use crowd::Crowd;
use crowning::Crowning;
use everyone::Everyone;
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{MAX_PLAYERS, Phase, PlayerId, TICKS_PER_SECOND};
use guests::Guests;

use super::hud::is_card_shown;
use super::results::{BEHIND_THE_CUP, Looks, TABLE_ROWS, Table, is_ending};
use super::{Act, Moment};
use crate::audio::Noises;
use crate::avatar::TICK_SECONDS;
use crate::paint::Canvas;
use crate::ui::Element;

/// One heat's podium matters less to the hall than the table, which so comes early.
const TOP_FROM_TICKS: u32 = 7 * TICKS_PER_SECOND;
const EVERYONE_FROM_TICKS: u32 = 21 * TICKS_PER_SECOND / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Crowd,
    /// A round's opening card or its podium, on the whole picture.
    Arena,
    Broadcast,
    Top,
    Everyone,
    Crowning,
}

impl Part {
    fn of(moment: &Moment, room: &Confirmed) -> Option<Self> {
        let (world, round) = (moment.world, moment.world.round);
        if round.phase == Phase::Lobby {
            return (room.people.len() > MAX_PLAYERS).then_some(Self::Crowd);
        }
        if !moment.is_a_party() {
            return None;
        }
        if !round.is_at_podium(world.tick) {
            return Some(if is_card_shown(world) { Self::Arena } else { Self::Broadcast });
        }
        let age = world.tick.since(round.began);
        let is_ending = is_ending(world);
        Some(if Act::of(world, moment.cup()) == Act::Champion {
            Self::Crowning
        } else if room.table.len() > TABLE_ROWS && (is_ending || age >= EVERYONE_FROM_TICKS) {
            Self::Everyone
        } else if is_ending || age >= TOP_FROM_TICKS {
            Self::Top
        } else {
            Self::Arena
        })
    }

    /// Whether it takes the place of the arena's players and of the results.
    pub(super) fn fills_the_picture(self) -> bool {
        !matches!(self, Self::Arena | Self::Broadcast)
    }
}

enum Shown {
    Crowd(Crowd),
    Arena,
    Broadcast(Broadcast),
    Top(Table),
    Everyone(Everyone),
    Crowning(Crowning),
}

#[derive(Default)]
pub(super) struct BigScreen {
    guests: Guests,
    shown: Option<(Part, Shown)>,
    /// How long the part has been on show.
    seconds: f32,
    /// Motion is reduced: nobody hops or flies, and no light sweeps.
    pub is_calm: bool,
}

impl BigScreen {
    pub fn part(&self) -> Option<Part> {
        self.shown.as_ref().map(|&(part, _)| part)
    }

    /// `room` is `None` unless this is a big screen.
    pub fn tick(&mut self, moment: &Moment, room: Option<&Confirmed>, noises: &mut Noises) {
        let Some(room) = room else { return self.shown = None };
        let arrivals = self.guests.follow(&room.people);
        let part = Part::of(moment, room);
        if part != self.part() {
            self.shown = part.map(|part| (part, Shown::begin(part, moment, room)));
            self.seconds = 0.0;
        }
        let Self { guests, shown: Some((_, shown)), seconds, is_calm } = self else { return };
        let span = *seconds..*seconds + TICK_SECONDS;
        *seconds = span.end;
        match shown {
            Shown::Crowd(crowd) => crowd.tick(room, guests, &arrivals, *is_calm, noises),
            Shown::Arena | Shown::Everyone(_) => {}
            Shown::Broadcast(broadcast) => broadcast.tick(moment, room, guests, *is_calm),
            Shown::Top(table) => table.tick(span, noises),
            Shown::Crowning(crowning) => crowning.tick(moment, guests, span, *is_calm, noises),
        }
    }

    pub fn cheer(&mut self, cheers: &[(PlayerId, u16)]) {
        if let Some((_, Shown::Broadcast(broadcast))) = &mut self.shown {
            broadcast.cheer(cheers);
        }
    }

    pub fn describe(&self) -> Vec<Element> {
        match self.shown.as_ref().map(|(_, shown)| shown) {
            None | Some(Shown::Arena) => Vec::new(),
            Some(Shown::Crowd(crowd)) => crowd.describe(&self.guests),
            Some(Shown::Broadcast(broadcast)) => broadcast.describe(),
            Some(Shown::Top(table)) => table.describe(),
            Some(Shown::Everyone(everyone)) => everyone.describe(),
            Some(Shown::Crowning(crowning)) => crowning.describe(),
        }
    }

    /// In the units of the whole picture.
    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        let Some((part, shown)) = &self.shown else { return };
        if part.fills_the_picture() {
            canvas.backdrop_tint = BEHIND_THE_CUP.into();
        }
        let seconds = self.seconds + (blend - 1.0) * TICK_SECONDS;
        match shown {
            Shown::Crowd(crowd) => crowd.draw(canvas, &self.guests, blend),
            Shown::Arena => {}
            Shown::Broadcast(broadcast) => broadcast.draw(canvas, &self.guests, blend),
            Shown::Top(table) => table.draw(canvas, seconds, blend),
            Shown::Everyone(everyone) => everyone.draw(canvas, seconds),
            Shown::Crowning(crowning) => crowning.draw(canvas, &self.guests, seconds, blend),
        }
    }
}

impl Shown {
    fn begin(part: Part, moment: &Moment, room: &Confirmed) -> Self {
        match (part, moment.cup()) {
            (Part::Crowd, _) => Self::Crowd(Crowd::default()),
            (Part::Broadcast, _) => Self::Broadcast(Broadcast::default()),
            (Part::Top, Some(cup)) => Self::Top(Table::new(cup, moment, &Looks::default())),
            (Part::Everyone, Some(cup)) => Self::Everyone(Everyone::new(cup, &room.table)),
            (Part::Crowning, _) => Self::Crowning(Crowning::new(room)),
            _ => Self::Arena,
        }
    }
}
