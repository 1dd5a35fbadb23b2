//! Every screen can be read, and worked by keys, by a gamepad and by a finger.
//!
//! A tour walks through the screens. In each scene the tree is checked, and so is the text that was
//! drawn from it, against the pixels behind that. Whole rounds are watched in `rounds` and
//! `close_view`, and players' own arenas in `arenas`.

mod arenas;
mod close_view;
mod flashes;
mod high_contrast;
mod languages;
mod large_print;
mod rounds;

use std::collections::HashSet;

use giftfall::art::{Rgb, library};
use giftfall::input::PadButton;
use giftfall::paint::{Canvas, Lettering, TextStyle, Tint, palette};
use giftfall::ui::{Element, Role, inset, panel};
use giftfall_tests::screens::colour::{BLINDNESSES, as_seen_with, contrast, distance};
use giftfall_tests::screens::{
    BIG_SCREENS, Display, KeyUse, PLAYER_COUNTS, Raster, Rig, big_screen_tour, cup_tour, run_tour,
    tour,
};
use glam::{Vec2, Vec3, vec2};
use macroquad::input::KeyCode;
use macroquad::math::Rect;

/// In CSS pixels.
const SMALLEST_TEXT: f32 = 11.0;
const SMALLEST_TARGET: f32 = 44.0;
const LEAST_CONTRAST: f32 = 4.5;

fn colour(tint: impl Into<Tint>) -> Vec3 {
    tint.into().factor.truncate()
}

fn is_within(area: Rect, size: Vec2) -> bool {
    area.point().min_element() >= -1.0 && (area.point() + area.size()).cmple(size + 1.0).all()
}

/// With its outline, or else with all but the worst twentieth of what lies behind it.
fn contrast_of(line: &Lettering, canvas: &Canvas, raster: &Raster) -> f32 {
    if line.is_outlined {
        return contrast(colour(line.tint), colour(palette::INK));
    }
    let capitals = Rect { y: line.area.y + 0.1 * line.size_px, h: 0.7 * line.size_px, ..line.area };
    let behind = raster.pixels(canvas, capitals, line.first_quad).into_iter().step_by(7);
    let mut contrasts: Vec<_> = behind.map(|pixel| contrast(colour(line.tint), pixel)).collect();
    contrasts.sort_by(f32::total_cmp);
    contrasts.get(contrasts.len() / 20).copied().unwrap_or(f32::MAX)
}

fn text_faults(canvas: &mut Canvas, raster: &mut Raster) -> Vec<String> {
    raster.load(canvas);
    let mut faults = fit_faults(canvas);
    for line in canvas.letterings.iter().flatten().filter(|line| !line.is_fading) {
        let contrast = contrast_of(line, canvas, raster);
        if contrast < LEAST_CONTRAST {
            faults.push(format!("{:?} has a contrast of {contrast:.1}", line.text));
        }
    }
    faults
}

fn fit_faults(canvas: &Canvas) -> Vec<String> {
    let (lines, layout) = (canvas.letterings.as_deref().unwrap_or_default(), canvas.layout);
    let mut faults = Vec::from_iter(canvas.is_incomplete().then(|| "the atlas is full".to_owned()));
    for (index, line) in lines.iter().enumerate() {
        let mut fault = |what: String| faults.push(format!("{:?} {what}", line.text));
        if line.size_px < SMALLEST_TEXT * layout.pixel_ratio {
            fault("is too small".to_owned());
        }
        if line.is_cut || !is_within(line.area, layout.picture.pixels) {
            fault("is clipped".to_owned());
        }
        for other in
            lines[..index].iter().filter(|other| inset(other.area, 1.0).overlaps(&line.area))
        {
            fault(format!("overlaps {:?}", other.text));
        }
    }
    faults
}

