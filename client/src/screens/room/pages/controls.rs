//! The controls of each player at this machine.

use crate::screens::in_play::controls::{self, PlayerColumn};
use crate::screens::room::visit::{Visit, has_options};
use crate::ui::Element;

/// A watcher is shown what they would have.
pub fn describe(Visit { room, play, context, .. }: &Visit) -> Element {
    let seated = play.sofa.players().filter_map(|(id, hands)| {
        room.info.seat(id).map(|seat| PlayerColumn { name: &seat.name, colour: seat.colour, hands })
    });
    let mut players: Vec<_> = seated.collect();
    if players.is_empty() {
        players.push(PlayerColumn { name: "", colour: 0, hands: controls::BOTH_HANDS });
    }
    controls::describe(&players, has_options(&room.game.choice), context)
}
