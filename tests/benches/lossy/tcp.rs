//! Rooms on the real server, with half of each room's bots at the far end of a [`Cable`].

use std::sync::OnceLock;
use std::time::Duration;

use giftfall::platform::System;
use giftfall::platform::desktop::network::SocketDriver;
use giftfall::platform::desktop::system::Os;
use giftfall_shared::bot::Bot;
use giftfall_shared::protocol::{
    BotStrength, Choice, ClientMessage, FRAME_INTERVAL, Join, RoomChoice, RoomCode,
};
use giftfall_shared::session::{Prediction, Session, Status, Target};
use giftfall_shared::sim::{MAX_PLAYERS, Phase};
use giftfall_tests::real::{Machine, Server, program};
use giftfall_tests::simulated::{LinkProfile, join_as};
use tokio::time::{MissedTickBehavior, interval, sleep};

use crate::relay::{ADDRESSES, Cable};
use crate::tally::{LOBBY_TIME, Outcome, Round};

/// With more, two cores would be busy enough to delay the bots themselves.
const ROOMS: usize = 32;
const ROOM_SPACING: Duration = Duration::from_millis(150);

/// At least `rounds` of them.
pub fn play(choice: &Choice, link: LinkProfile, rounds: usize) -> Vec<Round> {
    let machines = [Machine::boot(), Machine::boot()];
    let _cable = Cable::between(machines.each_ref(), link);
    let server = machines[0].within(|| {
        Server::launch(program("giftfall-server").args([
            "--listen",
            &format!("{}:0", ADDRESSES[0]),
            "--threads=1",
            "--max-players-per-address=1000",
            "--max-rooms-per-address=1000",
        ]))
    });
    let rooms = Rooms {
        server: server.address.to_string().parse().unwrap(),
        choice,
        codes: (0..ROOMS.min(rounds)).map(|_| OnceLock::new()).collect(),
        rounds_each: rounds.div_ceil(ROOMS),
    };
    let [near, far] = std::thread::scope(|scope| {
        let (machines, rooms) = (&machines, &rooms);
        let sides = [0, 1].map(|end| scope.spawn(move || machines[end].within(|| rooms.side(end))));
        sides.map(|side| side.join().unwrap())
    });
    let half = |bots: &[Vec<Outcome>], round| bots.iter().map(move |bot| bot[round]).collect();
    let rooms = near.chunks(MAX_PLAYERS / 2).zip(far.chunks(MAX_PLAYERS / 2));
    let rounds_of = |(near, far): (&[Vec<_>], &[Vec<_>])| -> Vec<_> {
        let round = |round| Round { near: half(near, round), far: half(far, round) };
        (0..near[0].len()).map(round).collect()
    };
    rooms.flat_map(rounds_of).collect()
}

struct Rooms<'a> {
    server: Target,
    choice: &'a Choice,
    codes: Vec<OnceLock<RoomCode>>,
    rounds_each: usize,
}

impl Rooms<'_> {
    /// Runs one machine's bots. Returns each one's rounds.
    fn side(&self, end: usize) -> Vec<Vec<Outcome>> {
        let seats = (0..self.codes.len())
            .flat_map(|room| (0..MAX_PLAYERS / 2).map(move |seat| (room, seat)));
        let bots = seats.map(|(room, seat)| self.bot(room, seat == 0 && end == 0));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(futures_util::future::join_all(bots))
    }

    async fn bot(&self, room: usize, is_host: bool) -> Vec<Outcome> {
        // Rooms start apart, or all of their downpours would come at once.
        sleep(ROOM_SPACING * room as u32).await;
        while !is_host && self.codes[room].get().is_none() {
            sleep(ROOM_SPACING).await;
        }
        // So that seats, and with them the places in the line-up, go to either side by chance.
        sleep(Duration::from_millis(fastrand::u64(..2000))).await;
        let code = self.codes[room].get().map_or(RoomChoice::New, |&code| RoomChoice::Code(code));
        let join = Join { room: code, ..join_as(&["Bot"]) };
        let session = Session::new(Os.now(), self.server.clone(), join, fastrand::u64(..));
        let driver = SocketDriver::new(session);
        let playing = async {
            let outcomes = self.play(&driver, is_host.then_some(&self.codes[room])).await;
            driver.leave();
            outcomes
        };
        tokio::join!(driver.run(), playing).1
    }

    async fn play(
        &self,
        driver: &SocketDriver,
        hosted: Option<&OnceLock<RoomCode>>,
    ) -> Vec<Outcome> {
        let mut bot = Bot::of_strength(BotStrength::Hard, fastrand::u64(..));
        let (mut prediction, mut outcomes, mut began) = (Prediction::default(), Vec::new(), None);
        let ready_at = Os.now() + LOBBY_TIME;
        let mut frames = interval(FRAME_INTERVAL / 2);
        frames.set_missed_tick_behavior(MissedTickBehavior::Skip);
        while outcomes.len() < self.rounds_each {
            frames.tick().await;
            let mut session = driver.lock();
            assert!(!matches!(session.status(), Status::Failed(..)), "{:?}", session.status());
            let (connection, now) = (&mut session.connection, Os.now());
            let Some(room) = connection.confirmed() else { continue };
            let is_full = room.info.seats.is_full();
            match room.world.round.phase {
                Phase::Playing => drop(began.get_or_insert(connection.stats())),
                Phase::Results => {
                    outcomes.extend(began.take().map(|began| Outcome::of(connection, began)))
                }
                _ if hosted.is_some_and(|code| code.set(room.welcome.room).is_ok()) => {
                    connection.send(&ClientMessage::Choose(Box::new(self.choice.clone().into())));
                }
                _ => {}
            }
            let room = connection.confirmed().unwrap();
            let is_awaited = matches!(room.world.round.phase, Phase::Lobby | Phase::Results);
            if is_full && is_awaited && now >= ready_at && !room.is_ready() {
                connection.send(&ClientMessage::Ready(true));
            }
            prediction.begin_frame(now, connection);
            while prediction.step(now, connection, |world, rules, id| bot.input(world, rules, id)) {
            }
            drop(session);
            driver.flush();
        }
        outcomes
    }
}
