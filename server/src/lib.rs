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

mod config;
mod directory;
mod error;
mod metrics;
mod net;
mod redis_url;
mod stage;

#[doc(hidden)]
pub mod lan;
#[doc(hidden)]
pub mod settings;

pub use config::Config;
#[doc(hidden)]
pub use config::listen_address;
pub use error::Error;
#[doc(hidden)]
pub use net::bind;
pub use net::run;
pub use redis_url::RedisUrl;
