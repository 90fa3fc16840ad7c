//! One string that leads to a game.

use std::{fmt, str::FromStr};

use reqwest::Method;
use tammi_pdn::{Reader, Record};

use super::http;
use crate::{
    Error, Server,
    wire::{GameId, is_plain},
};

/// A game's address, as in `https://example.org/games/k3v9`. With a secret after `#`, it is an invite.
#[derive(Clone, PartialEq, Eq)]
pub struct Link {
    server: Server,
    game: GameId,
    pub(super) invite: Option<String>,
}

impl Link {
    /// The link for watching a game, or for joining one from the lobby.
    pub fn new(server: Server, game: GameId) -> Self {
        Self { server, game, invite: None }
    }

    pub(super) fn with_invite(self, invite: &str) -> Option<Self> {
        is_plain(invite, 128).then(|| Self { invite: Some(invite.to_owned()), ..self })
    }

    /// The link without its secret.
    #[must_use]
    pub fn watching(&self) -> Self {
        Self::new(self.server.clone(), self.game.clone())
    }

    /// The server.
    pub fn server(&self) -> &Server {
        &self.server
    }

    /// The game.
    pub fn game(&self) -> &GameId {
        &self.game
    }

    /// The game's record, with its clock times and this link as its `Site`.
    ///
    /// # Errors
    /// If the server cannot be reached, or refuses.
    pub fn record(&self) -> Result<Record, Error> {
        let request = self.server.request(Method::GET, &format!("/games/{}/pdn", self.game))?;
        let pdn = http::ask(&request)?;
        let entry = Reader::new(pdn.as_slice()).next().and_then(Result::ok);
        let entry = entry.ok_or_else(|| Error::bad_reply("it has no game"))?;
        if let Some(error) = entry.error() {
            return Err(Error::bad_reply(error));
        }
        let mut record = entry.into_record();
        record.tags_mut().set("Site", self.watching().to_string());
        Ok(record)
    }
}

/// Takes it as it is pasted from a message: with quotes, brackets or a full stop round it. What the web app
/// shows in the address bar for a game will also do.
impl FromStr for Link {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        let forms = [("/#/online/", '/'), ("/?game=", '#'), ("/games/", '#')];
        let link = forms.into_iter().find_map(|(before_game, before_invite)| {
            let (server, rest) = text.rsplit_once(before_game)?;
            let link = |game| Some(Self::new(server.parse().ok()?, GameId::new(game)?));
            match rest.split_once(before_invite) {
                Some((game, invite)) => link(game)?.with_invite(invite),
                None => link(rest),
            }
        });
        link.ok_or(Error::BadLink)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/games/{}", self.server, self.game)?;
        self.invite.as_ref().map_or(Ok(()), |invite| write!(f, "#{invite}"))
    }
}

/// Without the secret.
impl fmt::Debug for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Link({}, {})", self.server, self.game)
    }
}
