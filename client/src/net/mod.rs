//! The client's sockets and threads. Nothing else in the game touches the network.

mod dial;
mod hosting;
mod lan;
mod line;
mod room_list;

pub use giftfall_shared::session::{Target, Typed};
pub use hosting::Hosting;
pub use lan::LanBrowser;
pub use line::{Line, LineState, LineThread, Status};
pub use room_list::RoomList;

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
