//! What the command line is to a desktop: the page's address says where to begin.

use std::process::ExitCode;

use giftfall_shared::protocol::Name;

use crate::app;
use crate::platform::web;
use crate::screens::Next;

pub fn main() -> ExitCode {
    web::run(async |mut platform, screen, canvas, opening| {
        let name = opening.name.and_then(|name| Name::new(&name).ok());
        if let Some(name) = &name {
            platform.storage.settings.rename_on_loading(name.clone());
        }
        let linked = platform.window.take_link().and_then(Next::of_link);
        let first = linked.or(opening.room.map(Next::Invited)).unwrap_or(Next::Title);
        app::play(platform, screen, canvas, first, name).await;
    });
    ExitCode::SUCCESS
}
