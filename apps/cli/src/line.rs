//! Naming a line of play: by its moves, a ballot, or a game and a ply.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use tammi_core::{Game, Position};
use tammi_openings::{Ballot, Style, move_words};
use tammi_session::Session;
use tammi_text::{Text, say};

use crate::input;

// It stands beside a `--fen`.
#[derive(clap::Args)]
pub(crate) struct Line {
    /// Moves to play first, as in 11-15 23-19
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// Begin after this three-move ballot: its number, moves or name
    #[arg(long, conflicts_with_all = ["fen", "load"])]
    ballot: Option<String>,
    /// Begin after a game in this file
    #[arg(long, value_name = "FILE", conflicts_with = "fen")]
    load: Option<PathBuf>,
    /// Which game of that file [default: 1]
    #[arg(long, value_name = "N", requires = "load", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
    /// Only so many plies of that game [default: all]
    #[arg(long, value_name = "N", requires = "load")]
    ply: Option<usize>,
}

impl Line {
    /// The line, and the ballot that it was drawn from.
    pub(crate) fn read(
        &self,
        start: Position,
        text: &Text,
    ) -> Result<(Game, Option<&'static Ballot>)> {
        let ballot =
            self.ballot.as_deref().map(|it| ballot(Style::ThreeMove, it, text)).transpose()?;
        let (mut line, ballot) = match (self.loaded(text)?, ballot) {
            (Some(loaded), _) => loaded,
            (_, Some(ballot)) => (ballot.game().clone(), Some(ballot)),
            _ => (Game::from_position(start), None),
        };
        for word in self.moves.iter().flat_map(|moves| move_words(moves)) {
            let played = line.position().parse_move(word).and_then(|mv| line.push(mv));
            played.map_err(|error| anyhow!("{word}: {}", text.move_error(&error)))?;
        }
        Ok((line, ballot))
    }

    fn loaded(&self, text: &Text) -> Result<Option<(Game, Option<&'static Ballot>)>> {
        let Some(path) = &self.load else { return Ok(None) };
        let (number, file) = (self.game.unwrap_or(1) as usize, path.to_string_lossy());
        let mut games = input::games(path, text);
        let entry = games
            .find(|entry| entry.as_ref().is_ok_and(|it| it.number() == number) || entry.is_err());
        let entry =
            entry.with_context(|| say!(text, "review-no-such-game", file = &*file, number))??;
        let mut line = entry.record().game();
        let count = line.moves().len();
        // A game that goes wrong later is as good as any up to there.
        let is_enough = entry.final_position().is_some() && self.ply.is_some_and(|it| it <= count);
        if let Some(error) = text.game_error(&file, &entry).filter(|_| !is_enough) {
            bail!(error);
        }
        let plies = self.ply.unwrap_or(count);
        ensure!(plies <= count, say!(text, "line-no-such-ply", count));
        while line.moves().len() > plies {
            line.undo();
        }
        Ok(Some((line, Session::from_record(entry.into_record(), Default::default()).ballot())))
    }
}

/// Reads `--ballot`.
pub(crate) fn ballot(style: Style, named: &str, text: &Text) -> Result<&'static Ballot> {
    style.pick(named).map_err(|fitting| anyhow!("--ballot: {}", text.no_one_ballot(&fitting)))
}
