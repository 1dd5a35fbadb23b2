//! A room in memory with guests in it, and the network that leads there.

use std::cell::{RefCell, RefMut};
use std::ops::DerefMut;
use std::rc::Rc;
use std::time::Duration;

use giftfall::platform::desktop::network::describe_forwarding;
use giftfall::platform::{
    Connectivity, Forwarding, Hosting, LanGame, Listing, Network, Search, Transport,
};
use giftfall::words;
use giftfall_server::forwarding::{Cause, Failure, Status};
use giftfall_shared::protocol::json::JsonRequest;
use giftfall_shared::protocol::{
    BotStrength, ClientMessage, MemberId, PublicRoom, Refusal, ResumeToken, RoomChoice, RoomCode,
    ServerMessage,
};
use giftfall_shared::room::{LocalRoom, Protocol, Room, RoomSettings};
use giftfall_shared::session::{Action, Confirmed, DialError, Session, SessionEvent, Target};
use giftfall_shared::sim::{Input, Phase, PlayerId};

use crate::simulated::{Pilot, join_as};
use crate::tournament::Style;

pub const ROUND_SECONDS: u16 = 20;
pub const SERVER: &str = "https://gifts.example.org";
pub const STATIC_SITE: &str = "https://pages.example.org/mia/gifts/";
/// As wide as they come. Nothing dials them.
pub const HOUSE_ADDRESS: &str = "192.168.178.200:2412";
pub const OUTSIDE_ADDRESS: &str = "203.0.113.200:24120";

#[derive(Default)]
pub struct Party {
    /// Once the game has joined.
    local: Option<LocalRoom>,
    guests: Vec<(MemberId, Pilot)>,
    /// With no server, the game is a page at [`STATIC_SITE`].
    pub connectivity: Connectivity,
    /// Until this is set, hosting fails.
    pub can_host: bool,
    /// What a host's router has said, once it has been asked.
    pub router: Option<Status>,
    /// While set, what the game sends is held up for a fifth of every second.
    pub has_a_poor_link: bool,
    /// While set, the server turns every handshake down, and says that it speaks this version.
    pub other_version: Option<u16>,
    /// How many the server lists, if more than three.
    pub public_rooms: u16,
    /// The room that the game finds when it next asks for a new one.
    pub under_way: Option<Room>,
    held_up: Vec<Vec<u8>>,
}

impl Party {
    pub fn room(&mut self) -> &mut Room {
        &mut self.local.as_mut().expect("the game is in a room").room
    }

    pub fn session(&self) -> &Session {
        &self.local.as_ref().expect("the game is in a room").session
    }

    pub fn add_guest(&mut self, name: &str, is_ready: bool) {
        let seed = self.guests.len() as u8 + 1;
        let member =
            self.room().join(&join_as(&[name]), ResumeToken([seed; 16]), Protocol::Binary).unwrap();
        self.room().handle(member, JsonRequest::Common(ClientMessage::Ready(is_ready)));
        self.guests.push((member, Style::Planner(BotStrength::Hard).pilot(seed.into())));
    }

    /// They are ready, and called Guest 1 and so on.
    pub fn add_crowd(&mut self, count: usize) {
        (1..=count).for_each(|number| self.add_guest(&format!("Guest {number}"), true));
    }

    /// They are ready, and never move.
    pub fn add_idlers(&mut self, count: usize) {
        self.add_crowd(count);
        for (_, pilot) in self.guests.iter_mut().rev().take(count) {
            *pilot = Box::new(|_, _, _| Input::default());
        }
    }

    pub fn send_the_guests_home(&mut self) {
        for (member, _) in &self.guests {
            self.local.as_mut().unwrap().room.leave(*member);
        }
    }

    /// `leaves` says goodbye, and otherwise they are cut off. Guests count from 0.
    pub fn lose_guest(&mut self, index: usize, leaves: bool) {
        let member = self.guests[index].0;
        if leaves {
            self.room().leave(member)
        } else {
            self.room().disconnect(member)
        };
    }

