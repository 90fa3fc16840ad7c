//! A position being set up, which may be impossible for now.

use tammi_core::{FenError, Piece, Position, Setup, SetupError, Side, Square, SquareSet};

use crate::board::Gesture;

#[derive(Debug)]
pub(super) struct Draft {
    setup: Setup,
    /// What a click puts on a square.
    pub(super) brush: Option<Piece>,
    /// The position as text, as typed.
    pub(super) fen: String,
    fen_error: Option<FenError>,
}

impl Draft {
    pub(super) fn new(setup: Setup) -> Self {
        Self {
            setup,
            brush: Some(Piece::man(Side::Black)),
            fen: setup.to_string(),
            fen_error: None,
        }
    }

    pub(super) fn setup(&self) -> Setup {
        self.setup
    }

    pub(super) fn replace(&mut self, setup: Setup) {
        *self = Self { brush: self.brush, ..Self::new(setup) };
    }

    /// Takes up what has been typed, if it can be read.
    pub(super) fn read_fen(&mut self) {
        self.fen_error = self.fen.parse().map(|setup| self.setup = setup).err();
    }

    pub(super) fn handle(&mut self, gesture: Gesture) {
        let mut setup = self.setup;
        match gesture {
            Gesture::Choose(square) => {
                setup
                    .set(square, self.brush.filter(|&piece| setup.piece_at(square) != Some(piece)));
            }
            Gesture::Clear(square) => setup.set(square, None),
            Gesture::Drop { from, to } if setup.piece_at(from).is_some() => {
                setup.set(to, setup.piece_at(from));
                setup.set(from, None);
            }
            _ => return,
        }
        self.replace(setup);
    }

    /// The position, or what is wrong with it.
    pub(super) fn position(&self) -> Result<Position, FenError> {
        self.fen_error.clone().map_or_else(|| Ok(Position::try_from(self.setup)?), Err)
    }

    /// The squares that make the position impossible.
    pub(super) fn at_fault(&self) -> SquareSet {
        let uncrowned = |&square: &Square| {
            let mut alone = Setup::new(self.setup.turn());
            alone.set(square, self.setup.piece_at(square));
            matches!(Position::try_from(alone), Err(SetupError::UncrownedMan { .. }))
        };
        Square::all().filter(uncrowned).collect()
    }
}
