//! What a finger or the mouse does on the arena.
//!
//! A stroke keeps the job that it got where it came down: on a piece or a handle it drags that, and on
//! nothing it places what the tool makes. A second finger calls that off, and the two move the view.

use std::time::Duration;

use glam::Vec2;
use macroquad::math::Rect;

use super::model::{ArenaEdit, Grip, Piece, PieceKind, Spot};
use super::places::Places;
use super::scroll::Projection;
use super::{EditorScreen, Tool, play};
use crate::audio::Sound;
use crate::input::{Device, PointerEvent};
use crate::screens::Context;
use crate::ui::{Interaction, inset};

/// A press that strays no further than this, on the sheet, is a tap.
const FINGER_WOBBLE: f32 = 10.0;
const MOUSE_WOBBLE: f32 = 4.0;
/// In the arena's units. A press that is any lower is not meant for the ground.
const BELOW_THE_GROUND: f32 = 100.0;
const ZOOM_PER_NOTCH: f32 = 1.18;
/// A drag within this much of the view's edge scrolls it, by this many times its depth in a second.
const EDGE: f32 = 44.0;
const EDGE_SPEED: f32 = 12.0;

#[derive(Clone, Copy, Debug)]
enum Job {
    Place(PieceKind),
    Drag {
        piece: Piece,
        grip: Grip,
        /// What a tap selects, which is the next of the pieces that lie on one another.
        tapped: Piece,
    },
    /// It drags the view along.
    Look,
    /// On the overview, it says where the view is to be.
    Steer,
}

#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    job: Job,
    from: Spot,
    /// On the sheet.
    began_at: Vec2,
    pub at: Vec2,
    /// Where two fingers were on the last frame.
    pinch: Option<[Vec2; 2]>,
    pub has_moved: bool,
    pub is_a_finger: bool,
    /// A stroke cannot go on once the phone has been turned under it.
    view: Rect,
}

impl Stroke {
    pub fn is_editing(&self) -> bool {
        !matches!(self.job, Job::Look | Job::Steer)
    }
}

impl EditorScreen {
    pub(super) fn follow_the_pointer(
        &mut self,
        interaction: &Interaction,
        elapsed: Duration,
        context: &mut Context,
    ) {
        let layout = context.layout();
        if self.stroke.is_some_and(|stroke| stroke.view != self.projection(&layout).view) {
            self.call_off_the_stroke();
        }
        for event in context.devices.pointer_events.clone() {
            match event {
                PointerEvent::Down(at) => {
                    self.put_down(layout.to_sheet(at), interaction.has_pressed_the_stage, context);
                }
                PointerEvent::Up(at) => {
                    self.slide(layout.to_sheet(at), context);
                    self.let_go(context);
                }
                PointerEvent::Lost => self.call_off_the_stroke(),
            }
        }
        let (pointer, projection) =
            (layout.to_sheet(context.devices.pointer), self.projection(&layout));
        self.look_around(pointer, &projection, elapsed, context);
        self.slide(pointer, context);
    }

    pub(super) fn call_off_the_stroke(&mut self) {
        self.stroke = None;
        self.draft.cancel();
    }

    fn put_down(&mut self, at: Vec2, is_on_the_stage: bool, context: &Context) {
        let (projection, is_second) = (self.projection(&context.layout()), self.stroke.is_some());
        self.call_off_the_stroke();
        let is_a_finger = context.devices.in_use == Device::Touch;
        let is_a_pinch = is_a_finger && (is_second || context.devices.fingers.pinch().is_some());
        let overview = Places::of(&context.layout()).overview;
        let job = match projection.view.contains(at) {
            _ if !is_on_the_stage => return,
            true if is_a_pinch => Job::Look,
            true => self.job_at(at, is_a_finger, &projection),
            false if overview.is_some_and(|overview| overview.contains(at)) => Job::Steer,
            false => return,
        };
        if let Job::Drag { piece, .. } = job {
            self.draft.select(Some(piece));
        }
        self.has_lent_the_arrows = false;
        let from = projection.spot_at(at);
        self.stroke = Some(Stroke {
            job,
            from,
            began_at: at,
            at,
            pinch: None,
            has_moved: is_a_pinch,
            is_a_finger,
            view: projection.view,
        });
    }

