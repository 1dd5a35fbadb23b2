//! What a host can set.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::num::NonZeroUsize;

use giftfall_shared::protocol::ROUND_SECONDS;
use ipnet::IpNet;
use url::Url;

use crate::{Error, RedisUrl};

pub(crate) const MAX_THREADS: usize = 1024;

/// A server's settings. Start from [`Config::default`]; later releases add fields.
///
/// The limits "per address" count an IPv6 address by its /64, and leave loopback out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The length of a round, from 5 to 600.
    pub round_seconds: u16,
    /// How long rounds may go on once the server is told to stop.
    pub drain_seconds: u32,
    /// Makes the drops repeatable, and so foreseeable. Room codes and tokens stay random.
    pub seed: Option<u64>,
    /// Worker threads that run rooms. `None` means one per core.
    pub threads: Option<NonZeroUsize>,
    /// Where to serve Prometheus metrics, at `/metrics`.
    pub metrics_listen: Option<SocketAddr>,
    /// How players reach this server, for invites and redirects.
    pub public_url: Option<String>,
    /// Addresses, or ranges in CIDR notation, whose `X-Forwarded-For` counts.
    pub trusted_proxies: Vec<String>,
    /// Other sites whose pages may connect, such as `https://example.org`.
    pub allowed_origins: Vec<String>,
    /// Whether to announce the server on the local network.
    pub lan: bool,
    /// Joins the cluster on this Redis or Valkey. The server then needs a `public_url`, unless it
    /// listens on one particular address.
    pub redis: Option<RedisUrl>,
    /// With this many rooms open, quick play joins a round under way and `new` is refused.
    pub max_rooms: usize,
    /// Open sockets of any kind. Further ones are answered with HTTP 503.
    pub max_connections: usize,
    /// Places in rooms, connected or held. Twice as many sockets are allowed.
    pub max_players_per_address: usize,
    /// Rooms that were opened from one address and are still open.
    pub max_rooms_per_address: usize,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            round_seconds: 90,
            drain_seconds: 120,
            seed: None,
            threads: None,
            metrics_listen: None,
            public_url: None,
            trusted_proxies: Vec::new(),
            allowed_origins: Vec::new(),
            lan: false,
            redis: None,
            max_rooms: 2000,
            max_connections: 10_000,
            max_players_per_address: 64,
            max_rooms_per_address: 16,
        }
    }
}

impl Config {
    pub(crate) fn check(&self) -> Result<(), Error> {
        if !ROUND_SECONDS.contains(&self.round_seconds) {
            let (shortest, longest) = ROUND_SECONDS.into_inner();
            return Err(Error::Config(format!("round_seconds must be {shortest} to {longest}")));
        }
        if self.worker_count() > MAX_THREADS {
            return Err(Error::Config(format!("threads must be at most {MAX_THREADS}")));
        }
        let ranges = self.trusted_proxies.iter().map(|text| parse_range(text).map(drop));
        let urls = self
            .public_url
            .iter()
            .chain(&self.allowed_origins)
            .map(|text| parse_url(text).map(drop));
        ranges.chain(urls).collect::<Result<_, _>>().map_err(Error::Config)
    }

    /// How players reach a server that listens on `address`, if that is known or needed.
    pub(crate) fn own_url(&self, address: SocketAddr) -> Result<Option<String>, Error> {
        if let Some(text) = &self.public_url {
            return Ok(Some(
                parse_url(text).map_err(Error::Config)?.as_str().trim_end_matches('/').to_owned(),
            ));
        }
        if self.redis.is_some() && address.ip().is_unspecified() {
            let advice = "a cluster must know how players reach this node; give --public-url";
            return Err(Error::Config(advice.to_owned()));
        }
        Ok(self.redis.as_ref().map(|_| format!("http://{address}")))
    }

    pub(crate) fn worker_count(&self) -> usize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from)
    }
}

pub fn listen_address(text: &str) -> Result<SocketAddr, String> {
    let resolved = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    resolved.ok_or_else(|| "give an address and a port, such as 127.0.0.1:2412".to_owned())
}

pub(crate) fn parse_range(text: &str) -> Result<IpNet, String> {
    let range = text.trim().parse().or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from));
    range.map_err(|_| format!("{text:?} is not an address or a range, such as 10.0.0.0/8"))
}

/// Gives an `http` or `https` URL, with no websocket route, query or password.
pub(crate) fn parse_url(text: &str) -> Result<Url, String> {
    let web = text
        .trim()
        .strip_prefix("ws")
        .map_or(text.to_owned(), |rest| format!("http{}", rest.trim_end_matches("/ws")));
    let is_plain = |url: &Url| {
        let has_extras =
            url.query().is_some() || url.fragment().is_some() || url.authority().contains('@');
        ["http", "https"].contains(&url.scheme()) && !has_extras && url.as_str().len() <= 200
    };
    Url::parse(&web)
        .ok()
        .filter(is_plain)
        .ok_or_else(|| format!("{text:?} is not a URL such as https://example.org"))
}
