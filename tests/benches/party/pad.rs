//! From a press on a phone to the big screen's picture, with real sessions on simulated links.

use std::time::Duration;

use giftfall_shared::protocol::{Choice, ClientMessage, Join, MemberId, ResumeToken};
use giftfall_shared::room::{Protocol, RoomSettings};
use giftfall_shared::sim::{Direction, Mode, Movement, Phase, TICKS_PER_SECOND};
use giftfall_tests::report::{Report, percentile};
use giftfall_tests::simulated::{LinkProfile, Pilot, Simulation, idle, join_as};

use crate::{SIZES, row};

const LINK: LinkProfile = LinkProfile::steady(10);
const SEEDS: u64 = 12;
/// A press waits half a tick on average to be read, and the picture is up to a tick behind its world.
const UNSEEN_MS: f64 = 1.5 * 1000.0 / TICKS_PER_SECOND as f64;

/// Turns round every half second or so.
fn pacing(seed: u64) -> Pilot {
    let (mut random, mut sign, mut ticks_left) = (fastrand::Rng::with_seed(seed), 1, 0);
    Box::new(move |_, _, _| {
        if ticks_left == 0 {
            (sign, ticks_left) = (-sign, random.u32(25..40));
        }
        ticks_left -= 1;
        Movement { direction: Direction::from_sign(sign), run: false }.into()
    })
}

fn delays_ms(people: usize, seed: u64) -> Vec<f64> {
    let choice = Choice::single(Mode::Catch, "village");
    let mut sim = Simulation::new(RoomSettings { choice, ..RoomSettings::private(20, seed) });
    let screen = sim.join(&[], LINK, idle());
    sim[screen].send(ClientMessage::SetScreen(true));
    sim.run_for(Duration::from_secs(1));
    let token_of = |member: MemberId| ResumeToken(u128::from(member.0).to_le_bytes());
    for member in (2..people as u32 + 2).map(MemberId) {
        let join = join_as(&[&format!("Guest {}", member.0)]);
        assert_eq!(sim.room.join(&join, token_of(member), Protocol::Binary), Ok(member));
    }
    sim[screen].send(ClientMessage::Start);
    sim.run_to(Phase::Countdown);
    // Only one guest gets a session, once the deal has shown who is on the screen.
    let resume = sim.room.info().seats[0].member.map(token_of);
    let pad = sim.dial(Join { resume, ..join_as(&[]) }, LINK, pacing(seed));
    sim.run_to(Phase::Playing);
    sim[pad].send(ClientMessage::SetPad(true));
    let (player, start) = (sim[pad].player(), sim.now);
    sim.run_to(Phase::Results);

    let turns = |client| {
        let own = sim[client].seen.turns.iter().filter(move |turn| turn.1 == player);
        own.map(|turn| turn.0).filter(|&at| at > start)
    };
    let delay = |pressed| Some(turns(screen).find(|&shown| shown >= pressed)? - pressed);
    turns(pad).filter_map(delay).map(|delay| delay.as_secs_f64() * 1e3 + UNSEEN_MS).collect()
}

pub fn measure(report: &mut Report) {
    let mut delays =
        SIZES.map(|people| (0..SEEDS).flat_map(|seed| delays_ms(people, seed)).collect::<Vec<_>>());
    let mut at = |share| delays.each_mut().map(|delays| percentile(delays, share));
    row(report, "From a pad to the big screen on a 10 ms link, median in ms", at(0.5), Some(80.0));
    row(report, "The same, 99th percentile", at(0.99), None);
}
