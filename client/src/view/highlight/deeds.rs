//! What is worth seeing again: the deeds in a replay, and one player's best run of them.

use giftfall_shared::protocol::{RoomInfo, ServerMessage};
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{
    Event, Happening, ItemKind, Length, Player, PlayerId, Point, Rules, Tick, World,
};

use crate::words::tr;

/// Deeds within this time of the first count together, as a run.
const RUN_TICKS: u32 = 50;
/// Coal that comes down this near to where it would have hit has been escaped.
const NARROW_MISS: Length = Length::units(45);
/// A replay is searched for escapes this often.
const TICKS_BETWEEN_LOOKS: u32 = 6;

/// What a deed is remembered as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Feat {
    Caught(u16),
    Bowled(PlayerId),
    Hit(PlayerId),
    Passed(PlayerId),
    Delivered(u16),
    SetDown(u16),
    Hung(u16),
    KnockedOff,
    LitTheTree,
    Snatched,
    Burst,
    Escaped,
}

/// Something that a player did, or that befell them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deed {
    pub tick: Tick,
    pub by: PlayerId,
    pub at: Point,
    /// How much it is worth seeing again. A plain catch is 2.
    merit: u32,
    pub feat: Feat,
}

impl Deed {
    fn of(event: &Event, rules: &Rules) -> Option<Self> {
        let (by, merit, feat) = match event.what {
            Happening::Caught { by, rival } if event.kind.is_present() => {
                let gifts = event.kind.value(rules);
                (by, 2 * u32::from(gifts) + u32::from(rival.is_some()), Feat::Caught(gifts))
            }
            Happening::Hit { thrower: Some(by), player, spilled } => {
                (by, 5 + 2 * u32::from(spilled), Feat::Hit(player))
            }
            Happening::Bowled { by, player, spilled } => {
                (by, 5 + 2 * u32::from(spilled), Feat::Bowled(player))
            }
            Happening::Delivered { by, gifts } => (by, gifts.into(), Feat::Delivered(gifts)),
            Happening::Passed { from, to } => (from, 7, Feat::Passed(to)),
            Happening::SetDown { by, height } => (by, 3 * u32::from(height), Feat::SetDown(height)),
            Happening::Hung { by, hook } => {
                (by, 3 * u32::from(hook.points()), Feat::Hung(hook.points()))
            }
            Happening::KnockedOff { by, hook } => {
                (by, 8 + 2 * u32::from(hook.points()), Feat::KnockedOff)
            }
            Happening::TreeLit { by, .. } => (by, 30, Feat::LitTheTree),
            Happening::Snatched { by, .. } => (by, 8, Feat::Snatched),
            Happening::Burst { player, .. } => (player, 12, Feat::Burst),
            _ => return None,
        };
        Some(Self { tick: event.tick, by, at: event.at, merit, feat })
    }

    /// Coal is passing close by on both sides of a player whom it could hit.
    fn escape(player: &Player, world: &World, rules: &Rules) -> Option<Self> {
        let zone = player.hit_zone(ItemKind::Coal, rules);
        let coal = world.items.iter().filter(|item| item.kind == ItemKind::Coal);
        let offsets = coal.map(|coal| coal.position() - player.position());
        // Once it is below where it hits, the danger is over.
        let passed =
            offsets.filter(|offset| (Length::ZERO..*zone.heights.start()).contains(&offset.y));
        let is_near = |side: i32| {
            let reach = zone.half_width + NARROW_MISS * 3;
            passed.clone().any(|offset| (Length::ZERO..reach).contains(&(offset.x * side)))
        };
        let is_narrow = passed.clone().any(|offset| offset.x.abs() < zone.half_width + NARROW_MISS);
        let is_an_escape =
            is_narrow && is_near(-1) && is_near(1) && player.can_be_hit(world.tick, rules);
        is_an_escape.then(|| Self {
            tick: world.tick,
            by: player.id,
            at: player.position(),
            merit: 8,
            feat: Feat::Escaped,
        })
    }
}

/// Those of a replay, as far as it has been read.
#[derive(Default)]
pub(super) struct Deeds {
    /// In their order.
    pub all: Vec<Deed>,
    next_look: Tick,
}

impl Deeds {
    /// `room` is as the record has left it.
    pub fn note(&mut self, record: &ServerMessage, room: &Confirmed) {
        let Confirmed { world, rules, .. } = room;
        if let ServerMessage::Events(events) = record {
            self.all.extend(events.iter().filter_map(|event| Deed::of(event, rules)));
        }
        if world.tick < self.next_look {
            return;
        }
        self.next_look = world.tick.after(TICKS_BETWEEN_LOOKS);
        for escape in world.players.iter().filter_map(|player| Deed::escape(player, world, rules)) {
            let is_recent = |deed: &&Deed| world.tick.since(deed.tick) < RUN_TICKS / 2;
            let mut lately = self.all.iter().rev().take_while(is_recent);
            if !lately.any(|deed| (deed.by, deed.feat) == (escape.by, Feat::Escaped)) {
                self.all.push(escape);
            }
        }
    }
}

