//! Setting up a position.

use tammi_core::{FenError, Piece, Position, Setup, SetupError, Square, SquareSet};

/// A position being set up, by squares or as text. It may be impossible for now.
#[derive(Clone, Debug)]
pub struct Draft {
    setup: Setup,
    fen: String,
    fen_error: Option<FenError>,
}

impl Draft {
    /// Begins with these pieces.
    pub fn new(setup: Setup) -> Self {
        Self { setup, fen: setup.to_string(), fen_error: None }
    }

    /// The pieces as they stand.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The position as text, as it was typed.
    pub fn fen(&self) -> &str {
        &self.fen
    }

    /// Takes up what has been typed. The pieces stay where they are until it can be read.
    pub fn set_fen(&mut self, fen: String) {
        self.fen_error = fen.parse().map(|setup| self.setup = setup).err();
        self.fen = fen;
    }

    /// Puts a piece on a square, or clears it if there is no piece to put or the same one stands there.
    pub fn put(&mut self, square: Square, piece: Option<Piece>) {
        self.setup.set(square, piece.filter(|&piece| self.setup.piece_at(square) != Some(piece)));
        *self = Self::new(self.setup);
    }

    /// Carries the piece on one square, if there is one, to another.
    pub fn carry(&mut self, from: Square, to: Square) {
        if let Some(piece) = self.setup.piece_at(from) {
            self.setup.set(from, None);
            self.setup.set(to, Some(piece));
            *self = Self::new(self.setup);
        }
    }

    /// The position.
    ///
    /// # Errors
    /// Says what is wrong with it.
    pub fn position(&self) -> Result<Position, FenError> {
        self.fen_error.clone().map_or_else(|| Ok(Position::try_from(self.setup)?), Err)
    }

    /// The squares that make the position impossible.
    pub fn at_fault(&self) -> SquareSet {
        let uncrowned = |&square: &Square| {
            let mut alone = Setup::new(self.setup.turn());
            alone.set(square, self.setup.piece_at(square));
            matches!(Position::try_from(alone), Err(SetupError::UncrownedMan { .. }))
        };
        Square::all().filter(uncrowned).collect()
    }
}
