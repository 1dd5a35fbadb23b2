//! The `giftfall-server` program's settings: flags beat variables, which beat the file.

mod values;

use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{Args, Parser};
use giftfall_shared::protocol::ROUND_SECONDS;
use serde::Deserialize;
use values::{Address, Range, Secret, WebUrl, Within, one_or_many};

use crate::Config;
use crate::config::MAX_THREADS;
use giftfall_shared::user_toml;

type Count = Within<1, 1_000_000>;

/// Runs Giftfall rooms for players to join.
#[derive(Parser)]
#[command(name = "giftfall-server", version)]
pub struct Flags {
    /// A TOML file with the flags' names as keys
    #[arg(long, value_name = "FILE", env = "GIFTFALL_CONFIG")]
    config: Option<PathBuf>,
    /// Print the settings in force and exit
    #[arg(long)]
    pub check_config: bool,
    #[command(flatten)]
    given: Layer,
}

#[derive(Args, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Layer {
    /// Address and port to listen on [default: port 2412 on every interface]
    #[arg(long, value_name = "ADDR", env = "GIFTFALL_LISTEN")]
    listen: Option<Address>,
    /// Length of a round, 5 to 600 [default: 90]
    #[arg(long, value_name = "N", env = "GIFTFALL_ROUND_SECONDS")]
    round_seconds:
        Option<Within<{ *ROUND_SECONDS.start() as u64 }, { *ROUND_SECONDS.end() as u64 }>>,
    /// How long rounds may go on after SIGTERM or Ctrl-C [default: 120]
    #[arg(long, value_name = "N", env = "GIFTFALL_DRAIN_SECONDS")]
    drain_seconds: Option<Within<0, 86_400>>,
    /// Make the drops repeatable, for testing bots
    #[arg(long, value_name = "N", env = "GIFTFALL_SEED")]
    seed: Option<Within<0, { u64::MAX }>>,
    /// Worker threads [default: one per core]
    #[arg(long, value_name = "N", env = "GIFTFALL_THREADS")]
    threads: Option<Within<1, { MAX_THREADS as u64 }>>,
    /// Serve Prometheus /metrics on this address
    #[arg(long, value_name = "ADDR", env = "GIFTFALL_METRICS_LISTEN")]
    metrics_listen: Option<Address>,
    /// How players reach this server, for invites and redirects
    #[arg(long, value_name = "URL", env = "GIFTFALL_PUBLIC_URL")]
    public_url: Option<WebUrl>,
    /// A proxy whose X-Forwarded-For counts; may be repeated
    #[arg(long, value_name = "CIDR", env = "GIFTFALL_TRUSTED_PROXY", value_delimiter = ',')]
    #[serde(deserialize_with = "one_or_many")]
    trusted_proxy: Option<Vec<Range>>,
    /// Another site whose pages may connect; may be repeated
    #[arg(long, value_name = "URL", env = "GIFTFALL_ALLOW_ORIGIN", value_delimiter = ',')]
    #[serde(deserialize_with = "one_or_many")]
    allow_origin: Option<Vec<WebUrl>>,
    /// Announce this server on the local network
    #[arg(long, value_name = "BOOL", env = "GIFTFALL_LAN", num_args = 0..=1, require_equals = true,
        default_missing_value = "true", value_parser = BoolishValueParser::new())]
    lan: Option<bool>,
    /// Join the cluster on this Redis or Valkey
    #[arg(long, value_name = "URL", env = "GIFTFALL_REDIS", hide_env_values = true)]
    redis: Option<Secret>,
    /// [default: 2000]
    #[arg(long, value_name = "N", env = "GIFTFALL_MAX_ROOMS")]
    max_rooms: Option<Count>,
    /// [default: 10000]
    #[arg(long, value_name = "N", env = "GIFTFALL_MAX_CONNECTIONS")]
    max_connections: Option<Count>,
    /// [default: 64]
    #[arg(long, value_name = "N", env = "GIFTFALL_MAX_PLAYERS_PER_ADDRESS")]
    max_players_per_address: Option<Count>,
    /// [default: 16]
    #[arg(long, value_name = "N", env = "GIFTFALL_MAX_ROOMS_PER_ADDRESS")]
    max_rooms_per_address: Option<Count>,
}

#[derive(Default)]
pub struct Settings {
    pub listen: Option<SocketAddr>,
    pub config: Config,
}

