//! Entering a move one square at a time.

use tammi_coach::Pointers;
use tammi_core::{Move, MoveError, Path, Position, Square, SquareSet};
use tammi_session::HouseRule;

/// Why a try at the board came to nothing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Objection {
    /// The rules forbid it, or it could be one of several routes.
    Rule(MoveError),
    /// The piece on this square has nowhere to go.
    Blocked(Square),
    /// The square is a light one.
    LightSquare,
}

/// What choosing a square did.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub enum Step {
    /// A piece was picked up or put down.
    Selected,
    /// The piece made one hop of a longer jump, and has come along this path.
    Hopped(Path),
    /// The move is whole. The path is the way it goes, which round a ring is the player's choice.
    Moved(Move, Path),
    /// Nothing moved, and [`Entry::objection`] says why.
    Refused,
}

/// The piece in hand, and the squares that it has landed on so far. Cancel it when the position changes.
#[derive(Clone, Debug, Default)]
pub struct Entry {
    path: Option<Path>,
    objection: Option<Objection>,
    /// The player's piece that could not be picked up, if that is the objection.
    refused: Option<Square>,
    /// The rule of another game that the last try fits, and the moves that this one allows in its place.
    custom: Option<(HouseRule, Vec<Move>)>,
}

impl Entry {
    /// The square where the piece in hand began, and those that it has landed on.
    pub fn path(&self) -> Option<Path> {
        self.path
    }

    /// Why the last try was refused.
    pub fn objection(&self) -> Option<&Objection> {
        self.objection.as_ref()
    }

    /// The rule of another kind of checkers that would have allowed the last try.
    pub fn house_rule(&self) -> Option<HouseRule> {
        self.custom.as_ref().map(|(rule, _)| *rule)
    }

    /// Arrows for what this game allows, if the last try was by a house rule.
    pub fn pointers(&self) -> Pointers {
        Pointers::choices(self.custom.iter().flat_map(|(_, moves)| moves).copied())
    }

    /// Puts the piece back, and forgets any objection.
    pub fn cancel(&mut self) {
        *self = Self::default();
    }

    /// Where the piece in hand can land next.
    pub fn landings(&self, position: &Position) -> SquareSet {
        self.path.map_or(SquareSet::EMPTY, |path| position.next_landings(&path))
    }

    /// The farther squares that finish a multiple jump at one stroke.
    pub fn ends(&self, position: &Position) -> SquareSet {
        let Some(path) = self.path else { return SquareSet::EMPTY };
        let ends = position.legal_moves().into_iter().map(Move::to);
        let sure = |&end: &Square| path.then(end).is_some_and(|to| position.resolve(&to).is_ok());
        ends.filter(sure).collect::<SquareSet>() - self.landings(position)
    }

    /// A click, which picks a piece up, puts it down or sends it somewhere.
    pub fn choose(&mut self, position: &Position, square: Square) -> Step {
        let Some(path) = self.path else {
            let meant = self.refused.and_then(|from| Path::from(from).then(square));
            let step = self.lift(position, square);
            if let Some(meant) = meant.filter(|_| position.empty().contains(square)) {
                self.note_custom(position, &meant);
            }
            return step;
        };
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

    /// The start of a drag. It picks up the piece on a square, unless that is in hand already.
    pub fn lift(&mut self, position: &Position, square: Square) -> Step {
        if self.path.is_none_or(|path| path.end() != square) {
            self.path = position.movable().contains(square).then(|| square.into());
        }
        if self.path.is_some() {
            *self = Self { path: self.path, ..Self::default() };
            return Step::Selected;
        }
        let is_own = position.pieces(position.turn()).contains(square);
        self.refused = is_own.then_some(square).or(self.refused);
        let objection = match position.resolve(&square.into()) {
            Ok(_) | Err(MoveError::Unreachable { .. }) => Objection::Blocked(square),
            Err(error) => Objection::Rule(error),
        };
        self.refuse(objection, !is_own)
    }

    /// The end of a drag. It sends the piece in hand to a square; if it may not go there, it stays in hand.
    pub fn land(&mut self, position: &Position, square: Square) -> Step {
        let Some(path) = self.path.and_then(|path| path.then(square)) else {
            return Step::Selected;
        };
        let is_hop = self.landings(position).contains(square);
        if is_hop && !position.next_landings(&path).is_empty() {
            *self = Self { path: Some(path), ..Self::default() };
            return Step::Hopped(path);
        }
        match position.resolve(&path) {
            Ok(mv) => {
                self.cancel();
                Step::Moved(mv, if is_hop { path } else { mv.path() })
            }
            Err(error) => {
                self.refuse(Objection::Rule(error), false);
                self.note_custom(position, &path);
                Step::Refused
            }
        }
    }

    /// A drop of a piece that could not be picked up, which may show what the player had in mind.
    pub fn drop_refused(&mut self, position: &Position, square: Square) -> Step {
        if let Some(meant) = self.refused.and_then(|from| Path::from(from).then(square)) {
            self.note_custom(position, &meant);
        }
        Step::Refused
    }

    fn note_custom(&mut self, position: &Position, tried: &Path) {
        let rule = HouseRule::behind(position, tried);
        self.custom = rule.map(|rule| (rule, HouseRule::instead(position, tried)));
        if let Some(error) = rule.and(position.resolve(tried).err()) {
            self.objection = Some(Objection::Rule(error));
        }
    }

    /// Puts the piece back, and gives the reason why a move that was typed instead is refused.
    pub fn object(&mut self, position: &Position, typed: &str, error: MoveError) {
        *self = Self { objection: Some(Objection::Rule(error)), ..Self::default() };
        if let Ok(tried) = typed.parse() {
            self.note_custom(position, &tried);
        }
    }

    /// A click or a drop on a light square.
    pub fn miss(&mut self) -> Step {
        self.refuse(Objection::LightSquare, self.path.is_none())
    }

    /// Whoever has been refused a piece goes on to click where it was to go, and the reason is still the first one.
    fn refuse(&mut self, objection: Objection, is_destination: bool) -> Step {
        let was_refused_a_piece = matches!(
            self.objection,
            Some(Objection::Blocked(_) | Objection::Rule(MoveError::MustCapture { .. }))
        );
        if !(is_destination && was_refused_a_piece) {
            (self.objection, self.custom) = (Some(objection), None);
        }
        Step::Refused
    }
}
