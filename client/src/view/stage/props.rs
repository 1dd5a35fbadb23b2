//! Items in flight, each with a forecast of where it will land.

use giftfall_shared::sim::{
    Item, ItemKind, Landing, Point, Rules, Tick, bell_struck, fly, next_landing,
};
use glam::{Affine2, Vec2, vec2};

use super::parcels;
use crate::art::{Dyes, Rgb, picture};
use crate::avatar::{Spring, TICK_SECONDS, ik, lerp};
use crate::paint::{Canvas, Detail, Tint, palette, place};
use crate::view::Wrapping;
use crate::view::maths::{floor_line, stretch};
use crate::viewport::ground;

pub(super) const POWER_LIGHT: Rgb = Rgb::hex(0x8ff5e0);

#[derive(Debug)]
pub(super) struct Prop {
    pub item: Item,
    pub wrapping: Wrapping,
    pub position: Vec2,
    previous: Vec2,
    /// Fades out, for an item that re-enters its flight from somebody's hands.
    offset: Vec2,
    degrees: [f32; 2],
    pub squash: Spring,
    age: f32,
    /// The tick that `item` is of.
    tick: Tick,
    /// Once it has been worked out: where it will land, if it does.
    forecast: Option<Option<Landing>>,
    /// It was thrown by the side of everyone at this machine, and cannot hit them.
    pub is_friendly: bool,
    pub is_hot: bool,
    /// Which of the arena's bells it has struck on this tick.
    pub struck_bell: Option<usize>,
    /// Most of what flies is of its kind, and so it is no news that it can hit.
    is_staple: bool,
    /// How large it is, if it is coal that burns its way down.
    fireball: Option<f32>,
    /// Above this it is out of the picture.
    top: f32,
}

impl Prop {
    /// It appears at `position`, and glides from there to its `flight`.
    pub fn new(item: Item, position: Vec2, flight: Vec2, rules: &Rules) -> Self {
        Self {
            item,
            wrapping: Wrapping::in_round(item.id, item.kind, rules),
            position,
            previous: position,
            offset: position - flight,
            degrees: [0.0; 2],
            squash: Spring::new(5.0, 0.3),
            age: 0.0,
            tick: Tick::default(),
            forecast: None,
            is_friendly: false,
            is_hot: false,
            struck_bell: None,
            is_staple: item.kind == rules.spawning.staple,
            fireball: (item.kind == ItemKind::Coal && rules.items.coal_is_steady)
                .then(|| 1.0 + rules.hits.coal_reach.to_units() / rules.items.radius.to_units()),
            top: floor_line(rules.arena.sky),
        }
    }

    pub fn tick(&mut self, item: Item, position: Vec2, tick: Tick, rules: &Rules) {
        self.update_forecast(&item, tick, rules);
        self.struck_bell = bell_struck(&item, self.item.position(), rules);
        (self.item, self.tick) = (item, tick);
        self.age += TICK_SECONDS;
        self.offset *= 0.75;
        self.previous = self.position;
        self.position =
            position.min(vec2(f32::MAX, ground() - rules.items.radius.to_units())) + self.offset;
        self.squash.tick(0.0);

        let (quirk, angle) = (self.wrapping.quirk, self.degrees[1]);
        let sway = |hertz: f32| (self.age * hertz * std::f32::consts::TAU + quirk * 3.0).sin();
        let rolling = (self.position.x - self.previous.x) * 1.6;
        let next = match item.kind {
            _ if item.state.parachute => 9.0 * sway(0.55),
            ItemKind::Bundle | ItemKind::Golden | ItemKind::Power(_) => 11.0 * sway(0.7),
            ItemKind::Parcel => 14.0 * sway(0.9),
            ItemKind::Coal => angle + 2.0 + quirk,
            ItemKind::Ornament if item.thrower().is_some() => angle + rolling,
            ItemKind::Ornament => 24.0 * sway(0.8),
            ItemKind::Gift => {
                let tumble = quirk.signum() * lerp(0.35, 1.1, quirk.abs());
                angle + rolling + tumble * if item.state.landings > 0 { -2.4 } else { 1.0 }
            }
        };
        self.degrees = [angle, next];
    }

    /// A forecast takes hundreds of steps, and holds for as long as the item follows them.
    fn update_forecast(&mut self, item: &Item, tick: Tick, rules: &Rules) {
        let mut expected = self.item;
        fly(&mut expected, tick, rules);
        let is_ahead = |landing: Option<Landing>| landing.is_none_or(|landing| landing.tick > tick);
        if !item.is_in_sight(rules) || (item.thrower().is_some() && item.state.landings > 0) {
            self.forecast = None;
        } else if expected != *item || !self.forecast.is_some_and(is_ahead) {
            self.forecast = Some(next_landing(*item, tick, rules));
        }
    }

    /// Where it will land, and in how many ticks.
    pub fn landing(&self) -> Option<(Point, u32)> {
        self.forecast?.map(|landing| (landing.at, landing.tick.since(self.tick)))
    }

    /// The height in the picture at which it will land.
    pub fn landing_floor(&self) -> Option<f32> {
        self.forecast?.map(|landing| floor_line(landing.at.y))
    }

    /// A window taller than 16:9 shows sky above the arena, where items fade in.
    pub fn opacity(&self, at: Vec2) -> f32 {
        (at.y - self.top + 50.0) / 24.0
    }

