//! One room, as a state machine with no I/O. The server and solo play both run this one.
//!
//! Thirty times a second its driver hands it what has arrived, calls [`Room::advance`], and then
//! [`Room::transmit`] for each connection. The room's only clock is its own tick.
//!
//! | Part | Says |
//! |---|---|
//! | `people`, `member`, `door`, `host` | Who is here, who has been, and who is in charge |
//! | `court`, `seating`, `dealing` | Who sits in which world of eight |
//! | `rounds`, `cup`, `choice`, `arenas`, `awards`, `sky` | What is played, and how it stands |
//! | `requests`, `pacing`, `changes`, `inputs` | What comes in |
//! | `news`, `frame`, `feed`, `offers`, `output` | What goes out |

mod arenas;
mod awards;
mod bans;
mod bot_rounds;
mod catch_up;
mod changes;
mod checkpoint;
mod choice;
mod court;
mod cup;
mod dealing;
mod door;
mod feed;
mod frame;
mod host;
mod inputs;
mod local;
mod member;
mod news;
mod offers;
mod output;
mod pacing;
mod people;
mod requests;
mod rounds;
mod seating;
mod sky;

use arenas::Arenas;
pub use arenas::ServerArenas;
pub use bans::Bans;
pub use bot_rounds::BotRounds;
pub use checkpoint::BadCheckpoint;
pub use choice::draw_round;
pub use court::Court;
use cup::Cup;
pub use feed::{Outgoing, Protocol};
pub use frame::Frame;
use host::Host;
pub use local::LocalRoom;
use member::Member;
use output::Output;
pub use output::RoomEvent;
pub use people::MAX_REMEMBERED;
use people::{People, Person};
use serde::{Deserialize, Serialize};
use sky::Featured;

use crate::heat::Heat;
use crate::protocol::{
    BotStrength, Choice, CupRow, GameInfo, MemberId, PartyInfo, RoomCode, RoomInfo, ServerInfo,
    TICKS_PER_FRAME,
};
use crate::sim::{Event, Phase, Rules, TICKS_PER_SECOND, Tick, Tree, World};

/// Connections with no people of their own.
pub const MAX_SPECTATORS: usize = 16;

#[derive(Clone, Debug)]
pub struct RoomSettings {
    pub code: RoomCode,
    pub public: bool,
    pub round_seconds: u16,
    pub choice: Choice,
    pub seed: u64,
}

impl RoomSettings {
    /// For a cup, with a code that follows from the seed.
    pub fn private(round_seconds: u16, seed: u64) -> Self {
        let code = RoomCode::from_random(seed);
        Self { code, public: false, round_seconds, choice: Choice::default(), seed }
    }
}

/// Whose machine a room runs on. A room that has an owner never moves, so no checkpoint has this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Owner {
    /// It is on a server.
    #[default]
    Nobody,
    /// A player who has guests. They stay host, and the lobby waits for them however long.
    Host,
    /// Someone who plays alone. The results wait for them too.
    Solo,
}

/// Its own serde functions are for `checkpoint` alone, which also checks what they give.
#[derive(Debug, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Room {
    code: RoomCode,
    /// There is always at least one.
    courts: Vec<Court>,
    featured: Featured,
    people: People,
    host: Host,
    bans: Bans,
    /// `None` in the lobby.
    cup: Option<Cup>,
    /// In the lobby: what the last cup had, so that the next has something else.
    last_cup: Vec<choice::PlayedRound>,

    // What the host has set.
    is_public: bool,
    is_locked: bool,
    round_seconds: u16,
    choice: Choice,
    arenas: Arenas,
    bots_wanted: u8,
    bot_strength: BotStrength,
    start_requested: bool,

    /// When a person last took a seat, and when anyone last did anything.
    last_arrival: Tick,
    last_activity: Tick,
    /// Each round's seed is the next of the room's own.
    seed: u64,
    rounds_opened: u64,

    #[serde(skip)]
    owner: Owner,
    #[serde(skip)]
    logs_inputs: bool,
    #[serde(skip)]
    output: Output,
    #[serde(skip)]
    is_mid_frame: bool,
}

impl Room {
    pub fn new(RoomSettings { code, public, round_seconds, choice, seed }: RoomSettings) -> Self {
        let room = Self {
            code,
            courts: vec![Court::new(Tick(0))],
            featured: Featured::default(),
            people: People::new(seed),
            host: Host::default(),
            bans: Bans::default(),
            cup: None,
            last_cup: Vec::new(),
            is_public: public,
            is_locked: false,
            round_seconds,
            choice,
            arenas: Arenas::default(),
            bots_wanted: 0,
            bot_strength: BotStrength::default(),
            start_requested: false,
            last_arrival: Tick(0),
            last_activity: Tick(0),
            seed,
            rounds_opened: 0,
            owner: Owner::Nobody,
            logs_inputs: false,
            output: Output::default(),
            is_mid_frame: false,
        };
        room.offering(ServerArenas::default())
    }

