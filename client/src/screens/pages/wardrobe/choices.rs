//! What there is to choose in the wardrobe, and a picture of each choice.

use giftfall_shared::protocol::Look;
use giftfall_shared::sim::Help;
use glam::Vec2;
use macroquad::math::Rect;

use crate::art::{Outfit, Picture, Rgb, library, picture};
use crate::avatar::{Animator, Situation};
use crate::paint::{Canvas, Tint, palette, place};
use crate::screens::visit::Profile;
use crate::view::{Extras, Figure, draw_emblem};

pub const HELP: &str = "help";
/// Each by its name in a look, and its title.
pub const SLOTS: [(&str, &str); 9] = [
    (Look::COLOUR_SLOT, "Colour"),
    ("hat", "Hat"),
    ("hair", "Hair"),
    ("hair-colour", "Hair colour"),
    ("skin", "Skin"),
    ("jacket", "Jacket"),
    ("shoes", "Shoes"),
    ("motion", "Personality"),
    (HELP, "Helping hand"),
];
const HELP_LEVELS: [&str; 3] = ["no help", "a wider ring", "a wider ring and no hits"];

/// One choice, worn with all that the player has on otherwise.
pub struct Choice {
    slot: &'static str,
    /// As a look has it.
    pub name: String,
    pub title: String,
    pub is_worn: bool,
    pub profile: Profile,
    outfit: Outfit,
    animator: Animator,
}

fn worn(profile: &Profile, slot: &str) -> String {
    let wardrobe = &library().wardrobe;
    match slot {
        HELP => HELP_LEVELS[profile.help as usize].to_owned(),
        Look::COLOUR_SLOT => (profile.colour + 1).to_string(),
        "hat" if profile.look.choice(slot).is_none() => wardrobe.team(profile.colour).hat.clone(),
        _ => wardrobe.worn(&profile.look, slot),
    }
}

impl Choice {
    fn new(slot: &'static str, name: String, wearer: &Profile) -> Self {
        let (mut profile, mut title) = (wearer.clone(), name.replace('-', " "));
        match HELP_LEVELS.iter().position(|level| *level == name) {
            Some(level) => profile.help = Help::ALL[level],
            None => profile.look.choose(slot, Some(&name)),
        }
        if let Some(colour) = profile.look.colour().filter(|_| slot == Look::COLOUR_SLOT) {
            let team = library().wardrobe.team(colour);
            title = format!("{} {}", team.name, team.emblem);
            profile.colour = colour;
        }
        let outfit = Outfit::of(&profile.look, profile.colour);
        let mut animator = Animator::new(outfit.motions, Vec2::ZERO, 1.0, 1);
        if slot == "motion" {
            animator.idle.begin(&outfit.motions.gestures[outfit.motions.gestures.len() / 2]);
        }
        Self { slot, is_worn: name == worn(wearer, slot), name, title, profile, outfit, animator }
    }

    pub fn worn(slot: &'static str, wearer: &Profile) -> Self {
        Self::new(slot, worn(wearer, slot), wearer)
    }

    pub fn all(slot: &'static str, wearer: &Profile) -> Vec<Self> {
        let names = match slot {
            HELP => HELP_LEVELS.map(str::to_owned).into(),
            _ => library().wardrobe.choices(slot),
        };
        names.into_iter().map(|name| Self::new(slot, name, wearer)).collect()
    }

    /// Only a personality needs to move.
    pub fn tick(&mut self) {
        if self.slot == "motion" {
            self.animator.tick(&Situation::default());
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, tint: Tint) {
        let (side, middle) = (area.size().min_element(), area.center());
        let is_bareheaded = self.slot != "hat" && self.slot != "motion";
        let extras = Extras { is_bareheaded, ..Extras::default() };
        let mut figure = Figure::new(self.animator.pose(1.0), &self.outfit, extras);
        let mut fit = |picture: &Picture| {
            let scale = side * 0.8 / picture.size.max_element();
            let origin = middle - (picture.corner + picture.size / 2.0) * scale;
            canvas.draw_dyed(picture, &self.outfit.dyes, place(origin, 0.0, scale), tint);
        };
        match self.slot {
            "jacket" => fit(self.outfit.jacket),
            "shoes" => fit(self.outfit.shoe),
            Look::COLOUR_SLOT => {
                draw_emblem(canvas, self.profile.colour, middle, side * 0.66, tint)
            }
            HELP => draw_help(canvas, self.profile.help, middle, side),
            "motion" => {
                figure.frame = place(middle + Vec2::Y * side * 0.44, 0.0, side / 240.0);
                figure.draw(canvas);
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
                figure.frame = place(middle + Vec2::Y * side * drop, 0.0, side / height);
                figure.draw_portrait(canvas);
            }
        }
    }
}

/// The ring as wide as that level has it, with the hands that the others will see.
fn draw_help(canvas: &mut Canvas, help: Help, middle: Vec2, side: f32) {
    let (hands, hand) = (help as u8, picture!("gear/helping-hand"));
    let ring = if help == Help::None { 0.55 } else { 0.85 };
    canvas.stamp(
        picture!("effects/ring"),
        middle + Vec2::Y * side * 0.27,
        ring * side / 100.0,
        palette::SNOW,
    );
    for index in 0..hands.max(1) {
        let aside = (f32::from(index) - f32::from(hands.max(1) - 1) / 2.0) * 0.38;
        let tint = Rgb::WHITE.faded(if hands == 0 { 0.55 } else { 1.0 });
        canvas.stamp(
            hand,
            middle + Vec2::new(aside, -0.12) * side,
            side * 0.48 / hand.size.y,
            tint,
        );
    }
}
