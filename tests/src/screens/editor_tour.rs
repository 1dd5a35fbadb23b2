//! Working the arena editor, and the scenes of its screens.

use giftfall::ui::Element;
use giftfall_shared::sim::ArenaDocument;
use glam::{Vec2, vec2};
use macroquad::input::MouseButton;
use macroquad::miniquad::{EventHandler, TouchPhase};

use super::tour::{NAMES, Tour};
use super::{KeyUse, Rig};

impl Rig {
    /// From the title, with an empty arena.
    pub fn open_the_editor(&mut self) {
        self.press("Arenas");
        self.press("New arena");
        self.wait(0.5);
    }

    /// Presses the second arrow of the stepper whose label starts so.
    pub fn step_on(&mut self, label: &str) {
        let next = self.in_english(|rig| {
            let arrows = rig.app.tree.controls().filter(|control| control.label.starts_with(label));
            arrows.last().unwrap().id
        });
        self.press_control(next);
    }

    /// All that are stored.
    pub fn saved_arenas(&self) -> Vec<ArenaDocument> {
        let arenas = &self.app.context.platform.storage.arenas;
        arenas.refresh();
        let stored = arenas.list();
        stored.iter().map(|one| *one.arena.as_ref().unwrap().document.clone().unwrap()).collect()
    }

    /// The editor's list of pieces, which lies between the arena's walls.
    #[track_caller]
    pub fn pieces(&self) -> &Element {
        let found = self.app.tree.walk().find(|element| element.id == "pieces".into());
        found.unwrap_or_else(|| panic!("this is not the editor:\n{}", self.outline()))
    }

    /// The pixel that shows a point of the arena in the editor. The arena is so many units wide.
    pub fn arena_pixel(&self, width: i16, (x, y): (i16, i16)) -> Vec2 {
        let area = self.pieces().area;
        let way = vec2(x.into(), -f32::from(y)) * area.w / f32::from(width);
        self.app.context.layout().sheet.to_pixels(vec2(area.x, area.bottom()) + way)
    }

    /// One step of a stroke, by a finger or by the mouse.
    pub fn point(&mut self, phase: TouchPhase, at: Vec2) {
        let is_a_phone = self.display().is_a_phone;
        self.frame(|devices| match phase {
            _ if is_a_phone => devices.touch_event(phase, 1, at.x, at.y),
            TouchPhase::Started => devices.mouse_button_down_event(MouseButton::Left, at.x, at.y),
            TouchPhase::Moved => devices.mouse_motion_event(at.x, at.y),
            TouchPhase::Ended => devices.mouse_button_up_event(MouseButton::Left, at.x, at.y),
            TouchPhase::Cancelled => devices.window_minimized_event(),
        });
    }

    /// Presses at one pixel and goes to another, but does not let go.
    pub fn pull(&mut self, from: Vec2, to: Vec2) {
        self.point(TouchPhase::Started, from);
        (1..=4).for_each(|step| self.point(TouchPhase::Moved, from.lerp(to, step as f32 / 4.0)));
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.pull(from, to);
        self.point(TouchPhase::Ended, to);
    }
}

impl<F: FnMut(&str, KeyUse, &mut Rig)> Tour<F> {
    /// From the title, and back to it.
    pub(super) fn editor(&mut self) {
        let width = giftfall::screens::editor::blank_document().width;
        self.rig.open_the_editor();
        self.scene("editor-empty", KeyUse::WorkControls);
        for (tool, at) in [
            ("Ice", (1000, 0)),
            ("Belt", (300, 135)),
            ("Trampoline", (700, 45)),
            ("Chimney", (100, 0)),
            ("Chute", (300, 800)),
            ("Bell", (700, 720)),
            ("Lift", (1000, 225)),
        ] {
            self.rig.press(tool);
            self.rig.wait(0.5);
            self.rig.tap(self.rig.arena_pixel(width, at));
            self.scene(&format!("editor-{}", tool.to_lowercase()), KeyUse::WorkControls);
        }
        self.rig.step_on("In the round");
        self.rig.press("Chimney");
        self.scene("editor-thirds", KeyUse::WorkControls);

        self.rig.press("Platform");
        self.rig.wait(0.5);
        let [from, to] = [(50, 540), (400, 540)].map(|at| self.rig.arena_pixel(width, at));
        self.rig.pull(from, to);
        self.scene("editor-drawing", KeyUse::OnlyMovePlayers);
        self.rig.point(TouchPhase::Ended, to);
        self.rig.press("Zoom");
        self.scene("editor-zoomed", KeyUse::WorkControls);
        self.rig.press("Zoom");
        self.rig.press("Wind");
        self.scene("editor-calm", KeyUse::WorkControls);
        self.rig.step_on("Gusts");
        self.scene("editor-wind", KeyUse::WorkControls);
        self.rig.press("Scenery");
        self.rig.step_on("Theme");
        self.scene("editor-scenery", KeyUse::WorkControls);

        self.rig.press("Name it");
        self.rig.type_text(NAMES[0]);
        self.rig.take_up_the_usual_device();
        self.scene("editor-name", KeyUse::WorkControls);
        self.back();
        self.page("Mode", "editor-modes");
        self.page("Share", "editor-share");
        self.rig.press("Play");
        self.rig.wait(5.0);
        self.scene("editor-trial", KeyUse::OnlyMovePlayers);
        self.rig.press("Edit");
        self.scene("editor-named", KeyUse::WorkControls);
        while self.rig.app.tree.has_a_way_back() {
            self.back();
        }
    }
}
