//! What there is to choose in the wardrobe, and a picture of each choice.

use giftfall_shared::protocol::Look;
use giftfall_shared::sim::Help;
use glam::{Affine2, Vec2, vec2};
use macroquad::math::Rect;

use super::Profile;
use crate::art::{Garment, Outfit, Picture, Rgb, library, picture};
use crate::avatar::{Animator, Pose, Situation};
use crate::paint::{Canvas, Tint, palette, place};
use crate::view::{Extras, Figure, draw_emblem, draw_help_sign};
use crate::words;

/// It is chosen like a garment, but is no part of a look.
pub const HELP: &str = "help";
pub const MOTION: &str = "motion";
const BUILD: &str = "build";
pub const SLOTS: [&str; 11] = [
    Look::COLOUR_SLOT,
    "hat",
    BUILD,
    "face",
    "hair",
    "hair-colour",
    "skin",
    "jacket",
    "shoes",
    MOTION,
    HELP,
];

/// One choice, worn with all that the player has on otherwise.
pub struct Choice {
    /// As a look has it. A level of help goes by its number.
    pub name: String,
    pub title: String,
    pub is_worn: bool,
    /// How many unlock it. It is 0 for what is free.
    pub stars: u16,
    pub sample: Sample,
    animator: Animator,
}

/// All that a choice's picture is drawn from.
#[derive(Clone, Copy)]
pub struct Sample {
    slot: &'static str,
    pub colour: u8,
    pub help: Help,
    pub outfit: Outfit,
    pose: Pose,
}

fn worn(profile: &Profile, slot: &str) -> String {
    let wardrobe = &library().wardrobe;
    match slot {
        HELP => (profile.help as u8).to_string(),
        Look::COLOUR_SLOT => (profile.colour + 1).to_string(),
        "hat" if profile.look.choice(slot).is_none() => wardrobe.seat(profile.colour).hat.clone(),
        _ => wardrobe.worn(&profile.look, slot),
    }
}

/// Shows what a personality is like.
pub fn begin_a_gesture(animator: &mut Animator, outfit: &Outfit) {
    animator.idle.begin(&outfit.motions.gestures[outfit.motions.gestures.len() / 2]);
}

impl Choice {
    pub fn new(slot: &'static str, name: String, wearer: &Profile) -> Self {
        let (mut look, mut help, mut colour) = (wearer.look.clone(), wearer.help, wearer.colour);
        let title = if slot == HELP {
            help = Help::ALL
                .into_iter()
                .find(|&level| (level as u8).to_string() == name)
                .unwrap_or(help);
            words::help(help)
        } else {
            look.choose(slot, Some(&name));
            words::choice(slot, &name)
        };
        if slot == Look::COLOUR_SLOT {
            colour = look.colour().unwrap_or(colour);
        }
        let outfit = Outfit::of(&look, colour);
        let mut animator = Animator::new(outfit.motions, Vec2::ZERO, 1.0, 1);
        if slot == MOTION {
            begin_a_gesture(&mut animator, &outfit);
        }
        let sample = Sample { slot, colour, help, outfit, pose: animator.pose(1.0) };
        let stars = library().wardrobe.stars_for(slot, &name);
        Self { is_worn: name == worn(wearer, slot), stars, name, title, sample, animator }
    }

    pub fn worn(slot: &'static str, wearer: &Profile) -> Self {
        Self::new(slot, worn(wearer, slot), wearer)
    }

    pub fn all(slot: &'static str, wearer: &Profile) -> Vec<Self> {
        let names = match slot {
            HELP => Help::ALL.map(|level| (level as u8).to_string()).into(),
            _ => library().wardrobe.choices(slot),
        };
        names.into_iter().map(|name| Self::new(slot, name, wearer)).collect()
    }

    /// Only a personality needs to move.
    pub fn tick(&mut self) {
        if self.sample.slot == MOTION {
            self.animator.tick(&Situation::default());
            self.sample.pose = self.animator.pose(1.0);
        }
    }
}

