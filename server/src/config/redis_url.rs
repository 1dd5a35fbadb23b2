//! The address of a cluster's Redis.

use std::fmt;
use std::str::FromStr;

use redis::{ConnectionInfo, IntoConnectionInfo};
use url::Url;

use crate::error::Error;

/// `redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE]`, or `rediss://…` for TLS.
///
/// Its password is masked however it is formatted, and no error quotes it.
#[derive(Clone)]
pub struct RedisUrl {
    pub(crate) info: ConnectionInfo,
    masked: String,
}

impl FromStr for RedisUrl {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let parse = || {
            let mut url = Url::parse(text.trim()).ok()?;
            // Either would be the tail of a password with an unescaped `?` or `#` in it.
            let is_plain = url.query().is_none() && url.fragment().is_none() && url.has_host();
            let info = url.clone().into_connection_info().ok().filter(|_| is_plain)?;
            if url.password().is_some() {
                url.set_password(Some("***")).ok()?;
            } else if !url.username().is_empty() {
                // Most likely a password with its colon left out.
                return None;
            }
            Some(Self { info, masked: url.into() })
        };
        parse().ok_or_else(|| {
            let advice = "give a URL such as redis://:PASSWORD@HOST:6379, or rediss:// for TLS, \
                with any / ? # or % in the password percent-encoded";
            Error::Config(advice.to_owned())
        })
    }
}

impl fmt::Display for RedisUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.masked)
    }
}

impl fmt::Debug for RedisUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.masked.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_form_of_password_is_shown() {
        for text in ["redis://:holly@h", "redis://me:holly%2F@h:1/2", "redis://:holly@ivy@h"] {
            let url: RedisUrl = text.parse().unwrap();
            assert!(!format!("{url} {url:?}").contains("holly"), "{url}");
        }
        for text in [
            "redis://holly@h",
            "redis://me:1/holly@h",
            "redis://me:1?holly@h",
            "redis://me:1#holly@h",
            "http://:holly@h",
            "holly",
        ] {
            assert!(!text.parse::<RedisUrl>().unwrap_err().to_string().contains("holly"));
        }
    }
}
