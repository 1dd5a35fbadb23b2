//! Giftfall's server, as a library.
//!
//! ```no_run
//! # async fn host() -> Result<(), Box<dyn std::error::Error>> {
//! let mut config = giftfall_server::Config::default();
//! config.round_seconds = 60;
//! let listener = std::net::TcpListener::bind("127.0.0.1:2412")?;
//! giftfall_server::run(listener, config, std::future::pending()).await?;
//! # Ok(()) }
//! ```
//!
//! [`Config`], [`RedisUrl`], [`run`] and [`Error`] are the supported API. Anything else that is public is there
//! for the game's own crates and may change in any release.

mod cluster;
mod config;
mod directory;
mod error;
#[doc(hidden)]
pub mod forwarding;
mod home;
mod http;
#[doc(hidden)]
pub mod lan;
mod lifecycle;
mod limits;
mod metrics;
mod serve;
mod worker;

pub use config::{Config, RedisUrl};
#[doc(hidden)]
pub use config::{Flags, Settings, is_toml, listen_address, read_arena_file};
pub use error::Error;
#[doc(hidden)]
pub use home::{address_towards, is_carrier_grade};
#[doc(hidden)]
pub use http::{bind, export_static_site};
pub use serve::run;
