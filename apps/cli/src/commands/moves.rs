//! `tammi moves`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use serde_json::json;
use tammi_core::Outcome;
use tammi_text::Text;

use crate::arguments::Fen;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    fen: Fen,
    /// One JSON object a line, with the position after the move and any winner
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    let position = args.fen.position(text)?;
    let mut out = io::stdout().lock();
    for mv in position.sorted_moves() {
        if args.json {
            let after = position.play_unchecked(mv);
            let winner = after.outcome().and_then(Outcome::winner);
            writeln!(out, "{}", json!({ "move": mv.to_string(), "fen": after, "winner": winner }))?;
        } else {
            writeln!(out, "{mv}")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
