//! The scenes of a party's big screen, from the first arrivals to the lobby after a cup.

use giftfall::art::library;
use giftfall_shared::protocol::json::JsonRequest;
use giftfall_shared::protocol::{BotStrength, Choice, ClientMessage, Look, MemberId, ResumeToken};
use giftfall_shared::room::Protocol;
use giftfall_shared::sim::{Length, Mode, Phase, TICKS_PER_SECOND};

use super::{Display, KeyUse, Rig};
use crate::simulated::{Pilot, fidget, join_as};
use crate::tournament::Style;

/// Each display, with how many come to its party.
pub const BIG_SCREENS: [(Display, usize); 8] = {
    const fn at(width: f32, height: f32) -> Display {
        Display::desk(width, height)
    }
    [
        (Display::LARGE, 9),
        (Display::LARGE, 25),
        (Display::LARGE, 64),
        (Display::LARGE, 200),
        (at(1280.0, 720.0), 40),
        (at(1280.0, 720.0), 256),
        (at(1024.0, 768.0), 256),
        (Display::SMALL, 130),
    ]
};

/// Mostly what an office would type, with the longest and the widest that there can be.
const NAMES: &str = "Anna,Ben,Chloe,Grandma Margaret,Dmitri,Esra,Femi,WWWWWWWWWWWWWWWW,Greta,Hiro,\
    Ines,Jonas,Александра-Мария,Kofi,Lena,Mateo,Noor,Olga,Priya,Quentin,Rosa,Sven,Tariq,Uma,Viktor,\
    Wen,Ximena,Yusuf,Zoe,Ζωή 🎁,Christopher,Bea,Uncle Bob,Maximilian,Jo,Sam,{ $name },Aoife,Luca,Maya";

struct Guest {
    member: MemberId,
    /// Off the screen they only fidget, which is far cheaper.
    on_screen: Pilot,
    off_screen: Pilot,
}

/// A game that has become the big screen, and the people at its party.
pub struct BigScreenParty {
    pub rig: Rig,
    guests: Vec<Guest>,
    random: fastrand::Rng,
}

impl BigScreenParty {
    pub fn new(display: Display) -> Self {
        let mut rig = Rig::new(display, "Television");
        rig.open_a_room();
        rig.party().order(ClientMessage::SetScreen(true));
        rig.wait(0.5);
        Self { rig, guests: Vec::new(), random: fastrand::Rng::with_seed(1) }
    }

    pub fn arrive(&mut self, name: &str) -> MemberId {
        let (number, mut join) = (self.guests.len() as u64 + 1, join_as(&[name]));
        join.seats[0].look = Look { seed: self.random.u32(..), choices: Vec::new() };
        for slot in ["hat", "build", "face"] {
            let choice = self.random.choice(library().wardrobe.choices(slot));
            join.seats[0].look.choose(slot, choice.as_deref());
        }
        let token = ResumeToken(u128::from(number).to_le_bytes());
        let member = self.rig.party().room().join(&join, token, Protocol::Binary).unwrap();
        let on_screen = Style::Planner(BotStrength::Hard).pilot(number);
        self.guests.push(Guest { member, on_screen, off_screen: fidget(number) });
        member
    }

    /// Two in three say that they are ready.
    pub fn fill_up_to(&mut self, people: usize) {
        for index in self.guests.len()..people {
            let member = self.arrive(NAMES.split(',').cycle().nth(index).unwrap());
            self.send(member, ClientMessage::Ready(index % 3 != 0));
        }
    }

    pub fn send_everyone_home(&mut self) {
        self.guests.drain(..).for_each(|guest| self.rig.party().room().leave(guest.member));
    }

    fn send(&mut self, member: MemberId, message: ClientMessage) {
        self.rig.party().room().handle(member, JsonRequest::Common(message));
    }

    pub fn start_a_cup(&mut self, rounds: u8, arena: &str) {
        let cup = Choice { rounds, ..Choice::single(Mode::Catch, arena) };
        self.rig.party().order(ClientMessage::Choose(Box::new(cup.into())));
        self.rig.party().order(ClientMessage::Start);
    }

