//! Changes to the library and exports from it, as they run on another thread.

use std::io;
use std::path::PathBuf;

use tammi_library::{Added, GameId, Library, Query};
use tammi_pdn::{Record, Writer};
use tammi_store::{Content, Output, format_for};

pub(super) enum Job {
    /// Keeps the board's game of this number, in the place of its earlier self if it has an id.
    Keep {
        game_number: u64,
        id: Option<GameId>,
        record: Record,
    },
    /// Fetches a game to be edited.
    Load(GameId),
    Replace(GameId, Record),
    Delete(GameId),
    Export(Query, PathBuf),
}

pub(super) enum Done {
    Kept {
        game_number: u64,
        id: GameId,
        record: Record,
    },
    AlreadyThere,
    Loaded(GameId, Record),
    Replaced(GameId),
    Deleted(GameId),
    /// So many games, and the old file if it had to be kept beside the new.
    Exported(u64, Option<PathBuf>),
    /// So many games, but not those that are damaged.
    ExportedAllBut(u64, Vec<tammi_library::Error>),
}

pub(super) enum Failure {
    Library(tammi_library::Error),
    File(tammi_store::Error),
    OverItself(PathBuf),
}

impl From<tammi_library::Error> for Failure {
    fn from(error: tammi_library::Error) -> Self {
        Self::Library(error)
    }
}

impl Job {
    pub(super) fn run(self, library: &mut Library) -> Result<Done, Failure> {
        Ok(match self {
            Self::Keep { game_number, id: Some(id), record } => {
                library.replace(id, &record)?;
                Done::Kept { game_number, id, record }
            }
            Self::Keep { game_number, id: None, record } => match library.add(&record)? {
                Added::New(id) => Done::Kept { game_number, id, record },
                Added::Duplicate(_) => Done::AlreadyThere,
            },
            Self::Load(id) => Done::Loaded(id, library.get(id)?),
            Self::Replace(id, record) => {
                library.replace(id, &record).map(|()| Done::Replaced(id))?
            }
            Self::Delete(id) => library.delete(&[id]).map(|_| Done::Deleted(id))?,
            Self::Export(query, path) => export(library, &query, path)?,
        })
    }
}

fn export(library: &Library, query: &Query, path: PathBuf) -> Result<Done, Failure> {
    if library.is_stored_at(&path) {
        return Err(Failure::OverItself(path));
    }
    let failure = |error: io::Error| Failure::File(tammi_store::Error::new(&path, error));
    let format = format_for(&path).map_err(Failure::File)?;
    let file = Output::create(&path, Content::Games(format)).map_err(Failure::File)?;
    let (mut writer, mut count) = (Writer::new(file, format), 0);
    let damage = library.for_each_sound_record(query, |game| {
        count += 1;
        writer.write(&game).map_err(failure)
    })?;
    let file = writer.finish().map_err(failure)?;
    let done = match damage.is_empty() {
        true => file.commit().map(|old| Done::Exported(count, old)),
        false => file.commit_part().map(|()| Done::ExportedAllBut(count, damage)),
    };
    done.map_err(Failure::File)
}
