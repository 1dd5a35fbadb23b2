//! What holds in every arena, mode and twist, checked tick by tick in real rooms. Half of the players
//! are bots, and the rest press keys at random. `GIFTFALL_GAME_SEEDS=0..2000` runs more seeds.

use std::collections::{BTreeMap, BTreeSet};

use giftfall_shared::protocol::json::JsonRequest;
use giftfall_shared::protocol::wire::{Borrowed, read_server};
use giftfall_shared::protocol::{
    Choice, ClientMessage, Delta, NO_TWIST, ResumeToken, ServerMessage,
};
use giftfall_shared::room::{Protocol, Room, RoomSettings};
use giftfall_shared::sim::*;
use giftfall_tests::arenas::check_places;
use giftfall_tests::report::{on_all_cores, seeds};
use giftfall_tests::simulated::{Pilot, fidget, join_as, ledger};

use crate::*;

/// Even a slow gift on the moon has ended by then.
const LONGEST_LIFE_TICKS: u32 = 35 * TICKS_PER_SECOND;

/// Ten seeds in a row have each arena and each mode, and eighty have each pair of them.
fn choice_of(seed: u64) -> Choice {
    let (Catalogue { arenas, twists }, index) = (catalogue(), seed as usize);
    let (lap, arena) = (index / arenas.len(), index % arenas.len());
    let (mode, arena) = (Mode::ALL[1 + (lap + arena) % 8], &arenas[arena].name);
    let twist = twists.get(index % (twists.len() + 1)).map_or(NO_TWIST, |twist| &twist.name);
    Choice { twist: twist.to_owned(), ..Choice::single(mode, arena) }
}

#[derive(Default)]
struct Audit {
    born: BTreeMap<ItemId, Tick>,
    ended: BTreeSet<ItemId>,
    /// What each player's events add up to: their score, and what they carry.
    gifts: BTreeMap<PlayerId, i32>,
    /// The same for each team.
    teams: [i32; 2],
    /// The world as the server has sent it, and as a client has read it.
    sent: World,
    received: World,
}

impl Audit {
    fn check_items(&mut self, world: &World, events: &[Event]) {
        for event in events.iter().filter(|event| event.ends_item()) {
            assert!(self.ended.insert(event.item), "{event:?} is a second end");
        }
        self.born.retain(|id, _| {
            assert!(
                world.item(*id).is_some() != self.ended.contains(id),
                "{id:?} went unseen, or stays"
            );
            !self.ended.contains(id)
        });
        for item in &world.items {
            let born = *self.born.entry(item.id).or_insert(world.tick);
            assert!(world.tick.since(born) < LONGEST_LIFE_TICKS, "{item:?} is stuck");
        }
        assert_eq!(self.born.len(), world.items.len(), "two items share an id");
    }

    fn check_frame(&mut self, world: &World) {
        if self.sent.players.is_empty() {
            (self.sent, self.received) = (world.clone(), world.clone());
        }
        let (mut delta, mut bytes) = (Delta::default(), Vec::new());
        delta.record(&mut self.sent, world);
        Borrowed::Delta(&delta).write_to(&mut bytes);
        let Some(Ok(ServerMessage::Delta(read))) = read_server(&bytes).next() else { panic!() };
        assert_eq!((read.apply(&mut self.received), &self.received), (Ok(()), world));
    }

    fn check_scores(&mut self, world: &World, events: &[Event], rules: &Rules) {
        if !ledger::is_paid_by_events(rules.mode) {
            return;
        }
        for event in events {
            if let Happening::TreeLit { team, .. } = event.what {
                self.teams[team as usize] += i32::from(Trim::LIGHTING_POINTS);
            }
            let Some((player, change)) = ledger::gain(event, rules) else { continue };
            *self.gifts.entry(player).or_default() += change;
            match (world.player(player).and_then(|player| player.team), event.what) {
                (Some(team), Happening::KnockedOff { .. }) => {
                    self.teams[1 - team as usize] -= change
                }
                (Some(team), _) => self.teams[team as usize] += change,
                (None, _) => {}
            }
        }
        for player in &world.players {
            let held = i32::from(player.status.score + world.mode.carried_by(player.id));
            assert_eq!(held, self.gifts.get(&player.id).copied().unwrap_or(0));
        }
        let counted = match world.mode {
            ModeState::Teams(teams) | ModeState::Trim(Trim { teams, .. }) => teams.scores,
            _ => [0; 2],
        };
        assert_eq!(self.teams, counted.map(i32::from));
    }
}

/// Steps `before` with the seats in two orders.
fn check_seat_order(before: &World, inputs: &[Input], rules: &Rules, random: &mut fastrand::Rng) {
    let input_of = |player: &Player| inputs[usize::from(player.id.0) - 1];
    let (mut plain, mut shuffled) = (before.clone(), before.clone());
    random.shuffle(&mut shuffled.players);
    let [one, other] = [&mut plain, &mut shuffled].map(|world| {
        let mut events = Vec::new();
        step(world, rules, input_of, &mut events);
        world.players.sort_by_key(|player| player.id);
        events.sort_by_key(|event| event.item);
        events
    });
    assert!(
        plain == shuffled && one == other,
        "the order of the seats matters, in {:?} in {}:\n{plain:?}\n{one:?}\n{shuffled:?}\n{other:?}",
        rules.mode,
        rules.arena.name
    );
}

