//! What an opponent plays, for one who prepares lines against them.

use tammi_core::{Game, Move, Position, Side};

use crate::{Error, Library, Query};

/// The moves of a library's games, or of one player's, asked for line after line. The first failure is kept for the end.
#[derive(Debug, Default)]
pub struct Replies {
    library: Option<Library>,
    among: Query,
    failure: Option<Error>,
}

/// What a library has of a player. Unless they are found, the replies are everybody's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// No game with that side.
    Unknown,
    /// Some games, but none that comes to the position.
    NeverThere,
    /// Games to take the replies from.
    Found,
}

impl Replies {
    /// Those of all the games. The default has no library, and so no moves.
    pub fn new(library: Library) -> Self {
        Self { library: Some(library), ..Self::default() }
    }

    /// Keeps to the games in which a player has had this side, if any of them has come to `position`.
    pub fn keep_to(&mut self, side: Side, name: &str, position: Option<Position>) -> Opponent {
        let theirs = Query::new().player_of(side, name);
        let mut has_any = |query: &Query| self.ask(|library| library.count(query)) > 0;
        let found = if !has_any(&theirs) {
            Opponent::Unknown
        } else if position.is_some_and(|it| !has_any(&theirs.clone().position(it))) {
            Opponent::NeverThere
        } else {
            Opponent::Found
        };
        self.among = if found == Opponent::Found { theirs } else { Query::new() };
        found
    }

    /// Whether there is a library to look in.
    pub fn has_library(&self) -> bool {
        self.library.is_some()
    }

    /// The moves that were played at the end of a line, each with its number of games.
    pub fn after(&mut self, line: &Game) -> Vec<(Move, u64)> {
        let among = self.among.clone();
        let moves = self.ask(|library| Ok(library.explore_among(line, &among)?.moves));
        moves.iter().map(|it| (it.mv, it.tally.games)).collect()
    }

    /// Ends the asking.
    ///
    /// # Errors
    /// Fails if the file was damaged or could not be read, so that some answers were empty.
    pub fn finish(self) -> Result<(), Error> {
        self.failure.map_or(Ok(()), Err)
    }

    fn ask<T: Default>(&mut self, question: impl FnOnce(&Library) -> Result<T, Error>) -> T {
        let answer = self.library.as_ref().map_or_else(|| Ok(T::default()), question);
        answer.unwrap_or_else(|error| {
            self.failure.get_or_insert(error);
            T::default()
        })
    }
}
