//! Settings: sound, the display, the helping hand, the touch stick and the keys. Those for
//! [`access`] are a page further in.

mod access;

use giftfall_shared::bot::Call;
use giftfall_shared::sim::Help;
use glam::vec2;
use macroquad::math::Rect;

use super::{Go, LanguagePage, Page};
use crate::audio::Noise;
use crate::input::{self, Bindings, Button, Hand, Key, KeyLabels, KeyNames, Nav};
use crate::paint::palette;
use crate::screens::Context;
use crate::settings::{Percent, Settings};
use crate::ui::{
    Card, Element, Grid, Interaction, Keys, Role, TextLook, below, cycle, split, split_off, top,
};
use crate::viewport::{FINGER, Shape};
use crate::words::{self, tr};

const FRAME_CAPS: [u16; 6] = [30, 60, 90, 120, 144, 240];
const TEXT_SIZES: [Option<u16>; 4] = [None, Some(100), Some(150), Some(200)];
const KEY_PITCH: f32 = 52.0;
const HANDS: [Hand; 2] = [Hand::Left, Hand::Right];
/// For a setting that can be left to the device.
const AUTOMATIC_ON_OFF: [Option<bool>; 3] = [None, Some(true), Some(false)];
const MAX_CONTROLS: usize = 8;
/// Whoever asks for the calls gets them at least this loud.
const AUDIBLE: Percent = Percent(50);
const RESET_WIDTH: f32 = 330.0;
const NOTE_PITCH: f32 = 32.0;

#[derive(Clone, Copy, Debug, Hash)]
enum Setting {
    Effects,
    Music,
    FullScreen,
    FrameCap,
    ReducedMotion,
    View,
    Help,
    SwapSides,
    ByEar,
    OneThumb,
    Contrast,
    TextSize,
}

/// The page that is on show.
#[derive(Clone, Copy, Debug, Default)]
enum Part {
    #[default]
    Main,
    Access,
    Calls,
    Languages,
}

#[derive(Clone, Copy, Debug)]
enum Action {
    Step(Setting, i32),
    Rebind(Hand, input::Action),
    ResetKeys,
    Open(Part),
    Hear(Call),
}

#[derive(Default)]
pub struct SettingsPage {
    part: Part,
    languages: LanguagePage,
    /// The next key that is pressed is for this.
    listening_for: Option<(Hand, input::Action)>,
}

fn hand_title(hand: Hand) -> String {
    if hand == Hand::Left { tr!("settings-left-hand") } else { tr!("settings-right-hand") }
}

/// Says what else has changed, if the key was in use.
fn rebind(
    bindings: &mut Bindings,
    labels: &KeyLabels,
    hand: Hand,
    action: input::Action,
    key: Key,
) -> Option<String> {
    let before = bindings.use_of(key).filter(|&used| used != (hand, action));
    bindings.bind(hand, action, key);
    let (hand, action) = before?;
    let keys = KeyNames { bindings, labels }.of(hand, action);
    let (key, is_left, action) = (key.label(labels), hand == Hand::Left, action.title());
    Some(if keys.is_empty() {
        tr!("settings-key-taken-leaving-none", key, is_left, action)
    } else {
        tr!("settings-key-taken", key, is_left, action, keys = words::either(&keys))
    })
}

fn switch(is_on: bool) -> String {
    tr!("settings-switch", is_on)
}

fn stepper(setting: Setting, label: String, value: String, area: Rect) -> Element {
    Element::stepper(("setting", setting), label, value, area, |way| Action::Step(setting, way))
}

fn make_audible(settings: &mut Settings) {
    settings.muted = false;
    settings.effects_volume.0 = settings.effects_volume.0.max(AUDIBLE.0);
}

