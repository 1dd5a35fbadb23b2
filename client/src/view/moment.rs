//! Everything that the view may know on one tick.

use giftfall_shared::protocol::{CupTable, GameInfo, HeatInfo, Look, RoomInfo};
use giftfall_shared::session::{Confirmed, Prediction};
use giftfall_shared::sim::{Item, Player, PlayerId, Ranking, Rules, Tree, Velocity, World};
use glam::Vec2;

use super::Alone;
use super::hud::is_card_shown;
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
    /// For what lies beyond this heat. `None` where bots play in no room.
    pub room: Option<&'a Confirmed>,
    /// `None` unless it is a level or a day's sky.
    pub alone: Option<Alone<'a>>,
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
            room: Some(room),
            alone: None,
        }
    }

    pub(super) fn mode(&self) -> &'static dyn ModeView {
        modes::of(self.rules.mode)
    }

    /// Whether it is being played now, and not replayed.
    pub(super) fn is_live(&self) -> bool {
        self.prediction.is_some() || self.alone.is_some()
    }

    /// For how many ticks an opening card has been on show, if one is.
    pub(super) fn card_ticks(&self) -> Option<u32> {
        let in_a_room =
            || is_card_shown(self.world).then(|| self.world.tick.since(self.world.round.began));
        self.alone.map_or_else(in_a_room, |alone| alone.card_ticks)
    }

    pub(super) fn cup(&self) -> Option<&'a CupTable> {
        self.game.cup.as_ref()
    }

    pub(super) fn heat(&self) -> HeatInfo {
        self.room.map(|room| room.party.heat).unwrap_or_default()
    }

    /// Whether there is more to the cup than this heat is told of it.
    pub(super) fn is_a_party(&self) -> bool {
        let (heat, told) = (self.heat(), self.cup().map_or(0, |cup| cup.rows.len()));
        // Before its first result, the table is still the last cup's.
        let has_a_result = self.cup().is_some_and(|cup| cup.round > 1);
        let rows = self.room.filter(|_| has_a_result).map_or(0, |room| room.table.len());
        heat.of > 1 || heat.is_final || rows > told
    }

    /// Whether they are at this machine, with a seat or without.
    pub(super) fn is_own(&self, player: PlayerId) -> bool {
        let mut people = self.room.into_iter().flat_map(|room| &room.welcome.people);
        self.own.contains(&player) || people.any(|(id, _)| *id == player)
    }

    /// With their colour. Only the host and a big screen know it beyond their own heat.
    pub(super) fn look_of(&self, player: PlayerId) -> Option<(&'a Look, u8)> {
        let seated = self.info.seat(player).map(|seat| (&seat.look, seat.colour));
        let person = || self.room?.people.iter().find(|person| person.id == player);
        seated.or_else(|| person().map(|person| (&person.look, person.colour)))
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