    /// What the game has been told.
    pub fn confirmed(&self) -> Confirmed {
        self.local.as_ref().unwrap().session.connection.confirmed().unwrap().clone()
    }

    /// As the server does just before it closes the connection.
    pub fn refuse(&mut self, refusal: Refusal, now: Duration) {
        let mut message = Vec::new();
        ServerMessage::Refusal(refusal).write_to(&mut message);
        let session = &mut self.local.as_mut().unwrap().session;
        session.handle_message(now, &message);
        session.handle_closed(now);
    }

    /// The room runs on meanwhile, without the game.
    pub fn events_in_the_next_second(&mut self, now: Duration) -> Vec<SessionEvent> {
        let local = self.local.as_mut().unwrap();
        local.run_until(now + Duration::from_secs(1));
        std::iter::from_fn(|| local.session.connection.poll_event()).collect()
    }

    pub fn cheers_in_the_next_second(&mut self, now: Duration) -> Vec<(PlayerId, u16)> {
        let cheers =
            |event| if let SessionEvent::Cheers(cheers) = event { cheers } else { Vec::new() };
        self.events_in_the_next_second(now).into_iter().flat_map(cheers).collect()
    }

    /// As whoever is host.
    pub fn order(&mut self, message: ClientMessage) {
        let host = self.room().info().host.unwrap();
        self.room().handle(host, JsonRequest::Common(message));
    }

    pub fn forward_the_port(&mut self) {
        let [outside, inside] = [OUTSIDE_ADDRESS, HOUSE_ADDRESS].map(|text| text.parse().unwrap());
        self.router = Some(Status::Open { outside, inside });
    }

    pub fn fail_to_forward(&mut self, cause: Cause) {
        let inside = HOUSE_ADDRESS.parse().unwrap();
        self.router = Some(Status::Failed(Failure { cause, inside }));
    }

    /// As a server does whose router forwards its port.
    pub fn give_the_outside_address(&mut self, now: Duration) {
        let mut message = Vec::new();
        ServerMessage::PublicUrl(format!("http://{OUTSIDE_ADDRESS}")).write_to(&mut message);
        let local = self.local.as_mut().unwrap();
        local.session.connection.handle_message(now, &message).unwrap();
    }

    /// Call it once a tick.
    pub fn play(&mut self) {
        let Some(LocalRoom { room, .. }) = &mut self.local else { return };
        for (member, pilot) in &mut self.guests {
            let seated = room.courts().iter().find_map(|court| {
                let seat =
                    court.told().info.seats.iter().find(|seat| seat.member == Some(*member))?;
                Some((court, seat.player))
            });
            if let Some((court, player)) = seated.filter(|_| room.phase() == Phase::Playing) {
                let input = pilot(court.world(), court.rules(), player);
                room.handle(*member, JsonRequest::Input { tick: None, input });
            }
        }
    }
}

#[derive(Clone, Default)]
pub struct SharedParty(pub Rc<RefCell<Party>>);

impl Transport for SharedParty {
    fn session(&mut self) -> Box<dyn DerefMut<Target = Session> + '_> {
        Box::new(RefMut::map(self.0.borrow_mut(), |party| {
            &mut party.local.as_mut().unwrap().session
        }))
    }

    fn drive(&mut self, now: Duration) {
        let Party { local, has_a_poor_link, held_up, .. } = &mut *self.0.borrow_mut();
        let local = local.as_mut().unwrap();
        if *has_a_poor_link && now.subsec_millis() < 200 {
            while let Some(action) = local.session.poll_action(now) {
                if let Action::Send(message) = action {
                    held_up.push(message);
                }
            }
        } else if let Some(room) = local.session.connection.confirmed() {
            for message in held_up.drain(..) {
                local.room.handle_binary(room.welcome.member, &message);
            }
        }
        local.run_until(now);
    }
}

impl Hosting for SharedParty {
    fn for_the_host(&self) -> Target {
        "127.0.0.1".parse().unwrap()
    }

