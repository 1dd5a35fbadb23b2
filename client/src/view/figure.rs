//! Hangs an outfit's pictures on a pose.

use glam::{Affine2, Vec2, vec2};

use super::Wrapping;
use crate::art::{Outfit, Picture, Rgb, picture};
use crate::avatar::{Arm, Expression, Leg, Pose, Posture, Side, bones, ik, lerp, wrap_degrees};
use crate::paint::{Canvas, Tint, place};

/// The limbs on the far side are in the body's shade.
const FAR_SHADE: Rgb = Rgb::hex(0xc6c2dc);

const OUTLINE_UNITS: f32 = 4.5;
/// Wings and tails are stiffer than the tip of a hat.
const BACK_SWING: f32 = 0.5;
/// The far wing begins to fold at the first of these leans, and lies beside the near one at the second.
const FOLDING_DEGREES: [f32; 2] = [14.0, 48.0];
/// From the ankle to the toe. A shoe that is no longer than this keeps clear of the floor by itself.
const ORDINARY_SHOE_UNITS: f32 = 33.0;

/// What circumstance adds to an outfit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    /// The sack's size, if there is one; 1 is as it was drawn.
    pub sack: Option<f32>,
    /// How far the crown has grown, from 0 for none to 1.
    pub crown: f32,
    pub soot: f32,
    /// The splash of soot that a burst leaves, from 0 for none to 1.
    pub scorch: f32,
    /// What the near hand is about to throw.
    pub in_hand: Option<Wrapping>,
    pub is_bareheaded: bool,
}

impl Extras {
    /// The sack grows fast at first, and never past a size that would hide a neighbour.
    pub fn sack_for(score: u16) -> f32 {
        lerp(1.2, 0.6, (-f32::from(score) / 26.0).exp())
    }
}

fn widened(factor: f32) -> Affine2 {
    Affine2::from_scale(vec2(factor, 1.0))
}

pub struct Figure<'a> {
    pub pose: Pose,
    pub outfit: &'a Outfit,
    pub extras: Extras,
    /// From the pose's own units to the picture.
    pub frame: Affine2,
    pub tint: Tint,
}

impl<'a> Figure<'a> {
    pub fn new(pose: Pose, outfit: &'a Outfit, extras: Extras) -> Self {
        let is_built = pose.posture.build == outfit.build;
        let pose =
            if is_built { pose } else { Posture { build: outfit.build, ..pose.posture }.solve() };
        let frame = pose.posture.frame();
        Self { pose, outfit, extras, frame, tint: Tint::NONE }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_body(canvas);
        self.draw_near_arm(canvas);
    }

