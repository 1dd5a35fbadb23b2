//! Who is a room's host.
//!
//! The role is a person's whenever one is here, or a big screen's. While its owner is cut off, someone
//! stands in to keep things going. It passes on for good when the owner leaves, stays away for long, or
//! keeps a ready lobby waiting after a warning. A big screen is never taken to be idle.

use serde::{Deserialize, Serialize};

use super::member::{Member, Presence};
use super::people::People;
use crate::protocol::{HostInfo, MemberId};
use crate::sim::{TICKS_PER_SECOND, Tick};

/// Over a shorter drop than this, nobody stands in for the host.
const GRACE_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// For how long the role is kept for an owner who is cut off: enough to send an invite or take a call.
const KEPT_TICKS: u32 = 120 * TICKS_PER_SECOND;
const KEPT_FOR_A_SCREEN_TICKS: u32 = 900 * TICKS_PER_SECOND;
/// How long everyone else waits for a host who does nothing, and for how much of that it is announced.
const PATIENCE_TICKS: u32 = 45 * TICKS_PER_SECOND;
const WARNING_TICKS: u32 = 15 * TICKS_PER_SECOND;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Host {
    pub owner: Option<MemberId>,
    /// The last owner picked this one, who therefore keeps the role even if they are a program.
    was_picked: bool,
    /// When the role passes on, if everyone else is ready and the host goes on doing nothing.
    passes_at: Option<Tick>,
}

/// Those who may be host, in order of arrival.
fn candidates(people: &People) -> impl Iterator<Item = &Member> {
    let anyone_may = !people.present().any(|member| people.is_human(member));
    people.present().filter(move |member| anyone_may || people.is_human(member))
}

impl Host {
    pub fn picked(owner: MemberId) -> Self {
        Self { owner: Some(owner), was_picked: true, passes_at: None }
    }

    fn owner<'a>(&self, people: &'a People) -> Option<&'a Member> {
        people.members.get(&self.owner?)
    }

    pub fn is_a_big_screen(&self, people: &People) -> bool {
        self.owner(people).is_some_and(|owner| owner.is_big_screen)
    }

    /// The owner or, while they are away, someone who is there.
    pub fn acting(&self, people: &People, now: Tick) -> Option<MemberId> {
        let is_there = |member: &&Member| member.absent_ticks(now) <= GRACE_TICKS;
        let owner = self.owner(people);
        let acting = owner.filter(is_there).or_else(|| candidates(people).find(is_there));
        acting.or(owner.filter(|owner| owner.is_present())).map(|member| member.id)
    }

    /// Call whenever the people may have changed, and once a second.
    pub fn settle(&mut self, people: &People, now: Tick) {
        let keeps_it = self.owner(people).is_some_and(|owner| match owner.presence {
            Presence::Connected | Presence::Held => {
                self.was_picked
                    || owner.is_big_screen
                    || candidates(people).any(|one| one.id == owner.id)
            }
            Presence::CutOff => {
                let kept_ticks =
                    if owner.is_big_screen { KEPT_FOR_A_SCREEN_TICKS } else { KEPT_TICKS };
                owner.absent_ticks(now) <= kept_ticks || people.present().next().is_none()
            }
            Presence::Left | Presence::Removed => false,
        });
        if !keeps_it {
            let heir = candidates(people).min_by_key(|member| !member.is_connected());
            *self = Self { owner: heir.map(|member| member.id), ..Self::default() };
        }
    }

    /// Passes the role on from a host who keeps a ready lobby waiting. `others` are those with seats
    /// there, and none outside the lobby. Call it once a second.
    pub fn replace_if_idle<'a>(
        &mut self,
        people: &People,
        others: impl Iterator<Item = &'a Member> + Clone,
        now: Tick,
    ) {
        let owner = self.owner(people).filter(|owner| owner.is_connected() && !owner.is_big_screen);
        let mut others = others.filter(|member| Some(member.id) != self.owner);
        let heir = others.clone().find(|member| people.is_human(member));
        let Some((owner, heir)) = owner.zip(heir).filter(|_| others.all(|member| member.ready))
        else {
            self.passes_at = None;
            return;
        };
        let due = self
            .passes_at
            .unwrap_or(now.after(PATIENCE_TICKS))
            .max(owner.active.after(PATIENCE_TICKS));
        self.passes_at = Some(due);
        if now >= due {
            *self = Self { owner: Some(heir.id), ..Self::default() };
        }
    }

    fn warning(&self, now: Tick) -> Option<Tick> {
        self.passes_at.filter(|due| due.since(now) <= WARNING_TICKS)
    }

    /// Whether time alone has outdated what clients were told: who acts as host, and the rest.
    pub fn has_changed(
        &self,
        (told_acting, told): (Option<MemberId>, Option<&HostInfo>),
        people: &People,
        now: Tick,
    ) -> bool {
        let acting = self.acting(people, now);
        let now_true = (acting != self.owner, self.warning(now));
        acting != told_acting
            || told.is_some_and(|told| (told.is_stand_in, told.passes_at) != now_true)
    }

    pub fn describe(&self, people: &People, now: Tick) -> Option<HostInfo> {
        let acting = people.members.get(&self.acting(people, now)?)?;
        let person = acting.players().first().and_then(|id| people.persons.get(id));
        Some(HostInfo {
            person: person.map(|person| (person.id, person.name.to_string())),
            is_stand_in: Some(acting.id) != self.owner,
            is_big_screen: self.is_a_big_screen(people),
            passes_at: self.warning(now),
        })
    }
}
