//! How much the server, an address and a socket may each have.

mod addresses;
mod bucket;
mod sockets;
mod traffic;

pub use addresses::{AddressLimits, Claim, Quota, Resource};
pub use bucket::Bucket;
pub use sockets::{Slot, SocketLimit};
pub use traffic::TrafficLimit;
