//! The end of a party's cup. The best three come up in turn, the champion last, between two stands of
//! everyone else. Then the rarest awards are shown, a few at a time.

use std::ops::Range;

use giftfall_shared::protocol::{AwardKind, CupRow};
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::PlayerId;
use glam::{Affine2, Vec2, vec2};
use macroquad::math::Rect;

use super::everyone::describe_rows;
use super::guests::{FittedName, Guests};
use super::stand::Stand;
use crate::art::{Rgb, library, picture};
use crate::audio::{Noises, Sound};
use crate::avatar::{Stance, ease_out};
use crate::paint::{Canvas, PICTURE, TextStyle, palette, place};
use crate::ui::{Element, centred, panel};
use crate::view::Moment;
use crate::view::maths::{between, pop};
use crate::view::particles::{Particle, Particles};
use crate::view::results::{MEDAL_COLOURS, draw_block, draw_trophy, throw_confetti};
use crate::words::{self, Caption, tr};

/// Where the blocks and the stands rest.
const FLOOR: f32 = 770.0;
const STANDS: [Stand; 2] = [
    Stand::nameless(Rect { x: 12.0, y: 270.0, w: 340.0, h: FLOOR - 270.0 }, 6, 8, 9.0),
    Stand::nameless(Rect { x: 1248.0, y: 270.0, w: 340.0, h: FLOOR - 270.0 }, 6, 8, 9.0),
];

struct Step {
    x: f32,
    size: Vec2,
    /// Of the figure on it.
    scale: f32,
    /// When it comes up.
    seconds: f32,
}

/// By place.
const STEPS: [Step; 3] = [
    Step { x: 800.0, size: vec2(340.0, 190.0), scale: 1.414, seconds: 3.0 },
    Step { x: 498.0, size: vec2(256.0, 140.0), scale: 1.0, seconds: 1.4 },
    Step { x: 1102.0, size: vec2(256.0, 116.0), scale: 1.0, seconds: 0.3 },
];
const CROWNED_SECONDS: f32 = STEPS[0].seconds;
const RISE_SECONDS: f32 = 0.45;
const AWARDS_FROM_SECONDS: f32 = CROWNED_SECONDS + 1.5;
const SECONDS_PER_AWARDS: f32 = 3.2;
const AWARDS_AT_ONCE: usize = 3;
const MAX_AWARDS: usize = 4 * AWARDS_AT_ONCE;
const FIREWORK_SECONDS: f32 = 0.55;

pub(super) struct Crowning {
    /// The best three.
    medallists: Vec<(CupRow, FittedName)>,
    people: usize,
    awards: Vec<(Caption, FittedName)>,
    audience: Vec<PlayerId>,
    sparks: Particles,
}

/// The best holder of each kind, and first those kinds that the fewest hold.
fn rarest_awards(table: &[CupRow]) -> Vec<(Caption, FittedName)> {
    let of_kind = |kind: &AwardKind| {
        let holders = table.iter().filter_map(|row| Some((row.award?, row)));
        let holders = holders.filter(|(award, _)| award.kind == *kind);
        Some((holders.clone().count(), holders.rev().max_by_key(|(award, _)| award.count)?))
    };
    let mut kinds: Vec<_> = AwardKind::ALL.iter().filter_map(of_kind).collect();
    tiny_sort::stable::sort_by_key(&mut kinds, |&(holders, _)| holders);
    let rarest = kinds.into_iter().take(MAX_AWARDS);
    rarest.map(|(_, (award, row))| (words::award(award), FittedName::new(&row.name))).collect()
}

impl Crowning {
    pub fn new(room: &Confirmed) -> Self {
        let (best, rest) = room.table.split_at(STEPS.len().min(room.table.len()));
        let is_here = |player: &PlayerId| room.people.iter().any(|person| person.id == *player);
        let audience = rest.iter().map(|row| row.player).filter(is_here);
        Self {
            medallists: best.iter().map(|row| (row.clone(), FittedName::new(&row.name))).collect(),
            people: room.table.len(),
            awards: rarest_awards(&room.table),
            audience: audience.take(STANDS.iter().map(Stand::capacity).sum()).collect(),
            sparks: Particles::default(),
        }
    }

