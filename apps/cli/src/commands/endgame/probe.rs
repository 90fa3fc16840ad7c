//! `tammi endgame probe`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, anyhow};
use clap::builder::RangedU64ValueParser;
use serde_json::json;
use tammi_core::{Game, Move, Position, Side};
use tammi_endgame::{Error, Plan, Value, Verdict};
use tammi_text::{Text, say};

use super::folder::Folder;
use crate::{arguments::Fen, output::note};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    fen: Fen,

    /// How many plies have gone by with no capture or move of a man; at 80 the game is drawn
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = quiet_plies())]
    quiet_plies: usize,

    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

fn quiet_plies() -> RangedU64ValueParser<usize> {
    (0..=Game::QUIET_PLIES_TO_DRAW as u64).into()
}

struct Answer {
    position: Position,
    quiet_plies: usize,
    value: Value,
    moves: Vec<(Move, Value)>,
}

pub(super) fn run(args: &Args, folder: &Folder) -> Result<ExitCode> {
    let Folder { tables, text, .. } = folder;
    let (position, quiet_plies) = (args.fen.position(text)?, args.quiet_plies);
    let pieces = position.occupied().len();
    if folder.is_default
        && pieces <= Plan::BASIC_PIECES
        && !tables.has(Plan::new(Plan::BASIC_PIECES))
    {
        note(&say!(text, "endgame-first-need"));
        tables.build_basic();
    }
    let answer = tables.probe(&position).and_then(|value| {
        Ok(Answer { position, quiet_plies, value, moves: tables.moves(&position, quiet_plies)? })
    });
    let answer = answer.map_err(|error| explain(folder, &error, &position))?;
    tables.faults().iter().for_each(|fault| note(&text.endgame_error(fault)));
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", answer.to_json())?;
    } else {
        answer.write(&mut out, text)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn explain(folder: &Folder, error: &Error, position: &Position) -> anyhow::Error {
    if !matches!(error, Error::Missing { .. } | Error::Damaged { .. }) {
        return folder.explain(error);
    }
    let per_side =
        Side::BOTH.map(|side| position.pieces(side).len()).into_iter().fold(4, usize::max);
    let pieces = position.occupied().len();
    let (fault, command) =
        (folder.text.endgame_error(error), folder.build_command(pieces, per_side));
    anyhow!(say!(folder.text, "endgame-how-to-build", fault, command))
}

impl Answer {
    fn write(&self, out: &mut impl Write, text: &Text) -> io::Result<()> {
        let turn = self.position.turn();
        writeln!(out, "{}", text.endgame_position(self.value, turn))?;
        if let Some(rule) = text.endgame_rule(self.value, turn, self.quiet_plies) {
            writeln!(out, "{rule}")?;
        }
        let width = self.moves.iter().map(|(mv, _)| mv.to_string().len()).max().unwrap_or(0);
        self.moves.iter().try_for_each(|&(mv, value)| {
            let value = text.endgame_move(value, self.quiet_plies);
            writeln!(out, "  {:<width$}  {value}", mv.to_string())
        })
    }

    fn to_json(&self) -> serde_json::Value {
        let name = |verdict| match verdict {
            Verdict::Win => "win",
            Verdict::Draw => "draw",
            Verdict::Loss => "loss",
        };
        let describe = |value: Value, (key, mv): (&str, Option<&Move>)| {
            json!({
                "outcome": name(value.verdict()),
                "plies": value.plies(),
                "outcome_in_play": value.verdict_in_play(self.quiet_plies).map(name),
                "plies_to_convert": value.plies_to_convert(),
                key: mv.map(Move::to_string),
            })
        };
        let mut json = describe(self.value, ("best", self.moves.first().map(|(mv, _)| mv)));
        json["moves"] =
            self.moves.iter().map(|(mv, value)| describe(*value, ("move", Some(mv)))).collect();
        json
    }
}
