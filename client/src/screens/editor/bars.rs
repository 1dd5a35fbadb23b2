//! The editor's tree: the commands, the tools, the arena's pieces, the strip of settings, and a remark.

use giftfall_shared::sim::{TICKS_PER_SECOND, Third, Thirds};
use glam::vec2;
use macroquad::math::Rect;

use super::command::Command;
use super::model::{Bounds, Piece};
use super::picking::outline;
use super::places::Places;
use super::{EditorScreen, Tool, captions};
use crate::art::{Rgb, picture};
use crate::input::Device;
use crate::paint::{Canvas, TextStyle, palette};
use crate::screens::Context;
use crate::ui::{Element, PLAIN, Role, TextLook, WELL, cells, centred, inset};
use crate::view::modes;
use crate::words::{self, tr};

/// The plate of a tool that is chosen, or of a switch that is on.
pub(super) const LIT: Rgb = palette::PINE;
const REMARK_SIZE: f32 = 20.0;

impl EditorScreen {
    pub(super) fn describe_bars(&self, context: &Context) -> Element {
        let places = Places::of(&context.layout());
        let play = Element::button("play", tr!("editor-play"), places.play, Command::Play);
        let leave = Element::button("back", tr!("button-back"), places.back, Command::Leave);
        let keys =
            places.footer.filter(|_| context.devices.in_use == Device::Keyboard).map(|area| {
                let words = tr!("editor-keys", has_a_selection = self.draft.selected().is_some());
                Element::text("keys", words).set_in(area, TextLook::centred(20.0, palette::FROST))
            });
        // Enter presses the first control.
        Element::group("editor", [play.coloured(palette::PINE), leave.way_back()])
            .with([self.title_button(&places)])
            .with(self.commands(&places))
            .with([self.tools(&places), self.pieces(context), self.strip(&places, context)])
            .with(self.remark().map(|(words, colour)| remark(words, colour, places.view)))
            .with(places.overview.map(overview))
            .with(keys)
    }

    fn changes_by_thirds(&self) -> bool {
        self.arena.platforms.iter().any(|platform| platform.thirds != Thirds::ALL)
    }

    /// It takes the place of the thirds' button too, where that is beside it and not needed.
    fn title_button(&self, &Places { title, ref commands, .. }: &Places) -> Element {
        let has_more_room = commands[0].y == title.y && !self.changes_by_thirds();
        let area = if has_more_room { Rect { w: title.w + commands[0].w, ..title } } else { title };
        let button = Element::button("title", tr!("editor-rename"), area, Command::Rename);
        button.with_value(&self.arena.title).painted(area, move |canvas, button| {
            canvas.fill_box(inset(area, 2.0), 14.0, WELL);
            let pencil = vec2(area.x + (area.w / 2.0).min(28.0), area.center().y);
            canvas.stamp(picture!("editor/pencil"), pencil, 0.7, palette::FROST);
            let (words, colour) = match button.value.as_str() {
                "" => (button.label.as_str(), palette::FROST),
                title => (title, palette::GOLD),
            };
            if area.w > 130.0 {
                let room = Rect { x: area.x + 52.0, w: area.w - 62.0, ..area };
                TextLook::left(26.0, colour).shortened_below(18.0).draw(canvas, words, room);
            }
        })
    }

