//! The editor's screen, by touch and by mouse.

use giftfall::platform::desktop::storage::in_folder;
use giftfall::screens::Next;
use giftfall::screens::editor::blank_document;
use giftfall_shared::sim::{ArenaDocument, catalogue};
use glam::{Vec2, vec2};

use super::*;

const WIDTH: i16 = 2000;
const DISPLAYS: [Display; 3] = [Display::SMALL, Display::PHONE, Display::UPRIGHT];

pub fn editing(document: ArenaDocument, display: Display) -> Rig {
    Rig::opening(Next::Editor(Box::new(document), None), display, "Ada")
}

fn at(rig: &Rig, x: i16, y: i16) -> Vec2 {
    rig.arena_pixel(WIDTH, (x, y))
}

/// With a platform from 300 to 600 at 135, which is selected, and its twin.
fn with_a_platform(display: Display) -> Rig {
    let mut rig = editing(blank_document(), display);
    rig.tap(at(&rig, 450, 135));
    rig
}

/// Of the only arena that is stored.
#[track_caller]
fn platforms(rig: &Rig) -> Vec<(i16, i16, i16)> {
    let [saved] = &rig.saved_arenas()[..] else { panic!("{:?}", rig.saved_arenas()) };
    saved.platforms.iter().map(|platform| (platform.left, platform.right, platform.y)).collect()
}

/// The pixel of the handle beyond the selected platform's right end.
pub fn right_handle(rig: &Rig) -> Vec2 {
    let selected = rig.pieces().children.iter().find(|piece| piece.value.contains("selected"));
    let area = selected.unwrap().area;
    rig.app.context.layout().sheet.to_pixels(vec2(area.right() + 19.0, area.center().y))
}

#[test]
fn a_platform_is_drawn_moved_stretched_and_deleted_and_each_stroke_is_one_step() {
    for display in DISPLAYS {
        let mut rig = editing(blank_document(), display);
        rig.drag(at(&rig, 210, 140), at(&rig, 590, 170));
        assert_eq!(platforms(&rig), [(200, 600, 135), (1400, 1800, 135)]);
        rig.drag(at(&rig, 400, 125), at(&rig, 300, 215));
        let (handle, further) = (right_handle(&rig), at(&rig, 200, 0) - at(&rig, 0, 0));
        rig.drag(handle, handle + further);
        assert_eq!(platforms(&rig), [(100, 700, 225), (1300, 1900, 225)]);
        assert!(rig.outline().contains("Nobody can get to the red platforms"));
        rig.press("Delete");
        assert_eq!(platforms(&rig), []);
        (0..3).for_each(|_| rig.press("Undo"));
        assert_eq!(platforms(&rig), [(200, 600, 135), (1400, 1800, 135)]);
        assert!(!rig.outline().contains("Nobody"));
        rig.press("Redo");
        assert_eq!(platforms(&rig)[0], (100, 500, 225));
    }
}

#[test]
fn a_finger_that_misses_a_thin_platform_a_little_still_holds_it() {
    for display in [Display::SMALL_PHONE, Display::UPRIGHT] {
        let mut rig = with_a_platform(display);
        rig.press("Ice");
        // 18 CSS pixels from its middle.
        for miss in [-36.0, 36.0] {
            rig.tap(at(&rig, 450, 121) + Vec2::Y * miss);
            assert!(rig.outline().contains("From 300 to 600 across, and 135 up. It is selected."));
            rig.key(KeyCode::Escape);
        }
        assert_eq!(platforms(&rig).len(), 2);
    }
}

