//! The session's decisions, against scripted servers on a simulated clock.

use super::*;
use crate::protocol::wire;
use crate::protocol::{
    ClientMessage, MemberId, Refusal, ResumeToken, RoomChoice, RoomCode, SEAT_HOLD, SILENCE_LIMIT,
    ServerMessage, Welcome,
};
use crate::sim::PlayerId;

const TOKEN: ResumeToken = ResumeToken([7; 16]);

struct Driver {
    session: Session,
    now: Duration,
}

fn node(host: &str) -> Target {
    host.parse().unwrap()
}

fn redirect(host: &str) -> ServerMessage {
    ServerMessage::Redirect(node(host).websocket_url())
}

impl Driver {
    fn new(home: &str) -> Self {
        let join = Join { room: RoomChoice::Quick, seats: Default::default(), resume: None };
        Self { session: Session::new(Duration::ZERO, node(home), join, 1), now: Duration::ZERO }
    }

    /// In a room at `home`, whose welcome listed `others`.
    fn joined(others: &[&str]) -> Self {
        let mut driver = Self::new("home");
        driver.open();
        driver.welcome(others);
        driver
    }

    /// Waits for the next action that is not a message. `None` once the session is over.
    fn next_action(&mut self) -> Option<Action> {
        loop {
            match self.session.poll_action(self.now) {
                Some(Action::Send(_)) => {}
                Some(action) => return Some(action),
                None => {
                    self.now = self.now.max(self.session.next_timer()?);
                    self.session.handle_timeout(self.now);
                }
            }
        }
    }

    fn next_dial(&mut self) -> Option<Target> {
        match self.next_action()? {
            Action::Dial(target) => Some(target),
            Action::Abort => self.next_dial(),
            other => panic!("{other:?} came in place of a dial"),
        }
    }

    /// Answers the next dial, and returns the join that is sent.
    fn open(&mut self) -> Join {
        let target = self.next_dial().unwrap();
        self.session.handle_opened(self.now, target);
        let Some(Action::Send(bytes)) = self.session.poll_action(self.now) else { panic!() };
        let Some(Ok(ClientMessage::Join(join))) = wire::read_client(&bytes).next() else {
            panic!()
        };
        *join
    }

    fn receive(&mut self, sections: &[ServerMessage]) {
        let mut message = Vec::new();
        sections.iter().for_each(|section| section.write_to(&mut message));
        self.session.handle_message(self.now, &message);
    }

    fn welcome(&mut self, others: &[&str]) {
        self.receive(&[
            ServerMessage::Welcome(Welcome {
                room: RoomCode::from_random(1),
                member: MemberId(1),
                you: Default::default(),
                people: Default::default(),
                resume: TOKEN,
            }),
            ServerMessage::Rules(Box::default()),
            ServerMessage::Keyframe(Box::default()),
            ServerMessage::Nodes(others.iter().map(|host| node(host).websocket_url()).collect()),
        ]);
        assert_eq!(self.session.status(), &Status::Connected);
    }

    /// Fails every dial until the session gives up, and returns how many there were.
    fn fail_dials(&mut self, error: fn(Target) -> DialError) -> usize {
        let mut dials = 0;
        while let Some(target) = self.next_dial() {
            self.session.handle_dial_failed(self.now, &target, error(target.clone()));
            dials += 1;
        }
        dials
    }

    fn last_words(&self) -> String {
        match self.session.status() {
            Status::Failed(error) => error.to_string(),
            other => panic!("it has not failed, but is {other:?}"),
        }
    }
}

#[test]
fn a_first_join_is_tried_once_and_says_what_stopped_it() {
    let mut refused = Driver::new("home");
    assert_eq!(refused.fail_dials(DialError::Refused), 1);
    assert!(refused.last_words().starts_with("Nothing is listening at home:2412."));

    let mut unanswered = Driver::new("home");
    assert_eq!([unanswered.next_dial(), unanswered.next_dial()], [Some(node("home")), None]);
    assert_eq!(unanswered.now, DIAL_LIMIT);
    assert!(unanswered.last_words().starts_with("home:2412 did not answer."));

    let mut full = Driver::new("home");
    full.open();
    full.receive(&[ServerMessage::Refusal(Refusal::ServerFull)]);
    assert_eq!((full.next_dial(), full.last_words()), (None, Refusal::ServerFull.to_string()));
}

#[test]
fn a_driver_may_have_its_first_join_dialled_again_and_name_a_silence_itself() {
    let page = || {
        let dialling = Dialling { first_tries: 2, no_answer: DialError::Stalled };
        let Driver { session, now } = Driver::new("home");
        Driver { session: session.with_dialling(dialling), now }
    };
    assert_eq!(page().fail_dials(DialError::Blocked), 2);
    assert_eq!(page().fail_dials(DialError::NewerServer), 1);

    let mut hanging = page();
    assert_eq!(std::iter::from_fn(|| hanging.next_dial()).count(), 2);
    assert_eq!(hanging.last_words(), DialError::Stalled(node("home")).to_string());

    let mut hanging_once = page();
    hanging_once.next_dial();
    hanging_once.open();
    hanging_once.welcome(&[]);
}

#[test]
fn a_silent_socket_is_dropped_without_a_close_frame_and_the_seat_is_asked_back() {
    let mut driver = Driver::joined(&[]);
    assert_eq!((driver.next_action(), driver.now), (Some(Action::Abort), SILENCE_LIMIT));
    assert_eq!(driver.session.status(), &Status::Reconnecting);
    let join = driver.open();
    assert_eq!((join.room, join.resume), (RoomChoice::Code(RoomCode::from_random(1)), Some(TOKEN)));
    driver.welcome(&[]);
}

