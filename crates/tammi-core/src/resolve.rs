//! The one place where written or clicked squares become a move, or a reason why not.

use alloc::vec::Vec;

use crate::{Direction, Move, MoveError, Path, Position, Square, SquareSet};

impl Position {
    /// The legal move that the text names. See [`Path`] for the spellings.
    ///
    /// # Errors
    /// Says why the text is not a legal move here.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        self.resolve(&text.parse()?)
    }

    /// The legal move with this full path or, failing that, the only one with these ends that passes through
    /// the other squares in order.
    ///
    /// # Errors
    /// Says why no move fits, or lists the moves if several do.
    pub fn resolve(&self, path: &Path) -> Result<Move, MoveError> {
        let (mut exact, mut fitting, mut count) = (None, None, 0);
        self.for_each_move(|mv| match fit(mv, path) {
            Fit::Exact => exact = Some(mv),
            Fit::Shortened => (fitting, count) = (Some(mv), count + 1),
            Fit::No => {}
        });
        match (exact, fitting) {
            (Some(mv), _) => Ok(mv),
            (None, Some(mv)) if count == 1 => Ok(mv),
            (None, Some(_)) => {
                Err(MoveError::Ambiguous { moves: self.moves_where(|mv| fit(mv, path) != Fit::No) })
            }
            (None, None) => Err(self.refusal(path)),
        }
    }

    /// Where a piece that has come along this path can land next, for entering a move hop by hop.
    /// It is empty once the path is a whole move, and for a path that starts none.
    pub fn next_landings(&self, path: &Path) -> SquareSet {
        let mut landings = SquareSet::EMPTY;
        self.for_each_move(|mv| landings |= landings_after(mv, path));
        landings
    }

    /// The chosen legal moves, in the order of their paths.
    fn moves_where(&self, wanted: impl Fn(Move) -> bool) -> Vec<Move> {
        self.sorted_moves().into_iter().filter(|&mv| wanted(mv)).collect()
    }

    /// Why a path that is no legal move is not one.
    pub(crate) fn refusal(&self, path: &Path) -> MoveError {
        let square = path.start();
        if let Some(outcome) = self.outcome() {
            return MoveError::GameOver { outcome };
        }
        match self.piece_at(square) {
            None => return MoveError::EmptySquare { square },
            Some(piece) if piece.side() != self.turn => {
                return MoveError::NotYourPiece { square, turn: self.turn };
            }
            Some(_) => {}
        }
        if self.has_capture() && (path.len() == 1 || !self.movable().contains(square)) {
            return self.must_capture();
        }
        if let Some(error) = self.unfinished_jump(path) {
            return error;
        }

        // Blame the first hop that no legal move makes.
        let mut sound = Path::from(square);
        for &to in &path[1..] {
            match sound.then(to) {
                Some(longer) if self.next_landings(&sound).contains(to) => sound = longer,
                _ => return self.bad_hop(&sound, to),
            }
        }
        MoveError::Unreachable { from: square, to: path.end() }
    }

    fn must_capture(&self) -> MoveError {
        MoveError::MustCapture { captures: self.moves_where(|_| true) }
    }

    /// The refusal of a path, full or shortened, that stops on the way along a longer jump.
    fn unfinished_jump(&self, path: &Path) -> Option<MoveError> {
        let moves = self.moves_where(|mv| {
            let mut stops_short = false;
            mv.for_each_route(|route| {
                stops_short |= route.start() == path.start()
                    && passes_through(&route[..route.len() - 1], path);
            });
            stops_short && path.len() > 1
        });
        (!moves.is_empty()).then(|| MoveError::JumpMustGoOn { at: path.end(), moves })
    }

    /// Why a piece that has come along `sound` cannot go on to `to`.
    fn bad_hop(&self, sound: &Path, to: Square) -> MoveError {
        let (from, is_man) = (sound.end(), !self.kings.contains(sound.start()));
        let under_way = sound.len() > 1;
        if under_way && !self.has_capture() {
            return MoveError::MoveIsOver { at: from };
        }
        if under_way && is_man && self.turn.king_row().contains(from) {
            return MoveError::CrowningEndsMove { at: from };
        }
        let step =
            Direction::ALL.into_iter().find(|&direction| from.neighbour(direction) == Some(to));
        let jump = Direction::ALL.into_iter().find_map(|direction| {
            from.hop(direction).filter(|hop| hop.1 == to).map(|(over, _)| (direction, over))
        });
        let direction = step.or(jump.map(|(direction, _)| direction));

        if is_man
            && direction
                .is_some_and(|direction| !Direction::forward(self.turn).contains(&direction))
        {
            MoveError::Backwards { from, to }
        } else if under_way && self.next_landings(sound).is_empty() {
            MoveError::MoveIsOver { at: from }
        } else if self.has_capture() && jump.is_none() {
            self.unfinished_jump(sound).unwrap_or_else(|| self.must_capture())
        } else if direction.is_some() && to != sound.start() && self.occupied().contains(to) {
            MoveError::Occupied { square: to }
        } else if let Some((_, over)) = jump {
            if self.own.contains(over) {
                MoveError::OwnPieceJumped { over }
            } else {
                MoveError::NothingToJump { over }
            }
        } else {
            MoveError::Unreachable { from, to }
        }
    }
}

#[derive(PartialEq)]
enum Fit {
    No,
    Shortened,
    Exact,
}

fn fit(mv: Move, path: &Path) -> Fit {
    if (mv.from(), mv.to()) != (path.start(), path.end()) || path.len() == 1 {
        return Fit::No;
    }
    if path.len() == 2 {
        return if mv.captured().len() <= 1 { Fit::Exact } else { Fit::Shortened };
    }
    let mut fit = Fit::No;
    mv.for_each_route(|route| {
        if route == path {
            fit = Fit::Exact;
        } else if fit == Fit::No && passes_through(route, path) {
            fit = Fit::Shortened;
        }
    });
    fit
}

/// Whether the route has all these squares in this order.
fn passes_through(route: &[Square], squares: &[Square]) -> bool {
    let mut route = route.iter();
    squares.iter().all(|square| route.any(|landing| landing == square))
}

fn landings_after(mv: Move, path: &Path) -> SquareSet {
    let mut landings = SquareSet::EMPTY;
    if mv.from() == path.start() {
        mv.for_each_route(|route| {
            if let Some([next, ..]) = route.strip_prefix(&**path) {
                landings |= (*next).into();
            }
        });
    }
    landings
}
