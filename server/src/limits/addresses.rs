//! What each address has open and has lately asked for, and the limits on that.
//!
//! A [`Quota`] is a handle on one address's counts. What is held, such as a socket, is a [`Claim`] that
//! counts until it is dropped. What is asked for comes out of a [`Bucket`]. An address is forgotten
//! once it holds nothing and its buckets are full.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::Bucket;
use crate::config::Config;

const MAX_ADDRESSES: usize = 100_000;
/// As many as a browser opens while it loads the game.
const SOCKETS_PER_PLAYER: usize = 6;
/// For each player allowed: a reserve for loading the page twice, and one more every four seconds.
const REQUESTS_PER_PLAYER: u32 = 16;
const REQUEST_INTERVAL: Duration = Duration::from_secs(4);
/// The same for fetching the game itself.
const DOWNLOADS_PER_PLAYER: u32 = 2;
const DOWNLOAD_INTERVAL: Duration = Duration::from_secs(64);
/// The same for entering a room. Everyone there is told of each arrival, and so is the log.
const JOINS_PER_PLAYER: u32 = 4;
const JOIN_INTERVAL: Duration = Duration::from_secs(64);
const WRONG_CODES: u32 = 20;
const WRONG_CODE_INTERVAL: Duration = Duration::from_secs(6);

#[derive(Clone, Copy, Debug)]
pub enum Resource {
    Socket,
    /// A place in a room, connected or held.
    Place,
    Room,
    /// A fetch of the game that is under way.
    Download,
}

#[derive(Debug)]
struct Usage {
    /// How many of each [`Resource`] are held, and may be.
    held: [(AtomicUsize, usize); 4],
    requests: Bucket,
    downloads: Bucket,
    joins: Bucket,
    wrong_codes: Bucket,
}

/// What one address may still have. The default is exempt from every limit.
#[derive(Clone, Debug, Default)]
pub struct Quota(Option<Arc<Usage>>);

/// Gives its resource back when dropped, without taking a lock.
#[derive(Debug)]
pub struct Claim(Quota, Resource);

impl Quota {
    pub fn claim(&self, resource: Resource) -> Option<Claim> {
        let Some(usage) = &self.0 else { return Some(Claim(Self(None), resource)) };
        let (held, limit) = &usage.held[resource as usize];
        let (before, claim) = (held.fetch_add(1, Relaxed), Claim(self.clone(), resource));
        (before < *limit).then_some(claim)
    }

    pub fn may_request(&self, now: Instant) -> bool {
        self.0.as_ref().is_none_or(|usage| usage.requests.take(now))
    }

    pub fn may_download(&self, now: Instant) -> bool {
        self.0.as_ref().is_none_or(|usage| usage.downloads.take(now))
    }

    pub fn may_join(&self, now: Instant) -> bool {
        self.0.as_ref().is_none_or(|usage| usage.joins.take(now))
    }

    /// While this is false even a right code must be refused, or guessing could go on.
    pub fn may_try_a_code(&self, now: Instant) -> bool {
        self.0.as_ref().is_none_or(|usage| usage.wrong_codes.has_one(now))
    }

    pub fn note_wrong_code(&self, now: Instant) {
        if let Some(usage) = &self.0 {
            usage.wrong_codes.take(now);
        }
    }
}

impl Claim {
    pub fn is_from(&self, quota: &Quota) -> bool {
        self.0.0.as_ref().map(Arc::as_ptr) == quota.0.as_ref().map(Arc::as_ptr)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some(usage) = &self.0.0 {
            usage.held[self.1 as usize].0.fetch_sub(1, Relaxed);
        }
    }
}

pub struct AddressLimits {
    /// With the size at which it is next swept.
    usages: Mutex<(HashMap<IpAddr, Arc<Usage>>, usize)>,
    players: usize,
    rooms: usize,
}

impl AddressLimits {
    pub fn new(config: &Config) -> Self {
        Self {
            usages: Mutex::default(),
            players: config.max_players_per_address.clamp(1, 1_000_000),
            rooms: config.max_rooms_per_address,
        }
    }

