//! Entering a move one square at a time.

use tammi_core::{Move, MoveError, Path, Position, Square, SquareSet};

/// Why a try at the board came to nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Refusal {
    Rule(MoveError),
    /// The piece on this square has nowhere to go.
    Blocked(Square),
    LightSquare,
}

/// What choosing a square did.
#[derive(Debug, PartialEq)]
pub(crate) enum Step {
    /// A piece was picked up or put down.
    Selected,
    /// The piece made one hop of a longer jump, and has come along this path.
    Hopped(Path),
    /// The move is whole. The path is the way it goes, which round a ring is the player's choice.
    Moved(Move, Path),
    Refused(Refusal),
}

/// The piece in hand, and the squares that it has landed on so far.
#[derive(Debug, Default)]
pub(crate) struct Entry {
    path: Option<Path>,
}

impl Entry {
    pub(crate) fn path(&self) -> Option<Path> {
        self.path
    }

    pub(crate) fn cancel(&mut self) {
        self.path = None;
    }

    /// Where the piece in hand can land next.
    pub(crate) fn landings(&self, position: &Position) -> SquareSet {
        self.path.map_or(SquareSet::EMPTY, |path| position.next_landings(&path))
    }

    /// The farther squares that finish a multiple jump at one stroke.
    pub(crate) fn ends(&self, position: &Position) -> SquareSet {
        let Some(path) = self.path else { return SquareSet::EMPTY };
        let ends = position.legal_moves().into_iter().map(Move::to);
        let sure = |&end: &Square| path.then(end).is_some_and(|to| position.resolve(&to).is_ok());
        ends.filter(sure).collect::<SquareSet>() - self.landings(position)
    }

    /// A click, which picks a piece up, puts it down or sends it somewhere.
    pub(crate) fn choose(&mut self, position: &Position, square: Square) -> Step {
        let Some(path) = self.path else { return self.lift(position, square) };
        let own = position.pieces(position.turn()).contains(square);
        let goes_there = (self.landings(position) | self.ends(position)).contains(square);
        if goes_there || (!own && square != path.end()) {
            self.land(position, square)
        } else if square == path.start() {
            self.cancel();
            Step::Selected
        } else {
            self.lift(position, square)
        }
    }

    /// Picks up the piece on a square, unless it is in hand already.
    pub(crate) fn lift(&mut self, position: &Position, square: Square) -> Step {
        if self.path.is_some_and(|path| path.end() == square) {
            return Step::Selected;
        }
        self.path = position.movable().contains(square).then(|| square.into());
        if self.path.is_some() {
            return Step::Selected;
        }
        Step::Refused(match position.resolve(&square.into()) {
            Ok(_) | Err(MoveError::Unreachable { .. }) => Refusal::Blocked(square),
            Err(error) => Refusal::Rule(error),
        })
    }

    /// Sends the piece in hand to a square. If it may not go there, it stays in hand.
    pub(crate) fn land(&mut self, position: &Position, square: Square) -> Step {
        let Some(path) = self.path.and_then(|path| path.then(square)) else {
            return Step::Selected;
        };
        let is_hop = self.landings(position).contains(square);
        if is_hop && !position.next_landings(&path).is_empty() {
            self.path = Some(path);
            return Step::Hopped(path);
        }
        match position.resolve(&path) {
            Ok(mv) => {
                self.cancel();
                Step::Moved(mv, if is_hop { path } else { mv.path() })
            }
            Err(error) => Step::Refused(Refusal::Rule(error)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clicks(fen: &str, squares: &[u8]) -> Step {
        let (position, mut entry) = (fen.parse().unwrap(), Entry::default());
        let steps = squares.iter().map(|&n| entry.choose(&position, Square::new(n).unwrap()));
        steps.reduce(|_, step| step).unwrap()
    }

    fn path_of(step: Step) -> String {
        match step {
            Step::Moved(_, path) => path.to_string(),
            other => panic!("no move was made: {other:?}"),
        }
    }

    #[test]
    fn a_jump_with_one_route_is_entered_by_its_end() {
        assert_eq!(path_of(clicks("B:W6,14:B2", &[2, 18])), "2-9-18");
    }

    #[test]
    fn a_king_goes_round_a_ring_the_way_it_is_led() {
        let ring = "B:W6,7,14,15:BK2";
        assert_eq!(path_of(clicks(ring, &[2, 11, 18, 9, 2])), "2-11-18-9-2");
        assert_eq!(path_of(clicks(ring, &[2, 9, 18, 11, 2])), "2-9-18-11-2");
    }

    #[test]
    fn choosing_another_piece_changes_hands() {
        assert_eq!(path_of(clicks("B:W32:B9,11", &[9, 11, 15])), "11-15");
    }

    #[test]
    fn a_piece_stays_in_hand_after_a_refusal() {
        assert_eq!(path_of(clicks("B:W32:B11", &[11, 7, 15])), "11-15");
    }

    #[test]
    fn a_piece_with_nowhere_to_go_is_said_to_be_blocked() {
        let square = Square::new(4).unwrap();
        assert_eq!(clicks("B:W32:B4,8", &[4]), Step::Refused(Refusal::Blocked(square)));
    }
}
