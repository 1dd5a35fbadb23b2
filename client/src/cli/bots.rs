//! `giftfall bots`: bots that join a server as real clients, with no window.

use std::time::Duration;

use futures_util::future::join_all;
use giftfall_shared::bot::Bot;
use giftfall_shared::protocol::{
    BotStrength, ClientMessage, FRAME_INTERVAL, Join, Look, SeatRequest,
};
use giftfall_shared::session::{Prediction, Session, Status, Target};
use giftfall_shared::sim::Phase;
use tokio::time::{MissedTickBehavior, interval};

use crate::platform::System;
use crate::platform::desktop::network::SocketDriver;
use crate::platform::desktop::system::Os;
use crate::summary;

/// Plays for `duration`, or until interrupted. Fails, with the first reason, if any bot could not
/// get in or stay in.
pub fn run(
    target: &Target,
    count: u16,
    strength: BotStrength,
    duration: Option<Duration>,
) -> Result<(), String> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|error| format!("cannot start: {error}"))?;
    let drivers: Vec<_> = (1..=count).map(|number| driver(target, number)).collect();
    let deadline = duration.map(|duration| Os.now() + duration);
    let outcome = runtime.block_on(async {
        let mut playing = std::pin::pin!(join_all(drivers.iter().map(async |driver| {
            tokio::join!(driver.run(), play(driver, strength, deadline)).1
        })));
        tokio::select! {
            outcomes = &mut playing => outcomes,
            Ok(()) = tokio::signal::ctrl_c() => {
                drivers.iter().for_each(SocketDriver::leave);
                playing.await
            }
        }
    });
    runtime.shutdown_background();
    outcome.into_iter().collect()
}

fn driver(target: &Target, number: u16) -> SocketDriver {
    let seat = SeatRequest { name: format!("Robin {number}"), look: Look::default(), bot: true };
    let join =
        Join { room: target.room_choice(), seats: [seat].into_iter().collect(), resume: None };
    SocketDriver::new(Session::new(Os.now(), target.clone(), join, Os.random_seed()))
}

async fn play(
    driver: &SocketDriver,
    strength: BotStrength,
    deadline: Option<Duration>,
) -> Result<(), String> {
    let mut bot = Bot::of_strength(strength, Os.random_seed());
    let mut prediction = Prediction::default();
    let mut last_phase = None;
    let mut frames = interval(FRAME_INTERVAL / 2);
    frames.set_missed_tick_behavior(MissedTickBehavior::Skip);
    loop {
        frames.tick().await;
        // A bot that is still dialling goes on, so that it can say how that ended.
        if last_phase.is_some() && deadline.is_some_and(|deadline| Os.now() >= deadline) {
            driver.leave();
        }
        let mut session = driver.lock();
        match session.status() {
            Status::Left => return Ok(()),
            Status::Failed(error) => return Err(error.to_string()),
            _ => {}
        }
        let (connection, now) = (&mut session.connection, Os.now());
        let Some(room) = connection.confirmed() else { continue };
        let phase = room.world.round.phase;
        let has_ended =
            last_phase.replace(phase) == Some(Phase::Playing) && phase == Phase::Results;
        let result = has_ended.then(|| summary::line(room));
        let is_awaited = phase == Phase::Lobby
            || (phase == Phase::Results && room.cup().is_some_and(|cup| !cup.is_over));
        if is_awaited && !room.welcome.you.is_empty() && !room.is_ready() {
            connection.send(&ClientMessage::Ready(true));
        }
        prediction.begin_frame(now, connection);
        while prediction.step(now, connection, |world, rules, id| bot.input(world, rules, id)) {}
        drop(session);
        driver.flush();
        if let Some(line) = result {
            Os.print(&line);
        }
    }
}
