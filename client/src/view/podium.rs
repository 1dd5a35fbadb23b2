//! The results: everyone on a block as high as their place, and then a cup's table and champion.

use std::cmp::Ordering;

use giftfall_shared::protocol::{CupTable, Standing};
use giftfall_shared::sim::{Mode, PlayerId, TICKS_PER_SECOND, Tally, Team, World};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::champion::Champion;
use super::cup_table::Table;
use super::figure::{Extras, Figure};
use super::particles::{Particle, Particles};
use super::scoreboard::ordinal;
use super::tags::label;
use super::{Moment, between, ground, pop, recap, team_badge};
use crate::art::{Outfit, Picture, Rgb, library, picture};
use crate::audio::{Noises, Sound};
use crate::avatar::{Animator, Situation, Stance, TICK_SECONDS, ease_out, lerp};
use crate::paint::{Canvas, Layout, PICTURE, TextStyle, palette};
use crate::viewport::Shape;

const BLOCK_WIDTH: f32 = 164.0;
const PITCH: f32 = 176.0;
/// By place; the last stands for all the rest.
const BLOCKS: [(f32, Rgb); 4] = [
    (270.0, Rgb::hex(0xf2b632)),
    (210.0, Rgb::hex(0xa9b4dc)),
    (170.0, Rgb::hex(0xd08a56)),
    (126.0, Rgb::hex(0x5a60b0)),
];
/// Where a whole side wins or loses, its blocks are low enough to stand beside the recap.
const WINNING_SIDE: (f32, Rgb) = (176.0, BLOCKS[0].1);
const LOSING_SIDE: (f32, Rgb) = (136.0, BLOCKS[3].1);
/// From the buzzer.
const TABLE_FROM_TICKS: u32 = 7 * TICKS_PER_SECOND;
const CHAMPION_FROM_TICKS: u32 = 12 * TICKS_PER_SECOND;
/// The picture's scale, as a share of the sheet's, below which the recap cannot be read.
const SMALLEST_RECAP: f32 = 0.65;
const RISE_SECONDS: f32 = 0.55;
const HOP_SECONDS: f32 = 1.3;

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
            _ => Self::Round,
        }
    }
}

struct Finisher {
    standing: Standing,
    block: (f32, Rgb),
    /// It has the place of the ordinal, where a whole side wins or loses.
    badge: Option<&'static Picture>,
    is_crowned: bool,
    outfit: Outfit,
    animator: Animator,
    stance: Stance,
    is_own: bool,
    /// Until then an emote has the place of the stance.
    emoting_until: f32,
    /// The middle of the top of their block, once it has risen.
    top: Vec2,
}

pub(super) struct Podium {
    finishers: Vec<Finisher>,
    headline: String,
    is_classic: bool,
    is_a_defeat: bool,
    seconds: f32,
    table: Option<Table>,
    champion: Option<Champion>,
}

fn block(place: u8) -> (f32, Rgb) {
    BLOCKS[usize::from(place.clamp(1, BLOCKS.len() as u8)) - 1]
}

fn cup_of<'a>(moment: &Moment<'a>) -> Option<&'a CupTable> {
    moment.programme?.cup.as_ref()
}

fn base() -> f32 {
    ground() + 10.0
}

/// `None` where each plays for themselves.
fn side_headline(mode: Mode, tally: &Tally) -> Option<String> {
    let [suns, moons] = tally.team_scores;
    let win = |team: Team| {
        format!("The {} win, {} to {}!", team.title(), suns.max(moons), suns.min(moons))
    };
    Some(match (mode, suns.cmp(&moons)) {
        (Mode::Teams, Ordering::Greater) => win(Team::Suns),
        (Mode::Teams, Ordering::Less) => win(Team::Moons),
        (Mode::Teams, Ordering::Equal) => format!("A draw, {suns} each!"),
        (Mode::Together, _) if mode.goal().is_decided(tally) => "Too many gifts broke".to_owned(),
        (Mode::Together, _) => "You beat the sky!".to_owned(),
        _ => return None,
    })
}

