//! `giftfall bots`: bots that join a server as real clients, with no window.

use std::time::Duration;

use futures_util::future::join_all;
use giftfall_shared::bot::Bot;
use giftfall_shared::protocol::{
    BotStrength, ClientMessage, FRAME_INTERVAL, Join, Look, SeatRequest,
};
use giftfall_shared::session::{Connection, Prediction};
use giftfall_shared::sim::Phase;
use tokio::time::{Instant, MissedTickBehavior, interval};

use crate::net::{Line, Status, Target};

pub struct Troupe {
    pub target: Target,
    pub count: u16,
    /// `None` plays until interrupted.
    pub duration: Option<Duration>,
    pub strength: BotStrength,
}

/// Fails, with the first reason, if any bot could not get in or stay in.
pub fn run(troupe: &Troupe) -> Result<(), String> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|error| format!("cannot start: {error}"))?;
    let outcome = runtime.block_on(async {
        let lines: Vec<_> =
            (1..=troupe.count).map(|number| Line::new(join(troupe, number))).collect();
        let deadline = troupe.duration.map(|duration| Instant::now() + duration);
        let mut playing = std::pin::pin!(join_all(lines.iter().map(|line| async move {
            tokio::join!(line.drive(&troupe.target), play(line, troupe.strength, deadline)).1
        })));
        tokio::select! {
            outcomes = &mut playing => outcomes,
            Ok(()) = tokio::signal::ctrl_c() => {
                lines.iter().for_each(Line::hang_up);
                playing.await
            }
        }
    });
    runtime.shutdown_background();
    outcome.into_iter().collect()
}

fn join(troupe: &Troupe, number: u16) -> Join {
    let seat = SeatRequest { name: format!("Robin {number}"), look: Look::default(), bot: true };
    Join { room: troupe.target.room_choice(), seats: [seat].into_iter().collect(), resume: None }
}

async fn play(line: &Line, strength: BotStrength, deadline: Option<Instant>) -> Result<(), String> {
    let mut player = BotPlayer {
        bot: Bot::of_strength(strength, crate::random_seed()),
        prediction: Prediction::default(),
        phase: None,
    };
    let mut frames = interval(FRAME_INTERVAL / 2);
    frames.set_missed_tick_behavior(MissedTickBehavior::Skip);
    while !line.is_hung_up() {
        let now = frames.tick().await;
        // A bot that is still dialling goes on, so that it can say how that ended.
        if player.phase.is_some() && deadline.is_some_and(|deadline| now >= deadline) {
            line.hang_up();
        }
        line.with(|state, now| match &state.status {
            Status::Failed(reason) => Err(reason.clone()),
            _ => {
                player.frame(&mut state.connection, now);
                Ok(())
            }
        })?;
    }
    Ok(())
}

struct BotPlayer {
    bot: Bot,
    prediction: Prediction,
    phase: Option<Phase>,
}

impl BotPlayer {
    fn frame(&mut self, connection: &mut Connection, now: Duration) {
        let Some(confirmed) = connection.confirmed() else { return };
        let phase = confirmed.world.round.phase;
        if self.phase.replace(phase) == Some(Phase::Playing) && phase == Phase::Results {
            crate::announce(crate::result_line(confirmed));
        }
        let is_seated = !confirmed.welcome.you.is_empty();
        if phase == Phase::Lobby && is_seated && !confirmed.is_ready() {
            connection.send(&ClientMessage::Ready(true));
        }
        self.prediction.begin_frame(now, connection);
        while self
            .prediction
            .step(now, connection, |world, rules, id| self.bot.input(world, rules, id))
        {}
    }
}
