//! Game records, and the nodes of their trees.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use pyo3::{
    exceptions::{PyLookupError, PyValueError},
    prelude::*,
    types::{PyDict, PyTuple},
};
use tammi_pdn::{self as pdn, Entry, Format, Mark, NodeId, Reader, Tags};

use crate::{
    bridge::{MoveError, PdnError, raise, within},
    rules::{Game, Move, Position, game_of, legal_move},
};

/// A game as it is written down: tags, and a tree of moves with comments. `str` gives its PDN.
#[pyclass(module = "tammi")]
pub(crate) struct Record {
    tree: pdn::Record,
    /// The tags, which can be changed in place.
    #[pyo3(get)]
    tags: Py<PyDict>,
    warnings: Vec<String>,
}

impl Record {
    pub(crate) fn wrap(py: Python<'_>, tree: pdn::Record) -> PyResult<Self> {
        let tags = PyDict::new(py);
        tree.tags().iter().try_for_each(|(name, value)| tags.set_item(name, value))?;
        Ok(Self { tree, tags: tags.unbind(), warnings: Vec::new() })
    }

    /// A game that has been read. A bad one is a `PdnError`, which holds what there is of it.
    pub(crate) fn of_entry(py: Python<'_>, entry: Entry) -> PyResult<Self> {
        let Some(fault) = entry.error() else {
            let warnings = entry.warnings().iter().map(ToString::to_string).collect();
            return Ok(Self { warnings, ..Self::wrap(py, entry.into_record())? });
        };
        let error = raise::<PdnError>(format!("game {}, {fault}", entry.number()));
        let value = error.value(py);
        value.setattr("game", entry.number())?;
        value.setattr("line", fault.line())?;
        value.setattr("column", fault.column())?;
        value.setattr("text", entry.source())?;
        value.setattr("record", Self::wrap(py, entry.into_record())?)?;
        Err(error)
    }

    /// The tree, with the tags as they are now.
    pub(crate) fn whole(&self, py: Python<'_>) -> PyResult<pdn::Record> {
        let (mut record, mut tags) = (self.tree.clone(), Tags::new());
        for (name, value) in self.tags.bind(py) {
            tags.set(name.extract()?, value.str()?.to_str()?);
        }
        *record.tags_mut() = tags;
        Ok(record)
    }
}

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (game=None))]
    fn new(py: Python<'_>, game: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let game = game.map(game_of).transpose()?.unwrap_or_default();
        let mut record = pdn::Record::from_game(&game);
        if let Some(outcome) = game.outcome() {
            record.tags_mut().set_result(outcome.into());
        }
        Self::wrap(py, record)
    }

    /// The one game in some PDN, JSON or book text.
    #[staticmethod]
    fn parse(py: Python<'_>, text: &str) -> PyResult<Self> {
        let mut entries = Reader::new(text.as_bytes());
        match (entries.next().transpose()?, entries.next()) {
            (Some(entry), None) => Self::of_entry(py, entry),
            (None, _) => Err(raise::<PyValueError>("the text has no game")),
            _ => Err(raise::<PyValueError>("the text has several games; use tammi.read")),
        }
    }

    /// What the reader had to assume or pass over, each with its place.
    #[getter]
    fn warnings<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.warnings)
    }

    /// The node before the first move.
    #[getter]
    fn root(this: Py<Self>) -> Node {
        Node { record: this, id: NodeId::ROOT }
    }

    /// The node of each move of the main line.
    fn main_line(this: &Bound<'_, Self>) -> Vec<Node> {
        this.borrow()
            .tree
            .main_line()
            .map(|id| Node { record: this.clone().unbind(), id })
            .collect()
    }

    /// The game along the main line.
    fn game(&self) -> Game {
        Game(self.tree.game())
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(Format::Pdn.write(&self.whole(py)?).map_err(raise::<PyValueError>)? + "\n")
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!("<Record of {} plies, {}>", self.tree.main_line().count(), self.tags.bind(py))
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        Ok(self.whole(py)? == other.whole(py)?)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (), String)> {
        let json = serde_json::to_string(&self.whole(py)?).map_err(raise::<PyValueError>)?;
        Ok((py.get_type::<Self>().into_any(), (), json))
    }

    fn __setstate__(&mut self, py: Python<'_>, json: &str) -> PyResult<()> {
        *self = Self::wrap(py, serde_json::from_str(json).map_err(raise::<PyValueError>)?)?;
        Ok(())
    }

    /// The node that these moves lead to, for pickling.
    fn _follow(this: Py<Self>, py: Python<'_>, moves: Vec<Bound<'_, PyAny>>) -> PyResult<Node> {
        moves.iter().try_fold(Self::root(this), |node, mv| node.add(py, mv))
    }
}