/// Returns all that happened.
fn play(seed: u64) -> Vec<Event> {
    let mut room =
        Room::new(RoomSettings { choice: choice_of(seed), ..RoomSettings::private(45, seed) });
    let mut random = fastrand::Rng::with_seed(seed);
    let mut seat = |index: u32| {
        let member = room
            .join(&join_as(&["Robin"]), ResumeToken([0; 16]), Protocol::Json)
            .expect("there is a seat");
        let pilot =
            [fidget, |seed| Style::Planner(BotStrength::Hard).pilot(seed)][index as usize % 2];
        (member, pilot(seed * 8 + u64::from(index)))
    };
    let mut pilots: Vec<(_, Pilot)> = (0..2 * random.u32(1..=4)).map(&mut seat).collect();
    room.handle(pilots[0].0, JsonRequest::Help(Help::ALL[random.usize(..Help::ALL.len())]));
    room.handle(pilots[0].0, JsonRequest::Common(ClientMessage::Start));
    while room.world().round.phase != Phase::Playing {
        room.tick();
    }

    let (rules, mut audit, mut all) = (room.rules().clone(), Audit::default(), Vec::new());
    while room.world().round.phase == Phase::Playing {
        let (before, mut inputs) = (room.world().clone(), Vec::new());
        for ((member, pilot), player) in pilots.iter_mut().zip(&before.players) {
            let input = *inputs.push_mut(pilot(&before, &rules, player.id));
            room.handle(*member, JsonRequest::Input { tick: None, input });
        }
        let earlier = room.events().len() * (before.tick.0 as usize % 2);
        room.tick();
        let events = &room.events()[earlier..];
        check_seat_order(&before, &inputs, &rules, &mut random);
        check_places(&before, room.world(), &rules);
        audit.check_items(room.world(), events);
        audit.check_scores(room.world(), events, &rules);
        audit.check_frame(room.world());
        all.extend(events);
    }
    assert!(audit.born.is_empty());
    // The room enters the result at the end of the frame.
    room.tick();
    let breakdowns = &room.game().cup.as_ref().expect("a round is a cup of one").breakdowns;
    assert_eq!(room.info().standings.len(), pilots.len());
    for row in &room.info().standings {
        let breakdown = breakdowns
            .iter()
            .find(|breakdown| breakdown.player == row.seat.player)
            .expect("all have one");
        let in_sack = room.world().mode.carried_by(row.seat.player);
        if rules.mode.format().counts_gifts() {
            assert_eq!(
                row.card.catches + breakdown.extra,
                row.score + breakdown.spilled + in_sack,
                "seed {seed}"
            );
        }
        assert_eq!(
            Some(row.score),
            room.world().player(row.seat.player).map(|player| player.status.score)
        );
    }
    all
}

#[test]
fn nothing_leaves_sinks_sticks_or_ends_twice_and_scores_add_up_in_any_order_of_seats() {
    let seeds = seeds("GIFTFALL_GAME_SEEDS", 0..168);
    let events =
        on_all_cores(seeds.end - seeds.start, |offset| play(seeds.start + offset)).concat();
    let kinds: [fn(&Event) -> bool; 13] = [
        |event| matches!(event.what, Happening::Bowled { spilled: 2.., .. }),
        |event| matches!(event.what, Happening::Delivered { .. }),
        |event| matches!(event.what, Happening::Turned { .. }),
        |event| matches!(event.what, Happening::Caught { .. }) && event.kind == ItemKind::Golden,
        |event| event.kind == ItemKind::Power(Power::Magnet),
        |event| matches!(event.what, Happening::Passed { .. }),
        |event| matches!(event.what, Happening::Bonus { .. }),
        |event| matches!(event.what, Happening::Toppled { .. }),
        |event| matches!(event.what, Happening::KnockedOff { .. }),
        |event| matches!(event.what, Happening::TreeLit { .. }),
        |event| matches!(event.what, Happening::Snatched { .. }),
        |event| matches!(event.what, Happening::Burst { .. }),
        |event| event.kind == ItemKind::Coal && matches!(event.what, Happening::Thrown { .. }),
    ];
    assert_eq!(kinds.map(|is_it| events.iter().any(is_it)), [true; 13]);
}

#[test]
fn at_150_ms_only_a_hit_corrects_a_players_own_movement() {
    on_all_cores(40, |seed| {
        let mut sim = Simulation::new(RoomSettings {
            choice: choice_of(seed),
            ..RoomSettings::private(25, seed)
        });
        sim.join(&["Ada"], LinkProfile::steady(150), fidget(seed));
        sim[ADA].send(ClientMessage::SetBots(3));
        sim.run_for(seconds(2));
        sim.ready_all();
        sim.run_to(Phase::Playing);
        sim[ADA].seen = Default::default();
        sim.run_to(Phase::Results);
        assert_eq!(sim[ADA].corrections_without_a_hit().count(), 0, "seed {seed}");
    });
}