    fn commands(&self, places: &Places) -> Vec<Element> {
        let (draft, is_close) = (&self.draft, self.scroll.is_close());
        let mut areas = places.commands.iter().copied();
        let mut button = |id: &'static str, label, command| {
            Element::button(id, label, areas.next().unwrap_or_default(), command)
        };
        let third = self.third;
        let thirds =
            button("third", tr!("editor-third", third = third as u8 + 1), Command::NextThird)
                .with_value(tr!("editor-third-value"))
                .with_drawing(PLAIN, move |canvas, frame, _| draw_thirds(canvas, frame, third))
                .cycling();
        let mut commands = Vec::from_iter(self.changes_by_thirds().then_some(thirds));
        commands.extend([
            button("undo", tr!("editor-undo"), Command::Undo)
                .with_picture(picture!("editor/undo"), PLAIN)
                .usable(draft.can_undo()),
            button("redo", tr!("editor-redo"), Command::Redo)
                .with_picture(picture!("editor/redo"), PLAIN)
                .usable(draft.can_redo()),
            button("mirror", tr!("editor-mirror"), Command::ToggleMirror)
                .with_value(tr!("editor-mirror-value", is_on = draft.has_a_mirror))
                .with_picture(
                    picture!("editor/mirror"),
                    if draft.has_a_mirror { LIT } else { PLAIN },
                ),
            button("zoom", tr!("editor-zoom"), Command::ToggleZoom)
                .with_value(tr!("editor-zoom-value", is_close))
                .with_picture(
                    if is_close { picture!("editor/whole") } else { picture!("editor/closer") },
                    PLAIN,
                ),
            button("share", tr!("editor-share"), Command::Share)
                .with_picture(picture!("editor/share"), PLAIN),
            button("mode", tr!("editor-mode"), Command::ChooseMode)
                .with_value(words::mode(self.mode).title)
                .with_picture(modes::of(self.mode).picture(), PLAIN),
        ]);
        commands
    }

    fn tools(&self, places: &Places) -> Element {
        let tools = Tool::all().zip(&places.tools).enumerate().map(|(index, (tool, &area))| {
            let is_chosen = tool == self.tool;
            Element::button(("tool", index), tool.title(), area, Command::Choose(tool))
                .with_value(tr!("choice-state", is_chosen))
                .with_picture(tool.picture(), if is_chosen { LIT } else { palette::DUSK })
        });
        Element::group("tools", tools)
    }

    /// The stage draws them. The list's area is that between the walls, from the ground to the sky.
    fn pieces(&self, context: &Context) -> Element {
        let (document, projection) = (self.draft.document(), self.projection(&context.layout()));
        let bounds = Bounds::of(document);
        let item =
            |(index, piece): (usize, Piece)| {
                let is_selected = Some(piece) == self.draft.selected();
                let is_out_of_reach = (self.arena.platforms.get(index))
                    .is_some_and(|platform| platform.reached != platform.thirds);
                let place = captions::whereabouts(piece);
                let mut item = Element::item(("piece", index), piece.kind().title())
                    .with_value(tr!("editor-piece-state", place, is_selected, is_out_of_reach));
                item.area = projection.area_on_sheet(outline(piece, &bounds));
                item
            };
        let items = Piece::all_in(document).into_iter().enumerate().map(item);
        let mut list = Element::list("pieces", tr!("editor-pieces"), items);
        list.area =
            projection.area_on_sheet(Rect::new(0.0, 0.0, bounds.width.into(), bounds.sky.into()));
        list
    }

    /// The most pressing thing that there is to say of the arena.
    fn remark(&self) -> Option<(String, Rgb)> {
        let (platforms, document) = (&self.arena.platforms, self.draft.document());
        let out_of_reach = || platforms.iter().filter(|one| one.reached != one.thirds);
        let is_now =
            out_of_reach().any(|one| one.thirds.has(self.third) && !one.reached.has(self.third));
        let is_shortened = (platforms.iter().zip(&document.platforms))
            .any(|(built, drawn)| built.left.to_units() != f32::from(drawn.left));
        let are_chutes_slowed =
            (self.arena.chutes.iter().zip(&document.chutes)).any(|(built, set)| {
                built.cycle.ticks.abs_diff(TICKS_PER_SECOND * u32::from(set.every_ms) / 1000) > 1
            });
        let is_dragging = self.stroke.is_some_and(|stroke| stroke.is_editing() && stroke.has_moved);
        if let Some((refusal, _)) = self.refusal {
            Some((captions::refusal(refusal), palette::BLUSH))
        } else if let count @ 1.. = out_of_reach().count() {
            Some((tr!("editor-out-of-reach", count, is_now), palette::BLUSH))
        } else if is_shortened {
            Some((tr!("editor-way-down"), palette::SNOW))
        } else if are_chutes_slowed {
            Some((tr!("editor-chutes-slowed"), palette::SNOW))
        } else if is_dragging && matches!(self.draft.selected(), Some(Piece::Platform(_))) {
            Some((tr!("editor-reach"), palette::SNOW))
        } else {
            None
        }
    }
}

/// The stage draws it.
fn overview(area: Rect) -> Element {
    let mut overview = Element::new("overview", Role::Image, tr!("editor-overview"));
    overview.area = area;
    overview
}

/// At the top of the view, where nothing can be stood on. A press goes through it.
fn remark(words: String, colour: Rgb, view: Rect) -> Element {
    Element::status("remark", words).painted(view, move |canvas, remark| {
        let (size, widest) = (canvas.legible(REMARK_SIZE), view.w - 44.0);
        let style = TextStyle::new(size, colour).within(widest);
        let lines = canvas.wrap(&remark.label, style).len().min(3);
        let width = (canvas.text_width(&remark.label, size) * 1.05).min(widest);
        let height = 1.35 * size * lines as f32 + 10.0;
        let middle = vec2(view.center().x, view.y + 6.0 + height / 2.0);
        canvas.fill_box(centred(middle, width + 28.0, height), 16.0, palette::NIGHT.faded(0.9));
        canvas.paragraph(&remark.label, middle, style, lines);
    })
}

fn draw_thirds(canvas: &mut Canvas, frame: Rect, shown: Third) {
    let size = frame.size() * vec2(0.9, 0.6);
    let parts = cells(centred(frame.center(), size.x, size.y), 3, 1, 3.0);
    for (third, part) in Third::ALL.into_iter().zip(parts) {
        canvas.fill_box(part, 4.0, if third == shown { palette::GOLD } else { WELL });
    }
}
