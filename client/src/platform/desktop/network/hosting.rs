//! A server inside the game, on threads of its own.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::NonZeroUsize;
use std::thread::JoinHandle;

use giftfall_server::forwarding::Forwarder;
use giftfall_server::lan::Announcement;
use giftfall_server::{Config, Error, address_towards};
use giftfall_shared::protocol::RoomCode;
use giftfall_shared::room::Owner;
use giftfall_shared::session::Target;
use tokio::sync::oneshot;

use crate::platform::desktop::system::Os;
use crate::platform::{Forwarding, Hosting, System};
use crate::words::tr;

pub struct ServerThread {
    address: SocketAddr,
    announced: Option<RoomCode>,
    announcement: Option<Announcement>,
    forwarder: Option<Forwarder>,
    /// One that may still be removing its mapping.
    stopped_forwarder: Option<Forwarder>,
    keep_running: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl ServerThread {
    pub fn start(listen: Option<SocketAddr>) -> Result<Self, Error> {
        let listener = giftfall_server::bind(listen)?;
        let address = listener.local_addr()?;
        let mut config = Config::default();
        // One room, so that a guest who knows only the address always ends up with the host.
        config.max_rooms = 1;
        config.threads = Some(NonZeroUsize::MIN);
        config.drain_seconds = 0;
        config.owner = Owner::Host;
        let (keep_running, stop) = oneshot::channel();
        let serving = giftfall_server::run(listener, config, async { drop(stop.await) });
        let thread = super::spawn_runtime("server", async {
            if let Err(error) = serving.await {
                Os.complain(&error.to_string());
            }
        })?;
        Ok(Self {
            address,
            announced: None,
            announcement: None,
            forwarder: None,
            stopped_forwarder: None,
            keep_running: Some(keep_running),
            thread: Some(thread),
        })
    }

    /// `stand_in` gives the address to use if the server listens on all of them.
    fn target(&self, stand_in: impl FnOnce() -> Option<IpAddr>) -> Target {
        let mut address = self.address;
        if address.ip().is_unspecified() {
            address.set_ip(stand_in().unwrap_or(Ipv4Addr::LOCALHOST.into()));
        }
        address.into()
    }
}

impl Hosting for ServerThread {
    fn for_the_host(&self) -> Target {
        self.target(|| None)
    }

    fn for_guests(&self) -> Target {
        self.target(|| outward_address(self.address.is_ipv6()))
    }

    fn announce(&mut self, room: Option<RoomCode>, host_name: &str) -> Result<(), String> {
        if std::mem::replace(&mut self.announced, room) == room {
            return Ok(());
        }
        self.announcement = None;
        if room.is_some() {
            let started = Announcement::start(self.address, &tr!("hosting-title", host_name), room);
            self.announcement = started
                .map_err(|error| tr!("hosting-not-announced", detail = error.to_string()))?;
        }
        Ok(())
    }

    fn set_forwarding(&mut self, is_wanted: bool) -> Result<(), String> {
        if is_wanted && self.forwarder.is_none() {
            self.stopped_forwarder = None;
            let failure =
                |error: std::io::Error| tr!("forwarding-not-started", detail = error.to_string());
            self.forwarder = Some(Forwarder::start(self.address).map_err(failure)?);
        } else if let Some(mut forwarder) = self.forwarder.take_if(|_| !is_wanted) {
            forwarder.stop();
            self.stopped_forwarder = Some(forwarder);
        }
        Ok(())
    }

    fn forwarding(&self) -> Forwarding {
        let status = self.forwarder.as_ref().map(|forwarder| forwarder.status.borrow());
        super::describe_forwarding(status.as_deref())
    }
}

/// Why a server could not start, for the host.
pub fn explain(error: Error) -> String {
    match error {
        Error::Listen { address, source } => {
            let address = address.to_string();
            match source.kind() {
                ErrorKind::AddrInUse => tr!("hosting-port-taken", address),
                ErrorKind::AddrNotAvailable => tr!("hosting-no-such-address", address),
                ErrorKind::PermissionDenied => tr!("hosting-low-port", address),
                _ => tr!("hosting-cannot-listen", address, detail = source.to_string()),
            }
        }
        other => tr!("hosting-not-started", detail = other.to_string()),
    }
}

/// The address that this machine's default route leaves from.
fn outward_address(ipv6_too: bool) -> Option<IpAddr> {
    // Nothing is sent to these reserved addresses.
    address_towards(Ipv4Addr::new(192, 0, 2, 1).into()).or_else(|| {
        let afar = Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1);
        ipv6_too.then(|| address_towards(afar.into()))?
    })
}

impl Drop for ServerThread {
    fn drop(&mut self) {
        self.keep_running = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
