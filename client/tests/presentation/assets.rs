//! Every file under `assets` is sound, and a broken one is named.

use giftfall::art::{Dyes, Library, Outfit, embedded_files, library};
use giftfall_shared::protocol::Look;
use resvg::tiny_skia::Pixmap;

fn load_with(path: &str, text: &'static str) -> Result<Library, String> {
    let mut files = embedded_files();
    files.push((path.to_owned(), text.as_bytes()));
    Library::load(files).map_err(|error| error.to_string())
}

#[test]
fn every_asset_loads_and_every_picture_draws_something() {
    let library = Library::load(embedded_files()).unwrap_or_else(|error| panic!("{error}"));
    for name in library.pictures.names() {
        let picture = &library.pictures[name];
        let density = 64.0 / picture.size.max_element();
        let mut image = Pixmap::new(64, 64).unwrap();
        let drawn = picture.render(&Dyes::NONE, &mut image, -picture.corner * density, density);
        assert_eq!(drawn, Ok(()), "client/assets/{name}.svg");
        assert!(
            image.pixels().iter().any(|pixel| pixel.alpha() > 0),
            "client/assets/{name}.svg is blank"
        );
    }
}

#[test]
fn a_broken_asset_is_named_with_its_fault() {
    const FINE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#;
    for (path, text, fault) in [
        ("wardrobe/hat/fez.svg", "<svg viewBox=9>", "1:14"),
        ("wardrobe/hat/fez.svg", "<svg/>", "viewBox"),
        ("wardrobe/hat/red fez.svg", FINE, "letters"),
        ("wardrobe/hat/fez.swing.svg", FINE, "fez.svg"),
        ("wardrobe/hats/fez.svg", FINE, "belongs"),
        ("wardrobe/hat/fez.png", "", "SVG"),
        ("motions/shy.toml", "[[gesture]]\nname = 'hide'\nods = 1", "line 3"),
        ("motions/shy.toml", "[[gesture]]\nname = 'hide'", "odds"),
        ("wardrobe/face/mask.ears.svg", FINE, "pupil"),
        ("wardrobe/builds.toml", "[plain]\n[giant]\nlegs = 4.0", "giant"),
        ("wardrobe/builds.toml", "[plain]\nlegs = nan", "0.5 to 1.7"),
        ("wardrobe/builds.toml", "[small]\nlegs = 0.6", "plain"),
        ("wardrobe/stars.toml", "hat.fez = 3", "fez"),
        ("wardrobe/stars.toml", "hat.santa = 3", "choose nothing"),
        ("wardrobe/stars.toml", "hat.pudding = -1", "line 1"),
        ("wardrobe/colours.toml", "[skin]\npeach = 'pink'", "pink"),
    ] {
        let error = load_with(path, text).err().unwrap();
        assert!(
            error.starts_with(&format!("client/assets/{path}: ")) && error.contains(fault),
            "{error}"
        );
    }
}

#[test]
fn a_new_hat_and_a_new_motion_set_need_only_their_file() {
    let library = load_with("wardrobe/hat/fez.svg", r#"<svg viewBox="-9 -40 18 12"/>"#).unwrap();
    assert!(library.wardrobe.garments("hat").contains(&"fez".to_owned()));
    let library =
        load_with("motions/shy.toml", "[[gesture]]\nname = 'hide'\nodds = 1\nhead = 20").unwrap();
    assert_eq!(library.motions["shy"].gestures[0].name, "hide");
}

#[test]
fn there_are_five_choices_in_every_slot_and_four_personalities() {
    let wardrobe = &library().wardrobe;
    assert!(
        ["hat", "build", "face", "hair", "jacket", "shoes"]
            .iter()
            .all(|slot| wardrobe.choices(slot).len() >= 5)
    );
    assert!(wardrobe.skin.len() >= 5 && library().motions.len() >= 4);
}

#[test]
fn choices_swap_independently_and_an_unknown_one_falls_back_to_the_seed() {
    let worn = |choices: &[&str]| {
        let look =
            Look { seed: 9, choices: choices.iter().map(|&choice| choice.to_owned()).collect() };
        let outfit = Outfit::of(&look, 0);
        (outfit.shoe.id, (outfit.hat.main.id, outfit.hair.main.id, outfit.jacket.id, outfit.dyes))
    };
    let (plain, barefoot, booted) = (worn(&[]), worn(&["shoes:bare"]), worn(&["shoes:boots"]));
    assert!(barefoot.0 != booted.0 && barefoot.1 == plain.1 && booted.1 == plain.1);
    assert_eq!(worn(&["shoes:skates", "cape:red"]), plain);
}
