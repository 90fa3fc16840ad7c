//! Naming a repertoire, and the part of it to work on.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use tammi_coach::{Drills, Repertoire};
use tammi_core::{Game, Move, Side};
use tammi_library::{Library, Query};
use tammi_openings::Style;
use tammi_store::Home;
use tammi_term::app::flags;
use tammi_text::{Text, say};

use crate::{diagnostics, input, line, report};

#[derive(clap::Args)]
pub(crate) struct Source {
    /// PDN with variations [default: your own repertoire for that side]
    file: Option<PathBuf>,
    /// The side that you play
    #[arg(long, value_parser = flags::side())]
    pub(crate) side: Side,
    /// Only the lines of this three-move ballot: its number, moves or name
    #[arg(long)]
    ballot: Option<String>,
    /// Go by the replies that this player has made in the library
    #[arg(long, value_name = "NAME")]
    against: Option<String>,
    /// The library [default: your own]
    #[arg(long, value_name = "DB")]
    db: Option<PathBuf>,
}

/// What the library's games have played, or those of one opponent. The first failure is kept for the end.
pub(crate) struct Replies {
    library: Option<Library>,
    among: Query,
    failure: Option<tammi_library::Error>,
}

impl Source {
    pub(crate) fn path(&self, text: &Text) -> Result<PathBuf> {
        self.file.clone().map_or_else(|| Ok(Repertoire::path(&input::home(text)?, self.side)), Ok)
    }

    /// The lines, as far as they are legal. With `--ballot` it has at least that ballot's own.
    pub(crate) fn read(&self, text: &Text) -> Result<Repertoire> {
        let (path, mut records) = (self.path(text)?, Vec::new());
        if self.file.is_some() || path.exists() {
            for entry in input::games(&path, text) {
                let entry = entry?;
                if entry.error().is_some() {
                    diagnostics::show(&path, &entry, text);
                }
                records.extend(entry.final_position().map(|_| entry.into_record()));
            }
        }
        Ok(Repertoire::within(self.side, records, self.ballot(text)?))
    }

    pub(crate) fn ballot(&self, text: &Text) -> Result<Option<&'static tammi_openings::Ballot>> {
        self.ballot.as_deref().map(|named| line::ballot(Style::ThreeMove, named, text)).transpose()
    }

    pub(crate) fn has_opponent(&self) -> bool {
        self.against.is_some()
    }

    pub(crate) fn replies(&self, text: &Text) -> Result<Replies> {
        let library = input::library(self.db.as_deref(), text)?;
        let among = Query::new().player_of(!self.side, self.against.as_deref().unwrap_or_default());
        if let Some(name) = &self.against {
            let games = library.as_ref().map(|it| it.count(&among)).transpose();
            let games = games.map_err(|error| anyhow!(text.library_error(&error)))?;
            ensure!(games > Some(0), say!(text, "repertoire-no-opponent", name, side = !self.side));
        }
        Ok(Replies { library, among, failure: None })
    }
}

impl Replies {
    pub(crate) fn has_library(&self) -> bool {
        self.library.is_some()
    }

    pub(crate) fn after(&mut self, line: &Game) -> Vec<(Move, u64)> {
        let found = self.library.as_ref().map(|library| library.replies(line, &self.among));
        found.and_then(|found| found.map_err(|it| self.failure = Some(it)).ok()).unwrap_or_default()
    }

    pub(crate) fn finish(self, text: &Text) -> Result<()> {
        self.failure.map_or(Ok(()), |error| Err(anyhow!(text.library_error(&error))))
    }
}

/// How well the user remembers their moves, with a warning if that file is damaged.
pub(crate) fn drills(home: &Home, text: &Text) -> Drills {
    let (drills, damage) = Drills::load_or_stand_in(home);
    if let Some(damage) = damage {
        report::warning(text, &text.stood_in(&damage));
    }
    drills
}
