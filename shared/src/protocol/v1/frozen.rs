//! Version 1's types. Each is a copy of the one that it names, as that was released.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::freeze::{Freeze, frozen};
pub use super::tags::{ClientMessage, ServerMessage};
use crate::protocol::{self, ResumeToken, RoomCode};
use crate::sim;

frozen! {
    struct sim::Tick(u32);
    struct sim::Length(i32);
    struct sim::Speed(i32);
    struct sim::Accel(i32);
    struct sim::PlayerId(u16);
    struct sim::ItemId(u32);
    struct sim::OrnamentId(u8);
    struct protocol::MemberId(u32);
    struct protocol::Fence(u64);
}

frozen! {
    struct sim::Point { x: Length, y: Length }
    struct sim::Velocity { x: Speed, y: Speed }
    struct sim::Axis { position: Length, velocity: Speed, acceleration: Accel }
    struct sim::Meter { level: i32, per_tick: i32 }
    struct sim::Movement { direction: Direction, run: bool }
    struct sim::Input { movement: Movement, jump: bool, throw: Option<Velocity> } without [slide]
    struct sim::World {
        tick: Tick, round: Round, players: ArrayVec<Player, 8>, items: ArrayVec<Item, 48>,
    } without [tally]
    struct sim::Round { phase: Phase, began: Tick, ends: Option<Tick>, draw_seed: u32 }
    struct sim::Player {
        id: PlayerId, x: Axis, y: Axis, stamina: Meter, movement: Movement, status: PlayerStatus,
    } without [slide, kit]
    struct sim::PlayerStatus {
        score: u16, exhausted: bool, staggered_until: Tick, immune_until: Tick,
        ornament: Option<ItemId>, wind_up: Option<WindUp>,
    }
    struct sim::WindUp { release: Tick, velocity: Velocity }
    struct sim::Item { id: ItemId, kind: ItemKind, origin: Origin, x: Axis, y: Axis, state: ItemState }
    struct sim::ItemState { parachute: bool, landings: u8 }
    struct sim::Event { tick: Tick, item: ItemId, kind: ItemKind, at: Point, what: Happening }
    struct sim::Ornament { at: Point, velocity: Velocity, hold: Hold }

    struct sim::Rules {
        moving: MoveRules, items: ItemRules, catching: CatchRules, throwing: ThrowRules,
        spawning: SpawnRules,
    } without [simulation, mode, arena, twist, sliding, footing, hits, powers, delivery, specials]
    struct sim::MoveRules {
        walk_speed: Speed, run_speed: Speed, acceleration: Accel, jump_speed: Speed, gravity: Accel,
        stamina_full: i32, stamina_drain_per_tick: i32, stamina_refill_per_tick: i32,
        stamina_unlock: i32, jump_stamina: i32,
    }
    struct sim::ItemRules {
        radius: Length, gravity: Accel, parachute_speed: Speed, bounce_percent: i32,
        rest_speed: Speed, rolling_friction: Accel,
    }
    struct sim::CatchRules {
        half_width: Length, bottom: Length, top: Length, contest_range: Length, bundle_value: u16,
        stagger_ticks: u32, immune_ticks: u32, spill_sideways: Speed, spill_upwards: Speed,
    }
    struct sim::ThrowRules {
        wind_up_ticks: u32, max_speed: Speed, gravity: Accel, release_height: Length,
        lifetime_ticks: u32, body_half_width: Length, body_height: Length, deflect_percent: i32,
    }
    struct sim::SpawnRules {
        base_per_minute: u32, per_player_per_minute: u32, opening_percent: u32,
        closing_percent: u32, downpour_percent: u32, downpour_ticks: u32, bundle_percent: u32,
        coal_percent: u32, ornament_percent: u32, parachute_percent: u32, hidden_ticks: u32,
        sight_margin: Length,
    }

    struct protocol::Join {
        room: RoomChoice, seats: ArrayVec<SeatRequest, 4>, resume: Option<ResumeToken>,
    } without [can]
    struct protocol::SeatRequest { name: String, look: Look, bot: bool }
    struct protocol::Look { seed: u32, choices: Vec<String> }
    struct protocol::InputBatch { player: PlayerId, first_tick: Tick, inputs: ArrayVec<Input, 2> }
    struct protocol::Emote { player: PlayerId, name: String }
    struct protocol::Welcome {
        simulation_version: u16, room: RoomCode, member: MemberId, you: ArrayVec<PlayerId, 4>,
        resume: ResumeToken,
    }
    struct protocol::Refusal { code: String, message: String }
    struct protocol::Receipt { first_tick: Tick, slack_ticks: i16 }
    struct protocol::Delta { ticks: u8, changes: Vec<Change> }
    struct protocol::PublicRoom { code: RoomCode, players: u8, capacity: u8, phase: Phase }
    without [needs_newer_game]
    struct protocol::RoomInfo {
        public: bool, host: Option<MemberId>, round_seconds: u16, bot_strength: BotStrength,
        spectators: u8, seats: ArrayVec<SeatInfo, 8>, standings: ArrayVec<Standing, 8>,
    }
    struct protocol::SeatInfo {
        player: PlayerId, member: Option<MemberId>, name: String, look: Look, colour: u8, bot: bool,
        ready: bool, connected: bool, wins: u16,
    }
    struct protocol::Standing { place: u8, score: u16, seat: SeatInfo, card: Scorecard }
    struct protocol::Scorecard {
        catches: u16, steals: u16, hits_dealt: u16, hits_taken: u16, best_streak: u16,
        scores: ArrayVec<u16, 30>,
    }
}

