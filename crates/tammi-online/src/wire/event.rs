//! What a game's event stream carries.

use serde::{Deserialize, Serialize};
use tammi_core::{Ending, Position, Side};

use super::{Clocks, GameId, Occupant};

/// One change to a game. In the stream, its number is also the `id` and its type the `event`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Event {
    /// Its place among the game's events, from 1. A reading of the clocks has that of the event before.
    pub number: u64,
    /// What happened.
    #[serde(flatten)]
    pub happening: Happening,
    /// The clocks just afterwards, if the game has them.
    pub clocks: Option<Clocks>,
}

impl Event {
    /// An event with these parts.
    pub fn new(number: u64, happening: Happening, clocks: Option<Clocks>) -> Self {
        Self { number, happening, clocks }
    }
}

/// The kinds of event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Happening {
    /// The second player has come, and the game begins.
    Joined {
        /// Their side.
        #[cfg_attr(feature = "openapi", schema(value_type = String))]
        side: Side,
        /// Who they are.
        player: Occupant,
    },
    /// A move was played.
    Move {
        /// Its place among the game's moves, from 1.
        ply: usize,
        /// Its full path.
        #[serde(rename = "move")]
        mv: String,
        /// The position after it.
        #[cfg_attr(feature = "openapi", schema(value_type = String))]
        fen: Position,
    },
    /// A draw was offered.
    DrawOffered {
        /// By whom.
        #[cfg_attr(feature = "openapi", schema(value_type = String))]
        side: Side,
    },
    /// The offer was turned down, in words or by a move.
    DrawDeclined {
        /// By whom.
        #[cfg_attr(feature = "openapi", schema(value_type = String))]
        side: Side,
    },
    /// The game ended.
    Ended {
        /// The winner; null for a draw.
        #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
        winner: Option<Side>,
        /// Why.
        #[cfg_attr(feature = "openapi", schema(value_type = String))]
        ending: Ending,
    },
    /// The game was called off or left too long, and has no result.
    Abandoned,
    /// A rematch was offered.
    RematchOffered {
        /// By whom.
        #[cfg_attr(feature = "openapi", schema(value_type = String))]
        side: Side,
    },
    /// The rematch has begun. Each player keeps their token, and has the other side.
    Rematch {
        /// The new game.
        game: GameId,
    },
    /// Only a reading of the clocks, which a stream gives once it has caught up. An event of a later version reads as this.
    #[serde(other)]
    Clocks,
}
