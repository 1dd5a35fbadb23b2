//! A challenge or carried progress in place of an invite: its link, or a file that has it.

use giftfall_shared::alone::Progress;

use crate::platform::System;
use crate::platform::desktop::system::Os;
use crate::platform::storage::text_of;
use crate::screens::Next;

/// No host's name ends so.
const EXTENSION: &str = ".txt";

/// A file's text, or else the argument itself.
fn text_in(argument: &str) -> String {
    Os.read_file(argument).map_or_else(|| argument.to_owned(), |file| text_of(&file.bytes))
}

pub fn is_meant_by(argument: &str) -> bool {
    argument.to_lowercase().ends_with(EXTENSION) || Next::of_link(text_in(argument)).is_some()
}

pub fn open(argument: &str) -> Result<Next, String> {
    match Next::of_link(text_in(argument)) {
        Some(Next::CarriedProgress(text)) => match Progress::brought_in(&text) {
            Ok(_) => Ok(Next::CarriedProgress(text)),
            Err(cause) => Err(format!("That progress cannot be brought in: {cause}.")),
        },
        Some(next) => Ok(next),
        None if Os.read_file(argument).is_some() => {
            Err(format!("{argument} has neither progress nor a link of Giftfall's in it."))
        }
        None => Err(format!("{argument} is not a file that can be read.")),
    }
}
