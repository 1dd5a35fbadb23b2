//! Walking, running, jumping and stamina.

use super::{
    ARENA_WIDTH, Accel, Axis, Direction, Input, Length, MoveRules, Player, Rules, Speed, Tick,
};

/// Moves one player by one tick. It reads nothing else in the world, so a client's prediction of
/// its own movement is exact until something hits it.
pub fn move_player(player: &mut Player, input: Input, tick: Tick, rules: &Rules) {
    let moving = &rules.moving;
    player.movement = input.movement;
    let input = if player.is_staggered(tick) { Input::default() } else { input };

    if player.is_airborne() {
        // No steering in the air, and no rest either.
        player.x.acceleration = Accel::ZERO;
        player.stamina.per_tick = 0;
    } else {
        let direction = input.movement.direction;
        let running =
            input.movement.run && direction != Direction::Still && !player.status.exhausted;
        let speed = if running { moving.run_speed } else { moving.walk_speed };
        let shortfall = speed * direction.sign() - player.x.velocity;
        player.x.acceleration =
            Accel(shortfall.0).min(moving.acceleration).max(-moving.acceleration);
        player.stamina.per_tick = if running {
            moving.stamina_drain_per_tick.wrapping_neg()
        } else {
            moving.stamina_refill_per_tick
        };
        if input.jump && !player.status.exhausted && player.stamina.level >= moving.jump_stamina {
            player.y.velocity = moving.jump_speed;
            player.y.acceleration = -moving.gravity;
            player.stamina.level = player.stamina.level.saturating_sub(moving.jump_stamina);
            player.stamina.per_tick = 0;
        }
    }

    player.x.coast();
    player.y.coast();
    player.stamina.coast();
    if player.y.position <= Length::ZERO {
        player.y = Axis::default();
    }
    stop_at_walls(&mut player.x, rules.catching.half_width);
    settle_stamina(player, moving);
}

fn stop_at_walls(x: &mut Axis, margin: Length) {
    let inside = x.position.max(margin).min(ARENA_WIDTH - margin);
    if inside != x.position {
        *x = Axis { position: inside, velocity: Speed::ZERO, acceleration: Accel::ZERO };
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
