//! Taking a seat, and what only a player may ask.

use reqwest::{Method, header::CONTENT_TYPE};
use serde::{Deserialize, Serialize};
use tammi_core::Side;

use super::http;
use crate::{
    Act, Error, Link, Server,
    wire::{GameId, GameState, Join, NewGame, Secret, Ticket},
};

/// A player's place in a game. It holds the token together with the server that issued it, and sends it to no other.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seat {
    server: Server,
    #[serde(flatten)]
    ticket: Ticket,
}

pub(super) fn new_token() -> Secret {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    Secret::from_bytes(bytes)
}

impl Server {
    /// Opens a game, and takes a seat in it. If the reply is lost, it asks again for the same game.
    ///
    /// # Errors
    /// If the server cannot be reached, or refuses.
    pub fn open(&self, game: &NewGame) -> Result<Seat, Error> {
        let mut game = game.clone();
        game.token.get_or_insert_with(new_token);
        self.take_seat("/games", &game)
    }

    fn take_seat(&self, route: &str, body: &impl Serialize) -> Result<Seat, Error> {
        let ticket = http::json(http::insist(&self.request(Method::POST, route)?.json(body))?)?;
        Ok(Seat { server: self.clone(), ticket })
    }
}

impl Link {
    /// Takes the game's free seat. If the reply is lost, it asks again for the same seat.
    ///
    /// # Errors
    /// If the server cannot be reached, or refuses.
    pub fn join(&self, name: Option<&str>) -> Result<Seat, Error> {
        self.join_with(new_token(), name)
    }

    pub(super) fn join_with(&self, token: Secret, name: Option<&str>) -> Result<Seat, Error> {
        let join =
            Join { invite: self.invite.clone(), name: name.map(str::to_owned), token: Some(token) };
        self.server().take_seat(&format!("/games/{}/join", self.game()), &join)
    }
}

impl Seat {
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
        Self { server: self.server.clone(), ticket }
    }

    /// Does something, and gives the game as it then stands.
    ///
    /// # Errors
    /// If the server cannot be reached, or refuses.
    pub fn act(&self, act: Act) -> Result<GameState, Error> {
        let (route, body) = act.request();
        let request =
            self.server.request(Method::POST, &format!("/games/{}/{route}", self.ticket.id))?;
        let request = request.header(CONTENT_TYPE, "application/json").body(body);
        http::json(http::ask(&request.bearer_auth(&self.ticket.token))?)
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        self.link() == other.link() && self.side() == other.side()
    }
}
