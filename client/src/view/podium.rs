//! The results: everyone on a block as high as their place, and then a cup's table and champion.

use std::cmp::Ordering;

use giftfall_shared::protocol::{CupTable, Standing};
use giftfall_shared::sim::{Mode, PlayerId, TICKS_PER_SECOND, Tally, Team, World};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::champion::Champion;
use super::cup_table::Table;
use super::figure::{Extras, Figure};
use super::naming::{Naming, draw_emblem};
use super::particles::{Particle, Particles};
use super::recap::Recap;
use super::scoreboard::ordinal;
use super::{Moment, between, ground, pop, team_badge};
use crate::art::{Outfit, Picture, Rgb, library, picture};
use crate::audio::{Noises, Sound};
use crate::avatar::{Animator, Situation, Stance, TICK_SECONDS, ease_out, lerp};
use crate::paint::{Canvas, PICTURE, TextStyle, palette};
use crate::ui::{inset, on_board, panel};
use crate::viewport::Shape;

const BLOCK_WIDTH: f32 = 164.0;
const PITCH: f32 = 176.0;
/// By place; the last stands for all the rest.
const BLOCKS: [(f32, Rgb); 4] = [
    (196.0, Rgb::hex(0xf2b632)),
    (156.0, Rgb::hex(0xa9b4dc)),
    (128.0, Rgb::hex(0xd08a56)),
    (106.0, Rgb::hex(0x5a60b0)),
];
/// Where a whole side wins or loses, its blocks are low enough to stand beside the recap.
const WINNING_SIDE: (f32, Rgb) = (136.0, BLOCKS[0].1);
const LOSING_SIDE: (f32, Rgb) = (110.0, BLOCKS[3].1);
/// From the buzzer.
const TABLE_FROM_TICKS: u32 = 10 * TICKS_PER_SECOND;
const CHAMPION_FROM_TICKS: u32 = 15 * TICKS_PER_SECOND;
/// The tops of the panels beside the winner.
const RECAP: Rect = Rect { x: 16.0, y: 116.0, w: 644.0, h: 0.0 };
const CHART: Rect = Rect { x: 1084.0, y: 116.0, w: 500.0, h: 270.0 };
const WINS: &str = " wins!";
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
    recap: Recap,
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
        [winner] => format!("{}{WINS}", winner.seat.name),
        [one, other] if one.seat.name.len() + other.seat.name.len() < 20 => {
            format!("{} and {} tie!", one.seat.name, other.seat.name)
        }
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
            let badge = badge.or(is_by_side.then(|| picture!("gear/medal")));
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
        Self {
            finishers,
            headline,
            recap: Recap::of(moment),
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
        let headline = |canvas: &mut Canvas, at, size, width| {
            let words = match self.headline.strip_suffix(WINS) {
                Some(name) => canvas.shortened(name, size * 0.6, width * 0.8) + WINS,
                None => self.headline.clone(),
            };
            let style = TextStyle::new(size, palette::GOLD).outlined().within(width);
            canvas.text(&words, at, style.zoomed(pop(seconds / 0.35)));
        };
        let table = |canvas: &mut Canvas, area: Rect, size| {
            let area = Rect { h: self.recap.height(canvas.legible(size)) + 22.0, ..area };
            panel(canvas, area);
            self.recap.draw_table(canvas, Rect { y: area.y + 10.0, ..inset(area, 20.0) }, size);
        };
        if canvas.layout.shape == Shape::Upright {
            return on_board(canvas, 400.0, |canvas, board| {
                headline(canvas, vec2(board.x / 2.0, 34.0), 40.0, board.x - 20.0);
                table(canvas, Rect::new(4.0, 72.0, board.x - 8.0, 0.0), 23.0);
            });
        }
        table(canvas, RECAP, 22.0);
        self.recap.draw_chart(canvas, CHART, (seconds / 1.2).min(1.0));
        // A phone has buttons in both corners.
        let width = if canvas.layout.shape == Shape::Wide { 760.0 } else { 1400.0 };
        headline(canvas, vec2(PICTURE.x / 2.0, 58.0), 68.0, width);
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
        if opacity <= 0.0 {
            return;
        }
        let plate = Rect::new(area.x - 3.0, base() - 4.0, area.w + 6.0, 36.0);
        let (fill, ink) = if self.is_own {
            (palette::SNOW, palette::INK)
        } else {
            (palette::NIGHT, palette::SNOW)
        };
        let emblem = vec2(top.x - 42.0, base() - 30.0);
        // An upright phone has all the words in the table above.
        if canvas.layout.shape == Shape::Upright {
            return draw_emblem(canvas, seat.colour, emblem + vec2(44.0, -20.0), 76.0, Rgb::WHITE);
        }
        canvas.fill_box(plate, 14.0, fill);
        let name = Naming::of(seat).words(canvas, 20.0, plate.w - 14.0);
        canvas.text(&name, plate.center(), TextStyle::new(20.0, ink));
        draw_emblem(canvas, seat.colour, emblem, 38.0, Rgb::WHITE);
        let style = TextStyle::new(38.0, Rgb::WHITE).outlined().within(84.0);
        canvas.text(&score.to_string(), emblem + Vec2::X * 66.0, style);
        let size = (height - 40.0) * 0.3;
        let sign = top + Vec2::Y * (22.0 + 0.7 * size);
        if let Some(badge) = self.badge {
            canvas.stamp(badge, sign, 1.4 * size / badge.size.y, Rgb::WHITE);
        } else {
            let style = TextStyle::new(size, if *rank > 3 { palette::SNOW } else { palette::INK });
            canvas.text(ordinal(*rank), sign, style);
        }
        if seat.ready {
            canvas.stamp(picture!("effects/tick"), top + vec2(58.0, -180.0), 1.35, Rgb::WHITE);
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
            [2, 11, 16].map(|seconds| Act::of(&at(seconds), Some(&cup)))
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
