//! The numbers that `step` plays by, and the rates of drops. The server sends them to each client.

use serde::{Deserialize, Serialize};

use super::{Accel, Arena, ItemKind, Length, Mode, Point, Speed, Twist, TwistInfo, Velocity};

/// The usual numbers, as tuned by a mode and then by a twist. The default is the lobby's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub mode: Mode,
    pub arena: Arena,
    pub twist: Option<TwistInfo>,
    pub moving: MoveRules,
    pub items: ItemRules,
    pub catching: CatchRules,
    pub throwing: ThrowRules,
    pub spawning: SpawnRules,
    /// `None` where there is no slide.
    pub sliding: Option<SlideRules>,
    pub footing: FootingRules,
    pub hits: HitRules,
    pub powers: PowerRules,
    pub help: HelpRules,
    pub specials: SpecialRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// What is left of a walk, a run and a slide for a player whom the mode has slowed.
    pub slowed_percent: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ItemRules {
    pub radius: Length,
    pub gravity: Accel,
    pub parachute_speed: Speed,
    pub bounce_percent: i32,
    /// A rebound slower than this ends the bouncing.
    pub rest_speed: Speed,
    pub rolling_friction: Accel,
    /// Whether coal keeps the speed that it is dropped with.
    pub coal_is_steady: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// What a player who has something to throw is holding.
    pub missile: ItemKind,
    /// How long a gift that could be passed stays in hand. Zero where there is no passing.
    pub pass_ticks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpawnRules {
    pub base_per_minute: u32,
    pub per_player_per_minute: u32,
    pub opening_percent: u32,
    pub closing_percent: u32,
    pub downpour_percent: u32,
    pub downpour_ticks: u32,
    /// What falls when none of the shares below does.
    pub staple: ItemKind,
    pub bundle_percent: u32,
    pub coal_percent: u32,
    pub ornament_percent: u32,
    pub parachute_percent: u32,
    /// How long an item falls out of sight, so that every client has it before it shows.
    pub hidden_ticks: u32,
    /// An item shows once its centre is this little above the top edge; it covers a parachute.
    pub sight_margin: Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlideRules {
    pub crouch_ticks: u32,
    /// The start of the glide bowls nobody over. With the crouch, this is a rival's time to hear of it.
    pub harmless_ticks: u32,
    pub rise_ticks: u32,
    pub speed: Speed,
    /// Ice has half of it.
    pub friction: Accel,
    pub end_speed: Speed,
    pub stamina: i32,
    /// How far ahead it bowls, and how high it catches.
    pub reach: Length,
    pub height: Length,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FootingRules {
    pub air_grip: Accel,
    pub ice_grip: Accel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HitRules {
    pub knock_back: Option<Velocity>,
    /// A leader spills one more gift for each of these, up to four in all. Zero for none.
    pub lead_per_extra_spill: u16,
    /// What is added to each side of where coal hits, for those who have no help.
    pub coal_reach: Length,
    /// Whether whatever can hit falls through platforms.
    pub pass_platforms: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PowerRules {
    /// Their share of the drops.
    pub percent: u32,
    /// Whether they fall near to whoever is last.
    pub favour_the_last: bool,
    pub lasts_ticks: u32,
    pub magnet_reach: Point,
    pub magnet_speed: Speed,
    /// What a net adds to each side of the ring.
    pub net_reach: Length,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HelpRules {
    /// What it adds to each side of the ring.
    pub reach: Length,
    /// Whether its second level keeps a player from being hit.
    pub stops_hits: bool,
    pub adapts: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpecialRules {
    pub golden_percent: u32,
    pub golden_value: u16,
    /// Beyond the one that every gift survives.
    pub extra_bounces: u8,
    /// With it, a player has a new snowball this long after each throw.
    pub rearm_ticks: Option<u32>,
    /// With few players, drops keep to a middle this wide, and wider for each player.
    pub drop_span: Option<(Length, Length)>,
    /// `None` where the sleigh takes no gifts.
    pub timetable: Option<Timetable>,
}

/// The sleigh's turn at each of its stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timetable {
    pub flight_ticks: u32,
    pub parked_ticks: u32,
    /// The first of those, in which it pays double.
    pub express_ticks: u32,
}

impl SpawnRules {
    pub(crate) fn scale_rates(&mut self, percent: u32) {
        for rate in [&mut self.base_per_minute, &mut self.per_player_per_minute] {
            *rate = *rate * percent / 100;
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Mode::default(), &Arena::default(), None)
    }
}

impl Rules {
    pub fn new(mode: Mode, arena: &Arena, twist: Option<&Twist>) -> Self {
        let format = mode.format();
        let arena = if format.is_plain { Arena::default() } else { arena.clone() };
        let mut rules = Self::usual(mode, arena);
        (format.tune)(&mut rules);
        if let Some(twist) = twist.filter(|twist| format.takes(twist)) {
            twist.apply(&mut rules);
        }
        rules
    }

    fn usual(mode: Mode, arena: Arena) -> Self {
        Self {
            mode,
            arena,
            twist: None,
            moving: MoveRules {
                walk_speed: Speed(360),
                run_speed: Speed(600),
                acceleration: Accel::units_per_second_squared(3600),
                // With this gravity, 156 units high.
                jump_speed: Speed(765),
                gravity: Accel::units_per_second_squared(1800),
                stamina_full: 360,
                stamina_drain_per_tick: 3,
                stamina_refill_per_tick: 2,
                stamina_unlock: 108,
                jump_stamina: 90,
                slowed_percent: 40,
            },
            items: ItemRules {
                radius: Length::units(24),
                gravity: Accel::units_per_second_squared(240),
                parachute_speed: Speed(230),
                bounce_percent: 70,
                rest_speed: Speed(70),
                rolling_friction: Accel::units_per_second_squared(480),
                coal_is_steady: false,
            },
            catching: CatchRules {
                half_width: Length::units(50),
                bottom: Length::units(70),
                top: Length::units(150),
                contest_range: Length::units(150),
                bundle_value: 3,
                stagger_ticks: 48,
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
                missile: ItemKind::Ornament,
                pass_ticks: 0,
            },
            spawning: SpawnRules {
                base_per_minute: 52,
                per_player_per_minute: 23,
                opening_percent: 80,
                closing_percent: 120,
                downpour_percent: 200,
                downpour_ticks: 720,
                staple: ItemKind::Gift,
                bundle_percent: 5,
                coal_percent: 12,
                ornament_percent: 6,
                parachute_percent: 12,
                hidden_ticks: 30,
                sight_margin: Length::units(50),
            },
            sliding: Some(SlideRules {
                crouch_ticks: 9,
                harmless_ticks: 6,
                rise_ticks: 12,
                speed: Speed(1450),
                friction: Accel(56),
                end_speed: Speed(280),
                stamina: 90,
                reach: Length::units(90),
                height: Length::units(95),
            }),
            footing: FootingRules { air_grip: Accel(20), ice_grip: Accel(18) },
            hits: HitRules {
                knock_back: Some(Velocity { x: Speed(380), y: Speed(420) }),
                lead_per_extra_spill: 3,
                ..HitRules::default()
            },
            powers: PowerRules {
                percent: 3,
                favour_the_last: true,
                lasts_ticks: 480,
                magnet_reach: Point { x: Length::units(230), y: Length::units(480) },
                magnet_speed: Speed(340),
                net_reach: Length::units(45),
            },
            help: HelpRules { reach: Length::units(22), stops_hits: true, adapts: true },
            specials: SpecialRules {
                golden_value: 5,
                drop_span: Some((Length::units(900), Length::units(200))),
                ..SpecialRules::default()
            },
        }
    }

    /// For a mode in which one kind of thing falls, at `percent` of the usual rate.
    pub(super) fn drop_only(&mut self, staple: ItemKind, percent: u32) {
        let spawning = &mut self.spawning;
        spawning.staple = staple;
        spawning.scale_rates(percent);
        (spawning.bundle_percent, spawning.coal_percent, spawning.ornament_percent) = (0, 0, 0);
        self.powers.percent = 0;
        self.arena.chutes.clear();
        self.arena.trails.clear();
    }

    /// The left and the right end of where things fall.
    pub fn drop_span(&self, players: usize) -> (Length, Length) {
        let width = self.arena.width;
        let span = self.specials.drop_span.map(|(least, each)| least + each * players as i32);
        // Twice the radius keeps a bundle's or a parachute's wider picture inside too.
        let margin = (width - span.unwrap_or(width)).percent(50).max(self.items.radius * 2);
        (margin, width - margin)
    }

    /// The height below which an item can be seen.
    pub fn sight_height(&self) -> Length {
        self.arena.sky + self.spawning.sight_margin
    }
}
