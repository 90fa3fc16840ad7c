//! The library of games.

use std::{
    ops::ControlFlow,
    path::{self, PathBuf},
    sync::Mutex,
};

use pyo3::{exceptions::PyValueError, prelude::*, types::PyTuple};
use tammi_ai::Stop;
use tammi_library::{Added, Event, GameId, Query};
use tammi_store::Home;

use crate::{
    bridge::{Reduced, StorageError, interruptible, lock, raise, result},
    record::Record,
    rules::{Move, game_of},
};

/// A searchable collection of games in a file, which is made if need be, or else the one that Tammi's programs use.
#[pyclass(module = "tammi", frozen)]
pub(crate) struct Library {
    library: Mutex<tammi_library::Library>,
    path: PathBuf,
}

#[pymethods]
impl Library {
    #[new]
    #[pyo3(signature = (path=None))]
    fn new(path: Option<PathBuf>) -> PyResult<Self> {
        let usual = || Home::find()?.data_file(tammi_library::Library::FILE_NAME);
        let path = path::absolute(path.map_or_else(usual, Ok).map_err(raise::<StorageError>)?)?;
        let library = tammi_library::Library::open(&path).map_err(raise::<StorageError>)?;
        Ok(Self { library: library.into(), path })
    }

    fn __len__(&self, py: Python<'_>) -> PyResult<usize> {
        Ok(self.with(py, |library| library.count(&Query::new()))? as usize)
    }

    /// The whole game of this id.
    fn get(&self, py: Python<'_>, id: i64) -> PyResult<Record> {
        Record::wrap(py, self.with(py, |library| library.get(GameId::new(id)))?)
    }

    /// Adds a game unless it is there, and returns its id.
    fn add(&self, py: Python<'_>, record: &Record) -> PyResult<i64> {
        let record = record.whole(py)?;
        let (Added::New(id) | Added::Duplicate(id)) = self.with(py, |it| it.add(&record))?;
        Ok(id.get())
    }

    /// Adds the games of files, folders and zip archives. What was added is kept after Ctrl-C.
    #[pyo3(signature = (*paths))]
    fn import_files<'py>(
        &self,
        py: Python<'py>,
        paths: Vec<PathBuf>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (stop, mut problems) = (Stop::new(), Vec::new());
        let watch = |event: Event<'_>| {
            problems.extend(match event {
                Event::Rejected { file, entry, .. } => {
                    entry.error().map(|it| format!("{file}: {it}"))
                }
                Event::Unstorable { file, reason, .. } => Some(format!("{file}: {reason}")),
                Event::Unreadable { file, problem, .. } => Some(format!("{file}: {problem}")),
                _ => None,
            });
            if stop.is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let done = interruptible(py, || stop.stop(), || lock(&self.library).import(&paths, watch))?;
        let done = done.map_err(raise::<StorageError>)?;
        let problems = PyTuple::new(py, problems)?;
        result(py, "Imported", (done.added, done.duplicates, done.rejected, problems))
    }

    /// The games that meet every condition. `years` is like "1950-1959", and `opening` a name or moves.
    #[pyo3(signature = (*, player=None, event=None, years=None, opening=None, position=None, limit=None))]
    #[allow(clippy::too_many_arguments, reason = "they are keywords")]
    fn search<'py>(
        &self,
        py: Python<'py>,
        player: Option<&str>,
        event: Option<&str>,
        years: Option<&str>,
        opening: Option<&str>,
        position: Option<&Bound<'py, PyAny>>,
        limit: Option<u64>,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let years = years.map(str::parse).transpose().map_err(raise::<PyValueError>)?;
        let opening = opening.map(str::parse).transpose().map_err(raise::<PyValueError>)?;
        let position = position.map(game_of).transpose()?.map(|game| game.position());
        let mut query = player.into_iter().fold(Query::new(), Query::player);
        query = event.into_iter().fold(query, Query::event);
        query = years.into_iter().fold(query, Query::years);
        query = opening.into_iter().fold(query, Query::opening);
        query = position.into_iter().fold(query, Query::position);
        query = limit.into_iter().fold(query, Query::limit);
        let found = self.with(py, |library| library.search(&query))?.into_iter().map(|it| {
            let (id, date, score) =
                (it.id.get(), it.date.map(|it| it.to_string()), it.result.as_str());
            result(
                py,
                "Summary",
                (id, it.black, it.white, it.event, date, score, it.opening, it.plies),
            )
        });
        found.collect()
    }

    /// The moves that were played from a position, or from the start, the commonest first.
    #[pyo3(signature = (game=None))]
    fn explore<'py>(
        &self,
        py: Python<'py>,
        game: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let game = game.map(game_of).transpose()?.unwrap_or_default();
        let found = self.with(py, |library| library.explore(&game))?.moves.into_iter().map(|it| {
            let (mv, it) = (Move(it.mv), it.tally);
            result(py, "Continuation", (mv, it.games, it.black_wins, it.draws, it.white_wins))
        });
        found.collect()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (PathBuf,)> {
        (py.get_type::<Self>(), (self.path.clone(),))
    }
}

impl Library {
    fn with<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut tammi_library::Library) -> Result<T, tammi_library::Error> + Send,
    ) -> PyResult<T> {
        py.detach(|| work(&mut lock(&self.library))).map_err(raise::<StorageError>)
    }
}