fn headline(standings: &[Standing], is_own: impl Fn(&Standing) -> bool) -> String {
    let winners: Vec<_> = standings.iter().filter(|standing| standing.place == 1).collect();
    match winners[..] {
        [only] if standings.len() == 1 => format!("{} caught!", only.score),
        [winner] if is_own(winner) => "You win!".to_owned(),
        [winner] => format!("{} wins!", winner.seat.name),
        [one, other] => format!("{} and {} tie!", one.seat.name, other.seat.name),
        _ => "It's a tie!".to_owned(),
    }
}

fn throw_confetti(particles: &mut Particles) {
    let random = &mut particles.random;
    if !particles.is_calm && random.f32() < 0.6 {
        let colour = library().wardrobe.team(random.u8(..)).main;
        let from = vec2(between(random, 200.0, PICTURE.x - 200.0), -20.0);
        let velocity = vec2(between(random, -50.0, 50.0), between(random, 170.0, 290.0));
        let spin = between(random, -500.0, 500.0);
        let scrap = Particle::new(picture!("effects/scrap"), from, colour);
        let scrap = Particle { seconds: 2.8, fades_from: 0.8, scale: [1.2; 2], ..scrap };
        particles.add(Particle { velocity, spin, ..scrap });
    }
}

impl Podium {
    pub fn new(moment: &Moment, noises: &mut Noises) -> Self {
        let (mode, tally) = (moment.rules.mode, &moment.confirmed.tally);
        let (side_headline, is_a_defeat) =
            (side_headline(mode, tally), mode.goal().is_decided(tally));
        noises.play(if is_a_defeat { Sound::Snatched } else { Sound::Fanfare }, PICTURE.x / 2.0);
        let standings = &moment.info.standings;
        let is_own = |standing: &Standing| moment.own == [standing.seat.player];
        let last_place = standings.last().map_or(1, |standing| standing.place);
        let centring = if standings.len().is_multiple_of(2) { 0.5 } else { 0.0 };
        let team_of = |standing: &Standing| cup_of(moment)?.team_of(standing.seat.player);
        let finisher = |(rank, standing): (usize, &Standing)| {
            let (is_by_side, has_won) =
                (side_headline.is_some(), standing.place == 1 && !is_a_defeat);
            let (slot, block) = if is_by_side {
                let slot = rank as f32 - (standings.len() - 1) as f32 / 2.0 - centring;
                (slot, if has_won { WINNING_SIDE } else { LOSING_SIDE })
            } else {
                // The winner in the middle, and the rest to the left and the right in turn.
                let slot = rank.div_ceil(2) as f32 * if rank % 2 == 1 { -1.0 } else { 1.0 };
                (slot, block(standing.place))
            };
            let top = vec2(PICTURE.x / 2.0 + (slot + centring) * PITCH, base() - block.0);
            let badge = team_of(standing).map(team_badge);
            let badge = badge.or(is_by_side.then(|| picture!("gear/heart")));
            let outfit = Outfit::of(&standing.seat.look, standing.seat.colour);
            let facing = if slot < 0.0 { 1.0 } else { -1.0 };
            let stance = match standing.place {
                _ if is_a_defeat => Stance::Defeat,
                1 => Stance::Victory,
                place if place == last_place => Stance::Defeat,
                2 | 3 => Stance::Applause,
                _ => Stance::Normal,
            };
            let animator = Animator::new(outfit.motions, top, facing, rank as u64);
            let (is_own, standing) = (is_own(standing), standing.clone());
            let is_crowned = has_won && mode != Mode::Together;
            Finisher {
                standing,
                block,
                badge,
                is_crowned,
                outfit,
                animator,
                stance,
                is_own,
                emoting_until: 0.0,
                top,
            }
        };
        let finishers = standings.iter().enumerate().map(finisher).collect();
        let headline = side_headline.unwrap_or_else(|| headline(standings, is_own));
        let is_classic = moment.rules.is_classic();
        Self {
            finishers,
            headline,
            is_classic,
            is_a_defeat,
            seconds: 0.0,
            table: None,
            champion: None,
        }
    }

