//! A player's name, colour, outfit and helping hand, beside a figure that shows them off.
//!
//! In a room it serves each player at this machine, and hands each change back for the room to send.
//! Only the first player's choices are remembered.
//!
//! A name counts only once it is finished: by Enter, by moving on from its field, or by going back.
//! Until then the old one stays, also if a round begins and closes the wardrobe.
//!
//! Choosing a garment that is still locked only tries it on: the mirror shows it, and nothing is stored
//! or sent. All the players at a machine share its stars.

mod choices;
mod earned;
mod layout;
mod reward;
mod tiles;

use choices::{Choice, HELP, SLOTS, begin_a_gesture};
use giftfall_shared::protocol::{Look, MAX_NAME_GRAPHEMES, Name};
use giftfall_shared::sim::{Help, PlayerId};
use glam::Vec2;
use macroquad::math::Rect;
pub use reward::Reward;

use super::{Go, Page};
use crate::art::{Outfit, Unlock, library};
use crate::avatar::{Animator, Reaction, Situation};
use crate::screens::{Context, Metronome};
use crate::ui::{Element, Interaction, Role};
use crate::words::tr;

/// A grapheme may take several characters; the name's own check has the last word.
pub const MAX_NAME_CHARS: usize = 8 * MAX_NAME_GRAPHEMES;

/// A player at this machine, as they want to be.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub player: PlayerId,
    pub name: String,
    pub look: Look,
    pub help: Help,
    /// The one that the room has given them.
    pub colour: u8,
}

/// Who is in the room. Outside a room it is empty, and the wardrobe dresses the settings' player.
#[derive(Clone, Debug, Default)]
pub struct Company {
    /// The players at this machine.
    pub profiles: Vec<Profile>,
    /// The room's own bots give theirs up, so those are not among them.
    pub taken_colours: Vec<u8>,
    /// A paused room grants nothing until it goes on.
    pub is_paused: bool,
}

impl Company {
    fn profile(&self, wearer: usize, context: &Context) -> Profile {
        let Some(profile) = self.profiles.get(wearer) else {
            let (look, help) = (context.settings.look(), context.settings.helping_hand);
            let colour = look.colour().unwrap_or(0);
            return Profile { player: PlayerId(0), name: context.name(), look, help, colour };
        };
        let will_be_granted = |colour: &u8| self.is_paused && !self.taken_colours.contains(colour);
        let colour = profile.look.colour().filter(will_be_granted).unwrap_or(profile.colour);
        Profile { colour, ..profile.clone() }
    }
}

#[derive(Clone, Copy, Debug)]
enum Action {
    FinishName,
    NextPlayer,
    Slot(usize),
    Choose(usize),
    Shuffle,
}

pub struct Wardrobe {
    company: Company,
    /// Which of the players at this machine is being dressed.
    wearer: usize,
    typed_name: String,
    /// Whether that has changed since it was last finished.
    is_name_edited: bool,
    slot: usize,
    /// What the pictures were made for.
    shown: Profile,
    tabs: Vec<Choice>,
    choices: Vec<Choice>,
    /// The locked one among those that the mirror shows.
    tried_on: Option<usize>,
    /// First seen on this visit. They stay marked as new until it ends.
    just_seen: Vec<&'static Unlock>,
    outfit: Outfit,
    animator: Animator,
    metronome: Metronome,
}

fn animator_for(outfit: &Outfit) -> Animator {
    Animator::new(outfit.motions, Vec2::ZERO, 1.0, fastrand::u64(..))
}

impl Wardrobe {
    /// It is open at the latest thing that is new, or else at the hats.
    pub fn new(company: &Company, context: &Context) -> Self {
        let slot = earned::unseen(context).last().map_or("hat", |unlock| &unlock.slot);
        Self::open_at(slot, company, context)
    }

    fn open_at(slot: &str, company: &Company, context: &Context) -> Self {
        let shown = company.profile(0, context);
        let outfit = Outfit::of(&shown.look, shown.colour);
        let mut wardrobe = Self {
            company: company.clone(),
            wearer: 0,
            typed_name: shown.name.clone(),
            is_name_edited: false,
            slot: SLOTS.iter().position(|it| *it == slot).unwrap_or_default(),
            shown,
            tabs: Vec::new(),
            choices: Vec::new(),
            tried_on: None,
            just_seen: Vec::new(),
            outfit,
            animator: animator_for(&outfit),
            metronome: Metronome::default(),
        };
        wardrobe.make_pictures();
        wardrobe
    }

    /// Marks a button that opens the wardrobe, while there is something new in it.
    pub fn news_mark(button: Rect, context: &Context) -> Option<Element> {
        earned::unseen(context).next()?;
        let mark = Element::new("wardrobe-news", Role::Image, tr!("wardrobe-has-new"));
        Some(mark.painted(button, |canvas, mark| tiles::draw_news_mark(canvas, mark.area)))
    }

