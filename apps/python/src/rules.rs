//! Moves, positions and games.

use std::{collections::BTreeMap, fmt};

use pyo3::{
    exceptions::{PyIndexError, PyTypeError, PyValueError},
    prelude::*,
    types::{PyString, PyTuple},
};
use tammi_core::{self as rules, Direction, Side, Square};
use tammi_diagram::{Diagram, Style};
use tammi_pdn::GameResult;

use crate::bridge::{FenError, MoveError, Reduced, raise, result, within};

const USUAL_SIZE: u16 = 360;

/// A move. `Move("2x9x18")` makes one from its full path.
#[pyclass(module = "tammi", frozen, eq, hash, str, from_py_object)]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Move(pub(crate) rules::Move);

#[pymethods]
impl Move {
    #[new]
    fn new(text: &str) -> PyResult<Self> {
        serde_json::from_value(text.into()).map(Self).map_err(raise::<MoveError>)
    }

    /// The square that the piece leaves, and each that it lands on.
    #[getter]
    fn path<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.path().iter().map(|square| square.number()))
    }

    /// The squares of the pieces that it takes, lowest first.
    #[getter]
    fn captured<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.captured().iter().map(Square::number))
    }

    fn __repr__(&self) -> String {
        format!("Move('{self}')")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (String,)> {
        (py.get_type::<Self>(), (self.to_string(),))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The pieces and the side to move, from FEN or else as a game starts. It never changes.
#[pyclass(module = "tammi", frozen, eq, hash)]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Position(pub(crate) rules::Position);

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (fen=None))]
    fn new(fen: Option<&str>) -> PyResult<Self> {
        fen.map_or(Ok(rules::Position::START), str::parse).map(Self).map_err(raise::<FenError>)
    }

    /// The side to move: "black" or "white".
    #[getter]
    fn turn(&self) -> &'static str {
        name_of(self.0.turn())
    }

    /// The position as canonical FEN.
    fn fen(&self) -> String {
        self.0.to_string()
    }

    /// The piece on each occupied square: "b" or "w" for a man, and "B" or "W" for a king.
    fn pieces(&self) -> BTreeMap<u8, char> {
        let letter = |piece: rules::Piece| {
            [['b', 'B'], ['w', 'W']][piece.side().index()][usize::from(piece.is_king())]
        };
        Square::all().filter_map(|it| Some((it.number(), letter(self.0.piece_at(it)?)))).collect()
    }

    /// The legal moves, in order of their squares.
    fn legal_moves(&self) -> Vec<Move> {
        self.0.sorted_moves().into_iter().map(Move).collect()
    }

    /// The position after a move.
    fn after(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(self.0.play_unchecked(legal_move(self.0, r#move)?)))
    }

    /// The actions that make a move in a `Batch`, one for each hop.
    fn actions(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Vec<usize>> {
        let path = legal_move(self.0, r#move)?.path();
        Ok(path.array_windows().map(|&[from, to]| action(self.0.turn(), from, to)).collect())
    }

    /// A picture of the board, with an arrow for each of some moves.
    #[pyo3(signature = (*, size=360, bottom="black", numbers=true, arrows=None))]
    fn svg(
        &self,
        size: i64,
        bottom: &str,
        numbers: bool,
        arrows: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<String> {
        let side = Side::BOTH.into_iter().find(|&side| name_of(side) == bottom);
        let side = side.ok_or_else(|| {
            raise::<PyValueError>(format!("bottom must be 'black' or 'white', not '{bottom}'"))
        })?;
        let size = within("size", size, Style::SIZES)?;
        let style = Style::default().size(size).seen_by(side).numbers(numbers);
        let mut diagram = Diagram::new(self.0, style);
        for arrow in arrows.map(PyAnyMethods::try_iter).transpose()?.into_iter().flatten() {
            diagram = diagram.arrow(arrow?.extract::<Move>()?.0.path().iter().copied());
        }
        Ok(diagram.to_svg())
    }

    fn _repr_svg_(&self) -> String {
        usual_diagram(self.0).to_svg()
    }

    fn __str__(&self) -> String {
        self.fen()
    }

    fn __repr__(&self) -> String {
        format!("Position('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (String,)> {
        (py.get_type::<Self>(), (self.fen(),))
    }
}

/// A position and the moves that led to it, which decide draws by repetition and by the 40-move rule.
#[pyclass(module = "tammi", eq)]
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Game(pub(crate) rules::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (start=None, moves=None))]
    fn new(start: Option<&Bound<'_, PyAny>>, moves: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let start = start.map(game_of).transpose()?.unwrap_or_default().position();
        let mut game = rules::Game::from_position(start);
        if moves.is_some_and(|moves| moves.is_instance_of::<PyString>()) {
            return Err(raise::<PyTypeError>("moves must be a list, such as text.split()"));
        }
        for mv in moves.map(PyAnyMethods::try_iter).transpose()?.into_iter().flatten() {
            // A recorded game may go on past a draw that nobody claimed.
            game.push(legal_move(game.position(), &mv?)?).map_err(raise::<MoveError>)?;
        }
        Ok(Self(game))
    }

    /// The position before the first move.
    #[getter]
    fn start(&self) -> Position {
        Position(self.0.start())
    }

    /// The position now.
    #[getter]
    fn position(&self) -> Position {
        Position(self.0.position())
    }

    /// The side to move: "black" or "white".
    #[getter]
    fn turn(&self) -> &'static str {
        self.position().turn()
    }

    /// The moves so far.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple_of(py, self.0.moves())
    }

    /// The position now, as canonical FEN.
    fn fen(&self) -> String {
        self.position().fen()
    }

    /// The legal moves, in order of their squares. There are none once the game is over.
    fn legal_moves(&self) -> Vec<Move> {
        if self.0.outcome().is_some() { Vec::new() } else { self.position().legal_moves() }
    }

    /// Plays a move, or text such as "11-15" or "2x18", and returns it.
    fn play(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<Move> {
        let played = match r#move.cast::<Move>() {
            Ok(mv) => self.0.play_move(mv.get().0).map(|()| mv.get().0),
            Err(_) => self.0.play(r#move.extract()?),
        };
        played.map(Move).map_err(raise::<MoveError>)
    }

    /// Takes back the last move, and returns it.
    fn undo(&mut self) -> PyResult<Move> {
        self.0.undo().map(Move).ok_or_else(|| raise::<PyIndexError>("there is no move to undo"))
    }

    /// How the game has ended, or None while it goes on.
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Some(outcome) = self.0.outcome() else { return Ok(None) };
        let ending = serde_json::json!(outcome.ending());
        let (winner, score) = (outcome.winner().map(name_of), GameResult::from(outcome).as_str());
        result(py, "Outcome", (winner, ending.as_str(), score)).map(Some)
    }

    /// A game of its own with the same moves.
    fn copy(&self) -> Self {
        self.clone()
    }

    fn _repr_svg_(&self) -> String {
        let last = self.0.moves().last().map_or(Vec::new(), |mv| mv.path().to_vec());
        usual_diagram(self.0.position()).highlight(last).to_svg()
    }

    fn __repr__(&self) -> String {
        let moves: Vec<_> = self.0.moves().iter().map(|mv| format!("'{mv}'")).collect();
        format!("Game('{}', [{}])", self.0.start(), moves.join(", "))
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<Reduced<'py, (Position, Bound<'py, PyTuple>)>> {
        Ok((py.get_type::<Self>(), (self.start(), self.moves(py)?)))
    }
}

fn usual_diagram(position: rules::Position) -> Diagram {
    Diagram::new(position, Style::default().size(USUAL_SIZE).seen_by(Side::Black).numbers(true))
}

fn name_of(side: Side) -> &'static str {
    ["black", "white"][side.index()]
}

pub(crate) fn tuple_of<'py>(
    py: Python<'py>,
    moves: &[rules::Move],
) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, moves.iter().copied().map(Move))
}

