//! Fingers: a stick under one thumb, two buttons under the other, and a pointer anywhere else.
//!
//! A finger keeps the job that it got where it came down. All places are on the sheet.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::Action;
use crate::viewport::Layout;

/// How far a thumb is dragged to walk and to run. Beyond the last, the stick comes along with it, so
/// that turning round never takes longer than that.
const WALK: f32 = 10.0;
pub const STICK_RUN: f32 = 54.0;
pub const STICK_REACH: f32 = 72.0;
/// A thumb that cannot see its button may miss the centre by this much.
const BUTTON_REACH: f32 = 150.0;
/// A thumb that slides this far off the action button is flicking.
const SLIDE: f32 = 40.0;
const MAX_FINGERS: usize = 10;

/// Where the stick and the buttons are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thumbs {
    /// Where the stick is shown while nobody holds it.
    pub stick: Vec2,
    pub jump: Vec2,
    pub action: Vec2,
    /// Without them, a finger anywhere is the stick.
    pub has_buttons: bool,
    /// The middle of the window.
    middle: Vec2,
}

impl Thumbs {
    pub const JUMP_RADIUS: f32 = 46.0;
    pub const ACTION_RADIUS: f32 = 40.0;

    /// The buttons stand one over the other, to take as little of the arena's width as they can.
    pub fn new(layout: &Layout, is_swapped: bool) -> Self {
        let area = layout.area;
        let from_corner = |is_left: bool, x: f32, y: f32| {
            vec2(if is_left { area.x + x } else { area.right() - x }, area.bottom() - y)
        };
        Self {
            stick: from_corner(!is_swapped, STICK_REACH + 36.0, 44.0),
            jump: from_corner(is_swapped, 54.0, 54.0),
            action: from_corner(is_swapped, 48.0, 152.0),
            has_buttons: true,
            middle: layout.sheet.to_picture(layout.sheet.pixels / 2.0),
        }
    }

