//! Two teams, and a tree for each to decorate by throwing.
//!
//! A tree has rows of hooks, and a higher row is narrower and pays more. An ornament hangs in the first
//! row with a free hook that it comes down through. So a poor throw still finds the low rows, and a team
//! needs those filled too: a full tree is lit, and keeps its points for good. Until then a rival's
//! ornament knocks off any that it touches.

use serde::{Deserialize, Serialize};

use super::{
    Contender, Format, Goal, ModeState, ModeSummary, Rank, Shuffle, Team, Teams, TickEnd, teams,
};
use crate::sim::{
    Event, Happening, Item, ItemKind, Length, Origin, Player, PlayerId, Point, Rules, Speed, Tick,
    Velocity, World, fly,
};

pub(super) const FORMAT: Format = Format {
    name: "trim",
    has_own_drops: true,
    length_percent: 80,
    points_per_gift: 2,
    shuffle: Shuffle { fewest_players: 2, ..teams::FORMAT.shuffle },
    tune,
    begin: |_| ModeState::Trim(Trim::default()),
    ..teams::FORMAT
};

const LOWEST_ROW: Length = Length::units(170);
const ROW_PITCH: Length = Length::units(95);
const HOOK_PITCH: Length = Length::units(80);
/// How far beyond its outer hooks a row's branches reach.
const BRANCH_TIP: Length = Length::units(48);
const KNOCKING_REACH: Length = Length::units(22);
/// The button's lob rises this far, and goes this far on its way up. Only from a jump or a platform
/// does it reach the top hook.
const LOB_RISE: Length = Length::units(360);
const LOB_RUN: Length = Length::units(230);
/// What help adds to each ornament, since a wider ring and no hits are of little use here.
const HELPED_POINTS: u16 = 1;
/// How an ornament leaves a hook or a hand, going the way of whatever struck it.
const KNOCKED: Velocity = Velocity { x: Speed(220), y: Speed(160) };

fn tune(rules: &mut Rules) {
    rules.drop_only(ItemKind::Ornament, 75);
    rules.spawning.parachute_percent = 0;
    // A lob hits whoever stands beside it at once, so they must hear of it sooner.
    rules.throwing.wind_up_ticks = 15;
    rules.throwing.max_speed = Speed(850);
    rules.throwing.lifetime_ticks = 180;
    rules.hits.pass_platforms = true;
}

/// A place on a tree. They are numbered from the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hook(pub u8);

impl Hook {
    pub const ROWS: u8 = 5;
    pub const COUNT: u8 = Self::ROWS * (Self::ROWS + 1) / 2;

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    const fn first_in(row: u8) -> u8 {
        row * (2 * Self::ROWS + 1 - row) / 2
    }

    /// From 0, at the bottom.
    pub fn row(self) -> u8 {
        (1..Self::ROWS).filter(|&row| Self::first_in(row) <= self.0).count() as u8
    }

    pub fn points(self) -> u16 {
        u16::from(self.row()) + 1
    }

    /// On a tree whose trunk is at `trunk`.
    pub fn at(self, trunk: Length) -> Point {
        let row = self.row();
        let half_pitches =
            2 * i32::from(self.0 - Self::first_in(row)) - i32::from(Self::ROWS - 1 - row);
        Point {
            x: trunk + HOOK_PITCH.percent(50) * half_pitches,
            y: LOWEST_ROW + ROW_PITCH * row.into(),
        }
    }

