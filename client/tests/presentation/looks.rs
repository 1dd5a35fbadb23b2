//! Builds, faces and kits: who looks like what.

use std::collections::BTreeSet;

use giftfall::art::{Dyes, Outfit, Picture, library};
use giftfall::avatar::Build;
use giftfall::view::{Moment, modes};
use giftfall_shared::protocol::Look;
use giftfall_shared::sim::Mode;
use resvg::tiny_skia::Pixmap;

use crate::modes::bots;

fn worn(look: &Look, slots: &[&str]) -> Vec<String> {
    slots.iter().map(|slot| library().wardrobe.worn(look, slot)).collect()
}

#[test]
fn a_look_that_names_no_build_or_face_has_the_plain_ones_and_keeps_the_rest() {
    const OLDER_SLOTS: [&str; 6] = ["hair", "hair-colour", "skin", "jacket", "shoes", "motion"];
    for seed in 0..200 {
        let stored = Look { seed, choices: vec!["hat:elf".to_owned()] };
        assert_eq!(worn(&stored, &["build", "face"]), ["plain", "plain"]);
        assert_eq!(Outfit::of(&stored, 0).build, Build::default());
        let mut changed = stored.clone();
        changed.choose("build", Some("round"));
        changed.choose("face", Some("beard"));
        assert_eq!(worn(&changed, &OLDER_SLOTS), worn(&stored, &OLDER_SLOTS));
    }
}

#[test]
fn new_looks_and_bots_come_in_every_build_and_free_face() {
    let wardrobe = &library().wardrobe;
    fastrand::seed(1);
    let random: Vec<_> = (0..200).map(|_| wardrobe.random_look()).collect();
    let seats = (0..25).flat_map(|seed| bots(Mode::Catch, None, seed).info.seats);
    for looks in [random, seats.map(|seat| seat.look).collect()] {
        for slot in ["build", "face"] {
            let seen: BTreeSet<_> = looks.iter().map(|look| wardrobe.worn(look, slot)).collect();
            let mut free = wardrobe.choices(slot);
            free.retain(|name| wardrobe.stars_for(slot, name) == 0);
            assert_eq!(Vec::from_iter(seen), free);
        }
    }
}

#[test]
fn any_two_builds_differ_in_height_or_in_width() {
    let builds = &library().wardrobe.builds;
    for (name, one) in builds {
        for (other_name, other) in builds.iter().filter(|(other, _)| *other < name) {
            let (taller, wider) =
                (one.head_rise() - other.head_rise(), one.waist() - other.waist());
            assert!(taller.abs() > 15.0 || wider.abs() > 0.18, "{name} and {other_name}");
        }
    }
}

/// From 0 for black to 255 for white.
fn lightness(picture: &Picture, dyes: &Dyes) -> f32 {
    let mut image = Pixmap::new(picture.size.x as u32, picture.size.y as u32).unwrap();
    picture.render(dyes, &mut image, -picture.corner, 1.0).unwrap();
    let opaque: Vec<_> = image.pixels().iter().filter(|pixel| pixel.alpha() == 255).collect();
    let weights = opaque.iter().map(|pixel| {
        0.3 * f32::from(pixel.red())
            + 0.59 * f32::from(pixel.green())
            + 0.11 * f32::from(pixel.blue())
    });
    weights.sum::<f32>() / opaque.len() as f32
}

#[test]
fn everyone_in_a_team_wears_its_colour_and_the_sides_differ_in_grey_too() {
    for mode in Mode::ALL.into_iter().filter(|mode| mode.format().has_teams) {
        let (round, mut greys) = (bots(mode, None, 1), [0.0; 2]);
        let moment = Moment::of_bots(&round);
        for seat in &round.info.seats {
            let (side, outfit) =
                (modes::of(mode).side(&moment, seat.player).unwrap(), modes::outfit(&moment, seat));
            assert_eq!(outfit.dyes.main, side.colour, "{mode:?}");
            assert_eq!(outfit.build, Outfit::of(&seat.look, seat.colour).build);
            greys[side.index] = lightness(outfit.jacket, &outfit.dyes);
        }
        assert!(greys[0] > greys[1] + 40.0 && greys[1] > 0.0, "{mode:?}: {greys:?}");
    }
}

#[test]
fn those_who_play_together_dress_alike_and_rivals_do_not() {
    let colours = |mode| {
        let round = bots(mode, None, 1);
        let outfits =
            round.info.seats.iter().map(|seat| modes::outfit(&Moment::of_bots(&round), seat));
        outfits.map(|outfit| outfit.dyes.main.0).collect::<BTreeSet<_>>().len()
    };
    assert_eq!([Mode::Together, Mode::Catch].map(colours), [1, 8]);
}
