//! The layouts of version 2's binary sections. Whatever may gain a variant travels as a number.

use serde::{Deserialize, Serialize};

use crate::protocol::v1::frozen::{Direction, ItemId, Point, Tick};
use crate::protocol::v1::{Freeze, frozen};
use crate::sim::{self, Happening, Help, ItemKind, PlayerId, Power, Tally, Team};

/// By number. It only grows.
const KINDS: [ItemKind; 8] = [
    ItemKind::Gift,
    ItemKind::Bundle,
    ItemKind::Coal,
    ItemKind::Ornament,
    ItemKind::Golden,
    ItemKind::Power(Power::Magnet),
    ItemKind::Power(Power::Net),
    ItemKind::Power(Power::Umbrella),
];

pub fn kind_number(kind: ItemKind) -> u8 {
    KINDS.iter().position(|&known| known == kind).unwrap_or(0) as u8
}

pub fn kind_of(number: u8) -> ItemKind {
    KINDS.get(usize::from(number)).copied().unwrap_or(ItemKind::Gift)
}

pub fn tally_numbers(
    &Tally { team_scores: [suns, moons], broken, breaks_allowed }: &Tally,
) -> [u16; 4] {
    [suns, moons, broken, breaks_allowed]
}

pub fn tally_of([suns, moons, broken, breaks_allowed]: [u16; 4]) -> Tally {
    Tally { team_scores: [suns, moons], broken, breaks_allowed }
}

frozen! {
    enum sim::Slide {
        Upright, Crouching { until: Tick, direction: Direction },
        Gliding { since: Tick, direction: Direction }, Rising { until: Tick },
    }
}

#[derive(Serialize, Deserialize)]
pub struct Kit {
    help: u8,
    team: Option<u8>,
    /// The kind of the item that gave it.
    power: Option<(u8, Tick)>,
    sack: u16,
    slow_from: Option<Tick>,
    rearm_at: Tick,
    serial: u16,
}

impl Kit {
    pub fn of(
        &sim::Kit { help, team, power, sack, slow_from, rearm_at, serial }: &sim::Kit,
    ) -> Self {
        Self {
            help: help as u8,
            team: team.map(|team| team as u8),
            power: power
                .map(|(power, until)| (kind_number(ItemKind::Power(power)), until.freeze())),
            sack,
            slow_from: slow_from.freeze(),
            rearm_at: rearm_at.freeze(),
            serial,
        }
    }

    pub fn thaw(self) -> sim::Kit {
        let power = |(kind, until)| match kind_of(kind) {
            ItemKind::Power(power) => Some((power, Freeze::thaw(until))),
            _ => None,
        };
        sim::Kit {
            help: Help::ALL.get(usize::from(self.help)).copied().unwrap_or(Help::NoHits),
            team: self.team.and_then(|team| Team::BOTH.get(usize::from(team)).copied()),
            power: self.power.and_then(power),
            sack: self.sack,
            slow_from: Freeze::thaw(self.slow_from),
            rearm_at: Freeze::thaw(self.rearm_at),
            serial: self.serial,
        }
    }
}

/// Every event has the same layout, so one that is not known can be skipped.
#[derive(Serialize, Deserialize)]
pub struct Event {
    tick: Tick,
    item: ItemId,
    kind: u8,
    at: Point,
    what: u8,
    player: u16,
    other: Option<u16>,
    number: u32,
}

impl Event {
    pub fn of(event: &sim::Event) -> Self {
        const NOBODY: PlayerId = PlayerId(0);
        let (what, player, other, number) = match event.what {
            Happening::Caught { by, rival } => (0, by, rival, 0),
            Happening::Hit { player, thrower, spilled } => (1, player, thrower, spilled.into()),
            Happening::Broke => (2, NOBODY, None, 0),
            Happening::Vanished => (3, NOBODY, None, 0),
            Happening::Bounced { landing } => (4, NOBODY, None, landing.into()),
            Happening::Thrown { by } => (5, by, None, 0),
            Happening::Deflected { ornament } => (6, NOBODY, None, ornament.0),
            Happening::Turned { by } => (7, by, None, 0),
            Happening::Bowled { player, by, spilled } => (8, player, Some(by), spilled.into()),
            Happening::Delivered { by, gifts } => (9, by, None, gifts.into()),
        };
        let (tick, item, at) = (event.tick.freeze(), event.item.freeze(), event.at.freeze());
        let (kind, other) = (kind_number(event.kind), other.map(|other| other.0));
        Self { tick, item, kind, at, what, player: player.0, other, number }
    }

    pub fn thaw(self) -> Option<sim::Event> {
        let (player, other, number) =
            (PlayerId(self.player), self.other.map(PlayerId), self.number);
        let what = match self.what {
            0 => Happening::Caught { by: player, rival: other },
            1 => Happening::Hit { player, thrower: other, spilled: number as u8 },
            2 => Happening::Broke,
            3 => Happening::Vanished,
            4 => Happening::Bounced { landing: number as u8 },
            5 => Happening::Thrown { by: player },
            6 => Happening::Deflected { ornament: sim::ItemId(number) },
            7 => Happening::Turned { by: player },
            8 => Happening::Bowled { player, by: other?, spilled: number as u8 },
            9 => Happening::Delivered { by: player, gifts: number as u16 },
            _ => return None,
        };
        let (tick, item, at) =
            (Freeze::thaw(self.tick), Freeze::thaw(self.item), Freeze::thaw(self.at));
        Some(sim::Event { tick, item, kind: kind_of(self.kind), at, what })
    }
}