impl Flags {
    pub fn settings(self) -> Result<Settings, String> {
        let mut settings = Settings::default();
        if let Some(file) = &self.config {
            let bytes = std::fs::File::open(file).and_then(user_toml::read).map_err(|error| {
                format!("cannot read {}: {error}; check --config", file.display())
            })?;
            settings.overlay(
                user_toml::parse(&bytes).map_err(|error| format!("{}, {error}", file.display()))?,
            )?;
        }
        settings.overlay(self.given)?;
        let address = settings.listen.unwrap_or(([0; 4], 0).into());
        settings.config.own_url(address).map_err(|error| error.to_string())?;
        Ok(settings)
    }
}

impl Settings {
    fn overlay(&mut self, layer: Layer) -> Result<(), String> {
        fn set<T>(slot: &mut T, value: Option<T>) {
            value.into_iter().for_each(|value| *slot = value);
        }
        let config = &mut self.config;
        set(&mut self.listen, layer.listen.map(|address| Some(address.0)));
        set(&mut config.round_seconds, layer.round_seconds.map(|seconds| seconds.0 as u16));
        set(&mut config.drain_seconds, layer.drain_seconds.map(|seconds| seconds.0 as u32));
        set(&mut config.seed, layer.seed.map(|seed| Some(seed.0)));
        set(&mut config.threads, layer.threads.map(|count| NonZeroUsize::new(count.0 as usize)));
        set(&mut config.metrics_listen, layer.metrics_listen.map(|address| Some(address.0)));
        set(&mut config.public_url, layer.public_url.map(|url| Some(url.0)));
        set(
            &mut config.trusted_proxies,
            layer.trusted_proxy.map(|all| all.into_iter().map(|range| range.0).collect()),
        );
        set(
            &mut config.allowed_origins,
            layer.allow_origin.map(|all| all.into_iter().map(|url| url.0).collect()),
        );
        set(&mut config.lan, layer.lan);
        let redis = layer.redis.map(|url| url.0.map(Some)).transpose();
        set(&mut config.redis, redis.map_err(|advice| format!("--redis: {advice}"))?);
        for (limit, given) in [
            (&mut config.max_rooms, layer.max_rooms),
            (&mut config.max_connections, layer.max_connections),
            (&mut config.max_players_per_address, layer.max_players_per_address),
            (&mut config.max_rooms_per_address, layer.max_rooms_per_address),
        ] {
            set(limit, given.map(|count| count.0 as usize));
        }
        Ok(())
    }

    /// In the form of a configuration file. What is not set is shown as a comment.
    pub fn to_toml(&self) -> String {
        let config = &self.config;
        let quoted = |text: String| toml::Value::from(text).to_string();
        let list = |texts: &[String]| Some(toml::Value::from(texts.to_vec()).to_string());
        let rows = [
            (
                "listen",
                self.listen.map(|address| quoted(address.to_string())),
                "port 2412 on every interface",
            ),
            ("round-seconds", Some(config.round_seconds.to_string()), ""),
            ("drain-seconds", Some(config.drain_seconds.to_string()), ""),
            ("seed", config.seed.map(|seed| seed.to_string()), "random"),
            ("threads", Some(config.worker_count().to_string()), ""),
            (
                "metrics-listen",
                config.metrics_listen.map(|address| quoted(address.to_string())),
                "off",
            ),
            (
                "public-url",
                config.public_url.clone().map(quoted),
                "the address that each player dialled",
            ),
            ("trusted-proxy", list(&config.trusted_proxies), ""),
            ("allow-origin", list(&config.allowed_origins), ""),
            ("lan", Some(config.lan.to_string()), ""),
            ("redis", config.redis.as_ref().map(|url| quoted(url.to_string())), "no cluster"),
            ("max-rooms", Some(config.max_rooms.to_string()), ""),
            ("max-connections", Some(config.max_connections.to_string()), ""),
            ("max-players-per-address", Some(config.max_players_per_address.to_string()), ""),
            ("max-rooms-per-address", Some(config.max_rooms_per_address.to_string()), ""),
        ];
        rows.map(|(key, value, otherwise)| {
            value.map_or(format!("# {key}: {otherwise}\n"), |value| format!("{key} = {value}\n"))
        })
        .concat()
    }
}
