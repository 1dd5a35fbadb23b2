//! The numbers that `step` plays by, and the rates of drops. The server sends them to each client.

use super::{Accel, Length, Speed};

pub const ARENA_WIDTH: Length = Length::units(1600);
/// The top edge of the picture, above the ground.
pub const SKY_HEIGHT: Length = Length::units(790);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub moving: MoveRules,
    pub items: ItemRules,
    pub catching: CatchRules,
    pub throwing: ThrowRules,
    pub spawning: SpawnRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveRules {
    pub walk_speed: Speed,
    pub run_speed: Speed,
    pub acceleration: Accel,
    pub jump_speed: Speed,
    pub gravity: Accel,
    pub stamina_full: i32,
    pub stamina_drain_per_tick: i32,
    pub stamina_refill_per_tick: i32,
    /// Emptied stamina is locked until it is back at this level.
    pub stamina_unlock: i32,
    pub jump_stamina: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemRules {
    pub radius: Length,
    pub gravity: Accel,
    pub parachute_speed: Speed,
    pub bounce_percent: i32,
    /// A rebound slower than this ends the bouncing.
    pub rest_speed: Speed,
    pub rolling_friction: Accel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CatchRules {
    pub half_width: Length,
    /// The box's lower and upper edge, above the feet.
    pub bottom: Length,
    pub top: Length,
    /// A rival this near to a gift makes its catch a contest.
    pub contest_range: Length,
    pub bundle_value: u16,
    pub stagger_ticks: u32,
    /// Counted from the end of the stagger.
    pub immune_ticks: u32,
    pub spill_sideways: Speed,
    pub spill_upwards: Speed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThrowRules {
    pub wind_up_ticks: u32,
    pub max_speed: Speed,
    pub gravity: Accel,
    pub release_height: Length,
    pub lifetime_ticks: u32,
    /// The body that a thrown ornament hits, with the ornament's own size added.
    pub body_half_width: Length,
    pub body_height: Length,
    /// How much of the closing speed a struck gift takes.
    pub deflect_percent: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpawnRules {
    pub base_per_minute: u32,
    pub per_player_per_minute: u32,
    pub opening_percent: u32,
    pub closing_percent: u32,
    pub downpour_percent: u32,
    pub downpour_ticks: u32,
    pub bundle_percent: u32,
    pub coal_percent: u32,
    pub ornament_percent: u32,
    pub parachute_percent: u32,
    /// How long an item falls out of sight, so that every client has it before it shows.
    pub hidden_ticks: u32,
    /// An item shows once its centre is this little above the top edge; it covers a parachute.
    pub sight_margin: Length,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            moving: MoveRules {
                walk_speed: Speed(360),
                run_speed: Speed(600),
                acceleration: Accel::units_per_second_squared(3600),
                // With this gravity: 110 units high, 42 ticks long.
                jump_speed: Speed(645),
                gravity: Accel::units_per_second_squared(1800),
                stamina_full: 360,
                stamina_drain_per_tick: 3,
                stamina_refill_per_tick: 2,
                stamina_unlock: 108,
                jump_stamina: 90,
            },
            items: ItemRules {
                radius: Length::units(24),
                gravity: Accel::units_per_second_squared(240),
                parachute_speed: Speed(230),
                bounce_percent: 70,
                rest_speed: Speed(70),
                rolling_friction: Accel::units_per_second_squared(480),
            },
            catching: CatchRules {
                half_width: Length::units(50),
                bottom: Length::units(70),
                top: Length::units(150),
                contest_range: Length::units(150),
                bundle_value: 3,
                stagger_ticks: 24,
                immune_ticks: 120,
                spill_sideways: Speed(190),
                spill_upwards: Speed(230),
            },
            throwing: ThrowRules {
                wind_up_ticks: 9,
                max_speed: Speed(1100),
                gravity: Accel::units_per_second_squared(900),
                release_height: Length::units(125),
                lifetime_ticks: 240,
                body_half_width: Length::units(40),
                body_height: Length::units(180),
                deflect_percent: 45,
            },
            spawning: SpawnRules {
                base_per_minute: 52,
                per_player_per_minute: 23,
                opening_percent: 80,
                closing_percent: 120,
                downpour_percent: 200,
                downpour_ticks: 720,
                bundle_percent: 5,
                coal_percent: 12,
                ornament_percent: 5,
                parachute_percent: 12,
                hidden_ticks: 30,
                sight_margin: Length::units(50),
            },
        }
    }
}

impl Rules {
    /// The height below which an item can be seen.
    pub fn sight_height(&self) -> Length {
        SKY_HEIGHT + self.spawning.sight_margin
    }
}
