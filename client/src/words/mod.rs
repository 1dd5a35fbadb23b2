//! The only place where a message becomes a sentence.
//!
//! Code names a message by its id, with [`tr!`], and the sentences are in `client/words`, one Fluent
//! file to a language. The language in use is held here, so that no function has to pass it on. A
//! screen asks for all of its words on every frame, so each sentence is kept until there are too many.

mod argument;
mod direction;
mod errors;
mod language;
mod names;
mod refusals;

use std::cell::RefCell;

pub use argument::{Argument, ToArgument};
pub use direction::*;
pub use errors::*;
use giftfall_shared::alone::Day;
pub use language::{BadLanguage, ENGLISH, Language, names_of_language};
pub use names::*;
pub use refusals::refusal;

/// The sentence for a message: `tr!("cup-round", round = 2, rounds)`. `--test words` reads these
/// calls, so the id must be a literal.
#[macro_export]
macro_rules! tr {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::sentence($id, &[$((
            stringify!($name),
            $crate::words::ToArgument::to_argument(&$crate::words::tr!(@value $name $($value)?)),
        )),*])
    };
}
pub use tr;

thread_local! {
    static LANGUAGE: RefCell<Language> = RefCell::new(Language::english());
}

/// For this thread, which is the one that runs the frames. Others pass it causes, and not sentences.
/// Returns the one before.
pub fn set_language(chosen: Language) -> Language {
    LANGUAGE.replace(chosen)
}

pub fn language_tag() -> String {
    LANGUAGE.with_borrow(|language| language.tag.clone())
}

pub fn run_from_the_right() -> bool {
    LANGUAGE.with_borrow(|language| language.runs_from_the_right)
}

fn message(id: &str, arguments: &[(&str, Argument)]) -> Option<String> {
    LANGUAGE.with_borrow_mut(|language| language.sentence(id, arguments))
}

/// What [`tr!`] calls. A message that does not exist reads as its id.
pub fn sentence(id: &str, arguments: &[(&str, Argument)]) -> String {
    message(id, arguments).unwrap_or_else(|| id.to_owned())
}

/// "1st".
pub fn place(place: impl Into<u32>) -> String {
    tr!("place", place = place.into())
}

/// "14 February".
pub fn date(day: Day) -> String {
    let (_, month, day) = day.parts();
    tr!("date", day, month)
}

/// "Sunday 14 February".
pub fn date_with_weekday(day: Day) -> String {
    let (weekday, (_, month, day)) = (day.weekday() + 1, day.parts());
    tr!("date-with-weekday", weekday, day, month)
}

/// "14 February 2027, 09:05".
pub fn date_with_time(day: Day, hour: i8, minute: i8) -> String {
    let date = tr!("date-with-year", date = date(day), year = day.parts().0.to_string());
    tr!("date-with-time", date, time = format!("{hour:02}:{minute:02}"))
}

/// "Sun".
pub fn weekday_in_brief(day: Day) -> String {
    tr!("weekday-in-brief", weekday = day.weekday() + 1)
}

/// "Ada, Ben and Cy".
pub fn list(items: &[impl AsRef<str>]) -> String {
    let Some((last, others)) = items.split_last() else { return String::new() };
    let last = last.as_ref();
    match joined(others, |others, next| tr!("list-middle", others, next)) {
        Some(others) => tr!("list-end", others, last),
        None => last.to_owned(),
    }
}

/// "Space or Up".
pub fn either(items: &[impl AsRef<str>]) -> String {
    joined(items, |others, next| tr!("list-either", others, next)).unwrap_or_default()
}

fn joined(items: &[impl AsRef<str>], join: fn(String, String) -> String) -> Option<String> {
    items.iter().map(|item| item.as_ref().to_owned()).reduce(join)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_and_lists_read_as_english_has_them() {
        let places = [1_u8, 2, 3, 4, 11, 12, 21, 102].map(place);
        assert_eq!(places, ["1st", "2nd", "3rd", "4th", "11th", "12th", "21st", "102nd"]);
        let names = ["Ada", "Ben", "Cy"];
        let lists = [0, 1, 2, 3].map(|count| list(&names[..count]));
        assert_eq!(lists, ["", "Ada", "Ada and Ben", "Ada, Ben and Cy"]);
        assert_eq!(either(&names[..2]), "Ada or Ben");
    }

    #[test]
    fn a_date_reads_as_english_has_it() {
        let (sunday, monday) = ("2027-02-14".parse().unwrap(), "2027-12-06".parse().unwrap());
        assert_eq!([date(sunday), date(monday)], ["14 February", "6 December"]);
        assert_eq!(date_with_weekday(sunday), "Sunday 14 February");
        assert_eq!([sunday, monday].map(weekday_in_brief), ["Sun", "Mon"]);
    }

    #[test]
    fn a_missing_message_or_argument_shows_what_is_missing() {
        assert_eq!(sentence("no-such-message", &[]), "no-such-message");
        assert_eq!(sentence("list-end", &[("last", Argument::Text("Cy"))]), "{$others} and Cy");
    }

    #[test]
    fn a_name_is_never_read_as_fluent() {
        assert_eq!(list(&["{ $last }", "{ place }"]), "{ $last } and { place }");
    }
}
