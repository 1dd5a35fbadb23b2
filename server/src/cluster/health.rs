//! Whether this node can rely on what Redis says, and what to tell its host if not.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use giftfall_shared::protocol::{SEAT_HOLD, SILENCE_LIMIT};

use super::store::{LEASE, Pulse, Since};

/// After this long, nobody is still trying to get back to a silent node's rooms.
const MEMORY: Duration = SEAT_HOLD.saturating_add(SILENCE_LIMIT);

#[derive(Default)]
pub struct Health {
    /// Why Redis cannot be used, if it cannot.
    redis_error: Option<String>,
    has_tried: bool,
    last_failure: Option<Instant>,
    /// When another node last wrote under this one's name.
    last_twin: Option<Instant>,
    since: Option<Since>,
    /// When each other node was last listed, and those that have not been since data was lost.
    last_heard: HashMap<String, Instant>,
    missing: HashSet<String>,
    /// Until then, some node may have yet to write its rooms again.
    incomplete_until: Option<Instant>,
}

fn is_recent(when: Option<Instant>, now: Instant) -> bool {
    when.is_some_and(|when| now < when + LEASE)
}

impl Health {
    /// Logs each change.
    pub fn note_outcome(&mut self, error: Option<String>, now: Instant) {
        let is_first = !std::mem::replace(&mut self.has_tried, true);
        match &error {
            _ if error == self.redis_error && !is_first => {}
            None => tracing::info!("in touch with Redis"),
            Some(error) => tracing::warn!(error, "out of touch with Redis"),
        }
        if error.is_some() {
            self.last_failure = Some(now);
        }
        self.redis_error = error;
    }

    pub fn note_pulse(&mut self, pulse: &Pulse, own_instance: u64, now: Instant) {
        // At the first heartbeat, the name may still be listed from before a restart.
        let twin = pulse.replaced.as_ref().filter(|report| report.instance != own_instance);
        if let Some(twin) = twin.filter(|_| self.since.is_some()) {
            if !is_recent(self.last_twin, now) {
                tracing::warn!(node = twin.url, "another node has the same --public-url");
            }
            self.last_twin = Some(now);
        }

        self.last_heard.retain(|_, heard| now < *heard + MEMORY);
        if self.since.replace(pulse.since) != Some(pulse.since) {
            self.missing = self.last_heard.keys().cloned().collect();
            self.incomplete_until = Some(now + LEASE.saturating_sub(pulse.data_age));
        }
        self.missing.retain(|node| self.last_heard.contains_key(node));
        if !self.missing.is_empty() {
            self.incomplete_until = Some(now + LEASE);
        }
        for node in &pulse.others {
            self.last_heard.insert(node.url.clone(), now);
            self.missing.remove(&node.url);
        }
    }

    pub fn is_redis_up(&self) -> bool {
        self.redis_error.is_none()
    }

    /// After an outage, a lease that has run out only means that its node has yet to write.
    pub fn trusts_leases(&self, now: Instant) -> bool {
        !is_recent(self.last_failure, now)
    }

    /// Whether a room that is not in Redis does not exist, given what `since` it was looked up in.
    pub fn trusts_gaps(&self, since: Option<Since>, now: Instant) -> bool {
        self.trusts_leases(now)
            && since == self.since
            && self.incomplete_until.is_some_and(|until| now >= until)
    }

    /// Why joins may fail here, in a line.
    pub fn problem(&self, now: Instant) -> Option<String> {
        let redis = self.redis_error.as_ref().map(|error| format!("Redis cannot be used: {error}"));
        let twin = "another node has the same --public-url";
        redis.or_else(|| is_recent(self.last_twin, now).then(|| twin.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cluster::placement::NodeReport;

    #[test]
    fn after_data_is_lost_a_gap_is_doubted_until_every_node_has_written_or_nobody_waits_for_it() {
        for (returns_at, trusted_from) in [(11, 14), (20, 23), (999, 46)] {
            let (mut health, start) = (Health::default(), Instant::now());
            let trust = (0..60).map(|second| {
                let (now, since) = (start + Duration::from_secs(second), second.min(10) / 10 * 10);
                let mut other = NodeReport::default();
                other.url = "ws://other/ws".to_owned();
                let pulse = Pulse {
                    since: Since(since),
                    data_age: Duration::from_secs(second - since),
                    replaced: None,
                    others: Vec::from_iter((!(10..returns_at).contains(&second)).then_some(other)),
                };
                health.note_pulse(&pulse, 1, now);
                assert!(!health.trusts_gaps(None, now));
                (second, health.trusts_gaps(Some(pulse.since), now))
            });
            for (second, is_trusted) in trust {
                assert_eq!(is_trusted, (3..10).contains(&second) || second >= trusted_from);
            }
        }
    }
}