fn face_faults(scene: &str, canvas: &Canvas) -> Vec<String> {
    // The figures behind the title are scenery.
    let hidden =
        canvas.faces.iter().filter(|face| face.is_under_a_panel && !scene.starts_with("title"));
    hidden.map(|face| format!("a panel hides the face at {:.0}", face.area.center())).collect()
}

/// What would confuse the DOM or a screen reader.
fn tree_faults(tree: &Element) -> Vec<String> {
    let (mut faults, mut control_ids) = (Vec::new(), HashSet::new());
    for element in tree.walk() {
        let Element { id, role, label, value, children, .. } = element;
        let mut child_ids = HashSet::new();
        for twin in children.iter().filter(|child| !child_ids.insert(child.id)) {
            faults.push(format!("{id} has two children called {}", twin.id));
        }
        if element.is_usable() && !control_ids.insert(id) {
            faults.push(format!("two controls are called {id}"));
        }
        let is_unnamed = match role {
            Role::Group | Role::Decoration | Role::Row | Role::Cell | Role::ColumnHeading => false,
            Role::Item | Role::Status => {
                label.is_empty() && value.is_empty() && children.is_empty()
            }
            _ => label.is_empty(),
        };
        if is_unnamed {
            faults.push(format!("{id} has no label"));
        }
        let is_well_formed = match role {
            Role::List => children.iter().all(|child| child.role == Role::Item),
            Role::Table => children.iter().all(|row| {
                row.role == Role::Row && row.children.len() == children[0].children.len()
            }),
            Role::Button | Role::Field | Role::Link | Role::Decoration => children.is_empty(),
            _ => true,
        };
        if !is_well_formed {
            faults.push(format!("{id} has children that a {role:?} cannot have"));
        }
    }
    faults
}

/// Each line on a page must have come from the tree, or it is hidden from a screen reader. The stage
/// has words of its own, such as those that pop up, but a page dims them.
fn untold_text(rig: &Rig) -> Vec<String> {
    let outline = rig.outline();
    let is_told = |line: &&Lettering| line.text.split('…').all(|part| outline.contains(part));
    let is_a_page = rig.app.tree.walk().any(|element| element.role == Role::Page);
    let lines = rig.canvas.letterings.iter().flatten().filter(|line| is_a_page && !is_told(line));
    lines.map(|line| format!("{:?} is not in the tree", line.text)).collect()
}

/// The DOM keeps an element only for as long as its id stays the same.
fn unstable_ids(rig: &mut Rig) -> Vec<String> {
    let ids = |rig: &Rig| rig.app.tree.walk().map(|element| element.id).collect::<Vec<_>>();
    let before = ids(rig);
    rig.frame(|_| {});
    let after = ids(rig);
    before.iter().filter(|id| !after.contains(id)).map(|id| format!("{id} did not last")).collect()
}

fn pointer_faults(rig: &Rig) -> Vec<String> {
    let (layout, controls, mut faults) = (rig.app.context.layout(), rig.controls(), Vec::new());
    for (index, control) in controls.iter().enumerate() {
        let (label, area) = (&control.label, &control.place());
        let side = area.size().min_element() * layout.sheet.scale / layout.pixel_ratio;
        if rig.display().is_a_phone && side < SMALLEST_TARGET {
            faults.push(format!("{label:?} is {side:.0} pixels to a finger"));
        }
        let is_covered =
            controls[..index].iter().any(|other| inset(other.place(), 1.0).overlaps(area));
        if is_covered || !is_within(*area, layout.area.size()) {
            faults.push(format!("{label:?} is not all there to be pressed"));
        }
    }
    faults
}

/// The controls that never have the focus while `step` moves it about.
fn unreached(rig: &mut Rig, device: &str, mut step: impl FnMut(&mut Rig)) -> Vec<String> {
    let mut left: Vec<_> =
        rig.controls().iter().map(|control| (control.id, control.label.clone())).collect();
    for _ in 0..20_000 {
        // A stepper has the focus for both of its arrows.
        let focused = || rig.focused().into_iter().flat_map(Element::walk);
        left.retain(|(id, _)| focused().all(|control| control.id != *id));
        if left.is_empty() {
            break;
        }
        step(rig);
    }
    left.into_iter().map(|(_, label)| format!("{device} cannot reach {label:?}")).collect()
}

