//! One world with up to eight seats: a corner of the lobby, or a heat.
//!
//! A room has as many courts as it takes to seat everyone, and they all keep the same tick and phase.
//! A client is sent one court, so what it gets doesn't depend on the size of the party.
//!
//! The seats are always in the order of the world's players. Only the methods here change either.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::catch_up::CatchUp;
use super::frame::{Frame, News};
use super::inputs::InputQueue;
use super::people::{People, Person};
use crate::bot::{Bot, BotStrength};
use crate::heat::{Entrant, Heat};
use crate::protocol::{InputBatch, MemberId, SeatInfo, ServerMessage, SkyGift, Standing};
use crate::sim::{
    self, Handling, Input, MAX_PLAYERS, Phase, Player, PlayerId, Rules, Team, Tick, Tree, World,
    lot,
};

/// What every tick reads comes first, ahead of the inputs' long and mostly empty queue.
#[derive(Debug, Serialize, Deserialize)]
#[repr(C)]
pub struct Seat {
    pub player: PlayerId,
    /// Whose inputs it takes. With `None` a bot plays it.
    pub member: Option<MemberId>,
    pub last_input: Tick,
    #[serde(skip)]
    pub catch_up: CatchUp,
    #[serde(skip)]
    pub inputs: InputQueue,
    #[serde(skip)]
    pub bot: Option<Box<(BotStrength, Bot)>>,
    /// A bot that only evens the teams out, and has no row.
    pub is_stand_in: bool,
    pub next_emote: Tick,
}

impl Seat {
    pub fn of(person: &Person) -> Self {
        let (last_input, catch_up, inputs, bot, is_stand_in, next_emote) = Default::default();
        Self {
            player: person.id,
            member: person.member,
            last_input,
            catch_up,
            inputs,
            bot,
            is_stand_in,
            next_emote,
        }
    }

    /// Before each tick: closes a gap in its input, or opens one.
    fn mind_the_gap(&mut self, heat: &mut Heat) {
        let (Self { player, catch_up, inputs, .. }, now) = (self, heat.world().tick);
        if catch_up.is_guessing() && catch_up.settle(*player, heat) {
            inputs.forget_late_moves();
        }
        if !inputs.is_missing(now.next()) {
            catch_up.give_up();
        } else if inputs.is_complete_until(now) {
            catch_up.open_a_gap(*player, heat);
        }
    }

    fn is(&self, player: PlayerId, of: MemberId) -> bool {
        self.player == player && self.member == Some(of)
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "both are mostly a world, which every tick reads")]
pub enum Scene {
    Lobby {
        world: World,
        #[serde(skip)]
        rules: Rules,
    },
    /// From its countdown to the end of its results.
    Heat(Heat),
}

impl Scene {
    pub fn lobby(now: Tick, players: ArrayVec<Player, MAX_PLAYERS>) -> Self {
        let mut world = World { tick: now, players, ..World::default() };
        world.round.began = now;
        Self::Lobby { world, rules: Rules::default() }
    }

    fn world(&self) -> &World {
        match self {
            Self::Lobby { world, .. } => world,
            Self::Heat(heat) => heat.world(),
        }
    }

    fn rules(&self) -> &Rules {
        match self {
            Self::Lobby { rules, .. } => rules,
            Self::Heat(heat) => heat.rules(),
        }
    }
}

/// How much of a round's play someone has missed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Absence {
    player: PlayerId,
    ticks: u32,
    /// Set while they are away.
    since: Option<Tick>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Court {
    pub(super) scene: Scene,
    pub(super) seats: Vec<Seat>,
    pub(super) tree: Tree,
    /// The last round's result.
    pub(super) standings: ArrayVec<Standing, MAX_PLAYERS>,
    /// What playing here adds to anyone's points.
    pub(super) bonus: u16,
    /// The names on the gifts that are in the air.
    pub(super) sky_gifts: Vec<SkyGift>,
    absences: Vec<Absence>,
    #[serde(skip)]
    pub(super) frame: Frame,
}

impl Court {
    /// An empty corner of the lobby.
    pub(super) fn new(now: Tick) -> Self {
        Self {
            scene: Scene::lobby(now, ArrayVec::new()),
            seats: Vec::new(),
            tree: Tree::new(&Rules::default()),
            standings: ArrayVec::new(),
            bonus: 0,
            sky_gifts: Vec::new(),
            absences: Vec::new(),
            frame: Frame::default(),
        }
    }

    /// Starts afresh. `scene` must have the seats' players, in their order.
    pub(super) fn open(&mut self, scene: Scene, seats: Vec<Seat>, bonus: u16) {
        (self.scene, self.seats, self.bonus) = (scene, seats, bonus);
        self.seats.iter_mut().for_each(|seat| seat.catch_up.give_up());
        self.sky_gifts.clear();
        self.absences.clear();
        self.frame.start_over();
    }

    pub fn world(&self) -> &World {
        self.scene.world()
    }

    pub fn rules(&self) -> &Rules {
        self.scene.rules()
    }

