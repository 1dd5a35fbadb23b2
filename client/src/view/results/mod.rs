//! What takes the arena's place after the buzzer: the podium, and then a cup's table and champion.
//!
//! Each is an [`Act`]. It copies what it needs from the moment in which it begins, so that it holds
//! still while people come and go, and is both drawn and described from that copy.

mod champion;
mod chart;
mod cup_table;
mod entrant;
mod finisher;
mod looks;
mod podium;
mod recap;

use champion::Champion;
pub(super) use champion::draw_trophy;
pub(super) use cup_table::{TABLE_ROWS, Table, table_heading};
use giftfall_shared::protocol::CupTable;
use giftfall_shared::sim::{Phase, PlayerId, TICKS_PER_SECOND, World};
use glam::vec2;
pub(super) use looks::Looks;
use macroquad::math::Rect;
pub use podium::CHART;
use podium::Podium;
pub use recap::{Columns, Recap};

use super::Moment;
use super::maths::between;
use super::particles::{Particle, Particles};
use crate::art::{Rgb, library, picture};
use crate::audio::Noises;
use crate::avatar::{Animator, TICK_SECONDS};
use crate::paint::{Canvas, PICTURE, palette};
use crate::ui::Element;

/// How long after the buzzer the later acts begin.
const TABLE_FROM_TICKS: u32 = 10 * TICKS_PER_SECOND;
const CHAMPION_FROM_TICKS: u32 = 15 * TICKS_PER_SECOND;
/// Results that are hurried still end with this much of the table.
const LEAST_TABLE_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// By now everyone has taken their place on it.
const PODIUM_SECONDS: f32 = 2.5;
/// Gold, silver and bronze.
pub(super) const MEDAL_COLOURS: [Rgb; 3] =
    [Rgb::hex(0xf2b632), Rgb::hex(0xa9b4dc), Rgb::hex(0xd08a56)];
/// On the backdrop, behind a cup's table and champion.
pub(super) const BEHIND_THE_CUP: Rgb = Rgb::hex(0x7878a8);

/// What the results are showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Round,
    Table,
    Champion,
}

impl Act {
    /// It goes by the room's clock, so that everyone sees the same at once.
    pub fn of(world: &World, cup: Option<&CupTable>) -> Self {
        match (cup.filter(|cup| cup.rounds > 1), world.tick.since(world.round.began)) {
            (Some(cup), CHAMPION_FROM_TICKS..) if cup.is_over => Self::Champion,
            (Some(_), TABLE_FROM_TICKS..) => Self::Table,
            (Some(_), _) if is_ending(world) => Self::Table,
            _ => Self::Round,
        }
    }
}

/// Whether the results are in their last moments.
pub(super) fn is_ending(world: &World) -> bool {
    let left = world.round.ticks_left(world.tick);
    world.round.phase == Phase::Results && left.is_some_and(|left| left <= LEAST_TABLE_TICKS)
}

/// Whether the results may call this player "you". A replay may be anybody's.
fn is_you(player: PlayerId, moment: &Moment) -> bool {
    moment.own == [player] && moment.prediction.is_some()
}

enum Shown {
    Podium(Podium),
    Table(Table),
    Champion(Champion),
}

#[derive(Default)]
pub(super) struct Results {
    /// In the picture's units. It goes on falling into the next countdown.
    pub confetti: Particles,
    looks: Looks,
    shown: Option<(Act, Shown)>,
    /// How long the act has been on show.
    seconds: f32,
}

impl Results {
    pub fn are_shown(&self) -> bool {
        self.shown.is_some()
    }

    pub fn is_past_the_podium(&self) -> bool {
        self.shown
            .as_ref()
            .is_some_and(|&(act, _)| act != Act::Round || self.seconds > PODIUM_SECONDS)
    }

    pub fn tick(&mut self, moment: &Moment, is_time: bool, noises: &mut Noises) {
        self.confetti.tick(&moment.rules.arena, moment.world.tick);
        self.looks.follow(moment);
        let act = is_time.then(|| Act::of(moment.world, moment.cup()));
        if act != self.shown.as_ref().map(|(act, _)| *act) {
            self.shown = act.map(|act| (act, Shown::begin(act, moment, &self.looks, noises)));
            self.seconds = 0.0;
        }
        let Some((_, shown)) = &mut self.shown else { return };
        let before = self.seconds;
        self.seconds += TICK_SECONDS;
        match shown {
            Shown::Podium(podium) => podium.tick(moment, self.seconds),
            Shown::Table(table) => table.tick(before..self.seconds, noises),
            Shown::Champion(champion) => champion.tick(),
        }
        if shown.is_festive() {
            throw_confetti(&mut self.confetti);
        }
    }