    pub fn drawn_position(&self, blend: f32) -> Vec2 {
        self.previous.lerp(self.position, blend)
    }

    pub fn draw(&self, canvas: &mut Canvas, blend: f32, seconds: f32) {
        let at = self.drawn_position(blend);
        let opacity = self.opacity(at);
        if opacity <= 0.0 {
            return;
        }
        if let Some(scale) = self.fireball {
            return draw_fireball(canvas, at, scale, opacity, seconds + self.wrapping.quirk);
        }
        let (tint, is_a_threat) = (
            Tint::NONE.faded(opacity),
            self.item.is_harmful() && !self.is_friendly && !self.is_staple,
        );
        let halo = match self.item.kind {
            ItemKind::Bundle | ItemKind::Golden => Some((palette::GOLD.glowing(0.6), 3.0)),
            _ if is_a_threat => Some((palette::EMBER.glowing(0.62), 2.0)),
            ItemKind::Ornament => Some((self.wrapping.dyes.main.glowing(0.4), 1.6)),
            ItemKind::Power(_) => Some((POWER_LIGHT.glowing(0.7), 2.8)),
            ItemKind::Gift if self.item.thrower().is_some() => {
                Some((palette::GOLD.glowing(0.8), 2.6))
            }
            ItemKind::Gift | ItemKind::Coal | ItemKind::Parcel => None,
        };
        if canvas.detail > Detail::Least {
            if let Some((light, size)) = halo {
                canvas.stamp(picture!("effects/glow"), at, size, light.faded(opacity));
            }
            self.draw_streaks(canvas, at, opacity);
        }
        if is_a_threat {
            let size = if self.item.kind == ItemKind::Coal { 1.15 } else { 0.72 };
            canvas.draw(picture!("effects/warning"), place(at, seconds * 120.0, size), tint);
        }

        let squash = self.squash.value.clamp(-0.1, 0.35);
        let body = Affine2::from_translation(at + Vec2::Y * squash * 24.0)
            * Affine2::from_scale(vec2(1.0 + squash, 1.0 - squash))
            * place(Vec2::ZERO, lerp(self.degrees[0], self.degrees[1], blend), 1.0);
        if self.item.state.parachute {
            let stripes = Dyes::new(palette::BERRY, palette::SNOW);
            canvas.draw_dyed(picture!("items/parachute"), &stripes, body, tint);
        }
        if self.item.kind == ItemKind::Parcel {
            return parcels::draw(canvas, body, self.is_hot, opacity, seconds);
        }
        self.wrapping.draw(canvas, body, tint);
        match self.item.kind {
            ItemKind::Power(_) => {
                canvas.stamp(picture!("effects/wave"), at, 1.35, POWER_LIGHT.faded(opacity));
            }
            ItemKind::Golden => {
                for turn in [0.0, 2.1, 4.2] {
                    let glint = at + Vec2::from_angle(seconds * 2.0 + turn) * 48.0;
                    canvas.stamp(
                        picture!("effects/sparkle"),
                        glint,
                        1.0,
                        palette::GOLD.faded(opacity),
                    );
                }
            }
            _ => {}
        }
    }

    fn draw_streaks(&self, canvas: &mut Canvas, at: Vec2, opacity: f32) {
        let velocity = vec2(self.item.x.velocity.0 as f32, -(self.item.y.velocity.0 as f32));
        let strength = ((velocity.length() - 300.0) / 700.0).min(0.45) * opacity;
        if strength > 0.0 {
            let wake = place(at, ik::angle(velocity), 1.0);
            for offset in [vec2(-11.0, -34.0), vec2(10.0, -44.0)] {
                let placement = wake * Affine2::from_translation(offset);
                canvas.draw(picture!("effects/streak"), placement, palette::SNOW.faded(strength));
            }
        }
    }
}

/// A lump of coal with flames above it.
pub(super) fn draw_fireball(canvas: &mut Canvas, at: Vec2, scale: f32, opacity: f32, seconds: f32) {
    let (tint, flicker) = (Tint::NONE.faded(opacity), (seconds * 17.0).sin());
    let flames =
        stretch(at, vec2(if flicker < 0.0 { -1.0 } else { 1.0 }, 0.92 + 0.08 * flicker) * scale);
    canvas.draw(picture!("effects/flame"), flames, tint);
    canvas.draw(picture!("items/coal"), place(at, seconds * 90.0, scale), tint);
}

#[cfg(test)]
mod tests {
    use giftfall_shared::sim::{ItemId, Length, Mode, Origin, Speed, Velocity, catalogue};

    use super::*;

    #[test]
    fn a_kept_forecast_is_the_fresh_one_through_gusts_bounces_and_a_push() {
        for arena in &catalogue().arenas {
            let rules = Rules::new(Mode::Catch, arena, None);
            let at = Point { x: Length::units(400), y: rules.arena.sky };
            let (id, still) = (ItemId(3), Velocity::default());
            let mut item = Item::new(id, ItemKind::Gift, Origin::Sky, at, still, &rules);
            let mut prop = Prop::new(item, Vec2::ZERO, Vec2::ZERO, &rules);
            for tick in (1..300).map(Tick) {
                fly(&mut item, tick, &rules);
                if tick == Tick(40) {
                    item.x.velocity = Speed(50);
                }
                prop.tick(item, Vec2::ZERO, tick, &rules);
                assert_eq!(prop.forecast, Some(next_landing(item, tick, &rules)), "{tick:?}");
            }
        }
    }
}
