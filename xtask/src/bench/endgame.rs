//! Endgame tables: building them from nothing on all cores, their size, and probing them.

use std::{hint::black_box, time::Instant};

use anyhow::{Result, ensure};
use tammi_core::{Position, Side, Square, SquareSet};
use tammi_endgame::{Metric, Tables};

use super::{
    kit::{Bench, median, report},
    memory,
};

const MIB: f64 = (1 << 20) as f64;

/// Four and five pieces, which take under a minute.
pub(super) fn run(bench: &Bench) -> Result<()> {
    build(bench, 4, "within 3 s")?;
    probe(&build(bench, 5, "within 120 s")?, &[(2, 2), (3, 2)])
}

/// Six pieces, which take some minutes.
pub(super) fn run_six(bench: &Bench) -> Result<()> {
    let tables = build(bench, 6, "within 2700 s and 4096 MiB")?;
    let stats = tables.stats().into_iter().collect::<Result<Vec<_>, _>>()?;
    let outcomes = stats.iter().filter(|table| table.metric == Metric::Outcome);
    let bytes: u64 = outcomes.map(|table| table.bytes).sum();
    report(
        "endgame, win/loss/draw to 6 pieces",
        format!("{:.1} MiB", bytes as f64 / MIB),
        "within 30 MiB",
    );
    probe(&tables, &[(3, 3), (4, 2), (5, 1)])
}

fn build(bench: &Bench, pieces: usize, target: &str) -> Result<Tables> {
    let folder = bench.scratch.path().join(format!("endgame-{pieces}"));
    let command =
        bench.tammi().args(["endgame", "build", "--pieces", &pieces.to_string(), "--dir"]);
    let started = Instant::now();
    let peak = memory::peak_of(command.arg(&folder))?;
    let memory = peak.map_or(String::new(), |peak| format!(", {} MiB", peak >> 10));
    let measured = format!("{:.1} s{memory}", started.elapsed().as_secs_f64());
    report(&format!("endgame, building {pieces} pieces"), measured, target);
    Ok(Tables::open(folder))
}

/// Random positions share no cache lines, so this is slower than probing in a search.
fn probe(tables: &Tables, splits: &[(usize, usize)]) -> Result<()> {
    const PROBES: usize = 500_000;
    for &(black, white) in splits {
        let positions: Vec<_> = positions(black, white).take(PROBES).collect();
        let probe_all = || {
            let answers =
                positions.iter().filter_map(|position| black_box(tables.verdict(position)));
            ensure!(answers.count() == PROBES, "a table is missing");
            Ok(())
        };
        probe_all()?;
        let nanoseconds = median(3, probe_all)?.0.as_nanos() / PROBES as u128;
        let what = format!("endgame, warm probe of {black} against {white}");
        report(&what, format!("{nanoseconds} ns"), "under 1000 ns");
    }
    Ok(())
}

/// Each position with these pieces is as likely as any other, those with a capture pending included.
fn positions(black: usize, white: usize) -> impl Iterator<Item = Position> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut squares: Vec<_> = Square::all().collect();
    let random = move || {
        rng.shuffle(&mut squares);
        let take = |from, count| squares.iter().copied().skip(from).take(count).collect();
        let (turn, kings) = (Side::BOTH[rng.usize(..2)], SquareSet::from_bits(rng.u32(..)));
        Position::from_sets(turn, take(0, black), take(black, white), kings).ok()
    };
    std::iter::repeat_with(random).flatten()
}
