//! A copy of unsaved work, which a crash leaves behind for the next run to find.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tammi_pdn::{NodeId, Reader, Record};
use tammi_session::{Player, Session};
use tammi_store::{Document, Error, ErrorKind, Home};

use crate::files::OpenFile;
use crate::model::Model;

/// How many windows can keep a copy at once.
const SLOTS: usize = 32;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Draft {
    /// The record, as PDN.
    game: String,
    studying: bool,
    /// The way to the move shown: which reply to take at each step.
    cursor: Vec<usize>,
    origin: Option<Origin>,
}

/// Where the game came from.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Origin {
    path: PathBuf,
    /// From 0.
    index: usize,
    /// The game as the file had it, as PDN. Only if it still does is a save sent there.
    game: String,
}

impl Document for Draft {
    const VERSION: u32 = 1;
}

impl Draft {
    pub(crate) fn of(model: &Model) -> Self {
        let (session, record) = (model.session(), model.session().record_so_far());
        let shown = if session.is_studying() { record.line_to(session.cursor()) } else { vec![] };
        let place =
            |id: NodeId| record[record[id].parent()?].children().iter().position(|&it| it == id);
        let file = model.file.as_ref().filter(|file| file.path().to_str().is_some());
        Self {
            game: record.to_string(),
            studying: session.is_studying(),
            cursor: shown.into_iter().filter_map(place).collect(),
            origin: file.map(|file| Origin {
                path: file.path().to_owned(),
                index: file.index,
                game: model.saved().to_string(),
            }),
        }
    }

    fn session(&self) -> Result<Session, ErrorKind> {
        let entry = Reader::new(self.game.as_bytes()).next().transpose()?;
        let entry = entry.ok_or_else(|| ErrorKind::Damaged("it holds no game".to_owned()))?;
        if let Some(error) = entry.error() {
            return Err(ErrorKind::Damaged(error.to_string()));
        }
        let record = entry.into_record();
        let reply = |id: NodeId, &place: &usize| record[id].children().get(place).copied();
        let cursor = self.cursor.iter().try_fold(NodeId::ROOT, reply).unwrap_or(NodeId::ROOT);
        Ok(match self.studying {
            true => Session::studying(record, cursor),
            false => Session::from_record(record, [Player::Human; 2]),
        })
    }

    /// The first release kept such a game here, and it now belongs in the history.
    pub(crate) fn is_a_game_in_play(&self) -> bool {
        !self.studying && self.origin.is_none()
    }

    /// The file that the game came from and the game as it is there, unless that has changed.
    pub(crate) fn reopen(&self) -> Option<(OpenFile, Record)> {
        let origin = self.origin.as_ref()?;
        let (file, entry) = OpenFile::open(&origin.path, origin.index).ok()??;
        let record = entry.into_record();
        (record.to_string() == origin.game).then_some((file, record))
    }
}

/// One window's own place for its draft. The lock ends with the process, however that ends, so a
/// draft with no lock on it is one that a crash has left.
pub(crate) struct Slot {
    pub(crate) path: PathBuf,
    pub(crate) found: Option<(Draft, Session)>,
    /// Whether it is the first, so that no other window is likely to have the last game open.
    pub(crate) is_alone: bool,
    _lock: File,
}

impl Slot {
    /// Takes a slot with work left in it if there is one, and otherwise a free one. Drafts that
    /// cannot be read are left alone, and added to `faults`.
    pub(crate) fn claim(home: &Home, faults: &mut Vec<Error>) -> Option<Self> {
        let paths = (1..=SLOTS).map(|slot| home.data_dir().join(format!("unsaved-{slot}.json")));
        let (used, free): (Vec<_>, Vec<_>) = paths.partition(|path| path.exists());
        if let Err(error) = std::fs::create_dir_all(home.data_dir()) {
            faults.push(Error::new(home.data_dir(), error));
            return None;
        }
        used.iter().chain(&free).find_map(|path| {
            Self::take(path).unwrap_or_else(|fault| {
                faults.push(fault);
                None
            })
        })
    }

    fn take(path: &Path) -> Result<Option<Self>, Error> {
        let lock_path = path.with_extension("lock");
        let lock = File::create(&lock_path).map_err(|error| Error::new(&lock_path, error))?;
        // Where the system has no locks at all, one window is the likeliest number.
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            return Ok(None);
        }
        let draft = tammi_store::load::<Draft>(path)?;
        let session = draft.as_ref().map(Draft::session).transpose();
        let found = draft.zip(session.map_err(|kind| Error::new(path, kind))?);
        Ok(Some(Self {
            path: path.to_owned(),
            found,
            is_alone: path.ends_with("unsaved-1.json"),
            _lock: lock,
        }))
    }
}