    fn job_at(&self, at: Vec2) -> Option<Job> {
        let is_low = at.y >= self.middle.y;
        let is_on_its_side = (at.x < self.middle.x) == (self.stick.x < self.middle.x);
        if !self.has_buttons || (is_low && is_on_its_side) {
            return Some(Job::Stick);
        }
        let (jump, action) = (at.distance(self.jump), at.distance(self.action));
        let is_near =
            if is_low { jump.min(action) < BUTTON_REACH } else { action < Self::ACTION_RADIUS };
        is_near.then_some(Job::Button(if jump <= action { Action::Jump } else { Action::Throw }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Job {
    Stick,
    Button(Action),
    Pointer,
}

#[derive(Debug)]
struct Finger {
    id: u64,
    job: Job,
    from: Vec2,
    at: Vec2,
}

#[derive(Debug, Default)]
pub struct Fingers {
    /// `None` while there is no player to steer.
    pub thumbs: Option<Thumbs>,
    /// Where a finger is always a pointer: the screen's own controls.
    pub reserved: Vec<Rect>,
    down: Vec<Finger>,
    /// The finger that the pointer was taken from, for as long as both are down.
    former_pointer: Option<Finger>,
}

impl Fingers {
    pub(super) fn put_down(&mut self, id: u64, at: Vec2) {
        let is_reserved = self.reserved.iter().any(|area| area.contains(at));
        let job = self.thumbs.filter(|_| !is_reserved).and_then(|thumbs| thumbs.job_at(at));
        let job = job.unwrap_or(Job::Pointer);
        // The newer finger has the job: the older may be a palm, or its end may have been lost.
        self.lift(id);
        let older = self.down.iter().position(|finger| finger.job == job);
        let older = older.map(|index| self.down.remove(index));
        if job == Job::Pointer {
            self.former_pointer = older;
        }
        if self.down.len() < MAX_FINGERS {
            self.down.push(Finger { id, job, from: at, at });
        }
    }

    /// Returns whether the finger has just left the action button for a flick.
    pub(super) fn slide(&mut self, id: u64, to: Vec2) -> bool {
        if let Some(former) = self.former_pointer.as_mut().filter(|former| former.id == id) {
            former.at = to;
        }
        let has_pointer = self.down.iter().any(|finger| finger.job == Job::Pointer);
        let Some(finger) = self.down.iter_mut().find(|finger| finger.id == id) else {
            return false;
        };
        finger.at = to;
        match finger.job {
            Job::Stick => {
                finger.from.x = finger.from.x.clamp(to.x - STICK_REACH, to.x + STICK_REACH)
            }
            Job::Button(Action::Throw) if !has_pointer && to.distance(finger.from) > SLIDE => {
                finger.job = Job::Pointer;
                return true;
            }
            Job::Button(_) | Job::Pointer => {}
        }
        false
    }

    pub(super) fn lift(&mut self, id: u64) {
        let was_the_pointer = self.is_pointer(id);
        self.former_pointer.take_if(|former| former.id == id || was_the_pointer);
        self.down.retain(|finger| finger.id != id);
    }

    pub(super) fn lift_all(&mut self) {
        self.down.clear();
        self.former_pointer = None;
    }

    /// Where the pointer's finger is, and the one that had the pointer before it.
    pub fn pinch(&self) -> Option<[Vec2; 2]> {
        let pointer = self.down.iter().find(|finger| finger.job == Job::Pointer)?;
        Some([pointer.at, self.former_pointer.as_ref()?.at])
    }

    pub(super) fn is_pointer(&self, id: u64) -> bool {
        self.down.iter().any(|finger| finger.id == id && finger.job == Job::Pointer)
    }

    /// The held stick's centre, and how far it is pushed to the right.
    pub fn stick(&self) -> Option<(Vec2, f32)> {
        let finger = self.down.iter().find(|finger| finger.job == Job::Stick)?;
        Some((finger.from, finger.at.x - finger.from.x))
    }

    pub fn holds(&self, action: Action) -> bool {
        let push = self.stick().map_or(0.0, |(_, push)| push);
        match action {
            Action::Left => push < -WALK,
            Action::Right => push > WALK,
            Action::Run => push.abs() > STICK_RUN,
            _ => self.down.iter().any(|finger| finger.job == Job::Button(action)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Action::{Jump, Left, Right, Run, Throw};
    use super::*;
    use crate::viewport::Surface;

    fn phone(is_swapped: bool) -> (Fingers, Thumbs) {
        let (pixels, insets) = (vec2(844.0, 390.0), [Vec2::ZERO; 2]);
        let layout = Layout::new(Surface { pixels, pixel_ratio: 1.0, insets, is_touched: true });
        let thumbs = Thumbs::new(&layout, is_swapped);
        (Fingers { thumbs: Some(thumbs), ..Fingers::default() }, thumbs)
    }

    fn held(fingers: &Fingers) -> Vec<Action> {
        Action::ALL.into_iter().filter(|&action| fingers.holds(action)).collect()
    }

    #[test]
    fn a_thumb_anywhere_in_its_quarter_walks_runs_and_turns_while_another_jumps() {
        for (is_swapped, x) in [(false, 5.0), (false, 555.0), (true, 570.0)] {
            let (mut fingers, thumbs) = phone(is_swapped);
            fingers.put_down(7, vec2(x, 265.0));
            assert_eq!(held(&fingers), []);
            fingers.slide(7, vec2(x + 20.0, 100.0));
            assert_eq!(held(&fingers), [Right]);
            fingers.put_down(8, thumbs.jump);
            fingers.slide(7, vec2(x + 400.0, 300.0));
            assert_eq!(held(&fingers), [Right, Run, Jump]);
            fingers.lift(8);
            fingers.slide(7, vec2(x + 400.0 - STICK_REACH - 20.0, 300.0));
            assert_eq!(held(&fingers), [Left]);
        }
    }

    #[test]
    fn a_control_and_the_upper_half_take_a_pointer_and_so_does_a_slide_off_the_action_button() {
        let (mut fingers, thumbs) = phone(false);
        fingers.reserved.push(Rect::new(0.0, 400.0, 60.0, 60.0));
        for at in [vec2(30.0, 430.0), vec2(200.0, 100.0)] {
            fingers.put_down(1, at);
            assert!(fingers.is_pointer(1) && held(&fingers).is_empty());
        }
        fingers.lift(1);
        fingers.put_down(2, thumbs.action);
        assert!(!fingers.slide(2, thumbs.action - 5.0) && held(&fingers) == [Throw]);
        assert!(fingers.slide(2, thumbs.action - 60.0) && held(&fingers).is_empty());
    }
}
