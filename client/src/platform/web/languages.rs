//! The languages that the page lists. It fetches only those that are used.

use std::task::Poll;

use super::glue;
use crate::platform::{Languages, OfferedLanguage};

pub struct PageLanguages(Vec<OfferedLanguage>);

impl PageLanguages {
    pub fn new() -> Self {
        let listed = glue::offered_languages().text().unwrap_or_default();
        Self(serde_json::from_str(&listed).unwrap_or_default())
    }
}

impl Languages for PageLanguages {
    fn offered(&self) -> &[OfferedLanguage] {
        &self.0
    }

    fn automatic(&self) -> String {
        glue::automatic_language().text().unwrap_or_default()
    }

    fn opening(&self) -> Option<String> {
        glue::opening_language().text()
    }

    fn source(&mut self, tag: &str) -> Poll<Option<String>> {
        let source = glue::language_source(&glue::text(tag)).text();
        source.map_or(Poll::Pending, |text| Poll::Ready((!text.is_empty()).then_some(text)))
    }

    fn note_in_use(&mut self, tag: &str, is_chosen: bool) {
        glue::use_language(&glue::text(tag), is_chosen);
    }
}
