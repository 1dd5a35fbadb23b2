//! Looking for games on the local network. It listens only for as long as it lives.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};

use giftfall_server::lan::SERVICE_TYPE;
use giftfall_shared::session::Target;
use mdns_sd::{Receiver, ResolvedService, ServiceDaemon, ServiceEvent};

use crate::platform::LanGame;

const MAX_GAMES: usize = 32;
const MAX_EVENTS_PER_POLL: usize = 256;

pub struct LanBrowser {
    daemon: ServiceDaemon,
    events: Receiver<ServiceEvent>,
    games: BTreeMap<String, LanGame>,
}

impl LanBrowser {
    pub fn start() -> Option<Self> {
        let daemon = ServiceDaemon::new().ok()?;
        Some(Self { events: daemon.browse(SERVICE_TYPE).ok()?, daemon, games: BTreeMap::new() })
    }

    pub fn poll(&mut self) -> Vec<LanGame> {
        for event in self.events.try_iter().take(MAX_EVENTS_PER_POLL) {
            match event {
                ServiceEvent::ServiceResolved(service) if self.games.len() < MAX_GAMES => {
                    self.games.extend(game(&service).map(|game| (service.fullname, game)));
                }
                ServiceEvent::ServiceRemoved(_, name) => drop(self.games.remove(&name)),
                _ => {}
            }
        }
        self.games.values().cloned().collect()
    }
}

fn game(service: &ResolvedService) -> Option<LanGame> {
    // An IPv6 link-local address is of no use without its interface, which a URL cannot carry.
    let is_usable = |ip: &IpAddr| !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
    let addresses = service.addresses.iter().map(|ip| ip.to_ip_addr());
    let ip = addresses.filter(is_usable).min_by_key(|&ip| (ip.is_loopback(), ip))?;
    let detail = |key| service.txt_properties.get_property_val_str(key).unwrap_or_default();
    let mut target = Target::from(SocketAddr::new(ip, service.port));
    target.room = detail("room").parse().ok();
    Some(LanGame { title: detail("title").chars().take(40).collect(), target })
}

impl Drop for LanBrowser {
    fn drop(&mut self) {
        let _ = self.daemon.shutdown();
    }
}
