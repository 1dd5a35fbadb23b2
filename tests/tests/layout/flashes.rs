//! Nothing flashes more than three times a second.
//!
//! A flash is a pair of opposite changes, as WCAG has it. Frames are watched in three ways. The colours of
//! a grid of points show anything large, whatever its cause. Each sprite is followed from frame to frame,
//! which shows even a small one that blinks, and tells that from one that only moves. And each line
//! of text is watched for coming and going.

use std::collections::{HashMap, VecDeque};

use giftfall::paint::{Canvas, palette};
use giftfall::platform::desktop;
use giftfall::screens::Outing;
use giftfall::view::{Exhibition, Framing};
use giftfall_shared::alone::Run;
use giftfall_shared::protocol::Choice;
use giftfall_shared::sim::{Mode, Phase, catalogue};
use giftfall_tests::screens::colour::luminance;
use giftfall_tests::screens::{Display, Film, Raster, Rig, door};
use glam::{Vec2, Vec3, vec2};
use macroquad::math::Rect;

const TICKS_PER_FRAME: u32 = 3;
const FRAMES_PER_SECOND: u32 = 20;
/// A tenth more than a second, since frames come unevenly.
const WINDOW_FRAMES: u32 = 22;
const MOST_CHANGES: usize = 6;
/// Of the greatest luminance, redness or opacity.
const LEAST_CHANGE: f32 = 0.1;
/// WCAG lets a quarter of any field flash, and a field is a third of the picture each way.
const FIELDS_ACROSS: usize = 3;
const POINTS_ACROSS: usize = 48;
/// As shares of the picture's width: the least that a sprite measures, and the most that it moves.
const SMALLEST_SPRITE: f32 = 0.012;
const LONGEST_STEP: f32 = 0.025;
const ROUND_SECONDS: u16 = 20;

/// The frames on which one quantity has lately turned round.
#[derive(Clone, Default)]
struct Swings {
    /// Since its last change.
    range: Option<(f32, f32)>,
    is_rising: Option<bool>,
    frames: VecDeque<u32>,
}

impl Swings {
    /// 1 if it has turned to rise on this frame, and −1 if to fall.
    fn turn(&self, frame: u32) -> i32 {
        let way = if self.is_rising == Some(true) { 1 } else { -1 };
        if self.frames.back() == Some(&frame) { way } else { 0 }
    }

    /// Returns whether it is flashing.
    fn note(&mut self, level: f32, frame: u32) -> bool {
        let (low, high) = self.range.unwrap_or((level, level));
        self.range = Some((low.min(level), high.max(level)));
        let has_risen = self.is_rising != Some(true) && level - low >= LEAST_CHANGE;
        let has_fallen = self.is_rising != Some(false) && high - level >= LEAST_CHANGE;
        if has_risen || has_fallen {
            (self.range, self.is_rising) = (Some((level, level)), Some(has_risen));
            self.frames.push_back(frame);
        }
        self.frames.pop_front_if(|first| *first + WINDOW_FRAMES <= frame);
        self.frames.len() > MOST_CHANGES
    }
}

struct Sprite {
    at: Vec2,
    swings: [Swings; 4],
}

#[derive(Default)]
struct Watch {
    frame: u32,
    raster: Raster,
    /// Each one's luminance and redness.
    points: Vec<[Swings; 2]>,
    /// By their corners. Each is 1 since a quarter of its points last rose together, or 0 since they fell.
    fields: HashMap<(usize, usize), [(f32, Swings); 2]>,
    /// By their places in the atlas.
    sprites: HashMap<[u32; 2], Vec<Sprite>>,
    lines: HashMap<String, Swings>,
    faults: Vec<String>,
}

impl Watch {
    fn look(&mut self, canvas: &mut Canvas) {
        self.frame += 1;
        self.raster.load(canvas);
        let faults = [self.look_at_patches(canvas), self.follow_sprites(canvas), self.read(canvas)];
        let seconds = self.frame as f32 / FRAMES_PER_SECOND as f32;
        self.faults.extend(faults.into_iter().flatten().map(|it| format!("{seconds:.1} s: {it}")));
    }

