//! Frames of one round, of any mode and arena, played by bots.

use giftfall::paint::{Canvas, Layout};
use giftfall::platform::desktop;
use giftfall::screens::Outing;
use giftfall::view::{Exhibition, Framing};
use giftfall::viewport::Surface;
use giftfall_shared::protocol::{BotStrength, Choice, ChoiceRequest, ClientMessage};
use giftfall_shared::room::{BotRounds, draw_round};
use giftfall_shared::sim::{Arena, Phase, TICKS_PER_SECOND};
use glam::Vec2;

use super::{Display, Rig};
use crate::alone::pilot_for;
use crate::tournament::Style;

const BARE_ROUND_SECONDS: u16 = 60;

pub struct Film {
    pub choice: Choice,
    /// In place of the one that the choice names.
    pub own_arena: Option<Arena>,
    pub display: Display,
    pub players: u8,
    /// `None` leaves it to the game.
    pub close_view: Option<bool>,
    pub is_high_contrast: bool,
    /// The seconds count from its start.
    pub phase: Phase,
    pub seconds: Vec<f32>,
}

fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32) as u32
}

impl Film {
    /// Of play, with no frames chosen yet.
    pub fn of(choice: Choice, display: Display, players: u8) -> Self {
        let (own_arena, close_view, is_high_contrast, seconds) = Default::default();
        let phase = Phase::Playing;
        Self { choice, own_arena, display, players, close_view, is_high_contrast, phase, seconds }
    }

    fn rig(&self) -> Rig {
        let mut rig = Rig::new(self.display, "Ada");
        let settings = &mut rig.app.context.settings;
        (settings.close_view, settings.high_contrast) =
            (self.close_view, Some(self.is_high_contrast));
        rig
    }

    /// As one of its players sees it, with the scores and the controls.
    pub fn shoot(&self, mut look: impl FnMut(&mut Canvas)) {
        let mut rig = self.start();
        rig.play_to(self.phase);
        let began = rig.party().room().world().round.began;
        for &second in &self.seconds {
            rig.play_until(|party| party.room().world().tick.since(began) >= ticks(second));
            rig.draw();
            look(&mut rig.canvas);
        }
    }

    /// A door or a day's sky in place of the round. Its second 0 has the opening card.
    pub fn shoot_alone(&self, outing: Outing, mut look: impl FnMut(&mut Canvas)) {
        let mut rig = self.rig();
        let hard = Style::Planner(BotStrength::Hard);
        let level = if let Outing::Door(door) = outing { door.level().ok() } else { None };
        let pilot = || level.as_ref().map_or(hard.pilot(0), |level| pilot_for(level, hard, 0));
        rig.set_out(outing);
        for &second in &self.seconds {
            if second > 0.0 {
                rig.play_the_run_with(pilot(), |run| run.ticks_played() >= ticks(second));
            }
            rig.draw();
            look(&mut rig.canvas);
        }
    }

    /// The game in a room, as the round is counted in.
    pub fn start(&self) -> Rig {
        let mut rig = self.rig();
        rig.open_a_room();
        rig.party().order(ClientMessage::SetBots(self.players.saturating_sub(1)));
        let mut request = ChoiceRequest::from(self.choice.clone());
        let own = self.own_arena.as_ref().and_then(|arena| arena.document.as_ref());
        request.arena = own.map(|document| document.link()).or(request.arena);
        rig.party().order(ClientMessage::Choose(Box::new(request)));
        rig.wait(0.5);
        rig.party().order(ClientMessage::Start);
        rig.play_to(Phase::Countdown);
        rig
    }

    /// The arena alone, in play, in a round of a minute. The view is whole unless asked to be close.
    pub fn shoot_bare(&self, mut look: impl FnMut(&mut Canvas)) {
        let mut spec = draw_round(&self.choice, self.players.into(), BARE_ROUND_SECONDS, 1);
        spec.arena = self.own_arena.clone().unwrap_or(spec.arena);
        let spec = spec.with_players(self.players.into());
        let mut round =
            Exhibition::showing(BotRounds::of_spec(self.choice.clone(), BARE_ROUND_SECONDS, spec));
        (round.has_own_player, round.view.hides_hud) = (true, true);
        round.view.framing =
            if self.close_view == Some(true) { Framing::Close } else { Framing::Whole };
        let (mut canvas, mut played) = (desktop::canvas(), 0);
        canvas.is_high_contrast = self.is_high_contrast;
        for &second in &self.seconds {
            (played..ticks(second)).for_each(|_| round.tick());
            played = played.max(ticks(second));
            canvas.paint(self.display.layout(), |canvas| round.view.draw(canvas, 1.0));
            look(&mut canvas);
        }
    }
}

impl Display {
    pub fn layout(self) -> Layout {
        let pixel_ratio = if self.is_a_phone { 2.0 } else { 1.0 };
        let (pixels, insets) = (self.size * pixel_ratio, [Vec2::ZERO; 2]);
        Layout::new(Surface { pixels, pixel_ratio, insets, is_touched: self.is_a_phone })
    }
}
