//! Dates, as people spell them.

use std::fmt;

/// The months in English, Finnish, Dutch, German, French, Italian and Spanish.
const MONTHS: [&str; 12] = [
    "january tammikuu januari janvier gennaio enero",
    "february helmikuu februari février febbraio febrero",
    "march maaliskuu maart märz mars marzo",
    "april huhtikuu avril aprile abril",
    "may toukokuu mei mai maggio mayo",
    "june kesäkuu juni juin giugno junio",
    "july heinäkuu juli juillet luglio julio",
    "august elokuu augustus août agosto",
    "september syyskuu septembre settembre septiembre",
    "october lokakuu oktober octobre ottobre octubre",
    "november marraskuu novembre noviembre",
    "december joulukuu dezember décembre dicembre diciembre",
];

/// A year, with the month and the day where they are known. It prints as PDN spells it: `1946.07.??`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: Option<u8>,
    day: Option<u8>,
}

impl Date {
    /// A date. A month or a day that is out of range, such as 0, is unknown.
    pub fn new(year: u16, month: u8, day: u8) -> Self {
        let month = (1..=12).contains(&month).then_some(month);
        Self { year, month, day: month.and((1..=31).contains(&day).then_some(day)) }
    }

    /// Reads `1946.07.21`, `1946-??-??`, `19460721`, `21.7.1946`, `7/21/1946`, `July 21st, 1946` and the like.
    ///
    /// It never guesses: `01/02/2024` gives only the year, and with no four-digit year there is no date.
    pub fn from_text(text: &str) -> Option<Self> {
        let runs = text.split(|c: char| !c.is_ascii_digit() && c != '?');
        let runs: Vec<&str> = runs.filter(|run| !run.is_empty()).take(8).collect();
        let place =
            runs.iter().position(|run| matches!(run.len(), 4 | 8) && !run[..4].contains('?'))?;
        let (year, tail) = runs[place].split_at(4);
        let year = year.parse().ok().filter(|&year| year > 0)?;
        let number = |run: &str| run.parse().unwrap_or(0);
        let after = |offset: usize| runs.get(place + offset).map_or(0, |run| number(run));

        let (month, day) = match (month_named(text), &runs[..place]) {
            _ if !tail.is_empty() && (year < 1500 || number(&tail[..2]) > 12) => return None,
            _ if !tail.is_empty() => (number(&tail[..2]), number(&tail[2..])),
            (Some(month), []) => (month, after(1)),
            (Some(month), [day, ..]) => (month, number(day)),
            (None, []) => (after(1), after(2)),
            // Beside a word, it may be a day or a round.
            (None, [month]) if !text.contains(char::is_alphabetic) => (number(month), 0),
            // Only the day comes first among those who write dots.
            (None, &[first, second]) => match (number(first), number(second)) {
                (month, day @ 13..) => (month, day),
                (day, month) if day > 12 || day == month || text.contains('.') => (month, day),
                _ => (0, 0),
            },
            (None, _) => (0, 0),
        };
        Some(Self::new(year, month, day))
    }

    /// The year.
    pub const fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1.
    pub const fn month(self) -> Option<u8> {
        self.month
    }

    /// The day of the month.
    pub const fn day(self) -> Option<u8> {
        self.day
    }
}

fn month_named(text: &str) -> Option<u8> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() >= 3).find_map(|word| {
        let word = word.to_lowercase();
        // A name may be cut short, and a Finnish one inflected.
        let fits =
            |name: &str| name.starts_with(&word) || name.ends_with("kuu") && word.starts_with(name);
        let index = MONTHS.iter().position(|names| names.split(' ').any(fits))?;
        u8::try_from(index + 1).ok()
    })
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.year)?;
        [self.month, self.day].into_iter().try_for_each(|part| match part {
            Some(part) => write!(f, ".{part:02}"),
            None => f.write_str(".??"),
        })
    }
}
