//! The servers that the player knows, and who else could reach one.

use std::net::Ipv4Addr;

use giftfall_shared::session::Target;

use super::Context;

/// The latest first.
pub fn recent_servers(context: &Context) -> impl Iterator<Item = Target> {
    context.settings.recent_servers.iter().filter_map(|address| address.parse().ok())
}

/// What a link to an arena, a day or progress can have before its `#`, the best first.
///
/// That only says whose copy of the game a tap will open: a page's own or, from a desktop, that of a
/// server that it has played on. The last is then empty, and the link still opens wherever it is pasted.
pub fn link_addresses(context: &Context) -> Vec<String> {
    if let Some(address) = context.platform.network.page_address() {
        return vec![address];
    }
    let mut servers: Vec<_> =
        recent_servers(context).filter(|server| !is_loopback(server)).collect();
    // One on the internet is the likeliest to be there when the link is opened.
    tiny_sort::stable::sort_by_key(&mut servers, is_in_a_house);
    servers.iter().map(|server| server.server_url() + "/").chain([String::new()]).collect()
}

/// `data` is a link from its `#` on.
pub fn whole_link(data: &str, context: &Context) -> String {
    link_addresses(context).into_iter().next().unwrap_or_default() + data
}

pub fn is_in_a_house(server: &Target) -> bool {
    server.host.ends_with(".local") || server.host.parse().is_ok_and(|ip: Ipv4Addr| ip.is_private())
}

/// Whether its address means something else on every other machine.
pub fn is_loopback(server: &Target) -> bool {
    ["localhost", "[::1]"].contains(&server.host.as_str()) || server.host.starts_with("127.")
}
