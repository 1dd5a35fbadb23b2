//! Changing the language. A page may have to fetch the new one, and a desktop may find that it has no
//! font for it. Either way the game goes on meanwhile, and says what went wrong in one that can be read.

use std::task::Poll;

use giftfall_shared::language::{ENGLISH, choose};

use super::Context;
use crate::platform::{OfferedLanguage, Platform};
use crate::settings::Settings;
use crate::words::{self, Language, tr};

/// A language that the game is to change to.
pub(super) struct Wish {
    tag: String,
    /// If the player has asked for it, what the setting becomes once it is in use.
    setting: Option<Option<String>>,
}

/// The settings need words as they are read, so this comes before them, and before their choice.
pub(super) fn open_language(platform: &mut Platform) -> Option<Wish> {
    let tag = platform.languages.opening().unwrap_or_else(|| platform.languages.automatic());
    // Another game may have run on this thread.
    words::set_language(Language::english());
    let wish = Wish { tag, setting: None };
    (wish.try_on(platform) != Poll::Ready(true)).then_some(wish)
}

impl Wish {
    /// Whether it is now in use.
    fn try_on(&self, Platform { languages, ruler, .. }: &mut Platform) -> Poll<bool> {
        if self.tag != words::language_tag() {
            let language = match self.tag.as_str() {
                ENGLISH => Some(Language::english()),
                tag => std::task::ready!(languages.source(tag))
                    .and_then(|source| Language::new(tag, source).ok()),
            };
            let Some(language) = language else { return Poll::Ready(false) };
            words::set_language(language);
            ruler.set_language(&self.tag);
        }
        languages.note_in_use(&self.tag, self.setting.is_some());
        Poll::Ready(true)
    }
}

impl Context {
    /// With `None`, the browser or the system chooses.
    pub fn choose_language(&mut self, tag: Option<String>) {
        let wanted = tag.clone().unwrap_or_else(|| self.platform.languages.automatic());
        self.language_wish = Some(Wish { tag: wanted, setting: Some(tag) });
        self.follow_language();
    }

    /// A page has gone by the settings already.
    pub(super) fn take_up_the_stored_language(&mut self) {
        let languages = &self.platform.languages;
        if let Some(stored) =
            self.settings.language.as_ref().filter(|_| languages.opening().is_none())
        {
            let offered = languages.offered().iter().map(|language| &*language.tag);
            let tag = choose([stored, &languages.automatic()], offered).to_owned();
            self.language_wish = Some(Wish { tag, setting: None });
        }
        self.follow_language();
    }

    pub(super) fn is_changing_language(&self) -> bool {
        self.language_wish.is_some()
    }

    /// Call it on every frame.
    pub fn follow_language(&mut self) {
        if let Some(wish) = self.language_wish.take() {
            self.grant(wish);
        }
        if self.platform.ruler.lacks_a_font_for(&tr!("language-name")) {
            let language = tr!("language-name-in-english");
            self.grant(Wish { tag: ENGLISH.to_owned(), setting: None });
            self.report(Err(tr!("languages-no-font", language)));
        }
    }

    fn grant(&mut self, wish: Wish) {
        let suggestion = Settings::festive_names().position(|name| name == self.settings.name);
        match wish.try_on(&mut self.platform) {
            Poll::Pending => self.language_wish = Some(wish),
            Poll::Ready(true) => {
                if let Some(setting) = wish.setting {
                    self.settings.language = setting;
                }
                // A name that the game suggested is one of its words.
                if let Some(name) = suggestion.and_then(|it| Settings::festive_names().nth(it)) {
                    self.settings.name = name;
                }
            }
            Poll::Ready(false) => {
                let mut offered = self.platform.languages.offered().iter();
                let language = offered.find(|OfferedLanguage { tag, .. }| *tag == wish.tag);
                let language = language.map_or(wish.tag.clone(), |language| language.name.clone());
                self.report(Err(tr!("languages-not-fetched", language)));
            }
        }
    }
}
