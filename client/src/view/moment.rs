//! Everything that the view may know on one tick.

use giftfall_shared::protocol::{CupTable, GameInfo, RoomInfo};
use giftfall_shared::session::{Confirmed, Prediction};
use giftfall_shared::sim::{Item, Player, PlayerId, Ranking, Rules, Tree, Velocity, World};
use glam::Vec2;

use super::modes::{self, ModeView};
use crate::viewport::to_picture;

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub world: &'a World,
    /// The server's last word, which scores are read from.
    pub confirmed: &'a World,
    pub rules: &'a Rules,
    pub info: &'a RoomInfo,
    pub game: &'a GameInfo,
    pub tree: &'a Tree,
    /// The players at this machine.
    pub own: &'a [PlayerId],
    /// The throws that they are lining up.
    pub aims: &'a [(PlayerId, Velocity)],
    /// `None` where the world is not a prediction.
    pub prediction: Option<&'a Prediction>,
}

impl<'a> Moment<'a> {
    /// The room exactly as the server last had it.
    pub fn of(room: &'a Confirmed) -> Self {
        let Confirmed { welcome, rules, info, game, world, tree, .. } = room;
        Self {
            world,
            confirmed: world,
            rules,
            info,
            game,
            tree,
            own: &welcome.you,
            aims: &[],
            prediction: None,
        }
    }

    pub(super) fn mode(&self) -> &'static dyn ModeView {
        modes::of(self.rules.mode)
    }

    pub(super) fn cup(&self) -> Option<&'a CupTable> {
        self.game.cup.as_ref()
    }

    pub(super) fn player_position(&self, player: &Player) -> Vec2 {
        to_picture(self.prediction.map_or(player.position(), |guess| guess.drawn_player(player)))
    }

    pub(super) fn item_position(&self, item: &Item) -> Option<Vec2> {
        let Some(guess) = self.prediction else { return Some(to_picture(item.position())) };
        guess.drawn_item(item).map(to_picture)
    }

    pub(super) fn ranking(&self) -> Ranking {
        self.confirmed.ranking()
    }

    pub(super) fn score(&self, player: PlayerId) -> u16 {
        self.confirmed.player(player).map_or(0, |player| player.status.score)
    }
}