    /// `seconds` is the time that this tick covers, since the crowning began.
    pub fn tick(
        &mut self,
        moment: &Moment,
        guests: &mut Guests,
        seconds: Range<f32>,
        is_calm: bool,
        noises: &mut Noises,
    ) {
        let is_crowned = seconds.start >= CROWNED_SECONDS;
        let mut pose = |player, stance| {
            guests.all.entry(player).and_modify(|guest| guest.tick(stance));
        };
        for (rank, ((row, _), step)) in self.medallists.iter().zip(&STEPS).enumerate() {
            pose(
                row.player,
                if rank > 0 && is_crowned { Stance::Applause } else { Stance::Victory },
            );
            if seconds.contains(&step.seconds) {
                noises.play(if rank == 0 { Sound::Fanfare } else { Sound::Bundle }, step.x);
                noises.play(Sound::Cheer, step.x).volume(if rank == 0 { 1.0 } else { 0.5 });
            }
        }
        for &player in &self.audience {
            pose(player, if is_crowned { Stance::Victory } else { Stance::Normal });
        }
        self.sparks.is_calm = is_calm;
        self.sparks.tick(&moment.rules.arena, moment.world.tick);
        if is_crowned {
            throw_confetti(&mut self.sparks);
            if seconds.start % FIREWORK_SECONDS > seconds.end % FIREWORK_SECONDS {
                self.launch_a_firework();
            }
        }
    }

    fn launch_a_firework(&mut self) {
        let random = &mut self.sparks.random;
        let side = if random.bool() { 1.0 } else { -1.0 };
        let at = vec2(
            PICTURE.x / 2.0 + side * between(random, 260.0, 680.0),
            between(random, 90.0, 260.0),
        );
        let colour = library().wardrobe.seat(random.u8(..)).main.mix(Rgb::WHITE, 0.3);
        let star = Particle::new(picture!("effects/sparkle"), at, colour);
        let star = Particle { drag: 3.0, gravity: 90.0, scale: [1.3, 0.6], seconds: 1.3, ..star };
        self.sparks.burst(star, 36, 560.0, 180.0);
    }

    fn champion(&self) -> &str {
        self.medallists.first().map_or("", |(row, _)| &row.name)
    }

    fn headline(&self) -> String {
        tr!("crowning-headline", people = self.people)
    }

    pub fn describe(&self) -> Vec<Element> {
        let columns =
            [tr!("table-player"), tr!("champion-column-award"), tr!("champion-column-reason")];
        let awards = self.awards.iter().enumerate().map(|(index, (award, name))| {
            Element::row(
                ("award", index),
                [&name.whole, &award.title, &award.line].map(String::clone),
            )
        });
        vec![
            Element::status("headline", self.headline()).with_value(self.champion()),
            describe_rows(tr!("crowning-best"), &self.medallists),
            Element::table("awards", tr!("champion-awards"), columns, awards),
        ]
    }

    pub fn draw(&self, canvas: &mut Canvas, guests: &Guests, seconds: f32, blend: f32) {
        let crowned = seconds - CROWNED_SECONDS;
        let beat = if self.sparks.is_calm { 0.0 } else { seconds };
        draw_searchlights(canvas, beat, ease_out(crowned / RISE_SECONDS));
        self.sparks.draw(canvas, blend);
        self.draw_audience(canvas, guests, if crowned > 0.0 { beat } else { 0.0 }, blend);
        for rank in (0..self.medallists.len()).rev() {
            self.draw_medallist(canvas, guests, rank, seconds - STEPS[rank].seconds, blend);
        }
        let style = TextStyle::new(50.0, palette::SNOW).outlined().within(1300.0);
        canvas.text(&self.headline(), vec2(PICTURE.x / 2.0, 50.0), style);
        if crowned > 0.0 {
            let style = TextStyle::new(124.0, palette::GOLD).outlined().within(1500.0);
            canvas.text(
                self.champion(),
                vec2(PICTURE.x / 2.0, 150.0),
                style.zoomed(pop(crowned / 0.4)),
            );
        }
        self.draw_awards(canvas, seconds - AWARDS_FROM_SECONDS);
    }

    /// They hop once `beat` runs.
    fn draw_audience(&self, canvas: &mut Canvas, guests: &Guests, beat: f32, blend: f32) {
        for (side, stand) in STANDS.iter().enumerate() {
            let players = self.audience.iter().skip(side).step_by(STANDS.len());
            for (place, player) in players.clone().enumerate() {
                let Some(guest) = guests.all.get(player) else { continue };
                let height = if beat > 0.0 { 7.0 * guest.hop(beat) } else { 0.0 };
                stand.draw_guest(
                    canvas,
                    guest,
                    stand.foothold(place) - Vec2::Y * height,
                    blend,
                    |_| {},
                );
            }
            stand.draw_ledges(canvas, players.len());
        }
    }

