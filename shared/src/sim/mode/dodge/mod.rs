//! Coal comes down ever thicker, and whoever stands longest wins.
//!
//! Coal costs a life and a gift gives one back. Someone with none left is out: they ride a cloud, and
//! drop coal of their own. A score is the seconds survived, and at the end each life adds to it.

mod patterns;

use serde::{Deserialize, Serialize};

use super::{Contender, Counts, Dice, Format, Goal, ModeState, OwnDrops, Shuffle, TickEnd, catch};
use crate::sim::{
    Action, Event, Happening, Help, Item, ItemKind, Length, Origin, Player, Rules,
    TICKS_PER_SECOND, Velocity, World,
};

pub(super) const FORMAT: Format = Format {
    name: "dodge",
    has_own_drops: true,
    length_percent: 60,
    shuffle: Shuffle { as_first: false, ..catch::FORMAT.shuffle },
    tune,
    begin: |_| ModeState::Dodge(Dodge::default()),
    ..catch::FORMAT
};

const LIVES: u16 = 3;
/// What help adds to the time for which a player is safe after a hit.
const HELPED_SAFE_TICKS: u32 = 100;

fn tune(rules: &mut Rules) {
    rules.drop_only(ItemKind::Gift, 9);
    rules.spawning.downpour_ticks = 0;
    (rules.spawning.opening_percent, rules.spawning.closing_percent) = (100, 100);
    rules.spawning.parachute_percent = 100;
    rules.hits.pass_platforms = true;
    rules.hits.coal_reach = Length::units(14);
    rules.items.coal_is_steady = true;
    // A lump from a cloud has less far to fall, and so is shown in the hand for longer.
    rules.throwing.wind_up_ticks = 30;
    rules.catching.stagger_ticks = 24;
    rules.catching.immune_ticks = 75;
    // Someone who could not be hit would always win. Help gives them more lives and more time instead.
    rules.help.stops_hits = false;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dodge {
    /// Filled in on the first tick of play.
    pub lives: Counts,
    /// Whether the lives have been added to the scores.
    pub is_paid: bool,
    pub is_decided: bool,
}

impl Dodge {
    pub const MOST_LIVES: u16 = 5;
    pub const POINTS_PER_LIFE: u16 = 20;
    /// From one lump that someone who is out drops to their next.
    pub const RELOAD_TICKS: u32 = 3 * TICKS_PER_SECOND;

    pub fn lives_of(&self, player: &Player) -> u16 {
        match self.lives.of(player.id) {
            0 if player.is_out() => 0,
            0 if player.help == Help::NoHits => Self::MOST_LIVES,
            0 => LIVES,
            lives => lives.min(Self::MOST_LIVES),
        }
    }

    fn take_lives(&mut self, end: &mut TickEnd) {
        for index in end.first_event..end.events.len() {
            let Event { kind: ItemKind::Coal, what: Happening::Hit { player, .. }, .. } =
                end.events[index]
            else {
                continue;
            };
            let Some(victim) = end.players.iter_mut().find(|victim| victim.id == player) else {
                continue;
            };
            let lives = self.lives_of(victim).saturating_sub(1);
            self.lives.set(player, lives);
            if victim.is_shielded() {
                victim.status.immune_until = victim.status.immune_until.after(HELPED_SAFE_TICKS);
            }
            if lives == 0 {
                victim.status.is_out = true;
                victim.status.rearm_at = end.tick.after(Self::RELOAD_TICKS);
                end.events.push(Event::of_player(end.tick, victim, Happening::Out { player }));
            }
        }
    }
}

/// Being slid into gives no shelter from coal, or a slide would be a favour.
fn expose_the_bowled(end: &mut TickEnd) {
    for event in &end.events[end.first_event..] {
        if let Happening::Bowled { player, .. } = event.what
            && let Some(victim) = end.players.iter_mut().find(|victim| victim.id == player)
        {
            victim.status.immune_until = victim.status.staggered_until;
        }
    }
}

fn drop_from_clouds(end: &mut TickEnd) {
    let (tick, rules) = (end.tick, end.rules);
    for index in 0..end.players.len() {
        let player = &mut end.players[index];
        if player.finish_wind_up(tick).is_none() {
            continue;
        }
        player.status.rearm_at = tick.after(Dodge::RELOAD_TICKS);
        let (by, at) = (player.id, player.position());
        let origin = Origin::Thrown { by, expires: tick.after(rules.throwing.lifetime_ticks) };
        let velocity = Velocity { y: -patterns::opening_speed(rules), ..Velocity::default() };
        let coal = Item::new(player.next_item_id(), ItemKind::Coal, origin, at, velocity, rules);
        if end.add(coal) {
            end.events.push(Event::new(tick, &coal, Happening::Thrown { by }));
        }
    }
}

impl Goal for Dodge {
    fn can_take_a_gift(&self, player: &Player) -> bool {
        self.lives_of(player) < Self::MOST_LIVES
    }

    fn credit(&mut self, player: &mut Player, gifts: i16) {
        self.lives.set(player.id, self.lives_of(player) + u16::from(gifts > 0));
    }

    fn spill(&self, _: &Player, _: &World, _: &Rules) -> u16 {
        0
    }

    fn own_action(&self, player: &Player) -> Option<Action> {
        player.is_out().then_some(Action::Drop)
    }

    fn own_drops(&self, world: &World, rules: &Rules, dice: &Dice) -> OwnDrops {
        patterns::due(world, rules, dice)
    }

    fn progress(&self, player: &Player) -> u16 {
        self.lives_of(player) * Self::POINTS_PER_LIFE
    }

    fn end_tick(&mut self, mut end: TickEnd) {
        self.take_lives(&mut end);
        expose_the_bowled(&mut end);
        drop_from_clouds(&mut end);
        let pays = end.ticks_played().is_multiple_of(TICKS_PER_SECOND);
        let (field, mut standing) = (end.players.len(), 0);
        for player in end.players.iter_mut().filter(|player| !player.is_out()) {
            self.lives.set(player.id, self.lives_of(player));
            player.add_points(pays.into());
            standing += 1;
        }
        self.is_decided = standing < field.min(2);
    }

    fn finish(&mut self, end: TickEnd) {
        for player in end.players {
            player.add_points(self.lives.of(player.id).saturating_mul(Self::POINTS_PER_LIFE));
        }
        self.is_paid = true;
    }

    fn is_decided(&self) -> bool {
        self.is_decided
    }

    fn merit(&self, contender: &Contender) -> u16 {
        let lives = if self.is_paid { 0 } else { self.lives.of(contender.player) };
        contender.score.saturating_add(lives.saturating_mul(Self::POINTS_PER_LIFE))
    }
}