    /// A rim that will show all round it, once the figure is drawn on top.
    pub fn draw_outline(&self, canvas: &mut Canvas, colour: Rgb) {
        for corner in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            let frame = Affine2::from_translation(corner * OUTLINE_UNITS) * self.frame;
            Self { frame, tint: colour.veiling(1.0), ..*self }.draw(canvas);
        }
    }

    /// All but the near arm, so that something held can go between the two.
    pub fn draw_body(&self, canvas: &mut Canvas) {
        let (pose, posture) = (&self.pose, &self.pose.posture);
        let near = Side::near(posture.turn);
        self.on_the_back(canvas);
        self.sack(canvas);
        let knot = posture.on_torso(vec2(-11.0 * posture.turn, 3.0 - bones::TORSO));
        for (along, sway) in [(17.0, 1.25), (0.0, 1.0)] {
            let start = knot + ik::direction(posture.scarf_swing) * along;
            let tail = self.joint(start, posture.scarf_swing * sway);
            self.part(canvas, picture!("body/scarf-tail"), tail);
        }
        self.behind_the_head(canvas);
        self.arm(canvas, near.other(), FAR_SHADE.into());
        self.leg(canvas, near.other(), FAR_SHADE.into());
        let pelvis = self.joint(pose.pelvis, posture.pelvis_angle());
        self.part(canvas, picture!("body/pelvis"), pelvis * widened(posture.build.girth));
        self.leg(canvas, near, Tint::NONE);
        let trunk = self.joint(pose.waist, posture.torso)
            * Affine2::from_scale(posture.build.trunk_scale());
        if let Some(belly) = posture.build.belly {
            self.part(canvas, picture!("body/belly"), trunk * widened(belly));
        }
        self.part(canvas, self.outfit.jacket, trunk);
        let neck = self.bone(pose.neck, 2.0 * pose.neck - pose.skull, bones::NECK);
        self.part(canvas, picture!("body/neck"), neck);
        let scarf = self.joint(pose.neck.lerp(pose.waist, 0.04), posture.torso);
        self.part(canvas, picture!("body/scarf"), scarf * widened(posture.build.girth.sqrt()));
        self.head(canvas);
    }

    pub fn draw_near_arm(&self, canvas: &mut Canvas) {
        let near = Side::near(self.pose.posture.turn);
        if let Some(thing) = &self.extras.in_hand {
            let arm = self.pose.arms[near as usize];
            let held = place(arm.palm + (arm.palm - arm.wrist) * 1.6, 0.0, 0.85);
            thing.draw(canvas, self.frame * held, self.tint);
        }
        self.arm(canvas, near, Tint::NONE);
    }

    /// The head alone, with its middle at the frame's origin.
    pub fn draw_portrait(mut self, canvas: &mut Canvas) {
        // No build takes more room than the plain one.
        self.frame *= place(Vec2::ZERO, 0.0, self.outfit.build.head[0].max(1.0).recip());
        self.pose.head = Vec2::ZERO;
        self.pose.posture.torso = 0.0;
        self.pose.posture.head /= 2.0;
        self.behind_the_head(canvas);
        self.head(canvas);
    }

    /// Pictures are drawn facing right, and mirrored for a figure that faces left.
    fn facing(&self) -> f32 {
        -Side::near(self.pose.posture.turn).sign()
    }

    fn joint(&self, at: Vec2, degrees: f32) -> Affine2 {
        let across = Vec2::from_angle(degrees.to_radians());
        Affine2::from_cols(across * self.facing(), across.perp(), at)
    }

    /// Places a picture that hangs `length` down from its origin. It shortens if it points at the viewer.
    fn bone(&self, from: Vec2, to: Vec2, length: f32) -> Affine2 {
        let along = (to - from).normalize_or(Vec2::Y);
        let across = vec2(along.y, -along.x) * self.facing() * self.outfit.build.limbs;
        Affine2::from_cols(across, (to - from) / length, from)
    }

    fn part(&self, canvas: &mut Canvas, picture: &Picture, placement: Affine2) {
        canvas.draw_dyed(picture, &self.outfit.dyes, self.frame * placement, self.tint);
    }

    fn tinted(&self, canvas: &mut Canvas, picture: &Picture, placement: Affine2, tint: Tint) {
        canvas.draw_dyed(picture, &self.outfit.dyes, self.frame * placement, self.tint.times(tint));
    }

    fn arm(&self, canvas: &mut Canvas, side: Side, shade: Tint) {
        let Arm { shoulder, elbow, wrist, palm } = self.pose.arms[side as usize];
        let upper_arm = self.bone(shoulder, elbow, bones::UPPER_ARM);
        self.tinted(canvas, self.outfit.upper_arm, upper_arm, shade);
        self.tinted(canvas, picture!("body/hand"), self.bone(wrist, palm, bones::HAND), shade);
        self.tinted(canvas, self.outfit.forearm, self.bone(elbow, wrist, bones::FOREARM), shade);
    }

    fn leg(&self, canvas: &mut Canvas, side: Side, shade: Tint) {
        let Leg { hip, knee, ankle, .. } = self.pose.legs[side as usize];
        let posture = &self.pose.posture;
        self.tinted(canvas, picture!("body/thigh"), self.bone(hip, knee, bones::THIGH), shade);
        self.tinted(canvas, picture!("body/shin"), self.bone(knee, ankle, bones::SHIN), shade);
        let foreshortening = widened(lerp(0.72, 1.0, posture.turn.abs()) * posture.build.limbs);
        let shoe = self.joint(ankle, posture.feet[side as usize].pitch) * foreshortening;
        self.tinted(
            canvas,
            self.outfit.shoe,
            shoe * widened(self.share_above_the_floor(shoe)),
            shade,
        );
    }

    /// A ski that would point through the floor is drawn shorter, as if it were turned out.
    fn share_above_the_floor(&self, shoe: Affine2) -> f32 {
        let (posture, picture) = (&self.pose.posture, self.outfit.shoe);
        let length = picture.corner.x + picture.size.x;
        if length <= ORDINARY_SHOE_UNITS {
            return 1.0;
        }
        let shoe = posture.frame() * shoe;
        let (height, dip) = (posture.root.y - shoe.translation.y, shoe.x_axis.y.max(0.01));
        ((height / dip).max(ORDINARY_SHOE_UNITS) / length).min(1.0)
    }

    fn sack(&self, canvas: &mut Canvas) {
        let Some(size) = self.extras.sack else { return };
        let posture = &self.pose.posture;
        let back = -posture.frontage() * (18.0 + 16.0 * size);
        let neck = posture.on_torso(vec2(back, -22.0 - 14.0 * size));
        let placement = self.joint(neck, posture.torso / 2.0 + posture.sack_swing)
            * place(Vec2::ZERO, 8.0, size);
        let brimming = ((size - 0.72) * 8.0).clamp(0.0, 1.0);
        if brimming > 0.0 {
            let sunk = place(vec2(0.0, 14.0 * (1.0 - brimming)), 0.0, lerp(0.7, 1.0, brimming));
            self.part(canvas, picture!("body/sack-gifts"), placement * sunk);
        }
        self.part(canvas, picture!("body/sack"), placement);
    }

    fn on_head(&self) -> Affine2 {
        self.joint(self.pose.head, self.pose.posture.torso + self.pose.posture.head)
            * Affine2::from_scale(self.outfit.build.head.into())
    }

    fn behind_the_head(&self, canvas: &mut Canvas) {
        self.swinging(canvas, self.outfit.hair.behind);
        self.swinging(canvas, self.outfit.hat.behind.filter(|_| !self.extras.is_bareheaded));
    }

    fn swinging(&self, canvas: &mut Canvas, piece: Option<&Picture>) {
        let Some(piece) = piece else { return };
        self.part(canvas, piece, self.on_head() * self.swing(piece, 1.0));
    }

    /// How a piece is turned about its hinge, at this share of a hat's swing.
    fn swing(&self, piece: &Picture, share: f32) -> Affine2 {
        let Some(hinge) = piece.hinge else { return Affine2::IDENTITY };
        // What hangs below its hinge trails the opposite way round to what stands above it.
        let hangs = (piece.corner + piece.size / 2.0).y > hinge.y;
        let degrees = self.pose.posture.hat_swing * self.facing() * if hangs { -1.6 } else { 0.8 };
        place(hinge, degrees * share, 1.0) * Affine2::from_translation(-hinge)
    }

    /// Behind the sack, whose size must show. A build stretches it less than it does the jacket.
    fn on_the_back(&self, canvas: &mut Canvas) {
        let Outfit { on_the_back, wing, build, .. } = *self.outfit;
        let Posture { torso, roll, .. } = self.pose.posture;
        let mut draw = |piece: &Picture, across: f32, shade: Tint| {
            let scale = Affine2::from_scale(vec2(across * build.girth.sqrt(), build.trunk));
            let back = self.joint(self.pose.waist, torso) * scale;
            self.tinted(canvas, piece, back * self.swing(piece, BACK_SWING), shade);
        };
        if let Some(wing) = wing {
            // Left spread, the far one would go through the floor in a slide.
            let ([spread, folded], lean) = (FOLDING_DEGREES, wrap_degrees(torso + roll).abs());
            let fold = ((lean - spread) / (folded - spread)).clamp(0.0, 1.0);
            draw(wing, lerp(-1.0, 0.7, fold), Rgb::WHITE.mix(FAR_SHADE, fold).into());
            draw(wing, 1.0, Tint::NONE);
        }
        if let Some(piece) = on_the_back {
            draw(piece, 1.0, Tint::NONE);
        }
    }

    fn head(&self, canvas: &mut Canvas) {
        let head = self.on_head();
        self.part(canvas, picture!("body/head"), head);
        self.face(canvas, head);
        self.part(canvas, self.outfit.hair.main, head);
        if self.extras.is_bareheaded {
            return;
        }
        self.swinging(canvas, self.outfit.hat.tip);
        self.part(canvas, self.outfit.hat.main, head);
        if self.extras.crown > 0.01 {
            let dropping = place(vec2(0.0, -3.0 - 30.0 * (1.0 - self.extras.crown)), -5.0, 1.0);
            let fade = Tint::NONE.faded(self.extras.crown * 2.0);
            self.tinted(canvas, picture!("body/crown"), head * dropping, fade);
        }
    }

    fn face(&self, canvas: &mut Canvas, head: Affine2) {
        use Expression::*;
        let (face, turn) = (self.pose.posture.face, self.pose.posture.turn);
        let features = &self.outfit.face;
        let mirrored = vec2(self.facing(), 1.0);
        let centre = vec2(7.0 * turn.abs(), 2.0) + face.glance * mirrored * vec2(2.5, 3.0);
        let at = |offset: Vec2, degrees| head * place(centre + offset, degrees, 1.0);
        let (mouth, frown_degrees, brow_height) = match face.expression {
            Calm | Asleep => (picture!("face/mouth-smile"), -4.0, 12.5),
            Determined => (picture!("face/mouth-grit"), 20.0, 10.0),
            Eager | Yawn => (picture!("face/mouth-oh"), -10.0, 14.0),
            Joy => (picture!("face/mouth-joy"), -8.0, 12.0),
            Dizzy | Dismay => (picture!("face/mouth-wobble"), -22.0, 12.5),
            Sad => (picture!("face/mouth-frown"), -24.0, 11.0),
        };
        let nose = at(vec2(0.0, 7.5), 0.0);
        self.part(canvas, features.under, nose);
        let Extras { soot, scorch, .. } = self.extras;
        for (dirt, opacity) in [(picture!("body/soot"), soot), (picture!("body/scorch"), scorch)] {
            if opacity > 0.0 {
                self.tinted(canvas, dirt, head, Tint::NONE.faded(opacity));
            }
        }
        self.part(canvas, mouth, at(vec2(0.5, 15.0), 0.0));

        let closed = match face.expression {
            Joy => Some(picture!("face/eye-happy")),
            Dizzy => Some(picture!("face/eye-dizzy")),
            Asleep | Yawn => Some(picture!("face/eye-shut")),
            _ => face.blinking.then(|| picture!("face/eye-shut")),
        };
        let heavy_lids =
            face.expression == Sad || (face.expression == Calm && self.outfit.motions.drowsy);
        for side in [-1.0, 1.0] {
            let eye = vec2(10.0 * side, -1.0);
            self.part(canvas, closed.unwrap_or(features.eye), at(eye, 0.0));
            if closed.is_none() {
                let pupil = eye + face.gaze * mirrored * vec2(1.9, 2.3);
                self.part(canvas, features.pupil, at(pupil, 0.0));
            }
            if closed.is_none() && heavy_lids {
                self.part(canvas, picture!("face/eyelid"), at(eye, 0.0));
            }
            let brow = at(eye - Vec2::Y * brow_height, -side * frown_degrees);
            self.part(canvas, features.brow, brow);
        }
        if let Some(over) = features.over {
            self.part(canvas, over, nose);
        }
    }
}
