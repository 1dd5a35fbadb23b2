//! Walking, running, jumping and stamina, on whatever the arena has to stand on.

use super::{
    Accel, Axis, Chimney, Direction, Input, Length, Meter, MoveRules, Platform, Player, Rules,
    Slide, Speed, Tick, sliding,
};

/// A heavy load slows its owner only after their client has heard of the catch. Otherwise their own
/// movement would hang on who won it.
const SLOWS_AFTER_TICKS: u32 = 30;
/// A cloud keeps this far below the top of the picture, and gets there at this speed.
const CLOUD_BELOW_THE_SKY: Length = Length::units(270);
const CLOUD_RISE: Speed = Speed(700);
/// What a rising lift may add to a jump. With more, a player could leave the picture.
const MOST_LIFT_BOOST: Speed = Speed(300);
/// What a stack's speed gains on its carrier's in a tick, and what a landing adds to its lag.
const LOAD_SETTLING: Speed = Speed(12);
const LANDING_JOLT: Speed = Speed(330);

/// Moves one player by one tick. It reads nothing else in the world, so a client's prediction of
/// its own movement is exact until something hits it.
pub fn move_player(player: &mut Player, input: Input, tick: Tick, rules: &Rules) {
    player.movement = input.movement;
    if player.is_out() {
        return ride_a_cloud(player, rules);
    }
    let input = if player.is_staggered(tick) { Input::default() } else { input };
    let footing = (!player.is_airborne()).then(|| rules.arena.stance(player, tick));
    if player.slide == Slide::Upright {
        player.face(input.movement.direction);
    }
    sliding::advance(player, input, footing.as_ref(), tick, rules);
    match &footing {
        Some(footing) => push_off(player, input, footing, tick, rules),
        None => steer_in_the_air(player, input, rules),
    }
    ride_chimneys(player, tick, rules);

    let from = player.y.position;
    player.x.coast();
    player.y.coast();
    player.stamina.coast();
    stop_at_walls(&mut player.x, rules);
    find_support(player, from, tick, rules);
    settle_stamina(player, &rules.moving);
    carry_the_load(player, from);
}

/// A stack's speed follows its carrier's at a steady rate, and so costs little on the wire.
fn carry_the_load(player: &mut Player, from: Length) {
    if player.load_speed.is_none() {
        return;
    }
    let (lag, has_landed) =
        (player.load_lag(), player.y.position < from && player.y.velocity == Speed::ZERO);
    let way = if lag == Speed::ZERO { player.facing.sign() } else { lag.signum() };
    let lag = if has_landed { lag + LANDING_JOLT * way } else { lag };
    let gain = (-lag).clamp(-LOAD_SETTLING, LOAD_SETTLING);
    player.load_speed = Some(Meter { level: (player.x.velocity + lag + gain).0, per_tick: gain.0 });
}

fn ride_a_cloud(player: &mut Player, rules: &Rules) {
    let (direction, grip) = (player.movement.direction, rules.moving.acceleration);
    player.face(direction);
    let shortfall = rules.moving.run_speed * direction.sign() - player.x.velocity;
    player.x.acceleration = Accel(shortfall.0).min(grip).max(-grip);
    let below = rules.arena.sky - CLOUD_BELOW_THE_SKY - player.y.position;
    player.y.velocity = Speed(below.0).clamp(-CLOUD_RISE, CLOUD_RISE);
    (player.y.acceleration, player.stamina.per_tick) = (Accel::ZERO, 0);
    player.x.coast();
    player.y.coast();
    stop_at_walls(&mut player.x, rules);
}

/// A tick that begins on the feet, or on the belly.
fn push_off(player: &mut Player, input: Input, footing: &Platform, tick: Tick, rules: &Rules) {
    let (moving, carry) = (&rules.moving, footing.carry(tick));
    // A lift that starts or stops takes its rider along at once.
    player.x.velocity += carry.x - footing.carry(tick.before(1)).x;
    player.y.velocity = carry.y;

    let is_upright = player.slide == Slide::Upright;
    let direction = if is_upright { input.movement.direction } else { Direction::Still };
    let running = input.movement.run && direction != Direction::Still && !player.status.exhausted;
    let speed = player.top_speed(running, tick, rules) * direction.sign();
    let grip = player.grip(footing, rules);
    player.x.acceleration = Accel((carry.x + speed - player.x.velocity).0).min(grip).max(-grip);
    player.stamina.per_tick = match running {
        true => moving.stamina_drain_per_tick.wrapping_neg(),
        false => moving.stamina_refill_per_tick,
    };

    if input.jump && is_upright && player.has_stamina_to_jump(rules) {
        player.launch(moving.jump_speed + carry.y.clamp(Speed::ZERO, MOST_LIFT_BOOST), rules);
        player.stamina.level = player.stamina.level.saturating_sub(moving.jump_stamina);
    }
}

