//! What moves in an arena. The numbers may have come from the network, so none can make a sum fail.

use serde::{Deserialize, Serialize};

use crate::sim::{Accel, Length, Point, Speed, TICKS_PER_SECOND, Tick, Velocity, lot};

/// Something that comes round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cycle {
    pub ticks: u32,
    pub offset_ticks: u32,
}

impl Cycle {
    /// How far into its present turn it is.
    pub fn phase(self, tick: Tick) -> u32 {
        tick.0.wrapping_add(self.offset_ticks) % self.ticks.max(1)
    }

    /// How many turns it has made.
    fn turn(self, tick: Tick) -> u32 {
        tick.0.wrapping_add(self.offset_ticks) / self.ticks.max(1)
    }

    pub fn ticks_to_next(self, tick: Tick) -> u32 {
        self.ticks.max(1) - self.phase(tick)
    }
}

/// It waits, travels, waits, and travels back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lift {
    /// On the way out.
    pub outward: Velocity,
    pub leg_ticks: u16,
    pub offset_ticks: u32,
}

impl Lift {
    pub const WAIT_TICKS: u32 = TICKS_PER_SECOND;

    /// For how many ticks' travel it is away from its start.
    fn travelled(self, tick: Tick) -> u32 {
        let leg = u32::from(self.leg_ticks);
        let half = leg + Self::WAIT_TICKS;
        let phase = Cycle { ticks: 2 * half, offset_ticks: self.offset_ticks }.phase(tick);
        match phase.checked_sub(half) {
            None => phase.saturating_sub(Self::WAIT_TICKS),
            Some(back) => leg - back.saturating_sub(Self::WAIT_TICKS),
        }
    }

    pub fn offset(self, tick: Tick) -> Point {
        self.offset_after(self.travelled(tick))
    }

    /// From its start to its far end.
    pub fn travel(self) -> Point {
        self.offset_after(self.leg_ticks.into())
    }

    /// How far it gets in so many ticks of its way out.
    pub fn offset_after(self, ticks: u32) -> Point {
        Point { x: self.outward.x.over(ticks), y: self.outward.y.over(ticks) }
    }

    pub(super) fn velocity(self, tick: Tick) -> Velocity {
        let way = self.travelled(tick) as i32 - self.travelled(tick.before(1)) as i32;
        Velocity { x: self.outward.x * way, y: self.outward.y * way }
    }
}

/// It puffs up whoever is just above it, and any parachute in its draught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chimney {
    pub foot: Point,
    /// How high it throws a player, from its foot.
    pub rise: Length,
    pub cycle: Cycle,
}

impl Chimney {
    pub const PUFF_TICKS: u32 = 40;
    pub const HALF_WIDTH: Length = Length::units(45);
    /// Players who are any higher above its foot are left alone.
    pub const REACH: Length = Length::units(140);
    pub(in crate::sim) const DRAUGHT: Speed = Speed(260);

    pub fn is_puffing(&self, tick: Tick) -> bool {
        self.cycle.phase(tick) < Self::PUFF_TICKS
    }

    /// Whether it is blowing on `point`, which may be up to `reach` above its foot.
    pub(in crate::sim) fn blows_on(&self, point: Point, reach: Length, tick: Tick) -> bool {
        let offset = point - self.foot;
        offset.x.abs() <= Self::HALF_WIDTH
            && (Length::ZERO..=reach).contains(&offset.y)
            && self.is_puffing(tick)
    }
}

/// It rattles, and then pours gifts at the start of each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chute {
    pub x: Length,
    pub gifts: u8,
    pub cycle: Cycle,
}

impl Chute {
    pub const RATTLE_TICKS: u32 = 75;
    const TICKS_BETWEEN_GIFTS: u32 = 18;

    pub fn pours(&self, tick: Tick) -> bool {
        let phase = self.cycle.phase(tick);
        phase.is_multiple_of(Self::TICKS_BETWEEN_GIFTS)
            && phase / Self::TICKS_BETWEEN_GIFTS < self.gifts.into()
    }
}

/// It hangs in the air, and whatever falls on it glances off to the side. Players pass it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bell {
    /// Its middle.
    pub at: Point,
}

impl Bell {
    pub const RADIUS: Length = Length::units(45);
    /// An item whose middle comes this near to the bell's has touched it.
    pub const REACH: Length = Length::units(65);
    const SIDEWAYS: Speed = Speed(210);
    /// What is left of the fall. It never turns into a rise, so no two bells can juggle a gift for ever.
    const FALL_KEPT_PERCENT: i32 = 25;

    fn touches(&self, item: Point) -> bool {
        let [x, y, reach] =
            [item.x - self.at.x, item.y - self.at.y, Self::REACH].map(|side| i64::from(side.0));
        y.abs() <= reach && x.abs() <= reach && x * x + y * y <= reach * reach
    }

    /// Whether an item has come down on it, in a tick that took it from `from` to `to`.
    pub fn is_struck(&self, from: Point, to: Point) -> bool {
        to.y < from.y && from.y >= self.at.y && self.touches(to) && !self.touches(from)
    }

    /// How an item that has struck it at `x` goes on.
    pub(in crate::sim) fn glance(&self, x: Length, fall: Speed) -> Velocity {
        let way = if x < self.at.x { -1 } else { 1 };
        Velocity { x: Self::SIDEWAYS * way, y: fall.percent(Self::FALL_KEPT_PERCENT) }
    }
}

/// One gust in each turn, from either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wind {
    pub speed: Speed,
    pub gust_ticks: u32,
    pub cycle: Cycle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gust {
    /// To the right.
    pub speed: Speed,
    /// Zero once it blows.
    pub begins_in_ticks: u32,
}

impl Wind {
    pub const WARNING_TICKS: u32 = TICKS_PER_SECOND;
    /// How quickly a falling item takes up the air's speed.
    pub(in crate::sim) const GRIP: Accel = Accel(8);

    /// The gust that blows, or that the snow already announces.
    pub fn gust(&self, tick: Tick) -> Option<Gust> {
        let (turn, phase) = (self.cycle.turn(tick), self.cycle.phase(tick));
        let way = if lot(turn.into(), 0) >> 63 == 0 { 1 } else { -1 };
        let begins_in_ticks = Self::WARNING_TICKS.saturating_sub(phase);
        (phase.saturating_sub(Self::WARNING_TICKS) < self.gust_ticks)
            .then_some(Gust { speed: self.speed * way, begins_in_ticks })
    }

    pub fn speed_at(&self, tick: Tick) -> Speed {
        self.gust(tick)
            .filter(|gust| gust.begins_in_ticks == 0)
            .map_or(Speed::ZERO, |gust| gust.speed)
    }
}
