//! Input that comes late, and what the server makes of it.

use giftfall_shared::heat::Heat;
use giftfall_shared::protocol::{ClientMessage, InputBatch, MemberId, ResumeToken};
use giftfall_shared::room::{Protocol, Room};
use giftfall_shared::session::Cue;
use giftfall_shared::sim::*;
use giftfall_tests::simulated::{Seen, join_as};

use crate::*;

/// A room in play, whose players' input is sent by hand.
struct Table {
    room: Room,
    members: Vec<MemberId>,
    events: Vec<Event>,
}

impl Table {
    fn of(names: &[&str], seed: u64) -> Self {
        let mut room = Room::new(settings(60, seed)).logging_inputs();
        let join = |(name, token)| {
            room.join(&join_as(&[name]), ResumeToken([token; 16]), Protocol::Binary)
        };
        let members: Vec<_> =
            names.iter().copied().zip(0..).map(join).map(Result::unwrap).collect();
        room.advance();
        room.handle_text(members[0], r#"{"start":true}"#);
        while room.world().round.phase != Phase::Playing {
            room.advance();
        }
        Self { room, members, events: Vec::new() }
    }

    fn player(&self, seat: usize) -> Player {
        self.room.world().players[seat]
    }

    fn send(&mut self, seat: usize, first_tick: Tick, input: Input) {
        let (mut message, inputs) = (Vec::new(), [input].into_iter().collect());
        ClientMessage::Input(InputBatch { player: self.player(seat).id, first_tick, inputs })
            .write_to(&mut message);
        self.room.handle_binary(self.members[seat], &message);
    }

    fn tick(&mut self) {
        self.room.tick();
        let now = self.room.world().tick;
        self.events.extend(self.room.events().iter().filter(|event| event.tick == now));
    }

    fn play(&mut self, inputs: &[Input]) {
        for &input in inputs {
            self.send(0, self.room.world().tick.next(), input);
            self.tick();
        }
    }

    /// The first seat sends them only once their ticks have passed, and then stands still for one.
    fn play_late(&mut self, inputs: &[Input]) {
        let first = self.room.world().tick.next();
        inputs.iter().for_each(|_| self.tick());
        (0..).zip(inputs).for_each(|(offset, &input)| self.send(0, first.after(offset), input));
        self.play(&[Input::default()]);
    }

    fn catches(&self) -> Vec<Event> {
        let is_a_catch = |event: &&Event| matches!(event.what, Happening::Caught { .. });
        self.events.iter().filter(is_a_catch).copied().collect()
    }
}

fn run(direction: Direction) -> Input {
    Movement { direction, run: true }.into()
}

/// A hard bot's inputs for a round alone, and the ticks of play on which it caught something.
fn honest_round(seed: u64) -> (Vec<Input>, Vec<usize>) {
    let (mut table, mut bot) =
        (Table::of(&["Ada"], seed), Style::Planner(BotStrength::Hard).pilot(seed));
    let (mut inputs, began) = (Vec::new(), table.room.world().tick);
    for _ in 0..1800 {
        inputs.push(bot(table.room.world(), table.room.rules(), table.player(0).id));
        table.play(&inputs[inputs.len() - 1..]);
    }
    (inputs, table.catches().iter().map(|event| event.tick.since(began) as usize).collect())
}

fn motion(player: Player) -> (Axis, Axis, Meter) {
    (player.x, player.y, player.stamina)
}

#[test]
fn a_player_ends_where_their_late_input_takes_them_and_a_jump_in_it_is_made_once() {
    let mut inputs = [run(Direction::Right); 12];
    inputs[3].jump = true;
    let [mut punctual, mut late] = [(); 2].map(|()| Table::of(&["Ada"], 1));
    for table in [&mut punctual, &mut late] {
        table.play(&[run(Direction::Left); 10]);
    }
    punctual.play(&inputs);
    punctual.play(&[Input::default()]);
    late.play_late(&inputs);
    for _ in 0..60 {
        assert_eq!(motion(late.player(0)), motion(punctual.player(0)));
        punctual.play(&[Input::default()]);
        late.play(&[Input::default()]);
    }
}

#[test]
fn whatever_is_caught_in_a_gap_counts_once_even_if_it_has_broken_meanwhile() {
    let (mut claimed, mut mended) = (0, 0);
    for seed in 0..6 {
        let (inputs, catches) = honest_round(seed);
        for &caught_on in catches.iter().filter(|&&tick| (30..1700).contains(&tick)) {
            let (before, gap) =
                (&inputs[..caught_on - 14], &inputs[caught_on - 14..caught_on + 14]);
            let [mut punctual, mut late] = [(); 2].map(|()| Table::of(&["Ada"], seed));
            punctual.play(&[before, gap, &[Input::default()]].concat());
            late.play(before);
            late.play_late(gap);
            if motion(late.player(0)) != motion(punctual.player(0)) {
                continue;
            }
            assert_eq!(
                late.player(0).status.score,
                punctual.player(0).status.score,
                "{seed} at {caught_on}"
            );
            let now = late.room.world().tick;
            for claim in late.catches().iter().filter(|event| event.tick == now) {
                claimed += 1;
                mended += u32::from(claim.item.player().is_some());
            }
            let mut ended: Vec<_> =
                late.events.iter().filter(|it| it.ends_item()).map(|it| it.item).collect();
            ended.sort();
            assert!(ended.windows(2).all(|two| two[0] != two[1]));
        }
    }
    assert!(claimed >= 10 && mended >= 1, "{claimed} and {mended}");
}

#[test]
fn nobody_keeps_what_the_guess_caught_and_also_goes_elsewhere() {
    let (inputs, catches) = honest_round(1);
    let mut refused = 0;
    for &caught_on in catches.iter().filter(|&&tick| tick > 30) {
        let mut table = Table::of(&["Ada"], 1);
        table.play(&inputs[..caught_on - 24]);
        let (before, caught_before) = (table.player(0), table.catches().len());
        let away = run(if before.x.position < Length::units(800) {
            Direction::Right
        } else {
            Direction::Left
        });
        let [mut guessed, mut elsewhere] = [(); 2].map(|()| Table::of(&["Ada"], 1));
        guessed.play(&inputs[..caught_on - 24]);
        elsewhere.play(&inputs[..caught_on - 24]);
        (0..26).for_each(|_| guessed.tick());
        elsewhere.play(&[away; 26]);
        if guessed.catches().len() > caught_before && elsewhere.catches().len() == caught_before {
            table.play_late(&[away; 26]);
            guessed.play(&[Input::default()]);
            assert_eq!(table.player(0), guessed.player(0));
            refused += 1;
        }
    }
    assert!(refused > 0);
}

#[test]
fn the_budget_covers_half_a_second_at_once_and_an_eighth_of_the_time() {
    let mut table = Table::of(&["Ada"], 1);
    // Whether a jump at the start of a gap of so many ticks is made on its own tick.
    let catches_up = |table: &mut Table, ticks: usize| {
        let mut inputs = vec![Input::default(); ticks];
        inputs[0].jump = true;
        table.play_late(&inputs);
        let player = table.player(0);
        player.y.velocity < table.room.rules().moving.jump_speed.percent(80)
            && player.stamina.level < table.room.rules().moving.stamina_full
    };
    let stand = |table: &mut Table, ticks| table.play(&vec![Input::default(); ticks]);
    stand(&mut table, 2);
    assert!(catches_up(&mut table, 29));
    stand(&mut table, 60);
    assert!(!catches_up(&mut table, 20), "it has earned only eight ticks or so");
    stand(&mut table, 200);
    assert!(catches_up(&mut table, 20));
}

#[test]
fn a_heat_with_late_input_plays_again_from_its_log() {
    let (inputs, _) = honest_round(2);
    let mut table = Table::of(&["Ada", "Ben"], 2);
    for stretch in inputs.chunks(120) {
        table.play(&stretch[..105]);
        table.play_late(&stretch[106..]);
    }
    while table.room.world().round.phase == Phase::Playing {
        table.tick();
    }
    let heat = table.room.courts()[0].heat().unwrap();
    let again = Heat::play_log(heat.spec().clone(), heat.log().unwrap());
    assert!(heat.performances()[0].score > 5);
    assert_eq!(again.performances(), heat.performances());
}

#[test]
fn a_spike_seldom_moves_a_player_on_their_own_screen_or_takes_a_gift_back() {
    let mut sim = round(&[LinkProfile::spiky(30)], 300, 1);
    sim[ADA].pilot = Style::Planner(BotStrength::Hard).pilot(1);
    sim[ADA].seen = Seen::default();
    sim.run_to(Phase::Results);
    let ada = &sim[ADA];
    let taken_back =
        ada.seen.cues.iter().filter(|(_, cue)| matches!(cue, Cue::TakeBack(_))).count();
    let corrections = ada.corrections_without_a_hit().count();
    // Of a hundred spikes.
    assert!(ada.seen.late_inputs.len() > 900);
    assert!(corrections <= 10 && taken_back <= 5, "{corrections} and {taken_back}");
}
