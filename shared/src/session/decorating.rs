//! The lobby's ornaments at the player's own tick, so that a grab or a throw shows at once.

use std::collections::VecDeque;

use super::Connection;
use crate::protocol::{ClientMessage, TICKS_PER_FRAME};
use crate::sim::{Handling, PlayerId, Tick, Tree, World};

const MAX_UNCONFIRMED: usize = 256;

#[derive(Debug, Default)]
pub struct Decorating {
    /// With the tick before which each should have reached the server.
    unconfirmed: VecDeque<(Tick, PlayerId, Handling)>,
}

impl Decorating {
    /// `tick` is the one being predicted.
    pub fn handle(
        &mut self,
        tick: Tick,
        player: PlayerId,
        handling: Handling,
        connection: &mut Connection,
    ) {
        if self.unconfirmed.len() < MAX_UNCONFIRMED {
            self.unconfirmed.push_back((tick, player, handling));
            connection.send(&ClientMessage::Handle(player, handling));
        }
    }

    /// The server's tree, carried forward with what it has not heard yet. Handling an ornament
    /// twice does no harm, so it matters little exactly when the server did hear.
    pub fn guess(&mut self, predicted: &World, connection: &Connection) -> Option<Tree> {
        let confirmed = connection.confirmed()?;
        let (mut tree, mut tick) = (confirmed.tree.clone(), confirmed.world.tick);
        self.unconfirmed
            .retain(|(sent, ..)| sent.after(2 * TICKS_PER_FRAME) > tick && *sent <= predicted.tick);
        let mut unconfirmed = self.unconfirmed.iter().peekable();
        while tick < predicted.tick {
            tick = tick.next();
            while let Some(&(_, player, handling)) = unconfirmed.next_if(|(sent, ..)| *sent <= tick)
            {
                tree.handle(player, handling, predicted);
            }
            tree.tick(predicted, &confirmed.rules);
        }
        Some(tree)
    }
}
