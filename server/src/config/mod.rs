//! What a host can set. Each setting is declared once, for the library, the flags and the file.
//!
//! The `settings!` macro makes two structs from that list: [`Config`], with every value, and `Layer`,
//! with those that one source gives. The file's layer goes over the defaults, and the flags' over that.

mod arena_files;
mod flags;
mod redis_url;
mod values;

use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::path::PathBuf;

pub use arena_files::{ArenaFiles, is_toml, read_arena_file};
use clap::builder::BoolishValueParser;
pub use flags::{Flags, Settings};
use giftfall_shared::protocol::ROUND_SECONDS;
use giftfall_shared::room::Owner;
pub use redis_url::RedisUrl;
use values::{Address, Range, Secret, Shown, WebUrl, Within, one_or_many};
pub use values::{listen_address, parse_range, parse_url};

use crate::error::Error;

const MAX_THREADS: usize = 1024;

type Count = Within<1, 1_000_000>;
type RoundSeconds = Within<{ *ROUND_SECONDS.start() as u64 }, { *ROUND_SECONDS.end() as u64 }>;

/// For each setting: its field of [`Config`], its flag, how the one is made from the other, and what
/// `--check-config` says if it is not set.
macro_rules! settings {
    ($(
        $(#[$doc:meta])* $field:ident: $type:ty = $default:expr;
        $(#[$option:meta])* $flag:ident: $given:ty => $convert:expr $(, else $unset:literal)?;
    )*) => {
        /// A server's settings. Start from [`Config::default`]; later releases add fields.
        ///
        /// The limits "per address" count an IPv6 address by its /64, and leave loopback out.
        #[derive(Clone, Debug)]
        #[non_exhaustive]
        pub struct Config {
            $($(#[$doc])* pub $field: $type,)*
            /// For a server inside the game.
            #[doc(hidden)]
            pub owner: Owner,
        }

        impl Default for Config {
            fn default() -> Self {
                Self { $($field: $default,)* owner: Owner::Nobody }
            }
        }

        // What the flags and variables say, or what the file says.
        #[derive(clap::Args, Default, serde::Deserialize)]
        #[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
        struct Layer {
            /// Address and port to listen on [default: port 2412 on every interface]
            #[arg(long, value_name = "ADDR", env = "GIFTFALL_LISTEN")]
            listen: Option<Address>,
            $(#[arg(long)] $(#[$option])* $flag: Option<$given>),*
        }

        impl Config {
            fn overlay(&mut self, layer: Layer) {$(
                let convert: fn($given) -> $type = $convert;
                if let Some(given) = layer.$flag {
                    self.$field = convert(given);
                }
            )*}

            fn to_toml(&self) -> String {
                [$(self.$field.to_line(stringify!($flag), concat!($($unset)?))),*].concat()
            }
        }
    };
}

settings! {
    /// The length of a round, from 5 to 600.
    round_seconds: u16 = 90;
    /// Length of a round, 5 to 600 [default: 90]
    #[arg(value_name = "N", env = "GIFTFALL_ROUND_SECONDS")]
    round_seconds: RoundSeconds => |seconds| seconds.0 as u16;

    /// A folder whose every `NAME.toml` is offered as the arena NAME. It is read as the server starts,
    /// and a file that is no good is logged and left out.
    arenas: Option<PathBuf> = None;
    /// Offer each NAME.toml in this folder as the arena NAME
    #[arg(value_name = "DIR", env = "GIFTFALL_ARENAS")]
    arenas: PathBuf => Some, else "only the built-in ones";

    /// How long rounds may go on once the server is told to stop.
    drain_seconds: u32 = 120;
    /// How long rounds may go on after SIGTERM or Ctrl-C [default: 120]
    #[arg(value_name = "N", env = "GIFTFALL_DRAIN_SECONDS")]
    drain_seconds: Within<0, 86_400> => |seconds| seconds.0 as u32;

    /// Makes the drops repeatable, and so foreseeable. Room codes and tokens stay random.
    seed: Option<u64> = None;
    /// Make the drops repeatable, for testing bots
    #[arg(value_name = "N", env = "GIFTFALL_SEED")]
    seed: Within<0, { u64::MAX }> => |seed| Some(seed.0), else "random";

    /// Worker threads that run rooms. `None` means one per core.
    threads: Option<NonZeroUsize> = None;
    /// Worker threads [default: one per core]
    #[arg(value_name = "N", env = "GIFTFALL_THREADS")]
    threads: Within<1, { MAX_THREADS as u64 }> => |count| NonZeroUsize::new(count.into());

    /// Where to serve Prometheus metrics, at `/metrics`.
    metrics_listen: Option<SocketAddr> = None;
    /// Serve Prometheus /metrics on this address
    #[arg(value_name = "ADDR", env = "GIFTFALL_METRICS_LISTEN")]
    metrics_listen: Address => |address| Some(address.0), else "off";

    /// How players reach this server, for invites and redirects.
    public_url: Option<String> = None;
    /// How players reach this server, for invites and redirects
    #[arg(value_name = "URL", env = "GIFTFALL_PUBLIC_URL")]
    public_url: WebUrl => |url| Some(url.0), else "the address that each player dialled";

    /// Addresses, or ranges in CIDR notation, whose `X-Forwarded-For` counts. Loopback's always does.
    trusted_proxies: Vec<String> = Vec::new();
    /// Another machine's proxy whose X-Forwarded-For counts; may be repeated
    #[arg(value_name = "CIDR", env = "GIFTFALL_TRUSTED_PROXY", value_delimiter = ',')]
    #[serde(deserialize_with = "one_or_many")]
    trusted_proxy: Vec<Range> => |all| all.into_iter().map(|range| range.0).collect();

    /// Other sites whose pages may connect, such as `https://example.org`.
    allowed_origins: Vec<String> = Vec::new();
    /// Another site whose pages may connect; may be repeated
    #[arg(value_name = "URL", env = "GIFTFALL_ALLOW_ORIGIN", value_delimiter = ',')]
    #[serde(deserialize_with = "one_or_many")]
    allow_origin: Vec<WebUrl> => |all| all.into_iter().map(|url| url.0).collect();

    /// Whether to announce the server on the local network.
    lan: bool = false;
    /// Announce this server on the local network
    #[arg(value_name = "BOOL", env = "GIFTFALL_LAN", num_args = 0..=1, require_equals = true,
        default_missing_value = "true", value_parser = BoolishValueParser::new())]
    lan: bool => |is_on| is_on;

    /// Whether to ask the router to forward the port while the server runs. Invites then have the
    /// outside address, unless there is a `public_url`.
    forward_port: bool = false;
    /// Ask the router to forward the port, by UPnP, NAT-PMP or PCP
    #[arg(value_name = "BOOL", env = "GIFTFALL_FORWARD_PORT", num_args = 0..=1,
        require_equals = true, default_missing_value = "true",
        value_parser = BoolishValueParser::new())]
    forward_port: bool => |is_on| is_on;

    /// Joins the cluster on this Redis or Valkey. The server then needs a `public_url`, unless it
    /// listens on one particular address.
    redis: Option<RedisUrl> = None;
    /// Join the cluster on this Redis or Valkey
    #[arg(value_name = "URL", env = "GIFTFALL_REDIS", hide_env_values = true)]
    redis: Secret => |url| url.0.ok(), else "no cluster";

    /// With this many rooms open, a deserted one gives way. If there is none, quick play joins a
    /// round under way and `new` is refused.
    max_rooms: usize = 2000;
    /// [default: 2000]
    #[arg(value_name = "N", env = "GIFTFALL_MAX_ROOMS")]
    max_rooms: Count => usize::from;

    /// Open sockets of any kind. Further ones are refused, unless they resume a held seat.
    max_connections: usize = 10_000;
    /// [default: 10000]
    #[arg(value_name = "N", env = "GIFTFALL_MAX_CONNECTIONS")]
    max_connections: Count => usize::from;

    /// Places in rooms, connected or held. Six times as many sockets are allowed. The default is
    /// a full party, and some to spare.
    max_players_per_address: usize = 320;
    /// [default: 320]
    #[arg(value_name = "N", env = "GIFTFALL_MAX_PLAYERS_PER_ADDRESS")]
    max_players_per_address: Count => usize::from;

    /// Rooms that were opened from one address and are still open.
    max_rooms_per_address: usize = 16;
    /// [default: 16]
    #[arg(value_name = "N", env = "GIFTFALL_MAX_ROOMS_PER_ADDRESS")]
    max_rooms_per_address: Count => usize::from;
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

    #[doc(hidden)]
    pub fn read_arenas(&self) -> Result<ArenaFiles, Error> {
        self.arenas.as_deref().map_or(Ok(ArenaFiles::default()), ArenaFiles::read)
    }

    pub(crate) fn worker_count(&self) -> usize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from)
    }
}