    pub fn tick(&mut self, moment: &Moment, particles: &mut Particles, noises: &mut Noises) {
        self.seconds += TICK_SECONDS;
        match (Act::of(moment.world, cup_of(moment)), cup_of(moment)) {
            (Act::Table, Some(cup)) => {
                self.table.get_or_insert_with(|| Table::new(cup, moment)).tick(noises);
            }
            (Act::Champion, Some(cup)) => {
                if self.champion.is_none() {
                    noises.play(Sound::Fanfare, PICTURE.x / 2.0).semitones(5.0);
                }
                self.champion.get_or_insert_with(|| Champion::new(cup, moment)).tick();
                throw_confetti(particles);
            }
            _ => {
                self.move_finishers(moment);
                if !self.is_a_defeat {
                    throw_confetti(particles);
                }
            }
        }
    }

    fn move_finishers(&mut self, moment: &Moment) {
        for finisher in &mut self.finishers {
            let seat = moment.info.seat(finisher.standing.seat.player);
            finisher.standing.seat.ready =
                seat.is_some_and(|seat| seat.ready && seat.member.is_some());
            let hopping = finisher.stance == Stance::Victory && self.seconds > HOP_SECONDS / 2.0;
            let flight = (self.seconds / HOP_SECONDS).fract() / 0.4;
            let height = if hopping { (170.0 * flight * (1.0 - flight)).max(0.0) } else { 0.0 };
            let is_emoting = self.seconds < finisher.emoting_until;
            finisher.animator.tick(&Situation {
                root: finisher.top - Vec2::Y * height,
                airborne: height > 0.0,
                look_at: (finisher.stance == Stance::Defeat).then_some(Vec2::ZERO),
                stance: if is_emoting { Stance::Normal } else { finisher.stance },
                ..Situation::default()
            });
        }
    }

    pub fn animator_of(&mut self, player: PlayerId) -> Option<&mut Animator> {
        let finisher =
            self.finishers.iter_mut().find(|finisher| finisher.standing.seat.player == player)?;
        finisher.emoting_until = self.seconds + 1.6;
        Some(&mut finisher.animator)
    }

    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        let seconds = self.seconds + (blend - 1.0) * TICK_SECONDS;
        let risen = ease_out(seconds / RISE_SECONDS);
        if self.table.is_some() || self.champion.is_some() {
            canvas.backdrop_tint = Rgb::hex(0x7878a8).into();
            return;
        }
        canvas.backdrop_tint = Rgb::WHITE.mix(Rgb::hex(0xa8a8d0), risen).into();
        for finisher in self.finishers.iter().filter(|finisher| finisher.stance == Stance::Victory)
        {
            let light = palette::GOLD.glowing(0.4 * risen);
            canvas.stamp(picture!("effects/glow"), finisher.top - Vec2::Y * 110.0, 7.0, light);
        }
        self.finishers.iter().rev().for_each(|finisher| finisher.draw(canvas, blend, risen));
    }

    /// What goes over the confetti.
    pub fn draw_recap(&self, canvas: &mut Canvas, blend: f32) {
        if let Some(champion) = &self.champion {
            return champion.draw(canvas, blend);
        }
        if let Some(table) = &self.table {
            return table.draw(canvas, blend);
        }
        let seconds = self.seconds + (blend - 1.0) * TICK_SECONDS;
        let standings: Vec<_> = self.finishers.iter().map(|finisher| &finisher.standing).collect();
        let listed = || Vec::from_iter(self.finishers.iter().map(|one| (&one.standing, one.badge)));
        let Layout { shape, picture, sheet, .. } = canvas.layout;
        if shape == Shape::Upright && !self.is_classic {
            return recap::draw_upright(canvas, &self.headline, &listed());
        } else if picture.scale < SMALLEST_RECAP * sheet.scale && !self.is_classic {
            recap::draw_lists(canvas, &listed());
        } else {
            recap::draw_table(canvas, &standings);
            recap::draw_chart(canvas, &standings, (seconds / 1.2).min(1.0));
        }
        // A phone has buttons in both corners.
        let width = if shape == Shape::Wide { 800.0 } else { 1400.0 };
        let style = TextStyle::new(68.0, palette::GOLD).outlined().within(width);
        canvas.text(&self.headline, vec2(PICTURE.x / 2.0, 54.0), style.zoomed(pop(seconds / 0.35)));
    }
}

