//! What the view is told of a level or a day's sky, which has no room.
//!
//! A [`Cast`] stands in for the room's seats. The moment that it makes of a run also has an [`Alone`],
//! from which the HUD has its meter and the stage its ghost.

use giftfall_shared::alone::{Count, Run, Targets};
use giftfall_shared::protocol::{GameInfo, Look, RoomInfo, SeatInfo};
use giftfall_shared::sim::{Action, Event, ItemId, MAX_PLAYERS, PlayerId, Rules, Tree};
use glam::Vec2;

use super::{Moment, Wrapping, modes};
use crate::art::{Picture, Rgb, picture};
use crate::audio::{Noises, Sound};
use crate::paint::{Canvas, PICTURE, Tint, place};
use crate::ui::Element;
use crate::words::tr;

/// The side of a prize's picture, and about that of whatever is counted.
const PICTURE_SIDE: f32 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Stars,
    Medals,
}

impl Prize {
    /// `index` is from 0, for the first to be earned.
    pub fn picture(self, index: u8, is_earned: bool) -> &'static Picture {
        match (self, is_earned, index) {
            (Self::Stars, true, _) => picture!("progress/star"),
            (Self::Stars, false, _) => picture!("progress/star-empty"),
            (Self::Medals, false, _) => picture!("progress/medal-empty"),
            (Self::Medals, true, 0) => picture!("progress/bronze"),
            (Self::Medals, true, 1) => picture!("progress/silver"),
            (Self::Medals, true, _) => picture!("progress/gold"),
        }
    }

    pub fn draw(self, canvas: &mut Canvas, index: u8, is_earned: bool, at: Vec2, side: f32) {
        canvas.stamp(self.picture(index, is_earned), at, side / PICTURE_SIDE, Rgb::WHITE);
    }

    /// Each is a step up the chord.
    pub fn sound(self, index: u8, noises: &mut Noises) {
        let sound = if self == Self::Stars { Sound::Star } else { Sound::Medal };
        let semitones = [0.0, 4.0, 7.0][usize::from(index.min(2))];
        noises.play(sound, PICTURE.x / 2.0).semitones(semitones);
    }

    /// "2 stars", or "Silver medal".
    pub fn in_words(self, earned: u8) -> String {
        match self {
            Self::Stars => tr!("run-stars", stars = earned),
            Self::Medals => tr!("run-medals", medals = earned),
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Token {
    Item(Wrapping),
    Deed(&'static Picture),
}

/// What a run is played for.
#[derive(Clone, Copy, Debug)]
pub struct Objective {
    pub count: Count,
    pub targets: Targets,
    pub prize: Prize,
    token: Token,
}

impl Objective {
    pub fn new(count: Count, targets: Targets, prize: Prize, rules: &Rules) -> Self {
        let mode = modes::of(rules.mode);
        let token = match count {
            Count::Score | Count::TeamScore => {
                Token::Item(Wrapping::in_round(ItemId(0), mode.scored_item(), rules))
            }
            Count::Hits if mode.lesson(rules).action == Action::Throw => {
                Token::Deed(picture!("buttons/throw"))
            }
            Count::Hits => Token::Deed(picture!("buttons/slide")),
            Count::Passes => Token::Deed(picture!("buttons/pass")),
        };
        Self { count, targets, prize, token }
    }

    pub fn count_title(&self) -> String {
        match self.count {
            Count::Score => tr!("run-count-score"),
            Count::TeamScore => tr!("run-count-team-score"),
            Count::Hits => tr!("run-count-hits"),
            Count::Passes => tr!("run-count-passes"),
        }
    }

    /// An item of a list for the prize with this index, as in "2 stars: 11".
    pub fn describe_target(&self, index: u8) -> Element {
        let (prize, target) = (self.prize.in_words(index + 1), self.targets.0[usize::from(index)]);
        Element::item(("target", index), tr!("run-target", prize, target))
    }

    /// A picture of what counts.
    pub fn draw_token(&self, canvas: &mut Canvas, at: Vec2, side: f32) {
        let placement = place(at, 0.0, side / PICTURE_SIDE);
        match self.token {
            Token::Item(wrapping) => wrapping.draw(canvas, placement, Tint::NONE),
            Token::Deed(picture) => canvas.draw(picture, placement, Tint::NONE),
        }
        if self.count == Count::TeamScore {
            let (heart, corner) = (picture!("gear/team-heart"), at + Vec2::splat(0.28 * side));
            canvas.stamp(heart, corner, 0.5 * side / heart.size.x, Rgb::WHITE);
        }
    }
}

/// Someone's finished run, played again beside the player's.
#[derive(Clone, Copy)]
pub struct Haunting<'a> {
    pub run: &'a Run,
    pub seat: &'a SeatInfo,
    /// Of its own latest tick.
    pub events: &'a [Event],
}

#[derive(Clone, Copy)]
pub struct Alone<'a> {
    pub run: &'a Run,
    pub objective: Objective,
    pub ghost: Option<Haunting<'a>>,
    /// For how long the opening card has been on show, while the run waits behind it.
    pub card_ticks: Option<u32>,
}

/// Who a run's players are.
pub struct Cast {
    info: RoomInfo,
    game: GameInfo,
    pub tree: Tree,
}

impl Cast {
    /// Someone who is here, with the colour that their look asks for or else `colour`.
    pub fn seat(player: PlayerId, name: String, look: Look, colour: u8) -> SeatInfo {
        let colour = look.colour().unwrap_or(colour % MAX_PLAYERS as u8);
        let (member, bot, ready, connected, wins) = (None, false, false, true, 0);
        SeatInfo { player, member, name, look, colour, bot, ready, connected, wins }
    }

    /// The others are the same on every try. Whoever only stands there has no name.
    pub fn new(run: &Run, own: SeatInfo) -> Self {
        let (seed, first_colour) = (run.heat().spec().draw_seed(), own.colour);
        let others = run.others().zip(1_u8..).map(|((player, strength), number)| {
            let mut look = Look { seed: seed.wrapping_add(number.into()), choices: Vec::new() };
            look.leave_the_figure_to_chance();
            let name =
                strength.map(|_| tr!("festive-name", mood = seed % 8, creature = look.seed % 8));
            let seat = Self::seat(player.id, name.unwrap_or_default(), look, first_colour + number);
            SeatInfo { bot: strength.is_some(), ..seat }
        });
        let seats = [own].into_iter().chain(others).collect();
        let info = RoomInfo { seats, ..RoomInfo::default() };
        Self { info, game: GameInfo::default(), tree: Tree::new(run.rules()) }
    }

    pub fn own(&self) -> &SeatInfo {
        &self.info.seats[0]
    }

    /// Their colour stays, since the others' follow from it.
    pub fn dress_the_player(&mut self, look: Look) {
        self.info.seats[0].look = look;
    }

    pub fn moment<'a>(&'a self, alone: Alone<'a>) -> Moment<'a> {
        let (Self { info, game, tree }, world) = (self, alone.run.world());
        Moment {
            world,
            confirmed: world,
            rules: alone.run.rules(),
            info,
            game,
            tree,
            own: &[Run::PLAYER],
            aims: &[],
            prediction: None,
            room: None,
            alone: Some(alone),
        }
    }
}
