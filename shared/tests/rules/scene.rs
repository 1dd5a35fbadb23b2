//! A round in progress, with players and items put exactly where a test wants them.

use giftfall_shared::sim::*;

pub const ADA: PlayerId = PlayerId(0);
pub const BEN: PlayerId = PlayerId(1);
pub const CLEO: PlayerId = PlayerId(2);

pub struct Scene {
    pub world: World,
    pub rules: Rules,
    /// What each player holds down. A jump or a throw lasts one tick.
    pub inputs: [Input; MAX_PLAYERS],
    pub events: Vec<Event>,
    drops: u32,
}

pub fn velocity(x: i32, y: i32) -> Velocity {
    Velocity { x: Speed(x), y: Speed(y) }
}

impl Scene {
    /// In Classic.
    pub fn with_players_at(xs: &[i32]) -> Self {
        Self::of(Mode::Classic, "village", None, xs)
    }

    pub fn of(mode: Mode, arena: &str, twist: Option<&str>, xs: &[i32]) -> Self {
        let arena = catalogue().arena(arena).expect("there is such an arena");
        let twist = twist.map(|name| catalogue().twist(name).expect("there is such a twist"));
        let rules = Rules::new(mode, arena, twist);
        let player = |(id, &x)| Player::new(PlayerId(id), Length::units(x), &rules);
        let setup =
            Setup { rules: &rules, players: xs.len(), seconds: 0, difficulty: Difficulty::Normal };
        let world = World {
            mode: (mode.format().begin)(&setup),
            round: Round { phase: Phase::Playing, ..Round::default() },
            players: (0..).zip(xs).map(player).collect(),
            ..World::default()
        };
        Self { world, rules, inputs: Default::default(), events: Vec::new(), drops: 0 }
    }

    pub fn launch(&mut self, kind: ItemKind, [x, y]: [i32; 2], velocity: Velocity) -> ItemId {
        self.drops += 1;
        let (id, at) =
            (ItemId::of_drop(self.drops), Point { x: Length::units(x), y: Length::units(y) });
        self.world.items.push(Item::new(id, kind, Origin::Sky, at, velocity, &self.rules));
        id
    }

    pub fn drop(&mut self, kind: ItemKind, at: [i32; 2]) -> ItemId {
        self.launch(kind, at, Velocity::default())
    }

    pub fn input(&mut self, player: PlayerId) -> &mut Input {
        &mut self.inputs[usize::from(player.0)]
    }

    pub fn hold(&mut self, player: PlayerId, direction: Direction, run: bool) {
        self.input(player).movement = Movement { direction, run };
    }

    /// Runs the tick on which the player presses it, and lets go of their keys.
    pub fn slide(&mut self, player: PlayerId, direction: Direction) {
        *self.input(player) = Input { slide: true, ..Movement { direction, run: false }.into() };
        self.run(1);
        *self.input(player) = Input::default();
    }

    pub fn player(&mut self, id: PlayerId) -> &mut Player {
        self.world.player_mut(id).expect("the player is in the scene")
    }

    pub fn score(&mut self, id: PlayerId) -> u16 {
        self.player(id).status.score
    }

    pub fn deal(&mut self, teams: &[Team]) {
        for (player, &team) in self.world.players.iter_mut().zip(teams) {
            player.team = Some(team);
        }
    }

    pub fn action(&mut self, id: PlayerId) -> Option<Action> {
        let player = *self.player(id);
        self.world.action_of(&player, &self.rules)
    }

    /// Taps the second button, and runs until the wind-up is over.
    pub fn press(&mut self, id: PlayerId) {
        let player = *self.player(id);
        self.input(id).throw = self.world.easy_throw(&player, &self.rules);
        self.run(1 + self.rules.throwing.wind_up_ticks);
    }

    /// Drops something on the player, and returns its story.
    pub fn give(&mut self, id: PlayerId, kind: ItemKind) -> Vec<Happening> {
        let x = self.player(id).x.position.to_units() as i32;
        let item = self.drop(kind, [x, 160]);
        self.story_of(item)
    }

    pub fn last(&self) -> Happening {
        self.events.last().expect("something has happened").what
    }

    pub fn fill_sack(&mut self, id: PlayerId, gifts: u16) {
        let ModeState::Delivery(delivery) = &mut self.world.mode else { panic!("it has no sacks") };
        delivery.sacks.set(id, gifts);
    }

    pub fn item(&mut self, id: ItemId) -> &mut Item {
        self.world.item_mut(id).expect("the item is still in the air")
    }

    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let input_of = |player: &Player| self.inputs[usize::from(player.id.0)];
            step(&mut self.world, &self.rules, input_of, &mut self.events);
            self.inputs = self.inputs.map(|input| input.movement.into());
        }
    }

    /// Returns the number of ticks that it took.
    #[track_caller]
    pub fn run_until(&mut self, mut done: impl FnMut(&mut Self) -> bool) -> u32 {
        let start = self.world.tick;
        while !done(self) {
            assert!(self.world.tick.since(start) < 3600, "the condition never held");
            self.run(1);
        }
        self.world.tick.since(start)
    }

    /// Runs until the item has ended, and returns all that has happened to it.
    #[track_caller]
    pub fn story_of(&mut self, item: ItemId) -> Vec<Happening> {
        self.run_until(|scene| {
            scene.events.iter().any(|event| event.item == item && event.ends_item())
        });
        self.events.iter().filter(|event| event.item == item).map(|event| event.what).collect()
    }

    #[track_caller]
    pub fn catcher_of(&mut self, item: ItemId) -> Option<PlayerId> {
        match self.story_of(item).last() {
            Some(&Happening::Caught { by, .. }) => Some(by),
            _ => None,
        }
    }

    /// Has the player catch an ornament, and returns the id that it will have once thrown.
    pub fn arm(&mut self, player: PlayerId) -> ItemId {
        let x = self.player(player).x.position.to_units() as i32;
        let ornament = self.drop(ItemKind::Ornament, [x, 100]);
        assert_eq!(self.catcher_of(ornament), Some(player));
        ornament.successor()
    }
}