fn focus_faults(rig: &mut Rig, keys: KeyUse) -> Vec<String> {
    if keys == KeyUse::OnlyMovePlayers {
        return Vec::new();
    }
    let must_borrow = keys == KeyUse::MovePlayers;
    if must_borrow {
        rig.key(KeyCode::Tab);
    }
    let mut faults = unreached(rig, "the keyboard", |rig| rig.key(KeyCode::Tab));
    if must_borrow {
        rig.key(KeyCode::Escape);
        rig.pad(PadButton::Select);
    }
    let mut random = fastrand::Rng::with_seed(1);
    faults.extend(unreached(rig, "a gamepad", |rig| {
        // Sideways would change a stepper's value.
        let is_stepping = rig.focused().is_some_and(|control| control.role == Role::Stepper);
        let ways = [PadButton::Up, PadButton::Down, PadButton::Left, PadButton::Right];
        rig.pad(ways[random.usize(..if is_stepping { 2 } else { 4 })]);
    }));
    if must_borrow {
        rig.pad(PadButton::Select);
    }
    rig.take_up_the_usual_device();
    faults
}

fn scene_faults(scene: &str, keys: KeyUse, rig: &mut Rig, raster: &mut Raster) -> Vec<String> {
    rig.draw();
    let found = [
        text_faults(&mut rig.canvas, raster),
        face_faults(scene, &rig.canvas),
        tree_faults(&rig.app.tree),
        untold_text(rig),
        pointer_faults(rig),
        unstable_ids(rig),
        focus_faults(rig, keys),
    ];
    found.concat().iter().map(|fault| format!("{scene}: {fault}")).collect()
}

fn check(display: Display) {
    let (mut faults, mut scenes, mut raster) = (Vec::new(), 0, Raster::default());
    for players in PLAYER_COUNTS {
        tour(display, players, |scene, keys, rig| {
            let found = scene_faults(scene, keys, rig, &mut raster);
            faults.extend(found.iter().map(|fault| format!("{players}p-{fault}")));
            scenes += 1;
        });
    }
    assert!(
        faults.is_empty() && scenes > 90,
        "in {scenes} scenes at {}:\n{}",
        display.name(),
        faults.join("\n")
    );
}

#[test]
fn a_small_window() {
    check(Display::SMALL);
}

#[test]
fn a_large_window() {
    check(Display::LARGE);
}

#[test]
fn a_phone_on_its_side() {
    check(Display::PHONE);
}

#[test]
fn a_small_phone_on_its_side() {
    check(Display::SMALL_PHONE);
}

#[test]
fn an_upright_phone() {
    check(Display::UPRIGHT);
}

#[test]
fn a_door_and_a_race_on_every_display() {
    let (mut faults, mut scenes) = (Vec::new(), 0);
    for display in Display::ALL {
        let mut raster = Raster::default();
        run_tour(display, |scene, keys, rig| {
            let found = scene_faults(scene, keys, rig, &mut raster);
            faults.extend(found.iter().map(|fault| format!("{}-{fault}", display.name())));
            scenes += 1;
        });
    }
    assert!(faults.is_empty() && scenes > 70, "in {scenes} scenes:\n{}", faults.join("\n"));
}

#[test]
fn a_partys_big_screen() {
    let (mut faults, mut scenes) = (Vec::new(), 0);
    for (display, people) in BIG_SCREENS {
        let mut raster = Raster::default();
        big_screen_tour(display, people, |scene, keys, rig| {
            let found = scene_faults(scene, keys, rig, &mut raster);
            faults
                .extend(found.iter().map(|fault| format!("{}-{people}p-{fault}", display.name())));
            scenes += 1;
        });
    }
    assert!(faults.is_empty() && scenes > 90, "in {scenes} scenes:\n{}", faults.join("\n"));
}

