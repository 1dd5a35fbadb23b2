//! Turns predicted and confirmed events into cues, so that each is seen and heard once.
//!
//! A rollback predicts the same event again on every frame until the server confirms it. What is
//! all but certain plays on its first prediction. What hangs on a rival's unknown input is only
//! *grasped*: the view shows hands on the item, and the rest waits for the server.

use std::collections::VecDeque;
use std::mem::discriminant;

use super::Confirmed;
use crate::sim::{
    Event, EventId, Happening, Item, ItemId, Origin, Player, PlayerId, Speed, Tick, World,
};

/// Older events are not worth playing, as after a pause.
const STALE_TICKS: u32 = 45;
/// A played ending may come this much later than predicted before it counts as wrong.
const GRACE_TICKS: u32 = 8;
const REMEMBERED_TICKS: u32 = 180;
const MAX_UNREAD_CUES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Show this and play its sound.
    Play(Event),
    /// This ending is predicted, but in doubt. `Play` or `Release` follows.
    Grasp(Event),
    /// A grasped item flies on after all.
    Release(ItemId),
    /// An ending that was played turned out to be wrong.
    TakeBack(Event),
}

#[derive(Clone, Copy, Debug)]
struct Foreseen {
    event: Event,
    played: bool,
}

#[derive(Debug, Default)]
pub(super) struct Cues {
    /// Endings that the server has not confirmed yet.
    endings: Vec<Foreseen>,
    /// Other events that have been played.
    played: Vec<(EventId, Tick)>,
    pub unread: VecDeque<Cue>,
}

impl Cues {
    /// Whether the item's end has been shown, whatever the predicted world now says.
    pub fn has_played_end(&self, item: ItemId) -> bool {
        self.endings.iter().any(|ending| ending.played && ending.event.item == item)
    }

    /// Whether the player was foreseen to catch the item by `tick`.
    pub fn was_caught_by(&self, player: PlayerId, item: ItemId, tick: Tick) -> bool {
        self.endings.iter().any(|Foreseen { event, .. }| {
            let is_theirs = matches!(event.what, Happening::Caught { by, .. } if by == player);
            is_theirs && event.item == item && event.tick <= tick
        })
    }

    /// Whether the item would come of an ending that is still in doubt.
    pub fn is_in_doubt(&self, item: &Item) -> bool {
        // Safety after a hit outlasts the rise of what it spilled, so a rising spill is from this one.
        let is_rising = item.state.landings == 0 && item.y.velocity > Speed::ZERO;
        self.endings.iter().filter(|ending| !ending.played).any(|ending| match ending.event.what {
            Happening::Hit { player, .. } | Happening::Bowled { player, .. } => {
                is_rising && item.origin == Origin::Spilled { by: player }
            }
            _ => ending.event.item.successor() == item.id,
        })
    }

    /// `world` is the one that it has just happened in.
    pub fn predicted(&mut self, event: Event, world: &World, confirmed: &Confirmed) {
        if !is_ending(&event) {
            return self.play_once(event);
        }
        let known = self.endings.iter().position(|ending| ending.event.item == event.item);
        if let Some(index) = known {
            let known = self.endings[index];
            if known.played || known.event.what == event.what {
                return;
            }
            self.endings.swap_remove(index);
        }
        // Once in doubt, an item waits for the server.
        let played = known.is_none() && is_all_but_certain(&event, world, confirmed);
        self.endings.push(Foreseen { event, played });
        self.push(if played { Cue::Play(event) } else { Cue::Grasp(event) });
    }

    pub fn confirmed(&mut self, event: Event, newest: Tick) {
        let is_fresh = newest.since(event.tick) <= STALE_TICKS;
        if !is_ending(&event) {
            if is_fresh {
                self.play_once(event);
            }
            return;
        }
        let known = self.endings.iter().position(|ending| ending.event.item == event.item);
        match known.map(|index| self.endings.swap_remove(index)) {
            Some(Foreseen { event: shown, played: true }) if same_outcome(&shown, &event) => return,
            Some(Foreseen { event: shown, played: true }) => self.push(Cue::TakeBack(shown)),
            Some(_) if !is_fresh => self.push(Cue::Release(event.item)),
            _ => {}
        }
        if is_fresh {
            self.push(Cue::Play(event));
        }
    }

    /// For a room that has gone back in time, and will use its ids again.
    pub fn forget_all(&mut self) {
        self.played.clear();
        for Foreseen { event, played } in std::mem::take(&mut self.endings) {
            self.push(if played { Cue::TakeBack(event) } else { Cue::Release(event.item) });
        }
    }

    /// After a rollback: lets go of the endings that the new prediction no longer has.
    pub fn reconcile(&mut self, confirmed: &World, predicted: &World) {
        for ending in std::mem::take(&mut self.endings) {
            let Foreseen { event, played } = ending;
            let alive = predicted.item(event.item).is_some();
            let overdue = confirmed.tick.since(event.tick) > GRACE_TICKS;
            // Gone without a word: its event was skipped by a keyframe, or it never existed.
            let lost = overdue && confirmed.item(event.item).is_none();
            if played && overdue && alive {
                self.push(Cue::TakeBack(event));
            } else if !played && (alive || lost) {
                self.push(Cue::Release(event.item));
            } else if !lost {
                self.endings.push(ending);
            }
        }
        self.played.retain(|&(_, tick)| confirmed.tick.since(tick) < REMEMBERED_TICKS);
    }

    fn play_once(&mut self, event: Event) {
        if self.played.iter().all(|&(id, _)| id != event.id()) {
            self.played.push((event.id(), event.tick));
            self.push(Cue::Play(event));
        }
    }

    fn push(&mut self, cue: Cue) {
        super::push_bounded(&mut self.unread, cue, MAX_UNREAD_CUES);
    }
}

/// Being bowled over, delivering and the like end no item, but can be in doubt in the same way.
fn is_ending(event: &Event) -> bool {
    matches!(event.id(), EventId::End(_) | EventId::OfPlayer(_))
}

fn is_all_but_certain(
    event: &Event,
    world: &World,
    Confirmed { welcome, rules, .. }: &Confirmed,
) -> bool {
    let own = &welcome.you;
    // A team-mate is no rival, but may get there first all the same.
    let is_near = |other: &Player| {
        let offset = other.position() - event.at;
        offset.x.abs() <= rules.catching.contest_range
            && offset.y.abs() <= rules.throwing.body_height * 2
    };
    match event.what {
        Happening::Caught { by, rival } => {
            own.contains(&by)
                && rival.is_none()
                && !world.players.iter().any(|other| !own.contains(&other.id) && is_near(other))
        }
        Happening::Hit { player, .. } | Happening::Bowled { player, .. } => own.contains(&player),
        Happening::Hung { .. }
        | Happening::KnockedOff { .. }
        | Happening::Broke
        | Happening::Vanished => true,
        what => what.decided_by().is_some_and(|player| own.contains(&player)),
    }
}

fn same_outcome(one: &Event, other: &Event) -> bool {
    match (one.what, other.what) {
        (Happening::Caught { by, .. }, Happening::Caught { by: other, .. }) => by == other,
        (Happening::Hit { player, .. }, Happening::Hit { player: other, .. }) => player == other,
        (one, other) => discriminant(&one) == discriminant(&other),
    }
}
