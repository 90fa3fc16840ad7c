//! The engine and the solver.

use std::{sync::Mutex, time::Duration};

use pyo3::{exceptions::PyValueError, prelude::*, types::PyTuple};
use tammi_ai::{Level, Limit, Search, Stop, Turn};

use crate::{
    bridge::{Reduced, interruptible, lock, raise, result, within},
    rules::{Move, game_of, tuple_of},
    tables::{Tables, name_of},
};

/// Tammi's engine, with any endgame tables, and a transposition table of `hash` MiB or else one that suits each search.
///
/// A search lets other threads run, and Ctrl-C ends it. One engine makes one search at a time.
#[pyclass(module = "tammi", frozen)]
pub(crate) struct Engine {
    engine: Mutex<tammi_ai::Engine>,
    tables: Option<Py<Tables>>,
    threads: i64,
    hash: Option<i64>,
}

type Settings<'a> = (Option<&'a Py<Tables>>, i64, Option<i64>);

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (tables=None, threads=1, hash=None))]
    fn new(tables: Option<Py<Tables>>, threads: i64, hash: Option<i64>) -> PyResult<Self> {
        let mut engine = tammi_ai::Engine::new();
        engine.set_tables(tables.as_ref().map(|tables| tables.get().0.clone()));
        engine.set_threads(within("threads", threads, 1..=256)?);
        if let Some(hash) = hash {
            engine.set_hash(within("hash", hash, 1..=65_536)?);
        }
        Ok(Self { engine: engine.into(), tables, threads, hash })
    }

    /// Searches until the first limit is reached, or for a second if there is none. `time` is in seconds.
    #[pyo3(signature = (game, *, time=None, depth=None, nodes=None, lines=1))]
    fn analyse<'py>(
        &self,
        game: &Bound<'py, PyAny>,
        time: Option<f64>,
        depth: Option<i64>,
        nodes: Option<i64>,
        lines: i64,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, game) = (game.py(), game_of(game)?);
        let limits = [
            time.map(|time| seconds(time).map(Limit::time)),
            depth.map(|depth| within("depth", depth, 1..=1000).map(Limit::depth)),
            nodes.map(|nodes| within("nodes", nodes, 1..=u64::MAX >> 1).map(Limit::nodes)),
        ];
        let limits = limits.into_iter().flatten().collect::<PyResult<Vec<_>>>()?;
        let limit = limits.into_iter().reduce(Limit::and);
        let search = Search::new(limit.unwrap_or(Limit::time(Duration::from_secs(1))));
        let search = search.lines(within("lines", lines, 1..=1000)?);
        let found =
            self.run(py, |engine, stop| engine.search_with(&game, &search.stop(stop), |_| {}))?;
        let lines = found
            .lines()
            .iter()
            .map(|line| result(py, "Line", (line.score().centimen(), tuple_of(py, line.moves())?)));
        let lines = PyTuple::new(py, lines.collect::<PyResult<Vec<_>>>()?)?;
        let (best, score) = (found.best_move().map(Move), found.score().centimen());
        let seconds = found.time().as_secs_f64();
        result(py, "Analysis", (best, score, found.depth(), found.nodes(), seconds, lines))
    }

    /// The move of a player of level 1 to 10, or None if the game is over. `time` caps its thinking.
    #[pyo3(signature = (game, *, level=10, time=None, seed=None))]
    fn choose(
        &self,
        game: &Bound<'_, PyAny>,
        level: i64,
        time: Option<f64>,
        seed: Option<u64>,
    ) -> PyResult<Option<Move>> {
        let (py, game) = (game.py(), game_of(game)?);
        let level = within("level", level, Level::MIN.number()..=Level::MAX.number())?;
        let turn = Turn::new(Level::new(level).unwrap_or_default());
        let mut turn = turn.seed(seed.unwrap_or_else(|| fastrand::u64(..)));
        if let Some(time) = time {
            turn = turn.limit(Limit::time(seconds(time)?));
        }
        Ok(self.run(py, |engine, stop| engine.choose(&game, &turn.stop(stop)))?.map(Move))
    }

    /// Tries to prove a win, a loss or a draw, for at most so many seconds. Most proofs need endgame tables.
    #[pyo3(signature = (game, *, time=5.0))]
    fn solve<'py>(&self, game: &Bound<'py, PyAny>, time: f64) -> PyResult<Bound<'py, PyAny>> {
        let (py, game) = (game.py(), game_of(game)?);
        let search = Search::new(Limit::time(seconds(time)?));
        let found = self.run(py, |engine, stop| {
            engine.solve(&game, &search.stop(stop.clone()), |so_far| {
                if so_far.outcome().is_some() {
                    stop.stop();
                }
            })
        })?;
        let (outcome, best) = (found.outcome().map(name_of), found.best_move().map(Move));
        result(py, "Solution", (outcome, best, None::<usize>, tuple_of(py, &found.moves())?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, Settings<'_>> {
        (py.get_type::<Self>(), (self.tables.as_ref(), self.threads, self.hash))
    }
}

impl Engine {
    fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut tammi_ai::Engine, Stop) -> T + Send,
    ) -> PyResult<T> {
        let stop = Stop::new();
        interruptible(py, || stop.stop(), || work(&mut lock(&self.engine), stop.clone()))
    }
}

fn seconds(time: f64) -> PyResult<Duration> {
    const A_YEAR: f64 = 365.0 * 24.0 * 60.0 * 60.0;
    if time > 0.0 {
        return Ok(Duration::from_secs_f64(time.min(A_YEAR)));
    }
    Err(raise::<PyValueError>(format!("time must be above 0 seconds, not {time}")))
}
