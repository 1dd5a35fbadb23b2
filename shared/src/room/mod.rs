//! One room, as a state machine with no I/O. The server and solo play both run this one.
//!
//! Thirty times a second its driver hands it what has arrived, calls [`Room::advance`], and then
//! [`Room::transmit`] for each connection. The room's only clock is its own tick.
//!
//! The `roster` says who is here and who has a seat, and the `game` what they are playing. Requests
//! come in through `requests`. What goes out is encoded once, as a `frame`, and each connection's
//! `feed` puts a header of its own in front.

mod awards;
mod bans;
mod bot_rounds;
mod bots;
mod changes;
mod checkpoint;
mod choice;
mod cup;
mod feed;
mod frame;
mod game;
mod host;
mod inputs;
mod local;
mod member;
mod output;
mod pacing;
mod requests;
mod roster;
mod scene;

use arrayvec::ArrayVec;
pub use bans::Bans;
pub use bot_rounds::BotRounds;
use bots::Bots;
pub use checkpoint::BadCheckpoint;
pub use choice::draw_round;
use feed::Feed;
pub use feed::{Outgoing, Protocol};
use frame::News;
use game::Game;
pub use game::Owner;
use host::Host;
pub use local::LocalRoom;
use member::{Persona, TokenHash};
use output::Output;
pub use output::RoomEvent;
use roster::{Roster, Seat};

use crate::heat::Heat;
use crate::protocol::{
    Choice, GameInfo, Join, MemberId, Refusal, ResumeToken, RoomCode, RoomInfo, ServerInfo,
    ServerMessage, TICKS_PER_FRAME, Welcome,
};
use crate::sim::{Event, Input, MAX_PLAYERS, Phase, Rules, TICKS_PER_SECOND, Tick, Tree, World};

pub const MAX_SPECTATORS: usize = 16;
const IDLE_TICKS: u32 = 900 * TICKS_PER_SECOND;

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

#[derive(Debug)]
pub struct Room {
    code: RoomCode,
    is_public: bool,
    game: Game,
    roster: Roster,
    host: Host,
    bots: Bots,
    bans: Bans,
    output: Output,
    /// For how many more ticks' time a restored room stands still.
    pause_ticks: u16,
    is_mid_frame: bool,
}

impl Room {
    pub fn new(settings: RoomSettings) -> Self {
        Self {
            code: settings.code,
            is_public: settings.public,
            game: Game::new(settings.choice, settings.round_seconds, settings.seed),
            roster: Roster::new(settings.seed),
            host: Host::default(),
            bots: Bots::default(),
            bans: Bans::default(),
            output: Output::new(),
            pause_ticks: 0,
            is_mid_frame: false,
        }
    }

    pub fn owned_by(mut self, owner: Owner) -> Self {
        self.game.owner = owner;
        self
    }

    /// Has each heat keep a log of its inputs.
    pub fn logging_inputs(mut self) -> Self {
        self.game.logs_inputs = true;
        self
    }

    /// Lets a connection in. `token` must be unguessable; a join that resumes may keep its own.
    ///
    /// A resumed member keeps their id, and any older connection of theirs must be closed.
    pub fn join(
        &mut self,
        join: &Join,
        token: ResumeToken,
        protocol: Protocol,
    ) -> Result<MemberId, Refusal> {
        let (member, token) = match join.resume {
            Some(shown) => self.roster.resume(shown, token).ok_or(Refusal::SeatNotHeld)?,
            None => (self.admit(join, token)?, token),
        };
        let welcome = Welcome { room: self.code, member, you: ArrayVec::new(), resume: token };
        self.output.close_feed(member);
        self.output.feeds.push(Feed::new(protocol, welcome));
        Ok(member)
    }

    fn admit(&mut self, join: &Join, token: ResumeToken) -> Result<MemberId, Refusal> {
        let sofa: Vec<_> = join.seats.iter().map(Persona::check).collect::<Result<_, _>>()?;
        if let Some(persona) = sofa.iter().find(|persona| self.bans.covers(&persona.name)) {
            return Err(Refusal::Banned(persona.name.to_string()));
        }
        let member = self.roster.admit(sofa, token, self.now());
        self.reseat();
        if self.roster.spectators() > MAX_SPECTATORS {
            self.roster.remove(member);
            return Err(Refusal::RoomFull(self.code));
        }
        Ok(member)
    }

    /// The member has left on purpose, and their seats are free.
    pub fn leave(&mut self, member: MemberId) {
        if self.roster.member(member).is_some() {
            self.roster.remove(member);
            self.game.follow(&self.roster);
            self.host.settle(&self.roster);
            self.output.close_feed(member);
            self.output.notify(RoomEvent::Left(member));
        }
    }