    fn for_guests(&self) -> Target {
        HOUSE_ADDRESS.parse().unwrap()
    }

    fn announce(&mut self, _: Option<RoomCode>, _: &str) -> Result<(), String> {
        Ok(())
    }

    fn set_forwarding(&mut self, is_wanted: bool) -> Result<(), String> {
        let router = &mut self.0.borrow_mut().router;
        *router = is_wanted.then(|| router.take().unwrap_or(Status::Asking));
        Ok(())
    }

    fn forwarding(&self) -> Forwarding {
        describe_forwarding(self.0.borrow().router.as_ref())
    }
}

/// Leads to a server of another version.
struct TurnedDown {
    session: Session,
    version: u16,
}

impl Transport for TurnedDown {
    fn session(&mut self) -> Box<dyn DerefMut<Target = Session> + '_> {
        Box::new(&mut self.session)
    }

    fn drive(&mut self, now: Duration) {
        while let Some(Action::Dial(server)) = self.session.poll_action(now) {
            let error = DialError::turned_down(server.clone(), self.version);
            self.session.handle_dial_failed(now, &server, error);
        }
    }
}

pub struct PartyNetwork {
    pub party: SharedParty,
    pub now: Rc<std::cell::Cell<Duration>>,
    /// A page can reach only its own server, and cannot host.
    pub is_a_page: bool,
}

impl Network for PartyNetwork {
    fn connect(&self, session: Session) -> Result<Box<dyn Transport>, String> {
        if let Some(version) = self.party.0.borrow().other_version {
            return Ok(Box::new(TurnedDown { session, version }));
        }
        if let RoomChoice::Code(code) = session.connection.join().room {
            return Err(words::refusal(&Refusal::NoSuchRoom(code)));
        }
        let room = self.party.0.borrow_mut().under_way.take();
        let room = room.unwrap_or_else(|| Room::new(RoomSettings::private(ROUND_SECONDS, 7)));
        let local = Some(LocalRoom::joining(self.now.get(), session, room));
        self.party.0.replace(Party { local, ..Party::default() });
        Ok(Box::new(self.party.clone()))
    }

    fn list_rooms(&self, _: Target) -> Search<Option<Listing>> {
        let room = |index: u16| {
            let players = [2, 5, 8][usize::from(index) % 3];
            let phase = if players < 6 { Phase::Lobby } else { Phase::Playing };
            PublicRoom {
                code: RoomCode::from_random(u64::from(index + 1) * 77_777),
                players,
                capacity: 8,
                phase,
            }
        };
        let count = self.party.0.borrow().public_rooms.max(3);
        Box::new(move || Some(Ok((0..count).map(room).collect())))
    }

    fn search_lan(&self) -> Option<Search<Vec<LanGame>>> {
        let target: Target = "192.0.2.7/r/KX7QT".parse().unwrap();
        Some(Box::new(move || {
            vec![LanGame { title: "Grandma Margaret's game".to_owned(), target: target.clone() }]
        }))
    }

    fn can_host(&self) -> bool {
        self.page_address().is_none()
    }

    fn connectivity(&self) -> Connectivity {
        self.party.0.borrow().connectivity
    }

    fn page_address(&self) -> Option<String> {
        match self.connectivity() {
            Connectivity::NoServer => Some(STATIC_SITE.to_owned()),
            _ => self.is_a_page.then(|| format!("{SERVER}/")),
        }
    }

    fn home(&self) -> Option<Target> {
        let has_a_server = self.is_a_page && self.connectivity() != Connectivity::NoServer;
        has_a_server.then(|| SERVER.parse().unwrap())
    }

    fn host(&self) -> Result<Box<dyn Hosting>, String> {
        if self.party.0.borrow().can_host {
            return Ok(Box::new(self.party.clone()));
        }
        Err("Giftfall cannot listen on port 2412, which another program has. Close that, or choose another with --listen.".to_owned())
    }
}