    /// Those with a seat play, and the sky drops gifts and cheers.
    fn tick(&mut self) {
        let mut party = self.rig.party();
        let (room, mut requests) = (party.room(), Vec::new());
        for guest in self.guests.iter_mut().filter(|_| room.phase() == Phase::Playing) {
            let seated = room.courts().iter().find_map(|court| {
                let mut seats = court.told().info.seats.iter();
                Some((court, seats.find(|seat| seat.member == Some(guest.member))?.player))
            });
            let request = match (seated, self.random.u32(..2 * TICKS_PER_SECOND)) {
                (Some((court, player)), _) => {
                    let is_shown = court.told().party.heat.is_on_screen;
                    let pilot = if is_shown { &mut guest.on_screen } else { &mut guest.off_screen };
                    let input = pilot(court.world(), court.rules(), player);
                    JsonRequest::Input { tick: None, input }
                }
                (None, 0) => JsonRequest::Common(ClientMessage::Drop(Length::units(
                    self.random.i32(0..1600),
                ))),
                (None, 1) => {
                    let players = &room.world().players;
                    let [one, other] = [(); 2].map(|()| self.random.usize(..players.len()));
                    JsonRequest::Common(ClientMessage::Cheer(players[one.min(other)].id))
                }
                (None, _) => continue,
            };
            requests.push((guest.member, request));
        }
        requests.into_iter().for_each(|(member, request)| room.handle(member, request));
        drop(party);
        self.rig.wait(1.01 / TICKS_PER_SECOND as f32);
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds * TICKS_PER_SECOND as f32) as u32).for_each(|_| self.tick());
    }

    /// Until `seconds` into `phase`.
    pub fn wait_for(&mut self, phase: Phase, seconds: f32) {
        let has_come = (0..120 * TICKS_PER_SECOND).any(|_| {
            self.tick();
            self.rig.party().room().phase() == phase
        });
        assert!(has_come, "it never came to {phase:?}");
        self.wait(seconds);
    }
}

/// Has `look` look at each scene, by its name.
pub fn big_screen_tour(
    display: Display,
    people: usize,
    mut look: impl FnMut(&str, KeyUse, &mut Rig),
) {
    let mut party = BigScreenParty::new(display);
    let mut scene = |party: &mut BigScreenParty, name: &str| {
        let is_in_the_lobby = party.rig.party().room().phase() == Phase::Lobby;
        let keys = if is_in_the_lobby { KeyUse::MovePlayers } else { KeyUse::OnlyMovePlayers };
        look(&format!("big-screen-{name}"), keys, &mut party.rig);
    };
    party.fill_up_to(people - 2);
    party.wait(16.0);
    party.fill_up_to(people);
    party.wait(2.1);
    scene(&mut party, "lobby");
    party.start_a_cup(3, if people.is_multiple_of(2) { "village" } else { "rooftops" });
    party.wait_for(Phase::Countdown, 1.0);
    scene(&mut party, "opening");
    party.wait_for(Phase::Results, 0.0);
    party.wait_for(Phase::Playing, 12.6);
    scene(&mut party, "heat");
    party.wait_for(Phase::Results, 6.8);
    scene(&mut party, "podium");
    party.wait(3.3);
    scene(&mut party, "top");
    party.wait(4.0);
    scene(&mut party, "table");
    party.wait_for(Phase::Countdown, 1.0);
    scene(&mut party, "final-opening");
    party.wait(3.2);
    scene(&mut party, "final-count");
    party.wait_for(Phase::Playing, 9.6);
    scene(&mut party, "final");
    party.wait_for(Phase::Results, 17.2);
    scene(&mut party, "suspense");
    party.wait(4.0);
    scene(&mut party, "champion");
    party.wait_for(Phase::Lobby, 1.0);
    scene(&mut party, "lobby-afterwards");
}
