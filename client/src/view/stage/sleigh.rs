//! The sleigh and its reindeer: flying over with a trail or, where gifts are delivered, going from stop to stop.

use giftfall_shared::sim::{Arena, Depot, ItemId, ItemKind, Phase, TICKS_PER_SECOND, flypast};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::{Rgb, picture};
use crate::audio::{Noises, Sound};
use crate::avatar::{Spring, lerp, smoothstep};
use crate::paint::{Canvas, Detail, PICTURE, TextStyle, Tint, palette, place};
use crate::ui::{centred, inset};
use crate::view::maths::{floor_line, stretch};
use crate::view::particles::{Particle, Particles};
use crate::view::{Moment, Wrapping};
use crate::viewport::to_picture;
use crate::words::tr;

const LEAVING_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// It takes this long to reach its height, and to come down again.
const CLIMB_TICKS: f32 = 70.0;
/// Above a stop: the badge that says that it pays double.
const BADGE_AT: Vec2 = vec2(0.0, -295.0);
/// How far beyond a wall a flypast begins.
const WINGS_UNITS: f32 = 500.0;
/// How high it flies between two stops.
const FLIGHT_HEIGHT: f32 = 460.0;
/// Even from a high stop, it keeps this far below the sky.
const BELOW_THE_SKY: f32 = 300.0;
/// From the runners to where the gifts lie.
const HOLD: Vec2 = vec2(0.0, -70.0);
/// It parks behind the players.
const KERB: Vec2 = vec2(0.0, -12.0);
/// Where each gift of its load lies, and its tilt.
const LOAD: [(Vec2, f32); 5] = [
    (vec2(-10.0, -112.0), 18.0),
    (vec2(26.0, -104.0), -14.0),
    (vec2(-46.0, -84.0), -12.0),
    (vec2(-2.0, -76.0), 5.0),
    (vec2(42.0, -76.0), 14.0),
];

pub(super) struct Sleigh {
    /// Where its runners are, on the previous tick and on this one.
    position: Option<[Vec2; 2]>,
    /// From −1, facing left, to 1.
    heading: f32,
    is_flying: bool,
    depot: Option<Depot>,
    bounce: Spring,
}

impl Default for Sleigh {
    fn default() -> Self {
        let bounce = Spring::new(3.5, 0.25);
        Self { position: None, heading: 1.0, is_flying: false, depot: None, bounce }
    }
}

/// Where it is, and the way that it should face.
fn on_its_rounds(depot: &Depot, arena: &Arena) -> (Vec2, f32) {
    let [last, stop, next] = [depot.last_stop, depot.stop, depot.next_stop].map(to_picture);
    if depot.lands_in_ticks == 0 {
        return (stop + KERB, (next.x - stop.x).signum());
    }
    let (left, whole) = (depot.lands_in_ticks as f32, depot.timetable.flight_ticks.max(1) as f32);
    let flown = 1.0 - left / whole;
    let height = FLIGHT_HEIGHT * smoothstep(left.min(whole - left) / CLIMB_TICKS);
    let at = last.lerp(stop, smoothstep(flown)) + KERB - Vec2::Y * height;
    let highest = floor_line(arena.sky) + BELOW_THE_SKY;
    (vec2(at.x, at.y.max(highest)), (stop.x - last.x).signum())
}

