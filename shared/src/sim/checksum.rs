//! A checksum of what the simulation computes, for showing that two runs are the same.
//!
//! It reads each number from its field, and never goes through the wire or a file. So it changes
//! when the game plays differently, and not when a world is encoded differently.

use super::{
    Axis, Event, Happening, Item, ItemKind, ModeState, Origin, Player, PlayerId, Slide, Teams,
    Together, Tree, Trim, World,
};

/// FNV-1a, taking a number at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(u64);

impl Default for Checksum {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Checksum {
    fn add<const N: usize>(&mut self, numbers: [i64; N]) {
        for number in numbers {
            self.0 = (self.0 ^ number as u64).wrapping_mul(0x0100_0000_01b3);
        }
    }

    pub fn add_world(&mut self, world: &World) {
        self.add([world.tick.0.into(), world.round.phase as i64]);
        for player in &world.players {
            self.add_player(player);
            self.add([world.mode.carried_by(player.id).into()]);
        }
        world.items.iter().for_each(|item| self.add_item(item));
        let counts = match &world.mode {
            ModeState::Catch(_)
            | ModeState::Delivery(_)
            | ModeState::Tower(_)
            | ModeState::Parcel(_) => [0; 4],
            &ModeState::Teams(Teams { scores: [suns, moons] }) => [suns, moons, 0, 0],
            &ModeState::Together(Together { broken, breaks_allowed, passes }) => {
                [passes, 0, broken, breaks_allowed]
            }
            ModeState::Trim(Trim { teams: Teams { scores }, hooks, .. }) => {
                [scores[0], scores[1], hooks[0], hooks[1]]
            }
            ModeState::Dodge(dodge) => {
                let lives =
                    dodge.lives.0.iter().fold(0_u16, |sum, (_, lives)| sum.rotate_left(3) ^ lives);
                [dodge.is_decided.into(), lives, 0, 0]
            }
        };
        self.add(counts.map(i64::from));
    }

    fn add_player(&mut self, player: &Player) {
        self.add_axes([player.x, player.y]);
        let status = player.status;
        self.add([
            player.id.0.into(),
            player.stamina.level.into(),
            status.score.into(),
            status.exhausted.into(),
            status.staggered_until.0.into(),
            status.immune_until.0.into(),
            status.held.is_some().into(),
            status.wind_up.map_or(-1, |wind_up| wind_up.release.0.into()),
            status.power.map_or(-1, |(power, until)| 3 * i64::from(until.0) + power as i64),
            status.slow_from.map_or(-1, |from| from.0.into()),
            player.team.map_or(-1, |team| team as i64),
            player.help as i64,
        ]);
        // Only some modes have these, and the sums of the others' rounds are without them.
        let extras = [
            status.gift_until.0.into(),
            status.favour.into(),
            status.is_out.into(),
            player.load_lag().0.into(),
        ];
        if extras != [0; 4] {
            self.add(extras);
        }
        self.add(match player.slide {
            Slide::Upright => [0; 3],
            Slide::Crouching { until, direction } => [1, until.0.into(), direction as i64],
            Slide::Gliding { since, direction } => [2, since.0.into(), direction as i64],
            Slide::Rising { until } => [3, until.0.into(), 0],
        });
    }

    fn add_item(&mut self, item: &Item) {
        self.add_axes([item.x, item.y]);
        self.add_kind(item.kind);
        self.add([item.state.parachute.into(), item.state.landings.into()]);
        self.add(match item.origin {
            Origin::Sky => [0, item.id.0.into(), 0],
            Origin::Spilled { by } => [1, by.0.into(), 0],
            Origin::Thrown { by, expires } => [2, by.0.into(), expires.0.into()],
        });
    }

    pub fn add_event(&mut self, event: &Event) {
        let id = |player: Option<PlayerId>| player.map_or(-1, |player| player.0.into());
        self.add([event.tick.0.into(), event.at.x.0.into(), event.at.y.0.into()]);
        self.add_kind(event.kind);
        self.add(match event.what {
            Happening::Caught { by, rival } => [0, by.0.into(), id(rival), 0],
            Happening::Hit { player, thrower, spilled } => {
                [1, player.0.into(), id(thrower), spilled.into()]
            }
            Happening::Broke => [2, 0, 0, 0],
            Happening::Vanished => [3, 0, 0, 0],
            Happening::Bounced { landing } => [4, landing.into(), 0, 0],
            Happening::Thrown { by } => [5, by.0.into(), 0, 0],
            Happening::Deflected { .. } => [6, 0, 0, 0],
            Happening::Turned { by } => [7, by.0.into(), 0, 0],
            Happening::Bowled { player, by, spilled } => {
                [8, player.0.into(), by.0.into(), spilled.into()]
            }
            Happening::Delivered { by, gifts } => [9, by.0.into(), gifts.into(), 0],
            Happening::Bonus { by, points } => [10, by.0.into(), points.into(), 0],
            Happening::Passed { from, to } => [11, from.0.into(), to.0.into(), 0],
            Happening::SetDown { by, height } => [12, by.0.into(), height.into(), 0],
            Happening::Toppled { player } => [13, player.0.into(), 0, 0],
            Happening::Hung { by, hook } => [14, by.0.into(), hook.0.into(), 0],
            Happening::KnockedOff { by, hook } => [15, by.0.into(), hook.0.into(), 0],
            Happening::TreeLit { by, .. } => [16, by.0.into(), 0, 0],
            Happening::Snatched { from, by } => [17, from.0.into(), by.0.into(), 0],
            Happening::Burst { player, lost } => [18, player.0.into(), lost.into(), 0],
            Happening::Out { player } => [19, player.0.into(), 0, 0],
        });
    }

    pub fn add_tree(&mut self, tree: &Tree) {
        for ornament in &tree.ornaments {
            let (at, velocity) = (ornament.at, ornament.velocity);
            self.add([at.x.0, at.y.0, velocity.x.0, velocity.y.0].map(i64::from));
            self.add([ornament.holder().map_or(-1, |holder| holder.0.into())]);
        }
    }

    fn add_axes(&mut self, axes: [Axis; 2]) {
        for axis in axes {
            self.add([axis.position.0, axis.velocity.0, axis.acceleration.0].map(i64::from));
        }
    }

    fn add_kind(&mut self, kind: ItemKind) {
        self.add([ItemKind::ALL.iter().take_while(|&&other| other != kind).count() as i64]);
    }
}

impl std::fmt::Display for Checksum {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{:08x}", self.0 >> 32)
    }
}