    /// Each field overlaps the next by three quarters. What only moves darkens as many points as it lightens.
    fn look_at_patches(&mut self, canvas: &Canvas) -> Option<String> {
        let size = canvas.layout.picture.pixels;
        let (whole, pitch) = (Rect::new(0.0, 0.0, size.x, size.y), size.x / POINTS_ACROSS as f32);
        let colours = self.raster.samples(canvas, whole, canvas.quad_count(), pitch);
        self.points.resize_with(colours.len(), Default::default);
        let turns = |(colour, [light, red]): (&Vec3, &mut [Swings; 2])| {
            light.note(luminance(*colour), self.frame);
            red.note((colour.x - colour.y - colour.z).max(0.0), self.frame);
            [light.turn(self.frame), red.turn(self.frame)]
        };
        let points: Vec<_> = colours.iter().zip(&mut self.points).map(turns).collect();
        let rows: Vec<_> = points.chunks((size.x / pitch).ceil() as usize).collect();
        let (width, height) = (POINTS_ACROSS / FIELDS_ACROSS, rows.len() / FIELDS_ACROSS);
        let mut fault = None;
        for top in (0..=rows.len() - height).step_by(height / 4) {
            for left in (0..=POINTS_ACROSS - width).step_by(width / 4) {
                let field = rows[top..][..height].iter().flat_map(|row| &row[left..][..width]);
                for (kind, (level, swings)) in
                    self.fields.entry((left, top)).or_default().iter_mut().enumerate()
                {
                    let together: i32 = field.clone().map(|turns| turns[kind]).sum();
                    if 4 * together.unsigned_abs() as usize > width * height {
                        *level = f32::from(together > 0);
                    }
                    if swings.note(*level, self.frame) {
                        let corner = vec2(left as f32, top as f32) * pitch;
                        fault = Some(format!("the patch at {corner:.0}"));
                    }
                }
            }
        }
        fault
    }

    fn follow_sprites(&mut self, canvas: &Canvas) -> Option<String> {
        let (mut before, mut fault) = (std::mem::take(&mut self.sprites), None);
        let width = canvas.layout.picture.pixels.x;
        for [first, _, third, _] in &canvas.quads {
            let (at, size) =
                (first.position.midpoint(third.position), first.position.distance(third.position));
            if size < SMALLEST_SPRITE * width {
                continue;
            }
            let key = first.texel.to_array().map(f32::to_bits);
            let tint = first.tint.factor;
            let step = |old: &Sprite| old.at.distance(at) / (LONGEST_STEP * width);
            let alike = before.entry(key).or_default();
            // Among several, such as the puffs of a trail, there is no telling which one it was.
            let near: Vec<_> = alike.iter().filter(|old| step(old) < 2.0).collect();
            let same = near.first().filter(|old| near.len() == 1 && step(old) < 1.0);
            let mut swings = same.map(|old| old.swings.clone()).unwrap_or_default();
            for (swings, level) in swings.iter_mut().zip(tint.to_array()) {
                if swings.note(level, self.frame) {
                    fault = Some(format!("a sprite of {size:.0} px at {at:.0}, tinted {tint:.2}"));
                }
            }
            self.sprites.entry(key).or_default().push(Sprite { at, swings });
        }
        fault
    }

    /// Numbers are left out, since one may count up or be in several places.
    fn read(&mut self, canvas: &Canvas) -> Option<String> {
        let shown: Vec<_> = canvas.letterings.iter().flatten().map(|line| &line.text).collect();
        for &text in shown.iter().filter(|text| text.contains(char::is_alphabetic)) {
            self.lines.entry(text.clone()).or_default();
        }
        let lines = self.lines.iter_mut().filter_map(|(text, swings)| {
            swings.note(shown.contains(&text).into(), self.frame).then(|| format!("{text:?}"))
        });
        lines.max()
    }

