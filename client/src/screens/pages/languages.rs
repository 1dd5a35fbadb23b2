//! The list of languages. It needs no English: a globe leads to it, and each is in its own script.

use std::any::Any;

use giftfall_shared::language::ENGLISH;
use glam::vec2;
use macroquad::math::Rect;

use super::{Go, Page, Pager};
use crate::art::picture;
use crate::paint::palette;
use crate::platform::OfferedLanguage;
use crate::screens::Context;
use crate::ui::{Card, Element, Grid, Interaction, TextLook, inset, split_off};
use crate::viewport::Shape;
use crate::words::tr;

const COLUMN_WIDTH: f32 = 250.0;
const PAGER_WIDTH: f32 = 220.0;

#[derive(Clone, Debug)]
enum Action {
    /// With `None`, the browser or the system chooses.
    Choose(Option<String>),
    TurnTo(usize),
}

#[derive(Default)]
pub struct LanguagePage {
    page: usize,
    /// It closes once the language that was chosen is in use.
    has_chosen: bool,
}

impl LanguagePage {
    pub fn button(area: Rect, action: impl Any) -> Element {
        Element::button("language", tr!("languages-title"), area, action)
            .with_sign(picture!("signs/globe"))
    }

    /// Returns whether it is to close.
    pub fn work(&mut self, interaction: &Interaction, context: &mut Context) -> bool {
        match interaction.action() {
            Some(Action::Choose(tag)) => match lacking_a_font(tag.as_deref(), context) {
                Some(language) => context.toast(tr!("languages-no-font", language)),
                None => {
                    context.choose_language(tag);
                    self.has_chosen = true;
                }
            },
            Some(Action::TurnTo(page)) => self.page = page,
            None => {}
        }
        self.has_chosen && !context.is_changing_language()
    }

    /// The page, and its card, for the way back.
    pub fn describe_list(&self, context: &Context) -> (Element, Card) {
        let (layout, platform) = (context.layout(), &context.platform);
        let mut offered: Vec<_> = platform.languages.offered().iter().collect();
        tiny_sort::stable::sort_by_key(&mut offered, |language| {
            (language.tag != ENGLISH, &language.name)
        });
        let choices: Vec<_> = [None].into_iter().chain(offered.into_iter().map(Some)).collect();
        let columns = if layout.shape == Shape::Upright { 2 } else { 4 };
        let height = Grid::height(choices.len().div_ceil(columns));
        let mut card = Card::new(&layout, vec2(COLUMN_WIDTH * columns as f32, height));
        let grid = Grid { area: card.body, columns };
        let pager = Pager::new(self.page, choices.len(), grid.capacity());
        let [narrowed, corner] = split_off(card.header, PAGER_WIDTH);
        let turner = pager.describe(corner, Action::TurnTo).inspect(|_| card.header = narrowed);
        let tiles = choices[pager.shown()].iter().enumerate();
        let tiles = tiles.map(|(index, &language)| tile(language, grid.cell(index), context));
        (card.page("languages", tr!("languages-title")).with(tiles).with(turner), card)
    }
}

/// Its English name, if this machine cannot show its own.
fn lacking_a_font(tag: Option<&str>, Context { platform, .. }: &Context) -> Option<String> {
    let language = platform.languages.offered().iter().find(|it| Some(&*it.tag) == tag)?;
    platform.ruler.lacks_a_font_for(&language.name).then(|| language.name_in_english.clone())
}

fn tile(language: Option<&OfferedLanguage>, area: Rect, context: &Context) -> Element {
    let tag = language.map(|language| language.tag.clone());
    let name = lacking_a_font(tag.as_deref(), context).or(language.map(|it| it.name.clone()));
    let (label, is_chosen) =
        (name.unwrap_or_else(|| tr!("languages-automatic")), tag == context.settings.language);
    Element::button(("language", &tag), label, area, Action::Choose(tag.clone()))
        .focused_first(is_chosen)
        .as_a_tile(is_chosen, |canvas, Element { label, area, .. }| {
            TextLook::centred(26.0, palette::SNOW).draw(canvas, label, inset(*area, 14.0));
        })
}

impl Page for LanguagePage {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        if self.work(interaction, context) { Go::Back } else { Go::Stay }
    }

    fn describe(&self, context: &Context) -> Element {
        let (page, card) = self.describe_list(context);
        page.with([card.back_button()])
    }
}
