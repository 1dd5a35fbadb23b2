//! The `state` message, which is always the whole of the heat that a client plays in or watches.

use serde::Serialize;

use super::arena::Mechanisms;
use super::game::{Game, PlayerSummary, Row, Summary};
use super::{hundredths, phase_name, seconds, units};
use crate::protocol::{GameInfo, HeatInfo, PartyInfo, RoomInfo, SkyGift};
use crate::sim::{Help, Hold, Item, ItemKind, Phase, Player, Power, Rules, Slide, Tree, World};

/// All that a state is made from.
#[derive(Clone, Copy)]
pub struct RoomState<'a> {
    pub world: &'a World,
    pub rules: &'a Rules,
    pub info: &'a RoomInfo,
    pub game: &'a GameInfo,
    pub party: &'a PartyInfo,
    pub tree: &'a Tree,
    pub sky_gifts: &'a [SkyGift],
    pub pause_ticks: u16,
}

#[derive(Serialize)]
pub struct State<'a> {
    tick: u32,
    phase: &'static str,
    seconds_left: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paused_seconds: Option<f64>,
    host: Option<u16>,
    players: Vec<PlayerState<'a>>,
    items: Vec<ItemInSight<'a>>,
    people: u16,
    heat: Heat,
    public: bool,
    locked: bool,
    round_seconds: u16,
    game: Game<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ornaments: Vec<LobbyOrnament>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    standings: Vec<ResultRow<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cup: Vec<Row<'a>>,
    #[serde(flatten)]
    mechanisms: Mechanisms,
    #[serde(flatten)]
    summary: Option<Summary>,
}

#[derive(Serialize)]
struct Heat {
    number: u8,
    of: u8,
    r#final: bool,
    bonus: u16,
    on_screen: bool,
}

#[derive(Serialize)]
struct ResultRow<'a> {
    id: u16,
    name: &'a str,
    score: u16,
    place: u8,
}

#[derive(Serialize)]
struct LobbyOrnament {
    id: u8,
    x: f64,
    y: f64,
    hung: bool,
    held_by: Option<u16>,
}

#[derive(Serialize)]
struct PlayerState<'a> {
    id: u16,
    name: &'a str,
    x: f64,
    y: f64,
    vx: i32,
    vy: i32,
    /// -1 or 1.
    facing: i32,
    score: u16,
    place: u8,
    stamina: f64,
    armed: bool,
    staggered: bool,
    immune: bool,
    bot: bool,
    ready: bool,
    connected: bool,
    wins: u16,
    points: u16,
    /// 0 or 1, as in `team_scores`.
    team: Option<u8>,
    help: u8,
    /// From the crouch until they start to get up.
    sliding: bool,
    airborne: bool,
    power: Option<&'static str>,
    sack: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    holding: Option<&'static str>,
    /// What a tap on the game's second button would throw.
    #[serde(skip_serializing_if = "Option::is_none")]
    aim: Option<Aim>,
    #[serde(skip_serializing_if = "Option::is_none")]
    favour: Option<f64>,
    #[serde(flatten)]
    in_the_mode: Option<PlayerSummary>,
}

#[derive(Serialize)]
struct Aim {
    vx: i32,
    vy: i32,
}

#[derive(Serialize)]
struct ItemInSight<'a> {
    id: u32,
    kind: &'static str,
    x: f64,
    y: f64,
    vx: i32,
    vy: i32,
    parachute: bool,
    landings: u8,
    thrown_by: Option<u16>,
    /// The name of whoever dropped it, as the sky.
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<&'a str>,
}

