//! Gifts pile up in the arms, and count once they are set down. Each box pays more than the one below.
//!
//! A stack lags behind its carrier: it has a speed of its own, which follows theirs at a steady rate.
//! The difference is its lean. A tall stack bears less of that than a low one, and sheds boxes until it
//! is low enough. So a start from rest is safe where a reversal is not, and a stop undoes a start.

use serde::{Deserialize, Serialize};

use super::{Counts, Format, Goal, ModeState, Shuffle, TickEnd, catch};
use crate::sim::{
    Action, Event, Happening, Item, ItemKind, Length, Meter, Origin, Player, PlayerId, Point,
    Rules, Speed, Velocity, World,
};

pub(super) const FORMAT: Format = Format {
    name: "tower",
    length_percent: 80,
    points_per_gift: 4,
    // Gifts that come to one place are worth more here, since they make for tall stacks.
    wished_percent: 12,
    shuffle: Shuffle { as_first: false, ..catch::FORMAT.shuffle },
    tune,
    begin: |_| ModeState::Tower(Tower::default()),
    ..catch::FORMAT
};

/// The lag that a stack bears, times its height.
const STEADINESS: i32 = 2800;
const HELPED_PERCENT: i32 = 150;
const TICKS_BETWEEN_SLIPS: u32 = 6;
/// A box leaves this far to the side and this fast, so that it doesn't fall straight back on.
const SLIP_OFFSET: Length = Length::units(100);
const SLIP: Velocity = Velocity { x: Speed(200), y: Speed(60) };

fn tune(rules: &mut Rules) {
    rules.throwing.wind_up_ticks = 20;
    rules.spawning.ornament_percent = 0;
    rules.spawning.bundle_percent = 0;
    rules.spawning.coal_percent = 8;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tower {
    pub heights: Counts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack {
    pub height: u16,
    /// To the right. Beyond 100 either way, boxes slip off.
    pub lean_percent: i32,
}

impl Tower {
    pub const TALLEST: u16 = 12;
    /// The lowest box's underside, above the feet.
    pub const ARMS: Length = Length::units(95);
    pub const BOX_HEIGHT: Length = Length::units(36);

    /// What a stack pays when it is set down.
    pub const fn worth(height: u16) -> u16 {
        height.saturating_mul(height.saturating_add(1)) / 2
    }

    /// How far a stack's speed may be from its carrier's. Help steadies it.
    pub fn bearable_lag(height: u16, carrier: &Player) -> Speed {
        let percent = if carrier.has_a_wider_ring() { HELPED_PERCENT } else { 100 };
        Speed(STEADINESS / i32::from(height.max(1))).percent(percent)
    }

    pub fn stack_of(&self, player: &Player) -> Stack {
        let height = self.heights.of(player.id).min(Self::TALLEST);
        let lean =
            i64::from(player.load_lag().0) * 100 / i64::from(Self::bearable_lag(height, player).0);
        Stack { height, lean_percent: lean.clamp(-1000, 1000) as i32 }
    }

    fn set_down(&mut self, player: &mut Player) -> u16 {
        let height = self.heights.of(player.id);
        self.heights.set(player.id, 0);
        player.add_points(Self::worth(height));
        player.load_speed = None;
        height
    }

    fn shed_a_box(&mut self, index: usize, end: &mut TickEnd) {
        let player = &mut end.players[index];
        let Stack { height, lean_percent } = self.stack_of(player);
        if lean_percent.abs() <= 100 {
            return;
        }
        let way = lean_percent.signum();
        let at = Point {
            x: player.x.position + SLIP_OFFSET * way,
            y: player.y.position + self.load_top(player.id),
        };
        let toppled = Happening::Toppled { player: player.id };
        let event = Event { at, ..Event::of_player(end.tick, player, toppled) };
        let (origin, velocity) =
            (Origin::Spilled { by: player.id }, Velocity { x: SLIP.x * way, ..SLIP });
        self.heights.set(player.id, height - 1);
        end.add(Item::new(event.item.successor(), ItemKind::Gift, origin, at, velocity, end.rules));
        end.events.push(event);
    }
}

impl Goal for Tower {
    fn can_take_a_gift(&self, player: &Player) -> bool {
        self.carried_by(player.id) < Self::TALLEST
    }

    fn carried_by(&self, player: PlayerId) -> u16 {
        self.heights.of(player)
    }

    fn load_top(&self, player: PlayerId) -> Length {
        Self::ARMS + Self::BOX_HEIGHT * (i32::from(self.carried_by(player)) + 1)
    }

    /// A golden gift is one box like any other, and pays the rest at once.
    fn credit(&mut self, player: &mut Player, gifts: i16) {
        self.heights.set(player.id, self.carried_by(player.id).saturating_add_signed(gifts.min(1)));
        player.add_points((gifts.max(1) - 1) as u16);
    }

    fn spill(&self, victim: &Player, _: &World, _: &Rules) -> u16 {
        self.carried_by(victim.id).div_ceil(2)
    }

    fn own_action(&self, player: &Player) -> Option<Action> {
        (self.carried_by(player.id) > 0).then_some(Action::SetDown)
    }

    fn progress(&self, player: &Player) -> u16 {
        player.status.score.saturating_add(Self::worth(self.carried_by(player.id)))
    }

    fn end_tick(&mut self, mut end: TickEnd) {
        let may_slip = end.ticks_played().is_multiple_of(TICKS_BETWEEN_SLIPS);
        for index in 0..end.players.len() {
            let player = &mut end.players[index];
            // A hit has taken its toll already.
            if self.carried_by(player.id) == 0 || player.is_staggered(end.tick) {
                player.load_speed = None;
            } else if !player.is_airborne() && player.finish_wind_up(end.tick).is_some() {
                let what = Happening::SetDown { by: player.id, height: self.set_down(player) };
                end.events.push(Event::of_player(end.tick, player, what));
            } else {
                player.load_speed.get_or_insert(Meter { level: player.x.velocity.0, per_tick: 0 });
                if may_slip {
                    self.shed_a_box(index, &mut end);
                }
            }
        }
    }

    fn finish(&mut self, end: TickEnd) {
        for player in end.players {
            let height = self.set_down(player);
            if height > 0 {
                let what = Happening::SetDown { by: player.id, height };
                end.events.push(Event::of_player(end.tick, player, what));
            }
        }
    }
}
