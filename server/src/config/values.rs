//! Values that are checked in the same words whether they come from a flag or from the file.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;

use ipnet::IpNet;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use url::Url;

use super::RedisUrl;

pub fn listen_address(text: &str) -> Result<SocketAddr, String> {
    let resolved = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    resolved.ok_or_else(|| "give an address and a port, such as 127.0.0.1:2412".to_owned())
}

pub fn parse_range(text: &str) -> Result<IpNet, String> {
    let range = text.trim().parse().or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from));
    range.map_err(|_| format!("{text:?} is not an address or a range, such as 10.0.0.0/8"))
}

/// Gives an `http` or `https` URL, with no websocket route, query or password.
pub fn parse_url(text: &str) -> Result<Url, String> {
    let web = text
        .trim()
        .strip_prefix("ws")
        .map_or(text.to_owned(), |rest| format!("http{}", rest.trim_end_matches("/ws")));
    let is_plain = |url: &Url| {
        let has_extras =
            url.query().is_some() || url.fragment().is_some() || url.authority().contains('@');
        ["http", "https"].contains(&url.scheme()) && !has_extras && url.as_str().len() <= 200
    };
    Url::parse(&web)
        .ok()
        .filter(is_plain)
        .ok_or_else(|| format!("{text:?} is not a URL such as https://example.org"))
}

#[derive(Clone, Copy)]
pub struct Within<const LOW: u64, const HIGH: u64>(pub u64);

impl<const LOW: u64, const HIGH: u64> FromStr for Within<LOW, HIGH> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = text.trim().parse().ok().filter(|number| (LOW..=HIGH).contains(number));
        number.map(Self).ok_or_else(|| format!("give a whole number from {LOW} to {HIGH}"))
    }
}

impl<const LOW: u64, const HIGH: u64> From<Within<LOW, HIGH>> for usize {
    fn from(number: Within<LOW, HIGH>) -> Self {
        number.0 as usize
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
        Self(text.parse().map_err(|error: crate::error::Error| error.to_string()))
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

/// How `--check-config` shows a setting.
pub trait Shown {
    /// `None` if it is not set.
    fn to_value(&self) -> Option<String>;

    fn to_line(&self, flag: &str, unset: &str) -> String {
        let key = flag.replace('_', "-");
        self.to_value().map_or(format!("# {key}: {unset}\n"), |value| format!("{key} = {value}\n"))
    }
}

macro_rules! shown {
    ($($($type:ty),+ => |$value:ident| $toml:expr;)*) => {$($(
        impl Shown for $type {
            fn to_value(&self) -> Option<String> {
                let $value = self;
                Some($toml.to_string())
            }
        }
    )+)*};
}

shown! {
    bool, u16, u32, u64, usize, NonZeroUsize => |plain| plain;
    String, SocketAddr, RedisUrl => |text| toml::Value::from(text.to_string());
    PathBuf => |path| toml::Value::from(path.display().to_string());
    Vec<String> => |list| toml::Value::from(list.clone());
}

impl<T: Shown> Shown for Option<T> {
    fn to_value(&self) -> Option<String> {
        self.as_ref()?.to_value()
    }
}