impl Sleigh {
    pub fn tick(&mut self, moment: &Moment, particles: &mut Particles, noises: &mut Noises) {
        let (round, tick, rules) = (&moment.world.round, moment.world.tick, moment.rules);
        self.depot = moment.mode().depot(moment);
        self.bounce.tick(0.0);
        let passing = flypast(round, tick, rules);
        let overhead =
            passing.map(|pass| (to_picture(pass.at) - HOLD, pass.direction.sign() as f32));
        let Some((at, heading)) =
            self.depot.as_ref().map(|depot| on_its_rounds(depot, &rules.arena)).or(overhead)
        else {
            // At the buzzer it stays where it is, like the players.
            let stays = round.phase == Phase::Results;
            self.position = self.position.filter(|_| stays).map(|[_, at]| [at; 2]);
            return;
        };
        let before = self.position.map(|[_, before]| before);
        self.position = Some([before.unwrap_or(at), at]);
        self.heading = before.map_or(heading, |_| lerp(self.heading, heading, 0.25));

        let was_flying = self.is_flying;
        self.is_flying = self.depot.is_none_or(|depot| depot.lands_in_ticks > 0);
        if was_flying != self.is_flying && self.depot.is_some() {
            self.bounce.kick(3.0);
            particles.snow_puff(at, 0.0, 10);
            noises.play(if was_flying { Sound::Land } else { Sound::Slide }, at.x);
        }
        if was_flying && self.depot.is_some_and(|depot| depot.is_express()) {
            noises.play(Sound::Express, at.x).volume(0.7);
        }
        if passing.is_some_and(|pass| pass.drops) {
            self.bounce.kick(1.2);
            noises.play(Sound::Pour, at.x).volume(0.35);
        }
        let is_near =
            self.depot.is_none_or(|depot| (1..=LEAVING_TICKS).contains(&depot.lands_in_ticks));
        if (is_near || self.is_leaving()) && tick.0.is_multiple_of(24) {
            noises.play(Sound::Bells, at.x);
        }
        if self.is_flying && tick.0.is_multiple_of(3) {
            let tail = at - vec2(105.0 * self.heading, 8.0);
            let dust = Particle::new(picture!("effects/sparkle"), tail, palette::GOLD);
            let dust = Particle { drag: 1.0, scale: [1.2, 0.3], seconds: 1.0, ..dust };
            particles.burst(dust, 1, 50.0, 180.0);
        }
    }

    fn is_leaving(&self) -> bool {
        self.depot.is_some_and(|depot| depot.leaves_in_ticks <= LEAVING_TICKS)
    }

    /// Returns where the gifts go.
    pub fn take_delivery(&mut self) -> Option<Vec2> {
        self.bounce.kick(2.5);
        self.position.map(|[_, at]| at + HOLD)
    }

    pub fn draw(&self, canvas: &mut Canvas, blend: f32, seconds: f32) {
        if let Some(depot) = &self.depot {
            self.draw_stops(canvas, depot, seconds);
        }
        let Some([from, to]) = self.position else { return };
        let is_lively = self.is_flying || self.is_leaving();
        let gallop = |lag: f32| (seconds * if is_lively { 11.0 } else { 2.5 } + lag).sin();
        let climb = if self.is_flying { (to.y - from.y) * 1.3 } else { 0.0 };
        let give = self.bounce.value.clamp(-0.2, 0.2);
        let frame = place(from.lerp(to, blend), climb.clamp(-22.0, 22.0) * self.heading, 1.0)
            * stretch(Vec2::ZERO, vec2(self.heading, 1.0));

        // A wide window shows the wings, where it fades in and out.
        let beyond_a_wall = (-to.x).max(to.x - canvas.scene.camera.width());
        let tint = Tint::NONE.faded((WINGS_UNITS - beyond_a_wall) / 150.0);

        let team = [(190.0, 0.0), (335.0, 1.4)];
        let mut hitch = frame.transform_point2(vec2(95.0, -80.0));
        for &(ahead, lag) in &team[..if self.depot.is_some() { 1 } else { 2 }] {
            let deer =
                frame * place(vec2(ahead, -62.0 + 7.0 * gallop(lag)), 6.0 * gallop(lag + 1.0), 1.0);
            let saddle = deer.transform_point2(vec2(0.0, -6.0));
            canvas.line(
                std::mem::replace(&mut hitch, saddle),
                saddle,
                3.6,
                tint.times(palette::GOLD.into()),
            );
            canvas.draw(picture!("props/reindeer"), deer, tint);
        }
        let body = frame * stretch(Vec2::ZERO, vec2(1.0 + give / 2.0, 1.0 - give));
        for (count, (at, degrees)) in (1..).zip(LOAD) {
            let gift = Wrapping::of(ItemId::of_drop(count), ItemKind::Gift);
            // Dimmed, so that nobody jumps for them.
            gift.draw(
                canvas,
                body * place(at, degrees, 0.8),
                tint.times(Rgb::hex(0xb8b0cc).into()),
            );
        }
        canvas.draw(picture!("props/sleigh"), body, tint);
    }

