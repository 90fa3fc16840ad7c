//! The opening book.
//!
//! Version 1 of its file is the magic `TAMMIBOK`, the version as 32 bits, the positions in any order, and a
//! CRC-32 of all that, in little-endian order. A position is the mover's pieces, the opponent's and the kings as 32-bit
//! sets, with the board turned so that the mover is Black; then a count, and for each move its place among the legal
//! moves, sorted by start, end and captures, in 8 bits and its score in 16.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use tammi_core::{Move, MoveList, Position, Side, SquareSet};

use crate::{FileError, Score, score::WIN, stored::Format};

const FORMAT: Format = Format { magic: b"TAMMIBOK", version: 1 };
/// Moves this close to the best are as good as it, for all that the analysis can tell: two hundredths of a man.
const MARGIN: i32 = 8;

/// Positions that have been analysed beforehand, each with its best few moves. Clones share them until changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book(Arc<BTreeMap<Position, Vec<(u8, i16)>>>);

fn with_black_to_move(position: &Position) -> Position {
    if position.turn() == Side::Black { *position } else { position.flipped() }
}

/// The legal moves, in an order that is the same whichever way round the board is.
fn moves_in_file_order(position: &Position) -> MoveList {
    let mut moves = position.legal_moves();
    let is_black = position.turn() == Side::Black;
    moves.sort_by_key(|mv| {
        let as_black = (mv.from(), mv.to(), mv.captured());
        if is_black {
            as_black
        } else {
            (as_black.0.flipped(), as_black.1.flipped(), as_black.2.flipped())
        }
    });
    moves
}

impl Book {
    /// A book with no positions.
    pub fn new() -> Self {
        Self::default()
    }

    /// The book that comes with the engine.
    pub fn built_in() -> Self {
        static BUILT_IN: LazyLock<Book> = LazyLock::new(|| {
            Book::from_bytes(include_bytes!("../data/book.bin"))
                .expect("the built-in book is sound")
        });
        BUILT_IN.clone()
    }

    /// How many positions it has.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The book moves: the best in a position and those as good as it. None if the position is not in the book.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        let scored = self.scores(position);
        let good = scored.iter().take_while(|(_, score)| score.0 >= scored[0].1.0 - MARGIN);
        good.map(|&(mv, _)| mv).collect()
    }

    /// Every move that has been analysed in a position, best first.
    pub fn scores(&self, position: &Position) -> Vec<(Move, Score)> {
        let Some(stored) = self.0.get(&with_black_to_move(position)) else { return Vec::new() };
        let legal = moves_in_file_order(position);
        stored
            .iter()
            .map(|&(place, value)| (legal[usize::from(place)], Score(value.into())))
            .collect()
    }

    /// Replaces what the book has for a position. Moves that are not legal there are left out.
    pub fn insert(&mut self, position: &Position, scores: &[(Move, Score)]) {
        let stored = (0..).zip(moves_in_file_order(position)).filter_map(|(place, legal)| {
            scores.iter().find(|(mv, _)| *mv == legal).map(|(_, score)| (place, score.0 as i16))
        });
        let mut stored: Vec<_> = stored.collect();
        stored.sort_by_key(|&(_, value)| Reverse(value));
        Arc::make_mut(&mut self.0).insert(with_black_to_move(position), stored);
    }

    /// The contents of a book file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut body = Vec::new();
        for (position, moves) in self.0.iter() {
            for set in
                [position.pieces(Side::Black), position.pieces(Side::White), position.crowned()]
            {
                body.extend(set.bits().to_le_bytes());
            }
            body.push(moves.len() as u8);
            for &(place, value) in moves {
                body.push(place);
                body.extend(value.to_le_bytes());
            }
        }
        FORMAT.wrap(&body)
    }

    /// Reads the contents of a book file.
    ///
    /// # Errors
    /// If it is not such a file, or is newer or damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let mut body = FORMAT.unwrap(bytes)?;
        let entries = std::iter::from_fn(|| (!body.is_empty()).then(|| read_entry(&mut body)));
        entries.collect::<Option<_>>().map(Arc::new).map(Self).ok_or(FileError::Damaged)
    }
}

fn read_entry(body: &mut &[u8]) -> Option<(Position, Vec<(u8, i16)>)> {
    let (head, rest) = body.split_first_chunk::<13>()?;
    let set = |index: usize| SquareSet::from_bits(u32::from_le_bytes(head.as_chunks().0[index]));
    let position = Position::from_sets(Side::Black, set(0), set(1), set(2)).ok()?;
    let moves;
    (moves, *body) = rest.split_at_checked(3 * usize::from(head[12]))?;
    let read_move = |&[place, low, high]: &[u8; 3]| {
        let value = i16::from_le_bytes([low, high]);
        (usize::from(place) < position.count_moves() && i32::from(value).abs() <= WIN)
            .then_some((place, value))
    };
    Some((position, moves.as_chunks().0.iter().map(read_move).collect::<Option<_>>()?))
}