    /// The member's connection was lost, and their seats are held for a while.
    pub fn disconnect(&mut self, member: MemberId) {
        self.roster.hold(member, self.now());
        self.output.close_feed(member);
    }

    fn dismiss(&mut self, member: MemberId, reason: Refusal) {
        self.output.notify(RoomEvent::Dismissed(member, reason));
        self.leave(member);
    }

    /// Runs one frame.
    pub fn advance(&mut self) {
        for _ in 0..TICKS_PER_FRAME {
            self.tick();
        }
    }

    /// Runs one tick, and returns what happened in it. Every other one completes a frame.
    pub fn tick(&mut self) -> &[Event] {
        if !self.is_mid_frame {
            self.begin_frame();
        }
        let earlier = self.game.events.len();
        if self.pause_ticks == 0 {
            self.step();
        }
        if self.is_mid_frame {
            self.end_frame();
        }
        self.is_mid_frame = !self.is_mid_frame;
        &self.game.events[earlier..]
    }

    fn begin_frame(&mut self) {
        self.game.events.clear();
        let now = self.now();
        self.output.has_news = self.bans.expire(now);
        let has_expired =
            |member: &&member::Member| member.held_until.is_some_and(|end| end <= now);
        while self.members_held() > 0
            && let Some(member) = self.roster.members.iter().find(has_expired)
        {
            self.leave(member.id);
        }
        while now.0.is_multiple_of(TICKS_PER_SECOND)
            && self.game.owner != Owner::Solo
            && let Some(member) = self.roster.idle_since(now.before(IDLE_TICKS))
        {
            self.dismiss(member, Refusal::Idle);
        }
        if std::mem::take(&mut self.output.has_backlog) {
            let members: Vec<_> =
                self.output.feeds.iter().map(|feed| feed.welcome.member).collect();
            members.into_iter().for_each(|member| self.work_off_backlog(member));
        }
    }

    fn step(&mut self) {
        let (world, rules) = (self.game.world(), self.game.rules());
        let mut inputs = ArrayVec::<_, MAX_PLAYERS>::new();
        for seat in &mut self.roster.seats {
            let input = match seat.member {
                Some(_) => seat.inputs.take(world.tick.next()),
                None => self.bots.input(seat.player, world, rules),
            };
            if input != Input::default() {
                seat.last_input = world.tick;
            }
            inputs.push(input);
        }
        self.game.tick(&inputs);
    }

    fn end_frame(&mut self) {
        let is_playing_on = self.pause_ticks == 0;
        if is_playing_on {
            let round = self.world().round;
            if round.phase == Phase::Results && round.ends.is_none() {
                self.output.notify(RoomEvent::RoundOver);
            }
            self.game.advance(&mut self.roster, &self.host, self.is_public, self.bots.wanted);
            if self.game.owner == Owner::Nobody {
                self.host.replace_if_idle(&self.roster, self.game.world());
            }
        }
        self.pause_ticks = self.pause_ticks.saturating_sub(TICKS_PER_FRAME as u16);
        self.reseat();
        debug_assert!(self.roster.seats.len() == self.world().players.len());

        let news = self.take_news();
        let (world, output) = (self.game.world(), &mut self.output);
        let is_broadcast = news.info.is_some() || news.game.is_some();
        if is_broadcast {
            output.broadcasts.spend(pacing::BROADCASTS, world.tick);
        }
        output.has_news |= is_broadcast || world.round != output.frame.world.round;
        output.frame.record(&self.game, news, self.pause_ticks);
        for emote in output.emotes.drain(..) {
            output.frame.append(&ServerMessage::Emote(emote));
        }
        let is_a_new_second = is_playing_on && world.tick.0.is_multiple_of(TICKS_PER_SECOND);
        if is_a_new_second && world.round.phase == Phase::Lobby {
            let report = |feed: &Feed| Some((feed.welcome.member, feed.round_trip_ms?));
            let reports = output.feeds.iter().filter_map(report).collect();
            output.frame.append(&ServerMessage::RoundTrips(reports));
        }
    }

    /// Hands out the free seats, if play has not begun, and has the game follow the roster.
    fn reseat(&mut self) {
        let (phase, now) = (self.world().round.phase, self.now());
        if matches!(phase, Phase::Lobby | Phase::Countdown) {
            self.roster.seat_the_waiting(now);
            let stand_in = self.bots.fill(&mut self.roster, self.game.needs_teams());
            if self.roster.changed {
                self.game.deal(&self.roster, stand_in);
            }
        }
        if self.roster.changed {
            self.game.follow(&self.roster);
            self.host.settle(&self.roster);
        }
    }

