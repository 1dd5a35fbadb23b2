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
        let along = (phase % half).saturating_sub(Self::WAIT_TICKS);
        if phase < half { along } else { leg - along }
    }

    pub fn offset(self, tick: Tick) -> Point {
        let ticks = self.travelled(tick);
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
