//! Squares as numbers; positions, paths and moves as their text; a game as its start and its moves.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Direction, Game, Move, Path, Position, Square, SquareSet};

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u8::deserialize(deserializer)?;
        Self::new(number).ok_or_else(|| Error::custom(format_args!("there is no square {number}")))
    }
}

macro_rules! serialize_as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}

macro_rules! deserialize_from_text {
    ($($name:ty),*) => {$(
        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(Error::custom)
            }
        }
    )*};
}

serialize_as_text!(Move, Path, Position);
deserialize_from_text!(Path, Position);

/// Reads only a full path, as it was written. Whether the move is legal is for a position to say.
impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let path = Path::deserialize(deserializer)?;
        let jumped = |hop: &[Square]| {
            Direction::ALL.into_iter().filter_map(|way| hop[0].hop(way)).find(|it| it.1 == hop[1])
        };
        let captured: SquareSet = path.windows(2).filter_map(jumped).map(|it| it.0).collect();
        let is_step = |&way: &Direction| path.start().neighbour(way) == Some(path.end());
        let is_whole = match captured.len() {
            0 => path.len() == 2 && Direction::ALL.iter().any(is_step),
            count => count == path.len() - 1,
        };
        let mv = is_whole.then(|| Self::new(path.start(), path.end(), captured));
        mv.ok_or_else(|| Error::custom(format_args!("{path} is not the full path of a move")))
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.start(), self.moves()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (start, moves) = <(Position, Vec<Move>)>::deserialize(deserializer)?;
        let mut game = Self::from_position(start);
        moves.into_iter().try_for_each(|mv| game.push(mv)).map_err(Error::custom)?;
        Ok(game)
    }
}