    /// While it flies, its ghost waits where it will land, under a bar that fills until it does.
    fn draw_stops(&self, canvas: &mut Canvas, depot: &Depot, seconds: f32) {
        let (stop, flashes) = (to_picture(depot.stop), (seconds * 2.0).fract() > 0.5);
        if depot.lands_in_ticks == 0 {
            Self::draw_stop(canvas, stop, if self.is_leaving() && flashes { 0.45 } else { 1.0 });
            return Self::draw_stop(canvas, to_picture(depot.next_stop), 0.3);
        }
        let flown = 1.0 - depot.lands_in_ticks as f32 / depot.timetable.flight_ticks.max(1) as f32;
        Self::draw_stop(canvas, stop, lerp(0.6, 1.0, flown));
        let ghost = stretch(stop + KERB, vec2(self.heading, 1.0));
        canvas.draw(picture!("props/sleigh"), ghost, palette::SNOW.veiling(0.25).faded(0.6));
        if depot.timetable.express_ticks > 0 {
            canvas.stamp(picture!("props/express"), stop + BADGE_AT, 1.35, Rgb::WHITE);
            let track = centred(stop + BADGE_AT + Vec2::Y * 62.0, 120.0, 20.0);
            canvas.fill_box(track, 10.0, palette::INK);
            let bar = Rect { w: (track.w - 6.0) * flown, ..inset(track, 3.0) };
            canvas.fill_box(bar, 7.0, palette::MINT);
        }
    }

    /// A pool of light, exactly as wide as the place from which the sleigh takes gifts.
    fn draw_stop(canvas: &mut Canvas, at: Vec2, strength: f32) {
        let reach = Depot::REACH.to_units();
        if canvas.detail == Detail::Full {
            canvas.spotlight(at - Vec2::Y * 60.0, 2.4 * reach * strength);
        }
        let beam = stretch(at, vec2(reach / 32.0, 7.0));
        canvas.draw(picture!("effects/beam"), beam, palette::GOLD.faded(0.85 * strength));
        for side in [-1.0, 1.0] {
            let edge = stretch(at + Vec2::X * side * reach, vec2(0.09, 6.0));
            canvas.draw(picture!("effects/beam"), edge, Rgb::hex(0xfff3b8).faded(strength));
        }
        let pool = stretch(at, vec2(reach / 32.0, 3.0));
        canvas.draw(picture!("effects/shade"), pool, palette::GOLD.faded(0.85 * strength));
        let rim = stretch(at, vec2(reach / 49.0, 2.0));
        canvas.draw(picture!("effects/ring"), rim, Rgb::hex(0xd9730d).faded(strength));
    }

    /// Over its stop. It is drawn in the picture's units, so as to be read in any arena.
    pub fn draw_sign(&self, canvas: &mut Canvas, seconds: f32) {
        let Some(depot) = &self.depot else { return };
        let text = match depot.leaves_in_ticks.div_ceil(TICKS_PER_SECOND) {
            _ if depot.lands_in_ticks > 0 => {
                tr!("sleigh-lands-in", seconds = depot.lands_in_ticks.div_ceil(TICKS_PER_SECOND))
            }
            left if self.is_leaving() => tr!("sleigh-leaving", seconds = left),
            _ => tr!("sleigh-deliver"),
        };
        let colour = if self.is_leaving() { palette::EMBER } else { palette::GOLD };
        let tip = canvas.scene.camera.shrink(to_picture(depot.stop) - Vec2::Y * 370.0);
        let arrow = tip - Vec2::Y * (12.0 + 5.0 * (seconds * 6.0).sin());
        canvas.draw(picture!("effects/arrow"), place(arrow, 90.0, 2.0), palette::INK);
        canvas.draw(picture!("effects/arrow"), place(arrow, 90.0, 1.6), colour);
        let (width, size) = (canvas.text_width(&text, 28.0) + 8.0, canvas.legible(28.0));
        let at =
            vec2(tip.x.min(PICTURE.x - width / 2.0).max(width / 2.0), tip.y - 38.0 - size / 2.0);
        if canvas.is_free(centred(at, width, size)) {
            canvas.text(&text, at, TextStyle::new(size, colour).outlined());
        }
    }
}
