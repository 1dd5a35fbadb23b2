//! Lets a seat's movement catch up when a stall ends.
//!
//! While its input is missing, the seat goes on as it was: a *guess*. When the input comes, the ticks of
//! the gap are played again in a copy of the world, as the seat's own client has predicted them. The
//! player is moved to where that leaves them, and gets what they caught there and nobody else has taken.
//!
//! Nothing that has been told is undone. So that nobody can have the best of two paths either, the gap
//! is given up if the guess caught or contested something that the real path did not, or if either met
//! anything but a catch. Its ticks are also paid for from a small budget.

use arrayvec::ArrayVec;

use crate::heat::Heat;
use crate::sim::{self, Event, Happening, Input, ItemId, Player, PlayerId, Rules, Tick, World};

/// Half a second. It is the longest gap too.
const BUDGET_TICKS: u32 = 30;
/// The budget gains a tick in this many. A spike of 200 ms every 3 s takes one in 15.
const TICKS_TO_EARN_ONE: u32 = 8;
const MAX_ITEMS_MET: usize = 16;

type Items = ArrayVec<ItemId, MAX_ITEMS_MET>;

#[derive(Debug, Default)]
pub struct CatchUp {
    gap: Option<Box<Gap>>,
    /// Only a client that sends an input for every tick can be told from one that has stalled.
    pub is_sent_every_tick: bool,
    /// When the budget will be full again.
    refilled: Tick,
}

#[derive(Debug)]
struct Gap {
    /// As far as the late input has come.
    replayed: World,
    /// The last tick that the budget covers.
    until: Tick,
    real: Path,
    guess: Path,
    /// The gifts that have broken meanwhile.
    broken: ArrayVec<Event, MAX_ITEMS_MET>,
    events: Vec<Event>,
}

/// What a player has met in a gap.
#[derive(Debug, Default)]
struct Path {
    caught: Items,
    /// A rival took these from beside them.
    lost: Items,
}

impl Path {
    /// Returns whether it was all of a kind that leaves the gap open.
    fn follow(&mut self, player: PlayerId, events: &[Event]) -> bool {
        events.iter().all(|event| match event.what {
            Happening::Caught { by, .. } if by == player => {
                self.caught.try_push(event.item).is_ok()
            }
            Happening::Caught { rival, .. } if rival == Some(player) => {
                self.lost.try_push(event.item).is_ok()
            }
            what => !what.hangs_on_the_path_of(player),
        })
    }

    fn covers(&self, other: &Self) -> bool {
        other.caught.iter().all(|item| self.caught.contains(item))
            && other.lost.iter().all(|item| self.lost.contains(item) || self.caught.contains(item))
    }
}

impl CatchUp {
    pub fn is_guessing(&self) -> bool {
        self.gap.is_some()
    }

    /// Call it before the first tick for which there is no input.
    pub fn open_a_gap(&mut self, player: PlayerId, heat: &Heat) {
        let now = heat.world().tick;
        let budget =
            BUDGET_TICKS.saturating_sub(self.refilled.since(now).div_ceil(TICKS_TO_EARN_ONE));
        if !self.is_sent_every_tick || heat.is_over() {
            return;
        }
        // What the last gap has earned is handed over on this tick.
        let claimed: Items = heat.claims_of(player).take(MAX_ITEMS_MET).collect();
        let mut replayed = heat.world().clone();
        replayed.items.retain(|item| !claimed.contains(&item.id));
        let real = Path { caught: claimed, ..Path::default() };
        let (guess, broken, events) = Default::default();
        self.gap =
            Some(Gap { replayed, until: now.after(budget), real, guess, broken, events }.into());
    }

    pub fn give_up(&mut self) {
        self.gap = None;
    }

    /// Call it with the events of each tick that was played with a guess.
    pub fn follow_the_guess(&mut self, player: PlayerId, now: Tick, events: &[Event]) {
        let Some(gap) = &mut self.gap else { return };
        let has_broken = |event: &&Event| event.what == Happening::Broke && event.kind.is_present();
        let room = gap.broken.remaining_capacity();
        gap.broken.extend(events.iter().filter(has_broken).take(room).copied());
        if now > gap.until || !gap.guess.follow(player, events) {
            self.give_up();
        }
    }

    /// Takes an input whose tick has been played. Any but the one that the gap lacks next is ignored.
    pub fn replay(
        &mut self,
        player: PlayerId,
        stamp: Tick,
        input: Input,
        now: Tick,
        rules: &Rules,
    ) {
        let Some(gap) = self.gap.as_mut().filter(|gap| gap.replayed.tick.next() == stamp) else {
            return;
        };
        self.refilled = self.refilled.max(now).after(TICKS_TO_EARN_ONE);
        // A throw is an event for everyone, and so happens when it is heard of.
        let own = Input { throw: None, ..input };
        let input_of = |one: &Player| if one.id == player { own } else { one.movement.into() };
        gap.events.clear();
        sim::step(&mut gap.replayed, rules, input_of, &mut gap.events);
        if !gap.real.follow(player, &gap.events) {
            self.give_up();
        }
    }

    /// If all of the gap's input has come, closes it. Returns whether the player has caught up.
    pub fn settle(&mut self, player: PlayerId, heat: &mut Heat) -> bool {
        let now = heat.world().tick;
        let Some(gap) = self.gap.take_if(|gap| gap.replayed.tick == now) else { return false };
        let Some(&moved) = gap.replayed.player(player).filter(|_| gap.real.covers(&gap.guess))
        else {
            return false;
        };
        heat.move_to(moved);
        for &item in &gap.real.caught {
            match gap.broken.iter().find(|event| event.item == item) {
                Some(event) => heat.claim_broken(player, event.kind, event.at),
                None => heat.claim(player, item),
            }
        }
        true
    }
}