    /// Call it before anyone joins.
    pub fn offering(mut self, arenas: ServerArenas) -> Self {
        self.arenas.server = arenas;
        self.output.bulletins.offer.publish(&self.arenas, &self.choice);
        self
    }

    pub fn owned_by(self, owner: Owner) -> Self {
        Self { owner, ..self }
    }

    /// Has each heat keep a log of its inputs.
    pub fn logging_inputs(self) -> Self {
        Self { logs_inputs: true, ..self }
    }

    /// Runs one frame.
    pub fn advance(&mut self) {
        for _ in 0..TICKS_PER_FRAME {
            self.tick();
        }
    }

    /// Runs one tick. Every other one completes a frame.
    pub fn tick(&mut self) {
        if !self.is_mid_frame {
            self.begin_frame();
        }
        if self.output.bulletins.pause_ticks == 0 {
            self.courts
                .iter_mut()
                .for_each(|court| court.step(self.bot_strength, self.people.seed));
        }
        if self.is_mid_frame {
            self.end_frame();
        }
        self.is_mid_frame = !self.is_mid_frame;
    }

    fn begin_frame(&mut self) {
        self.output.has_news = false;
        self.courts.iter_mut().for_each(|court| court.frame.begin());
        if std::mem::take(&mut self.output.has_backlog) {
            let members: Vec<_> =
                self.output.feeds.iter().map(|feed| feed.welcome.member).collect();
            members.into_iter().for_each(|member| self.work_off_backlog(member));
        }
        if self.people.changed {
            self.reseat();
        }
    }

    fn end_frame(&mut self) {
        let (now, pause_ticks) = (self.now(), self.output.bulletins.pause_ticks);
        self.output.bulletins.pause_ticks = pause_ticks.saturating_sub(TICKS_PER_FRAME as u16);
        if pause_ticks == 0 {
            if now.0.is_multiple_of(TICKS_PER_SECOND) {
                self.output.has_news |= self.bans.expire(now);
                self.end_holds();
                self.see_off_the_idle();
                self.feature_the_closest_heat();
                let told = (self.info().host, self.output.host.as_ref());
                self.people.changed |= self.host.has_changed(told, &self.people, now);
            }
            self.label_sky_gifts();
            self.advance_the_round();
        }
        if self.people.changed {
            self.reseat();
            self.output.host = self.host.describe(&self.people, now);
        }
        self.record_frames(pause_ticks == 0);
    }

    /// Gives `send` the member's messages for the newest frame. A driver may skip this for a
    /// connection that is backed up; it gets a keyframe the next time.
    pub fn transmit(&mut self, member: MemberId, server: &ServerInfo, send: impl FnMut(Outgoing)) {
        if let Some((feed, bulletins)) = self.output.feed_and_bulletins(member) {
            feed.transmit(&self.courts[feed.court], bulletins, server, send);
        }
    }

    /// For when what the server says of itself has changed.
    pub fn welcome_everyone_again(&mut self) {
        for feed in &mut self.output.feeds {
            feed.needs_welcome = true;
        }
    }

    /// Drain it every frame.
    pub fn poll_event(&mut self) -> Option<RoomEvent> {
        self.output.events.pop_front()
    }

    /// Whether the newest frame changed the people, the settings, the bans or the phase.
    pub fn has_news(&self) -> bool {
        self.output.has_news
    }

    fn now(&self) -> Tick {
        self.world().tick
    }

    pub fn phase(&self) -> Phase {
        self.world().round.phase
    }

    pub fn names_of(&self, member: MemberId) -> Vec<&str> {
        let people = self.people.members.get(&member).map(|member| self.people.people_of(member));
        people.into_iter().flatten().map(|person| person.name.as_str()).collect()
    }

    /// Those who are connected or held, with a seat or without.
    pub fn people_count(&self) -> usize {
        self.people.count()
    }

    pub fn code(&self) -> RoomCode {
        self.code
    }

    pub fn is_public(&self) -> bool {
        self.is_public
    }

    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    pub fn bans(&self) -> &Bans {
        &self.bans
    }

    /// The cup's whole table, or none in the lobby.
    pub fn table(&self) -> &[CupRow] {
        self.cup.as_ref().map_or(&[], |cup| &cup.rows)
    }

    pub fn courts(&self) -> &[Court] {
        &self.courts
    }
}

/// The first court, which with up to eight people is the only one.
impl Room {
    pub fn world(&self) -> &World {
        self.courts[0].world()
    }

    pub fn rules(&self) -> &Rules {
        self.courts[0].rules()
    }

    pub fn heat(&self) -> Option<&Heat> {
        self.courts[0].heat()
    }

    pub fn tree(&self) -> &Tree {
        &self.courts[0].tree
    }

    /// This and those below are as of the newest frame.
    pub fn info(&self) -> &RoomInfo {
        &self.courts[0].frame.info
    }

    pub fn game(&self) -> &GameInfo {
        &self.courts[0].frame.game
    }

    pub fn party(&self) -> &PartyInfo {
        &self.courts[0].frame.party
    }

    pub fn events(&self) -> &[Event] {
        &self.courts[0].frame.events
    }
}
