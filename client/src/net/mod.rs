//! The client's sockets and threads. Nothing else in the game touches the network.

mod clock;
mod dial;
mod hosting;
mod lan;
mod room_list;
mod transport;

pub use clock::now;
pub use giftfall_shared::session::{Target, Typed};
pub use hosting::Hosting;
pub use lan::LanBrowser;
pub use room_list::RoomList;
pub use transport::{SocketDriver, SocketThread};

/// Runs `task` on a new thread with a runtime of its own.
fn spawn_runtime(
    name: &str,
    task: impl Future<Output = ()> + Send + 'static,
) -> std::io::Result<std::thread::JoinHandle<()>> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    std::thread::Builder::new().name(name.to_owned()).spawn(move || {
        runtime.block_on(task);
        // A name lookup cannot be cancelled, and is not worth waiting for.
        runtime.shutdown_background();
    })
}
