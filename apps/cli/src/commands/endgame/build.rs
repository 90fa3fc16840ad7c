//! `tammi endgame build`

use std::{
    io::{self, Write},
    num::NonZero,
    process::ExitCode,
    time::Instant,
};

use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use tammi_endgame::{Error, MAX_PIECES, Plan};
use tammi_text::printable;

use super::{Folder, note, watch::watch};
use crate::arguments;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The most pieces on the board: 4 takes a second or two, 5 under a minute and 6 a few minutes
    #[arg(long, value_name = "N", value_parser = between(2, MAX_PIECES))]
    pieces: usize,

    /// The most pieces to store "wins in N" for; 6 takes about 1 GiB of disk [default: 5]
    #[arg(long, value_name = "N", value_parser = between(0, Plan::MAX_DISTANCE_PIECES))]
    distances: Option<usize>,

    /// How many threads to build with [default: one for each core]
    #[arg(long, value_name = "N", value_parser = arguments::threads())]
    threads: Option<usize>,
}

fn between(least: usize, most: usize) -> RangedU64ValueParser<usize> {
    (least as u64..=most as u64).into()
}

pub(super) fn run(args: &Args, folder: &Folder) -> Result<ExitCode> {
    let Folder { tables, name, text, .. } = folder;
    let plan = Plan::new(args.pieces);
    let plan = args.distances.map_or(plan, |pieces| plan.distances(pieces));
    let plan = args.threads.and_then(NonZero::new).map_or(plan, |threads| plan.threads(threads));
    let say = |id, more: &[_]| {
        text.with(id, &[&[("pieces", args.pieces.into()), ("path", name.into())], more].concat())
    };
    if !tables.has(plan) {
        note(&say("endgame-building", &[("memory", text.size(plan.memory()).into())]));
    }
    let started = Instant::now();
    let built = watch(text, |progress| tables.build(plan, progress));
    let count = built.map_err(|error| folder.explain(&error))?;
    for fault in tables.faults().iter().filter(|fault| matches!(fault, Error::Damaged { .. })) {
        note(&say("endgame-replaced", &[("fault", text.endgame_error(fault).into())]));
    }
    let values = [("count", count.into()), ("time", text.duration(started.elapsed()).into())];
    writeln!(io::stdout(), "{}", printable(&say("endgame-built", &values)))?;
    Ok(ExitCode::SUCCESS)
}