/// An argument that is a game, a position or FEN.
pub(crate) fn game_of(argument: &Bound<'_, PyAny>) -> PyResult<rules::Game> {
    if let Ok(game) = argument.cast::<Game>() {
        return Ok(game.try_borrow()?.0.clone());
    }
    let position = match (argument.cast::<Position>(), argument.cast::<PyString>()) {
        (Ok(position), _) => *position.get(),
        (_, Ok(fen)) => Position::new(Some(fen.to_str()?))?,
        _ => {
            let given = argument.get_type().name()?;
            return Err(raise::<PyTypeError>(format!(
                "expected a Game, a Position or FEN, not {given}"
            )));
        }
    };
    Ok(rules::Game::from_position(position.0))
}

/// An argument that is a move or its text.
pub(crate) fn legal_move(
    position: rules::Position,
    argument: &Bound<'_, PyAny>,
) -> PyResult<rules::Move> {
    let found = match argument.cast::<Move>() {
        Ok(mv) => position.play(mv.get().0).map(|_| mv.get().0),
        Err(_) => position.parse_move(argument.extract()?),
    };
    found.map_err(raise::<MoveError>)
}

/// A square's place in a batch's arrays, where the board is turned round for White.
pub(crate) fn seen_by(side: Side, square: Square) -> Square {
    if side == Side::Black { square } else { square.flipped() }
}

/// The number of a hop in a batch: four for each square, of which the first two are forwards.
pub(crate) fn action(side: Side, from: Square, to: Square) -> usize {
    let (from, to) = (seen_by(side, from), seen_by(side, to));
    let way = 2 * usize::from(to.row() < from.row()) + usize::from(to.column() > from.column());
    Direction::ALL.len() * from.index() + way
}
