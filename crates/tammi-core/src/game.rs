//! A line of play, and the draw rules that depend on it.

use alloc::{vec, vec::Vec};

use crate::{Ending, Move, MoveError, Outcome, Position};

/// A start position and the moves played from it.
///
/// ```
/// use tammi_core::{Ending, Game};
///
/// let mut game = Game::from_position("B:WK32:BK1".parse()?);
/// for text in ["1-5", "32-28", "5-1", "28-32"].repeat(2) {
///     game.play(text)?;
/// }
/// assert_eq!(game.outcome().map(|outcome| outcome.ending()), Some(Ending::Repetition));
/// game.undo();
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// One more than there are moves.
    positions: Vec<Position>,
    /// The 40-move count in each position.
    quiet_plies: Vec<usize>,
    moves: Vec<Move>,
}

impl Game {
    /// How many plies in a row with no capture and no move of a man make a draw.
    pub const QUIET_PLIES_TO_DRAW: usize = 80;

    /// A game from the usual start.
    pub fn new() -> Self {
        Self::from_position(Position::START)
    }

    /// A game from any position.
    pub fn from_position(start: Position) -> Self {
        Self { positions: vec![start], quiet_plies: vec![0], moves: Vec::new() }
    }

    /// Where the game began.
    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// Where it stands now.
    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The plies since the last capture or move of a man.
    pub fn quiet_plies(&self) -> usize {
        self.quiet_plies[self.moves.len()]
    }

    /// Plays the move that the text names. See [`Path`](crate::Path) for the spellings.
    ///
    /// # Errors
    /// Says why the move is refused, and leaves the game as it was.
    pub fn play(&mut self, text: &str) -> Result<Move, MoveError> {
        self.must_go_on()?;
        let mv = self.position().parse_move(text)?;
        self.push(mv).map(|()| mv)
    }

    /// Plays a move.
    ///
    /// # Errors
    /// Says why the move is refused, and leaves the game as it was.
    pub fn play_move(&mut self, mv: Move) -> Result<(), MoveError> {
        self.must_go_on()?;
        self.push(mv)
    }

    /// Adds a move from a record. Over the board a draw by repetition or by the 40-move rule has to be
    /// claimed, so unlike [`play_move`](Self::play_move) this goes on past one.
    ///
    /// # Errors
    /// Says why the move is not legal, and leaves the game as it was.
    pub fn push(&mut self, mv: Move) -> Result<(), MoveError> {
        let before = self.position();
        self.positions.push(before.play(mv)?);
        self.quiet_plies.push(if before.is_quiet(mv) { self.quiet_plies() + 1 } else { 0 });
        self.moves.push(mv);
        Ok(())
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        self.quiet_plies.pop();
        Some(mv)
    }

    /// How the game has ended on the board, if it has. A win outranks a draw that falls on the same move.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome().or_else(|| {
            if self.quiet_plies() >= Self::QUIET_PLIES_TO_DRAW {
                return Some(Outcome::draw(Ending::FortyMoves));
            }
            let reversible = self.positions.iter().rev().take(self.quiet_plies() + 1);
            let times = reversible.filter(|&&earlier| earlier == self.position()).count();
            (times >= 3).then_some(Outcome::draw(Ending::Repetition))
        })
    }

    fn must_go_on(&self) -> Result<(), MoveError> {
        self.outcome().map_or(Ok(()), |outcome| Err(MoveError::GameOver { outcome }))
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}
