//! Where a repertoire is kept, and adding lines to it.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use tammi_core::{Game, Side};
use tammi_openings::Ballot;
use tammi_pdn::{Entry, NodeId, Reader, Record};
use tammi_store::{Error, GameFile, Home};

use super::{Repertoire, lines::ballot_of};

impl Repertoire {
    /// The user's own file for a side. It may not exist yet.
    pub fn path(home: &Home, side: Side) -> PathBuf {
        let name = ["repertoire-black.pdn", "repertoire-white.pdn"][side.index()];
        home.own_dir().join(name)
    }

    /// The games of a file, whole or not. There are none if there is no such file.
    ///
    /// # Errors
    /// Passes on the system's.
    pub fn read(path: &Path) -> Result<Vec<Entry>, Error> {
        match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            file => file.and_then(|file| Reader::new(file).collect()),
        }
        .map_err(|error| Error::new(path, error))
    }

    /// The lines of these records, or only those of one ballot, which they need not have yet.
    pub fn within(side: Side, mut records: Vec<Record>, ballot: Option<&'static Ballot>) -> Self {
        let Some(ballot) = ballot else { return Self::new(side, &records) };
        Self::add_line(&mut records, ballot.game(), Some(ballot));
        Self::new(side, &records).after(ballot.game())
    }

    /// Adds a line to the record that shares most of it, or else as a new one, and gives that record's index. `None` if the
    /// line is there already. `ballot` is the one that the line was drawn from, if it was.
    pub fn add_line(
        records: &mut Vec<Record>,
        line: &Game,
        ballot: Option<&'static Ballot>,
    ) -> Option<usize> {
        let ballot = ballot.filter(|it| it.begins(line));
        let shared = |record: &Record| {
            let step = |at: &mut NodeId, &mv| record.find_move(*at, mv).inspect(|&next| *at = next);
            line.moves().iter().scan(NodeId::ROOT, step).count()
        };
        let fits = |record: &Record| match ballot_of(record) {
            Some(its) => its.begins(line),
            None => record.start() == line.start() && (ballot.is_none() || shared(record) > 3),
        };
        let fitting = records.iter().enumerate().filter(|(_, record)| fits(record));
        let index = match fitting
            .map(|(index, record)| (shared(record), index))
            .rev()
            .max_by_key(|it| it.0)
        {
            Some((plies, _)) if plies == line.moves().len() => return None,
            Some((_, index)) => index,
            None => {
                let mut record = Record::from_position(line.start());
                record.tags_mut().set("Event", "Repertoire");
                if let Some(ballot) = ballot {
                    record
                        .tags_mut()
                        .set("Ballot", format!("{} {}", ballot.style().key(), ballot.number()));
                }
                records.push(record);
                records.len() - 1
            }
        };
        let record = &mut records[index];
        line.moves()
            .iter()
            .try_fold(NodeId::ROOT, |at, &mv| record.add_move(at, mv))
            .ok()
            .map(|_| index)
    }

    /// [Adds a line](Self::add_line) to a file, which is made if need be, and tells whether it was new. No other game of the file
    /// changes by a byte.
    ///
    /// # Errors
    /// As [`GameFile::save`].
    pub fn add_to_file(
        path: &Path,
        line: &Game,
        ballot: Option<&'static Ballot>,
    ) -> Result<bool, Error> {
        let sound =
            Self::read(path)?.into_iter().enumerate().filter(|(_, it)| it.error().is_none());
        let (places, mut records): (Vec<_>, Vec<_>) =
            sound.map(|(at, it)| (at, it.into_record())).unzip();
        let Some(index) = Self::add_line(&mut records, line, ballot) else { return Ok(false) };
        let Some(&place) = places.get(index) else {
            path.parent()
                .map(fs::create_dir_all)
                .transpose()
                .map_err(|error| Error::new(path, error))?;
            return GameFile::new(path).save(&records[index]).map(|_| true);
        };
        // It is read again as the file's own game, so that what another program has just added to it stays.
        let mut file = GameFile::open(path)?;
        let mut own = vec![file.load(place)?.into_record()];
        match Self::add_line(&mut own, line, ballot) {
            Some(0) => file.save(&own[0]).map(|_| true),
            Some(_) => Err(Error::new(path, tammi_store::ErrorKind::Changed)),
            None => Ok(false),
        }
    }
}
