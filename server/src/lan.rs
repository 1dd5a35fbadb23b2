//! Announcing a game on the local network, by mDNS.

use std::net::SocketAddr;
use std::time::Duration;

use giftfall_shared::protocol::RoomCode;
use mdns_sd::{ServiceDaemon, ServiceInfo};

pub const SERVICE_TYPE: &str = "_giftfall._tcp.local.";
const GOODBYE_LIMIT: Duration = Duration::from_millis(300);

/// Dropping it withdraws the announcement.
pub struct Announcement {
    daemon: ServiceDaemon,
    full_name: String,
}

impl Announcement {
    /// `None` on loopback, where nobody else could join.
    pub fn start(
        address: SocketAddr,
        title: &str,
        room: Option<RoomCode>,
    ) -> Result<Option<Self>, mdns_sd::Error> {
        if address.ip().to_canonical().is_loopback() {
            return Ok(None);
        }
        let instance = format!("giftfall-{:08x}", getrandom::u32().unwrap_or(std::process::id()));
        let title = &title[..title.floor_char_boundary(200)];
        let room = room.map(String::from).unwrap_or_default();
        let details = [("title", title), ("room", &room)];
        let own: Vec<_> =
            Some(address.ip()).into_iter().filter(|ip| !ip.is_unspecified()).collect();
        let service = ServiceInfo::new(
            SERVICE_TYPE,
            &instance,
            &format!("{instance}.local."),
            &own[..],
            address.port(),
            &details[..],
        )?;
        let service = if own.is_empty() { service.enable_addr_auto() } else { service };
        let announcement =
            Self { daemon: ServiceDaemon::new()?, full_name: service.get_fullname().to_owned() };
        announcement.daemon.register(service)?;
        Ok(Some(announcement))
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        if let Ok(goodbye) = self.daemon.unregister(&self.full_name) {
            let _ = goodbye.recv_timeout(GOODBYE_LIMIT);
        }
        let _ = self.daemon.shutdown();
    }
}
