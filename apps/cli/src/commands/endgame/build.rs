//! `tammi endgame build`

use std::{
    io::{self, Write},
    num::NonZero,
    process::ExitCode,
    time::Instant,
};

use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use tammi_endgame::{Error, MAX_PIECES, Plan, Slice};
use tammi_text::{printable, say};

use super::{folder::Folder, watch::watch};
use crate::{arguments, output::note};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The most pieces on the board; the time, memory and disk are told before the work starts
    #[arg(long, value_name = "N", value_parser = between(2, MAX_PIECES))]
    #[arg(required_unless_present = "slice")]
    pieces: Option<usize>,

    /// The most pieces on either side [default: no limit]
    #[arg(long, value_name = "N", value_parser = between(1, MAX_PIECES))]
    per_side: Option<usize>,

    /// The most memory to use, in GiB [default: three quarters of what is free]
    #[arg(long, value_name = "GIB", value_parser = gibibytes)]
    memory: Option<u64>,

    /// The most pieces to store "wins in N" for; 6 takes about 1 GiB of disk [default: 5]
    #[arg(long, value_name = "N", value_parser = between(0, Plan::MAX_DISTANCE_PIECES))]
    distances: Option<usize>,

    /// How many threads to build with [default: one for each core]
    #[arg(long, value_name = "N", value_parser = arguments::threads())]
    threads: Option<usize>,

    /// Store outcomes in slices even for six pieces or fewer: quicker, and larger
    #[arg(long)]
    sliced: bool,

    /// Build nothing, but list the slices that are left, each after its wave; a wave needs only earlier waves
    #[arg(long)]
    list: bool,

    /// Build only this slice, as --list names it
    #[arg(long, value_name = "NAME", value_parser = slice)]
    #[arg(conflicts_with_all = ["pieces", "per_side", "distances", "list"])]
    slice: Option<Slice>,
}

fn between(least: usize, most: usize) -> RangedU64ValueParser<usize> {
    (least as u64..=most as u64).into()
}

fn gibibytes(text: &str) -> Result<u64, &'static str> {
    let amount = text.replace(',', ".").parse().ok().filter(|&it: &f64| it.is_finite() && it > 0.0);
    let bytes = amount.map(|amount| (amount * f64::from(1 << 30)) as u64);
    bytes.ok_or("memory is a number of GiB above zero, such as 8 or 0.5")
}

fn slice(name: &str) -> Result<Slice, &'static str> {
    Slice::from_name(name).ok_or("a slice has a name such as 2m2k-1m3k.6-4; --list gives them")
}

impl Args {
    fn pieces(&self) -> usize {
        self.pieces.or(self.slice.map(|slice| slice.material().pieces())).unwrap_or(0)
    }

    fn plan(&self) -> Plan {
        let plan = Plan::new(self.pieces()).per_side(self.per_side.unwrap_or(MAX_PIECES));
        let plan = self.distances.map_or(plan, |pieces| plan.distances(pieces));
        let plan =
            self.threads.and_then(NonZero::new).map_or(plan, |threads| plan.threads(threads));
        let plan = self.memory.map_or(plan, |bytes| plan.memory_limit(bytes));
        let plan = self.slice.map_or(plan, |slice| plan.only(slice));
        if self.sliced || self.list { plan.sliced() } else { plan }
    }
}

pub(super) fn run(args: &Args, folder: &Folder) -> Result<ExitCode> {
    let Folder { tables, name: path, text, .. } = folder;
    let (plan, mut out) = (args.plan(), io::stdout());
    let pieces = args.pieces().min(args.per_side.map_or(MAX_PIECES, |most| 2 * most));
    if args.list {
        for (number, wave) in (1..).zip(tables.waves(plan)) {
            wave.iter().try_for_each(|slice| writeln!(out, "{number} {slice}"))?;
        }
        return Ok(ExitCode::SUCCESS);
    }
    if !tables.has(plan) && args.slice.is_none() {
        let estimate = tables.estimate(plan).map_err(|error| folder.explain(&error))?;
        note(&say!(
            text,
            "endgame-building",
            pieces,
            path,
            needs = text.endgame_estimate(&estimate)
        ));
    }
    let started = Instant::now();
    let built = watch(text, |progress| tables.build(plan, progress));
    let count = built.map_err(|error| folder.explain(&error))?;
    for fault in tables.faults().iter().filter(|fault| matches!(fault, Error::Damaged { .. })) {
        note(&say!(text, "endgame-replaced", fault = text.endgame_error(fault)));
    }
    let time = text.duration(started.elapsed());
    let said = match args.slice {
        Some(slice) => say!(text, "endgame-built-slice", count, slice = slice.to_string(), time),
        None => say!(text, "endgame-built", count, pieces, path, time),
    };
    writeln!(out, "{}", printable(&said))?;
    Ok(ExitCode::SUCCESS)
}
