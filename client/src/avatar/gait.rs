//! Footsteps. The cycle is driven by distance, and a planted foot stays where it is on the ground.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, vec2, vec3};

use super::motion_set::GaitStyle;
use super::skeleton::bones::ANKLE_HEIGHT;
use super::{Foot, Side, TICK_SECONDS, follow, lerp, smoothstep};

const WALK_SPEED: f32 = 360.0;
const RUN_SPEED: f32 = 600.0;
/// Ground covered by two steps: standing, walking and running.
const CYCLE_UNITS: [f32; 3] = [70.0, 156.0, 216.0];
/// How far ahead of its place at rest a foot lands.
const HALF_STANCE: f32 = 26.0;
/// A planted foot further from its place than this has to step, whatever the cycle says.
const MAX_STRETCH: f32 = 33.0;
/// Slower than this, the cycle goes by time, so that a last step is finished.
const SLOWEST_CYCLE_TICKS: f32 = 30.0;
const SKATING_CYCLE_TICKS: f32 = 44.0;
/// A foot this near to its place at rest is left there.
const NEAR_ENOUGH: f32 = 7.0;

#[derive(Clone, Copy, Debug)]
struct Swing {
    from: Foot,
    progress: f32,
    /// The share of a cycle that it takes.
    length: f32,
}

#[derive(Debug, Default)]
pub(super) struct Gait {
    pub feet: [Foot; 2],
    swings: [Option<Swing>; 2],
    /// The right foot lands at 0 and the left at a half.
    phase: f32,
    /// Units a second, smoothed.
    pub speed: f32,
    /// From 0 at rest to 1 at a walk, and from 0 at a walk to 1 at a run.
    pub walking: f32,
    pub running: f32,
    settled: bool,
}

impl Gait {
    pub fn new() -> Self {
        let stand =
            |side| Foot { ankle: vec2(home(side, 0.0), -ANKLE_HEIGHT), pitch: 0.0, planted: true };
        Self { feet: Side::BOTH.map(stand), settled: true, ..Self::default() }
    }

    /// One tick on the ground, `moved` units along it. Returns the foot that has landed, if any.
    pub fn walk(&mut self, moved: f32, style: &GaitStyle) -> Option<Side> {
        self.note_speed(moved);
        let is_moving = moved.abs() > 0.05;
        if self.settled && is_moving {
            // Lead off with the trailing foot, while the other is early in its stance.
            self.phase = if moved > 0.0 { 0.58 } else { 0.08 };
        }
        let [standing, walking, running] = CYCLE_UNITS;
        let cycle = lerp(lerp(standing, walking, self.walking), running, self.running);
        let advance = if self.settled && !is_moving {
            0.0
        } else {
            (moved.abs() / cycle).clamp(1.0 / SLOWEST_CYCLE_TICKS, 0.1)
        };
        self.phase = (self.phase + advance).fract();
        let stance_share = (2.0 * HALF_STANCE / cycle).min(0.5);

        let mut landed = None;
        for side in Side::BOTH {
            let (foot, swing) = (&mut self.feet[side as usize], &mut self.swings[side as usize]);
            if swing.is_none() {
                let phase = (self.phase + 0.5 * f32::from(side as u8)).fract();
                let stretch = (foot.ankle.x - moved - home(side, self.walking)).abs();
                let is_due =
                    (stance_share..0.8).contains(&phase) && (is_moving || stretch > NEAR_ENOUGH);
                if !is_due && stretch <= MAX_STRETCH && foot.planted {
                    foot.ankle.x -= moved;
                    continue;
                }
                // A foot that is already in the air, as after a jump, just comes down.
                let length =
                    if foot.planted { (1.0 - phase + advance).clamp(0.3, 0.85) } else { 0.13 };
                *swing = Some(Swing { from: *foot, progress: 0.0, length });
            }
            landed = self.swing_foot(side, advance, style).then_some(side).or(landed);
        }
        let is_home = |side: Side| {
            let foot = self.feet[side as usize];
            foot.planted && (foot.ankle.x - home(side, 0.0)).abs() <= NEAR_ENOUGH
        };
        self.settled = !is_moving && Side::BOTH.into_iter().all(is_home);
        landed
    }