    pub fn quota(&self, address: IpAddr, now: Instant) -> Quota {
        // One customer gets a whole /64.
        let key = match address.to_canonical() {
            address if address.is_loopback() => return Quota::default(),
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        let (usages, sweep_at) = &mut *self.usages.lock();
        if usages.len() >= *sweep_at {
            let may_keep_debts = usages.len() < MAX_ADDRESSES;
            let has_debts = |usage: &Usage| {
                [&usage.requests, &usage.downloads, &usage.joins, &usage.wrong_codes]
                    .iter()
                    .any(|bucket| !bucket.is_full(now))
            };
            usages.retain(|_, usage| {
                Arc::strong_count(usage) > 1 || (may_keep_debts && has_debts(usage))
            });
            *sweep_at = 2 * usages.len() + 64;
        }
        let players = self.players.max(16) as u32;
        let per_player = |burst, interval| Bucket::new(burst * players, interval / players, now);
        let open = || Usage {
            held: [SOCKETS_PER_PLAYER * self.players, self.players, self.rooms, players as usize]
                .map(|limit| (AtomicUsize::new(0), limit)),
            requests: per_player(REQUESTS_PER_PLAYER, REQUEST_INTERVAL),
            downloads: per_player(DOWNLOADS_PER_PLAYER, DOWNLOAD_INTERVAL),
            joins: per_player(JOINS_PER_PLAYER, JOIN_INTERVAL),
            wrong_codes: Bucket::new(WRONG_CODES, WRONG_CODE_INTERVAL, now),
        };
        Quota(Some(Arc::clone(usages.entry(key).or_insert_with(|| Arc::new(open())))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ipv6_network_is_one_address_and_loopback_is_none() {
        let (limits, now) = (
            AddressLimits::new(&Config { max_rooms_per_address: 1, ..Config::default() }),
            Instant::now(),
        );
        let addresses = [
            "2001:db8::1",
            "2001:db8::ffff:2",
            "2001:db8:0:1::1",
            "192.0.2.1",
            "::ffff:192.0.2.1",
            "::1",
            "::1",
        ];
        let claims = addresses
            .map(|address| limits.quota(address.parse().unwrap(), now).claim(Resource::Room));
        assert_eq!(
            claims.each_ref().map(Option::is_some),
            [true, false, true, true, false, true, true]
        );
        drop(claims);
        assert!(limits.quota(addresses[1].parse().unwrap(), now).claim(Resource::Room).is_some());
    }

    #[test]
    fn twenty_wrong_codes_are_allowed_and_then_one_in_six_seconds() {
        let now = Instant::now();
        let quota = AddressLimits::new(&Config::default()).quota([192, 0, 2, 1].into(), now);
        let tries = |at| {
            (0..100).filter(|_| quota.may_try_a_code(at)).map(|_| quota.note_wrong_code(at)).count()
        };
        assert_eq!([0, 5, 12].map(|seconds| tries(now + Duration::from_secs(seconds))), [20, 0, 2]);
    }

    #[test]
    fn a_whole_address_may_join_four_times_over_and_then_five_a_second() {
        let now = Instant::now();
        let quota = AddressLimits::new(&Config::default()).quota([192, 0, 2, 1].into(), now);
        let joins = |at| (0..2000).filter(|_| quota.may_join(at)).count();
        assert_eq!([0, 3].map(|seconds| joins(now + Duration::from_secs(seconds))), [1280, 15]);
    }

    #[test]
    fn addresses_that_have_gone_are_forgotten() {
        let (limits, start) = (AddressLimits::new(&Config::default()), Instant::now());
        for visitor in 0..50_000_u32 {
            let now = start + Duration::from_millis(visitor.into());
            assert!(limits.quota(visitor.to_be_bytes().into(), now).may_request(now));
        }
        assert!(limits.usages.lock().0.len() < 300);
    }
}
