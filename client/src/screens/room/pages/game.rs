//! The page on which the host chooses what is played, and the others see it.

use giftfall_shared::protocol::{
    Choice, ChoiceRequest, ClientMessage, GameInfo, NO_TWIST, ROUND_COUNTS, SHUFFLE,
};
use giftfall_shared::sim::{Arena, Difficulty, Mode, catalogue};
use glam::vec2;
use macroquad::math::Rect;

use super::RoomPage;
use crate::paint::Layout;
use crate::screens::pages::gallery::cut_to;
use crate::screens::picture_card::PictureCard;
use crate::screens::room::command::Command;
use crate::screens::room::visit::{Visit, has_options};
use crate::ui::{Card, Element, Grid, PITCH, below, cycle};
use crate::view::{arena_card, modes};
use crate::viewport::Shape;
use crate::words::{self, tr};

/// In letters.
const LONGEST_ON_A_BUTTON: usize = 18;
const LONGEST_LINE: usize = 64;

#[derive(Clone, Copy, Debug, Hash)]
enum Setting {
    Rounds,
    Difficulty,
    Twist,
    CatchUp,
}

impl Setting {
    fn request(self, GameInfo { choice, offers, .. }: &GameInfo, step: i32) -> ChoiceRequest {
        let mut request = ChoiceRequest::default();
        match self {
            Self::Rounds => request.rounds = Some(cycle(&ROUND_COUNTS, &choice.rounds, step)),
            Self::Twist => request.twist = Some(cycle(&offers.twists, &choice.twist, step)),
            Self::Difficulty => {
                let difficulty = cycle(&Difficulty::ALL, &choice.difficulty, step);
                request.difficulty = Some(difficulty.name().to_owned());
            }
            Self::CatchUp => request.catch_up = Some(!choice.catch_up),
        }
        request
    }
}

/// The mode, the arena and the twist.
pub fn chosen_cards(GameInfo { choice, offers, .. }: &GameInfo) -> [PictureCard; 3] {
    let (arena, twist) = match (has_options(choice), offers.arena(&choice.arena)) {
        (true, Some(arena)) => (card_of(arena), choice.twist.as_str()),
        (true, None) => (PictureCard::chosen_arena(&choice.arena), choice.twist.as_str()),
        (false, _) => (PictureCard::of_arena(&Arena::default()), NO_TWIST),
    };
    let (mode, mut twist) =
        (PictureCard::chosen_mode(&choice.mode), PictureCard::chosen_twist(twist));
    if has_options(choice) && drops_the_twist(choice) {
        twist.caption.line = tr!("card-twist-dropped", mode = &mode.caption.title);
    }
    [mode, arena, twist]
}

/// Whoever made an arena may have written far more about it than a card holds.
fn card_of(arena: &Arena) -> PictureCard {
    let mut card = PictureCard::of_arena(arena);
    if arena_card(arena).is_none() {
        card.caption.line = cut_to(card.caption.line, LONGEST_LINE);
    }
    card
}

/// Whether the chosen mode cannot be played with the chosen twist, and so will have none.
pub fn drops_the_twist(choice: &Choice) -> bool {
    let chosen = Mode::named(&choice.mode).zip(catalogue().twist(&choice.twist));
    chosen.is_some_and(|(mode, twist)| !mode.format().takes(twist))
}

/// The page's card, and for each picture its place, its control and another control.
fn places(layout: &Layout) -> (Card, [[Rect; 3]; 3]) {
    let is_upright = layout.shape == Shape::Upright;
    let card = Card::new(layout, if is_upright { vec2(600.0, 760.0) } else { vec2(1040.0, 400.0) });
    let body = card.body;
    let parts = [0, 1, 2].map(|index| {
        if is_upright {
            let pitch = (body.h - Grid::height(3) - 8.0) / 3.0;
            let picture = Rect { y: body.y + pitch * index as f32, h: pitch - PITCH - 6.0, ..body };
            let cell = |area, row| Grid { area, columns: 1 }.cell(row);
            [
                picture,
                cell(below(picture, picture.h + 6.0), 0),
                cell(below(body, 3.0 * pitch), index),
            ]
        } else {
            let grid = Grid { area: below(body, body.h - Grid::height(2)), columns: 3 };
            let picture = Rect { y: body.y, h: grid.area.y - body.y, ..grid.cell(index) };
            [picture, grid.cell(index), grid.cell(index + 3)]
        }
    });
    (card, parts)
}

