//! What will be played: the card that says so, and the panel in which the host chooses.

use giftfall_shared::protocol::{
    Choice, ChoiceRequest, NO_TWIST, Programme, ROUND_COUNTS, SHUFFLE,
};
use giftfall_shared::sim::{Difficulty, ItemId, ItemKind, Mode, Power};
use glam::vec2;
use macroquad::math::Rect;

use super::{Action, Lobby};
use crate::art::{Rgb, picture};
use crate::paint::{Canvas, Layout, TextStyle, Tint, palette, place};
use crate::screens::room::features::Feature;
use crate::ui::{Card, Grid, PITCH, Widget, below, cycle, panel};
use crate::view::Wrapping;
use crate::viewport::Shape;

const HOW_TO_CATCH: [&str; 2] = ["Put your ring on the shadow.", "Jump to get there first."];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Mode,
    Rounds,
    Arena,
    Difficulty,
    Twist,
    CatchUp,
}

impl Setting {
    pub fn request(self, Programme { choice, offers, .. }: &Programme, step: i32) -> ChoiceRequest {
        let mut request = ChoiceRequest::default();
        match self {
            Self::Rounds => request.rounds = Some(cycle(&ROUND_COUNTS, &choice.rounds, step)),
            Self::Mode => request.mode = Some(cycle(&offers.modes, &choice.mode, step)),
            Self::Arena => request.arena = Some(cycle(&offers.arenas, &choice.arena, step)),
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

/// The mode, the arena and the twist. Classic has only one of each.
fn features(choice: &Choice) -> [Feature; 3] {
    let classic = choice.is_classic().then(Choice::classic);
    let Choice { mode, arena, twist, .. } = classic.as_ref().unwrap_or(choice);
    [Feature::chosen_mode(mode), Feature::chosen_arena(arena), Feature::chosen_twist(twist)]
}

fn length(choice: &Choice) -> String {
    match choice.rounds {
        1 => "One round".to_owned(),
        rounds => format!("A cup of {rounds} rounds"),
    }
}

/// Why the host's choice does not hold, if it doesn't.
fn held_to_classic(programme: &Programme) -> Option<String> {
    let name = programme.classic_for.as_ref().filter(|_| !programme.choice.is_classic())?;
    let who = if name.is_empty() { "a spectator" } else { name };
    Some(format!("Classic, as {who} has an older game"))
}

/// The rules card's two lines.
fn summary(programme: Option<&Programme>) -> [String; 2] {
    let [ring, jump] = HOW_TO_CATCH.map(str::to_owned);
    let Some(programme) = programme else { return [ring, jump] };
    if let Some(reason) = held_to_classic(programme) {
        return [reason, ring];
    }
    let choice = &programme.choice;
    if choice.is_classic() {
        return [format!("{} · Classic", length(choice)), ring];
    }
    let (features, names) = (features(choice), [&choice.mode, &choice.arena, &choice.twist]);
    let mut parts = vec![length(choice)];
    for (feature, name) in features.iter().zip(names) {
        parts.extend((name != SHUFFLE && name != NO_TWIST).then(|| feature.title.clone()));
    }
    if parts.len() == 1 && choice.mode == SHUFFLE {
        parts.push("shuffled".to_owned());
    }
    if parts.len() > 2 && choice.rounds > 1 {
        parts[0] = format!("Cup of {}", choice.rounds);
    }
    let is_plain = choice.mode == SHUFFLE || choice.mode == Mode::Catch.name();
    [parts.join(" · "), if is_plain { ring } else { features[0].line.clone() }]
}

/// The panel's card, and for each feature its picture, its control and another control.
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

impl Lobby {
    pub(super) fn game_widgets(&self, layout: &Layout) -> Vec<Widget<Action>> {
        let (card, places) = places(layout);
        let mut widgets = Vec::new();
        if let Some(Programme { choice, .. }) = &self.room.programme {
            let [mode, arena, twist] = features(choice).map(|feature| feature.title);
            let rounds = match choice.rounds {
                1 => "one at a time".to_owned(),
                rounds => format!("a cup of {rounds}"),
            };
            let favoured = if choice.catch_up { "whoever is behind" } else { "nobody" };
            let is_new = !choice.is_classic();
            let may_be_together = choice.mode == SHUFFLE || choice.mode == Mode::Together.name();
            let difficulty = choice.difficulty.name().to_owned();
            // Column by column, which is how the arrows go through them.
            let settings = [
                (Setting::Mode, "Mode", mode, true),
                (Setting::Rounds, "Rounds", rounds, true),
                (Setting::Arena, "Arena", arena, is_new),
                (Setting::Difficulty, "Level of Together", difficulty, may_be_together),
                (Setting::Twist, "Twist", twist, is_new),
                (Setting::CatchUp, "Power-ups favour", favoured.to_owned(), is_new),
            ];
            for (index, (setting, label, value, applies)) in settings.into_iter().enumerate() {
                let area = places[index / 2][1 + index % 2];
                let stepper =
                    Widget::stepper(|step| Action::Choose(setting, step), area, label, value);
                widgets.push(stepper.usable(applies && self.room.is_host()));
            }
        }
        widgets.push(card.back_button(Action::Close));
        widgets
    }

    pub(super) fn draw_game_panel(&self, canvas: &mut Canvas) {
        let Some(programme) = &self.room.programme else { return };
        let (card, places) = places(&canvas.layout);
        let heading = if self.room.is_host() { "Choose the game" } else { "The host's choice" };
        card.draw(canvas, held_to_classic(programme).as_deref().unwrap_or(heading));
        for (feature, [area, ..]) in features(&programme.choice).iter().zip(places) {
            feature.draw(canvas, area, false);
        }
    }

    /// A low card leaves out the second line.
    pub(super) fn draw_rules(&self, canvas: &mut Canvas, card: Rect, is_a_button: bool) {
        panel(canvas, card);
        let programme = self.room.programme.as_ref();
        let (is_low, middle, [title, line]) = (card.h < 170.0, card.center().x, summary(programme));
        let width = card.w - if is_a_button { 100.0 } else { 30.0 };
        let title = canvas.shortened(&title, 17.0, width);
        canvas.text(
            &title,
            vec2(middle, card.y + 23.0),
            TextStyle::new(24.0, palette::GOLD).within(width),
        );
        if !is_low {
            let style = TextStyle::new(19.0, palette::SNOW).within(card.w - 30.0);
            canvas.paragraph(&line, vec2(middle, card.y + 68.0), style, 2);
        }
        if is_a_button && programme.is_some() {
            canvas.stamp(
                picture!("effects/arrow"),
                vec2(card.right() - 28.0, card.y + 25.0),
                1.0,
                palette::FROST,
            );
        }

        let is_new = programme.is_some_and(|programme| {
            programme.classic_for.is_none() && !programme.choice.is_classic()
        });
        let legend = [
            (ItemKind::Gift, "+1"),
            (ItemKind::Bundle, "+3"),
            (ItemKind::Coal, "dodge"),
            (ItemKind::Ornament, "throw"),
            (ItemKind::Power(Power::Magnet), "power"),
        ];
        let columns = legend.len() - usize::from(!is_new);
        let (pitch, size) =
            (((card.w - 20.0) / columns as f32).min(112.0), if is_low { 0.6 } else { 0.72 });
        for (column, (kind, meaning)) in legend.into_iter().take(columns).enumerate() {
            let x = middle + pitch * (column as f32 - (columns - 1) as f32 / 2.0);
            let style = TextStyle::new(19.0, palette::SNOW).within(pitch - 8.0);
            canvas.text(meaning, vec2(x, card.bottom() - 19.0), style);
            let at = vec2(x, card.bottom() - 30.0 - 32.0 * size);
            if kind == ItemKind::Coal {
                canvas.stamp(picture!("effects/warning"), at, size * 0.75, Rgb::WHITE);
            }
            let scale =
                size * if matches!(kind, ItemKind::Bundle | ItemKind::Coal) { 0.75 } else { 1.0 };
            Wrapping::of(ItemId::of_drop(4), kind).draw(canvas, place(at, 0.0, scale), Tint::NONE);
        }
    }
}

#[cfg(test)]
mod tests {
    use giftfall_shared::protocol::Offers;

    use super::*;

    #[test]
    fn the_card_says_what_will_be_played_and_why_it_is_classic() {
        let title = |choice, classic_for: Option<&str>| {
            let classic_for = classic_for.map(str::to_owned);
            summary(Some(&Programme { choice, classic_for, ..Programme::default() }))[0].clone()
        };
        assert_eq!(title(Choice::default(), None), "A cup of 5 rounds · shuffled");
        assert_eq!(
            title(Choice::single(Mode::Teams, "pond"), None),
            "One round · Teams · The pond"
        );
        assert_eq!(title(Choice::default(), Some("Ben")), "Classic, as Ben has an older game");
        assert_eq!(title(Choice::classic(), Some("Ben")), "One round · Classic");
        assert_eq!(summary(None), HOW_TO_CATCH);
    }

    #[test]
    fn a_step_asks_for_one_of_the_servers_own_offers_and_leaves_the_rest_alone() {
        let arenas = [SHUFFLE, "harbour"].map(str::to_owned).into();
        let offers = Offers { arenas, ..Offers::default() };
        let programme = Programme { offers, ..Programme::default() };
        let harbour = ChoiceRequest { arena: Some("harbour".to_owned()), ..Default::default() };
        assert_eq!(Setting::Arena.request(&programme, -1), harbour);
        assert_eq!(Setting::Rounds.request(&programme, -1).rounds, Some(3));
        assert_eq!(Setting::Mode.request(&programme, 1).mode.as_deref(), Some(SHUFFLE));
    }
}
