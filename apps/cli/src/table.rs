//! A list of games, one a line.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use console::{Alignment, Term, pad_str};
use tammi_core::Side;
use tammi_pdn::{Date, GameResult};
use tammi_text::{Text, printable, say};

/// Columns of fixed widths, so that games are printed as they are found. A terminal gets a heading and lines that fit
/// it; a script gets one whole line a game.
pub(crate) struct Table {
    pub(crate) out: BufWriter<Stdout>,
    /// The terminal's, if the lines must fit one.
    width: Option<usize>,
    /// What is still to be printed above the first game.
    heading: Option<String>,
    text: Text,
}

impl Table {
    /// `notes` are the headings of the two columns after the result.
    pub(crate) fn new(notes: [&str; 2], text: &Text) -> Self {
        let width = io::stdout().is_terminal().then(|| Term::stdout().size().1.into());
        let mut table =
            Self { out: BufWriter::new(io::stdout()), width, heading: None, text: *text };
        let [black, white] = Side::BOTH.map(|side| text.side(side));
        let (date, result) =
            (say!(text, "library-column-date"), say!(text, "library-column-result"));
        let cells = [&date, &black, &white, &result, notes[0], notes[1]];
        table.heading = width.map(|_| table.row(&say!(text, "library-column-id"), cells));
        table
    }

    pub(crate) fn add(
        &mut self,
        id: impl ToString,
        date: Option<Date>,
        players: [Option<&str>; 2],
        result: GameResult,
        notes: [&str; 2],
    ) -> io::Result<()> {
        if let Some(heading) = self.heading.take() {
            let bold = anstyle::Style::new().bold();
            writeln!(anstream::stdout(), "{bold}{heading}{bold:#}")?;
        }
        let date = date.map_or("?".into(), |date| self.text.date(date));
        let [black, white] = players.map(|name| name.unwrap_or("?"));
        let row =
            self.row(&id.to_string(), [&date, black, white, result.as_str(), notes[0], notes[1]]);
        writeln!(self.out, "{row}")
    }

    fn row(&self, id: &str, cells: [&str; 6]) -> String {
        const LAST: usize = 20;
        // A narrow terminal does without the last column, and the names share what the rest leave.
        let width = self.width.unwrap_or(120);
        let columns = if width >= 110 { 6 } else { 5 };
        let names = width.saturating_sub(33 + (columns - 5) * (LAST + 2)).max(24);
        let player = (names * 3 / 10).min(24);
        let widths = [10, player, player, 7, (names - 2 * player).min(40), LAST];
        let mut row = format!("{id:>6}");
        for (cell, width) in cells.into_iter().zip(widths).take(columns) {
            let cut = self.width.map(|_| "…");
            row = row + "  " + &pad_str(&printable(cell), width, Alignment::Left, cut);
        }
        row.trim_end().to_owned()
    }
}
