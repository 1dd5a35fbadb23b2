//! A worker's count of who is in its rooms, taken in each frame. The gauges are shared by all workers,
//! so each adds to them only how its own count has changed.

use std::sync::atomic::Ordering::Relaxed;

use super::Common;
use super::socket::Traffic;

#[derive(Default)]
pub struct Census {
    pub rooms: i64,
    pub players: i64,
    pub spectators: i64,
    pub members_held: i64,
    /// Since the last census.
    traffic: Traffic,
}

impl Census {
    pub fn add_traffic(&mut self, traffic: Traffic) {
        self.traffic.received += traffic.received;
        self.traffic.sent += traffic.sent;
    }

    pub fn publish(&self, last: &Self, Common { metrics, members_held, .. }: &Common) {
        members_held.fetch_add(self.members_held - last.members_held, Relaxed);
        metrics.rooms.add(self.rooms - last.rooms);
        metrics.players.add(self.players - last.players);
        metrics.spectators.add(self.spectators - last.spectators);
        metrics.bytes_received.inc_by(self.traffic.received as u64);
        metrics.bytes_sent.inc_by(self.traffic.sent as u64);
    }
}
