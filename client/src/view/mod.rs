//! What a round looks and sounds like. It only watches the simulation; nothing here feeds back into it.
//!
//! A [`View`] is shown one [`Moment`] on each tick, and is drawn between its last two ticks. It has
//! three parts: the `stage` is what is in the arena, the `hud` is the scores and announcements over
//! it, and the `results` take their place after the buzzer. None of them names a mode. They ask
//! [`modes`], which has one module for each. At a party the [`big_screen`] frames them, or takes
//! their place. The stage may be seen through a `close_view`, which follows one player.

mod alone;
mod arena_words;
pub mod big_screen;
mod close_view;
mod exhibition;
mod figure;
mod highlight;
mod hud;
mod maths;
pub mod modes;
mod moment;
mod naming;
mod particles;
mod playback;
mod results;
mod stage;
mod thumbnail;
mod wrapping;

pub use alone::{Alone, Cast, Haunting, Objective, Prize};
pub use arena_words::{arena_card, arena_line, arena_title, theme_title};
use big_screen::{BigScreen, Part};
use close_view::CloseView;
pub use close_view::Framing;
pub use exhibition::Exhibition;
pub use figure::{Extras, Figure};
use giftfall_shared::bot::Guide;
use giftfall_shared::protocol::{Emote, RoomInfo};
use giftfall_shared::session::Cue;
use giftfall_shared::sim::{Phase, PlayerId};
use glam::{Vec2, vec2};
pub use highlight::{Highlight, HighlightSearch};
use hud::Hud;
pub use hud::{COUNTED_SECONDS, foot_line, heat_title};
use macroquad::math::Rect;
pub use maths::pop;
pub use moment::Moment;
pub use naming::{Naming, Note, draw_emblem, draw_help_sign};
pub use playback::Playback;
pub use results::{Act, CHART, Columns, Recap};
use results::{Results, throw_confetti};
use stage::{Actor, Bearings, Labelling, Stage};
pub use stage::{CHUTE_BELOW_THE_SKY, Preview, chute_mouth};
pub use thumbnail::Thumbnail;
pub use wrapping::Wrapping;

use crate::art::library;
use crate::audio::{Noise, Noises, Sound};
use crate::avatar::TICK_SECONDS;
use crate::paint::{BackdropSize, CLOSE_SPAN, Canvas, Layout, Lens};
use crate::ui::{Element, centred};
use crate::viewport::Camera;

/// An hour, after which seconds in an `f32` would start to grow coarse.
const TICKS_WRAP: u32 = 216_000;

#[derive(Default)]
pub struct View {
    /// The sounds that the ticks so far have made. Whoever plays them takes them out.
    pub noises: Noises,
    /// Leaves out scores, names and announcements.
    pub hides_hud: bool,
    /// Leaves out only the scores and the announcements.
    pub hides_scores: bool,
    /// The podium waits while something else is shown.
    pub holds_podium: bool,
    /// Stills the snowfall and whatever twinkles or flashes, and leaves out bursts and confetti.
    pub reduced_motion: bool,
    /// It is there for a whole party to look at.
    pub is_big_screen: bool,
    pub framing: Framing,
    /// With one, the first player at this machine is told by sounds where to go.
    pub guide: Option<Box<Guide>>,
    /// The screen has a notice up, and so the view has no banner.
    pub is_hushed: bool,
    /// Confetti falls, though there is no podium.
    pub is_festive: bool,
    close_view: CloseView,
    bearings: Bearings,
    /// It shows a room as it is played, and not a replay, which may be a friend's.
    is_live: bool,
    phase: Phase,
    big_screen: BigScreen,
    stage: Stage,
    hud: Hud,
    results: Results,
    ticks: u32,
}

impl View {
    pub fn tick(&mut self, moment: &Moment, cues: impl IntoIterator<Item = Cue>) {
        self.ticks = (self.ticks + 1) % TICKS_WRAP;
        self.stage.is_calm = self.reduced_motion;
        self.big_screen.is_calm = self.reduced_motion;
        self.big_screen.tick(moment, moment.room.filter(|_| self.is_big_screen), &mut self.noises);
        self.stage.is_behind_results = self.hides_players();
        self.stage.tick(moment, cues);
        if self.is_filled_by_the_party() {
            self.stage.noises.take().for_each(drop);
        }
        self.noises.append(&mut self.stage.noises);
        self.call_the_way(moment);
        if self.shows_scores() {
            self.hud.hides_heat = self.big_screen.part().is_some();
            self.hud.tick(moment, self.is_hushed, &mut self.noises);
        }
        let is_time = moment.world.round.is_at_podium(moment.world.tick) && !self.holds_podium;
        let is_time = is_time && !self.is_filled_by_the_party() && moment.alone.is_none();
        self.results.confetti.is_calm = self.reduced_motion;
        self.results.tick(moment, is_time, &mut self.noises);
        if self.is_festive {
            throw_confetti(&mut self.results.confetti);
        }
        (self.is_live, self.phase) = (moment.is_live(), moment.world.round.phase);
        self.follow(moment);
    }