/// The steppers that this machine has a use for, and the way further in.
fn controls(grid: Grid, Context { settings, platform, .. }: &Context) -> Vec<Element> {
    let volume = |Percent(percent)| tr!("settings-volume", percent);
    let mut offered = vec![
        (Setting::Effects, tr!("settings-sounds"), volume(settings.effects_volume)),
        (Setting::Music, tr!("settings-music"), volume(settings.music_volume)),
    ];
    if platform.window.can_go_full_screen() {
        offered.push((
            Setting::FullScreen,
            tr!("settings-full-screen"),
            switch(settings.full_screen),
        ));
    }
    if platform.window.can_limit_frame_rate() {
        let cap = tr!("settings-frame-rate", frames = settings.frame_cap);
        offered.push((Setting::FrameCap, tr!("settings-frame-cap"), cap));
    }
    offered.push((
        Setting::ReducedMotion,
        tr!("settings-reduced-motion"),
        switch(settings.reduced_motion),
    ));
    let view = match settings.close_view {
        None => tr!("settings-view-automatic"),
        Some(true) => tr!("settings-view-close"),
        Some(false) => tr!("settings-view-whole"),
    };
    offered.push((Setting::View, tr!("settings-view"), view));
    offered.push((Setting::Help, tr!("helping-title"), words::help(settings.helping_hand)));
    if platform.window.surface().is_touched {
        let side = tr!("settings-stick-side", is_right = settings.swap_sides);
        offered.push((Setting::SwapSides, tr!("settings-stick"), side));
    }
    let last = grid.cell(offered.len());
    let access = Element::button("access", tr!("access-title"), last, Action::Open(Part::Access));
    let placed =
        |(index, (setting, label, value))| stepper(setting, label, value, grid.cell(index));
    offered.into_iter().enumerate().map(placed).chain([access]).collect()
}

impl SettingsPage {
    /// A row for each action, and a column for each hand.
    fn describe_keys(&self, names: KeyNames, area: Rect) -> Element {
        let cells = |row: usize| {
            let line =
                Rect::new(area.x + 40.0, area.y + KEY_PITCH * row as f32, area.w - 40.0, 44.0);
            split(line, [1.0, 2.0, 2.0])
        };
        let titles = [tr!("settings-keys")].into_iter().chain(HANDS.map(hand_title));
        let headings = titles.zip(cells(0)).enumerate().map(|(column, (title, area))| {
            Element::new(("heading", column), Role::ColumnHeading, title).set_in(
                area,
                if column == 0 { TextLook::left } else { TextLook::centred }(23.0, palette::FROST),
            )
        });
        let table = Element::new("keys", Role::Table, tr!("settings-keys")).with([Element::row(
            "headings",
            [],
        )
        .with(headings)]);
        table.with(input::Action::ALL.into_iter().zip(1..).map(|(action, row)| {
            let [title, left, right] = cells(row);
            let title = Element::new("action", Role::Cell, action.title())
                .set_in(title, TextLook::left(23.0, palette::FROST));
            let buttons = HANDS.into_iter().zip([left, right]).map(|(hand, area)| {
                Element::new(("hand", hand as u8), Role::Cell, "")
                    .with([self.key_button(names, hand, action, area)])
            });
            Element::row(("row", action), []).with([title]).with(buttons)
        }))
    }

    fn key_button(
        &self,
        names: KeyNames,
        hand: Hand,
        action: input::Action,
        area: Rect,
    ) -> Element {
        let button = |label| {
            Element::button(
                ("key", (hand as u8, action)),
                label,
                area,
                Action::Rebind(hand, action),
            )
        };
        if self.listening_for == Some((hand, action)) {
            return button(tr!("settings-press-a-key")).coloured(palette::BERRY);
        }
        let keys = names
            .of(hand, action)
            .into_iter()
            .reduce(|others, next| tr!("list-middle", others, next));
        button(keys.unwrap_or_else(|| tr!("settings-no-key")))
    }

    /// Escape, a gamepad or a click calls it off.
    fn listen(&mut self, hand: Hand, action: input::Action, context: &mut Context) {
        let devices = &context.devices;
        match devices.pressed.first() {
            Some(&Button::Key(code)) if !devices.nav(Nav::Back) => match Key::new(code) {
                Some(key) => {
                    if let Some(news) =
                        rebind(&mut context.settings.keys, &devices.labels, hand, action, key)
                    {
                        context.toast(news);
                    }
                    self.listening_for = None;
                }
                None => context.toast(tr!("settings-unusable-key")),
            },
            None if devices.pointer_events.is_empty() => {}
            _ => self.listening_for = None,
        }
        context.devices.forget_presses();
    }
}

