//! The garments that stars unlock, and the pictures of the doors that give the stars.

use std::collections::BTreeSet;

use giftfall::art::{Dyes, Outfit, Picture, Unlock, door_picture, library};
use giftfall::view::{Moment, modes};
use giftfall_shared::alone::{Targets, doors};
use giftfall_shared::protocol::Look;
use giftfall_shared::sim::Mode;
use glam::{Vec2, vec2};
use resvg::tiny_skia::Pixmap;

use crate::modes::bots;

const FREE: [(&str, &str); 5] = [
    ("hat", "antlers bobble earmuffs elf party santa top-hat trapper"),
    ("face", "beard bushy freckles glasses lashes moustache patch plain red-nose shades"),
    ("hair", "bob curls plait puffs tousled whiskers"),
    ("jacket", "duffle elf-tunic fur-trimmed knitted puffer"),
    ("shoes", "bare boots curly slippers trainers wellies"),
];

fn unlocks() -> &'static [Unlock] {
    &library().wardrobe.unlocks
}

fn pieces_of(Unlock { slot, name, .. }: &Unlock) -> impl Iterator<Item = (&str, &Picture)> {
    let (pictures, main) = (&library().pictures, format!("wardrobe/{slot}/{name}"));
    let is_a_piece = move |path: &&str| path.split('.').next() == Some(&main);
    pictures.names().filter(is_a_piece).map(|path| (path, &pictures[path]))
}

/// The points, a unit apart, that a picture covers. Some may be outside its `viewBox`.
fn covered_points(picture: &Picture) -> Vec<Vec2> {
    let (corner, size) = (picture.corner - 10.0, (picture.size + 20.0).as_uvec2());
    let mut image = Pixmap::new(size.x, size.y).unwrap();
    picture.render(&Dyes::NONE, &mut image, -corner, 1.0).unwrap();
    let covered = (0..).zip(image.pixels()).filter(|(_, pixel)| pixel.alpha() > 127);
    let point = |index: u32| corner + vec2((index % size.x) as f32, (index / size.x) as f32) + 0.5;
    covered.map(|(index, _)| point(index)).collect()
}

#[test]
fn unlocks_are_spread_from_the_first_door_to_the_last_star() {
    let stars: Vec<_> = unlocks().iter().map(|unlock| usize::from(unlock.stars)).collect();
    let per_door = usize::from(Targets::COUNT);
    assert!(stars.len() >= 12 && stars[0] <= per_door, "{stars:?}");
    assert_eq!(stars.last(), Some(&(doors().len() * per_door)));
    assert!(stars.windows(2).all(|pair| (per_door..=2 * per_door).contains(&(pair[1] - pair[0]))));
}

#[test]
fn whatever_has_been_free_stays_free() {
    let wardrobe = &library().wardrobe;
    for (slot, names) in FREE {
        for name in names.split(' ') {
            assert!(wardrobe.garments(slot).contains(&name.to_owned()), "{name}");
            assert_eq!(wardrobe.stars_for(slot, name), 0, "{name}");
        }
    }
}

/// Each line is a seed, and what it drew before any garment took stars.
#[test]
fn a_stored_look_or_a_bots_draws_what_it_always_has() {
    let slots = ["build", "face", "hair", "hair-colour", "skin", "jacket", "shoes", "motion"];
    for line in include_str!("drawn-looks.txt").lines() {
        let (seed, drawn) = line.split_once(' ').unwrap();
        let mut look = Look { seed: seed.parse().unwrap(), choices: Vec::new() };
        look.leave_the_figure_to_chance();
        assert_eq!(slots.map(|slot| library().wardrobe.worn(&look, slot)).join(" "), drawn);
    }
}

#[test]
fn chance_picks_from_all_that_has_been_earned_and_from_nothing_else() {
    let wardrobe = &library().wardrobe;
    let stars_drawn = |look: &dyn Fn() -> Look| -> BTreeSet<u16> {
        let stars_of =
            |look| FREE.map(|(slot, _)| wardrobe.stars_for(slot, &wardrobe.worn(&look, slot)));
        (0..300).flat_map(|_| stars_of(look())).filter(|&stars| stars > 0).collect()
    };
    fastrand::seed(1);
    assert_eq!(stars_drawn(&|| wardrobe.random_look()), BTreeSet::new());
    for stars in [0, 11, 12, 71, 72] {
        let earned = wardrobe.unlocked_between(0, stars).map(|unlock| unlock.stars).collect();
        assert_eq!(stars_drawn(&|| wardrobe.shuffled_look(stars)), earned);
    }
}

#[test]
fn a_look_that_names_an_unlock_is_drawn_in_every_piece_of_it() {
    for unlock in unlocks() {
        let look = Look { seed: 5, choices: vec![format!("{}:{}", unlock.slot, unlock.name)] };
        let Outfit { hat, hair, face, jacket, on_the_back, wing, upper_arm, forearm, shoe, .. } =
            Outfit::of(&look.tidied(), 0);
        let extras =
            [hat.behind, hat.tip, hair.behind, face.over, on_the_back, wing].into_iter().flatten();
        let mains = [hat.main, hair.main, face.under, jacket, upper_arm, forearm, shoe];
        let drawn: Vec<_> = extras.chain(mains).map(|picture| picture.id).collect();
        for (path, piece) in pieces_of(unlock) {
            assert!(drawn.contains(&piece.id), "{path}");
        }
    }
}

#[test]
fn wings_stay_on_over_a_teams_jersey() {
    let round = bots(Mode::Teams, None, 1);
    let mut seat = round.info.seats[0].clone();
    seat.look.choose("jacket", Some("dragon"));
    let (own, in_kit) = (Outfit::of(&seat.look, 0), modes::outfit(&Moment::of_bots(&round), &seat));
    assert_ne!(in_kit.jacket.id, own.jacket.id);
    assert_eq!(in_kit.wing.unwrap().id, own.wing.unwrap().id);
}

#[test]
fn no_unlock_is_cut_off_by_its_view_box_and_none_hides_the_eyes() {
    for unlock in unlocks() {
        for (path, piece) in pieces_of(unlock) {
            let (points, far_corner) = (covered_points(piece), piece.corner + piece.size);
            let outside = points.iter().find(|at| at.clamp(piece.corner, far_corner) != **at);
            assert_eq!(outside, None, "{path}");
            let eyes = match unlock.slot.as_str() {
                _ if path.ends_with(".back") => continue,
                "face" => [vec2(-10.0, -8.5), vec2(10.0, -8.5)],
                "hat" | "hair" => [vec2(-3.0, 1.0), vec2(17.0, 1.0)],
                _ => continue,
            };
            let over_an_eye =
                points.iter().find(|at| eyes.iter().any(|eye| eye.distance(**at) < 3.0));
            assert_eq!(over_an_eye, None, "{path}");
        }
    }
}

#[test]
fn each_door_has_a_square_picture_of_its_own_and_each_such_picture_a_door() {
    let shown: BTreeSet<_> = doors().iter().map(|door| door_picture(door.name).id).collect();
    assert_eq!(shown.len(), doors().len());
    assert_eq!(shown, library().folder("doors/").map(|picture| picture.id).collect());
    for picture in library().folder("doors/") {
        assert_eq!((picture.corner, picture.size), (Vec2::splat(-70.0), Vec2::splat(140.0)));
    }
}
