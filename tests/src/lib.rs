//! What Giftfall's whole-system tests and benchmarks share.

#![expect(clippy::unwrap_used, reason = "a harness that cannot go on should fail its test")]

pub mod alone;
pub mod arenas;
pub mod earned;
pub mod hostile;
pub mod real;
pub mod report;
pub mod screens;
pub mod simulated;
pub mod tournament;
