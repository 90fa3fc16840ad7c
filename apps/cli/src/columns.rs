//! A short table, whose columns are as wide as their cells.

use std::io::{self, Write};

use console::{Alignment, measure_text_width, pad_str};
use tammi_diagram::Block;
use tammi_text::printable;

/// The first row has the headings, and is left out without `has_heading`. A column with nothing under its heading is left out.
pub(crate) fn print(
    out: &mut impl Write,
    rows: &[Vec<String>],
    has_heading: bool,
) -> io::Result<()> {
    let shown = &rows[usize::from(!has_heading)..];
    let columns = (0..rows[0].len()).filter(|&at| rows[1..].iter().any(|row| !row[at].is_empty()));
    let width = |at: usize| shown.iter().map(|row| measure_text_width(&printable(&row[at]))).max();
    let columns: Vec<_> = columns.map(|at| (at, width(at).unwrap_or(0))).collect();
    for (number, row) in shown.iter().enumerate() {
        let cell = |&(at, width): &(usize, usize)| {
            let side = if Block::is_figures(rows, at) { Alignment::Right } else { Alignment::Left };
            pad_str(&printable(&row[at]), width, side, None).into_owned()
        };
        let line = columns.iter().map(cell).collect::<Vec<_>>().join("  ");
        let style = if has_heading && number == 0 {
            anstyle::Style::new().bold()
        } else {
            anstyle::Style::new()
        };
        writeln!(out, "{style}{}{style:#}", line.trim_end())?;
    }
    Ok(())
}
