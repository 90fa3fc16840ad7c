//! What to download.

use std::str::FromStr;

use reqwest::Url;

use crate::{Error, wire::is_plain};

const SITE: &str = "https://playstrategy.org";

/// A PlayStrategy user or game. It parses from a user's name, or from the address of a profile or a game, whose
/// own host is then asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub(super) site: Url,
    pub(super) subject: Subject,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    User(String),
    Game(String),
}

impl Source {
    /// Asks another copy of the site.
    ///
    /// # Errors
    /// If the address is not one.
    pub fn at(self, site: &str) -> Result<Self, Error> {
        Ok(Self { site: origin(site).ok_or(Error::BadAddress)?.0, ..self })
    }
}

/// The site that an address is on, and its path there.
fn origin(address: &str) -> Option<(Url, String)> {
    let url = match address.contains("://") {
        true => Url::parse(address),
        false => Url::parse(&format!("https://{address}")),
    };
    let url = url.ok().filter(|url| matches!(url.scheme(), "http" | "https"))?;
    // The site only redirects from its other addresses, and no redirect is followed.
    let host = url.host_str().map(|host| host.trim_start_matches("www."));
    let is_the_site = host == SITE.strip_prefix("https://") && url.port().is_none();
    let site = if is_the_site { SITE.to_owned() } else { url.origin().ascii_serialization() };
    Some((Url::parse(&site).ok()?, url.path().to_owned()))
}

fn user(name: &str) -> Option<Subject> {
    (name.len() >= 2 && is_plain(&name.replace(['-', '_'], "0"), 30))
        .then(|| Subject::User(name.to_owned()))
}

/// A player's own link has four more characters, which are a secret and are not sent on.
fn game(id: &str) -> Option<Subject> {
    let id = id.trim_end_matches(".pgn");
    (matches!(id.len(), 8 | 12) && is_plain(id, 12)).then(|| Subject::Game(id[..8].to_owned()))
}

impl FromStr for Source {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let named = format!("{SITE}/@/{}", text.trim_start_matches('@'));
        let is_name = user(text.trim_start_matches('@')).is_some();
        let (site, path) = origin(if is_name { &named } else { text }).ok_or(Error::BadSource)?;
        let subject = match path.split('/').skip(1).collect::<Vec<_>>()[..] {
            ["@", name, ..] => user(name),
            ["game", "export", id] | [id, ..] => game(id),
            [] => None,
        };
        Ok(Self { site, subject: subject.ok_or(Error::BadSource)? })
    }
}
