//! A session that reaches its room in memory, as in solo play.

use giftfall_shared::protocol::{ClientMessage, ErrorCode};
use giftfall_shared::room::{LocalRoom, Room};
use giftfall_shared::session::{
    Confirmed, ConnectionError, Prediction, Replay, SessionEvent, Status,
};
use giftfall_tests::simulated::{Pilot, join_as};

use crate::*;

struct Solo {
    room: LocalRoom,
    prediction: Prediction,
    pilot: Pilot,
    now: Duration,
}

impl Solo {
    fn new(name: &str, round_seconds: u16) -> Self {
        let now = seconds(3);
        Self {
            room: LocalRoom::new(now, join_as(&[name]), settings(round_seconds, 1)),
            prediction: Prediction::default(),
            pilot: Style::Planner(BotStrength::Hard).pilot(1),
            now,
        }
    }

    /// Five seconds after Ada has said that she is ready to play three bots.
    fn playing(round_seconds: u16, frame_time: Duration) -> Self {
        let mut solo = Self::new("Ada", round_seconds);
        solo.render(frame_time);
        solo.room.session.connection.record_rounds();
        solo.room.session.connection.send(&ClientMessage::SetBots(3));
        solo.room.session.connection.send(&ClientMessage::Ready(true));
        solo.assert_in_step_after(seconds(5), frame_time);
        assert_eq!(solo.confirmed().world.round.phase, Phase::Playing);
        solo
    }

    fn render(&mut self, after: Duration) {
        self.now += after;
        self.room.run_until(self.now);
        let connection = &mut self.room.session.connection;
        self.prediction.begin_frame(self.now, connection);
        while self.prediction.step(self.now, connection, &mut self.pilot) {}
        self.room.run_until(self.now);
    }

    #[track_caller]
    fn assert_in_step_after(&mut self, span: Duration, frame_time: Duration) {
        let end = self.now + span;
        while self.now < end {
            self.render(frame_time);
        }
        assert_eq!(self.room.session.status(), &Status::Connected);
        assert!(self.prediction.world().tick.since(self.confirmed().world.tick) <= 6);
        assert!((0..=4).contains(&self.room.session.connection.stats().slack_ticks));
    }

    fn confirmed(&self) -> &Confirmed {
        self.room.session.connection.confirmed().expect("the join was answered")
    }

    fn replay(&mut self) -> Replay {
        let notice = self.room.session.connection.poll_event();
        let Some(SessionEvent::Recording(round)) = notice else { panic!("{notice:?}") };
        Replay::read(&round.to_file(0)).expect("a recording plays")
    }
}

#[test]
fn at_any_frame_rate_no_input_is_late_and_the_round_is_recorded() {
    for frames_per_second in [30, 60, 144] {
        let frame_time = seconds(1) / frames_per_second;
        let mut solo = Solo::playing(30, frame_time);
        while solo.confirmed().world.round.phase == Phase::Playing {
            solo.assert_in_step_after(frame_time, frame_time);
        }
        let standings = solo.confirmed().info.standings.clone();
        assert!(standings.len() == 4 && standings.iter().all(|row| row.score > 0));
        assert_eq!(solo.replay().last.info.standings, standings);
    }
}

#[test]
fn while_the_window_stalls_the_round_goes_on_and_is_recorded_whole() {
    let frame_time = seconds(1) / 60;
    let mut solo = Solo::playing(90, frame_time);
    let before = solo.confirmed().world.tick;
    solo.render(seconds(40));
    assert!(solo.confirmed().world.tick.since(before).abs_diff(40 * 60) <= 2);
    solo.assert_in_step_after(seconds(1), frame_time);

    let before = solo.confirmed().world.tick;
    solo.render(seconds(24 * 3600));
    assert!(solo.confirmed().world.tick.since(before) < 11 * 3600, "a whole day was played");
    assert!(solo.replay().is_complete());
    solo.assert_in_step_after(seconds(2), frame_time);
}

#[test]
fn a_refusal_at_the_door_or_later_ends_the_session_with_its_reason() {
    let (nameless, mut idle) = (Solo::new("", 90), Solo::new("Ada", 90));
    idle.pilot = giftfall_tests::simulated::idle();
    idle.room.room = Room::new(settings(90, 1));
    for (mut solo, code) in [(nameless, ErrorCode::BadName), (idle, ErrorCode::Idle)] {
        (0..16).for_each(|_| solo.render(seconds(60)));
        let status = solo.room.session.status();
        assert!(
            matches!(status, Status::Failed(ConnectionError::Refused(why)) if why.is(code)),
            "{status:?}"
        );
    }
}

#[test]
fn the_results_wait_for_someone_who_plays_alone_however_long_they_take() {
    let mut solo = Solo::playing(10, seconds(1) / 60);
    (0..30).for_each(|_| solo.render(seconds(60)));
    assert_eq!(solo.room.session.status(), &Status::Connected);
    assert_eq!(solo.confirmed().world.round.phase, Phase::Results);
}