impl Page for SettingsPage {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        if let Some((hand, action)) = self.listening_for {
            self.listen(hand, action, context);
        }
        if self.languages.work(interaction, context) {
            (self.part, self.languages) = Default::default();
        }
        let Some(action) = interaction.action() else { return Go::Stay };
        let settings = &mut context.settings;
        // Whoever sets a volume wants to hear it.
        let mut nudge = |volume: &mut Percent, way: i32| {
            settings.muted = false;
            volume.0 = (i32::from(volume.0) + 10 * way).clamp(0, 100) as u8
        };
        match action {
            Action::Step(Setting::Effects, way) => nudge(&mut settings.effects_volume, way),
            Action::Step(Setting::Music, way) => nudge(&mut settings.music_volume, way),
            Action::Step(Setting::FullScreen, _) => settings.full_screen ^= true,
            Action::Step(Setting::FrameCap, way) => {
                settings.frame_cap = cycle(&FRAME_CAPS, &settings.frame_cap, way)
            }
            Action::Step(Setting::ReducedMotion, _) => settings.reduced_motion ^= true,
            Action::Step(Setting::View, way) => {
                settings.close_view = cycle(&AUTOMATIC_ON_OFF, &settings.close_view, way)
            }
            Action::Step(Setting::Help, way) => {
                settings.helping_hand = cycle(&Help::ALL, &settings.helping_hand, way)
            }
            Action::Step(Setting::SwapSides, _) => settings.swap_sides ^= true,
            Action::Step(Setting::ByEar, _) => {
                settings.play_by_ear ^= true;
                if settings.play_by_ear {
                    make_audible(settings);
                }
            }
            Action::Step(Setting::OneThumb, _) => settings.one_thumb ^= true,
            Action::Step(Setting::Contrast, way) => {
                settings.high_contrast = cycle(&AUTOMATIC_ON_OFF, &settings.high_contrast, way)
            }
            Action::Step(Setting::TextSize, way) => {
                settings.text_size = cycle(&TEXT_SIZES, &settings.text_size, way)
            }
            Action::Open(part) => self.part = part,
            Action::Hear(call) => {
                make_audible(settings);
                // Or the button's click would be taken for a part of it.
                context.noises.take().for_each(drop);
                context.noises.add(Noise::of_call(call));
            }
            Action::Rebind(hand, action) => self.listening_for = Some((hand, action)),
            Action::ResetKeys => settings.keys = Bindings::default(),
        }
        Go::Stay
    }

    fn describe(&self, context: &Context) -> Element {
        match self.part {
            Part::Main => self.describe_main(context),
            Part::Access => access::describe(context),
            Part::Calls => access::describe_calls(context),
            Part::Languages => {
                let (page, card) = self.languages.describe_list(context);
                page.with([access::way_back_to(Part::Main, &card)])
            }
        }
    }

    fn keys(&self) -> Keys {
        if self.listening_for.is_some() { Keys::AreAwaited } else { Keys::WorkControls }
    }
}

impl SettingsPage {
    fn describe_main(&self, context: &Context) -> Element {
        let layout = context.layout();
        let page = |mut card: Card, controls: Vec<Element>| {
            let (mute, globe);
            [card.header, mute] = split_off(card.header, FINGER);
            [card.header, globe] = split_off(card.header, FINGER);
            let globe = LanguagePage::button(globe, Action::Open(Part::Languages));
            let page = card.page("settings", tr!("settings-title"));
            page.with(controls).with([globe, context.mute_button(mute), card.back_button()])
        };
        // Only a desk has a keyboard, and room for its keys.
        if layout.shape != Shape::Desk {
            let (card, grid) = Card::for_controls(&layout, MAX_CONTROLS);
            return page(card, controls(grid, context));
        }
        let height = Grid::height(MAX_CONTROLS) + 8.0;
        let card = Card::new(&layout, vec2(1080.0, height + 2.0 * NOTE_PITCH));
        let [area, keys] = split(top(card.body, height), [1.0; 2]);
        let grid = Grid { area, columns: 1 };
        let mut controls = controls(grid, context);
        let [_, reset] = split_off(split_off(card.header, 2.0 * FINGER + 12.0)[0], RESET_WIDTH);
        let note = |id: &'static str, words, row: f32| {
            let area = top(below(card.body, height + NOTE_PITCH * row), NOTE_PITCH);
            Element::text(id, words).set_in(area, TextLook::left(21.0, palette::FROST))
        };
        controls.extend([
            Element::button("reset", tr!("settings-reset-keys"), reset, Action::ResetKeys),
            self.describe_keys(context.key_names(), keys),
            note("hands", tr!("settings-both-hands"), 0.0),
            note("gamepad", tr!("settings-gamepad"), 1.0),
        ]);
        page(card, controls)
    }
}

#[cfg(test)]
mod tests {
    use macroquad::input::KeyCode;

    use super::*;

    #[test]
    fn taking_a_key_that_is_in_use_says_what_became_of_its_action() {
        let mut bindings = Bindings::default();
        let mut take = |code| {
            rebind(
                &mut bindings,
                &KeyLabels::default(),
                Hand::Left,
                input::Action::Run,
                Key::new(code).unwrap(),
            )
        };
        assert_eq!(
            take(KeyCode::Up).unwrap(),
            "Up was the right hand's key for Jump. That is now LeftShift."
        );
        assert_eq!([take(KeyCode::Up), take(KeyCode::Q)], [None, None]);
    }
}
