//! `tammi moves`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use tammi_text::Text;

use crate::arguments::Fen;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    fen: Fen,
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    let moves = args.fen.position(text)?.sorted_moves();
    let mut out = io::stdout().lock();
    for mv in moves {
        writeln!(out, "{mv}")?;
    }
    Ok(ExitCode::SUCCESS)
}