/// One player's best run of deeds, and the latest of equals. A person's counts for twice a bot's.
pub(super) fn best_run(deeds: &[Deed], info: &RoomInfo) -> Option<Vec<Deed>> {
    let run_from = |start: usize| {
        let first = deeds[start];
        let soon =
            deeds[start..].iter().take_while(move |deed| deed.tick.since(first.tick) <= RUN_TICKS);
        soon.filter(move |deed| deed.by == first.by).copied()
    };
    let merit = |start: usize| {
        let weight = if info.seat(deeds[start].by)?.bot { 1 } else { 2 };
        Some((weight * run_from(start).map(|deed| deed.merit).sum::<u32>(), start))
    };
    (0..deeds.len()).filter_map(merit).max().map(|(_, start)| run_from(start).collect())
}

/// The deed that a run is best remembered for. Its catches count as one.
pub(super) fn climax(run: &[Deed]) -> Option<Deed> {
    let caught = |deed: &Deed| if let Feat::Caught(gifts) = deed.feat { gifts } else { 0 };
    let gifts = run.iter().map(caught).fold(0, u16::saturating_add);
    let best = run.iter().filter(|deed| caught(deed) == 0).max_by_key(|deed| deed.merit);
    let rush = run.last().map(|&last| Deed { feat: Feat::Caught(gifts), ..last });
    best.filter(|best| best.merit > gifts.into()).copied().or(rush)
}

impl Feat {
    /// Whom it was done to.
    pub fn other(self) -> Option<PlayerId> {
        match self {
            Self::Bowled(other) | Self::Hit(other) | Self::Passed(other) => Some(other),
            _ => None,
        }
    }

    /// `other` is `None` for someone who has no seat any more.
    pub fn words(self, name: &str, other: Option<&str>) -> String {
        match (self, other) {
            (Self::Bowled(_), Some(rival)) => tr!("highlight-bowls", name, rival),
            (Self::Bowled(_), None) => tr!("highlight-bowls-someone", name),
            (Self::Hit(_), Some(rival)) => tr!("highlight-hits", name, rival),
            (Self::Hit(_), None) => tr!("highlight-hits-someone", name),
            (Self::Passed(_), Some(other)) => tr!("highlight-passes", name, other),
            (Self::Passed(_), None) => tr!("highlight-passes-to-someone", name),
            (Self::Caught(gifts), _) => tr!("highlight-catches", name, gifts),
            (Self::Delivered(gifts), _) => tr!("highlight-delivers", name, gifts),
            (Self::SetDown(height), _) => tr!("highlight-sets-down", name, height),
            (Self::Hung(points), _) => tr!("highlight-hangs", name, points),
            (Self::KnockedOff, _) => tr!("highlight-knocks-off", name),
            (Self::LitTheTree, _) => tr!("highlight-lights", name),
            (Self::Snatched, _) => tr!("highlight-snatches", name),
            (Self::Burst, _) => tr!("highlight-bursts", name),
            (Self::Escaped, _) => tr!("highlight-escapes", name),
        }
    }
}

#[cfg(test)]
mod tests {
    use giftfall_shared::protocol::{Look, SeatInfo};

    use super::*;

    #[test]
    fn the_best_run_is_one_players_and_a_person_is_preferred_to_a_bot() {
        let seat = |id, name: &str, bot| SeatInfo {
            player: PlayerId(id),
            member: None,
            name: name.to_owned(),
            look: Look::default(),
            colour: 0,
            bot,
            ready: true,
            connected: true,
            wins: 0,
        };
        let seats = [seat(1, "Ada", false), seat(2, "Pip", true)].into_iter().collect();
        let info = RoomInfo { seats, ..RoomInfo::default() };
        let catch = |tick, by| {
            let (tick, by, at) = (Tick(tick), PlayerId(by), Point::default());
            Deed { tick, by, at, merit: 2, feat: Feat::Caught(1) }
        };
        let mut deeds = vec![
            catch(0, 1),
            catch(500, 2),
            catch(510, 1),
            catch(520, 2),
            catch(530, 2),
            catch(555, 1),
        ];
        let run = best_run(&deeds, &info).unwrap();
        let words = |run: &[Deed]| climax(run).unwrap().feat.words("Ada", Some("Pip"));
        assert_eq!((run[0].tick, words(&run).as_str()), (Tick(510), "Ada takes 2 in a rush"));

        deeds.push(Deed { merit: 7, feat: Feat::Bowled(PlayerId(2)), ..catch(900, 1) });
        assert_eq!(words(&best_run(&deeds, &info).unwrap()), "Ada bowls over Pip");
        assert!(best_run(&[], &info).is_none());
    }
}
