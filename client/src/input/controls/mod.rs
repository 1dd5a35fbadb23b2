//! One player's keys, mouse, fingers or gamepad. Frames come at any rate, so presses are kept until a tick takes them.
//!
//! The second button does whatever the world says that it does now. A slide, a setting down and a
//! drop go with the press. A throw or a pass goes with the release, so that it can be seen first, or
//! turned into a flick. The world aims those that it can, and otherwise the aim sweeps up and down.

use std::time::Duration;

use arrayvec::ArrayVec;
use giftfall_shared::bot::Assistant;
use giftfall_shared::sim::{
    Action as Move, Direction, GRAB_REACH, Handling, Hold, Input, Length, Movement, Player, Rules,
    Slide, Speed, Tree, Velocity, World,
};
use glam::Vec2;

use super::flick::Flick;
use super::{Action, Device, Devices, PointerEvent, Scheme};
use crate::paint::Lens;
use crate::viewport::{Camera, from_picture, velocity_from_picture};

/// How near to a lobby ornament's centre a click takes hold of it.
const POINTER_REACH: Length = Length::units(36);
/// In the lobby, a press shorter than this tosses the ornament straight up, into the tree.
const TAP_TICKS: u32 = 13;
const TOSS: Velocity = Velocity { x: Speed(0), y: Speed(680) };

/// In units a second. A finger that is any slower has only touched the glass, and drops nothing.
/// A mouse that is any slower has clicked.
const SLOWEST_FLICK: f32 = 250.0;

/// A jump or a slide that is pressed this long before it is possible still happens.
const PRESS_BUFFER_TICKS: u32 = 7;
/// While the aim key is held, the arc sweeps between these angles and back.
const AIM_DEGREES: [f32; 2] = [8.0, 72.0];
const AIM_SWEEP_TICKS: f32 = 66.0;
const BRIEF_PRESS_TICKS: u32 = 3;

#[derive(Debug, Default)]
pub struct Controls {
    held: Movement,
    /// A tap that was over before any tick saw it.
    tapped: Option<Direction>,
    /// Left was pressed more lately than right.
    is_left_newer: bool,
    /// The way that the player faces once the last input has been applied.
    facing: Direction,
    jump_ticks_left: u32,
    slide_ticks_left: u32,
    aim_key_down: bool,
    aim_ticks: Option<u32>,
    /// What the button throws just now, where the world does the aiming.
    easy_throw: Option<Velocity>,
    drag: Option<Flick>,
    flicked: Option<Vec2>,
    clicked: Option<Vec2>,
    pointer: Vec2,
    /// What the arena is seen through. A flick throws at the speed that it has on the screen.
    pub lens: Lens,
    /// With one, the player need only steer.
    pub assistant: Option<Box<Assistant>>,
    /// Asked for, and not yet sent.
    pub emote: Option<&'static str>,
    last_frame: Duration,
}

/// Once the aim key has been held for so many ticks.
fn swept_aim(ticks: u32, facing: Direction, rules: &Rules) -> Velocity {
    let sweep = 1.0 - (ticks as f32 / AIM_SWEEP_TICKS % 2.0 - 1.0).abs();
    let degrees = AIM_DEGREES[0] + (AIM_DEGREES[1] - AIM_DEGREES[0]) * sweep;
    let facing = Vec2::new(if facing == Direction::Left { -1.0 } else { 1.0 }, 1.0);
    velocity_from_picture(
        Vec2::from_angle(-degrees.to_radians()) * facing * rules.throwing.max_speed.0 as f32,
    )
}

impl Controls {
    /// What a brief press of the second button would throw.
    pub fn tapped_throw(player: &Player, world: &World, rules: &Rules) -> Velocity {
        let swept = || swept_aim(BRIEF_PRESS_TICKS, player.facing, rules);
        world.easy_throw(player, rules).unwrap_or_else(swept)
    }