impl Finisher {
    fn draw(&self, canvas: &mut Canvas, blend: f32, risen: f32) {
        let Standing { place: rank, score, seat, .. } = &self.standing;
        let top = vec2(self.top.x, lerp(base() - 24.0, self.top.y, risen));
        let area = Rect::new(top.x - BLOCK_WIDTH / 2.0, top.y, BLOCK_WIDTH, base() - top.y);
        let (height, colour) = self.block;
        canvas.fill_box(area, 12.0, colour.mix(palette::INK, 0.25));
        canvas.fill_box(Rect { x: area.x + 14.0, w: area.w - 14.0, ..area }, 12.0, colour);
        canvas.outline_box(area, 12.0, 3.0, palette::INK);
        canvas.stamp(picture!("effects/snow-cap"), top, 1.0, Rgb::WHITE);

        let extras = Extras {
            sack: Some(Extras::sack_for(*score)),
            crown: f32::from(self.is_crowned),
            ..Extras::default()
        };
        let mut figure = Figure::new(self.animator.pose(blend), &self.outfit, extras);
        figure.frame.translation += top - self.top;
        figure.draw(canvas);

        let opacity = (risen - 0.9) * 10.0;
        let text = |size, colour| {
            TextStyle::new(size, colour).outlined().within(BLOCK_WIDTH - 24.0).faded(opacity)
        };
        let name = if self.is_own { format!("{} · you", seat.name) } else { label(seat) };
        let pale = self.outfit.dyes.main.mix(Rgb::WHITE, 0.5);
        canvas.text(&name, vec2(top.x, base() - 26.0), text(22.0, pale));
        canvas.text(&score.to_string(), vec2(top.x, base() - 62.0), text(42.0, Rgb::WHITE));
        let size = (height - 60.0) * 0.3;
        let sign = top + Vec2::Y * (13.0 + size);
        if let Some(badge) = self.badge {
            canvas.stamp(badge, sign, 1.5 * size / badge.size.y, Rgb::WHITE.faded(opacity));
        } else {
            let style = TextStyle::new(size, if *rank > 3 { palette::SNOW } else { palette::INK });
            canvas.text(ordinal(*rank), sign, style.faded(opacity * 0.65));
        }
        if seat.ready {
            let at = vec2(area.right() - 22.0, base() - 62.0);
            canvas.stamp(picture!("effects/tick"), at, 1.1, Rgb::WHITE);
        }
    }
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
            [2, 8, 13].map(|seconds| Act::of(&at(seconds), Some(&cup)))
        };
        assert_eq!(acts(1, true), [Act::Round; 3]);
        assert_eq!(acts(3, false), [Act::Round, Act::Table, Act::Table]);
        assert_eq!(acts(3, true), [Act::Round, Act::Table, Act::Champion]);
    }

    #[test]
    fn the_headline_suits_the_mode() {
        let tally = Tally { team_scores: [41, 48], broken: 9, breaks_allowed: 9 };
        assert_eq!(side_headline(Mode::Teams, &tally).unwrap(), "The Moons win, 48 to 41!");
        assert_eq!(side_headline(Mode::Together, &tally).unwrap(), "You beat the sky!");
        let lost = Tally { broken: 10, ..tally };
        assert_eq!(side_headline(Mode::Together, &lost).unwrap(), "Too many gifts broke");
        assert_eq!(side_headline(Mode::Delivery, &tally), None);
    }
}