impl<'a> From<RoomState<'a>> for State<'a> {
    fn from(room: RoomState<'a>) -> Self {
        let RoomState { world, rules, info, game, party, tree, sky_gifts, pause_ticks } = room;
        let HeatInfo { number, of, is_final, bonus, is_on_screen } = party.heat;
        let phase = world.round.phase;
        let result = if phase == Phase::Results { &info.standings[..] } else { &[] };
        let places: Vec<_> = match result {
            [] => world.ranking().iter().map(|rank| (rank.player, rank.place)).collect(),
            rows => rows.iter().map(|row| (row.seat.player, row.place)).collect(),
        };
        let players = world.players.iter().filter_map(|player| {
            let place = places.iter().find(|(id, _)| *id == player.id);
            PlayerState::of(player, place.map_or(0, |&(_, place)| place), room)
        });
        let standings = result.iter().map(|row| ResultRow {
            id: row.seat.player.0,
            name: &row.seat.name,
            score: row.score,
            place: row.place,
        });
        let ornaments =
            tree.all().filter(|_| phase == Phase::Lobby).map(|(id, ornament)| LobbyOrnament {
                id: id.0,
                x: units(ornament.at.x),
                y: units(ornament.at.y),
                hung: ornament.hold == Hold::Hung,
                held_by: ornament.holder().map(|holder| holder.0),
            });
        let items = world.items.iter().filter(|item| item.is_in_sight(rules));
        let cup = game.cup.iter().filter(|_| phase == Phase::Results).flat_map(|cup| &cup.rows);
        let host = party.host.as_ref().and_then(|host| host.person.as_ref());
        Self {
            tick: world.tick.0,
            phase: phase_name(phase),
            seconds_left: world.round.ticks_left(world.tick).map(seconds),
            paused_seconds: (pause_ticks > 0).then(|| seconds(pause_ticks.into())),
            host: host.map(|(player, _)| player.0),
            players: players.collect(),
            items: items.map(|item| ItemInSight::of(item, sky_gifts)).collect(),
            people: party.count.people,
            heat: Heat { number, of, r#final: is_final, bonus, on_screen: is_on_screen },
            public: info.public,
            locked: party.is_locked,
            round_seconds: info.round_seconds,
            game: Game::of(game, rules),
            ornaments: ornaments.collect(),
            standings: standings.collect(),
            cup: cup.map(Row::from).collect(),
            mechanisms: Mechanisms::of(&rules.arena, world.tick),
            summary: Summary::of(world.summary(rules), rules),
        }
    }
}

impl<'a> PlayerState<'a> {
    fn of(player: &Player, place: u8, room: RoomState<'a>) -> Option<Self> {
        let (seat, tick) = (room.info.seat(player.id)?, room.world.tick);
        let row = room.game.cup.as_ref().and_then(|cup| cup.row(player.id));
        let power = Power::ALL.into_iter().find(|&power| player.has(power, tick));
        let stamina = f64::from(player.stamina.level) / f64::from(room.rules.moving.stamina_full);
        Some(Self {
            id: player.id.0,
            name: &seat.name,
            x: units(player.x.position),
            y: units(player.y.position),
            vx: player.x.velocity.0,
            vy: player.y.velocity.0,
            facing: player.facing.sign(),
            score: player.status.score,
            place,
            stamina: hundredths(stamina),
            armed: player.status.held.is_some(),
            staggered: player.is_staggered(tick),
            immune: player.is_immune(tick),
            bot: seat.bot,
            ready: seat.ready,
            connected: seat.connected,
            wins: seat.wins,
            points: row.map_or(0, |row| row.points),
            team: player.team.map(|team| team as u8),
            help: player.help as u8,
            sliding: matches!(player.slide, Slide::Crouching { .. } | Slide::Gliding { .. }),
            airborne: player.is_airborne(),
            power: power.map(|power| kind_name(ItemKind::Power(power))),
            sack: room.world.mode.carried_by(player.id),
            holding: player.in_hand(tick, room.rules).map(kind_name),
            aim: room
                .world
                .easy_throw(player, room.rules)
                .map(|aim| Aim { vx: aim.x.0, vy: aim.y.0 }),
            favour: (player.help == Help::Adaptive).then(|| {
                hundredths(f64::from(player.status.favour) / f64::from(Help::MOST_FAVOUR))
            }),
            in_the_mode: PlayerSummary::of(player, &room.world.mode),
        })
    }
}

impl<'a> ItemInSight<'a> {
    fn of(item: &Item, sky_gifts: &'a [SkyGift]) -> Self {
        Self {
            id: item.id.0,
            kind: kind_name(item.kind),
            x: units(item.x.position),
            y: units(item.y.position),
            vx: item.x.velocity.0,
            vy: item.y.velocity.0,
            parachute: item.state.parachute,
            landings: item.state.landings,
            thrown_by: item.thrower().map(|thrower| thrower.0),
            from: sky_gifts.iter().find(|gift| gift.item == item.id).map(|gift| gift.name.as_str()),
        }
    }
}

const fn kind_name(kind: ItemKind) -> &'static str {
    match kind {
        ItemKind::Gift => "gift",
        ItemKind::Bundle => "bundle",
        ItemKind::Coal => "coal",
        ItemKind::Ornament => "ornament",
        ItemKind::Golden => "golden",
        ItemKind::Parcel => "parcel",
        ItemKind::Power(Power::Magnet) => "magnet",
        ItemKind::Power(Power::Net) => "net",
        ItemKind::Power(Power::Umbrella) => "umbrella",
    }
}
