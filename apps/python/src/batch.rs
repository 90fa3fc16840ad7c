//! Many games at once, as NumPy arrays.

use numpy::{
    IntoPyArray, PyArray1, PyArray2, PyArray3, PyArrayLike1,
    ndarray::{Array2, Array3},
};
use pyo3::{
    exceptions::PyValueError,
    prelude::*,
    types::{PyInt, PyType},
};
use tammi_core::{self as rules, Path, Square, SquareSet};

use crate::{
    bridge::{MoveError, raise, within},
    rules::{Game, action, game_of, seen_by},
};

const SQUARES: usize = 32;
const PLANES: usize = 5;
const ACTIONS: usize = 4 * SQUARES;
const MOST_GAMES: usize = 1 << 24;

/// One game of a batch.
struct Slot {
    game: rules::Game,
    /// How many moves it came with, which a reset keeps.
    given: usize,
    /// A jump that is under way.
    jump: Option<Path>,
}

impl Slot {
    /// Each action that can be taken, with the path that it makes.
    fn hops(&self) -> impl Iterator<Item = (usize, Path)> {
        let position = self.game.position();
        let can_begin = self.jump.is_none() && self.game.outcome().is_none();
        let starts = if can_begin { position.movable() } else { SquareSet::EMPTY };
        starts.iter().map(Path::from).chain(self.jump).flat_map(move |path| {
            let hop = move |to| Some((action(position.turn(), path.end(), to), path.then(to)?));
            position.next_landings(&path).iter().filter_map(hop)
        })
    }

    /// Gives the reward of the side that makes the hop.
    fn hop(&mut self, path: Path) -> f32 {
        let position = self.game.position();
        self.jump = Some(path).filter(|path| !position.next_landings(path).is_empty());
        if self.jump.is_none() {
            let pushed = position.resolve(&path).and_then(|mv| self.game.push(mv));
            pushed.expect("a path of legal hops that can go no further is a move");
        }
        self.game.position().outcome().map_or(0.0, |_| 1.0)
    }

    fn planes(&self) -> [SquareSet; PLANES] {
        let (position, turn) = (self.game.position(), self.game.position().turn());
        let (mut own, mut taken) = ([position.men(turn), position.kings(turn)], SquareSet::EMPTY);
        let jumper = self.jump.map_or(SquareSet::EMPTY, |path| path.end().into());
        if let Some(path) = self.jump {
            let kind = &mut own[usize::from(position.crowned().contains(path.start()))];
            *kind = (*kind - path.start().into()) | jumper;
            let over = |[from, to]: &[Square; 2]| {
                Square::at(from.row().midpoint(to.row()), from.column().midpoint(to.column()))
            };
            taken = path.array_windows().filter_map(over).collect();
        }
        [own[0], own[1], position.men(!turn) - taken, position.kings(!turn) - taken, jumper]
    }
}

/// Games that are stepped together, for training models: so many new ones, or one from each game, position or FEN.
///
/// Each is seen by its side to move, so for White the board is turned round. An action is one step or one hop of a jump.
#[pyclass(module = "tammi")]
pub(crate) struct Batch(Vec<Slot>);

type Column<'py, T> = Bound<'py, PyArray1<T>>;
/// For each game, the moves that it came with and the jump that is under way.
type State = Vec<(usize, Option<String>)>;

