//! Which of a request's claims about itself are believed. `Host` never goes into an answer.

use std::net::{IpAddr, SocketAddr};

use hyper::HeaderMap;
use hyper::header::{HOST, ORIGIN};
use ipnet::IpNet;
use url::{Host, Origin, Url};

use crate::config::{Config, parse_range, parse_url};

pub struct Trust {
    proxies: Vec<IpNet>,
    origins: Vec<Origin>,
}

impl Trust {
    pub fn new(config: &Config) -> Self {
        let sites = config.allowed_origins.iter().chain(&config.public_url);
        Self {
            proxies: config.trusted_proxies.iter().flat_map(|text| parse_range(text)).collect(),
            origins: sites.flat_map(|text| parse_url(text)).map(|url| url.origin()).collect(),
        }
    }

    /// Loopback always is one. It is exempt from the limits, so a proxy or a tunnel on this machine
    /// would otherwise lift them for everyone.
    pub fn is_proxy(&self, address: IpAddr) -> bool {
        let address = address.to_canonical();
        address.is_loopback() || self.proxies.iter().any(|range| range.contains(&address))
    }

    /// Each proxy appends whom it heard from, so the list is true from its end back to the first
    /// stranger. Other headers are ignored, since nginx would pass a client's own straight through.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops =
            lists.flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b',')).map(parse_hop);
        let mut client = peer;
        while self.is_proxy(client)
            && let Some(Some(earlier)) = hops.next()
        {
            client = earlier;
        }
        client.to_canonical()
    }

    /// Only browsers must name an origin. `own` is the address that the request came in on.
    pub fn allows_origin(
        &self,
        own: SocketAddr,
        headers: &HeaderMap,
        is_a_node: impl Fn(&Origin) -> bool,
    ) -> bool {
        let own_ip = own.ip().to_canonical();
        let is_own = |origin: &Origin| match origin {
            Origin::Tuple(_, _, port) if *port != own.port() => false,
            Origin::Tuple(_, Host::Ipv4(ip), _) => own_ip == *ip,
            Origin::Tuple(_, Host::Ipv6(ip), _) => own_ip == *ip,
            Origin::Tuple(_, Host::Domain(name), _) => name == "localhost" && own_ip.is_loopback(),
            Origin::Opaque(_) => false,
        };
        // A page that came by a name, through NAT or through a mapped port knows no other address.
        let was_dialled = |origin: &Origin| {
            let Origin::Tuple(scheme, ..) = origin else { return false };
            let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
            Url::parse(&format!("{scheme}://{host}")).is_ok_and(|url| url.origin() == *origin)
        };
        headers.get_all(ORIGIN).iter().all(|origin| {
            let origin =
                origin.to_str().ok().and_then(|text| Url::parse(text).ok()).map(|url| url.origin());
            origin.is_some_and(|origin| {
                is_own(&origin)
                    || was_dialled(&origin)
                    || self.origins.contains(&origin)
                    || is_a_node(&origin)
            })
        })
    }
}

fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = std::str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|address| address.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_counts_only_as_far_back_as_the_proxies_are_trusted() {
        let trust =
            Trust::new(&Config { trusted_proxies: vec!["10.0.0.0/8".into()], ..Config::default() });
        for (peer, forwarded, client) in [
            ("192.0.2.1", "127.0.0.1", "192.0.2.1"),
            ("127.0.0.1", "127.0.0.1, 192.0.2.1", "192.0.2.1"),
            ("::ffff:127.0.0.1", "ünreadable,192.0.2.1:5000, 10.1.1.1", "192.0.2.1"),
            ("::1", "192.0.2.1", "192.0.2.1"),
            ("192.0.2.1", "192.0.2.2", "192.0.2.1"),
            ("10.1.1.1", "192.0.2.1, unknown", "10.1.1.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.as_bytes().try_into().unwrap());
            assert_eq!(trust.client(peer.parse().unwrap(), &headers).to_string(), client);
        }
    }
}