    /// Returns whether the foot has landed.
    fn swing_foot(&mut self, side: Side, advance: f32, style: &GaitStyle) -> bool {
        let Some(swing) = &mut self.swings[side as usize] else { return false };
        swing.progress = (swing.progress + advance / swing.length).min(1.0);
        let Swing { from, progress, length } = *swing;
        let heading = (self.speed / WALK_SPEED).clamp(-1.0, 1.0);
        let flourish = (length / 0.6).min(1.0).powi(2);
        let arc = (PI * progress).sin() * flourish;

        // The heel kicks up behind, and the leg then reaches past its landing, the more so at a run.
        let kick = heading * lerp(9.0, 44.0, self.running) * arc * (1.0 - 1.85 * progress);
        let landing = home(side, self.walking) + heading * HALF_STANCE;
        let x = lerp(from.ankle.x, landing, smoothstep(progress)) - kick;
        let height = lerp(lerp(5.0, 11.0, self.walking), 24.0, self.running) * style.knee_lift;
        let y = lerp(from.ankle.y, -ANKLE_HEIGHT, smoothstep(progress))
            - height * arc * (1.2 - 0.5 * progress);
        let toe_down = heading * lerp(55.0, 85.0, self.running) * arc * (1.0 - 1.55 * progress);

        let planted = progress >= 1.0;
        let pitch = from.pitch * (1.0 - progress) + toe_down;
        self.feet[side as usize] = Foot { ankle: vec2(x, y), pitch, planted };
        if planted {
            self.swings[side as usize] = None;
        }
        planted
    }

    /// One tick in the air: tucked on the way up, reaching for the ground on the way down.
    pub fn fly(&mut self, moved: Vec2, turn: f32) {
        self.note_speed(moved.x);
        let tuck = smoothstep(0.85 - moved.y * 0.085);
        self.hold_feet([vec3(13.0, 20.0, 10.0) * tuck, vec3(-12.0, 12.0, 50.0) * tuck], turn, 0.25);
    }

    /// One tick of sliding on the heels.
    pub fn skid(&mut self, moved: f32, turn: f32) {
        self.note_speed(moved);
        self.hold_feet([vec3(28.0, 1.0, -32.0), vec3(4.0, 0.0, -10.0)], turn, 0.4);
    }

    /// One tick on ice: long strokes while `is_pushing`, and otherwise a wide stance.
    /// Returns whether a stroke has begun.
    pub fn skate(&mut self, moved: f32, turn: f32, is_pushing: bool) -> bool {
        self.note_speed(moved);
        if !is_pushing {
            self.hold_feet([vec3(17.0, 0.0, -6.0), vec3(-15.0, 0.0, 4.0)], turn, 0.2);
            return false;
        }
        let before = self.phase;
        self.phase = (self.phase + 1.0 / SKATING_CYCLE_TICKS).fract();
        let near = -self.stride() * Side::near(turn).sign();
        let stroke =
            |ahead: f32| vec3(12.0, 0.0, 0.0).lerp(vec3(-44.0, 17.0, 58.0), smoothstep(-ahead));
        self.hold_feet([stroke(-near), stroke(near)], turn, 0.35);
        (before < 0.5) != (self.phase < 0.5)
    }

    /// One tick on the belly, with a heel in the air; or, on the way up, with a knee drawn in.
    pub fn lie(&mut self, moved: f32, turn: f32, is_rising: bool) {
        self.note_speed(moved);
        let near = if is_rising { vec3(8.0, 24.0, 30.0) } else { vec3(-30.0, 14.0, 80.0) };
        self.hold_feet([vec3(-8.0, 0.0, 55.0), near], turn, 0.35);
    }

    /// Eases the leading and the trailing foot to places given as ahead, up and pitch.
    fn hold_feet(&mut self, [leading, trailing]: [Vec3; 2], turn: f32, share: f32) {
        for side in Side::BOTH {
            let [ahead, up, pitch] =
                if side == Side::near(turn) { trailing } else { leading }.to_array();
            let target = vec2(home(side, 0.5) + ahead * turn, -ANKLE_HEIGHT - up);
            let foot = &mut self.feet[side as usize];
            foot.ankle += ((target - foot.ankle) * share).clamp_length_max(14.0);
            follow(&mut foot.pitch, pitch * turn, share, 20.0);
            foot.planted = false;
        }
        self.swings = [None; 2];
        self.settled = false;
    }

    fn note_speed(&mut self, moved: f32) {
        let speed = (moved / TICK_SECONDS).clamp(-RUN_SPEED, RUN_SPEED);
        follow(&mut self.speed, speed, 0.5, 120.0);
        follow(&mut self.walking, (self.speed.abs() / WALK_SPEED).min(1.0), 0.3, 0.15);
        let beyond_a_walk = (self.speed.abs() - WALK_SPEED).max(0.0) / (RUN_SPEED - WALK_SPEED);
        follow(&mut self.running, beyond_a_walk, 0.25, 0.12);
    }

    /// 1 when the right foot is furthest forward, −1 when the left is.
    pub fn stride(&self) -> f32 {
        (TAU * (self.phase + 0.1)).cos()
    }

    /// 0 with the weight on a foot, 1 between steps.
    pub fn rise(&self) -> f32 {
        0.5 - 0.5 * (2.0 * TAU * (self.phase - 0.13)).cos()
    }
}

/// Where a foot rests: apart when standing, nearly in line when under way.
fn home(side: Side, walking: f32) -> f32 {
    side.sign() * lerp(12.0, 5.0, walking)
}
