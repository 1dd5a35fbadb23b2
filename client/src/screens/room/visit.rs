//! All that the lobby, the HUD and the pages may know when they describe themselves.

use std::rc::Rc;

use giftfall_shared::protocol::{Choice, PartyInfo, SeatInfo};
use giftfall_shared::session::{Confirmed, LinkStats, Status};
use giftfall_shared::sim::{MAX_PLAYERS, Phase, TICKS_PER_SECOND};

use super::invitation::Invitation;
use super::play::Play;
use super::sky::Sky;
use super::solo::{Solo, personal_best};
use crate::input::Device;
use crate::paint::Layout;
use crate::screens::Context;
use crate::screens::in_play::{Playing, device_name};
use crate::screens::pages::Profile;
use crate::view::{Recap, modes};

#[derive(Clone, Copy)]
pub struct Visit<'a> {
    pub room: &'a Confirmed,
    pub status: &'a Status,
    pub link: LinkStats,
    pub play: &'a Play,
    /// `None` when playing solo.
    pub invitation: Option<&'a Invitation>,
    pub solo: Option<&'a Solo>,
    /// Of the last round.
    pub recap: Option<&'a Rc<Recap>>,
    pub is_paused: bool,
    /// Whether the phone is only the controls just now.
    pub is_a_pad: bool,
    pub sky: &'a Sky,
    /// The people at this machine, as they want to be.
    pub profiles: &'a [Profile],
    pub context: &'a Context,
    pub layout: Layout,
}

/// Whether an arena, a twist, power-ups and the slide come with the chosen mode. A shuffled one has them.
pub fn has_options(choice: &Choice) -> bool {
    modes::named(&choice.mode).is_none_or(|mode| mode.has_options())
}

/// Whether the room is more than one heat can hold.
pub fn is_a_party(room: &Confirmed) -> bool {
    let PartyInfo { count, heat, .. } = &room.party;
    usize::from(count.people) > MAX_PLAYERS || heat.of > 1 || heat.is_final
}

impl Visit<'_> {
    pub fn is_in_a_round(&self) -> bool {
        matches!(self.phase(), Phase::Countdown | Phase::Playing)
    }

    /// The server's, which the prediction may be ahead of.
    pub fn phase(&self) -> Phase {
        self.room.world.round.phase
    }

    /// Of this phase, if it has an end.
    pub fn seconds_left(&self) -> Option<u32> {
        let world = &self.room.world;
        world.round.ticks_left(world.tick).map(|ticks| ticks.div_ceil(TICKS_PER_SECOND))
    }

    pub fn has_a_seat(&self) -> bool {
        !self.room.welcome.you.is_empty()
    }

    /// Whether it is played from this machine.
    pub fn is_own(&self, seat: &SeatInfo) -> bool {
        seat.member == Some(self.room.welcome.member)
    }

    pub fn device(&self) -> Device {
        self.context.devices.in_use
    }

    /// The device in use, as messages that name its keys know it.
    pub fn device_name(&self) -> &'static str {
        device_name(self.device())
    }

    pub fn playing(&self) -> Playing<'_> {
        let Self { room, play, is_a_pad, context, .. } = *self;
        let (world, view) = (play.prediction.world(), &play.view);
        Playing { world, rules: &room.rules, tree: &room.tree, view, is_a_pad, context }
    }

    /// Only solo play has one.
    pub fn personal_best(&self) -> Option<u16> {
        self.solo.and_then(|_| personal_best(self.room, &self.context.progress))
    }
}