/// A move in a record, or its start. Changing a node changes its record.
#[pyclass(module = "tammi", frozen)]
pub(crate) struct Node {
    record: Py<Record>,
    id: NodeId,
}

/// A record, and the moves that lead to one of its nodes.
type Way = (Py<Record>, Vec<Move>);

impl Node {
    fn with<T>(&self, py: Python<'_>, work: impl FnOnce(&mut pdn::Record) -> T) -> PyResult<T> {
        let tree = &mut self.record.try_borrow_mut(py)?.tree;
        tree.get(self.id).ok_or_else(|| raise::<PyLookupError>("the node has been removed"))?;
        Ok(work(tree))
    }

    fn at(&self, py: Python<'_>, id: NodeId) -> Self {
        Self { record: self.record.clone_ref(py), id }
    }
}

#[pymethods]
impl Node {
    /// The move that leads here; None at the root.
    #[getter]
    fn r#move(&self, py: Python<'_>) -> PyResult<Option<Move>> {
        self.with(py, |tree| tree[self.id].mv().map(Move))
    }

    /// The position after the move.
    #[getter]
    fn position(&self, py: Python<'_>) -> PyResult<Position> {
        self.with(py, |tree| Position(tree[self.id].position()))
    }

    /// The node before; None at the root.
    #[getter]
    fn parent(&self, py: Python<'_>) -> PyResult<Option<Self>> {
        self.with(py, |tree| tree[self.id].parent().map(|id| self.at(py, id)))
    }

    /// The replies, the main one first.
    #[getter]
    fn variations(&self, py: Python<'_>) -> PyResult<Vec<Self>> {
        self.with(py, |tree| tree[self.id].children().iter().map(|&id| self.at(py, id)).collect())
    }

    /// The comment after the move.
    #[getter]
    fn comment(&self, py: Python<'_>) -> PyResult<String> {
        self.with(py, |tree| tree[self.id].comment().to_owned())
    }

    #[setter]
    fn set_comment(&self, py: Python<'_>, text: &str) -> PyResult<()> {
        self.with(py, |tree| tree[self.id].set_comment(text))
    }

    /// The numbers of its marks: 1 is !, 2 is ?, 3 is !!, 4 is ??, 5 is !? and 6 is ?!. Assign a new list to change them.
    #[getter]
    fn marks(&self, py: Python<'_>) -> PyResult<Vec<u32>> {
        self.with(py, |tree| tree[self.id].marks().iter().map(|it| it.glyph().into()).collect())
    }

    #[setter]
    fn set_marks(&self, py: Python<'_>, marks: Vec<i64>) -> PyResult<()> {
        let marks = marks.into_iter().map(|it| within("a mark", it, 0..=u8::MAX).map(Mark::new));
        let marks = marks.collect::<PyResult<Vec<_>>>()?;
        self.with(py, |tree| tree[self.id].set_marks(marks))
    }

    /// The game up to here.
    fn game(&self, py: Python<'_>) -> PyResult<Game> {
        self.with(py, |tree| Game(tree.game_at(self.id)))
    }

    /// The node of a reply: the one that is there, or else a new last variation.
    fn add(&self, py: Python<'_>, r#move: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mv = legal_move(self.position(py)?.0, r#move)?;
        let id = self.with(py, |tree| tree.add_move(self.id, mv))?.map_err(raise::<MoveError>)?;
        Ok(self.at(py, id))
    }

    /// Makes the line through here the main line.
    fn promote(&self, py: Python<'_>) -> PyResult<()> {
        self.with(py, |tree| tree.make_main_line(self.id))
    }

    /// Removes the move, and all that follows it.
    fn remove(&self, py: Python<'_>) -> PyResult<()> {
        self.with(py, |tree| tree.delete(self.id))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.record.is(&other.record) && self.id == other.id
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one((self.record.as_ptr(), self.id))
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let place = self.with(py, |tree| match tree[self.id].mv() {
            Some(mv) => format!("{mv} at ply {}", tree[self.id].ply()),
            None => "at the root".to_owned(),
        });
        format!("<Node {}>", place.as_deref().unwrap_or("removed"))
    }

    /// The record is an argument, so that a deep copy copies it.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Way)> {
        let moves = self.game(py)?.0.moves().iter().copied().map(Move).collect();
        Ok((py.get_type::<Record>().getattr("_follow")?, (self.record.clone_ref(py), moves)))
    }
}
