//! `tammi convert`

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Result, bail};
use tammi_diagram::Page;
use tammi_pdn::{Entry, Format, Writer};
use tammi_text::{Text, say};

use super::diagram::Look;
use crate::{diagnostics, input, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// PDN or JSON files, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,

    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,

    #[command(flatten)]
    look: Look,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    Pdn,
    Json,
    /// A page with diagrams, to print or share
    Html,
}

#[derive(Default)]
struct Tally {
    converted: usize,
    /// Bad games that went through as their own text.
    copied: usize,
    left_out: usize,
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    let tally = match args.output.as_deref().filter(|&path| path != Path::new("-")) {
        Some(path) => convert_to_file(args, path, text)?,
        None => convert(args, BufWriter::new(io::stdout().lock()), text)?,
    };
    if tally.copied + tally.left_out == 0 {
        return Ok(ExitCode::SUCCESS);
    }
    let Tally { converted, copied, left_out } = tally;
    output::note(&say!(text, "convert-total", converted, copied, "left-out" = left_out));
    Ok(ExitCode::FAILURE)
}

fn convert_to_file(args: &Args, path: &Path, text: &Text) -> Result<Tally> {
    // A page cannot be read back, so it must not take the place of the games.
    if matches!(args.to, Target::Html) && args.files.iter().any(|file| input::is_same(file, path)) {
        bail!(say!(text, "convert-over-input", file = path.to_string_lossy()));
    }
    output::to(Some(path), text, |out| {
        let tally = convert(args, out, text)?;
        // What is there may be the only copy of something, so only a whole conversion replaces it.
        let is_whole = tally.left_out == 0 && tally.converted > 0;
        let is_occupied = fs::metadata(path).is_ok_and(|old| old.len() > 0);
        if !is_whole && (is_occupied || tally.converted + tally.copied == 0) {
            bail!(say!(text, "convert-not-written", file = path.to_string_lossy()));
        }
        Ok(tally)
    })
}

fn convert(args: &Args, out: impl Write, text: &Text) -> Result<Tally> {
    let format = match args.to {
        Target::Pdn => Format::Pdn,
        Target::Json => Format::Json,
        Target::Html => return convert_to_page(args, out, text),
    };
    let mut writer = Writer::new(out, format);
    let tally = each_game(args, text, |entry| writer.copy(entry))?;
    writer.finish()?;
    Ok(tally)
}

fn convert_to_page(args: &Args, out: impl Write, text: &Text) -> Result<Tally> {
    let mut page = Page::new(out, args.look.style(), text.page_wording());
    let tally = each_game(args, text, |entry| match entry.error() {
        Some(_) => Ok(false),
        None => page.write(entry.record()).map(|()| true),
    })?;
    page.finish()?;
    Ok(tally)
}

/// Gives each game to `write`, which says whether it could, and tells of every game that is not converted.
fn each_game(
    args: &Args,
    text: &Text,
    mut write: impl FnMut(&Entry) -> io::Result<bool>,
) -> Result<Tally> {
    let mut tally = Tally::default();
    for path in &args.files {
        for entry in input::games(path, text) {
            let entry = entry?;
            diagnostics::show(path, &entry, text);
            let tell = |id| {
                output::note(&say!(text, id, file = path.to_string_lossy(), game = entry.number()))
            };
            if !write(&entry)? {
                tell(if entry.error().is_some() {
                    "convert-left-out"
                } else {
                    "convert-too-large"
                });
                tally.left_out += 1;
            } else if entry.error().is_some() {
                tell("convert-copied");
                tally.copied += 1;
            } else {
                tally.converted += 1;
            }
        }
    }
    Ok(tally)
}
