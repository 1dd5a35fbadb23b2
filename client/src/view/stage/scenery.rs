//! What moves in the village's backdrop: stars, smoke, the tree's lights and the villagers.

use giftfall_shared::protocol::Look;
use giftfall_shared::sim::{ItemKind, Phase};
use glam::{Vec2, vec2};

use super::props::Prop;
use crate::art::{Outfit, Rgb, picture};
use crate::avatar::{Animator, Situation, Stance, lerp};
use crate::paint::{Canvas, Detail, PICTURE, palette, place};
use crate::view::maths::between;
use crate::view::{Extras, Figure, Moment};
use crate::viewport::Camera;

const VILLAGER_SCALE: f32 = 0.36;
/// Mist, which keeps villagers from being taken for players.
const VILLAGER_MIST: Rgb = Rgb::hex(0x6569b4);
/// Where each stands, their colours, and their personality.
const VILLAGERS: [(Vec2, u8, &str); 6] = [
    (vec2(196.0, 728.0), 1, "bouncy"),
    (vec2(228.0, 732.0), 5, "classic"),
    (vec2(636.0, 730.0), 7, "sleepy"),
    (vec2(962.0, 730.0), 6, "show-off"),
    (vec2(994.0, 727.0), 2, "classic"),
    (vec2(1408.0, 729.0), 0, "bouncy"),
];
const CHEER_TICKS: u32 = 100;
/// The tree's garlands in `4-tree.svg`: height, half width and number of lights.
const GARLANDS: [(f32, f32, u8); 4] =
    [(474.0, 30.0, 3), (546.0, 54.0, 4), (616.0, 76.0, 6), (686.0, 100.0, 7)];
const TREE_TOP: Vec2 = vec2(800.0, 392.0);
const LIGHTS: [Rgb; 4] =
    [Rgb::hex(0xffdc8a), Rgb::hex(0xff9d94), Rgb::hex(0xffdc8a), Rgb::hex(0x9fe2ff)];
const CHIMNEYS: [Vec2; 4] =
    [vec2(143.0, 582.0), vec2(576.0, 596.0), vec2(1088.0, 598.0), vec2(1342.0, 584.0)];

struct Villager {
    spot: Vec2,
    outfit: Outfit,
    animator: Animator,
}

pub(super) struct Scenery {
    villagers: Vec<Villager>,
    cheer_ticks: u32,
    /// From 1 in the lobby down to a glimmer in a round, when nothing may look like a thing to catch.
    shine: f32,
}

impl Default for Scenery {
    fn default() -> Self {
        let villager = |(spot, colour, motion): (Vec2, u8, &str)| {
            let look = Look { seed: spot.x as u32, choices: vec![format!("motion:{motion}")] };
            let outfit = Outfit::of(&look, colour);
            let facing = (PICTURE.x / 2.0 - spot.x).signum();
            let animator = Animator::new(outfit.motions, Vec2::ZERO, facing, look.seed.into());
            Villager { spot, outfit, animator }
        };
        Self { villagers: VILLAGERS.map(villager).into(), cheer_ticks: 0, shine: 1.0 }
    }
}

impl Scenery {
    pub fn cheer(&mut self) {
        self.cheer_ticks = CHEER_TICKS;
    }

    pub fn tick(&mut self, moment: &Moment, props: &[Prop], camera: Camera) {
        self.cheer_ticks = self.cheer_ticks.saturating_sub(1);
        let is_in_a_round = matches!(moment.world.round.phase, Phase::Countdown | Phase::Playing);
        self.shine = lerp(self.shine, if is_in_a_round { 0.3 } else { 1.0 }, 0.05);
        let celebrating = self.cheer_ticks > 0 || moment.world.round.phase == Phase::Results;
        for (index, villager) in self.villagers.iter_mut().enumerate() {
            let worth_watching = |prop: &&Prop| {
                let is_near = (camera.shrink(prop.position).x - villager.spot.x).abs() < 160.0;
                prop.item.is_in_sight(moment.rules)
                    && (is_near || prop.item.kind == ItemKind::Bundle)
            };
            let watched = props.iter().find(worth_watching);
            let stance = match (celebrating, index % 2) {
                (false, _) => Stance::Normal,
                (true, 0) => Stance::Victory,
                (true, _) => Stance::Applause,
            };
            let look_at =
                watched.map(|prop| (camera.shrink(prop.position) - villager.spot) / VILLAGER_SCALE);
            villager.animator.tick(&Situation { look_at, stance, ..Situation::default() });
        }
    }