/// A player can gain a walk's speed in the air, and gets no rest there.
fn steer_in_the_air(player: &mut Player, input: Input, rules: &Rules) {
    let way = if player.slide == Slide::Upright { input.movement.direction.sign() } else { 0 };
    let shortfall = (rules.moving.walk_speed - player.x.velocity * way).max(Speed::ZERO);
    player.x.acceleration = Accel(shortfall.0).min(rules.footing.air_grip) * way;
    player.stamina.per_tick = 0;
}

fn ride_chimneys(player: &mut Player, tick: Tick, rules: &Rules) {
    for chimney in &rules.arena.chimneys {
        if chimney.blows_on(player.position(), Chimney::REACH, tick) {
            let speed =
                rules.moving.speed_to_rise(chimney.foot.y + chimney.rise - player.y.position);
            // Someone who is already on their way up coasts, which costs nothing on the wire.
            if player.y.velocity < speed.percent(90) {
                player.launch(speed, rules);
                player.slide = Slide::Upright;
            }
        }
    }
}

fn find_support(player: &mut Player, from: Length, tick: Tick, rules: &Rules) {
    let Some(platform) = rules.arena.support(player, from, tick) else {
        player.y.acceleration = -rules.moving.gravity;
        return;
    };
    player.y = Axis { velocity: platform.carry(tick).y, ..Axis::at(platform.y) };
    if let Some(rise) = platform.trampoline {
        player.launch(rules.moving.speed_to_rise(rise), rules);
        player.slide = Slide::Upright;
    }
}

impl MoveRules {
    /// What a trampoline or a chimney gives, to throw a player so high.
    pub fn speed_to_rise(&self, height: Length) -> Speed {
        let product = i64::from(self.gravity.0) * i64::from(height.0);
        Speed(product.saturating_mul(2).max(0).isqrt() as i32)
    }
}

fn stop_at_walls(x: &mut Axis, rules: &Rules) {
    let margin = rules.catching.half_width;
    let inside = x.position.max(margin).min(rules.arena.width - margin);
    if inside != x.position {
        *x = Axis::at(inside);
    }
}

fn settle_stamina(player: &mut Player, rules: &MoveRules) {
    let stamina = &mut player.stamina;
    if stamina.level <= 0 {
        stamina.level = 0;
        player.status.exhausted = true;
    } else if stamina.level >= rules.stamina_unlock {
        player.status.exhausted = false;
    }
    if stamina.level >= rules.stamina_full {
        stamina.level = rules.stamina_full;
        stamina.per_tick = 0;
    }
}

impl Player {
    pub fn top_speed(&self, is_running: bool, tick: Tick, rules: &Rules) -> Speed {
        let speed = if is_running { rules.moving.run_speed } else { rules.moving.walk_speed };
        self.slowed(speed, tick, rules)
    }

    /// Takes all that [`move_player`] changes.
    pub fn take_motion_of(&mut self, other: &Self) {
        let &Self { x, y, stamina, movement, facing, slide, .. } = other;
        let load_speed = self.load_speed.map(|own| other.load_speed.unwrap_or(own));
        *self = Self { x, y, stamina, movement, facing, slide, load_speed, ..*self };
        self.status.exhausted = other.status.exhausted;
    }

    /// How much faster to the right their stack is going than they are.
    pub fn load_lag(&self) -> Speed {
        self.load_speed.map_or(Speed::ZERO, |speed| Speed(speed.level) - self.x.velocity)
    }

    pub fn has_stamina_to_jump(&self, rules: &Rules) -> bool {
        !self.status.exhausted && self.stamina.level >= rules.moving.jump_stamina
    }

    pub fn is_slowed(&self, tick: Tick) -> bool {
        self.status.slow_from.is_some_and(|from| tick >= from)
    }

    pub(super) fn set_slowed(&mut self, is_laden: bool, tick: Tick) {
        let from = self.status.slow_from.unwrap_or(tick.after(SLOWS_AFTER_TICKS));
        self.status.slow_from = is_laden.then_some(from);
    }

    pub(super) fn slowed(&self, speed: Speed, tick: Tick, rules: &Rules) -> Speed {
        if self.is_slowed(tick) { speed.percent(rules.moving.slowed_percent) } else { speed }
    }

    /// Turns them, unless the direction is `Still`.
    pub fn face(&mut self, direction: Direction) {
        if direction != Direction::Still {
            self.facing = direction;
        }
    }

    /// How quickly they can change their speed on `footing`.
    pub fn grip(&self, footing: &Platform, rules: &Rules) -> Accel {
        match (rules.sliding.filter(|_| self.is_gliding()), footing.ice) {
            (Some(sliding), true) => sliding.friction.percent(50),
            (Some(sliding), false) => sliding.friction,
            (None, true) => rules.footing.ice_grip,
            (None, false) => rules.moving.acceleration,
        }
    }

    pub(super) fn launch(&mut self, speed: Speed, rules: &Rules) {
        self.y.velocity = speed;
        self.y.acceleration = -rules.moving.gravity;
        self.stamina.per_tick = 0;
    }
}