    fn call_the_way(&mut self, &Moment { world, rules, own, .. }: &Moment) {
        let listener = own.first().and_then(|&id| world.player(id));
        let Some((guide, listener)) = self.guide.as_mut().zip(listener) else { return };
        for call in guide.calls(listener, world, rules) {
            self.noises.add(Noise::of_call(call));
        }
    }

    fn follow(&mut self, moment: &Moment) {
        // A pointer works the lobby's tree, and must not find it anywhere else for a moment.
        if self.phase == Phase::Lobby || self.hides_players() {
            self.close_view = CloseView::default();
            return;
        }
        let is_in_play = self.phase != Phase::Results && moment.card_ticks().is_none();
        // From a cloud, one needs to see everyone.
        let is_followed =
            |own: &&Actor| (is_in_play && !own.player.is_out()) || self.is_a_close_up();
        let followed = self.stage.only_own().filter(is_followed);
        let close = followed.filter(|_| self.framing == Framing::Close);
        self.bearings = close.map(|own| Bearings::of(own, moment)).unwrap_or_default();
        self.close_view.headroom = moment.mode().headroom();
        self.close_view.tick(self.framing, followed, self.reduced_motion);
    }

    fn is_a_close_up(&self) -> bool {
        matches!(self.framing, Framing::CloseUp { .. })
    }

    /// As of the latest tick.
    pub fn lens(&self, layout: &Layout) -> Lens {
        self.close_view.lens(layout.picture, self.stage.scene.camera, 1.0)
    }

    pub fn has_a_banner(&self) -> bool {
        self.shows_scores() && self.hud.has_a_banner()
    }

    /// Where the scores end, on the sheet.
    pub fn foot_of_the_scores(&self, layout: &Layout) -> f32 {
        self.hud.foot(layout)
    }

    /// Whether the scores are a phone's few, which leave the top right corner free.
    pub fn has_a_phones_scores(&self, layout: &Layout) -> bool {
        self.hud.is_a_phones(layout)
    }

    fn shows_scores(&self) -> bool {
        !self.hides_hud && !self.hides_scores
    }

    /// `None` unless it is a big screen, and there are more people than one heat holds.
    pub fn big_screen_part(&self) -> Option<Part> {
        self.big_screen.part()
    }

    fn is_filled_by_the_party(&self) -> bool {
        self.big_screen.part().is_some_and(Part::fills_the_picture)
    }

    fn hides_players(&self) -> bool {
        self.results.are_shown() || self.is_filled_by_the_party()
    }

    /// How many have just cheered for each player.
    pub fn cheer(&mut self, cheers: &[(PlayerId, u16)]) {
        self.stage.cheer(cheers);
        self.big_screen.cheer(cheers);
    }

    pub fn emote(&mut self, emote: &Emote) {
        if self.is_filled_by_the_party() {
            return;
        }
        let on_podium = self.results.animator_of(emote.player);
        let camera = if on_podium.is_some() { Camera::default() } else { self.stage.scene.camera };
        if let Some(animator) = on_podium.or(self.stage.animator_of(emote.player)) {
            animator.emote(library().emote(&emote.name));
            let x = camera.shrink(animator.posture().root).x;
            self.noises.play(Sound::Arrival, x).volume(0.6).semitones(5.0);
        }
    }

    /// Apart from `tick`, because people also come back while a moved room stands still.
    pub fn follow_seats(&mut self, info: &RoomInfo) {
        self.stage.follow_seats(info);
    }

    /// Where the players at this machine stand, in the picture.
    pub fn own_feet(&self) -> impl Iterator<Item = Vec2> {
        let own = self.stage.actors.iter().filter(|actor| actor.is_own);
        own.map(|actor| self.stage.scene.camera.shrink(actor.root()))
    }

