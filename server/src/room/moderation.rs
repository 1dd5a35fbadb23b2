//! Who is made to leave: by the host, or for doing nothing.

use giftfall_shared::protocol::{ErrorCode, MemberId, Name, Refusal};
use giftfall_shared::sim::{PlayerId, TICKS_PER_SECOND};

use super::Room;
use super::roster::Party;

const MAX_BARRED_NAMES: usize = 32;
const BARRED_TICKS: u32 = 300 * TICKS_PER_SECOND;
pub const IDLE_TICKS: u32 = 900 * TICKS_PER_SECOND;

impl Room {
    pub(super) fn kick(&mut self, by: MemberId, player: PlayerId) -> Result<(), Refusal> {
        let Some(owner) = self.roster.owner_of(player) else { return Ok(()) };
        if owner == Some(by) {
            if self.roster.players_of(by).count() > 1 {
                self.roster.unseat(player, &mut self.world);
            }
            return Ok(());
        }
        self.require_host(by, "remove a player")?;
        let Some(member) = owner else {
            self.roster.bots_wanted = usize::from(self.info.bot_count().saturating_sub(1));
            self.roster.unseat(player, &mut self.world);
            return Ok(());
        };
        // By name and never by address, which housemates share.
        let until = self.world.tick.after(BARRED_TICKS);
        self.barred.extend(self.roster.names_of(member).map(|name| (name.clone(), until)));
        self.barred.drain(..self.barred.len().saturating_sub(MAX_BARRED_NAMES));
        self.dismiss(member, removed());
        Ok(())
    }

    pub(super) fn check_not_barred(&self, party: &Party) -> Result<(), Refusal> {
        let barred = || {
            self.barred.iter().filter(|(_, until)| *until > self.world.tick).map(|(name, _)| name)
        };
        let is_barred = |name: &Name| name.distinct_from(barred()) != *name;
        if party.iter().any(|persona| is_barred(persona.name())) { Err(removed()) } else { Ok(()) }
    }

    /// Watching others play is not idling; an empty seat or an empty room is.
    pub(super) fn dismiss_the_idle(&mut self) {
        while let Some(member) = self.roster.idle_since(self.world.tick.before(IDLE_TICKS)) {
            self.dismiss(
                member,
                ErrorCode::Idle.because("You left the room after 15 minutes without playing."),
            );
        }
    }

    fn dismiss(&mut self, member: MemberId, reason: Refusal) {
        self.leave(member);
        self.dismissed.push((member, reason));
    }

    /// A member whose connection the driver must close, and what to tell them. Drain it every frame.
    pub fn poll_dismissed(&mut self) -> Option<(MemberId, Refusal)> {
        self.dismissed.pop()
    }
}

fn removed() -> Refusal {
    ErrorCode::Kicked.because("The host has removed you from this room.")
}
