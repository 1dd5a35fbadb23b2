//! The `giftfall-server` program's settings: flags beat variables, which beat the file.

use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Parser;
use giftfall_shared::user_toml;

use super::values::{Secret, Shown};
use super::{Config, Layer, arena_files};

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
    /// Write the game as plain files for any web host, and exit
    #[arg(long, value_name = "DIR", conflicts_with = "check_config")]
    pub export_static: Option<PathBuf>,
    #[command(flatten)]
    given: Layer,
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
            let mut layer: Layer =
                user_toml::parse(&bytes).map_err(|error| format!("{}, {error}", file.display()))?;
            // What a file says must not depend on where the server is started.
            layer.arenas = layer.arenas.map(|folder| file.with_file_name("").join(folder));
            settings.overlay(layer)?;
        }
        settings.overlay(self.given)?;
        let address = settings.listen.unwrap_or(([0; 4], 0).into());
        settings.config.own_url(address).map_err(|error| error.to_string())?;
        if let Some(folder) = &settings.config.arenas {
            arena_files::list(folder).map_err(|error| error.to_string())?;
        }
        Ok(settings)
    }
}

impl Settings {
    fn overlay(&mut self, layer: Layer) -> Result<(), String> {
        if let Some(Secret(Err(advice))) = &layer.redis {
            return Err(format!("--redis: {advice}"));
        }
        self.listen = layer.listen.as_ref().map(|address| address.0).or(self.listen);
        self.config.overlay(layer);
        Ok(())
    }

    /// In the form of a configuration file. What is not set is shown as a comment.
    pub fn to_toml(&self) -> String {
        let threads = NonZeroUsize::new(self.config.worker_count());
        let in_force = Config { threads, ..self.config.clone() };
        self.listen.to_line("listen", "port 2412 on every interface") + &in_force.to_toml()
    }
}