    pub fn draw_behind(&self, canvas: &mut Canvas, blend: f32, seconds: f32) {
        // The painted star is unlit.
        let lit = 1.5 * self.shine - 0.5;
        canvas.stamp(picture!("effects/glow"), TREE_TOP, 2.5, palette::GOLD.glowing(0.5 * lit));
        canvas.stamp(picture!("effects/star"), TREE_TOP, 2.1, palette::GOLD.faded(lit));
        if canvas.detail == Detail::Least {
            return;
        }
        draw_stars(canvas, seconds, self.shine);
        if canvas.detail == Detail::Full {
            draw_smoke(canvas, seconds);
        }
        draw_tree_lights(canvas, seconds, self.shine);
        for villager in &self.villagers {
            let frame = place(villager.spot, 0.0, VILLAGER_SCALE);
            canvas.stamp(picture!("effects/shade"), villager.spot, 0.45, palette::DUSK.faded(0.3));
            let figure =
                Figure::new(villager.animator.pose(blend), &villager.outfit, Extras::default());
            Figure { frame, tint: VILLAGER_MIST.veiling(lerp(0.85, 0.58, self.shine)), ..figure }
                .draw(canvas);
        }
    }
}

fn draw_stars(canvas: &mut Canvas, seconds: f32, most: f32) {
    let random = &mut fastrand::Rng::with_seed(12);
    for _ in 0..14 {
        let at = vec2(between(random, 20.0, 1260.0), between(random, 100.0, 370.0));
        let shine = (seconds * between(random, 0.6, 1.5) + at.x).sin().max(0.0).powi(3);
        canvas.stamp(
            picture!("effects/sparkle"),
            at,
            0.5,
            palette::SNOW.faded(0.65 * shine * most),
        );
    }
}

fn draw_smoke(canvas: &mut Canvas, seconds: f32) {
    for (chimney, puff) in
        CHIMNEYS.into_iter().flat_map(|chimney| (0..5).map(move |puff| (chimney, puff)))
    {
        let age = (seconds * 0.16 + puff as f32 / 5.0 + chimney.x * 0.37).fract();
        let at = chimney + vec2(34.0 * age * age + 4.0 * (age * 9.0).sin(), -84.0 * age);
        let tint = palette::FROST.faded(0.36 * (1.0 - age) * (age * 10.0).min(1.0));
        canvas.stamp(picture!("effects/glow"), at, lerp(0.4, 1.1, age), tint);
    }
}

fn draw_tree_lights(canvas: &mut Canvas, seconds: f32, most: f32) {
    let lights = GARLANDS.into_iter().flat_map(|(y, half_width, count)| {
        (0..count).map(move |light| {
            let along = (f32::from(light) + 0.5) / f32::from(count);
            let sag = 56.0 * along * (1.0 - along);
            vec2(PICTURE.x / 2.0 + half_width * (2.0 * along - 1.0), y - 4.0 + sag)
        })
    });
    for (index, at) in lights.enumerate() {
        let colour = LIGHTS[index % LIGHTS.len()];
        let shine = most * (0.75 + 0.25 * (seconds * 2.0 + index as f32 * 2.4).sin());
        canvas.stamp(picture!("effects/glow"), at, 0.62, colour.glowing(0.55 * shine));
        canvas.stamp(picture!("effects/dot"), at, 0.48, colour.faded(shine));
    }
}