    fn bit(self) -> u16 {
        1 << (self.0 % Self::COUNT)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trim {
    pub teams: Teams,
    /// By [`Team::BOTH`], with a bit for each hook that is taken.
    pub hooks: [u16; 2],
    /// How many trees each team has lit.
    pub lit: [u16; 2],
}

impl Trim {
    pub const LIGHTING_POINTS: u16 = 10;

    /// Where the trunks stand on the ground, by [`Team::BOTH`].
    pub fn trees(rules: &Rules) -> [Length; 2] {
        let inset = rules.arena.width.percent(28);
        [inset, rules.arena.width - inset]
    }

    pub fn is_hung(&self, team: Team, hook: Hook) -> bool {
        self.hooks[team as usize] & hook.bit() != 0
    }

    /// The button's throw, to the right or, if `way` is negative, to the left.
    pub fn lob(way: i32, rules: &Rules) -> Velocity {
        let gravity = i64::from(rules.throwing.gravity.0).max(1);
        let upwards = (2 * gravity * i64::from(LOB_RISE.0)).isqrt().max(1);
        let across = Speed((i64::from(LOB_RUN.0) * gravity / upwards) as i32);
        Velocity { x: if way < 0 { -across } else { across }, y: Speed(upwards as i32) }
    }

    /// The same, towards the tree that is nearer to `x`.
    pub fn lob_from(x: Length, rules: &Rules) -> Velocity {
        let gaps = Self::trees(rules).map(|trunk| trunk - x);
        Self::lob(gaps.into_iter().min_by_key(|gap| gap.abs()).map_or(1, Length::signum), rules)
    }

    /// The tree and the hook that one of `team`'s ornaments has just reached. On their own tree it
    /// hangs there, and on the other it knocks that one off.
    fn contact(&self, ornament: &Item, team: Team, rules: &Rules) -> Option<(Team, Hook)> {
        let at = ornament.position();
        let tree = Team::BOTH[usize::from(at.x > rules.arena.middle())];
        let trunk = Self::trees(rules)[tree as usize];
        if (at.x - trunk).abs() > HOOK_PITCH * Hook::ROWS.into() {
            return None;
        }
        let gap_to = |hook: &Hook| (hook.at(trunk).x - at.x).abs();
        let hook = if tree == team {
            let was_at = at.y - ornament.y.velocity.over(1);
            let row = || Hook::all().filter(|hook| (at.y..was_at).contains(&hook.at(trunk).y));
            row().find(|hook| gap_to(hook) <= BRANCH_TIP)?;
            row().filter(|&hook| !self.is_hung(tree, hook)).min_by_key(gap_to)
        } else {
            Hook::all()
                .filter(|&hook| self.is_hung(tree, hook))
                .find(|hook| gap_to(hook).max((hook.at(trunk).y - at.y).abs()) <= KNOCKING_REACH)
        };
        Some((tree, hook?))
    }

    /// What a throw by one of `team`'s players would reach, with their feet at `feet` as they let go.
    pub fn outcome(
        &self,
        team: Team,
        feet: Point,
        velocity: Velocity,
        rules: &Rules,
    ) -> Option<(Team, Hook)> {
        let at = Point { y: feet.y + rules.throwing.release_height, ..feet };
        let origin = Origin::Thrown { by: PlayerId(0), expires: Tick(0) };
        let mut ornament =
            Item::new(Default::default(), ItemKind::Ornament, origin, at, velocity, rules);
        for _ in 0..rules.throwing.lifetime_ticks.min(600) {
            if fly(&mut ornament, Tick(0), rules) {
                break;
            }
            if let Some(contact) = self.contact(&ornament, team, rules) {
                return Some(contact);
            }
        }
        None
    }

    /// Returns whether that has lit the tree.
    fn hang(&mut self, tree: Team, hook: Hook, thrower: &mut Player) -> bool {
        self.hooks[tree as usize] |= hook.bit();
        self.teams.credit(thrower, hook.points() as i16);
        let is_full = Hook::all().all(|hook| self.is_hung(tree, hook));
        if is_full {
            self.hooks[tree as usize] = 0;
            self.lit[tree as usize] = self.lit[tree as usize].saturating_add(1);
            self.teams.add(tree, Self::LIGHTING_POINTS as i16);
        }
        is_full
    }

    /// `None` if the item flies on.
    fn meet_the_trees(&mut self, index: usize, end: &mut TickEnd) -> Option<()> {
        let (ornament, tick) = (&{ end.items[index] }, end.tick);
        let by = ornament.thrower().filter(|_| ornament.is_harmful())?;
        let thrower = end.players.iter_mut().find(|player| player.id == by)?;
        let (tree, hook) = self.contact(ornament, thrower.team?, end.rules)?;
        let at = hook.at(Self::trees(end.rules)[tree as usize]);
        end.items.remove(index);
        if thrower.team == Some(tree) {
            end.events
                .push(Event { at, ..Event::new(tick, ornament, Happening::Hung { by, hook }) });
            if thrower.is_shielded() {
                self.teams.credit(thrower, HELPED_POINTS as i16);
                let bonus = Happening::Bonus { by, points: HELPED_POINTS };
                end.events.push(Event { at, ..Event::of_player(tick, thrower, bonus) });
            }
            if self.hang(tree, hook, thrower) {
                let lit = Event::of_player(tick, thrower, Happening::TreeLit { by, team: tree });
                end.events.push(Event { at, ..lit });
            }
        } else {
            self.hooks[tree as usize] &= !hook.bit();
            self.teams.add(tree, -(hook.points() as i16));
            thrower.add_points(hook.points());
            let loose = knocked_loose(thrower, at, ornament.x.velocity.signum(), end.rules);
            end.add(loose);
            end.events.push(Event {
                at,
                ..Event::new(tick, ornament, Happening::KnockedOff { by, hook })
            });
        }
        Some(())
    }
}

fn knocked_loose(source: &mut Player, at: Point, way: i32, rules: &Rules) -> Item {
    let (origin, velocity) =
        (Origin::Spilled { by: source.id }, Velocity { x: KNOCKED.x * way, ..KNOCKED });
    Item::new(source.next_item_id(), ItemKind::Ornament, origin, at, velocity, rules)
}

impl Goal for Trim {
    fn summary(&self, _: &World, _: &Rules) -> ModeSummary {
        ModeSummary::Trim(*self)
    }

    fn are_rivals(&self, one: &Player, other: &Player) -> bool {
        self.teams.are_rivals(one, other)
    }

    fn spill(&self, _: &Player, _: &World, _: &Rules) -> u16 {
        0
    }

    fn easy_throw(&self, player: &Player, _: &World, rules: &Rules) -> Option<Velocity> {
        Some(Self::lob_from(player.x.position, rules))
    }

    fn end_tick(&mut self, mut end: TickEnd) {
        let mut index = 0;
        while index < end.items.len() {
            if self.meet_the_trees(index, &mut end).is_none() {
                index += 1;
            }
        }
        for (victim, _) in end.blows() {
            let Some(player) = end.players.iter_mut().find(|player| player.id == victim) else {
                continue;
            };
            if player.status.held.take().is_some() {
                let at = Point {
                    y: player.y.position + end.rules.throwing.body_height,
                    ..player.position()
                };
                let loose = knocked_loose(player, at, -player.x.velocity.signum(), end.rules);
                end.add(loose);
            }
        }
    }

    fn merit(&self, contender: &Contender) -> u16 {
        self.teams.merit(contender)
    }

    fn cup_points(&self, rank: &Rank, players: usize) -> u16 {
        self.teams.cup_points(rank, players)
    }
}