#[pymethods]
impl Batch {
    #[new]
    fn new(games: &Bound<'_, PyAny>) -> PyResult<Self> {
        let games = if games.is_instance_of::<PyInt>() {
            vec![rules::Game::new(); within("games", games.extract()?, 0..=MOST_GAMES)?]
        } else {
            games.try_iter()?.map(|game| game_of(&game?)).collect::<PyResult<_>>()?
        };
        let slot = |game: rules::Game| Slot { given: game.moves().len(), game, jump: None };
        Ok(Self(games.into_iter().map(slot).collect()))
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    /// A copy of each game, up to its last whole move.
    fn games(&self) -> Vec<Game> {
        self.0.iter().map(|slot| Game(slot.game.clone())).collect()
    }

    /// Shape (games, 5, 32): the mover's men and kings, the opponent's men and kings, and a piece in mid-jump.
    fn boards<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray3<i8>> {
        let mut boards = Array3::zeros((self.0.len(), PLANES, SQUARES));
        for (index, slot) in self.0.iter().enumerate() {
            for (plane, squares) in slot.planes().into_iter().enumerate() {
                for square in squares {
                    boards[[index, plane, seen_by(slot.game.position().turn(), square).index()]] =
                        1;
                }
            }
        }
        boards.into_pyarray(py)
    }

    /// Shape (games, 128): the legal actions. A finished game has none.
    fn masks<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<bool>> {
        let mut masks = Array2::from_elem((self.0.len(), ACTIONS), false);
        for (index, slot) in self.0.iter().enumerate() {
            for (action, _) in slot.hops() {
                masks[[index, action]] = true;
            }
        }
        masks.into_pyarray(py)
    }

    /// Shape (games,): 0 where Black is to act, and 1 where White is.
    fn turns<'py>(&self, py: Python<'py>) -> Column<'py, i8> {
        PyArray1::from_iter(py, self.0.iter().map(|it| it.game.position().turn().index() as i8))
    }

    /// Takes an action in each game that is not over. Returns the rewards, 1 for a move that wins and otherwise 0, and
    /// which games are over. If any action is illegal, no game changes.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: &Bound<'py, PyAny>,
    ) -> PyResult<(Column<'py, f32>, Column<'py, bool>)> {
        // Any width of integer will do, but a fraction is refused.
        let actions = py.import("numpy")?.call_method1("asarray", (actions,))?;
        let actions = actions.call_method1("astype", ("int64", "K", "same_kind"))?;
        let actions: PyArrayLike1<'py, i64> = actions.extract()?;
        let actions = actions.as_array();
        self.must_match("actions", actions.len())?;
        let find = |(index, (slot, &wanted)): (usize, (&Slot, &i64))| match slot
            .hops()
            .find(|&(action, _)| action as i64 == wanted)
        {
            None if slot.game.outcome().is_none() => {
                Err(raise::<MoveError>(format!("action {wanted} is not legal in game {index}")))
            }
            found => Ok(found.map(|(_, path)| path)),
        };
        let paths: Vec<_> =
            self.0.iter().zip(actions).enumerate().map(find).collect::<PyResult<_>>()?;
        let hops = self.0.iter_mut().zip(paths);
        let rewards =
            PyArray1::from_iter(py, hops.map(|(slot, it)| it.map_or(0.0, |it| slot.hop(it))));
        Ok((rewards, PyArray1::from_iter(py, self.0.iter().map(|it| it.game.outcome().is_some()))))
    }

    /// Puts every game, or those that a mask picks, back as it was given.
    #[pyo3(signature = (which=None))]
    fn reset(&mut self, which: Option<PyArrayLike1<'_, bool>>) -> PyResult<()> {
        let which = which.map_or_else(|| vec![true; self.0.len()], |it| it.as_array().to_vec());
        self.must_match("flags", which.len())?;
        for (slot, _) in self.0.iter_mut().zip(which).filter(|it| it.1) {
            slot.jump = None;
            while slot.game.moves().len() > slot.given {
                slot.game.undo();
            }
        }
        Ok(())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Vec<Game>,), State) {
        let state = self.0.iter().map(|slot| (slot.given, slot.jump.map(|it| it.to_string())));
        (py.get_type::<Self>(), (self.games(),), state.collect())
    }

    fn __setstate__(&mut self, state: State) -> PyResult<()> {
        for (slot, (given, jump)) in self.0.iter_mut().zip(state) {
            slot.given = given;
            slot.jump = jump.map(|it| it.parse()).transpose().map_err(raise::<MoveError>)?;
        }
        Ok(())
    }
}

impl Batch {
    fn must_match(&self, what: &str, count: usize) -> PyResult<()> {
        let games = self.0.len();
        let mismatch = || raise::<PyValueError>(format!("{count} {what} for {games} games"));
        (count == games).then_some(()).ok_or_else(mismatch)
    }
}