pub fn describe(visit: &Visit) -> Element {
    let (game, (card, places)) = (&visit.room.game, places(&visit.layout));
    let (choice, is_host) = (&game.choice, visit.room.is_full_host());
    let pictures = chosen_cards(game);
    let [mode, arena, twist] = pictures.each_ref().map(|picture| picture.caption.title.clone());
    // A shuffled mode may turn out to be any.
    let has_options = has_options(choice);
    let has_difficulty = modes::named(&choice.mode).is_none_or(|mode| mode.has_difficulty());
    let favoured = tr!("game-favoured", is_on = choice.catch_up);
    let mode = match choice.modes.len() {
        count @ 1.. if choice.mode == SHUFFLE => tr!("game-some-modes", count),
        _ => mode,
    };
    let mode = RoomPage::Modes.button(tr!("game-mode", mode), places[0][1]);
    let arena = match choice.arenas.len() {
        count @ 1.. if has_options && choice.arena == SHUFFLE => tr!("game-some-arenas", count),
        _ => cut_to(arena, LONGEST_ON_A_BUTTON),
    };
    let arena = match has_options && is_host {
        true => RoomPage::Arenas(None).button(tr!("game-arena-button", arena), places[1][1]),
        false => {
            Element::stepper("arena", tr!("game-arena"), arena, places[1][1], |_| ()).usable(false)
        }
    };
    // Column by column, which is how the arrows go through them.
    let settings = [
        (
            Setting::Rounds,
            tr!("game-rounds"),
            tr!("game-round-count", rounds = choice.rounds),
            true,
        ),
        (
            Setting::Difficulty,
            tr!("game-difficulty"),
            words::difficulty(choice.difficulty),
            has_difficulty,
        ),
        (Setting::Twist, tr!("game-twist"), twist, has_options),
        (Setting::CatchUp, tr!("game-catch-up"), favoured, has_options),
    ];
    let mut steppers = settings.into_iter().zip([1, 3, 4, 5]).map(
        |((setting, label, value, applies), index): (_, usize)| {
            let choose =
                |way| Command::Send(ClientMessage::Choose(Box::new(setting.request(game, way))));
            Element::stepper(
                ("setting", setting),
                label,
                value,
                places[index / 2][1 + index % 2],
                choose,
            )
            .usable(applies && is_host)
        },
    );
    let pictures = pictures.into_iter().enumerate();
    card.page("choice", if is_host { tr!("game-choose") } else { tr!("game-of-the-host") })
        .with(pictures.map(|(index, picture)| picture.describe(index, places[index][0], false)))
        .with([mode].into_iter().chain(steppers.next()).chain([arena]))
        .with(steppers)
        .with([card.back_button()])
}

#[cfg(test)]
mod tests {
    use giftfall_shared::protocol::Offers;

    use super::*;

    #[test]
    fn a_step_asks_for_one_of_the_servers_own_offers_and_leaves_the_rest_alone() {
        let twists = [SHUFFLE, "fog"].map(str::to_owned).into();
        let offers = Offers { twists, ..Offers::default() };
        let programme = GameInfo { offers, ..GameInfo::default() };
        let fog = ChoiceRequest { twist: Some("fog".to_owned()), ..Default::default() };
        assert_eq!(Setting::Twist.request(&programme, -1), fog);
        assert_eq!(Setting::Rounds.request(&programme, -1).rounds, Some(3));
        let none_offered = Setting::Twist.request(&GameInfo::default(), 1);
        assert_eq!(none_offered.twist.as_deref(), Some(SHUFFLE));
    }
}
