//! How much the server, an address and a socket may each have.

mod addresses;
mod sockets;
mod traffic;

pub use addresses::{AddressLimits, Claim, Quota, Resource};
pub use sockets::{Slot, SocketLimit};
pub use traffic::TrafficLimit;
