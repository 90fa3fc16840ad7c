//! Naming a repertoire, and the part of it to work on.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use tammi_coach::{Drills, Repertoire};
use tammi_core::Side;
use tammi_library::{Opponent, Replies};
use tammi_openings::Style;
use tammi_store::Home;
use tammi_term::app::flags;
use tammi_text::{Text, say};

use crate::{diagnostics, input, line, output, report};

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

    /// The library's replies, or the opponent's. One who has never had the ballot gets a note, and everybody's.
    pub(crate) fn replies(&self, text: &Text) -> Result<Replies> {
        let library = input::library(self.db.as_deref(), text)?;
        let (mut replies, side) = (library.map(Replies::new).unwrap_or_default(), !self.side);
        let Some(name) = &self.against else { return Ok(replies) };
        match replies.keep_to(side, name, self.ballot(text)?.map(|it| it.game().position())) {
            Opponent::Unknown => {
                finish(replies, text)?;
                bail!(say!(text, "repertoire-no-opponent", name, side));
            }
            Opponent::NeverThere => output::note(&say!(text, "repertoire-never-there", name, side)),
            Opponent::Found => {}
        }
        Ok(replies)
    }
}

pub(crate) fn finish(replies: Replies, text: &Text) -> Result<()> {
    replies.finish().map_err(|error| anyhow!(text.library_error(&error)))
}

/// How well the user remembers their moves, with a warning if that file is damaged.
pub(crate) fn drills(home: &Home, text: &Text) -> Drills {
    let (drills, damage) = Drills::load_or_stand_in(home);
    if let Some(damage) = damage {
        report::warning(text, &text.stood_in(&damage));
    }
    drills
}
