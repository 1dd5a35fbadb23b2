//! What is being played and how it stands, as JSON gives it: the game, the mode's summary and the cup.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Place, seconds, units};
use crate::protocol::{Award, CupRow, CupTable, GameInfo, NO_TWIST};
use crate::sim::{Hook, ModeState, ModeSummary, Player, Rules, Team, Teams, Trim, World};

#[derive(Serialize)]
pub struct Game<'a> {
    mode: &'a str,
    modes: &'a [String],
    arena: &'a str,
    twist: &'a str,
    round: u8,
    rounds: u8,
    difficulty: &'static str,
    catch_up: bool,
}

impl<'a> Game<'a> {
    /// The host's choice in the lobby, and from then on what is being played.
    pub fn of(GameInfo { choice, cup, .. }: &'a GameInfo, rules: &'a Rules) -> Self {
        let chosen = Self {
            mode: &choice.mode,
            modes: &choice.modes,
            arena: &choice.arena,
            twist: &choice.twist,
            round: 0,
            rounds: choice.rounds,
            difficulty: choice.difficulty.name(),
            catch_up: choice.catch_up,
        };
        let Some(CupTable { round, rounds, .. }) = *cup else { return chosen };
        let twist = rules.twist.as_ref().map_or(NO_TWIST, |twist| &twist.name);
        Self { mode: rules.mode.name(), arena: &rules.arena.name, twist, round, rounds, ..chosen }
    }
}

/// The keys that a mode adds to a state.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Summary {
    TeamScores([u16; 2]),
    Sleigh {
        x: f64,
        y: f64,
        parked: bool,
        leaves_in_seconds: f64,
        express: bool,
        next: Place,
    },
    Together {
        wave: u32,
        broken: u16,
        breaks_allowed: u16,
    },
    Parcel {
        hot: bool,
    },
    #[serde(untagged)]
    Trim {
        team_scores: [u16; 2],
        trees: [TreeState; 2],
    },
}

#[derive(Serialize)]
pub struct TreeState {
    x: f64,
    lit: u16,
    hooks: Vec<HookState>,
}

#[derive(Serialize)]
struct HookState {
    #[serde(flatten)]
    at: Place,
    points: u16,
    hung: bool,
}

impl TreeState {
    fn of(team: Team, trim: &Trim, rules: &Rules) -> Self {
        let trunk = Trim::trees(rules)[team as usize];
        let state = |hook: Hook| HookState {
            at: hook.at(trunk).into(),
            points: hook.points(),
            hung: trim.is_hung(team, hook),
        };
        Self {
            x: units(trunk),
            lit: trim.lit[team as usize],
            hooks: Hook::all().map(state).collect(),
        }
    }
}

/// The keys that a mode adds to a player.
#[derive(Serialize)]
#[serde(untagged)]
pub enum PlayerSummary {
    Tower { stack: u16, lean: f64 },
    Dodge { lives: u16, out: bool },
}

impl PlayerSummary {
    pub fn of(player: &Player, mode: &ModeState) -> Option<Self> {
        match mode {
            ModeState::Tower(tower) => {
                let stack = tower.stack_of(player);
                Some(Self::Tower {
                    stack: stack.height,
                    lean: f64::from(stack.lean_percent) / 100.0,
                })
            }
            ModeState::Dodge(dodge) => {
                Some(Self::Dodge { lives: dodge.lives_of(player), out: player.is_out() })
            }
            _ => None,
        }
    }
}

impl Summary {
    pub fn of(summary: ModeSummary, rules: &Rules) -> Option<Self> {
        match summary {
            ModeSummary::Scores => None,
            ModeSummary::Teams { scores } => Some(Self::TeamScores(scores)),
            ModeSummary::Delivery { sleigh } => sleigh.map(|sleigh| {
                let (Place { x, y }, parked) = (sleigh.stop.into(), sleigh.lands_in_ticks == 0);
                let (express, next) = (sleigh.is_express(), sleigh.next_stop.into());
                Self::Sleigh {
                    x,
                    y,
                    parked,
                    leaves_in_seconds: seconds(sleigh.leaves_in_ticks),
                    express,
                    next,
                }
            }),
            ModeSummary::Together { wave, broken, breaks_allowed } => {
                let wave = wave.map_or(0, |wave| wave.number);
                Some(Self::Together { wave, broken, breaks_allowed })
            }
            ModeSummary::Parcel { is_hot } => Some(Self::Parcel { hot: is_hot }),
            ModeSummary::Trim(trim) => {
                let trees = Team::BOTH.map(|team| TreeState::of(team, &trim, rules));
                Some(Self::Trim { team_scores: trim.teams.scores, trees })
            }
        }
    }
}

#[derive(Serialize)]
pub struct Row<'a> {
    player: u16,
    name: &'a str,
    colour: u8,
    bot: bool,
    points: u16,
    gained: u16,
    place: u16,
    place_before: u16,
    award: Option<AwardText>,
}

#[derive(Serialize)]
struct AwardText {
    title: &'static str,
    reason: String,
}

impl<'a> From<&'a CupRow> for Row<'a> {
    fn from(row: &'a CupRow) -> Self {
        let &CupRow { colour, bot, points, gained, place, place_before, .. } = row;
        let award = row.award.map(|Award { kind, count }| {
            let (title, counted) = kind.english();
            AwardText { title, reason: format!("{counted}: {count}") }
        });
        let (player, name) = (row.player.0, &row.name);
        Self { player, name, colour, bot, points, gained, place, place_before, award }
    }
}

/// Adds what was played, and how it ended, to the object that `giftfall replay --summary` prints.
pub fn add_to_replay_summary(
    object: &mut Value,
    world: &World,
    rules: &Rules,
    game: &GameInfo,
    table: &[CupRow],
) {
    object["mode"] = rules.mode.name().into();
    object["arena"] = rules.arena.name.as_str().into();
    object["twist"] = rules.twist.as_ref().map(|twist| twist.name.as_str()).into();
    match world.summary(rules) {
        ModeSummary::Scores | ModeSummary::Delivery { .. } | ModeSummary::Parcel { .. } => {}
        ModeSummary::Teams { scores: [suns, moons] }
        | ModeSummary::Trim(Trim { teams: Teams { scores: [suns, moons] }, .. }) => {
            object["teams"] = json!({"suns": suns, "moons": moons});
        }
        ModeSummary::Together { broken, breaks_allowed, .. } => {
            object["broken"] = broken.into();
            object["breaks_allowed"] = breaks_allowed.into();
        }
    }
    if let Some(cup) = game.cup.as_ref().filter(|cup| cup.rounds > 1) {
        let rows: Vec<_> =
            if table.is_empty() { &cup.rows } else { table }.iter().map(Row::from).collect();
        object["cup"] =
            json!({"round": cup.round, "rounds": cup.rounds, "is_over": cup.is_over, "rows": rows});
    }
}
