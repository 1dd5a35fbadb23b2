//! The game's languages, as a machine has them: inside the program on a desktop, and on the server for a page.

use std::task::Poll;

#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OfferedLanguage {
    /// Such as `de`, which is its file's name.
    pub tag: String,
    /// As its own speakers write it.
    pub name: String,
    pub name_in_english: String,
}

pub trait Languages {
    fn offered(&self) -> &[OfferedLanguage];
    /// The tag of the one that suits the browser or the system.
    fn automatic(&self) -> String;
    /// The one that a page has been showing while it loaded, which the game keeps to.
    fn opening(&self) -> Option<String> {
        None
    }
    /// A language's Fluent file, or `None` if it cannot be had. Ask on each frame until it is ready.
    fn source(&mut self, tag: &str) -> Poll<Option<String>>;
    /// `is_chosen` if the player has just picked it, which overrules the page's address.
    fn note_in_use(&mut self, _tag: &str, _is_chosen: bool) {}
}
