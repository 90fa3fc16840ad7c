//! The endgame tables.

use std::path::{self, PathBuf};

use pyo3::prelude::*;
use tammi_endgame::{self as endgame, MAX_PIECES, Plan, Progress, Verdict};
use tammi_store::Home;

use crate::{
    bridge::{Reduced, StorageError, interruptible, raise, result, within},
    rules::{Move, game_of, tuple_of},
};

/// The endgame tables in a folder, or else those that Tammi's programs use.
#[pyclass(module = "tammi", frozen)]
pub(crate) struct Tables(pub(crate) endgame::Tables);

#[pymethods]
impl Tables {
    #[new]
    #[pyo3(signature = (folder=None))]
    fn new(folder: Option<PathBuf>) -> PyResult<Self> {
        let usual = || Home::find().map(|home| home.endgame_dir()).map_err(raise::<StorageError>);
        Ok(Self(endgame::Tables::open(path::absolute(folder.map_or_else(usual, Ok)?)?)))
    }

    /// The most pieces of any table that is there.
    #[getter]
    fn pieces(&self) -> usize {
        self.0.pieces()
    }

    /// Makes the tables of up to so many pieces that are missing. What is finished is kept after Ctrl-C.
    fn build(&self, py: Python<'_>, pieces: i64) -> PyResult<()> {
        let (plan, progress) =
            (Plan::new(within("pieces", pieces, 2..=MAX_PIECES)?), Progress::new());
        let built = interruptible(py, || progress.cancel(), || self.0.build(plan, &progress))?;
        built.map(drop).map_err(raise::<StorageError>)
    }

    /// The value of a position under best play, with no count of moves. `moves` is that play, where `plies` is known.
    fn probe<'py>(&self, game: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, start) = (game.py(), game_of(game)?.position());
        let look = || -> Result<_, endgame::Error> {
            let value = self.0.probe(&start)?;
            let (mut position, mut line) = (start, Vec::new());
            while line.len() < value.plies().unwrap_or(1)
                && let Some(&(mv, _)) = self.0.moves(&position, 0)?.first()
            {
                line.push(mv);
                position = position.play_unchecked(mv);
            }
            Ok((value, line))
        };
        let (value, line) = py.detach(look).map_err(raise::<StorageError>)?;
        let (outcome, best) = (name_of(value.verdict()), line.first().copied());
        result(py, "Solution", (outcome, best.map(Move), value.plies(), tuple_of(py, &line)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (Option<PathBuf>,)> {
        (py.get_type::<Self>(), (self.0.folder().map(PathBuf::from),))
    }
}

pub(crate) fn name_of(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Win => "win",
        Verdict::Loss => "loss",
        Verdict::Draw => "draw",
    }
}