    /// Call once per frame.
    pub fn read(&mut self, devices: &Devices, scheme: &Scheme, now: Duration) {
        let is_held = |action| scheme.any(action, |button| devices.is_held(button));
        let was_pressed = |action| scheme.any(action, |button| devices.pressed.contains(&button));
        for (action, direction) in
            [(Action::Left, Direction::Left), (Action::Right, Direction::Right)]
        {
            if was_pressed(action) {
                self.tapped = Some(direction);
                self.is_left_newer = direction == Direction::Left;
            }
        }
        let direction = match (is_held(Action::Left), is_held(Action::Right)) {
            (false, false) => Direction::Still,
            // With both held, the newer wins, so that a quick reversal has no dead moment.
            (true, right) if !right || self.is_left_newer => Direction::Left,
            _ => Direction::Right,
        };
        self.held = Movement { direction, run: is_held(Action::Run) };
        if was_pressed(Action::Jump) {
            self.jump_ticks_left = PRESS_BUFFER_TICKS;
        }
        if was_pressed(Action::Throw) {
            self.aim_ticks = Some(0);
        }
        self.aim_key_down = is_held(Action::Throw);
        if let Some((_, name)) = Action::EMOTES.into_iter().find(|&(emote, _)| was_pressed(emote)) {
            self.emote = Some(name);
        }
        if scheme.has_mouse {
            self.read_pointer(devices, now);
        }
        self.last_frame = now;
    }

    fn read_pointer(&mut self, devices: &Devices, now: Duration) {
        self.pointer = devices.pointer;
        for event in &devices.pointer_events {
            match *event {
                PointerEvent::Down(at) => {
                    self.drag = Some(Flick::begin(self.last_frame, at));
                    self.clicked = Some(at);
                }
                PointerEvent::Up(at) => self.release(now, at, devices),
                PointerEvent::Lost => {
                    self.drag = None;
                    self.aim_ticks = None;
                }
            }
        }
        if !devices.is_pointer_inside() {
            // A release out there may never be reported, so leaving the window is the release.
            self.release(now, devices.pointer, devices);
        } else if let Some(drag) = &mut self.drag {
            drag.sample(now, devices.pointer);
        }
    }

    fn release(&mut self, now: Duration, at: Vec2, devices: &Devices) {
        if let Some(mut drag) = self.drag.take() {
            drag.sample(now, at);
            let slowest = if devices.in_use == Device::Touch { SLOWEST_FLICK } else { 0.0 };
            self.flicked = Some(drag.velocity()).filter(|velocity| velocity.length() >= slowest);
        }
    }

    /// The throw that is being lined up.
    pub fn aim(&self, rules: &Rules) -> Option<Velocity> {
        let by_key = self.aim_ticks.map(|ticks| swept_aim(ticks, self.facing, rules));
        let by_drag = self.drag.as_ref().map(|drag| self.throw_of(drag.velocity(), rules));
        by_key.map(|swept| self.easy_throw.unwrap_or(swept)).or(by_drag)
    }

    /// `flick` is in the picture's units a second.
    fn throw_of(&self, flick: Vec2, rules: &Rules) -> Velocity {
        let clicked = self.easy_throw.filter(|_| flick.length() < SLOWEST_FLICK);
        let zoom = Camera::of(&rules.arena).zoom * self.lens.zoom;
        clicked.unwrap_or(velocity_from_picture(flick / zoom))
    }

