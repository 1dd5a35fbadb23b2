//! One room, as a state machine with no I/O.
//!
//! Thirty times a second its driver hands it what has arrived, calls [`Room::advance`], and then
//! [`Room::transmit`] for each connection. The room's only clock is its own tick.

mod checkpoint;
mod feed;
mod inputs;
mod moderation;
mod phases;
mod requests;
mod roster;
mod scoring;
mod spawner;

use std::sync::Arc;

use giftfall_shared::protocol::{
    Emote, ErrorCode, Join, MemberId, Name, Refusal, ResumeToken, RoomCode, RoomInfo,
    TICKS_PER_FRAME, Welcome,
};
use giftfall_shared::sim::{
    self, Event, Phase, Player, Rules, SIMULATION_VERSION, TICKS_PER_SECOND, Tick, Tree, World,
};

pub use checkpoint::{BadCheckpoint, CHECKPOINT_FORMAT, Checkpoint};
use feed::{Frame, Sources};
pub use feed::{Outgoing, Protocol, Whereabouts};
pub use roster::MAX_SPECTATORS;
use roster::{Party, Persona, Roster};
use scoring::Scoring;
pub use spawner::Spawner;

use crate::prefetch::prefetch;

const USUAL_EVENTS: usize = 16;

#[derive(Clone, Copy, Debug)]
pub struct RoomSettings {
    pub code: RoomCode,
    pub public: bool,
    pub round_seconds: u16,
    pub rules: Rules,
    pub seed: u64,
}

#[derive(Debug)]
pub struct Room {
    pub whereabouts: Whereabouts,
    code: RoomCode,
    rules: Rules,
    world: World,
    info: RoomInfo,
    roster: Roster,
    spawner: Spawner,
    tree: Tree,
    scoring: Scoring,
    start_requested: bool,
    /// For how many more ticks' time a restored room stands still.
    pause_ticks: u16,
    /// Whether the newest frame changed the people, the settings or the phase.
    has_news: bool,
    /// Names that the host has removed, and until when they stay out.
    barred: Vec<(Name, Tick)>,
    dismissed: Vec<(MemberId, Refusal)>,
    emotes: Vec<Emote>,
    /// The codes of requests that were turned down, for the driver to count.
    refused: Vec<(MemberId, String)>,
    /// What happened during the newest frame.
    events: Vec<Event>,
    frame: Frame,
}

impl Room {
    pub fn new(settings: RoomSettings) -> Self {
        let RoomSettings { code, public, round_seconds, rules, seed } = settings;
        Self {
            whereabouts: Whereabouts::default(),
            pause_ticks: 0,
            has_news: false,
            code,
            rules,
            world: World::default(),
            info: RoomInfo { public, round_seconds, ..RoomInfo::default() },
            roster: Roster::new(!seed),
            spawner: Spawner::new(seed),
            tree: Tree::new(&rules),
            scoring: Scoring::default(),
            start_requested: false,
            barred: Vec::new(),
            dismissed: Vec::new(),
            emotes: Vec::new(),
            refused: Vec::new(),
            events: Vec::with_capacity(USUAL_EVENTS),
            frame: Frame::new(),
        }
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
        if let Some(shown) = join.resume {
            return self.roster.resume(shown, token, protocol).ok_or_else(Refusal::seat_not_held);
        }
        let party: Party = join.seats.iter().map(Persona::check).collect::<Result<_, _>>()?;
        self.check_not_barred(&party)?;
        let member = self.roster.admit(party, token, protocol, self.world.tick);
        self.reseat();
        if self.roster.spectators() > MAX_SPECTATORS {
            self.leave(member);
            let message =
                format!("Room {} is full, even for watching. Try again later.", self.code);
            return Err(ErrorCode::RoomFull.because(message));
        }
        Ok(member)
    }

    /// The member has left on purpose, and their seats are free.
    pub fn leave(&mut self, member: MemberId) {
        self.roster.remove(member, &mut self.world);
    }

    /// The member's connection was lost, and their seats are held for a while.
    pub fn disconnect(&mut self, member: MemberId) {
        self.roster.hold(member, self.world.tick);
    }

    /// Readies the memory that the next frame will use. A driver need not call it.
    pub fn prefetch(&self) {
        self.roster.prefetch();
        prefetch(&self.rules);
        prefetch(&self.tree);
        prefetch(&self.spawner);
        prefetch_world(&self.world);
        self.frame.prefetch();
        self.scoring.prefetch();
    }

    /// Runs one frame's ticks and encodes the frame.
    pub fn advance(&mut self) {
        self.advance_watched(|_, _, _| {});
    }

