//! The opening book.

mod choice;
mod entry;
mod file;
mod growth;

use std::{
    collections::BTreeMap,
    io,
    path::Path,
    sync::{Arc, LazyLock},
};

pub use choice::BookChoice;
use tammi_core::{Move, Position};

use self::entry::{Entry, moves_in_file_order, with_black_to_move};
use crate::{FileError, Score};

/// Moves this close to the best are as good as it, for all that the analysis can tell: two hundredths of a man.
const MARGIN: i32 = 8;

#[cfg(not(target_family = "wasm"))]
const BUILT_IN: &[u8] = include_bytes!("../../data/book.bin");
#[cfg(target_family = "wasm")]
const BUILT_IN: &[u8] = include_bytes!("../../data/book-small.bin");

/// Positions that have been analysed beforehand, each with its best few moves. Clones share them until changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book(Arc<BTreeMap<Position, Entry>>);

/// A move that a book has analysed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookMove {
    mv: Move,
    score: Score,
    depth: u8,
    is_sound: bool,
}

impl BookMove {
    /// The move.
    pub fn mv(self) -> Move {
        self.mv
    }

    /// Its worth to the side that makes it.
    pub fn score(self) -> Score {
        self.score
    }

    /// How many plies ahead that score comes from: along the book's best line, and then in the search at its end.
    /// A book of the first format does not say.
    pub fn depth(self) -> Option<u32> {
        (self.depth > 0).then_some(self.depth.into())
    }

    /// Whether it is the best move, or as good as it.
    pub fn is_sound(self) -> bool {
        self.is_sound
    }
}

impl Book {
    /// A book with no positions.
    pub fn new() -> Self {
        Self::default()
    }

    /// The book that comes with the engine. In WebAssembly, which has to be downloaded, it is only the most wanted part.
    pub fn built_in() -> Self {
        static BOOK: LazyLock<Book> =
            LazyLock::new(|| Book::from_bytes(BUILT_IN).expect("the built-in book is sound"));
        BOOK.clone()
    }

    /// Reads a book file.
    ///
    /// # Errors
    /// If it cannot be read. If it is not a book, or is newer or damaged, the error holds a [`FileError`].
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let bytes = file::read(path.as_ref())?;
        Self::from_bytes(&bytes).map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))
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
        self.look_up(position).into_iter().filter(|it| it.is_sound).map(BookMove::mv).collect()
    }

    /// Every move that has been analysed in a position, best first.
    pub fn scores(&self, position: &Position) -> Vec<(Move, Score)> {
        self.look_up(position).into_iter().map(|it| (it.mv, it.score)).collect()
    }

    /// The same, with all that is known of each.
    pub fn look_up(&self, position: &Position) -> Vec<BookMove> {
        let Some(entry) = self.entry(position) else { return Vec::new() };
        let legal = moves_in_file_order(position);
        let known = entry.moves.iter().map(|it| BookMove {
            mv: legal[usize::from(it.place)],
            score: Score(it.value.into()),
            depth: it.depth,
            is_sound: i32::from(it.value) >= i32::from(entry.moves[0].value) - MARGIN,
        });
        known.collect()
    }

    /// Replaces what the book has for a position. Moves that are not legal there are left out.
    pub fn insert(&mut self, position: &Position, scores: &[(Move, Score)]) {
        self.put(position, Entry::new(position, scores, 0, 0));
    }

    /// The contents of a book file.
    pub fn to_bytes(&self) -> Vec<u8> {
        file::write(&self.0)
    }

    /// Reads the contents of a book file.
    ///
    /// # Errors
    /// If it is not such a file, or is newer or damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        file::parse(bytes).map(Arc::new).map(Self)
    }

    /// Whether the book knows a position, and well enough to stand in for a search of so many nodes.
    #[doc(hidden)]
    pub fn outweighs(&self, position: &Position, nodes: u64) -> bool {
        // The lines that the book has beyond the position count for something too.
        self.entry(position).is_some_and(|it| it.is_thorough() || 2 * it.nodes() >= nodes)
    }

    fn entry(&self, position: &Position) -> Option<&Entry> {
        self.0.get(&with_black_to_move(position))
    }

    fn put(&mut self, position: &Position, entry: Entry) {
        Arc::make_mut(&mut self.0).insert(with_black_to_move(position), entry);
    }
}