    pub fn heat(&self) -> Option<&Heat> {
        if let Scene::Heat(heat) = &self.scene { Some(heat) } else { None }
    }

    pub(super) fn heat_mut(&mut self) -> Option<&mut Heat> {
        if let Scene::Heat(heat) = &mut self.scene { Some(heat) } else { None }
    }

    /// What its clients have been told, as of the newest frame.
    pub fn told(&self) -> &Frame {
        &self.frame
    }

    /// Runs one tick. A bot's seat gets its bot here, the first time that it is needed.
    pub(super) fn step(&mut self, strength: BotStrength, bots_seed: u64) {
        let Self { scene, seats, tree, frame, .. } = self;
        if let Scene::Heat(heat) = scene {
            seats.iter_mut().for_each(|seat| seat.mind_the_gap(heat));
        }
        let (world, rules, first_event) = (scene.world(), scene.rules(), frame.events.len());
        let mut inputs = ArrayVec::<_, MAX_PLAYERS>::new();
        for seat in &mut *seats {
            let input = if seat.member.is_some() {
                seat.inputs.take(world.tick.next())
            } else {
                let new =
                    || (strength, Bot::of_strength(strength, lot(bots_seed, seat.player.0.into())));
                seat.bot.get_or_insert_with(|| new().into()).1.input(world, rules, seat.player)
            };
            if input != Input::default() {
                seat.last_input = world.tick;
            }
            inputs.push(input);
        }
        let mut inputs = inputs.into_iter();
        let input_of = |_: &Player| inputs.next().unwrap_or_default();
        match scene {
            Scene::Lobby { world, rules } => sim::step(world, rules, input_of, &mut frame.events),
            Scene::Heat(heat) => heat.step(input_of, &mut frame.events),
        }
        tree.tick(scene.world(), scene.rules());
        for Seat { player, catch_up, .. } in seats {
            catch_up.follow_the_guess(*player, scene.world().tick, &frame.events[first_event..]);
        }
    }

    /// Returns whether it is new. The slower copy of an input is not a late input.
    #[inline]
    pub(super) fn take_inputs(&mut self, member: MemberId, batch: &InputBatch) -> bool {
        let (now, rules) = (self.scene.world().tick, self.scene.rules());
        let Some(seat) = self.seats.iter_mut().find(|seat| seat.is(batch.player, member)) else {
            return false;
        };
        let is_new = !seat.inputs.has_had(batch.first_tick, now.next());
        seat.catch_up.is_sent_every_tick = true;
        for (offset, &input) in (0..).zip(&batch.inputs) {
            let stamp = batch.first_tick.after(offset);
            seat.inputs.offer(stamp, input, now.next());
            if stamp <= now {
                seat.catch_up.replay(seat.player, stamp, input, now, rules);
            }
        }
        is_new
    }

    /// Returns whether the seats or the game went out.
    pub(super) fn record_frame(&mut self, news: Option<News>) -> bool {
        let guessed = self.seats.iter().filter(|seat| seat.catch_up.is_guessing());
        self.frame.extras.extend(guessed.map(|seat| ServerMessage::Guessed(seat.player)));
        self.frame.record(self.scene.world(), &self.tree, news)
    }

    pub(super) fn handle_ornament(&mut self, player: PlayerId, handling: Handling) {
        if let Scene::Lobby { world, .. } = &self.scene {
            self.tree.handle(player, handling, world);
        }
    }

    /// In the lobby or a countdown, while there is space. Nobody else is moved.
    pub(super) fn add_seat(&mut self, seat: Seat, team: Option<Team>) {
        match &mut self.scene {
            Scene::Lobby { world, rules } => {
                world.players.push(Player::new(seat.player, world.roomiest_spot(), rules));
            }
            Scene::Heat(heat) => heat.admit(Entrant { team, ..Entrant::new(seat.player) }),
        }
        self.seats.push(seat);
    }

    pub(super) fn remove_seat(&mut self, player: PlayerId) {
        self.seats.retain(|seat| seat.player != player);
        match &mut self.scene {
            Scene::Lobby { world, .. } => world.players.retain(|seated| seated.id != player),
            Scene::Heat(heat) => heat.withdraw(player),
        }
    }

