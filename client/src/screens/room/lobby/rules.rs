//! The lobby's card that says what will be played, and what falls from the sky.

use giftfall_shared::protocol::{Choice, GameInfo, NO_TWIST, SHUFFLE};
use giftfall_shared::sim::{ItemId, ItemKind, Power};
use glam::vec2;
use macroquad::math::Rect;

use crate::art::{Rgb, picture};
use crate::paint::{Tint, palette, place};
use crate::screens::pages::gallery::cut_to;
use crate::screens::room::pages::{chosen_cards, drops_the_twist};
use crate::screens::room::visit::has_options;
use crate::ui::{Element, TextLook, centred};
use crate::view::{Wrapping, modes};
use crate::words::tr;

/// Any lower, and the card leaves out its second line.
const FULL_HEIGHT: f32 = 170.0;
/// In letters, so that an arena's leaves room for the twist's.
const LONGEST_TITLE: usize = 24;

fn is_plain(choice: &Choice) -> bool {
    modes::named(&choice.mode).is_none_or(|mode| mode.is_plain())
}

/// The card's title and its line. The title lists whatever has not been left to chance.
fn summary(game @ GameInfo { choice, .. }: &GameInfo) -> (String, String) {
    let (cards, rounds) = (chosen_cards(game), choice.rounds);
    let named = cards.iter().zip([&choice.mode, &choice.arena, &choice.twist]);
    let mut chosen: Vec<_> = named
        .take(if has_options(choice) { 3 - usize::from(drops_the_twist(choice)) } else { 1 })
        .filter(|(_, name)| ![SHUFFLE, NO_TWIST].contains(&name.as_str()))
        .map(|(card, _)| cut_to(card.caption.title.clone(), LONGEST_TITLE))
        .collect();
    if choice.mode == SHUFFLE && !choice.modes.is_empty() {
        chosen.insert(0, tr!("game-some-modes", count = choice.modes.len()));
    }
    if has_options(choice) && choice.arena == SHUFFLE && !choice.arenas.is_empty() {
        chosen.push(tr!("game-some-arenas", count = choice.arenas.len()));
    }
    let length = match chosen.len() {
        0 => tr!("rules-all-shuffled", rounds),
        1 => tr!("rules-length", rounds),
        _ => tr!("rules-length-in-brief", rounds),
    };
    chosen.insert(0, length);
    let title = chosen.into_iter().reduce(|others, next| tr!("rules-list", others, next));
    let [mode, ..] = cards;
    (
        title.unwrap_or_default(),
        if is_plain(choice) { tr!("rules-how-to-catch") } else { mode.caption.line },
    )
}

/// `is_a_button` where a button lies over it, which it hints at with an arrow.
pub fn describe(
    game @ GameInfo { choice, .. }: &GameInfo,
    card: Rect,
    is_a_button: bool,
) -> Element {
    let ((title, line), middle) = (summary(game), card.center().x);
    let width = card.w - if is_a_button { 100.0 } else { 30.0 };
    let title = Element::heading("title", title).set_in(
        centred(vec2(middle, card.y + 23.0), width, 30.0),
        TextLook::centred(24.0, palette::GOLD).shortened_below(17.0),
    );
    // The legend is true of plain catching. Any other mode's line says what is.
    let has_a_legend = is_plain(choice);
    let line = (card.h >= FULL_HEIGHT || !has_a_legend).then(|| {
        let (y, size) =
            if has_a_legend { (card.y + 68.0, 19.0) } else { (card.center().y + 16.0, 20.0) };
        let area = centred(vec2(middle, y), card.w - 30.0, 52.0);
        Element::text("line", line).set_in(area, TextLook::centred(size, palette::SNOW).wrapped(2))
    });
    let arrow = is_a_button.then(|| {
        Element::decoration("arrow", card, |canvas, card| {
            canvas.stamp(
                picture!("effects/arrow"),
                vec2(card.right() - 28.0, card.y + 25.0),
                1.0,
                palette::FROST,
            );
        })
    });
    Element::group("rules", [Element::panel(card), title])
        .with(line)
        .with(arrow)
        .with(has_a_legend.then(|| legend(choice, card)))
}

/// Along the foot of the card. Each item has a picture, which its label stands for, over its meaning.
fn legend(choice: &Choice, card: Rect) -> Element {
    let mut items = vec![
        (ItemKind::Gift, tr!("legend-gift"), tr!("legend-gift-meaning")),
        (ItemKind::Bundle, tr!("legend-bundle"), tr!("legend-bundle-meaning")),
        (ItemKind::Coal, tr!("legend-coal"), tr!("legend-coal-meaning")),
        (ItemKind::Ornament, tr!("legend-ornament"), tr!("legend-ornament-meaning")),
    ];
    if has_options(choice) {
        items.push((
            ItemKind::Power(Power::Magnet),
            tr!("legend-power"),
            tr!("legend-power-meaning"),
        ));
    }
    let (count, size) = (items.len() as f32, if card.h < FULL_HEIGHT { 0.6 } else { 0.72 });
    let pitch = ((card.w - 20.0) / count).min(112.0);
    let items = items.into_iter().enumerate().map(|(column, (kind, name, meaning))| {
        let x = card.center().x + pitch * (column as f32 - (count - 1.0) / 2.0);
        let area = centred(vec2(x, card.bottom() - 19.0), pitch - 8.0, 24.0);
        Element::item(("item", column), name).with_value(meaning).painted(
            area,
            move |canvas, item| {
                TextLook::centred(19.0, palette::SNOW).draw(canvas, &item.value, area);
                let at = vec2(x, card.bottom() - 30.0 - 32.0 * size);
                if kind == ItemKind::Coal {
                    canvas.stamp(picture!("effects/warning"), at, size * 0.75, Rgb::WHITE);
                }
                let scale = size
                    * if matches!(kind, ItemKind::Bundle | ItemKind::Coal) { 0.75 } else { 1.0 };
                Wrapping::of(ItemId::of_drop(4), kind).draw(
                    canvas,
                    place(at, 0.0, scale),
                    Tint::NONE,
                );
            },
        )
    });
    Element::list("legend", tr!("legend-label"), items)
}

#[cfg(test)]
mod tests {
    use giftfall_shared::protocol::Offers;
    use giftfall_shared::sim::{Mode, catalogue};

    use super::*;

    #[test]
    fn the_card_says_what_will_be_played() {
        let offers = Offers { received: catalogue().arenas.clone().into(), ..Offers::default() };
        let summary = |choice| summary(&GameInfo { choice, offers: offers.clone(), cup: None });
        let title = |choice| summary(choice).0;
        let teams = Choice::single(Mode::Teams, "pond");
        assert_eq!(title(Choice::default()), "A cup of 5 rounds · shuffled");
        assert_eq!(title(teams.clone()), "One round · Teams · The pond");
        assert_eq!(title(Choice { rounds: 3, ..teams }), "Cup of 3 · Teams · The pond");
        let storm =
            |mode| Choice { twist: "coal-storm".to_owned(), ..Choice::single(mode, "pond") };
        assert_eq!(title(storm(Mode::Catch)), "One round · Catch · The pond · Coal storm");
        assert!(title(storm(Mode::Dodge)).ends_with("The pond"), "it has its own coal");
        assert_eq!(title(Choice::classic()), "One round · Classic");
        assert_eq!(summary(Choice::classic()).1, "Put your ring on the mark.");
    }
}
