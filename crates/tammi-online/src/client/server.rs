//! What anyone may ask of a server.

use std::{fmt, str::FromStr, time::Duration};

use reqwest::{Method, Url, blocking::RequestBuilder};
use serde::{Deserialize, Serialize};

use super::http;
use crate::{
    Error,
    wire::{API, DEFAULT_PORT, GameId, GameState, Lobby},
};

/// The address of a `tammi-server`. A request blocks for at most 20 seconds, and as long again if the server asks
/// for fewer of them.
///
/// It parses from a URL, which may have a path, or from a host alone, which means plain HTTP on the usual port.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Server(String);

impl Server {
    /// The public games.
    ///
    /// # Errors
    /// Here and below: if the server cannot be reached, or refuses.
    pub fn lobby(&self) -> Result<Lobby, Error> {
        http::json(http::ask(&self.request(Method::GET, "/lobby")?)?)
    }

    /// A game as it stands.
    pub fn game(&self, id: &GameId) -> Result<GameState, Error> {
        http::json(http::ask(&self.request(Method::GET, &format!("/games/{id}"))?)?)
    }

    /// Whether the address means this machine, and so is of no use to a friend on another.
    pub fn is_local(&self) -> bool {
        Url::parse(&self.0).is_ok_and(|url| http::is_local(&url))
    }

    pub(super) fn request(&self, method: Method, route: &str) -> Result<RequestBuilder, Error> {
        /// Two of the server's keep-alives, and some more.
        const LONGEST_SILENCE: Duration = Duration::from_secs(35);
        let url = Url::parse(&format!("{self}{API}{route}")).map_err(|_| Error::BadAddress)?;
        http::request(method, url, LONGEST_SILENCE)
    }
}

/// A server on this machine, on the usual port.
impl Default for Server {
    fn default() -> Self {
        Self(format!("http://127.0.0.1:{DEFAULT_PORT}"))
    }
}

impl FromStr for Server {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let url = if text.contains("://") {
            Url::parse(text).ok()
        } else {
            // This scheme has no port of its own, so a port 80 that was typed is not taken for a missing one.
            let port = Url::parse(&format!("tammi://{text}")).ok().and_then(|url| url.port());
            Url::parse(&format!("http://{text}"))
                .ok()
                .and_then(|mut url| url.set_port(port.or(Some(DEFAULT_PORT))).ok().map(|()| url))
        };
        let url = url.filter(|url| {
            let has_extras = url.query().or(url.fragment()).or(url.password()).is_some();
            matches!(url.scheme(), "http" | "https") && url.username().is_empty() && !has_extras
        });
        let address = url.ok_or(Error::BadAddress)?;
        Ok(Self(address.as_str().trim_end_matches('/').trim_end_matches(API).to_owned()))
    }
}

impl TryFrom<String> for Server {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