frozen! {
    enum sim::Direction { Still, Left, Right }
    enum sim::Phase { Lobby, Countdown, Playing, Results }

    enum sim::Origin { Sky, Spilled { by: PlayerId }, Thrown { by: PlayerId, expires: Tick } }
    enum sim::Hold { Loose, Hung, Dragged(by: PlayerId), Carried(by: PlayerId) }
    enum sim::Handling {
        Grab(id: OrnamentId), PickUp(id: OrnamentId), Drag(to: Point), Release(velocity: Velocity),
    }
    enum protocol::BotStrength { Easy, Normal, Hard }
    enum protocol::RoomChoice { Quick, New, Code(code: RoomCode) }
    enum protocol::Change {
        Round(round: Round),
        PlayerAdded(player: Player), PlayerRemoved(id: PlayerId),
        PlayerX(id: PlayerId, offset: Axis), PlayerY(id: PlayerId, offset: Axis),
        PlayerStamina(id: PlayerId, stamina: Meter),
        PlayerMovement(id: PlayerId, movement: Movement),
        PlayerStatus(id: PlayerId, status: PlayerStatus),
        ItemAdded(item: Item), ItemRemoved(id: ItemId),
        ItemX(id: ItemId, offset: Axis), ItemY(id: ItemId, offset: Axis),
        ItemState(id: ItemId, state: ItemState),
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub enum ItemKind {
    Gift,
    Bundle,
    Coal,
    Ornament,
}

impl Freeze for sim::ItemKind {
    type Frozen = ItemKind;

    fn freeze(&self) -> ItemKind {
        match self {
            Self::Gift | Self::Golden | Self::Power(_) => ItemKind::Gift,
            Self::Bundle => ItemKind::Bundle,
            Self::Coal => ItemKind::Coal,
            Self::Ornament => ItemKind::Ornament,
        }
    }

    fn thaw(frozen: ItemKind) -> Self {
        match frozen {
            ItemKind::Gift => Self::Gift,
            ItemKind::Bundle => Self::Bundle,
            ItemKind::Coal => Self::Coal,
            ItemKind::Ornament => Self::Ornament,
        }
    }
}

/// What version 1 makes of a kind.
pub fn nearest_kind(kind: sim::ItemKind) -> sim::ItemKind {
    Freeze::thaw(kind.freeze())
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Happening {
    Caught { by: PlayerId, rival: Option<PlayerId> },
    Hit { player: PlayerId, thrower: Option<PlayerId>, spilled: bool },
    Broke,
    Vanished,
    Bounced { landing: u8 },
    Thrown { by: PlayerId },
    Deflected { ornament: ItemId },
}

impl Freeze for sim::Happening {
    type Frozen = Happening;

    fn freeze(&self) -> Happening {
        match *self {
            Self::Caught { by, rival } => {
                Happening::Caught { by: by.freeze(), rival: rival.freeze() }
            }
            Self::Hit { player, thrower, spilled } => Happening::Hit {
                player: player.freeze(),
                thrower: thrower.freeze(),
                spilled: spilled > 0,
            },
            Self::Broke => Happening::Broke,
            Self::Bounced { landing } => Happening::Bounced { landing },
            Self::Thrown { by } => Happening::Thrown { by: by.freeze() },
            Self::Deflected { ornament } => Happening::Deflected { ornament: ornament.freeze() },
            // The later ones don't come back as they were, so they fail `can_say` and never travel so.
            Self::Vanished | Self::Turned { .. } | Self::Bowled { .. } | Self::Delivered { .. } => {
                Happening::Vanished
            }
        }
    }

    fn thaw(frozen: Happening) -> Self {
        match frozen {
            Happening::Caught { by, rival } => {
                Self::Caught { by: Freeze::thaw(by), rival: Freeze::thaw(rival) }
            }
            Happening::Hit { player, thrower, spilled } => Self::Hit {
                player: Freeze::thaw(player),
                thrower: Freeze::thaw(thrower),
                spilled: spilled.into(),
            },
            Happening::Broke => Self::Broke,
            Happening::Vanished => Self::Vanished,
            Happening::Bounced { landing } => Self::Bounced { landing },
            Happening::Thrown { by } => Self::Thrown { by: Freeze::thaw(by) },
            Happening::Deflected { ornament } => {
                Self::Deflected { ornament: Freeze::thaw(ornament) }
            }
        }
    }
}

/// Whether version 1 carries the event whole.
pub fn can_say(event: &sim::Event) -> bool {
    sim::Event::thaw(event.freeze()) == *event
}