#[test]
fn two_fingers_zoom_and_look_around_and_place_nothing() {
    let mut rig = editing(blank_document(), Display::PHONE);
    let (whole, middle) = (rig.pieces().area, at(&rig, 1000, 400));
    let mut fingers = |phase, spread: f32, shift: f32| {
        for (id, side) in [(1, -1.0), (2, 1.0)] {
            let x = middle.x + shift + side * spread;
            rig.frame(|devices| devices.touch_event(phase, id, x, middle.y));
        }
    };
    fingers(TouchPhase::Started, 100.0, 0.0);
    fingers(TouchPhase::Moved, 200.0, 0.0);
    fingers(TouchPhase::Moved, 200.0, 80.0);
    fingers(TouchPhase::Ended, 200.0, 80.0);
    assert!((rig.pieces().area.w / whole.w - 2.0).abs() < 0.01);
    assert!(at(&rig, 1000, 400).distance(middle + Vec2::X * 80.0) < 2.0);
    assert!(rig.saved_arenas().is_empty() && rig.pieces().children.is_empty());

    rig.tap(at(&rig, 700, 360));
    assert_eq!(platforms(&rig)[0], (550, 850, 360));
    // A drag that rests at the view's edge goes on to the wall.
    rig.pull(at(&rig, 700, 350), vec2(0.0, at(&rig, 700, 350).y));
    rig.wait(2.0);
    rig.point(TouchPhase::Ended, vec2(0.0, at(&rig, 700, 350).y));
    assert_eq!(platforms(&rig)[0], (0, 300, 360));
    rig.press("Zoom");
    assert_eq!(rig.pieces().area, whole);
}

#[test]
fn an_upright_phone_starts_close_and_one_finger_moves_its_view_on_the_overview() {
    let mut rig = editing(blank_document(), Display::UPRIGHT);
    let is_in_view = |rig: &Rig, x| (0.0..780.0).contains(&at(rig, x, 0).x);
    assert_eq!([0, 1000, 2000].map(|x| is_in_view(&rig, x)), [true, true, false]);
    let overview =
        rig.app.tree.walk().find(|element| element.id == "overview".into()).unwrap().area;
    rig.tap(rig.app.context.layout().sheet.to_pixels(overview.center() + Vec2::X * 200.0));
    assert_eq!([0, 1000, 2000].map(|x| is_in_view(&rig, x)), [false, true, true]);
    assert!(rig.pieces().children.is_empty());
    rig.turn();
    assert_eq!(rig.control("Zoom").value, "the whole arena");
}

#[test]
fn the_wheel_zooms_about_the_pointer() {
    let mut rig = editing(blank_document(), Display::LARGE);
    let (whole, pointer) = (rig.pieces().area, at(&rig, 500, 450));
    rig.point(TouchPhase::Moved, pointer);
    (0..4).for_each(|_| rig.frame(|devices| devices.mouse_wheel_event(0.0, 120.0)));
    assert!(rig.pieces().area.w > 1.5 * whole.w);
    assert!((at(&rig, 500, 450).x - pointer.x).abs() < 2.0);
}

#[test]
fn the_keys_alone_place_move_resize_delete_undo_and_redo() {
    let mut rig = editing(blank_document(), Display::SMALL);
    rig.press("Mirror");
    rig.key(KeyCode::Space);
    let (left, right, y) = platforms(&rig)[0];
    [KeyCode::Left, KeyCode::Down].into_iter().for_each(|key| rig.key(key));
    rig.frame(|devices| devices.key_down_event(KeyCode::LeftShift, KeyMods::default(), false));
    rig.key(KeyCode::Right);
    assert_eq!(platforms(&rig), [(left - 50, right, y - 45)]);
    [KeyCode::Escape, KeyCode::PageDown, KeyCode::Delete].into_iter().for_each(|key| rig.key(key));
    assert_eq!(platforms(&rig), []);
    rig.key_with(CTRL, KeyCode::Z);
    assert_eq!(platforms(&rig), [(left - 50, right, y - 45)]);
    rig.key_with(CTRL, KeyCode::Y);
    assert_eq!(platforms(&rig), []);
}

#[test]
fn a_stroke_that_is_interrupted_changes_nothing() {
    let interruptions: [fn(&mut Rig); 3] = [
        |rig| rig.point(TouchPhase::Cancelled, Vec2::ZERO),
        |rig| rig.key(KeyCode::Escape),
        |rig| rig.turn(),
    ];
    for interrupt in interruptions {
        let mut rig = with_a_platform(Display::PHONE);
        let to = at(&rig, 450, 400);
        rig.pull(at(&rig, 450, 125), to);
        interrupt(&mut rig);
        rig.point(TouchPhase::Ended, to);
        assert_eq!(platforms(&rig)[0], (300, 600, 135));
    }
}

