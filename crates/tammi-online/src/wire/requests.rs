//! The bodies of requests, and of the replies that are not a game's state.

use std::fmt;

use serde::{Deserialize, Serialize};
use tammi_core::{Move, Side};

use super::{GameId, GameState, Secret};

/// How to open a game. The default is a private one with no clock, with the side drawn by lot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct NewGame {
    /// The side to take: `black` or `white`.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub side: Option<Side>,
    /// The player's name.
    pub name: Option<String>,
    /// Whether to list the game in the lobby, where anyone may join or watch it.
    pub lobby: bool,
    /// Plays the server's engine at this level, from 1 to 10.
    pub level: Option<u8>,
    /// Minutes and an increment in seconds, as in `5+3`, or days a move, as in `3d`.
    pub clock: Option<String>,
    /// A ballot: `two-move`, `three-move` or `eleven-man`.
    pub ballot: Option<String>,
    /// A position to start from.
    pub fen: Option<String>,
    /// The seat's token, newly drawn by the client. Asking again with it gives the same game, and opens no other.
    pub token: Option<Secret>,
}

/// Asks for the free seat of a game.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Join {
    /// The invite, alone or in its link. A game in the lobby needs none.
    pub invite: Option<String>,
    /// The player's name.
    pub name: Option<String>,
    /// The seat's token, newly drawn by the client. Asking again with it gives the same seat.
    pub token: Option<Secret>,
}

/// A seat that has been given.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Ticket {
    /// The game.
    pub id: GameId,
    /// The seat: `black` or `white`.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub side: Side,
    /// The bearer token for the seat, in this game and its rematches. The server keeps only its hash.
    pub token: String,
    /// The secret that gives the other seat, once.
    pub invite: Option<String>,
}

impl Ticket {
    /// A ticket with these parts.
    pub fn new(id: GameId, side: Side, token: String, invite: Option<String>) -> Self {
        Self { id, side, token, invite }
    }
}

// Secrets stay out of debugging output.
impl fmt::Debug for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ticket").field("id", &self.id).finish_non_exhaustive()
    }
}

impl fmt::Debug for Join {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Join").field("name", &self.name).finish_non_exhaustive()
    }
}

/// A move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Play {
    /// Its squares, as in `11-15` or `2x11x18`.
    #[serde(rename = "move")]
    pub mv: String,
    /// Its place among the game's moves, from 1. A ballot's moves count.
    pub ply: usize,
}

impl Play {
    /// A move as this ply of the game.
    pub fn new(ply: usize, mv: Move) -> Self {
        Self { mv: mv.to_string(), ply }
    }
}

/// An offer of a draw, or an answer to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Draw {
    /// What to do.
    pub action: DrawAction,
}

impl Draw {
    /// A request to do this.
    pub fn new(action: DrawAction) -> Self {
        Self { action }
    }
}

/// What a player can do about a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DrawAction {
    /// Offers one, or takes the opponent's offer if there is one.
    Offer,
    /// Takes the opponent's offer.
    Accept,
    /// Turns it down.
    Decline,
}

/// The public games, newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Lobby {
    /// Those that anyone may join.
    pub open: Vec<GameState>,
    /// Those that are being played.
    pub playing: Vec<GameState>,
}