    /// Runs a frame. Returns what a player now wants to be, if that has changed.
    pub fn work(
        &mut self,
        interaction: &Interaction,
        company: Company,
        context: &mut Context,
    ) -> Option<Profile> {
        self.company = company;
        // The wearer's seat may have been taken away.
        if self.wearer > 0 && self.wearer >= self.company.profiles.len() {
            self.turn_to(0, context);
        }
        for _ in 0..self.metronome.ticks_due(context.now, context.menu_speed) {
            self.animator.tick(&Situation::default());
            self.choices.iter_mut().for_each(Choice::tick);
        }
        let present = self.company.profile(self.wearer, context);
        if present != self.shown {
            self.dress(present);
        }
        let mut wanted = self.shown.clone();
        self.follow_the_name(interaction, &mut wanted, context);
        self.note_what_is_seen(context);
        self.tried_on.take_if(|_| interaction.has_an_action());
        match interaction.action() {
            None | Some(Action::FinishName) => {}
            Some(Action::Shuffle) => self.shuffle(&mut wanted, context),
            Some(Action::Choose(index)) => self.choose(index, &mut wanted, context),
            Some(Action::Slot(index)) => {
                self.slot = index;
                self.make_pictures();
            }
            Some(Action::NextPlayer) => self.turn_to(self.wearer + 1, context),
        }
        (wanted != self.shown).then_some(wanted)
    }

    fn note_what_is_seen(&mut self, context: &mut Context) {
        let is_on_show = |unlock: &&Unlock| unlock.slot == SLOTS[self.slot];
        for unlock in Vec::from_iter(earned::unseen(context).filter(is_on_show)) {
            earned::note_as_seen(unlock, context);
            self.just_seen.push(unlock);
        }
    }

    /// After the last player comes the first.
    fn turn_to(&mut self, wearer: usize, context: &Context) {
        self.wearer = wearer % self.company.profiles.len().max(1);
        self.typed_name = self.company.profile(self.wearer, context).name;
        self.is_name_edited = false;
    }

    fn make_pictures(&mut self) {
        self.tabs = SLOTS.iter().map(|slot| Choice::worn(slot, &self.shown)).collect();
        self.choices = Choice::all(SLOTS[self.slot], &self.shown);
    }

    fn dress(&mut self, profile: Profile) {
        let outfit = Outfit::of(&profile.look, profile.colour);
        if !std::ptr::eq(outfit.motions, self.outfit.motions) {
            self.animator = animator_for(&outfit);
            begin_a_gesture(&mut self.animator, &outfit);
        } else if profile.look != self.shown.look {
            self.animator.react(Reaction::Delight);
        }
        (self.outfit, self.shown) = (outfit, profile);
        self.make_pictures();
    }

    fn follow_the_name(
        &mut self,
        interaction: &Interaction,
        wanted: &mut Profile,
        context: &mut Context,
    ) {
        if let Some(typing) = &interaction.typing {
            self.typed_name.clone_from(&typing.text);
            self.is_name_edited = true;
        }
        let is_finished = interaction.has_left_the_field || interaction.has_an_action();
        if self.is_name_edited
            && is_finished
            && let Ok(name) = Name::new(&self.typed_name)
        {
            self.is_name_edited = false;
            wanted.name = name.to_string();
            if self.wearer == 0 {
                context.rename(&name);
            }
        }
    }

    fn choose(&mut self, index: usize, wanted: &mut Profile, context: &mut Context) {
        let (slot, Some(choice)) = (SLOTS[self.slot], self.choices.get(index)) else { return };
        if earned::lock_on(choice, context).is_some() {
            self.tried_on = Some(index);
            return self.animator.react(Reaction::Delight);
        }
        if slot == HELP {
            wanted.help = choice.sample.help;
        } else {
            wanted.look.choose(slot, Some(&choice.name));
        }
        match (self.wearer, slot) {
            (0, HELP) => context.settings.helping_hand = wanted.help,
            (0, _) => drop(context.settings.outfit.insert(slot.to_owned(), choice.name.clone())),
            _ => {}
        }
    }

    /// The colour stays, since that is how the others know a player.
    fn shuffle(&self, wanted: &mut Profile, context: &mut Context) {
        wanted.look = library().wardrobe.shuffled_look(context.progress.stars());
        wanted.look.choose(Look::COLOUR_SLOT, self.shown.look.choice(Look::COLOUR_SLOT));
        if self.wearer == 0 {
            context.settings.wear(&wanted.look);
        }
    }
}

/// Outside a room, where the settings are all that changes.
impl Page for Wardrobe {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        self.work(interaction, Company::default(), context);
        Go::Stay
    }

    fn describe(&self, context: &Context) -> Element {
        self.describe_page(context)
    }
}
