//! How much the server, an address and a socket may each have.
//!
//! `sockets` counts the server's connections, `addresses` what each visitor holds and asks for, and
//! `traffic` what one socket sends. They only count and answer; their callers do the refusing.

mod addresses;
mod bucket;
mod sockets;
mod traffic;

pub use addresses::{AddressLimits, Claim, Quota, Resource};
pub use bucket::Bucket;
pub use sockets::{Slot, SocketLimit};
pub use traffic::TrafficLimit;