    fn take_news(&mut self) -> News {
        let info = self.take_new_info();
        let may_differ = std::mem::take(&mut self.game.may_have_news) || info.is_some();
        let game =
            may_differ.then(|| self.game.info()).filter(|new| *new != self.output.frame.game);
        News { rules: std::mem::take(&mut self.game.has_new_rules), info, game }
    }

    /// The room's details, if clients don't have them yet. Whoever's seats have changed is welcomed again.
    fn take_new_info(&mut self) -> Option<RoomInfo> {
        let told = &self.output.frame.info;
        let is_as_told = (told.public, told.host, told.round_seconds, told.bot_strength)
            == (self.is_public, self.host(), self.game.round_seconds, self.bots.strength);
        if !std::mem::take(&mut self.roster.changed) && is_as_told {
            return None;
        }
        for feed in &mut self.output.feeds {
            let you = self.roster.players_of(feed.welcome.member).collect();
            feed.needs_welcome |= feed.welcome.you != you;
            feed.welcome.you = you;
        }
        Some(self.describe())
    }

    fn describe(&self) -> RoomInfo {
        RoomInfo {
            public: self.is_public,
            host: self.host(),
            round_seconds: self.game.round_seconds,
            bot_strength: self.bots.strength,
            spectators: self.roster.spectators() as u8,
            seats: self.roster.seat_infos(),
            standings: self.game.standings.clone(),
        }
    }

    fn now(&self) -> Tick {
        self.world().tick
    }

    fn host(&self) -> Option<MemberId> {
        self.host.acting(&self.roster, self.now())
    }

    /// Gives `send` the member's messages for the newest frame. A driver may skip this for a
    /// connection that is backed up; it gets a keyframe the next time.
    pub fn transmit(&mut self, member: MemberId, server: &ServerInfo, send: impl FnMut(Outgoing)) {
        let Output { feeds, frame, .. } = &mut self.output;
        if let Some(feed) = feeds.iter_mut().find(|feed| feed.welcome.member == member) {
            feed.transmit(frame, &self.game, server, send);
        }
    }

    /// For when what the server says of itself has changed.
    pub fn welcome_everyone_again(&mut self) {
        for feed in &mut self.output.feeds {
            feed.needs_welcome = true;
        }
    }

    /// For a server that is stopping: after the round in play, the room returns to its lobby.
    pub fn cut_the_cup_short(&mut self) {
        self.game.cut_the_cup_short();
    }

    /// Drain it every frame.
    pub fn poll_event(&mut self) -> Option<RoomEvent> {
        self.output.events.pop_front()
    }

    /// Gives a connected member a second token, made from their first, which resumes just once.
    pub fn add_spare_token(
        &mut self,
        member: MemberId,
        make: impl FnOnce(ResumeToken) -> ResumeToken,
    ) -> Option<ResumeToken> {
        let spare = make(self.output.feed(member)?.welcome.resume);
        self.roster.member_mut(member)?.spare_token = Some(TokenHash::of(spare));
        Some(spare)
    }

    /// Who a join would be, that resumed with this.
    pub fn member_with(&self, token: ResumeToken) -> Option<MemberId> {
        let hash = TokenHash::of(token);
        self.roster.members.iter().find(|member| member.answers_to(hash)).map(|member| member.id)
    }

    /// Whether the newest frame changed the people, the settings, the bans or the phase.
    pub fn has_news(&self) -> bool {
        self.output.has_news
    }

    /// Whether nobody is connected or held any more.
    pub fn is_over(&self) -> bool {
        self.roster.members.is_empty()
    }

    /// How many members have lost their connection, and may resume.
    pub fn members_held(&self) -> usize {
        self.roster.members.len() - self.output.feeds.len()
    }

    pub fn names_of(&self, member: MemberId) -> Vec<&str> {
        self.roster.seats_of(member).map(|seat| seat.name.as_str()).collect()
    }

    pub fn people_seated(&self) -> usize {
        self.roster.people_seated()
    }

    pub fn code(&self) -> RoomCode {
        self.code
    }

    pub fn is_public(&self) -> bool {
        self.is_public
    }

    pub fn bans(&self) -> &Bans {
        &self.bans
    }

    pub fn world(&self) -> &World {
        self.game.world()
    }

    pub fn rules(&self) -> &Rules {
        self.game.rules()
    }

    /// From its countdown to the end of its results.
    pub fn heat(&self) -> Option<&Heat> {
        self.game.heat()
    }

    /// As of the newest frame.
    pub fn game(&self) -> &GameInfo {
        &self.output.frame.game
    }

    pub fn tree(&self) -> &Tree {
        &self.game.tree
    }

    /// As of the newest frame.
    pub fn info(&self) -> &RoomInfo {
        &self.output.frame.info
    }

    /// What has happened during the newest frame.
    pub fn events(&self) -> &[Event] {
        &self.game.events
    }
}
