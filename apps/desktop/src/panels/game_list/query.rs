//! Which of a file's games are listed, and in what order.

use std::cmp::Ordering;

use crate::files::Row;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Column {
    #[default]
    Number,
    Black,
    White,
    Result,
    Event,
    Date,
    Moves,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Query {
    /// Words that must all be found, in any case and any column.
    pub(super) filter: String,
    pub(super) column: Column,
    pub(super) descending: bool,
}

impl Query {
    /// Sorts by a column or, if it is sorted by that already, the other way.
    pub(super) fn sort_by(&mut self, column: Column) {
        self.descending = self.column == column && !self.descending;
        self.column = column;
    }

    /// The places in the file of the games to list. Games that tie keep the file's order.
    pub(super) fn run(&self, rows: &[Row]) -> Vec<usize> {
        let filter = self.filter.to_lowercase();
        let matches = |row: &Row| filter.split_whitespace().all(|word| row.words.contains(word));
        let mut found: Vec<_> = (0..rows.len()).filter(|&index| matches(&rows[index])).collect();
        found.sort_by(|&one, &other| {
            let order = self.compare(rows, one, other);
            if self.descending { order.reverse() } else { order }
        });
        found
    }

    fn compare(&self, rows: &[Row], one: usize, other: usize) -> Ordering {
        let (a, b) = (&rows[one], &rows[other]);
        match self.column {
            Column::Number => one.cmp(&other),
            Column::Black => alphabetical(&a.black, &b.black),
            Column::White => alphabetical(&a.white, &b.white),
            Column::Result => a.result.as_str().cmp(b.result.as_str()),
            Column::Event => alphabetical(&a.event, &b.event),
            Column::Date => a.date.cmp(&b.date),
            Column::Moves => a.plies.cmp(&b.plies),
        }
    }
}

fn alphabetical(one: &str, other: &str) -> Ordering {
    let folded = |text| str::chars(text).flat_map(char::to_lowercase);
    folded(one).cmp(folded(other))
}
