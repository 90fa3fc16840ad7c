//! What a player can ask of a server.

use serde_json::json;
use tammi_core::Move;

use crate::wire::{Draw, DrawAction, Play};

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Act {
    /// Plays a move as the ply of this number, from 1. Doing so twice is harmless.
    Play(usize, Move),
    /// Offers a draw, or answers an offer.
    Draw(DrawAction),
    /// Gives up, or calls off a game that nobody has joined.
    Resign,
    /// Offers a rematch, or takes the opponent's offer.
    Rematch,
}

impl Act {
    /// The route under `/games/{id}/` to post it to, and the JSON to send.
    pub fn request(self) -> (&'static str, String) {
        let (route, body) = match self {
            Self::Play(ply, mv) => ("moves", json!(Play::new(ply, mv))),
            Self::Draw(action) => ("draw", json!(Draw::new(action))),
            Self::Resign => ("resign", json!({})),
            Self::Rematch => ("rematch", json!({})),
        };
        (route, body.to_string())
    }

    /// Whether it may be sent until it is answered. A move names its ply, and a game has only one rematch.
    pub fn is_repeatable(self) -> bool {
        matches!(self, Self::Play(..) | Self::Rematch)
    }
}