    /// The same, showing `watch` each tick's world, tree and events.
    pub fn advance_watched(&mut self, mut watch: impl FnMut(&World, &Tree, &[Event])) {
        self.events.clear();
        let (round, mut is_a_new_second) = (self.world.round, false);
        let mut earlier = 0;
        if self.pause_ticks > 0 {
            self.pause_ticks = self.pause_ticks.saturating_sub(TICKS_PER_FRAME as u16);
        } else {
            is_a_new_second = self.world.tick.0.is_multiple_of(TICKS_PER_SECOND);
            self.roster.expire_holds(&mut self.world);
            if is_a_new_second {
                self.dismiss_the_idle();
            }
            self.tick();
            watch(&self.world, &self.tree, &self.events);
            earlier = self.events.len();
            self.tick();
            self.advance_phase();
        }
        self.reseat();
        watch(&self.world, &self.tree, &self.events[earlier..]);

        let info_changed = std::mem::take(&mut self.roster.changed);
        self.has_news = info_changed || self.world.round != round;
        if info_changed {
            self.info.host = self.roster.host();
            self.info.bot_strength = self.roster.bot_strength;
            self.info.spectators = self.roster.spectators() as u8;
            self.info.seats = self.roster.seat_infos();
        }
        self.frame.record(
            &self.world,
            &self.events,
            &self.tree,
            info_changed.then_some(&self.info),
            self.pause_ticks,
        );
        self.emotes.drain(..).for_each(|emote| self.frame.append(&emote));
        if is_a_new_second && self.world.round.phase == Phase::Lobby {
            self.frame.append(self.roster.round_trips().as_slice());
        }
    }

    fn tick(&mut self) {
        let inputs = self.roster.take_inputs(&self.world, &self.rules);
        let input_of = |player: &Player| {
            let input = inputs.iter().find(|(id, _)| *id == player.id);
            input.map(|&(_, input)| input).unwrap_or_default()
        };
        let earlier = self.events.len();
        sim::step(&mut self.world, &self.rules, input_of, &mut self.events);
        self.scoring.note(&self.world, &self.events[earlier..], &self.rules);
        self.tree.tick(&self.world, &self.rules);
        self.spawner.spawn(&mut self.world, &self.rules);
    }

    /// Gives `send` the member's messages for the newest frame. A driver may skip this for a
    /// connection that is backed up; it gets a keyframe the next time.
    pub fn transmit(&mut self, member: MemberId, send: impl FnMut(Outgoing)) {
        let Some((feed, players)) = self.roster.feed_and_players_of(member) else { return };
        let welcome = feed.needs_welcome().then(|| Welcome {
            simulation_version: SIMULATION_VERSION,
            room: self.code,
            member,
            you: players.collect(),
            resume: feed.token,
        });
        let sources = Sources {
            frame: &self.frame,
            info: &self.info,
            tree: &self.tree,
            rules: &self.rules,
            welcome,
            whereabouts: &self.whereabouts,
        };
        feed.transmit(&sources, send);
    }

    /// Tells everyone, in a new welcome, where else they can resume.
    pub fn set_nodes(&mut self, nodes: Arc<[String]>) {
        self.whereabouts.nodes = nodes;
        self.member_ids()
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|member| self.roster.welcome_again(member));
    }

    /// What lets a connected JSON client into its seat at the room's next node.
    pub fn ticket(&mut self, member: MemberId) -> Option<ResumeToken> {
        let token = self.roster.member_mut(member)?.feed()?.token_if_json()?;
        Some(roster::ticket(token, self.whereabouts.fence?))
    }

    /// Whether a join could resume with this.
    pub fn knows(&self, token: ResumeToken) -> bool {
        self.roster.knows(token)
    }

    pub fn has_news(&self) -> bool {
        self.has_news
    }

    fn reseat(&mut self) {
        if matches!(self.world.round.phase, Phase::Lobby | Phase::Countdown) {
            self.roster.reseat(&mut self.world, &self.rules);
        }
    }

    /// Whether nobody is connected or held any more.
    pub fn is_over(&self) -> bool {
        self.roster.is_empty()
    }

    pub fn member_ids(&self) -> impl Iterator<Item = MemberId> {
        self.roster.member_ids()
    }

    pub fn has_member(&self, member: MemberId) -> bool {
        self.roster.member(member).is_some()
    }

    pub fn names_of(&self, member: MemberId) -> Vec<&str> {
        self.roster.names_of(member).map(Name::as_str).collect()
    }

    pub fn people_seated(&self) -> usize {
        self.roster.people_seated()
    }

    pub fn code(&self) -> RoomCode {
        self.code
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn info(&self) -> &RoomInfo {
        &self.info
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }
}

/// Most of a world is room for more items.
fn prefetch_world(world: &World) {
    prefetch(&world.round);
    prefetch(world.players.as_slice());
    prefetch(world.items.as_slice());
}