    pub(super) fn seat_mut(&mut self, member: MemberId, player: PlayerId) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.is(player, member))
    }

    /// The seats that people play.
    pub(super) fn people_seated(&self) -> usize {
        self.seats.iter().filter(|seat| seat.member.is_some()).count()
    }

    /// Brings the seats into line with their people: who is still here, with what help and which colour.
    pub(super) fn follow(&mut self, people: &mut People) {
        let (World { tick, round, .. }, has_teams) =
            (self.world(), self.rules().mode.format().has_teams);
        let (now, phase) = (*tick, round.phase);
        for player in self
            .world()
            .players
            .iter()
            .map(|player| player.id)
            .collect::<ArrayVec<_, MAX_PLAYERS>>()
        {
            let Some(person) = people.persons.get(&player) else { continue };
            let is_here = people.is_here(person);
            if person.member.is_some() {
                let is_playing =
                    is_here && people.member_of(person).is_some_and(|member| member.is_connected());
                self.note_presence(player, is_playing, now);
                // A team is not left short: a bot plays the figure until its owner is back.
                let is_needed_by_a_team = has_teams && phase == Phase::Playing;
                if !is_here && !is_needed_by_a_team {
                    self.remove_seat(player);
                }
            }
            if let Some(seat) = self.seats.iter_mut().find(|seat| seat.player == player) {
                seat.member = person.member.filter(|_| is_here);
            }
            match &mut self.scene {
                Scene::Heat(heat) => heat.set_help(player, person.persona.help),
                Scene::Lobby { world, .. } => {
                    world
                        .player_mut(player)
                        .into_iter()
                        .for_each(|seated| seated.help = person.persona.help);
                }
            }
        }
        self.hand_out_colours(people);
    }

    /// Those who have a colour that their look asks for keep it. Then others get what theirs asks for,
    /// unless a person has it, and the rest keep the colour that they had if they can.
    fn hand_out_colours(&self, people: &mut People) {
        let mut claims = ArrayVec::<_, { 2 * MAX_PLAYERS }>::new();
        for person in self.seats.iter().filter_map(|seat| people.persons.get(&seat.player)) {
            let was_told =
                self.frame.info.seat(person.id).is_some_and(|seat| seat.colour == person.colour);
            let rank_to_keep = match (person.member, was_told) {
                (Some(_), true) => 1,
                (_, true) => 3,
                (_, false) => 4,
            };
            if let Some(wanted) = person.persona.look.colour() {
                claims.push((
                    2 * u8::from(wanted != person.colour || !was_told),
                    person.id,
                    wanted,
                ));
            }
            claims.push((rank_to_keep, person.id, person.colour));
        }
        tiny_sort::stable::sort_by_key(&mut claims, |&(rank, ..)| rank);
        let mut holders = [None; MAX_PLAYERS];
        for (_, player, colour) in claims {
            let slot = usize::from(colour) % MAX_PLAYERS;
            let may_move = people.persons[&player].persona.look.colour() == Some(colour);
            if holders[slot].is_none() && (may_move || !holders.contains(&Some(player))) {
                holders
                    .iter_mut()
                    .for_each(|holder| _ = holder.take_if(|holder| *holder == player));
                holders[slot] = Some(player);
            }
        }
        for seat in &self.seats {
            let slot = holders.iter().position(|&holder| holder == Some(seat.player));
            let slot = slot.or_else(|| holders.iter().position(Option::is_none)).unwrap_or(0);
            holders[slot] = Some(seat.player);
            people.persons.entry(seat.player).and_modify(|person| person.colour = slot as u8);
        }
    }

    fn note_presence(&mut self, player: PlayerId, is_playing: bool, now: Tick) {
        let round = self.world().round;
        match (self.absences.iter_mut().find(|absence| absence.player == player), round.phase) {
            (_, Phase::Lobby | Phase::Results) => {}
            (None, _) if is_playing => {}
            (None, _) => self.absences.push(Absence { player, ticks: 0, since: Some(now) }),
            (Some(absence), _) if !is_playing => _ = absence.since.get_or_insert(now),
            (Some(absence), phase) => {
                let since = absence.since.take().filter(|_| phase == Phase::Playing);
                let missed = since.map_or(0, |since| now.since(since.max(round.began)));
                absence.ticks = absence.ticks.saturating_add(missed);
            }
        }
    }

    /// Whether they have been there for at least half of the play so far.
    pub(super) fn has_played(&self, player: PlayerId) -> bool {
        let absence = self.absences.iter().find(|absence| absence.player == player);
        absence.zip(self.heat()).is_none_or(|(absence, heat)| {
            let (began, now) = (heat.play_begins(), heat.world().tick);
            let open = absence.since.map_or(0, |since| now.since(since.max(began)));
            absence.ticks.saturating_add(open) <= now.since(began) / 2
        })
    }

    /// How a person is shown, in a seat here or in a result.
    pub(super) fn describe(&self, person: &Person, people: &People) -> SeatInfo {
        let seat = self.seats.iter().find(|seat| seat.player == person.id);
        let is_a_bots = seat.map_or(person.member.is_none(), |seat| seat.member.is_none());
        let member = people.member_of(person).filter(|_| seat.is_some());
        SeatInfo {
            player: person.id,
            member: person.member.filter(|_| !is_a_bots),
            name: person.name.to_string(),
            look: person.persona.look.clone(),
            colour: person.colour,
            bot: person.persona.bot || is_a_bots,
            ready: is_a_bots || member.is_some_and(|member| member.ready),
            connected: is_a_bots || member.is_some_and(|member| member.is_connected()),
            wins: person.wins,
        }
    }

    pub(super) fn seat_infos(&self, people: &People) -> ArrayVec<SeatInfo, MAX_PLAYERS> {
        let seated = self.seats.iter().filter_map(|seat| people.persons.get(&seat.player));
        seated.map(|person| self.describe(person, people)).collect()
    }
}
