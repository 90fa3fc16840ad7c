#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod fen;
mod game;
mod generate;
mod moves;
mod outcome;
mod path;
mod perft;
mod piece;
mod position;
mod refusal;
mod resolve;
#[cfg(feature = "serde")]
mod serde;
mod setup;
mod square;
mod square_set;

pub use fen::FenError;
pub use game::Game;
pub use moves::{IntoMoves, Move, MoveList};
pub use outcome::{Ending, Outcome};
pub use path::{Path, PathError};
pub use piece::{Piece, Side};
pub use position::{Position, SetupError};
pub use refusal::MoveError;
pub use setup::Setup;
pub use square::{Direction, Square, SquareError};
pub use square_set::{SquareSet, Squares};