    /// For an emote, if the player is on the podium.
    pub fn animator_of(&mut self, player: PlayerId) -> Option<&mut Animator> {
        let Some((_, Shown::Podium(podium))) = &mut self.shown else { return None };
        podium.animator_of(player, self.seconds)
    }

    /// `None` unless they are shown.
    pub fn describe(&self) -> Option<Vec<Element>> {
        Some(match &self.shown.as_ref()?.1 {
            Shown::Podium(podium) => podium.describe(),
            Shown::Table(table) => table.describe(),
            Shown::Champion(champion) => champion.describe(),
        })
    }

    /// The confetti falls in front of the podium's figures, and behind all words.
    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        let Some((_, shown)) = &self.shown else { return };
        let seconds = self.seconds + (blend - 1.0) * TICK_SECONDS;
        match shown {
            Shown::Podium(podium) => podium.draw_finishers(canvas, seconds, blend),
            Shown::Table(_) | Shown::Champion(_) => canvas.backdrop_tint = BEHIND_THE_CUP.into(),
        }
        self.confetti.draw(canvas, blend);
        match shown {
            Shown::Podium(podium) => podium.draw_recap(canvas, seconds),
            Shown::Table(table) => {
                canvas
                    .in_reading_order(PICTURE.x / 2.0, |canvas| table.draw(canvas, seconds, blend));
            }
            Shown::Champion(champion) => {
                canvas.in_reading_order(PICTURE.x / 2.0, |canvas| {
                    champion.draw(canvas, seconds, blend)
                });
            }
        }
    }
}

impl Shown {
    fn begin(act: Act, moment: &Moment, looks: &Looks, noises: &mut Noises) -> Self {
        match (act, moment.cup()) {
            (Act::Table, Some(cup)) => Self::Table(Table::new(cup, moment, looks)),
            (Act::Champion, Some(cup)) => Self::Champion(Champion::new(cup, moment, looks, noises)),
            _ => Self::Podium(Podium::new(moment, noises)),
        }
    }

    fn is_festive(&self) -> bool {
        match self {
            Self::Podium(podium) => !podium.is_a_defeat,
            Self::Table(_) => false,
            Self::Champion(_) => true,
        }
    }
}

pub(super) fn throw_confetti(particles: &mut Particles) {
    let random = &mut particles.random;
    if !particles.is_calm && random.f32() < 0.6 {
        let colour = library().wardrobe.seat(random.u8(..)).main;
        let from = vec2(between(random, 200.0, PICTURE.x - 200.0), -20.0);
        let velocity = vec2(between(random, -50.0, 50.0), between(random, 170.0, 290.0));
        let spin = between(random, -500.0, 500.0);
        let scrap = Particle::new(picture!("effects/scrap"), from, colour);
        let scrap = Particle { seconds: 2.8, fades_from: 0.8, scale: [1.2; 2], ..scrap };
        particles.add(Particle { velocity, spin, ..scrap });
    }
}

/// What a finisher or a champion stands on, with its left side in shade.
pub(super) fn draw_block(canvas: &mut Canvas, area: Rect, colour: Rgb) {
    canvas.fill_box(area, 12.0, colour.mix(palette::INK, 0.25));
    canvas.fill_box(Rect { x: area.x + 14.0, w: area.w - 14.0, ..area }, 12.0, colour);
    canvas.outline_box(area, 12.0, 3.0, palette::INK);
}

#[cfg(test)]
mod tests {
    use giftfall_shared::sim::Tick;

    use super::*;

    #[test]
    fn a_cup_goes_on_to_its_table_and_only_its_last_round_to_the_champion() {
        let acts = |rounds, is_over| {
            let cup = CupTable { rounds, is_over, ..CupTable::default() };
            let at = |seconds| World { tick: Tick(seconds * TICKS_PER_SECOND), ..World::default() };
            [2, 11, 16].map(|seconds| Act::of(&at(seconds), Some(&cup)))
        };
        assert_eq!(acts(1, true), [Act::Round; 3]);
        assert_eq!(acts(3, false), [Act::Round, Act::Table, Act::Table]);
        assert_eq!(acts(3, true), [Act::Round, Act::Table, Act::Champion]);
    }

    #[test]
    fn hurried_results_still_show_the_table() {
        let cup = CupTable { rounds: 3, ..CupTable::default() };
        let mut world = World { tick: Tick(3 * TICKS_PER_SECOND), ..World::default() };
        world.round.phase = Phase::Results;
        world.round.ends = Some(world.tick.after(LEAST_TABLE_TICKS));
        assert_eq!(Act::of(&world, Some(&cup)), Act::Table);
    }
}
