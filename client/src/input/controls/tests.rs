use giftfall_shared::sim::{Arena, ItemId, Mode, PlayerId, Setup, Team, Tick};
use macroquad::input::KeyCode::{self, *};
use macroquad::input::MouseButton;
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};

use super::*;
use crate::input::{Bindings, Hand};
use crate::paint::CLOSE_SPAN;
use crate::viewport::{Layout, PICTURE};

/// An armed player at the controls, with one tick to each frame.
struct Desk {
    devices: Devices,
    controls: Controls,
    player: Player,
    /// Apart from the player.
    world: World,
    rules: Rules,
    now: Duration,
}

impl Desk {
    fn new() -> Self {
        let mut player = Player::new(PlayerId(1), Length::units(800), &Rules::default());
        player.status.held = Some(ItemId(3));
        let devices = Devices::new(Layout::plain(PICTURE));
        let (controls, world, rules, now) = Default::default();
        Self { devices, controls, player, world, rules, now }
    }

    /// With empty hands.
    fn playing(mode: Mode) -> Self {
        let mut desk = Self { rules: Rules::new(mode, &Arena::default(), None), ..Self::new() };
        let setup =
            Setup { rules: &desk.rules, players: 2, seconds: 60, difficulty: Default::default() };
        (desk.player.status.held, desk.world.mode) = (None, (mode.format().begin)(&setup));
        desk
    }

    fn release(&mut self, key: KeyCode) -> Input {
        self.frame(|devices| devices.key_up_event(key, KeyMods::default()))
    }

    fn frame(&mut self, events: impl FnOnce(&mut Devices)) -> Input {
        self.now += Duration::from_millis(20);
        self.devices.begin_frame(Layout::plain(PICTURE));
        events(&mut self.devices);
        self.controls.read(
            &self.devices,
            &Bindings::default().scheme(&[Hand::Left, Hand::Right]),
            self.now,
        );
        let input = self.controls.take_input(Some(&self.player), &self.world, &self.rules);
        self.player.face(input.movement.direction);
        input
    }

    fn press(&mut self, key: KeyCode) -> Input {
        self.frame(|devices| devices.key_down_event(key, KeyMods::default(), false))
    }

    /// Presses at `x` and drags right at 1000 units a second. Returns the throws on the way.
    fn drag_from(&mut self, x: f32) -> Vec<Velocity> {
        self.frame(|devices| devices.mouse_button_down_event(MouseButton::Left, x, 400.0));
        let step = |step| {
            self.frame(|devices| devices.mouse_motion_event(x + 20.0 * step as f32, 400.0)).throw
        };
        (1..=10).filter_map(step).collect()
    }
}

#[test]
fn a_flick_that_leaves_the_window_throws_once_and_the_next_one_works() {
    let mut desk = Desk::new();
    let throws = desk.drag_from(1490.0);
    assert!(matches!(throws[..], [throw] if (throw.x.0 - 1000).abs() <= 1), "{throws:?}");
    assert_eq!(desk.drag_from(100.0), []);
    let release =
        desk.frame(|devices| devices.mouse_button_up_event(MouseButton::Left, 320.0, 400.0));
    assert!(release.throw.is_some_and(|throw| (throw.x.0 - 1000).abs() <= 1));
}

#[test]
fn a_flick_in_a_wide_arena_keeps_the_pointers_speed_on_screen() {
    let mut desk = Desk::new();
    desk.rules.arena.width = Length::units(2000);
    let throws = desk.drag_from(1490.0);
    assert!(matches!(throws[..], [throw] if (throw.x.0 - 1250).abs() <= 1), "{throws:?}");
}

#[test]
fn a_flick_in_a_close_view_keeps_the_pointers_speed_on_screen() {
    let (mut desk, picture) = (Desk::new(), Layout::plain(PICTURE).picture);
    desk.controls.lens = Lens::on(800.0, 0.0, CLOSE_SPAN, picture, Camera::default());
    assert_eq!(desk.controls.lens.zoom, 1.25);
    let throws = desk.drag_from(1490.0);
    assert!(matches!(throws[..], [throw] if (throw.x.0 - 800).abs() <= 1), "{throws:?}");
}

#[test]
fn a_key_or_a_click_passes_along_the_arc_shown_and_a_flick_goes_its_own_way() {
    let mut desk = Desk::playing(Mode::Teams);
    (desk.player.team, desk.player.status.gift_until) = (Some(Team::Suns), Tick(60));
    let mut mate = Player::new(PlayerId(2), Length::units(300), &desk.rules);
    mate.team = desk.player.team;
    desk.world.players.push(mate);
    let pass = desk.world.easy_throw(&desk.player, &desk.rules);
    assert!(pass.is_some_and(|pass| pass.x.0 < 0));
    assert_eq!(desk.press(Down), Input::default());
    assert_eq!([desk.controls.aim(&desk.rules), desk.release(Down).throw], [pass; 2]);
    desk.frame(|devices| devices.mouse_button_down_event(MouseButton::Left, 900.0, 400.0));
    let click =
        desk.frame(|devices| devices.mouse_button_up_event(MouseButton::Left, 901.0, 400.0));
    assert_eq!(click.throw, pass);
    assert!(matches!(desk.drag_from(1490.0)[..], [throw] if throw.x.0 > 900));
}