#[test]
fn a_line_is_drawn_as_wide_as_it_was_measured() {
    const WORDS: &str = "Hold Throw to aim, or flick from it";
    for display in Display::ALL {
        let mut rig = Rig::new(display, "Ada");
        rig.canvas.paint(rig.app.context.layout(), |canvas| {
            for size in (40..80).map(|halves| halves as f32 / 2.0) {
                let width = canvas.text_width(WORDS, size);
                canvas.text(WORDS, Vec2::ZERO, TextStyle::left(size, palette::SNOW));
                canvas.text(WORDS, Vec2::X * width, TextStyle::right(size, palette::SNOW));
                let mut lines = canvas.letterings.iter().flatten().rev();
                let [from_the_right, from_the_left] = [(); 2].map(|()| lines.next().unwrap().area);
                assert!((from_the_right.x - from_the_left.x).abs() <= 1.0, "at {size}");
            }
        });
    }
}

#[test]
fn the_check_sees_each_fault_of_text() {
    let mut rig = Rig::new(Display::SMALL, "Ada");
    let layout = rig.app.context.layout();
    rig.canvas.paint(layout, |canvas| {
        let plain = TextStyle::new(30.0, palette::SNOW);
        canvas.text("under", vec2(800.0, 100.0), plain);
        panel(canvas, Rect::new(0.0, 100.0, 1600.0, 800.0));
        canvas.text("one", vec2(800.0, 200.0), plain);
        canvas.text("two", vec2(810.0, 210.0), plain);
        canvas.text("faint", vec2(800.0, 300.0), TextStyle::new(30.0, palette::DUSK));
        canvas.text("much too long", vec2(800.0, 400.0), plain.within(60.0));
        canvas.text("astray", vec2(1590.0, 500.0), plain);
        canvas.text("tiny", vec2(800.0, 600.0), TextStyle::new(8.0, palette::SNOW));
    });
    let expected = [
        r#""under" is clipped"#,
        r#""two" overlaps "one""#,
        r#""much too long" is clipped"#,
        r#""astray" is clipped"#,
        r#""faint" has a contrast of 1.9"#,
    ];
    let mut faults = text_faults(&mut rig.canvas, &mut Raster::default());
    faults.retain(|fault| !fault.starts_with(r#""two" has"#));
    assert_eq!(faults, expected);
}

#[test]
fn the_check_sees_each_fault_of_a_tree() {
    let button = |label| Element::button("go", label, Rect::default(), ());
    let short_row = Element::row("ada", []);
    let tree = Element::group("root", [button("Go"), Element::text("go", "Go")])
        .with([Element::group("inner", [button("")])])
        .with([Element::table("table", "Scores", ["Name".to_owned()], [short_row])]);
    let expected = [
        "root has two children called go",
        "two controls are called go",
        "go has no label",
        "table has children that a Table cannot have",
    ];
    assert_eq!(tree_faults(&tree), expected);
}

#[test]
fn no_two_seats_look_alike_with_any_colour_blindness() {
    let teams: Vec<_> = (0..8).map(|seat| library().wardrobe.seat(seat)).collect();
    let seen = |model, rgb: Rgb| as_seen_with(model, colour(rgb));
    for (index, one) in teams.iter().enumerate() {
        for other in &teams[..index] {
            assert_ne!(one.emblem, other.emblem);
            for (kind, model) in &BLINDNESSES {
                let apart = distance(seen(model, one.main), seen(model, other.main));
                assert!(
                    apart > 0.1,
                    "{} and {} are {apart:.3} apart with {kind}",
                    one.emblem,
                    other.emblem
                );
            }
        }
    }
}
