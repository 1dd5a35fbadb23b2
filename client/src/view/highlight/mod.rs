//! A round's best moment, shown again close and slow.
//!
//! It always takes the same time, so a single deed is slower than a run of them. The view is framed
//! on its player and on the place of the deed, and is as close as those two allow.

mod deeds;

use deeds::{Deed, Deeds, Feat};
use giftfall_shared::session::{Recording, Replay, ReplayReader};
use giftfall_shared::sim::{TICKS_PER_SECOND, Tick};
use glam::{Vec2, vec2};

use super::Framing;
use super::naming::draw_emblem;
use super::playback::Playback;
use crate::art::Rgb;
use crate::paint::{Canvas, TextStyle, palette};
use crate::ui::{Element, centred, panel};
use crate::viewport::to_picture;
use crate::words::tr;

/// How much of the round is shown before the first deed, and after the last.
const LEAD_TICKS: u32 = 42;
const TAIL_TICKS: u32 = 28;
/// How long the showing takes.
const SHOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// What is shown of the arena around the player and the deed, in its units.
const SURROUNDINGS: Vec2 = vec2(680.0, 540.0);

/// A search takes this many frames, which is less than the buzzer does even at 30 a second.
const SEARCH_FRAMES: usize = 24;

/// Goes through a round that has just ended, a piece in each frame: all at once would stall a slow phone.
pub struct HighlightSearch {
    reader: ReplayReader,
    deeds: Deeds,
}

impl HighlightSearch {
    pub fn of(recording: &Recording) -> Option<Self> {
        let reader = ReplayReader::new(&recording.to_file(0)).ok()?;
        Some(Self { reader, deeds: Deeds::default() })
    }

    pub fn has_ended(&self) -> bool {
        self.reader.has_ended()
    }

    pub fn go_on(&mut self) {
        self.reader.read_a_piece(SEARCH_FRAMES, |record, room| self.deeds.note(record, room));
    }

    /// `None` if the round has no result, or nobody did anything.
    pub fn finish(mut self) -> Option<Highlight> {
        while !self.has_ended() {
            self.go_on();
        }
        let replay = Some(self.reader.finish()).filter(Replay::is_complete)?;
        Highlight::of(replay, &self.deeds.all)
    }
}

pub struct Highlight {
    pub playback: Playback,
    begins: Tick,
    ends: Tick,
    framing: Framing,
    name: String,
    /// Of whoever it was done to.
    other_name: Option<String>,
    colour: u8,
    feat: Feat,
}

impl Highlight {
    fn of(mut replay: Replay, deeds: &[Deed]) -> Option<Self> {
        let run = deeds::best_run(deeds, &replay.first.info)?;
        let (climax, info) = (deeds::climax(&run)?, &replay.first.info);
        let seat = info.seat(climax.by)?.clone();
        let other_name = climax.feat.other().and_then(|id| Some(info.seat(id)?.name.clone()));
        let ends = run.last()?.tick.after(TAIL_TICKS);
        let begins = run.first()?.tick.before(LEAD_TICKS);

        replay.seek(climax.tick.before(TAIL_TICKS));
        let spot = to_picture(climax.at);
        let feet = replay.now.world.player(seat.player).map(|player| to_picture(player.position()));
        let span = SURROUNDINGS + (feet.unwrap_or(spot) - spot).abs() * vec2(1.0, 0.8);
        Some(Self {
            playback: Playback { star: Some(seat.player), ..Playback::new(replay) },
            begins,
            ends,
            framing: Framing::CloseUp { spot, span },
            name: seat.name,
            other_name,
            colour: seat.colour,
            feat: climax.feat,
        })
    }

    pub fn rewind(&mut self) {
        self.playback.view.framing = self.framing;
        self.playback.seek(self.begins);
    }

    /// As a share of the round's own.
    pub fn speed(&self) -> f64 {
        f64::from(self.ends.since(self.begins).max(1)) / f64::from(SHOWN_TICKS)
    }

    pub fn is_over(&self) -> bool {
        self.playback.tick >= self.ends || self.playback.has_stopped()
    }

    pub fn describe(&self) -> Element {
        let heading = Element::heading("heading", tr!("highlight-heading"));
        let feat = self.feat.words(&self.name, self.other_name.as_deref());
        Element::group("highlight", [heading, Element::status("feat", feat)])
    }

    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        let (sheet, is_a_phone) = (canvas.layout.sheet, canvas.layout.is_a_phone());
        let picture = std::mem::replace(&mut canvas.viewport, sheet);
        let size = canvas.legible(if is_a_phone { 24.0 } else { 34.0 });
        // A phone on its side has buttons in the top corners, and an upright one along the top.
        let (room, top) = match canvas.layout.area.size() {
            Vec2 { x, y } if x < y => (x - 16.0, 84.0),
            Vec2 { x, .. } => (x - 440.0, 8.0),
        };
        let most = room - 3.0 * size;
        let words = self.words_within(canvas, size, most);
        let width = canvas.text_width(&words, size).clamp(6.0 * size, most.max(6.0 * size));
        let middle = vec2(canvas.layout.area.center().x, top + 1.4 * size);
        let area = centred(middle, width + 3.0 * size, 2.8 * size);
        canvas.reserve(area);
        canvas.within(picture, |canvas| self.playback.view.draw(canvas, blend));
        panel(canvas, area);
        let heading = TextStyle::new(size * 0.75, palette::GOLD);
        canvas.text(&tr!("highlight-heading"), middle - Vec2::Y * 0.65 * size, heading);
        let left = middle + vec2(0.7 * size - width / 2.0, 0.5 * size);
        draw_emblem(canvas, self.colour, left - Vec2::X * 0.8 * size, size * 1.1, Rgb::WHITE);
        canvas.text(&words, left, TextStyle::left(size, palette::SNOW).within(width));
        canvas.viewport = picture;
    }

    /// The names are cut only if the sentence would not fit even when set a quarter smaller.
    fn words_within(&self, canvas: &mut Canvas, size: f32, width: f32) -> String {
        let whole = self.feat.words(&self.name, self.other_name.as_deref());
        let size = canvas.legible(0.75 * size);
        if canvas.text_width(&whole, size) <= width {
            return whole;
        }
        let bare = self.feat.words("", self.other_name.as_ref().map(|_| ""));
        let names = if self.other_name.is_some() { 2.0 } else { 1.0 };
        let room = (width - canvas.text_width(&bare, size)) / names - 2.0;
        let other = self.other_name.as_ref().map(|name| canvas.shortened(name, size, room));
        self.feat.words(&canvas.shortened(&self.name, size, room), other.as_deref())
    }
}
