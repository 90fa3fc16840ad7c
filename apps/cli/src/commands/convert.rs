//! `tammi convert`

use std::{path::PathBuf, process::ExitCode};

use anyhow::{Result, ensure};
use tammi_pdn::Format;
use tammi_store::Content;
use tammi_text::{Text, say};

use super::diagram::Look;
use crate::{
    arguments::wrong_call,
    diagnostics, input,
    output::note,
    sheet::{Form, Sheet},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// PDN or JSON files, zip archives of them, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Form,

    /// With --to pdn, keep to what another program can read
    #[arg(long, value_name = "NAME", ignore_case = true)]
    dialect: Option<Dialect>,

    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,

    #[command(flatten)]
    look: Look,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Dialect {
    /// CheckerBoard, for which marks and variations become the text of comments
    Checkerboard,
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    let content = match (args.to, args.dialect) {
        (form, None) => form.content(),
        (Form::Pdn, Some(Dialect::Checkerboard)) => Content::Games(Format::CheckerBoard),
        (_, Some(_)) => wrong_call(text, "convert-dialect-of-pdn"),
    };
    let mut sheet =
        Sheet::open(args.output.as_deref(), content, &args.files, args.look.style(), text)?;
    let (mut converted, mut copied, mut left_out) = (0_u64, 0_u64, 0_u64);
    input::each_file(&args.files, text, |path, games| {
        for entry in games {
            let entry = entry?;
            diagnostics::show(path, &entry, text);
            let (count, remark) = match (sheet.copy(&entry)?, entry.error()) {
                (true, None) => (&mut converted, None),
                (true, Some(_)) => (&mut copied, Some("convert-copied")),
                (false, None) => (&mut left_out, Some("convert-too-large")),
                (false, Some(_)) => (&mut left_out, Some("convert-left-out")),
            };
            *count += 1;
            if let Some(id) = remark {
                note(&say!(text, id, file = path.to_string_lossy(), game = entry.number()));
            }
        }
        Ok(())
    })?;
    let total = say!(text, "convert-total", converted, copied, "left-out" = left_out);
    ensure!(converted + copied > 0 || args.output.is_none(), total);
    if copied + left_out > 0 {
        note(&total);
    }
    sheet.finish(left_out == 0 && converted > 0)?;
    Ok(if copied + left_out == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
