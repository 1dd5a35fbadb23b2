//! Records the scripts that pin a simulation: `cargo run --example record-golden FOLDER`.
//!
//! Bots choose the inputs, but only the inputs are kept, so the bots are free to change.

#![expect(clippy::unwrap_used, reason = "a recording that cannot go on has failed")]

use std::collections::BTreeMap;

use giftfall_shared::protocol::BotStrength;
use giftfall_shared::room::Script;
use giftfall_shared::sim::{Input, Movement, Phase, PlayerId, Rules, Tick};
use giftfall_tests::simulated::Pilot;
use giftfall_tests::tournament::Style;
use serde_json::{Value, json};

/// Just inside the time for which a room repeats a movement.
const RENEWAL_TICKS: u32 = 12;

struct Recorder {
    script: Script,
    text: String,
    random: fastrand::Rng,
    joins: u32,
    /// By member, each with what it last sent, and when.
    pilots: BTreeMap<u32, (Pilot, Movement, Tick)>,
}

impl Recorder {
    fn new(seed: u64, round_seconds: u16) -> Self {
        let line = format!("room {seed} {round_seconds}");
        Self {
            script: Script::begin(&line).expect("it is a first line"),
            text: line + "\n",
            random: fastrand::Rng::with_seed(seed),
            joins: 0,
            pilots: BTreeMap::new(),
        }
    }

    fn obey(&mut self, line: String) {
        self.script.obey(&line).expect("it is a line of a script");
        self.text += &(line + "\n");
    }

    fn say(&mut self, member: u32, message: Value) {
        self.obey(format!("{member} {message}"));
    }

    fn join(&mut self) {
        self.joins += 1;
        let name = format!("P{}", self.joins);
        self.obey(format!("join {}", json!({"join": {"name": name, "room": "new"}})));
        // Hard bots throw, and easy ones walk under coal.
        let strength = [BotStrength::Hard, BotStrength::Easy][self.joins as usize / 2 % 2];
        let pilot = Style::Planner(strength).pilot(self.random.u64(..));
        self.pilots.insert(self.joins, (pilot, Movement::default(), Tick(0)));
    }

    fn leave(&mut self, member: u32) {
        self.pilots.remove(&member);
        self.obey(format!("leave {member}"));
    }

    fn frame(&mut self) {
        let (mut world, mut messages) = (self.script.room.world().clone(), Vec::new());
        for _ in 0..2 {
            let tick = world.tick.next();
            for (&member, (pilot, held, sent)) in &mut self.pilots {
                // Nobody here shares a machine, and seats are given in the order of arrival.
                let input = pilot(&world, &Rules::default(), PlayerId(member as u16));
                let is_due = *held != Movement::default() && tick.since(*sent) >= RENEWAL_TICKS;
                if is_due || input != Input::from(*held) {
                    (*held, *sent) = (input.movement, tick);
                    messages.push((member, to_json(input, tick)));
                }
            }
            world.coast(1);
        }
        for (member, message) in messages {
            self.say(member, message);
        }
        self.text += &(self.script.frame() + "\n");
    }

    fn run_to(&mut self, phase: Phase) {
        while self.script.room.world().round.phase != phase {
            self.frame();
        }
    }
}

fn to_json(input: Input, tick: Tick) -> Value {
    let mut body = json!({"move": input.movement.direction.sign(), "tick": tick.0});
    for (key, is_set) in [("run", input.movement.run), ("jump", input.jump)] {
        if is_set {
            body[key] = true.into();
        }
    }
    if let Some(throw) = input.throw {
        body["throw"] = json!({"vx": throw.x.0, "vy": throw.y.0});
    }
    json!({"input": body})
}

/// From the lobby to the next one. In a crowd, one leaves half way and another comes to watch.
fn round(players: u32, seconds: u16, seed: u64) -> String {
    let mut recorder = Recorder::new(seed, seconds);
    for _ in 0..players {
        recorder.join();
        (0..3).for_each(|_| recorder.frame());
    }
    recorder.say(1, json!({"start": true}));
    recorder.run_to(Phase::Playing);
    (0..seconds * 15).for_each(|_| recorder.frame());
    if players > 2 {
        recorder.leave(3);
        recorder.join();
    }
    recorder.run_to(Phase::Lobby);
    (0..10).for_each(|_| recorder.frame());
    recorder.text
}

/// People come and go, and hang and hurl ornaments.
fn lobby() -> String {
    let mut recorder = Recorder::new(4, 90);
    for beat in 0..120 {
        if beat % 12 == 0 {
            recorder.join();
        } else if beat % 30 == 29 {
            recorder.leave(recorder.joins - 1);
        }
        let random = &mut recorder.random;
        let member = *random.choice(recorder.pilots.keys().collect::<Vec<_>>()).unwrap();
        let speed = [0, 900][random.usize(..2)];
        let steps = [
            json!({"grab": random.u8(..24)}),
            json!({"drag": {"x": random.i32(650..950), "y": random.i32(60..400)}}),
            json!({"release": {"vx": random.i32(-speed..=speed), "vy": random.i32(0..=speed)}}),
        ];
        for step in steps {
            recorder.say(member, step);
            (0..2).for_each(|_| recorder.frame());
        }
    }
    recorder.text
}

fn main() {
    let folder = std::path::PathBuf::from(std::env::args().nth(1).expect("give a folder"));
    std::fs::create_dir(&folder).expect("a released simulation's scripts are never replaced");
    for (name, text) in [
        ("lobby", lobby()),
        ("round-of-1", round(1, 40, 1)),
        ("round-of-2", round(2, 90, 2)),
        ("round-of-8", round(8, 45, 5)),
    ] {
        std::fs::write(folder.join(name).with_extension("txt"), text).unwrap();
    }
}
