//! A room with many people in it and no sessions, which is far quicker where the links don't matter.

use std::collections::BTreeMap;

use giftfall_shared::protocol::json::JsonRequest;
use giftfall_shared::protocol::{
    Choice, ClientMessage, CupRow, FRAMES_PER_SECOND, Join, MemberId, Refusal, ResumeToken,
    ServerInfo, TICKS_PER_FRAME,
};
use giftfall_shared::room::{Court, Outgoing, Protocol, Room, RoomSettings};
use giftfall_shared::sim::{Phase, PlayerId};
use serde_json::Value;

use super::{Pilot, join_as};

pub struct Hall {
    pub room: Room,
    /// Whoever has one plays, and the rest stand still.
    pub pilots: BTreeMap<MemberId, Pilot>,
    /// For those who join from now on.
    pub protocol: Protocol,
    tokens: BTreeMap<MemberId, ResumeToken>,
}

impl Hall {
    /// The first of the `people` is the host. Members count from 1.
    pub fn new(choice: Choice, round_seconds: u16, people: usize, seed: u64) -> Self {
        let room = Room::new(RoomSettings { choice, ..RoomSettings::private(round_seconds, seed) });
        let (pilots, tokens) = Default::default();
        let mut hall = Self { room, pilots, protocol: Protocol::Json, tokens };
        for number in 1..=people {
            hall.join(&[&format!("Guest {number}")]).unwrap();
        }
        hall.run_frame();
        hall
    }

    pub fn join(&mut self, names: &[&str]) -> Result<MemberId, Refusal> {
        let token = ResumeToken((self.tokens.len() as u128 + 1).to_le_bytes());
        let member = self.room.join(&join_as(names), token, self.protocol)?;
        self.tokens.insert(member, token);
        Ok(member)
    }

    /// With their token, and under another name.
    pub fn come_back(&mut self, member: MemberId) -> Result<MemberId, Refusal> {
        let join = Join { resume: Some(self.tokens[&member]), ..join_as(&["Somebody else"]) };
        self.room.join(&join, ResumeToken([0; 16]), self.protocol)
    }

    pub fn ask(&mut self, member: MemberId, request: Value) {
        self.room.handle_text(member, &request.to_string());
        self.run_frame();
    }

    pub fn start(&mut self) {
        let host = self.room.info().host.unwrap();
        self.room.handle(host, JsonRequest::Common(ClientMessage::Start));
        self.run_to(Phase::Countdown);
    }

    /// What the pilots would press now.
    pub fn inputs(&mut self) -> Vec<(MemberId, JsonRequest)> {
        let mut inputs = Vec::new();
        if self.room.phase() != Phase::Playing {
            return inputs;
        }
        for court in self.room.courts() {
            for seat in &court.told().info.seats {
                let Some(member) = seat.member else { continue };
                let Some(pilot) = self.pilots.get_mut(&member) else { continue };
                let input = pilot(court.world(), court.rules(), seat.player);
                inputs.push((member, JsonRequest::Input { tick: None, input }));
            }
        }
        inputs
    }

    pub fn run_frame(&mut self) {
        for _ in 0..TICKS_PER_FRAME {
            for (member, input) in self.inputs() {
                self.room.handle(member, input);
            }
            self.room.tick();
        }
    }

    pub fn run_seconds(&mut self, seconds: u32) {
        (0..seconds * FRAMES_PER_SECOND).for_each(|_| self.run_frame());
    }

    /// Returns how many seconds it took.
    #[track_caller]
    pub fn run_to(&mut self, phase: Phase) -> u32 {
        let mut frames = 0;
        while self.room.phase() != phase {
            self.run_frame();
            frames += 1;
            assert!(frames < 900 * FRAMES_PER_SECOND, "it never came to {phase:?}");
        }
        frames / FRAMES_PER_SECOND
    }

    /// Plays up to the countdown of round `number`.
    pub fn run_to_round(&mut self, number: u8) {
        while self.room.game().cup.as_ref().unwrap().round < number {
            self.run_to(Phase::Results);
            self.run_to(Phase::Countdown);
        }
    }

    /// The JSON messages of this frame that have `key`, less that key.
    pub fn hear(&mut self, member: MemberId, key: &str) -> Vec<Value> {
        let mut heard = Vec::new();
        self.room.transmit(member, &ServerInfo::default(), |outgoing| {
            let Outgoing::Text(text) = outgoing else { panic!("JSON is text") };
            heard.extend(text.parse::<Value>().unwrap().get(key).cloned());
        });
        heard
    }

    /// The member's first seat, and the court that it is in.
    pub fn seat_of(&self, member: MemberId) -> Option<(PlayerId, &Court)> {
        self.room.courts().iter().find_map(|court| {
            let seat = court.told().info.seats.iter().find(|seat| seat.member == Some(member))?;
            Some((seat.player, court))
        })
    }

    pub fn row_named(&self, name: &str) -> Option<&CupRow> {
        self.room.table().iter().find(|row| row.name == name)
    }

    pub fn heat_sizes(&self) -> Vec<usize> {
        self.room.courts().iter().map(|court| court.world().players.len()).collect()
    }
}
