//! Values that are checked in the same words whether they come from a flag or from the file.

use std::net::SocketAddr;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::RedisUrl;
use crate::config::{listen_address, parse_range, parse_url};

#[derive(Clone, Copy)]
pub struct Within<const LOW: u64, const HIGH: u64>(pub u64);

impl<const LOW: u64, const HIGH: u64> FromStr for Within<LOW, HIGH> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = text.trim().parse().ok().filter(|number| (LOW..=HIGH).contains(number));
        number.map(Self).ok_or_else(|| format!("give a whole number from {LOW} to {HIGH}"))
    }
}

impl<'de, const LOW: u64, const HIGH: u64> Deserialize<'de> for Within<LOW, HIGH> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let text = match serde_json::Value::deserialize(source)? {
            serde_json::Value::String(text) => text,
            other => other.to_string(),
        };
        text.parse().map_err(D::Error::custom)
    }
}

macro_rules! checked_text {
    ($name:ident($inner:ty), $check:expr) => {
        #[derive(Clone)]
        pub struct $name(pub $inner);

        impl FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                $check(text.trim()).map(Self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                String::deserialize(source)?.parse().map_err(D::Error::custom)
            }
        }
    };
}

checked_text!(Address(SocketAddr), listen_address);
checked_text!(Range(String), |text| parse_range(text).map(|range| range.to_string()));
checked_text!(WebUrl(String), |text| parse_url(text)
    .map(|url| url.as_str().trim_end_matches('/').to_owned()));

/// A flag's mistake is kept for later, because clap would quote the password along with it.
#[derive(Clone)]
pub struct Secret(pub Result<RedisUrl, String>);

impl From<&str> for Secret {
    fn from(text: &str) -> Self {
        Self(text.parse().map_err(|error: crate::Error| error.to_string()))
    }
}

impl<'de> Deserialize<'de> for Secret {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let Self(url) = String::deserialize(source)?.as_str().into();
        Ok(Self(Ok(url.map_err(D::Error::custom)?)))
    }
}

/// A list, or one string with commas in it, as a flag takes it.
pub fn one_or_many<'de, D: Deserializer<'de>, T: FromStr<Err = String>>(
    source: D,
) -> Result<Option<Vec<T>>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "give a string in quotes, or a list of them")]
    enum Texts {
        One(String),
        Many(Vec<String>),
    }
    let texts = match Texts::deserialize(source)? {
        Texts::One(text) => text.split(',').map(str::to_owned).collect(),
        Texts::Many(texts) => texts,
    };
    texts
        .iter()
        .map(|text| text.parse())
        .collect::<Result<_, _>>()
        .map(Some)
        .map_err(D::Error::custom)
}
