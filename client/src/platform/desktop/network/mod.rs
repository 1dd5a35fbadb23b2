//! Real sockets, on tokio.
//!
//! Each connection, list of rooms and hosted server has a thread with a small runtime of its own, so
//! that no frame waits for the network, and none of them waits for a frame.

mod dial;
mod forwarding;
mod hosting;
mod lan;
mod room_list;
mod transport;

use std::net::SocketAddr;
use std::thread::JoinHandle;

pub use forwarding::describe_forwarding;
use giftfall_shared::session::{Session, Target};
pub use transport::SocketDriver;

use crate::platform::{Hosting, LanGame, Listing, Network, Search, Transport};
use crate::words::tr;

#[derive(Default)]
pub struct Sockets {
    /// `None` hosts on the game's port on every interface.
    pub listen: Option<SocketAddr>,
    /// Whether hosting asks the router from the start.
    pub forward_port: bool,
}

impl Network for Sockets {
    fn connect(&self, session: Session) -> Result<Box<dyn Transport>, String> {
        Ok(Box::new(transport::SocketThread::start(session).map_err(not_started)?))
    }

    fn list_rooms(&self, server: Target) -> Search<Option<Listing>> {
        room_list::keep_asking(server).unwrap_or_else(|error| {
            let failure = not_started(error);
            Box::new(move || Some(Err(failure.clone())))
        })
    }

    fn search_lan(&self) -> Option<Search<Vec<LanGame>>> {
        // Whoever keeps the game to loopback wants it off the local network altogether.
        if self.listen.is_some_and(|address| address.ip().is_loopback()) {
            return None;
        }
        let mut browser = lan::LanBrowser::start()?;
        Some(Box::new(move || browser.poll()))
    }

    fn host(&self) -> Result<Box<dyn Hosting>, String> {
        let mut server = hosting::ServerThread::start(self.listen).map_err(hosting::explain)?;
        server.set_forwarding(self.forward_port)?;
        Ok(Box::new(server))
    }
}

fn not_started(error: std::io::Error) -> String {
    tr!("connection-not-started", detail = error.to_string())
}

/// Runs `task` on a new thread with a runtime of its own.
pub(super) fn spawn_runtime(
    name: &str,
    task: impl Future<Output = ()> + Send + 'static,
) -> std::io::Result<JoinHandle<()>> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    std::thread::Builder::new().name(name.to_owned()).spawn(move || {
        runtime.block_on(task);
        // A name lookup cannot be cancelled, and is not worth waiting for.
        runtime.shutdown_background();
    })
}
