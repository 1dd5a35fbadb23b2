//! What the command line is to a desktop: the page's address says where to begin.

use std::process::ExitCode;

use giftfall_shared::protocol::Name;

use crate::app::Game;
use crate::platform::web;
use crate::screens::Next;

pub fn main() -> ExitCode {
    web::run(|mut platform, screen, canvas, opening| {
        let name = opening.name.and_then(|name| Name::new(&name).ok());
        if let Some(name) = &name {
            platform.storage.settings.rename_on_loading(name.clone());
        }
        let linked = platform.window.take_link().and_then(Next::of_link);
        let invited = opening.room.map(|room| match opening.answered_name {
            Some(typed) => Next::InvitedAs(room, typed),
            None => Next::Invited(room),
        });
        let first = linked.or(invited).unwrap_or(Next::Title);
        let mut game = Game::open(platform, screen, canvas, first, name);
        Box::new(move || {
            let was_showing = game.as_ref().is_some_and(Game::has_shown_a_frame);
            game.take_if(|game| !game.frame()).into_iter().for_each(Game::close);
            if !was_showing && game.as_ref().is_some_and(Game::has_shown_a_frame) {
                web::uncover();
            }
        })
    });
    ExitCode::SUCCESS
}
