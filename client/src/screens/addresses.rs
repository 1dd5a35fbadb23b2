//! The servers that the player knows, and who else could reach one.

use std::net::Ipv4Addr;

use giftfall_shared::session::Target;

use super::Context;

/// The latest first.
pub fn recent_servers(context: &Context) -> impl Iterator<Item = Target> {
    context.settings.recent_servers.iter().filter_map(|address| address.parse().ok())
}

pub fn is_in_a_house(server: &Target) -> bool {
    server.host.ends_with(".local") || server.host.parse().is_ok_and(|ip: Ipv4Addr| ip.is_private())
}

/// Whether its address means something else on every other machine.
pub fn is_loopback(server: &Target) -> bool {
    ["localhost", "[::1]"].contains(&server.host.as_str()) || server.host.starts_with("127.")
}