#[test]
fn a_cloud_drops_once_at_the_press_and_never_by_a_flick() {
    let mut desk = Desk::playing(Mode::Dodge);
    desk.player.status.is_out = true;
    assert_eq!(desk.press(Down).throw, Some(Velocity::default()));
    assert_eq!([desk.frame(|_| {}), desk.release(Down)], [Input::default(); 2]);
    assert_eq!(desk.drag_from(1490.0), []);
}

#[test]
fn a_finger_throws_by_a_flick_and_drops_nothing_by_a_tap() {
    let mut desk = Desk::new();
    let mut touch = |phase, x| desk.frame(|devices| devices.touch_event(phase, 1, x, 99.0)).throw;
    assert_eq!([touch(TouchPhase::Started, 500.0), touch(TouchPhase::Ended, 501.0)], [None; 2]);
    assert_eq!([touch(TouchPhase::Started, 500.0), touch(TouchPhase::Moved, 460.0)], [None; 2]);
    assert!(touch(TouchPhase::Ended, 420.0).is_some_and(|throw| throw.x.0 < -1000));
}

#[test]
fn losing_the_focus_stops_the_player_and_the_next_press_counts() {
    let mut desk = Desk::new();
    desk.press(Down);
    assert_eq!(desk.press(Right).movement.direction, Direction::Right);
    assert_eq!(desk.frame(Devices::window_minimized_event), Input::default());
    assert_eq!(desk.press(Right).movement.direction, Direction::Right);
}

#[test]
fn the_newer_of_two_held_directions_wins() {
    let mut desk = Desk::new();
    desk.press(Right);
    desk.press(Left);
    assert_eq!(desk.frame(|_| {}).movement.direction, Direction::Left);
}

#[test]
fn keys_throw_as_hard_as_the_rules_allow_along_the_arc_shown() {
    let (mut desk, rules) = (Desk::new(), Rules::default());
    desk.press(Left);
    assert_eq!(desk.press(Down).throw, None);
    let shown = desk.controls.aim(&rules).unwrap();
    assert_eq!(
        desk.frame(|devices| devices.key_up_event(Down, KeyMods::default())).throw,
        Some(shown)
    );
    let speed = f64::from(shown.x.0).hypot(shown.y.0.into());
    assert!(
        shown.x.0 < 0
            && shown.y.0 > 0
            && (speed - f64::from(rules.throwing.max_speed.0)).abs() < 2.0
    );
}

#[test]
fn a_jump_pressed_just_before_landing_happens_once() {
    let mut desk = Desk::new();
    desk.player.y.acceleration = -Rules::default().moving.gravity;
    assert!(!desk.press(Space).jump);
    desk.player.y = Default::default();
    assert_eq!([desk.frame(|_| {}).jump, desk.frame(|_| {}).jump], [true, false]);
}

#[test]
fn with_empty_hands_the_throw_key_slides_once_the_way_that_the_player_faces() {
    let mut desk = Desk::playing(Mode::Catch);
    desk.press(Left);
    assert_eq!(desk.release(Left).movement.direction, Direction::Still);
    let input = desk.press(Down);
    assert_eq!((input.slide, input.movement.direction), (true, Direction::Left));
    assert_eq!([desk.frame(|_| {}), desk.release(Down)], [Input::default(); 2]);
    desk.rules = Rules::default();
    assert!(!desk.press(Down).slide, "Classic has no slide");
}

#[test]
fn a_slide_pressed_just_before_landing_or_getting_up_happens_and_an_older_press_does_not() {
    let in_the_air: fn(&mut Player) =
        |player| player.y.acceleration = -Rules::default().moving.gravity;
    let getting_up: fn(&mut Player) = |player| player.slide = Slide::Rising { until: Tick(9) };
    for hinder in [in_the_air, getting_up] {
        for (wait_ticks, slides) in [(3, true), (PRESS_BUFFER_TICKS, false)] {
            let mut desk = Desk::playing(Mode::Catch);
            let upright = desk.player;
            hinder(&mut desk.player);
            assert!(!desk.press(Down).slide);
            assert!((0..wait_ticks).all(|_| !desk.frame(|_| {}).slide));
            desk.player = upright;
            assert_eq!([desk.frame(|_| {}).slide, desk.frame(|_| {}).slide], [slides, false]);
        }
    }
}

#[test]
fn an_armed_player_throws_instead_and_does_not_slide_on_losing_the_ornament() {
    let mut desk = Desk::playing(Mode::Catch);
    desk.player.status.held = Some(ItemId(3));
    assert!(!desk.press(Down).slide);
    let input = desk.release(Down);
    assert!(input.throw.is_some() && !input.slide);
    desk.press(Down);
    desk.player.status.held = None;
    assert_eq!([desk.frame(|_| {}), desk.release(Down)], [Input::default(); 2]);
}

#[test]
fn from_standing_a_slide_and_a_keys_throw_go_the_way_that_the_simulation_has_the_player_face() {
    for (facing, key) in [(Direction::Left, Right), (Direction::Right, Left)] {
        let mut desk = Desk::playing(Mode::Catch);
        desk.press(key);
        desk.release(key);
        // As a spawn or a backward throw turns them.
        desk.player.facing = facing;
        let input = desk.press(Down);
        assert_eq!((input.slide, input.movement.direction), (true, facing));
        desk.release(Down);
        desk.player.status.held = Some(ItemId(3));
        desk.press(Down);
        assert_eq!(desk.release(Down).throw.unwrap().x.0.signum(), facing.sign());
    }
}