    /// What their figures take up, on the sheet.
    pub fn own_figures(&self, layout: &Layout) -> impl Iterator<Item = Rect> {
        let (stage, sheet) = (self.lens(layout).viewport(layout.picture), layout.sheet);
        let size = vec2(140.0, 220.0) * self.stage.scene.camera.zoom * stage.scale / sheet.scale;
        self.own_feet().map(move |feet| {
            centred(
                sheet.to_picture(stage.to_pixels(feet)) - Vec2::Y * size.y / 2.0,
                size.x,
                size.y,
            )
        })
    }

    /// Readies the pictures that a round will want, so that none costs it a frame.
    pub fn warm(&self, canvas: &mut Canvas) {
        let lens = canvas.lens;
        if self.framing == Framing::Close {
            canvas.lens =
                Lens::on(0.0, 0.0, CLOSE_SPAN, canvas.layout.picture, self.stage.scene.camera);
        }
        self.stage.warm(canvas);
        canvas.lens = lens;
    }

    /// Only what is read out as it happens, for a screen that does not draw the view.
    pub fn announcements(&self) -> impl Iterator<Item = Element> {
        self.hud.announcements()
    }

    /// Whether the podium has had its moment, after which large print may take its place.
    pub fn has_shown_the_podium(&self) -> bool {
        self.results.is_past_the_podium()
    }

    /// The scores or the results that [`Self::draw`] shows, in words.
    pub fn describe(&self) -> Element {
        let parts = match self.results.describe() {
            Some(results) => results,
            None if self.shows_scores() && !self.hides_players() => {
                self.hud.describe().into_iter().chain(self.stage.describe_sky()).collect()
            }
            None => Vec::new(),
        };
        Element::group("view", parts).with(self.big_screen.describe())
    }

    /// `blend` is how far the drawn moment is from the tick before the newest to the newest.
    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        let picture = canvas.viewport;
        (canvas.scene, canvas.own_tune) = (self.stage.scene, self.stage.own_tune.clone());
        if self.big_screen.part() == Some(Part::Broadcast) {
            // It stays so for the rest of the frame, since the backdrop goes by it too.
            canvas.layout.picture = big_screen::places::framed(picture);
            canvas.viewport = canvas.layout.picture;
        }
        canvas.lens = self.close_view.lens(canvas.layout.picture, canvas.scene.camera, blend);
        let may_follow = self.framing != Framing::Whole && self.stage.only_own().is_some();
        if (may_follow && self.phase != Phase::Lobby) || self.holds_podium {
            canvas.backdrop_size = BackdropSize::Close;
        }
        // Nobody is shown in front of another theme's backdrop.
        if canvas.shown_scene.is_none_or(|shown| shown.theme == self.stage.scene.theme) {
            self.draw_layers(canvas, blend);
        }
        canvas.viewport = picture;
        self.big_screen.draw(canvas, blend);
        canvas.draw_curtain();
    }

    /// Words and bursts go behind the figures, so that none hides a face. The items go over the scores,
    /// so that none falls unseen. Words that come later give way to those that are there.
    fn draw_layers(&self, canvas: &mut Canvas, blend: f32) {
        let seconds =
            if self.reduced_motion { 0.0 } else { (self.ticks as f32 + blend) * TICK_SECONDS };
        self.stage.draw_setting(canvas, blend, seconds, self.hides_players());
        if self.hides_players() {
            return self.results.draw(canvas, blend);
        }
        self.stage.draw_floor(canvas, blend, seconds);
        if self.shows_scores() {
            self.hud.draw_behind(canvas, blend);
        }
        let own = self.stage.only_own().filter(|_| !self.is_a_close_up());
        let is_spare = self.is_a_close_up() || (canvas.layout.is_a_phone() && own.is_some());
        let labelling = Labelling { is_spare, is_live: self.is_live };
        if !self.hides_hud {
            canvas.with_larger_labels(|canvas| {
                self.stage.draw_labels(canvas, labelling, blend, seconds)
            });
        }
        self.stage.draw_figures(canvas, blend, seconds);
        self.results.confetti.draw(canvas, blend);
        if !self.reduced_motion {
            self.stage.draw_near_snow(canvas, blend, seconds);
        }
        if self.shows_scores() {
            self.hud.draw_scores(canvas, &self.stage.actors, blend);
        }
        if !self.hides_hud {
            self.stage.draw_pins(canvas, blend, seconds);
        }
        self.stage.draw_items(canvas, blend, seconds);
        if let Some(own) = own.filter(|_| canvas.lens.zoom > 1.0 && !self.hides_hud) {
            self.stage.draw_edges(
                canvas,
                own,
                &self.bearings,
                self.hud.foot(&canvas.layout),
                blend,
            );
        }
    }
}
