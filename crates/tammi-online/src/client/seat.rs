//! What only a player may ask.

use reqwest::{Method, header::CONTENT_TYPE};
use serde::{Deserialize, Serialize};
use tammi_core::Side;

use super::http;
use crate::{
    Act, Error, Link, Server,
    wire::{GameId, GameState, Ticket},
};

/// A player's place in a game. It holds the token together with the server that issued it, and sends it to no other.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seat {
    server: Server,
    #[serde(flatten)]
    ticket: Ticket,
}

impl Seat {
    pub(super) fn new(server: Server, ticket: Ticket) -> Self {
        Self { server, ticket }
    }

    /// The side that it plays.
    pub fn side(&self) -> Side {
        self.ticket.side
    }

    /// The game's link, which lets anyone watch.
    pub fn link(&self) -> Link {
        Link::new(self.server.clone(), self.ticket.id.clone())
    }

    /// The invite to the other seat, if this one opened the game.
    pub fn invite(&self) -> Option<Link> {
        self.link().with_invite(self.ticket.invite.as_ref()?)
    }

    /// This player's seat in the game's rematch.
    #[must_use]
    pub fn in_rematch(&self, game: GameId) -> Self {
        let ticket = Ticket::new(game, !self.side(), self.ticket.token.clone(), None);
        Self::new(self.server.clone(), ticket)
    }

    /// Does something, with one request, and gives the game as it then stands.
    ///
    /// # Errors
    /// If the server cannot be reached, or refuses.
    pub fn act(&self, act: Act) -> Result<GameState, Error> {
        let (route, body) = act.request();
        let request =
            self.server.call(Method::POST, &format!("/games/{}/{route}", self.ticket.id))?;
        let request = request.header(CONTENT_TYPE, "application/json").body(body);
        http::json(http::send(request.bearer_auth(&self.ticket.token))?)
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        self.link() == other.link() && self.side() == other.side()
    }
}