    /// `seconds` is since their step began to come up.
    fn draw_medallist(
        &self,
        canvas: &mut Canvas,
        guests: &Guests,
        rank: usize,
        seconds: f32,
        blend: f32,
    ) {
        let ((row, name), step) = (&self.medallists[rank], &STEPS[rank]);
        let risen = ease_out(seconds / RISE_SECONDS);
        let height = 24.0 + (step.size.y - 24.0) * risen;
        let top = vec2(step.x, FLOOR - height);
        if rank == 0 {
            let light = palette::GOLD.glowing(0.55 * risen);
            canvas.stamp(picture!("effects/glow"), top - Vec2::Y * 150.0, 11.0, light);
        }
        let block = Rect::new(step.x - step.size.x / 2.0, top.y, step.size.x, height);
        draw_block(canvas, block, MEDAL_COLOURS[rank]);
        if seconds <= 0.0 {
            return;
        }
        let (guest, grown) = (guests.all.get(&row.player), pop(seconds / RISE_SECONDS));
        let aside = Vec2::X * if rank == 0 && guest.is_some() { 78.0 } else { 0.0 };
        if rank == 0 {
            draw_trophy(canvas, place(top + aside * 1.2, 0.0, 1.3), seconds);
        }
        if let Some(guest) = guest {
            let mut figure = guest.figure(top - aside, step.scale, blend);
            figure.frame *= Affine2::from_scale(vec2(1.0, grown.min(1.0)));
            figure.extras.crown = f32::from(rank == 0);
            figure.draw(canvas);
        }
        if risen < 1.0 {
            return;
        }
        let line = |share: f32| top + vec2(6.0, height * share);
        let points = tr!("champion-points", points = row.points);
        if rank == 0 {
            canvas.text(&words::place(row.place), line(0.36), TextStyle::new(84.0, palette::INK));
            canvas.text(
                &points,
                line(0.78),
                TextStyle::new(38.0, palette::INK).within(block.w - 40.0),
            );
        } else {
            let style = |size| TextStyle::new(size, Rgb::WHITE).outlined();
            name.draw(canvas, line(0.33), (42.0, block.w - 40.0), style);
            let standing = tr!("crowning-standing", place = words::place(row.place), points);
            canvas.text(
                &standing,
                line(0.74),
                TextStyle::new(28.0, palette::INK).within(block.w - 36.0),
            );
        }
    }

    /// `seconds` is since the first were due. The last stay.
    fn draw_awards(&self, canvas: &mut Canvas, seconds: f32) {
        let turns = self.awards.chunks(AWARDS_AT_ONCE).zip(0_u8..);
        let ages =
            turns.map(|(awards, turn)| (awards, seconds - SECONDS_PER_AWARDS * f32::from(turn)));
        let Some((awards, age)) = ages.take_while(|&(_, age)| age >= 0.0).last() else { return };
        for (index, (award, name)) in awards.iter().enumerate() {
            let from_middle = index as f32 - (awards.len() - 1) as f32 / 2.0;
            let card = centred(vec2(PICTURE.x / 2.0 + from_middle * 526.0, 836.0), 516.0, 108.0);
            panel(canvas, card);
            let opacity = (age - 0.15 * index as f32) / 0.25;
            let at = |x: f32, y: f32| card.point() + vec2(x, y);
            canvas.stamp(picture!("gear/medal"), at(42.0, 54.0), 1.414, Rgb::WHITE.faded(opacity));
            let style = |size, ink| TextStyle::left(size, ink).faded(opacity);
            name.draw(canvas, at(82.0, 34.0), (34.0, 200.0), |size| style(size, palette::SNOW));
            let title = TextStyle::right(28.0, palette::GOLD).within(205.0).faded(opacity);
            canvas.text(&award.title, at(card.w - 20.0, 35.0), title);
            canvas.text(
                &award.line,
                at(82.0, 77.0),
                style(26.0, palette::FROST).within(card.w - 102.0),
            );
        }
    }
}

/// They sweep the sky from behind the podium, and turn from frost to gold as `gilded` goes to 1.
fn draw_searchlights(canvas: &mut Canvas, seconds: f32, gilded: f32) {
    let light = palette::FROST.mix(palette::GOLD, gilded).glowing(0.5);
    for spoke in [-2.5_f32, -1.5, -0.5, 0.5, 1.5, 2.5] {
        let degrees = spoke * 17.0 + 9.0 * (seconds * 0.9 + spoke * 1.3).sin();
        let beam = place(vec2(PICTURE.x / 2.0 + spoke * 90.0, FLOOR - 10.0), degrees, 1.0);
        canvas.draw(
            picture!("effects/searchlight"),
            beam * Affine2::from_scale(vec2(4.5, 14.0)),
            light,
        );
    }
}
