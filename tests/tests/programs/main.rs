//! The real programs over loopback, as a host or an outside program meets them.

mod bad_input;
mod bots;
mod json;
mod replays;
mod routes;
