//! `tammi engine`

use std::{io, path::PathBuf, process::ExitCode};

use anyhow::Result;
use tammi_arena::hub;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Speak for this CheckerBoard library (.dll, .so or .dylib) instead of Tammi
    #[arg(long, value_name = "FILE")]
    library: Option<PathBuf>,

    /// Scan has to be told to speak Hub, so programs made for it add this word
    #[arg(hide = true, value_parser = ["hub"])]
    protocol: Option<String>,
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    match &args.library {
        Some(path) => hub::serve_library(path)?,
        None => hub::serve(io::stdin().lock(), io::stdout())?,
    }
    Ok(ExitCode::SUCCESS)
}