    fn rig(&mut self, rig: &mut Rig, seconds: u32) {
        for _ in 0..seconds * FRAMES_PER_SECOND {
            rig.wait((TICKS_PER_FRAME as f32 + 0.5) / 60.0);
            rig.draw();
            self.look(&mut rig.canvas);
        }
    }

    /// The first few, from different seconds.
    fn faults(mut self, subject: &str) -> Vec<String> {
        self.faults.dedup_by_key(|fault| fault.split('.').next().map(str::to_owned));
        self.faults.iter().take(8).map(|fault| format!("{subject}, {fault}")).collect()
    }
}

#[test]
fn the_watch_sees_four_flashes_a_second_of_any_size_and_allows_two() {
    for (hertz, side, is_allowed) in [(4.0, 12.0, false), (4.0, 400.0, false), (2.0, 400.0, true)] {
        let (mut watch, mut canvas) = (Watch::default(), desktop::canvas());
        for frame in 0..2 * FRAMES_PER_SECOND {
            let is_lit = (hertz * frame as f32 / FRAMES_PER_SECOND as f32).fract() < 0.5;
            canvas.paint(Display::SMALL.layout(), |canvas| {
                let colour = if is_lit { palette::SNOW } else { palette::INK };
                canvas.fill_pixels(Vec2::ZERO, Vec2::splat(side), colour);
            });
            watch.look(&mut canvas);
        }
        assert_eq!(watch.faults.is_empty(), is_allowed);
        let is_large = watch.faults.iter().any(|fault| fault.contains("patch"));
        assert_eq!(is_large, !is_allowed && side > 100.0);
    }
}

/// Every other one is in a phone's close view, with high contrast.
#[test]
fn no_round_of_eight_flashes_in_any_mode_or_arena() {
    let (arenas, mut faults) = (&catalogue().arenas, Vec::new());
    let modes = Mode::ALL.into_iter().cycle();
    for (index, (arena, mode)) in arenas.iter().zip(modes).enumerate() {
        let is_high_contrast = index % 2 == 1;
        let (display, framing) = match is_high_contrast {
            true => (Display::SMALL_PHONE, Framing::Close),
            false => (Display::SMALL, Framing::Whole),
        };
        let mut choice = Choice::single(mode, &arena.name);
        if index % 4 == 2 {
            "lanterns".clone_into(&mut choice.twist);
        }
        let mut round = Exhibition::of(choice, 8, ROUND_SECONDS, 1);
        (round.has_own_player, round.view.framing) = (true, framing);
        let (mut watch, mut canvas) = (Watch::default(), desktop::canvas());
        (canvas.is_high_contrast, canvas.letterings) = (is_high_contrast, Some(Vec::new()));
        for _ in 0..u32::from(ROUND_SECONDS) * FRAMES_PER_SECOND {
            (0..TICKS_PER_FRAME).for_each(|_| round.tick());
            canvas.paint(display.layout(), |canvas| round.view.draw(canvas, 1.0));
            watch.look(&mut canvas);
        }
        faults.extend(watch.faults(&format!("{mode:?} in {}", arena.name)));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_title_the_countdown_and_the_results_do_not_flash() {
    let mut watch = Watch::default();
    watch.rig(&mut Rig::new(Display::SMALL, "Ada"), 4);
    let mut faults = watch.faults("the title");

    let film = Film::of(Choice::single(Mode::Catch, "village"), Display::SMALL, 4);
    let (mut rig, mut watch) = (film.start(), Watch::default());
    watch.rig(&mut rig, 6);
    rig.play_to(Phase::Results);
    watch.rig(&mut rig, 14);
    faults.extend(watch.faults("a room"));

    let (mut rig, mut watch) = (Rig::new(Display::SMALL, "Ada"), Watch::default());
    rig.set_out(Outing::Door(door(1)));
    rig.play_the_run_until(Run::is_over);
    watch.rig(&mut rig, 5);
    faults.extend(watch.faults("a door"));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