    /// What the player does with the lobby's ornaments. Call it before [`Self::take_input`].
    pub fn take_handling(
        &mut self,
        player: &Player,
        tree: &Tree,
        rules: &Rules,
    ) -> ArrayVec<Handling, 3> {
        let (mut handling, pointer) = (ArrayVec::new(), from_picture(self.pointer));
        let mut held = tree.held_by(player.id).map(|(_, ornament)| (ornament.hold, ornament.at));
        let under = |at| {
            tree.nearest(at, POINTER_REACH)
                .filter(|(_, ornament)| (ornament.at.y - at.y).abs() <= POINTER_REACH)
        };
        if held.is_none()
            && let Some((id, ornament)) = self.clicked.map(from_picture).and_then(under)
        {
            handling.push(Handling::Grab(id));
            held = Some((Hold::Dragged(player.id), ornament.at));
        }
        let flicked = self.flicked.map(velocity_from_picture);
        match held {
            Some((Hold::Dragged(_), at)) => {
                handling.extend((at != pointer).then_some(Handling::Drag(pointer)));
                handling.extend(
                    self.drag.is_none().then(|| Handling::Release(flicked.unwrap_or_default())),
                );
            }
            Some(_) => {
                let by_key = self
                    .aim_ticks
                    .filter(|_| !self.aim_key_down)
                    .and_then(|ticks| if ticks < TAP_TICKS { Some(TOSS) } else { self.aim(rules) });
                handling.extend(by_key.or(flicked).map(Handling::Release));
            }
            // Taking the press keeps its release from throwing the ornament straight away.
            None if self.aim_ticks.take().is_some() => handling.extend(
                tree.nearest(player.position(), GRAB_REACH).map(|(id, _)| Handling::PickUp(id)),
            ),
            None => {}
        }
        handling
    }

    /// Call once per tick.
    pub fn take_input(&mut self, player: Option<&Player>, world: &World, rules: &Rules) -> Input {
        self.clicked = None;
        let direction = self.tapped.take().unwrap_or(self.held.direction);
        self.facing = match (direction, player) {
            (Direction::Still, Some(player)) => player.facing,
            _ => direction,
        };
        let jump = self.jump_ticks_left > 0 && player.is_some_and(|player| !player.is_airborne());
        self.jump_ticks_left = if jump { 0 } else { self.jump_ticks_left.saturating_sub(1) };

        let action = player.and_then(|player| world.action_of(player, rules));
        self.easy_throw = player.and_then(|player| world.easy_throw(player, rules));
        let throw = self.take_throw(action, rules);

        let is_on_their_feet =
            player.is_some_and(|player| !player.is_airborne() && player.slide == Slide::Upright);
        let slide = self.slide_ticks_left > 0 && is_on_their_feet;
        self.slide_ticks_left = if slide { 0 } else { self.slide_ticks_left.saturating_sub(1) };
        // The way goes with the slide, so that it holds however late the input arrives.
        let direction = if slide { self.facing } else { direction };
        let movement = Movement { direction, ..self.held };
        let input = Input { movement, jump, slide, throw };
        // It must not throw what the player is taking aim with.
        let is_aiming = self.aim_ticks.is_some() || self.drag.is_some();
        match self.assistant.as_mut().zip(player).filter(|_| !is_aiming) {
            Some((assistant, player)) => assistant.complete(input, player, world, rules),
            None => input,
        }
    }

    /// Forgets all that is held or pressed.
    pub fn let_go(&mut self) {
        *self = Self { assistant: self.assistant.take(), ..Self::default() };
    }

    /// It may start a slide instead.
    fn take_throw(&mut self, action: Option<Move>, rules: &Rules) -> Option<Velocity> {
        let flicked = self.flicked.take().map(|flick| self.throw_of(flick, rules));
        // Only a fresh press acts at once, or someone who lost their ornament while aiming would dive.
        let is_fresh = self.aim_ticks == Some(0);
        let throw = match action {
            Some(Move::Throw | Move::Pass) if self.aim_ticks.is_some() && !self.aim_key_down => {
                self.aim(rules)
            }
            Some(Move::Throw | Move::Pass) => flicked,
            Some(Move::SetDown | Move::Drop) => {
                self.aim_ticks = None;
                self.easy_throw.filter(|_| is_fresh)
            }
            Some(Move::Slide) => {
                self.aim_ticks = None;
                if is_fresh {
                    self.slide_ticks_left = PRESS_BUFFER_TICKS;
                }
                None
            }
            None => None,
        };
        self.aim_ticks = self.aim_ticks.filter(|_| self.aim_key_down).map(|ticks| ticks + 1);
        throw
    }
}

#[cfg(test)]
mod tests;
