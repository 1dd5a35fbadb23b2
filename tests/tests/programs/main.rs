//! The real programs over loopback, as a host or an outside program meets them.

#![expect(clippy::unwrap_used, reason = "a helper that cannot go on should fail its test")]

mod arenas;
mod backup;
mod bad_input;
mod bots;
mod closing;
mod configuration;
mod costs;
mod daily;
mod json;
mod limits;
mod operation;
mod party;
mod progress;
mod python;
mod replays;
mod routes;
mod static_site;
mod versions;
mod web;