#[test]
fn only_leaving_an_open_socket_sends_a_close_frame() {
    let mut seated = Driver::joined(&[]);
    seated.session.leave();
    assert_eq!([seated.next_action(), seated.next_action()], [Some(Action::Close), None]);

    let mut dialling = Driver::new("home");
    let target = dialling.next_dial().unwrap();
    dialling.session.leave();
    dialling.session.handle_opened(dialling.now, target);
    assert_eq!([dialling.next_action(), dialling.next_action()], [Some(Action::Abort), None]);
    assert_eq!(dialling.session.status(), &Status::Left);
}

#[test]
fn a_resume_is_tried_for_as_long_as_the_seat_is_held_and_each_loss_counts_afresh() {
    let mut driver = Driver::joined(&[]);
    driver.session.handle_closed(driver.now);
    let mut refusals =
        [Refusal::RoomMoving, Refusal::Draining, Refusal::ServerFull].into_iter().cycle();
    while driver.now < SEAT_HOLD - Duration::from_secs(3) {
        driver.open();
        driver.receive(&[ServerMessage::Refusal(refusals.next().unwrap())]);
    }
    driver.open();
    driver.welcome(&[]);

    let lost = driver.now;
    driver.session.handle_closed(lost);
    assert!(driver.fail_dials(DialError::UpgradeDropped) > 15);
    assert!((SEAT_HOLD..SEAT_HOLD + Duration::from_secs(2)).contains(&(driver.now - lost)));
    assert!(driver.last_words().starts_with("The connection was lost. A proxy"));
}

#[test]
fn a_resume_that_can_never_succeed_is_not_repeated() {
    for (answer, words) in [
        (Refusal::SeatNotHeld, "This room does not know that token."),
        (
            Refusal::NoSuchRoom(RoomCode::from_random(1)),
            "The connection was lost, and the room has ended",
        ),
    ] {
        let mut driver = Driver::joined(&[]);
        driver.session.handle_closed(driver.now);
        driver.open();
        driver.receive(&[ServerMessage::Refusal(answer)]);
        assert_eq!(driver.next_dial(), None);
        assert!(driver.last_words().starts_with(words), "{}", driver.last_words());
    }
    let mut driver = Driver::joined(&[]);
    driver.session.handle_closed(driver.now);
    assert_eq!(driver.fail_dials(DialError::NewerServer), 1);
}

#[test]
fn a_redirect_is_followed_at_once_and_falls_back_on_the_other_nodes() {
    let mut driver = Driver::joined(&["b", "frozen"]);
    driver.receive(&[redirect("frozen")]);
    assert_eq!(driver.session.status(), &Status::Moving);
    for (turn, host) in (0..).zip(["frozen", "home", "b"]) {
        assert_eq!((driver.next_dial(), driver.now), (Some(node(host)), NODE_STAGGER * turn));
    }
    driver.session.handle_dial_failed(driver.now, &node("b"), DialError::Refused(node("b")));
    driver.session.handle_opened(driver.now, node("home"));
    driver.welcome(&[]);
}

#[test]
fn redirects_in_a_circle_or_away_from_tls_end_the_join() {
    let mut circling = Driver::new("home");
    for _ in 0..=MAX_REDIRECTS {
        circling.open();
        circling.receive(&[redirect("home")]);
    }
    assert!(circling.last_words().ends_with("check ws://home:2412/ws."));

    let mut secure = Driver::new("https://home");
    secure.open();
    secure.receive(&[redirect("plain")]);
    assert_eq!(secure.next_dial(), None);
    assert!(secure.last_words().contains("ws://plain"));
}

/// Seated, on a link that has just stalled three times.
fn stalling() -> Driver {
    let mut driver = Driver::joined(&[]);
    let welcome = driver.session.connection.confirmed().unwrap().welcome.clone();
    let you = [PlayerId(1)].into_iter().collect();
    driver.receive(&[
        ServerMessage::Welcome(Welcome { you, ..welcome }),
        ServerMessage::Rules(Box::default()),
        ServerMessage::Keyframe(Box::default()),
    ]);
    let stalls = &mut driver.session.connection.clock.stalls;
    (0..3).for_each(|second| stalls.note(Duration::from_secs(second), 0.0));
    stalls.update(driver.now, 0.0);
    driver
}

#[test]
fn a_backup_follows_one_redirect_at_once() {
    let mut driver = stalling();
    let mut to_the_room = Vec::new();
    redirect("owner").write_to(&mut to_the_room);
    for host in ["home", "owner"] {
        assert!(matches!(driver.next_action(), Some(Action::DialBackup(to)) if to == node(host)));
        driver.session.handle_backup_opened();
        let Some(Action::SendOnBackup(opening)) = driver.next_action() else { panic!() };
        let opening = wire::read_opening(&opening).unwrap();
        assert_eq!(opening, Some(ClientMessage::Backup(RoomCode::from_random(1), TOKEN)));
        driver.session.handle_backup_message(&to_the_room);
    }
    assert_eq!((driver.now, driver.session.status()), (Duration::ZERO, &Status::Connected));
    // Nothing more is dialled before the first socket falls silent.
    assert!(matches!(driver.next_action(), Some(Action::Abort)));
}
