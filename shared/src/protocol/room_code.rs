//! The short code that names a room.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const LENGTH: usize = 5;
/// No vowels, so that a code spells no word, and nothing that can be misread as something else.
const ALPHABET: &[u8] = b"CDFHJKMPQRTVWX34679";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoomCode([u8; LENGTH]);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room code is {LENGTH} letters and digits, such as KXQ7T")]
pub struct BadRoomCode;

impl RoomCode {
    /// Whether a server ever puts this in one, in either case.
    pub fn may_have(symbol: u8) -> bool {
        ALPHABET.contains(&symbol.to_ascii_uppercase())
    }

    pub fn from_random(mut bits: u64) -> Self {
        let mut code = [0; LENGTH];
        for (index, symbol) in code.iter_mut().enumerate() {
            // Consonants alone can still abbreviate something rude; digits in between cannot.
            let choices = if index == 2 { &ALPHABET[ALPHABET.len() - 5..] } else { ALPHABET };
            *symbol = choices[(bits % choices.len() as u64) as usize];
            bits /= choices.len() as u64;
        }
        Self(code)
    }
}

impl FromStr for RoomCode {
    type Err = BadRoomCode;

    /// Ignores case and surrounding spaces.
    fn from_str(text: &str) -> Result<Self, BadRoomCode> {
        let code: [u8; LENGTH] = text.trim().as_bytes().try_into().map_err(|_| BadRoomCode)?;
        let well_formed = code.iter().all(u8::is_ascii_alphanumeric);
        well_formed.then(|| Self(code.map(|byte| byte.to_ascii_uppercase()))).ok_or(BadRoomCode)
    }
}

impl TryFrom<String> for RoomCode {
    type Error = BadRoomCode;
    fn try_from(text: String) -> Result<Self, BadRoomCode> {
        text.parse()
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.to_string()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|&byte| write!(formatter, "{}", char::from(byte)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_surrounding_spaces_are_ignored() {
        assert_eq!(" kxq7t\n".parse::<RoomCode>().unwrap().to_string(), "KXQ7T");
    }

    #[test]
    fn other_text_is_no_code() {
        for text in ["", "KXQ7", "KXQ7TT", "KX 7T", "<b>hi", "KXQé"] {
            assert_eq!(text.parse::<RoomCode>(), Err(BadRoomCode), "{text:?}");
        }
    }

    #[test]
    fn generated_codes_have_no_vowels_look_alikes_or_three_letters_in_a_row() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let code = RoomCode::from_random(random.u64(..)).to_string();
            assert!(!code.contains(|letter| "AEIOUY01L5S2Z8B".contains(letter)), "{code}");
            assert!(code.as_bytes()[2].is_ascii_digit(), "{code}");
        }
    }
}