impl Sample {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, tint: Tint) {
        let (side, middle) = (area.size().min_element(), area.center());
        let is_bareheaded = !["hat", BUILD, MOTION].contains(&self.slot);
        let extras = Extras { is_bareheaded, ..Extras::default() };
        let mut outfit = self.outfit;
        // A face fills its tile, and leaves no room for plaits.
        outfit.hair.behind.take_if(|_| self.slot == "face");
        let mut figure = Figure { tint, ..Figure::new(self.pose, &outfit, extras) };
        match self.slot {
            "jacket" => {
                self.lay_out(canvas, outfit.jacket, outfit.on_the_back, outfit.wing, area, tint)
            }
            "shoes" => self.lay_out(canvas, outfit.shoe, None, None, area, tint),
            Look::COLOUR_SLOT => draw_emblem(canvas, self.colour, middle, side * 0.66, tint),
            HELP => draw_help(canvas, self.help, middle, side),
            BUILD | MOTION => {
                let height = area.h.min(1.4 * area.w);
                let feet = middle + Vec2::Y * height * 0.46;
                if self.slot == BUILD {
                    draw_height_chart(canvas, feet, height);
                }
                figure.frame = place(feet, 0.0, height / 256.0);
                figure.draw(canvas);
            }
            "face" => {
                figure.frame = place(middle - Vec2::Y * side * 0.04, 0.0, side / 96.0);
                figure.draw_portrait(canvas);
            }
            "hair-colour" | "skin" => {
                let dyes = self.outfit.dyes;
                let colour = if self.slot == "skin" { dyes.skin } else { dyes.hair };
                let dot = picture!("effects/dot");
                canvas.stamp(dot, middle, side * 0.95 / dot.size.x, colour);
                figure.frame = place(middle + Vec2::Y * side * 0.04, 0.0, side / 150.0);
                figure.draw_portrait(canvas);
            }
            _ => {
                let (drop, height) = if is_bareheaded { (0.04, 105.0) } else { (0.16, 130.0) };
                let Garment { main, behind, tip } =
                    if is_bareheaded { outfit.hair } else { outfit.hat };
                let bounds = bounds_of(&[Some(main), behind, tip]);
                let reach = vec2(bounds.right().max(-bounds.x), -bounds.y);
                let room = vec2(area.w / 2.0, area.h / 2.0 + side * drop);
                let scale = (side / height).min((room / reach.max(Vec2::ONE)).min_element());
                figure.frame = place(middle + Vec2::Y * side * drop, 0.0, scale);
                figure.draw_portrait(canvas);
            }
        }
    }

    /// A garment with nobody in it.
    fn lay_out(
        &self,
        canvas: &mut Canvas,
        main: &Picture,
        back: Option<&Picture>,
        wing: Option<&Picture>,
        area: Rect,
        tint: Tint,
    ) {
        let mut bounds = bounds_of(&[Some(main), back, wing]);
        if wing.is_some() {
            bounds.w = -2.0 * bounds.x;
        }
        let usual = area.size().min_element() * 0.8 / main.size.y.max(main.size.x / 1.2);
        let scale = usual.min((area.size() / bounds.size()).min_element() * 0.94);
        let origin = area.center() - bounds.center() * scale;
        for (piece, across) in [(wing, -1.0), (wing, 1.0), (back, 1.0), (Some(main), 1.0)] {
            let Some(piece) = piece else { continue };
            let placement =
                Affine2::from_scale_angle_translation(vec2(across, 1.0) * scale, 0.0, origin);
            canvas.draw_dyed(piece, &self.outfit.dyes, placement, tint);
        }
    }
}

/// Of pictures that have the same origin.
fn bounds_of(pictures: &[Option<&Picture>]) -> Rect {
    let bounds = |it: &&Picture| Rect::new(it.corner.x, it.corner.y, it.size.x, it.size.y);
    pictures.iter().flatten().map(bounds).reduce(Rect::combine_with).unwrap_or_default()
}

/// The ring as wide as that level has it, with the sign that the others will see.
fn draw_help(canvas: &mut Canvas, help: Help, middle: Vec2, side: f32) {
    let (ring, sign) =
        (if help == Help::None { 0.55 } else { 0.85 }, middle - Vec2::Y * side * 0.12);
    canvas.stamp(
        picture!("effects/ring"),
        middle + Vec2::Y * side * 0.27,
        ring * side / 100.0,
        palette::SNOW,
    );
    draw_help_sign(canvas, help, sign, side * 0.48);
    if help == Help::None {
        let hand = picture!("gear/helping-hand");
        canvas.stamp(hand, sign, side * 0.48 / hand.size.y, Rgb::WHITE.faded(0.55));
    }
}

/// Lines to measure a figure against.
fn draw_height_chart(canvas: &mut Canvas, feet: Vec2, height: f32) {
    for line in 1..=4 {
        let middle = feet - Vec2::Y * height * 0.22 * line as f32;
        let half = Vec2::X * height * 0.32;
        canvas.line(middle - half, middle + half, height / 50.0, palette::GOLD.faded(0.7));
    }
}
