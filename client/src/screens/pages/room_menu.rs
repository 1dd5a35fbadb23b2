//! The menu inside a room.

use super::controls::ControlsPage;
use super::options::Options;
use super::*;

const NOTE_HEIGHT: f32 = 44.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Resume,
    Wardrobe,
    Controls,
    Settings,
    Invite,
    Results,
    Lobby,
    Leave,
}

#[derive(Default)]
pub struct RoomMenu {
    form: Form<Action>,
}

fn entries(Context { visit, .. }: &Context) -> Vec<(Action, &'static str)> {
    let all = [
        (true, Action::Resume, "Resume"),
        (!visit.profiles.is_empty(), Action::Wardrobe, "Wardrobe"),
        (true, Action::Controls, "Controls"),
        (true, Action::Settings, "Settings"),
        (visit.invite.is_some(), Action::Invite, "Invite"),
        (visit.recap.is_some(), Action::Results, "Last results"),
        (visit.can_return_to_lobby, Action::Lobby, "To the lobby"),
        (true, Action::Leave, "Leave"),
    ];
    all.into_iter()
        .filter_map(|(is_offered, action, label)| is_offered.then_some((action, label)))
        .collect()
}

fn places(context: &Context) -> (Card, Grid) {
    let layout = context.layout();
    let columns = if layout.shape == Shape::Wide { 2 } else { 1 };
    let height = Grid::height(entries(context).len().div_ceil(columns));
    let card = Card::new(&layout, vec2(200.0 + 220.0 * columns as f32, height + NOTE_HEIGHT));
    (card, Grid { area: top(card.body, height), columns })
}

impl Page for RoomMenu {
    fn update(&mut self, context: &mut Context) -> Go {
        let (_, grid) = places(context);
        let button = |(index, (action, label))| {
            let button = Widget::button(action, grid.cell(index), label);
            match action {
                Action::Resume => button.coloured(palette::PINE).way_back(),
                Action::Leave => button.coloured(palette::BERRY),
                _ => button,
            }
        };
        let widgets = entries(context).into_iter().enumerate().map(button).collect();
        let Some(action) = context.work(&mut self.form, widgets) else { return Go::Stay };
        Go::To(match action {
            Action::Resume => return Go::Back,
            Action::Lobby => {
                context.visit.requests.push(Request::ReturnToLobby);
                return Go::Close;
            }
            Action::Wardrobe => Box::new(Wardrobe::new(context)),
            Action::Controls => Box::new(ControlsPage::default()),
            Action::Settings => Box::new(Options::default()),
            Action::Invite => Box::new(Inviting::default()),
            Action::Results => Box::new(Results::default()),
            Action::Leave => Box::new(Confirm::leaving(context)),
        })
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (card, grid) = places(context);
        card.draw_centred(canvas, if context.visit.is_paused { "Paused" } else { "Menu" });
        let note = match context.visit.invite {
            Some(_) => "The game goes on meanwhile.",
            None => "The game waits for you.",
        };
        draw_words(canvas, note, below(card.body, grid.area.h + 8.0), palette::FROST);
        self.form.draw(canvas);
    }
}
