//! Below the clock: how the round's mode stands.

use giftfall_shared::sim::{Depot, ItemId, ItemKind, Mode, Phase, TICKS_PER_SECOND, Team, Wave};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::{Moment, Wrapping};
use crate::art::{Picture, Rgb, picture};
use crate::avatar::Spring;
use crate::paint::{Canvas, PICTURE, TextStyle, Tint, palette, place};
use crate::ui::centred;

pub(super) const CENTRE: Vec2 = vec2(PICTURE.x / 2.0, 126.0);
const HEIGHT: f32 = 52.0;
/// What is usually just below the scores moves down by this much in a mode that has a strip.
const ROOM: f32 = 64.0;
const LEAVING_NOTICE_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub fn strip_room(mode: Mode) -> f32 {
    if matches!(mode, Mode::Classic | Mode::Catch) { 0.0 } else { ROOM }
}

pub fn team_badge(team: Team) -> &'static Picture {
    match team {
        Team::Suns => picture!("gear/team-0"),
        Team::Moons => picture!("gear/team-1"),
    }
}

pub fn team_colour(team: Team) -> Rgb {
    match team {
        Team::Suns => Rgb::hex(0xff8a33),
        Team::Moons => Rgb::hex(0x3b8cf0),
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Reading {
    #[default]
    Nothing,
    Teams {
        scores: [u16; 2],
        own: Option<Team>,
    },
    Together {
        wave: u32,
        breaks_left: u16,
        breaks_allowed: u16,
    },
    /// With the way to the sleigh: −1 or 1, or 0 for no arrow.
    Advice(&'static str, i32),
}

#[derive(Debug)]
pub(super) struct ModeStrip {
    reading: Reading,
    /// For each team's score; the first also for the breaks.
    bumps: [Spring; 2],
}

impl Default for ModeStrip {
    fn default() -> Self {
        Self { reading: Reading::Nothing, bumps: [(); 2].map(|()| Spring::new(4.0, 0.4)) }
    }
}

/// For the player here who has most in their sack. One who has delivered needs only warnings.
fn delivery_advice(moment: &Moment) -> Option<Reading> {
    let (world, sacks) = (moment.world, &moment.rules.delivery);
    let depot = Depot::of(&world.round, world.tick, moment.rules)?;
    let own = moment.own.iter().filter_map(|&id| moment.confirmed.player(id));
    let player = own.max_by_key(|player| player.kit.sack)?;
    let words = match (player.kit.sack, player.status.score) {
        (0, 0) => return Some(Reading::Advice("Fill your sack, then take it to the sleigh", 0)),
        (0, _) => return None,
        (sack, _) if sack >= sacks.full_sack => "Your sack is full! To the sleigh",
        (sack, _) if sack >= sacks.heavy_sack => "A heavy sack is slow. To the sleigh",
        _ if depot.leaves_in_ticks < LEAVING_NOTICE_TICKS => "The sleigh is about to move on",
        (_, 0) => "Gifts count once they are in the sleigh",
        _ => return None,
    };
    Some(Reading::Advice(words, depot.stop.x.cmp(&player.x.position) as i32))
}

impl ModeStrip {
    pub fn tick(&mut self, moment: &Moment, wave: Option<Wave>) {
        let (tally, before) = (moment.confirmed.tally, self.reading);
        self.reading = match moment.rules.mode {
            Mode::Classic | Mode::Catch => Reading::Nothing,
            Mode::Teams => {
                let own = moment.own.first().filter(|_| moment.own.len() == 1);
                let own = own.and_then(|&id| moment.confirmed.player(id)?.kit.team);
                Reading::Teams { scores: tally.team_scores, own }
            }
            Mode::Together => Reading::Together {
                wave: match (wave, before) {
                    (Some(wave), _) => wave.number,
                    (_, Reading::Together { wave, .. })
                        if moment.world.round.phase == Phase::Results =>
                    {
                        wave
                    }
                    _ => 1,
                },
                breaks_left: tally.breaks_allowed.saturating_sub(tally.broken),
                breaks_allowed: tally.breaks_allowed,
            },
            Mode::Delivery => delivery_advice(moment).unwrap_or_default(),
        };
        let figures = |reading| match reading {
            Reading::Teams { scores, .. } => scores,
            Reading::Together { breaks_left, .. } => [breaks_left, 0],
            Reading::Nothing | Reading::Advice(..) => [0; 2],
        };
        for (index, bump) in self.bumps.iter_mut().enumerate() {
            let has_changed = figures(before)[index] != figures(self.reading)[index];
            bump.kick(if has_changed { 12.0 } else { 0.0 });
            bump.tick(0.0);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let zoom = |index: usize| 1.0 + self.bumps[index].value.max(0.0);
        match self.reading {
            Reading::Nothing => {}
            Reading::Teams { scores, own } => {
                for (team, way) in Team::BOTH.into_iter().zip([-1.0, 1.0]) {
                    let (index, centre) = (team as usize, CENTRE + Vec2::X * way * 84.0);
                    let (area, colour) = (centred(centre, 156.0, HEIGHT), team_colour(team));
                    canvas.fill_box(area, 20.0, colour.mix(palette::NIGHT, 0.55));
                    let rim = if own == Some(team) { Rgb::WHITE } else { colour };
                    canvas.outline_box(area, 20.0, 3.5, rim);
                    canvas.stamp(team_badge(team), centre + Vec2::X * way * 46.0, 0.8, Rgb::WHITE);
                    let style = TextStyle::new(40.0, Rgb::WHITE).within(84.0).zoomed(zoom(index));
                    canvas.text(&scores[index].to_string(), centre - Vec2::X * way * 22.0, style);
                }
            }
            Reading::Together { wave, breaks_left, breaks_allowed } => {
                let area = centred(CENTRE, 520.0, HEIGHT);
                canvas.fill_box(area, 20.0, palette::NIGHT);
                let words = format!("Wave {wave} of {}", Wave::COUNT);
                let at = vec2(area.x + 20.0, CENTRE.y);
                canvas.text(&words, at, TextStyle::left(28.0, palette::GOLD));

                let share = f32::from(breaks_left) / f32::from(breaks_allowed.max(1));
                let colour = if share <= 0.25 { palette::BERRY } else { palette::PINE };
                let bar = Rect::new(area.x + 226.0, area.y + 7.0, 286.0, HEIGHT - 14.0);
                canvas.fill_box(bar, 14.0, palette::DUSK);
                if breaks_left > 0 {
                    canvas.fill_box(Rect { w: 28.0 + (bar.w - 28.0) * share, ..bar }, 14.0, colour);
                }
                let gift = place(vec2(bar.x, CENTRE.y + 2.0), 0.0, 0.75 * zoom(0));
                Wrapping::of(ItemId(0), ItemKind::Gift).draw(canvas, gift, Tint::NONE);
                let words = match breaks_left {
                    0 => "Not one more!".to_owned(),
                    1 => "1 break left".to_owned(),
                    _ => format!("{breaks_left} breaks left"),
                };
                let style = TextStyle::new(28.0, Rgb::WHITE).outlined().within(bar.w - 50.0);
                canvas.text(&words, bar.center() + Vec2::X * 10.0, style);
            }
            Reading::Advice(words, way) => {
                let width = canvas.text_width(words, 28.0) + 100.0;
                canvas.fill_box(centred(CENTRE, width, 46.0), 20.0, palette::NIGHT);
                canvas.text(words, CENTRE, TextStyle::new(28.0, palette::SNOW));
                if way != 0 {
                    let at = CENTRE + Vec2::X * way as f32 * (width / 2.0 - 26.0);
                    let placement = place(at, if way < 0 { 180.0 } else { 0.0 }, 1.2);
                    canvas.draw(picture!("effects/arrow"), placement, palette::GOLD);
                }
            }
        }
    }
}