#[test]
fn one_tap_plays_it_and_one_returns_to_the_editor_as_it_was() {
    for display in DISPLAYS {
        let mut rig = with_a_platform(display);
        let before = rig.outline();
        rig.press("Play");
        rig.wait(2.5);
        let playing = rig.outline();
        assert!(playing.contains("Time left") && playing.matches("bot").count() >= 3, "{playing}");
        rig.press("Edit");
        assert_eq!(rig.outline(), before);
        rig.press("Undo");
        assert_eq!(platforms(&rig), []);
    }
}

#[test]
fn a_trial_is_of_the_chosen_mode_can_be_played_again_and_counts_for_nothing() {
    let mut rig = with_a_platform(Display::PHONE);
    rig.press("Mode");
    rig.press("Teams");
    rig.wait(3.0);
    assert!(rig.outline().contains("Suns"), "{}", rig.outline());
    rig.wait(65.0);
    rig.press("Play again");
    rig.wait(2.5);
    assert!(rig.outline().contains("Time left"), "{}", rig.outline());
    rig.key(KeyCode::Escape);
    assert_eq!(rig.control("Mode").value, "Teams");
    assert!(rig.app.context.progress.is_empty());
    assert!(rig.app.context.platform.storage.replays.names().is_empty());
}

#[test]
fn back_closes_a_page_and_then_a_selection_before_it_leaves() {
    let mut rig = with_a_platform(Display::PHONE);
    rig.press("Name it");
    rig.type_text("Slide");
    assert_eq!(rig.saved_arenas()[0].title, "Slide");
    rig.press("A line");
    rig.type_text("Down we go");
    rig.key(KeyCode::Escape);
    assert_eq!(rig.saved_arenas()[0].line, "Down we go");
    rig.wait(0.5);
    rig.tap(at(&rig, 450, 125));
    rig.press("Share");
    assert!(rig.outline().contains("#arena-"));
    rig.key(KeyCode::Escape);
    assert!(rig.outline().contains("It is selected"));
    rig.key(KeyCode::Escape);
    assert!(rig.outline().contains("Tap to place a platform"));
    rig.key(KeyCode::Escape);
    assert!(rig.outline().contains("Heading: Slide"), "{}", rig.outline());
}

#[test]
fn looking_at_a_built_in_arena_leaves_no_copy_and_each_third_can_be_seen() {
    let thaw = *catalogue().arena("thaw").unwrap().document.clone().unwrap();
    let mut rig = editing(thaw, Display::SMALL);
    rig.key(KeyCode::PageDown);
    for button in ["1 of 3", "2 of 3", "3 of 3", "Zoom", "Mirror", "Wind", "Play", "Edit", "Back"] {
        rig.press(button);
    }
    assert_eq!(rig.saved_arenas(), []);
}

#[test]
fn what_another_game_saves_meanwhile_is_kept_too() {
    let mut rig = with_a_platform(Display::SMALL);
    let (other, mine) = (in_folder(rig.folder()).arenas, rig.saved_arenas().remove(0));
    other.refresh();
    let theirs = ArenaDocument { title: "Theirs".to_owned(), ..mine.clone() };
    assert!(other.save(&mut other.find(&mine.id()), &theirs));
    rig.key(KeyCode::Up);
    rig.key(KeyCode::Up);
    let saved = rig.saved_arenas();
    assert!(saved.len() == 2 && saved.contains(&theirs), "{saved:?}");
    assert!(saved.iter().any(|one| one.platforms[0].y == 225));
}

#[test]
fn a_double_tap_on_the_way_in_places_nothing_and_a_full_arena_says_so() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    rig.press("Arenas");
    rig.wait(0.5);
    let button = rig.app.context.layout().sheet.to_pixels(rig.control("New arena").area.center());
    rig.tap(button);
    rig.tap(button);
    assert!(rig.pieces().children.is_empty());
    for step in 0..13 {
        rig.press("Bell");
        rig.tap(at(&rig, 100 + 250 * (step % 4), 225 + 180 * (step / 4)));
    }
    assert!(rig.outline().contains("An arena has room for 24 bells."), "{}", rig.outline());
}