    fn job_at(&self, at: Vec2, is_a_finger: bool, projection: &Projection) -> Job {
        let candidates = self.candidates(at, is_a_finger, projection);
        let held = candidates.iter().position(|&(piece, _)| Some(piece) == self.draft.selected());
        let sky = self.draft.document().sky() as f32;
        let is_in_the_arena = (-BELOW_THE_GROUND..sky).contains(&projection.to_arena(at).y);
        match (candidates.get(held.unwrap_or(0)), self.tool) {
            (Some(&(piece, grip)), _) => {
                let next =
                    held.filter(|_| grip == Grip::Body).map(|held| (held + 1) % candidates.len());
                Job::Drag { piece, grip, tapped: next.map_or(piece, |next| candidates[next].0) }
            }
            (None, Tool::Place(kind)) if is_in_the_arena => Job::Place(kind),
            (None, _) => Job::Look,
        }
    }

    fn slide(&mut self, to: Vec2, context: &mut Context) {
        let projection = self.projection(&context.layout());
        let Some(stroke) = &mut self.stroke else { return };
        let wobble = if stroke.is_a_finger { FINGER_WOBBLE } else { MOUSE_WOBBLE };
        stroke.has_moved |= to.distance(stroke.began_at) > wobble;
        stroke.at = to;
        let (from, to) = (stroke.from, stroke.has_moved.then(|| projection.spot_at(to)));
        let edit = match (stroke.job, to) {
            (Job::Place(kind), _) => ArenaEdit::Place { kind, from, to },
            (Job::Drag { piece, grip, .. }, Some(to)) => {
                ArenaEdit::Drag { piece, grip, by: to.saturating_sub(from) }
            }
            (Job::Drag { .. } | Job::Look | Job::Steer, _) => return,
        };
        let (before, outcome) = (self.draft.selected(), self.draft.try_edit(&edit));
        if self.draft.selected() != before {
            play(Sound::Step, context);
        }
        self.note(outcome, context);
    }

    fn let_go(&mut self, context: &mut Context) {
        let Some(Stroke { job, has_moved, at, .. }) = self.stroke.take() else { return };
        match job {
            Job::Drag { tapped, .. } if !has_moved => self.draft.select(Some(tapped)),
            Job::Steer => self.steer(at, context),
            Job::Look if !has_moved => self.draft.select(None),
            Job::Place(_) if self.refusal.is_none() => play(Sound::SetDown, context),
            _ => {}
        }
        self.draft.finish();
    }

    fn steer(&mut self, at: Vec2, context: &Context) {
        if let Some(overview) = self.overview(&context.layout()) {
            self.scroll.look_at(overview.to_arena(at));
        }
    }

    /// By two fingers, by the wheel, by a drag that edits nothing, or by one that nears the view's edge.
    fn look_around(
        &mut self,
        pointer: Vec2,
        projection: &Projection,
        elapsed: Duration,
        context: &Context,
    ) {
        let (devices, before) = (&context.devices, std::mem::replace(&mut self.pointer, pointer));
        let wheel = if projection.view.contains(pointer) { devices.wheel } else { 0.0 };
        let (mut from, mut to, mut factor) = (pointer, pointer, ZOOM_PER_NOTCH.powf(wheel));
        match &mut self.stroke {
            Some(Stroke { job: Job::Steer, .. }) => return self.steer(pointer, context),
            Some(stroke @ Stroke { job: Job::Look, .. }) => {
                let pinch = devices.fingers.pinch();
                from = stroke.at;
                if let Some(([a, b], [c, d])) =
                    std::mem::replace(&mut stroke.pinch, pinch).zip(pinch)
                {
                    (from, to) = ((a + b) / 2.0, (c + d) / 2.0);
                    factor = c.distance(d).max(1.0) / a.distance(b).max(1.0);
                }
            }
            Some(stroke) if stroke.has_moved => {
                let calm = inset(projection.view, EDGE);
                let depth = pointer - pointer.max(calm.point()).min(calm.point() + calm.size());
                let seconds = elapsed.as_secs_f32().min(0.1);
                from += depth.clamp_length_max(2.0 * EDGE) * EDGE_SPEED * seconds;
            }
            None if devices.is_other_button_held() => from = before,
            _ => {}
        }
        self.scroll.slide(projection, from, to, factor);
    }
}
